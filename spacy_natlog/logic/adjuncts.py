"""What a sentence's syntax says of words that a semantic grammar has skipped."""

from collections.abc import Sequence

from .operators import operator
from .relations import EQUIVALENCE, FORWARD
from .scope import qualifies
from .tree import COORDINATION, Phrase, Span, overlap


def _touches(spans: Sequence[Span], others: Sequence[Span]) -> bool:
    return any(overlap(a, b) for a in spans for b in others)


def adjuncts(phrase: Phrase, core: Sequence[Span]) -> list[Span] | None:
    """The phrases that can be dropped around some words. None if those are not plainly asserted."""
    found = operator(phrase.operator)
    asserted = found.veridical or phrase.operator in ("", "subsective", "sealed", "vacuous", "gap")
    if not asserted or phrase.term == ("or", COORDINATION):
        return None
    spans = []
    for child in phrase.children:
        if _touches([part.span for part in child.walk()], core):
            if (inner := adjuncts(child, core)) is None:
                return None
            spans += inner
        elif not child.required and operator(child.operator).deletion in (EQUIVALENCE, FORWARD):
            spans.append(child.extent())
        elif qualifies(child) or (inner := adjuncts(child, core)) is None:
            return None
        else:
            spans += inner
    return spans
