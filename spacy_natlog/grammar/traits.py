"""How a parsed sentence is put: what is counted in training, and looked for in a new sentence."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Final, NamedTuple

from ..tokens import ARTICLE, FUNCTION, LATER, Token
from .derivation import Leaf, is_value
from .templates import AFTER, BEFORE, COPY, HEAD, MENTION, PREDICATE, SECOND

UNSAID: Final = " no word for the predicate"

Groups = Sequence[list[Leaf]]


class Extra(NamedTuple):
    """A word that is neither a head nor a marker."""

    leaf: Leaf
    place: str  # the roles of the heads or markers on either side
    trait: str
    after_symbol: bool


class Traits(NamedTuple):
    """The traits of words are their stems. All others start with a space."""

    head: Token | None
    extras: list[Extra]
    construction: str  # the head's form with the function words beside it, as "is blocked"
    order: list[tuple[str, str]]  # of the predicate and the symbols that no marker tells apart
    markers: list[tuple[str, str]]  # each role with its marker
    valency: str  # the construction with the types and markers around it, and not their roles
    roles: list[str]  # of those symbols


def marker(leaves: list[Leaf]) -> str:
    return " ".join([token.key for slot, token in leaves if slot.kind in (BEFORE, AFTER)])


def marking(role: str, mark: str) -> str:
    return f" {role}: {mark}"


def sequence(first: str, second: str) -> str:
    return f" {first}, {second}"


def traits(groups: Groups) -> Traits:
    leaves = [leaf for group in groups for leaf in group]
    at = _head(leaves)
    head = None if at is None else leaves[at][1]
    markers, unmarked, pattern, roles = [], [], [], []
    for group in groups:
        if role := group[0][0].role:
            markers.append((role, mark := marker(group)))
            if not is_value(group):
                unmarked += [role] * (not mark and role != MENTION)
                owner = next(slot.owner for slot, _ in group if slot.kind == HEAD)
                pattern.append("*" if role == PREDICATE else f"{owner}:{mark}")
                roles += [role] * (role != PREDICATE)
    construction = UNSAID
    if at is not None and leaves[at][0].role == PREDICATE:
        before, after = (_auxiliaries(side) for side in (leaves[:at][::-1], leaves[at + 1 :]))
        construction = " ".join(["", *before[::-1], leaves[at][1].form, *after])
    valency = f"{construction} | {', '.join(pattern)}"
    order = list(pairwise(unmarked))
    return Traits(head, _extras(groups, head), construction, order, markers, valency, roles)


def _head(leaves: list[Leaf]) -> int | None:
    """The word for the predicate or, where that is unsaid, for the first symbol."""
    named = None
    for index, (slot, _) in enumerate(leaves):
        if slot.role == PREDICATE:
            return index
        if named is None and slot.kind == HEAD and slot.role != MENTION and slot.part != SECOND:
            named = index
    return named


def _auxiliaries(leaves: list[Leaf]) -> list[str]:
    run = takewhile(lambda leaf: leaf[1].kind in (FUNCTION, ARTICLE), leaves)
    return [token.stem for _, token in run if token.auxiliary]


def _extras(groups: Groups, head: Token | None) -> list[Extra]:
    found: list[Extra] = []
    waiting: list[Leaf] = []
    left, named = "", False

    def settle(right: str) -> None:
        place = f"{left} … {right}"
        for leaf in waiting:
            if leaf[1].kind != ARTICLE:
                trait = _trait(leaf[1], place, head)
                found.append(Extra(leaf, place, trait, named and leaf is waiting[0]))
        waiting.clear()

    for leaves in groups:
        role = leaves[0][0].role
        for leaf in leaves:
            if leaf[0].role == role and leaf[0].kind in (HEAD, BEFORE, AFTER, COPY):
                if waiting:
                    settle(role)
                left, named = role, leaf[0].part is not None
            else:
                waiting.append(leaf)
    if waiting:
        settle("")
    return found


def _trait(token: Token, place: str, head: Token | None) -> str:
    """What an operator does depends on where it stands, and so does "is" before the head."""
    if token.operator:
        return f"{token.stem} at {place}{'' if token.operator == LATER else '!'}"
    if token.auxiliary and head and token.start < head.start:
        return f"{token.stem} at {place}"
    return token.stem
