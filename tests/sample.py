import json
from pathlib import Path

SAMPLE = Path(__file__).parent.parent / "resources" / "warehouse"


def rows(lang, name):
    lines = (SAMPLE / lang / f"{name}.jsonl").read_text("utf-8").splitlines()
    return list(map(json.loads, lines))


def said(*pairs):
    return [{"text": text, "meanings": [meaning]} for text, meaning in pairs]
