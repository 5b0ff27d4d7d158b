"""A proof as plain data, and the replay that checks one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Final

from ..errors import InputError, InvalidProofError
from .canonical import in_scene, key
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
)
from .extraction import consequences
from .notation import read, write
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
from .tree import Phrase

EXTRACTION: Final = "extraction"
ASSUMPTION: Final = "assumption"
MATCH: Final = "match"
EMBEDDING: Final = "embedding"

_EDITS = (SUBSTITUTION, QUANTIFIER, DELETION, INSERTION, REORDERING, ROLE)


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


def replay(proof: Sequence[Step]) -> str:
    """Carry out a proof's steps again, and return the label that they prove.

    The trees of the two texts and the relations between words are taken as given. All else is
    derived anew, and a step that does not follow raises `InvalidProofError`.
    """
    labels = {_replay_claim(list(steps)) for _, steps in groupby(proof, lambda step: step.claim)}
    if not labels:
        return NEUTRAL
    return CONTRADICTION if CONTRADICTION in labels else ENTAILMENT


def _replay_claim(steps: list[Step]) -> str:
    result, scene, presupposes = EQUIVALENCE, False, False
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
            else:
                scene = scene or step.edit == ASSUMPTION
                outcome = _rewrite(step.edit, tree, read(step.after), scene)
            same = key(outcome.tree) == key(read(step.after))
        except (IndexError, AssertionError, KeyError, InputError) as error:
            raise InvalidProofError(f"{_name(step)} is malformed.") from error
        tree, presupposes = outcome.tree, presupposes or outcome.presupposes
        result = join(result, outcome.projected)
        derived = outcome.relation, outcome.polarity, outcome.projected, result
        if not same or derived != (step.relation, step.polarity, step.projected, step.result):
            raise InvalidProofError(f"{_name(step)} does not give what it claims.")
    label = label_of(result)
    reached = steps[-1].edit in (MATCH, EMBEDDING)
    if label == NEUTRAL or not reached or (presupposes and label == ENTAILMENT):
        raise InvalidProofError("The steps do not prove or refute the hypothesis.")
    return label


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
    relation = {EXTRACTION: FORWARD, EMBEDDING: REVERSE}.get(kind, EQUIVALENCE)
    source = "same_scene" if kind == ASSUMPTION else "syntax"
    result = join(so_far, relation)
    forms = write(before), write(after)
    return Step(kind, *texts, relation, source, "up", relation, result, *forms, claim)
