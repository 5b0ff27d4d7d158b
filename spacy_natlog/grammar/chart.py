"""The chart of a grammar that recurses only to the right, for many sentences at once.

Such a grammar has finitely many stacks in its leftmost derivations, so a chart needs one cell for
each word and stack, and inside-outside takes time linear in the words. A *state* is a stack, and an
*edge* is the rules that apply before a word, with the terminal that reads it.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from heapq import heappop, heappush
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ..logic.composition import Floats as Floats

Ints = NDArray[np.intp]
Terminal = TypeVar("Terminal", bound=Hashable)
Stack = tuple[Any, ...]
Productions = Iterable[tuple[int, Sequence[Any]]]  # each rule's number and right side

TINY = 1e-300
_NARROW = 4


class Automaton(Generic[Terminal]):
    """A grammar's states and edges, sorted by source. State 0 is the start.

    `productions` gives a symbol's rules, or None for a terminal. Every derivation ends with a
    terminal that alone reads the padding after a sentence, and that repeats freely.
    """

    def __init__(self, productions: Callable[[Any], Productions | None], start: Hashable) -> None:
        @cache
        def rules(symbol: Hashable) -> list[tuple[int, Sequence[Any]]] | None:
            found = productions(symbol)
            return None if found is None else list(found)

        @cache
        def expansions(stack: Stack) -> list[tuple[tuple[int, ...], Stack]]:
            if (found := rules(stack[0])) is None:
                return [((), stack)]
            return [
                ((number, *used), ready)
                for number, right in found
                for used, ready in expansions((*right, *stack[1:]))
            ]

        stacks: list[Stack] = [(start,)]
        numbers = {stacks[0]: 0}
        terminals: dict[Terminal, int] = {}
        self.rules: list[tuple[int, ...]] = []
        edges = []
        for source, stack in enumerate(stacks):
            for used, ready in expansions(stack):
                rest = ready[1:] or ready
                if numbers.setdefault(rest, len(stacks)) == len(stacks):
                    stacks.append(rest)
                edges.append(
                    (source, numbers[rest], terminals.setdefault(ready[0], len(terminals)))
                )
                self.rules.append(used)

        self.terminals = list(terminals)
        self.sources, self.targets, self.reads = np.array(edges, np.intp).T.copy()
        ends = {s[0]: n for n, s in enumerate(stacks) if len(s) == 1 and s[0] in terminals}
        self.ends: list[Terminal] = list(ends)
        self.finals = np.array(list(ends.values()), np.intp)
        self.size = len(stacks)
        self._edge_of = np.repeat(np.arange(len(edges)), [len(used) for used in self.rules])
        self._rule_of = np.array([number for used in self.rules for number in used], np.intp)

    def chart(self, probabilities: Floats) -> "Chart":
        logs = np.log(np.maximum(probabilities[self._rule_of], TINY))
        return Chart(self, np.exp(np.bincount(self._edge_of, logs, len(self.rules))))

    def rule_counts(self, edge_counts: Floats, size: int) -> Floats:
        return np.bincount(self._rule_of, edge_counts[self._edge_of], size).astype(float)

    def summing(self, groups: Ints, weights: Floats | None = None, size: int = 0) -> csr_array:
        """The matrix that adds up edges by group."""
        values = np.ones(len(groups)) if weights is None else weights
        return csr_array(
            (values, (groups, np.arange(len(groups)))), (size or self.size, len(groups))
        )


class Inside(NamedTuple):
    cells: Floats  # by word, state and sentence, scaled to sum to one at each word
    scales: Floats
    finals: Floats  # the log of each sentence's probability of ending in each final state

    @property
    def total(self) -> Floats:
        return np.asarray(np.logaddexp.reduce(self.finals, axis=0))


class Chart:
    """An automaton with a weight on each edge. `emissions` is by word, terminal and sentence."""

    def __init__(self, automaton: Automaton[Any], weights: Floats) -> None:
        self.automaton, self.weights = automaton, weights
        # Edges with one terminal and one target are added up before the word is read.
        pairs = automaton.targets * len(automaton.terminals) + automaton.reads
        arrivals, self._arrival_of = np.unique(pairs, return_inverse=True)
        self._targets, self._reads = np.divmod(arrivals, len(automaton.terminals))
        self._arrive = csr_array(
            (weights, (self._arrival_of, automaton.sources)), (len(arrivals), automaton.size)
        )
        self._settle = automaton.summing(self._targets)

    def inside(self, emissions: Floats) -> Inside:
        length, _, batch = emissions.shape
        cells = np.zeros((length + 1, self.automaton.size, batch))
        scales = np.empty((length, batch))
        cells[0, 0] = 1
        for i in range(length):
            arrived = self._arrive @ cells[i]
            arrived *= emissions[i].take(self._reads, 0)
            cell = self._settle @ arrived
            scales[i] = cell.sum(0) + TINY
            np.divide(cell, scales[i], out=cells[i + 1])
        finals = np.log(cells[-1, self.automaton.finals] + TINY) + np.log(scales).sum(0)
        return Inside(cells, scales, finals)

    def outside(self, emissions: Floats, inside: Inside, shares: Floats) -> tuple[Floats, Floats]:
        """The expected counts of edges, and of terminals in the shape of `emissions`.

        Each sentence counts as much as its share.
        """
        cells, scales, _ = inside
        finals, leave = self.automaton.finals, self._arrive.T
        terminals = np.empty_like(emissions)
        flows = np.zeros(self._arrive.shape)
        cell = np.zeros_like(cells[0])
        cell[finals] = shares / (cells[-1, finals].sum(0) + TINY)
        for i in reversed(range(len(emissions))):
            onward = cell.take(self._targets, 0)
            onward *= (emissions[i] / scales[i]).take(self._reads, 0)
            terminals[i] = self._by_terminal @ (onward * (self._arrive @ cells[i]))
            flows += onward @ cells[i].T
            cell = leave @ onward
        return flows[self._arrival_of, self.automaton.sources] * self.weights, terminals

    @cached_property
    def _by_terminal(self) -> csr_array:
        return self.automaton.summing(self._reads, size=len(self.automaton.terminals))

    @cached_property
    def _fans(self) -> tuple[Ints, Floats]:
        """Each state's edges and their log weights, padded to one width."""
        sources = self.automaton.sources
        places = np.arange(len(sources)) - np.searchsorted(sources, sources)
        edges = np.zeros((self.automaton.size, places.max() + 1), np.intp)
        logs = np.full(edges.shape, -np.inf)
        edges[sources, places] = np.arange(len(places))
        logs[sources, places] = np.log(self.weights + TINY)
        return edges, logs

    def _best_from(self, emissions: Floats) -> Floats:
        """For each word and arrival, the log score of the best way to read it so and go on."""
        with np.errstate(divide="ignore"):
            best = np.log(emissions).take(self._reads, 1)
        onward = np.full((self.automaton.size, emissions.shape[2]), -np.inf)
        onward[self.automaton.finals] = 0
        for row in best[::-1]:
            row += onward.take(self._targets, 0)
            for states, arrivals, logs in self._by_width:
                scores = row.take(arrivals, 0)
                scores += logs
                onward[states] = scores.max(0)
        return best

    @cached_property
    def _by_width(self) -> list[tuple[Ints, Ints, Floats]]:
        """The narrow fans and the wide ones apart, so that little time goes on padding."""
        edges, logs = self._fans
        widths = np.isfinite(logs).sum(1)
        found = []
        for states in map(np.flatnonzero, (widths <= _NARROW, widths > _NARROW)):
            if len(states):
                cut = np.s_[states, : widths[states].max()]
                found.append((states, self._arrival_of[edges[cut]].T, logs[cut].T[:, :, None]))
        return found

    def viterbi(self, emissions: Floats) -> Ints:
        """The edge that reads each word, in each sentence's most probable derivation."""
        edges, logs = self._fans
        best = self._best_from(emissions)
        sentences = np.arange(emissions.shape[2])
        states = np.zeros_like(sentences)
        path = np.empty((len(best), len(sentences)), np.intp)
        for i, row in enumerate(best):
            scores = logs[states] + row[self._arrival_of[edges[states]], sentences[:, None]]
            path[i] = edges[states, scores.argmax(1)]
            states = self.automaton.targets[path[i]]
        return path.T

    def k_best(self, emissions: Floats) -> Iterator[tuple[float, list[int]]]:
        """One sentence's derivations as log scores and edges, best first, by exact A* search."""
        edges, logs = self._fans
        best = self._best_from(emissions)[:, :, 0]
        # Of equal scores the longest path goes on, or ties would all be explored side by side.
        agenda: list[tuple[float, int, list[int]]] = [(0.0, 0, [])]
        while agenda:
            cost, _, path = heappop(agenda)
            if len(path) == len(best):
                yield -cost, path
                continue
            state = self.automaton.targets[path[-1]] if path else 0
            scores = logs[state] + best[len(path), self._arrival_of[edges[state]]]
            top = scores.max() if path else 0.0
            for edge, score in zip(edges[state].tolist(), scores.tolist(), strict=True):
                if score > -np.inf:
                    heappush(agenda, (cost + (top - score), -len(path), [*path, edge]))
