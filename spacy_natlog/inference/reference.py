"""Which noun phrases of a pair are about the same thing, where there is no other they could be."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis import Analysis, Sentence
from ..lexicon.graph import Lexicon
from ..logic.canonical import is_definite, is_veridical, key
from ..logic.extraction import referents
from ..logic.operators import operator
from ..logic.quantifiers import KINDS, THE
from ..logic.relations import EQUIVALENCE, FORWARD
from ..logic.scope import qualifies
from ..logic.tree import (
    APPOSITION,
    ATTRIBUTE,
    BE,
    ELLIPSIS,
    FUNCTION,
    MODIFIER,
    NAME,
    NOUN,
    PRONOUN,
    SUBJECT,
    Phrase,
    Span,
)

MAX_RESOLUTIONS = 12  # in one clause

_SETTING_APART = ("contrastive", "image", "except")


class Resolution(NamedTuple):
    path: tuple[int, ...]
    phrase: Phrase  # what is put there
    source: Sentence  # where that is from


class _Mention(NamedTuple):
    phrase: Phrase
    sentence: Sentence


@dataclass(eq=False)
class _Thing:
    mentions: list[_Mention]
    exists: bool  # one that is only supposed is still a rival


def _number(phrase: Phrase) -> str:
    found = operator(phrase.operator).quantifier
    base = found.base if found else ""
    if base in ("a", "mass", "count_1", "exactly_1"):
        return "a"
    return "plural" if base.startswith(("plural", "several", "count_")) else ""


def _definite(phrase: Phrase) -> Phrase:
    name = phrase.operator.removeprefix(THE)
    return phrase._replace(operator=THE + (name if name.startswith("count_") else _number(phrase)))


class Discourse:
    """The things that a premise speaks of, each with its mentions."""

    def __init__(self, premise: Analysis, hypothesis: Analysis, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.things: list[_Thing] = []
        self.of: dict[Span, _Thing] = {}
        self.by_head: dict[str, list[Phrase]] = defaultdict(list)
        self.elided: dict[Span, _Mention] = {}
        for sentence in premise.sentences:
            for span, phrase in sentence.antecedents.items():
                start = phrase.extent()[0]
                source = next((s for s in premise.sentences if start < s.span[1]), sentence)
                self.elided[span] = _Mention(phrase, source)
            found = referents(sentence.tree) if sentence.tree else ()
            for phrase, exists in sorted(found, key=lambda one: one[0].span):
                if phrase.pos in (NOUN, NAME, PRONOUN) and phrase.head:
                    self._add(_Mention(phrase, sentence), exists)
            for clause in sentence.consequences:
                self._identify(clause)
        claimed = [phrase for phrase in hypothesis.phrases() if phrase.nominal]
        self.names = {self.referent(phrase): phrase for phrase in claimed}
        self.kept = {(phrase.role, phrase.head) for phrase in claimed if phrase.pos == PRONOUN}

    def _add(self, mention: _Mention, exists: bool) -> None:
        phrase = mention.phrase
        if antecedent := mention.sentence.antecedents.get(phrase.span):
            thing = self.of.get(antecedent.span)
        else:
            # After "an ambulance came", "the vehicle" may be one that was there before.
            # Words are compared first, since asking the lexicon about every thing is slow.
            alike = {self.of[m.span] for m in self.by_head[phrase.head] if self._fits(phrase, m)}
            thing = self.referent(phrase) if len(alike) == 1 else None
            thing = thing if thing in alike else None
        if thing is None:
            self.things.append(thing := _Thing([], exists))
        thing.mentions.append(mention)
        self.of[phrase.span] = thing
        self.by_head[phrase.head].append(phrase)

    def _identify(self, clause: Phrase) -> None:
        """Make one thing of the two sides of "Kim is the chair", and of an apposition."""
        sides = [(p, c) for p in clause.walk() for c in p.children if c.role == APPOSITION]
        subject, attribute = clause.child(SUBJECT), clause.child(ATTRIBUTE)
        plain = clause.head == BE and clause.tense == "present" and len(clause.children) == 2
        sides += [(subject, attribute)] if plain and subject and attribute else []
        for left, right in sides:
            first, second = self.of.get(left.span), self.of.get(right.span)
            alike = is_definite(left) and _number(left) == _number(right) == "a"
            if not (first and second and alike) or first is second or (left.named and right.named):
                continue
            # Whoever is the chair now may not be the chair who resigned.
            others = [
                m
                for side, one in ((left, first), (right, second))
                if not side.named
                for m in one.mentions
                if m.phrase.span != side.span
            ]
            if second.exists and not any(_is_past(mention.sentence) for mention in others):
                first.mentions += second.mentions
                self.things.remove(second)
                self.of |= {mention.phrase.span: first for mention in second.mentions}

    def _fits(self, description: Phrase, phrase: Phrase) -> bool:
        """Whether a definite description could be used of what a noun phrase tells of."""
        if description.head != phrase.head:
            related = phrase.pos == description.pos == NOUN
            finding = self.lexicon.relate(phrase.term, description.term) if related else None
            if not finding or finding.relation not in (EQUIVALENCE, FORWARD):
                return False
        return set(map(key, description.children)) <= set(map(key, phrase.children))

    def referent(self, description: Phrase) -> _Thing | None:
        if not is_definite(description) or description.pos == PRONOUN or not _number(description):
            return None
        rivals = [
            (thing, fitting)
            for thing in self.things
            if (fitting := [m for m, _ in thing.mentions if self._fits(description, m)])
        ]
        if len(rivals) != 1:
            return None
        thing, fitting = rivals[0]
        return thing if thing.exists and any(_stands_for(description, m) for m in fitting) else None

    def resolutions(self, tree: Phrase) -> Iterator[Resolution]:
        """The changes that make a clause call each thing what the hypothesis calls it."""
        done: set[tuple[int, ...]] = set()
        while len(done) < MAX_RESOLUTIONS:
            for path, phrase in _paths(tree):
                if path in done or (phrase.role, phrase.head) in self.kept:
                    continue
                found = self._resolved(phrase)
                if found and key(found.phrase._replace(role=phrase.role)) != key(phrase):
                    done.add(path)
                    tree = tree.put(path, found.phrase)
                    yield Resolution(path, *found)
                    break
            else:
                return

    def _resolved(self, phrase: Phrase) -> _Mention | None:
        if phrase.head == ELLIPSIS:
            return self.elided.get(phrase.span)
        part = phrase.pos == PRONOUN and not is_definite(phrase)  # "most of them"
        thing = self.of.get(phrase.span) if phrase.nominal and (_number(phrase) or part) else None
        if thing and phrase.pos == PRONOUN:
            first, amount = thing.mentions[0], phrase.operator if part else THE + "plural"
            total = first.phrase.operator in ("every", "no") or (
                amount == "no" and is_definite(first.phrase)
            )
            # Most of five climbers are not most climbers, though two of them are two climbers.
            some = is_veridical(phrase) and thing.exists and _number(first.phrase) == "plural"
            if total or (part and some):
                return first._replace(phrase=first.phrase._replace(operator=amount, implied=()))
            if part and amount != "every":
                return None
        if thing and phrase.role == SUBJECT and thing.mentions[0].phrase.operator in KINDS:
            return thing.mentions[0]
        if thing is None or not thing.exists or phrase.role in (ATTRIBUTE, APPOSITION):
            return None
        if name := self.names.get(thing):
            mention = next(m for m in thing.mentions if self._fits(name, m.phrase))
            wanted = set(map(key, name.children))
            children = tuple(c for c in mention.phrase.children if key(c) in wanted)
            new = mention.phrase._replace(operator=name.operator, children=children, implied=())
            return mention._replace(phrase=new)
        first = thing.mentions[0]
        if first.phrase.span == phrase.span or not _number(first.phrase):
            return None
        return first._replace(phrase=_definite(first.phrase)._replace(implied=()))


def _is_past(sentence: Sentence) -> bool:
    return any(clause.tense.startswith("past") for clause in sentence.consequences)


def _stands_for(description: Phrase, phrase: Phrase) -> bool:
    """Whether it is the same thing, unlike "the server" after "the other server"."""
    counted = description.operator.startswith(THE + "count_")
    if _number(description) != _number(phrase):
        return False
    if counted and description.operator != _definite(phrase).operator:
        return False
    wanted = set(map(key, description.children))
    dropped = [child for child in phrase.children if key(child) not in wanted]
    # "The small dogs" are only some of the dogs, unlike "these small dogs".
    pointed = any(child.pos == FUNCTION for child in phrase.children)
    if dropped and is_definite(phrase) and _number(phrase) == "plural" and not pointed:
        return False
    if phrase.pos == NAME and any(c.role == MODIFIER and not c.operator for c in dropped):
        return False  # "southern Europe"
    return not any(c.required or qualifies(c) or c.operator in _SETTING_APART for c in dropped)


def _paths(phrase: Phrase, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Phrase]]:
    yield path, phrase
    for index, child in enumerate(phrase.children):
        yield from _paths(child, (*path, index))
