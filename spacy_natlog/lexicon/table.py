"""A sorted, tab-separated text file, searched in place so that it costs nothing to load."""

import mmap
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"


class Table:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def get(self, key: str) -> list[str] | None:
        """The other fields of the row whose first field is `key`."""
        data, wanted = self._data, key.encode() + b"\t"
        low, high = 0, len(data)
        while low < high:
            start = data.rfind(b"\n", 0, (low + high) // 2) + 1
            end = data.find(b"\n", start)
            row = data[start:end]
            if row.startswith(wanted):
                return row[len(wanted) :].decode().split("\t")
            if row < wanted:
                low = end + 1
            else:
                high = start
        return None


@cache
def table(name: str) -> Table:
    return Table(DATA / "wordnet" / f"{name}.tsv")
