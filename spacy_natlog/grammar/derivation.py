"""A path through the chart, read as the constituents of a sentence."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..logic.tree import VERB
from ..tokens import ARTICLE, POSTPOSITION, PREPOSITION, Token
from .chart import Automaton
from .domain import Frame
from .examples import Copy
from .formula import Formula
from .pcfg import Grammar
from .templates import AFTER, BEFORE, COPY, HEAD, OWN, PREDICATE, SKIP, Slot

if TYPE_CHECKING:
    from .traits import Traits

Leaf = tuple[Slot, Token]
_GAP = Slot(SKIP), False


class Constituent(NamedTuple):
    role: str  # empty for the empty concept
    concept: str  # a sense, a symbol or a copied value
    leaves: list[Leaf]


class Parse(NamedTuple):
    formula: Formula
    probability: float
    frame: Frame
    constituents: list[Constituent]  # in the order of the text
    traits: "Traits"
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
        self._trim(edges, tokens)
        self._choose_head(edges, tokens)
        groups: list[list[Leaf]] = []
        last = None
        for (slot, opens), token in zip(edges, tokens, strict=False):
            if (opens and slot.role) or (not slot.role and last != ""):
                groups.append([])
            last = slot.role
            groups[-1].append((slot, token))
        return groups

    def _trim(self, edges: list[tuple[Slot, bool]], tokens: Sequence[Token]) -> None:
        """Move to the gap the words at a symbol's edges that are not of any symbol's name."""
        names = self._grammar.name_words
        for index, token in enumerate(tokens):
            slot = edges[index][0]
            if slot.kind == OWN and slot.role and token.kind != ARTICLE and token.key not in names:
                start = next(i for i in range(index, -1, -1) if edges[i][1])
                end = next(
                    i for i in range(index + 1, len(edges)) if edges[i][1] or not edges[i][0].role
                )
                heads = [i for i in range(start, end) if edges[i][0].kind == HEAD]
                if index > heads[-1]:
                    edges[index:end] = [_GAP] * (end - index)
                elif index < heads[0]:
                    edges[start : index + 2] = [
                        *[_GAP] * (index + 1 - start),
                        (edges[index + 1][0], True),
                    ]

    def _choose_head(self, edges: list[tuple[Slot, bool]], tokens: Sequence[Token]) -> None:
        """In "makes a short pass", "short" must not be the head, or it could not be a modifier."""
        at = next((i for i, (slot, _) in enumerate(edges) if slot.role == PREDICATE), None)
        if at is None or tokens[at].pos == VERB:
            return
        grammar, frame = self._grammar, edges[at][0].owner
        free = (i for i, t in enumerate(tokens) if not edges[i][0].role and grammar.heads(frame, t))
        best = max(
            [at, *free], key=lambda i: (tokens[i].pos == VERB, grammar.uses(frame, tokens[i]))
        )
        edges[at], edges[best] = _GAP, edges[at]


def with_values(
    groups: list[list[Leaf]], tokens: Sequence[Token], copies: Iterable[Copy]
) -> list[list[Leaf]]:
    """Put each copied value in its place, which may be in the middle of a gap."""
    for role, start, end in copies:
        found = [[(Slot(COPY, role=role), token) for token in tokens[start:end]]]
        for leaves in groups:
            before = [x for x in leaves if leaves[0][0].role or x[1].start < tokens[start].start]
            found += filter(None, (before, leaves[len(before) :]))
        groups = sorted(found, key=lambda leaves: leaves[0][1].start)
    return _marked(groups)


def recast(groups: list[list[Leaf]], roles: Sequence[str]) -> list[list[Leaf]]:
    """The groups with these roles, in order, for their symbols."""
    found, waiting = [], iter(roles)
    for leaves in groups:
        if (old := leaves[0][0].role) not in ("", PREDICATE) and not is_value(leaves):
            new = next(waiting)
            leaves = [(s._replace(role=new) if s.role == old else s, t) for s, t in leaves]
        found.append(leaves)
    return found


def is_value(leaves: list[Leaf]) -> bool:
    return any(slot.kind == COPY for slot, _ in leaves)


def _marked(groups: list[list[Leaf]]) -> list[list[Leaf]]:
    """An adposition beside an argument is its marker, even where the chart has it in the gap."""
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
