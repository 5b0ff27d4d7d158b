"""No false proof where two quantifiers, a negation and a relative clause interact.

The models are too many to enumerate, so each answer is tried against a large sample of them.
"""

import random
from typing import NamedTuple

import numpy as np
import pytest
from fragment import QUANTIFIERS

import spacy_natlog

MODELS, SIZE = 6000, 5
_draw = np.random.default_rng(0)


def _sample(*shape):
    # Each model has its own density, so that "every" and "no" are both often true.
    density = _draw.choice([0.1, 0.5, 0.9], (MODELS, *[1] * len(shape)))
    return _draw.random((MODELS, *shape)) < density


SETS = {name: _sample(SIZE) for name in ("dog", "poodle", "cat", "black", "swim")}
SETS["poodle"] &= SETS["dog"]
SETS["cat"] &= ~SETS["dog"]
SETS["animal"] = SETS["dog"] | SETS["cat"] | _sample(SIZE)
CHASE = _sample(SIZE, SIZE)
NOUNS = {"dog": "犬", "poodle": "プードル", "cat": "猫", "animal": "動物"}
ENGLISH = {"every": "every", "some": "some", "no": "no", "most": "most"}
ENGLISH |= {name: f"{name} two" for name in ("at least", "at most", "exactly")}
JAPANESE = {"every": "すべての", "some": "ある", "most": "ほとんどの", "exactly": "ちょうど二匹の"}
JAPANESE |= {"at least": "少なくとも二匹の", "at most": "高々二匹の"}


class Noun(NamedTuple):
    quantifier: str
    noun: str
    modifier: str  # "", "black", "swim" or "not swim"

    def members(self):
        if not self.modifier:
            return SETS[self.noun]
        return SETS[self.noun] & (SETS[self.modifier.split()[-1]] ^ ("not" in self.modifier))

    def quantify(self, scope):
        """Quantify over the last axis."""
        members = self.members().reshape(MODELS, *[1] * (scope.ndim - 2), SIZE)
        return QUANTIFIERS[self.quantifier](
            (members & scope).sum(-1), (members & ~scope).sum(-1), 2
        )

    def english(self):
        noun = self.noun + "s" * (self.quantifier != "every")
        before = "black " * (self.modifier == "black")
        after = {"swim": " that swam", "not swim": " that did not swim"}.get(self.modifier, "")
        return f"{ENGLISH[self.quantifier]} {before}{noun}{after}"

    def japanese(self):
        before = {"swim": "泳いだ", "not swim": "泳がなかった"}.get(self.modifier, "")
        return (
            before
            + JAPANESE[self.quantifier]
            + "黒い" * (self.modifier == "black")
            + NOUNS[self.noun]
        )


class Sentence(NamedTuple):
    first: Noun
    second: Noun
    negated: bool
    passive: bool

    def truth(self):
        relation = CHASE.transpose(0, 2, 1) if self.passive else CHASE
        return self.first.quantify(self.second.quantify(relation) ^ self.negated)

    def english(self):
        be = "was" if self.first.quantifier == "every" else "were"
        verbs = [["chased", "did not chase"], [f"{be} chased by", f"{be} not chased by"]]
        verb = verbs[self.passive][self.negated]
        return f"{self.first.english()} {verb} {self.second.english()}.".capitalize()

    def japanese(self):
        verb = ("に追いかけられ" if self.passive else "を追いかけ") + "なかっ" * self.negated
        return f"{self.first.japanese()}が{self.second.japanese()}{verb}た。"


def pairs(quantifiers, count):
    chance = random.Random(0)

    def noun():
        modifier = chance.choice(["", "", "black", "swim", "not swim"])
        return Noun(chance.choice(quantifiers), chance.choice(list(NOUNS)), modifier)

    def varied(old):
        return Noun(*(a if chance.random() < 0.7 else b for a, b in zip(old, noun(), strict=True)))

    for _ in range(count):
        premise = Sentence(noun(), noun(), chance.random() < 0.3, chance.random() < 0.3)
        turned = chance.random() < 0.25
        nouns = [varied(premise.first), varied(premise.second)][:: -1 if turned else 1]
        negated = premise.negated != (chance.random() < 0.3)
        yield premise, Sentence(*nouns, negated, premise.passive != turned)


@pytest.mark.parametrize(
    ("lang", "say", "quantifiers"),
    [("en", Sentence.english, list(ENGLISH)), ("ja", Sentence.japanese, list(JAPANESE))],
)
def test_no_model_refutes_an_answer(pipeline, lang, say, quantifiers):
    cases = list(pairs(quantifiers, 3000))
    texts = [(say(premise), say(hypothesis)) for premise, hypothesis in cases]
    verdicts = spacy_natlog.check(pipeline(lang), texts)
    wrong, answered = [], 0
    for (premise, hypothesis), text, verdict in zip(cases, texts, verdicts, strict=True):
        if verdict.label != "neutral":
            answered += 1
            stated = premise.first.members().any(-1) & premise.second.members().any(-1)
            values = hypothesis.truth()[premise.truth() & stated]
            if (values != (verdict.label == "entailment")).any():
                wrong.append((*text, verdict.label))
    assert wrong == []
    assert answered > 300
