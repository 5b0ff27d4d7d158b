"""Backward chaining: prove a claim from what several clauses of a premise give together."""

from collections.abc import Iterator

from ..logic.canonical import Key, canonical, key
from ..logic.deduction import inferences
from ..logic.edits import DELETION
from ..logic.proof import DEDUCTION
from ..logic.rules import Condition, Inference
from ..logic.scope import quantified
from ..logic.syllogisms import truism
from ..logic.tree import NOWHERE, WHEN, Phrase
from .facts import Fact, Origin
from .prover import Derivation, Prover, comparable

MAX_DEPTH = 4  # deductions in a row
MAX_TRIES = 200  # for one claim


class Chainer:
    def __init__(self, prover: Prover, facts: list[Fact]) -> None:
        self.prover, self.facts = prover, facts
        self._lemmas: dict[Key, dict[str, Derivation]] = {}
        self._tries = 0

    def derivations(self, claim: Phrase) -> dict[str, Derivation]:
        self._tries = 0
        return self._deduce(claim, MAX_DEPTH)

    def _deduce(self, goal: Phrase, depth: int) -> dict[str, Derivation]:
        found: dict[str, Derivation] = {}
        lemma = depth < MAX_DEPTH
        hints = list(self._hints(goal if lemma else _unplaced(goal)))
        for major in self.facts:
            for one in inferences(major.tree, hints):
                if not self._bears_on(one.conclusion, goal) or self._tries > MAX_TRIES:
                    continue
                self._tries += 1
                origin = Origin(DEDUCTION, major, one.rule, (), one.hints)
                fact = Fact(canonical(one.conclusion), major.sentence, origin)
                # The cheap test comes first: would the conclusion help?
                proofs = self.prover.derivations(fact.extracted(), goal, lemma=lemma)
                if proofs.keys() - found.keys() and (met := self._meet(one, depth)) is not None:
                    fact = fact._replace(origin=origin._replace(lemmas=met))
                    found = self.prover.derivations(fact.extracted(), goal, lemma=lemma) | found
        return found

    def _bears_on(self, conclusion: Phrase, goal: Phrase) -> bool:
        return comparable(conclusion, goal, self.prover.lexicon)

    def _hints(self, goal: Phrase) -> Iterator[Phrase]:
        """The goal, the premise's clauses, and the noun phrases that the goal may be about."""
        yield goal
        wanted = [noun for noun in goal.walk() if quantified(noun)]
        nouns = {}
        for fact in self.facts:
            yield fact.tree
            for noun in filter(quantified, fact.tree.children):
                if any(comparable(noun, other, self.prover.lexicon) for other in wanted):
                    nouns[key(noun._replace(role=""))] = noun
        yield from nouns.values()
        yield from (n for n in wanted if n.named and key(n._replace(role="")) not in nouns)

    def _meet(self, inference: Inference, depth: int) -> tuple[Derivation, ...] | None:
        lemmas = []
        for condition in inference.conditions:
            if (proof := self._prove(condition, inference, depth - 1)) is None:
                return None
            lemmas.append(proof)
        return tuple(lemmas)

    def _prove(self, condition: Condition, inference: Inference, depth: int) -> Derivation | None:
        truisms = [Fact(canonical(t), None) for t in map(truism, inference.hints) if t]
        for clause in map(canonical, condition.clauses):
            if (name := key(clause)) not in self._lemmas:
                facts = self.facts + [fact for one in truisms for fact in one.extracted()]
                # Set first, so that a lemma is not used to prove itself.
                self._lemmas[name] = self.prover.derivations(facts, clause, lemma=True)
                if depth and not self._lemmas[name]:
                    self._lemmas[name] = self._deduce(clause, depth)
            found = self._lemmas[name]
            proof = found.get(condition.label) if len(found) == 1 else None
            if proof and not (inference.rule.startswith("modus") and _drops_time(proof)):
                return proof
        return None


def _drops_time(proof: Derivation) -> bool:
    """That it rained last week does not meet the condition "if it rains"."""
    return any(e.kind == DELETION and e.old and e.old.role == WHEN for e in proof.script.edits)


def _unplaced(phrase: Phrase) -> Phrase:
    """A phrase of the hypothesis, without offsets that would be read in the premise."""
    return phrase.rebuilt(lambda part: part._replace(span=NOWHERE, cue=NOWHERE))
