"""A pipeline's own lexicon: the user's entries over the learned ones, over the language's."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, LexiconWarning
from ..formats import read_bytes
from ..lang import speller
from ..logic.relations import EQUIVALENCE, INDEPENDENCE
from ..logic.tree import Term
from . import entries
from .compiled import Compiled, by_user, edges, path
from .conflicts import Checker
from .entries import USER, WORD, LexiconEntry
from .graph import Finding


class Answer(NamedTuple):
    """How two terms are related, and the entries that say so."""

    left: str
    relation: str
    right: str
    path: list[LexiconEntry]

    def __str__(self) -> str:
        return "\n  ".join([f"{self.left} {self.relation} {self.right}", *map(str, self.path)])


class RelationLexicon:
    """The entries in order, with the means to change and query them."""

    def __init__(self, lang: str, stated: Iterable[LexiconEntry] = ()) -> None:
        self.lang, self._entries = lang, set(stated)
        self._compiled: Compiled | None = None
        self._given: Compiled | None = None
        self._checker: Checker | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return RelationLexicon, (self.lang, list(self))

    def __iter__(self) -> Iterator[LexiconEntry]:
        return iter(sorted(self._entries))

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"<RelationLexicon of {len(self)} entries>"

    @property
    def compiled(self) -> Compiled:
        self._compiled = self._compiled or Compiled(self.lang, self)
        return self._compiled

    @property
    def given(self) -> Compiled:
        """The user's entries alone."""
        self._given = self._given or Compiled(self.lang, (e for e in self if e.source == USER))
        return self._given

    def replace(self, old: Iterable[LexiconEntry], new: Iterable[LexiconEntry]) -> None:
        added = set(new)
        changed = self._entries.intersection(old) - added | added - self._entries
        if changed:
            self._entries ^= changed
            self._compiled = self._checker = None
            if any(entry.source == USER for entry in changed):
                self._given = None

    def add(self, left: str, relation: str, right: str, kind: str = WORD) -> None:
        """State a relation. It overrides what was learned, and WordNet."""
        self._extend([("", entries.checked(LexiconEntry(left, relation, right, kind=kind)))])

    def read(self, path: str | PathLike[str]) -> None:
        """Add the entries of a TSV file: all of them or, if one is at fault, none."""
        if not isinstance(path, str | PathLike):
            raise InputError(f"The lexicon must be the path of a TSV file, not {path!r:.60}.")
        self._extend(list(entries.loads(read_bytes(Path(path)), str(path))))

    def _extend(self, placed: Sequence[tuple[str, LexiconEntry]]) -> None:
        own = {entry: place and f"{place}: " for place, entry in placed if entry.source == USER}
        # An exported file that comes back corrected takes the place of what it corrects.
        redone = {_pair(entry) for _, entry in placed if entry.source != USER}
        old = (
            [e for e in self._entries if e.source != USER and _pair(e) in redone] if redone else []
        )
        checker, self._checker = self._checker or Checker(self.lang, self), None
        overruled = checker.add(own)
        self.replace(old, (entry for _, entry in placed))
        self._checker = None if redone else checker
        for message in overruled:
            warnings.warn(message, LexiconWarning, stacklevel=3)

    def remove(self, left: str, right: str) -> list[LexiconEntry]:
        """Take out your entries for two terms or, if there are none, the learned ones."""
        probe = entries.checked(LexiconEntry(left, INDEPENDENCE, right))
        pairs = self._pairs(probe)
        found = [
            entry
            for entry in self
            if _pair(entry)[0] == _pair(probe)[0] or not pairs.isdisjoint(self._pairs(entry))
        ]
        if not found:
            raise InputError(
                f"No entry relates {left!r} and {right!r}. "
                'To withdraw a relation that is derived or from WordNet, add it with "#".'
            )
        removed = [entry for entry in found if entry.source == USER] or found
        self.replace(removed, ())
        return removed

    def _pairs(self, entry: LexiconEntry) -> set[frozenset[Term]]:
        return {frozenset((edge.left, edge.right)) for edge in edges(self.lang, entry)}

    def query(self, left: str, right: str, kind: str = WORD) -> Answer:
        """The relation that a proof would use. "#" with no path means that none is known."""
        probe = entries.checked(LexiconEntry(left, INDEPENDENCE, right, kind=kind))
        if set.intersection(*(set(speller(self.lang).keys(term)) for term in (left, right))):
            return Answer(left, EQUIVALENCE, right, [])
        graph, origins = self.compiled.graph, self.compiled.origins
        found = []
        for edge in edges(self.lang, probe):
            ruling = graph.ruling(edge.left, edge.right)
            finding = graph.relate(edge.left, edge.right)
            found += [finding] if finding else [Finding(INDEPENDENCE, (ruling,))] if ruling else []
        relation, chain = min(
            found,
            key=lambda one: (not by_user(one.chain), origins.keys().isdisjoint(one.chain)),
            default=(INDEPENDENCE, ()),
        )
        return Answer(left, relation, right, path(chain, origins))


def _pair(entry: LexiconEntry) -> tuple[frozenset[str], str]:
    return frozenset((entry.left, entry.right)), entry.kind
