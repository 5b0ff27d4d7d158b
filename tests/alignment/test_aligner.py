import pytest

from spacy_natlog import NatlogError, weights
from spacy_natlog.alignment import features
from spacy_natlog.alignment.aligner import Aligner
from spacy_natlog.lang import lexicon
from spacy_natlog.logic.canonical import canonical
from spacy_natlog.logic.notation import read


def links(alignment):
    return {(link.edit, link.premise, link.hypothesis, link.relation) for link in alignment}


def test_edits_and_their_relations(judge):
    verdict = judge("en", "A black poodle is chasing a cat.", "A dog is chasing a red ball.")
    assert verdict.label == "neutral"
    assert links(verdict.alignment) == {
        ("substitution", "poodle", "dog", "⊏"),
        ("substitution", "chasing", "chasing", "≡"),
        ("substitution", "cat", "ball", "#"),
        ("deletion", "black", "", "⊏"),
        ("insertion", "", "red", "⊐"),
    }
    poodle = next(link for link in verdict.alignment if link.premise == "poodle")
    assert (poodle.premise_span, poodle.hypothesis_span) == ((8, 14), (2, 5))


def test_japanese_units_are_bunsetsu(judge):
    verdict = judge("ja", "黒い犬が猫を追いかけた。", "猫が動物に追いかけられた。")
    assert ("substitution", "犬が", "動物に", "⊏") in links(verdict.alignment)
    assert ("substitution", "猫を", "猫が", "≡") in links(verdict.alignment)


def test_context_chooses_between_equal_words(pipeline):
    nlp = pipeline("en")
    doc = nlp("A cat saw a dog, and a boy fed a dog.")
    best, *rest = nlp.get_pipe("natlog_aligner").align(doc, "A boy fed a dog.")
    (dog,) = (link for link in best if link.hypothesis == "dog")
    assert dog.premise_span == (33, 36)
    assert all(links(other) != links(best) or other != best for other in rest)


def test_n_best_are_distinct_and_in_order():
    premise = canonical(read("(see/v (subj: @a dog/n) (obj: @a poodle/n))"))
    hypothesis = canonical(read("(see/v (subj: @a animal/n) (obj: @a animal/n))"))
    found = Aligner(weights.shipped("en", "alignment"), 4, margin=100).align(
        premise, hypothesis, lexicon("en")
    )
    assert len({alignment.links for alignment in found}) == 4
    scores = [alignment.score for alignment in found]
    assert scores == sorted(scores, reverse=True)
    assert all(old.role == new.role for old, new, _ in found[0].links)


def test_weights_decide():
    premise, hypothesis = canonical(read("(run/v)")), canonical(read("(run/v)"))
    (best, *_) = Aligner({"A SUB TYPE": -1.0}).align(premise, hypothesis, lexicon("en"))
    assert [(bool(old), bool(new)) for old, new, _ in best.links] == [(True, False), (False, True)]


def test_features_of_a_substitution():
    t = features.Side(canonical(read("(slice/v (subj: @a man/n) (obj: @a onion/n))"))).units[0]
    h = features.Side(canonical(read("(cut/v (subj: @a man/n))"))).units[0]
    finding = lexicon("en").relate(t.phrase.term, h.phrase.term)
    factor = features.substitution(t, h, finding, lexicon("en"))
    values = factor.alignment | factor.conjoined(factor.relation)
    assert values["A SUB NUM_SHARED_ARGS"] == 1
    assert values["S SUB ⊏ VERB_ENTAILMENT_REL"] == values["A SUB WORDNET=⊏"] == 1
    assert not values["A SUB EXACT_MATCH"]


def test_weights_as_text():
    initial = weights.shipped("ja", "alignment")
    text = weights.dumps(initial).decode()
    assert weights.loads(text.encode(), "w") == initial
    assert weights.loads(text.replace("\n", "\r\n").encode("utf-8-sig"), "w") == initial
    assert weights.loads(text.replace("\t", "\u00a0\t").encode(), "w") == initial


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "w should start with"),
        (b"# natlog weights, format 2\n", "newer"),
        (b"# natlog weights, format 1\nA SUB TYPE\tmuch\n# end", "w, line 2"),
        (b"# natlog weights, format 1\nA SUB TYPE\tnan\n# end", "w, line 2"),
        (b"# natlog weights, format 1\nA SUB TYPE\t1.0\n", "w is damaged"),
    ],
)
def test_damaged_weights(data, message):
    with pytest.raises(NatlogError, match=message):
        weights.loads(data, "w")
