"""Reading files of JSON Lines."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from .errors import InputError
from .formats import reading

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
        named = (v for key, v in self.columns.items() if "_".join(key.lower().split()) == name)
        return next(named, None)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give an error the row's place."""
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.place}: {error}") from None


def read(path: Path, required: Sequence[str] = PAIR) -> Iterator[Row]:
    """A row for each line that is not blank. One that cannot be used says why."""
    piped = str(path) == "-"
    name = "standard input" if piped else str(path)
    source = sys.stdin.fileno() if piped else path
    with reading(name), open(source, encoding="utf-8-sig", closefd=not piped) as file:
        for number, line in enumerate(file, start=1):
            if line.strip():
                yield _row(f"{name}, line {number}", line, required)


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
        names = " and ".join(map(json.dumps, required or PAIR))
        expected = f"Expected one JSON object on the line, with {names}.{fault}"
        return Row(place, {"line": line.rstrip("\n")}, expected)
    return checked(Row(place, columns, "", line), required)


def checked(row: Row, required: Sequence[str]) -> Row:
    for name in required:
        if row.get(name) is None:
            found = ", ".join(row.columns)
            return row._replace(error=f'The row has no "{name}". It has: {found}.')
    return row
