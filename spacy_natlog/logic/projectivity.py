"""Projectivity signatures: what a context does to a relation."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from .relations import FORWARD, RELATIONS, REVERSE


class Signature(NamedTuple):
    name: str
    image: dict[str, str]


def _signature(name: str, image: str) -> Signature:
    return Signature(name, dict(zip(RELATIONS, f"≡{image}#", strict=True)))


# The images of ⊏ ⊐ ^ | ⌣.
IDENTITY: Final = _signature("identity", "⊏⊐^|⌣")
NOT: Final = _signature("not", "⊐⊏^⌣|")
AND: Final = _signature("and", "⊏⊐||#")
OR: Final = _signature("or", "⊏⊐⌣#⌣")
NOR: Final = _signature("nor", "⊐⊏|#|")
NAND: Final = _signature("nand", "⊐⊏⌣⌣#")
UP: Final = _signature("up", "⊏⊐###")
DOWN: Final = _signature("down", "⊐⊏###")
FLAT: Final = _signature("flat", "#####")
# Upward, but "or" under it can offer a free choice.
MODAL: Final = _signature("modal", "⊏⊐###")
# That of "no" if its restrictor has members, which can refute a claim but not prove one.
PRESUMED: Final = _signature("presumed", "⊐⊏|#|")
# What is presupposed survives negation, so it may be weakened and never strengthened.
PRESUPPOSED: Final = _signature("presupposed", "⊏####")


def project(relation: str, context: Iterable[Signature]) -> str:
    """Pass a relation out through its contexts, innermost first."""
    for signature in context:
        relation = signature.image[relation]
    return relation


def monotonicity(context: Iterable[Signature]) -> str:
    """Whether the contexts together are "up", "down" or "flat"."""
    context = list(context)
    if project(FORWARD, context) == FORWARD:
        return "up"
    return "down" if project(REVERSE, context) == FORWARD else "flat"
