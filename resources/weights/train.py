"""Train the shipped weights, from the initial ones. Usage: train.py CORPORA LANG"""

import json
import sys
from pathlib import Path

import spacy_natlog
from spacy_natlog import weights
from spacy_natlog.learning.learner import Learner
from spacy_natlog.lexicon.editable import RelationLexicon
from spacy_natlog.lexicon.table import DATA

# All allow commercial use, and no benchmark reports on them. Each is labelled as one scene.
CORPORA = {"en": "en/snli-dev", "ja": "ja/jnli-neg-train"}
SMALLEST = 0.005


def rows(path):
    """A contradiction in these may be two mere differences, so only "not entailed" is kept."""
    with path.open(encoding="utf-8") as file:
        for row in map(json.loads, file):
            yield row | {"label": "non-entailment"} if row["label"] == "contradiction" else row


def untrained(lang, **settings):
    nlp = spacy_natlog.load(lang, **settings)
    initial = Path(__file__).with_name("initial.tsv")
    nlp.get_pipe("natlog_aligner").initialize(list, weights=initial)
    nlp.get_pipe("natlog_inference").learner = Learner(RelationLexicon(lang), {})
    return nlp


if __name__ == "__main__":
    folder, lang = Path(sys.argv[1]), sys.argv[2]
    nlp = untrained(lang, same_scene=True)
    spacy_natlog.train(nlp, pairs=rows(folder / f"{CORPORA[lang]}.jsonl"), progress=True)
    # The lexicon is left behind: what holds between two captions need not hold in other text.
    trained = {
        "alignment": nlp.get_pipe("natlog_aligner").weights,
        "calibration": nlp.get_pipe("natlog_inference").learner.calibration,
    }
    for name, found in trained.items():
        kept = {feature: round(w, 3) for feature, w in found.items() if abs(w) >= SMALLEST}
        (DATA / "weights" / f"{lang}-{name}.tsv").write_bytes(weights.dumps(kept))
    print(nlp.meta["natlog_training"])
