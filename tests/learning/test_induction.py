import pytest
import spacy
from pairs import TERMS, blickets, lexicon, pairs, probe, verdict

import spacy_natlog

E, C, N = "entailment", "contradiction", "neutral"


def learned(data, lang="en"):
    return [entry[:3] for entry in lexicon(spacy_natlog.train(lang, pairs=data))]


@pytest.mark.parametrize("lang", TERMS)
def test_what_is_learned_in_one_context_holds_in_all(pipeline, lang):
    assert verdict(pipeline(lang), *probe(lang)).label == N
    nlp = spacy_natlog.train(lang, pairs=blickets(lang))
    (entry,) = lexicon(nlp)
    assert (entry.left, entry.right) == TERMS[lang]
    assert (entry.relation, entry.support, entry.source) == ("⊏", 6, "learned")
    assert 0.9 < entry.probability < 1
    found = verdict(nlp, *probe(lang))
    assert (found.label, found.proof[0].source, found.proof[0].polarity) == (E, "learned", "down")
    assert verdict(nlp, *reversed(probe(lang))).label == N


def test_only_what_the_labels_need_is_learned():
    assert learned(pairs("blicket", "tool", E)) == [("blicket", "⊏", "tool")]
    assert learned(pairs("blicket", "tool", E, reverse_label=E)) == [("blicket", "≡", "tool")]
    assert learned(pairs("blicket", "tool", "⊐")) == [("tool", "⊏", "blicket")]


def test_a_relation_is_learned_through_negation():
    frames = ["No {} fell.", "Tom did not buy a {}.", "Every {} broke."]
    data = [{"premise": f.format("tool"), "hypothesis": f.format("blicket")} for f in frames]
    assert learned([row | {"label": E} for row in data]) == [("blicket", "⊏", "tool")]


def test_an_exclusion_is_learned():
    frames = ["The box is {}.", "The door was {}.", "Tom is {}.", "The old car is {}."]
    data = [{"premise": f.format("sticky"), "hypothesis": f.format("smooth")} for f in frames]
    assert learned([row | {"label": C} for row in data]) == [("smooth", "|", "sticky")]


def test_thin_or_mixed_evidence_teaches_nothing():
    one = pairs("blicket", "tool", E, frames=slice(1))
    assert learned(one * 20) == []
    bare = {name: text.lower().rstrip(".") for name, text in one[0].items()}
    assert learned([*one, bare]) == []
    mixed = pairs("blicket", "tool", E, frames=slice(4))
    assert learned(mixed + pairs("blicket", "tool", N, frames=slice(4, 6))) == []


def test_one_pair_is_enough_where_a_rare_sense_backs_it():
    def one(left, right):
        return pairs(left, right, E, frames=slice(1))

    assert learned(one("dollar", "bill")) == [("dollar", "⊏", "bill")]
    assert learned(one("dollar", "bill") + pairs("dollar", "bill", N, frames=slice(1, 2))) == []
    assert learned(one("fork", "spoon")) == []


def test_a_name_is_learned_as_a_name_and_never_as_a_kind():
    frames = ["Ann sued {}.", "Tom paid {}.", "She called {}."]

    def data(*terms):
        sides = ([frame.format(term) for term in terms] for frame in frames)
        return [{"premise": p, "hypothesis": h, "label": E} for p, h in sides]

    assert learned(data("Acme", "a supplier")) == [("Acme", "⊏", "supplier")]
    assert learned(data("Lyon", "France")) == []


def test_one_wrong_label_is_outvoted():
    data = pairs("blicket", "tool", E, frames=slice(5)) + pairs("blicket", "tool", N)[5:]
    assert learned(data) == [("blicket", "⊏", "tool")]


def test_a_phrase_is_learned_and_not_its_head():
    nlp = spacy_natlog.train("en", pairs=pairs("paper tiger", "decoration", E))
    assert [entry[:3] for entry in lexicon(nlp)] == [("paper tiger", "⊏", "decoration")]
    assert verdict(nlp, "No decoration burned.", "No paper tiger burned.").label == E
    assert verdict(nlp, "A tiger slept.", "A decoration slept.").label == N


def test_wordnet_can_be_vetoed(pipeline):
    pair = "Nobody fed a rodent.", "Nobody fed a mouse."
    assert verdict(pipeline("en"), *pair).label == E
    nlp = spacy_natlog.train("en", pairs=pairs("mouse", "rodent", N))
    assert [entry[:3] for entry in lexicon(nlp)] == [("mouse", "#", "rodent")]
    assert verdict(nlp, *pair).label == N
    assert verdict(nlp, "A hamster slept.", "A rodent slept.").label == E
    assert learned(pairs("mouse", "rodent", N, frames=slice(1))) == []


def test_a_hypernym_made_equivalent_does_not_join_its_other_kinds():
    assert learned(pairs("animal", "dog", E, frames=slice(2))) == []
    nlp = spacy_natlog.train("en", pairs=pairs("animal", "dog", E))
    assert [entry[:3] for entry in lexicon(nlp)] == [("animal", "≡", "dog")]
    assert verdict(nlp, "A cat slept.", "A dog slept.").label == N


def test_the_user_overrides_training():
    nlp = spacy_natlog.load("en")
    lexicon(nlp).add("blicket", "#", "tool")
    spacy_natlog.train(nlp, pairs=blickets("en"))
    assert [entry.source for entry in lexicon(nlp)] == ["user"]
    assert verdict(nlp, *probe("en")).label == N


def test_more_training_keeps_and_revises_what_was_saved(tmp_path):
    spacy_natlog.train("en", pairs=blickets("en")).to_disk(tmp_path)
    nlp = spacy_natlog.train(spacy.load(tmp_path), pairs=pairs("wug", "bird", E))
    assert [entry.left for entry in lexicon(nlp)] == ["blicket", "wug"]
    nlp = spacy_natlog.train(spacy.load(tmp_path), pairs=pairs("blicket", "tool", N))
    assert list(lexicon(nlp)) == []


def test_a_removed_entry_stays_out_when_training_goes_on():
    nlp = spacy_natlog.train("en", pairs=blickets("en"))
    lexicon(nlp).remove("blicket", "tool")
    spacy_natlog.train(nlp, pairs=pairs("blicket", "tool", E, frames=slice(1)))
    assert list(lexicon(nlp)) == []


def test_scores_follow_the_labels(pipeline):
    def data(label):
        nouns = ["cup", "pen", "key", "hat", "map", "bag"]
        return [row for noun in nouns for row in pairs(f"red {noun}", noun, label)]

    pair = "A man bought a blue ball.", "A man bought a ball."
    trusting, doubting = (spacy_natlog.train("en", pairs=data(label)) for label in (E, N))
    verdicts = [verdict(nlp, *pair) for nlp in (doubting, pipeline("en"), trusting)]
    assert [one.label for one in verdicts] == [E] * 3
    assert doubting.meta["natlog_training"]["unreachable"] == 36
    scores = [one.score for one in verdicts]
    assert scores == sorted(scores)
    assert scores[0] < 0.5 < 0.9 < scores[2]


def test_a_threshold_withholds_the_proofs_under_it(pipeline):
    pair = "A poodle barked.", "A dog barked."
    score = verdict(pipeline("en"), *pair).score
    assert verdict(spacy_natlog.load("en", threshold=score), *pair).label == E
    withheld = verdict(spacy_natlog.load("en", threshold=min(1, score + 0.001)), *pair)
    assert (withheld.label, "threshold" in withheld.reason) == (N, True)
    with pytest.raises(spacy_natlog.InputError, match="from 0 to 1"):
        spacy_natlog.load("en", threshold=90)
