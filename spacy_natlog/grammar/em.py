"""EM from ambiguous supervision, with exact inside-outside over each candidate's derivations."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from ..tokens import Token
from . import ibm1
from .chart import Automaton, Chart, Floats, Inside, Ints
from .derivation import Leaf, Reader
from .domain import OTHER, Frame, signature
from .examples import Candidate, Example
from .formula import Formula
from .pcfg import Grammar, Rules
from .templates import HEAD, OWN, SKIP, Slot

_NAMED = 2  # sightings
_DISTINCTIVE = 0.3  # of a concept's uses
_BLOCK = 512  # sentences whose charts are held at once
_FIRST_OWN = 0.1  # how much of what Model 1 links to a symbol starts as words beside its head


class Item(NamedTuple):
    """A candidate in one sense of its predicate."""

    example: int
    candidate: Candidate
    frame: Frame


class Batch(NamedTuple):
    """Items that have the same derivations but for their symbols."""

    items: list[Item]
    automaton: Automaton[Slot]
    rows: Ints
    words: Ints
    owners: Ints  # each item's place in its block
    odds: float  # the log of one over how often such a candidate is offered


def bound_rows(rules: Rules, automaton: Automaton[Slot], formulas: Sequence[Formula]) -> Ints:
    """By terminal and meaning."""
    known = {formula: rules.slot_rows(automaton, formula) for formula in set(formulas)}
    return np.array([known[formula] for formula in formulas]).T


class Corpus:
    """The examples, laid out for the charts of one set of rules."""

    def __init__(
        self, rules: Rules, examples: Sequence[Example], names: Mapping[str, Sequence[Token]]
    ) -> None:
        self.rules, self.examples = rules, examples
        # A symbol's own name counts as if it had been said, so that a rare one can be read.
        self._named = np.zeros((len(rules.rows), len(rules.words)))
        for concept, tokens in names.items():
            for index, token in enumerate(tokens):
                row = rules.rows[OWN if index else HEAD, concept]
                self._named[row, rules.number(token)] = _NAMED + bool(index)
        self._senses = defaultdict(list)
        for frame in rules.domain.frames:
            self._senses[frame.signature].append(frame)
        self._offered = Counter(signature(c.formula) for e in examples for c in e.candidates)
        self._offered[OTHER.signature] = len(examples)
        self._free_rows = rules.slot_rows(rules.union)
        order = sorted(range(len(examples)), key=lambda n: len(examples[n].words))
        blocks = [order[start : start + _BLOCK] for start in range(0, len(order), _BLOCK)]
        self.blocks = [
            (rules.numbered([examples[n].words for n in block]), list(self._batches(block)))
            for block in blocks
        ]

    def _batches(self, block: list[int]) -> Iterator[Batch]:
        groups: dict[tuple[Automaton[Slot], int], list[Item]] = defaultdict(list)
        for number in block:
            example = self.examples[number]
            for candidate in [*example.candidates, Candidate(Formula(""), (), example.words)]:
                for frame in self._senses[signature(candidate.formula)]:
                    automaton = self.rules.templates.automaton(frame, candidate.formula)
                    size = len(candidate.carrier) // 4
                    groups[automaton, size].append(Item(number, candidate, frame))
        place = {number: index for index, number in enumerate(block)}
        for (automaton, _), items in groups.items():
            yield Batch(
                items,
                automaton,
                bound_rows(self.rules, automaton, [item.candidate.formula for item in items]),
                self.rules.numbered([item.candidate.carrier for item in items]),
                np.array([place[item.example] for item in items]),
                np.log(len(self.examples) / self._offered[items[0].frame.signature]),
            )

    def initial(self) -> Grammar:
        rules, domain = self.rules, self.rules.domain
        skip = rules.rows[SKIP, ""]

        def pairs() -> Iterator[tuple[list[int], list[int], float]]:
            for batch in (batch for _, batches in self.blocks for batch in batches):
                for item, words in zip(batch.items, batch.words.T.tolist(), strict=True):
                    symbols = [a.value for a in item.candidate.formula.arguments if not a.copied]
                    names = [c for s in dict.fromkeys(symbols) for c in domain.splits.get(s, (s,))]
                    names += [item.frame.name] * (item.frame.said or item.frame == OTHER)
                    concepts = [skip, *(rules.rows[HEAD, name] for name in names)]
                    share = 1 / (1 + len(self.examples[item.example].candidates))
                    yield concepts, [word for word in words if word], share

        counts = ibm1.align(pairs(), (len(rules.rows), len(rules.words)))
        frames = {frame.name for frame in domain.frames}
        for (kind, name), row in rules.rows.items():
            if kind == OWN:
                counts[row] = counts[rules.rows[HEAD, name]] * (1 if name in frames else _FIRST_OWN)
        return Grammar(rules, np.zeros(len(rules.templates.priors)), counts + self._named)

    def _posteriors(
        self, grammar: Grammar, doubt: float = 1
    ) -> Iterator[tuple[Batch, tuple[Chart, Floats, Inside], Floats]]:
        """Each batch with its charts, and the probability that each item is what was meant."""
        charts = {self.rules.union: self.rules.union.chart(grammar.probabilities)}
        for words, batches in self.blocks:
            free = charts[self.rules.union].inside(grammar.emissions(self._free_rows, words))
            totals = free.total + np.log(doubt)  # for a meaning that was not offered
            passes, scores = [], []
            for batch in batches:
                if batch.automaton not in charts:
                    charts[batch.automaton] = batch.automaton.chart(grammar.probabilities)
                emissions = grammar.emissions(batch.rows, batch.words)
                chart = charts[batch.automaton]
                passes.append((chart, emissions, chart.inside(emissions)))
                other = batch.items[0].frame == OTHER
                scores.append(passes[-1][2].total + batch.odds + np.log(doubt) * other)
                np.logaddexp.at(totals, batch.owners, scores[-1])
            for batch, one, own in zip(batches, passes, scores, strict=True):
                yield batch, one, np.exp(own - totals[batch.owners])

    def step(self, grammar: Grammar, doubt: float) -> Grammar:
        """`doubt` weighs the chance that all of a sentence's candidates are wrong."""
        rule_counts = np.zeros_like(grammar.rule_counts)
        word_counts = np.zeros_like(grammar.lexical)
        for batch, (chart, emissions, inside), shares in self._posteriors(grammar, doubt):
            edges, terminals = chart.outside(emissions, inside, shares)
            rule_counts += batch.automaton.rule_counts(edges, len(rule_counts))
            np.add.at(word_counts.ravel(), grammar.cells(batch.rows, batch.words), terminals)
        word_counts = word_counts[: len(self.rules.rows)]
        self._tell_apart(word_counts)
        return Grammar(self.rules, rule_counts, word_counts + self._named)

    def _tell_apart(self, counts: Floats) -> None:
        """A word that rivals share, as "team", yields the head to a name or a telling word."""
        for (kind, name, part), rows in self.rules.mixtures.items():
            heads, index = np.unique(rows, return_index=True)
            if kind == HEAD and len(heads) > 1:
                own = self.rules.mixtures[OWN, name, part][index]
                rates = (counts[heads] + counts[own]) / (counts[heads].sum(1, keepdims=True) + 1)
                second, first = np.sort(rates, 0)[-2:]
                leads = rates - np.where(rates == first, second, first)
                for head, other, rate, lead in zip(heads, own, rates, leads, strict=True):
                    named = rate * (self._named[head] > 0)
                    by_name = named.max() > 2 * _DISTINCTIVE
                    best = (named if by_name else lead).argmax()
                    shared = counts[head] * (rate > _DISTINCTIVE) * (by_name | (lead < rate / 2))
                    shared[best] = 0
                    if (by_name or lead[best] > _DISTINCTIVE) and shared.any():
                        shared *= min(1, counts[other, best] / shared.sum())
                        shared[best] = -shared.sum()
                        counts[head] = (counts[head] - shared).clip(0)
                        counts[other] = (counts[other] + shared).clip(0)

    def explain(self, grammar: Grammar) -> tuple[Floats, list[tuple[Item, list[list[Leaf]]]]]:
        """The probability of each frame by example, and the derivations of likely candidates."""
        frames = {frame: number for number, frame in enumerate(self.rules.domain.frames)}
        posteriors = np.zeros((len(self.examples), len(frames)))
        reader = cache(partial(Reader, grammar))
        derivations = []
        for batch, (chart, emissions, _), shares in self._posteriors(grammar):
            frame = batch.items[0].frame
            np.add.at(posteriors[:, frames[frame]], [i.example for i in batch.items], shares)
            if frame != OTHER and len(chosen := np.flatnonzero(shares > 0.5)):
                paths = chart.viterbi(emissions[:, :, chosen]).tolist()
                for item, path in zip((batch.items[n] for n in chosen), paths, strict=True):
                    derivations.append(
                        (item, reader(batch.automaton)(path, item.candidate.carrier))
                    )
        return posteriors, sorted(derivations, key=lambda found: found[0].example)
