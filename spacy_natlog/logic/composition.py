"""Sums over all the ways in which uncertain relations can join, for learning from labels."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def compose(edits: Floats, table: NDArray[np.intp], goals: Floats) -> tuple[Floats, Floats]:
    """Each pair's weight, and its derivative by the weight of each relation of each edit.

    `edits` is by place in the proof, pair and relation. `table` is the join of two relations, of
    which number 0 is the identity. `goals` is, by pair, the weight of ending in each relation.
    """
    joins = np.eye(len(table))[table]
    steps = np.tensordot(edits, joins, (2, 1))
    inside = [np.tile(joins[0, 0], (len(goals), 1))]
    for step in steps:
        inside.append(np.einsum("pa,pac->pc", inside[-1], step))
    outside, slopes = goals, np.empty_like(edits)
    for place in reversed(range(len(edits))):
        slopes[place] = np.einsum("pa,pab->pb", inside[place], outside[:, table])
        outside = np.einsum("pac,pc->pa", steps[place], outside)
    return (inside[-1] * goals).sum(1), slopes
