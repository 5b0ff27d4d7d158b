"""What is said of a subject may stand in a relative clause or among its predicates."""

from collections.abc import Sequence

from ..logic.canonical import merge, over
from ..logic.operators import operator
from ..logic.quantifiers import THE
from ..logic.relations import INCLUSIONS
from ..logic.scope import qualifies
from ..logic.tree import (
    ADJECTIVE,
    COORDINATION,
    MODIFIER,
    NOUN,
    PREDICATE,
    PROGRESSIVE,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
    gap,
)
from .script import Links

_ONGOING = "present" + PROGRESSIVE


def regroup(premise: Phrase, hypothesis: Phrase, links: Links) -> Phrase:
    """Read "a man who is singing is walking" as "a man is singing and walking", or the reverse."""
    ours, theirs = _predication(premise), _predication(hypothesis)
    if not (ours and theirs):
        return hypothesis
    (old_subject, old_predicates), (subject, predicates) = ours, theirs
    found = operator(subject.operator).quantifier
    symmetric = subject.operator == "no" or bool(found and found.indefinite)
    symmetric = symmetric and subject.operator != "many"  # it may give a proportion
    if not (symmetric or subject.operator in (THE + "bare", THE + "a")):
        return hypothesis

    def among(phrase: Phrase, others: Sequence[Phrase]) -> bool:
        findings = (links.get((other.id, phrase.id)) for other in others if _plain(other))
        alike = any(f and f.relation in INCLUSIONS for f in findings)
        return alike and _plain(phrase)

    # A small elephant is not a small animal, nor a friend who is old "the old friend".
    same_noun = old_subject.head == subject.head and subject.operator != THE + "a"
    kinds = ("", "subsective") if same_noun else ("",)
    described = [c for c in subject.children if _describes(c) and c.operator in kinds]
    raised = [child for child in described if among(child, old_predicates)]
    relatives = [child for child in old_subject.children if _describes(child)]
    lowered = [p for p in predicates if symmetric and p.pos == VERB and among(p, relatives)]
    stay = [p for p in predicates if p not in lowered] + [_as_predicate(c) for c in raised]
    if not stay or not (raised or lowered):
        return hypothesis

    last = max(phrase.id for phrase in hypothesis.walk())
    hole = gap(SUBJECT)._replace(id=last + 1)
    kept = [child for child in subject.children if child not in raised]
    kept += [p._replace(role=RELATIVE, children=(hole, *p.children)) for p in lowered]
    subject = subject._replace(children=tuple(kept), required=True)
    both = Phrase("and", COORDINATION, children=tuple(stay), id=last + 2)
    whole = over([subject], both)._replace(id=last + 3)
    return whole if len(stay) > 1 else merge(whole, stay[0])


def _predication(clause: Phrase) -> tuple[Phrase, list[Phrase]] | None:
    """The subject of a clause about what is going on, and each thing that it is said to do."""
    subject = clause.children[0] if clause.children else None
    if not subject or (subject.role, subject.pos) != (SUBJECT, NOUN) or not _plain(subject):
        return None
    rest = clause.without(subject)
    if clause.head:
        predicates = [rest]
    elif [(child.role, child.head) for child in rest.children] == [(PREDICATE, "and")]:
        predicates = list(rest.children[0].children)
    else:
        return None
    ongoing = all(p.tense == _ONGOING for p in predicates if p.pos != ADJECTIVE)
    return (subject, predicates) if ongoing and any(p.pos == VERB for p in predicates) else None


def _plain(phrase: Phrase) -> bool:
    return not any(map(qualifies, phrase.children))


def _describes(phrase: Phrase) -> bool:
    if phrase.role == RELATIVE and phrase.tense == _ONGOING:
        return [child.role for child in phrase.children if child.operator == "gap"] == [SUBJECT]
    return (phrase.role, phrase.pos) == (MODIFIER, ADJECTIVE)


def _as_predicate(phrase: Phrase) -> Phrase:
    children = tuple(child for child in phrase.children if child.operator != "gap")
    return phrase._replace(role="", operator="", children=children, tense=phrase.tense or "present")
