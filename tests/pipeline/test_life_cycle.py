"""spaCy's own ways to train, score, save and package, for each component and language."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from pairs import blickets, lexicon, pairs, probe, verdict
from sample import SAMPLE, rows, said
from spacy.cli.debug_config import debug_config
from spacy.cli.evaluate import evaluate
from spacy.cli.train import train
from spacy.training import Example

import spacy_natlog

COMPONENTS = Path(__file__).parents[2] / "components"
NAMES = ("natlog_grammar", "natlog_aligner", "natlog_inference")
SENTENCE = {"en": "red 1 moves", "ja": "赤の1号が動いた"}
both = pytest.mark.parametrize("lang", ["en", "ja"])


def write(path, data):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in data))
    return path


def examples(nlp, data):
    return [spacy_natlog.make_example(nlp, row) for row in data]


def three(lang):
    nlp = spacy_natlog.blank(lang)
    for name in NAMES:
        nlp.add_pipe(name)
    return nlp


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@both
def test_a_bare_initialize_and_then_updates(lang):
    nlp = three(lang)
    nlp.initialize()
    foreign = Example.from_dict(nlp.make_doc("x y z"), {})
    data = [foreign, *examples(nlp, rows(lang, "meanings") + blickets(lang))]
    for batch in spacy.util.minibatch(data, 50):
        assert set(nlp.update(batch)) == set(NAMES)
    nlp.initialize()
    assert str(nlp(SENTENCE[lang])._.meaning) == "move(red1)"
    assert verdict(nlp, *probe(lang)).label == "entailment"
    for text in ("", " \n"):
        assert nlp(text)._.meaning is None
        assert nlp(text)._.entailment[SENTENCE[lang]].label == "neutral"


@both
@pytest.mark.parametrize("name", NAMES)
def test_a_component_can_be_added_twice(lang, name):
    nlp = three(lang)
    nlp.add_pipe(name, name="again", after=name)
    data = examples(nlp, rows(lang, "meanings")[:60] + blickets(lang))
    nlp.initialize(lambda: data)
    nlp.update(data)
    assert verdict(nlp, *probe(lang)).label == "entailment"


@both
@pytest.mark.parametrize("route", ["disk", "bytes", "pickle", "source"])
def test_a_round_trip_and_one_more_update(warehouse, lang, route, tmp_path):
    nlp = warehouse(lang)
    nlp.to_disk(tmp_path)
    if route == "source":
        copy, source = spacy_natlog.blank(lang), spacy.load(tmp_path)
        for name in NAMES:
            copy.add_pipe(name, source=source)
    elif route == "bytes":
        copy = three(lang).from_bytes(nlp.to_bytes())
    else:
        copy = spacy.load(tmp_path) if route == "disk" else pickle.loads(pickle.dumps(nlp))
    new = {"en": "red {} explodes", "ja": "赤の{}号が爆発した"}[lang]
    meanings = said(*((new.format(n), f"explode(red{n})") for n in (1, 2, 3))) * 2
    copy.update(examples(copy, blickets(lang) + meanings))
    assert verdict(copy, *probe(lang)).label == "entailment"
    assert str(copy(new.format(2))._.meaning) == "explode(red2)"
    assert str(copy(SENTENCE[lang])._.meaning) == "move(red1)"
    assert ("go", "⊏", "move") in [entry[:3] for entry in lexicon(copy)]


def test_sourced_components_are_trained_in_their_new_pipeline():
    nlp, source = spacy_natlog.blank("en"), spacy_natlog.load("en")
    for name in NAMES[1:]:
        nlp.add_pipe(name, source=source)
    spacy_natlog.train(nlp, rows("en", "meanings"), rows("en", "pairs"))
    assert nlp.meta["natlog_training"]["labelled"] > 100
    assert verdict(nlp, "red 1 reverses", "red 1 moves").proof[-2].source == "learned"


def test_a_grammar_saved_without_its_examples_parses_but_does_not_update(warehouse, tmp_path):
    warehouse("en").to_disk(tmp_path)
    (tmp_path / "natlog_grammar" / "examples.jsonl").unlink()
    nlp = spacy.load(tmp_path)
    assert str(nlp("red 1 moves")._.meaning) == "move(red1)"
    with pytest.raises(spacy_natlog.InputError, match=r"examples\.jsonl"):
        nlp.update(examples(nlp, rows("en", "meanings")[:1]))


@both
def test_the_grammar_in_a_memory_zone_and_after_a_merge(warehouse, lang):
    nlp = pickle.loads(pickle.dumps(warehouse(lang)))
    for _ in range(2):
        with nlp.memory_zone():
            doc = nlp(SENTENCE[lang])
            with doc.retokenize() as retokenizer:
                retokenizer.merge(doc[:2])
            assert str(doc._.meaning) == "move(red1)"
            assert doc._.natlog_phrases


@both
@pytest.mark.parametrize("name", NAMES)
def test_spacy_train_and_evaluate(lang, name, tmp_path):
    links = [{"premise": "ブリケット", "hypothesis": "道具"}] if lang == "ja" else []
    links = links or [{"premise": "blicket", "hypothesis": "tool"}]
    data = [row | {"alignment": links} for row in blickets(lang)[:1]] + blickets(lang)[1:]
    file = write(tmp_path / "pairs.jsonl", data)
    paths = {"train": file, "dev": file}
    if name == "natlog_grammar":
        meanings = SAMPLE / lang / "meanings.jsonl"
        paths = {"train": meanings, "dev": meanings, "pairs": file, "schema": SAMPLE / "schema.yml"}
    elif name == "natlog_inference":
        (own := tmp_path / "own.tsv").write_text("wug\t<\tbird")
        paths["lexicon"] = own
    overrides = {f"paths.{key}": str(path) for key, path in paths.items()}
    debug_config(COMPONENTS / name / f"{lang}.cfg", overrides=overrides)
    train(COMPONENTS / name / f"{lang}.cfg", tmp_path, overrides=overrides)

    converted = tmp_path / "dev.spacy"
    python("-m", "spacy_natlog", "convert", paths["dev"], "--lang", lang, "-o", converted)
    scores = evaluate(str(tmp_path / "model-best"), converted)
    nlp = spacy.load(tmp_path / "model-best")
    if name == "natlog_grammar":
        assert scores["natlog_meaning_f"] > 0.8
    elif name == "natlog_aligner":
        assert scores["natlog_alignment_r"] == 1
        assert nlp.get_pipe(name).weights != spacy_natlog.load(lang).get_pipe(name).weights
    else:
        assert scores["natlog_accuracy"] == scores["natlog_precision"] == 1
        assert nlp.meta["natlog_training"]["unreachable"] == 0
        assert "user" in [entry.source for entry in lexicon(nlp)]
    if name != "natlog_aligner":
        assert verdict(nlp, *probe(lang)).label == "entailment"


@pytest.mark.parametrize(("lang", "name"), [("en", "natlog_inference"), ("ja", "natlog_grammar")])
def test_the_project_builds_a_wheel_that_loads_with_no_import(lang, name, tmp_path):
    project = shutil.copytree(COMPONENTS, tmp_path / "project")
    (project / "assets").mkdir(exist_ok=True)
    data = blickets(lang) + (rows(lang, "meanings") if name == "natlog_grammar" else [])
    data += pairs("mouse", "rodent", "neutral") if lang == "en" else []
    for part in ("train", "dev"):
        write(project / "assets" / f"{part}.jsonl", data)
    options = "--vars.lang", lang, "--vars.component", name
    python("-m", "spacy", "project", "run", "all", ".", *options, cwd=project)
    assert json.loads((project / "training" / "scores.json").read_text())["natlog_accuracy"] == 1

    cases = [probe(lang), probe(lang)[::-1], (SENTENCE[lang], SENTENCE[lang])]
    expected = list(spacy_natlog.check(spacy.load(project / "training" / "model-last"), cases))
    (wheel,) = project.rglob("*.whl")
    site = tmp_path / "site"
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    shutil.rmtree(project)
    code = f"""
import json, spacy
nlp = spacy.load("{lang}_entailment")
print(json.dumps([nlp(premise)._.entailment[hypothesis] for premise, hypothesis in {cases!a}]))
"""
    printed = python("-c", code, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})
    assert json.loads(printed) == expected
    assert [one.label for one in expected] == ["entailment", "neutral", "entailment"]
