"""What a universal statement says of a thing, or of a quantified class of things."""

from collections.abc import Iterator, Sequence
from typing import Final

from .canonical import denied, fill, is_definite, is_veridical, key, predication
from .operators import is_universal, operator
from .projectivity import monotonicity
from .quantifiers import GENERIC, ONLY, THE, UNCOUNTED
from .rules import Condition, Inference, failing, holding
from .scope import qualifies, quantified, scope_class
from .tree import (
    ADJECTIVE,
    ATTRIBUTE,
    BE,
    EXIST,
    MEASURE,
    MODIFIER,
    NAME,
    NOUN,
    PERSON,
    POSSESSOR,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
)

RELATIVE_CLAUSE: Final = "relative_clause"
_MODIFIED = "modified"  # the role of a part that is there for its last modifier


def syllogisms(major: Phrase, hints: Sequence[Phrase]) -> Iterator[Inference]:
    """The hints that are noun phrases are the terms."""
    terms = [hint for hint in hints if hint.nominal and quantified(hint)]
    for noun in major.children:
        if is_universal(noun.operator) or noun.operator == "no":
            for term in terms:
                yield from _from_universal(major, noun, term)
        elif noun.operator.startswith(ONLY):
            for term in terms:
                yield from _from_only(major, noun, term)
        if scope_class(noun) != "free" and noun.operator not in ("must", "should"):
            break
    yield from _descriptions(major, hints)
    yield from _relatives(major, hints)


def tenses(clause: Phrase) -> tuple[Phrase, ...]:
    """A condition in the simple present is met by an event that has happened."""
    event = clause.tense == "present" and clause.head not in (BE, EXIST) and clause.pos == VERB
    event = event and not any(child.operator in ("not", "never") for child in clause.children)
    return (clause, clause._replace(tense="past")) if event else (clause,)


def _parts(noun: Phrase) -> list[Phrase]:
    """The properties that a restrictor is the intersection of, its noun first."""
    if any(map(qualifies, noun.children)):
        return [noun]
    own = [child for child in noun.children if _intersects(child)]
    head = noun._replace(children=tuple(c for c in noun.children if c not in own))
    return [head, *(head._replace(children=(*head.children, c), role=_MODIFIED) for c in own)]


def _intersects(modifier: Phrase) -> bool:
    if quantified(modifier):
        placed = is_definite(modifier) and modifier.role not in (POSSESSOR, "of", MODIFIER)
        return placed or modifier.role == MEASURE
    return not modifier.operator and (modifier.role == RELATIVE or modifier.pos == ADJECTIVE)


def _said(part: Phrase, term: Phrase, tense: str) -> tuple[Phrase, ...]:
    """The ways to say that a part of a restrictor holds of a term."""
    times = dict.fromkeys(["present", "past" if tense == "past" else "present"])
    said = tuple(predication(term, part._replace(operator="a"), time) for time in times)
    modifier = part.children[-1] if part.role == _MODIFIED else None
    if modifier is None:
        return said
    if modifier.role == RELATIVE:
        filled = fill(modifier, term)
        return tenses(filled) if filled else said
    if modifier.role == MEASURE or modifier.pos == ADJECTIVE:
        return (*(predication(term, modifier, time) for time in times), *said)
    there = (said[0].children[0], modifier)
    return (*(Phrase(EXIST, VERB, children=there, tense=time) for time in times), *said)


def _from_universal(clause: Phrase, noun: Phrase, term: Phrase) -> Iterator[Inference]:
    found = operator(term.operator).quantifier
    if found is None or key(term._replace(role=noun.role)) == key(noun):
        return
    exceptions = [child for child in noun.children if child.operator == "except"]
    apart = (_distinct(term, one) for e in exceptions for one in e.children[0].heads())
    if not all(apart) or (exceptions and noun.role != SUBJECT):
        return
    parts = _parts(noun._replace(children=tuple(c for c in noun.children if c not in exceptions)))
    if term.pos == NAME and parts[1:] and (parts[0].head, parts[0].children) == (PERSON, ()):
        parts = parts[1:]  # "anyone who" holds of whoever does so
    tense = clause.heads()[0].tense
    said = clause.swap(noun, term)
    if noun.operator == "no":
        said = denied(said, said.children[clause.children.index(noun)])
    whole = term if found.definite else term._replace(operator="every")
    upward = monotonicity([found.scope])
    for part in parts:
        rest = tuple(holding(*_said(other, whole, tense)) for other in parts if other is not part)
        own = _said(part, term, tense)
        if upward == "up" and (part is parts[0] or whole.operator != term.operator):
            rule = "instantiation" if found.definite else "syllogism"
            yield Inference(rule, said, (*rest, holding(*own)), (term,))
        if own and upward == "down":
            yield Inference("syllogism", own[0], (*rest, holding(said)), (term,))
        elif own and found.definite and noun.operator != "rule":
            yield Inference("contraposition", denied(own[0]), (*rest, failing(said)), (term,))


def _distinct(term: Phrase, other: Phrase) -> bool:
    """Two names of one form with no word in common name two things. "Tom" may be "Mr Smith"."""
    ours, theirs = term.head.split(), other.head.split()
    return term.pos == other.pos == NAME and len(ours) == len(theirs) and not {*ours} & {*theirs}


def _from_only(clause: Phrase, noun: Phrase, term: Phrase) -> Iterator[Inference]:
    """If only members may vote, who is no member may not."""
    said = clause.swap(noun, term)
    follows = denied(said, said.children[clause.children.index(noun)])
    conditions: tuple[Condition, ...] = ()
    if noun.operator.removeprefix(ONLY).startswith(THE):
        if noun.role != SUBJECT or not _distinct(term, noun):  # "only to Europe" allows France
            return
    elif noun.operator.removeprefix(ONLY).removeprefix(GENERIC) not in (*UNCOUNTED, "rule"):
        return
    else:
        conditions = (failing(*_said(noun, term, "present")),)
    if is_definite(term) or is_universal(term.operator):
        yield Inference("exclusion", follows, conditions, (term,))


def _descriptions(major: Phrase, hints: Sequence[Phrase]) -> Iterator[Inference]:
    """If Kim is a nurse and Kim left, a nurse left."""
    subject, kind = major.child(SUBJECT), major.child(ATTRIBUTE)
    if major.head != BE or len(major.children) != 2 or not (subject and kind):
        return
    single = kind.pos == NOUN and kind.operator.removeprefix(THE) == "a"
    if scope_class(subject) == "free" and single and major.tense == "present":
        for clause in (hint for hint in hints if not hint.nominal and hint is not major):
            for child in clause.children:
                plain = all(map(is_veridical, clause.children))
                if plain and key(child._replace(role=SUBJECT)) == key(subject):
                    rest = clause.without(child).children
                    described = kind._replace(
                        operator="a", role=child.role, required=child.required
                    )
                    follows = clause._replace(children=(described, *rest))
                    yield Inference("description", follows, (holding(clause),), (clause,))


def _relatives(major: Phrase, hints: Sequence[Phrase]) -> Iterator[Inference]:
    """If Kim opened a shop and the shop thrives, she opened a shop that thrives."""
    terms = [t for hint in hints[:1] for t in (hint, *hint.children) if t.child(RELATIVE)]
    for term in terms if terms and all(map(is_veridical, major.children)) else ():
        noun, relative = major.child(term.role), term.child(RELATIVE)
        if noun and relative and noun.pos == NOUN and noun.operator in ("a", THE + "a"):
            said = None if relative.operator else fill(relative, noun._replace(operator=THE + "a"))
            if said and not any(map(qualifies, noun.children)):
                follows = major.swap(noun, noun._replace(children=(*noun.children, relative)))
                yield Inference(RELATIVE_CLAUSE, follows, (holding(said),), (term,))


def truisms(term: Phrase) -> Iterator[Phrase]:
    """That a red car is a car, and is red."""
    if term.pos == NOUN and term.head:
        subject = term if is_definite(term) else term._replace(operator="every")
        yield predication(subject, term._replace(operator="a"), "present")
        for part in _parts(term)[1:]:
            yield from _said(part, subject, "present")[:1]
