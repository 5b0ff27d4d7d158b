"""The components in other people's pipelines."""

import pytest
import spacy
from spacy.tokens import Doc

from spacy_natlog.lang.en import parser


def with_natlog(nlp):
    nlp.add_pipe("natlog_aligner")
    nlp.add_pipe("natlog_inference")
    return nlp


def test_en_core_web_sm(monkeypatch):
    nlp = with_natlog(pytest.importorskip("en_core_web_sm").load())
    parse = parser.parse
    monkeypatch.setattr(parser, "parse", lambda left: pytest.fail("reparsed") if left else [])
    doc = nlp("No dogs are allowed. Rex is a poodle.")
    assert doc._.entailment["Rex is not allowed."].label == "entailment"
    assert doc._.entailment["Some dogs are allowed."].label == "contradiction"
    monkeypatch.setattr(parser, "parse", parse)
    # The host takes "bark" for a noun here, so the shipped parser gets its turn.
    doc = nlp("At most three dogs bark or run.")
    assert doc._.entailment["At most three poodles bark."].label == "entailment"


def test_ja_ginza():
    pytest.importorskip("ja_ginza")
    doc = with_natlog(spacy.load("ja_ginza"))("黒い犬が猫を追いかけた。")
    assert doc._.entailment["猫が犬に追いかけられた。"].label == "entailment"
    assert doc._.entailment["猫が犬を追いかけた。"].label == "neutral"
    assert [span.text for span in doc._.natlog_phrases] == ["黒い", "犬が", "猫を", "追いかけた。"]


@pytest.mark.parametrize(
    ("deps", "hypothesis"),
    [
        (["dobj", "ROOT", "nsubj"], "Mary saw John."),
        # Universal Dependencies are not our scheme, so that parse is set aside.
        (["obj", "ROOT", "nsubj"], "John saw Mary."),
    ],
)
def test_a_docs_own_parse(pipeline, deps, hypothesis):
    nlp = pipeline("en")
    words, tags = ["John", "saw", "Mary"], ["NNP", "VBD", "NNP"]
    doc = nlp(Doc(nlp.vocab, words, tags=tags, heads=[1, 1, 1], deps=deps))
    assert doc._.entailment[hypothesis].label == "entailment"


def test_the_doc_is_not_given_a_parse(pipeline):
    assert not pipeline("en")("A dog barked.").has_annotation("DEP")
