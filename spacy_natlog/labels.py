"""Sentence labels: two-way, three-way, the four of Watanabe et al. (2012), or a relation."""

from typing import Final, NamedTuple

from .errors import InputError
from .logic.relations import (
    ALTERNATION,
    CONTRADICTION,
    COVER,
    ENTAILMENT,
    EQUIVALENCE,
    FORWARD,
    INDEPENDENCE,
    NEGATION,
    NEUTRAL,
    RELATIONS,
    REVERSE,
    named,
    spelled,
)
from .logic.tree import Span

NON_ENTAILMENT: Final = "non-entailment"
UNLABELLED: Final = "-"
PREDICTIONS: Final = (ENTAILMENT, CONTRADICTION, NEUTRAL)
LABELS: Final = (*PREDICTIONS, NON_ENTAILMENT)
ANY: Final = frozenset(PREDICTIONS)

# A relation also says what holds from the hypothesis to the premise.
_BOTH_WAYS = {
    EQUIVALENCE: (ENTAILMENT, ENTAILMENT),
    FORWARD: (ENTAILMENT, NEUTRAL),
    REVERSE: (NEUTRAL, ENTAILMENT),
    NEGATION: (CONTRADICTION, CONTRADICTION),
    ALTERNATION: (CONTRADICTION, CONTRADICTION),
    COVER: (NEUTRAL, NEUTRAL),
    INDEPENDENCE: (NEUTRAL, NEUTRAL),
}


class GoldLink(NamedTuple):
    """Two phrases that a gold alignment links."""

    premise: Span
    hypothesis: Span
    relation: str | None = None

    def holds(self, premise: int, hypothesis: int) -> bool:
        """Whether it covers these two characters."""
        return premise in range(*self.premise) and hypothesis in range(*self.hypothesis)


class Labelled(NamedTuple):
    premise: str
    hypothesis: str
    labels: frozenset[str] = ANY  # any of which may be right
    reverse: frozenset[str] = ANY
    alignment: tuple[GoldLink, ...] | None = None

    @property
    def teaches(self) -> bool:
        return (self.labels, self.reverse, self.alignment) != (ANY, ANY, None)

    def directions(self) -> list["Labelled"]:
        """The pair and, where its label says something more, its converse."""
        if self.reverse == ANY or self.labels == self.reverse == {CONTRADICTION}:
            return [self]
        return [self, Labelled(self.hypothesis, self.premise, self.reverse, self.labels)]


def read(found: object) -> tuple[str, str]:
    """A label's usual name, and that of the label which it implies for the converse."""
    name = spelled(str(found)).replace("not-", "non-")
    if name in (*LABELS, UNLABELLED):
        return name, UNLABELLED
    if relation := named(name):
        return _BOTH_WAYS[relation]
    raise InputError(
        f"the label must be one of {', '.join(LABELS)}, paraphrase, forward-entailment, "
        f"independence or the signs {' '.join(RELATIONS)}, not {found!r:.60}."
    )


def name_of(labels: frozenset[str]) -> str:
    return NON_ENTAILMENT if labels == allowed(NON_ENTAILMENT) else " or ".join(sorted(labels))


def allowed(name: str) -> frozenset[str]:
    """The verdicts that agree with a label."""
    wider = {UNLABELLED: ANY, NON_ENTAILMENT: ANY - {ENTAILMENT}}
    return wider.get(name, frozenset([name]))
