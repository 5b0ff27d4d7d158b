"""Feature weights as sorted text, with a format number."""

from collections.abc import Mapping

from ..errors import InputError
from ..formats import rows_after
from ..lexicon.table import DATA

HEADER = "# natlog_aligner weights, format 1"


def initial() -> dict[str, float]:
    path = DATA / "initial_weights.tsv"
    return loads(path.read_bytes(), str(path))


def dumps(weights: Mapping[str, float]) -> str:
    return "".join([f"{HEADER}\n", *(f"{name}\t{weights[name]!r}\n" for name in sorted(weights))])


def loads(data: bytes, origin: str) -> dict[str, float]:
    rows = rows_after(HEADER, data.decode("utf-8-sig", "replace"), origin)
    weights = {}
    for number, row in enumerate(rows, start=2):
        if row.strip() and not row.startswith("#"):
            try:
                name, value = row.strip().split("\t")
                weights[" ".join(name.split())] = float(value)
            except ValueError:
                raise InputError(
                    f"{origin}, line {number}: expected a feature, a tab and a number, "
                    f"found {row!r}."
                ) from None
    return weights
