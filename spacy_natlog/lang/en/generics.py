"""Whether a bare plural or an indefinite is about some things, a kind, or all under a rule."""

from ...lexicon.wordnet import word_class
from ...logic.canonical import is_definite
from ...logic.quantifiers import GENERIC, UNKNOWN
from ...logic.scope import qualifies, quantified
from ...logic.tree import (
    ADJECTIVE,
    BE,
    COORDINATION,
    EXIST,
    NOUN,
    OBJECT,
    PROGRESSIVE,
    RELATIVE,
    UNIT,
    VERB,
    Phrase,
    gap,
)
from ..lists import members
from ..readings import requantified
from .determiners import ANY
from .frame import OPTIONAL_OBJECT, Frame
from .modals import DEONTIC, NEGATIONS, RULED
from .words import CONDITION, SUBJECTS, is_person

_KIND_OBJECT = members("en", "verbs", "kind_object")
_THING_OBJECT = members("en", "verbs", "thing_object") | OPTIONAL_OBJECT
_ABSTRACT = members("en", "verbs", "abstract")
_STATIVE = members("en", "verbs", "stative")
_CONCRETE = members("en", "nouns", "concrete")
_MANY = members("en", "nouns", "many")
UNMARKED = ("plural", "mass")


def as_rule(clause: Phrase) -> Phrase:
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


def takes_kinds(clause: Phrase) -> bool:
    """Whether a bare object may be the whole kind, as in "hates cold tea" or "bans big dogs"."""
    verb, kind = clause.head, word_class("en", (clause.head, VERB))
    if verb in _KIND_OBJECT or "_" in verb:
        return True
    at_work = kind == "verb.change" and clause.tense.endswith(PROGRESSIVE)
    return verb not in _THING_OBJECT and kind in _ABSTRACT and not at_work


def read_subject(
    subject: Phrase, clause: Phrase, frame: Frame, later: tuple[Phrase, ...]
) -> Phrase:
    operators, passive = [child.operator for child in later if qualifies(child)], frame.passive
    forbids = operators[:2] in (["not", "permitted"], ["never", "permitted"], ["never"])
    people = all(noun.head in RULED for noun in subject.heads())
    obliges = operators[:1] in DEONTIC or operators[:2] == ["not", "must"]
    if frame.tense == "present" and (forbids or (people and obliges)):
        bare: tuple[str, ...] = UNMARKED if forbids or subject.head in _MANY else ("plural",)
        bare = (*bare, "a") if people and "permitted" in operators else bare
        subject = requantified(
            subject, lambda name: "rule" if name.removeprefix(GENERIC) in bare else name
        )
    each = any(word.determiner == "each" for word in frame.verb.having(*SUBJECTS))
    must = any(word.lemma in ("must", "shall") for word in frame.auxiliaries)
    if operators[:1] == ["not"] and not (each or must):
        subject = requantified(subject, lambda name: "every_not" if name == "every" else name)
    if subject.operator == ANY and not must and any(name in NEGATIONS for name in operators):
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
        return generic(subject, UNMARKED) if state or operators else subject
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
    if state and subject.operator == "a" and all(name in NEGATIONS for name in operators):
        return subject._replace(operator=GENERIC + "some")
    return generic(subject, UNMARKED if particular else (*UNMARKED, "a"))


def generic(entity: Phrase, names: tuple[str, ...]) -> Phrase:
    generic = requantified(entity, lambda name: GENERIC + name if name in names else name)
    # "Cats or dogs are allowed" may allow both.
    offers = entity.term == ("or", COORDINATION) and generic != entity
    return generic._replace(head="either") if offers else generic
