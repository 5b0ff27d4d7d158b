"""What an asserted clause says of other times: within its period, or from the other side."""

import re
from collections.abc import Iterator

from ...lexicon.wordnet import word_class
from ...logic.canonical import denied, is_definite, is_veridical
from ...logic.comparison import values
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    AFTER,
    BE,
    BEFORE,
    EXIST,
    NAME,
    OBJECT,
    SUBJECT,
    TIME,
    WHEN,
    Phrase,
)
from ..lists import members

_MOMENT = re.compile(r"(?:[ymdwt][0-9]+)+")
_STATES = members("en", "times", "unbroken") | {BE, EXIST}
_SHUT = members("en", "verbs", "shut")
_ORDERED = members("en", "times", "ordered")
_OPPOSITE = {BEFORE: AFTER, AFTER: BEFORE}


def timed(clause: Phrase) -> Iterator[Phrase]:
    if all(map(is_veridical, clause.children)):
        yield from _all_through(clause)
        yield from _reversed(clause)


def _bound(clause: Phrase, *prepositions: str) -> tuple[Phrase, Phrase] | None:
    """The dependent with one of these prepositions and a moment, and that moment."""
    for child in clause.children:
        inner = child.children[0] if child.pos == ADVERB and child.children else child
        named = child.role in prepositions or (inner is not child and child.head in prepositions)
        if named and inner.pos == NAME and not inner.children and _MOMENT.fullmatch(inner.head):
            return child, inner
    return None


def _all_through(clause: Phrase) -> Iterator[Phrase]:
    """What was so from 1988 to 1992, or has been since 1988, was so in 1990."""
    subject = clause.child(SUBJECT) or clause.child(OBJECT)
    state = clause.pos == ADJECTIVE or clause.head in _STATES
    state = state or (clause.head in _SHUT and not clause.child(SUBJECT))
    total = any(values(part.operator) for part in clause.walk())
    if total or not (state and subject and is_definite(subject)):
        return
    start, end = _bound(clause, "from"), _bound(clause, "to", "until")
    if start and end:
        # A shop that is open until five is shut at five.
        sign = "<" if "t" in end[1].head else "≤"
        bounds, head = [start[0], end[0]], f"≥{start[1].head}{sign}{end[1].head}"
    elif clause.tense.startswith("present-perfect") and (start := _bound(clause, "since")):
        bounds, head = [start[0]], f"≥{start[1].head}"
        clause = clause._replace(tense="past")
    else:
        return
    period = Phrase(head, TIME, WHEN, "all_through", span=start[1].span)
    yield clause._replace(children=(*(c for c in clause.children if c not in bounds), period))


def _reversed(clause: Phrase) -> Iterator[Phrase]:
    """If Tom left before Ann, she left after him, and not before him."""
    subject = clause.child(SUBJECT) or clause.child(OBJECT)
    links = [c for c in clause.children if c.pos == ADVERB and c.head in _OPPOSITE and c.children]
    if not (subject and len(links) == 1 and clause.tense == "past" and clause.head in _ORDERED):
        return
    (link,), other = links, links[0].children[0]
    kinds = {"name" if n.named else word_class("en", n.term) for n in (subject, other)}
    rest = [child for child in clause.children if child not in (subject, link)]
    alike = len(kinds) == 1 and not _MOMENT.fullmatch(other.head)
    if alike and all(map(is_definite, (subject, other, *rest))):
        turned = link._replace(head=_OPPOSITE[link.head])
        for first, order, second, true in (
            (other, turned, subject, True),
            (other, link, subject, False),
            (subject, turned, other, False),
        ):
            said = clause.swap(subject, first).swap(link, order.swap(other, second))
            yield said if true else denied(said)
