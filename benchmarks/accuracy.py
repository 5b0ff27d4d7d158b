"""`spacy-natlog evaluate` on each reported set. Usage: accuracy.py CORPORA"""

import json
import subprocess
import sys
from pathlib import Path

SETS = {
    "en/sick-dev": ["--same-scene"],
    "en/med-dev": [],
    "en/fracas": [],
    "en/monli-train": [],
    "en/mnli-sample": [],
    "en/everyday-dev": [],
    "en-everyday": [],
    "ja/jsick-dev": ["--same-scene"],
    "ja/janli-dev": [],
    "ja/jsem-dev": [],
    "ja/everyday-dev": [],
}
# The sections of FraCaS on which natural logic is usually scored.
SECTIONS = ("section:1", "section:5", "section:6")
FIGURES = ("pairs", "accuracy", "precision", "recall", "calibration_error")

if __name__ == "__main__":
    print(f"{'set':16}", *(f"{figure[:10]:>10}" for figure in FIGURES))
    for name, options in SETS.items():
        path = (Path(sys.argv[1]) if "/" in name else Path(__file__).parent) / f"{name}.jsonl"
        command = [sys.executable, "-m", "spacy_natlog", "evaluate", path, "--json", *options]
        scores = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        print(f"{name:16}", *(f"{scores[figure]:10}" for figure in FIGURES))
        if name == "en/fracas":
            parts = [part for tag, part in scores["tags"].items() if tag.startswith(SECTIONS)]
            pairs = sum(part["pairs"] for part in parts)
            accuracy = sum(part["accuracy"] * part["pairs"] for part in parts) / pairs
            print(f"{'  1, 5 and 6':16} {pairs:10} {accuracy:10.2f}")
