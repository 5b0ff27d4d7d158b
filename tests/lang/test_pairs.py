"""The tables of sentence pairs in the folder of each language. Their labels are model-labelled."""

from pathlib import Path

import pytest

LABELS = {"=>": "entailment", "><": "contradiction", "=/>": "neutral"}


def table(lang):
    paths = sorted(Path(__file__).with_name(lang).glob("*.txt"))
    for line in (line for path in paths for line in path.read_text(encoding="utf-8").splitlines()):
        if line and not line.startswith("#"):
            (sign,) = (sign for sign in LABELS if f" {sign} " in line)
            scene = line.startswith("scene: ")
            premise, hypothesis = line.removeprefix("scene: ").split(f" {sign} ")
            yield pytest.param(lang, premise, hypothesis, scene, LABELS[sign], id=line)


@pytest.mark.parametrize(
    ("lang", "premise", "hypothesis", "scene", "label"), [*table("en"), *table("ja")]
)
def test_pair(judge, lang, premise, hypothesis, scene, label):
    assert judge(lang, premise, hypothesis, scene).label == label
