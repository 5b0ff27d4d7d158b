"""Canonical forms: rewrites that keep a tree's meaning, and the test of sameness."""

from collections.abc import Iterable, Iterator
from itertools import count, groupby

from .operators import operator
from .projectivity import FLAT
from .quantifiers import GENERIC, SCENE, THE, UNSCOPED
from .scope import qualifies, quantified, scope_class, scope_of
from .tree import (
    ADJECTIVE,
    ATTRIBUTE,
    BE,
    COORDINATION,
    NOWHERE,
    PREDICATE,
    PROGRESSIVE,
    RELATIVE,
    SUBJECT,
    TIME,
    UNIT,
    VERB,
    Phrase,
    negation,
)

Key = tuple[object, ...]

_SYMMETRIC = ("no", "at_least_", "at_most_", "exactly_", "few", "not_many")


def canonical(tree: Phrase, implying: bool = False) -> Phrase:
    """Number the phrases, and put those whose order means nothing in one order.

    What a tree implied before it was rewritten may no longer follow, so it is kept only if asked.
    """
    return _canonical(tree, count(1), implying)


def _canonical(phrase: Phrase, ids: Iterator[int], implying: bool) -> Phrase:
    own = next(ids)
    children = [_canonical(child, ids, implying) for child in phrase.children]
    if len(children) > 1 and not phrase.nominal and phrase.pos != COORDINATION:
        runs = groupby(children, key=lambda child: scope_class(child) in ("free", "some"))
        children = [c for loose, run in runs for c in (sorted(run, key=_rank) if loose else run)]
    implied = tuple(canonical(clause) for clause in phrase.implied) if implying else ()
    return phrase._replace(children=tuple(children), id=own, implied=implied)


def _rank(phrase: Phrase) -> tuple[bool, bool, str]:
    return phrase.role != SUBJECT, scope_of(phrase) is None, phrase.role


def key(phrase: Phrase) -> Key:
    """A value that two trees share only if they mean the same."""
    phrase = _unwrapped(phrase)
    children = phrase.children
    parts: list[object] = []
    if phrase.nominal or phrase.pos == COORDINATION or len(children) < 2:
        parts.extend(map(key, children))
        return (phrase.role, phrase.operator, phrase.head, phrase.tense, frozenset(parts))
    scoped: list[tuple[str, set[Key]]] = []
    barriers = 0
    for child in map(_unwrapped, children):
        kind, scope = scope_class(child), scope_of(child)
        barriers += scope is FLAT
        if kind == "free":
            parts.append((barriers if scope else -1, key(child)))
        elif kind and scoped and scoped[-1][0] == kind:
            scoped[-1][1].add(key(child))
        else:
            scoped.append((kind, {key(child)}))
    order = tuple(frozenset(keys) for _, keys in scoped)
    return (phrase.role, phrase.operator, phrase.head, phrase.tense, frozenset(parts), order)


def _unwrapped(phrase: Phrase) -> Phrase:
    """Undo `as_coordination` and `split`, which deleting conjuncts can also lead to."""
    if phrase.pos == COORDINATION and len(phrase.children) == 1:
        only = phrase.children[0]
        if not (phrase.operator and only.operator) or phrase.operator == only.operator:
            name = phrase.operator or only.operator
            return _unwrapped(only._replace(role=phrase.role, operator=name))
    predicate = None if phrase.head else phrase.child(PREDICATE)
    if predicate and (only := _unwrapped(predicate)).pos != COORDINATION:
        return _unwrapped(merge(phrase, only))
    return phrase


def merge(outer: Phrase, predicate: Phrase) -> Phrase:
    """Put one predicate in the place of a headless phrase's coordination."""
    shared = tuple(child for child in outer.children if child.role != PREDICATE)
    return predicate._replace(
        role=outer.role,
        operator=outer.operator,
        required=outer.required,
        cue=outer.cue,
        children=shared + predicate.children,
    )


def as_coordination(phrase: Phrase, conjunction: str) -> Phrase:
    """The phrase as the only conjunct of a coordination, ready for others to be inserted."""
    own = quantified(phrase)
    conjunct = phrase._replace(role="", operator=phrase.operator if own else "", required=False)
    name = "" if own else phrase.operator
    return Phrase(
        conjunction, COORDINATION, phrase.role, name, (conjunct,), "", phrase.required, id=phrase.id
    )


def split(phrase: Phrase, shared: int, conjunction: str) -> Phrase:
    """The phrase with its head, and all but its first `shared` children, in a coordination."""
    inner = phrase._replace(
        role=PREDICATE, operator="", children=phrase.children[shared:], required=True, cue=NOWHERE
    )
    children = (*phrase.children[:shared], as_coordination(inner, conjunction))
    return phrase._replace(head="", tense="", children=children, span=NOWHERE)


def over(shared: Iterable[Phrase], coordination: Phrase) -> Phrase:
    """A clause of coordinated predicates, under the dependents that they share."""
    return Phrase(
        "", VERB, children=(*shared, coordination._replace(role=PREDICATE, required=True))
    )


def as_clause(phrase: Phrase) -> Phrase:
    """The phrase in a form that can take a role, an operator and more dependents."""
    return over([], phrase) if phrase.pos == COORDINATION else phrase


def fill(clause: Phrase, filler: Phrase) -> Phrase | None:
    """The clause with a phrase in its gap, at widest scope."""
    for child in clause.children:
        if child.operator == "gap":
            filler = filler._replace(role=child.role, required=True)
            rest = clause.without(child).children
            return clause._replace(role="", operator="", children=(filler, *rest), required=False)
    return None


def denied(clause: Phrase, after: Phrase | None = None) -> Phrase:
    """The clause with a negation over all of it, or over what comes after one of its children."""
    clause = as_clause(clause)
    place = 0 if after is None else [c is after for c in clause.children].index(True) + 1
    children = clause.children
    if after and children[place : place + 1] and children[place].operator == "not":
        return clause.without(children[place])
    return clause._replace(children=(*children[:place], negation(), *children[place:]))


def predication(subject: Phrase, predicate: Phrase, tense: str) -> Phrase:
    """The clause which says of a subject that a noun phrase or an adjective holds of it."""
    subject = subject._replace(role=SUBJECT, required=True)
    if predicate.pos == ADJECTIVE:
        children = (subject, *predicate.children)
        return predicate._replace(role="", operator="", children=children, tense=tense)
    attribute = predicate._replace(role=ATTRIBUTE, required=True)
    return Phrase(BE, VERB, children=(subject, attribute), tense=tense)


def is_definite(phrase: Phrase) -> bool:
    return phrase.operator.startswith(THE)


def existential(entity: Phrase, relative: Phrase) -> Phrase | None:
    """Turn "there is no dog that barks" into "no dog barks", where the quantifier allows."""
    found = operator(entity.operator).quantifier
    symmetric = entity.operator.startswith(_SYMMETRIC) and entity.operator != "not_every"
    if relative.operator or not (found and (found.indefinite or symmetric)):
        return None
    if any(map(qualifies, entity.children)):
        return None
    return fill(relative, entity.without(relative))


def in_scene(phrase: Phrase, asserted: bool = True) -> Phrase:
    """The tree on the assumption that both texts describe one scene, at one time.

    Each indefinite whose existence is asserted then refers, as a definite description does.
    """
    name = phrase.operator.removeprefix(UNSCOPED)  # with one referent, scope makes no difference
    if q := operator(name).quantifier:
        refers = q.indefinite and phrase.pos not in (TIME, UNIT)
        if q.definite or (asserted and (refers or q.base.startswith(GENERIC))):
            name = SCENE + q.base.removeprefix(GENERIC)
        asserted = name.startswith(SCENE)
    elif name == "event":
        name = "one_event"
    elif name not in ("", "because", "when"):
        asserted = False
    asserted = asserted and phrase.term != ("or", COORDINATION)
    ordered = not phrase.nominal and phrase.pos != COORDINATION
    children = []
    for child in phrase.children:
        children.append(in_scene(child, asserted))
        if ordered and not is_veridical(children[-1]):
            asserted = False
    tense = phrase.tense.removesuffix(PROGRESSIVE)
    if phrase.role == RELATIVE and tense == "past":
        tense = "present"  # a man who put on a hat is wearing it
    return phrase._replace(operator=name, children=tuple(children), tense=tense)


def is_veridical(phrase: Phrase) -> bool:
    """Whether what the phrase takes scope over stays asserted."""
    if phrase.pos == COORDINATION and not phrase.operator and quantified(phrase):
        return phrase.head != "or" and all(map(is_veridical, phrase.children))
    found = operator(phrase.operator)
    return found.veridical or found.scope is None
