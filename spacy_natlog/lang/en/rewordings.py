"""What an asserted clause says with another verb, or with a noun's verb."""

from collections.abc import Iterator

from ...lexicon.wordnet import action, word_class
from ...logic.amounts import AMOUNT, bounds
from ...logic.canonical import denied, fill, is_definite, is_veridical, predication
from ...logic.quantifiers import THE
from ...logic.scope import qualifies, quantified
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    ATTRIBUTE,
    BE,
    FUNCTION,
    MEASURE,
    NOUN,
    NOWHERE,
    OBJECT,
    POSSESSOR,
    SUBJECT,
    TIME,
    UNIT,
    VERB,
    WHEN,
    Phrase,
)
from ..lists import sections
from ..readings import has_amount
from .words import is_person

_LISTS = sections("en", "rewordings")
_LIGHT = {*_LISTS["light"], *_LISTS["performing"]}
_USED_TO = "matrix:+o:up"
_DOERS = ("noun.person", "noun.animal", "noun.group")
_AGENTS = {entry.split(":")[0]: entry.split(":")[1:] for entry in _LISTS["agents"]}
_SYMMETRIC = {tuple(entry.split(":")) for entry in _LISTS["symmetric"]}
_CONVERSES = [[side.split(":") for side in entry.split("=")] for entry in _LISTS["converse"]]


def rewordings(clause: Phrase) -> Iterator[Phrase]:
    yield from _ended(clause)
    if all(map(is_veridical, clause.children)):
        yield from _swapped(clause)
        yield from _light(clause)
        yield from _not_with(clause)
        yield from _employed(clause)
        if clause.tense.startswith(("past", "present-perfect")):
            yield from _events(clause)
    yield from _stuff(clause)
    yield from _owned(clause)
    yield from _included(clause)
    yield from _managed(clause)


def _swapped(clause: Phrase) -> Iterator[Phrase]:
    subject = clause.child(SUBJECT) or clause.child(OBJECT)
    for other in filter(quantified, clause.children):
        plain = all(child in (subject, other) or child.role == WHEN for child in clause.children)
        alike = subject and ((other.named and subject.named) or clause.head != "marry")
        if subject and plain and alike and (clause.head, other.role) in _SYMMETRIC:
            yield _recast(clause, clause.head, {subject.role: other.role, other.role: subject.role})
        elif subject and plain and (clause.head, other.role) == (BE, ATTRIBUTE):
            yield from _identity(clause, subject, other)
    for (verb, *roles), (converse, *others) in _CONVERSES:
        # Who sold it at a loss did not make the other buy it at one.
        idiom = (thing := clause.child(OBJECT)) and f"{verb}_{thing.head}" in _LISTS["idioms"]
        if verb == clause.head and clause.child(roles[1]) and not idiom:
            shared = (*roles, OBJECT, WHEN)
            kept = tuple(c for c in clause.children if c.role in shared or c.pos == UNIT)
            bare = clause._replace(children=kept, span=NOWHERE)
            yield _recast(bare, converse, dict(zip(roles, others, strict=True)))


def _recast(clause: Phrase, head: str, roles: dict[str, str]) -> Phrase:
    children = (c._replace(role=roles.get(c.role, c.role), roles=()) for c in clause.children)
    kept = tuple(c._replace(required=c.required or c.role == SUBJECT) for c in children)
    return clause._replace(head=head, children=kept)


def _identity(clause: Phrase, subject: Phrase, noun: Phrase) -> Iterator[Phrase]:
    other = noun.child(POSSESSOR) or noun.child("of")
    if other and noun.head in _LISTS["reciprocal"] and len(noun.children) == 1:
        for role, name in ("of", "a"), (POSSESSOR, THE + "a"):
            relative = noun._replace(operator=name, children=(subject._replace(role=role),))
            yield predication(other, relative, clause.tense)
    # A clever person is clever, but a licensed plumber is licensed only to plumb.
    names = ("", "subsective") if noun.head == "person" else ("",)
    trade = is_person(noun.head) and noun.head not in ("person", "man", "woman")
    for child in () if trade or any(map(qualifies, noun.children)) else noun.children:
        if child.pos == ADJECTIVE and child.operator in names:
            yield predication(subject, child, clause.tense)
    if other and (done := _AGENTS.get(noun.head)) and len(noun.children) == 1:
        parts = subject, other._replace(role=OBJECT, required=True)
        tense = clause.tense if done[1] == "present" else "past"
        yield Phrase(done[0], VERB, children=parts, tense=tense)  # the founder of Acme founded it
    part = noun.child("with")
    if part and is_veridical(part) and word_class("en", noun.term) == "noun.artifact":
        parts = subject, part._replace(role=OBJECT, required=True)
        yield Phrase("have", VERB, children=parts, tense=clause.tense)
    if subject.operator == noun.operator == THE + "a":
        yield predication(noun, subject, clause.tense)


def _as_clause(noun: Phrase, tense: str) -> Phrase | None:
    """The clause of an event noun: "the board's approval of the plan"."""
    verb = action(noun.head) if noun.pos == NOUN else ""
    adjectives = {child.head for child in noun.children if child.pos == ADJECTIVE}
    if not verb or any(map(qualifies, noun.children)) or adjectives - set(_LISTS["actual"]):
        return None
    owner, theme = noun.child(POSSESSOR), noun.child("of") or noun.child(MEASURE)
    if verb in _LISTS["intransitive"]:
        roles = {"of": SUBJECT, POSSESSOR: SUBJECT}
    else:  # with no theme, "Tom's dismissal" may be by him or of him
        acts = theme and (theme.named or word_class("en", theme.term) in _DOERS)
        if acts and not (owner or noun.child("by")):
            return None  # "the attack of the dog"
        roles = {"of": OBJECT, MEASURE: OBJECT, "by": SUBJECT}
        roles |= {POSSESSOR: SUBJECT} if noun.child("of") and owner and not noun.child("by") else {}
    kept = [c for c in noun.children if c.role in (*roles, WHEN, "to") and is_veridical(c)]
    if any(c.role == WHEN and c.pos != TIME for c in kept):
        return None  # "his resignation next month"
    if (
        theme and theme in kept and (time := theme.child(WHEN))
    ):  # "the removal of the cast on 14 July"
        kept = [c.without(time) if c is theme else c for c in kept] + [time]
    parts = (c._replace(role=roles.get(c.role, c.role)) for c in kept)
    children = tuple(c._replace(required=c.role == OBJECT) for c in parts)
    return Phrase(verb, VERB, children=children, tense=tense, span=noun.span)


def _light(clause: Phrase) -> Iterator[Phrase]:
    """Who made a payment, paid."""
    noun = clause.child(OBJECT)
    if noun and (f"{clause.head}_{noun.head}" in _LIGHT or clause.head in _LIGHT):
        inner = _as_clause(noun, clause.tense)
        if inner and not inner.child(SUBJECT):
            yield inner._replace(children=(*clause.without(noun).children, *inner.children))


def _employed(clause: Phrase) -> Iterator[Phrase]:
    """Who works as a nurse is one."""
    subject = clause.child(SUBJECT)
    for post in clause.children if clause.head == "work" else ():
        if subject and post.term == ("as", ADVERB) and is_person(post.children[0].head):
            yield predication(subject, post.children[0], clause.tense)


def _not_with(clause: Phrase) -> Iterator[Phrase]:
    """What is made without nuts is not made with them."""
    for lack in (child for child in clause.children if child.operator == "without"):
        rest = clause.without(lack).children
        if lack.children[0].nominal and rest and all(map(is_definite, rest)):
            thing = lack.children[0]._replace(role="with")
            yield denied(clause._replace(children=(*rest, thing)), rest[0])


def _events(clause: Phrase) -> Iterator[Phrase]:
    """Those that a clause about the past takes to have happened."""
    subject = clause.child(SUBJECT)
    # In "saw the patient after falling", it is the patient who fell.
    patient = any(c.role == OBJECT and (c.named or is_person(c.head)) for c in clause.children)
    doer = subject and (subject.named or word_class("en", subject.term) in _DOERS)
    active = subject if subject and doer and subject.span < clause.span and not patient else None
    nouns = [subject] if subject and clause.head in _LISTS["factual"] else []
    nouns += [c for c in clause.children if nouns and c.role in (OBJECT, "to", "in")]
    if subject and clause.child(OBJECT) and word_class("en", clause.term) in _LISTS["factual"]:
        nouns = nouns or [subject]
    for child in clause.children:
        inner = child.child(OBJECT) if child.pos == ADVERB else None
        if inner and inner.nominal and child.head in _LISTS["factual preposition"]:
            nouns.append(inner)
        elif inner and inner.head and child.head in _LISTS["doing"] and active:
            for done in filter(None, [fill(inner._replace(tense="past"), active)]):
                yield denied(done, done.children[0]) if child.operator == "without" else done
    for noun in filter(is_definite, nouns):
        owner = noun.child(POSSESSOR)
        acts = [part for part in noun.walk() if part.operator == "purpose"]
        if noun.head in _LISTS["not done"] and owner and len(acts) == 1:
            if filled := fill(acts[0]._replace(tense="past"), owner):
                yield denied(filled, filled.children[0])
        elif (event := _as_clause(noun, "past")) and event.children:
            yield event


def _stuff(clause: Phrase) -> Iterator[Phrase]:
    """Who took 5 mg of aspirin took aspirin, and 60% of the users are most users."""
    for index, measure in enumerate(clause.children):
        parts = (part for part in measure.walk() if part.role == "of")
        of = next(parts, None) if measure.pos == UNIT else None
        asserted = all(map(is_veridical, clause.children[:index]))
        if of is None or not asserted or clause.head in (BE, "weigh", "cost"):
            continue
        least = bounds(measure.operator)[0].low if measure.operator.startswith(AMOUNT) else 0
        if least and of.operator in ("mass", "plural"):
            yield clause.swap(measure, of)
        many = of.operator.endswith("plural") and measure.head == "percent"
        if many and least:
            yield clause.swap(measure, of._replace(operator="most" if least > 50 else "some"))


def _owned(clause: Phrase) -> Iterator[Phrase]:
    """If Ann's car is red, she has a car. One that she sold is no longer hers."""
    noun = clause.children[0] if clause.children else clause
    owner = noun.child(POSSESSOR) if noun.role == SUBJECT else None
    kind = word_class("en", noun.term)
    had = kind in ("noun.artifact", "noun.animal") or is_person(noun.head)
    had = had and clause.tense in ("past", "present") and clause.head not in _LISTS["gone"]
    if owner and had and is_definite(noun) and not any(map(qualifies, noun.children)):
        thing = noun.without(owner)._replace(role=OBJECT, operator=noun.operator[len(THE) :])
        tense = "past" if clause.tense.startswith("past") else "present"
        children = (owner._replace(role=SUBJECT), thing._replace(required=True))
        yield Phrase("have", VERB, children=children, tense=tense)


def _included(clause: Phrase) -> Iterator[Phrase]:
    """What holds of all the files, including the log, holds of the log."""
    for noun in clause.children:
        lists = [child for child in noun.children if child.head == "including" and child.children]
        many = noun.operator in ("every", "plural", "several", THE + "plural")
        total = any(has_amount(child) for child in clause.children if child is not noun)
        if lists and not total and (many or noun.operator.startswith("count_")):
            yield clause.swap(noun, lists[0].children[0])
        if not is_veridical(noun):
            return


def _managed(clause: Phrase) -> Iterator[Phrase]:
    """Who could not open it did not, and who succeeded in opening it did."""
    operators = [child.operator for child in clause.children if not is_veridical(child)]
    if clause.tense == "past" and operators == ["not", "can"]:
        yield clause._replace(children=tuple(c for c in clause.children if c.operator != "can"))
    subject = clause.child(SUBJECT)
    for child in clause.children if clause.head == "succeed" and not operators else ():
        if subject and child.term == ("in", ADVERB) and child.children[0].head:
            yield from filter(None, [fill(child.children[0]._replace(tense=clause.tense), subject)])


def _ended(clause: Phrase) -> Iterator[Phrase]:
    """Who stopped smoking used to smoke, and a former nurse used to be one."""
    marks = [child for child in clause.children if qualifies(child)]
    kind = clause.child(ATTRIBUTE) if clause.head == BE and len(clause.children) == 2 else None
    first = min(kind.children, key=Phrase.extent, default=None) if kind else None
    # A former soldier with dementia need not have had it then.
    if kind and any(child.extent() > kind.span for child in kind.children):
        first = None
    if kind and first and (kind.operator, first.head) == ("a", "former"):
        used = first._replace(head="use_to", pos=FUNCTION, operator=_USED_TO, role="of_subj")
        said = (clause.children[0], used, kind.without(first))
        yield clause._replace(children=said, tense="past")
    if len(marks) == 1 and (marks[0].operator == "no_longer" or marks[0].head in _LISTS["ending"]):
        others = [child for child in clause.children if child is not marks[0]]
        if all(is_definite(child) or child.role != SUBJECT for child in others):
            used = marks[0]._replace(head="use_to", operator=_USED_TO, role="of_subj")
            kept = (used if c is marks[0] else c for c in clause.children if c.role != WHEN)
            children = tuple(c for c in kept if c is used or c.role in (SUBJECT, OBJECT))
            if clause.tense != "future" and all(map(is_veridical, children)):
                yield clause._replace(children=children, tense="past")
