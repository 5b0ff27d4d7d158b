"""The clause that leads up to a question or a request, and is asserted."""

from ..lists import members
from .morphemes import Morpheme

_LEADING = [run.split("_") for run in members("ja", "requests", "link")]
_EMBEDDING = members("ja", "requests", "embedding")


def preamble(words: list[Morpheme]) -> tuple[int, int] | None:
    """Where the last such clause ends without its link, and where the rest begins."""
    keys = [word.key for word in words]
    for comma in reversed(range(2, len(words) - 1)):
        if keys[comma] in _EMBEDDING or words[comma].tag.startswith("補助記号-括弧"):
            return None  # the clause may be part of a condition or a report
        for link in _LEADING if words[comma].tag == "補助記号-読点" else ():
            end = comma - len(link)
            if end > 0 and keys[end:comma] == link and words[end - 1].form != "*":
                return end, comma + 1
    return None
