"""Longest match of listed runs of morphemes."""

from collections.abc import Mapping, Sequence


class Patterns:
    """Runs of keys, written with "_" between them, each under the name of its section."""

    def __init__(self, sections: Mapping[str, Sequence[str]]) -> None:
        self.runs = {tuple(run.split("_")): name for name, runs in sections.items() for run in runs}
        self.longest: dict[str, int] = {}
        for run in self.runs:
            self.longest[run[0]] = max(self.longest.get(run[0], 0), len(run))

    def match(self, keys: Sequence[str], start: int) -> tuple[str, int]:
        """The section and the length of the longest run at `start`, or ("", 0)."""
        for length in range(min(self.longest.get(keys[start], 0), len(keys) - start), 0, -1):
            if name := self.runs.get(tuple(keys[start : start + length])):
                return name, length
        return "", 0
