import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import spacy_natlog
from spacy_natlog.cli import app

ROWS = [
    {"premise": "A poodle barked.", "hypothesis": "A dog barked.", "label": "entailment"},
    {"premise": "犬が吠えた。", "hypothesis": "吠えた犬はいない。", "label": "contradiction"},
    {"premise": "He may leave.", "hypothesis": "He left.", "label": "neutral", "tags": ["hedge"]},
]
TEXT = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def pairs(tmp_path):
    path = tmp_path / "pairs.jsonl"
    path.write_text(TEXT, encoding="utf-8")
    return path


@pytest.mark.parametrize("command", [["spacy_natlog"], ["spacy", "natlog"]])
def test_ways_to_start_and_standard_input(command):
    arguments = [sys.executable, "-m", *command, "evaluate", "-", "--json"]
    done = subprocess.run(arguments, input=TEXT.encode(), capture_output=True, check=True)
    assert json.loads(done.stdout)["accuracy"] == 100


def test_check():
    assert run("check", "犬が猫を見た。", "猫が犬に見られた。").stdout.startswith(
        "entailment (≡)\nedit"
    )
    pair = "A man is running.", "A man is not running."
    assert json.loads(run("check", *pair, "--json").stdout)["label"] == "neutral"
    assert json.loads(run("check", *pair, "--json", "--same-scene").stdout)["relation"] == "^"


def test_a_saved_pipeline(tmp_path):
    spacy_natlog.load("en", same_scene=True).to_disk(tmp_path)
    pair = "A man is running.", "A man is not running."
    assert run("check", *pair, "--model", tmp_path).stdout.startswith("contradiction")
    assert "--lang is ja" in run("check", *pair, "--model", tmp_path, "--lang", "ja").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "It works.", " "], "hypothesis is empty"),
        (["check", "a", "b", "--lang", "de"], "English and Japanese"),
        (["check", "a", "b", "--model", "no/such/folder"], "no/such/folder"),
        (["predict", "no-such-file.jsonl"], "no-such-file.jsonl"),
    ],
)
def test_bad_arguments(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_predict_keeps_columns_and_order(pairs):
    written = [json.loads(line) for line in run("predict", pairs).stdout.splitlines()]
    assert [row.pop("verdict")["label"] for row in written] == [row["label"] for row in ROWS]
    assert written == ROWS


def test_predict_goes_on_after_a_bad_row(pairs, tmp_path):
    pairs.write_text('not json\n{"premise": "It works."}\n' + TEXT, encoding="utf-8")
    result = run("predict", pairs, "-o", tmp_path / "out.jsonl")
    lines = (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()
    assert [bool(json.loads(line)["verdict"]["error"]) for line in lines] == [1, 1, 0, 0, 0]
    assert result.exit_code == 1
    assert 'pairs.jsonl, line 2: The row has no "hypothesis"' in result.stderr


def test_predict_loses_nothing(pairs, tmp_path):
    assert "is the input" in run("predict", pairs, "-o", pairs).stderr
    broken = tmp_path / "cp932.jsonl"
    broken.write_text(TEXT, encoding="cp932")
    assert "not UTF-8" in run("predict", broken, "-o", pairs).stderr
    assert pairs.read_text(encoding="utf-8") == TEXT
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cp932.jsonl", "pairs.jsonl"]


def test_a_file_as_people_save_it(pairs):
    clean = run("evaluate", pairs).stdout
    text = TEXT.replace('"premise"', '"Premise "').replace('"neutral"', '" NEUTRAL"')
    pairs.write_bytes(text.replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert run("evaluate", pairs).stdout == clean
    assert "hedge" in clean


def test_evaluate_on_two_way_labels(pairs):
    yes, no = ("A poodle barked.", "A dog barked."), ("A poodle barked.", "No dog barked.")
    labelled = [(yes, "entailment"), (no, "entailment"), (no, "non-entailment"), (yes, "-")]
    labelled += [(yes[::-1], "entailment"), (yes[::-1], "non_entailment")]
    rows = ({"premise": p, "hypothesis": h, "label": label} for (p, h), label in labelled)
    pairs.write_text("\n".join(map(json.dumps, rows)))
    scores = json.loads(run("evaluate", pairs, "--json").stdout)
    assert (scores["accuracy"], scores["precision"], scores["recall"]) == (60, 50, 33.33)
    assert (scores["unchecked_contradictions"], scores["skipped"]) == (1, 1)
    assert [error["predicted"] for error in scores["errors"]] == ["contradiction", "neutral"]


def test_evaluate_refuses_an_unknown_label(pairs):
    pairs.write_text(TEXT.replace('"neutral"', "1"), encoding="utf-8")
    result = run("evaluate", pairs)
    assert result.exit_code == 1
    assert "line 3: the label must be one of" in result.stderr
