"""Checks the user's new entries against all the others."""

from collections.abc import Iterable, Mapping

from ..errors import InputError, LexiconConflictError
from ..lang import lexicon, speller
from ..logic.relations import EQUIVALENCE, INCLUSIONS, INDEPENDENCE
from .compiled import by_user, edges, path
from .entries import PARTS, USER, WORD, LexiconEntry
from .graph import Chain, Entry, Lexicon


class Checker:
    """It grows with each entry, so that adding many one by one stays cheap."""

    def __init__(self, lang: str, stated: Iterable[LexiconEntry]) -> None:
        self.lang = lang
        self.origins = {edge: entry for entry in stated for edge in edges(lang, entry)}
        self.own = [edge for edge in self.origins if edge.source == USER]
        self.denials = [edge for edge in self.own if edge.relation not in INCLUSIONS]
        self.given = Lexicon(lang, self.own, lexicon(lang))
        learned = [edge for edge in self.origins if edge.source != USER]
        self.whole = lexicon(lang).extended(learned).under(self.given)

    def add(self, places: Mapping[LexiconEntry, str]) -> list[str]:
        """What the entries overrule. After an error, the checker is of no further use."""
        overruled = []
        for entry, place in places.items():
            self._check_terms(entry, place)
            if entry.relation != INDEPENDENCE:
                chains = map(self.whole.conflict, edges(self.lang, entry))
                if chain := next((c for c in chains if c and c[0].relation != INDEPENDENCE), ()):
                    overruled.append(f"{place}{self._conflict(entry, chain)} Yours is used.")
        new = {edge: entry for entry in places for edge in edges(self.lang, entry)}
        denials = [edge for edge in new if edge.relation not in INCLUSIONS]
        self.origins |= new
        self.own += new
        self.denials += denials
        self.given.add(new)
        self.whole.add(())
        # An inclusion can complete a chain against an earlier denial, and the reverse.
        excludes = any(edge.relation != INDEPENDENCE for edge in denials)
        for edge in (*reversed(new), *(self.own if excludes else self.denials)):
            if by_user(chain := self.given.conflict(edge)):
                self._refuse(edge, chain, places)
        return overruled

    def _check_terms(self, entry: LexiconEntry, place: str) -> None:
        if entry.kind in (WORD, *PARTS):
            left, right = (set(speller(self.lang).keys(term)) for term in (entry.left, entry.right))
            if {""} in (left, right) or (left & right and entry.relation != EQUIVALENCE):
                raise InputError(f"{place}{entry} must relate two different terms.")

    def _refuse(self, edge: Entry, chain: Chain, places: Mapping[LexiconEntry, str]) -> None:
        involved = path((edge, *chain), self.origins)
        place = next((places[entry] for entry in involved if entry in places), "")
        raise LexiconConflictError(place + self._conflict(involved[0], chain), involved)

    def _conflict(self, entry: LexiconEntry, chain: Chain) -> str:
        links = ", ".join(map(str, path(chain, self.origins)))
        return f"{entry.left} {entry.relation} {entry.right} conflicts with {links}."
