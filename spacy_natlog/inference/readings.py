"""The readings of a pair in which the lexicon's terms of several words are single phrases."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ..analysis import Analysis
from ..lexicon.compiled import Compiled
from ..lexicon.graph import Finding
from ..lexicon.terms import Occurrence, fuse
from ..logic.canonical import canonical
from ..logic.relations import EQUIVALENCE, INCLUSIONS
from ..logic.scope import qualifies, quantified
from ..logic.tree import FUNCTION, SUBJECT, VERB, Phrase, Term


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
            others |= {phrase.term for phrase in _phrases(text)}
            for occurrence, term, head in found[side]:
                if _stated(own, term, others):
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
        yield _fenced_alike(own, first, second) if own.origins else (first, second)


def _fenced_alike(
    own: Compiled, premise: Analysis, hypothesis: Analysis
) -> tuple[Analysis, Analysis]:
    """A verb that an entry makes the same as "cancel" holds its objects fixed as that does."""
    verbs = [[p for p in _phrases(text) if p.pos == VERB] for text in (premise, hypothesis)]
    fences = {}
    for old, new in product(*verbs):
        if (found := _fence(old) or _fence(new)) and old.head != new.head:
            finding = own.graph.relate(old.term, new.term)
            if finding and finding.relation == EQUIVALENCE and _is_stated(own, finding):
                fences[old.head] = fences[new.head] = found
    if not fences:
        return premise, hypothesis

    def fenced(phrase: Phrase) -> Phrase:
        children = [fenced(child) for child in phrase.children]
        if phrase.pos == VERB and phrase.head in fences:
            # It goes after the subject and any negation or modal, unless an object is before them.
            children = [child for child in children if child != _fence(phrase)]
            last = max(
                (
                    n
                    for n, child in enumerate(children)
                    if qualifies(child) or child.role == SUBJECT
                ),
                default=-1,
            )
            if any(child.role != SUBJECT and quantified(child) for child in children[: last + 1]):
                return phrase
            children.insert(last + 1, fences[phrase.head])
        return phrase._replace(children=tuple(children))

    return _rewritten(premise, fenced), _rewritten(hypothesis, fenced)


def _fence(verb: Phrase) -> Phrase | None:
    return next((c for c in verb.children if c.term == (verb.head, FUNCTION)), None)


def _phrases(text: Analysis) -> Iterator[Phrase]:
    return (phrase for one in text.sentences if one.tree for phrase in one.tree.walk())


def _terms(own: Compiled, text: Analysis) -> Iterator[_Found]:
    for occurrence in own.occurrences(text.text):
        for sentence in text.sentences:
            inside = sentence.span[0] <= occurrence.span[0] < sentence.span[1]
            if inside and sentence.tree and (change := fuse(sentence.tree, occurrence)):
                _, old, new = change
                if old.head != new.head:
                    yield _Found(occurrence, new.term, old.term)


def _stated(own: Compiled, term: Term, others: set[Term]) -> bool:
    findings = (own.graph.relate(term, other) for other in others)
    return any(finding and _is_stated(own, finding) for finding in findings)


def _is_stated(own: Compiled, finding: Finding) -> bool:
    return any(edge in own.origins for edge in finding.chain)


def fused(text: Analysis, occurrences: list[Occurrence]) -> Analysis:
    if not occurrences:
        return text

    def with_terms(tree: Phrase) -> Phrase:
        for occurrence in occurrences:
            tree = change[0] if (change := fuse(tree, occurrence)) else tree
        return tree

    return _rewritten(text, with_terms)


def _rewritten(text: Analysis, rewrite: Callable[[Phrase], Phrase]) -> Analysis:
    sentences = [replace(s, tree=s.tree and canonical(rewrite(s.tree))) for s in text.sentences]
    return replace(text, sentences=sentences)
