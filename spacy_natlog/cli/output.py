"""Where the commands' results go."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from ..errors import InputError


def to_json(data: Any) -> str:
    # Half a surrogate pair, which JSON input may hold, goes back out as the escape it came in as.
    return json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace").decode()


def refuse_overwriting(file: Path | None, output: Path | None) -> None:
    if file and output and output.exists() and file.exists() and output.samefile(file):
        raise InputError(f"The output {output} is the input. Choose another name.")


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file that replaces the old one only once it is complete."""
    if path.exists() and not path.is_file():
        yield path
        return
    path = path.resolve()
    if not path.parent.is_dir():
        raise InputError(f"{path} cannot be written, as its folder does not exist.")
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path | None) -> Iterator[TextIO]:
    if path is None:
        yield sys.stdout
    else:
        with draft_of(path) as draft, draft.open("w", encoding="utf-8") as file:
            yield file
