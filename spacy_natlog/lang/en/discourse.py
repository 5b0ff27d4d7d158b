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


def withdraw_dependent(sentences: list[Sentence], text: str) -> None:
    """Take the tree from a sentence that the next qualifies, or that goes on with a supposition."""
    withdrawn = []
    supposing = False
    for first, second in pairwise(sentences):
        opening, words = (_WORD.findall(text[slice(*s.span)][:60].lower()) for s in (first, second))
        openings = {"_".join(words[:size]) for size in (1, 2)}
        fragment = second.tree is None or (second.tree.head, second.tree.tense) == (ELLIPSIS, "")
        if "or" in openings or (fragment and openings & _QUALIFYING):
            withdrawn += [first, second]  # "We pay. Unless the box is open."
        operators = {child.operator for child in first.tree.children} if first.tree else set()
        supposing = supposing or not operators.isdisjoint(("if", "unless"))
        embeds = any(name.startswith("complement:o") for name in operators)
        joined = ";" in text[first.span[1] : second.span[0]] and (supposing or embeds)
        supposing = supposing or ("hedge" in operators and "then" in words)
        invited = first.tree is None and _SUPPOSING.intersection(opening[:1])
        future = second.tree and any(head.tense == "future" for head in second.tree.heads())
        supposing = bool(invited or joined or (supposing and (future or openings & _CONTINUING)))
        if supposing:
            withdrawn.append(second)  # "If it fails, we stop. Then we call."
    for sentence in withdrawn:
        sentence.tree, sentence.problem = None, DEPENDENT
