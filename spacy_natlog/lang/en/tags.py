"""Repairs to the frequent errors of the tagger."""

from ...lexicon.wordnet import word as wordnet
from ...lexicon.wordnet import word_class
from ...logic.tree import ADJECTIVE, ADVERB, NOUN, VERB
from ..lists import members
from .morphology import lemma
from .words import SUBJECTS, Word

_NOMINAL = ("nsubj", "nsubjpass", "dobj", "pobj", "attr")
_OF_SEVERAL = ("all", "most", "both", "several", "many", "few")
_THINGS = members("en", "nouns", "natural") | {"noun.artifact"}


def retag(word: Word) -> None:
    """The tagger and the parser can disagree, and the parser sees more of the sentence."""
    text, tag = word.text, word.tag
    if word.dep in _NOMINAL and tag in ("VB", "VBP", "VBZ", "MD"):
        if not word.having(*SUBJECTS, "dobj", "aux"):
            tag = "NNS" if tag == "VBZ" else "NN"
    elif (
        tag in ("VBP", "VB")
        and lemma(text, "VBD") not in (text, "be")
        and not wordnet("en", (text, VERB))
    ):
        tag = "VBN" if word.having("aux", "auxpass") else "VBD"
    elif (
        tag in ("PRP", "RB") and word.dep in _NOMINAL and word_class("en", (text, NOUN)) in _THINGS
    ):
        tag = "NN"
    elif tag == "JJ" and text.endswith("est") and not wordnet("en", (text, ADJECTIVE)):
        tag = "JJS"
    elif tag == "JJ" and word.having("auxpass") and lemma(text, "VBN") != text:
        tag = "VBN"
    elif tag == "RB" and _is_only_noun(word):
        word.dep, tag = "dobj", "NN"
    elif tag == "NNS" and not text.endswith("s") and word.lemma == text and _is_stuff(word):
        tag = "NN"
    elif tag == "NNP" and text.endswith("s") and any(w.text in _OF_SEVERAL for w in word.children):
        tag = "NNPS"
    elif tag == "NN" and _is_plural(word):
        tag = "NNS"
    elif word.index == 0 and word.dep in ("amod", "compound") and _lacks_subject(word.head):
        word.dep, tag = "nsubj", "NNP"  # a name that the tagger does not know
    elif tag in ("NN", "NNS", "JJ") and _stands_as_verb(word):
        guess = "VBG" if text.endswith("ing") else "VBD" if text.endswith("ed") else "VBP"
        guess = "VBZ" if tag == "NNS" else "VB" if guess == "VBP" and word.having("aux") else guess
        tag = guess if wordnet("en", (lemma(text, guess), VERB)) else tag
    if tag != word.tag:
        word.tag, word.lemma = tag, lemma(text, tag)


def _is_only_noun(word: Word) -> bool:
    """Whether it is a rare object, which the tagger takes for an adverb."""
    verb = word.head
    if (
        verb is None
        or not verb.is_verb
        or verb.lemma == "be"
        or verb.having("dobj") not in ([], [word])
    ):
        return False
    placed = word.dep == "dobj" or (word.dep == "advmod" and word.index == verb.index + 1)
    return (
        placed
        and word_class("en", (word.text, NOUN)) in _THINGS
        and not wordnet("en", (word.text, ADVERB))
    )


def _is_stuff(noun: Word) -> bool:
    return not noun.children and noun.kind in ("noun.substance", "noun.food", "noun.artifact")


def _is_plural(noun: Word) -> bool:
    """Whether it is a known noun only without its -s."""
    if noun.dep not in _NOMINAL or not noun.text.endswith("s") or noun.text.endswith("ss"):
        return False
    known = [bool(wordnet("en", (form, NOUN))) for form in (noun.text, lemma(noun.text, "NNS"))]
    return known == [False, True]


def _lacks_subject(verb: Word | None) -> bool:
    finite = verb is not None and verb.tag in ("VBZ", "VBD") and verb.dep == "ROOT"
    return bool(verb and finite and not verb.having(*SUBJECTS))


def _stands_as_verb(word: Word) -> bool:
    if word.having("det", "amod", "compound", "poss", "nummod"):
        return False
    if word.dep == "conj" and word.head and word.head.is_verb:
        return word.tag != "JJ" and word.head.lemma != "be"
    return word.dep in ("ROOT", "relcl", "advcl") and bool(word.having("nsubj", "aux"))
