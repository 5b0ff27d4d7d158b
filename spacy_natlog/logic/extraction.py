"""The clauses that a sentence asserts or presupposes besides itself.

These are its conjuncts, its relative and adverbial clauses and appositions, the complements of
factives and implicatives, what "only" and "except" tell, the converse of a comparison, the
existence of its subject, and what its language says that it implies. Each follows from it.
"""

from collections.abc import Iterator
from itertools import chain, islice

from .canonical import denied, fill, is_definite, is_veridical, merge, predication
from .comparison import from_comparison
from .operators import is_universal, operator
from .projectivity import FLAT, monotonicity
from .quantifiers import GENERIC, ONLY, THE
from .scope import qualifies, quantified, scope_of
from .tree import (
    ADVERB,
    APPOSITION,
    ATTRIBUTE,
    BE,
    COORDINATION,
    EXIST,
    MEASURE,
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


def distributed(clause: Phrase) -> list[Phrase]:
    """Clauses that together say what it does: "Tom sang and danced" is two."""
    for child in clause.children if clause.pos != COORDINATION else ():
        if child.term == ("and", COORDINATION) and child.role == PREDICATE:
            return [part for one in child.children for part in distributed(merge(clause, one))]
        if child.term == ("and", COORDINATION) and child.role == SUBJECT and _apart(clause, child):
            return [part for c in child.children for part in distributed(clause.swap(child, c))]
        if not (is_definite(child) or is_universal(child.operator)):
            break
    return [clause]


def _apart(clause: Phrase, subjects: Phrase) -> bool:
    """Whether each subject does it alone. "Ann and Tom bought a house" may tell of one house."""
    others = (child for child in clause.children if child is not subjects)
    return all(is_definite(n) or is_universal(n.operator) for n in subjects.children) and all(
        map(is_definite, others)
    )


def consequences(tree: Phrase) -> list[Phrase]:
    """The sentence, and then what can be extracted from it."""
    asides = (aside for phrase in tree.walk() if phrase.nominal for aside in phrase.implied)
    clauses = chain.from_iterable(map(_closure, chain([tree], asides)))
    return list(islice(clauses, MAX_CONSEQUENCES))


def _closure(tree: Phrase) -> Iterator[Phrase]:
    yield tree
    if tree.pos != COORDINATION:
        for clause in _from_clause(tree._replace(implied=()) if tree.implied else tree):
            yield from _closure(clause)
        yield from from_comparison(tree)
        yield from tree.implied
    elif tree.head == "and":
        for child in tree.children:
            yield from _closure(child)
        yield from tree.implied


def _from_clause(clause: Phrase) -> Iterator[Phrase]:
    affirmed: bool | None = True  # False under one negation, None under anything else
    predicate, distributes = clause.child(PREDICATE), True
    for child in clause.children:
        found = operator(child.operator)
        if affirmed and found.quantifier and not predicate:
            yield from _from_focus(clause, child)
        # No edit can take one from "exactly two ports and a jack".
        if affirmed and child.term == ("and", COORDINATION) and scope_of(child) is FLAT:
            yield from (clause.swap(child, one) for one in child.children)
        if quantified(child) and is_veridical(child):
            if affirmed is not True and not is_definite(child):
                affirmed = None
            elif clause.tense != "future" or child.named:  # "will hire a nurse who speaks French"
                yield from _from_entity(child, clause, affirmed is True)
        elif child.operator == "not":
            affirmed = None if affirmed is None else not affirmed
        elif not is_veridical(child) or (found.scope and not affirmed):
            affirmed = None
        elif affirmed and found.scope and found.implies[0] == "+":
            yield from filter(None, [_embedded(child, clause, True)])
        scope = scope_of(child)
        distributes = distributes and (scope is None or monotonicity([scope]) == "up")
        if child.operator in ("if", "unless", "while"):
            break  # what comes after may exist only on the condition
    if predicate and predicate.head == "and" and (affirmed or distributes):
        yield from (merge(clause, conjunct) for conjunct in predicate.children)
    for child in clause.children if affirmed is not None else ():
        found = operator(child.operator)
        implied = found.implies[0 if affirmed else 1]
        if implied != "o" and not found.scope:
            yield from filter(None, [_embedded(child, clause, implied == "+")])
    if affirmed and clause.head == BE and len(clause.children) == 2:
        yield from _from_predicate(clause)


def _from_focus(clause: Phrase, noun: Phrase) -> Iterator[Phrase]:
    """If only Tom left, he left. If everyone but Tom did, he did not."""
    if noun.operator.startswith(ONLY):
        name = noun.operator.removeprefix(ONLY)
        some = is_universal(name) or name.startswith(GENERIC)
        yield clause.swap(noun, noun._replace(operator="plural" if some else name))
    for exception in (child for child in noun.children if child.operator == "except"):
        for one in exception.children[0].heads() if is_universal(noun.operator) else ():
            if one.operator in ("plural", "mass") and noun is not clause.children[0]:
                yield denied(
                    clause.swap(noun, one), clause.children[clause.children.index(noun) - 1]
                )
                continue
            if not is_definite(one):
                one = one._replace(operator="rule" if one.operator == "plural" else "unscoped")
            said = clause.swap(noun, one)
            yield denied(said, said.children[clause.children.index(noun)])
        if noun.operator == "every":
            yield clause.swap(noun, noun.without(exception)._replace(operator="not_every"))
        if noun.operator == "no":
            yield clause.swap(noun, exception.children[0])


def _from_predicate(clause: Phrase) -> Iterator[Phrase]:
    """What is a car that runs, runs, and what is a $5 fee is $5."""
    subject, kind = clause.child(SUBJECT), clause.child(ATTRIBUTE)
    if subject and kind and not any(map(qualifies, kind.children)) and is_veridical(kind):
        for child in kind.children:
            if child.role == MEASURE:
                yield predication(subject, child, clause.tense)
            elif child.role == RELATIVE and not child.operator:
                yield from filter(None, [fill(child, subject)])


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


def _from_entity(entity: Phrase, clause: Phrase | None, asserted: bool = True) -> Iterator[Phrase]:
    if entity.pos == COORDINATION:
        for conjunct in entity.children:
            yield from _from_entity(conjunct._replace(role=entity.role), clause, asserted)
        return
    if any(map(qualifies, entity.children)):
        return  # "the only dog that barks", "a fake gun that works"
    # "The dogs that bark" are only some of the dogs.
    name = entity.operator if entity.operator == THE + "a" else entity.operator.removeprefix(THE)
    for child in entity.children:
        if quantified(child):
            if is_veridical(child):
                yield from _from_entity(child, None)
            places = entity.named and child.named  # "Austin, Texas"
            if (
                child.role == APPOSITION
                and clause
                and clause.tense.startswith("present")
                and not places
            ):
                yield predication(entity.without(child), child, "present")
            if child.role == APPOSITION and clause and asserted and entity in clause.children:
                yield clause.swap(clause.children[clause.children.index(entity)], child)
        elif child.role == RELATIVE and not child.operator:
            filler = entity.without(child)._replace(operator=name)
            if filled := fill(child, filler):
                yield filled
    if clause and entity.role == SUBJECT and clause.head != EXIST and clause.tense:
        tense = clause.tense.removesuffix(PROGRESSIVE)
        if tense != clause.tense:
            yield Phrase(EXIST, VERB, children=(entity,), tense=tense)


def referents(phrase: Phrase, asserted: bool = True) -> Iterator[tuple[Phrase, bool]]:
    """Each noun phrase, with whether the sentence says or takes for granted that it refers."""
    found = operator(phrase.operator)
    if found.quantifier:
        asserted = is_definite(phrase) or (asserted and found.veridical)
        yield phrase, asserted and not any(map(qualifies, phrase.children))
    elif phrase.term == ("or", COORDINATION) or phrase.tense == "future":
        asserted = False
    elif phrase.operator and (phrase.operator, phrase.pos) != ("sealed", ADVERB):
        asserted = asserted and found.implies[0] == "+"
    for child in phrase.children:
        yield from referents(child, asserted)
        asserted = asserted and (is_veridical(child) or phrase.pos == COORDINATION)
