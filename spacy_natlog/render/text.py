"""Tables for a terminal."""

from collections.abc import Sequence
from unicodedata import combining, east_asian_width


def _width(text: str) -> int:
    spacing = (character for character in text if not combining(character))
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in spacing)


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in " ".join(text.split()))


def table(rows: Sequence[Sequence[str]]) -> str:
    """Rows with their columns lined up. The first is the header."""
    cells = [[_printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    padded = (
        (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        for row in cells
    )
    return "\n".join("  ".join(row).rstrip() for row in padded)
