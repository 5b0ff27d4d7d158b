"""The readings of a pair in which the lexicon's terms of several words are single phrases."""

from collections.abc import Iterator
from typing import NamedTuple

from ..analysis import Analysis
from ..lexicon.compiled import Compiled
from ..lexicon.terms import Occurrence, fuse
from ..logic.relations import INCLUSIONS
from ..logic.tree import Phrase, Term
from .fences import fenced_alike


class _Found(NamedTuple):
    occurrence: Occurrence
    term: Term
    head: Term  # of the phrase as it was analysed


def readings(
    own: Compiled, premise: Analysis, hypothesis: Analysis
) -> Iterator[tuple[Analysis, Analysis]]:
    """First with the terms that the lexicon relates across the pair, then word by word."""
    texts = premise, hypothesis
    found = [list(_terms(own, text)) for text in texts]
    related, bound = set(), set()
    for side, text in ((0, hypothesis), (1, premise)):
        if found[side]:
            others = {one.term for one in found[1 - side]}
            others |= {phrase.term for phrase in text.phrases()}
            for occurrence, term, head in found[side]:
                if any(own.stated(term, other) for other in others):
                    related.add(occurrence.key)
                # Its words may not prove what an entry denies, as "red flag # flag" does.
                rulings = filter(None, (own.graph.ruling(term, one) for one in (head, *others)))
                if any(ruling.relation not in INCLUSIONS for ruling in rulings):
                    bound.add(occurrence.key)
    for keys in (related | bound, bound) if related - bound else (bound,):
        first, second = (
            fused(text, [one.occurrence for one in side if one.occurrence.key in keys])
            for text, side in zip(texts, found, strict=True)
        )
        yield fenced_alike(own, first, second)


def _terms(own: Compiled, text: Analysis) -> Iterator[_Found]:
    for occurrence in own.occurrences(text.text):
        for sentence in text.sentences:
            inside = sentence.span[0] <= occurrence.span[0] < sentence.span[1]
            if inside and sentence.tree and (change := fuse(sentence.tree, occurrence)):
                _, old, new = change
                if old.head != new.head:
                    yield _Found(occurrence, new.term, old.term)


def fused(text: Analysis, occurrences: list[Occurrence]) -> Analysis:
    if not occurrences:
        return text

    def with_terms(tree: Phrase) -> Phrase:
        for occurrence in occurrences:
            tree = change[0] if (change := fuse(tree, occurrence)) else tree
        return tree

    return text.rewritten(with_terms)
