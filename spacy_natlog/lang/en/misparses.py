"""Parses that no grammar allows, each put right where the words leave one way to do so."""

from itertools import pairwise

from ...lexicon.wordnet import word as wordnet
from ...lexicon.wordnet import word_class
from ...logic.tree import ADVERB, NOUN
from ..lists import members
from .morphology import lemma
from .words import SUBJECTS, Word

_COLOURS = members("en", "adjectives", "colour")
_PHYSICAL = members("en", "verbs", "physical")
_AUXILIARIES = members("en", "verbs", "auxiliary")
_STUFF = ("noun.food", "noun.substance", "noun.animal", "noun.Tops")
_FINITE = ("VBZ", "VBP", "VBD", "MD")


def mend(words: list[Word]) -> None:
    for word in words:
        if word.dep in ("aux", "auxpass") and word.head and not word.head.having(*SUBJECTS):
            for own in word.having(*SUBJECTS, "neg"):
                own.attach(word.head, own.dep)
    for before, word in pairwise(words):
        if word.text.endswith("ing"):
            _compound_verb(before, word)
            _progressive(word)
            _second_participle(before, word)
        elif before.tag in ("VBD", "VBN") and word.head is before and word.dep == "dobj":
            _participle_before_noun(before, word)
        elif before.tag == "NN" and not word.children:
            _compound_noun(before, word)
    for mark in words:
        if mark.dep == "cc" and mark.head and not mark.head.having("conj"):
            _find_conjunct(mark, mark.head)
    for word in words:
        if word.is_verb and not word.having(*SUBJECTS) and _finite(word).tag in _FINITE:
            _find_subject(word, words)
        if word.dep == "conj":
            _join(word, words)


def _finite(verb: Word) -> Word:
    return [*verb.having("aux", "auxpass"), verb][0]


def _compound_verb(first: Word, verb: Word) -> None:
    """Make one verb of "is rock climbing". Neither half will do: to baby sit is not to sit."""
    be = verb.head if verb.dep == "attr" and verb.children[:1] == [first] else None
    act = word_class("en", (verb.text, NOUN)) in ("noun.act", "noun.event")
    if be and first.dep == "compound" and act and not be.having("expl"):
        if not any(subject.is_person for subject in be.having("nsubj")):
            return
        verb.replace(be)
        be.attach(verb, "aux")
    elif first.tag == "VB" and verb.head is first and first.having("aux"):
        if first.having("aux")[-1].lemma != "be":
            return
        verb.replace(first)
    elif not (first.tag == "NN" and first.dep in ("dep", "compound") and first.head is verb):
        return
    bare = not (first.having("det", "amod", "compound", "poss") or verb.having("det", "amod"))
    if bare and verb.having("aux"):
        verb.absorb(first)
        verb.tag, verb.lemma = "VBG", f"{first.text}_{lemma(verb.text, 'VBG')}"
        verb.text = f"{first.text}_{verb.text}"


def _progressive(verb: Word) -> None:
    """A cook who "is frying fish" is not a kind of fish."""
    noun = verb.head
    be = noun.head if noun and noun.dep == "attr" and noun.tag in ("NN", "NNS") else None
    manner = [w for w in noun.children if w.index < verb.index] if noun else []
    adverbs = all(w.dep == "amod" and wordnet("en", (w.text, ADVERB)) for w in manner)
    stem = lemma(verb.text, "VBG")
    if noun and be and stem != verb.text and adverbs and verb.index < noun.index:
        people = any(subject.is_person for subject in be.having("nsubj"))
        # Nor is one person several things.
        several = noun.tag == "NNS" and be.tag == "VBZ"
        if people and (several or noun.kind in _STUFF):
            verb.replace(be)
            be.attach(verb, "aux")
            verb.tag, verb.lemma, noun.dep = "VBG", stem, "dobj"
            for adverb in manner:
                adverb.tag = "RB"
                adverb.attach(verb, "advmod")


def _second_participle(mark: Word, word: Word) -> None:
    """Who "is wearing a hat and dancing" wears no dancing."""
    noun = word.head
    verb = noun.head if noun and noun.dep == "dobj" and mark.head is noun else None
    acts = word.tag == "VBG" or word.kind == "noun.act"
    if noun and verb and verb.tag == "VBG" and word.dep == "conj" and acts and noun.having("det"):
        word.tag, word.lemma = "VBG", lemma(word.text, "VBG")
        mark.attach(verb, "cc")
        word.attach(verb, "conj")


def _compound_noun(first: Word, word: Word) -> None:
    """The last noun of a compound can be taken for a second object, or for a verb."""
    verb = word.head
    if verb is None or verb.tag != "VBG" or first.is_animate:
        return
    second = word.dep == "dobj" and first.dep == "conj" and first.head in verb.having("dobj")
    if second or (word.dep == "conj" and word.tag == "VBZ" and first.dep == "dobj"):
        if word.is_verb:
            word.tag, word.lemma = "NNS", lemma(word.text, "NNS")
        word.replace(first)
        first.attach(word, "compound")


def _participle_before_noun(participle: Word, noun: Word) -> None:
    """No clause is meant by "chopped onions" as a subject, or right after a verb."""
    verb = participle.head
    if verb is None or noun.children or participle.children[0] is not noun:
        return
    follows = participle.dep in ("advcl", "xcomp") and verb.index == participle.index - 1
    follows = follows and verb.tag == "VBG" and verb.lemma not in _AUXILIARIES
    if follows or participle.dep in ("nsubj", "nsubjpass"):
        noun.replace(participle)
        if follows:
            for word in (noun, *noun.having("prep")):
                word.attach(verb, "dobj" if word is noun else "prep")
        participle.attach(noun, "amod")


def _find_conjunct(mark: Word, first: Word) -> None:
    """A second subject or participle that starts right after a conjunction is a conjunct."""
    if first.head and first.dep in ("nsubj", "nsubjpass", "acl"):
        for other in first.head.having(first.dep):
            if min(word.index for word in other.subtree()) == mark.index + 1:
                other.attach(first, "conj")


def _find_subject(verb: Word, words: list[Word]) -> None:
    """Give a finite verb with no conjunction before it the subject that another word took."""
    start = _finite(verb).index
    other = verb.head or next(iter(verb.having("ccomp")), None)
    if other is None or not other.is_verb or other.index > start:
        return
    if verb.dep not in ("conj", "advcl", "ROOT") or other.having("cc"):
        return
    if not any(subject.tag[0] != "W" for subject in other.having("nsubj")):
        return
    role = "nsubjpass" if verb.having("auxpass") else "nsubj"
    before = words[start - 1]
    first = before.head if before.dep == "conj" and before.tag.startswith("NN") else None
    if first and first.dep in ("dobj", "pobj") and len(first.having("cc")) == 1:
        # "We wear coats and snow is falling", but not "we say tea and cake are free"
        if verb.head and other.kind in _PHYSICAL and (start < verb.index or verb.lemma == "be"):
            first.having("cc")[0].attach(other, "cc")
            verb.attach(other, "conj")
            before.attach(verb, role)
        elif verb.dep == "conj":
            verb.dep = "dep"  # the noun may be its subject, so the clause is not understood
    elif _finite(verb).lemma == "be" and _is_participial(other, verb):
        # "The van parked in the yard is leaking"
        (subject,) = other.having("nsubj")
        noun = words[other.index - 1]
        verb.attach(None, "ROOT")
        subject.attach(verb, role)
        other.attach(
            noun if noun.tag.startswith("NN") and noun in subject.subtree() else subject, "acl"
        )
        other.tag = "VBN"


def _is_participial(verb: Word, main: Word) -> bool:
    rest = [child for child in verb.children if child is not main and child.dep != "punct"]
    deps = [child.dep for child in rest if child.text not in _COLOURS]
    simple = deps[:1] == ["nsubj"] and set(deps[1:]) <= {"prep"} and len(rest) > 1
    marked = any(child.dep == "mark" or child.tag.startswith("W") for child in main.children)
    return verb.tag in ("VBD", "VBN") and "ROOT" in (verb.dep, main.dep) and simple and not marked


def _join(conjunct: Word, words: list[Word]) -> None:
    """A conjunct and its conjunction belong to one word, which is of the conjunct's kind."""
    start = min(word.index for word in conjunct.subtree())
    mark, head = words[start - 1], conjunct.head
    if mark.dep != "cc" or head is None or not head.is_verb:
        return
    # What ends at the conjunction, from the inside out, up to the nearest verb.
    open_: list[Word] = []
    word: Word | None = words[start - 2]
    while word and not word.is_verb:
        open_.append(word)
        word = word.head
    if word is not head:
        return
    nouns = [word for word in open_ if word.dep in ("dobj", "pobj")]
    beings = [noun for noun in nouns if noun.is_animate or noun.tag == "PRP"]
    if conjunct.is_animate and beings == nouns[:1]:
        nouns = beings  # "is taking a picture of herself and a friend"
    if conjunct.is_verb:
        if mark.head in open_ and not mark.head.having("conj"):
            mark.attach(head, "cc")  # "is wearing a hat and dancing"
    elif conjunct.tag.startswith("NN") and conjunct.having("det") and len(nouns) == 1:
        last = all(child.index < conjunct.index for child in conjunct.children)
        if last and all(other in open_ for other in head.having("dobj", "attr")):
            mark.attach(nouns[0], "cc")  # "is waiting by the gate and the shed"
            conjunct.attach(nouns[0], "conj")
