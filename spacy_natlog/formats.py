"""The line that names the format of a saved table."""

from .errors import InputError


def rows_after(header: str, text: str, origin: str) -> list[str]:
    first, *rows = text.splitlines() or [""]
    if first.strip() != header:
        raise InputError(
            f"{origin} should start with {header!r}, but starts with {first[:60]!r}. "
            "It is damaged, or was saved by a newer spacy_natlog."
        )
    return rows
