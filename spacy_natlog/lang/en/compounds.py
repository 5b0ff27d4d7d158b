"""Nouns and the words that go with them, rewritten in the parse where they have two forms."""

from itertools import pairwise

from ...lexicon.wordnet import word_class
from ...logic.tree import NOUN, VERB
from ..lists import members
from .words import Word, is_kind_of

_FUR = members("en", "paraphrases", "fur")
_HAIR = members("en", "paraphrases", "hair")
_DRESSED = members("en", "paraphrases", "dressed")
_PERCEIVING = members("en", "verbs", "perceiving")
_PLACES = members("en", "nouns", "place")
_HANDLING = members("en", "paraphrases", "handling")
_FOR_ANIMALS = members("en", "paraphrases", "for animals")
_FOR_PASTIMES = members("en", "paraphrases", "for pastimes")
_PASTIMES = members("en", "paraphrases", "pastime")
_MEANT = ("designed", "built", "made", "meant", "intended")


def join_compounds(words: list[Word]) -> None:
    for before, word in pairwise(words):
        if not before.tag.startswith("NN") or before.dep == "folded":
            continue
        if before.head is word and before.dep == "compound":
            if _may_be_clause(word):
                word.dep = "dep"
            else:
                _closed(before, word)
        elif (word.text, word.dep, len(word.children)) == ("with", "prep", 1):
            _coat(word, word.children[0], before, words)
        elif word.text == "for" or (word.text in _MEANT and word.head is before):
            _purpose(before, word, words)
        elif (before.lemma, word.text) == ("body", "of") and word.head is before:
            _body_of_water(before, word)
        elif before.having("relcl"):
            for verb in before.having("relcl"):
                parts = [child for child in verb.children if child.dep != "punct"]
                has = verb.text in ("has", "have") and [w.dep for w in parts] == ["nsubj", "dobj"]
                if has and parts[0].text in ("who", "which", "that"):
                    _coat(verb, parts[1], before, words)


def _may_be_clause(noun: Word) -> bool:
    """In "saw a house fly" and "saw the bus stop", the last word may be a verb."""
    seen = noun.dep == "dobj" and noun.head is not None and noun.head.lemma in _PERCEIVING
    return seen and noun.tag == "NN" and word_class("en", (noun.text, VERB)) == "verb.motion"


def _closed(first: Word, noun: Word) -> None:
    """A bird cage is a birdcage, but to give the dog fish is not to give a dogfish."""
    whole = first.text + noun.lemma
    common = first.tag == "NN" and noun.tag in ("NN", "NNS")
    thing = word_class("en", (whole, NOUN)) in _PLACES
    if common and thing and not first.children and is_kind_of(whole, noun.lemma):
        noun.text, noun.lemma = first.text + noun.text, whole
        noun.absorb(first)


def _purpose(noun: Word, first: Word, words: list[Word]) -> None:
    """A pen for cattle is a cattle pen. Who "left the field for football" may have left any."""
    run = words[first.index : first.index + (2 if first.text == "for" else 3)]
    if len(run) < 2 or run[-2].text != "for" or list(first.subtree()) != run:
        return
    use, above = run[-1], noun.head
    animals = noun.lemma in _FOR_ANIMALS and use.kind == "noun.animal"
    animals = animals and (use.tag == "NNS" or use.text in ("cattle", "sheep"))
    pastime = noun.lemma in _FOR_PASTIMES and use.text in _PASTIMES
    handled = above is not None and above.lemma in _HANDLING
    handled = handled or (animals and above is not None and above.text == "in")
    definite = any(w.text == "the" or w.dep == "poss" for w in noun.children)
    if (animals or pastime) and (handled or first.text != "for") and not definite:
        use.attach(noun, "compound")
        use.text, use.tag = use.lemma if animals else use.text, "NN"
        for word in run[:-1]:
            word.attach(None, "folded")


def _body_of_water(body: Word, of: Word) -> None:
    if [word.text for word in of.subtree()] == ["of", "water"]:
        body.absorb(of.children[0])
        body.absorb(of)
        body.text = body.lemma = "body_of_water"


def _coat(link: Word, first: Word, owner: Word, words: list[Word]) -> None:
    """A dog with white fur is a white dog, and a girl with blond hair a blond girl."""
    if any(mark.text != "and" for mark in first.having("cc")) or owner.tag == "NNP":
        return
    if link.text == "with" and (owner.dep == "dobj" or (link.head and link.head.is_verb)):
        return  # "covered the dog with a white coat"
    coats = (first, *first.having("conj"))
    if len({coat.text for coat in coats}) < len(coats):
        return  # "with white fur and black fur"
    dressed = any(owner.lemma == kind or is_kind_of(owner.lemma, kind) for kind in _DRESSED)
    for coat in coats:
        fur = coat.text == "fur" or (coat.text == "coat" and not dressed)
        fur = fur and owner.kind == "noun.animal"
        shades = _FUR if fur else _HAIR if coat.text == "hair" and owner.is_person else ()
        colours = [w for w in coat.having("amod", "compound") if w.index == coat.index - 1]
        colours = [w for w in colours if w.text in shades and not w.children]
        others = [w for w in coat.children if w not in colours and w.text != "a"]
        # "With white fur on its chest", "with no white fur", "with fake blond hair"
        partial = any(word.tag == "IN" for word in words[coat.index + 1 :][:1])
        plain = all(w.dep in ("cc", "conj") or w.text in ("long", "short") for w in others)
        if colours and plain and not partial and all(w.text != "no" for w in first.children):
            colours[0].attach(owner, "amod")
            if coat is first and not others:
                for word in list(link.subtree()):
                    word.attach(None, "folded")
