"""What a semantic grammar makes of a text."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .errors import InputError
from .grammar import formula
from .logic.tree import Span
from .render.text import table

MAX_TREES = 100


@dataclass(frozen=True, slots=True)
class Node:
    concept: str
    role: str
    text: str
    span: Span
    children: tuple["Node", ...]

    def _rows(self, depth: int) -> Iterator[list[str]]:
        yield ["· " * depth + (self.role or "meaning"), self.concept, self.text]
        for child in self.children:
            yield from child._rows(depth + 1)

    def __str__(self) -> str:
        return table([["role", "concept", "words"], *self._rows(0)])


class Meaning:
    """A view of the data on a Doc. Two are equal if their formulae are."""

    def __init__(
        self,
        data: Mapping[str, Any],
        text: str,
        alternatives: Callable[[int], Sequence[Mapping[str, Any]]],
    ) -> None:
        self._data, self._text, self._alternatives = data, text, alternatives

    @property
    def predicate(self) -> str:
        return formula.read(str(self)).predicate

    @property
    def arguments(self) -> list[tuple[str, str]]:
        """Each argument's name, which is empty for a position, and its value."""
        return [(argument.name, argument.value) for argument in formula.read(str(self)).arguments]

    @property
    def probability(self) -> float:
        return float(self._data["probability"])

    @property
    def tree(self) -> Node:
        def node(concept: str, role: str, start: int, end: int, children: Sequence[Any]) -> Node:
            inner = tuple(node(*child) for child in children)
            return Node(concept, role, self._text[start:end], (start, end), inner)

        return node(*self._data["tree"])

    def k_best(self, k: int = 5) -> list["Meaning"]:
        """The most probable trees of the text, the best first, each with its own probability."""
        if not isinstance(k, int) or not 1 <= k <= MAX_TREES:
            raise InputError(f"k must be a whole number from 1 to {MAX_TREES}, not {k!r}.")
        return [Meaning(data, self._text, self._alternatives) for data in self._alternatives(k)]

    def as_dict(self) -> dict[str, Any]:
        def node(one: Node) -> dict[str, Any]:
            fields = {name: getattr(one, name) for name in ("concept", "role", "text")}
            return fields | {"span": list(one.span), "children": list(map(node, one.children))}

        return {"meaning": str(self), "probability": self.probability, "tree": node(self.tree)}

    def __str__(self) -> str:
        return str(self._data["formula"])

    def __repr__(self) -> str:
        return f"<Meaning {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meaning) and self._canonical() == other._canonical()

    def __hash__(self) -> int:
        return hash(self._canonical())

    def _canonical(self) -> formula.Formula:
        return formula.read(str(self)).canonical()
