"""Train the shipped English tagger and parser on the teacher's parses."""

import argparse
import json
import random
import re
import tempfile
from pathlib import Path

import spacy
from spacy.cli.train import train
from spacy.tokens import DocBin

HELD_OUT = 1500


def letters(text):
    return re.sub(r"\W", "", text.lower())


def sentences(parses, excluded_pair_files):
    """The parsed sentences, less any that a benchmark holds."""
    rows = [
        json.loads(line)
        for path in excluded_pair_files
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
    excluded = {letters(row[side]) for row in rows for side in ("premise", "hypothesis")}
    vocab = spacy.blank("en").vocab
    for path in parses:
        for doc in DocBin().from_disk(path).get_docs(vocab):
            for sentence in doc.sents:
                if letters(doc.text) not in excluded and letters(sentence.text) not in excluded:
                    yield sentence


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parses", type=Path, nargs="+")
    parser.add_argument("--exclude", type=Path, nargs="*", default=[], metavar="PAIRS.jsonl")
    parser.add_argument("--output", type=Path, required=True)
    args = parser.parse_args()

    shuffler = random.Random(0)
    docs = []
    for sentence in sentences(args.parses, args.exclude):
        # People often leave out the full stop.
        bare = len(sentence) > 2 and sentence[-1].text == "." and shuffler.random() < 0.25
        docs.append((sentence[:-1] if bare else sentence).as_doc())
    shuffler.shuffle(docs)
    print(len(docs), "sentences")

    with tempfile.TemporaryDirectory() as folder:
        paths = {f"paths.{name}": f"{folder}/{name}.spacy" for name in ("train", "dev")}
        DocBin(docs=docs[HELD_OUT:]).to_disk(paths["paths.train"])
        DocBin(docs=docs[:HELD_OUT]).to_disk(paths["paths.dev"])
        config = spacy.util.load_config(Path(__file__).with_name("config.cfg"))
        filled = spacy.util.load_model_from_config(config, auto_fill=True).config
        filled.to_disk(f"{folder}/config.cfg")
        train(f"{folder}/config.cfg", folder, overrides=paths)
        nlp = spacy.load(f"{folder}/model-best")
    nlp.config["paths"].update(train=None, dev=None)
    # The strings of the training text are not needed to parse, and are slow to load.
    nlp.to_disk(args.output, exclude=["vocab", "tokenizer"])


if __name__ == "__main__":
    main()
