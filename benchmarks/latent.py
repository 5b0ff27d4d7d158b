"""Training on pairs, and the comparison of Watanabe et al. (2012). Usage: latent.py CORPORA LANG"""

import json
import os
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import decoding

import spacy_natlog
from spacy_natlog import corpus
from spacy_natlog.rows import Row

HERE = Path(__file__).parent
INITIAL = HERE.parent / "resources" / "weights" / "initial.tsv"
CORPORA, LANG = Path(sys.argv[1]), sys.argv[2]
counts = defaultdict(Counter)


def read(path):
    with path.open(encoding="utf-8") as file:
        return list(map(json.loads, file))


def trained(rows=None, same_scene=False):
    nlp = spacy_natlog.load(LANG, same_scene=same_scene)
    nlp.get_pipe("natlog_aligner").initialize(list, weights=INITIAL)
    return spacy_natlog.train(nlp, pairs=rows) if rows else nlp


def systems(supervised, weak, same_scene=False):
    return {
        "initial weights": (trained(None, same_scene), decoding.by_model),
        "resource-based": (trained(None, same_scene), decoding.by_resources),
        "alignment-supervised": (trained(supervised, same_scene), decoding.by_model),
        "weakly supervised": (weak, decoding.by_model),
    }


def only(rows, *columns):
    return [{name: row[name] for name in ("premise", "hypothesis", *columns)} for row in rows]


def lesson(nlp, row):
    return nlp.get_pipe("natlog_aligner").lesson([corpus.pair(Row("", row))])


def sentences(found, rows):
    """A pair is right if its label is, in each direction that the label speaks of."""
    for row in rows:
        cases = lesson(found["initial weights"][0], row).cases.items()
        reachable = all(pair.labels & own[0].reached() for pair, own in cases)
        for name, (nlp, choose) in found.items():
            cases = lesson(nlp, row).cases
            right = all(decoding.label(own[0], choose) in p.labels for p, own in cases.items())
            verdicts = spacy_natlog.check(nlp, [pair[:2] for pair in cases])
            proved = all(v.label in p.labels for v, p in zip(verdicts, cases, strict=True))
            counts[name].update(pairs=1, right=right, proved=proved, reachable=reachable)
            counts[name].update({"right and reachable": right and reachable})


def tally(name, measure, found, gold):
    sizes = {"found": len(found), "gold": len(gold), "both": len(found & gold)}
    counts[name].update({(measure, part): size for part, size in sizes.items()})


def lattices(nlp, row):
    return [lattice for lattice, _ in lesson(nlp, row | {"alignment": []}).aligned]


def edinburgh():
    for row in json.loads((CORPORA / "en" / "edinburgh-alignments.json").read_text("utf-8")):
        texts = row["source"], row["target"]
        old, new = (list(decoding.content_words(text)) for text in texts)
        sure = [tuple(map(int, link.split("-"))) for link in row["sureAlign"].split()]
        yield {
            "premise": texts[0],
            "hypothesis": texts[1],
            "alignment": [
                {"premise_span": old[i][0], "hypothesis_span": new[j][0]} for i, j in sure
            ],
            "sure": set(sure),
            "content": {
                (i, j) for i, a in enumerate(old) for j, b in enumerate(new) if a[1] and b[1]
            },
        }


def english(train, dev):
    aligned, weak = list(edinburgh()), trained(train, same_scene=True)
    sentences(systems(only(aligned, "alignment"), weak, same_scene=True), only(dev, "label"))
    for fold in (0, 1):
        for name, (nlp, choose) in systems(only(aligned[1 - fold :: 2], "alignment"), weak).items():
            for row in aligned[fold::2]:
                texts = row["premise"], row["hypothesis"]
                links = set(decoding.word_links(lattices(nlp, *only([row])), choose, texts))
                tally(name, "all words", links, row["sure"])
                tally(name, "content words", links & row["content"], row["sure"] & row["content"])


def japanese():
    rows = read(HERE / "ja-alignments.jsonl")
    for fold in range(10):
        rest = [row for n, row in enumerate(rows) if n % 10 != fold]
        found = systems(only(rest, "alignment"), trained(only(rest, "label")))
        sentences(found, only(rows[fold::10], "label"))
        for row in rows[fold::10]:
            spans = [(link["premise_span"], link["hypothesis_span"]) for link in row["alignment"]]
            edits = [tuple(span and tuple(span) for span in pair) for pair in spans]
            gold = {e: link["relation"] for e, link in zip(edits, row["alignment"], strict=True)}
            bunsetsu = [[edit[side] for edit in gold if edit[side]] for side in (0, 1)]
            for name, (nlp, choose) in found.items():
                own = decoding.bunsetsu_edits(lattices(nlp, *only([row])), choose, bunsetsu)
                tally(name, "unlabelled", own.keys(), gold.keys())
                tally(name, "labelled", own.items(), gold.items())


def as_users_train(train, dev):
    nlp, start = spacy_natlog.load(LANG, same_scene=True), time.perf_counter()
    spacy_natlog.train(nlp, pairs=train)
    print(f"Trained in {time.perf_counter() - start:.0f} s:", nlp.meta["natlog_training"])
    for threshold in (0, 0.9, 0.97):
        nlp.get_pipe("natlog_inference").threshold = threshold
        scores = nlp.evaluate([spacy_natlog.make_example(nlp, row) for row in dev])
        ours = (f"{k} {100 * v:.1f}" for k, v in scores.items() if k.startswith("natlog") and v)
        print(f"threshold {threshold}:", *ours)


def report():
    for name, own in counts.items():
        print(
            f"{name}: accuracy {100 * own['right'] / own['pairs']:.1f},",
            f"{100 * own['right and reachable'] / own['reachable']:.1f} on the",
            f"{own['reachable']} reachable, verdicts {100 * own['proved'] / own['pairs']:.1f}",
        )
        for measure in dict.fromkeys(key[0] for key in own if isinstance(key, tuple)):
            both, found, gold = (own[measure, part] for part in ("both", "found", "gold"))
            figures = both / found, both / gold, 2 * both / (found + gold)
            print(f"  {measure}: P, R, F1", *(f"{100 * figure:.1f}" for figure in figures))


if __name__ == "__main__":
    stem = {"en": "en/sick", "ja": "ja/jsick"}[LANG]
    splits = [read(CORPORA / f"{stem}-{split}.jsonl") for split in ("train", "dev")]
    as_users_train(*splits)
    english(*splits) if LANG == "en" else japanese()
    report()
