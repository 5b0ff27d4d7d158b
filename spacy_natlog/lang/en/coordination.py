"""The conjuncts of a coordination."""

from ...analysis import UNPARSED, AnalysisError
from ..lists import classes
from .words import Word

LINKS = ("conj", "cc", "preconj", "punct", "case")
CONNECTIVES = classes("en", "connectives")


def conjuncts(word: Word) -> tuple[str, list[Word]]:
    """The conjunction ("and", "or" or "nor") and the words that it joins."""
    words = [word]
    for current in words:
        words.extend(current.having("conj"))
    marks = {c.text for current in words for c in current.having("cc")}
    if len(words) == 1:
        if any(c.index > word.index for c in word.having("cc")):
            raise AnalysisError(UNPARSED)
        return "and", words
    kinds = {"nor" if mark == "nor" else CONNECTIVES.get(mark) for mark in marks} or {"and"}
    kind = kinds.pop()
    # "A and B or C" can be read in two ways, and "all but one" is no conjunction.
    nominal = not (word.is_verb or word.tag.startswith(("JJ", "RB")))
    lacks = words[-1].determiner == "no" and word.dep == "dobj"  # "sells maps but no books"
    exceptive = nominal and not marks.isdisjoint(("but", "so")) and not lacks
    # In "those with a cough and no fever", a parser may join "those" and "no fever".
    stray = word.dep.startswith("nsubj") and word.determiner != words[-1].determiner == "no"
    if kinds or exceptive or stray or kind not in ("and", "or", "nor"):
        raise AnalysisError(UNPARSED)
    return kind, sorted(words, key=lambda part: part.index)
