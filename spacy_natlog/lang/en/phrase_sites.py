"""Where a prepositional phrase belongs, if the parse may have it wrong."""

from ..lists import members
from .atoms import MOMENT
from .words import Word

_TRANSFERRING = members("en", "verbs", "transferring")
_REMOTE = members("en", "verbs", "remote")
_DATED = members("en", "nouns", "dated")
_OF_PLACE = members("en", "paraphrases", "of place")
_AT_HAND = members("en", "verbs", "physical") - {"verb.motion", "verb.creation"}
_MOVING = ("verb.motion", "verb.contact")
_SETTINGS = members("en", "nouns", "setting")
_PATHS = members("en", "prepositions", "path")


def topic_of(place: Word, verb: Word, noun: Word) -> Word | None:
    """Who "announced a factory in Texas" or "booked a hotel in Paris" may have been elsewhere."""
    remote = verb.kind == "verb.communication" or verb.lemma in _REMOTE
    new = any(word.text in ("a", "an") for word in noun.having("det"))
    placed = all(not w.atom and w.kind != "noun.time" for w in place.children)
    return noun if remote and new and placed and noun in verb.having("dobj") else None


def is_goal(to: Word, head: Word) -> bool:
    """As in "sent a report to the bank" and "worked from May to July"."""
    if head.text == "from" or head.atom == MOMENT:
        verb, first = to.verb_above, head.head if head.atom else head
        dated = [word.atom for word in to.children] == [MOMENT]
        return bool(dated and first and first.text == "from" and verb and first.head is verb)
    takers = all(
        w.tag in ("NNP", "PRP") or w.is_person or w.kind == "noun.group" for w in to.children
    )
    given = head.dep == "dobj" and head.head is not None and head.head.lemma in _TRANSFERRING
    return takers and given and not (head.head and head.head.having("dative", "prep"))


def is_agent(by: Word, noun: Word) -> bool:
    """As in "is being poured into a bowl by a cook"."""
    verb = by.verb_above
    ongoing = verb and any(word.text == "being" for word in verb.having("auxpass"))
    placed = noun.dep == "pobj" and noun.kind == "noun.artifact"
    doer = all(word.is_person for word in by.children)
    return bool(verb and ongoing and placed and doer and not verb.having("agent"))


def after_stranded(by: Word, verb: Word) -> bool:
    stranded = any(w.index == by.index - 1 and not w.children for w in verb.having("prep"))
    return stranded and bool(verb.having("auxpass"))


def lift_time(preposition: Word, noun: Word) -> None:
    """In "built a shed in May", the date is the verb's. "The flight on Monday" has its own."""
    verb = preposition.verb_above
    own = noun.kind in _DATED and any(w.text != "a" for w in noun.having("det", "poss"))
    if verb and verb is not noun and verb.index < noun.index and not own:
        above = noun
        while above.head and above.head is not verb:
            above = above.head
        if above.dep in ("dobj", "prep", "agent", "dative") and verb.lemma != "be":
            preposition.attach(verb, "prep")


def lift_place(by: Word, verb: Word) -> None:
    """In "is being washed by a man in the yard", the yard is where the washing is.

    A drone can be flown from the ground, so the verb must need its doer there.
    """
    at_hand = verb.kind in _AT_HAND or verb.lemma in ("ride", "perform")
    if at_hand and any(word.text == "being" for word in verb.having("auxpass")):
        for phrase in [p for agent in by.having("pobj") for p in agent.having("prep")[-1:]]:
            places = [w for w in phrase.having("pobj") if w.kind in _SETTINGS and w.tag == "NN"]
            if places and phrase.text in ("in", "on", "at"):
                phrase.attach(verb, "prep")


def gives_manner(adverb: Word, preposition: Word) -> bool:
    verb = preposition.head
    acts = verb is not None and verb.kind in _MOVING and verb.index < adverb.index
    manner = adverb.text.endswith("ly") or adverb.text in ("high", "low", "fast", "hard")
    manner = manner and adverb.text not in _OF_PLACE
    path = preposition.text in _PATHS and preposition.dep == "prep"
    path = path or preposition.text in ("next", "beside")
    path = path and all(w.kind != "noun.time" and not w.atom for w in preposition.children)
    return acts and manner and path and adverb.index < preposition.index
