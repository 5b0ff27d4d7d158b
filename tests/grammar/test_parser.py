import re
from itertools import product

import pytest
from sample import rows, said

import spacy_natlog


def meaning(nlp, text):
    found = nlp(text)._.meaning
    return found and str(found)


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Red 3 carefully hands a box over to blue 1.", "hand(red3,blue1)"),
        ("en", "blue4 collided with RED 2", "bump(blue4,red2)"),
        ("en", "blue 2 drives to the cold store", "go(blue2,cold_store)"),
        ("en", "red 1 revreses", "move(red1)"),
        ("en", "Red 3 reports a broken Lamp", 'report(red3,note="a broken Lamp")'),
        ("en", "red 9 bumps into blue 1", None),
        ("en", "red 1 sings", None),
        ("en", "red 1 does not move", None),
        ("en", "all is quiet", None),
        ("en", "A man is playing a guitar.", None),
        ("en", "", None),
        ("en", "...", None),
        ("en", "red 1 moves " * 100, None),
        ("ja", "青の1号に赤の3号がそっと箱を渡しました。", "hand(red3,blue1)"),
        ("ja", "赤の２号が冷蔵庫に向かった", "go(red2,cold_store)"),
        ("ja", "青の4号が火災を報告した", 'report(blue4,note="火災")'),
        ("ja", "男性がギターを弾いている。", None),
    ],
)
def test_meanings(warehouse, lang, text, expected):
    assert meaning(warehouse(lang), text) == expected


def test_a_batch_gives_what_single_texts_do(warehouse):
    nlp, texts = warehouse("en"), [row["text"] for row in rows("en", "meanings")]
    together = [doc._.meaning and doc._.meaning.as_dict() for doc in nlp.pipe(texts)]
    assert together == [(found := nlp(text)._.meaning) and found.as_dict() for text in texts]


def test_the_tree_shows_what_the_pairs_taught(warehouse):
    tree = warehouse("en")("red 3 slowly drives over to the gate")._.meaning.tree
    assert [(node.role, node.concept, node.text) for node in tree.children] == [
        ("arg 1", "red3", "red 3"),
        ("modifier", "⊏", "slowly"),
        ("predicate", "go", "drives"),
        ("modifier", "≡", "over"),
        ("arg 2", "gate", "to the gate"),
    ]
    assert [node.concept for node in tree.children[0].children] == ["red", "3"]
    assert warehouse("en")("red 3 reverses")._.meaning.tree.concept == "move (reverses)"


def test_k_best(warehouse):
    found = warehouse("en")("red 3 hands a box to blue 1")._.meaning
    best = found.k_best(4)
    assert best[0] == found
    assert len({str(one.tree) for one in best}) == len(best) > 1
    chances = [one.probability for one in best]
    assert chances == sorted(chances, reverse=True)
    assert 0.5 < sum(chances) <= 1.001
    with pytest.raises(spacy_natlog.InputError):
        found.k_best(0)


def test_learning_does_not_depend_on_the_names_of_predicates():
    def rename(text):
        return re.sub(r"^\w+", lambda name: name[0][::-1].upper(), text)

    plain = rows("en", "meanings")
    renamed = [row | {"meanings": list(map(rename, row["meanings"]))} for row in plain]
    first, second = (spacy_natlog.train("en", data) for data in (plain, renamed))
    for row in plain:
        a, b = (nlp(row["text"])._.meaning for nlp in (first, second))
        assert (a and (rename(str(a)), a.probability)) == (b and (str(b), b.probability))


def test_named_symbols_optional_arguments_and_unsaid_ones():
    data = []
    for room, (state, word) in product(
        ["kitchen", "hall", "attic"], [("up", "raise"), ("down", "lower")]
    ):
        data += [
            (f"{word} the blind in the {room}", f"blind({state},room={room})"),
            (f"{word} the blind", f"blind({state})"),
            (f"clean the {room}", f"clean({room})"),
            ("clean", "clean(everywhere)"),
            ("please clean", "clean(everywhere)"),
        ]
    nlp = spacy_natlog.train(
        "en", said(*(pair for pair in data if "down,room=attic" not in pair[1]))
    )
    assert meaning(nlp, "lower the blind in the attic") == "blind(down,room=attic)"
    assert meaning(nlp, "raise the blind") == "blind(up)"
    assert meaning(nlp, "clean") == "clean(everywhere)"
    assert meaning(nlp, "the blind") is None
    assert meaning(nlp, "clean the hall") == "clean(hall)"


def test_a_word_that_symbols_share_is_not_their_head():
    sides = {"l": "north", "r": "south"}
    data = [
        (f"{name} team {verb}", f"mode({event}_{side})")
        for (side, name), (event, verb) in product(sides.items(), [("e1", "wins"), ("e2", "rests")])
    ]
    nlp = spacy_natlog.train("en", said(*data * 5, ("all stop", "stop()")))
    assert meaning(nlp, "south wins") == "mode(e1_r)"


def test_a_positional_value_is_copied_once():
    names = ["Ann", "Bo Li", "Cy", "Dee Dee", "Ed", "Flo"]
    data = [
        (f"{verb} {name} now", f'{verb}("{name}")') for verb in ("call", "text") for name in names
    ]
    nlp = spacy_natlog.train("en", said(*data))
    assert meaning(nlp, "call Gus Ho now") == 'call("Gus Ho")'
