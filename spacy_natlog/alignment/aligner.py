"""The N best alignments of two phrase trees under a log-linear model.

As in Watanabe et al. (2012), search starts from deleting and inserting everything, and turns a
deletion and an insertion into a substitution. Every feature looks at one edit, so a beam over the
hypothesis's phrases can take the place of their repeated rescoring.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..lexicon.graph import Finding, Lexicon
from ..logic.operators import operator
from ..logic.relations import converse
from ..logic.tree import Phrase
from . import features
from .features import Features, Side, Unit


class Link(NamedTuple):
    """A substitution or, with one phrase missing, a deletion or an insertion."""

    premise: Phrase | None
    hypothesis: Phrase | None
    finding: Finding | None = None  # None where the lexicon does not relate the two


class Alignment(NamedTuple):
    score: float
    links: tuple[Link, ...]


class _Partial(NamedTuple):
    gain: float
    used: int  # the premise's units that are taken, as bits
    pairs: tuple[tuple[int, int], ...]


class Aligner(NamedTuple):
    weights: Mapping[str, float]
    n_best: int = 10
    margin: float = 3.0  # the paper's δ: how far below the best an alignment may score

    def align(self, premise: Phrase, hypothesis: Phrase, lexicon: Lexicon) -> list[Alignment]:
        return _Pair(self, Side(premise), Side(hypothesis), lexicon).best()

    def score(self, values: Features) -> float:
        weights = self.weights
        return sum(weights[name] * value for name, value in values.items() if name in weights)


def deletion_relation(phrase: Phrase) -> str:
    return operator(phrase.operator).deletion


class _Pair:
    def __init__(self, aligner: Aligner, t: Side, h: Side, lexicon: Lexicon) -> None:
        self.aligner, self.t, self.h, self.lexicon = aligner, t.units, h.units, lexicon
        self.deleted = [self._alone("DEL", u, deletion_relation(u.phrase), h) for u in t.units]
        self.inserted = [
            self._alone("INS", u, converse(deletion_relation(u.phrase)), t) for u in h.units
        ]
        self.related: dict[tuple[int, int], Finding] = {}
        self.unrelated: list[tuple[float, int, int]] = []
        self.options: list[list[tuple[float, int]]] = [[] for _ in h.units]
        for j, new in enumerate(h.units):
            for i, old in enumerate(t.units):
                if finding := lexicon.relate(old.phrase.term, new.phrase.term):
                    self.related[i, j] = finding
                    self.options[j].append((self._gain(i, j, finding), i))
                elif old.role == new.role and features.parents_related(old, new, lexicon):
                    self.unrelated.append((self._gain(i, j, None), i, j))
        self.unrelated.sort(reverse=True)

    def _alone(self, kind: str, unit: Unit, relation: str, other: Side) -> float:
        values = features.unaligned(kind, unit, relation, other, self.lexicon.lang)
        return self.aligner.score(values)

    def _gain(self, i: int, j: int, finding: Finding | None) -> float:
        values = features.substitution(self.t[i], self.h[j], finding, self.lexicon)
        return self.aligner.score(values) - self.deleted[i] - self.inserted[j]

    def best(self) -> list[Alignment]:
        aligner = self.aligner
        beam = [_Partial(0.0, 0, ())]
        for j, options in enumerate(self.options):
            beam += [
                _Partial(partial.gain + gain, partial.used | 1 << i, (*partial.pairs, (i, j)))
                for partial in beam
                for gain, i in options
                if not partial.used >> i & 1
            ]
            # Wider than N, as a later phrase may have more need of a unit that is taken now.
            beam = sorted(beam, key=lambda partial: -partial.gain)[: 2 * aligner.n_best]
        close = [p for p in beam[: aligner.n_best] if p.gain >= beam[0].gain - aligner.margin]
        return sorted(map(self._complete, close), key=lambda alignment: -alignment.score)

    def _complete(self, partial: _Partial) -> Alignment:
        """Add substitutions of unrelated words, which show a mismatch but are in no proof."""
        score = partial.gain + sum(self.deleted) + sum(self.inserted)
        partner = {j: i for i, j in partial.pairs}
        used = set(partner.values())
        for gain, i, j in self.unrelated:
            if gain > 0 and i not in used and j not in partner:
                partner[j] = i
                used.add(i)
                score += gain
        links = [Link(unit.phrase, None) for i, unit in enumerate(self.t) if i not in used]
        for j, unit in enumerate(self.h):
            old = self.t[partner[j]].phrase if j in partner else None
            links.append(Link(old, unit.phrase, self.related.get((partner.get(j, -1), j))))
        return Alignment(score, tuple(links))
