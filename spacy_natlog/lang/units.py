"""Units, by the sections of a language's units.txt."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pint import UnitRegistry


@cache
def _registry() -> "UnitRegistry[float]":
    import pint  # slow to start, and most texts have no measure

    return pint.UnitRegistry()


@cache
def in_base(section: str) -> tuple[str, float]:
    """The base unit, and how many of it this one is. A section is Pint's name, or "= base size"."""
    if section.startswith("="):
        return section.split()[1], float(section.split()[2])
    base = _registry().Quantity(1.0, section).to_root_units()
    return str(base.units).replace(" ", ""), float(base.magnitude)
