"""The relations between dates, times of day and periods.

A moment is its known fields, each a letter and a number: `y2021m5d4` is 4 May 2021. `w` is the day
of the week, `p` the part of the day, `t` the minute of the day, and `c` the minute on a clock that
does not say which half of the day it is. A period is a moment, or one or two bounds: `<m5d4` is
before 4 May, and `≥y1930≤y1939` the 1930s.
"""

import re
from typing import NamedTuple

from ..logic.relations import ALTERNATION, EQUIVALENCE, FORWARD, REVERSE

_BOUND = re.compile(r"([<>≤≥]?)((?:[a-z][0-9]+)+)")
_FIELD = re.compile(r"([a-z])([0-9]+)")
# December may be before January, so two moments with no larger field are ordered only if near.
_REACH = {"y": 9999, "m": 4, "d": 15, "w": 2, "t": 600, "c": 240}

_MORNING, _NIGHT = 1, 4

_Moment = dict[str, int]


class _Bound(NamedTuple):
    moment: _Moment
    strict: bool


def _period(head: str) -> tuple[_Bound | None, _Bound | None]:
    low = high = None
    for sign, fields in _BOUND.findall(head):
        bound = _Bound({name: int(n) for name, n in _FIELD.findall(fields)}, sign in ("<", ">"))
        low, high = low if sign in ("<", "≤") else bound, high if sign in (">", "≥") else bound
    return low, high


def _order(a: _Moment, b: _Moment) -> int | None:
    """-1 or 1 if one is wholly before the other, 0 if their shared fields agree."""
    shared = [name for name in _REACH if name in a and name in b]
    for name in shared:
        if gap := a[name] - b[name]:
            near = name != shared[0] or abs(gap) <= _REACH[name]
            return (gap > 0) - (gap < 0) if near else None
    return 0 if shared else None


def _inside(a: _Bound | None, b: _Bound | None, side: int) -> bool:
    """Whether one bound is no further out than another, on the early (-1) or late side."""
    if a is None or b is None:
        return b is None
    order = _order(a.moment, b.moment) if "y" in a.moment or "y" not in b.moment else None
    if order != 0:
        return order == -side
    finer, coarser = b.moment.items() <= a.moment.items(), a.moment.items() <= b.moment.items()
    return (a.strict and coarser) if b.strict else finer or (a.strict and coarser)


def _before(high: _Bound | None, low: _Bound | None) -> bool:
    if high is None or low is None:
        return False
    touching = high.moment == low.moment and (high.strict or low.strict)
    return touching or _order(high.moment, low.moment) == -1


def _holds(*bounds: _Bound | None) -> bool:
    """Whether a moment is inside a range of the same fields, however long that is."""
    low, high, moment, same = (tuple(bound.moment.items()) if bound else () for bound in bounds)
    fields = {tuple(name for name, _ in one) for one in (low, high, moment)}
    return moment == same and len(fields) == 1 and low <= moment < high


def relate_times(left: str, right: str) -> str | None:
    (a_low, a_high), (b_low, b_high) = _period(left), _period(right)
    if _holds(a_low, a_high, b_low, b_high):
        return REVERSE
    forward = _inside(a_low, b_low, -1) and _inside(a_high, b_high, 1)
    reverse = _inside(b_low, a_low, -1) and _inside(b_high, a_high, 1)
    if forward or reverse:
        return EQUIVALENCE if forward and reverse else FORWARD if forward else REVERSE
    if a_low and b_low and a_low == a_high and b_low == b_high:
        a, b = a_low.moment, b_low.moment
        shared = a.keys() & b.keys() - {"p"}  # the evening runs into the night
        if {a.get("p"), b.get("p")} == {_MORNING, _NIGHT}:
            return None  # and that into the next morning
        return ALTERNATION if any(a[name] != b[name] for name in shared) else None
    return ALTERNATION if _before(a_high, b_low) or _before(b_high, a_low) else None
