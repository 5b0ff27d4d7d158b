"""Bunsetsu boundary F1 on a CoNLL-U file of UD Japanese. Usage: bunsetsu.py FILE [--errors]

A boundary is the start of a bunsetsu other than a sentence's first. Input is the raw text.
"""

import sys
from pathlib import Path

import spacy_natlog


def sentences(path):
    for block in Path(path).read_text(encoding="utf-8").strip().split("\n\n"):
        lines = block.splitlines()
        text = next(line for line in lines if line.startswith("# text = "))[9:]
        starts, cursor = set(), 0
        for fields in (line.split("\t") for line in lines if not line.startswith("#")):
            cursor = text.index(fields[1], cursor)
            if "BunsetuBILabel=B" in fields[9]:
                starts.add(cursor)
            cursor += len(fields[1])
        yield text, starts - {0}


def main(path, show_errors):
    nlp = spacy_natlog.load("ja")
    right = found = wanted = 0
    for text, gold in sentences(path):
        ours = {span.start_char for span in nlp(text)._.natlog_phrases} - {0}
        right, found, wanted = right + len(ours & gold), found + len(ours), wanted + len(gold)
        for place in sorted(ours ^ gold) if show_errors else ():
            kind = "extra" if place in ours else "missed"
            print(kind, f"{text[max(place - 8, 0) : place]}|{text[place : place + 8]}")
    print(
        f"precision {100 * right / found:.1f}  recall {100 * right / wanted:.1f}  "
        f"F1 {200 * right / (found + wanted):.1f}  ({wanted} boundaries)"
    )


if __name__ == "__main__":
    main(sys.argv[1], "--errors" in sys.argv)
