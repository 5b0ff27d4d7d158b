"""The rules of the inference grammar: which of them decide an edit, and how their results join."""

import re
from typing import Final, NamedTuple

from ..lexicon.entries import EVENT, SYMBOL
from ..logic.relations import ALTERNATION, EQUIVALENCE, FORWARD, INDEPENDENCE, REVERSE, join
from .roles import REVERSED, Edit
from .statement import MODIFIER, OPERATOR, STRANGE, TITLE
from .templates import MENTION

NOTHING: Final = "λ"
SENSE: Final = "sense"  # between two senses of one predicate
ROLE: Final = "role"  # the deletion of an argument
FUNCTION: Final = "function"  # whether unrelated symbols in one role exclude each other

# The Dirichlet prior of each kind of rule. Its first relation holds where nothing was learned.
_PRIORS = {
    EVENT: {INDEPENDENCE: 0.6, FORWARD: 0.3, REVERSE: 0.3, ALTERNATION: 0.3, EQUIVALENCE: 0.2},
    SENSE: {EQUIVALENCE: 1.0, FORWARD: 0.3, REVERSE: 0.3, ALTERNATION: 0.3, INDEPENDENCE: 0.3},
    SYMBOL: {INDEPENDENCE: 1.5, FORWARD: 0.3, REVERSE: 0.3, EQUIVALENCE: 0.2},
    FUNCTION: {INDEPENDENCE: 0.6, ALTERNATION: 0.3},
    ROLE: {FORWARD: 2.0, INDEPENDENCE: 0.1},
    MODIFIER: {FORWARD: 0.4, EQUIVALENCE: 0.3, INDEPENDENCE: 0.05},
    OPERATOR: {INDEPENDENCE: 0.6, FORWARD: 0.3, EQUIVALENCE: 0.2},
    STRANGE: {INDEPENDENCE: 0.6, FORWARD: 0.3, EQUIVALENCE: 0.2},
}
_SENSE = re.compile(r" \(.*\)")

# What an edit can give besides a relation. Each overrules all that stands before it.
UNKNOWN: Final = "unknown"  # another event may be meant, by the same doers
CLASH: Final = "clash"  # the function rule: two fillers of one role exclude each other at the root
_OPAQUE = "opaque"  # nothing passes, as where the two tell of different doers who may both act
_STRONG = (INDEPENDENCE, ALTERNATION, UNKNOWN, CLASH, _OPAQUE)
FLAT: Final = "flat"  # an unknown word in both texts, beside which only equivalence passes
STATES: Final = (EQUIVALENCE, FORWARD, REVERSE, FLAT, *_STRONG)


def combine(left: str, right: str) -> str:
    """The join rules."""
    strongest = max(left, right, key=STATES.index)
    if FLAT in (left, right):
        other = right if left == FLAT else left
        return FLAT if other in (EQUIVALENCE, FLAT) else max(other, UNKNOWN, key=STATES.index)
    if strongest in _STRONG:
        return strongest
    return found if len(found := join(left, right)) == 1 else INDEPENDENCE


def relation_of(state: str) -> str:
    if state in (UNKNOWN, _OPAQUE):
        return INDEPENDENCE
    return {CLASH: ALTERNATION, FLAT: EQUIVALENCE}.get(state, state)


class Rule(NamedTuple):
    kind: str
    left: str
    right: str

    @property
    def prior(self) -> dict[str, float]:
        return _PRIORS[self.kind.partition(" of ")[0]]


# Whether an exclusion holds between texts that are apart.
OCCASION: Final = Rule(FUNCTION, "details", "one occasion")


class Site(NamedTuple):
    """The rules that bear on one edit."""

    rules: tuple[Rule, ...]  # its own, and the ever more general ones that it backs off to
    flipped: bool  # the edit goes from their right sides to their left
    function: Rule | None = None

    def state(self, edit: Edit, relation: str) -> str:
        """What the edit gives to the join, if it has this relation."""
        kind = self.rules[0].kind
        if kind == STRANGE:
            return FLAT
        if relation == ALTERNATION:
            return CLASH if kind == SYMBOL else relation
        if relation in (FORWARD, REVERSE) and not edit.upward:
            return UNKNOWN
        if relation == INDEPENDENCE and kind not in (EVENT, SENSE):
            aside = kind.startswith(STRANGE) or (edit.old and edit.old.role.startswith(MENTION))
            return UNKNOWN if aside else _OPAQUE
        return relation


def sense_name(predicate: str, head: str) -> str:
    return f"{predicate} ({head})"


def _predicate(sense: str) -> str:
    return _SENSE.sub("", sense)


def site(edit: Edit, events: Edit) -> Site | None:
    old, new = edit[:2]
    assert events.old and events.new
    if old and new:
        if old.name == new.name:
            return Site((Rule(STRANGE, old.name, new.name),), False) if edit.fixed else None
        left, right = sorted((old.name, new.name), key=lambda name: (_predicate(name), name))
        if old.kind == EVENT:
            return Site(_event_rules(left, right, old.sort, new.sort), left != old.name)
        predicate, scope = _predicate(events.old.name), "any predicate"
        if predicate == _predicate(events.new.name):
            # Outside one scene, that a robot goes to one place says nothing of whom it can bump.
            scope = "one predicate" if edit.same_scene else f"in {predicate}"
        function = Rule(FUNCTION, old.role, scope)
        return Site((Rule(SYMBOL, left, right),), left != old.name, function)

    concept, event = (old, events.old) if old else (new, events.new)
    assert concept
    if concept.kind not in (MODIFIER, OPERATOR, STRANGE):
        return Site((Rule(ROLE, concept.role, NOTHING),), not old)
    owner = "a name" if concept.sort == TITLE else _predicate(event.name).removesuffix(REVERSED)
    own = Rule(f"{concept.kind} of {owner}", concept.name, NOTHING)
    rules = (own, Rule(concept.kind, concept.sort, NOTHING)) if concept.sort else (own,)
    return Site(rules, not old)


def _event_rules(left: str, right: str, *sorts: str) -> tuple[Rule, ...]:
    plain = Rule(EVENT, _predicate(left), _predicate(right))
    if plain.left == plain.right:
        return (Rule(SENSE, left, right),)
    other = "<another reversed>" if REVERSED in left + right else "<another>"
    general = [Rule(EVENT, name, other) for name in (*sorted(filter(None, sorts))[:1], "<any>")]
    return tuple(dict.fromkeys([Rule(EVENT, left, right), plain, *general]))
