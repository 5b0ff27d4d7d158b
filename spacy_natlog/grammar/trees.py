"""A parse as the JSON-shaped data that a Doc keeps."""

from itertools import groupby
from typing import Any

from .derivation import Constituent, Leaf, Parse
from .parser import Parser
from .templates import AFTER, BEFORE, COPY, MENTION, PREDICATE

Node = list[Any]  # concept, role, start, end and children

_ROLES = {PREDICATE: "predicate", MENTION: "mention"}
_EMPTY = "λ"  # the empty concept; once pairs have shown what it does, "⊏" or "≡"


def data(parser: Parser, parse: Parse) -> dict[str, Any]:
    phrase = parser.usage.style(parse.frame.name, parse.traits.head).phrase
    own = {extra.leaf[1].start for extra in parse.traits.extras if extra.trait in phrase}
    modifiers = parser.domain.modifiers.get(parse.frame.predicate, {})
    forms = parser.spelling.forms

    def label(leaf: Leaf) -> str:
        token = leaf[1]
        if token.start in own:
            return parse.frame.sense
        return modifiers.get(forms.get(token.stem, token.key), _EMPTY)

    children: list[Node] = []
    for constituent in parse.constituents:
        if constituent.role:
            children.append(_concept(parser, constituent))
            continue
        for concept, run in groupby(constituent.leaves, label):
            role = "predicate" if concept == parse.frame.sense else "modifier"
            children.append(_node(concept, role, list(run)))
    leaves = [leaf for one in parse.constituents for leaf in one.leaves]
    return {
        "formula": str(parse.formula),
        "probability": round(parse.probability, 4),
        "tree": _node(parse.frame.sense, "", leaves, children),
    }


def _node(concept: str, role: str, leaves: list[Leaf], children: list[Node] | None = None) -> Node:
    return [concept, role, leaves[0][1].start, leaves[-1][1].end, children or []]


def _concept(parser: Parser, constituent: Constituent) -> Node:
    role, concept, leaves = constituent
    concepts = parser.domain.concepts(concept)

    def part(leaf: Leaf) -> tuple[str, str]:
        slot = leaf[0]
        if slot.kind in (BEFORE, AFTER):
            return "", "marker"
        if slot.kind == COPY:
            return concept, "value"
        if slot.part is None or slot.role != role or slot.part >= len(concepts):
            return _EMPTY, "modifier"
        return concepts[slot.part], "name"

    parts = [_node(*label, list(run)) for label, run in groupby(leaves, part)] if leaves[1:] else []
    return _node(concept, _ROLES.get(role, role), leaves, parts if len(parts) > 1 else [])
