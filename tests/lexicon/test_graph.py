import pytest

from spacy_natlog.lang import lexicon
from spacy_natlog.lexicon.graph import Entry
from spacy_natlog.lexicon.table import DATA, table
from spacy_natlog.lexicon.wordnet import action


def term(text):
    head, _, pos = text.partition("/")
    return head, pos or "n"


def relation(found, left, right):
    finding = found.relate(term(left), term(right))
    return finding and finding.relation


@pytest.mark.parametrize(
    ("lang", "left", "right", "expected"),
    [
        ("en", "poodle", "animal", "⊏"),
        ("en", "animal", "poodle", "⊐"),
        ("en", "sofa", "couch", "≡"),
        ("en", "trombone", "instrument", "⊏"),
        ("en", "slice/v", "cut/v", "⊏"),
        ("en", "happy/a", "unhappy/a", "|"),
        ("en", "possible/a", "impossible/a", "^"),
        ("en", "he/pro", "organism", "⊏"),
        ("en", "dog", "sausage", None),
        ("en", "man", "game_equipment", None),
        ("en", "soldier", "man", None),
        ("en", "dog", "cat", None),
        ("en", "bike", "motorcycle", "⊐"),
        ("en", "pine", "tree", "⊏"),
        ("en", "printer", "person", None),
        ("en", "van", "car", None),
        ("en", "pig", "policeman", None),
        ("en", "colour", "color", "≡"),
        ("en", "non-refundable/a", "refundable/a", "^"),
        ("en", "encrypted/a", "unencrypted/a", "|"),
        ("en", "valuable/a", "invaluable/a", None),
        ("en", "blicket", "dog", None),
        ("ja", "プードル", "動物", "⊏"),
        ("ja", "男性", "人", "⊏"),
        ("ja", "広い/a", "狭い/a", "|"),
        ("ja", "犬", "スパイ", None),
        ("ja", "自転車", "車", None),
    ],
)
def test_shipped_relations(lang, left, right, expected):
    assert relation(lexicon(lang), left, right) == expected


def test_entries_chain_with_each_other_and_with_wordnet():
    rows = [("rex", "⊏", "poodle"), ("dog", "⊏", "blicket"), ("wug", "⊐", "blicket")]
    rows += [("wug", "|", "dax"), ("fep", "≡", "dax")]
    base = lexicon("en")
    extended = base.extended([Entry(term(a), r, term(b), "test") for a, r, b in rows])
    finding = extended.relate(term("rex"), term("wug"))
    assert (finding.relation, finding.source, len(finding.chain)) == ("⊏", "test+wordnet", 4)
    assert relation(extended, "rex", "fep") == "|"
    assert relation(extended, "cat", "wug") is None
    assert relation(base, "rex", "wug") is None


def test_what_holds_only_between_two_words_chains_with_nothing():
    extended = lexicon("en").extended([Entry(term("wug"), "⊏", term("flat"), "test")])
    assert extended.relate(term("flat"), term("apartment")).source == "model_written"
    assert relation(extended, "wug", "apartment") is None
    assert relation(extended, "apartment", "plain") is None
    assert extended.relate(term("pine"), term("tree")).chain[0].probability < 1


@pytest.mark.parametrize("pair", [("flat", "apartment"), ("pine", "tree"), ("kitten", "cat")])
def test_the_user_can_veto_any_shipped_relation(pair):
    veto = Entry(term(pair[0]), "#", term(pair[1]), "user")
    assert relation(lexicon("en"), *pair)
    assert relation(lexicon("en").extended([veto]), *pair) is None


def test_an_event_noun_has_its_verb():
    nouns = ["approval", "cancellation", "failure", "station", "blicket"]
    assert list(map(action, nouns)) == ["approve", "cancel", "fail", "", ""]


@pytest.mark.parametrize("path", sorted((DATA / "wordnet").iterdir()), ids=lambda path: path.name)
def test_rows_are_found(path):
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    for key, *fields in [*rows[::97], rows[-1]]:
        assert table(path.stem).get(key) == fields
    for key in ("", "\U0010ffff", rows[0][0] + "\0"):
        assert table(path.stem).get(key) is None
