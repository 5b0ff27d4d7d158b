"""Words that are written apart and read as one: "part-time", "room 12"."""

from itertools import pairwise

from ..lists import members
from .morphology import lemma
from .words import Word, merge

_COLOURING = members("en", "paraphrases", "coloured") | members("en", "paraphrases", "colouring")
_LABELLED = members("en", "nouns", "labelled")
_MODIFYING = ("amod", "compound", "nmod", "acomp")


def join_words(words: list[Word]) -> None:
    count = len(words)
    for run in _hyphenated(words):
        text, last = "".join(word.spelled for word in run), run[-1]
        tag, ending = last.tag, last.text
        word = merge(run, words)
        if word.head and word.head.dep in ("det", "poss") and word.head.head:
            word.attach(word.head.head, "amod")
        word.text, word.atom, word.quantifier = text, "", ""
        if word.dep in _MODIFYING:
            tag, word.dep = "JJ", "acomp" if word.dep == "acomp" else "amod"
        elif word.dep.endswith(("obj", "subj", "subjpass", "attr")) and not tag.startswith("NN"):
            tag = "NN"
        word.tag, word.lemma = tag, text.removesuffix(ending) + lemma(ending, tag)
    for noun, number in list(pairwise(words)):
        if noun in words and _is_compound_adjective(noun, number):
            text = f"{noun.text}-{number.text}"
            word = merge([noun, number], words)
            word.text = word.lemma = text
            word.tag, word.dep = "JJ", "acomp"
        elif noun in words and _labels(number, noun):
            tag, text, base = noun.tag, noun.text, noun.lemma
            word = merge([noun, number], words)
            word.label, word.tag, word.text, word.lemma = number.text, tag, text, base
            word.dep = "compound" if word.dep == "nummod" else word.dep
            if base in _LABELLED:
                word.tag = "NN"
    if len(words) < count:
        for index, word in enumerate(words):
            word.index = index


def _hyphenated(words: list[Word]) -> list[list[Word]]:
    runs: list[list[Word]] = []
    for before, hyphen, after in zip(words, words[1:], words[2:], strict=False):
        touching = before.end == hyphen.start and hyphen.end == after.start
        if hyphen.text == "-" and touching and after.text not in _COLOURING:
            if runs and runs[-1][-1] is before:
                runs[-1] += [hyphen, after]
            elif before.text != "-" != after.text:
                runs.append([before, hyphen, after])
    return runs


def _is_compound_adjective(noun: Word, adjective: Word) -> bool:
    """As in "is dishwasher safe"."""
    be = adjective.head
    said = adjective.dep == "acomp" and be is not None and be.index + 1 == noun.index
    return (
        said and noun.head in (be, adjective) and noun.kind == "noun.artifact" and not noun.children
    )


def _labels(number: Word, noun: Word) -> bool:
    """As in "order 58" and "the Trail 40 backpack", but not "gave Tom 3 books"."""
    if not number.text[:1].isdigit() or number.atom or noun.atom or noun.tag not in ("NN", "NNP"):
        return False
    if number.head is noun or noun.head is number:
        return noun.tag == "NNP" or noun.lemma in _LABELLED or number.dep == "nummod"
    counts = number.dep == "nummod" and number.head and number.head.tag in ("NNS", "NNPS")
    return not counts and number.text != "1" and (noun.tag == "NNP" or noun.lemma in _LABELLED)
