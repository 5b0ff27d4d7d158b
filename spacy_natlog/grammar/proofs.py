"""EM over the proofs that give each pair's label, for the probabilities of the inference rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..lexicon.entries import EVENT, LEARNED, LexiconEntry
from ..logic.composition import compose
from ..logic.relations import (
    ALTERNATION,
    EQUIVALENCE,
    FORWARD,
    INDEPENDENCE,
    REVERSE,
    converse,
    label_of,
)
from .chart import Floats
from .roles import Edit
from .rules import OCCASION, STATES, UNKNOWN, Rule, Site, combine, relation_of, site

_ITERATIONS = 20
_NOISE = 0.05  # the weight of a proof that gives a wrong label
# The probability from which a relation is entered. The first that reaches it is.
_SURE = {EQUIVALENCE: 0.5, FORWARD: 0.5, REVERSE: 0.5, ALTERNATION: 0.6}
_BACKOFF = 1  # how many pairs a more general rule counts as
_OWN_PRIOR = 0.3  # what is left, beside that, of a rule's own prior
_DEPTH = 3  # the most choices that one edit takes
_TABLE = np.array([[STATES.index(combine(a, b)) for b in STATES] for a in STATES])

Choice = tuple[Rule, str]


class Problem(NamedTuple):
    edits: list[Edit]
    labels: frozenset[str]  # any of which may be right
    derived: bool  # from other pairs, so that it is no support of its own


def _options(edit: Edit, found: Site) -> Iterator[tuple[str, list[Choice]]]:
    """What an edit can give, each with the choices that it takes."""
    own = found.rules[0]
    relations: dict[str, list[Choice]] = {edit.fixed: []}
    if not edit.fixed:
        relations = {converse(r) if found.flipped else r: [(own, r)] for r in own.prior}
    options = []
    for relation, choices in relations.items():
        if relation == INDEPENDENCE and found.function:
            options += [(r, [*choices, (found.function, r)]) for r in found.function.prior]
        else:
            options.append((relation, choices))
    for relation, choices in options:
        if relation == ALTERNATION and edit.apart:
            yield UNKNOWN, [*choices, (OCCASION, INDEPENDENCE)]
            choices = [*choices, (OCCASION, ALTERNATION)]
        yield found.state(edit, relation), choices


class Model:
    """Arrays over choices, of which number 0 is a choice that is certain."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        numbers: dict[Choice | None, int] = {None: 0}
        general: dict[Rule, Rule] = {}
        options, sizes = [], []
        for index, (edits, _, _) in enumerate(problems):
            sites = [(edit, found) for edit in edits if (found := site(edit, edits[0]))]
            sizes.append(len(sites))
            for place, (edit, found) in enumerate(sites):
                general.update(pairwise(() if edit.fixed else found.rules))
                for state, choices in _options(edit, found):
                    used = [
                        numbers.setdefault(c, len(numbers)) for c in (*choices, *[None] * _DEPTH)
                    ]
                    options.append((place, index, STATES.index(state), *used[:_DEPTH]))
        for rule in general.values():
            for relation in rule.prior:
                numbers.setdefault((rule, relation), len(numbers))
        table = np.array(options, np.intp).reshape(-1, 3 + _DEPTH).T
        self._cells, self._used = tuple(table[:3]), table[3:]
        self._padding = np.arange(max(sizes, default=0))[:, None] >= np.array(sizes)
        labels = [label_of(relation_of(state)) for state in STATES]
        allowed = np.array([[one in p.labels for one in labels] for p in problems], bool)
        self._given = np.array([not problem.derived for problem in problems], bool)
        self._goals = np.where(allowed.reshape(-1, len(labels)), 1, _NOISE)

        self._choices = choices = [choice for choice in numbers if choice]
        rules = {rule: n for n, rule in enumerate(dict.fromkeys(r for r, _ in choices), start=1)}
        self.size = sum(rule.kind == EVENT for rule in rules)
        self._rule = np.array([0, *(rules[rule] for rule, _ in choices)])
        self._up = np.array(
            [0, *(numbers[general[r], c] if r in general else 0 for r, c in choices)]
        )
        self._fit(np.array([1, *(rule.prior[relation] for rule, relation in choices)]))

    def _fit(self, priors: Floats) -> None:
        self._probabilities = priors / self._totals(priors)
        for _ in range(_ITERATIONS):
            self.likelihood, weights, slopes = self._expect()
            counts = self._counts(weights * slopes)
            # However often a rule is used, it has one vote on the more general one.
            counts += np.bincount(self._up, counts / self._totals(counts).clip(1), len(counts))
            shared = _BACKOFF * self._probabilities[self._up] + _OWN_PRIOR * priors
            counts += np.where(self._up, shared, priors)
            self._probabilities = counts / self._totals(counts)

    def _totals(self, counts: Floats) -> Floats:
        return np.asarray(np.bincount(self._rule, counts)[self._rule], float)

    def _counts(self, weights: Floats) -> Floats:
        return np.bincount(self._used.ravel(), np.tile(weights, _DEPTH), len(self._rule)).astype(
            float
        )

    def _expect(self) -> tuple[float, Floats, Floats]:
        """The labels' log likelihood, each option's probability, and how its label changes that."""
        weights = self._probabilities[self._used].prod(0)
        edits = np.zeros((*self._padding.shape, len(STATES)))
        edits[self._padding, 0] = 1
        np.add.at(edits, self._cells, weights)
        totals, slopes = compose(edits, _TABLE, self._goals)
        return float(np.log(totals).sum()), weights, slopes[self._cells] / totals[self._cells[1]]

    def entries(self) -> Iterator[LexiconEntry]:
        """For each rule that some label speaks for, the strongest relation that is sure enough."""
        lifts = self._expect()[2]
        # A label bears on an edit if one of its options would have given another.
        lowest = np.ones(self._padding.shape)
        np.minimum.at(lowest, self._cells[:2], lifts)
        bears = (lifts > 2 * lowest[self._cells[:2]]) & self._given[self._cells[1]]
        support = self._counts(bears & (lifts > 1))
        support += np.bincount(self._up, support, len(support))
        found: dict[Rule, dict[str, int]] = {}
        for number, (rule, relation) in enumerate(self._choices, start=1):
            found.setdefault(rule, {})[relation] = number
        for rule, numbers in found.items():
            chances = {relation: self._probabilities[n] for relation, n in numbers.items()}
            for relation in chances.keys() & {FORWARD, REVERSE}:
                chances[relation] += chances.get(EQUIVALENCE, 0)
            best = next((r for r in _SURE if chances.get(r, 0) > _SURE[r]), INDEPENDENCE)
            # Of predicates in general, labels can show only that they exclude each other.
            if rule.right.startswith("<") and best != ALTERNATION:
                continue
            if count := int(support[numbers[best]] or support[list(numbers.values())].max()):
                left, right = (rule.right, rule.left) if best == REVERSE else rule[1:]
                # Independence is entered as the lack of the likeliest other relation.
                rival = max(chance for r, chance in chances.items() if r != INDEPENDENCE)
                chance = round(float(1 - rival if best == INDEPENDENCE else chances[best]), 3)
                relation = FORWARD if best == REVERSE else best
                yield LexiconEntry(left, relation, right, chance, count, LEARNED, rule.kind)
