"""`spacy-natlog evaluate` on each reported set. Usage: accuracy.py CORPORA"""

import json
import subprocess
import sys
from pathlib import Path

SETS = {
    "en/sick-dev": ["--same-scene"],
    "en/med-dev": [],
    "en/fracas": [],
    "en/mnli-sample": [],
    "ja/jsick-dev": ["--same-scene"],
    "ja/janli-dev": [],
    "ja/jsem-dev": [],
}
FIGURES = ("pairs", "accuracy", "precision", "recall", "calibration_error")

if __name__ == "__main__":
    print(f"{'set':16}", *(f"{figure[:10]:>10}" for figure in FIGURES))
    for name, options in SETS.items():
        path = Path(sys.argv[1]) / f"{name}.jsonl"
        command = [sys.executable, "-m", "spacy_natlog", "evaluate", path, "--json", *options]
        scores = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        print(f"{name:16}", *(f"{scores[figure]:10}" for figure in FIGURES))
