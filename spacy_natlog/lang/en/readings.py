"""Readings that depend on a phrase's clause: conditions, times, amounts and doubtful scope."""

from ...lexicon.wordnet import word_class
from ...logic.amounts import amount, limits
from ...logic.operators import operator
from ...logic.projectivity import monotonicity
from ...logic.quantifiers import THE, UNKNOWN
from ...logic.scope import qualifies, quantified, scope_of
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    ATTRIBUTE,
    BE,
    COORDINATION,
    EXIST,
    NOUN,
    OBJECT,
    SUBJECT,
    TIME,
    UNIT,
    VERB,
    WHEN,
    Phrase,
    negation,
)
from ..lists import members
from ..readings import as_group, has_amount, is_bounded, under_negation
from .dates import happens_once
from .determiners import ANY
from .frame import Frame
from .generics import UNMARKED, as_rule, generic, read_subject, takes_kinds
from .modals import DEONTIC, NEGATIONS
from .morphology import lemma

_COLLECTIVE = members("en", "verbs", "collective")
_ASPECTUAL = members("en", "adverbs", "aspectual")
_MEASURING = members("en", "verbs", "measuring")
_CHANGING = members("en", "verbs", "changing")
_STATES = members("en", "verbs", "lasting")
_ISSUING = members("en", "times", "once in a place")
_MAKING = members("en", "verbs", "bringing about")
_WHOLE = ("whole", "entire")
_SHUT = members("en", "verbs", "shut")
_MANNERS = ("to", "from", "by", "into", "onto", "via", "within")
_CONCEDING = ("although", "though", "whereas", "while")
_SCOPELESS = ("a", "plural", "mass", ANY, "every", "no", "many", "lots", "enough", "during")
_ARGUMENTS = (SUBJECT, OBJECT, ATTRIBUTE)


def settle(clause: Phrase, frame: Frame) -> Phrase:
    children = tuple(part for child in clause.children for part in _neither(child))
    if frame.tense == "present-perfect":
        children = tuple(child for child in children if child.head not in ("yet", "already"))
    if any(child.operator == "if" for child in children):
        children = tuple(child for child in children if child.term != ("then", ADVERB))
    # A time is under all else, so that "no mail on Monday" does not prove "no mail in May".
    children = tuple(sorted(children, key=lambda child: child.pos == TIME and child.role == WHEN))
    denial = next((child for child in children if child.operator in NEGATIONS), None)
    downward = any(monotonicity([scope]) == "down" for c in children if (scope := scope_of(c)))
    together = clause.head in _COLLECTIVE or any(
        child.head in ("together", "other") or has_amount(child) for child in children
    )
    # "Drinking and driving is illegal", "Tom and Ann ate the whole cake"
    together = together or any(part.head in _WHOLE for part in clause.walk())
    singular = [*frame.auxiliaries, frame.verb][0].tag == "VBZ"
    joint = clause.head == BE or singular or (clause.head in _MAKING and frame.tense == "present")
    measured = any(map(has_amount, clause.walk()))
    # "Is $20 off" and "was $50 before tax" give no price without their last words.
    priced = clause.head in _MEASURING | _CHANGING and any(child.pos == UNIT for child in children)
    hedged = any(child.operator in ("hedge", "may", "might") for child in children)
    marks = [child.operator for child in children if qualifies(child) and not child.children]
    unable = marks == ["not", "can"] or (len(marks) == 1 and marks[0].startswith("matrix:-"))
    episode = frame.tense in ("past", "present-perfect", "past-perfect") and marks == ["focus"]
    negated = False
    settled = []
    for index, child in enumerate(children):
        subject = quantified(child) and child.role == frame.subject_role and not frame.existential
        if child.operator == "focus" and (not episode or clause.pos != VERB or clause.head == BE):
            child = child._replace(
                operator="opaque"
            )  # "must only smoke outside", "is only half done"
        if subject:
            child = read_subject(child, clause, frame, children[index + 1 :])
        elif child.pos == TIME:
            child = _time(child, clause, frame)
        elif negated and quantified(child) and child.pos != UNIT:
            child = under_negation(child, _SCOPELESS)
        if measured and quantified(child) and not subject:
            child = _measure(child, clause, frame)
        if child.role == OBJECT and not downward and takes_kinds(clause):
            child = generic(child, UNMARKED)
        if together or (subject and joint):  # "Tom and Mary are friends"
            child = as_group(child)
        reason = child.operator in ("because", "before", "when") and child.role not in _CONCEDING
        if reason and (downward or hedged) and child.cue > frame.span and not unable:
            child = child._replace(operator="opaque")  # "not because it rained"
        elif denial and _is_adjunct(child):
            child = _beside_negation(child, denial)
        elif priced and _is_adjunct(child) and child.operator != "circumstance":
            child = child._replace(required=child.pos != TIME or frame.tense == "present")
        elif not downward and _is_adjunct(child) and _is_condition(child, clause, frame):
            # "Is banned in small parks"
            child = generic(child, ("plural",) * frame.passive)._replace(required=True)
        negated = negated or child.operator in NEGATIONS
        settled.append(child)
    settled.sort(key=lambda child: not _is_outermost(child, unable))
    return as_rule(clause._replace(children=tuple(settled)))


def _is_outermost(child: Phrase, unable: bool) -> bool:
    """As "still" is in "still does not work", and the reason in "could not come because"."""
    return (child.operator, child.pos) == ("before", ADVERB) or (
        unable and child.operator == "because"
    )


def _neither(phrase: Phrase) -> tuple[Phrase, ...]:
    """Read "neither A nor B" as "not A or B"."""
    if phrase.term != ("nor", COORDINATION):
        return (phrase,)
    return negation(phrase.cue), phrase._replace(head="or", operator="")


def _time(time: Phrase, clause: Phrase, frame: Frame) -> Phrase:
    """What holds of a period need not hold of a longer one, unless it is a single event."""
    if time.role != WHEN:
        return time
    verb, signed = clause.heads()[0], not time.head[0].isalpha()
    times = [child for child in clause.children if child.pos == TIME]
    if len(times) > 1 and not all(other.head[0].isalpha() for other in times):
        return time._replace(operator="throughout", required=True)  # "by noon on Friday"
    nouns = [child for child in clause.children if child.role in _ARGUMENTS]
    dated = any(field in time.head for field in "ym")
    repeated = not dated and (frame.tense == "present" or len(nouns) > 1)
    if verb.head in _ISSUING and any(p.role == "in" and p.named for p in clause.walk()):
        return time._replace(operator="throughout")
    if happens_once(verb.head) and not repeated and any(n.operator == THE + "a" for n in nouns):
        return time._replace(operator="once")
    duty = any(child.operator in ("must", "should") for child in clause.children)
    deadline = duty and _is_deadline(time)
    rule = frame.tense in ("present", "future") and not deadline and (signed or frame.passive)
    rule = rule or (frame.passive and verb.head in _SHUT and not clause.child(SUBJECT))
    state = verb.pos != VERB or verb.head in (BE, EXIST, "have", "own") or verb.head in _STATES
    total = any(has_amount(child) or child.head in _CHANGING for child in (verb, *clause.children))
    return time._replace(operator="throughout") if rule or state or total else time


def _is_deadline(time: Phrase) -> bool:
    """Unlike the hours of a rule, as in "must pay a toll before 9 am"."""
    return time.pos == TIME and time.head.startswith(("≤", "<y", "<m", "<w"))


def _measure(noun: Phrase, clause: Phrase, frame: Frame) -> Phrase:
    """A noun phrase in a clause that has an amount."""
    measures = clause.head in _MEASURING or clause.pos == ADJECTIVE
    if noun.pos != UNIT:
        if noun.role == "for" and has_amount(noun):  # "$30 for three tickets"
            return noun._replace(operator=UNKNOWN + noun.operator)
        threshold = frame.tense == "present" and noun.role == "with" and is_bounded(noun)
        return noun._replace(operator=UNKNOWN + noun.operator) if threshold else noun
    ruled = any(child.operator in ("must", "permitted") for child in clause.children)
    if clause.head != "reach" and (frame.tense != "present" or measures or ruled):
        return noun
    if is_bounded(noun) and noun.role not in (OBJECT, ATTRIBUTE, "for", "within"):
        return noun._replace(operator=UNKNOWN + noun.operator)
    # What supports 110 V may support 220 V too, and what reached 100 m also reached 50.
    bare = [("~", value) for sign, value in limits(noun.operator) if not sign]
    return noun._replace(operator=amount(*bare)) if bare else noun


def _is_adjunct(phrase: Phrase) -> bool:
    return phrase.role not in _ARGUMENTS and not qualifies(phrase) and phrase.operator != "gap"


def _beside_negation(adjunct: Phrase, denial: Phrase) -> Phrase:
    """An adjunct that may have scope over a negation cannot be added under it."""
    if adjunct.extent() < denial.span and adjunct.head in (*_ASPECTUAL, "then", "now"):
        return adjunct._replace(operator="before")  # "still does not work"
    if adjunct.extent() < denial.span:  # "sadly did not", "intentionally did not"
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
    duty = any([child.operator] in DEONTIC for child in clause.children)
    if duty and (_is_deadline(adjunct) or adjunct.role in _MANNERS or adjunct.pos == UNIT):
        return False  # who must pay by card must pay
    if duty or clause.head == BE or (frame.passive and frame.tense == "present"):
        return True  # "Dogs are allowed on the terrace."
    if frame.tense == "present" and frame.subject and frame.subject.head in ("one", "you"):
        return True  # "One pays a fee in Rome."
    # "Closes on Mondays" is a rule, and "will meet you in Paris" a plan.
    timed = (
        adjunct.pos == TIME
        or has_amount(adjunct)
        or word_class("en", (lemma(adjunct.head, "NNS"), NOUN)) == "noun.time"
    )
    habit = timed and frame.tense == "present"
    return fronted or habit or not (adjunct.operator.startswith(THE) or clause.head == EXIST)
