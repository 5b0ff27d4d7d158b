import pickle
from unicodedata import normalize

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import spacy_natlog

NLP = spacy_natlog.blank("ja")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.text(
        st.sampled_from("犬が走るa1。 \t\n\r\0\u3000\u00a0😀,ｶﾞか\u3099")
        | st.characters(codec="utf-8")
    )
)
@example(" 犬\0が  走る \n")
def test_the_tokenizer_keeps_the_text(text):
    assert NLP(text).text == text


@pytest.mark.parametrize("text", ["a1" * 200_000, " " * 70_000 + "犬", "犬が走る。" * 2000])
def test_long_input(pipeline, text):
    assert pipeline("ja")(text).text == text


def test_tags_and_lemmas():
    doc = pickle.loads(pickle.dumps(NLP))("猫が勉強した。")
    assert [(token.text, token.lemma_, token.pos_) for token in doc] == [
        ("猫", "猫", "NOUN"),
        ("が", "が", "ADP"),
        ("勉強", "勉強", "VERB"),
        ("し", "する", "AUX"),
        ("た", "た", "AUX"),
        ("。", "。", "PUNCT"),
    ]
    assert doc[0].tag_ == "名詞-普通名詞-一般"


@pytest.mark.parametrize(
    "cut",
    [
        "黒い|犬が|公園で|走っている。",
        "お客様は|新製品について|質問しました。",
        "昨日,|1,000円の|本を|三冊|買ったかもしれない。",
        "彼は|「もう|帰る」と|叫んだ。",
        "学生は|席に|ついている。",
    ],
)
def test_bunsetsu(pipeline, cut):
    doc = pipeline("ja")(cut.replace("|", ""))
    assert "|".join(span.text for span in doc._.natlog_phrases) == cut


@pytest.mark.parametrize("premise", ["ﾌﾟｰﾄﾞﾙが吠えた｡", normalize("NFD", "プードルが吠えた。")])
def test_other_forms_of_kana(judge, premise):
    verdict = judge("ja", premise, "犬が吠えた。")
    assert (verdict.label, verdict.evidence) == ("entailment", [(0, len(premise))])
