"""The N best alignments of two phrase trees under a log-linear model.

As in Watanabe et al. (2012), search starts from deleting and inserting everything, and turns a
deletion and an insertion into a substitution. Every feature looks at one edit, so a beam over the
hypothesis's phrases can take the place of their repeated rescoring.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..lexicon.graph import Finding, Lexicon
from ..logic.operators import operator
from ..logic.relations import converse
from ..logic.tree import Phrase
from . import features
from .features import Factor, Side

Matching = tuple[tuple[int, int], ...]  # units of the premise and of the hypothesis, by number


class Link(NamedTuple):
    """A substitution or, with one phrase missing, a deletion or an insertion."""

    premise: Phrase | None
    hypothesis: Phrase | None
    finding: Finding | None = None  # None where the lexicon does not relate the two


class Alignment(NamedTuple):
    score: float
    links: tuple[Link, ...]


class Partial(NamedTuple):
    gain: float  # over deleting and inserting everything
    used: int  # the premise's units that are taken, as bits
    pairs: Matching


def deletion_relation(phrase: Phrase) -> str:
    return operator(phrase.operator).deletion


class Edits:
    """The edits that an alignment of two trees can be made of."""

    def __init__(self, premise: Phrase, hypothesis: Phrase, lexicon: Lexicon) -> None:
        t, h, lang = Side(premise), Side(hypothesis), lexicon.lang
        self.t, self.h, self.lexicon = t.units, h.units, lexicon
        self.deletions = [
            features.unaligned("DEL", u, deletion_relation(u.phrase), h, lang) for u in t.units
        ]
        self.insertions = [
            features.unaligned("INS", u, converse(deletion_relation(u.phrase)), t, lang)
            for u in h.units
        ]
        # Words that the lexicon relates, and any others that stand in the same place.
        self.findings: dict[tuple[int, int], Finding | None] = {}
        places = {(id(None), id(None))}
        for j, new in enumerate(h.units):
            for i, old in enumerate(t.units):
                finding = lexicon.relate(old.phrase.term, new.phrase.term)
                if finding or (old.role == new.role and (id(old.parent), id(new.parent)) in places):
                    self.findings[i, j] = finding
                    places.add((id(old), id(new)))

    def substitution(self, i: int, j: int) -> Factor:
        return features.substitution(self.t[i], self.h[j], self.findings.get((i, j)), self.lexicon)

    def links(self, pairs: Iterable[tuple[int, int]]) -> tuple[Link, ...]:
        partner = {j: i for i, j in pairs}
        used = set(partner.values())
        links = [Link(unit.phrase, None) for i, unit in enumerate(self.t) if i not in used]
        for j, unit in enumerate(self.h):
            old = self.t[partner[j]].phrase if j in partner else None
            links.append(Link(old, unit.phrase, self.findings.get((partner.get(j, -1), j))))
        return tuple(links)


def n_best(gains: Mapping[tuple[int, int], float], n: int) -> list[Partial]:
    """The matchings whose substitutions gain the most."""
    options: dict[int, list[tuple[float, int]]] = {}
    for (i, j), gain in gains.items():
        options.setdefault(j, []).append((gain, i))
    beam = [Partial(0.0, 0, ())]
    for j, own in options.items():
        beam += [
            Partial(partial.gain + gain, partial.used | 1 << i, (*partial.pairs, (i, j)))
            for partial in beam
            for gain, i in own
            if not partial.used >> i & 1
        ]
        # Wider than N, as a later phrase may have more need of a unit that is taken now.
        beam = sorted(beam, key=lambda partial: -partial.gain)[: 2 * n]
    return beam[:n]


def fullest(gains: Mapping[tuple[int, int], float], best: Partial) -> Partial:
    """The best matching that links all it can, so that no weights hide the plainest proof."""
    linked = {j for _, j in best.pairs}
    if all(best.used >> i & 1 or j in linked for i, j in gains):
        return best
    found = n_best({pair: max(gain, 0.1) for pair, gain in gains.items()}, 2)[0]
    return found._replace(gain=sum(gains[pair] for pair in found.pairs))


class Aligner(NamedTuple):
    weights: Mapping[str, float]
    n_best: int = 10
    margin: float = 3.0  # the paper's δ: how far below the best an alignment may score

    def align(self, premise: Phrase, hypothesis: Phrase, lexicon: Lexicon) -> list[Alignment]:
        edits, weights = Edits(premise, hypothesis, lexicon), self.weights
        deleted = [factor.score(weights) for factor in edits.deletions]
        inserted = [factor.score(weights) for factor in edits.insertions]
        gains = {
            (i, j): edits.substitution(i, j).score(weights) - deleted[i] - inserted[j]
            for i, j in edits.findings
        }
        related = {pair: gain for pair, gain in gains.items() if edits.findings[pair]}
        # Substitutions of unrelated words show a mismatch but are in no proof, so they come last.
        others = [pair for pair in gains if pair not in related and gains[pair] > 0]
        others.sort(key=lambda pair: -gains[pair])

        def complete(partial: Partial) -> Alignment:
            score, used = partial.gain + sum(deleted) + sum(inserted), partial.used
            partner = {j: i for i, j in partial.pairs}
            for i, j in others:
                if not used >> i & 1 and j not in partner:
                    partner[j], used, score = i, used | 1 << i, score + gains[i, j]
            return Alignment(score, edits.links((i, j) for j, i in partner.items()))

        best = n_best(related, self.n_best)
        close = [partial for partial in best if partial.gain >= best[0].gain - self.margin]
        if (full := fullest(related, best[0])).pairs not in (partial.pairs for partial in close):
            close.append(full)
        return sorted(map(complete, close), key=lambda alignment: -alignment.score)
