"""Sets over a small universe: the oracle for the tables of the logic."""

from itertools import combinations

UNIVERSE = frozenset(range(5))


def subsets(universe=UNIVERSE):
    sizes = range(len(universe) + 1)
    return [frozenset(chosen) for size in sizes for chosen in combinations(universe, size)]


def proper(universe=UNIVERSE):
    return subsets(universe)[1:-1]


def holds(relation, x, y, universe):
    """A relation as a proof reads it, where ⊏ allows ≡ and | allows ^."""
    disjoint, exhaustive = not x & y, x | y == universe
    return {
        "≡": x == y,
        "⊏": x <= y,
        "⊐": x >= y,
        "^": disjoint and exhaustive,
        "|": disjoint,
        "⌣": exhaustive,
        "#": True,
    }[relation]


def relation_of(x, y, universe=UNIVERSE):
    return next(relation for relation in "≡⊏⊐^|⌣#" if holds(relation, x, y, universe))


def strongest(truth_values):
    """The relation between two sentences, given their values in every model."""
    pairs = list(truth_values)
    x, y = ({i for i, pair in enumerate(pairs) if pair[side]} for side in (0, 1))
    return relation_of(x, y, set(range(len(pairs))))
