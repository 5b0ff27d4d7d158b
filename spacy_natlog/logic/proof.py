"""A proof as plain data, and the replay that checks one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Final

from ..errors import InputError, InvalidProofError
from .canonical import Key, in_scene, is_definite, is_veridical, key
from .deduction import inferences
from .edits import (
    DELETION,
    INSERTION,
    QUANTIFIER,
    REORDERING,
    ROLE,
    SUBSTITUTION,
    Edit,
    Outcome,
    apply,
    as_premise,
    hold_together,
)
from .extraction import consequences
from .notation import read, write
from .quantifiers import KINDS
from .relations import (
    CONTRADICTION,
    ENTAILMENT,
    EQUIVALENCE,
    FORWARD,
    INDEPENDENCE,
    NEUTRAL,
    REVERSE,
    join,
    label_of,
)
from .tree import ELLIPSIS, PRONOUN, Phrase

EXTRACTION: Final = "extraction"
ASSUMPTION: Final = "assumption"
MATCH: Final = "match"
EMBEDDING: Final = "embedding"
RESOLUTION: Final = "resolution"
DEDUCTION: Final = "deduction"

_EDITS = (SUBSTITUTION, QUANTIFIER, DELETION, INSERTION, REORDERING, ROLE)
_RELATIONS = {EXTRACTION: FORWARD, DEDUCTION: FORWARD, EMBEDDING: REVERSE}

_Lemma = tuple[Key, str]  # a clause, and whether it was proved or refuted


@dataclass(frozen=True, slots=True)
class Step:
    edit: str
    premise: str  # the phrase that the edit removes
    hypothesis: str  # the phrase that it puts in
    relation: str
    source: str
    polarity: str
    projected: str
    result: str
    before: str  # the sentence, in the notation of notation.py
    after: str
    claim: int = 0  # which clause of the hypothesis the step works towards
    path: tuple[int, ...] = ()
    phrase: str = ""
    detail: tuple[int, ...] = ()
    lemma: int = 0  # which side proof it is a step of, for a deduction that comes later


def replay(proof: Sequence[Step]) -> str:
    """Carry out a proof's steps again, and return the label that they prove.

    The trees of the two texts, what their anaphors refer to, and the relations between words are
    taken as given. All else is derived anew, and a step that does not follow raises
    `InvalidProofError`.
    """
    labels, lemmas = set(), set[_Lemma]()
    for (_, lemma), group in groupby(proof, lambda step: (step.claim, step.lemma)):
        steps = list(group)
        label = _replay_claim(steps, lemmas)
        if lemma:
            lemmas.add((key(read(steps[-1].after)), label))
        else:
            labels.add(label)
    if not labels:
        return NEUTRAL
    return CONTRADICTION if CONTRADICTION in labels else ENTAILMENT


def _replay_claim(steps: list[Step], lemmas: set[_Lemma]) -> str:
    result, scene, outcomes = EQUIVALENCE, False, []
    tree: Phrase | None = None
    edited = False
    for step in steps:
        try:
            before = read(step.before)
            if tree and key(tree) != key(before):
                raise InvalidProofError(f"{_name(step)} does not start from the last sentence.")
            if not (tree and edited):
                tree = as_premise(before)
            if step.edit in _EDITS:
                new = read(step.phrase) if step.phrase else None
                edit = Edit(step.edit, step.path, new, step.relation, step.detail)
                outcome, edited = apply(tree, edit, scene), True
            elif step.edit in (RESOLUTION, DEDUCTION):
                # Both speak of what the premise says, so they come before any edit.
                valid = not edited and _follows(step, tree, lemmas)
                relation = _RELATIONS.get(step.edit, EQUIVALENCE) if valid else INDEPENDENCE
                outcome = Outcome(read(step.after), relation, "up", relation)
            else:
                scene = scene or step.edit == ASSUMPTION
                outcome = _rewrite(step.edit, tree, read(step.after), scene)
            same = key(outcome.tree) == key(read(step.after))
        except (IndexError, AssertionError, KeyError, InputError) as error:
            raise InvalidProofError(f"{_name(step)} is malformed.") from error
        tree = outcome.tree
        outcomes.append(outcome)
        result = join(result, outcome.projected)
        derived = outcome.relation, outcome.polarity, outcome.projected, result
        if not same or derived != (step.relation, step.polarity, step.projected, step.result):
            raise InvalidProofError(f"{_name(step)} does not give what it claims.")
    label = label_of(result)
    reached = steps[-1].edit in (MATCH, EMBEDDING)
    if label == NEUTRAL or not reached or not hold_together(outcomes, label):
        raise InvalidProofError("The steps do not prove or refute the hypothesis.")
    return label


def _follows(step: Step, before: Phrase, lemmas: set[_Lemma]) -> bool:
    given, after = read(step.phrase), key(read(step.after))
    if step.edit == RESOLUTION:
        old = before.at(step.path)
        kind = old.pos == PRONOUN and given.operator in (*KINDS, old.operator)
        refers = kind or ((is_veridical(old) or old.pos == PRONOUN) and is_definite(given))
        return (refers or old.head == ELLIPSIS) and key(before.put(step.path, given)) == after
    return any(
        (one.rule, key(one.conclusion)) == (step.source, after)
        and all(
            any((key(clause), label) in lemmas for clause in clauses)
            for clauses, label in one.conditions
        )
        for one in inferences(before, given.children)
    )


def _rewrite(kind: str, before: Phrase, after: Phrase, scene: bool) -> Outcome:
    def form(tree: Phrase) -> object:
        return key(in_scene(tree) if scene else tree)

    if kind == EXTRACTION:
        valid, relation = key(after) in map(key, consequences(before)), FORWARD
    elif kind == EMBEDDING:
        valid, relation = form(before) in map(form, consequences(after)), REVERSE
    else:
        valid, relation = kind in (ASSUMPTION, MATCH) and form(before) == form(after), EQUIVALENCE
    relation = relation if valid else INDEPENDENCE
    return Outcome(after, relation, "up", relation)


def _name(step: Step) -> str:
    return f"The {step.edit} of {step.premise or step.hypothesis!r}"


def rewriting(
    kind: str, texts: tuple[str, str], before: Phrase, after: Phrase, so_far: str, claim: int
) -> Step:
    """A step that acts on the sentence as a whole."""
    relation = _RELATIONS.get(kind, EQUIVALENCE)
    source = "same_scene" if kind == ASSUMPTION else "syntax"
    result = join(so_far, relation)
    forms = write(before), write(after)
    return Step(kind, *texts, relation, source, "up", relation, result, *forms, claim)
