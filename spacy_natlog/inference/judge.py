"""The verdict on a whole hypothesis. Only a proof gives a label."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import prod
from typing import NamedTuple

from ..alignment.aligner import Aligner, Alignment
from ..alignment.script import links_of
from ..analysis import Analysis
from ..lexicon.compiled import Compiled
from ..lexicon.graph import Entry
from ..logic.extraction import distributed
from ..logic.relations import (
    ALTERNATION,
    CONTRADICTION,
    ENTAILMENT,
    FORWARD,
    INDEPENDENCE,
    NEUTRAL,
    REVERSE,
)
from ..logic.tree import Phrase, Span
from ..verdict import AlignedPhrases, Verdict
from .chaining import Chainer
from .facts import Fact, resolved, stated, with_facts
from .prover import Derivation, Prover
from .readings import readings
from .reasons import problems, unproved
from .reference import Discourse
from .steps import aligned_phrases, steps, words

# A first estimate of how often a verdict is right, which calibration then corrects.
PROOF = 0.97
# Neutral is less sure the more of the hypothesis the premise seems to cover.
_NEUTRAL_IF_UNRELATED = 0.95
_NEUTRAL_IF_COVERED = 0.5


class Judge(NamedTuple):
    aligner: Aligner
    own: Compiled
    same_scene: bool = False

    def __call__(self, premise: Analysis, hypothesis: Analysis) -> Verdict:
        if not premise.sentences:
            return Verdict.of(reason="The premise is empty.")
        neutral = []
        for texts in readings(self.own, premise, hypothesis):
            lexicon = with_facts(self.own.graph, texts[0])
            prover = Prover(self.aligner, lexicon, texts[0].sentences)
            verdict = _Case(prover, *texts, self.same_scene).verdict()
            if verdict.label != NEUTRAL or verdict.evidence:
                return verdict
            neutral.append(verdict)
        return neutral[0]


def neutral_score(covered: float) -> float:
    doubt = (_NEUTRAL_IF_UNRELATED - _NEUTRAL_IF_COVERED) * covered**2
    return round(_NEUTRAL_IF_UNRELATED - doubt, 4)


def closest(premise: Analysis, claim: Phrase) -> Phrase | None:
    """The premise's sentence that shares the most words with a claim."""
    trees = [sentence.tree for sentence in premise.sentences if sentence.tree]
    if len(trees) < 2:
        return trees[0] if trees else None
    heads = {phrase.head for phrase in claim.walk()}
    return max(trees, key=lambda tree: len(heads.intersection(p.head for p in tree.walk())))


class _Case:
    def __init__(
        self, prover: Prover, premise: Analysis, hypothesis: Analysis, same_scene: bool
    ) -> None:
        self.prover, self.premise, self.hypothesis = prover, premise, hypothesis
        self.stated = stated(premise)
        self.claims: list[Phrase] = []
        self.found: list[dict[str, Derivation]] = []
        for claim in (claim for sentence in hypothesis.sentences for claim in sentence.claims):
            claims, found = [claim], [self._derivations(claim, same_scene)]
            if not found[0] and len(parts := distributed(claim)) > 1:
                each = [self._derivations(part, False) for part in parts]
                if all(each) or any(set(one) == {CONTRADICTION} for one in each):
                    claims, found = parts, each
            self.claims += claims
            self.found += found

    @cached_property
    def resolved(self) -> list[Fact]:
        discourse = Discourse(self.premise, self.hypothesis, self.prover.lexicon)
        return list(resolved(self.stated, discourse))

    def _derivations(self, claim: Phrase, same_scene: bool) -> dict[str, Derivation]:
        """The plainest proofs come first, and an assumption is made only if there is no other."""
        prove = self.prover.derivations
        found = prove(self.stated, claim)
        if not found or len(self.premise.sentences) > 1:
            found = prove(self.resolved, claim) | found
        facts = self.stated + self.resolved if not found else []
        found = found or Chainer(self.prover, facts).derivations(claim)
        return found or (prove(self.stated, claim, scene=True) if same_scene else {})

    def verdict(self) -> Verdict:
        for index, found in enumerate(self.found):
            if set(found) == {CONTRADICTION}:
                return self._proved(CONTRADICTION, {index: found[CONTRADICTION]})
        unread = problems(self.hypothesis, "hypothesis")
        if self.found and not unread and all(set(found) == {ENTAILMENT} for found in self.found):
            return self._proved(ENTAILMENT, dict(enumerate(f[ENTAILMENT] for f in self.found)))
        return self._neutral(unread)

    def _proved(self, label: str, proofs: dict[int, Derivation]) -> Verdict:
        texts = self.premise, self.hypothesis
        proof = [step for index, one in proofs.items() for step in steps(one, *texts, index)]
        relation = proof[-1].result
        if len(self.claims) > 1 or len(self.premise.sentences) > 1:
            relation = FORWARD if label == ENTAILMENT else ALTERNATION
        used = {entry for one in _with_lemmas(proofs.values()) for entry in _entries(one)}
        return Verdict.of(
            label,
            relation,
            round(PROOF * prod(sorted(entry.probability for entry in used)), 4),
            tuple(proof),
            _evidence(proofs.values()),
            self._aligned(one.alignment for one in proofs.values()),
        )

    def _neutral(self, reasons: list[str]) -> Verdict:
        alignments = []
        relation = INDEPENDENCE
        conflicts: list[Derivation] = []
        for claim, found in zip(self.claims, self.found, strict=True):
            if found:
                alignments.append(next(iter(found.values())).alignment)
                if len(found) > 1:
                    conflicts += found.values()
                    text = words(self.hypothesis, claim, "")
                    reasons.append(f'the premise both supports and contradicts "{text}"')
            elif fact := closest(self.premise, claim):
                alignments.append(self.prover.align(fact, claim)[0])
                reasons += unproved(fact, claim, alignments[-1], self.premise, self.hypothesis)
                alone = len(self.premise.sentences) == 1 == len(self.claims)
                if alone and self.prover.entails_in_reverse(fact, claim):
                    relation = REVERSE
        reasons += problems(self.premise, "premise")
        reason = "; ".join(dict.fromkeys(reasons)) or "the hypothesis has no words"
        new = [link for one in alignments for link in one.links if link.hypothesis]
        covered = sum(link.finding is not None for link in new) / (len(new) or 1)
        return Verdict.of(
            relation=relation,
            score=neutral_score(covered),
            evidence=_evidence(conflicts),
            alignment=self._aligned(alignments),
            reason=f"{reason[0].upper()}{reason[1:]}.",
        )

    def _aligned(self, alignments: Iterable[Alignment]) -> tuple[AlignedPhrases, ...]:
        texts = self.premise, self.hypothesis
        return tuple(link for one in alignments for link in aligned_phrases(one, *texts))


def _entries(proof: Derivation) -> Iterator[Entry]:
    """Those of the lexicon that its substitutions rest on."""
    links = links_of(proof.alignment)
    for edit in (edit for move in proof.moves for edit in move.planned):
        if edit.old and edit.new and (finding := links.get((edit.old.id, edit.new.id))):
            yield from finding.chain


def _with_lemmas(proofs: Iterable[Derivation]) -> Iterator[Derivation]:
    for proof in proofs:
        yield proof
        yield from _with_lemmas(lemma for one in proof.fact.origins() for lemma in one.lemmas)


def _evidence(proofs: Iterable[Derivation]) -> tuple[Span, ...]:
    spans: set[Span] = set()
    for proof in _with_lemmas(proofs):
        sentences = [proof.fact.sentence, *(one.antecedent for one in proof.fact.origins())]
        spans.update(sentence.span for sentence in sentences if sentence)
        spans.update(entry.evidence for entry in _entries(proof) if entry.evidence)
    return tuple(sorted(spans))
