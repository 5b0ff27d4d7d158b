"""A pipeline's own lexicon: the user's entries over the learned ones, over the language's."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, LexiconConflictError, LexiconWarning
from ..formats import read_bytes
from ..lang import lexicon, speller
from ..logic.relations import EQUIVALENCE, INDEPENDENCE, converse
from ..logic.tree import NAME, NOUN, Term
from . import entries
from .entries import EVENT, PARTS, SYMBOL, USER, WORD, LexiconEntry
from .graph import Chain, Entry
from .terms import Finder, Occurrence, term_of
from .wordnet import word

_CACHED_TEXTS = 4096
_GROUPS = {**PARTS, EVENT: (EVENT,), SYMBOL: (SYMBOL,)}
_KINDS = {pos: kind for kind, parts in _GROUPS.items() for pos in parts}


class Answer(NamedTuple):
    """How two terms are related, and the entries that say so."""

    left: str
    relation: str
    right: str
    path: list[LexiconEntry]

    def __str__(self) -> str:
        return "\n  ".join([f"{self.left} {self.relation} {self.right}", *map(str, self.path)])


class Compiled:
    """The entries as inference reads them. It never changes, so threads can share it."""

    def __init__(self, lang: str, stated: Iterable[LexiconEntry]) -> None:
        self.lang, self.entries = lang, tuple(stated)
        self.origins = {edge: entry for entry in self.entries for edge in self.edges(entry)}
        own = [edge for edge in self.origins if edge.source == USER]
        self.given = lexicon(lang).extended(own)
        agreeing = [
            edge
            for edge in self.origins
            if edge.source != USER and not _by_user(self.given.conflict(edge))
        ]
        self.graph = lexicon(lang).extended(agreeing).extended(own)
        sides = (term for edge in self.origins for term in (edge.left, edge.right))
        keys = (head.replace("_", " ") for head, pos in sides if pos not in (EVENT, SYMBOL))
        self.finder = Finder(speller(lang), keys)
        self._found = lru_cache(_CACHED_TEXTS)(self.finder.find)

    def occurrences(self, text: str) -> list[Occurrence]:
        return self._found(text) if self.finder.keys else []

    def edges(self, entry: LexiconEntry) -> Iterator[Entry]:
        for kind in _GROUPS if entry.kind == WORD else _GROUPS.keys() & {entry.kind}:
            sides = (entry.left, entry.right), (entry.right, entry.left)
            terms = (self._terms(one, other, kind) for one, other in sides)
            for left, right in product(*terms):
                if left[0] != right[0]:
                    yield Entry(left, entry.relation, right, entry.source, None, entry.probability)

    def _terms(self, text: str, other: str, kind: str) -> list[Term]:
        if kind in (EVENT, SYMBOL):
            return [(text, kind)]
        keys = speller(self.lang).keys(text)
        terms = [term_of(key, pos) for pos in PARTS[kind] for key in keys]
        if kind == "noun" and " " not in keys[0] and word(self.lang, (keys[0], NOUN)):
            # "Apple ⊏ company" is not about fruit, nor "apple ⊏ snack" about a firm.
            if text[0].isupper() and not other[0].isupper():
                return [(keys[-1], NAME)]
            if text.islower():
                return [term for term in terms if term[1] == NOUN]
        return terms

    def path(self, chain: Chain) -> list[LexiconEntry]:
        def shown(edge: Entry) -> LexiconEntry:
            left, right = (head.replace("_", " ") for head, _ in (edge.left, edge.right))
            kind = _KINDS.get(edge.left[1], WORD)
            return LexiconEntry(left, edge.relation, right, 1.0, 0, edge.source, kind)

        return [self.origins.get(edge) or shown(edge) for edge in chain]


def _by_user(chain: Chain) -> bool:
    return any(edge.source == USER for edge in chain)


class RelationLexicon(Sequence[LexiconEntry]):
    """The entries in order, with the means to change and query them."""

    def __init__(self, lang: str, stated: Iterable[LexiconEntry] = ()) -> None:
        self.lang, self._entries = lang, tuple(sorted(stated))
        self._given: Compiled | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return RelationLexicon, (self.lang, self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> LexiconEntry:  # type: ignore[override]
        return self._entries[index]

    def __repr__(self) -> str:
        return f"<RelationLexicon of {len(self)} entries>"

    @cached_property
    def compiled(self) -> Compiled:
        return Compiled(self.lang, self._entries)

    @property
    def given(self) -> Compiled:
        """The user's entries alone."""
        own = tuple(entry for entry in self._entries if entry.source == USER)
        if self._given is None or self._given.entries != own:
            self._given = Compiled(self.lang, own)
        return self._given

    def replace(self, old: Iterable[LexiconEntry], new: Iterable[LexiconEntry]) -> None:
        changed = tuple(sorted(set(self._entries).difference(old).union(new)))
        if changed != self._entries:
            self._entries = changed
            vars(self).pop("compiled", None)

    def add(self, left: str, relation: str, right: str, kind: str = WORD) -> None:
        """State a relation. It overrides what was learned, and WordNet."""
        self.extend([("", entries.checked(LexiconEntry(left, relation, right, kind=kind)))])

    def read(self, path: str | PathLike[str]) -> None:
        """Add the entries of a TSV file: all of them or, if one is at fault, none."""
        if not isinstance(path, str | PathLike):
            raise InputError(f"The lexicon must be the path of a TSV file, not {path!r:.60}.")
        self.extend(entries.loads(read_bytes(Path(path)), str(path)))

    def extend(self, placed: Iterable[tuple[str, LexiconEntry]]) -> None:
        places = {entry: f"{place}: " if place else "" for place, entry in placed}
        # An exported file that comes back corrected takes the place of what it corrects.
        redone = {_pair(entry) for entry in places if entry.source != USER}
        kept = [e for e in self._entries if e.source == USER or _pair(e) not in redone]
        before, after = self.compiled, Compiled(self.lang, sorted({*kept, *places}))
        for entry, place in places.items():
            if entry.source == USER and entry.kind in (WORD, *PARTS):
                keys = [set(speller(self.lang).keys(term)) for term in (entry.left, entry.right)]
                if {""} in keys or (keys[0] & keys[1] and entry.relation != EQUIVALENCE):
                    raise InputError(f"{place}{entry} must relate two different terms.")
        own = [entry for entry in after.entries if entry.source == USER]
        for entry in (*reversed([e for e in places if e.source == USER]), *own):
            for chain in map(after.given.conflict, after.edges(entry)):
                if _by_user(chain):
                    path = after.path(chain)
                    place = next((places[e] for e in (entry, *path) if e in places), "")
                    raise LexiconConflictError(place + _conflict(entry, path), [entry, *path])
        for entry, place in places.items():
            if entry.source == USER and entry.relation != INDEPENDENCE:
                chains = map(before.graph.conflict, after.edges(entry))
                if chain := next((c for c in chains if c and c[0].relation != INDEPENDENCE), ()):
                    message = f"{place}{_conflict(entry, before.path(chain))} Yours is used."
                    warnings.warn(message, LexiconWarning, stacklevel=3)
        self._entries, self.compiled = after.entries, after

    def remove(self, left: str, right: str) -> list[LexiconEntry]:
        """Take out your entries for two terms or, if there are none, the learned ones."""
        probe = entries.checked(LexiconEntry(left, INDEPENDENCE, right))
        pairs = {frozenset((edge.left, edge.right)) for edge in self.compiled.edges(probe)}
        named = {e for e in self if {e.left, e.right} == {probe.left, probe.right}}
        found = named.union(
            entry
            for edge, entry in self.compiled.origins.items()
            if frozenset((edge.left, edge.right)) in pairs
        )
        if not found:
            raise InputError(
                f"No entry relates {left!r} and {right!r}. "
                'To withdraw a relation that is derived or from WordNet, add it with "#".'
            )
        removed = sorted(e for e in found if e.source == USER) or sorted(found)
        self.replace(removed, ())
        return removed

    def query(self, left: str, right: str, kind: str = WORD) -> Answer:
        """The relation that a proof would use. "#" with no path means that none is known."""
        probe = entries.checked(LexiconEntry(left, INDEPENDENCE, right, kind=kind))
        compiled, graph = self.compiled, self.compiled.graph
        answers: list[tuple[str, Chain]] = []
        for edge in compiled.edges(probe):
            if ruling := graph.ruling(edge.left, edge.right):
                relation = (
                    ruling.relation if ruling.left == edge.left else converse(ruling.relation)
                )
                answers.append((relation, (ruling,)))
            elif finding := graph.relate(edge.left, edge.right):
                answers.append(finding)
        keys = (set(speller(self.lang).keys(term)) for term in (probe.left, probe.right))
        if set.intersection(*keys):
            return Answer(left, EQUIVALENCE, right, [])
        relation, chain = min(
            answers,
            key=lambda answer: (
                not _by_user(answer[1]),
                compiled.origins.keys().isdisjoint(answer[1]),
            ),
            default=(INDEPENDENCE, ()),
        )
        return Answer(left, relation, right, compiled.path(chain))


def _pair(entry: LexiconEntry) -> tuple[frozenset[str], str]:
    return frozenset((entry.left, entry.right)), entry.kind


def _conflict(entry: LexiconEntry, path: list[LexiconEntry]) -> str:
    return (
        f"{entry.left} {entry.relation} {entry.right} conflicts with {', '.join(map(str, path))}."
    )
