"""What labelled pairs say of the relation between two terms, which is one in all contexts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import prod
from typing import NamedTuple

from ..lang import speller
from ..lexicon.compiled import KINDS
from ..lexicon.wordnet import likeness
from ..logic.relations import CONTRADICTION, ENTAILMENT, INDEPENDENCE, converse
from ..logic.tree import NAME, Term
from .cases import Case
from .lattice import OPEN, Key, Lattice
from .model import Posterior, chance_of

Chances = dict[str, float]  # by relation


class Site(NamedTuple):
    """Two terms, in alphabetical order."""

    left: str
    right: str
    kind: str


class Sighting(NamedTuple):
    names: tuple[str, str]  # the two terms as people write them
    known: str  # the relation that WordNet gives
    prior: Chances  # under the model, before the label is seen
    company: frozenset[str]  # the dependents that only one of the two had
    alike: tuple[str, ...]  # the ways in which WordNet finds them so


Condition = tuple[str, tuple[tuple[Site, str], ...]]  # a label, and the relations that prove it


class Observation(NamedTuple):
    """A pair with all left out that does not bear on the lexicon."""

    labels: frozenset[str]
    claims: list[list[tuple[Condition, ...]]]  # by claim and alignment
    complete: bool
    sites: dict[Site, Sighting]

    def likelihood(self, beliefs: Mapping[Site, Chances]) -> float:
        """The chance that the verdict is right. One alignment with a proof is enough."""

        def chance(label: str, alignments: list[tuple[Condition, ...]]) -> float:
            each = (
                sum(
                    prod(beliefs[s].get(r, 0) for s, r in needs) for own, needs in c if own == label
                )
                for c in alignments
            )
            return min(1, max(each, default=0))

        claims = [(chance(ENTAILMENT, one), chance(CONTRADICTION, one)) for one in self.claims]
        return chance_of(self.labels, claims, self.complete)


def observe(case: Case) -> Observation | None:
    if not case.pair.labels & case.reached():
        return None
    claims, sites = [], {}
    for lattice in case.claims:
        proved = [path for path in lattice.paths if path.proofs]
        keys = dict.fromkeys(k for path in proved for p in path.proofs for k, _ in p.relations)
        named = {key: site_of(*(one.term for one in lattice.phrases(key))) for key in keys}
        if keys:
            posterior = Posterior(lattice, lattice.paths)
            for key, (site, flipped) in named.items():
                sites[site] = _sighting(case, lattice, posterior, key, flipped)
        conditions = (tuple(_conditions(path.proofs, named)) for path in proved)
        claims.append(list(dict.fromkeys(conditions)))
    return Observation(case.pair.labels, claims, case.complete, sites) if sites else None


def site_of(left: Term, right: Term) -> tuple[Site, bool]:
    """Their site, and whether it has them the other way round."""
    a, b = (head.title() if pos == NAME else head.replace("_", " ") for head, pos in (left, right))
    return Site(min(a, b), max(a, b), KINDS[left[1]]), b < a


def _turned(relation: str, flipped: bool) -> str:
    return converse(relation) if flipped else relation


def _conditions(
    proofs: Iterable[tuple[str, tuple[tuple[Key, str], ...]]],
    named: Mapping[Key, tuple[Site, bool]],
) -> Iterator[Condition]:
    for label, relations in proofs:
        needs = sorted({(named[k][0], _turned(r, named[k][1])) for k, r in relations})
        if len(dict(needs)) == len(needs):  # two terms that meet twice have one relation
            yield label, tuple(needs)


def _sighting(
    case: Case, lattice: Lattice, posterior: Posterior, key: Key, flipped: bool
) -> Sighting:
    linked = posterior.linked(key)
    prior: Chances = defaultdict(float, {INDEPENDENCE: 1 - linked})
    for relation in OPEN:
        prior[_turned(relation, flipped)] += linked * posterior.relations[key][relation]
    company = frozenset(child.heads()[0].head for _, child in lattice.leftovers(key))
    lang = lattice.edits.lexicon.lang
    name, terms = speller(lang).name, [one.term for one in lattice.phrases(key)]
    old, new = (
        name(one.head.title() if one.pos == NAME else one.head, text.words(one.span))
        for one, text in zip(lattice.phrases(key), case.texts, strict=True)
    )
    return Sighting(
        (new, old) if flipped else (old, new),
        _turned(lattice.factors[key].relation, flipped),
        dict(prior),
        company,
        likeness(lang, *(reversed(terms) if flipped else terms)),
    )
