"""What an asserted clause says of other times: within its period, or from the other side."""

import re
from collections.abc import Iterator

from ...lexicon.wordnet import word_class
from ...logic.canonical import denied, is_definite, is_veridical
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    AFTER,
    ATTRIBUTE,
    BE,
    BEFORE,
    EXIST,
    NAME,
    NOUN,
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
_CHANGES = members("en", "times", "changes")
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
    """What was so from 1988 to 1992 was so in 1990."""
    start, end = _bound(clause, "from"), _bound(clause, "to", "until")
    subject = clause.child(SUBJECT) or clause.child(OBJECT)
    state = clause.pos == ADJECTIVE or clause.head in _STATES
    state = state or (clause.head in _SHUT and not clause.child(SUBJECT))
    if not (start and end and subject and state) or word_class("en", subject.term) in _CHANGES:
        return
    rest = [child for child in clause.children if child not in (start[0], end[0])]
    # Not "twice", "in several places" or "$5 million".
    if all(is_definite(c) or (c.role, c.operator) == (ATTRIBUTE, "a") for c in rest):
        # A shop that is open until five is shut at five.
        head = f"≥{start[1].head}{'<' if 't' in end[1].head else '≤'}{end[1].head}"
        period = Phrase(head, TIME, WHEN, "all_through", span=start[1].span)
        yield clause._replace(children=(*rest, period))


def _reversed(clause: Phrase) -> Iterator[Phrase]:
    """If Tom left before Ann, she left after him, and not before him."""
    subject = clause.child(SUBJECT) or clause.child(OBJECT)
    links = [c for c in clause.children if c.pos == ADVERB and c.head in _OPPOSITE and c.children]
    if not (subject and len(links) == 1 and clause.tense == "past" and clause.head in _ORDERED):
        return
    (link,), other = links, links[0].children[0]
    kinds = {"" if n.named else word_class("en", n.term) for n in (subject, other)}
    rest = [child for child in clause.children if child not in (subject, link)]
    time = _MOMENT.fullmatch(other.head) or word_class("en", (other.head, NOUN)) == "noun.time"
    if len(kinds) > 1 or time or not all(map(is_definite, (subject, other, *rest))):
        return

    def said(first: Phrase, order: Phrase, second: Phrase) -> Phrase:
        return clause.swap(subject, first).swap(link, order.swap(other, second))

    turned = link._replace(head=_OPPOSITE[link.head])
    yield from map(denied, (said(other, link, subject), said(subject, turned, other)))
    # Who died in Paris before Ann did not die where she did.
    if not rest or (clause.head == "arrive" and other.pos == NOUN):
        yield said(other, turned, subject)
