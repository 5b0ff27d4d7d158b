"""A saved pipeline of each format must keep loading. Add a folder for a new one; change none."""

import shutil
from pathlib import Path

import pytest
import spacy
from pairs import lexicon, pairs, probe, verdict
from sample import said

import spacy_natlog
from spacy_natlog import InputError

SAVED = Path(__file__).parent / "format_1"
ASSETS = sorted(str(path.relative_to(SAVED)) for path in SAVED.glob("natlog_*/*"))


def test_format_1_keeps_its_meaning():
    nlp = spacy.load(SAVED)
    assert nlp.get_pipe("natlog_inference").threshold == 0.25
    assert str(nlp("ann slowly runs")._.meaning) == "run(ann)"
    assert str(nlp("bo says hello")._.meaning) == 'say(bo,text="hello")'
    assert verdict(nlp, "ann slowly runs", "ann moves").proof[-2].source == "learned"
    assert verdict(nlp, *probe("en")).score == pytest.approx(0.97, abs=0.02)
    assert verdict(nlp, "An impact driver fell.", "A tool fell.").proof[0].source == "user"
    assert verdict(nlp, "A mouse fell.", "A rodent fell.").label == "neutral"


def test_format_1_can_be_trained_further():
    nlp = spacy.load(SAVED)
    rows = pairs("wug", "bird", "entailment") + said(("ann sits", "sit(ann)"))
    nlp.update([spacy_natlog.make_example(nlp, row) for row in rows])
    assert {"wug", "blicket", "run", "mouse"} <= {entry.left for entry in lexicon(nlp)}
    assert str(nlp("ann sits")._.meaning) == "sit(ann)"


@pytest.mark.parametrize("name", ASSETS)
@pytest.mark.parametrize("damage", ["cut", "empty", "binary", "gone"])
def test_a_damaged_file_is_named(tmp_path, name, damage):
    path = shutil.copytree(SAVED, tmp_path / "copy") / name
    data = path.read_bytes()
    half = data[: data.rfind(b"\n", 0, len(data) // 2) + 1]
    path.write_bytes({"cut": half, "binary": bytes(range(256))}.get(damage, b""))
    if damage == "gone":
        path.unlink()
    if (path.name, damage) == ("examples.jsonl", "gone"):
        assert spacy.load(tmp_path / "copy")("ann runs")._.meaning
    else:
        with pytest.raises(InputError, match=path.name):
            spacy.load(tmp_path / "copy")


@pytest.mark.parametrize("name", ASSETS)
def test_a_newer_format_is_refused_by_name(tmp_path, name):
    path = shutil.copytree(SAVED, tmp_path / "copy") / name
    data = path.read_bytes()
    newer = data.replace(b"format 1", b"format 2").replace(b'"format": 1', b'"format": 2')
    if newer == data:
        assert path.name in ("rules.tsv", "words.tsv", "weights.npz")  # grammar.json has theirs
    else:
        path.write_bytes(newer)
        with pytest.raises(InputError, match=f"{path.name}.*newer spacy_natlog"):
            spacy.load(tmp_path / "copy")


def test_damaged_bytes_are_refused():
    with pytest.raises(InputError, match="natlog_aligner is damaged"):
        spacy.load(SAVED).get_pipe("natlog_aligner").from_bytes(b"nonsense")
