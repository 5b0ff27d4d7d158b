"""Verbs and nouns that are left out: "so did Bill", "Bill didn't", "a blue one"."""

from collections.abc import Iterator

from ...logic.canonical import is_definite, is_veridical
from ...logic.comparison import values
from ...logic.scope import qualifies
from ...logic.tree import (
    COORDINATION,
    ELLIPSIS,
    MODIFIER,
    NOUN,
    NOWHERE,
    OBJECT,
    PRONOUN,
    SUBJECT,
    VERB,
    WHEN,
    Phrase,
    Span,
)
from ..lists import members
from .words import Word, is_person

FRAGMENT = "VB…"  # the tag of a verb that is not there
FILLERS = ("so", "too", "also", "then", "either")
_UNDERTAKING = members("en", "verbs", "undertaking")
_LEFT = ("nsubj", "neg", "punct", "cc", "conj", "mark", "aux", "advcl")


def is_elided(verb: Word) -> bool:
    if verb.lemma not in ("do", "have", "be") or not verb.having("nsubj"):
        return verb.tag == FRAGMENT
    rest = [word for word in verb.children if word.dep not in _LEFT]
    rest = [word for word in rest if word.text not in FILLERS]
    return all(word.dep == "prep" for word in rest) if verb.lemma == "do" else not rest


def complete(root: Word) -> Word | None:
    """A verb for a fragment such as "Bill by train" or "and to Sue"."""
    phrases = root.having("prep") if root.tag.startswith("NN") else [root] * (root.tag == "IN")
    definite = root.tag in ("NNP", "IN") or root.determiner == "the" or root.having("det")
    if not (phrases and definite) or any(word.is_verb for word in root.subtree()):
        return None
    verb = Word(root.index, "", "do", FRAGMENT, root.dep, root.start, root.start)
    verb.attach(root.head, root.dep)
    for word in (*phrases, *root.having("cc", "punct")):
        word.attach(verb, word.dep if word is not root else "prep")
    if root.tag != "IN":
        root.attach(verb, "nsubj")
    return verb


def antecedents(clause: Phrase, previous: Phrase) -> Iterator[tuple[Span, Phrase]]:
    """What the elided words of a clause stand for, given the clause before it."""
    for phrase in clause.walk():
        if phrase.head == ELLIPSIS:
            # In "if Tom left, Ann did", the antecedent is in the same sentence.
            inner = next((c for c in phrase.children if c.pos == VERB and c.operator), None)
            source = inner or (clause if phrase.operator in ("before", "when") else previous)
            if values(phrase.operator):
                found = _counted(phrase, clause, previous)
            else:
                found = _noun(phrase, previous) if phrase.nominal else _verb(phrase, source)
            if found:
                yield phrase.span, found


def _verb(elided: Phrase, source: Phrase) -> Phrase | None:
    subject = source.child(SUBJECT)
    if subject is None or source.pos == COORDINATION or source.head == ELLIPSIS:
        return None
    if elided.tense and source.tense.split("-")[0] != elided.tense.split("-")[0]:
        return None
    # In "Tom sent Ann by car, and Bill by train", Bill may be sent. "Not by car" is not said again.
    gapped = not elided.tense and elided.child(SUBJECT) and source.child(OBJECT)
    if (
        subject.span > source.span
        or gapped
        or (not elided.tense and any(map(qualifies, source.children)))
    ):
        return None
    own = {child.role for child in elided.children}
    said = [c for c in source.children if c.role not in own or c.role in ("", MODIFIER)]
    said = [
        c for c in said if c.operator not in ("not", "never", "if", "before", "when", "because")
    ]
    if _is_outcome(elided, source, subject):
        said = [child for child in said if not child.operator.startswith("matrix:o")]
    # "Tom says Ann left, and Bill did too" and "Tom loves his dog, and Bill does too" are unclear.
    parts = [part for child in said for part in child.walk()]
    unclear = any(part.pos == PRONOUN or part.operator.startswith("matrix") for part in parts)
    embeds = any(part.pos == VERB for part in parts) and elided.role == ""
    # "Tom left on Monday, and Bill by train" does not say when Bill left.
    timed = source.child(WHEN) is not None and own - {SUBJECT, "", WHEN}
    # "The first showed no fault, but the second did"
    denies = not all(is_veridical(child) or child.operator == "every" for child in said)
    if unclear or embeds or timed or denies:
        return None
    children = (*elided.children, *said)
    return source._replace(
        role=elided.role, operator=elided.operator, children=children, implied=()
    )


def _is_outcome(elided: Phrase, source: Phrase, earlier: Phrase) -> bool:
    """As in "Tom promised to call, but he didn't". The cue would be a word such as "too"."""
    subject = elided.child(SUBJECT)
    if subject is None or subject.pos != PRONOUN or elided.cue != NOWHERE or elided.tense != "past":
        return False
    # In "promised on Monday to pay", the day is that of the promise.
    before = [c.head for c in source.children if c is not earlier and c.extent() < source.span]
    if len(before) != 1 or before[0] not in _UNDERTAKING:
        return False
    return subject.head == earlier.head or (
        earlier.pos != PRONOUN and subject.head in ("he", "she", "they")
    )


def _counted(number: Phrase, clause: Phrase, previous: Phrase) -> Phrase | None:
    """As in "Tom won nine seats, and Ann won four"."""
    verb = next(part for part in clause.walk() if number in part.children)
    source = previous if verb is clause else clause
    noun = source.child(OBJECT)
    if not (noun and source.head == verb.head and noun.pos == NOUN and values(noun.operator)):
        return None
    least = (values(noun.operator) or (0,))[0]
    if least >= 100 or (least > 12 and least % 12 == 0):
        return None  # "sold three million phones, and Beta sold four"
    # The four need not be red, though the nine were.
    kept = (child for child in noun.children if child.pos == NOUN and not child.operator)
    plain = not any(map(qualifies, noun.children)) and noun.head != ELLIPSIS
    return number._replace(head=noun.head, children=tuple(kept), span=noun.span) if plain else None


def _noun(one: Phrase, previous: Phrase) -> Phrase | None:
    noun = previous.child(OBJECT)
    rivals = [part for part in previous.walk() if part.pos == NOUN and part.operator]
    # To WordNet, a router is a person.
    things = [p for p in rivals if not is_person(p.head) or p.head.endswith(("er", "or"))]
    if noun is None or things != [noun]:
        return None
    # "A blue one" after "a red car" is a car, and "one" alone is a red car.
    whole = not one.children and not is_definite(one)
    kept = (c for c in noun.children if whole or (c.pos == NOUN and not c.operator))
    if any(c.operator == "opaque" for c in noun.children):
        return None
    return one._replace(head=noun.head, children=(*one.children, *kept))
