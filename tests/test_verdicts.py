import json
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_natlog
from spacy_natlog import NatlogError


def test_fields(judge):
    premise = "No dogs are allowed. It is late. Rex is a poodle."
    verdict = judge("en", premise, "Rex is not allowed.")
    assert (verdict.label, verdict.relation, verdict.reason) == ("entailment", "⊏", "")
    assert 0.5 < verdict.score < 1
    used = [premise[start:end] for start, end in verdict.evidence]
    assert used == ["No dogs are allowed.", "Rex is a poodle."]
    step = verdict.proof[0]
    assert (step.edit, step.premise, step.hypothesis) == ("substitution", "dogs", "Rex")
    assert (step.relation, step.source) == ("⊐", "premise+wordnet")
    assert (step.polarity, step.result) == ("down", "⊏")
    assert json.loads(json.dumps(verdict)) == dict(verdict)
    assert "premise+wordnet" in str(verdict)


@pytest.mark.parametrize(
    ("premise", "hypothesis", "relation"),
    [
        ("A dog chased a cat.", "A cat was chased by a dog.", "≡"),
        ("A poodle barked.", "A dog barked.", "⊏"),
        ("A dog barked.", "A poodle barked.", "⊐"),
        ("A dog barked.", "No dog barked.", "^"),
        ("A poodle barked.", "No dog barked.", "|"),
        ("A dog barked.", "A cat slept.", "#"),
    ],
)
def test_relation(judge, premise, hypothesis, relation):
    assert judge("en", premise, hypothesis).relation == relation


def test_a_verdict_has_no_truth_value(judge):
    with pytest.raises(NatlogError, match="label"):
        bool(judge("en", "A dog barked.", "No dog barked."))


def test_the_same_scene_is_assumed_only_when_asked_for_and_needed(judge):
    pair = "A man is running.", "A man is not running."
    assert judge("en", *pair).label == "neutral"
    assert judge("en", *pair, same_scene=True).label == "contradiction"
    verdict = judge("en", "A man is running.", "A person is running.", same_scene=True)
    assert "same_scene" not in [step.source for step in verdict.proof]


@pytest.mark.parametrize(
    ("lang", "premise", "hypothesis", "reason"),
    [
        ("en", "", "It works.", "empty"),
        ("ja", " \n", "犬が走る。", "empty"),
        ("en", "A dog barked.", "A black dog barked.", '"black"'),
        ("en", "He may have left.", "He left.", 'hedged or qualified by "may"'),
        ("en", "Did it arrive?", "It arrived.", "question"),
        ("en", "It arrived.", "It arrived. Did it work?", "question"),
        ("en", "%%% ###", "It works.", "could not be analysed"),
        ("en", "犬が走る。", "犬が走る。", "language"),
        ("ja", "A dog runs.", "A dog runs.", "language"),
        ("en", "It is " + "very " * 300 + "big.", "It is big.", "more than 200 words"),
        ("en", "Tom left. Tom did not leave.", "Tom left.", "both supports and contradicts"),
    ],
)
def test_reasons(judge, lang, premise, hypothesis, reason):
    verdict = judge(lang, premise, hypothesis)
    assert verdict.label == "neutral"
    assert reason in verdict.reason


@pytest.mark.parametrize("hypothesis", ["", " \n", None, 3, "\ud800"])
def test_a_bad_hypothesis_is_an_error(pipeline, hypothesis):
    with pytest.raises(NatlogError, match="hypothesis"):
        pipeline("en")("It works.")._.entailment[hypothesis]


def test_check_streams(pipeline):
    endless = (
        ("A poodle barked.", "A dog barked." if n % 2 else "No dog barked.") for n in count()
    )
    verdicts = islice(spacy_natlog.check(pipeline("en"), endless, batch_size=2), 3)
    assert [verdict.label for verdict in verdicts] == [
        "contradiction",
        "entailment",
        "contradiction",
    ]


@pytest.mark.parametrize("bad", [("It works.", ""), (None, "It works."), "ab", ("It works.",)])
def test_check_on_error(pipeline, bad):
    pairs = [("It works.", "It works."), bad, ("It works.", "It works.")]
    with pytest.raises(NatlogError, match="Pair 2"):
        list(spacy_natlog.check(pipeline("en"), pairs))
    verdicts = list(spacy_natlog.check(pipeline("en"), pairs, on_error="neutral"))
    assert [verdict.label for verdict in verdicts] == ["entailment", "neutral", "entailment"]
    assert [bool(verdict.error) for verdict in verdicts] == [False, True, False]


WORDS = {
    "en": "a the no not every of at most 3 dog dogs he who that is are was be to by and or but if "
    "there barks chased want knows without black very , . ; 's n't - ( \" \0 😀",
    "ja": "犬 猫 太郎 人 が は を に の と か も で て いる た ない だ です ます 走る 走っ 見 "
    "られ させ 黒い すべて どの 三匹 少なくとも わけ こと ば たら 、 。 「 」 , \0 😀",
}


@pytest.mark.parametrize("lang", WORDS)
@settings(derandomize=True, deadline=None, max_examples=400)
@given(data=st.data())
def test_any_text_gets_a_verdict(judge, lang, data):
    salad = st.lists(st.sampled_from(WORDS[lang].split()), min_size=1, max_size=14)
    words = data.draw(salad | st.text(st.characters(codec="utf-8")).map(str.split))
    space = " " if lang == "en" else ""
    fewer = [word for word in words if data.draw(st.integers(0, 5))]
    verdict = judge(lang, space.join(words), space.join(fewer) + ".", data.draw(st.booleans()))
    assert verdict.label in ("entailment", "contradiction", "neutral")
