import json
import os
import pickle
import subprocess
import sys

import pytest
import spacy
from sample import SAMPLE, rows
from spacy.tokens import Doc, DocBin

import spacy_natlog
from spacy_natlog import PipelineError


def outputs(nlp, lang):
    pairs = [(row["premise"], row["hypothesis"]) for row in rows(lang, "pairs")[:30]]
    docs = nlp.pipe(row["text"] for row in rows(lang, "meanings")[:60])
    return list(spacy_natlog.check(nlp, pairs)), [doc.user_data["natlog_meaning"] for doc in docs]


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_an_untrained_grammar_says_how_to_train_it(tmp_path):
    with pytest.raises(PipelineError, match="has not been through natlog_grammar"):
        str(spacy_natlog.load("en")("red 1 moves")._.meaning)
    nlp = spacy.blank("en")
    nlp.add_pipe("natlog_grammar")
    nlp.to_disk(tmp_path)
    with pytest.raises(PipelineError, match="spacy-natlog train --lang en --meanings"):
        spacy.load(tmp_path)("red 1 moves")
    spacy_natlog.train(nlp, rows("en", "meanings"))
    assert nlp.pipe_names == ["natlog_grammar", "natlog_aligner", "natlog_inference"]
    assert str(nlp("red 1 moves")._.meaning) == "move(red1)"


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_way_of_saving_keeps_all(warehouse, lang, tmp_path):
    nlp = warehouse(lang)
    nlp.to_disk(tmp_path)
    empty = spacy.util.load_model_from_config(nlp.config)
    sourced = spacy_natlog.blank(lang)
    for name in nlp.pipe_names:
        sourced.add_pipe(name, source=spacy.load(tmp_path))
    copies = spacy.load(tmp_path), empty.from_bytes(nlp.to_bytes()), pickle.loads(pickle.dumps(nlp))
    for copy in (*copies, sourced):
        assert outputs(copy, lang) == outputs(nlp, lang)


def test_the_same_seed_gives_the_same_files(tmp_path):
    options = [f"--{name}={SAMPLE / 'en' / name}.jsonl" for name in ("meanings", "pairs")]
    for run in "12":
        command = [sys.executable, "-m", "spacy_natlog", "train", "--lang=en", *options]
        environment = os.environ | {"PYTHONHASHSEED": run}
        subprocess.run([*command, f"--output={tmp_path / run}"], env=environment, check=True)
    assert files(tmp_path / "1") == files(tmp_path / "2")


def test_a_meaning_survives_workers_and_docbin(warehouse):
    nlp = warehouse("en")
    docs = list(nlp.pipe(["red 1 reverses", "hello"], n_process=2))
    assert docs[0]._.entailment["red 1 moves"].label == "entailment"
    data = DocBin(docs=docs, store_user_data=True).to_bytes()
    first, second = DocBin().from_bytes(data).get_docs(spacy.blank("en").vocab)
    assert first._.meaning.as_dict() == nlp("red 1 reverses")._.meaning.as_dict()
    assert second._.meaning is None
    for doc in docs:
        copy = Doc(nlp.vocab).from_json(json.loads(json.dumps(doc.to_json(["meaning"]))))
        assert copy._.meaning == pickle.loads(pickle.dumps(doc._.meaning)) == doc._.meaning


def test_without_its_grammar_a_pipeline_reads_open_text(warehouse):
    nlp = warehouse("en")
    assert nlp("red 1 reverses")._.entailment["red 1 moves"].label == "entailment"
    with nlp.select_pipes(disable="natlog_grammar"):
        verdict = nlp("red 1 goes to the dock")._.entailment["red 1 charges"]
    assert verdict.label == "neutral"
