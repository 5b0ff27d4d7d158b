"""What is new in the way that a parsed sentence is put, beside its words and markers."""

from itertools import pairwise

from ..logic.tree import VERB
from ..tokens import LATER, PREPOSITION
from .derivation import Parse
from .parser import Parser
from .templates import PREDICATE
from .traits import Extra, Traits, sequence
from .usage import ALL, OFTEN, Style


def novelties(parser: Parser, parse: Parse, style: Style, extras: list[Extra]) -> list[str] | None:
    """The traits that training did not show. None where they leave the meaning itself in doubt."""
    construction = parse.traits.construction
    found = [sequence(*two) for two in parse.traits.order if not style.orders(construction, *two)]
    if (found and len(parse.traits.roles) > 1) or not _operators_as_usual(style, parse.traits):
        return None
    if not style.constructs(construction):
        if _embedded(parse):
            return None
        found.append(construction)
    missing = style.constant.difference(extra.trait for extra in extras)
    keys = {token.key for one in parse.constituents for _, token in one.leaves}
    for role, symbol, _ in parse.constituents:
        for concept in parser.domain.concepts(symbol) if role in parse.traits.roles else ():
            missing |= parser.grammar.full_names.get(concept, set()) - keys
    return found + [f"without {trait}" for trait in sorted(missing)]


def _operators_as_usual(style: Style, traits: Traits) -> bool:
    """Whether those that the head needs are there, and no other can reach it."""
    head, extras = traits[:2]
    if head and head.operator and style.head.get(ALL, 0) < OFTEN:
        return False
    for extra in extras:
        token = extra.leaf[1]
        reaches = token.operator != LATER or not head or token.start < head.start
        if token.operator and reaches and not style.familiar(extra):
            return False
    # "Is here" is not a way to say "is not here".
    return all(trait[-1] != "!" for trait in style.phrase.difference(e.trait for e in extras))


def _embedded(parse: Parse) -> bool:
    """Whether the head follows a verb or a preposition, as in "is unable to move"."""
    leaves = (leaf for constituent in parse.constituents for leaf in constituent.leaves)
    return any(
        slot.role == PREDICATE and (before.kind == PREPOSITION or before.pos == VERB)
        for (_, before), (slot, _) in pairwise(leaves)
    )
