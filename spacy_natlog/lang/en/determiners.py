"""Determiners, found in the run of words and folded into their nouns.

Parsers attach the words of "at most three" or "none of the" in many ways, so the words decide.
"""

import re

from ...analysis import UNPARSED, AnalysisError
from ...logic.quantifiers import THE, UNKNOWN
from ..lists import classes, members
from .atoms import COUNT
from .numbers import NUMERALS
from .words import Word

ANY = UNKNOWN + "any"  # until its context settles it

_PATTERNS = {tuple(key.split("_")): kind for key, kind in classes("en", "determiners").items()}
_COLLECTIVES = members("en", "less_informative", "collective")
_PATTERNS |= {
    (article, noun, "of"): kind
    for article, kind in (("a", "plural"), ("the", "the"))
    for noun in _COLLECTIVES
}
_PATTERNS |= {("a", noun, "of"): "some" for noun in members("en", "less_informative", "portion")}
_MANY = members("en", "nouns", "many")
_FIRST_WORDS = {pattern[0] for pattern in _PATTERNS}
QUANTIFYING = {pattern[0] for pattern in _PATTERNS if len(pattern) == 1}
_LONGEST = max(map(len, _PATTERNS))
_DIGITS = re.compile(r"[0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,3}")
_BEFORE_NOUN = {"det", "predet", "nummod", "amod", "compound", "quantmod", "nmod", "preconj"}


def numeral(word: Word) -> int | None:
    if _DIGITS.fullmatch(word.text):
        return int(word.text.replace(",", ""))
    return NUMERALS.get(word.text)


def fold(words: list[Word]) -> None:
    """Take each determiner out of the parse, and record it on its noun."""
    keys = ["N" if word.atom == COUNT or numeral(word) else word.text for word in words]
    start = 0
    while start < len(words):
        length = 1
        if keys[start] in _FIRST_WORDS:
            for size in range(min(_LONGEST, len(words) - start), 0, -1):
                run = words[start : start + size]
                pattern = tuple(keys[start : start + size])
                kind = _PATTERNS.get(pattern) or _PATTERNS.get(tuple(word.text for word in run))
                if kind and (taken := _fold_one(run, kind, words[start + size : start + size + 2])):
                    length = taken
                    break
        start += length


def _fold_one(run: list[Word], kind: str, following: list[Word]) -> int:
    """How many words were folded."""
    be = run[0].head if run[0].text == "not" and run[0].index else None
    if be and be.lemma == "be" and not be.having("expl"):
        return 0  # "is not a child"
    if kind not in ("a", "the") and following and following[0].text == "of":
        run, following = [*run, following[0]], following[1:]
    partitive = run[-1].text == "of"
    noun = next(iter(run[-1].having("pobj")), None) if partitive else _noun_after(run)
    if noun is None or noun in run:
        return 0
    if kind in ("neither", "either", "both") and noun.having("conj") and len(run) == 1:
        run[0].dep = "preconj"
        return 0
    article = following[0] if following and following[0].text == "the" else None
    if article and article.head is noun and (partitive or kind in ("every", "both")):
        run = [*run, article]
    if partitive or kind == "every":
        # "None of the four pumps" is about the pumps.
        run = run + [w for w in noun.having("nummod") if numeral(w) and article in run]
    kind = next((word.quantifier for word in run if word.atom == COUNT), kind)
    text = "_".join(word.text for word in run)
    whole = noun.tag == "NN" and (partitive or run[0].text in ("all", "most"))
    whole = whole and noun.lemma not in _MANY and (partitive or run[-1].text == "the")
    if whole and kind not in ("some", "no", "many", "lots", "enough", "any", "plural"):
        kind = "unknown"  # "all of the cake" counts no cakes
    if any(word.determiner for word in run):
        kind = "unknown"  # "not a few"
        text = "_".join(word.determiner for word in run) + text
    if noun.determiner:
        counted = noun.determiner == "the" and kind == "count"
        kind = "the" if counted else "unknown"
        if noun.determiner == "the" and run[0].quantifier.startswith("count_"):
            kind = THE + run[0].quantifier
        text = f"{noun.determiner}{noun.number or ''}_{text}"
    noun.determiner = UNKNOWN + text if kind == "unknown" else kind
    numbers = (numeral(word) for word in run[:3] if kind in ("count", "the", "both"))
    noun.number = next(filter(None, numbers), None)
    noun.cue = (noun.cue[0] if noun.cue[1] else run[0].start, run[-1].end)
    _remove(run, noun, partitive)
    return len(run)


def _noun_after(run: list[Word]) -> Word | None:
    for word in reversed(run):
        head = word.head
        if head and head.index > run[-1].index and word.dep in _BEFORE_NOUN:
            if head.tag == "CD" and head.dep == "nummod":
                head = head.head if word.text == "the" else None
            while head and head.dep in ("compound", "amod") and head.tag[0] in "NJ":
                head = None if head.text in _FIRST_WORDS else head.head
            return head if head and not head.is_verb else None
    return None


def _remove(run: list[Word], noun: Word, partitive: bool) -> None:
    outside = [word for word in run if word.head not in run and word.head is not noun]
    top = next((word for word in outside if noun in word.subtree()), None)
    if top and not partitive:
        raise AnalysisError(UNPARSED)
    if top:
        noun.attach(top.head, top.dep)
    for word in run:
        for child in [child for child in word.children if child not in run]:
            # "About" in "about half of the dogs" must not pass for a modifier of "dogs".
            child.attach(noun, child.dep if child.index > run[-1].index else "dep")
    for word in run:
        word.attach(None, "folded")


def quantifier_of(noun: Word, plural: bool) -> str:
    kind, number = noun.determiner, noun.number or 0
    if kind == "the":
        return THE + (f"count_{number}" if number else "plural" if plural else "a")
    if kind == "count":
        return f"{kind}_{number}"
    named = {
        "both": f"{THE}count_{number or 2}",
        "each": "every",
        "either": ANY,
        "any": ANY,
        "no_more": "no",
        "": "plural" if plural else "mass",
    }
    return named.get(kind, kind)
