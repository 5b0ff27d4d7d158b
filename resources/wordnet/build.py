"""Compile WordNet 3.0, Japanese WordNet and JUMAN's antonyms into spacy_natlog/data/wordnet.

Usage: build.py FOLDER, where FOLDER holds wordnet-3.0/, wnja/ and juman-antonyms/.
"""

import sys
from pathlib import Path

import choices
import english
import japanese
from index import Index

from spacy_natlog.lexicon.table import DATA


def write(name, table):
    lines = sorted(("\t".join(row) + "\n").encode() for row in table)
    (DATA / "wordnet").mkdir(exist_ok=True)
    (DATA / "wordnet" / f"{name}.tsv").write_bytes(b"".join(lines))


if __name__ == "__main__":
    index = Index(Path(sys.argv[1]))
    write("hypernyms", index.hypernyms())
    write("en", english.words(index))
    write("en-idioms", english.idioms(index))
    write("en-actions", english.actions(index))
    write("en-senses", choices.senses(index))
    write("en-spellings", english.spellings(index))
    write("en-forms", english.forms(index))
    write("ja", japanese.words(index))
    write("ja-objects", japanese.objects(index))
