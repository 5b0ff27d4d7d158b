"""The head of a noun phrase: a noun, name, pronoun, amount or ellipsis, with its quantifier."""

from ...lexicon.table import table
from ...lexicon.wordnet import word_class
from ...logic.quantifiers import THE, UNKNOWN
from ...logic.tree import (
    ADJECTIVE,
    ELLIPSIS,
    MODIFIER,
    NAME,
    NOUN,
    PRONOUN,
    TIME,
    UNIT,
    Phrase,
    cover,
)
from ..lists import classes, members
from .atoms import AMOUNT, COUNT, MOMENT
from .determiners import ANY, QUANTIFYING, numeral, quantifier_of
from .modifiers import COLOURS
from .words import Word

_PRONOUNS = classes("en", "pronouns")
INDEFINITES = classes("en", "indefinites")
_LIKENESSES = members("en", "nouns", "likeness")
_LANGUAGES = members("en", "nouns", "language")
_METALS = members("en", "adjectives", "metal")
_ALMOST = {"every": "almost_every", "no": "few"}
DEMONSTRATIVES = ("this", "that", "these", "those")
_BOUNDS = {"": "count", "exactly": "exactly", "only": "exactly", "at_least": "at_least"}


def head_of(word: Word, dependents: list[Word]) -> tuple[Phrase, list[Word]]:
    """A noun with its quantifier, and the dependents that went into the two."""
    name = quantifier_of(word, plural=word.tag in ("NNS", "NNPS") or word.text == "people")
    noun = Phrase(word.lemma, NOUN, operator=name, span=word.span)
    kind = word_class("en", noun.term)
    if word.atom == AMOUNT:
        name = word.quantifier if word.determiner in ("", "a") else UNKNOWN + name + word.quantifier
        return noun._replace(pos=UNIT, operator=name), []
    if word.atom == MOMENT and word.dep == "attr" and not dependents:
        return noun._replace(pos=TIME, operator="once"), []
    if word.text in ("one", "ones") and word.dep in ("dobj", "pobj") and name not in ("no", ANY):
        name = "a" if name == "mass" else name
        return noun._replace(
            head=ELLIPSIS, operator=UNKNOWN + name if word.having("prep") else name
        ), []
    bound = "_".join(w.text for child in dependents for w in reversed([*child.subtree()]))
    if (
        word.dep == "dobj"
        and bound in _BOUNDS
        and (number := numeral(word))
        and not word.determiner
    ):
        return noun._replace(head=ELLIPSIS, operator=f"{_BOUNDS[bound]}_{number}"), dependents
    if word.text in INDEFINITES and not word.determiner:
        name, head = INDEFINITES[word.text].split()
        almost = [c for c in dependents if c.text in ("almost", "nearly") and name in _ALMOST]
        name = ANY if name == "any" else _ALMOST[name] if almost else name
        return noun._replace(head=head, operator=name), almost
    if word.text in COLOURS and name == "mass" and _is_worn(word) and not dependents:
        colour = Phrase(word.text, ADJECTIVE, MODIFIER, span=word.span)
        return noun._replace(head="clothing", children=(colour,)), []
    if word.text == "one" and name in ("no", ANY):
        return noun._replace(head="person"), []
    if (word.text, name) == ("other", "every"):
        return Phrase(word.text, PRONOUN, "", THE + "a", span=word.span), []  # "each other"
    if word.tag.startswith("PRP") or (word.text in DEMONSTRATIVES and not word.determiner):
        name = name if word.determiner else THE + "a"
        return Phrase(_PRONOUNS.get(word.text, word.text), PRONOUN, "", name, span=word.span), []
    adjective = word.tag.startswith("JJ") and (word.determiner or kind)
    alone = word.text in QUANTIFYING and not word.determiner  # "none came"
    if alone or not (adjective or word.tag.startswith(("NN", "VBG", "CD", "$"))):
        return noun._replace(pos=PRONOUN, operator=UNKNOWN + name), []
    if word.text in _LANGUAGES and not word.determiner and word.dep in ("dobj", "pobj"):
        return noun._replace(head=word.text, operator="mass"), []
    if word.tag in ("NNP", "CD") and word.determiner in ("", "the"):
        parts = [child for child in dependents if child.dep in ("compound", "nummod", "nmod")]
        run = sorted([word, *(w for part in parts for w in part.subtree())], key=lambda w: w.index)
        head, span = " ".join(_spelled(w) if w is word else w.spelled for w in run), run[0].span
        doubtful = word.text == "one" or word.number or word.atom == COUNT
        name = UNKNOWN + name if doubtful else THE + "a"
        return Phrase(head, NAME, "", name, span=cover(span, run[-1].span)), parts
    for last in dependents:
        simple = last.dep in ("compound", "amod") and not (last.children or last.determiner)
        if simple and last.index == word.index - 1:
            if last.text in _LIKENESSES:  # a toy car is a toy
                image = Phrase(noun.head, NOUN, "likeness", span=word.span)
                return noun._replace(head=last.text, span=last.span, children=(image,)), [last]
            if table("en-idioms").get(term := f"{last.text}_{noun.head}") is not None:
                return noun._replace(head=term, span=cover(last.span, word.span)), [last]
    return noun, []


def _spelled(name: Word) -> str:
    return f"{name.text} {name.label}".strip()


def _is_worn(word: Word) -> bool:
    """Who wears blue wears blue clothing, but silver may be a ring."""
    first = word.head if word.dep == "conj" and word.head else word
    verb = first.head
    if word.text in _METALS or first.dep != "dobj" or verb is None or verb.lemma != "wear":
        return False
    # "Wears red on her lips", "the wall is wearing green"
    places = [noun for prep in verb.having("prep") for noun in prep.children]
    return not any(w.kind in ("noun.body", "noun.artifact") for w in verb.having("nsubj")) and all(
        place.kind != "noun.body" for place in places
    )
