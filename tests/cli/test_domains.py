import json

import pytest
from sample import SAMPLE
from typer.testing import CliRunner

from spacy_natlog.cli import app
from spacy_natlog.lexicon import entries


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def train(output, *options, meanings=SAMPLE / "ja" / "meanings.jsonl"):
    return run("train", "--lang", "ja", "--output", output, "--meanings", meanings, *options)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "new" / "model"
    options = "--pairs", SAMPLE / "ja" / "pairs.jsonl", "--schema", SAMPLE / "schema.yml"
    result = train(folder, *options)
    assert (result.exit_code, result.stdout) == (0, "")
    assert "grammar: 100%" in result.stderr
    assert "150 of 150 pairs" in result.stderr
    return folder


def test_parse(model):
    assert run("parse", "赤の1号が棚へ行った", "--model", model).stdout.startswith(
        "go(red1,shelf)\n"
    )
    data = json.loads(run("parse", "赤の1号が動いた", "--model", model, "--json", "-k", 2).stdout)
    assert data["meaning"] == data["k_best"][0]["meaning"] == "move(red1)"
    assert data["tree"]["children"][0]["span"] == [0, 5]
    assert run("parse", "猫が寝た", "--model", model).stdout.startswith("None")
    assert json.loads(run("parse", "猫", "--model", model, "--json").stdout) == {"meaning": None}


def test_lexicon(model, tmp_path):
    found = json.loads(run("lexicon", "GO", "--model", model, "--json").stdout)
    assert {("go", "⊏", "move"), ("go", "#", "move (後退)")} <= {(*e.values(),)[:3] for e in found}
    assert run("lexicon", "move", "go", "--model", model).stdout.startswith("move ⊐ go\n")
    assert "ゆっくり" in run("lexicon", "--model", model).stdout
    run("lexicon", "--model", model, "-o", tmp_path / "all.tsv")
    exported = (tmp_path / "all.tsv").read_bytes()
    assert exported == (model / "natlog_inference" / "lexicon.tsv").read_bytes()
    listed = [entry for _, entry in entries.loads(exported, "")]
    assert listed == sorted(listed)


def test_evaluate_takes_the_model(model):
    result = run("evaluate", SAMPLE / "ja" / "pairs.jsonl", "--model", model, "--json")
    assert json.loads(result.stdout)["accuracy"] == 100


def test_train_loses_nothing(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "neither empty nor a pipeline" in train(tmp_path).stderr
    model = tmp_path / "model"
    assert train(model).exit_code == 0
    (model / "notes.txt").write_text("mine")
    before = {path: path.read_bytes() for path in model.rglob("*") if path.is_file()}
    failed = train(model, meanings=tmp_path / "notes.txt")
    assert (failed.exit_code, "notes.txt, line 1" in failed.stderr) == (1, True)
    assert train(model).exit_code == 0
    assert before == {path: path.read_bytes() for path in model.rglob("*") if path.is_file()}
