"""Multinomial logistic regression over named features, fitted to soft labels."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from .chart import Floats

_ITERATIONS = 60


def matrix(rows: Iterable[Iterable[str]], numbers: dict[str, int]) -> csr_array:
    """A row for each set of features, with a one for each that has a number."""
    columns: list[int] = []
    ends = [0]
    for features in rows:
        columns += [n for n in map(numbers.get, features) if n is not None]
        ends.append(len(columns))
    return csr_array((np.ones(len(columns)), columns, ends), (len(ends) - 1, len(numbers)))


def numbering(rows: Iterable[Iterable[str]]) -> dict[str, int]:
    return {name: n for n, name in enumerate(dict.fromkeys(f for row in rows for f in row))}


def log_softmax(scores: Floats) -> Floats:
    return np.asarray(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))


class Classifier(NamedTuple):
    features: dict[str, int]
    weights: Floats  # by feature and class

    def scores(self, rows: Iterable[Iterable[str]]) -> Floats:
        return log_softmax(matrix(rows, self.features) @ self.weights)


def fit(rows: Sequence[Sequence[str]], targets: Floats, penalty: float) -> Classifier:
    """`targets` is by row and class. A row counts as much as its targets sum to."""
    from scipy.optimize import minimize

    features = numbering(rows)
    inputs, shape = matrix(rows, features), (len(features), targets.shape[1])

    def loss(flat: Floats) -> tuple[float, Floats]:
        logs = log_softmax(inputs @ flat.reshape(shape))
        gradient = inputs.T @ (np.exp(logs) * targets.sum(1, keepdims=True) - targets)
        return penalty * (flat @ flat) / 2 - (
            targets * logs
        ).sum(), gradient.ravel() + penalty * flat

    start = np.zeros(shape[0] * shape[1])
    found = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS})
    return Classifier(features, found.x.reshape(shape))
