"""Train the shipped English tagger and parser on the teacher's parses.

The network of `config.cfg` is mirrored in torch, which trains it several times as fast as spaCy
does. The transitions and their dynamic oracle are spaCy's.
"""

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import spacy
import torch
from network import Network
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from torch.nn.functional import cross_entropy

from spacy_natlog.lang.en.parser import split

BATCH_WORDS = 1200
OVERLAP = 12  # a sentence that shares so many words in a row with a benchmark is left out
SWAPPED = ("NN", "NNS", "NNP", "JJ", "CD")


@dataclass(slots=True)
class Sentence:
    words: np.ndarray  # indices into Corpus.words
    tags: list[str]
    heads: list[int]
    deps: list[str]
    gold: object = None
    states: np.ndarray | None = None  # the tokens that the parser looks at in each state
    best: np.ndarray | None = None  # the moves that cost least in each state


def fingerprints(text):
    words = re.findall(r"[^\W_]+", text.lower())
    runs = (" ".join(words[i : i + OVERLAP]) for i in range(len(words) - OVERLAP + 1))
    return {"".join(words), *runs}


class Corpus:
    def __init__(self, pair_files):
        self.words = {}  # (text, norm): index
        self.excluded = set()
        for path in pair_files:
            for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
                for text in row["premise"], row["hypothesis"]:
                    self.excluded |= fingerprints(text)
                    for sentence in split(text):
                        self.excluded |= fingerprints(text[slice(*sentence.span)])

    def read(self, paths):
        vocab = spacy.blank("en").vocab
        return [
            self.roughen(sentence)
            for path in paths
            for doc in DocBin().from_disk(path).get_docs(vocab)
            if self.excluded.isdisjoint(fingerprints(doc.text))
            for sentence in doc.sents
            if 1 < len(sentence) <= 70 and not any(token.is_space for token in sentence)
            if len(sentence) == len(doc) or self.excluded.isdisjoint(fingerprints(sentence.text))
        ]

    def roughen(self, sentence):
        """People often leave out the full stop, and sometimes capitals and commas."""
        tokens, careless = list(sentence), random.random() < 0.04
        marks = [t for t in tokens if t.text in ".," and t.dep_ == "punct" and not any(t.children)]
        if not careless:
            marks = tokens[-1:] if tokens[-1] in marks and random.random() < 0.2 else []
        if len(tokens) - len(marks) > 1:
            tokens = [token for token in tokens if token not in marks]
        texts = [token.lower_ if careless else token.text for token in tokens]
        if tokens[0].is_title and tokens[0].tag_ != "NNP" and random.random() < 0.1:
            texts[0] = tokens[0].lower_
        keys = zip(texts, (token.norm_ for token in tokens), strict=True)
        place = {token.i: index for index, token in enumerate(tokens)}
        return Sentence(
            np.array([self.words.setdefault(key, len(self.words)) for key in keys]),
            [token.tag_ for token in tokens],
            [place[token.head.i] for token in tokens],
            [token.dep_ for token in tokens],
        )


def batches(sentences):
    """Endless batches, each of sentences of one length, so that nothing is padded."""
    by_length = defaultdict(list)
    for sentence in sentences:
        by_length[len(sentence.words)].append(sentence)
    while True:
        epoch = []
        for length, group in by_length.items():
            random.shuffle(group)
            count = -(-len(group) * length // BATCH_WORDS)
            epoch += [group[start::count] for start in range(count)]
        random.shuffle(epoch)
        yield from epoch


class Oracle:
    """Finds the states that the parser passes through, and the best moves in them."""

    def __init__(self, nlp, sentences):
        self.vocab, self.parser = nlp.vocab, nlp.get_pipe("parser")
        self.blank = cache(lambda n: Doc(self.vocab, ["x"] * n, sent_starts=[1] + [-1] * (n - 1)))
        nlp.initialize(lambda: map(self.example, sentences))
        self.parser.model.attrs["unseen_classes"].clear()
        self.steps = self.parser.model.predict([self.blank(1)])

    def example(self, sentence):
        words = ["x"] * len(sentence.words)
        gold = Doc(self.vocab, words, tags=sentence.tags, heads=sentence.heads, deps=sentence.deps)
        return Example(self.blank(len(words)), gold)

    def walk(self, batch, rows, score=None):
        """Follow `score` on the given rows of the batch, mistakes and all, or else best moves."""
        moves, length = self.parser.moves, len(batch[0].words)
        states = {row: moves.init_batch([self.blank(length)])[0] for row in rows}
        for row, state in states.items():
            batch[row].gold = batch[row].gold or moves.init_gold(state, self.example(batch[row]))
        seen = []
        while states:
            rows, active = np.array(list(states)), list(states.values())
            tokens = self.steps.get_token_ids(active)
            zeros = np.zeros((len(rows), moves.n_moves), "f")
            best = (
                self.parser.get_batch_loss(active, [batch[r].gold for r in rows], zeros, None) < 0
            )
            seen.append((rows, tokens.astype("i1"), best))
            scores = score(rows, tokens) if score else best + np.random.rand(*best.shape)
            self.parser.transition_states(active, np.asarray(scores, "f"))
            states = {row: state for row, state in states.items() if not state.is_final()}
        rows, tokens, best = map(np.concatenate, zip(*seen, strict=True))
        for row in np.unique(rows):
            chosen = (rows == row) & best.any(1)
            batch[row].states, batch[row].best = tokens[chosen], best[chosen]


class Noise:
    """Swaps words for others of their tag, and makes rare words look unknown."""

    def __init__(self, sentences, size):
        tagged = Counter(p for s in sentences for p in zip(s.tags, s.words.tolist(), strict=True))
        self.counts = np.bincount(np.concatenate([s.words for s in sentences]), minlength=size)
        self.pools = {tag: [] for tag in SWAPPED}
        for (tag, word), count in tagged.items():
            if tag in self.pools and count > 0.1 * self.counts[word]:
                self.pools[tag] += [word] * int(count**0.5)

    def __call__(self, batch):
        words = np.stack([sentence.words for sentence in batch])
        for row, column in np.argwhere(np.random.rand(*words.shape) < 0.06):
            if pool := self.pools.get(batch[row].tags[column]):
                words[row, column] = random.choice(pool)
        return words, np.random.rand(*words.shape) < 0.01 + 0.3 / (1 + self.counts[words])


def train(network, oracle, noise, exact, rough, steps):
    exact, rough = batches(exact), batches(rough)
    for step in range(steps):
        progress = step / steps
        batch = next(rough if random.random() < 0.75 - progress else exact)
        encoded = network.encode(*noise(batch))
        features = network.features(encoded)

        def score(rows, tokens, features=features, length=encoded.shape[1]):
            return network.moves(features, length, rows, tokens)

        again = progress > 0.3 and random.random() < 0.2
        if rows := [row for row, s in enumerate(batch) if again or s.states is None]:
            with torch.no_grad():
                oracle.walk(batch, rows, score if progress > 0.05 else None)
        rows = np.repeat(np.arange(len(batch)), [len(s.states) for s in batch])
        scores = score(rows, np.concatenate([s.states for s in batch])).log_softmax(1)
        best = torch.from_numpy(np.concatenate([s.best for s in batch]))
        loss = -((scores.exp() * best).sum(1) + 1e-12).log().sum()
        # Only the tags are shipped. Guessing heads and labels outright helps the encoder learn.
        tags, deps, heads = network.guess(encoded)
        for weight, guesses, answers in (
            (1.0, tags, [network.tags.get(tag, -100) for s in batch for tag in s.tags]),
            (0.3, deps, [network.deps.get(dep, -100) for s in batch for dep in s.deps]),
            (0.5, heads, [head for s in batch for head in s.heads]),
        ):
            answers = torch.from_numpy(np.array(answers))
            loss += weight * cross_entropy(guesses.flatten(0, 1), answers, reduction="sum")
        (loss / BATCH_WORDS).backward()
        network.update(min(step / 200, 1, (1 - progress) / 0.7))
        if step % 1000 == 0 or step == steps - 1:
            print(f"step {step}, loss {loss.item() / encoded.shape[:2].numel():.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parses", type=Path, nargs="+", help="repeat a file to weight it up")
    parser.add_argument("--rough", type=Path, nargs="+", required=True, help="for the early steps")
    parser.add_argument("--exclude", type=Path, nargs="*", default=[], metavar="PAIRS.jsonl")
    parser.add_argument("--vectors", default="en_core_web_lg")
    parser.add_argument("--steps", type=int, default=18000)
    parser.add_argument("--output", type=Path, required=True)
    args = parser.parse_args()

    spacy.util.fix_random_seed(0)
    torch.set_flush_denormal(True)
    corpus = Corpus(args.exclude)
    exact, rough = corpus.read(args.parses), corpus.read(args.rough)
    print(len(exact), "sentences and", len(rough), "rough ones")
    config = spacy.util.load_config(Path(__file__).with_name("config.cfg"))
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    oracle = Oracle(nlp, random.sample(exact, min(len(exact), 20000)))
    noise = Noise(exact + rough, len(corpus.words))
    network = Network(nlp, list(corpus.words))
    network.start_from(spacy.load(args.vectors).vocab, noise.counts)
    train(network, oracle, noise, exact, rough, args.steps)
    network.export()
    # The strings of the training text are not needed to parse, and are slow to load.
    nlp.to_disk(args.output, exclude=["vocab", "tokenizer"])


if __name__ == "__main__":
    main()
