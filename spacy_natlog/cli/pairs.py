"""Reading pair files."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError


class Row(NamedTuple):
    place: str  # file and line
    columns: dict[str, Any]
    error: str = ""

    def get(self, name: str) -> Any:
        """A column, whatever the case of its name or the space around it."""
        if name in self.columns:
            return self.columns[name]
        return next((v for key, v in self.columns.items() if key.strip().lower() == name), None)


def read(path: Path) -> Iterator[Row]:
    """A row for each line that is not blank. One that cannot be used says why."""
    piped = str(path) == "-"
    name = "standard input" if piped else str(path)
    try:
        with open(
            sys.stdin.fileno() if piped else path, encoding="utf-8-sig", closefd=not piped
        ) as file:
            for number, line in enumerate(file, start=1):
                if line.strip():
                    yield _row(f"{name}, line {number}", line)
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not UTF-8 ({error.reason}). Save it as UTF-8.") from None


def _row(place: str, line: str) -> Row:
    try:
        columns = json.loads(line)
    except (ValueError, RecursionError):
        columns = None
    if not isinstance(columns, dict):
        expected = 'Expected one JSON object on the line, with "premise" and "hypothesis".'
        return Row(place, {"line": line.rstrip("\n")}, expected)
    row = Row(place, columns)
    for name in ("premise", "hypothesis"):
        if row.get(name) is None:
            return Row(place, columns, f'The row has no "{name}". It has: {", ".join(columns)}.')
    return row
