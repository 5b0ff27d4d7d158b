"""Give a prepositional phrase that two sentences share the same attachment in both.

"Saw a man in the park" can be parsed in two ways, and a parser may choose one for the premise and
the other for the hypothesis. Nothing is moved unless each sentence allows the other's choice, or
the place of the event could stand nowhere else: after a passive's agent, or after an object.
"""

from ..logic.canonical import is_definite, is_veridical
from ..logic.quantifiers import SCENE, THE
from ..logic.scope import quantified
from ..logic.tree import (
    ADVERB,
    ATTRIBUTE,
    NOUN,
    NOWHERE,
    OBJECT,
    SUBJECT,
    VERB,
    Phrase,
)
from .script import Links

_FIXED = (SUBJECT, OBJECT, ATTRIBUTE, "", "of", "by")
_OF_EVENTS = ("at", "near", "beside", "into", "onto", "through", "across", "along")


def agree(premise: Phrase, hypothesis: Phrase, links: Links) -> Phrase:
    """The hypothesis, with the premise's attachments where they are possible."""
    old, new = _Layout(premise), _Layout(hypothesis)
    partner = dict(links.keys())
    for p, h in links:
        ours, theirs = old.parents.get(p), new.parents.get(h)
        if not (ours and theirs) or partner.get(ours.id) in (None, theirs.id):
            continue
        phrase = new.phrases[h]
        if phrase.role != old.phrases[p].role or not _movable(phrase):
            continue
        site = partner[ours.id]
        allowed = theirs.id in map(partner.get, old.sites(old.phrases[p]))
        # The place in "Leeds, where she opened a shop" has no preposition.
        relative = old.phrases[p].cue == NOWHERE and new.follows_object(phrase, site)
        allowed = allowed or relative or new.follows_agent(phrase, site)
        if allowed and site in new.sites(phrase):
            moved = phrase._replace(required=old.phrases[p].required)
            hypothesis = _move(hypothesis, moved, theirs.id, site)
            new = _Layout(hypothesis)
    return hypothesis


def _movable(phrase: Phrase) -> bool:
    prepositional = quantified(phrase) and is_veridical(phrase) and phrase.role not in _FIXED
    return prepositional or phrase.operator == "without" or phrase.term == ("outside", ADVERB)


class _Layout:
    def __init__(self, tree: Phrase) -> None:
        self.phrases = {phrase.id: phrase for phrase in tree.walk()}
        self.parents = {c.id: phrase for phrase in self.phrases.values() for c in phrase.children}

    def sites(self, modifier: Phrase) -> list[int]:
        """The ids of the nouns and verbs that end just before a modifier."""
        start = modifier.extent()[0]
        before = [p for p in self.phrases.values() if p.span != NOWHERE and p.span[1] <= start]
        site = max(before, key=lambda phrase: phrase.span, default=None)
        found = []
        while site:
            if site.pos in (NOUN, VERB) and site.span != NOWHERE and site.span[1] <= start:
                found.append(site.id)
            site = self.parents.get(site.id)
        return found

    def follows_object(self, modifier: Phrase, verb: int) -> bool:
        """Whether it is a place that hangs on the verb's object, as in "opened a shop in Leeds"."""
        thing = self.phrases[verb].child(OBJECT)
        place = modifier.role in ("in", "at") and is_definite(modifier)
        return bool(place and thing and thing.operator == "a" and modifier in thing.children)

    def follows_agent(self, modifier: Phrase, verb: int) -> bool:
        """Whether it hangs on a subject that comes after the verb, as a passive's does.

        "By a man from Japan", "with a beard" and "in a coma" are read of the agent, and stay.
        """
        setting = modifier.role in ("in", "on") and modifier.operator.startswith((THE, SCENE))
        if not (setting or modifier.role in _OF_EVENTS):
            return False
        clause = self.phrases[verb]
        agent = clause.child(SUBJECT)
        passive = agent and clause.child(OBJECT) and agent.span > clause.span
        return bool(agent and passive and is_veridical(agent) and modifier in agent.walk())


def _move(phrase: Phrase, moved: Phrase, source: int, target: int) -> Phrase:
    children = [
        _move(child, moved, source, target)
        for child in phrase.children
        if not (phrase.id == source and child.id == moved.id)
    ]
    return phrase._replace(children=(*children, moved) if phrase.id == target else tuple(children))
