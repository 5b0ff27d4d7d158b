"""Repairs to the frequent errors of a parse, and to choices that are unsafe to reason from."""

import re
from itertools import pairwise

from ...lexicon.wordnet import word as wordnet
from ...lexicon.wordnet import word_class
from ...logic.amounts import amount
from ...logic.tree import NOUN, VERB
from ..lists import members
from .atoms import AMOUNT, MOMENT
from .dates import when
from .determiners import numeral
from .embedding import is_factive
from .morphology import lemma
from .numbers import age
from .parser import Unparsed
from .tags import retag
from .words import SUBJECTS, Word

_PUNCTUATION = re.compile(r"""[-.,;:!()\[\]"'`“”‘–—…]+""")
_COLOURS = members("en", "adjectives", "colour")
_SHADES = members("en", "adjectives", "shade")
_COMMENTS = members("en", "adjectives", "comment")
_OF_PARTS = _COLOURS | members("en", "adjectives", "subsective")
_CONSEQUENCES = members("en", "verbs", "consequence")
_CONCEDING = members("en", "connectives", "because")
_STATES = ("down", "up", "out", "off", "away", "offline", "online")
_OF_FACTS = members("en", "verbs", "of facts")
_TRANSFERRING = members("en", "verbs", "transferring")
_REMOTE = members("en", "verbs", "remote")
_DATED = members("en", "nouns", "dated")
_OF_PLACE = members("en", "paraphrases", "of place")
_AT_HAND = members("en", "verbs", "physical") - {"verb.motion", "verb.creation"}
_MOVING = ("verb.motion", "verb.contact")
_SETTINGS = members("en", "nouns", "setting")
_PATHS = members("en", "prepositions", "path")


def repair(words: list[Word]) -> None:
    for word in words:
        retag(word)
    for word in words:
        head = word.head
        if head is None:
            continue
        if word.dep in ("advcl", "relcl", "acl", "ccomp") and word.is_verb:
            _place_adverbial(word, head)
        if word.dep in ("advcl", "relcl", "ccomp") and word.is_verb:
            _place_relative(word, words)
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
            word.attach(_verb_above(word) or head, "npadvmod")  # "waited an hour yesterday"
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
            _attach_low(word, head, words)
        elif word.text == "to" and word.dep == "prep" and _is_goal(word, head):
            word.attach(_verb_above(word), "prep")
        elif word.text in ("in", "at") and (topic := _topic(word, head, words[word.index - 1])):
            word.attach(topic, "prep")
        elif word.dep == "prep" and word.children and when(word, word.children[0]):
            _lift_time(word, head)
        elif word.dep in ("xcomp", "advcl") and head.lemma == "have" and head.having("dobj"):
            if [w.tag for w in word.having("aux")] == ["TO"] and word.index > head.index:
                word.attach(head.having("dobj")[0], "relcl")  # "has no right to speak"
        elif word is words[0] and word.text in ("almost", "nearly") and words[1].dep in SUBJECTS:
            word.attach(words[1], "advmod")  # "almost everybody"
        elif word.dep == "amod" and _modifies_next(word, words[word.index + 1 :][:1]):
            word.attach(words[word.index + 1], "amod")
        elif word.text == "by" and _after_stranded(word, head):
            # "was laughed at by a child", but "was tampered with by the door"
            doer = any(w.is_animate or w.tag == "PRP" for w in word.children)
            word.dep = "agent" if doer else "prep"
        elif word.dep == "agent":
            _lift_place(word, head)
        elif word.dep == "advmod" and head.dep in ("prep", "advmod") and _gives_manner(word, head):
            word.attach(head.head, "advmod")  # "drove slowly along the road"


def _place_adverbial(verb: Word, head: Word) -> None:
    """A clause in "before" or "after" is no complement, and describes no noun but a time."""
    above = _verb_above(verb)
    timed = [mark.text for mark in verb.having("mark")] in (["before"], ["after"])
    if above and timed and (head.is_verb or (head.dep == "dobj" and head.kind != "noun.time")):
        verb.attach(above, "advcl")


def _topic(place: Word, verb: Word, noun: Word) -> Word | None:
    """Who "announced a factory in Texas" or "booked a hotel in Paris" may have been elsewhere."""
    remote = verb.kind == "verb.communication" or verb.lemma in _REMOTE
    new = any(word.text in ("a", "an") for word in noun.having("det"))
    placed = all(not w.atom and w.kind != "noun.time" for w in place.children)
    return noun if remote and new and placed and noun in verb.having("dobj") else None


def _is_goal(to: Word, head: Word) -> bool:
    """As in "sent a report to the bank" and "worked from May to July"."""
    if head.text == "from" or head.atom == MOMENT:
        verb, first = _verb_above(to), head.head if head.atom else head
        dated = [word.atom for word in to.children] == [MOMENT]
        return bool(dated and first and first.text == "from" and verb and first.head is verb)
    takers = all(
        w.tag in ("NNP", "PRP") or w.is_person or w.kind == "noun.group" for w in to.children
    )
    given = head.dep == "dobj" and head.head is not None and head.head.lemma in _TRANSFERRING
    return takers and given and not (head.head and head.head.having("dative", "prep"))


def _modifies_next(adjective: Word, following: list[Word]) -> bool:
    """Light brown hair is not light, and a blue eyed child is not blue."""
    for word in following:
        if word.dep == "amod" and word.head is adjective.head:
            shade = adjective.text in _SHADES and word.text in _COLOURS
            part = word_class("en", (lemma(word.text, "VBN"), NOUN)) == "noun.body"
            return shade or (part and word.text.endswith("ed") and adjective.text in _OF_PARTS)
    return False


def _after_stranded(by: Word, verb: Word) -> bool:
    stranded = any(w.index == by.index - 1 and not w.children for w in verb.having("prep"))
    return stranded and bool(verb.having("auxpass"))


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


def _lift_time(preposition: Word, noun: Word) -> None:
    """In "built a shed in May", the date is the verb's. "The flight on Monday" has its own."""
    verb = _verb_above(preposition)
    own = noun.kind in _DATED and any(w.text != "a" for w in noun.having("det", "poss"))
    if verb and verb is not noun and verb.index < noun.index and not own:
        above = noun
        while above.head and above.head is not verb:
            above = above.head
        if above.dep in ("dobj", "prep", "agent", "dative") and verb.lemma != "be":
            preposition.attach(verb, "prep")


def _lift_place(by: Word, verb: Word) -> None:
    """In "is being washed by a man in the yard", the yard is where the washing is.

    A drone can be flown from the ground, so the verb must need its doer there.
    """
    at_hand = verb.kind in _AT_HAND or verb.lemma in ("ride", "perform")
    if at_hand and any(word.text == "being" for word in verb.having("auxpass")):
        for phrase in [p for agent in by.having("pobj") for p in agent.having("prep")[-1:]]:
            places = [w for w in phrase.having("pobj") if w.kind in _SETTINGS and w.tag == "NN"]
            if places and phrase.text in ("in", "on", "at"):
                phrase.attach(verb, "prep")


def _gives_manner(adverb: Word, preposition: Word) -> bool:
    verb = preposition.head
    acts = verb is not None and verb.kind in _MOVING and verb.index < adverb.index
    manner = adverb.text.endswith("ly") or adverb.text in ("high", "low", "fast", "hard")
    manner = manner and adverb.text not in _OF_PLACE
    path = preposition.text in _PATHS and preposition.dep == "prep"
    path = path or preposition.text in ("next", "beside")
    path = path and all(w.kind != "noun.time" and not w.atom for w in preposition.children)
    return acts and manner and path and adverb.index < preposition.index


def _place_relative(verb: Word, words: list[Word]) -> None:
    """Give a relative clause to the noun before it, unless "which" may mean the whole clause."""
    pronoun = next((child for child in verb.children if child.dep != "punct"), verb)
    if pronoun.text == "where" and pronoun.index > 1 and words[pronoun.index - 1].text == ",":
        place = words[pronoun.index - 2]
        if place.tag.startswith("NN") and not place.atom:
            verb.attach(place, "relcl")
    if pronoun.text not in ("which", "who") or pronoun.index < 2:
        return
    comma = words[pronoun.index - 1].text == ","
    noun = words[pronoun.index - 1 - comma]
    if comma:
        _close_relative(verb, words)
    colour = any(word.text in _COLOURS for word in verb.having("acomp"))
    of_noun = not comma or pronoun.text == "who" or verb.tag == "VBP" or colour
    # In "we deleted the file, which broke the build", the file broke nothing.
    effect = verb.tag == "VBD" and pronoun.dep == "nsubj" and bool(verb.having("dobj"))
    effect = effect and noun.dep == "dobj" and not (noun.is_animate or noun.kind == "noun.group")
    comment = not of_noun and (effect or _may_comment(verb))
    if verb.dep != "relcl" and not comment:
        if noun.tag.startswith("NN") and not noun.atom and noun not in verb.subtree():
            verb.attach(noun, "relcl")
    elif verb.dep == "relcl" and comment:
        main = _verb_above(verb)
        if main and main.index < noun.index:
            verb.attach(main, "advcl")


def _may_comment(verb: Word) -> bool:
    """Whether "which" can be a fact, as in "which is bad" and "which she denies"."""
    if verb.having("auxpass") and not verb.having("acomp"):
        return False
    if not any(subject.text == "which" for subject in verb.having(*SUBJECTS)):
        return verb.lemma in _OF_FACTS or verb.kind in _OF_FACTS or bool(verb.having("xcomp"))
    judges = any(word.text in _COMMENTS for word in verb.having("acomp"))
    judges = judges or (verb.lemma == "be" and verb.dep != "relcl")
    return judges or verb.kind == "verb.emotion" or verb.lemma in _CONSEQUENCES


def _verb_above(word: Word) -> Word | None:
    head = word.head
    while head and not head.is_verb:
        head = head.head
    return head


def _close_relative(verb: Word, words: list[Word]) -> None:
    """The second comma of "is holding a lamp, which is red, and singing" ends the clause."""
    main = _verb_above(verb)
    if main is None or main.dep != "ROOT" or main.index > verb.index:
        return
    for mark in [mark for word in (verb, *verb.having("acomp")) for mark in word.having("cc")]:
        rest = [word for word in verb.having("conj") if word.index > mark.index and word.is_verb]
        parallel = all(word.having(*SUBJECTS) or word.tag == main.tag != verb.tag for word in rest)
        if words[mark.index - 1].text == "," and rest and parallel:
            for word in (mark, *rest):
                word.attach(main, word.dep)


def _attach_low(conjunct: Word, verb: Word, words: list[Word]) -> None:
    """In "she says that A and B", B may be only what she says, so it must not be asserted."""
    clauses = [w for w in verb.having("ccomp", "advcl") if verb.index < w.index < conjunct.index]
    clauses = [w for w in clauses if [s.text for s in w.having(*SUBJECTS)] != ["which"]]
    if not clauses or not clauses[-1].having(*SUBJECTS) or not clauses[-1].is_verb:
        return
    marks = [w for w in verb.having("cc") if clauses[-1].index < w.index < conjunct.index]
    if marks and words[marks[0].index - 1].text == "," and not conjunct.having("mark"):
        # After a comma, only a report in the same tense may go on, or a condition.
        inner = clauses[-1]
        report = inner.dep == "ccomp" and not is_factive(verb.lemma)
        opening = [
            child.text for child in inner.children if child.dep == "mark" or child.tag == "WRB"
        ]
        condition = inner.dep == "advcl" and ("if" in opening or not _is_past(inner))
        condition = condition and not _CONCEDING.intersection(opening)
        if not (condition or (report and _is_past(inner) == _is_past(conjunct))):
            return
    if marks and (marks[0].text != "but" or conjunct.having("mark")):
        marks[0].attach(clauses[-1], "cc")
        conjunct.attach(clauses[-1], "conj")


def _is_past(verb: Word) -> bool:
    first = [*verb.having("aux", "auxpass"), verb][0]
    return first.tag == "VBD" or first.text in ("would", "could")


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
