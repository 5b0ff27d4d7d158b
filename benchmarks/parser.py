"""How often the shipped parser and en_core_web_sm give a token en_core_web_trf's head and label.

Usage: parser.py CORPORA
"""

import json
import random
import sys
import time
from pathlib import Path

import spacy
from spacy.tokens import Doc

from spacy_natlog.lang.en.parser import parse, split

SAMPLES = {"sick-dev": 400, "med-dev": 500, "fracas": 400, "mnli-sample": 1000, "everyday-dev": 400}


def sample(corpora, name):
    """Distinct sentences with their texts, shortest first so that the teacher pads little."""
    found = {}
    for line in (corpora / "en" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        for text in row["premise"], row["hypothesis"]:
            found |= {text[slice(*sentence.span)]: sentence for sentence in split(text)}
    chosen = random.Random(0).sample(list(found.values()), min(SAMPLES[name], len(found)))
    return sorted(chosen, key=lambda sentence: len(sentence.words))


def installed(model, batch_size):
    nlp = spacy.load(model, exclude=["ner", "lemmatizer", "attribute_ruler"])

    def doc(sentence):
        words, starts = sentence.words, sentence.starts
        spaces = [a + len(w) < b for w, a, b in zip(words, starts, [*starts[1:], 0], strict=True)]
        doc = Doc(nlp.vocab, words, spaces, sent_starts=[i == 0 for i in range(len(words))])
        for token, norm in zip(doc, sentence.norms, strict=True):
            token.norm_ = norm
        return doc

    return lambda sentences: nlp.pipe(map(doc, sentences), batch_size=batch_size)


def run(parser, sentences, repeats):
    """The arcs, and the sentences a second of the fastest run."""
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        docs = list(parser(sentences))
        seconds.append(time.process_time() - start)
    return [(t.head.i, t.dep_) for doc in docs for t in doc], len(sentences) / min(seconds)


def main():
    teacher = installed("en_core_web_trf", 32)
    students = {"en_core_web_sm": installed("en_core_web_sm", 256), "shipped": parse}
    print("Agreement, % (sentences a second)")
    print("set", "sentences", "en_core_web_trf", *students, sep=" | ")
    for name in SAMPLES:
        sentences = sample(Path(sys.argv[1]), name)
        expected, speed = run(teacher, sentences, 1)
        cells = [f"100 ({speed:,.0f})"]
        for student in students.values():
            arcs, speed = run(student, sentences, 5)
            same = sum(a == b for a, b in zip(arcs, expected, strict=True))
            cells.append(f"{100 * same / len(arcs):.1f} ({speed:,.0f})")
        print(name, len(sentences), *cells, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
