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
    along = not predicate.child(OBJECT) or is_of(predicate, "ridden")
    if not (along and is_of(predicate, "bodily")) or predicate.child("of"):
        return []
    places = (c for c in predicate.children if c.pos == NOUN and c.role in _SECTIONS["within"])
    return [p for p in places if is_of(p, section) and all(map(_leaves_kind, p.children))]


def _leaves_kind(modifier: Phrase) -> bool:
    """Not so in "a business park", "a pool of mud" or "an empty pool"."""
    if quantified(modifier):
        return modifier.role != "of"
    return is_of(modifier, "natural") and not modifier.children


def is_sheltered(phrase: Phrase) -> bool:
    """Whether it may put someone under a roof, as "in a taxi" does even in the street."""
    enclosing = phrase.role in ("in", "at") and is_of(phrase, "built")
    return is_of(phrase, "roofed") or (enclosing and not is_of(phrase, "open air"))


def outdoors(predicate: Phrase) -> Phrase:
    """Who is walking in a meadow is walking outdoors."""
    if not (places := _settings(predicate, "open air")):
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
