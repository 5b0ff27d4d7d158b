"""Readings that depend on a phrase's clause: generics, conditions and doubtful scope."""

from ...lexicon.wordnet import word_class
from ...logic.amounts import amount, limits
from ...logic.canonical import is_definite
from ...logic.operators import operator
from ...logic.projectivity import monotonicity
from ...logic.quantifiers import GENERIC, THE, UNKNOWN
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
    PROGRESSIVE,
    RELATIVE,
    SUBJECT,
    TIME,
    UNIT,
    VERB,
    WHEN,
    Phrase,
    gap,
    negation,
)
from ..lists import members
from ..readings import as_group, has_amount, is_bounded, requantified, under_negation
from .dates import happens_once
from .determiners import ANY
from .frame import OPTIONAL_OBJECT, Frame
from .modals import RULED
from .morphology import lemma
from .words import CONDITION, SUBJECTS, is_person

_KIND_OBJECT = members("en", "verbs", "kind_object")
_THING_OBJECT = members("en", "verbs", "thing_object") | OPTIONAL_OBJECT
_ABSTRACT = members("en", "verbs", "abstract")
_STATIVE = members("en", "verbs", "stative")
_COLLECTIVE = members("en", "verbs", "collective")
_CONCRETE = members("en", "nouns", "concrete")
_ASPECTUAL = members("en", "adverbs", "aspectual")
_MANY = members("en", "nouns", "many")
_MEASURING = members("en", "verbs", "measuring")
_CHANGING = members("en", "verbs", "changing")
_STATES = members("en", "verbs", "lasting")
_ISSUING = members("en", "times", "once in a place")
_MAKING = members("en", "verbs", "bringing about")
_WHOLE = ("whole", "entire")
_SHUT = members("en", "verbs", "shut")
_DEONTIC = (["must"], ["should"], ["permitted"])
_MANNERS = ("to", "from", "by", "into", "onto", "via", "within")
_CONCEDING = ("although", "though", "whereas", "while")
_NEGATIONS = ("not", "never", "no_longer")
_SCOPELESS = ("a", "plural", "mass", ANY, "every", "no", "many", "lots", "enough", "during")
_UNMARKED = ("plural", "mass")
_ARGUMENTS = (SUBJECT, OBJECT, ATTRIBUTE)


def settle(clause: Phrase, frame: Frame) -> Phrase:
    children = tuple(part for child in clause.children for part in _neither(child))
    if frame.tense == "present-perfect":
        children = tuple(child for child in children if child.head not in ("yet", "already"))
    if any(child.operator == "if" for child in children):
        children = tuple(child for child in children if child.term != ("then", ADVERB))
    # A time is under all else, so that "no mail on Monday" does not prove "no mail in May".
    children = tuple(sorted(children, key=lambda child: child.pos == TIME and child.role == WHEN))
    denial = next((child for child in children if child.operator in _NEGATIONS), None)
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
    ruled = any(child.operator in ("if", "unless", "while") for child in children)
    negated = False
    settled = []
    for index, child in enumerate(children):
        subject = quantified(child) and child.role == frame.subject_role and not frame.existential
        if child.operator == "focus" and (ruled or clause.pos != VERB or clause.head == BE):
            child = child._replace(operator="opaque")  # "only works if", "is only half done"
        if subject:
            child = _subject(child, clause, frame, children[index + 1 :])
        elif child.pos == TIME:
            child = _time(child, clause, frame)
        elif negated and quantified(child) and child.pos != UNIT:
            child = under_negation(child, _SCOPELESS)
        if measured and quantified(child) and not subject:
            child = _measure(child, clause, frame)
        if child.role == OBJECT and not downward and _takes_kinds(clause.head):
            child = _generic(child, _UNMARKED)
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
            child = _generic(child, ("plural",) * frame.passive)._replace(required=True)
        negated = negated or child.operator in _NEGATIONS
        settled.append(child)
    settled.sort(key=lambda child: not _is_outermost(child, unable))
    return _as_rule(clause._replace(children=tuple(settled)))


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


def _as_rule(clause: Phrase) -> Phrase:
    """Read "if an order is late, it is free" as "any order that is late is free"."""
    condition = clause.child("if")
    subject = next(filter(is_definite, clause.children), None)
    noun = condition and next(filter(quantified, condition.children), None)
    if not (condition and subject and noun) or condition is not clause.children[0]:
        return clause
    if noun.pos != NOUN or noun.operator.partition("~")[0] not in ("a", "generic"):
        return clause
    rivals = [p for p in condition.walk() if p.pos == NOUN and quantified(p) and p is not noun]
    if subject.head in ("he", "she", "they") and is_person(noun.head):
        same = not any(is_person(rival.head) for rival in rivals)
    else:
        fits = subject.head == noun.head or (subject.head == "it" and not is_person(noun.head))
        same = fits and (subject.pos == NOUN or all(r.role != OBJECT for r in rivals))
    if not same or subject.children or not condition.head:
        return clause
    relative = condition.swap(noun, gap(noun.role))._replace(role=RELATIVE, operator="")
    every = noun._replace(operator="rule", children=(*noun.children, relative))
    return clause.without(condition).swap(subject, every)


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
    duty = any([child.operator] in _DEONTIC for child in clause.children)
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


def _takes_kinds(verb: str) -> bool:
    """Whether a bare object may be the whole kind, as in "hates cold tea" or "bans big dogs"."""
    if verb in _KIND_OBJECT or "_" in verb:
        return True
    return verb not in _THING_OBJECT and word_class("en", (verb, VERB)) in _ABSTRACT


def _subject(subject: Phrase, clause: Phrase, frame: Frame, later: tuple[Phrase, ...]) -> Phrase:
    operators, passive = [child.operator for child in later if qualifies(child)], frame.passive
    forbids = operators[:2] in (["not", "permitted"], ["never", "permitted"], ["never"])
    people = all(noun.head in RULED for noun in subject.heads())
    obliges = operators[:1] in _DEONTIC or operators[:2] == ["not", "must"]
    if frame.tense == "present" and (forbids or (people and obliges)):
        bare: tuple[str, ...] = _UNMARKED if forbids or subject.head in _MANY else ("plural",)
        bare = (*bare, "a") if people and "permitted" in operators else bare
        subject = requantified(
            subject, lambda name: "rule" if name.removeprefix(GENERIC) in bare else name
        )
    each = any(word.determiner == "each" for word in frame.verb.having(*SUBJECTS))
    must = any(word.lemma in ("must", "shall") for word in frame.auxiliaries)
    if operators[:1] == ["not"] and not (each or must):
        subject = requantified(subject, lambda name: "every_not" if name == "every" else name)
    if subject.operator == ANY and not must and any(name in _NEGATIONS for name in operators):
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
    state = state or any(child.pos == UNIT for child in later)
    if subject.operator == "a" and frame.verb.dep == CONDITION:
        return subject  # "if a test fails"
    if state and subject.operator == "a" and all(name in _NEGATIONS for name in operators):
        return subject._replace(operator=GENERIC + "some")
    return _generic(subject, _UNMARKED if particular else (*_UNMARKED, "a"))


def _generic(entity: Phrase, names: tuple[str, ...]) -> Phrase:
    generic = requantified(entity, lambda name: GENERIC + name if name in names else name)
    # "Cats or dogs are allowed" may allow both.
    offers = entity.term == ("or", COORDINATION) and generic != entity
    return generic._replace(head="either") if offers else generic
