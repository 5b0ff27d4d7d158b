"""A path through the chart, read as the constituents of a sentence."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..logic.tree import VERB
from ..tokens import ARTICLE, POSTPOSITION, PREPOSITION, Token
from .chart import Automaton
from .domain import Frame
from .formula import Formula
from .pcfg import Grammar
from .templates import AFTER, BEFORE, OWN, PREDICATE, SKIP, Slot

Leaf = tuple[Slot, Token]


class Constituent(NamedTuple):
    role: str  # empty for the empty concept
    concept: str  # a sense, a symbol or a copied value
    leaves: list[Leaf]


class Parse(NamedTuple):
    formula: Formula
    probability: float
    frame: Frame
    constituents: list[Constituent]  # in the order of the text
    interrupted: bool  # by the end of a sentence


class Reader:
    """Cuts the paths of one automaton into constituents."""

    def __init__(self, grammar: Grammar, automaton: Automaton[Slot]) -> None:
        self._grammar = grammar
        self._edges = [
            (automaton.terminals[read], not grammar.rules.templates.opening.isdisjoint(rules))
            for read, rules in zip(automaton.reads.tolist(), automaton.rules, strict=True)
        ]

    def __call__(self, path: Iterable[int], tokens: Sequence[Token]) -> list[list[Leaf]]:
        edges = [self._edges[edge] for edge in path]
        self._prefer_verb(edges, tokens)
        groups: list[list[Leaf]] = []
        last = None
        for (slot, opens), token in zip(edges, tokens, strict=False):
            if (opens and slot.role) or (not slot.role and last != ""):
                groups.append([])
            last = slot.role
            groups[-1].append((slot, token))
        return _marked(groups)

    def _prefer_verb(self, edges: list[tuple[Slot, bool]], tokens: Sequence[Token]) -> None:
        """In "makes a short pass", "short" must not be the head, or it could not be a modifier."""
        at = next((i for i, (slot, _) in enumerate(edges) if slot.role == PREDICATE), None)
        if at is None or tokens[at].pos == VERB:
            return
        slot = edges[at][0]
        for index, token in enumerate(tokens):
            if (
                token.pos == VERB
                and not edges[index][0].role
                and self._grammar.heads(slot.owner, token)
            ):
                edges[index], edges[at] = edges[at], (Slot(OWN, slot.owner), False)
                return


def _marked(groups: list[list[Leaf]]) -> list[list[Leaf]]:
    """An adposition beside a symbol is its marker, even where the chart has it in the gap."""
    for index, leaves in enumerate(groups):
        role = leaves[0][0].role if leaves else ""
        if role in ("", PREDICATE):
            continue
        before = groups[index - 1] if index and leaves[0][0].kind != BEFORE else []
        at = len(before) - 1 - bool(before and before[-1][1].kind == ARTICLE)
        if at >= 0 and not before[0][0].role and before[at][1].kind == PREPOSITION:
            kinds = zip((BEFORE, SKIP), before[at:], strict=False)
            leaves[:0] = [(Slot(kind, role=role), token) for kind, (_, token) in kinds]
            del before[at:]
        after = groups[index + 1] if index + 1 < len(groups) and leaves[-1][0].kind != AFTER else []
        if after and not after[0][0].role and after[0][1].kind == POSTPOSITION:
            leaves.append((Slot(AFTER, role=role), after.pop(0)[1]))
    return [leaves for leaves in groups if leaves]
