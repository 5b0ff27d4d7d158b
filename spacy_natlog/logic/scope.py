"""Which contexts a place in a phrase tree stands in, and which phrases may trade scope."""

from collections.abc import Iterator
from typing import Final

from .operators import is_universal, operator
from .projectivity import AND, DOWN, FLAT, IDENTITY, OR, PRESUMED, UP, Signature, monotonicity
from .quantifiers import SCENE, THE
from .tree import (
    ADJECTIVE,
    ADVERB,
    ATTRIBUTE,
    BE,
    COORDINATION,
    FUNCTION,
    PREDICATE,
    RELATIVE,
    SUBJECT,
    Phrase,
)

# Bits of Phrase.history.
NONEMPTY: Final = 1  # the premise guarantees that the restrictor has members
INTACT: Final = 2  # the restrictor is as the premise states it
WIDENED: Final = 4
INSTANCE: Final = 16  # a definite that was "every", and so cannot be made more general
STATED: Final = 8  # the restrictor is the premise's own, or wider


def scope_of(phrase: Phrase) -> Signature | None:
    """The signature with which a phrase takes scope in a clause, if it does."""
    found = operator(phrase.operator)
    if phrase.history & WIDENED and phrase.operator.startswith(THE):
        return UP  # "the backup server" may be called "the server", but is not the only one
    if found.quantifier and (phrase.history & NONEMPTY or phrase.bare_name):
        return found.quantifier.nonempty_scope
    if phrase.history & STATED and phrase.operator == "no":
        return PRESUMED
    if phrase.pos != COORDINATION or phrase.operator or not quantified(phrase):
        return found.scope
    scopes = [scope_of(child) or FLAT for child in phrase.children]
    if len(scopes) == 1:
        return scopes[0]
    if phrase.head != "or" and all(scope in (IDENTITY, AND) for scope in scopes):
        return AND
    directions = {monotonicity([scope]) for scope in scopes}
    return UP if directions == {"up"} else DOWN if directions == {"down"} else FLAT


def quantified(phrase: Phrase) -> bool:
    if phrase.pos == COORDINATION and not phrase.operator:
        return any(map(quantified, phrase.children))
    return operator(phrase.operator).quantifier is not None


def qualifies(phrase: Phrase) -> bool:
    """Whether it takes scope without being a noun phrase, as "not", "may" and "fake" do."""
    return operator(phrase.operator).scope is not None and not quantified(phrase)


def is_predicate(phrase: Phrase, parent: Phrase) -> bool:
    """The noun of "is an employee" is said of the subject, and picks out no second thing."""
    plain = all(child.role in (SUBJECT, ATTRIBUTE) or qualifies(child) for child in parent.children)
    said = parent.head == BE and phrase.role == ATTRIBUTE
    return said and plain and phrase.operator.removeprefix(SCENE) in ("a", "bare", "plural")


def around(parent: Phrase, index: int) -> list[Signature]:
    """The contexts between a child and its parent, innermost first."""
    children = parent.children
    child = children[index]
    if parent.pos == COORDINATION:
        return [] if len(children) == 1 else [OR if parent.head == "or" else AND]
    if parent.nominal:
        others = children[:index] + children[index + 1 :]
        if child.role == RELATIVE:  # a former nurse who sings still does
            others = tuple(other for other in others if other.operator != "privative")
        return [AND, *_restricting(others)]
    if scope_of(child):
        return _scoping(children[:index])
    # A plain modifier describes the event, which is quantified inside everything else.
    return _scoping(children) if child.role == PREDICATE else [UP, *_scoping(children)]


def around_head(phrase: Phrase, one_event: bool = False) -> list[Signature]:
    """The contexts between a head and its own phrase, innermost first."""
    if phrase.pos == COORDINATION:
        return []
    children = phrase.children
    own = [head for child in children if (head := operator(child.operator).head)]
    if phrase.nominal:
        alone = phrase.role == ATTRIBUTE and not children
        return [IDENTITY if alone else AND, *own, *_restricting(children)]
    # One can both open and close a door, so only a state passes exclusion on.
    event = AND if one_event or phrase.pos == ADJECTIVE else UP
    if phrase.pos == ADJECTIVE and all(c.role == SUBJECT or qualifies(c) for c in children):
        event = IDENTITY
    return [event, *own, *_scoping(children)]


def _scoping(phrases: tuple[Phrase, ...]) -> list[Signature]:
    return [scope for phrase in reversed(phrases) if (scope := scope_of(phrase))]


def _restricting(modifiers: tuple[Phrase, ...]) -> list[Signature]:
    # The quantifier of "a man with no hat" has scope in its own phrase alone.
    return [FLAT for m in modifiers if qualifies(m)]


def polarities(
    phrase: Phrase, outer: tuple[Signature, ...] = ()
) -> Iterator[tuple[Phrase, str, str]]:
    """Every phrase, with the monotonicity of its place as a whole and that of its head."""
    found = operator(phrase.operator)
    inner = (found.inside, *outer)
    whole = monotonicity(outer)
    word = phrase.named or (phrase.operator and phrase.pos in (FUNCTION, ADVERB))
    yield phrase, whole, whole if word else monotonicity((*around_head(phrase), *inner))
    for index, child in enumerate(phrase.children):
        yield from polarities(child, (*around(phrase, index), *inner))


def scope_class(phrase: Phrase) -> str:
    """One of "free", "some" and "every" for phrases that trade scope with their like, or ""."""
    found = operator(phrase.operator)
    if phrase.pos == COORDINATION and not phrase.operator and quantified(phrase):
        classes = set(map(scope_class, phrase.children))
        if len(phrase.children) == 1 or (classes == {"free"} and phrase.head != "or"):
            return classes.pop()
        return "some" if classes <= {"some", "free"} else ""
    if found.scope is None or (found.quantifier and found.quantifier.definite):
        return "free"
    if found.quantifier and found.quantifier.indefinite:
        return "some"
    return "every" if is_universal(phrase.operator) else ""


def commute(a: Phrase, b: Phrase) -> bool:
    """Whether two siblings mean the same in either order."""
    left, right = scope_class(a), scope_class(b)
    if "free" in (left, right):
        return not (scope_of(a) and scope_of(b) and FLAT in (scope_of(a), scope_of(b)))
    return left == right != ""
