"""The semantic grammar and the inference grammar. Usage: domains.py CORPORA"""

import json
import os
import re
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import baselines

import spacy_natlog
from spacy_natlog.grammar import formula

SCHEMA = Path(__file__).parent.parent / "components" / "natlog_grammar" / "sportscaster.yml"
FACTS = [("pass", "kick"), ("badPass", "turnover"), ("pink3", "pink"), ("beautiful",), ("out", "λ")]
figures = defaultdict(list)


def read(name):
    with (Path(sys.argv[1]) / f"{name}.jsonl").open(encoding="utf-8") as file:
        return list(map(json.loads, file))


def timed(action):
    start = time.perf_counter()
    return action(), time.perf_counter() - start


def train(comments, pairs=None, schema=SCHEMA):
    return spacy_natlog.train(spacy_natlog.load("en", same_scene=True), comments, pairs, schema)


def meanings(nlp, texts):
    return [doc._.meaning for doc in nlp.pipe(texts)]


def matches(nlp, rows):
    """For each row, whether its parse is right, or None where it has none."""
    found = meanings(nlp, [row["text"] for row in rows])
    return [
        meaning and canonical(str(meaning)) in map(canonical, row["meanings"])
        for meaning, row in zip(found, rows, strict=True)
    ]


def canonical(meaning):
    return formula.read(meaning).canonical()


def exact(nlp, rows):
    return mean(match is True for match in matches(nlp, rows))


def f1(nlp, rows):
    found = matches(nlp, rows)
    return 2 * found.count(True) / (2 * len(found) - found.count(None))


def score(name, labels, rows):
    right = [label == row["label"] for label, row in zip(labels, rows, strict=True)]
    answered = [ok for ok, label in zip(right, labels, strict=True) if label != "neutral"]
    figures[f"{name}: accuracy"].append(mean(map(int, right)))
    figures[f"{name}: precision"].append(mean(map(int, answered or [1])))


def labels(nlp, rows):
    verdicts = list(spacy_natlog.check(nlp, [(row["premise"], row["hypothesis"]) for row in rows]))
    assert all(spacy_natlog.replay(verdict.proof) == verdict.label for verdict in verdicts)
    return [verdict.label for verdict in verdicts]


def renamed(rows):
    """The rows with meaningless names for the predicates and teams of their meanings."""

    def rename(meaning):
        predicate, _, rest = meaning.partition("(")
        rest = re.sub("pink|purple", lambda team: {"pink": "zot", "purple": "wug"}[team[0]], rest)
        return f"r{sum(predicate.encode())}({rest}"

    return [row | {"meanings": list(map(rename, row["meanings"]))} for row in rows]


def refusals(name, nlp, others):
    for other, column in others.items():
        found = meanings(nlp, [row[column] for row in read(other)])
        figures[f"None from {name} for {other}"].append(found.count(None) / len(found))


def sportscaster():
    comments, gold, pairs = (read(f"sportscaster/{name}") for name in ("comments", "gold", "pairs"))
    seconds = 0
    for game in sorted({row["game"] for row in comments}):
        heard, labelled = ([r for r in rows if r["game"] != game] for rows in (comments, pairs))
        sentences, test = ([r for r in rows if r["game"] == game] for rows in (gold, pairs))
        figures["parsing F1, before joint training"].append(f1(train(heard), sentences))
        nlp, spent = timed(lambda: train(heard, labelled))  # noqa: B023
        seconds += spent
        figures["parsing F1, after joint training"].append(f1(nlp, sentences))
        score("inference grammar", labels(nlp, test), test)
        for name, system in baselines.ROWS.items():
            score(name, list(system(nlp, labelled, test)), test)
        nlp = train(renamed(heard), labelled, None)
        figures["no schema, renamed: parsing F1"].append(f1(nlp, renamed(sentences)))
        score("no schema, renamed", labels(nlp, test), test)
    figures["seconds to train the four folds"].append(seconds)

    nlp, spent = timed(lambda: train(comments, pairs))
    texts = [row["text"] for row in gold]
    for name, action in {
        "sentences a second, the grammar alone": lambda: list(
            nlp.pipe(texts, disable=["natlog_aligner", "natlog_inference"])
        ),
        "sentences a second, nlp.pipe": lambda: meanings(nlp, texts),
        "sentences a second, nlp(text)": lambda: [nlp(text)._.meaning for text in texts],
    }.items():
        figures[name].append(len(texts) / min(timed(action)[1] for _ in range(3)))
    tenfold = timed(lambda: train(comments * 10, pairs * 10))[1]
    figures["time to train on ten times the data, in times"].append(tenfold / spent)
    refusals("sportscaster", nlp, {"commands/snips-en-dev": "text", "en/sick-dev": "premise"})
    for entry in nlp.get_pipe("natlog_inference").lexicon:
        if entry.kind == "sense" or any({*fact} <= {entry.left, entry.right} for fact in FACTS):
            print(*entry, sep="\t")


def commands():
    nlp = spacy_natlog.train("en", read("commands/snips-en-train"))
    figures["snips-en: exact"].append(exact(nlp, read("commands/snips-en-dev")))
    refusals("snips-en", nlp, {"sportscaster/gold": "text", "en/sick-dev": "premise"})
    rows = read("commands/xsid-ja-train") + read("commands/xsid-ja-dev")
    for fold in range(5):
        nlp = spacy_natlog.train("ja", [row for n, row in enumerate(rows) if n % 5 != fold])
        figures["xsid-ja: exact"].append(exact(nlp, rows[fold::5]))
    refusals("xsid-ja", nlp, {"ja/jsick-dev": "premise"})


if __name__ == "__main__":
    sportscaster()
    commands()
    for name, values in figures.items():
        folds = " ".join(f"{value:.3f}" for value in values) * (len(values) > 1)
        print(f"{name:52}{mean(values):10.3f}   {folds}")
