"""The WordNet index. resources/wordnet/build.py makes it, and chooses the senses.

A word's usual senses are those that it may well have in any text. Its known senses also include
rarer ones. A word is below another only if all its usual senses are below a known sense of the
other: "trombone" is an "instrument", and "dog" is not a "sausage".

Two English nouns that take each other's place also choose each other's senses, so that a pine is a
"tree" there, though it may be wood elsewhere.
"""

from functools import lru_cache
from typing import NamedTuple

from ..logic.tree import NOUN, Term
from .table import table

CACHE_SIZE = 32_768


class Word(NamedTuple):
    word_class: str  # the lexicographer file of its first sense, such as "noun.animal"
    usual: tuple[str, ...]
    known: frozenset[str]
    above: tuple[frozenset[str], ...]  # for each usual sense, itself and its hypernyms
    antonyms: frozenset[str]
    narrow: bool  # it may say more than its senses do, as 兄 and 弟 say more than "brother"

    def is_below(self, other: "Word") -> bool:
        # To be a mere synonym of a rare sense is not enough: a dog is no "frump".
        return bool(self.usual) and all(
            (sense in other.usual and not other.narrow)
            or len(above & other.known) > (sense in other.known)
            for sense, above in zip(self.usual, self.above, strict=True)
        )


@lru_cache(maxsize=CACHE_SIZE)
def _ancestors(synset: str) -> frozenset[str]:
    row = table("hypernyms").get(synset)
    return frozenset([synset]).union(*map(_ancestors, row[0].split() if row else ()))


@lru_cache(maxsize=CACHE_SIZE)
def word(lang: str, term: Term) -> Word | None:
    row = table(lang).get("/".join(term))
    if row is None:
        return None
    word_class, usual, other, antonyms, narrow = row
    return Word(
        word_class,
        tuple(usual.split()),
        frozenset(f"{usual} {other}".split()),
        tuple(map(_ancestors, usual.split())),
        frozenset(antonyms.split()),
        bool(narrow),
    )


class _Choice(NamedTuple):
    senses: tuple[tuple[str, bool], ...]  # in order, each with whether it is likely
    above: frozenset[str]  # all that is above any of them
    telling: frozenset[str]  # its senses that are narrow enough to choose another word's
    family: str  # a class of middling size that holds its first sense


@lru_cache(maxsize=CACHE_SIZE)
def _choice(noun: str) -> _Choice:
    ranked, telling, family = table("en-senses").get(noun) or ("", "", "")
    senses = tuple((sense[1:], sense[0] == "+") for sense in ranked.split())
    above = frozenset().union(*(_ancestors(sense) for sense, _ in senses))
    return _Choice(senses, above, frozenset(telling.split()), family)


def is_below_beside(lang: str, specific: Term, general: Term, rare: bool = True) -> bool:
    """Whether one word is below another in the senses that they suggest for each other.

    Without `rare`, the specific word must be likely to have that sense wherever it stands.
    """
    if lang != "en" or not specific[1] == general[1] == NOUN:
        return False
    own, target = _choice(specific[0]), word(lang, general)
    if not target or own.above.isdisjoint(target.known):
        return False
    other = _choice(general[0])
    for sense, likely in own.senses:
        above = _ancestors(sense) - {sense}
        if ((likely or rare) and above & other.telling) or (likely and above & set(target.usual)):
            return True
        if other.family in _ancestors(sense):
            break  # a van beside a car is no railway van
    return False


def word_class(lang: str, term: Term) -> str:
    found = word(lang, term)
    return found.word_class if found else ""


def spellings(lang: str, term: Term) -> list[Term]:
    """The word's other spellings, as "color" for "colour"."""
    row = table("en-spellings").get("/".join(term)) if lang == "en" else None
    return [(other, term[1]) for other in row[0].split()] if row else []


def action(noun: str) -> str:
    """The English verb whose doing a noun names, as "approve" for "approval", or ""."""
    row = table("en-actions").get(noun)
    return row[0] if row else ""


@lru_cache(maxsize=CACHE_SIZE)
def likeness(lang: str, left: Term, right: Term) -> tuple[str, ...]:
    """The ways in which two words are alike, though neither is below the other."""
    a, b = word(lang, left), word(lang, right)
    if not (a and b):
        return ("UNKNOWN_WORD",)
    above = [frozenset().union(*map(_ancestors, one.known)) for one in (a, b)]
    # How many steps their closest senses are apart.
    apart = min((len(_ancestors(x) ^ _ancestors(y)) for x in a.known for y in b.known), default=9)
    ways = {
        "SHARED_SENSE": apart == 0,
        "NEAR_SENSE": apart <= 2,
        "SOME_SENSE_BELOW": not above[0].isdisjoint(b.known - a.known),
        "SOME_SENSE_ABOVE": not above[1].isdisjoint(a.known - b.known),
        f"SAME_CLASS={a.word_class}": a.word_class == b.word_class,
    }
    return tuple(way for way, holds in ways.items() if holds)


@lru_cache(maxsize=CACHE_SIZE)
def antonyms(lang: str, lemma: str) -> frozenset[str]:
    """In any part of speech."""
    found = (word(lang, (lemma, pos)) for pos in "nvar")
    return frozenset().union(*(one.antonyms for one in found if one))
