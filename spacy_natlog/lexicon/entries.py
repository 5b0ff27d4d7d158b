"""The entries of a pipeline's lexicon, and their tab-separated text."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import Final, NamedTuple
from unicodedata import category, normalize

from ..errors import InputError
from ..formats import END, check_end, check_header, decode
from ..logic.relations import RELATIONS, named, spelled
from ..logic.tree import ADJECTIVE, ADVERB, NAME, NOUN, VERB

_FORMAT: Final = "# natlog_inference lexicon, format"
HEADER: Final = f"{_FORMAT} 1"

USER: Final = "user"
LEARNED: Final = "learned"
GRAMMAR: Final = "grammar"  # the source of a relation that no pair has taught

WORD: Final = "word"
# The kinds of entry that open text uses, with the parts of speech that each can relate.
PARTS: Final = {
    "noun": (NOUN, NAME),
    "verb": (VERB,),
    "adjective": (ADJECTIVE,),
    "adverb": (ADVERB,),
}
EVENT: Final = "predicate"
SYMBOL: Final = "symbol"
_OTHER_KINDS = ("sense", "role", "function", "modifier", "operator", "unknown wording")
MAX_TERM: Final = 200
_NEEDED = {"left", "relation", "right"}


class LexiconEntry(NamedTuple):
    left: str
    relation: str
    right: str
    probability: float = 1.0
    support: int = 0  # the labelled pairs that speak for it
    source: str = USER
    kind: str = WORD  # what the two sides are

    def __str__(self) -> str:
        return f"{self.left} {self.relation} {self.right} ({self.source})"


_COLUMNS = (*LexiconEntry._fields, "note", "")


def checked(entry: LexiconEntry) -> LexiconEntry:
    """The entry in its usual spelling."""
    texts = entry.left, entry.relation, entry.right, entry.source, entry.kind
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f"Terms, relation and kind must be strings, not {texts!r:.80}.")
    left, relation, right, source, kind = (" ".join(text.split()) for text in texts)
    source, base = (
        spelled(source) or USER,
        normalize("NFKC", kind).lower().partition(" of ")[0] or WORD,
    )
    kind = kind if " of " in kind else base
    if not (left and right) or (source == USER and max(len(left), len(right)) > MAX_TERM):
        raise InputError(f"Each of the two terms must have from 1 to {MAX_TERM} characters.")
    if source == USER and any(category(c) in ("Cc", "Cs") for c in left + right):
        raise InputError(f"A term may not hold control characters, as in {left + right!r:.60}.")
    if not (sign := named(relation)):
        raise InputError(f"The relation must be one of {' '.join(RELATIONS)}, not {relation!r}.")
    if source not in (USER, LEARNED, GRAMMAR):
        raise InputError(f"The source must be {USER}, {LEARNED} or {GRAMMAR}, not {source!r}.")
    if base not in (WORD, *PARTS, EVENT, SYMBOL, *_OTHER_KINDS):
        raise InputError(f"The kind must be one of {WORD}, {', '.join(PARTS)}, not {kind!r}.")
    if not 0 <= entry.probability <= 1 or entry.support < 0:
        raise InputError("The probability must be from 0 to 1, and the support from 0.")
    return entry._replace(left=left, relation=sign, right=right, source=source, kind=kind)


def dumps(entries: Iterable[LexiconEntry]) -> str:
    writer = csv.writer(text := StringIO(), delimiter="\t", lineterminator="\n")
    writer.writerows([LexiconEntry._fields, *(map(_guarded, entry) for entry in sorted(entries))])
    return f"{HEADER}\n{text.getvalue()}{END}\n"


def graphml(entries: Iterable[LexiconEntry]) -> str:
    """A node for each term, and an edge from left to right for each entry."""
    import networkx

    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for number, entry in enumerate(entries):
        data = entry._asdict()
        graph.add_edge(data.pop("left"), data.pop("right"), f"e{number}", **data)
    networkx.set_node_attributes(graph, {term: term for term in graph}, "label")
    return "\n".join([*networkx.generate_graphml(graph), ""])


def _guarded(cell: object) -> object:
    """A space keeps a term from being read as a comment, or by a spreadsheet as a formula."""
    risky = isinstance(cell, str) and cell not in list(RELATIONS) and cell[0] in "#=+-@"
    return f" {cell}" if risky else cell


def loads(data: bytes, origin: str, saved: bool = False) -> Iterator[tuple[str, LexiconEntry]]:
    """Each entry with its place. A file that a pipeline `saved` must name its format."""
    text = decode(data, origin)
    if saved or text.startswith(_FORMAT):
        check_header(HEADER, text.splitlines()[0].partition("\t")[0] if text else "", origin)
    if saved:
        check_end(text, origin)
    if not text.strip():
        raise InputError(f"{origin} is empty.")
    lines = text.splitlines()
    try:
        rows = [[cell.strip() for cell in next(csv.reader([x], delimiter="\t"), [])] for x in lines]
    except csv.Error as error:
        raise InputError(f"{origin} cannot be read: {error}.") from None
    headers = [number for number, row in enumerate(rows) if set(map(spelled, row)) >= _NEEDED]
    columns = list(LexiconEntry._fields)
    for number, (line, cells) in enumerate(zip(lines, rows, strict=True)):
        remark = line.startswith("#") or (headers and number < headers[0])  # such as a title
        stated = len(cells) > 2 and named(cells[1]) and not line.startswith("# ")
        place = f"{origin}, line {number + 1}"
        if number in headers:
            columns = list(map(spelled, cells))
            if unknown := [name for name in columns if name not in _COLUMNS]:
                known = ", ".join(filter(None, _COLUMNS))
                raise InputError(f"{place}: the column {unknown[0]!r} is not one of {known}.")
        elif any(cells) and (stated or not remark):
            try:
                yield place, _entry(columns, cells)
            except InputError as error:
                raise InputError(f"{place}: {error}") from None


def _entry(columns: list[str], cells: list[str]) -> LexiconEntry:
    while not cells[-1]:
        cells.pop()
    if len(cells) == 4 and columns[3:4] == ["probability"] and cells[3][0].isalpha():
        columns = [*columns[:3], "kind"]
    if not 3 <= len(cells) <= len(columns):
        found = "\t".join(cells)
        raise InputError(f"Expected left, relation and right between tabs, found {found!r:.80}.")
    row = dict(zip(columns, cells, strict=False))
    try:
        numbers = float(row.get("probability") or 1), int(row.get("support") or 0)
    except ValueError:
        raise InputError("The probability and the support must be numbers.") from None
    left, relation, right, source, kind = (
        row.get(name, "") for name in ("left", "relation", "right", "source", "kind")
    )
    return checked(LexiconEntry(left, relation, right, *numbers, source, kind))
