"""No false proof: verdicts against enumerated finite models."""

import fragment
import pytest

import spacy_natlog

PAIRS = list(fragment.pairs(2000, seed=0))


@pytest.mark.parametrize(
    ("lang", "say", "oracle", "share"),
    [
        ("en", fragment.english, fragment.gold_in_english, 0.98),
        ("ja", fragment.japanese, fragment.gold, 0.85),
    ],
)
def test_verdicts_hold_in_every_model(pipeline, lang, say, oracle, share):
    texts = [(say(premise), say(hypothesis)) for premise, hypothesis in PAIRS]
    valid = found = 0
    verdicts = spacy_natlog.check(pipeline(lang), texts)
    for pair, text, verdict in zip(PAIRS, texts, verdicts, strict=True):
        assert verdict.label in (fragment.gold(*pair), "neutral"), text
        assert spacy_natlog.replay(verdict.proof) == verdict.label, text
        if oracle(*pair) != "neutral":
            valid += 1
            found += verdict.label != "neutral"
    assert valid > 300
    assert found >= share * valid


def test_the_oracle():
    every = fragment.Sentence("every", 2, "", "dog", False, ("swim",), "and")
    some = every._replace(quantifier="some")
    assert fragment.gold(every, some) == "entailment"
    assert fragment.gold(every, some._replace(adjective="black")) == "neutral"
    assert fragment.gold(every, some._replace(negated=True)) == "contradiction"
