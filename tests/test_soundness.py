"""No false proof: verdicts against enumerated finite models."""

import fragment
import pytest

import spacy_natlog

PAIRS = list(fragment.pairs(2000, seed=0))


@pytest.mark.parametrize(("lang", "say"), [("en", fragment.english), ("ja", fragment.japanese)])
def test_verdicts_hold_in_every_model(pipeline, lang, say):
    texts = [(say(premise), say(hypothesis)) for premise, hypothesis in PAIRS]
    valid = found = 0
    verdicts = spacy_natlog.check(pipeline(lang), texts)
    for pair, text, verdict in zip(PAIRS, texts, verdicts, strict=True):
        gold = fragment.gold(*pair)
        assert verdict.label in (gold, "neutral"), text
        assert spacy_natlog.replay(verdict.proof) == verdict.label, text
        valid += gold != "neutral"
        found += verdict.label != "neutral"
    assert valid > 350
    assert found >= 0.85 * valid


def test_the_oracle():
    every = fragment.Sentence("every", 2, "", "dog", False, ("swim",), "and")
    some = every._replace(quantifier="some")
    assert fragment.gold(every, some) == "entailment"
    assert fragment.gold(every, some._replace(adjective="black")) == "neutral"
    assert fragment.gold(every, some._replace(negated=True)) == "contradiction"
