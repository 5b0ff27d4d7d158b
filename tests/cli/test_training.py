import json
from pathlib import Path

import networkx
import pytest
import spacy
from pairs import blickets, lexicon, pairs, probe
from typer.testing import CliRunner

from spacy_natlog.cli import app


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def write(path, data):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in data))
    return path


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "pairs.jsonl", blickets("en"))


@pytest.fixture
def model(file, tmp_path):
    assert run("train", "--lang", "en", "--pairs", file, "-o", tmp_path / "model").exit_code == 0
    return tmp_path / "model"


def test_train_shows_progress_and_a_held_out_score(tmp_path):
    unreachable = {"premise": "It rained.", "hypothesis": "Tom got a wet hat.", "label": "⊏"}
    file = write(tmp_path / "pairs.jsonl", [*blickets("en"), unreachable])
    row = dict(zip(("premise", "hypothesis", "label"), (*probe("en"), "entailment"), strict=True))
    dev = write(tmp_path / "dev.jsonl", [row])
    options = "--pairs", file, "--dev", dev, "--same-scene", "--threshold", 0.5
    result = run("train", "--lang", "en", "-o", tmp_path / "model", *options)
    assert "epoch 2 of 2: 100%" in result.stderr
    assert "1 of 13 distinct pairs" in result.stderr
    assert ["accuracy", "100.0"] in map(str.split, result.stdout.splitlines())
    inference = spacy.load(tmp_path / "model").get_pipe("natlog_inference")
    assert (inference.same_scene, inference.threshold) == (True, 0.5)


def test_read_correct_and_save(model, tmp_path):
    answer = json.loads(run("lexicon", "blicket", "implement", "--model", model, "--json").stdout)
    assert [answer["relation"], *(e["source"] for e in answer["path"])] == [
        *("⊏", "learned", "wordnet")
    ]
    run("lexicon", "--model", model, "-o", tmp_path / "all.graphml")
    graph = networkx.read_graphml(tmp_path / "all.graphml")
    assert (graph["blicket"]["tool"]["relation"], graph["blicket"]["tool"]["support"]) == ("⊏", 6)

    own = tmp_path / "all.tsv"
    run("lexicon", "--model", model, "-o", own)
    own.write_text(own.read_text("utf-8").replace("⊏", "#") + "wug\t<\tbird\n", "utf-8")
    assert run("train", "--model", model, "--lexicon", own, "-o", model).exit_code == 0
    stated = [entry[:3] for entry in lexicon(spacy.load(model))]
    assert stated == [("blicket", "#", "tool"), ("wug", "⊏", "bird")]
    assert run("check", *probe("en"), "--model", model).stdout.startswith("neutral")


def test_a_lexicon_file_without_training(tmp_path):
    (own := tmp_path / "own.tsv").write_text("blicket\t<\ttool\npoodle\t|\tdog")
    result = run("check", *probe("en"), "--lexicon", own)
    assert result.stdout.startswith("entailment")
    assert "Warning: " in result.stderr
    assert "line 2: poodle | dog conflicts with poodle ⊏ dog (wordnet)" in result.stderr
    assert run("lexicon", "dog", "animal", "--lang", "en").stdout.startswith("dog ⊏ animal\n")


@pytest.mark.parametrize("step", range(0, 12, 3))
def test_an_interrupted_train_leaves_the_folder_as_it_was(model, tmp_path, monkeypatch, step):
    before, rename, calls = contents(model), Path.rename, iter(range(100))

    def interrupted(path, target):
        rename(path, target)
        if next(calls) == step:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", interrupted)
    other = write(tmp_path / "other.jsonl", pairs("wug", "bird", "entailment"))
    assert run("train", "--lang", "en", "--pairs", other, "-o", model).exit_code != 0
    assert contents(model) == before


@pytest.mark.parametrize("option", ["--pairs", "--dev", "--lexicon"])
def test_a_faulty_file_stops_train_before_it_starts(model, file, tmp_path, option):
    (bad := tmp_path / "bad.txt").write_text("nonsense")
    before = contents(model)
    result = run("train", "--lang", "en", "--pairs", file, option, bad, "-o", model)
    assert (result.exit_code, "bad.txt, line 1" in result.stderr) == (1, True)
    assert "epoch" not in result.stderr
    assert contents(model) == before
