"""Training data, from files or from rows in memory. Every fault is found before training starts."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from . import rows
from .analysis import MAX_WORDS
from .errors import InputError
from .grammar import formula
from .grammar.domain import MAX_SYMBOLS
from .grammar.formula import Formula, FormulaError
from .grammar.reading import MAX_CHARACTERS
from .grammar.transitivity import Pair
from .lang import Language
from .logic.relations import CONTRADICTION, NEUTRAL
from .rows import Row
from .scoring import NON_ENTAILMENT, PREDICTIONS

Source = str | PathLike[str] | Iterable[Mapping[str, Any]]

MAX_CANDIDATES = 100
_CHARACTER = re.compile(r"\\ud[89ab]..\\u....|\\u....|\\.|.", re.IGNORECASE)


def _rows(source: Source, name: str, required: Sequence[str]) -> Iterator[Row]:
    if isinstance(source, str | PathLike):
        found, name = rows.read(Path(source), required), str(source)
    elif not isinstance(source, Iterable) or isinstance(source, Mapping):
        raise InputError(f"{name} must be a path or a list of rows, not {source!r:.60}.")
    else:
        found = (_given(f"{name}, row {n}", row, required) for n, row in enumerate(source, start=1))
    row = None
    for row in found:
        if row.error:
            raise InputError(f"{row.place}: {row.error}")
        yield row
    if row is None:
        raise InputError(f"{name} has no rows.")


def _given(place: str, columns: object, required: Sequence[str]) -> Row:
    if not isinstance(columns, Mapping):
        return Row(place, {}, f"Expected a dict with {' and '.join(required)}.")
    return rows.checked(Row(place, {str(k): value for k, value in columns.items()}), required)


def _text(row: Row, name: str) -> str:
    text = row.get(name)
    if not isinstance(text, str) or not text.strip():
        raise InputError(f'{row.place}: "{name}" must be a sentence, not {text!r:.60}.')
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise InputError(f'{row.place}: "{name}" is not valid Unicode: {error.reason}.') from None
    return text


def meanings(source: Source, language: Language) -> list[tuple[str, list[Formula]]]:
    found = []
    for row in _rows(source, "meanings", ("text", "meanings")):
        text, given = _text(row, "text"), row.get("meanings")
        if len(text) > MAX_CHARACTERS or len(language.tokens(text)) > MAX_WORDS:
            raise InputError(f"{row.place}: the text has more than {MAX_WORDS} words.")
        candidates = [given] if isinstance(given, str) else given
        if not isinstance(candidates, list | tuple) or not all(
            isinstance(c, str) for c in candidates
        ):
            raise InputError(
                f'{row.place}: "meanings" must be a list of strings, not {given!r:.60}.'
            )
        if len(candidates) > MAX_CANDIDATES:
            raise InputError(f"{row.place}: there are more than {MAX_CANDIDATES} meanings.")
        found.append((text, [_formula(row, candidate) for candidate in candidates]))
    return found


def _formula(row: Row, text: str) -> Formula:
    try:
        found = formula.read(text)
        arguments = found.arguments
        if sum(not (a.copied and a.name) for a in arguments) > MAX_SYMBOLS:
            problem = f"{text!r:.80} has more than {MAX_SYMBOLS} symbols and positional values."
            raise FormulaError(problem, 0)
    except FormulaError as error:
        column = _column(row.line, text, error.offset)
        raise InputError(f"{row.place}, column {column}: {error.problem}") from None
    return found


def _column(line: str, text: str, offset: int) -> int:
    """Where a character of a string stands in its line of JSON, or else in the string."""
    for match in reversed(list(formula.STRING.finditer(line))):
        if json.loads(match[0]) == text:
            before = _CHARACTER.findall(match[0])[: offset + 1]
            return match.start() + len("".join(before)) + 1
    return offset + 1


def pairs(source: Source) -> list[Pair]:
    return [
        Pair(_text(row, "premise"), _text(row, "hypothesis"), _labels(row))
        for row in _rows(source, "pairs", rows.PAIR)
    ]


def _labels(row: Row) -> frozenset[str]:
    """The labels that a pair may have: all three, if it has none."""
    given: Any = next((v for v in map(row.get, ("label", "labels")) if v not in (None, "")), [])
    allowed: set[str] = set()
    for name in (
        rows.label(row, one) for one in (given if isinstance(given, list | tuple) else [given])
    ):
        allowed.update(
            {"-": PREDICTIONS, NON_ENTAILMENT: (CONTRADICTION, NEUTRAL)}.get(name, [name])
        )
    return frozenset(allowed or PREDICTIONS)
