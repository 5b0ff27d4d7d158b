"""What a parsed sentence states, as far as the grammar can vouch for its words.

A parse skips the words that it does not know, and "not" may be one of them. So a sentence makes a
statement only if its roles are marked, and its operators stand, as they did in training.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from ..logic.tree import ADJECTIVE, ADVERB, NOWHERE, Span, cover
from ..tokens import ANY, CONTENT, FUNCTION, PREPOSITION
from . import usage
from .derivation import Constituent, Leaf, Parse
from .domain import Domain
from .formula import is_position, position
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

# Whether the syntax makes a word an adjunct of a clause that asserts the given words.
IsAdjunct = Callable[[Span, Sequence[Span], Sequence[Span]], bool]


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
    arguments, doubts = [], []
    for one in (one for one in parse.constituents if one.role not in ("", PREDICATE)):
        argument, mark = _argument(one), usage.marker(one.leaves)
        if (
            mark
            and is_position(one.role)
            and one.role != MENTION
            and not style.attested(usage.marking(one.role, mark))
            and len(parse.formula.arguments) > 1
        ):
            # "Passes near him" names him, but perhaps in no role.
            argument = argument._replace(role=f"{MENTION} {mark}")
            doubts.append(Concept(mark, STRANGE, one.role, _span(one.leaves, (BEFORE, AFTER))))
        arguments.append(argument)
    confusable = sum(argument.kind == SYMBOL for argument in arguments) > 1
    excused = {usage.marking(doubt.role, doubt.name) for doubt in doubts}
    if confusable and not all(map(style.attested, set(usage.shape(groups)) - excused)):
        return None
    if not style.needed <= {extra.trait for extra in extras}:
        return None
    for extra in extras:
        token = extra.leaf[1]
        reaches = token.operator == ANY or not word or token.start < word.start
        if token.operator and reaches and not style.familiar(extra):
            return None

    event = Concept(parse.frame.sense, EVENT, "", (word.start, word.end) if word else NOWHERE)
    core = [event.span, *(a.span for a in arguments if not a.role.startswith(MENTION))]
    own = [e for e in extras if e.trait not in style.phrase and not _in_name(parser, parse, e.leaf)]
    names = [a.span for a in arguments if a.kind == SYMBOL] * parse.frame.said
    modifiers = doubts + list(
        _modifiers(parser, style, own, lambda span: is_adjunct(span, core, names))
    )
    said = {one.role for one in parse.constituents}
    arguments += [
        Concept(role.default, SYMBOL, role.name, NOWHERE)
        for role in parse.frame.roles
        if role.default and role.name not in said and not role.echoes
    ]
    stems = frozenset([token.stem for leaves in groups for _, token in leaves])
    head = word.stem if word else ""
    upward = not any(token.operator == ANY for leaves in groups for _, token in leaves)
    phrases = [(leaves[0][1].start, leaves[-1][1].end) for leaves in groups]
    found = Statement(
        event, head, arguments, modifiers, stems, upward, phrases, parse.probability, parser.domain
    )
    return found if parse.frame.said else _promoted(parser, parse, found)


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
    plain = token.pos in (ADJECTIVE, ADVERB) or token.kind == PREPOSITION
    return MODIFIER if plain else STRANGE, ""


def _span(leaves: list[Leaf], kinds: tuple[str, ...] = (HEAD, COPY)) -> Span:
    return cover(*[(t.start, t.end) for slot, t in leaves if slot.kind in kinds])


def _argument(constituent: Constituent) -> Concept:
    role, concept, leaves = constituent
    if leaves[0][0].kind == COPY:
        return Concept(" ".join(concept.casefold().split()), VALUE, role, _span(leaves))
    name = f"{MENTION} {usage.marker(leaves)}".strip() if role == MENTION else role
    return Concept(concept, SYMBOL, name, _span(leaves))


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
    span = _span([(s, t) for s, t in first.leaves if s.part == SECOND and s.role == first.role])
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
