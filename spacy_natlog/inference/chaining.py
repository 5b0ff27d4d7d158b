"""Backward chaining: prove a claim from what several clauses of a premise give together."""

from collections.abc import Iterator
from functools import cached_property

from ..lang.lists import sections
from ..logic.canonical import Key, canonical, is_definite, key
from ..logic.comparison import values
from ..logic.deduction import inferences
from ..logic.edits import DELETION
from ..logic.proof import DEDUCTION
from ..logic.rules import Inference
from ..logic.scope import quantified
from ..logic.syllogisms import RELATIVE_CLAUSE, truisms
from ..logic.tree import BE, NOWHERE, TIME, WHEN, Phrase, Term
from .facts import Fact, Origin
from .prover import Derivation, Prover, comparable

MAX_DEPTH = 4  # deductions in a row
MAX_TRIES = 200  # for one claim
MAX_FACTS = 40  # that are drawn on for one goal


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
        facts = self._relevant(goal)
        hints = list(self._hints(goal if lemma else _unplaced(goal), facts))
        for major in facts:
            for one in inferences(major.tree, hints):
                if not self._bears_on(one.conclusion, goal) or self._tries > MAX_TRIES:
                    continue
                self._tries += 1
                origin = Origin(DEDUCTION, major, one.rule, (), one.hints)
                fact = Fact(canonical(one.conclusion), major.sentence, origin)
                # The cheap test comes first: would the conclusion help?
                proofs = self.prover.derivations(fact.extracted(), goal, lemma=lemma)
                if (
                    proofs.keys() - found.keys()
                    and (met := self._meet(one, major.tree, depth)) is not None
                ):
                    fact = fact._replace(origin=origin._replace(lemmas=met))
                    found = self.prover.derivations(fact.extracted(), goal, lemma=lemma) | found
        return found

    def _relevant(self, goal: Phrase) -> list[Fact]:
        """Those that have the most words related to the goal's."""
        if len(self.facts) <= MAX_FACTS:
            return self.facts
        relate, wanted = self.prover.lexicon.relate, {part.term for part in goal.walk()}
        related = {
            term for term in set().union(*self._terms) if any(relate(term, w) for w in wanted)
        }
        order = sorted(range(len(self.facts)), key=lambda n: -len(self._terms[n] & related))
        return [self.facts[n] for n in sorted(order[:MAX_FACTS])]

    @cached_property
    def _terms(self) -> list[set[Term]]:
        return [{part.term for part in fact.tree.walk()} for fact in self.facts]

    def _bears_on(self, conclusion: Phrase, goal: Phrase) -> bool:
        return comparable(conclusion, goal, self.prover.lexicon)

    def _hints(self, goal: Phrase, facts: list[Fact]) -> Iterator[Phrase]:
        """The goal, the premise's clauses, and the noun phrases that the goal may be about."""
        yield goal
        wanted = [noun for noun in goal.walk() if quantified(noun)]
        nouns = {}
        for fact in facts:
            yield fact.tree
            for noun in filter(quantified, fact.tree.children):
                if any(comparable(noun, other, self.prover.lexicon) for other in wanted):
                    nouns[key(noun._replace(role=""))] = noun
        yield from nouns.values()
        own = (noun for noun in wanted if noun.named or values(noun.operator))
        yield from (noun for noun in own if key(noun._replace(role="")) not in nouns)

    def _meet(
        self, inference: Inference, major: Phrase, depth: int
    ) -> tuple[Derivation, ...] | None:
        # "The new pump" need not be one of "all the pumps" that failed.
        timeless = not major.heads()[0].tense.startswith("past")
        given = (Fact(canonical(t), None) for h in inference.hints * timeless for t in truisms(h))
        known = list(given)
        lemmas = []
        for clauses, label in inference.conditions:
            proofs = (self._prove(clause, known, depth - 1).get(label) for clause in clauses)
            met = (p for p in proofs if p and not self._is_stale(p, clauses[0], inference.rule))
            if inference.rule == RELATIVE_CLAUSE:
                met = (p for p in met if self._is_about(p, major.child(inference.hints[0].role)))
            if (proof := next(met, None)) is None:
                return None
            lemmas.append(proof)
        return tuple(lemmas)

    def _prove(self, clause: Phrase, known: list[Fact], depth: int) -> dict[str, Derivation]:
        """Its proof or its refutation, unless it has both."""
        clause = canonical(clause)
        if (name := key(clause)) not in self._lemmas:
            facts = self._relevant(clause) + known
            # Set first, so that a lemma is not used to prove itself.
            self._lemmas[name] = self.prover.derivations(facts, clause, lemma=True)
            if depth and not self._lemmas[name]:
                self._lemmas[name] = self._deduce(clause, depth)
        return self._lemmas[name] if len(self._lemmas[name]) == 1 else {}

    def _is_about(self, proof: Derivation, noun: Phrase | None) -> bool:
        """Whether its "the shop" is this very shop, and the premise tells of no other."""
        alike = [p for f in self.facts for p in f.tree.walk() if noun and p.term == noun.term]
        names = {key(p._replace(role="", operator="")) for p in alike}
        new = {p.span for p in alike if not is_definite(p)}
        first = min((p.span for p in alike), default=NOWHERE)
        return new <= {first} and any(
            (noun and p.span == noun.span) or (len(names) == 1 and is_definite(p))
            for p in proof.fact.tree.walk()
            if p in alike
        )

    def _is_stale(self, proof: Derivation, condition: Phrase, rule: str) -> bool:
        """Whether it meets "if it rains" with last year's rain, or a state with a past one."""
        dropped = [e.old for e in proof.script.edits if e.kind == DELETION and e.old]
        times = [phrase for phrase in dropped if phrase.role == WHEN]
        if condition.head == BE and any(p.operator.startswith("matrix") for p in dropped):
            return True  # who used to be a nurse may not have been one then
        if rule.startswith("modus") and times:
            return True
        if proof.claim.tense == condition.tense or condition.tense != "present":
            return False
        states = sections(self.prover.lexicon.lang, "verbs").get("states", ())
        return condition.head in states or any(t.pos != TIME or "y" in t.head for t in times)


def _unplaced(phrase: Phrase) -> Phrase:
    """A phrase of the hypothesis, without offsets that would be read in the premise."""
    return phrase.rebuilt(lambda part: part._replace(span=NOWHERE, cue=NOWHERE))
