"""The antecedent of each pronoun that has only one to choose from, and of each ellipsis."""

from collections.abc import Iterator

from ...analysis import Sentence
from ...lexicon.wordnet import word_class
from ...logic.extraction import referents
from ...logic.operators import operator
from ...logic.quantifiers import KINDS
from ...logic.tree import (
    ADJECTIVE,
    APPOSITION,
    ATTRIBUTE,
    BE,
    COMPLEMENT,
    COORDINATION,
    ELLIPSIS,
    FUNCTION,
    NAME,
    NOUN,
    OBJECT,
    PRONOUN,
    SUBJECT,
    WHEN,
    Phrase,
    Span,
)
from ..lists import classes, members
from . import ellipsis
from .words import is_person

_ANAPHORS = ("he", "she", "it", "they")
_REACH = 3  # sentences
_GENDERS = classes("en", "genders")
_OF_EVENTS = members("en", "verbs", "of events") | members("en", "adjectives", "comment")
_OF_FACTS = members("en", "verbs", "of facts")
_THINGS = members("en", "nouns", "place") | {"noun.animal", "noun.food", "noun.group"}
_DESCRIBING = members("en", "verbs", "describing")
_MANY = members("en", "nouns", "many")

_Noun = tuple[Phrase, bool]  # with whether it refers


def find_antecedents(sentences: list[Sentence]) -> None:
    earlier: list[list[_Noun]] = [[]]
    previous: Phrase | None = None
    known: dict[Span, Phrase] = {}
    topical: list[Phrase | None] = []
    for sentence in sentences:
        tree = sentence.tree
        if tree is None:
            # What was not understood may hold the antecedent.
            earlier, previous = [[(Phrase("", FUNCTION), False)]], None
            continue
        heads = {phrase.head for phrase in tree.walk()}
        if len(sentences) == 1 and heads.isdisjoint((*_ANAPHORS, ELLIPSIS)):
            return
        nouns = list(referents(tree))
        described = [p.child(SUBJECT) for p in tree.walk() if p.heads()[0].head in _DESCRIBING]
        for pronoun, parent in _pronouns(tree):
            own = [
                (noun, exists)
                for noun, exists in nouns
                if noun.span < pronoun.span and not _beside(noun, pronoun, parent)
            ]
            said = (noun for noun in topical + described if noun and noun.span < pronoun.span)
            topics = {known.get(noun.span, noun).span for noun in said}
            # An older sentence counts only if the last has nothing that it could be.
            taken = [
                known[c.span] for c in parent.children if c.span in known and not parent.nominal
            ]
            near = (
                [n for n in one + own if known.get(n[0].span, n[0]) not in taken]
                for one in reversed(earlier[-_REACH:])
            )
            rivals = next(
                filter(None, (_rivals(pronoun, parent, n, known, topics) for n in near)), []
            )
            (found, exists), *others = rivals or [(pronoun, False)]
            if exists and not others and found.pos in (NOUN, NAME):
                sentence.antecedents[pronoun.span] = known[pronoun.span] = found
        for clause in tree.children if tree.pos == COORDINATION else (tree,):
            sentence.antecedents |= dict(ellipsis.antecedents(clause, previous or clause))
            previous = sentence.antecedents.get(clause.span, clause)
        nouns += [(phrase, False) for phrase in tree.walk() if _is_unread(phrase)]
        # After "the Vela is a reader with a screen", the talk is of the Vela.
        defines = tree.head == BE and (kind := tree.child(ATTRIBUTE)) and kind.operator == "a"
        topical = described
        earlier.append(nouns[:1] if defines else nouns)


def _is_unread(phrase: Phrase) -> bool:
    return phrase.pos == FUNCTION and phrase.head.count(" ") > 1


def _pronouns(tree: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    found = ((c, p) for p in tree.walk() for c in p.children if c.pos == PRONOUN)
    for pronoun, parent in sorted(found, key=lambda pair: pair[0].span):
        if pronoun.head in _ANAPHORS and not (pronoun.head == "it" and _is_vague(pronoun, parent)):
            yield pronoun, parent


def _is_vague(it: Phrase, clause: Phrase) -> bool:
    """Whether it may stand for an event or for nothing: "it was late", "she denied it"."""
    kind = word_class("en", clause.term)
    if it.role == OBJECT and it.span > clause.span:
        return clause.head in _OF_FACTS or kind in _OF_FACTS
    embeds = any(child.role == COMPLEMENT for child in clause.children)
    attribute = clause.child(ATTRIBUTE) if clause.head == BE else None
    judges = attribute is not None and word_class("en", attribute.term) not in _THINGS
    return it.role == SUBJECT and (
        embeds or judges or not _OF_EVENTS.isdisjoint((clause.head, kind))
    )


def _beside(noun: Phrase, pronoun: Phrase, parent: Phrase) -> bool:
    """In "Tom saw him", "him" is not Tom."""
    return not parent.nominal and noun in parent.children and pronoun.role != SUBJECT


def _rivals(
    pronoun: Phrase,
    clause: Phrase,
    nouns: list[_Noun],
    known: dict[Span, Phrase],
    topics: set[Span],
) -> list[_Noun]:
    found: dict[object, _Noun] = {}
    for noun, exists in nouns:
        noun = known.get(noun.span, noun)
        # "It has no case, but it has a strap" is not about the case. "It is sold apart" may be.
        denied = not exists and noun.role == OBJECT and pronoun.role == SUBJECT
        if _agrees(pronoun.head, noun) and not (denied and clause.pos != ADJECTIVE):
            kind = noun.role == SUBJECT and noun.operator in KINDS
            found.setdefault(noun.head if noun.named else noun.span, (noun, exists or kind))
    subjects = [one for one in found.values() if one[0].span in topics]
    # "The pram has a hood, but it does not come with a tray" goes on about the pram.
    describes = pronoun.role == SUBJECT and clause.heads()[0].head in _DESCRIBING
    return subjects if describes and len(subjects) == 1 else list(found.values())


def _agrees(pronoun: str, noun: Phrase) -> bool:
    if noun.pos == FUNCTION:
        return True
    if noun.pos == PRONOUN:
        return noun.head == pronoun
    kind, found = word_class("en", noun.term), operator(noun.operator).quantifier
    if noun.role in (ATTRIBUTE, APPOSITION, WHEN) or kind == "noun.time" or not found:
        return False
    if noun.pos not in (NOUN, NAME):
        return False
    single = found.base.rpartition("~")[2] in ("a", "mass", "count_1", "exactly_1")
    if noun.head in _MANY or not single:
        return pronoun == "they" or (not found.indefinite and not found.definite)
    gender = _GENDERS.get(noun.head.split()[0].rstrip(".") if noun.head else "", "")
    person = bool(gender) or (noun.pos == NOUN and is_person(noun.head))
    if pronoun in ("he", "she"):
        either = person or noun.pos == NAME or kind == "noun.animal"
        return either and gender in ("", "title", pronoun) and not _is_place(noun)
    if pronoun == "they":
        return kind == "noun.group" or (person and noun.pos == NOUN and not gender)
    return not person


def _is_place(noun: Phrase) -> bool:
    return noun.pos == NAME and noun.role in ("in", "at") and noun.head not in _GENDERS
