"""What the readers of text files share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from .errors import InputError

END: Final = "# end"  # a saved file that is cut short would otherwise load as if it were whole


@contextmanager
def reading(origin: object) -> Iterator[None]:
    """Report a file that cannot be read or decoded by its name."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise InputError(f"{origin} is not UTF-8 ({error.reason}). Save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"{origin} cannot be read: {error.strerror}.") from None


def read_bytes(path: Path) -> bytes:
    with reading(path):
        return path.read_bytes()


def decode(data: bytes, origin: str) -> str:
    with reading(origin):
        return data.decode("utf-8-sig")


def check_end(text: str, origin: str) -> None:
    if END not in map(str.strip, text.splitlines()):
        raise InputError(f"{origin} is damaged: it lacks its last line, {END!r}.")


def check_header(header: str, text: str, origin: str) -> None:
    first = text.partition("\n")[0].strip()
    if first != header:
        raise InputError(
            f"{origin} should start with {header!r}, but starts with {first[:60]!r}. "
            "It is damaged, or was saved by a newer spacy_natlog."
        )
