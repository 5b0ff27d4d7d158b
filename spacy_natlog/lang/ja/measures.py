"""An amount that a thing is said to be: 重さは1.5kgだ, 会費は一万円以下だ."""

import re
from unicodedata import normalize

from ...logic.amounts import amount
from ...logic.tree import UNIT, Phrase
from ..lists import classes
from ..units import in_base
from .chunks import Chunk
from .quantities import NUMERAL, number

_UNITS = classes("ja", "units")
_SIGNS = {"": "", "以上": "≥", "以下": "≤", "以内": "≤", "未満": "<", "超": ">", "約": "≈"}
_MEASURE = re.compile(
    rf"(?P<about>約)?(?:(?P<myriads>{NUMERAL})万)?(?P<rest>{NUMERAL})?(?P<fraction>\.[0-9]{{1,6}})?"
    rf"(?P<unit>{'|'.join(_UNITS)})(?P<bound>以上|以下|以内|未満|超)?"
)


def measure(chunk: Chunk) -> Phrase | None:
    text = re.sub(r",(?=[0-9]{3})", "", normalize("NFKC", chunk.surface).lower())
    found = None if chunk.modifiers() else _MEASURE.fullmatch(text)
    if found is None or not (found["myriads"] or found["rest"]):
        return None
    myriads, rest = (number(found[part] or "0") for part in ("myriads", "rest"))
    sign = _SIGNS.get((found["about"] or "") + (found["bound"] or ""))
    if myriads is None or rest is None or sign is None:
        return None
    unit, size = in_base(_UNITS[found["unit"]])
    value = (10_000 * myriads + rest + float(found["fraction"] or 0)) * size
    return Phrase(unit, UNIT, operator=amount((sign, value)), span=chunk.span)
