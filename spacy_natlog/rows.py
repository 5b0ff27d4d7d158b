"""Reading files of JSON Lines."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .errors import InputError
from .scoring import LABELS

PAIR = ("premise", "hypothesis")


class Row(NamedTuple):
    place: str  # file and line
    columns: dict[str, Any]
    error: str = ""
    line: str = ""

    def get(self, name: str) -> Any:
        """A column, whatever the case of its name or the space around it."""
        if name in self.columns:
            return self.columns[name]
        return next((v for key, v in self.columns.items() if key.strip().lower() == name), None)


def read(path: Path, required: Sequence[str] = PAIR) -> Iterator[Row]:
    """A row for each line that is not blank. One that cannot be used says why."""
    piped = str(path) == "-"
    name = "standard input" if piped else str(path)
    try:
        with open(
            sys.stdin.fileno() if piped else path, encoding="utf-8-sig", closefd=not piped
        ) as file:
            for number, line in enumerate(file, start=1):
                if line.strip():
                    yield _row(f"{name}, line {number}", line, required)
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not UTF-8 ({error.reason}). Save it as UTF-8.") from None


def _row(place: str, line: str, required: Sequence[str]) -> Row:
    columns, fault = None, ""
    try:
        columns = json.loads(line)
    except json.JSONDecodeError as error:
        fault = (
            f" At column {min(error.pos, len(line.rstrip())) + 1}: {error.msg.removesuffix(' at')}."
        )
    except (ValueError, RecursionError):
        pass
    if not isinstance(columns, dict):
        names = " and ".join(map(json.dumps, required))
        expected = f"Expected one JSON object on the line, with {names}.{fault}"
        return Row(place, {"line": line.rstrip("\n")}, expected)
    return checked(Row(place, columns, "", line), required)


def checked(row: Row, required: Sequence[str]) -> Row:
    for name in required:
        if row.get(name) is None:
            found = ", ".join(row.columns)
            return row._replace(error=f'The row has no "{name}". It has: {found}.')
    return row


def label(row: Row, found: Any) -> str:
    """A label of the row in its usual spelling, or "-" for none."""
    name = "-".join(str(found).lower().replace("_", " ").split())
    if name not in (*LABELS, "-"):
        raise InputError(
            f"{row.place}: the label must be one of {', '.join(LABELS)}, not {found!r}."
        )
    return name
