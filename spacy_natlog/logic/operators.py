"""Operators: how a phrase acts on what is inside it and on what it takes scope over.

Besides the table below and the quantifiers, two families carry implication signatures. A signature
is two of "+", "-" and "o": what follows about the embedded clause when the verb is affirmed, and
when it is denied.

- `matrix:+-:flat` is a verb that shares its subject with the clause, as in "managed to leave".
- `complement:++:up` is a clause under a verb with its own subject, as in "knows that he left".
"""

from functools import lru_cache
from typing import NamedTuple

from .projectivity import AND, DOWN, FLAT, IDENTITY, MODAL, NOT, PRESUPPOSED, UP, Signature
from .quantifiers import Quantifier, quantifier, relate
from .relations import (
    ALTERNATION,
    COVER,
    EQUIVALENCE,
    FORWARD,
    INDEPENDENCE,
    NEGATION,
    REVERSE,
)


class Operator(NamedTuple):
    inside: Signature = FLAT  # for edits within the phrase
    scope: Signature | None = None  # for its later siblings and its parent's head
    head: Signature | None = None  # for its parent's head alone
    deletion: str = INDEPENDENCE  # the relation that deleting it gives
    implies: str = "oo"
    presupposes: bool = False  # says more than its relation shows, so cannot be added to a claim
    veridical: bool = False  # what it scopes over stays asserted
    quantifier: Quantifier | None = None


# The signs of a comparison, each with the orders that it allows.
SIGNS = {"more": ">", "less": "<", "at_least_as": ">=", "at_most_as": "<="}

_TABLE = {
    "": Operator(IDENTITY, deletion=FORWARD),
    # A meaning of a semantic grammar. Two fillers of a role exclude each other only in one event.
    "event": Operator(UP),
    "one_event": Operator(IDENTITY),
    "gap": Operator(),
    # A small elephant is an elephant, but not a small animal.
    "subsective": Operator(IDENTITY, head=FLAT, deletion=FORWARD),
    # Likewise, and "the other driver" is not "the driver".
    "contrastive": Operator(IDENTITY, head=FLAT, deletion=FORWARD),
    # The tallest French boy is a French boy, but not the tallest boy.
    "superlative": Operator(scope=FLAT, deletion=FORWARD, presupposes=True),
    # Who only ate rice ate rice, and may have eaten other food.
    "focus": Operator(scope=FLAT, deletion=FORWARD, presupposes=True),
    # A modifier whose own content is not understood.
    "sealed": Operator(deletion=FORWARD),
    # What something is done for, and what goes on with it.
    "purpose": Operator(MODAL, deletion=FORWARD),
    "circumstance": Operator(UP, deletion=FORWARD),
    "vacuous": Operator(deletion=EQUIVALENCE),
    # A stone lion is no lion, nor a stone animal.
    "image": Operator(head=FLAT),
    "opaque": Operator(scope=FLAT),
    "privative": Operator(scope=FLAT, deletion=ALTERNATION, presupposes=True),
    "not": Operator(scope=NOT, deletion=NEGATION),
    "never": Operator(scope=DOWN, deletion=ALTERNATION),
    "seldom": Operator(scope=DOWN),
    "without": Operator(DOWN, deletion=FORWARD),
    "except": Operator(deletion=FORWARD, presupposes=True),
    "almost": Operator(scope=FLAT, deletion=ALTERNATION, presupposes=True),
    # Denied now, and true before.
    "no_longer": Operator(scope=DOWN, deletion=ALTERNATION, presupposes=True),
    "hedge": Operator(UP, scope=MODAL),
    "must": Operator(scope=AND),
    "should": Operator(scope=AND),
    **dict.fromkeys(("permitted", "can", "may", "might"), Operator(scope=MODAL)),
    **dict.fromkeys(SIGNS, Operator(scope=FLAT)),
    "certainly": Operator(scope=AND, deletion=FORWARD, presupposes=True, veridical=True),
    "if": Operator(DOWN, scope=UP),
    "while": Operator(scope=UP),  # a condition whose own content is held fixed
    "unless": Operator(UP, scope=UP),
    "because": Operator(
        scope=AND, deletion=FORWARD, implies="+o", presupposes=True, veridical=True
    ),
    "before": Operator(scope=AND, deletion=FORWARD, presupposes=True, veridical=True),
    # A clause of time or place that is asserted too, and can be made more general.
    "when": Operator(
        PRESUPPOSED, AND, deletion=FORWARD, implies="+o", presupposes=True, veridical=True
    ),
}
_DELETIONS = {
    "+-": EQUIVALENCE,
    "+o": FORWARD,
    "o-": REVERSE,
    "-+": NEGATION,
    "-o": ALTERNATION,
    "o+": COVER,
}
_MONOTONICITY = {"up": MODAL, "down": DOWN, "flat": FLAT}
_STRONGER = [
    ("never", "not"),
    ("no_longer", "not"),
    ("must", "should"),
    ("must", "permitted"),
    ("should", "permitted"),
    ("more", "at_least_as"),
    ("less", "at_most_as"),
]
_RELATIONS = dict.fromkeys(_STRONGER, FORWARD) | {(b, a): REVERSE for a, b in _STRONGER}
for _pair, _relation in {
    ("may", "might"): EQUIVALENCE,
    ("more", "less"): ALTERNATION,
    ("more", "at_most_as"): NEGATION,
    ("less", "at_least_as"): NEGATION,
}.items():
    _RELATIONS |= {_pair: _relation, _pair[::-1]: _relation}
# "May" can say "permitted", but it has another sense, so the way back is closed.
_RELATIONS["permitted", "may"] = FORWARD


@lru_cache(maxsize=4096)
def operator(name: str) -> Operator:
    """The operator of that name. An unknown one is opaque."""
    if found := quantifier(name):
        witnessed = relate(name, "some", found.strong) in (EQUIVALENCE, FORWARD)
        upward = found.scope.image[FORWARD] == FORWARD
        return Operator(
            found.restrictor,
            found.scope,
            deletion=FORWARD if witnessed and upward else INDEPENDENCE,
            presupposes=found.base == "every",
            veridical=bool(found.indefinite or found.definite),
            quantifier=found,
        )
    match name.split(":"):
        case "matrix", signature, direction:
            deletion = _DELETIONS.get(signature, INDEPENDENCE)
            return Operator(
                scope=_MONOTONICITY[direction],
                deletion=deletion,
                presupposes=True,
                veridical=deletion in (EQUIVALENCE, FORWARD),
            )
        case "complement", signature, direction:
            factive = signature == "++" and direction == "up"
            inside = PRESUPPOSED if factive else _MONOTONICITY[direction]
            return Operator(inside, head=FLAT, implies=signature)
    return _TABLE.get(name, _TABLE["opaque"])


def is_universal(name: str) -> bool:
    return name in ("every", "rule")


def relate_operators(left: str, right: str) -> str:
    """The relation between two operators that are not quantifiers."""
    if left == right or {left, right} == {"", "subsective"}:
        return EQUIVALENCE
    return _RELATIONS.get((left, right), INDEPENDENCE)
