from functools import partial

import pytest
from pairs import blickets, pairs

import spacy_natlog
from spacy_natlog import corpus
from spacy_natlog.learning import model
from spacy_natlog.rows import Row


def lesson(row, lang="en", **settings):
    aligner = spacy_natlog.load(lang, **settings).get_pipe("natlog_aligner")
    return aligner, aligner.lesson([corpus.pair(Row("", row))])


def row(premise, hypothesis, label, **columns):
    return {"premise": premise, "hypothesis": hypothesis, "label": label} | columns


def check_gradient(trainer, objective):
    weights, step = trainer.weights, 1e-5
    for number, name in enumerate(sorted(trainer.regularised(objective)[1])):
        weights[name] = weights.get(name, 0) + 0.1 * (number % 5 - 2)  # so that the penalty acts
    gradient = trainer.regularised(objective)[1]
    assert max(map(abs, gradient.values())) > 0.01
    for name, slope in gradient.items():
        weight, losses = weights[name], []
        for sign in (1, -1):
            weights[name] = weight + sign * step
            losses.append(trainer.regularised(objective)[0])
        weights[name] = weight
        assert slope == pytest.approx((losses[0] - losses[1]) / (2 * step), abs=1e-6), name


@pytest.mark.parametrize(
    ("lang", "labelled"),
    [
        ("en", row("A big blicket fell.", "A tool fell.", "entailment")),
        ("en", row("A poodle chased a blicket.", "A dog chased a tool.", "neutral")),
        ("en", row("No tool fell.", "A blicket tumbled.", "contradiction")),
        ("en", row("A dog ran and a cat slept.", "A pet ran and a cat dozed.", "non-entailment")),
        ("ja", row("黒い犬が走った。", "ペットが走った。", "entailment")),
    ],
)
def test_the_gradient_against_finite_differences(lang, labelled):
    aligner, found = lesson(labelled, lang)
    (cases,) = found.cases.values()
    check_gradient(aligner.trainer, partial(model.marginal, model.teaching(cases)))


def test_the_supervised_gradient_against_finite_differences():
    links = [
        {"premise": "blicket", "hypothesis": "tool", "relation": "⊏"},
        {"premise": "hit", "hypothesis": "hit"},
        {"premise": "dog", "hypothesis": "cat", "relation": "|"},
    ]
    aligner, found = lesson(row("A blicket hit a dog.", "A cat hit a tool.", "-", alignment=links))
    check_gradient(aligner.trainer, partial(model.supervised, *found.aligned[0]))


def test_projection_and_composition_decide_the_label():
    _, found = lesson(row("No tool fell.", "No blicket fell.", "entailment"))
    ((case,),) = found.cases.values()
    proofs = {(p.label, p.relations[0][1]) for p in case.claims[0].likeliest.proofs}
    assert proofs == {("entailment", "≡"), ("entailment", "⊐")}


def test_the_labels_share_all_probability():
    total = 0
    for label in ("entailment", "contradiction", "neutral"):
        _, found = lesson(row("A man is asleep.", "A man is zorpish.", label), same_scene=True)
        ((case,),) = found.cases.values()
        claims = [model.Posterior(one, one.paths) for one in case.claims]
        chances = [(one.of("entailment"), one.of("contradiction")) for one in claims]
        total += (chance := model.chance_of([label], chances, True))
        assert chance > 0
    assert total == pytest.approx(1)


def test_updates_lower_the_loss():
    nlp = spacy_natlog.load("en")
    examples = [spacy_natlog.make_example(nlp, one) for one in blickets("en")]
    first, *_, last = (nlp.update(examples)["natlog_aligner"] for _ in range(4))
    assert last < first


def test_unreachable_pairs_are_counted_and_change_no_weight():
    unreachable = [row("It rained.", "The old street near the park was wet.", "entailment")]
    nlp = spacy_natlog.train("en", pairs=unreachable)
    assert nlp.meta["natlog_training"] == {"labelled": 1, "unreachable": 1, "entries": 0}
    shipped = spacy_natlog.load("en").get_pipe("natlog_aligner").weights
    assert nlp.get_pipe("natlog_aligner").weights == shipped


def test_a_hypothesis_of_many_clauses_is_not_searched():
    _, found = lesson(row("A wug fell.", "A bird fell. " * 11, "entailment"))
    assert [case.claims for cases in found.cases.values() for case in cases] == [[]]


def test_gold_alignments_teach_without_labels():
    link = {"premise": "fell", "hypothesis": "fell"}
    data = pairs("blicket", "tool", None, frames=slice(2, 3), alignment=[link])
    nlp = spacy_natlog.load("en")

    def linked():
        best = nlp.get_pipe("natlog_aligner").align(nlp("A blicket fell."), "A tool fell.")[0]
        return ("blicket", "tool") in [(one.premise, one.hypothesis) for one in best]

    examples = [spacy_natlog.make_example(nlp, data[0])]
    assert linked()
    assert nlp.evaluate(examples)["natlog_alignment_p"] == 0.5
    spacy_natlog.train(nlp, pairs=data, epochs=30)
    assert not linked()
    assert nlp.evaluate(examples)["natlog_alignment_f"] == 1


@pytest.mark.parametrize(
    ("columns", "forward", "reverse"),
    [
        ({"label": "Paraphrase"}, "e", "e"),
        ({"label": "forward entailment"}, "e", "n"),
        ({"label": "independence"}, "n", "n"),
        ({"label": "⊐"}, "n", "e"),
        ({"label": "^"}, "c", "c"),
        ({"label": "not_entailment"}, "cn", "cen"),
        ({"label": "entailment", "Reverse Label": "neutral"}, "e", "n"),
    ],
)
def test_labels(columns, forward, reverse):
    pair = corpus.pair(Row("", {"premise": "a", "hypothesis": "b"} | columns))
    found = ["".join(sorted(name[0] for name in one)) for one in (pair.labels, pair.reverse)]
    assert found == [forward, reverse]


@pytest.mark.parametrize(
    "links",
    ["0-0", [{"premise": "a", "hypothesis": "b"}], [{"premise_span": [0, 9]}], [{"relation": "?"}]],
)
def test_a_malformed_alignment_names_its_row(links):
    with pytest.raises(spacy_natlog.InputError, match="pairs, row 1"):
        spacy_natlog.train("en", pairs=[row("a a", "b", "neutral", alignment=links)])
