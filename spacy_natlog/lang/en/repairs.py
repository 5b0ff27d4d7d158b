"""Repairs to the frequent errors of a parse, and to choices that are unsafe to reason from."""

import re
from itertools import pairwise

from ...lexicon.wordnet import word as wordnet
from ...lexicon.wordnet import word_class
from ...logic.amounts import amount
from ...logic.tree import NOUN, VERB
from ..lists import members
from .atoms import AMOUNT
from .clause_sites import attach_low, place_adverbial, place_relative
from .dates import when
from .determiners import numeral
from .morphology import lemma
from .numbers import age
from .parser import Unparsed
from .phrase_sites import (
    after_stranded,
    gives_manner,
    is_agent,
    is_goal,
    lift_place,
    lift_time,
    topic_of,
)
from .tags import retag
from .words import SUBJECTS, Word

_PUNCTUATION = re.compile(r"""[-.,;:!()\[\]"'`“”‘–—…]+""")
_COLOURS = members("en", "adjectives", "colour")
_UNDONE = members("en", "adjectives", "opaque") | {"booked", "arranged", "ordered"}
_SHADES = members("en", "adjectives", "shade")
_OF_PARTS = _COLOURS | members("en", "adjectives", "subsective")
_STATES = ("down", "up", "out", "off", "away", "offline", "online")


def repair(words: list[Word]) -> None:
    for word in words:
        retag(word)
    for word in words:
        head = word.head
        if head is None:
            continue
        if word.dep in ("advcl", "relcl", "acl", "ccomp") and word.is_verb:
            place_adverbial(word, head)
        if word.dep in ("advcl", "relcl", "ccomp") and word.is_verb:
            place_relative(word, words)
        if word.text == "that" and word.dep == "advmod" and head.dep == "ccomp":
            word.dep = "mark"
        if word.dep in ("relcl", "acl", "prep"):
            start = min(part.index for part in word.subtree())
            word.after_comma = "," in (words[start].text, words[start - 1].text)
        if word.dep == "punct" and (word.children or not _PUNCTUATION.fullmatch(word.text)):
            word.dep = "dep"
        elif word.tag == "HYPH" and not word.children:
            word.dep = "punct"
        elif word.dep == "conj" and not word.is_verb and not word.having("conj"):
            # In "cash or gifts from suppliers", what follows the last noun is first its own.
            for later in head.having("prep", "relcl", "acl"):
                if later.index > word.index:
                    later.attach(word, later.dep)
        elif word.dep == "prep" and head.lemma == "be" and word.text in ("in", "at", "on", "with"):
            noun = words[word.index - 1]
            if (
                noun.dep == "attr"
                and noun.head is head
                and noun.having("det")
                and not head.having("expl")
            ):
                word.attach(noun, "prep")  # "is a tenant in flat 6"
        elif word.dep == "dep" and word.atom == AMOUNT and head.tag.startswith("NN"):
            word.dep = AMOUNT
        elif (
            word.dep == "prep"
            and word.text in ("for", "since")
            and head.text in _STATES
            and head.head
        ):
            word.attach(head.head, "prep")  # "was down for an hour"
        elif word.dep == "npadvmod" and head.atom == AMOUNT and word.index > head.index:
            word.attach(word.verb_above or head, "npadvmod")  # "waited an hour yesterday"
        elif word.text == "including" and word.index > 1 and word.having("pobj"):
            noun = words[word.index - 1 - (words[word.index - 1].text == ",")]
            if noun.tag in ("NNS", "NN") and noun not in word.subtree():
                word.attach(noun, "prep")
        elif word.text == "so" and head.lemma == "do" and head.index == word.index + 1:
            for subject in [] if head.having(*SUBJECTS) else head.having("dobj"):
                subject.dep = "nsubj"  # "so did Ann"
        elif word.tag == "CD" and not word.children:
            _age(word, head)
        elif word.dep == "conj" and word.is_verb and head.is_verb:
            attach_low(word, head, words)
        elif word.text == "to" and word.dep == "prep" and is_goal(word, head):
            word.attach(word.verb_above, "prep")
        elif word.text in ("in", "at") and (topic := topic_of(word, head, words[word.index - 1])):
            word.attach(topic, "prep")
        elif word.dep == "prep" and word.children and when(word, word.children[0]):
            lift_time(word, head)
        elif word.dep in ("xcomp", "advcl") and head.lemma == "have" and head.having("dobj"):
            if [w.tag for w in word.having("aux")] == ["TO"] and word.index > head.index:
                word.attach(head.having("dobj")[0], "relcl")  # "has no right to speak"
        elif word is words[0] and word.text in ("almost", "nearly") and words[1].dep in SUBJECTS:
            word.attach(words[1], "advmod")  # "almost everybody"
        elif word.dep == "amod" and _modifies_next(word, words[word.index + 1 :][:1]):
            word.attach(words[word.index + 1], "amod")
        elif word.text == "by" and after_stranded(word, head):
            # "was laughed at by a child", but "was tampered with by the door"
            doer = any(w.is_animate or w.tag == "PRP" for w in word.children)
            word.dep = "agent" if doer else "prep"
        elif word.text == "by" and word.dep == "prep" and is_agent(word, head):
            word.attach(word.verb_above, "agent")
        elif word.dep == "acl" and word.tag == "VBN" and _is_result(word, head):
            word.attach(head.head, "ccomp")
            head.attach(word, "nsubj")
        elif word.dep == "agent":
            lift_place(word, head)
        elif word.dep == "advmod" and head.dep in ("prep", "advmod") and gives_manner(word, head):
            word.attach(head.head, "advmod")  # "drove slowly along the road"


def _modifies_next(adjective: Word, following: list[Word]) -> bool:
    """Light brown hair is not light, and a blue eyed child is not blue."""
    for word in following:
        if word.dep == "amod" and word.head is adjective.head:
            shade = adjective.text in _SHADES and word.text in _COLOURS
            part = word_class("en", (lemma(word.text, "VBN"), NOUN)) == "noun.body"
            return shade or (part and word.text.endswith("ed") and adjective.text in _OF_PARTS)
    return False


def _is_result(participle: Word, noun: Word) -> bool:
    """Who "got the car repaired in Leeds" had it already."""
    causes = noun.dep == "dobj" and noun.head is not None and noun.head.lemma in ("get", "have")
    known = any(word.text not in ("a", "an", "no") for word in noun.having("det", "poss"))
    known = known or not participle.children or participle.text in _UNDONE  # "had a scan booked"
    return causes and known and participle.index == noun.index + 1


def _age(number: Word, head: Word) -> None:
    """Read "he is 82" and "children under 12" in years."""
    years, sign = numeral(number), {"over": ">", "under": "<", "be": ""}.get(head.lemma)
    people = [head.head] if sign and head.head else head.having("nsubj")
    aged = any(word.is_person or word.text in ("he", "she") for word in people)
    if years and years < 120 and sign is not None and aged and number.dep in ("pobj", "attr"):
        if sign:
            number.attach(head.head, AMOUNT)
            number.absorb(head)
        number.atom, number.tag, number.quantifier = (
            AMOUNT,
            "NNS",
            amount(*([(sign, 12 * years)] if sign else age(12 * years, 12))),
        )
        number.text = number.lemma = "month"


def hinted(words: list[Word], sentence: Unparsed) -> Unparsed:
    """The sentence with an unmistakable verb in place of one that was taken for a noun.

    In "Betty lives in Rome" or "most dogs bark", it is the first that agrees with the noun before.
    """
    if any(word.is_verb and word.dep == "ROOT" for word in words):
        return sentence
    for noun, word in pairwise(words):
        singular = noun.tag in ("NN", "NNP") and word.text.endswith("s")
        verb = lemma(word.text, "VBZ") if singular else word.text
        if (singular or noun.tag == "NNS") and word.tag[0] in "NJ" and wordnet("en", (verb, VERB)):
            texts, norms = list(sentence.words), list(sentence.norms)
            texts[word.index] = norms[word.index] = "eats" if singular else "eat"
            return sentence._replace(words=texts, norms=norms)
    return sentence
