"""The readings of a pair in which the lexicon's terms of several words are single phrases."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..analysis import Analysis, Sentence
from ..lexicon.compiled import Compiled
from ..lexicon.terms import Occurrence, fuse
from ..logic.canonical import canonical
from ..logic.relations import INCLUSIONS
from ..logic.tree import Term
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
            for key, term, head in {(o.key, term, head) for o, term, head in found[side]}:
                if any(own.stated(term, other) for other in others):
                    related.add(key)
                # Its words may not prove what an entry denies, as "red flag # flag" does.
                rulings = filter(None, (own.graph.ruling(term, one) for one in (head, *others)))
                if any(ruling.relation not in INCLUSIONS for ruling in rulings):
                    bound.add(key)
    for keys in (related | bound, bound) if related - bound else (bound,):
        first, second = (
            fused(text, [one.occurrence for one in side if one.occurrence.key in keys])
            for text, side in zip(texts, found, strict=True)
        )
        yield fenced_alike(own, first, second)


def _terms(own: Compiled, text: Analysis) -> Iterator[_Found]:
    for sentence, occurrences in _by_sentence(text, own.occurrences(text.text)):
        for occurrence in occurrences:
            if sentence.tree and (change := fuse(sentence.tree, occurrence)):
                _, old, new = change
                if old.head != new.head:
                    yield _Found(occurrence, new.term, old.term)


def _by_sentence(
    text: Analysis, occurrences: list[Occurrence]
) -> list[tuple[Sentence, list[Occurrence]]]:
    found: list[list[Occurrence]] = [[] for _ in text.sentences]
    for one in occurrences if found else ():
        found[bisect_right(text.sentences, one.span[0], key=lambda s: s.span[0]) - 1].append(one)
    return list(zip(text.sentences, found, strict=True))


def fused(text: Analysis, occurrences: list[Occurrence]) -> Analysis:
    if not occurrences:
        return text

    sentences = []
    for sentence, own in _by_sentence(text, occurrences):
        for occurrence in own:
            if sentence.tree and (change := fuse(sentence.tree, occurrence)):
                sentence = replace(sentence, tree=canonical(change[0]))
        sentences.append(sentence)
    return replace(text, sentences=sentences)
