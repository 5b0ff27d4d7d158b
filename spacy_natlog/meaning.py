"""What a semantic grammar makes of a text."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .errors import InputError, PipelineError
from .grammar import formula
from .logic.tree import Span
from .render.text import table

MAX_TREES = 100
Alternatives = Callable[[int], Sequence[Mapping[str, Any]]]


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


class Meaning(dict[str, Any]):
    """A dict of JSON-shaped data, read through attributes. Two are equal if their formulae are."""

    def __init__(
        self, data: Mapping[str, Any], text: str, alternatives: Alternatives | None = None
    ) -> None:
        super().__init__(data)
        self._text, self._alternatives = text, alternatives

    def __reduce__(self) -> tuple[Any, ...]:
        return Meaning, (dict(self), self._text)

    @property
    def predicate(self) -> str:
        return formula.read(str(self)).predicate

    @property
    def arguments(self) -> list[tuple[str, str]]:
        """Each argument's name, which is empty for a position, and its value."""
        return [(argument.name, argument.value) for argument in formula.read(str(self)).arguments]

    @property
    def probability(self) -> float:
        return float(self["probability"])

    @property
    def tree(self) -> Node:
        def node(concept: str, role: str, start: int, end: int, children: Sequence[Any]) -> Node:
            inner = tuple(node(*child) for child in children)
            return Node(concept, role, self._text[start:end], (start, end), inner)

        return node(*self["tree"])

    def k_best(self, k: int = 5) -> list["Meaning"]:
        """This meaning, and then the most probable other trees, each with its own probability."""
        if not isinstance(k, int) or not 1 <= k <= MAX_TREES:
            raise InputError(f"k must be a whole number from 1 to {MAX_TREES}, not {k!r}.")
        if self._alternatives is None:
            raise PipelineError("A copy of a meaning has no pipeline. Use `doc._.meaning.k_best`.")
        return [Meaning(data, self._text, self._alternatives) for data in self._alternatives(k)]

    def as_dict(self) -> dict[str, Any]:
        def node(one: Node) -> dict[str, Any]:
            fields = {name: getattr(one, name) for name in ("concept", "role", "text")}
            return fields | {"span": list(one.span), "children": list(map(node, one.children))}

        return {"meaning": str(self), "probability": self.probability, "tree": node(self.tree)}

    def __str__(self) -> str:
        return str(self["formula"])

    def __repr__(self) -> str:
        return f"<Meaning {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meaning) and self._canonical() == other._canonical()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._canonical())

    def _canonical(self) -> formula.Formula:
        return formula.read(str(self)).canonical()
