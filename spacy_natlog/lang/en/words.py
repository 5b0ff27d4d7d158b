"""A parsed sentence as plain objects that can be repaired, whichever parser made it."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from spacy.tokens import Span as DocSpan
from spacy.tokens import Token

from ...lexicon.wordnet import word as wordnet
from ...lexicon.wordnet import word_class
from ...logic.tree import FUNCTION, MODIFIER, NOUN, NOWHERE, VERB, Phrase, Span, cover
from ..lists import members
from .morphology import lemma

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
CONDITION = "condition"  # the label of a verb after "if"
RAISED = "raised"  # the label of a verb whose clause takes in the verb above it
GAP = "GAP"  # the tag of a relative pronoun whose place is understood

_PERSONS = members("en", "nouns", "person")
_NO_PERSONS = members("en", "nouns", "no person")
_CONTRACTIONS = {"n't": "not", "wo": "will", "sha": "shall"}
_IN_CHUNK = {"det", "predet", "amod", "compound", "nummod", "quantmod", "poss", "case", "nmod"}
_IN_CHUNK |= {"aux", "auxpass", "neg", "prt"}


@dataclass(slots=True, eq=False)
class Word:
    index: int
    text: str  # in lower case
    lemma: str
    tag: str
    dep: str
    start: int
    end: int
    head: "Word | None" = None
    children: list["Word"] = field(default_factory=list)
    after_comma: bool = False
    # For a noun: its determiner's section in determiners.txt, its number and its characters.
    determiner: str = ""
    number: int | None = None
    cue: Span = NOWHERE
    atom: str = ""  # its kind in atoms.py, if it stands for several words
    quantifier: str = ""  # of an amount or a count
    label: str = ""  # as in "room 12"

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith(("VB", "MD"))

    @property
    def kind(self) -> str:
        """Its WordNet class, such as "noun.animal" or "verb.motion"."""
        return word_class("en", (self.lemma, VERB if self.is_verb else NOUN))

    @property
    def is_person(self) -> bool:
        return not self.is_verb and is_person(self.lemma)

    @property
    def is_animate(self) -> bool:
        return self.is_person or self.kind == "noun.animal" or self.lemma == "animal"

    @property
    def verb_above(self) -> "Word | None":
        head = self.head
        while head and not head.is_verb:
            head = head.head
        return head

    @property
    def spelled(self) -> str:
        """The word with the determiner that was folded into it."""
        parts = self.determiner, self.number, self.quantifier, self.text, self.label
        return " ".join(str(part) for part in parts if part)

    def take_mark(self, text: str) -> bool:
        """Drop the conjunction that opens this verb's clause. False if it is another."""
        marks = [mark for verb in (self, *self.having("conj")) for mark in verb.having("mark")]
        if any(mark.text != text or mark.children for mark in marks):
            return False
        for mark in marks:
            mark.attach(None, "mark")
        return True

    def having(self, *deps: str) -> list["Word"]:
        return [child for child in self.children if child.dep in deps]

    def subtree(self) -> Iterator["Word"]:
        yield self
        for child in self.children:
            yield from child.subtree()

    def attach(self, head: "Word | None", dep: str) -> None:
        if self.head:
            self.head.children.remove(self)
        self.head, self.dep = head, dep
        if head:
            head.children.append(self)
            head.children.sort(key=lambda child: child.index)

    def replace(self, other: "Word") -> None:
        """Take another word's place and its dependents."""
        self.attach(other.head, other.dep)
        for child in list(other.children):
            child.attach(self, child.dep)

    def absorb(self, other: "Word") -> None:
        """Take another word out of the parse, and stand for both."""
        for child in list(other.children):
            child.attach(self, child.dep)
        other.attach(None, "folded")
        self.start, self.end = cover(self.span, other.span)


def merge(run: list[Word], words: list[Word]) -> Word:
    """Make one word of a run, in the place of its highest. The caller numbers the words anew."""
    top = min(reversed(run), key=lambda word: (word.text == ",", _depth(word)))
    for word in run:
        if word is not top:
            top.absorb(word)
            words.remove(word)
    return top


def _depth(word: Word) -> int:
    return 1 + _depth(word.head) if word.head else 0


def is_person(noun: str) -> bool:
    known = word_class("en", (noun, NOUN)) == "noun.person" and noun not in _NO_PERSONS
    return known or noun in _PERSONS


def is_kind_of(noun: str, kind: str) -> bool:
    """Whether a noun's first sense is below another noun."""
    found, general = wordnet("en", (noun, NOUN)), wordnet("en", (kind, NOUN))
    return bool(found and general and found.above and found.above[0] & general.known)


def _is_common(token: Token) -> bool:
    kind = word_class("en", (token.text, NOUN))
    determined = bool(kind) and any(child.dep_ in ("det", "poss") for child in token.lefts)
    stuff = kind in ("noun.food", "noun.substance", "noun.body") or is_kind_of(token.text, "drug")
    return determined or stuff


def _is_name(token: Token, text: str) -> bool:
    """Whether a word with a capital and no determiner is no common noun, whatever its tag."""
    deps = {child.dep_ for child in token.lefts}
    titled = all(child.text.istitle() and child.dep_ == "amod" for child in token.lefts)
    if token.dep_ in ("compound", "nmod", "attr") or not (deps <= {"compound"} or titled):
        return False
    if deps and token.text.istitle():
        return True  # "Halden Foods"
    kind = word_class("en", (lemma(text, token.tag_), NOUN))
    singular = token.tag_ == "NN" or token.text.isupper()
    return (
        singular
        and not deps
        and (kind in ("", "noun.person") and text not in _PERSONS)
        and not text.endswith(("ing", "one", "body"))
    )


def words_of(tokens: DocSpan, texts: list[str], offsets: list[int]) -> list[Word]:
    words: dict[int, Word] = {}
    cased = any(text[:1].isupper() for text in texts)
    for token, text, start in zip(tokens, texts, offsets, strict=True):
        if not token.is_space:
            written, text, tag, end = text, text.lower(), token.tag_, start + len(text)
            if not text.isascii():
                text = unicodedata.normalize("NFKC", text).replace("’", "'")
            elif tag == "NNP" and text == token.text and cased and _is_common(token):
                tag = "NN"  # "took aspirin", but not "met john"
            elif tag in ("NN", "NNS", "NNPS") and written[0].isupper() and _is_name(token, text):
                tag = "NNP"
            if text == "n't" or tag == "MD":
                text = _CONTRACTIONS.get(text, text)
            words[token.i] = Word(len(words), text, lemma(text, tag), tag, token.dep_, start, end)
    for token in tokens:
        head = token.head.i
        if head != token.i and token.i in words and head in words:
            words[token.i].head = words[head]
            words[head].children.append(words[token.i])
    return list(words.values())


def chunks(words: list[Word]) -> list[Span]:
    """Noun phrases with their prepositions, verb groups, and the other words alone."""

    def owner(word: Word) -> Word:
        while word.head and (word.dep in _IN_CHUNK or _inside_modifier(word, word.head)):
            word = word.head
        return next(iter(word.having("pobj")), word)

    runs = [list(run) for _, run in groupby(words, key=owner)]
    return [(run[0].start, run[-1].end) for run in runs if any(w.dep != "punct" for w in run)]


def _inside_modifier(word: Word, head: Word) -> bool:
    return head.dep in _IN_CHUNK or (word.dep == "advmod" and head.dep in ("acomp", "advmod"))


def verbatim(word: Word, operator: str = "opaque") -> Phrase:
    """A word with all that depends on it, as one phrase that is not understood."""
    return quoted(word.subtree(), operator)


def quoted(words: Iterable[Word], operator: str) -> Phrase:
    parts = sorted(words, key=lambda part: part.index)
    span = cover(*(span for part in parts for span in (part.cue, part.span)))
    return Phrase(" ".join(part.spelled for part in parts), FUNCTION, MODIFIER, operator, span=span)
