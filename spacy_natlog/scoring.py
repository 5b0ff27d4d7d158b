"""Accuracy, precision and recall of verdicts. The last two count the non-neutral answers."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from .logic.relations import CONTRADICTION, ENTAILMENT, NEUTRAL

NON_ENTAILMENT: Final = "non-entailment"
PREDICTIONS: Final = (ENTAILMENT, CONTRADICTION, NEUTRAL)
LABELS: Final = (*PREDICTIONS, NON_ENTAILMENT)


class Outcome(NamedTuple):
    gold: str
    predicted: str
    tags: Sequence[str] = ()
    pair: dict[str, Any] | None = None
    reason: str = ""

    @property
    def correct(self) -> bool:
        if self.gold == NON_ENTAILMENT:
            return self.predicted != ENTAILMENT
        return self.gold == self.predicted

    @property
    def unchecked(self) -> bool:
        """A two-way label cannot say whether a contradiction is right."""
        return (self.gold, self.predicted) == (NON_ENTAILMENT, CONTRADICTION)


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 2) if whole else None


def _figures(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    answered = [one for one in outcomes if one.predicted != NEUTRAL and not one.unchecked]
    right = sum(one.correct for one in answered)
    provable = sum(one.gold in (ENTAILMENT, CONTRADICTION) for one in outcomes)
    return {
        "pairs": len(outcomes),
        "accuracy": _percent(sum(one.correct for one in outcomes), len(outcomes)),
        "precision": _percent(right, len(answered)),
        "recall": _percent(right, provable),
        "answered": len(answered),
        "unchecked_contradictions": sum(one.unchecked for one in outcomes),
    }


def score(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    counts = Counter((one.gold, one.predicted) for one in outcomes)
    golds = {one.gold for one in outcomes}
    tagged = defaultdict(list)
    for one in outcomes:
        for tag in dict.fromkeys(one.tags):
            tagged[tag].append(one)
    errors = [one for one in outcomes if not one.correct]
    return _figures(outcomes) | {
        "confusion": {
            gold: {predicted: counts[gold, predicted] for predicted in PREDICTIONS}
            for gold in LABELS
            if gold in golds
        },
        "tags": {tag: _figures(tagged[tag]) for tag in sorted(tagged)},
        "errors": [
            {
                **(one.pair or {}),
                "label": one.gold,
                "predicted": one.predicted,
                "reason": one.reason,
            }
            for one in sorted(errors, key=lambda one: one.predicted == NEUTRAL)
        ],
    }
