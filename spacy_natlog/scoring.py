"""Accuracy, precision and recall of verdicts. The last two count the non-neutral answers."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from .labels import LABELS, PREDICTIONS, allowed, name_of
from .logic.relations import CONTRADICTION, NEUTRAL

_BINS = 10


class Outcome(NamedTuple):
    gold: frozenset[str]  # the labels that are right
    predicted: str
    score: float = 1.0
    tags: Sequence[str] = ()
    pair: dict[str, Any] | None = None
    reason: str = ""

    @property
    def correct(self) -> bool:
        return self.predicted in self.gold

    @property
    def unchecked(self) -> bool:
        """A two-way label cannot say whether a contradiction is right."""
        return self.predicted == CONTRADICTION and self.correct and NEUTRAL in self.gold


def _calibration_error(outcomes: Sequence[Outcome]) -> float | None:
    """The mean gap between score and accuracy, over bins of equal width."""
    gaps: dict[int, float] = defaultdict(float)
    for one in outcomes:
        gaps[min(int(one.score * _BINS), _BINS - 1)] += one.score - one.correct
    return _percent(sum(map(abs, gaps.values())), len(outcomes))


def _percent(part: float, whole: int) -> float | None:
    return round(100 * part / whole, 2) if whole else None


def figures(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    answered = [one for one in outcomes if one.predicted != NEUTRAL and not one.unchecked]
    right = sum(one.correct for one in answered)
    provable = sum(NEUTRAL not in one.gold for one in outcomes)
    return {
        "pairs": len(outcomes),
        "accuracy": _percent(sum(one.correct for one in outcomes), len(outcomes)),
        "precision": _percent(right, len(answered)),
        "recall": _percent(right, provable),
        "calibration_error": _calibration_error(outcomes),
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
    return figures(outcomes) | {
        "confusion": {
            gold: {predicted: counts[allowed(gold), predicted] for predicted in PREDICTIONS}
            for gold in LABELS
            if allowed(gold) in golds
        },
        "tags": {tag: figures(tagged[tag]) for tag in sorted(tagged)},
        "errors": [
            {
                **(one.pair or {}),
                "label": name_of(one.gold),
                "predicted": one.predicted,
                "reason": one.reason,
            }
            for one in sorted(errors, key=lambda one: one.predicted == NEUTRAL)
        ],
    }
