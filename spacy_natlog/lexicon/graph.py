"""The relation lexicon: stated relations in a graph, chained with each other and with WordNet."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Final, NamedTuple

from ..logic.relations import (
    ALTERNATION,
    EQUIVALENCE,
    FORWARD,
    INCLUSIONS,
    INDEPENDENCE,
    NEGATION,
    REVERSE,
    converse,
)
from ..logic.tree import TIME, Span, Term
from .entries import LEARNED, USER
from .prefixes import negation
from .times import relate_times
from .wordnet import CACHE_SIZE, is_below_beside, spellings, word

WORDNET: Final = "wordnet"
ANTONYMS: Final = "antonyms"
CLOSED_CLASS: Final = "closed_class"
CALENDAR: Final = "calendar"
MODEL_WRITTEN: Final = "model_written"
PREMISE: Final = "premise"
_SUGGESTED = 0.9  # the probability that two words are meant in the senses that relate them
_RANKS = {LEARNED: 1, USER: 2, PREMISE: 3}  # each overrides those below it, and all other sources


class Entry(NamedTuple):
    left: Term
    relation: str
    right: Term
    source: str
    evidence: Span | None = None  # the sentence of the premise that states it
    probability: float = 1.0

    def includes(self, specific: Term) -> bool:
        """Whether it says that this one of its terms is included in the other."""
        return self.relation in (EQUIVALENCE, FORWARD if specific == self.left else REVERSE)


Chain = tuple[Entry, ...]


class Finding(NamedTuple):
    relation: str
    chain: Chain  # the entries that it follows from

    @property
    def source(self) -> str:
        return "+".join(dict.fromkeys(entry.source for entry in self.chain)) or "identity"


_SAME = Finding(EQUIVALENCE, ())


def _relation(entry: Entry, left: Term) -> str:
    return entry.relation if left == entry.left else converse(entry.relation)


def _rank(entry: Entry) -> int:
    return _RANKS.get(entry.source, 0)


def _below(lang: str, specific: Term, general: Term) -> bool:
    a, b = word(lang, specific), word(lang, general)
    return specific == general or bool(a and b and a.is_below(b))


def _may_be_below(lang: str, specific: Term, general: Term) -> bool:
    return _below(lang, specific, general) or is_below_beside(lang, specific, general)


def _hyponym(lang: str, specific: Term, general: Term) -> bool:
    return _may_be_below(lang, specific, general) and not _below(lang, general, specific)


class _Layer:
    """Entries as a directed graph. An inclusion points up, and any other edge goes both ways."""

    def __init__(self, lang: str) -> None:
        import networkx  # slow to import, and not every user of spaCy needs it

        self.lang = lang
        self.graph: networkx.DiGraph[Term] = networkx.DiGraph()
        self.rulings: dict[tuple[Term, Term], Entry] = {}
        self.facing: dict[Term, dict[Term, Entry]] = {}  # entries that chain with nothing
        self.rivals: dict[Entry, Entry] = {}  # that give one pair of terms different relations
        # WordNet's own hypernyms that an entry withdraws. A synonym leads nowhere further.
        self.vetoes: list[tuple[Term, Term, Entry]] = []
        # A chain may pass from WordNet into the graph only at a word's one usual sense.
        self.senses: dict[str, list[Term]] = defaultdict(list)

    def add(self, entry: Entry) -> None:
        for a, b in (entry.left, entry.right), (entry.right, entry.left):
            found = None if a in self.graph else word(self.lang, a)
            if found and len(found.above) == 1 and not found.narrow:
                self.senses[found.usual[0]].append(a)
            self.graph.add_node(a)
            if entry.source in (LEARNED, USER):
                other = self.rulings.get((a, b), entry)
                if _relation(other, a) != _relation(entry, a):
                    self.rivals |= {entry: other, other: entry}
                self.rulings[a, b] = entry
                if not entry.includes(a) and _hyponym(self.lang, a, b):
                    self.vetoes.append((a, b, entry))
        if entry.relation != REVERSE:
            self.graph.add_edge(entry.left, entry.right, entry=entry)
        if entry.relation != FORWARD:
            self.graph.add_edge(entry.right, entry.left, entry=entry)

    def edges(self, term: Term) -> Iterable[tuple[Term, Entry]]:
        if term not in self.graph:
            return ()
        return ((other, data["entry"]) for other, data in self.graph[term].items())


class Lexicon:
    def __init__(self, lang: str, entries: Iterable[Entry], base: "Lexicon | None" = None) -> None:
        self.lang = lang
        self._layers: tuple[_Layer, ...] = (_Layer(lang), *(base._layers if base else ()))
        self.add(entries)

    def add(self, entries: Iterable[Entry]) -> None:
        """Add to the top layer, and forget all that was derived."""
        for entry in entries:
            self._layers[0].add(entry)
        self._ruled = [layer for layer in self._layers if layer.rulings]
        self.relate = lru_cache(CACHE_SIZE)(self._relate)
        self._above = lru_cache(CACHE_SIZE)(self._climb)

    def add_facing(self, entries: Iterable[Entry]) -> None:
        """Add entries that hold only where one of their words takes the place of the other."""
        for entry in entries:
            for a, b in (entry.left, entry.right), (entry.right, entry.left):
                self._layers[-1].facing.setdefault(a, {})[b] = entry
        self.add(())

    def under(self, other: "Lexicon") -> "Lexicon":
        """This lexicon beneath what the other adds to their common base, which is not copied."""
        both = copy(self)
        both._layers = tuple(dict.fromkeys([*other._layers[:-1], *self._layers]))
        both.add(())
        return both

    def extended(self, entries: list[Entry]) -> "Lexicon":
        """A lexicon with these entries too. This one is left as it is."""
        return Lexicon(self.lang, entries, self) if entries else self

    def knows(self, term: Term) -> bool:
        """Whether WordNet or the language's lists have the term."""
        base = self._layers[-1]
        return term in base.facing or term in base.graph or word(self.lang, term) is not None

    def ruling(self, left: Term, right: Term) -> Entry | None:
        """The user's entry for just these two terms, or else the learned one."""
        for layer in self._ruled:
            if entry := layer.rulings.get((left, right)):
                return entry
        return None

    def conflict(self, entry: Entry) -> Chain:
        """Other entries that together deny what an entry says, or say what it denies."""
        left, right = entry.left, entry.right
        ruling = self.ruling(left, right)
        if ruling and _relation(ruling, left) != entry.relation:
            return (ruling,)
        if rival := self._layers[0].rivals.get(entry):
            return (rival,)
        for specific, general in (left, right), (right, left):
            chain = () if entry.includes(specific) else self._inclusion(specific, general)
            # To make one of two synonyms the narrower denies nothing that WordNet is sure of.
            synonyms = entry.includes(general) and _below(self.lang, general, specific)
            if chain and not (synonyms and len(chain) == 1):
                return chain
        if entry.relation in (ALTERNATION, NEGATION):
            return ()
        opposed = self._exclusion(left, right) or self._antonymy(left, right)
        return opposed.chain if opposed else ()

    def _relate(self, left: Term, right: Term) -> Finding | None:
        if left[0] == right[0]:
            return _SAME
        if left[1] == right[1] == TIME:
            relation = relate_times(left[0], right[0])
            return (
                Finding(relation, (Entry(left, relation, right, CALENDAR),)) if relation else None
            )
        derived, ruling = self._derive(left, right), self.ruling(left, right)
        if not ruling or (derived and max(map(_rank, derived.chain)) > _rank(ruling)):
            return derived
        relation = _relation(ruling, left)
        return None if relation == INDEPENDENCE else Finding(relation, (ruling,))

    def _antonymy(self, left: Term, right: Term) -> Finding | None:
        if left[1] != right[1]:
            return None
        found = word(self.lang, left)
        relation = negation(left, right) or negation(right, left)
        if relation or (found and right[0] in found.antonyms):
            opposed = Entry(left, relation or ALTERNATION, right, ANTONYMS)
            return None if self._overruled(opposed) else Finding(opposed.relation, (opposed,))
        return None

    def _overruled(self, entry: Entry, specific: Term | None = None) -> bool:
        """Whether a higher source withdraws an exclusion, or the inclusion of `specific`."""
        if not self._ruled:
            return False
        ruling = self.ruling(entry.left, entry.right)
        if ruling and _rank(ruling) > _rank(entry):
            return not (
                ruling.includes(specific) if specific else ruling.relation == entry.relation
            )
        # A veto cuts every path of WordNet's that passes through it.
        return entry.source == WORDNET and any(
            _may_be_below(self.lang, entry.left, a)
            and _below(self.lang, b, entry.right)
            and self.ruling(a, b) is veto
            for layer in self._ruled
            for a, b, veto in layer.vetoes
        )

    def _derive(self, left: Term, right: Term) -> Finding | None:
        chained = self._chained(left, right)
        entry = self._layers[-1].facing.get(left, {}).get(right)
        if entry and not (chained and any(map(_rank, chained.chain))):
            return Finding(_relation(entry, left), (entry,))
        return chained

    def _chained(self, left: Term, right: Term) -> Finding | None:
        # Before inclusion, since opposites in one language can share a sense of the other.
        if opposed := self._antonymy(left, right):
            return self._exclusion(left, right) or opposed
        up, down = self._inclusion(left, right), self._inclusion(right, left)
        if up and down:
            return Finding(EQUIVALENCE, up)
        if up or down:
            return Finding(FORWARD if up else REVERSE, up or down)
        return self._exclusion(left, right) or self._suggested(left, right)

    def _suggested(self, left: Term, right: Term) -> Finding | None:
        """An inclusion in the senses that two words suggest for each other.

        A hypothesis is worded with its premise in view, so only its word may have a rare sense.
        "No instrument" tells of an organ, but who "hired a coach" may have hired no vehicle.
        """
        up, down = self._beside(left, right, False), self._beside(right, left, True)
        return Finding(FORWARD if up else REVERSE, up or down) if bool(up) != bool(down) else None

    def _beside(self, specific: Term, general: Term, rare: bool) -> Chain:
        # It holds only while the two face each other, so it chains with nothing but a synonym.
        for term, chain in self._above(general).items():
            synonym = all(e.relation == EQUIVALENCE and e.source != LEARNED for e in chain)
            if synonym and is_below_beside(self.lang, specific, term, rare):
                step = Entry(specific, FORWARD, term, WORDNET, None, _SUGGESTED)
                if not self._overruled(step, specific):
                    return (step, *reversed(chain))
        return ()

    def _climb(self, term: Term) -> dict[Term, Chain]:
        """The term itself and the graph's terms that include it, each with its chain."""
        reached: dict[Term, Chain] = {term: ()}
        queue = [term]
        for current in queue:
            found = word(self.lang, current)
            senses = sorted(frozenset.intersection(*found.above)) if found and found.above else []
            steps = [
                (other, Entry(current, EQUIVALENCE, other, WORDNET))
                for other in spellings(self.lang, current)
            ]
            for layer in self._layers:
                steps += [
                    (other, entry)
                    for other, entry in layer.edges(current)
                    if entry.relation in INCLUSIONS
                    # Where every animal was a dog, it was not learned that a cat is one.
                    and not (
                        entry.source == LEARNED
                        and current != term
                        and _hyponym(self.lang, other, current)
                    )
                ]
                steps += [
                    (other, Entry(current, FORWARD, other, WORDNET))
                    for sense in senses
                    for other in layer.senses.get(sense, ())
                ]
            for other, entry in steps:
                if other not in reached and not self._overruled(entry, current):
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
                    step = Entry(term, FORWARD, general, WORDNET)
                    if not self._overruled(step, term):
                        return (*chain, step)
        return ()

    def _exclusion(self, left: Term, right: Term) -> Finding | None:
        others = self._above(right)
        for term, chain in self._above(left).items():
            for layer in self._layers:
                for other, entry in layer.edges(term):
                    excludes = other in others and entry.relation in (ALTERNATION, NEGATION)
                    if excludes and not self._overruled(entry):
                        full = (*chain, entry, *others[other])
                        return Finding(entry.relation if len(full) == 1 else ALTERNATION, full)
        return None
