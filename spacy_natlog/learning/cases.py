"""A labelled pair as the latent model sees it: a lattice for each claim of its hypothesis."""

from collections.abc import Iterator
from typing import NamedTuple

from ..alignment.aligner import Aligner
from ..analysis import Analysis
from ..inference.facts import with_facts
from ..inference.judge import closest
from ..inference.prover import comparable
from ..inference.readings import fused, readings
from ..labels import ANY, GoldLink, Labelled
from ..lang import speller
from ..lexicon.compiled import Compiled
from ..lexicon.graph import Lexicon
from ..lexicon.terms import Occurrence, compound
from ..logic.extraction import consequences
from ..logic.relations import CONTRADICTION, ENTAILMENT, NEUTRAL
from ..logic.tree import SUBJECT, Phrase
from .lattice import MAX_OPEN, Key, Lattice

MAX_CLAIMS = 10  # one label says too little of more
MAX_CANDIDATES = 6  # pairs of clauses that are tried for one claim


class Case(NamedTuple):
    pair: Labelled
    texts: tuple[Analysis, Analysis]
    claims: list[Lattice]
    complete: bool  # every claim has a lattice, so the hypothesis can be entailed

    def reached(self) -> set[str]:
        """The labels that some choice of alignments and relations gives."""
        each = [{p.label for path in one.paths for p in path.proofs} for one in self.claims]
        # Neutral is out of reach where a proof rests on no relation that could be withdrawn.
        sure = [{p.label for p in one.likeliest.proofs if not p.relations} for one in self.claims]
        return self._labels(each) | (set() if self._labels(sure) else {NEUTRAL})

    def _labels(self, each: list[set[str]]) -> set[str]:
        found = {CONTRADICTION for labels in each if CONTRADICTION in labels}
        entailed = self.complete and all(ENTAILMENT in labels for labels in each)
        return found | {ENTAILMENT} if entailed else found

    def companions(self, lattice: Lattice, key: Key) -> list[tuple[int, Occurrence]]:
        """The terms that an edit's phrases make with dependents that the other text lacks."""
        words, found = speller(lattice.edits.lexicon.lang), {}
        for side, child in lattice.leftovers(key):
            if child.head and not child.children and child.role != SUBJECT and side not in found:
                term = compound(words, self.texts[side].text, lattice.phrases(key)[side], child)
                if term and _is_fused(self.texts[side], term):
                    found[side] = term
        return list(found.items())


def _is_fused(text: Analysis, term: Occurrence) -> bool:
    return len(list(fused(text, [term]).phrases())) == len(list(text.phrases())) - 1


class Lesson(NamedTuple):
    """A batch, analysed once for both components."""

    pairs: list[Labelled]
    analyses: dict[str, Analysis]
    cases: dict[Labelled, list[Case]]  # for the pairs and their converses
    aligned: list[tuple[Lattice, tuple[GoldLink, ...]]]  # for those with a gold alignment


class Builder(NamedTuple):
    """Lattices rest on WordNet and the user's entries alone, so that nothing confirms itself."""

    aligner: Aligner
    own: Compiled
    same_scene: bool

    def lesson(self, pairs: list[Labelled], analyses: dict[str, Analysis]) -> Lesson:
        directed = (one for pair in pairs for one in pair.directions() if one.labels != ANY)
        cases = {p: self.cases(p, analyses[p.premise], analyses[p.hypothesis]) for p in directed}
        aligned = [
            (self.whole(fact, sentence.tree), pair.alignment)
            for pair in pairs
            if pair.alignment is not None
            for sentence in analyses[pair.hypothesis].sentences
            if sentence.tree and (fact := closest(analyses[pair.premise], sentence.tree))
        ]
        return Lesson(pairs, analyses, cases, aligned)

    def cases(self, pair: Labelled, premise: Analysis, hypothesis: Analysis) -> list[Case]:
        """The pair word by word and then, if that may explain it, with phrases as terms."""
        case = self._case(pair, next(readings(self.own, premise, hypothesis)))
        terms = list(self._phrases(case))
        if not 0 < len(terms) <= MAX_OPEN:
            return [case]
        first, second = (
            fused(text, [term for own, term in terms if own == side])
            for side, text in enumerate(case.texts)
        )
        return [case, self._case(pair, (first, second))]

    def whole(self, premise: Phrase, hypothesis: Phrase) -> Lattice:
        return Lattice((premise, hypothesis), True, self.aligner, self.own.graph, self.same_scene)

    def _phrases(self, case: Case) -> Iterator[tuple[int, Occurrence]]:
        for lattice in case.claims:
            linked = [key for key in lattice.likeliest.edits if min(key) >= 0]
            unknown = [key for key in linked if key in lattice.open]
            unknown = [key for key in unknown if not lattice.edits.findings[key]]
            if len(unknown) > MAX_OPEN:
                continue
            terms = [term for key in unknown for term in case.companions(lattice, key)]
            if not (unknown or lattice.likeliest.proofs):
                added = (term for key in linked for term in case.companions(lattice, key))
                terms = [(side, term) for side, term in added if side == 1]
            yield from terms

    def _case(self, pair: Labelled, texts: tuple[Analysis, Analysis]) -> Case:
        premise, hypothesis = texts
        facts = [fact for sentence in premise.sentences for fact in sentence.consequences]
        claims = [claim for sentence in hypothesis.sentences for claim in sentence.claims]
        usable = facts and len(claims) <= MAX_CLAIMS
        lexicon = with_facts(self.own.graph, premise)
        lattices = [self._lattice(facts, claim, lexicon) for claim in claims if usable]
        complete = bool(lattices) and all(sentence.tree for sentence in hypothesis.sentences)
        return Case(pair, texts, lattices, complete)

    def _lattice(self, facts: list[Phrase], claim: Phrase, lexicon: Lexicon) -> Lattice:
        """That of the clauses whose proof, of any label, needs the fewest new relations."""
        candidates = [(fact, target) for target in consequences(claim) for fact in facts]
        candidates.sort(key=lambda trees: (trees[1] is not claim, _distance(*trees)))
        best, fewest = None, MAX_OPEN + 1
        for trees in candidates[:MAX_CANDIDATES]:
            if best and not _promising(*trees, lexicon):
                continue
            lattice = Lattice(trees, trees[1] is claim, self.aligner, lexicon, self.same_scene)
            needed = min(map(lattice.unknown, lattice.likeliest.proofs), default=fewest)
            if best is None or needed < fewest:
                best, fewest = lattice, needed
            if not fewest:
                break
        assert best is not None
        return best


def _heads(tree: Phrase) -> set[str]:
    return {phrase.head for phrase in tree.walk()}


def _distance(fact: Phrase, target: Phrase) -> int:
    return len(_heads(target) - _heads(fact)) + (fact.head != target.head)


def _promising(fact: Phrase, target: Phrase, lexicon: Lexicon) -> bool:
    if comparable(fact, target, lexicon):
        return True
    ours, theirs = _heads(fact), _heads(target)
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))
