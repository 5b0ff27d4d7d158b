"""Modifiers that have two forms, rewritten in the parse to one."""

from ...lexicon.wordnet import word as wordnet
from ...logic.tree import NOUN
from ..lists import members, sections
from .predicates import settle_predicates
from .substances import COVERS
from .words import Word, is_kind_of

_COLOURS = members("en", "adjectives", "colour") - members("en", "adjectives", "metal")
_COLOURED = members("en", "paraphrases", "coloured")
_COLOURING = _COLOURED | members("en", "paraphrases", "colouring")
_SCALES = {"size": members("en", "paraphrases", "of size"), "colour": _COLOURS, "color": _COLOURS}
_THINGS = members("en", "paraphrases", "thing")
_TWO_SENSES = members("en", "paraphrases", "not only worn")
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
    settle_predicates(words)
    for word in words:
        if word.text.endswith("covered"):
            _covered(word)
        if (head := word.head) is None:
            continue
        if word.text in _COLOURING and head.tag.startswith("NN"):
            _colour(word, head, words)
        elif (word.text, head.text, head.dep) == ("very", "near", "prep") and not word.children:
            head.text = "very_near"
            head.absorb(word)
        elif word.dep == "prep" and len(word.children) == 1 == len(word.having("pobj")):
            if word.index == head.index + 1 and (head.text, word.text) in _PREPOSITIONS:
                _one_preposition(head, word)
            elif word.text == "of":
                _scale(word, head)
            elif word.text == "in":
                _wearing(word, head)


def _one_preposition(first: Word, second: Word) -> None:
    """Read "close to" as "near". "Is close to his mother" and "next to nothing" name no place."""
    (noun,) = second.children
    place = noun.text not in ("nothing", "none") and noun.tag != "CD"
    being = noun.is_animate or (noun.tag == "PRP" and not noun.text.endswith(("self", "selves")))
    if first.text == "next":  # "beside the point" and "beside himself" have no such form
        place = place and (being or noun.kind in _THINGS | _PLACES | {"noun.food", "noun.group"})
    elif place and first.text == "close" and (verb := first.head):
        acting = verb.kind in _PHYSICAL
        located = acting or any(w.kind in _PLACES for w in (verb, *verb.having("nsubj")))
        place = (located and noun.kind in _PLACES) or (acting and being)
    elif first.text == "far":  # "far from a hero", "far from the truth"
        place = place and noun.kind in _PLACES and noun.tag.startswith("NN")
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
    in_part = participle.text == "painted" and participle.having("prep")  # "a sign painted in red"
    if in_part or not _is_literal(colour, noun, _COLOURS):
        return
    colour.tag = participle.tag = "JJ"
    colour.attach(noun, "amod")
    participle.attach(noun, "amod")
    for word in participle.having("prep"):
        participle.absorb(word)
    if participle.text in _COLOURED:
        colour.absorb(participle)


def _covered(participle: Word) -> None:
    """Read "covered in snow", "covered by snow" and "snow-covered" as "covered with snow"."""
    if participle.dep != "amod":
        for link in participle.having("prep", "agent"):
            stuff = [word.text for word in link.subtree()][1:]
            if link.text in ("in", "by") and len(stuff) == 1 and stuff[0] in COVERS:
                link.text, link.dep = "with", "prep"
        return
    *first, last = "-".join(w.text for w in (*participle.children, participle)).split("-")
    simple = not any(child.children for child in participle.children)
    if simple and last == "covered" and len(first) == 1 and first[0] in COVERS:
        for child in list(participle.children):
            participle.absorb(child)
        link = Word(participle.index, "with", "with", "IN", "", *participle.span)
        link.attach(participle, "prep")
        Word(link.index, first[0], first[0], "NN", "", *link.span).attach(link, "pobj")
        participle.text, participle.lemma, participle.tag = last, "cover", "VBN"
        participle.dep = "acl"


def _scale(of: Word, noun: Word) -> None:
    """Read "a box of large size" as "a large box"."""
    (scale,) = of.children
    if len(scale.children) == 1 and noun.dep != "attr":  # "he is a big fan"
        (value,) = scale.children
        young = (value.text, scale.text) == ("young", "age") and noun.is_animate
        if young or _is_literal(value, noun, _SCALES.get(scale.text, frozenset())):
            value.attach(noun, "amod")
            value.absorb(scale)
            value.absorb(of)


def _is_literal(adjective: Word, noun: Word, values: frozenset[str]) -> bool:
    """Whether it would give only a look before the noun, unlike "green card" and "big eater"."""
    named = wordnet("en", (f"{adjective.text}_{noun.lemma}", NOUN))
    return adjective.text in values and noun.kind in _THINGS and not named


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
    # "A customer in Jersey", "an assistant in footwear", "a player in the tie"
    marks = [child.text for child in garment.children]
    other = garment.tag == "NNP" or (garment.tag == "NN" and not (marks or colour or dressed))
    other = other or (garment.lemma in _TWO_SENSES and marks == ["the"])
    if not other and (colour or is_clothing(garment)):
        preposition.attach(wearer, "acl")
        preposition.tag, preposition.lemma, garment.dep = "VBG", "wear", "dobj"
        if dressed:
            preposition.absorb(head)


def is_clothing(noun: Word) -> bool:
    return is_kind_of(noun.lemma, "clothing")
