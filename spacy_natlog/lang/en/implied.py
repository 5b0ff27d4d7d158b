"""Clauses in other words that follow from a plainly asserted one, though it may not from them."""

import re
from collections.abc import Callable, Iterator

from ...lexicon.wordnet import word_class
from ...logic.canonical import canonical, merge, over
from ...logic.extraction import consequences
from ...logic.operators import operator
from ...logic.scope import quantified
from ...logic.tree import (
    BE,
    COORDINATION,
    EXIST,
    NAME,
    NOUN,
    NOWHERE,
    OBJECT,
    PREDICATE,
    PROGRESSIVE,
    PRONOUN,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
    Span,
)
from ..lists import members, sections
from .asides import less_asides
from .frames import reframed, used
from .implied_nouns import (
    contents,
    is_asserted,
    is_being,
    is_human,
    members_of,
    part_of,
    portion,
    several,
    young,
)
from .periods import timed
from .places import is_of, is_sheltered, is_whereabouts, outdoors, related, surroundings
from .rewordings import rewordings

_CONVEYING = members("en", "verbs", "conveying")
_MUTUAL = members("en", "verbs", "mutual")
_MUTUAL_WITH_PERSONS = members("en", "verbs", "mutual with persons")
_DISTINCT = members("en", "nouns", "distinct")
_COLOURS = members("en", "adjectives", "colour")
_HELD = members("en", "frames", "held")
_MOUNTS = members("en", "frames", "mount")
_SPEAKERS = ("i", "you", "he", "she", "we")
_DOERS = [re.split("[:<]", entry) for entry in sections("en", "paraphrases")["doer"]]
_BEARING = members("en", "verbs", "bearing")


def with_implied(tree: Phrase, asides: set[Span]) -> Phrase:
    """`asides` are the verbs of the relative clauses that follow a comma."""
    others = tuple(
        canonical(other)
        for clause in consequences(tree)
        if clause.pos != COORDINATION
        for other in (*rewordings(clause), *timed(clause), *less_asides(clause, asides))
    )
    tree = _with_scenes(tree)
    return tree._replace(implied=tree.implied + others) if others else tree


def _reworded(clause: Phrase) -> Iterator[Phrase]:
    """The clause with one of its predicates in other words."""
    subject, both = clause.child(SUBJECT), clause.child(PREDICATE)
    living = subject is not None and all(map(_acts, subject.heads()))
    if both and any(child.role not in (SUBJECT, PREDICATE) for child in clause.children):
        return  # the predicates share a dependent, which a frame may need
    for predicate in both.children if both else (clause,):
        for new in (*reframed(predicate, living), *used(predicate, living)):
            yield clause.swap(both, both.swap(predicate, new)) if both else new


def _with_scenes(tree: Phrase) -> Phrase:
    if tree.term == ("and", COORDINATION):
        return tree._replace(children=tuple(map(_with_scenes, tree.children)))
    if tree.pos != VERB or not is_asserted(tree):
        return tree
    # What a slice of bread costs or weighs is not said of bread.
    kinds = {word_class("en", p.term) for p in tree.walk() if p.pos == VERB and p.head != EXIST}
    rewrites = [part_of]
    if "verb.stative" not in kinds:
        rewrites += portion, young, several
        if "verb.change" not in kinds:  # a crowd can grow or shrink
            rewrites.append(members_of)
    if tree.head in _CONVEYING and not any(
        c.operator == "without" or c.role == "with" for c in tree.children
    ):
        rewrites.append(contents)
    found = [new for rewrite in rewrites if (new := _upward(tree, rewrite)) != tree]
    found += _reworded(tree)
    if subject := tree.child(SUBJECT):
        found += _of_subject(tree, subject)
    return tree._replace(implied=tuple(map(canonical, found))) if found else tree


def _of_subject(clause: Phrase, subject: Phrase) -> Iterator[Phrase]:
    yield from _counted(clause, subject)
    yield from _mutual(clause, subject)
    predicate = clause.child(PREDICATE)
    predicates = list(predicate.children) if predicate else [clause.without(subject)]
    alone = len(clause.children) == 2 or not predicate
    if not (alone and is_asserted(subject) and all(map(is_being, subject.heads()))):
        return
    placed = [surroundings(outdoors(predicate)) for predicate in predicates]
    if placed != predicates and not any(map(is_sheltered, clause.walk())):
        yield _clause(subject, placed)
    if all(map(_is_ongoing, predicates)):
        yield from _located(subject, predicates)
        if subject.pos == NOUN:
            yield from _bearing(subject, predicates)
            yield from _doer(subject, predicates)


def _is_ongoing(predicate: Phrase) -> bool:
    now = "present" if predicate.head == EXIST else "present" + PROGRESSIVE
    return predicate.tense == now


def _acts(noun: Phrase) -> bool:
    return is_being(noun) or (noun.pos == PRONOUN and noun.head in _SPEAKERS) or noun.pos == NAME


def _counted(clause: Phrase, subject: Phrase) -> Iterator[Phrase]:
    """A man and two women are three people, but a husband and a father may be one."""
    both = subject.child("of") if (subject.operator, subject.head) == ("a", "pair") else None
    # "A pair of boxers" may be one garment.
    living = both and (both.head in _DISTINCT or word_class("en", both.term) == "noun.animal")
    if both and living and both.operator == "plural" and is_asserted(subject):
        yield clause.swap(subject, both._replace(operator="count_2"))
    # "The owner and the cook are one person."
    nouns = subject.children if subject.head in ("and", "group") and clause.head != BE else ()
    total = 0
    for noun in nouns:
        found = operator(noun.operator).quantifier
        if not found or noun.pos != NOUN or noun.cue == NOWHERE or not is_asserted(noun):
            return
        if found.base != "a" and not found.base.startswith("count_"):
            return
        total += found.number or 1
    heads = {noun.head for noun in nouns}
    colours = {tuple(c.head for c in noun.children if c.head in _COLOURS) for noun in nouns}
    by_colour = len(heads) == 1 and len(colours) == len(nouns) and all(colours)
    if nouns and (by_colour or (heads <= _DISTINCT and len(heads) == len(nouns))):
        head = heads.pop() if len(heads) == 1 else "person"
        span = subject.extent()
        yield clause.swap(subject, Phrase(head, NOUN, SUBJECT, f"count_{total}", span=span))


def _mutual(clause: Phrase, subject: Phrase) -> Iterator[Phrase]:
    """If Ann is meeting with Tom, they are meeting. How she does it is not said of him."""
    obj, partner = clause.child(OBJECT), clause.child("with")
    kept = (obj,) if obj and partner else ()
    name = "_".join([clause.head, *(c.head for c in kept), *("with",) * bool(partner)])
    if (other := partner or obj) is None or clause.tense == "present":
        return
    pair = tuple(noun._replace(role="", required=False) for noun in (subject, other))
    mutual = name in _MUTUAL or (name in _MUTUAL_WITH_PERSONS and is_human(other))
    if mutual and all(is_human(n) or n.pos == NAME or n.head in ("he", "she") for n in pair):
        both = Phrase("group", COORDINATION, SUBJECT, children=pair, required=subject.required)
        yield clause._replace(children=(both, *kept))


def _upward(phrase: Phrase, rewrite: Callable[[Phrase], Phrase]) -> Phrase:
    """Rewrite the noun phrases that stand directly in a clause, or in one of its predicates."""
    children = list(phrase.children)
    for index, child in enumerate(children):
        if child.nominal and quantified(child):
            children[index] = rewrite(child)
        elif child.role in (PREDICATE, ""):
            children[index] = _upward(child, rewrite)
    return phrase._replace(children=tuple(children))


def _clause(subject: Phrase, predicates: list[Phrase]) -> Phrase:
    whole = over([subject], Phrase("and", COORDINATION, children=tuple(predicates)))
    return whole if len(predicates) > 1 else merge(whole, predicates[0])


def _located(subject: Phrase, predicates: list[Phrase]) -> Iterator[Phrase]:
    """Who is sitting on a boat and singing is on the boat, and is singing on it."""
    # "The tenant in the flat" may be elsewhere, and so may one who "is dancing in town tomorrow".
    hosts = [p for p in predicates if is_of(p, "staying") and not any(map(_displaces, p.children))]
    places = [child for host in hosts for child in host.children if is_whereabouts(child)]
    if not places:
        return
    there = Phrase(EXIST, VERB, tense="present")
    rest = [p for p in predicates if is_of(p, "untargeted")]
    for predicate in (there, *rest):
        added = [related(c, predicate.head) for c in places if c not in predicate.children]
        if added:
            new = predicate._replace(children=(*predicate.children, *added))
            yield _clause(subject, [new])
    others = [predicate for predicate in predicates if predicate not in hosts]
    if others and subject.pos == NOUN:  # and is someone on a boat who is singing
        where = (place._replace(required=False, roles=()) for place in places)
        yield _clause(subject._replace(children=(*subject.children, *where)), others)


def _displaces(dependent: Phrase) -> bool:
    timed = dependent.role == "time" or word_class("en", (dependent.head, NOUN)) == "noun.time"
    return timed or dependent.role == OBJECT


def _bearing(subject: Phrase, predicates: list[Phrase]) -> Iterator[Phrase]:
    """A man who is wearing a hat and riding a horse is a man with a hat on a horse."""
    relatives = [c for c in subject.children if c.role == RELATIVE and _is_ongoing(c)]
    found = [(c, thing) for c in (*relatives, *predicates) if (thing := _borne(c))]
    clauses = [clause for clause, _ in found]
    rest = [p for p in predicates if p not in clauses]
    if not rest:  # a man who is wearing a hat and holding a cup is a man with a hat who holds it
        rest, found = predicates[-1:], found[:-1]
    if found:
        kept = [child for child in subject.children if child not in clauses]
        yield _clause(subject._replace(children=(*kept, *(thing for _, thing in found))), rest)


def _borne(clause: Phrase) -> Phrase | None:
    """Its object, as the phrase with which it describes its subject."""
    thing = clause.child(OBJECT)
    if not (thing and quantified(thing) and is_asserted(clause)):
        return None
    nouns = thing.heads()
    carried = clause.head in _BEARING and all(is_of(noun, "solid") for noun in nouns)
    held = clause.head == "hold" and all(noun.head in _HELD for noun in nouns)
    if clause.head == "wear" or carried or held:
        return thing._replace(role="with", required=False)
    ridden = clause.head == "ride" and all(noun.head in _MOUNTS for noun in nouns)
    return thing._replace(role="on", required=False) if ridden else None


def _doer(subject: Phrase, predicates: list[Phrase]) -> Iterator[Phrase]:
    """A woman who is riding a bicycle is a cyclist, though a good woman is no good cyclist."""
    relatives = [c for c in subject.children if c.role == RELATIVE and _is_ongoing(c)]
    kept = tuple(c for c in subject.children if c.role == RELATIVE or quantified(c))
    for clause in filter(is_asserted, (*relatives, *predicates)) if is_human(subject) else ():
        obj = clause.child(OBJECT)
        places = [c for c in clause.children if c.pos == NOUN and c is not obj]
        for verb, things, doer in _DOERS:
            named = verb == clause.head and (obj.head if obj else "") in things.split(",")
            if named and all(is_of(place, "thing") for place in places):  # not "swimming in debt"
                yield _clause(subject._replace(head=doer, children=kept), predicates)
