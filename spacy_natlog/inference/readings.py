"""The readings of a pair in which the lexicon's terms of several words are single phrases."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..analysis import Analysis, Sentence
from ..lang import speller
from ..lexicon.compiled import Compiled
from ..lexicon.terms import Occurrence, compound, fuse
from ..logic.canonical import canonical
from ..logic.relations import FORWARD, INCLUSIONS
from ..logic.tree import NOUN, Phrase, Term
from .fences import fenced_alike


class _Found(NamedTuple):
    occurrence: Occurrence
    term: Term
    head: Term  # of the phrase as it was analysed


def readings(
    own: Compiled, premise: Analysis, hypothesis: Analysis
) -> Iterator[tuple[Analysis, Analysis]]:
    """First with the terms that the lexicon relates across the pair, then word by word.

    Last come WordNet's compound nouns, which may as well be meant word by word.
    """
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
    compounds = _compounds(own, first, second), _compounds(own, second, first)
    if any(compounds):
        yield fenced_alike(own, *map(fused, (first, second), compounds))


def _compounds(own: Compiled, text: Analysis, other: Analysis) -> list[Occurrence]:
    """Those that are related to a noun of the other text as their heads are not."""
    graph, found = own.graph, []
    for term, head, dependent in _known_compounds(own, text):
        nouns = {phrase.term for phrase in other.phrases() if phrase.pos == NOUN}
        nouns |= {one for one, _, _ in _known_compounds(own, other)}
        if term not in nouns and any(
            (whole := graph.relate(term, noun))
            and (not (part := graph.relate(head.term, noun)) or part.relation != whole.relation)
            # That a sports car is a car needs no term, and shows that the words are meant.
            and (noun != head.term or whole.relation != FORWARD)
            for noun in nouns
        ):
            words = compound(speller(own.lang), text.text, head, dependent)
            found += [words._replace(key=term[0])] if words else []
    return found


def _known_compounds(own: Compiled, text: Analysis) -> Iterator[tuple[Term, Phrase, Phrase]]:
    for head in text.phrases():
        for dependent in head.children if head.pos == NOUN else ():
            if dependent.span[1] + 1 == head.span[0]:
                terms = ((dependent.head + joiner + head.head, NOUN) for joiner in "_-")
                yield from ((term, head, dependent) for term in terms if own.graph.knows(term))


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
