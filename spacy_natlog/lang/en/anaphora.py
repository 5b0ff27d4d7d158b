"""The antecedent of each pronoun that has only one to choose from, and of each ellipsis."""

from collections.abc import Iterator

from ...analysis import Sentence
from ...lexicon.wordnet import word_class
from ...logic.extraction import referents
from ...logic.operators import operator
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
)
from ..lists import classes, members
from . import ellipsis
from .words import is_person

_ANAPHORS = ("he", "she", "it", "they")
_GENDERS = classes("en", "genders")
_OF_EVENTS = members("en", "verbs", "of events") | members("en", "adjectives", "comment")
_OF_FACTS = members("en", "verbs", "of facts")
_THINGS = members("en", "nouns", "place") | {"noun.animal", "noun.food", "noun.group"}
_MANY = members("en", "nouns", "many")


def find_antecedents(sentences: list[Sentence]) -> None:
    earlier: list[tuple[Phrase, bool]] = []
    previous: Phrase | None = None
    known: dict[tuple[int, int], Phrase] = {}
    for sentence in sentences:
        tree = sentence.tree
        if tree is None:
            # What was not understood may hold the antecedent.
            earlier, previous = [(Phrase("", FUNCTION), False)], None
            continue
        heads = {phrase.head for phrase in tree.walk()}
        if len(sentences) == 1 and heads.isdisjoint((*_ANAPHORS, ELLIPSIS)):
            return
        nouns = list(referents(tree))
        for pronoun, parent in _pronouns(tree):
            own = [
                (noun, exists)
                for noun, exists in nouns
                if noun.span < pronoun.span and not _beside(noun, pronoun, parent)
            ]
            if found := _antecedent(pronoun, parent, earlier + own, known):
                sentence.antecedents[pronoun.span] = known[pronoun.span] = found
        for clause in tree.children if tree.pos == COORDINATION else (tree,):
            sentence.antecedents |= dict(ellipsis.antecedents(clause, previous or clause))
            previous = sentence.antecedents.get(clause.span, clause)
        earlier = nouns + [(p, False) for p in tree.walk() if _is_unread(p)]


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


def _antecedent(
    pronoun: Phrase,
    clause: Phrase,
    nouns: list[tuple[Phrase, bool]],
    known: dict[tuple[int, int], Phrase],
) -> Phrase | None:
    found: dict[str, tuple[Phrase, bool]] = {}
    for noun, exists in nouns:
        noun = known.get(noun.span, noun)
        # "It has no case, but it is light" is not about the case. "It is sold apart" may be.
        denied = not exists and noun.role == OBJECT and pronoun.role == SUBJECT
        if _agrees(pronoun.head, noun) and not (denied and clause.pos != ADJECTIVE):
            name = noun.head if noun.named else f"{noun.head}{noun.span}"
            found.setdefault(name, (noun, exists))
    if len(found) != 1:
        return None
    ((noun, exists),) = found.values()
    return noun if exists and noun.pos in (NOUN, NAME) else None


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
