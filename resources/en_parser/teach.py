"""Parse the lines of standard input with the teacher. Usage: teach.py OUTPUT.spacy [MODEL]"""

import sys

import spacy
from spacy.tokens import DocBin

if __name__ == "__main__":
    model = sys.argv[2] if len(sys.argv) > 2 else "en_core_web_trf"
    teacher = spacy.load(model, exclude=["ner"])
    lines = (line.strip() for line in sys.stdin if line.strip())
    DocBin(docs=teacher.pipe(lines, batch_size=64)).to_disk(sys.argv[1])
