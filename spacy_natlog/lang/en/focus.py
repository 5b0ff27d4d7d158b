"""Put "only" and "except" with the noun that they are about, and undo clefts."""

from .atoms import MOMENT
from .words import SUBJECTS, Word

EXCEPT = "except"
ONLY = "only"

_TOTAL = ("every", "all", "each", "any", "no", "none")
_TOTAL_PRONOUNS = ("everyone", "everybody", "everything", "nobody", "nothing", "anyone", "anything")


def mark_focus(words: list[Word]) -> None:
    for word in words:
        if word.text == "only" and not word.children and word is not words[-1]:
            _only(word, words[word.index + 1], words)
        elif word.text == "except" or (word.text == "but" and word.index):
            _exception(word, words)
        elif word.text in ("all", "both", "each") and word.dep in ("advmod", "appos", "dep", "det"):
            _floated(word)
        elif word.text == "it" and word.dep == "nsubj" and word.head and word.head.lemma == "be":
            _cleft(word, word.head)


def _only(only: Word, first: Word, words: list[Word]) -> None:
    """Just before a noun phrase or its preposition, it is about that phrase."""
    noun: Word | None = None if first.text == "some" else first
    if first.dep == "prep":
        noun = next(iter(first.having("pobj")), None)
    while noun and noun.dep in ("det", "amod", "compound", "poss", "nmod"):
        noun = noun.head
    inside = only.index and words[only.index - 1].dep in ("det", "poss", "case", "neg")
    # "Is only a scratch" belittles.
    if noun and noun.dep in ("nsubj", "nsubjpass", "dobj", "pobj") and not inside:
        nested = (
            noun.dep == "pobj" and noun.head and noun.head.head and noun.head.head.tag[0] == "N"
        )
        if not (nested or noun.having("conj")):
            only.attach(noun, ONLY)


def _exception(word: Word, words: list[Word]) -> None:
    totals = [
        other.head if other.dep in ("det", "predet") and other.head else other
        for other in words[: word.index]
        if other.text in _TOTAL or other.text in _TOTAL_PRONOUNS
    ]
    objects = word.having("pobj")
    if word.text == "but" and word.dep == "cc" and word.head in totals[-1:] and word.head:
        objects = word.head.having("conj") if word.head.end + 1 == word.start else []
    if len(totals) == 1 == len(objects) and all(child in objects for child in word.children):
        # In "all of the rooms", the rooms take the place of "all".
        owner = next((n for of in totals[0].having("prep") for n in of.having("pobj")), totals[0])
        owner = owner if totals[0].text in _TOTAL else totals[0]
        # In "all rooms are cleaned daily except Sundays", no room is left out.
        own = set(owner.subtree())
        between = [w for w in words[owner.index : word.index] if w not in own and w.tag[0] in "NR"]
        timed = [w.kind == "noun.time" or w.atom == MOMENT for w in (owner, objects[0])]
        if owner not in word.subtree() and not between and timed[0] == timed[1]:
            objects[0].attach(word, "pobj")
            word.attach(owner, EXCEPT)


def _floated(quantifier: Word) -> None:
    """Read "the guests all left" as "all the guests left"."""
    head = quantifier.head
    if head is None or quantifier.children:
        return
    nouns = head.having("nsubj", "nsubjpass") if head.is_verb else [head]
    verb = nouns[0].head if nouns else None
    if head.is_verb and nouns and nouns[0].having("conj") and quantifier.text == "both":
        quantifier.attach(nouns[0], "preconj")
    elif (
        verb and nouns[0].tag == "NNS" and nouns[0].dep in SUBJECTS and not nouns[0].having("conj")
    ):
        marks = nouns[0].having("det", "nummod", "poss")
        between = nouns[0].index < quantifier.index <= verb.index + (verb.lemma == "be")
        if between and all(mark.text == "the" for mark in marks) and not verb.having("neg"):
            nouns[0].determiner = "every"
            for word in (quantifier, *marks):
                word.text = ""  # so that it is not read as a determiner again
                word.attach(None, "folded")


def _cleft(it: Word, be: Word) -> None:
    """Read "it was Tom who left" as "only Tom left"."""
    match [child for child in be.children if child is not it and child.dep != "punct"]:
        case [focus, *rest] if focus.dep == "attr" and len(rest) < 2:
            verb = next(iter(rest or focus.having("relcl")), None)
        case _:
            return
    named = focus.tag in ("NNP", "PRP") or bool(rest)
    pronoun = verb.children[0] if verb and verb.children else None
    if verb and named and pronoun and pronoun.text in ("who", "that"):
        role = pronoun.dep if pronoun.dep in (*SUBJECTS, "dobj") else ""
        if role and verb.dep in ("relcl", "ccomp"):
            verb.attach(be.head, be.dep)
            focus.attach(verb, role)
            it.attach(focus, ONLY)
            for word in (pronoun, *be.children, be):
                word.attach(None, "folded")
