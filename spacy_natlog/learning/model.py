"""The log-linear model with hidden alignments and relations: its likelihood, and its training."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import log, prod, sqrt
from typing import Final

from ..labels import GoldLink
from ..logic.relations import CONTRADICTION, ENTAILMENT, NEUTRAL
from ..weights import Features
from .cases import Case, Lesson
from .lattice import Key, Lattice, Path, Proof, softmax

GOLD: Final = "gold"
PENALTY: Final = 0.01  # L2, for each pair that has the feature
RATE: Final = 0.1
NOISE: Final = 0.01  # added to a label's probability, so that a wrong label pulls little


class Posterior:
    """The distribution over a lattice's alignments and relations, under the weights as they are."""

    def __init__(self, lattice: Lattice, paths: Sequence[Path]) -> None:
        self.lattice, self.paths = lattice, paths
        keys = dict.fromkeys(key for path in paths for key in path.edits)
        scores = {key: lattice.scores(key) for key in keys}
        self.relations = {key: chances for key, (_, chances) in scores.items()}
        self.shares = softmax([sum(scores[key][0] for key in path.edits) for path in paths])[1]

    def _chance(self, proof: Proof) -> float:
        return prod(self.relations[key][relation] for key, relation in proof.relations)

    def of(self, label: str) -> float:
        return sum(
            share * self._chance(proof)
            for share, path in zip(self.shares, self.paths, strict=True)
            for proof in path.proofs
            if proof.label == label
        )

    def linked(self, key: Key) -> float:
        return sum(s for s, path in zip(self.shares, self.paths, strict=True) if key in path.edits)

    def add_gradient(self, slopes: dict[str, float], gradient: defaultdict[str, float]) -> None:
        """Add that of the labels' probabilities, each times its slope."""
        mean = sum(slope * self.of(label) for label, slope in slopes.items())
        edits: defaultdict[Key, float] = defaultdict(float)
        choices: defaultdict[tuple[Key, str], float] = defaultdict(float)
        for share, path in zip(self.shares, self.paths, strict=True):
            own = 0.0
            for proof in path.proofs:
                weight = share * slopes.get(proof.label, 0) * self._chance(proof)
                own += weight
                for key, chosen in proof.relations:
                    for relation, chance in self.relations[key].items():
                        choices[key, relation] += weight * ((relation == chosen) - chance)
            for key in path.edits:
                edits[key] += own - share * mean
        for key, weight in edits.items():
            factor = self.lattice.factors[key]
            _add(gradient, factor.alignment, weight)
            for relation, chance in self.relations[key].items():
                _add(gradient, factor.conjoined(relation), weight * chance + choices[key, relation])


def _add(total: defaultdict[str, float], features: Features, weight: float) -> None:
    for name, value in features.items():
        if value:
            total[name] += weight * value


def chance_of(
    labels: Iterable[str], claims: Sequence[tuple[float, float]], complete: bool
) -> float:
    """That of the labels, given for each claim the chances that it is proved and refuted."""
    proved = complete * prod(entailed for entailed, _ in claims)
    refuted = 1 - prod(1 - contradicted for _, contradicted in claims)
    chances = {ENTAILMENT: proved, CONTRADICTION: refuted, NEUTRAL: max(0, 1 - proved - refuted)}
    return sum(chances[label] for label in sorted(labels))


def marginal(case: Case) -> tuple[float, Features]:
    """The negative log likelihood of the label, summed over what is hidden, and its gradient."""
    posteriors = [Posterior(lattice, lattice.paths) for lattice in case.claims]
    claims = [(one.of(ENTAILMENT), one.of(CONTRADICTION)) for one in posteriors]
    likelihood = NOISE + chance_of(case.pair.labels, claims, case.complete)
    gradient: defaultdict[str, float] = defaultdict(float)
    for index, posterior in enumerate(posteriors):
        # The likelihood is linear in each claim's chances, so its corners give the slopes.
        proved, refuted, neither = (
            chance_of(case.pair.labels, [*claims[:index], own, *claims[index + 1 :]], case.complete)
            for own in ((1, 0), (0, 1), (0, 0))
        )
        slopes = {ENTAILMENT: neither - proved, CONTRADICTION: neither - refuted}
        if any(slopes.values()) and any(path.proofs for path in posterior.paths):
            posterior.add_gradient({k: v / likelihood for k, v in slopes.items()}, gradient)
    return -log(likelihood / (1 + NOISE)), gradient


def supervised(lattice: Lattice, links: Sequence[GoldLink]) -> tuple[float, Features]:
    """The negative log likelihood of a gold alignment among the N best, and its gradient."""
    gold = lattice.gold(links, GOLD)
    others = (Path(lattice.keys(matching), ()) for matching in lattice.matchings)
    posterior = Posterior(lattice, [gold, *(p for p in others if set(p.edits) != set(gold.edits))])
    likelihood = max(posterior.of(GOLD), 1e-300)
    gradient: defaultdict[str, float] = defaultdict(float)
    posterior.add_gradient({GOLD: -1 / likelihood}, gradient)
    return -log(likelihood), gradient


def teaching(cases: Sequence[Case]) -> Case | None:
    """The first reading of a pair in which a proof can reach its label."""
    return next((c for c in cases if c.pair.labels & c.reached()), None)


class Trainer:
    """Stochastic gradient descent with AdaGrad's rates. It changes the weights in place."""

    def __init__(self, weights: Features) -> None:
        # The penalty draws weights back to where they began, so that little data changes little.
        self.weights, self.start = weights, dict(weights)
        self.squares: defaultdict[str, float] = defaultdict(float)

    def regularised(
        self, objective: Callable[[], tuple[float, Features]]
    ) -> tuple[float, Features]:
        loss, gradient = objective()
        drifts = {name: self.weights.get(name, 0) - self.start.get(name, 0) for name in gradient}
        loss += PENALTY * sum(drift**2 for drift in drifts.values()) / 2
        return loss, {name: gradient[name] + PENALTY * drift for name, drift in drifts.items()}

    def learn(self, lesson: Lesson) -> float:
        reachable = filter(None, map(teaching, lesson.cases.values()))
        loss = sum(self.step(partial(marginal, case)) for case in reachable)
        return loss + sum(self.step(partial(supervised, *gold)) for gold in lesson.aligned)

    def step(self, objective: Callable[[], tuple[float, Features]]) -> float:
        loss, gradient = self.regularised(objective)
        for name, slope in gradient.items():
            if abs(slope) > 1e-6:
                self.squares[name] += slope**2
                change = RATE * slope / sqrt(1 + self.squares[name])
                self.weights[name] = round(self.weights.get(name, 0) - change, 6)
        return loss
