"""A verb with its dependents in other words: who jumps over a fence jumps the fence."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ...lexicon.wordnet import word_class
from ...logic.canonical import is_definite
from ...logic.scope import quantified
from ...logic.tree import EXIST, NOUN, OBJECT, PROGRESSIVE, SUBJECT, Phrase
from ..lists import sections
from .frame import OPTIONAL_OBJECT
from .places import is_of, related
from .words import is_kind_of

_LISTS = sections("en", "frames")
_NONE = "-"
_SAME = "same"


class _Slot(NamedTuple):
    roles: list[str]
    nouns: frozenset[str]  # any, if it is empty

    def holds(self, phrase: Phrase) -> bool:
        if phrase.role not in self.roles or not quantified(phrase):
            return False
        nouns = phrase.heads() if self.nouns else ()
        return all(_is_literal(noun) and is_among(noun.head, self.nouns) for noun in nouns)


def _is_literal(noun: Phrase) -> bool:
    """Whether it is a noun that no modifier takes out of its class, as in "a hired gun"."""
    kinds = {word_class("en", (f"{c.head}_{noun.head}", NOUN)) for c in noun.children}
    return noun.pos == NOUN and kinds <= {"", word_class("en", noun.term)}


def is_among(noun: str, names: frozenset[str]) -> bool:
    """Whether they hold its lemma, its WordNet class, or after "+" a noun above it."""
    if noun in names or word_class("en", (noun, NOUN)) in names:
        return True
    return any(is_kind_of(noun, name[1:]) for name in names if name[0] == "+")


class _Rule(NamedTuple):
    slots: list[tuple[_Slot, _Slot]]  # each as it is, and as it becomes
    verbs: list[str]
    of_beings: bool


def _slot(text: str) -> _Slot:
    roles, _, nouns = text.partition("/")
    lists = (_LISTS[name[1:]] if name[0] == "@" else [name] for name in nouns.split(",") if name)
    return _Slot(roles.split(","), frozenset(noun for names in lists for noun in names))


def _read() -> dict[str, list[_Rule]]:
    rules: dict[str, list[_Rule]] = {}
    for name in ("of anything", "of beings"):
        for entry in _LISTS[name]:
            sides = [side.split(":") for side in re.split("[<=]", entry)]
            for (verbs, *old), (others, *new) in (sides, sides[::-1])[: 1 + ("=" in entry)]:
                slots = list(zip(map(_slot, old), map(_slot, new), strict=True))
                for verb in verbs.split(","):
                    heads = others.replace(_SAME, verb).split(",")
                    rules.setdefault(verb, []).append(_Rule(slots, heads, name == "of beings"))
    return rules


_RULES = _read()
_TOOL = _slot("with/@tool")


def reframed(predicate: Phrase, of_being: bool) -> Iterator[Phrase]:
    """What follows from an asserted predicate, whose subject may be a person or an animal."""
    # Who "rides a bike" need not be on one.
    for rule in _RULES.get(predicate.head, ()) if predicate.tense != "present" else ():
        found = [next(filter(old.holds, predicate.children), None) for old, _ in rule.slots]
        pairs = list(zip(found, rule.slots, strict=True))
        filled = all(phrase or old.roles == [_NONE] for phrase, (old, _) in pairs)
        light = all(_is_light(p) for p, (_, new) in pairs if p and new.roles == [_NONE])
        if filled and light and (of_being or not rule.of_beings):
            yield from _rewritten(predicate, rule, found)


def _is_light(noun: Phrase) -> bool:
    """Whether it can go into the verb, unlike those of "took the rest" and "made a fake speech"."""
    return not is_definite(noun) and all(c.operator in ("", "subsective") for c in noun.children)


def _rewritten(predicate: Phrase, rule: _Rule, found: list[Phrase | None]) -> Iterator[Phrase]:
    rest = [child for child in predicate.children if child not in found]
    # Football "on a phone" or "online" is played with no ball.
    if None in found and not all(c.role == SUBJECT or is_of(c, "open air") for c in rest):
        return
    for verb, *roles in product(rule.verbs, *(new.roles for _, new in rule.slots)):
        parts = [
            _recast(phrase or _added(new), role, verb)
            for phrase, (_, new), role in zip(found, rule.slots, roles, strict=True)
            if role != _NONE
        ]
        same = verb == predicate.head and roles == [phrase and phrase.role for phrase in found]
        # With a second object, as in "drove the cattle across the road", it is another frame.
        if not same and not any(child.role in (OBJECT, *roles) for child in rest):
            tense = predicate.tense.removesuffix(PROGRESSIVE) if verb == EXIST else predicate.tense
            yield predicate._replace(head=verb, tense=tense, children=(*rest, *parts))


def _added(slot: _Slot) -> Phrase:
    (name,) = slot.nouns
    if name.startswith("a_"):
        return Phrase(name[2:], NOUN, operator="a")
    return Phrase(name.removesuffix("s"), NOUN, operator="plural" if name[-1] == "s" else "mass")


def _recast(phrase: Phrase, role: str, verb: str) -> Phrase:
    required = role == OBJECT and verb not in OPTIONAL_OBJECT
    return related(phrase._replace(role=role, required=required, roles=()), verb, travels=False)


def used(predicate: Phrase, of_being: bool) -> Iterator[Phrase]:
    """Who cuts it with a knife uses a knife, though who leaves with one does not."""
    tool = predicate.child("with")
    if not (of_being and tool) or is_definite(tool):  # "opened the drawer with the knives"
        return
    # "With a knife in his pocket" says where the knife is.
    others = (child for child in (*predicate.children, *tool.children) if child.role != OBJECT)
    last = all(other.span <= tool.span for other in others)
    if last and predicate.head in _LISTS["handiwork"] and _TOOL.holds(tool):
        doer = (child for child in predicate.children if child.role == SUBJECT)
        yield predicate._replace(head="use", children=(*doer, _recast(tool, OBJECT, "use")))
