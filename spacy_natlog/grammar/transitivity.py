"""More pairs from the labelled ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..logic.relations import CONTRADICTION, ENTAILMENT, NEUTRAL

_NEIGHBOURS = 3  # that one pair is chained with, so that the pairs grow in step with the data


class Pair(NamedTuple):
    premise: str
    hypothesis: str
    labels: frozenset[str]  # any of which may be right
    derived: bool = False


def derive(pairs: Sequence[Pair]) -> Iterator[Pair]:
    """What follows from two labels. It may also be neutral, since labels chain loosely."""
    onward: dict[str, dict[str, str]] = defaultdict(dict)
    for premise, hypothesis, labels, _ in pairs:
        if labels == {ENTAILMENT}:
            onward[premise][hypothesis] = ENTAILMENT
        elif labels == {CONTRADICTION}:
            onward[premise][hypothesis] = CONTRADICTION
            onward[hypothesis].setdefault(premise, CONTRADICTION)
    seen = {pair[:2] for pair in pairs}
    for premise, middle, labels, _ in pairs:
        if labels == {ENTAILMENT}:
            for hypothesis, label in islice(onward[middle].items(), _NEIGHBOURS):
                if hypothesis != premise and (premise, hypothesis) not in seen:
                    seen.add((premise, hypothesis))
                    yield Pair(premise, hypothesis, frozenset([label, NEUTRAL]), True)
