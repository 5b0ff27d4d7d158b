"""The rule templates of Richardson and Kuhn's Figure 4, all but the lexical rules.

    start    → gap order                    one rule for each frame
    order    → predicate gap order | role gap order | end         glue and word order
    gap      → ε | own gap | skip gap | mention gap | role gap    the empty concept, and named roles
    role     → preposition? skip? symbol postposition?
    symbol   → phrase | first between second | second between first        concept and atomic rules
    phrase   → own* head own*

A terminal is a slot, which yields any word by the lexical rules of one concept.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from .chart import Automaton, Productions
from .domain import OTHER, Domain, Frame, Role
from .formula import Formula, is_position

HEAD: Final = "head"  # the word that stands for a concept
OWN: Final = "own"  # another word of its phrase
SKIP: Final = "skip"
BEFORE: Final = "before"  # the preposition of a role
AFTER: Final = "after"
END: Final = "end"
COPY: Final = "copy"  # a word of a copied value, which no rule yields

WHOLE, FIRST, SECOND = range(3)  # of a symbol
MENTION: Final = "no role"  # a symbol that the sentence names and the meaning leaves out
PREDICATE: Final = "the predicate"

_MENTIONED_TYPES = 3
_RARE = 0.05  # the first weight of a rule that should be used only where no other will do

Symbol = tuple[Any, ...]
Rule = tuple[str, str, str, str]  # template, owner, context and choice


class Slot(NamedTuple):
    kind: str
    owner: str = ""  # a frame or, where there is a part, a type
    role: str = ""  # empty in a gap
    part: int | None = None
    argument: int | None = None  # which of the meaning's symbols it says; None for any


class Place(NamedTuple):
    """A role that a symbol is to fill."""

    role: Role
    argument: int | None
    optional: bool


def places(frame: Frame, formula: Formula | None = None) -> tuple[Place, ...]:
    """The places of a meaning's symbols. With no meaning, the positions, for any symbols."""
    roles = {role.name: role for role in frame.roles if role.type and not role.echoes}
    if formula is None:
        return tuple(Place(r, None, bool(r.default)) for r in roles.values() if is_position(r.name))
    return tuple(
        Place(roles[name], number, argument.value == roles[name].default)
        for number, (name, argument) in enumerate(formula.canonical().roles())
        if name in roles and not argument.copied
    )


class Templates:
    """The rules of one domain, numbered as they are first used."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.numbers: dict[Rule, int] = {}
        self.priors: list[float] = []
        self.opening: set[int] = set()  # the rules that begin a role or a mention
        self._split = {
            name: any(s in domain.splits for s in ss) for name, ss in domain.types.items()
        }
        # What can fill several roles can also be named beside them.
        uses = Counter(
            name
            for _, name in {(f.signature + r[:1], r.type) for f in domain.frames for r in f.roles}
        )
        self._mentioned = [name for name in domain.types if uses[name] > 1][:_MENTIONED_TYPES]
        self._automata: dict[Symbol, Automaton[Slot]] = {}
        self.union: Automaton[Slot] = Automaton(
            self.productions, ("start",)
        )  # it uses every rule, and so numbers them all

    def automaton(self, frame: Frame, formula: Formula | None = None) -> Automaton[Slot]:
        """The derivations of one meaning, or of any in the frame."""
        start = "frame", frame, places(frame, formula), formula is None
        if start not in self._automata:
            self._automata[start] = Automaton(self.productions, start)
        return self._automata[start]

    def productions(self, symbol: Symbol) -> Productions | None:
        if isinstance(symbol, Slot):
            return None
        found: Productions = getattr(self, f"_{symbol[0]}")(*symbol[1:])
        return found

    def _rule(self, *rule: str, prior: float = 1.0, opens: bool = False) -> int:
        key = (rule[0], rule[1], rule[2], rule[3])
        if key not in self.numbers:
            self.numbers[key] = len(self.priors)
            self.priors.append(prior)
            if opens:
                self.opening.add(self.numbers[key])
        return self.numbers[key]

    def _start(self) -> Productions:
        for frame in self.domain.frames:
            yield from self._frame(frame, places(frame), True)

    def _frame(self, frame: Frame, todo: tuple[Place, ...], free: bool) -> Productions:
        yield self._rule("start", "", "", frame.name), [("gap", frame, (), "", todo, free)]

    def _gap(
        self, frame: Frame, said: tuple[str, ...], last: str, todo: tuple[Place, ...], free: bool
    ) -> Productions:
        def rule(choice: str, prior: float = 1.0, opens: bool = False) -> int:
            return self._rule("gap", frame.name, last, choice, prior=prior, opens=opens)

        again = ("gap", frame, said, last, todo, free)
        yield rule("ε"), [("order", *again[1:])]
        if frame.said or frame == OTHER:
            yield rule(OWN), [Slot(OWN, frame.name), again]
        yield rule(SKIP), [Slot(SKIP), again]
        for name in self._mentioned:
            yield rule(f"mention {name}", _RARE, True), [("mention", frame, name), again]
        optional = [Place(role, None, True) for role in frame.roles if role.type] if free else todo
        for place in optional:
            if not is_position(place.role.name):
                rest = ("gap", frame, said, last, _without(todo, place), free)
                yield rule(f"{place.role.name}=", opens=True), [("role", frame, place), rest]

    def _order(
        self, frame: Frame, said: tuple[str, ...], last: str, todo: tuple[Place, ...], free: bool
    ) -> Productions:
        def rule(choice: str, prior: float = 1.0) -> int:
            context = f"{last} of {', '.join(said)}"
            return self._rule("order", frame.name, context, choice, prior=prior, opens=True)

        def after(name: str, rest: tuple[Place, ...]) -> Symbol:
            return "gap", frame, tuple(sorted((*said, name))), name, rest, free

        unsaid = frame.said and PREDICATE not in said
        if unsaid:
            yield rule(PREDICATE), [Slot(HEAD, frame.name, PREDICATE), after(PREDICATE, todo)]
        positions = [place for place in todo if is_position(place.role.name)]
        for place in positions:
            name = place.role.name
            yield rule(name), [("role", frame, place), after(name, _without(todo, place))]
        named = any(role.type and not is_position(role.name) for role in frame.roles)
        if all(place.optional for place in todo) and (
            said or named or frame.copies or not (todo or unsaid)
        ):
            yield rule(END, _RARE ** (unsaid + len(todo))), [Slot(END, frame.name)]

    def _marked(self, frame: Frame, role: str, symbol: Symbol) -> Productions:
        before, after = Slot(BEFORE, frame.name, role), ("postposition", frame, role)
        yield self._rule(BEFORE, frame.name, role, "ε"), [symbol, after]
        yield self._rule(BEFORE, frame.name, role, BEFORE), [before, symbol, after]
        skipping = [before, Slot(SKIP, role=role), symbol, after]
        yield self._rule(BEFORE, frame.name, role, SKIP, prior=_RARE), skipping

    def _postposition(self, frame: Frame, role: str) -> Productions:
        yield self._rule(AFTER, frame.name, role, "ε"), []
        yield self._rule(AFTER, frame.name, role, AFTER), [Slot(AFTER, frame.name, role)]

    def _role(self, frame: Frame, place: Place) -> Productions:
        slot = Slot(HEAD, place.role.type, place.role.name, WHOLE, place.argument)
        return self._marked(frame, place.role.name, ("symbol", slot))

    def _mention(self, frame: Frame, name: str) -> Productions:
        return self._marked(frame, MENTION, ("name", Slot(HEAD, name, MENTION, WHOLE)))

    def _orders(self, slot: Slot) -> Iterator[tuple[int, list[Slot]]]:
        split = self._split[slot.owner]
        yield self._rule("symbol", slot.owner, "", "whole", prior=_RARE if split else 1), [slot]
        if split:
            parts = [slot._replace(part=FIRST), slot._replace(part=SECOND)]
            yield self._rule("symbol", slot.owner, "", "parts"), parts
            yield self._rule("symbol", slot.owner, "", "parts reversed"), parts[::-1]

    def _name(self, slot: Slot) -> Productions:
        return self._orders(slot)

    def _symbol(self, slot: Slot) -> Productions:
        for rule, parts in self._orders(slot):
            phrases = [("phrase", part) for part in parts]
            between = [("between", slot.owner, slot.role)] * (len(parts) - 1)
            yield rule, [phrases[0], *between, *phrases[1:]]

    def _between(self, name: str, role: str) -> Productions:
        again = "between", name, role
        yield self._rule("between", name, "", "ε"), []
        yield self._rule("between", name, "", SKIP), [Slot(SKIP, role=role), again]
        # A member can stand for its group, as a player does for a team that scores.
        for other in self._mentioned:
            if self._split[other] and other != name:
                member = Slot(HEAD, other, MENTION, SECOND)
                yield self._rule("between", name, "", other, prior=_RARE), [member, again]

    def _phrase(self, head: Slot) -> Productions:
        context = f"{BEFORE} {head.part}"
        yield self._rule("phrase", head.owner, context, HEAD), [head, ("tail", head)]
        own = [head._replace(kind=OWN), ("phrase", head)]
        yield self._rule("phrase", head.owner, context, OWN, prior=0.3), own

    def _tail(self, head: Slot) -> Productions:
        context = f"{AFTER} {head.part}"
        yield self._rule("phrase", head.owner, context, "ε"), []
        own = [head._replace(kind=OWN), ("tail", head)]
        yield self._rule("phrase", head.owner, context, OWN, prior=0.3), own


def _without(todo: tuple[Place, ...], place: Place) -> tuple[Place, ...]:
    return tuple(other for other in todo if other != place)
