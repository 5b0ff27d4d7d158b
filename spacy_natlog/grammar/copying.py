"""Finds the values that a meaning copies from its text, with a conditional random field."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..tokens import Token
from . import cues
from .chart import Automaton, Chart, Floats, Productions
from .classifier import matrix, numbering
from .domain import Domain, Frame
from .examples import Copy
from .formula import is_position

EPOCHS = 12
_BATCH = 12
_RATE = 0.1
_DROPOUT = 0.25
_MARGIN = 1.0  # by which the right tag of each word is to beat any other


class Tag(NamedTuple):
    role: str | None  # empty outside every value, and None after the sentence
    first: bool = False
    last: bool = False


class Sentence(NamedTuple):
    text: str
    tokens: list[Token]
    copies: Sequence[Copy] = ()


class Copier:
    """A tag's score is a sum of columns: its role's, and those for beginning and ending it."""

    def __init__(self, domain: Domain, seen: cues.Tally, features: dict[str, int]) -> None:
        self.seen, self.features = seen, features
        self._rules: dict[tuple[str, str | None], int] = {}
        self._columns: dict[tuple[str, str], int] = {}
        self.automata = {frame: self._automaton(frame) for frame in domain.frames if frame.copies}
        sums = {frame: list(map(self._sum, a.terminals)) for frame, a in self.automata.items()}
        # For each frame, the columns that it uses, and which of them each of its tags adds up.
        self._sums = {}
        for frame, parts in sums.items():
            used = sorted({column for part in parts for column in part})
            self._sums[frame] = used, np.array([np.isin(used, part) for part in parts], float).T
        self.weights = np.zeros((len(features), len(self._columns)), np.float32)
        self.transitions = np.zeros(len(self._rules))
        self._charts: dict[Frame, Chart] = {}

    def _automaton(self, frame: Frame) -> Automaton[Tag]:
        single = {role.name for role in frame.roles if not role.repeats}

        def rule(last: str, choice: str | None) -> int:
            return self._rules.setdefault((last, choice), len(self._rules))

        def productions(symbol: Any) -> Productions | None:
            return None if isinstance(symbol, Tag) else list(rules(*symbol))

        def rules(inside: bool, last: str, todo: tuple[str, ...]) -> Productions:
            if inside:
                yield rule(f"in {last}", last), [Tag(last), (True, last, todo)]
                yield rule(f"in {last}", ""), [Tag(last, False, True), (False, last, todo)]
                return
            yield rule(last, ""), [Tag(""), (False, last, todo)]
            for role in frame.copies:
                if role in todo or not (is_position(role) or (role == last and role in single)):
                    rest = tuple(other for other in todo if other != role)
                    yield rule(last, role), [Tag(role, True, True), (False, role, rest)]
                    yield rule(last, role), [Tag(role, True), (True, role, rest)]
            if not todo:
                yield rule(last, None), [Tag(None)]

        return Automaton(productions, (False, frame.name, tuple(filter(is_position, frame.copies))))

    def _sum(self, tag: Tag) -> list[int]:
        if tag.role is None:
            return []
        parts = [(tag.role, ""), *(("", "value"),) * bool(tag.role)]
        for edge in ("first",) * tag.first + ("last",) * tag.last:
            parts += [(tag.role, edge), ("", edge)]
        return [self._columns.setdefault(part, len(self._columns)) for part in parts]

    def _emissions(self, frame: Frame, scores: Floats, lengths: Sequence[int]) -> Floats:
        """From scores by word and tag, for all the sentences one after another."""
        end = self.automata[frame].terminals.index(Tag(None))
        found = np.zeros((len(lengths), max(lengths) + 1, scores.shape[1]))
        inside = _within(lengths)
        scores[:, end] = -np.inf
        found[inside] = np.exp(scores - scores.max(1, keepdims=True))
        found[~inside, end] = 1
        return np.ascontiguousarray(found.transpose(1, 2, 0))

    def _scores(self, frame: Frame, inputs: csr_array) -> Floats:
        used, sums = self._sums[frame]
        return np.asarray((inputs.astype(np.float32) @ self.weights)[:, used] @ sums)

    def _prepare(self, frame: Frame, sentences: Sequence[Sentence]) -> tuple[Chart, Floats]:
        if frame not in self._charts:
            self._charts[frame] = self.automata[frame].chart(np.exp(self.transitions))
        rows = (r for s in sentences for r in cues.word_cues(*s[:2], frame.predicate, self.seen))
        scores = self._scores(frame, matrix(rows, self.features))
        return self._charts[frame], self._emissions(frame, scores, [len(s[1]) for s in sentences])

    def best(self, frame: Frame, sentences: Sequence[Sentence]) -> list[tuple[float, list[Copy]]]:
        """Each sentence's values, with their probability."""
        if not frame.copies:
            return [(1.0, [])] * len(sentences)
        chart, emissions = self._prepare(frame, sentences)
        paths = chart.viterbi(emissions)
        read = emissions[
            np.arange(paths.shape[1]), chart.automaton.reads[paths], np.c_[: len(paths)]
        ]
        scores = np.log(read * chart.weights[paths] + 1e-300).sum(1) - chart.inside(emissions).total
        return [
            (probability, self._copies(frame, path))
            for probability, path in zip(np.exp(scores).tolist(), paths.tolist(), strict=True)
        ]

    def k_best(self, frame: Frame, sentence: Sentence, k: int) -> list[tuple[float, list[Copy]]]:
        if not frame.copies:
            return [(1.0, [])]
        chart, emissions = self._prepare(frame, [sentence])
        total = chart.inside(emissions).total[0]
        paths = islice(chart.k_best(emissions), k)
        return [(float(np.exp(score - total)), self._copies(frame, path)) for score, path in paths]

    def _copies(self, frame: Frame, path: list[int]) -> list[Copy]:
        automaton = self.automata[frame]
        tags = [automaton.terminals[read] for read in automaton.reads[path].tolist()]
        starts = [i for i, tag in enumerate(tags) if tag.first]
        ends = [i + 1 for i, tag in enumerate(tags) if tag.last]
        return [Copy(tags[a].role or "", a, b) for a, b in zip(starts, ends, strict=False)]

    def _path(self, frame: Frame, sentence: Sentence) -> list[int]:
        """The edges that give a training sentence its values."""
        automaton = self.automata[frame]
        tags = [Tag("")] * len(sentence.tokens) + [Tag(None)]
        for role, start, end in sentence.copies:
            tags[start:end] = [Tag(role, i == start, i == end - 1) for i in range(start, end)]
        path, state = [], 0
        for tag in tags:
            fits = (automaton.sources == state) & (
                automaton.reads == automaton.terminals.index(tag)
            )
            path.append(int(fits.argmax()))
            state = automaton.targets[path[-1]]
        return path


def _within(lengths: Sequence[int]) -> Any:
    return np.arange(max(lengths) + 1) < np.array(lengths)[:, None]


class Trainer:
    """AdaGrad on the softmax-margin loss, with feature dropout."""

    def __init__(self, domain: Domain, data: Sequence[tuple[Frame, Sentence]], seed: int) -> None:
        seen = cues.tally((sentence.tokens, sentence.copies) for _, sentence in data)
        data = [(frame, sentence) for frame, sentence in data if frame.copies]
        rows = [cues.word_cues(*s[:2], frame.predicate, seen, s.copies) for frame, s in data]
        self.copier = copier = Copier(domain, seen, numbering(r for s in rows for r in s))
        self._data = defaultdict(list)
        for (frame, sentence), own in zip(data, rows, strict=True):
            self._data[frame].append((matrix(own, copier.features), copier._path(frame, sentence)))
        self._random = np.random.default_rng(seed)
        self._squares = np.full_like(copier.weights, 0.01), np.full_like(copier.transitions, 0.01)

    def _batches(self) -> Iterator[tuple[Frame, list[tuple[csr_array, list[int]]]]]:
        batches = []
        for frame, items in self._data.items():
            order = self._random.permutation(len(items)).tolist()
            for start in range(0, len(order), _BATCH):
                batches.append((frame, [items[n] for n in order[start : start + _BATCH]]))
        return (batches[n] for n in self._random.permutation(len(batches)))

    def epoch(self) -> None:
        from scipy.sparse import vstack

        copier = self.copier
        for frame, batch in self._batches():
            automaton, (used, sums) = copier.automata[frame], copier._sums[frame]
            inputs = vstack([rows for rows, _ in batch], "csr")
            inputs.data *= (self._random.random(inputs.nnz) > _DROPOUT) / (1 - _DROPOUT)
            lengths = [len(path) - 1 for _, path in batch]
            gold = np.eye(sums.shape[1])[automaton.reads[[e for _, p in batch for e in p[:-1]]]]
            scores = copier._scores(frame, inputs) - _MARGIN * gold
            emissions = copier._emissions(frame, scores, lengths)
            chart = automaton.chart(np.exp(copier.transitions))
            edges, tags = chart.outside(emissions, chart.inside(emissions), np.ones(len(batch)))

            edges -= np.bincount([e for _, path in batch for e in path], minlength=len(edges))
            errors = (tags.transpose(2, 0, 1)[_within(lengths)] - gold) @ sums.T
            active, columns = np.unique(inputs.indices, return_inverse=True)
            narrow = csr_array((inputs.data, columns, inputs.indptr), (len(errors), len(active)))
            _descend(copier.weights, self._squares[0], (active[:, None], used), narrow.T @ errors)
            slope = automaton.rule_counts(edges, len(copier.transitions))
            _descend(copier.transitions, self._squares[1], slice(None), slope)


def _descend(weights: Any, squares: Any, where: Any, gradient: Floats) -> None:
    squares[where] = total = squares[where] + gradient**2
    weights[where] -= _RATE * gradient / np.sqrt(total)
