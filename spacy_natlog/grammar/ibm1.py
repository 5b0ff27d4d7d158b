"""IBM Model 1 (Brown et al. 1993), which gives the lexical rules their first probabilities."""

from collections.abc import Iterable, Sequence

import numpy as np

from .chart import Floats

_ITERATIONS = 5


def align(
    pairs: Iterable[tuple[Sequence[int], Sequence[int], float]], shape: tuple[int, int]
) -> Floats:
    """Expected links by concept and word, from the concepts, words and weight of each pair."""
    links: list[int] = []
    sizes: list[int] = []
    weights: list[float] = []
    for concepts, words, weight in pairs:
        links += [concept * shape[1] + word for word in words for concept in concepts]
        sizes += [len(concepts)] * len(words)
        weights += [weight] * len(words)
    cells, shares = np.array(links, np.intp), np.array(weights)
    token = np.repeat(np.arange(len(sizes)), sizes)
    counts = np.ones(shape)
    for _ in range(_ITERATIONS):
        scores = (counts / (counts.sum(1, keepdims=True) + 1)).take(cells)
        scores *= (shares / np.bincount(token, scores))[token]
        counts = np.bincount(cells, scores, counts.size).reshape(shape).astype(float)
    return counts
