"""Modifiers that have two forms, rewritten in the parse to one."""

from ...lexicon.wordnet import word as wordnet
from ...lexicon.wordnet import word_class
from ...logic.tree import NOUN
from ..lists import members, sections
from .words import Word

_COLOURS = members("en", "adjectives", "colour")
_COLOURED = members("en", "paraphrases", "coloured")
_COLOURING = _COLOURED | members("en", "paraphrases", "colouring")
_SCALES = {
    scale: members("en", "paraphrases", f"of {scale}") for scale in ("size", "age")
} | dict.fromkeys(("colour", "color"), _COLOURS)
_SCALED = members("en", "paraphrases", "scaled")
_COLLECTIVES = members("en", "less_informative", "collective")
_DEALERS = members("en", "paraphrases", "dealer")
_PLACES = members("en", "nouns", "place")
_PHYSICAL = members("en", "verbs", "physical")
_PREPOSITIONS = {
    tuple(pair.split("_")): name.removeprefix("= ")
    for name, pairs in sections("en", "paraphrases").items()
    if name.startswith("= ")
    for pair in pairs
}


def normalise(words: list[Word]) -> None:
    for word in words:
        if (head := word.head) is None:
            continue
        if word.text in _COLOURING and head.tag.startswith("NN"):
            _colour(word, head, words)
        elif word.dep == "prep" and len(word.children) == 1 == len(word.having("pobj")):
            if word.index == head.index + 1 and (head.text, word.text) in _PREPOSITIONS:
                _one_preposition(head, word)
            elif word.text == "of":
                _scale(word, head)
            elif word.text == "in":
                _wearing(word, head)
        if word.text == "for" and word.dep == "prep" and word.index:
            _purpose(word, words[word.index - 1])


def _one_preposition(first: Word, second: Word) -> None:
    """Read "close to" as "near". "Is close to his mother" and "next to nothing" name no place."""
    (noun,) = second.children
    place = noun.text not in ("nothing", "none") and noun.tag != "CD"
    if place and first.text == "close":
        acting = first.head is not None and first.head.kind in _PHYSICAL
        place = noun.kind in _PLACES or (acting and (noun.is_animate or noun.tag == "PRP"))
    if place and first.children == [second] and first.dep in ("advmod", "acomp", "prep"):
        second.text = _PREPOSITIONS[first.text, second.text]
        second.attach(first.head, "prep")
        second.absorb(first)


def _colour(participle: Word, noun: Word, words: list[Word]) -> None:
    """Read "a door painted red" as "a red painted door", and "red-coloured" as "red"."""
    if participle.dep == "amod":
        before = [w for w in words[: participle.index] if w.tag != "HYPH"][-1:]
        colours = [w for w in before if w.head in (participle, noun) and w.dep != "conj"]
    else:
        colours = [w for w in participle.subtree() if w is not participle and w.text != "in"]
        colours = [w for w in colours if w.dep != "punct"] if participle.dep == "acl" else []
        noun = words[participle.index - 1]
    if len(colours) != 1 or noun in colours or not noun.tag.startswith("NN"):
        return
    (colour,) = colours
    if colour.text not in _COLOURS:
        return
    colour.tag = participle.tag = "JJ"
    colour.attach(noun, "amod")
    participle.attach(noun, "amod")
    for word in participle.having("prep"):
        participle.absorb(word)
    if participle.text in _COLOURED:
        colour.absorb(participle)


def _scale(of: Word, noun: Word) -> None:
    """Read "a box of large size" as "a large box", but not "the problems of old age"."""
    (scale,) = of.children
    if len(scale.children) == 1 and noun.kind in _SCALED:
        (value,) = scale.children
        if value.text in _SCALES.get(scale.text, ()):
            value.attach(noun, "amod")
            value.absorb(scale)
            value.absorb(of)


def _purpose(preposition: Word, noun: Word) -> None:
    """Read "a rod for fishing" as "a fishing rod", if that is the name of such a thing."""
    match preposition.children:
        case [use] if use.text.endswith("ing") and not use.children and noun.tag.startswith("NN"):
            if word_class("en", (f"{use.text}_{noun.lemma}", NOUN)) == "noun.artifact":
                use.tag = "NN"
                use.attach(noun, "compound")
                use.absorb(preposition)


def _wearing(preposition: Word, head: Word) -> None:
    """A man in a hat, or dressed in one, is wearing it."""
    (garment,) = preposition.children
    dressed = head.text == "dressed" and head.dep == "acl" and head.children == [preposition]
    wearer = head.head if dressed else head
    if wearer and wearer.lemma in _COLLECTIVES:  # "a group of men in hats"
        wearer = next((noun for of in wearer.having("prep")[:1] for noun in of.children), None)
    if wearer is None or wearer is garment or not wearer.is_person or wearer.lemma in _DEALERS:
        return
    colour = garment.text in _COLOURS and not garment.having("det")
    if dressed or colour or _is_clothing(garment):
        preposition.attach(wearer, "acl")
        preposition.tag, preposition.lemma, garment.dep = "VBG", "wear", "dobj"
        if dressed:
            preposition.absorb(head)


def _is_clothing(noun: Word) -> bool:
    found, clothing = wordnet("en", (noun.lemma, NOUN)), wordnet("en", ("clothing", NOUN))
    return bool(found and clothing and found.above and found.above[0] & clothing.known)
