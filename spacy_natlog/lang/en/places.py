"""How a preposition of place is related to others, given its verb and its noun."""

from ...lexicon.wordnet import word_class
from ...logic.canonical import is_veridical
from ...logic.quantifiers import THE
from ...logic.relations import converse
from ...logic.scope import quantified
from ...logic.tree import ADVERB, MODIFIER, NOUN, OBJECT, VERB, Phrase
from ..lists import sections
from .words import is_kind_of

_WHERE = {"in": "site", "on": "site", "near": "thing", "beside": "thing"}
_TRAVELLING = ("going", "swimming", "active")
_SECTIONS = {name: frozenset(words) for name, words in sections("en", "places").items()}
# For each preposition: another, their relation, and the verbs and nouns with which it holds.
_RULES: dict[str, list[tuple[str, str, str, str]]] = {}
for _name, _pairs in sections("en", "places").items():
    if _name.count(" ") == 2:
        _relation, _verbs, _nouns = _name.split()
        for _left, _right in (pair.split(":") for pair in _pairs):
            _RULES.setdefault(_left, []).append((_right, _relation, _verbs, _nouns))
            _RULES.setdefault(_right, []).append((_left, converse(_relation), _verbs, _nouns))


def is_of(phrase: Phrase, section: str) -> bool:
    members = _SECTIONS[section]
    return phrase.head in members or word_class("en", phrase.term) in members


def is_whereabouts(phrase: Phrase) -> bool:
    """Whether it says where someone is, as "on the phone" and "in a coma" do not."""
    if phrase.pos != NOUN or phrase.role not in _WHERE or not is_of(phrase, _WHERE[phrase.role]):
        return False
    medium = any(is_kind_of(phrase.head, kind) for kind in _SECTIONS["no place"])
    return is_veridical(phrase) and not medium


def _settings(predicate: Phrase, section: str) -> list[Phrase]:
    """Its places of some kind, if the subject is in them. One can throw a ball into a field."""
    if not is_of(predicate, "bodily") or (predicate.child(OBJECT) and not is_of(predicate, "ridden")):
        return []
    return [
        child
        for child in predicate.children
        if child.pos == NOUN and child.role in _SECTIONS["within"] and is_of(child, section)
        if all(c.operator in ("", "subsective") or quantified(c) for c in child.children)
    ]


def outdoors(predicate: Phrase) -> Phrase:
    """Who is walking in a meadow is walking outdoors."""
    places = _settings(predicate, "open air")
    if not places or any(is_of(phrase, "roofed") for phrase in predicate.walk()):
        return predicate
    adverb = Phrase("outdoors", ADVERB, MODIFIER, span=places[0].span)
    loose = (c._replace(required=False) if c in places else c for c in predicate.children)
    return predicate._replace(children=(*loose, adverb))


def surroundings(predicate: Phrase) -> Phrase:
    """Who is swimming in a lake is swimming in water."""
    for stuff, section in ("water", "waters"), ("grass", "grassland"):
        for place in _settings(predicate, section):
            if stuff == "grass" or is_of(predicate, "afloat"):  # a river may be dry, or frozen
                name = THE + "a" if place.operator.startswith(THE) else "mass"
                new = place._replace(head=stuff, operator=name, children=())
                predicate = predicate.swap(place, related(new, predicate.head))
    return predicate


def related(phrase: Phrase, verb: str, travels: bool = True) -> Phrase:
    """A dependent of the verb, with the roles that could take the place of its own.

    `travels` says that the phrase places a subject that can move, and not a pipe or an object.
    """
    if phrase.role not in _RULES or not quantified(phrase):
        return phrase
    roles = tuple(
        (other, relation)
        for other, relation, verbs, nouns in _RULES[phrase.role]
        if is_of(Phrase(verb, VERB), verbs)
        and (travels or verbs not in _TRAVELLING)
        and all(noun.pos == NOUN and is_of(noun, nouns) for noun in phrase.heads())
    )
    return phrase._replace(roles=roles)
