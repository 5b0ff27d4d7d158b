"""Word lists: `lang/<code>/lists/*.txt`.

A line `[name]` opens a section, and the words after it are separated by white space. A line that
starts with "#" is a comment.
"""

from functools import cache
from pathlib import Path


@cache
def sections(code: str, name: str) -> dict[str, list[str]]:
    path = Path(__file__).parent / code / "lists" / f"{name}.txt"
    found: dict[str, list[str]] = {}
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("["):
            words = found.setdefault(line.strip()[1:-1], [])
        elif line.strip() and not line.startswith("#"):
            words.extend(line.split())
    return found


def classes(code: str, *names: str) -> dict[str, str]:
    """Each word of the lists, with the name of its section."""
    return {
        word: section
        for name in names
        for section, words in sections(code, name).items()
        for word in words
    }


def members(code: str, name: str, section: str) -> frozenset[str]:
    return frozenset(sections(code, name)[section])
