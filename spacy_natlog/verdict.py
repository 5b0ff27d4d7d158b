"""The answer for one premise and one hypothesis."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, NoReturn

from .errors import InputError
from .logic.proof import Step
from .logic.relations import INDEPENDENCE, NEUTRAL
from .logic.tree import Span
from .render.text import table


@dataclass(frozen=True, slots=True)
class AlignedPhrases:
    edit: str
    premise: str
    hypothesis: str
    relation: str
    premise_span: Span | None
    hypothesis_span: Span | None


class Verdict(dict[str, Any]):
    """A dict of JSON-shaped data, so that it goes wherever a Doc does, read through attributes."""

    @classmethod
    def of(
        cls,
        label: str = NEUTRAL,
        relation: str = INDEPENDENCE,
        score: float = 1.0,
        proof: Iterable[Step] = (),
        evidence: Iterable[Span] = (),
        alignment: Iterable[AlignedPhrases] = (),
        reason: str = "",
        error: str = "",
    ) -> "Verdict":
        return cls(
            label=label,
            relation=relation,
            score=score,
            proof=[as_dict(step) for step in proof],
            evidence=[list(span) for span in evidence],
            alignment=[as_dict(link) for link in alignment],
            reason=reason,
            error=error,
        )

    @property
    def label(self) -> str:
        return str(self["label"])

    @property
    def relation(self) -> str:
        return str(self["relation"])

    @property
    def score(self) -> float:
        return float(self["score"])

    @property
    def proof(self) -> list[Step]:
        return [Step(**_tuples(step)) for step in self["proof"]]

    @property
    def evidence(self) -> list[Span]:
        return [(start, end) for start, end in self["evidence"]]

    @property
    def alignment(self) -> list[AlignedPhrases]:
        return [AlignedPhrases(**_tuples(link)) for link in self["alignment"]]

    @property
    def reason(self) -> str:
        return str(self["reason"])

    @property
    def error(self) -> str:
        return str(self["error"])

    def __bool__(self) -> NoReturn:
        raise InputError(
            "A verdict is neither true nor false, as it may be a contradiction. "
            'Test `verdict.label == "entailment"`, or use `dict(verdict)` for its data.'
        )

    def __eq__(self, other: object) -> bool:
        # DocBin turns lists into tuples.
        return isinstance(other, dict) and plain(dict(self)) == plain(dict(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return f"<Verdict {self.label} ({self.relation})>"

    def __str__(self) -> str:
        heading = f"{self.label} ({self.relation})"
        if not self["proof"]:
            return f"{heading}: {self.reason}"
        columns = ["edit", "premise", "hypothesis", "relation", "source", "polarity", "result"]
        rows = [[step[column] for column in columns] for step in self["proof"]]
        if any(lemmas := [step.lemma for step in self.proof]):
            columns.insert(0, "lemma")
            rows = [[str(lemma or ""), *row] for lemma, row in zip(lemmas, rows, strict=True)]
        return f"{heading}\n{table([columns, *rows])}"


_FIELDS = {kind: [field.name for field in fields(kind)] for kind in (Step, AlignedPhrases)}


def as_dict(record: Step | AlignedPhrases) -> dict[str, Any]:
    values = ((name, getattr(record, name)) for name in _FIELDS[type(record)])
    return {name: list(value) if type(value) is tuple else value for name, value in values}


def plain(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: plain(value) for name, value in data.items()}
    return [plain(item) for item in data] if isinstance(data, list | tuple) else data


def _tuples(data: Mapping[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if type(value) is list else value for name, value in data.items()}
