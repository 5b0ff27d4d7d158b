"""The rules that draw on several clauses, and those of them that are about connectives."""

from collections.abc import Iterator, Sequence

from .canonical import denied, key, merge
from .comparison import comparisons, limit
from .rules import Inference, failing, holding
from .scope import quantified, scope_class
from .syllogisms import syllogisms, tenses
from .tree import AFTER, BE, BEFORE, COORDINATION, EXIST, PREDICATE, VERB, Phrase


def inferences(major: Phrase, hints: Sequence[Phrase]) -> Iterator[Inference]:
    """All that a clause could give, with terms taken from the hints."""
    yield from _disjunctive(major)
    if major.pos != COORDINATION:
        yield from _conditional(major)
        yield from _temporal(major, hints)
        yield from syllogisms(major, hints)
        yield from comparisons(major, hints)
        yield from limit(major, hints)


def _alone(clause: Phrase) -> Phrase:
    return clause._replace(role="", operator="", required=False)


def _conditional(major: Phrase) -> Iterator[Inference]:
    conditions = [child for child in major.children if child.operator in ("if", "unless")]
    if len(conditions) != 1 or conditions[0] is not major.children[0]:
        return
    antecedent, consequent = _alone(conditions[0]), major.without(conditions[0])
    if conditions[0].operator == "if":
        yield Inference("modus_ponens", consequent, (holding(*tenses(antecedent)),))
        yield Inference("modus_tollens", denied(antecedent), (failing(consequent),))
    else:
        yield Inference("modus_ponens", consequent, (failing(antecedent),))
        yield Inference("modus_tollens", antecedent, (failing(consequent),))


def _disjuncts(clause: Phrase) -> list[Phrase]:
    if clause.pos == COORDINATION:
        return list(clause.children) if clause.head == "or" else []
    for child in clause.children:
        if child.term == ("or", COORDINATION) and child.role == PREDICATE:
            return [merge(clause, one) for one in child.children]
        if child.term == ("or", COORDINATION) and quantified(child):
            return [clause.swap(child, one) for one in child.children]
        if scope_class(child) != "free":
            break
    return []


def _disjunctive(major: Phrase) -> Iterator[Inference]:
    disjuncts = _disjuncts(major)
    for one in disjuncts:
        others = tuple(failing(other) for other in disjuncts if other is not one)
        yield Inference("disjunctive_syllogism", one, others)


def _ordered(clause: Phrase) -> tuple[Phrase, Phrase] | None:
    """The main clause, and the one that it is before or after, if both are about single events."""
    link = clause.child(BEFORE) or clause.child(AFTER)
    if link is None or link.nominal or not link.tense == clause.tense == "past":
        return None
    main = clause.without(link)
    single = all(scope_class(child) == "free" for one in (main, link) for child in one.children)
    # A state can hold both before and after another.
    states = any(one.pos != VERB or one.head in (BE, EXIST) for one in (main, link))
    return (main, link) if single and not states else None


def _temporal(major: Phrase, hints: Sequence[Phrase]) -> Iterator[Inference]:
    if not (found := _ordered(major)):
        return
    main, link = found

    def linked(first: Phrase, like: Phrase, second: Phrase) -> Phrase:
        inner = second._replace(role=like.role, operator=like.operator)
        return _alone(first)._replace(children=(inner, *first.children))

    # "Left before he finished" does not say that he finished.
    if link.role == BEFORE:
        converse = linked(link, link._replace(role=AFTER, operator="when"), main)
    else:
        converse = linked(link, link._replace(role=BEFORE, operator="before"), main)
    yield Inference("converse", converse, (holding(_alone(link)),))
    for hint in hints:
        other = _ordered(hint)
        if other and other[1].role == link.role and key(_alone(other[1])) != key(_alone(link)):
            step = holding(linked(link, link, other[1]))
            yield Inference("transitivity", linked(main, link, other[1]), (step,), (hint,))
