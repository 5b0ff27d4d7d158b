"""Relations that were learned from labelled pairs, as sorted text with a format number."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from ..errors import InputError
from ..formats import rows_after
from ..logic.relations import RELATIONS

HEADER: Final = "# natlog_inference lexicon, format 1"
LEARNED: Final = "learned"


class Learned(NamedTuple):
    left: str
    relation: str
    right: str
    probability: float
    support: int  # the labelled pairs that speak for it
    source: str
    kind: str  # what the two sides are


def dumps(entries: Iterable[Learned]) -> str:
    rows = ("\t".join(map(str, entry)) for entry in sorted(entries))
    return "\n".join([HEADER, "\t".join(Learned._fields), *rows, ""])


def loads(data: bytes, origin: str) -> list[Learned]:
    try:
        rows = rows_after(HEADER, data.decode("utf-8-sig"), origin)
    except UnicodeDecodeError as error:
        raise InputError(f"{origin} is not UTF-8 ({error.reason}). Save it as UTF-8.") from None
    entries = []
    for number, row in enumerate(rows, start=2):
        cells = [" ".join(cell.split()) for cell in row.strip().split("\t")]
        if row.strip() and tuple(cell.lower() for cell in cells) != Learned._fields:
            entries.append(_entry(cells, f"{origin}, line {number}"))
    return entries


def _entry(cells: list[str], place: str) -> Learned:
    try:
        left, relation, right, probability, support, source, kind = cells
        entry = Learned(left, relation, right, float(probability), int(support), source, kind)
        if relation in list(RELATIONS) and 0 <= entry.probability <= 1:
            return entry
    except ValueError:
        pass
    raise InputError(
        f"{place}: expected {', '.join(Learned._fields)} between tabs, with one of the relations "
        f"{RELATIONS} and a probability from 0 to 1, found {' '.join(cells)!r}."
    )
