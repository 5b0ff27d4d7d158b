"""The chart against every derivation, one by one."""

from itertools import islice, product

import numpy as np
import pytest

from spacy_natlog.grammar import formula
from spacy_natlog.grammar.chart import Automaton
from spacy_natlog.grammar.domain import infer
from spacy_natlog.grammar.schema import Schema
from spacy_natlog.grammar.templates import END, Slot, Templates
from spacy_natlog.logic.composition import compose

TINY = {
    "S": [(0, ["A", "B", 9]), (1, ["B", "S"])],
    "A": [(2, []), (3, [7, "A"]), (4, [8])],
    "B": [(5, [7]), (6, [8, "A"])],
}


def derivations(productions, stack, length):
    """The rules and terminals of each leftmost derivation with so many terminals."""
    if not stack:
        yield from [((), ())] * (length == 0)
    elif (rules := productions(stack[0])) is None:
        for used, read in derivations(productions, stack[1:], length - 1) if length else ():
            yield used, (stack[0], *read)
    else:
        for number, right in rules:
            for used, read in derivations(productions, (*right, *stack[1:]), length):
                yield (number, *used), read


def tiny():
    return Automaton(TINY.get, "S"), TINY.get, "S", 7, lambda terminal: terminal == 9


def templated():
    meanings = map(formula.read, ["f(a1,b2)", "f(b1,a2)", "g(a1,k=x)", "h()"])
    templates = Templates(infer(meanings, Schema()))

    def ends(slot):
        return isinstance(slot, Slot) and slot.kind == END

    return templates.union, templates.productions, ("start",), len(templates.priors), ends


@pytest.mark.parametrize(("grammar", "lengths"), [(tiny, [2, 5, 3]), (templated, [3, 1, 2])])
def test_probabilities_counts_and_best_derivations(grammar, lengths):
    automaton, productions, start, size, ends = grammar()
    random = np.random.default_rng(0)
    probabilities, shares = random.uniform(0.1, 1, size), random.uniform(0.1, 1, len(lengths))
    last = np.array([ends(terminal) for terminal in automaton.terminals])
    emissions = random.uniform(0.1, 1, (max(lengths) + 1, len(last), len(lengths)))
    for sentence, length in enumerate(lengths):
        emissions[:length, last, sentence] = 0
        emissions[length:, :, sentence] = last
    chart = automaton.chart(probabilities)
    inside = chart.inside(emissions)
    edges, terminals = chart.outside(emissions, inside, shares)
    paths = chart.viterbi(emissions)

    rule_counts = np.zeros(size)
    for sentence, length in enumerate(lengths):
        weights, words, rules = [], np.zeros((length + 1, len(last))), np.zeros(size)
        for used, read in derivations(productions, (start,), length + 1):
            places = range(length + 1), [automaton.terminals.index(t) for t in read]
            weights.append(probabilities[list(used)].prod() * emissions[(*places, sentence)].prod())
            words[places] += weights[-1]
            np.add.at(rules, list(used), weights[-1])
        total = sum(weights)
        rule_counts += shares[sentence] * rules / total
        assert np.exp(inside.total[sentence]) == pytest.approx(total)
        assert terminals[: length + 1, :, sentence] == pytest.approx(
            shares[sentence] * words / total
        )

        best = list(islice(chart.k_best(emissions[:, :, [sentence]]), 8))
        expected = sorted(filter(None, weights), reverse=True)[:8]
        assert np.exp([score for score, _ in best]) == pytest.approx(expected)
        assert paths[sentence].tolist() == best[0][1]
    assert automaton.rule_counts(edges, size) == pytest.approx(rule_counts)


def test_the_sum_over_proofs_and_its_slopes():
    random = np.random.default_rng(0)
    table = np.array([[0, 1, 2], [1, 2, 0], [2, 2, 1]])
    edits, goals = random.random((3, 2, 3)), random.random((2, 3))
    totals, slopes = np.zeros(2), np.zeros_like(edits)
    for pair, *relations in product(range(2), *[range(3)] * 3):
        own = edits[range(3), pair, relations]
        weight = own.prod() * goals[pair, table[table[relations[0], relations[1]], relations[2]]]
        totals[pair] += weight
        slopes[range(3), pair, relations] += weight / own
    found = compose(edits, table, goals)
    assert found[0] == pytest.approx(totals)
    assert found[1] == pytest.approx(slopes)
