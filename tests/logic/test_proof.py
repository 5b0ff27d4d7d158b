from dataclasses import replace

import pytest

from spacy_natlog import InvalidProofError, replay
from spacy_natlog.logic.notation import read, write


@pytest.fixture
def proof(judge):
    steps = judge("en", "Every dog barks loudly.", "Every poodle barks.").proof
    assert [step.edit for step in steps] == ["deletion", "substitution", "match"]
    return steps


def test_a_proof_replays(proof):
    assert replay(proof) == "entailment"
    assert replay([]) == "neutral"


@pytest.mark.parametrize(
    "change",
    [
        {"relation": "⊏"},
        {"polarity": "up"},
        {"projected": "≡"},
        {"result": "|"},
        {"path": (7,)},
        {"edit": "match"},
        {"edit": "magic"},
        {"phrase": "(cat/n)"},
        {"phrase": ""},
        {"after": "(("},
        {"before": "(bark/v/present (subj: @some dog/n !))"},
    ],
)
def test_a_changed_step_is_caught(proof, change):
    proof[1] = replace(proof[1], **change)
    with pytest.raises(InvalidProofError):
        replay(proof)


@pytest.mark.parametrize("index", [1, 2])
def test_a_missing_step_is_caught(proof, index):
    del proof[index]
    with pytest.raises(InvalidProofError):
        replay(proof)


def test_a_hedged_clause_cannot_be_extracted(judge):
    steps = judge("en", "She knows that he left.", "He left.").proof
    assert steps[0].edit == "extraction"
    steps[0] = replace(steps[0], before=steps[0].before.replace("++", "oo"))
    with pytest.raises(InvalidProofError):
        replay(steps)


def test_the_same_scene_cannot_be_assumed_in_silence(judge):
    steps = judge("en", "A man is running.", "A man is not running.", same_scene=True).proof
    assert (steps[0].edit, steps[0].source) == ("assumption", "same_scene")
    steps[0] = replace(steps[0], edit="match")
    with pytest.raises(InvalidProofError):
        replay(steps)


def test_a_preposition_is_replaced_in_a_step_of_its_own(judge):
    verdict = judge("en", "A cat sat beside a stove.", "A cat sat near a stove.", False)
    step = verdict.proof[0]
    assert (step.edit, step.relation, step.source) == ("role", "⊏", "closed_class")
    assert replay(verdict.proof) == "entailment"
    with pytest.raises(InvalidProofError):
        replay([replace(step, relation="⊐"), *verdict.proof[1:]])


def test_an_implied_clause_must_be_in_the_premise(judge):
    first, *rest = judge("en", "Ann met with Tom.", "Tom and Ann met.", False).proof
    assert replay([first, *rest]) == "entailment"
    bare = write(read(first.before)._replace(implied=()))
    with pytest.raises(InvalidProofError):
        replay([replace(first, before=bare), *rest])


@pytest.fixture
def deduced(judge):
    premise = "All nurses who work nights get a bonus. Kim is a nurse. She works nights."
    return judge("en", premise, "Kim gets a bonus.")


def test_a_deduction_shows_its_lemmas_and_resolutions(deduced):
    steps = [(step.lemma, step.edit) for step in deduced.proof]
    assert steps == [(1, "resolution"), (1, "match"), (2, "match"), (0, "deduction"), (0, "match")]
    assert (deduced.proof[0].premise, deduced.proof[0].hypothesis) == ("She", "Kim")
    assert deduced.proof[3].source == "instantiation"
    assert deduced.evidence == [(0, 39), (40, 55), (56, 73)]
    assert str(deduced).splitlines()[1].startswith("lemma")


@pytest.mark.parametrize("lemma", [1, 2])
def test_a_deduction_needs_each_of_its_lemmas(deduced, lemma):
    with pytest.raises(InvalidProofError):
        replay([step for step in deduced.proof if step.lemma != lemma])


def test_a_deduction_must_name_its_rule(deduced):
    steps = list(deduced.proof)
    steps[3] = replace(steps[3], source="modus_ponens")
    with pytest.raises(InvalidProofError):
        replay(steps)


def test_a_pronoun_cannot_be_resolved_to_a_quantifier(deduced):
    first, *rest = deduced.proof
    changed = {
        name: getattr(first, name).replace("@the:a kim", "@every kim")
        for name in ("phrase", "after")
    }
    with pytest.raises(InvalidProofError, match="resolution"):
        replay([replace(first, **changed), *rest])
