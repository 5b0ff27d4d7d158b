"""The clauses that a sentence asserts or presupposes besides itself.

These are its conjuncts, its relative clauses and appositions, the complements of factives and
implicatives, the existence of its subject, and what its language says that it implies. Each follows
from the sentence.
"""

from collections.abc import Iterator
from itertools import islice

from .canonical import fill, is_veridical, merge
from .operators import operator
from .quantifiers import THE
from .scope import qualifies, quantified
from .tree import (
    APPOSITION,
    ATTRIBUTE,
    BE,
    COORDINATION,
    EXIST,
    OBJECT,
    PREDICATE,
    PROGRESSIVE,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
    negation,
)

MAX_CONSEQUENCES = 64


def conjuncts(tree: Phrase) -> list[Phrase]:
    """The clauses of a conjunction of sentences, or else the sentence itself."""
    if tree.term == ("and", COORDINATION):
        return [clause for child in tree.children for clause in conjuncts(child)]
    return [tree]


def consequences(tree: Phrase) -> list[Phrase]:
    """The sentence, and then what can be extracted from it."""
    return list(islice(_closure(tree), MAX_CONSEQUENCES))


def _closure(tree: Phrase) -> Iterator[Phrase]:
    yield tree
    if tree.pos != COORDINATION:
        for clause in _from_clause(tree):
            yield from _closure(clause)
        yield from tree.implied
    elif tree.head == "and":
        for child in tree.children:
            yield from _closure(child)


def _from_clause(clause: Phrase) -> Iterator[Phrase]:
    affirmed: bool | None = True  # False under one negation, None under anything else
    for child in clause.children:
        if quantified(child) and is_veridical(child):
            if not (affirmed or child.operator.startswith(THE)):
                affirmed = None
            elif clause.tense != "future" or child.named:  # "will hire a nurse who speaks French"
                yield from _from_entity(child, clause)
        elif child.operator == "not":
            affirmed = not affirmed
        elif not is_veridical(child) or (operator(child.operator).scope and not affirmed):
            affirmed = None
        if affirmed is None:
            return
    for child in clause.children:
        if child.role == PREDICATE and child.head == "and" and affirmed:
            yield from (merge(clause, conjunct) for conjunct in child.children)
        implied = operator(child.operator).implies[0 if affirmed else 1]
        if implied != "o" and (embedded := _embedded(child, clause, implied == "+")):
            yield embedded


def _embedded(child: Phrase, clause: Phrase, true: bool) -> Phrase | None:
    children = child.children if true else (negation(), *child.children)
    if not true and child.pos == COORDINATION:
        return None
    embedded = child._replace(
        role="", operator="", required=False, children=children, tense=child.tense or clause.tense
    )
    if not any(c.operator == "gap" for c in children):
        finite = all(head.tense for head in child.heads())
        return embedded._replace(tense=child.tense) if finite else None
    controller = clause.child(OBJECT) or clause.child(SUBJECT)
    return controller and fill(embedded, controller)


def _from_entity(entity: Phrase, clause: Phrase | None) -> Iterator[Phrase]:
    if entity.pos == COORDINATION:
        for conjunct in entity.children:
            yield from _from_entity(conjunct._replace(role=entity.role), clause)
        return
    if any(map(qualifies, entity.children)):
        return  # "the only dog that barks", "a fake gun that works"
    # "The dogs that bark" are only some of the dogs.
    name = entity.operator if entity.operator == THE + "a" else entity.operator.removeprefix(THE)
    for child in entity.children:
        if quantified(child):
            if is_veridical(child):
                yield from _from_entity(child, None)
            if child.role == APPOSITION:
                subject = entity.without(child)._replace(role=SUBJECT, required=True)
                attribute = child._replace(role=ATTRIBUTE, required=True)
                if clause and clause.tense.startswith("present"):
                    yield Phrase(BE, VERB, children=(subject, attribute), tense="present")
        elif child.role == RELATIVE and not child.operator:
            filler = entity.without(child)._replace(operator=name)
            if filled := fill(child, filler):
                yield filled
    if clause and entity.role == SUBJECT and clause.head != EXIST and clause.tense:
        tense = clause.tense.removesuffix(PROGRESSIVE)
        if tense != clause.tense:
            yield Phrase(EXIST, VERB, children=(entity,), tense=tense)
