"""A pipeline's entries as edges between the heads that analysis gives."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import Final

from ..lang import lexicon, speller
from ..logic.relations import FORWARD, INCLUSIONS, REVERSE
from ..logic.tree import FUNCTION, NAME, NOUN, Term
from .entries import EVENT, PARTS, SYMBOL, USER, WORD, LexiconEntry
from .graph import Chain, Entry, Finding
from .terms import Finder, Occurrence, term_of
from .wordnet import CACHE_SIZE, word

_CACHED_TEXTS = 4096
_DOMAIN: Final = (EVENT, SYMBOL)
KINDS: Final = {pos: kind for kind, parts in PARTS.items() for pos in parts}


class Compiled:
    """It never changes, so threads can share it."""

    def __init__(self, lang: str, stated: Iterable[LexiconEntry]) -> None:
        self.lang, self.entries = lang, tuple(stated)
        self.origins = {edge: entry for entry in self.entries for edge in edges(lang, entry)}
        given = lexicon(lang).extended([edge for edge in self.origins if edge.source == USER])
        learned = (edge for edge in self.origins if edge.source != USER)
        agreeing = [edge for edge in learned if not by_user(given.conflict(edge))]
        self.graph = lexicon(lang).extended(agreeing).under(given)
        sides = (term for edge in self.origins for term in (edge.left, edge.right))
        keys = (head.replace("_", " ") for head, pos in sides if pos not in _DOMAIN)
        self._denials = {
            (a[0].replace("_", " "), b[0].replace("_", " "))
            for edge in self.origins
            if edge.source == USER and edge.relation not in INCLUSIONS and edge.left[1] in KINDS
            for a, b in ((edge.left, edge.right), (edge.right, edge.left))
        }
        self.finder = Finder(speller(lang), keys)
        self._found = lru_cache(_CACHED_TEXTS)(self.finder.find)

    def occurrences(self, text: str) -> list[Occurrence]:
        return self._found(text) if self.finder.keys else []

    def stated(self, left: Term, right: Term) -> Finding | None:
        """Their relation, if it rests on one of these entries."""
        found = self.graph.relate(left, right)
        return found if found and any(edge in self.origins for edge in found.chain) else None

    def denies(self, premise: str, hypothesis: str) -> bool:
        """Whether the user has vetoed or opposed a word of one text and a word of the other."""
        if not self._denials:
            return False
        old, new = (
            {form for one in speller(self.lang).spellings(text) for form in one.forms}
            | {occurrence.key for occurrence in self.occurrences(text)}
            for text in (premise, hypothesis)
        )
        return any(pair in self._denials for pair in product(old - new, new - old))


def by_user(chain: Chain) -> bool:
    return any(edge.source == USER for edge in chain)


def path(chain: Chain, origins: Mapping[Entry, LexiconEntry]) -> list[LexiconEntry]:
    def shown(edge: Entry) -> LexiconEntry:
        left, right = (head.replace("_", " ") for head, _ in (edge.left, edge.right))
        kind = KINDS.get(edge.left[1], WORD)
        return LexiconEntry(left, edge.relation, right, 1.0, 0, edge.source, kind)

    return [origins.get(edge) or shown(edge) for edge in chain]


@lru_cache(maxsize=CACHE_SIZE)
def edges(lang: str, entry: LexiconEntry) -> tuple[Entry, ...]:
    return tuple(
        Entry(left, entry.relation, right, entry.source, None, entry.probability)
        for left, right in _term_pairs(lang, entry)
        if left[0] != right[0]
    )


def _term_pairs(lang: str, entry: LexiconEntry) -> Iterator[tuple[Term, Term]]:
    texts = entry.left, entry.right
    keys = [speller(lang).keys(text) for text in texts]
    known = [{k for k, (pos, *_) in PARTS.items() if word(lang, (own[0], pos))} for own in keys]
    # Nothing is a kind of a name: a part of Japan is not Japan.
    general = entry.relation == REVERSE, entry.relation == FORWARD
    # "Apple ⊏ company" is not about fruit, though "Sofa ≡ Couch" is only written with capitals.
    capitals = [text[0].isupper() for text in texts]
    titled = all(capitals) and all(known)
    names = [capitals[n] and bool(known[n]) and not (general[n] or titled) for n in (0, 1)]

    def terms(side: int, kind: str) -> list[Term]:
        parts = PARTS[kind]
        if kind == "noun" and (general[side] or (kind in known[side] and texts[side].islower())):
            parts = (NOUN,)
        elif names[side]:
            return [(keys[side][-1], NAME)]
        return [term_of(key, pos) for pos in parts for key in keys[side]]

    kinds = {entry.kind}
    if entry.kind == WORD:
        # WordNet lacks many a noun that is used as a verb, but few adjectives and adverbs.
        shared = known[0] & known[1]
        kinds = {"noun"} if any(names) else (shared | {"noun", "verb"} if shared else set(PARTS))
    for kind in sorted(kinds & PARTS.keys()):
        yield from product(terms(0, kind), terms(1, kind))
    if entry.kind == WORD and not any(names):
        yield (keys[0][-1], FUNCTION), (keys[1][-1], FUNCTION)
    for kind in _DOMAIN:
        if entry.kind in (WORD, kind):
            yield (entry.left, kind), (entry.right, kind)
