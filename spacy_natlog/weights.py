"""Feature weights as sorted text, with a format number."""

from collections.abc import Mapping
from math import isfinite
from pathlib import Path

from .errors import InputError
from .formats import END, check_end, check_header, decode, read_bytes
from .lexicon.table import DATA

Features = dict[str, float]

_HEADER = "# natlog weights, format 1"


def dot(weights: Mapping[str, float], features: Features) -> float:
    total = 0.0
    for name, value in features.items():  # faster than sum() over a generator
        if value and name in weights:
            total += weights[name] * value
    return total


def read(path: Path) -> Features:
    return loads(read_bytes(path), str(path))


def shipped(lang: str, name: str) -> Features:
    return read(DATA / "weights" / f"{lang}-{name}.tsv")


def dumps(weights: Mapping[str, float]) -> bytes:
    rows = (f"{name}\t{weights[name]!r}" for name in sorted(weights))
    return "\n".join([_HEADER, *rows, END, ""]).encode()


def loads(data: bytes, origin: str) -> Features:
    text = decode(data, origin)
    check_header(_HEADER, text, origin)
    check_end(text, origin)
    weights = {}
    for number, row in enumerate(map(str.strip, text.splitlines()), start=1):
        if row and not row.startswith("#"):
            try:
                name, value = row.split("\t")
                if not isfinite(float(value)):
                    raise ValueError
                weights[" ".join(name.split())] = float(value)
            except ValueError:
                raise InputError(
                    f"{origin}, line {number}: expected a feature, a tab and a number, "
                    f"found {row!r}."
                ) from None
    return weights
