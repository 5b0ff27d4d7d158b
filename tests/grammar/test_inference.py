from itertools import permutations

import pytest
from sample import SAMPLE, rows, said

import spacy_natlog
from spacy_natlog.grammar.rules import STATES, combine
from spacy_natlog.grammar.transitivity import Pair, derive

E, C, N = "entailment", "contradiction", "neutral"


def verdict(nlp, premise, hypothesis):
    found = nlp(premise)._.entailment[hypothesis]
    assert spacy_natlog.replay(found.proof) == found.label
    assert (found.label == N) == bool(found.reason)
    return found


def relations(nlp):
    return {entry[:3] for entry in nlp.get_pipe("natlog_inference").lexicon}


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("red 3 slowly drives to the cold store", "red 3 is moving", E),
        ("red 3 moves", "red 3 drives to the dock", N),
        ("red 3 reverses", "red 3 moves", E),
        ("red 3 moves", "red 3 reverses", N),
        ("blue 1 gives a box to red 2", "blue 1 hands a box over to red 2", E),
        ("blue 1 gives a box to red 2", "blue 1 gives a heavy box to red 2", N),
        ("blue 1 gives a box to red 2", "red 2 gives a box to blue 1", N),
        ("blue 1 gives a small box to red 2", "blue 1 hands a box to red 2", E),
        ("red 3 is charging", "red 3 goes to the gate", C),
        ("red 3 goes to the shelf", "red 3 goes to the gate", C),
        ("red 3 reports smoke", "red 3 warns of smoke", E),
        ("red 3 reports smoke", "red 3 reports fog", N),
        # Other doers and other occasions exclude nothing, since the labels did not say so.
        ("red 3 is charging", "red 4 goes to the gate", N),
        ("red 3 goes to the shelf", "red 4 goes to the gate", N),
        ("red 3 bumps into blue 1", "red 3 bumps into blue 2", N),
        ("red 3 is charging today", "red 3 moves tomorrow", N),
        # The parser skips these words, and the proof must not.
        ("red 3 does not drive to the gate", "red 3 moves", N),
        ("red 3 doesn't drive to the gate", "red 3 is charging", N),
        ("red 3 never reverses", "red 3 never moves", N),
        ("red 3 may drive to the gate", "red 3 moves", N),
        ("red 3 almost bumps into blue 1", "red 3 collides with blue 1", N),
        ("red 3 refuses to go to the gate", "red 3 moves", N),
        ("red 3 drives to the gate?", "red 3 moves", N),
        ("if red 3 drives to the gate", "red 3 moves", N),
        ("red 3 or red 4 drives to the gate", "red 4 moves", N),
        ("the owner of red 3 drives to the gate", "red 3 moves", N),
        ("red 3 is given a box by blue 1", "red 3 hands a box to blue 1", N),
        ("red 3 drives near the gate", "red 3 goes to the gate", N),
        ("Red 3 waits. It drives to the gate.", "red 3 is charging", N),
        ("red 1 is unable to move", "red 1 moves", N),
        ("red 1 is unable to go to the dock", "red 1 goes to the gate", N),
        ("red 1 has yet to move", "red 1 moves", N),
        ("red 1 goes halfway to the dock", "red 1 goes to the dock", N),
        # Nor may it overlook voice, mood, tense, or a word that is missing.
        ("red 1 is warned of smoke", "red 1 reports smoke", N),
        ("red 1 moves", "red 1 is moved", N),
        ("red 1 moves", "it moves red 1", N),
        ("does red 1 move", "red 1 moves", N),
        ("red 1 charged yesterday", "red 1 moves", N),
        ("red 1 gives in to blue 2", "red 1 gives a box to blue 2", N),
        ("red 1 goes cold", "red 1 goes to the cold store", N),
        # No meaning, so the open-text route.
        ("A black dog barked.", "A dog barked.", E),
        ("Red 3 drives to the gate. No dog barked.", "A poodle barked.", C),
    ],
)
def test_english(warehouse, premise, hypothesis, label):
    assert verdict(warehouse("en"), premise, hypothesis).label == label


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("赤の3号が冷蔵庫へゆっくり行った", "赤の3号が動きました", E),
        ("赤の3号が動いた", "赤の3号が後退した", N),
        ("青の1号に赤の3号が重い箱を渡した", "赤の3号が青の1号に箱を手渡しました", E),
        ("青の1号が赤の3号に箱を渡した", "赤の3号が青の1号に箱を渡した", N),
        ("赤の3号が充電した", "赤の3号が棚に向かった", C),
        ("赤の3号が棚へ行かなかった", "赤の3号が動いた", N),
        ("赤の3号が棚へ行ったかもしれない", "赤の3号が動いた", N),
        ("赤の3号が棚へ行きましたか", "赤の3号が動いた", N),
        ("赤の3号が青の1号に箱を渡された", "赤の3号が青の1号に箱を渡した", N),
        ("赤の1号が動いてほしい", "赤の1号が動いた", N),
        ("赤の1号が明日動く", "赤の1号が動いた", N),
        ("赤の1号が動きましょう", "赤の1号が動いた", N),
        ("赤の1号で動いた", "赤の1号が動いた", N),
        ("赤の1号が右から左へ動いた", "赤の1号が左から右へ動いた", N),
        ("赤の1号が青の2号を箱に渡した", "赤の1号が青の2号に箱を渡した", N),
        ("赤の1号が青の2号に鍵を渡した", "赤の1号が青の2号に箱を渡した", N),
        ("黒い犬が走った。", "犬が走った。", E),
    ],
)
def test_japanese(warehouse, premise, hypothesis, label):
    assert verdict(warehouse("ja"), premise, hypothesis).label == label


def test_the_lexicon_is_a_theory_of_the_domain(warehouse):
    assert relations(warehouse("en")) >= {
        ("go", "⊏", "move"),
        ("move (reverses)", "⊏", "move"),
        ("charge", "|", "go"),
        ("slowly", "⊏", "λ"),
        ("over", "≡", "λ"),
    }


def test_a_proof_names_its_sources_and_its_assumption(warehouse):
    nlp = warehouse("en")
    doc = nlp("red 3 drives to the cold store")
    steps = [
        (s.edit, s.premise, s.hypothesis, s.source) for s in doc._.entailment["red 3 moves"].proof
    ]
    assert steps[:2] == [
        ("deletion", "cold store", "", "learned"),
        ("substitution", "drives", "moves", "learned"),
    ]
    assert doc._.natlog_alignments["red 3 moves"][0]["relation"] == "⊏"
    assert doc._.entailment["red 3 charges"].proof[0].source == "same_scene"
    assert [span.text for span in doc._.natlog_phrases] == ["red 3", "drives", "to the cold store"]


def test_without_pairs_different_meanings_are_unrelated():
    nlp = spacy_natlog.train(spacy_natlog.load("en", same_scene=True), rows("en", "meanings"))
    assert verdict(nlp, "red 1 bumps into red 2 again", "red 1 collides with red 2").label == E
    assert verdict(nlp, "red 1 goes to the dock", "red 1 goes to the gate").label == N
    assert verdict(nlp, "red 1 goes to the dock", "red 1 moves").label == N


def test_unlabelled_and_ambiguous_pairs(warehouse):
    pairs = rows("en", "pairs")
    loose = [row | {"label": [C, N]} if row["label"] == N else row for row in pairs[:30]]
    unlabelled = [row | {"label": None} for row in pairs]
    nlp = spacy_natlog.train("en", rows("en", "meanings"), [*loose, *pairs[30:], *unlabelled])
    assert ("go", "⊏", "move") in relations(nlp)
    nothing = spacy_natlog.train("en", rows("en", "meanings"), unlabelled, SAMPLE / "schema.yml")
    assert not relations(nothing)


def test_symbols_are_related_and_relations_chain():
    kinds, verbs = ["pug", "dog", "pet", "fern"], ["feeds", "sells"]
    nlp = spacy_natlog.train(
        "en",
        said(
            *[(f"she {verb} a {kind}", f"{verb}({kind})") for verb in verbs for kind in kinds] * 3
        ),
        [
            {"premise": f"she feeds a {p}", "hypothesis": f"she feeds a {h}", "label": label}
            for a, b in [("pug", "dog"), ("dog", "pet")] * 4
            for p, h, label in [(a, b, E), (b, a, N)]
        ],
    )
    assert verdict(nlp, "she sells a pug", "she sells a pet").proof[0].source == "learned"
    assert verdict(nlp, "she sells a pet", "she sells a pug").label == N
    assert verdict(nlp, "she sells a fern", "she sells a pet").label == N


@pytest.mark.parametrize("verb", ["avoids", "lacks", "bans"])
def test_a_negative_verb_holds_its_object_fixed(verb):
    data = [
        (f"{name} {v} {size}{kind}s", f"{v}({name},{kind})")
        for name in NAMES
        for v in ("owns", verb)
        for size in ("", "small ")
        for kind in ("pug", "dog", "fern")
    ]
    pairs = [
        {"premise": f"{name} owns {p}", "hypothesis": f"{name} owns {h}", "label": label}
        for name in NAMES
        for p, h, label in [("pugs", "dogs", E), ("dogs", "pugs", N)]
    ]
    nlp = spacy_natlog.train("en", said(*data), pairs)
    assert verdict(nlp, "ann owns small pugs", "ann owns dogs").label == E
    assert verdict(nlp, f"ann {verb} pugs", f"ann {verb} dogs").label == N
    assert verdict(nlp, f"ann {verb} small pugs", f"ann {verb} pugs").label == N


def test_a_negation_that_is_part_of_a_predicate():
    names = ["ann", "bo", "cy", "di"]
    wordings = {"is not here": "away", "is absent": "away", "is eating": "eats"}
    data = [
        (f"{n} {words}", f"{predicate}({n})")
        for n in names
        for words, predicate in wordings.items()
    ]
    nlp = spacy_natlog.train("en", said(*data * 2))
    assert verdict(nlp, "ann is not here", "ann is absent").label == E
    assert verdict(nlp, "ann is here", "ann is absent").label == N
    assert verdict(nlp, "ann is not absent", "ann is absent").label == C
    assert verdict(nlp, "ann is not here alone", "ann is absent").label == N


NAMES, DEVICES = ["ann", "bo", "cy", "di"], ["lamp", "fan", "tv"]
CITIES = ["Paris", "Rome", "Oslo", "Lima"]
DOMAINS = {
    "pay": [(f"{a} pays {b}", f"pay(payer={a},payee={b})") for a, b in permutations(NAMES, 2)],
    "go": [(f"go from {a} to {b}", f'go(src="{a}",dst="{b}")') for a, b in permutations(CITIES, 2)],
    "switch": [(f"turn {s} the {d}", f"{s}({d})") for s in ("on", "off") for d in DEVICES * 2],
    "set": [
        (f"set the {d} to {level}", f'set({d},level="{level}")')
        for d in DEVICES
        for level in ("ten", "five", "20", "low")
    ],
    "lead": [
        (text, f"lead({a},{b})")
        for a, b in permutations(NAMES, 2)
        for text in (f"{a} leads {b}", f"{b} follows {a}")
    ],
    "sell": [
        (text, f"sell({a},{b})")
        for a, b in permutations(NAMES, 2)
        for text in (f"{a} sold cars to {b}", f"{b} bought cars from {a}")
    ],
    "steal": [(f"{name} steals the ball", f"steal({name})") for name in NAMES * 2]
    + [("bo steals", "steal(bo)")],
    "number": [(f"heat to {n}", f"heat({n})") for n in ("2", "2.5", "5", "-5")],
    "size": [
        (f"{a} makes a {size}pass", f"pass({a})") for a in NAMES for size in ("", "short ", "long ")
    ],
}


@pytest.mark.parametrize(
    ("domain", "premise", "hypothesis"),
    [
        ("pay", "ann is paid by bo", "ann pays bo"),
        ("go", "go to Paris from Rome", "go from Paris to Rome"),
        ("switch", "turn up the tv", "turn off the tv"),
        ("switch", "turn the tv around", "turn on the tv"),
        ("set", "set the lamp to twenty five", "set the lamp to five"),
        ("set", "set the lamp to five hundred", "set the lamp to five"),
        ("set", "set the lamp to below 20", "set the lamp to 20"),
        ("lead", "ann leads bo", "ann follows bo"),
        ("sell", "ann sold cars from bo", "bo sold cars to ann"),
        ("go", "go from ROME to Oslo", "go from Rome to Oslo"),
        ("steal", "ann steals the show", "ann steals the ball"),
        ("size", "ann makes a short pass", "ann makes a long pass"),
    ],
)
def test_a_wording_that_is_new_proves_nothing(domain, premise, hypothesis):
    nlp = spacy_natlog.train("en", said(*DOMAINS[domain]))
    assert nlp(hypothesis)._.meaning
    assert verdict(nlp, hypothesis, hypothesis).label == E
    assert verdict(nlp, premise, hypothesis).label == N


@pytest.mark.parametrize("domain", DOMAINS)
def test_a_clean_domain_is_learned_whole(domain):
    nlp = spacy_natlog.train("en", said(*DOMAINS[domain]))
    assert [(text, str(nlp(text)._.meaning)) for text, _ in DOMAINS[domain]] == DOMAINS[domain]


def test_a_symbol_is_no_sense_of_an_unsaid_predicate():
    data = said(*[(f"{w}{end}", f"lift({w})") for w in ("up", "down") for end in ("", "!", ".")])
    texts = [row["text"] for row in data]
    pairs = [
        {"premise": p, "hypothesis": h, "label": E if p[0] == h[0] else C}
        for p, h in permutations(texts, 2)
    ]
    assert verdict(spacy_natlog.train("en", data, pairs), "up", "down").label == C


def test_a_converse_verb_swaps_the_roles():
    nlp = spacy_natlog.train("en", said(*DOMAINS["lead"]))
    assert verdict(nlp, "ann leads bo", "bo follows ann").label == E


def test_syntax_proves_what_training_did_not_show():
    nlp = spacy_natlog.train("en", said(*[(f"{n} rang after lunch", f"ring({n})") for n in NAMES]))
    assert verdict(nlp, "Ann rang after lunch", "Ann rang").label == E


def test_a_vacuous_word_does_not_follow_from_its_opposite():
    ways = ("", " up", " down", " back", " forward")
    data = said(*[(f"{name} moves{way}", f"move({name})") for name in NAMES for way in ways])
    pairs = [
        {"premise": f"{name} moves", "hypothesis": f"{name} moves {way}", "label": E}
        for name in NAMES
        for way in ("up", "back")
    ]
    nlp = spacy_natlog.train("en", data, pairs)
    assert verdict(nlp, "bo moves", "bo moves up").label == E
    assert verdict(nlp, "bo moves down", "bo moves up").label == N
    assert verdict(nlp, "bo moves forward", "bo moves back").label == N


def test_transitivity():
    labelled = [("a", "b", E), ("b", "c", E), ("d", "b", C), ("c", "e", N)]
    pairs = [Pair(p, h, frozenset([label])) for p, h, label in labelled]
    assert list(derive(pairs)) == [("a", "c", {E, N}, True), ("a", "d", {C, N}, True)]


def test_the_order_of_edits_makes_no_difference():
    for a in STATES:
        for b in STATES:
            for c in STATES:
                assert len({combine(combine(x, y), z) for x, y, z in permutations((a, b, c))}) == 1
