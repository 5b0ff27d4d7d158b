"""Readings that depend on a phrase's clause: generics, doubtful scope, and "any"."""

from ...lexicon.wordnet import word as wordnet
from ...logic.operators import operator
from ...logic.projectivity import monotonicity
from ...logic.quantifiers import GENERIC, UNKNOWN
from ...logic.scope import around, quantified, scope_of
from ...logic.tree import (
    ADJECTIVE,
    BE,
    COORDINATION,
    EXIST,
    NOUN,
    OBJECT,
    PROGRESSIVE,
    VERB,
    Phrase,
)
from ..lists import members
from ..readings import under_negation
from .determiners import ANY

_KIND_OBJECT = members("en", "verbs", "kind_object")
_COLLECTIVE = members("en", "verbs", "collective")
_CONCRETE = members("en", "nouns", "concrete")
_STATIVE = members("en", "nouns", "stative")
_NEGATIONS = ("not", "never")
_SCOPELESS = ("a", "plural", "bare", ANY, "every", "no", "many", "lots")


def settle_scope(clause: Phrase, subject: Phrase | None, passive: bool) -> Phrase:
    children = list(clause.children)
    operators = {child.operator for child in children if not quantified(child)}
    downward = any(monotonicity([s]) != "up" for c in children if (s := scope_of(c)))
    together = clause.head in _COLLECTIVE or any(c.head in ("together", "other") for c in children)
    negated = False
    for index, child in enumerate(children):
        is_subject = subject is not None and child.role == subject.role and quantified(child)
        if is_subject:
            child = _subject(child, clause, passive, children[index + 1 :])
        elif negated and quantified(child):
            child = under_negation(child, _SCOPELESS)
        elif child.role == OBJECT and clause.head in _KIND_OBJECT and not downward:
            child = _generic(child, ("plural", "bare"))
        if child.term == ("and", COORDINATION) and quantified(child):
            plural_noun = (
                is_subject and clause.head == BE and any(c.operator == "a" for c in children)
            )
            if together or plural_noun:
                child = child._replace(head="group")
        if child.role.endswith("~"):
            # "He did not leave because it rained" may deny only the reason.
            name = "opaque" if downward else child.operator
            child = child._replace(role=child.role[:-1], operator=name)
        if (
            "must" in operators
            and not downward
            and not operator(child.operator).inside.name == "flat"
        ):
            # In "must wear a helmet on site", the place is a condition.
            child = child._replace(required=child.required or quantified(child))
        negated = negated or child.operator in _NEGATIONS
        children[index] = child
    return clause._replace(children=tuple(children))


def _subject(subject: Phrase, clause: Phrase, passive: bool, later: list[Phrase]) -> Phrase:
    operators = [c for c in later if not quantified(c) and operator(c.operator).scope]
    if subject.operator == "every" and any(c.operator == "not" for c in operators):
        if operators[0].operator == "not":
            return subject._replace(operator="every_not")
    if subject.operator == ANY:
        negated = any(c.operator in _NEGATIONS for c in operators)
        return subject._replace(operator=UNKNOWN + ANY) if negated else subject
    heads = clause.heads()
    tense = heads[0].tense
    state = heads[0].pos == ADJECTIVE or heads[0].head == BE
    if tense.endswith(PROGRESSIVE) or not tense or (heads[0].head == EXIST and not operators):
        return subject
    if tense.startswith("past"):
        return _generic(subject, ("plural", "bare")) if state or operators else subject
    active = not (state or passive or operators) and tense == "present"
    particular = active and _class(subject.heads()[0].head, NOUN) in _CONCRETE
    particular = particular and _class(heads[0].head, VERB) not in _STATIVE
    return _generic(subject, ("plural", "bare") if particular else ("plural", "bare", "a"))


def _class(lemma: str, pos: str) -> str:
    found = wordnet("en", (lemma, pos))
    return found.word_class if found else ""


def _generic(entity: Phrase, names: tuple[str, ...]) -> Phrase:
    if entity.pos == COORDINATION:
        parts = tuple(_generic(part, names) for part in entity.children)
        # "Cats or dogs are allowed" may allow both.
        offers = entity.head == "or" and parts != entity.children
        return entity._replace(children=parts, head="either" if offers else entity.head)
    return (
        entity._replace(operator=GENERIC + entity.operator) if entity.operator in names else entity
    )


def settle_any(phrase: Phrase, licensed: bool = False, first: bool = False) -> Phrase:
    """ "Any" is "some" under a negation or the like, and "every" where it opens a sentence."""
    if phrase.operator == ANY:
        name = "some" if licensed else "every" if first else ANY
        phrase = phrase._replace(operator=name)
    found = operator(phrase.operator)
    licensed = licensed or monotonicity([found.inside]) == "down"
    children = list(phrase.children)
    for index, child in enumerate(children):
        # Until it is settled "any" is an unknown operator, so those before it are settled first.
        context = around(phrase._replace(children=tuple(children)), index)
        within = licensed or any(_licenses(signature.name) for signature in context)
        within = within or any(
            c.operator.startswith(("exactly", UNKNOWN + "only")) for c in children[:index]
        )
        children[index] = settle_any(child, within, child.role == "subj" and index == 0)
    return phrase._replace(children=tuple(children))


def _licenses(signature: str) -> bool:
    return signature in ("not", "down", "nor", "nand")
