"""Repairs to the frequent errors of a parse, and to choices that are unsafe to reason from."""

import re
from itertools import pairwise

from ...lexicon.wordnet import word as wordnet
from ...logic.tree import ADJECTIVE, VERB
from .morphology import lemma
from .parser import Unparsed
from .words import SUBJECTS, Word

_PUNCTUATION = re.compile(r"""[-.,;:!()\[\]"'`“”‘–—…]+""")
_NOMINAL = ("nsubj", "nsubjpass", "dobj", "pobj", "attr")


def repair(words: list[Word]) -> None:
    for word in words:
        _retag(word)
    for word in words:
        head = word.head
        if head is None:
            continue
        if word.dep in ("relcl", "acl"):
            start = min(part.index for part in word.subtree())
            word.after_comma = "," in (words[start].text, words[start - 1].text)
        if word.dep == "punct" and (word.children or not _PUNCTUATION.fullmatch(word.text)):
            word.dep = "dep"
        elif word.tag == "HYPH" and not word.children:
            word.dep = "punct"
        elif word.dep == "conj" and word.is_verb and head.is_verb:
            _attach_low(word, head)
        elif word.dep in ("xcomp", "advcl") and head.lemma == "have" and head.having("dobj"):
            if [w.tag for w in word.having("aux")] == ["TO"] and word.index > head.index:
                word.attach(head.having("dobj")[0], "relcl")  # "has no right to speak"
        elif word is words[0] and word.text in ("almost", "nearly") and words[1].dep in SUBJECTS:
            word.attach(words[1], "advmod")  # "almost everybody"


def _retag(word: Word) -> None:
    """The tagger and the parser can disagree, and the parser sees more of the sentence."""
    text, tag = word.text, word.tag
    if word.dep in _NOMINAL and tag in ("VB", "VBP", "VBZ", "MD"):
        if not word.having(*SUBJECTS, "dobj", "aux"):
            tag = "NNS" if tag == "VBZ" else "NN"
    elif tag == "JJ" and text.endswith("est") and not wordnet("en", (text, ADJECTIVE)):
        tag = "JJS"
    elif word.index == 0 and word.dep in ("amod", "compound") and _lacks_subject(word.head):
        word.dep, tag = "nsubj", "NNP"  # a name that the tagger does not know
    elif tag in ("NN", "NNS", "JJ") and _stands_as_verb(word):
        guess = "VBG" if text.endswith("ing") else "VBD" if text.endswith("ed") else "VBP"
        guess = "VBZ" if tag == "NNS" else "VB" if guess == "VBP" and word.having("aux") else guess
        tag = guess if wordnet("en", (lemma(text, guess), VERB)) else tag
    if tag != word.tag:
        word.tag, word.lemma = tag, lemma(text, tag)


def _lacks_subject(verb: Word | None) -> bool:
    finite = verb is not None and verb.tag in ("VBZ", "VBD") and verb.dep == "ROOT"
    return bool(verb and finite and not verb.having(*SUBJECTS))


def _stands_as_verb(word: Word) -> bool:
    if word.having("det", "amod", "compound", "poss", "nummod"):
        return False
    if word.dep == "conj" and word.head and word.head.is_verb:
        return word.tag != "JJ" and word.head.lemma != "be"
    return word.dep in ("ROOT", "relcl", "advcl") and bool(word.having("nsubj", "aux"))


def _attach_low(conjunct: Word, verb: Word) -> None:
    """In "she says that A and B", B may be only what she says, so it must not be asserted."""
    clauses = [w for w in verb.having("ccomp", "advcl") if verb.index < w.index < conjunct.index]
    if not clauses or not clauses[-1].having(*SUBJECTS) or not clauses[-1].is_verb:
        return
    marks = [w for w in verb.having("cc") if clauses[-1].index < w.index < conjunct.index]
    if marks and (marks[0].text != "but" or conjunct.having("mark")):
        marks[0].attach(clauses[-1], "cc")
        conjunct.attach(clauses[-1], "conj")


def hinted(words: list[Word], sentence: Unparsed) -> Unparsed | None:
    """The sentence with an unmistakable verb in place of one that was taken for a noun.

    In "Betty lives in Rome" or "most dogs bark", it is the first that agrees with the noun before.
    """
    if any(word.is_verb and word.dep == "ROOT" for word in words):
        return None
    for noun, word in pairwise(words):
        singular = noun.tag in ("NN", "NNP") and word.text.endswith("s")
        verb = lemma(word.text, "VBZ") if singular else word.text
        if (singular or noun.tag == "NNS") and word.tag[0] in "NJ" and wordnet("en", (verb, VERB)):
            texts, norms = list(sentence.words), list(sentence.norms)
            texts[word.index] = norms[word.index] = "eats" if singular else "eat"
            return sentence._replace(words=texts, norms=norms)
    return None
