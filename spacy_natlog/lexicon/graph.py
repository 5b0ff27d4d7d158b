"""The relation lexicon: stated relations in a graph, chained with each other and with WordNet."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from ..logic.relations import ALTERNATION, EQUIVALENCE, FORWARD, NEGATION, REVERSE
from ..logic.tree import Span, Term
from .wordnet import CACHE_SIZE, word

WORDNET: Final = "wordnet"
ANTONYMS: Final = "antonyms"
CLOSED_CLASS: Final = "closed_class"
PREMISE: Final = "premise"


class Entry(NamedTuple):
    left: Term
    relation: str
    right: Term
    source: str
    evidence: Span | None = None  # the sentence of the premise that states it


Chain = tuple[Entry, ...]


class Finding(NamedTuple):
    relation: str
    chain: Chain  # the entries that it follows from

    @property
    def source(self) -> str:
        return "+".join(dict.fromkeys(entry.source for entry in self.chain)) or "identity"


_SAME = Finding(EQUIVALENCE, ())


class _Layer:
    """Entries as a directed graph. An inclusion points up, and any other edge goes both ways."""

    def __init__(self, lang: str, entries: Iterable[Entry]) -> None:
        import networkx  # slow to import, and not every user of spaCy needs it

        self.graph: networkx.DiGraph[Term] = networkx.DiGraph()
        for entry in entries:
            if entry.relation != REVERSE:
                self.graph.add_edge(entry.left, entry.right, entry=entry)
            if entry.relation != FORWARD:
                self.graph.add_edge(entry.right, entry.left, entry=entry)
        # A chain may pass from WordNet into the graph only at a word's one usual sense.
        self.senses: dict[str, list[Term]] = defaultdict(list)
        for term in self.graph:
            if (found := word(lang, term)) and len(found.above) == 1 and not found.narrow:
                self.senses[found.usual[0]].append(term)

    def edges(self, term: Term) -> Iterable[tuple[Term, Entry]]:
        if term not in self.graph:
            return ()
        return ((other, data["entry"]) for other, data in self.graph[term].items())


class Lexicon:
    def __init__(self, lang: str, entries: Iterable[Entry], base: "Lexicon | None" = None) -> None:
        self.lang = lang
        self._layers: tuple[_Layer, ...] = (_Layer(lang, entries), *(base._layers if base else ()))
        self.relate = lru_cache(CACHE_SIZE)(self._relate)
        self._above = lru_cache(CACHE_SIZE)(self._climb)

    def extended(self, entries: list[Entry]) -> "Lexicon":
        """A lexicon with these entries too. This one is left as it is."""
        return Lexicon(self.lang, entries, self) if entries else self

    def _relate(self, left: Term, right: Term) -> Finding | None:
        if left[0] == right[0]:
            return _SAME
        found = word(self.lang, left)
        # Before inclusion, since opposites in one language can share a sense of the other.
        if found and left[1] == right[1] and right[0] in found.antonyms:
            opposed = Finding(ALTERNATION, (Entry(left, ALTERNATION, right, ANTONYMS),))
            return self._exclusion(left, right) or opposed
        up, down = self._inclusion(left, right), self._inclusion(right, left)
        if up and down:
            return Finding(EQUIVALENCE, up)
        if up or down:
            return Finding(FORWARD if up else REVERSE, up or down)
        return self._exclusion(left, right)

    def _climb(self, term: Term) -> dict[Term, Chain]:
        """The term itself and the graph's terms that include it, each with its chain."""
        reached: dict[Term, Chain] = {term: ()}
        queue = [term]
        for current in queue:
            found = word(self.lang, current)
            senses = sorted(frozenset.intersection(*found.above)) if found and found.above else []
            for layer in self._layers:
                steps = [
                    (other, entry)
                    for other, entry in layer.edges(current)
                    if entry.relation in (EQUIVALENCE, FORWARD, REVERSE)
                ]
                steps += [
                    (other, Entry(current, FORWARD, other, WORDNET))
                    for sense in senses
                    for other in layer.senses.get(sense, ())
                ]
                for other, entry in steps:
                    if other not in reached:
                        reached[other] = (*reached[current], entry)
                        queue.append(other)
        return reached

    def _inclusion(self, specific: Term, general: Term) -> Chain:
        above = self._above(specific)
        if general in above:
            return above[general]
        if target := word(self.lang, general):
            for term, chain in above.items():
                if (found := word(self.lang, term)) and found.is_below(target):
                    return (*chain, Entry(term, FORWARD, general, WORDNET))
        return ()

    def _exclusion(self, left: Term, right: Term) -> Finding | None:
        others = self._above(right)
        for term, chain in self._above(left).items():
            for layer in self._layers:
                for other, entry in layer.edges(term):
                    if other in others and entry.relation in (ALTERNATION, NEGATION):
                        full = (*chain, entry, *others[other])
                        return Finding(entry.relation if len(full) == 1 else ALTERNATION, full)
        return None
