"""The hidden variables of one claim: its N best alignments, and the relations of their edits.

The projection and composition factors are hard, as in the paper: proof search decides which label,
if any, a choice of alignment and relations gives.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from math import exp, log
from typing import Final, NamedTuple

from ..alignment.aligner import Aligner, Edits, Matching, fullest, n_best
from ..alignment.features import Factor
from ..inference.prover import blocked, label_after, plan, search
from ..labels import GoldLink
from ..lexicon.compiled import KINDS
from ..lexicon.graph import ANTONYMS, MODEL_WRITTEN, WORDNET, Finding, Lexicon
from ..logic.edits import SUBSTITUTION
from ..logic.relations import (
    ALTERNATION,
    CONTRADICTION,
    EQUIVALENCE,
    FORWARD,
    INDEPENDENCE,
    NEGATION,
    REVERSE,
)
from ..logic.scope import qualifies
from ..logic.search import PlannedEdit
from ..logic.tree import BE, EXIST, NAME, Phrase
from ..weights import dot

OPEN: Final = EQUIVALENCE + FORWARD + REVERSE + NEGATION + ALTERNATION + INDEPENDENCE
MAX_OPEN: Final = 2  # substitutions of one proof whose relations are searched
# What a relation proves, each stronger one proves too.
_WEAKER = {EQUIVALENCE: EQUIVALENCE + FORWARD + REVERSE, NEGATION: NEGATION + ALTERNATION}
_STRONGER = {weak: strong for strong, weaker in _WEAKER.items() for weak in weaker}
_FALLIBLE = (WORDNET, ANTONYMS, MODEL_WRITTEN)

Key = tuple[int, int]  # an edit, by its two units, with -1 for none


class Proof(NamedTuple):
    label: str
    relations: tuple[tuple[Key, str], ...]  # the choices that it rests on


class Path(NamedTuple):
    """One alignment, with each choice of relations that gives it a proof."""

    edits: tuple[Key, ...]
    proofs: tuple[Proof, ...]


class Lattice:
    """`whole` is false where the target is only a part of the claim, which can only refute it."""

    def __init__(
        self,
        trees: tuple[Phrase, Phrase],
        whole: bool,
        aligner: Aligner,
        lexicon: Lexicon,
        same_scene: bool,
    ) -> None:
        self.trees, self.whole, self.aligner = trees, whole, aligner
        self.same_scene = same_scene
        self.edits = edits = Edits(*trees, lexicon)
        self.factors: dict[Key, Factor] = {(i, -1): f for i, f in enumerate(edits.deletions)}
        self.factors |= {(-1, j): factor for j, factor in enumerate(edits.insertions)}
        self.factors |= {key: edits.substitution(*key) for key in edits.findings}
        self.open = {key for key in edits.findings if self._is_open(key)}
        totals = {key: self.scores(key)[0] for key in self.factors}
        gains = {(i, j): totals[i, j] - totals[i, -1] - totals[-1, j] for i, j in edits.findings}
        best = n_best(gains, aligner.n_best)
        # As in inference, no proof is sought for an alignment that is far below the best.
        self.matchings = {one.pairs: one.gain >= best[0].gain - aligner.margin for one in best}
        self._fullest = fullest(gains, best[0]).pairs
        self._paths: dict[Matching, Path] = {}

    def phrases(self, key: Key) -> tuple[Phrase, Phrase]:
        return self.edits.t[key[0]].phrase, self.edits.h[key[1]].phrase

    def leftovers(self, key: Key) -> list[tuple[int, Phrase]]:
        """The dependents of an edit's two phrases that the other text lacks, each with its side."""
        linked = [self.phrases(pair) for pair in self._fullest]
        return [
            (side, child)
            for side, head in enumerate(self.phrases(key))
            for child in head.children
            if not qualifies(child)
            and child.operator != "gap"
            and all(pair[side] not in child.heads() for pair in linked)
        ]

    def _is_open(self, key: Key) -> bool:
        """Whether labels may decide its relation: two content words that nobody has ruled on."""
        (a, b), lexicon = self.phrases(key), self.edits.lexicon
        if a.head == b.head or KINDS.get(a.pos, "") != KINDS.get(b.pos):
            return False
        if a.pos == b.pos == NAME or {a.head, b.head} & {"", BE, EXIST}:
            return False
        finding = self.edits.findings.get(key)
        doubtful = not finding or all(e.source in _FALLIBLE for e in finding.chain)
        return doubtful and not lexicon.ruling(a.term, b.term)

    def scores(self, key: Key) -> tuple[float, dict[str, float]]:
        """An edit's log weight, and the probability of each of its relations."""
        factor, weights = self.factors[key], self.aligner.weights
        if key not in self.open:
            return factor.score(weights), {factor.relation: 1.0}
        total, chances = softmax([dot(weights, factor.conjoined(r)) for r in OPEN])
        return dot(weights, factor.alignment) + total, dict(zip(OPEN, chances, strict=True))

    @cached_property
    def paths(self) -> list[Path]:
        close = self.matchings | {self._fullest: True}
        return [self.path(m) if close[m] else Path(self.keys(m), ()) for m in close]

    @property
    def likeliest(self) -> Path:
        return self.path(self._fullest)

    def keys(self, matching: Matching) -> tuple[Key, ...]:
        olds, news = {i for i, _ in matching}, {j for _, j in matching}
        deleted = ((i, -1) for i in range(len(self.edits.t)) if i not in olds)
        inserted = ((-1, j) for j in range(len(self.edits.h)) if j not in news)
        return (*matching, *deleted, *inserted)

    def path(self, matching: Matching) -> Path:
        if matching not in self._paths:
            self._paths[matching] = Path(self.keys(matching), tuple(self._proofs(matching)))
        return self._paths[matching]

    def unknown(self, proof: Proof) -> int:
        """How many of its relations the lexicon lacks."""
        return sum(self.factors[key].relation != relation for key, relation in proof.relations)

    def _proofs(self, matching: Matching) -> Iterator[Proof]:
        keys, links = {}, {}
        for key in matching:
            old, new = self.phrases(key)
            if key in self.open:
                keys[old.id, new.id], links[old.id, new.id] = key, Finding(EQUIVALENCE, ())
            elif finding := self.edits.findings[key]:
                links[old.id, new.id] = finding
        # With ≡ for every open relation, the script shows which of them a proof would use.
        script = plan(*self.trees, links, self.whole, self.same_scene)[1]
        used = [ids for ids in map(_ids, script.edits) if ids in keys]
        free, fixed = used, []
        if len(used) > MAX_OPEN:
            fixed = [ids for ids in used if self.edits.findings[keys[ids]]]
            free = [ids for ids in used if ids not in fixed]
        if len(free) > MAX_OPEN or blocked(script):
            return
        known = [self.factors[keys[ids]].relation for ids in fixed]

        def label(relations: Sequence[str]) -> str | None:
            chosen = zip((*free, *fixed), (*relations, *known), strict=True)
            trial = links | {ids: Finding(relation, ()) for ids, relation in chosen}
            own = (
                script
                if trial == links
                else plan(*self.trees, trial, self.whole, self.same_scene)[1]
            )
            moves = search(own, self.same_scene)
            found = None if moves is None else label_after(moves)
            return found if self.whole or found == CONTRADICTION else None

        order = [keys[ids] for ids in (*free, *fixed)]
        rests = list(product(*(dict.fromkeys(r + _STRONGER[r]) for r in known)))
        for strongest in product(_WEAKER, repeat=len(free)):
            for relations in product(*map(_WEAKER.__getitem__, strongest)):
                if found := label(relations):
                    for rest in rests:
                        yield Proof(found, tuple(zip(order, (*relations, *rest), strict=True)))
                elif relations == strongest:
                    break

    def gold(self, links: Sequence[GoldLink], label: str) -> Path:
        """The alignment that gold links give, as a path whose only proof has their relations."""
        chosen: dict[Key, str | None] = {}
        for link in links:
            olds = [i for i, u in enumerate(self.edits.t) if u.phrase.starts_in(link.premise)]
            news = [j for j, u in enumerate(self.edits.h) if u.phrase.starts_in(link.hypothesis)]
            # A bunsetsu may hold several units, such as a verb and its negation.
            for key in sorted(product(olds, news), key=self._unlike):
                if all(key[0] != i and key[1] != j for i, j in chosen):
                    alone = len(olds) == 1 == len(news)
                    chosen[key] = link.relation if alone else None
        for key in chosen.keys() - self.factors.keys():
            self.factors[key] = self.edits.substitution(*key)
            self.open |= {key} if self._is_open(key) else set()
        relations = tuple((k, r) for k, r in chosen.items() if k in self.open and r and r in OPEN)
        return Path(self.keys(tuple(sorted(chosen))), (Proof(label, relations),))

    def _unlike(self, key: Key) -> tuple[bool, bool]:
        old, new = self.phrases(key)
        return old.head != new.head, old.pos != new.pos


def softmax(scores: Sequence[float]) -> tuple[float, list[float]]:
    """The log of the sum of the exponentials, and each one's share."""
    top = max(scores)
    weights = [exp(score - top) for score in scores]
    total = sum(weights)
    return top + log(total), [weight / total for weight in weights]


def _ids(edit: PlannedEdit) -> tuple[int, int]:
    return (
        (edit.old.id, edit.new.id)
        if edit.kind == SUBSTITUTION and edit.old and edit.new
        else (0, 0)
    )
