"""What a parsed sentence states, as far as the grammar can vouch for its words.

A parse skips the words that it does not know, and "may" can be one of them. So a sentence makes a
statement only if its operators stand as they did in training, and whatever else is new in the way
that it is put stays in the statement, as a word of unknown effect.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from ..lang import Language
from ..lexicon.entries import EVENT, SYMBOL
from ..lexicon.wordnet import antonyms
from ..logic.tree import ADVERB, NOWHERE, Span
from ..tokens import CONTENT, FUNCTION, INDEFINITE, LATER, POSTPOSITION, PREPOSITION, Token
from .derivation import Leaf, Parse, is_value
from .domain import Domain
from .formula import position
from .novelty import novelties
from .parser import Parser
from .templates import AFTER, BEFORE, COPY, HEAD, MENTION, OWN, PREDICATE, SECOND
from .traits import Extra, marker, marking
from .usage import Style

VALUE: Final = "value"
MODIFIER: Final = "modifier"
OPERATOR: Final = "operator"  # one that is usual where it stands
STRANGE: Final = "unknown wording"  # it may be a modifier, or change what is said

# Sorts of modifier, from which one that no pair has shown takes its relation.
TITLE: Final = "<noun after a name>"
TENSE: Final = "<new tense>"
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
    adverb: bool = False


class Statement(NamedTuple):
    event: Concept
    head: str  # the stem of the word for the event
    arguments: list[Concept]
    modifiers: list[Concept]
    stems: frozenset[str]
    opposites: frozenset[str]  # of its modifiers
    indefinite: bool  # it has an indefinite article
    upward: bool  # no word denies, hedges or quantifies, even as a part of the predicate
    negative: bool  # a word stays clear of its object, so that cannot be made more general
    phrases: list[Span]
    probability: float
    domain: Domain


def statement(
    language: Language, parser: Parser, parse: Parse, is_adjunct: IsAdjunct
) -> Statement | None:
    head = parse.traits.head
    style = parser.usage.style(parse.frame.name, head)
    extras = parser.usage.reworded(style, parse.traits.extras)
    novel, found = novelties(parser, parse, style, extras), _arguments(parser, parse, style)
    if novel is None or found is None:
        return None
    arguments, doubts = found
    event = Concept(parse.frame.sense, EVENT, "", (head.start, head.end) if head else NOWHERE)
    inflected = f" {head.form}" if head and head.form != head.stem else None
    doubts += [Concept(t.strip(), STRANGE, "", event.span, TENSE * (t == inflected)) for t in novel]

    core = [event.span, *(a.span for a in arguments if not a.role.startswith(MENTION))]
    names = [argument.span for argument in arguments if argument.kind == SYMBOL]
    edges = {edge for argument in arguments if argument.kind == VALUE for edge in argument.span}

    def droppable(token: Token) -> bool:
        """Not if it may be part of a value, as in "twenty five", or stand for a missing word."""
        if not style.phrase <= {extra.trait for extra in extras}:
            return False
        beside = any(abs(edge - own) <= 1 for edge in edges for own in (token.start, token.end))
        span, plain = (token.start, token.end), names * parse.frame.said
        return not (token.operator or beside) and is_adjunct(core, plain, span)

    own = [e for e in extras if e.trait not in style.phrase and not _in_name(parser, parse, e.leaf)]
    said = {one.role for one in parse.constituents}
    unsaid = [r for r in parse.frame.roles if r.default and r.name not in said and not r.echoes]
    tokens = [token for one in parse.constituents for _, token in one.leaves]
    whole = Statement(
        event,
        head.stem if head else "",
        arguments + [Concept(role.default, SYMBOL, role.name, NOWHERE) for role in unsaid],
        [*doubts, *_modifiers(parser, style, own, droppable)],
        frozenset([token.stem for token in tokens]),
        frozenset().union(*(antonyms(language.CODE, extra.leaf[1].key) for extra in own)),
        any(token.tag == INDEFINITE for token in tokens),
        all(token.operator in ("", LATER) for token in tokens),
        any(token.stem in language.NEGATIVE for token in tokens),
        [_span(one.leaves) for one in parse.constituents],
        parse.probability,
        parser.domain,
    )
    return whole if parse.frame.said else _promoted(parser, parse, whole)


def _arguments(
    parser: Parser, parse: Parse, style: Style
) -> tuple[list[Concept], list[Concept]] | None:
    """The arguments and mentions, and the markers that are new to their roles."""
    fillers = [one for one in parse.constituents if one.role not in ("", PREDICATE)]
    several = sum(not is_value(one.leaves) for one in fillers) > 1
    construction = parse.traits.construction
    arguments, doubts = [], []
    for role, concept, leaves in fillers:
        mark, value = marker(leaves), is_value(leaves)
        name = [x for x in leaves if x[0].kind in (HEAD, COPY) or _in_name(parser, parse, x)]
        if role == MENTION:
            known = bool(mark) or marking(role, mark) in style.frame
        else:
            known = (
                style.marks_value(role, mark) if value else style.marks(construction, role, mark)
            )
        if not known:
            if several and not (mark or value):
                return None
            # "Passes near him" names him, but perhaps in no role.
            marks = [leaf for leaf in leaves if leaf[0].kind in (BEFORE, AFTER)]
            doubts.append(Concept(marking(role, mark).strip(), STRANGE, role, _span(marks or name)))
            role = MENTION if several and not value else role
        if value:
            arguments.append(Concept(" ".join(concept.split()), VALUE, role, _span(name)))
        else:
            role = f"{MENTION} {mark}".strip() if role == MENTION else role
            arguments.append(Concept(concept, SYMBOL, role, _span(name)))
    return arguments, doubts


def _governed(extras: list[Extra], kind: str) -> dict[Token, Token]:
    """Each word after an adposition of this kind, with it. Postpositions are read backwards."""
    found, governor = {}, None
    for extra, following in zip(extras, [*extras[1:], None], strict=False):
        token = extra.leaf[1]
        if token.kind == kind:
            after = following.leaf[1] if following and following.place == extra.place else None
            governor = extra if after and after.kind == CONTENT and after.pos != ADVERB else None
        elif governor and governor.place == extra.place:
            found[token] = governor.leaf[1]
    return found


def _modifiers(
    parser: Parser, style: Style, extras: list[Extra], droppable: Callable[[Token], bool]
) -> Iterator[Concept]:
    """An adposition with an object is no modifier of its own, but a part of its object's place."""
    governors = _governed(extras, PREPOSITION) | _governed(extras[::-1], POSTPOSITION)
    for extra in extras:
        if (token := extra.leaf[1]) not in governors.values():
            kind, sort = _classify(parser, style, extra)
            governor = governors.get(token, token)
            yield Concept(
                parser.spelling.forms.get(token.stem, token.key),
                MODIFIER if kind == STRANGE and droppable(token) else kind,
                f"{extra.place} {governor.key * (governor is not token)}",
                (min(token.start, governor.start), max(token.end, governor.end)),
                sort,
                (token.kind, token.pos) == (CONTENT, ADVERB),
            )


def _classify(parser: Parser, style: Style, extra: Extra) -> tuple[str, str]:
    token = extra.leaf[1]
    if extra.after_symbol and extra.trait in parser.usage.titles:
        return MODIFIER, TITLE
    if not style.familiar(extra):
        # Before an argument, an adverb may be about it: "close to the dock".
        free = extra.place.endswith(("… ", f"… {PREDICATE}")) and not token.operator
        return MODIFIER if free and (token.kind, token.pos) == (CONTENT, ADVERB) else STRANGE, ""
    if token.operator:
        return OPERATOR, ""
    sorts = {FUNCTION: _FUNCTION * token.key.isalpha(), PREPOSITION: _PARTICLE}
    return MODIFIER, sorts.get(token.kind, _SYNONYM * (extra.trait in style.synonyms))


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
