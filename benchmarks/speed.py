"""Pairs a second on one core, from raw text. Usage: speed.py CORPORA

No two pairs share a sentence, so that no analysis is used twice.
"""

import json
import os
import sys
import time
from pathlib import Path

SETS = {
    "en/sick-train": True,
    "en/mnli-sample": False,
    "ja/jsick-train": True,
    "ja/jnli-dev": True,
}
WARM_UP = 50
MOST = 1000


def distinct_pairs(path):
    seen = set()
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        pair = row["premise"], row["hypothesis"]
        if seen.isdisjoint(pair):
            seen.update(pair)
            yield pair


def main(corpora):
    # The number of threads is read when numpy is first imported.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    import spacy_natlog

    print(f"{'set':16} {'pairs':>6} {'check':>7} {'lookup':>7}")
    for name, same_scene in SETS.items():
        nlp = spacy_natlog.load(name[:2], same_scene=same_scene)
        pairs = list(distinct_pairs(corpora / f"{name}.jsonl"))[: WARM_UP + MOST]
        list(spacy_natlog.check(nlp, pairs[:WARM_UP]))
        batched, single = pairs[WARM_UP::2], pairs[WARM_UP + 1 :: 2]

        start = time.perf_counter()
        list(spacy_natlog.check(nlp, batched))
        middle = time.perf_counter()
        for premise, hypothesis in single:
            nlp(premise)._.entailment.get(hypothesis)
        end = time.perf_counter()
        rates = len(batched) / (middle - start), len(single) / (end - middle)
        print(f"{name:16} {len(batched):6} {rates[0]:7.0f} {rates[1]:7.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
