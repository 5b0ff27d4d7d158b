"""Readings that depend on a phrase's clause: generics, conditions, doubtful scope, and "any"."""

from ...lexicon.wordnet import word_class
from ...logic.operators import operator
from ...logic.projectivity import DOWN, monotonicity
from ...logic.quantifiers import GENERIC, THE, UNKNOWN
from ...logic.scope import around, qualifies, quantified, scope_of
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    ATTRIBUTE,
    BE,
    COORDINATION,
    EXIST,
    NOUN,
    OBJECT,
    PROGRESSIVE,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
)
from ..lists import members
from ..readings import as_group, has_amount, requantified, under_negation
from .determiners import ANY
from .frame import OPTIONAL_OBJECT, Frame
from .morphology import lemma

_KIND_OBJECT = members("en", "verbs", "kind_object")
_THING_OBJECT = members("en", "verbs", "thing_object") | OPTIONAL_OBJECT
_ABSTRACT = members("en", "verbs", "abstract")
_STATIVE = members("en", "verbs", "stative")
_COLLECTIVE = members("en", "verbs", "collective")
_CONCRETE = members("en", "nouns", "concrete")
_ASPECTUAL = members("en", "adverbs", "aspectual")
_NEGATIONS = ("not", "never")
_SCOPELESS = ("a", "plural", "mass", ANY, "every", "no", "many", "lots", "enough")
_UNMARKED = ("plural", "mass")
_ARGUMENTS = (SUBJECT, OBJECT, ATTRIBUTE)


def settle(clause: Phrase, frame: Frame) -> Phrase:
    children = clause.children
    negation = next((child for child in children if child.operator in _NEGATIONS), None)
    downward = any(monotonicity([scope]) == "down" for c in children if (scope := scope_of(c)))
    together = clause.head in _COLLECTIVE or any(
        child.head in ("together", "other") or has_amount(child) for child in children
    )
    negated = False
    settled = []
    for index, child in enumerate(children):
        subject = quantified(child) and child.role == frame.subject_role and not frame.existential
        if subject:
            child = _subject(child, clause, frame.passive, children[index + 1 :])
        elif negated and quantified(child):
            child = under_negation(child, _SCOPELESS)
        if child.role == OBJECT and not downward and _takes_kinds(clause.head):
            child = _generic(child, _UNMARKED)
        if together or (subject and clause.head == BE):  # "Tom and Mary are friends"
            child = as_group(child)
        if child.operator in ("because", "before") and downward and child.cue > frame.span:
            child = child._replace(operator="opaque")  # "not because it rained"
        elif negation and _is_adjunct(child):
            child = _beside_negation(child, negation)
        elif not downward and _is_adjunct(child) and _is_condition(child, clause, frame):
            child = child._replace(required=True)
        negated = negated or child.operator in _NEGATIONS
        settled.append(child)
    return clause._replace(children=tuple(settled))


def _is_adjunct(phrase: Phrase) -> bool:
    return phrase.role not in _ARGUMENTS and not qualifies(phrase) and phrase.operator != "gap"


def _beside_negation(adjunct: Phrase, negation: Phrase) -> Phrase:
    """An adjunct that may have scope over a negation cannot be added under it."""
    if adjunct.extent() < negation.span:  # "sadly did not", "intentionally did not"
        role = "over_negation" if adjunct.pos == ADVERB else adjunct.role
        return adjunct._replace(role=role, required=True)
    duration = adjunct.role == "for" and has_amount(adjunct)
    wrapped = adjunct.operator == "sealed" and adjunct.pos == ADVERB  # "despite", "after"
    doubtful = duration or wrapped or adjunct.head in _ASPECTUAL
    return adjunct._replace(required=True) if doubtful else adjunct


def _is_condition(adjunct: Phrase, clause: Phrase, frame: Frame) -> bool:
    """Whether the clause holds only where the adjunct does, so that it cannot be dropped."""
    if adjunct.pos == ADVERB and not adjunct.operator:
        return False
    fronted = adjunct.extent() < frame.span
    others = [operator(child.operator) for child in clause.children if child is not adjunct]
    # "In the placebo group, every patient died." "Among the boys, Tom is the tallest."
    universal = any(
        found.quantifier and found.quantifier.strong and not found.veridical for found in others
    )
    ranked = clause.head == BE and any(part.operator == "superlative" for part in clause.walk())
    if (universal or ranked) and (fronted or adjunct.role in ("in", "on", "among")):
        return True
    if frame.tense not in ("present", "future"):
        return False
    duty = any(child.operator == "must" for child in clause.children)
    if duty or clause.head == BE or (frame.passive and frame.tense == "present"):
        return True  # "Dogs are allowed on the terrace."
    if frame.tense == "present" and frame.subject and frame.subject.head in ("one", "you"):
        return True  # "One pays a fee in Rome."
    # "Closes on Mondays" is a rule, and "will meet you in Paris" a plan.
    timed = (
        has_amount(adjunct) or word_class("en", (lemma(adjunct.head, "NNS"), NOUN)) == "noun.time"
    )
    habit = timed and frame.tense == "present"
    return fronted or habit or not (adjunct.operator.startswith(THE) or clause.head == EXIST)


def _takes_kinds(verb: str) -> bool:
    """Whether a bare object may be the whole kind, as in "hates cold tea" or "bans big dogs"."""
    if verb in _KIND_OBJECT or "_" in verb:
        return True
    return verb not in _THING_OBJECT and word_class("en", (verb, VERB)) in _ABSTRACT


def _subject(subject: Phrase, clause: Phrase, passive: bool, later: tuple[Phrase, ...]) -> Phrase:
    operators = [child.operator for child in later if qualifies(child)]
    if operators[:1] == ["not"]:
        subject = requantified(subject, lambda name: "every_not" if name == "every" else name)
    if subject.operator == ANY and any(name in _NEGATIONS for name in operators):
        return subject._replace(operator=UNKNOWN + ANY)
    verb = clause.heads()[0]
    state = verb.pos == ADJECTIVE or verb.head == BE
    located = verb.head == EXIST and not operators
    another = subject.head == "one" or any(child.head == "another" for child in subject.children)
    if another and subject.operator == UNKNOWN + "mass" and verb.tense.endswith(PROGRESSIVE):
        return subject._replace(operator="unscoped")  # one of those named before, whichever
    if located or not verb.tense or verb.tense.endswith(PROGRESSIVE):
        return subject
    if verb.tense not in ("present", "future"):
        return _generic(subject, _UNMARKED) if state or operators else subject
    # "A man plays a guitar" tells of a man, and "A late payment incurs a fee" states a rule.
    noun = subject.heads()[0]
    particular = (
        verb.tense == "present"
        and not (state or passive or operators)
        and not any(c.role == RELATIVE or c.operator == "without" for c in noun.children)
        and word_class("en", (noun.head, NOUN)) in _CONCRETE
        and word_class("en", verb.term) not in _STATIVE
    )
    if state and subject.operator == "a" and all(name in _NEGATIONS for name in operators):
        return subject._replace(operator=GENERIC + "some")
    return _generic(subject, _UNMARKED if particular else (*_UNMARKED, "a"))


def _generic(entity: Phrase, names: tuple[str, ...]) -> Phrase:
    generic = requantified(entity, lambda name: GENERIC + name if name in names else name)
    # "Cats or dogs are allowed" may allow both.
    offers = entity.term == ("or", COORDINATION) and generic != entity
    return generic._replace(head="either") if offers else generic


def settle_any(phrase: Phrase, licensed: bool = False, first: bool = False) -> Phrase:
    """Read "any" as "some" under a negation or the like, and as "every" in a subject."""
    if phrase.operator == ANY:
        phrase = phrase._replace(operator="some" if licensed else "every" if first else ANY)
    licensed = licensed or operator(phrase.operator).inside is DOWN
    for index, child in enumerate(phrase.children):
        earlier = phrase.children[:index]
        within = (
            licensed
            or any(monotonicity([signature]) == "down" for signature in around(phrase, index))
            or any(other.operator.startswith(("exactly", UNKNOWN + "only")) for other in earlier)
        )
        child = settle_any(child, within, child.role == SUBJECT and index == 0)
        phrase = phrase._replace(children=(*earlier, child, *phrase.children[index + 1 :]))
    return phrase
