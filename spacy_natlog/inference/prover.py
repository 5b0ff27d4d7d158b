"""Prove or refute one clause of a hypothesis from the sentences of a premise."""

from typing import NamedTuple

from ..alignment.aligner import Aligner, Alignment
from ..alignment.attachment import agree
from ..alignment.regrouping import regroup
from ..alignment.script import Links, edit_script, links_of
from ..analysis import Sentence
from ..lexicon.graph import Finding, Lexicon
from ..logic.canonical import in_scene, is_veridical
from ..logic.edits import SUBSTITUTION
from ..logic.extraction import consequences
from ..logic.quantifiers import THE
from ..logic.relations import (
    ALTERNATION,
    CONTRADICTION,
    ENTAILMENT,
    EQUIVALENCE,
    FORWARD,
    INDEPENDENCE,
    NEGATION,
    converse,
    label_of,
)
from ..logic.search import Move, Script, Search
from ..logic.tree import NAME, NOUN, UNIT, Phrase
from .facts import Fact


class Derivation(NamedTuple):
    fact: Fact
    claim: Phrase
    target: Phrase  # the claim or, in a contradiction, perhaps a clause extracted from it
    same_scene: bool
    alignment: Alignment
    script: Script
    moves: tuple[Move, ...]

    @property
    def label(self) -> str:
        return label_after(self.moves)


class Prover:
    def __init__(self, aligner: Aligner, lexicon: Lexicon, sentences: list[Sentence]) -> None:
        self.aligner, self.lexicon, self.sentences = aligner, lexicon, sentences
        self._alignments: dict[tuple[int, int], tuple[Phrase, Phrase, list[Alignment]]] = {}

    def align(self, fact: Phrase, target: Phrase) -> list[Alignment]:
        # The trees are kept with the result so that their ids are not used again.
        pair = id(fact), id(target)
        if pair not in self._alignments:
            self._alignments[pair] = fact, target, self.aligner.align(fact, target, self.lexicon)
        return self._alignments[pair][2]

    def derivations(
        self, facts: list[Fact], claim: Phrase, scene: bool = False, lemma: bool = False
    ) -> dict[str, Derivation]:
        """A derivation for each label that has one. A lemma has only the reading that it has."""
        found: dict[str, Derivation] = {}
        for target in consequences(claim):
            for fact in facts:
                whole = target is claim
                if not whole and (CONTRADICTION in found or _settled(found, fact.sentence)):
                    continue
                if not comparable(fact.tree, target, self.lexicon):
                    continue
                if not (whole or _may_exclude(fact.tree, target, self.lexicon)):
                    continue
                proof = self._derive(fact, claim, target, scene, whole and not lemma)
                if proof and not scene and self._is_ambiguous(proof):
                    continue
                if proof and (whole or proof.label == CONTRADICTION):
                    found.setdefault(proof.label, proof)
        return found

    def _is_ambiguous(self, proof: Derivation) -> bool:
        """Whether it calls a poodle "the dog" where the premise speaks of a beagle too."""
        renamed = (
            (edit.old, edit.new)
            for edit in proof.script.edits
            if edit.kind == SUBSTITUTION and edit.old and edit.new and _refers(edit.new)
        )
        return any(
            _refers(other)
            and (found := self.lexicon.relate(other.term, new.term))
            and found.relation in (EQUIVALENCE, FORWARD)
            and not self.lexicon.relate(other.term, old.term)
            for old, new in renamed
            for sentence in self.sentences
            if sentence.tree
            for other in sentence.tree.walk()
        )

    def _derive(
        self, fact: Fact, claim: Phrase, target: Phrase, scene: bool, reread: bool
    ) -> Derivation | None:
        tried: list[Links] = []
        for alignment in self.align(fact.tree, target):
            links = links_of(alignment)
            if links in tried:
                continue
            tried.append(links)
            reading, script = plan(fact.tree, target, links, reread, scene)
            moves = search(script, scene)
            if moves is not None:
                aim = reading if target is claim else claim, reading
                return Derivation(fact, *aim, scene, alignment, script, moves)
        return None

    def entails_in_reverse(self, fact: Phrase, claim: Phrase) -> bool:
        if not comparable(fact, claim, self.lexicon):
            return False
        links = links_of(self.align(fact, claim)[0])
        flipped = {(h, p): Finding(converse(f.relation), f.chain) for (p, h), f in links.items()}
        moves = search(edit_script(claim, fact, flipped), False)
        return bool(moves and label_of(moves[-1].result) == ENTAILMENT)


def comparable(fact: Phrase, target: Phrase, lexicon: Lexicon) -> bool:
    return any(lexicon.relate(a.term, b.term) for a in fact.heads() for b in target.heads())


def _may_exclude(fact: Phrase, target: Phrase, lexicon: Lexicon) -> bool:
    """Whether any edit between them could deny something. If not, aligning them is wasted."""
    ours, theirs = list(fact.walk()), list(target.walk())
    if any(
        not is_veridical(part) or part.pos == UNIT or ALTERNATION in dict(part.roles).values()
        for part in ours + theirs
    ):
        return True
    findings = (lexicon.relate(a.term, b.term) for a in ours for b in theirs)
    return any(found and found.relation in (ALTERNATION, NEGATION) for found in findings)


def _refers(phrase: Phrase) -> bool:
    return phrase.pos in (NOUN, NAME) and phrase.operator.startswith(THE)


def plan(
    fact: Phrase, target: Phrase, links: Links, whole: bool, scene: bool
) -> tuple[Phrase, Script]:
    """The reading of the target that suits the fact, and the edits that lead to it."""
    reading = regroup(fact, agree(fact, target, links), links) if whole else target
    start, goal = (in_scene(fact), in_scene(reading)) if scene else (fact, reading)
    return reading, edit_script(start, goal, links)


def label_after(moves: tuple[Move, ...]) -> str:
    return label_of(moves[-1].result if moves else EQUIVALENCE)


def blocked(script: Script) -> bool:
    """Whether it substitutes unrelated words, so that no order of its edits is a proof."""
    return any(e.kind == SUBSTITUTION and e.relation == INDEPENDENCE for e in script.edits)


def search(script: Script, scene: bool) -> tuple[Move, ...] | None:
    return None if blocked(script) else Search(script, scene).run()


def _settled(found: dict[str, Derivation], sentence: Sentence | None) -> bool:
    """A sentence that proves a claim does not also refute a part of it."""
    return any(derivation.fact.sentence is sentence for derivation in found.values())
