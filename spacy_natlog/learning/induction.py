"""The learned lexicon: the relations for which the evidence is strong and consistent."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log
from statistics import fmean
from typing import Final, NamedTuple

from ..lexicon.compiled import Compiled
from ..lexicon.entries import LEARNED, PARTS, LexiconEntry
from ..logic.relations import (
    ALTERNATION,
    EQUIVALENCE,
    FORWARD,
    INDEPENDENCE,
    NEGATION,
    REVERSE,
    converse,
)
from .cases import Case
from .evidence import Chances, Observation, Sighting, Site, observe, site_of
from .lattice import OPEN, softmax

WRONG_LABEL: Final = 0.05  # how often a label is taken to be wrong
ADMITTED: Final = 0.8  # the probability from which a relation is learned
MIN_SUPPORT: Final = 2
CONSISTENT: Final = 4  # pairs that must speak for a relation, for each that speaks against it
_TRUST = 0.9  # in WordNet, before any label
_FLOOR = 0.01
_ROUNDS = 3
_TELLING = 0.4  # the log of a likelihood ratio from which a pair speaks for or against


class _Claim(NamedTuple):
    """One of the things that a relation says. Each needs evidence of its own."""

    holds_in: str
    given: str  # two relations that differ in this alone
    withheld: str


_FORWARD = _Claim(EQUIVALENCE + FORWARD, EQUIVALENCE, REVERSE)
_BACKWARD = _Claim(EQUIVALENCE + REVERSE, EQUIVALENCE, FORWARD)
_EXCLUSION = _Claim(NEGATION + ALTERNATION, ALTERNATION, INDEPENDENCE)
_COVER = _Claim(NEGATION, NEGATION, ALTERNATION)
_CLAIMS = (_FORWARD, _BACKWARD, _EXCLUSION, _COVER)
_SOME_SENSE = {_FORWARD: "SOME_SENSE_BELOW", _BACKWARD: "SOME_SENSE_ABOVE"}
_SAYS = {r: frozenset(claim for claim in _CLAIMS if r in claim.holds_in) for r in OPEN}

_Id = tuple[str, str, frozenset[str], int]  # a pair, its label, and which of its readings


class Inducer:
    """Keeps each pair's evidence once, however often training shows it."""

    def __init__(self, lexicon: Compiled) -> None:
        self.entries: dict[Site, LexiconEntry] = {}
        # What was learned before counts as the pairs that supported it.
        self._inherited: dict[Site, tuple[str, LexiconEntry]] = {}
        for edge, entry in lexicon.origins.items():
            if entry.source == LEARNED and entry.kind in PARTS:
                site, flipped = site_of(edge.left, edge.right)
                self.entries[site] = entry
                relation = edge.relation if edge.relation in OPEN else INDEPENDENCE
                self._inherited[site] = converse(relation) if flipped else relation, entry
        self._observations: dict[_Id, Observation] = {}
        self._seen: dict[Site, dict[_Id, None]] = defaultdict(dict)
        self._logs: dict[tuple[Site, _Id], Chances] = {}
        self._totals: dict[Site, Chances] = {}
        self._stale: set[Site] = set()

    @property
    def staleness(self) -> float:
        return len(self._stale) / (len(self._seen) or 1)

    def add(self, cases: Sequence[Case]) -> None:
        for number, case in enumerate(cases):
            premise, hypothesis = (re.sub(r"\W", "", text.casefold()) for text in case.pair[:2])
            name = premise, hypothesis, case.pair.labels, number
            if old := self._observations.pop(name, None):
                for site in old.sites:
                    del self._seen[site][name]
                    self._logs.pop((site, name), None)
                self._stale.update(old.sites)
            if observation := observe(case):
                self._observations[name] = observation
                for site in observation.sites:
                    self._seen[site][name] = None
                self._stale.update(observation.sites)

    def changes(self) -> tuple[list[LexiconEntry], list[LexiconEntry]]:
        """The entries to take out and to put in, for the terms that have new evidence."""
        stale, self._stale = sorted(self._stale), set()
        sites = [site for site in stale if self._seen[site]]
        priors = {site: self._prior(site) for site in sites}
        for site in sites:
            self._sum(site, priors[site])
        # Belief propagation: a pair with two unknown relations credits each as the other allows.
        for turn in range(_ROUNDS):
            for site in sites:
                for name in self._seen[site]:
                    if not turn or len(self._observations[name].sites) > 1:
                        self._logs[site, name] = self._message(site, name)
                self._sum(site, priors[site])
        old = [self.entries.pop(site) for site in stale if site in self.entries]
        new = {site: entry for site in sites if (entry := self._entry(site))}
        new |= {s: self._inherited[s][1] for s in stale if s in self._inherited and s not in priors}
        self.entries |= new
        return old, list(new.values())

    def _first(self, site: Site) -> Sighting:
        return self._observations[min(self._seen[site], key=lambda name: name[:2])].sites[site]

    def _before(self, site: Site) -> tuple[str, int]:
        """The relation that held before this training, and its support."""
        if site in self._inherited:
            relation, entry = self._inherited[site]
            return relation, entry.support
        return self._first(site).known, 0

    def _prior(self, site: Site) -> Chances:
        sightings = [self._observations[name].sites[site] for name in self._seen[site]]
        before, support = self._before(site)
        trust = _TRUST if support or before != INDEPENDENCE else 0
        logs = {}
        for relation in OPEN:
            chance = fmean(sighting.prior[relation] for sighting in sightings)
            logs[relation] = log(_FLOOR + (1 - trust) * chance + trust * (relation == before))
            agrees = _SAYS[relation] >= _SAYS[before] if _SAYS[before] else relation == before
            logs[relation] += support * log((1 - WRONG_LABEL) / WRONG_LABEL) * agrees
        return logs

    def _sum(self, site: Site, prior: Chances) -> None:
        messages = [m for name in self._seen[site] if (m := self._logs.get((site, name)))]
        self._totals[site] = {r: prior[r] + sum(m[r] for m in messages) for r in OPEN}

    def _belief(self, site: Site, without: _Id | None = None) -> Chances:
        own = (without and self._logs.get((site, without))) or {}
        chances = softmax([self._totals[site][r] - own.get(r, 0) for r in OPEN])[1]
        return dict(zip(OPEN, chances, strict=True))

    def _message(self, site: Site, name: _Id) -> Chances:
        observation = self._observations[name]
        beliefs = {other: self._belief(other, name) for other in observation.sites}
        right = (observation.likelihood(beliefs | {site: {relation: 1}}) for relation in OPEN)
        logs = (log(WRONG_LABEL + (1 - 2 * WRONG_LABEL) * chance) for chance in right)
        return dict(zip(OPEN, logs, strict=True))

    def _witnesses(self, site: Site, claim: _Claim) -> tuple[list[_Id], list[_Id]]:
        """The pairs that speak for a claim, and those that speak against it."""
        logs = {name: self._logs[site, name] for name in self._seen[site]}
        ratios = {name: own[claim.given] - own[claim.withheld] for name, own in logs.items()}
        return (
            [name for name, ratio in ratios.items() if ratio > _TELLING],
            [name for name, ratio in ratios.items() if ratio < -_TELLING],
        )

    def _holds(self, site: Site, claim: _Claim, chance: float) -> bool:
        before, inherited = self._before(site)
        pro, contra = self._witnesses(site, claim)
        support, against = _count(pro), _count(contra)
        if claim in _SAYS[before] and inherited:
            return chance > 1 - ADMITTED and max(support, inherited) >= CONSISTENT * against
        if claim in _SAYS[before]:
            return chance > 1 - ADMITTED or against < max(support, MIN_SUPPORT)
        enough = support >= max(self._least(site, claim), CONSISTENT * against)
        return enough and chance >= ADMITTED and not self._in_one_term(site, pro)

    def _least(self, site: Site, claim: _Claim) -> int:
        """How many pairs must need a claim. WordNet can stand in for one of them."""
        _, known, _, _, alike = self._first(site)
        if known in FORWARD + REVERSE:
            return MIN_SUPPORT + 1  # to make a word the same as its hypernym goes against WordNet
        if known != INDEPENDENCE or claim not in _SOME_SENSE:
            return MIN_SUPPORT
        # Near words may be "Monday" and "Tuesday", so there the labels must agree both ways.
        near = "NEAR_SENSE" in alike and all(self._witnesses(site, c)[0] for c in _SOME_SENSE)
        return MIN_SUPPORT - (near or "SHARED_SENSE" in alike or _SOME_SENSE[claim] in alike)

    def _entry(self, site: Site) -> LexiconEntry | None:
        belief, (before, inherited) = self._belief(site), self._before(site)
        names, known, *_ = self._first(site)
        said, speakers, chances = set(), set(), []
        for claim in _CLAIMS:
            chance = sum(belief[relation] for relation in claim.holds_in)
            if holds := self._holds(site, claim, chance):
                said.add(claim)
            # Probability and support are those of what it changes.
            if holds != (claim in _SAYS[known]):
                speakers.update(self._witnesses(site, claim)[not holds])
                chances.append(chance if holds else 1 - chance)
        fitting = [relation for relation in OPEN if _SAYS[relation] <= said]
        relation = max(fitting, key=lambda one: len(_SAYS[one]))
        if relation == known:
            return None
        # The same pairs may have been given again.
        support = max(_count(speakers), inherited * (relation == before))
        left, right = names[::-1] if relation == REVERSE else names
        relation = FORWARD if relation == REVERSE else relation
        probability = min(round(min(chances), 3), 0.999)
        return LexiconEntry(left, relation, right, probability, support, LEARNED, site.kind)

    def _in_one_term(self, site: Site, names: list[_Id]) -> bool:
        """Whether a word was always in one longer term: "hot dog ⊏ food" says nothing of dogs."""
        companies = (self._observations[name].sites[site].company for name in names)
        return bool(frozenset.intersection(*companies))


def _count(names: Iterable[_Id]) -> int:
    return len({frozenset(name[:2]) for name in names})
