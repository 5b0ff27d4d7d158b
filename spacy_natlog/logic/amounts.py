"""Amounts, as the names of quantifiers.

A name is `amount_` and one or two bounds, each a sign and a number in the base unit: `amount_>3`,
`amount_≥3_≤5`, `amount_=3`. The sign `≈` is "about", `↗` "nearly" and `↑` "up to". With no sign,
three may be at least three or exactly three. `+` is the same for a duration, since what lasted
three days also went on for two. `~` is never exact, as in "accepts $20".
"""

import re
from math import inf, nextafter
from typing import Final, NamedTuple

AMOUNT: Final = "amount_"

_BOUND = re.compile(r"_([<>≤≥=≈↗↑+~]?)([^_]+)")
_LEEWAY = 0.4  # of "about" and "nearly"


class Interval(NamedTuple):
    low: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


def amount(*limits: tuple[str, float]) -> str:
    # Rounding makes 1.1 kg and 1,100 g the same.
    return AMOUNT + "_".join(f"{sign}{value:.10g}" for sign, value in limits)


def limits(name: str) -> list[tuple[str, float]]:
    return [(sign, float(value)) for sign, value in _BOUND.findall(name) if name.startswith(AMOUNT)]


def bounds(name: str) -> tuple[Interval, Interval | None]:
    """The values with which it may be true, and those with which it surely is."""
    (sign, n), *upper = limits(name)
    top = upper[0][1] if upper else inf
    leeway = max(n * _LEEWAY, n in (0, 1, 2))  # "about two" may be three
    possible = {
        ">": (nextafter(n, inf), top),
        "<": (-inf, nextafter(n, -inf)),
        "≤": (-inf, n),
        "↑": (0, n),
        "=": (n, n),
        "≈": (n - leeway, n + leeway),
        "↗": (n * (1 - _LEEWAY), nextafter(n, 0)),
    }.get(sign, (n, top))
    if sign in ("↑", "↗"):
        return Interval(*possible), None
    sure = (n, n) if sign in ("", "+", "~", "≈") else possible
    return Interval(*possible), Interval(*sure)


def exact(name: str, signs: tuple[str, ...] = ("", "+")) -> str:
    """The quantifier with a bare amount read as exact."""
    if name.startswith(AMOUNT) and (first := limits(name)[0])[0] in signs:
        return amount(("=", first[1]))
    return name
