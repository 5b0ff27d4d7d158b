"""What the learned lexicon says of each edit between two statements."""

from collections.abc import Iterable
from typing import NamedTuple

from ..lexicon.entries import EVENT, GRAMMAR, SYMBOL, USER, WORD, LexiconEntry
from ..lexicon.graph import Entry, Lexicon
from ..logic.relations import ALTERNATION, EQUIVALENCE, INDEPENDENCE, converse
from .roles import Edit
from .rules import OCCASION, SENSE, UNKNOWN, Rule, Site, site


class Ruling(NamedTuple):
    relation: str
    source: str = GRAMMAR
    probability: float = 1.0


class Theory:
    def __init__(self, lang: str, entries: Iterable[LexiconEntry]) -> None:
        self._rulings: dict[Rule, Ruling] = {}
        stated = []
        # The user's come last, to override, and one with no kind may name predicates or symbols.
        kinded = (
            entry._replace(kind=kind)
            for entry in sorted(entries, key=lambda entry: entry.source == USER)
            for kind in ((EVENT, SYMBOL) if entry.kind == WORD else (entry.kind,))
        )
        for left, relation, right, probability, _, source, kind in kinded:
            ruling = self._rulings[Rule(kind, left, right)] = Ruling(relation, source, probability)
            if kind in (EVENT, SENSE, SYMBOL):
                self._rulings[Rule(kind, right, left)] = ruling._replace(
                    relation=converse(relation)
                )
            if kind in (EVENT, SYMBOL) and (relation != INDEPENDENCE or source == USER):
                stated.append(Entry((left, kind), relation, (right, kind), source))
        self._graph = Lexicon(lang, stated) if stated else None

    def rule(self, edits: list[Edit]) -> list[tuple[str, Ruling]]:
        """What each edit gives to the join, with its relation and where that comes from."""
        found = []
        for edit in edits:
            if own := site(edit, edits[0]):
                ruling = self._ruling(edit, own)
                state = own.state(edit, ruling.relation)
                if ruling.relation == ALTERNATION and edit.apart:
                    occasion = self._lookup((OCCASION,))
                    state = state if occasion.relation == ALTERNATION else UNKNOWN
                found.append((state, ruling))
            else:
                found.append((EQUIVALENCE, Ruling(EQUIVALENCE, "identity")))
        return found

    def _ruling(self, edit: Edit, own: Site) -> Ruling:
        ruling = Ruling(edit.fixed) if edit.fixed else self._lookup(own.rules)
        if own.flipped and not edit.fixed:
            ruling = ruling._replace(relation=converse(ruling.relation))
        if ruling.relation == INDEPENDENCE and own.function:
            return self._lookup((own.function,))
        if ruling.relation == INDEPENDENCE and edit.otherwise:
            return Ruling(edit.otherwise, "syntax")
        return ruling

    def _lookup(self, rules: tuple[Rule, ...]) -> Ruling:
        """A rule's own entry, even one of independence, comes before any chain of others."""
        for rule in rules:
            if rule in self._rulings:
                return self._rulings[rule]
            terms = (rule.left, rule.kind), (rule.right, rule.kind)
            if (
                rule.kind in (EVENT, SYMBOL)
                and self._graph
                and (found := self._graph.relate(*terms))
            ):
                links = (self._rulings[Rule(rule.kind, e.left[0], e.right[0])] for e in found.chain)
                return Ruling(found.relation, found.source, min(r.probability for r in links))
        return Ruling(next(iter(rules[0].prior)))
