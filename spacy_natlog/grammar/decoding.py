"""From words to a frame's constituents and their symbols, under a trained grammar."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ..tokens import Token
from .chart import TINY, Automaton, Chart, Floats, Ints
from .derivation import Constituent, Leaf, Reader
from .domain import Frame
from .pcfg import Grammar
from .templates import COPY, HEAD, MENTION, OWN, PREDICATE, SKIP, Slot

Derivation = tuple[float, list[list[Leaf]]]  # with its probability, given the frame


class _Machine(NamedTuple):
    chart: Chart
    rows: Ints
    read: Reader
    arguments: Ints  # for each terminal, whether it is the head of an argument


class Decoder:
    """The chart leaves symbols open. Each is then chosen by the words of its constituent."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar, self.rules = grammar, grammar.rules
        self._machine = cache(lambda frame: self._build(self.rules.templates.automaton(frame)))
        self._symbol = lru_cache(65_536)(self._find_symbol)
        self._union = self._build(self.rules.union)
        self._lacks = np.log1p(-grammar.own_rates.clip(0, 0.9))
        self._lacks_all = self._lacks.sum(1)
        ends = [end.owner for end in self.rules.union.ends]
        self._order = [ends.index(frame.name) for frame in self.rules.domain.frames]

    def _build(self, automaton: Automaton[Slot]) -> _Machine:
        heads = [s.kind == HEAD and s.role not in (MENTION, PREDICATE) for s in automaton.terminals]
        return _Machine(
            automaton.chart(self.grammar.probabilities),
            self.rules.slot_rows(automaton),
            Reader(self.grammar, automaton),
            np.array(heads),
        )

    def frame_scores(self, sentences: Sequence[Sequence[Token]]) -> Floats:
        """The log probability of each sentence with each frame, by sentence and frame."""
        emissions = self.grammar.emissions(self._union.rows, self.rules.numbered(sentences))
        return self._union.chart.inside(emissions).finals[self._order].T

    def best(
        self, frame: Frame, sentences: Sequence[Sequence[Token]]
    ) -> tuple[list[list[list[Leaf]]], Callable[[list[int]], list[float]]]:
        """Each sentence's best derivation, and a way to the probabilities of some of them.

        A probability covers every derivation in which the same words head the arguments.
        """
        chart, rows, read, arguments = self._machine(frame)
        emissions = self.grammar.emissions(rows, self.rules.numbered(sentences))
        paths = chart.viterbi(emissions)

        def shares(indices: list[int]) -> list[float]:
            if not (indices and arguments.any()):
                return [1.0] * len(indices)
            own, used = emissions[:, :, indices], chart.automaton.reads[paths[indices].T][:, None]
            same = used == np.arange(len(arguments))[:, None]
            alike = own * np.where(arguments[used], same, ~arguments[:, None])
            part, whole = chart.inside(np.concatenate([alike, own], 2)).total.reshape(2, -1)
            return list(map(float, np.exp(part - whole)))

        return list(map(read, paths.tolist(), sentences)), shares

    def k_best(self, frame: Frame, tokens: Sequence[Token]) -> Iterator[Derivation]:
        chart, rows, read, _ = self._machine(frame)
        emissions = self.grammar.emissions(rows, self.rules.numbered([tokens]))
        total = chart.inside(emissions).total[0]
        for score, path in chart.k_best(emissions):
            yield float(np.exp(score - total)), read(path, tokens)

    def concepts(
        self, frame: Frame, groups: list[list[Leaf]], text: str
    ) -> tuple[float, list[Constituent]]:
        """Each group with its concept, and their probability: none, if a head is not known."""
        found, share, number = [], 1.0, self.rules.number
        for leaves in groups:
            role, concept = leaves[0][0].role, ""
            if role == PREDICATE:
                concept = frame.sense
                share *= self.grammar.heads(frame.name, leaves[0][1])
            elif role and (value := [token for slot, token in leaves if slot.kind == COPY]):
                concept = text[value[0].start : value[-1].end]
            elif role:
                own = [(s, number(t)) for s, t in leaves if s.part is not None and s.role == role]
                concept, chance = self._symbol(tuple(own))
                if role != MENTION:
                    share *= chance
                elif not concept:
                    role, leaves = "", [(Slot(SKIP), token) for _, token in leaves]
            found.append(Constituent(role, concept, leaves))
        return share, found

    def _find_symbol(self, words: tuple[tuple[Slot, int], ...]) -> tuple[str, float]:
        name = words[0][0].owner
        rows = np.array([self.rules.mixtures[s.kind, name, s.part or 0] for s, _ in words])
        columns = np.array([[word] for _, word in words])
        logs = np.log(self.grammar.lexical[rows, columns] + TINY).sum(0)
        # "Goal" is less likely to be a goal kick for the lack of "kick".
        for part in {slot.part or 0 for slot, _ in words}:
            own = self.rules.mixtures[OWN, name, part]
            logs += self._lacks_all[own] - self._lacks[own, np.unique(columns)[:, None]].sum(0)
        best = int(logs.argmax())
        heads = [slot.kind == HEAD for slot, _ in words]
        if not self.grammar.known[rows[heads, best], columns[heads, 0]].all():
            return "", 0.0
        return self.rules.domain.types[name][best], float(1 / np.exp(logs - logs[best]).sum())
