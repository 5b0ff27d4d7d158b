"""Training data, from files or from rows in memory. Every fault is found before training starts."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from . import labels, rows
from .analysis import MAX_WORDS
from .errors import InputError
from .grammar import formula
from .grammar.domain import MAX_SYMBOLS
from .grammar.formula import Formula, FormulaError
from .labels import ANY, GoldLink, Labelled
from .lang import Language
from .logic.relations import RELATIONS, named
from .logic.tree import Span
from .rows import Row
from .texts import validate

Source = str | PathLike[str] | Iterable[Mapping[str, Any]]

MAX_CANDIDATES = 100
_CHARACTER = re.compile(r"\\ud[89ab]..\\u....|\\u....|\\.|.", re.IGNORECASE)
_REQUIRED = {"meanings": ("text", "meanings"), "pairs": rows.PAIR}


def rows_of(source: Source, name: str) -> Iterator[Row]:
    """Those of "meanings" or "pairs" must have their columns. Others may be of either kind."""
    required = _REQUIRED.get(name, ())
    if isinstance(source, str | PathLike):
        found, name = rows.read(Path(source), required), str(source)
    elif not isinstance(source, Iterable) or isinstance(source, Mapping):
        raise InputError(f"{name} must be a path or a list of rows, not {source!r:.60}.")
    else:
        found = (given(f"{name}, row {n}", row, required) for n, row in enumerate(source, start=1))
    row = None
    for row in found:
        yield _whole(row, required)
    if row is None:
        raise InputError(f"{name} has no rows.")


def given(place: str, columns: object, required: Sequence[str] = ()) -> Row:
    if not isinstance(columns, Mapping):
        raise InputError(f"{place}: Expected a dict with {' and '.join(required or rows.PAIR)}.")
    return Row(place, {str(name): value for name, value in columns.items()})


def _whole(row: Row, required: Sequence[str]) -> Row:
    if error := row.error or rows.checked(row, required).error:
        raise InputError(f"{row.place}: {error}")
    return row


def _text(row: Row, name: str) -> str:
    text = row.get(name)
    if not isinstance(text, str) or not text.strip():
        raise InputError(f'{row.place}: "{name}" must be a sentence, not {text!r:.60}.')
    with row.blamed():
        return validate(text, name)


def has_meanings(row: Row) -> bool:
    return row.get("meanings") is not None


def meaning(row: Row, language: Language) -> tuple[str, list[Formula]]:
    from .grammar.reading import MAX_CHARACTERS

    text = _text(_whole(row, _REQUIRED["meanings"]), "text")
    if len(text) > MAX_CHARACTERS or len(language.tokens(text)) > MAX_WORDS:
        raise InputError(f"{row.place}: the text has more than {MAX_WORDS} words.")
    return text, candidates(row)


def candidates(row: Row) -> list[Formula]:
    stated = row.get("meanings")
    found = [stated] if isinstance(stated, str) else stated
    if not isinstance(found, list | tuple) or not all(isinstance(one, str) for one in found):
        raise InputError(f'{row.place}: "meanings" must be a list of strings, not {stated!r:.60}.')
    if len(found) > MAX_CANDIDATES:
        raise InputError(f"{row.place}: there are more than {MAX_CANDIDATES} meanings.")
    return [_formula(row, candidate) for candidate in found]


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


def pair(row: Row) -> Labelled:
    premise, hypothesis = (_text(_whole(row, rows.PAIR), name) for name in rows.PAIR)
    with row.blamed():
        forward, implied = _labels(row, "label", "labels")
        reverse = _labels(row, "reverse_label")[0]
        links = _alignment(row.get("alignment"), premise, hypothesis)
    return Labelled(premise, hypothesis, forward, implied if reverse == ANY else reverse, links)


def _labels(row: Row, *names: str) -> tuple[frozenset[str], frozenset[str]]:
    """The labels that a pair may have, and those that they leave to its converse."""
    stated: Any = next((v for v in map(row.get, names) if v not in (None, "")), [])
    found = [labels.read(one) for one in (stated if isinstance(stated, list | tuple) else [stated])]
    forward, reverse = (
        frozenset().union(*(labels.allowed(one[side]) for one in found)) or ANY for side in (0, 1)
    )
    return forward, reverse


def _alignment(stated: Any, premise: str, hypothesis: str) -> tuple[GoldLink, ...] | None:
    """The substitutions. What none of them covers is deleted or inserted."""
    if stated in (None, ""):
        return None
    if not isinstance(stated, list | tuple) or not all(isinstance(x, Mapping) for x in stated):
        raise InputError(f'"alignment" must be a list of objects, not {stated!r:.60}.')
    links = []
    for link in stated:
        old, new = _span(link, "premise", premise), _span(link, "hypothesis", hypothesis)
        relation = link.get("relation")
        if relation and not named(str(relation)):
            raise InputError(f"a relation must be one of {RELATIONS}, not {relation!r:.60}.")
        if old and new:
            links.append(GoldLink(old, new, named(str(relation))))
    return tuple(links)


def _span(link: Mapping[str, Any], side: str, text: str) -> Span | None:
    match link.get(f"{side}_span"), link.get(side):
        case [int(start), int(end)], _ if 0 <= start < end <= len(text):
            return start, end
        case None, _ if f"{side}_span" in link:
            return None
        case None, None | "":
            return None
        case None, str(words) if text.count(words) == 1:
            return text.index(words), text.index(words) + len(words)
    raise InputError(
        f'each link needs a "{side}_span" within the {side}, or a "{side}" that occurs in it once, '
        f"but one is {dict(link)!r:.100}."
    )
