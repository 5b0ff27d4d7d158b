"""The participle of "there is no dog in a coat running", which parsers attach in many ways."""

from itertools import pairwise

from ...lexicon.wordnet import word_class
from ...logic.tree import NOUN, VERB
from ..lists import members
from .frame import OPTIONAL_OBJECT
from .morphology import lemma
from .paraphrases import is_clothing
from .words import SUBJECTS, Word

_PHYSICAL = members("en", "verbs", "physical")
_MINDFUL = ("verb.cognition", "verb.consumption", "verb.emotion")
_TENDING = members("en", "verbs", "tending")
_FACING = members("en", "verbs", "situated")
_COLOURS = members("en", "adjectives", "colour")
_GAITS = members("en", "places", "gait")
_DENIALS = (["no"], ["not", "a", "single"], ["not", "a"], ["not", "an"])


def find_predicate(words: list[Word]) -> None:
    denial = next((d for d in _DENIALS if d == [w.text for w in words[2 : 2 + len(d)]]), None)
    if len(words) < 5 or words[0].dep != "expl" or denial is None:
        return
    be = words[1]
    if be.dep != "ROOT" or len(be.having("attr")) != 1:
        return
    _split_compound(be.having("attr")[0], words[2 + len(denial) :])
    (noun,) = be.having("attr")
    for word in noun.having("acl", "conj"):
        _place_participle(word, noun, words[word.index - 1])
    (noun,) = be.having("attr")
    verb = next((word for word in words[noun.index :] if _may_be_predicate(word, noun)), None)
    if verb is None:
        return
    if (head := verb.head) and verb.dep == "pcomp":  # "with a stick" taken for its subject
        verb.having("nsubj")[0].attach(head, "pobj")
    verb.attach(noun, "acl")
    for word in be.having("prep"):
        if word.index < verb.index:
            word.attach(noun, "prep")
    later = [word for word in be.having("conj") if word.index > verb.index]
    if later and all(word.tag == "VBG" and not word.having(*SUBJECTS) for word in later):
        for word in be.having("cc", "conj"):
            word.attach(verb, word.dep)


def _place_participle(verb: Word, noun: Word, before: Word) -> None:
    """Mend "no dog grooming", "no nun and boy singing" and "no one in a room facing north"."""
    if verb.tag != "VBG":
        return
    if verb.dep == "conj" and before.dep == "compound" and before.is_animate:
        before.attach(noun, "conj")
        verb.attach(before, "acl")
    elif before is noun and noun.kind == "noun.animal" and verb.lemma in _TENDING:
        if not verb.children:
            verb.replace(noun)
            noun.attach(verb, "compound")
            verb.tag, verb.lemma = "NN", verb.text
    elif before.dep == "pobj" and verb.lemma in _FACING:
        verb.attach(before, "acl")


def _may_be_predicate(verb: Word, noun: Word) -> bool:
    """Whether it follows only modifiers of a person or animal, none of which could be its doer."""
    if verb.tag != "VBG" or verb.having("aux", "mark") or verb.head is None:
        return False
    if verb.head is noun:
        return verb.dep == "acl"
    subjects = verb.having(*SUBJECTS)
    if verb.dep == "pcomp" and verb.head.text == "with" and len(subjects) == 1:
        host = subjects[0]
    elif verb.dep in ("acl", "advcl") and not subjects:
        host = verb.head
    else:
        return False
    # An engine can run and a room can overlook a park, but a coat does nothing.
    if host.is_verb and verb.kind not in _PHYSICAL:
        places = [w for prep in host.having("prep") + noun.having("prep") for w in prep.children]
        host = next((w for w in places if w.index == verb.index - 1), host)
    inert = host.is_verb or host.text in _COLOURS or is_clothing(host)
    inert = inert or (host.kind == "noun.artifact" and verb.kind in _MINDFUL)
    inert = inert or (host.kind == "noun.body" and bool(verb.having("dobj")))
    return noun.is_animate and inert


def _split_compound(noun: Word, words: list[Word]) -> None:
    """Undo a compound in "no one typing" or "no cat drinking milk", but not "no staff parking"."""
    for doer, verb in pairwise(word for word in words if word.index <= noun.index):
        sure = doer.text == "one" or doer.kind == "noun.animal"
        sure = sure or (verb is noun and verb.tag == "VBG" and doer.is_animate)
        stem = lemma(verb.text, "VBG")
        # No kind of hair or bread is named for a person and what they do to it.
        worked = doer.is_person and verb.head is noun and noun.kind in ("noun.body", "noun.food")
        worked = worked and word_class("en", (stem, VERB)) == "verb.contact"
        sure = sure or worked or (verb is noun and doer.is_animate and stem in _GAITS)
        if not (
            sure and doer.head in (verb, noun) and verb.text.endswith("ing") and stem != verb.text
        ):
            continue
        kind = word_class("en", (stem, VERB))  # not "no fish breeding ground"
        # Nor "no one meaning" or "no dog grooming".
        act = word_class("en", (verb.text, NOUN)) in ("", "noun.act") or stem in OPTIONAL_OBJECT
        if doer.kind == "noun.animal":
            act = kind in ("verb.consumption", "verb.communication")
        act = act or (stem in _GAITS and (doer.is_person or stem != "walk"))
        transitive = worked or (verb.head is noun and kind == "verb.consumption")
        if (verb is noun and kind and act) or transitive:
            doer.attach(noun.head, "attr")
            for word in (*noun.children, *verb.children):
                if word.index < doer.index:
                    word.attach(doer, word.dep)
            verb.attach(doer, "acl")
            doer.tag, verb.tag, verb.lemma = "NN", "VBG", stem
            if verb is not noun:
                noun.attach(verb, "dobj")
            return
