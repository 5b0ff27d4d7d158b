import pytest
from sample import said

import spacy_natlog
from spacy_natlog import InputError, corpus
from spacy_natlog.grammar import formula
from spacy_natlog.grammar.domain import infer
from spacy_natlog.grammar.schema import Schema
from spacy_natlog.rows import Row


def domain(*meanings):
    return infer(map(formula.read, meanings), Schema())


@pytest.mark.parametrize(
    "text", ["pass(pink3,pink7)", "stop()", 'weather/find(city="A \\"b\\", (c)",city="東京",x)']
)
def test_a_formula_is_written_as_it_is_read(text):
    assert str(formula.read(text)) == text
    assert formula.read(f" {text.replace('(', ' ( ', 1)} ") == formula.read(text)


def test_only_named_arguments_compare_in_any_order():
    a, b, c = (formula.read(t).canonical() for t in ("f(x,y,a=1,b=2)", "f(b=2,x,a=1,y)", "f(y,x)"))
    assert a == b
    assert c.arguments != a.arguments[:2]


def test_types_and_splits_are_inferred_and_the_table_completed():
    found = domain(
        "f(red1,blue2)", "f(red2,blue1)", "f(blue1,red1)", "g(red3,dock)", "g(blue2,cold_store)"
    )
    assert sorted(map(sorted, found.types.values())) == [
        ["blue1", "blue2", "blue3", "red1", "red2", "red3"],
        ["cold_store", "dock"],
    ]
    assert found.splits["blue3"] == ("blue", "3")
    assert "cold_store" not in found.splits


def test_a_rare_row_of_a_table_is_cut_where_the_others_are():
    found = domain("f(goal_l)", "f(goal_r)", "f(out_l)", "f(out_r)", "f(goal_kick_r)")
    assert {parts[1] for parts in found.splits.values()} == {"l", "r"}
    assert found.splits["goal_kick_l"] == ("goal_kick", "l")


@pytest.mark.parametrize(
    ("meaning", "column", "expected"),
    [
        ("pass(a,", 39, "an argument"),
        ("pass a", 37, '"\\("'),
        ("f(g(a))", 35, "do not nest"),
        ('f(a=\\"x\\" b)', 42, '"," or "\\)"'),
        ('f(a=\\"x)', 36, "closing quotation mark"),
        ("f(a,b,c,d,e,g)", 32, "more than 5 symbols"),
    ],
)
def test_a_malformed_meaning_is_placed(tmp_path, meaning, column, expected):
    path = tmp_path / "meanings.jsonl"
    good = '{"text": "a b", "meanings": ["f(a)"]}'
    path.write_text(f'{good}\n\n{{"text": "a b c", "meanings": ["{meaning}"]}}\n')
    with pytest.raises(
        InputError, match=f"meanings.jsonl, line 3, column {column + 1}: .*{expected}"
    ):
        spacy_natlog.train("en", path)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('{"text": "a", "meanings": ["f()"]', "line 1: .*column 34"),
        ('{"text": "a"}', 'no "meanings"'),
        ('{"text": " ", "meanings": []}', '"text" must be a sentence'),
        ('{"text": "a", "meanings": [3]}', "list of strings"),
        ('{"text": "' + "a " * 300 + '", "meanings": []}', "more than 200 words"),
        ('{"text": "a", "meanings": ["f(x=\\"b\\")"]}', "quoted values"),
        ("", "no rows"),
    ],
)
def test_a_bad_row_is_named(tmp_path, line, expected):
    (tmp_path / "m.jsonl").write_text(line)
    with pytest.raises(InputError, match=expected):
        spacy_natlog.train("en", tmp_path / "m.jsonl")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("types:\n  a: [x, y\n", "line 3, column 1"),
        ("tipes: {}", "line 1, column 1: expected one of the sections"),
        ("types:\n  a: [x]\n  b: [y, x]", "line 3, column 10: expected a symbol that has no type"),
        ("splits:\n  x: [a, b, c]", "line 2, column 6: expected two parts"),
        ("senses:\n  f: many", "line 2, column 6: expected a number"),
        ("senses:\n  g: 2", "line 2, column 3: no meaning has the predicate 'g'"),
    ],
)
def test_a_malformed_schema_is_placed(tmp_path, text, expected):
    (tmp_path / "schema.yml").write_text(text)
    with pytest.raises(InputError, match=f"schema.yml, {expected}"):
        spacy_natlog.train(
            "en", [{"text": "x", "meanings": ["f(x)"]}], None, tmp_path / "schema.yml"
        )


def test_labels_may_be_missing_or_several():
    given = [None, "-", "Entailment", ["neutral", "entailment"], "non-entailment"]
    pairs = [corpus.pair(Row("", {"premise": "a", "hypothesis": "b", "label": x})) for x in given]
    assert ["".join(sorted(label[0] for label in pair.labels)) for pair in pairs] == [
        *("cen", "cen", "e", "en", "cn")
    ]
    with pytest.raises(InputError, match="pairs, row 1: the label must be"):
        spacy_natlog.train("en", pairs=[{"premise": "a", "hypothesis": "b", "label": 0}])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("en", None), "Give pairs, or meanings"),
        (("en", 5), "must be a path or a list of rows"),
        (("en", said(("go", "go()")), None, {"types": {}}), "path of a YAML file"),
        (("ja", said(("go", "go()"))), "are not Japanese"),
        (("en", said(("say hi", "say('hi')"))), "double quotation marks"),
        (("en", None, [{"premise": "a", "hypothesis": "b"}]), "nothing to learn"),
    ],
)
def test_training_refuses_what_it_cannot_use(arguments, expected):
    with pytest.raises(InputError, match=expected):
        spacy_natlog.train(*arguments)
