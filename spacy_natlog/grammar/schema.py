"""The optional schema: what a user knows of a domain that its meanings do not show."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, NoReturn

import yaml

from ..errors import InputError
from ..formats import decode, read_bytes
from .formula import NAME

MAX_SENSES: Final = 5
_SECTIONS = ("types", "splits", "senses", "unsaid")


@dataclass
class Schema:
    types: dict[str, list[str]] = field(default_factory=dict)
    splits: dict[str, list[str]] = field(default_factory=dict)  # two parts, or none to stay whole
    senses: dict[str, int] = field(default_factory=dict)
    unsaid: list[str] = field(default_factory=list)  # predicates that no word stands for
    places: dict[str, str] = field(default_factory=dict)  # where each predicate is named

    @classmethod
    def read(cls, path: Path) -> "Schema":
        try:
            # Nodes keep their places, and leave `3` and `on` as the names that they are.
            root = yaml.compose(decode(read_bytes(path), str(path)), yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            raise InputError(f"{_place(path, error.problem_mark)}: {error.problem}.") from None
        except (yaml.YAMLError, RecursionError) as error:
            raise InputError(f"{path} is not YAML: {error}") from None
        return _Reader(path).schema(root) if root else cls()


def _place(path: Path, mark: "yaml.Mark | None") -> str:
    return f"{path}, line {mark.line + 1}, column {mark.column + 1}" if mark else str(path)


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path, self.found = path, Schema()

    def schema(self, root: yaml.Node) -> Schema:
        for key, node in self._items(root):
            section = key.value.lower()
            if section not in _SECTIONS:
                self._fail(key, f"one of the sections {', '.join(_SECTIONS)}")
            if node.value:
                getattr(self, f"_{section}")(node)
        return self.found

    def _types(self, section: yaml.Node) -> None:
        seen: set[str] = set()
        for key, node in self._items(section):
            for member in self._names(node):
                if member.value in seen:
                    self._fail(member, "a symbol that has no type yet")
                seen.add(member.value)
                self.found.types.setdefault(key.value, []).append(member.value)

    def _splits(self, section: yaml.Node) -> None:
        for key, node in self._items(section):
            parts = [part.value for part in self._names(node)]
            if len(parts) not in (0, 2):
                self._fail(node, "two parts, or [] to keep the symbol whole")
            self.found.splits[key.value] = parts

    def _senses(self, section: yaml.Node) -> None:
        for key, node in self._items(section):
            if node.value not in [str(count) for count in range(1, MAX_SENSES + 1)]:
                self._fail(node, f"a number of senses from 1 to {MAX_SENSES}")
            self.found.senses[key.value] = int(node.value)
            self.found.places[key.value] = _place(self.path, key.start_mark)

    def _unsaid(self, section: yaml.Node) -> None:
        for name in self._names(section):
            self.found.unsaid.append(name.value)
            self.found.places[name.value] = _place(self.path, name.start_mark)

    def _items(self, node: yaml.Node) -> Iterator[tuple[yaml.Node, yaml.Node]]:
        if not isinstance(node, yaml.MappingNode):
            self._fail(node, 'lines of the form "name: value"')
        seen = set()
        for key, value in node.value:
            if self._name(key).value in seen:
                self._fail(key, "a name that is not given twice")
            seen.add(key.value)
            yield key, value

    def _names(self, node: yaml.Node) -> list[yaml.Node]:
        if not isinstance(node, yaml.SequenceNode):
            self._fail(node, "a list, such as [a, b]")
        return [self._name(item) for item in node.value]

    def _name(self, node: yaml.Node) -> yaml.Node:
        scalar = isinstance(node, yaml.ScalarNode)
        if not (scalar and NAME.fullmatch(node.value) and node.value.isprintable()):
            self._fail(node, 'a name, which has no space and none of (),="')
        return node

    def _fail(self, node: yaml.Node, expected: str) -> NoReturn:
        found = f", found {node.value!r:.40}" if isinstance(node, yaml.ScalarNode) else ""
        raise InputError(f"{_place(self.path, node.start_mark)}: expected {expected}{found}.")
