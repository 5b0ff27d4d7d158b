"""Sentences that another sentence keeps from being asserted."""

import re
from itertools import pairwise

from ...analysis import DEPENDENT, Sentence
from ...logic.tree import ELLIPSIS
from ..lists import members

_QUALIFYING = members("en", "discourse", "qualifying")
_CONTINUING = members("en", "discourse", "continuing")
_SUPPOSING = members("en", "discourse", "supposing")
_WORD = re.compile(r"[a-z]+")
_OPENING = 60  # characters
_HEDGES = {"hedge", "may", "might"}
_TAKES_BACK = re.compile(
    r"(?:however,? |but )?(?:this|that) "
    r"(?:(?:\w+ ){0,2}only (?:\w+ )?(?:if|when)"
    r"|(?:is|was) (?:a myth|a lie|false|untrue|not true))\b"
    r"|correction:|just kidding"
)
_CONDITIONS = re.compile(r"\bif (?:\w+ ){0,3}(?:of these|the following)\b")


def withdraw_dependent(sentences: list[Sentence], text: str) -> None:
    """Take the tree from a sentence that the next qualifies, or that goes on with a supposition."""
    withdrawn = []
    supposing = listing = False
    for first, second in pairwise(sentences):
        before, after = (text[slice(*s.span)][:_OPENING].lower() for s in (first, second))
        opening, words = _WORD.findall(before), _WORD.findall(after)
        openings = {"_".join(words[:size]) for size in (1, 2)}
        fragment = second.tree is None or (second.tree.head, second.tree.tense) == (ELLIPSIS, "")
        if "or" in openings or (fragment and openings & _QUALIFYING) or _TAKES_BACK.match(after):
            withdrawn += [first, second]  # "We pay. Unless the box is open."
        operators = [child.operator for child in first.tree.children] if first.tree else []
        supposing = supposing or "if" in operators or "unless" in operators
        embeds = any(name.startswith("complement:o") for name in operators)
        fronted = operators[:1] == ["opaque"]  # "in case of fire, ..."
        joined = ";" in text[first.span[1] : second.span[0]] and (supposing or embeds or fronted)
        supposing = supposing or (not _HEDGES.isdisjoint(operators) and "then" in words)
        tenses = {head.tense for head in second.tree.heads()} if second.tree else set()
        invited = first.tree is None and bool(
            _SUPPOSING.intersection(opening[: 1 + (len(opening) < 4)])
        )
        # A supposition, or a list of conditions, goes on for as long as the present tense does.
        listing = invited or bool(_CONDITIONS.search(text, *first.span)) or listing
        listing = listing and (invited or tenses <= {"present", "future"})
        goes_on = supposing and (
            "future" in tenses or bool(openings & _CONTINUING) or "also" in words[:3]
        )
        if supposing := listing or joined or goes_on:
            withdrawn.append(second)  # "If it fails, we stop. Then we call."
    for sentence in withdrawn:
        sentence.tree, sentence.problem = None, DEPENDENT
