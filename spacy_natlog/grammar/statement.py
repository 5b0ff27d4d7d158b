"""What a parsed sentence states, as far as the grammar can vouch for its words.

A parse skips the words that it does not know, and "not" may be one of them. So a sentence makes a
statement only if its roles are marked, and its operators stand, as they did in training.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final, NamedTuple

from ..logic.tree import ADJECTIVE, ADVERB, NOWHERE, Span
from ..tokens import ANY, CONTENT, FUNCTION, PREPOSITION, Token
from . import usage
from .derivation import Leaf, Parse
from .domain import Domain
from .formula import position
from .parser import Parser
from .templates import AFTER, BEFORE, COPY, HEAD, MENTION, OWN, PREDICATE, SECOND

EVENT: Final = "predicate"
SYMBOL: Final = "symbol"
VALUE: Final = "value"
MODIFIER: Final = "modifier"
OPERATOR: Final = "operator"  # one that is usual where it stands
STRANGE: Final = "unknown word"  # it may be a modifier, or say what really happened

# Sorts of modifier, from which one that no pair has shown takes its relation.
TITLE: Final = "<noun after a name>"
_SYNONYM = "<word of the predicate>"
_FUNCTION = "<function word>"
_PARTICLE = "<particle>"

# Given the words that must stay and the names among them, whether syntax lets a word be dropped.
IsAdjunct = Callable[[Sequence[Span], Sequence[Span], Span], bool]


class Concept(NamedTuple):
    name: str
    kind: str
    role: str  # for a modifier, where it stands
    span: Span
    sort: str = ""


class Statement(NamedTuple):
    event: Concept
    head: str  # the stem of the word for the event
    arguments: list[Concept]
    modifiers: list[Concept]
    stems: frozenset[str]
    upward: bool  # no word denies, hedges or quantifies, even as a part of the predicate
    phrases: list[Span]
    probability: float
    domain: Domain


def statement(parser: Parser, parse: Parse, is_adjunct: IsAdjunct) -> Statement | None:
    groups = [constituent.leaves for constituent in parse.constituents]
    word, extras = usage.head(groups), usage.extras(groups)
    style = parser.usage.style(parse.frame.name, word)
    marked = _arguments(parser, parse, style)
    ordered = all(map(style.attested, usage.order(groups)))
    if not (marked and ordered and _operators_as_usual(style, word, extras)):
        return None

    arguments, doubts = marked
    names = [argument.span for argument in arguments if argument.kind == SYMBOL]
    event = Concept(parse.frame.sense, EVENT, "", (word.start, word.end) if word else NOWHERE)
    core = [event.span, *(a.span for a in arguments if not a.role.startswith(MENTION))]
    own = [e for e in extras if e.trait not in style.phrase and not _in_name(parser, parse, e.leaf)]
    dropped = partial(is_adjunct, core, names if parse.frame.said else [])
    said = {one.role for one in parse.constituents}
    unsaid = [r for r in parse.frame.roles if r.default and r.name not in said and not r.echoes]
    tokens = [token for leaves in groups for _, token in leaves]
    found = Statement(
        event,
        word.stem if word else "",
        arguments + [Concept(role.default, SYMBOL, role.name, NOWHERE) for role in unsaid],
        [*doubts, *_modifiers(parser, style, own, dropped)],
        frozenset([token.stem for token in tokens]),
        all(token.operator != ANY for token in tokens),
        [(leaves[0][1].start, leaves[-1][1].end) for leaves in groups],
        parse.probability,
        parser.domain,
    )
    return found if parse.frame.said else _promoted(parser, parse, found)


def _operators_as_usual(style: usage.Style, head: Token | None, extras: list[usage.Extra]) -> bool:
    """Whether those that the head needs are there, and no other can reach it."""
    for extra in extras:
        token = extra.leaf[1]
        reaches = token.operator == ANY or not head or token.start < head.start
        if token.operator and reaches and not style.familiar(extra):
            return False
    return style.needed <= {extra.trait for extra in extras}


def _arguments(
    parser: Parser, parse: Parse, style: usage.Style
) -> tuple[list[Concept], list[Concept]] | None:
    """The arguments and mentions, and the markers that are new to their roles."""
    kinds = [one.leaves[0][0].kind for one in parse.constituents if one.role not in ("", PREDICATE)]
    symbols = len(kinds) - kinds.count(COPY)
    arguments, doubts = [], []
    for role, concept, leaves in parse.constituents:
        if role in ("", PREDICATE):
            continue
        if leaves[0][0].kind == COPY:
            value = " ".join(concept.casefold().split())
            arguments.append(Concept(value, VALUE, role, _span(leaves)))
            continue
        mark = usage.marker(leaves)
        if (role != MENTION or not mark) and not style.attested(usage.marking(role, mark)):
            if not mark and symbols > 1:
                return None
            # "Passes near him" names him, but perhaps in no role.
            marks = [leaf for leaf in leaves if leaf[0].kind in (BEFORE, AFTER)]
            doubts.append(Concept(mark or concept, STRANGE, role, _span(marks or leaves)))
            role = MENTION if symbols > 1 else role
        name = [leaf for leaf in leaves if leaf[0].kind == HEAD or _in_name(parser, parse, leaf)]
        role = f"{MENTION} {mark}".strip() if role == MENTION else role
        arguments.append(Concept(concept, SYMBOL, role, _span(name)))
    return arguments, doubts


def _modifiers(
    parser: Parser, style: usage.Style, extras: list[usage.Extra], dropped: Callable[[Span], bool]
) -> Iterator[Concept]:
    """A preposition with an object is no modifier of its own, but a part of its object's place."""
    governor, place = "", ""
    for extra, following in zip(extras, [*extras[1:], None], strict=False):
        token = extra.leaf[1]
        if extra.place != place or token.kind == PREPOSITION:
            governor, place = "", extra.place
        if token.kind == PREPOSITION and following and following.place == place:
            after = following.leaf[1]
            if after.kind == CONTENT and after.pos != ADVERB:
                governor, start = token.key, token.start
                continue
        span = token.start, token.end
        kind, sort = _classify(parser, style, extra)
        if kind == STRANGE and not token.operator and dropped(span):
            kind = MODIFIER
        name = parser.spelling.forms.get(token.stem, token.key)
        yield Concept(
            name, kind, f"{place} {governor}", (start, token.end) if governor else span, sort
        )


def _classify(parser: Parser, style: usage.Style, extra: usage.Extra) -> tuple[str, str]:
    token, familiar = extra.leaf[1], style.familiar(extra)
    if token.operator:
        return OPERATOR if familiar else STRANGE, ""
    if extra.after_symbol and extra.trait in parser.usage.titles:
        return MODIFIER, TITLE
    if token.kind == FUNCTION and token.key.isalpha():
        return MODIFIER, _FUNCTION
    if familiar and token.kind == PREPOSITION:
        return MODIFIER, _PARTICLE
    if familiar:
        return MODIFIER, _SYNONYM * (extra.trait in style.synonyms)
    plain = token.kind == CONTENT and token.pos in (ADJECTIVE, ADVERB)
    return MODIFIER if plain else STRANGE, ""


def _span(leaves: list[Leaf]) -> Span:
    return (leaves[0][1].start, leaves[-1][1].end) if leaves else NOWHERE


def _in_name(parser: Parser, parse: Parse, leaf: Leaf) -> bool:
    """Whether a word is a part of a symbol's name, as "room" is of "living room"."""
    slot, token = leaf
    if slot.kind != OWN or slot.part is None or token.operator:
        return False
    grammar, rules = parser.grammar, parser.grammar.rules
    symbol = next(one.concept for one in parse.constituents if leaf in one.leaves)
    concept = parser.domain.concepts(symbol)[slot.part]
    own, heads = (grammar.word_counts[rules.rows[kind, concept]] for kind in (OWN, HEAD))
    return bool(own[rules.number(token)] >= max(2, heads.sum() / 2))


def _promoted(parser: Parser, parse: Parse, found: Statement) -> Statement:
    """Where the predicate is never said, the first part of its argument is the event."""
    first = next((one for one in parse.constituents if one.role == position(1)), None)
    if not first or first.concept not in parser.domain.splits:
        return found
    event, party = parser.domain.splits[first.concept]
    heads = [leaf for leaf in first.leaves if (leaf[0].kind, leaf[0].role) == (HEAD, first.role)]
    span = _span([leaf for leaf in heads if leaf[0].part == SECOND])
    modifiers = found.modifiers
    following = next((token for _, token in first.leaves if token.start >= span[1]), None)
    if following and (member := parser.member(party, following)):
        party, span = member, (span[0], following.end)
        modifiers = [modifier for modifier in modifiers if modifier.span[0] != following.start]
    arguments = [
        argument._replace(name=party, span=span) if argument.role == first.role else argument
        for argument in found.arguments
    ]
    event_concept = found.event._replace(name=event, sort=parse.frame.predicate)
    return found._replace(event=event_concept, arguments=arguments, modifiers=modifiers)
