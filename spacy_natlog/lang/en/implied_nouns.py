"""Noun phrases that follow from others where they are plainly asserted."""

from ...lexicon.wordnet import word_class
from ...logic.canonical import is_veridical
from ...logic.operators import operator
from ...logic.quantifiers import THE
from ...logic.scope import qualifies
from ...logic.tree import (
    ADJECTIVE,
    MODIFIER,
    NOUN,
    OBJECT,
    PREDICATE,
    RELATIVE,
    VERB,
    Phrase,
)
from ..lists import members
from .words import is_kind_of, is_person

_PORTIONS = members("en", "nouns", "portion")
_CONTAINERS = members("en", "nouns", "container")
_STUFF = members("en", "nouns", "stuff")
_PARTS = members("en", "nouns", "part")
_WHOLES = members("en", "nouns", "whole")
_CHILDREN = members("en", "paraphrases", "child")
_YOUNG = dict(entry.split(":") for entry in members("en", "paraphrases", "young"))
_A_FEW = {f"count_{number}" for number in range(3, 8)}
_COLLECTIVES = members("en", "less_informative", "collective") | members(
    "en", "paraphrases", "many"
)


def is_asserted(phrase: Phrase) -> bool:
    """Whether nothing in it stands under a negation, a hedge or a quantifier such as "every"."""
    for child in phrase.children:
        if phrase.pos == VERB and child.role != PREDICATE:
            plain = is_veridical(child) and not operator(child.operator).head
        else:
            plain = child.role == RELATIVE or is_asserted(child)
        if not plain or qualifies(child):
            return False
    return phrase.head not in ("or", "either")


def is_human(noun: Phrase) -> bool:
    return noun.pos == NOUN and is_person(noun.head)


def is_being(noun: Phrase) -> bool:
    return is_human(noun) or noun.head == "animal" or word_class("en", noun.term) == "noun.animal"


def portion(noun: Phrase) -> Phrase:
    """Two slices of bread are bread."""
    stuff = noun.child("of") if noun.head in _PORTIONS and is_asserted(noun) else None
    if stuff is None or stuff.operator != "mass" or stuff.head not in _STUFF:
        return noun
    return stuff._replace(role=noun.role, required=noun.required, roles=noun.roles)


def contents(noun: Phrase) -> Phrase:
    """Who sends a bag of screws sends screws."""
    held = noun.child("of") if noun.head in _CONTAINERS and noun.role == OBJECT else None
    if held is None or held.operator not in ("plural", "mass") or not is_asserted(noun):
        return noun
    # "An empty bottle of wine" and "a box of pills with nothing in it" hold none.
    full = all(child is held or child.operator == "subsective" for child in noun.children)
    full = full and all(child.span < held.span for child in held.children)
    return held._replace(role=OBJECT, required=noun.required, roles=()) if full else noun


def members_of(noun: Phrase) -> Phrase:
    """A large group of tourists are tourists, though they need not be large."""
    some = noun.child("of") if noun.head in _COLLECTIVES and is_asserted(noun) else None
    if some is None or not is_being(some) or not some.operator.startswith(("plural", "count_")):
        return noun
    counted = some.operator != "plural" and noun.operator not in ("a", THE + "a")
    return noun if counted else some._replace(role=noun.role, required=noun.required, roles=())


def young(noun: Phrase) -> Phrase:
    """A little girl is a young one, though a little man need not be. A kitten is a young cat."""
    sizes = [c for c in noun.children if c.head in ("little", "small") and not c.children]
    if not (noun.head in _YOUNG or (sizes and noun.head in _CHILDREN)) or not is_asserted(noun):
        return noun
    young = Phrase("young", ADJECTIVE, MODIFIER, "subsective", span=noun.span)
    # A big kitten is no big cat.
    kept = (c for c in noun.children if c.operator != "subsective")
    return noun._replace(head=_YOUNG.get(noun.head, noun.head), children=(*kept, young))


def several(noun: Phrase) -> Phrase:
    """Four dogs are several, as forty are not."""
    return noun._replace(operator="several") if noun.operator in _A_FEW else noun


def part_of(noun: Phrase) -> Phrase:
    """The lens of a camera is a camera lens, though a cup of tea need not be a tea cup."""
    whole = noun.child("of") if noun.operator == THE + "a" else None
    if whole is None or whole.operator != "a" or not (is_asserted(noun) and is_asserted(whole)):
        return noun
    if noun.head not in _PARTS or word_class("en", whole.term) not in _WHOLES:
        return noun
    if is_kind_of(whole.head + noun.head, noun.head):  # as compounds.py spells it
        return noun._replace(head=whole.head + noun.head, operator="a", children=())
    compound = Phrase(whole.head, NOUN, MODIFIER, span=whole.span)
    return noun._replace(operator="a", children=(compound,))
