"""Makes `verdict.score` the probability that the label is right.

Logistic regression on what a verdict shows corrects the log odds of its first estimate.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, log
from typing import Final, NamedTuple

from ..logic.edits import DELETION, INSERTION, SUBSTITUTION
from ..logic.relations import ALTERNATION, INDEPENDENCE, NEGATION, NEUTRAL
from ..verdict import Verdict
from ..weights import Features, dot

PENALTY: Final = 6.0  # L2, towards the weights that training started from
TEXT: Final = "text"
DOMAIN: Final = "domain"
_MANY = 3


class Trial(NamedTuple):
    odds: float  # the log odds of the first estimate
    features: Features
    right: bool


def _odds(verdict: Verdict) -> float:
    chance = min(max(verdict.score, 1e-4), 1 - 1e-4)
    return log(chance / (1 - chance))


def _features(verdict: Verdict, route: str) -> Features:
    """`route` keeps the verdicts of a semantic grammar apart from those on open text."""
    names: list[str] = ["", verdict.relation]
    if verdict.label == NEUTRAL:
        links = Counter((link["edit"], link["relation"]) for link in verdict["alignment"])
        edits = Counter(link["edit"] for link in verdict["alignment"])
        unrelated = links[SUBSTITUTION, INDEPENDENCE]
        new, old = unrelated + edits[INSERTION], unrelated + edits[DELETION]
        shared = edits[SUBSTITUTION] - unrelated
        denied = any(relation == NEGATION for _, relation in links)
        names += [
            f"UNSUPPORTED={min(new, 2 * _MANY)}" if links else "UNANALYSED",
            f"UNUSED={min(old, 2 * _MANY)}",
            f"SHARED={min(shared, 2 * _MANY)}",
            f"UNRELATED={min(unrelated, _MANY)}",
            f"UNSUPPORTED,UNUSED={min(new, _MANY)},{min(old, _MANY)}",
            *[f"NEGATION={min(new, _MANY)}"] * denied,
            *["OPPOSITES"] * bool(links[SUBSTITUTION, ALTERNATION]),
        ]
    else:
        for step in verdict["proof"]:
            names += [f"SOURCE={source}" for source in step["source"].split("+")]
            names.append(f"STEP={step['edit']},{step['polarity']}")
    features = dict.fromkeys((f"{route} {verdict.label} {name}".strip() for name in names), 1.0)
    return features | {f"{route} {verdict.label} ODDS": _odds(verdict) / _MANY}


def trial(verdict: Verdict, route: str, right: bool) -> Trial:
    return Trial(_odds(verdict), _features(verdict, route), right)


def calibrated(verdict: Verdict, route: str, weights: Mapping[str, float], least: float) -> Verdict:
    """The verdict with its score corrected. A proof that scores under `least` is withheld."""
    if verdict.score == 1:
        return verdict
    odds = _odds(verdict) + dot(weights, _features(verdict, route))
    score = round(1 / (1 + exp(-max(min(odds, 9), -9))), 4)
    if verdict.label == NEUTRAL or score >= least:
        return Verdict(verdict, score=score)
    reason = f"A proof of {verdict.label} scores {score:g}, which is under the threshold."
    return Verdict.of(score=round(1 - score, 4), alignment=verdict.alignment, reason=reason)


def fit(trials: Sequence[Trial], start: Mapping[str, float]) -> Features:
    import numpy as np
    from scipy.optimize import minimize
    from scipy.sparse import csr_array
    from scipy.special import expit

    numbers = {name: n for n, name in enumerate(sorted({f for o in trials for f in o.features}))}
    cells = [(v, row, numbers[f]) for row, o in enumerate(trials) for f, v in o.features.items()]
    values, rows, columns = zip(*cells, strict=True)
    inputs = csr_array((values, (rows, columns)))
    offsets = np.array([one.odds + dot(start, one.features) for one in trials])
    signs = np.array([1 if one.right else -1 for one in trials])

    def loss(change: np.ndarray) -> tuple[float, np.ndarray]:
        margins = signs * (offsets + inputs @ change)
        value = np.logaddexp(0, -margins).sum() + PENALTY * (change @ change) / 2
        return value, PENALTY * change - inputs.T @ (signs * expit(-margins))

    changes = minimize(loss, np.zeros(len(numbers)), jac=True, method="L-BFGS-B").x.tolist()
    fitted = {name: round(start.get(name, 0) + changes[n], 4) for name, n in numbers.items()}
    return {**start, **fitted}
