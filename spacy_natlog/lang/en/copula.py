"""Clauses in "be": predicate adjectives, "it is true that", and there-sentences."""

from ...analysis import UNPARSED, AnalysisError
from ...lexicon.wordnet import word_class
from ...logic.canonical import as_clause, existential, fill, is_veridical, over, predication
from ...logic.operators import operator
from ...logic.scope import qualifies, quantified
from ...logic.tree import (
    ADJECTIVE,
    APPOSITION,
    COORDINATION,
    EXIST,
    NOWHERE,
    PREDICATE,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
    gap,
    negation,
)
from ..lists import members
from .coordination import LINKS, conjuncts
from .frame import Frame
from .modifiers import COLOURS
from .words import SUBJECTS, Word

_TRUTH = {"true": True, "false": False, "untrue": False}
_PLACES = members("en", "nouns", "place")
_NOT_PLACES = ("of", "with", "for", "poss", APPOSITION)


def take_predicate(frame: Frame, dependents: list[Word]) -> list[Word]:
    """Give the frame the head that its predicate supplies, and return the other dependents."""
    predicates = [word for word in dependents if word.dep in ("acomp", "attr")]
    if frame.existential or not predicates:
        if frame.existential and len(predicates) == 1:
            predicates[0].dep = "nsubj"
        located = any(word.dep not in SUBJECTS for word in dependents)
        if frame.existential or (located and not frame.verb.having("xcomp", "ccomp")):
            frame.head = EXIST
        return dependents
    word = predicates[0]
    nominal = word.determiner or (word.dep == "attr" and not word.tag.startswith("JJ"))
    if nominal or len(predicates) > 1:
        return dependents
    others = [other for other in dependents if other is not word]
    clauses = frame.verb.having("ccomp") + word.having("ccomp")
    expletive = [subject.text for subject in frame.verb.having("nsubj")] == ["it"]
    if word.text in _TRUTH and expletive and len(clauses) == 1 and word.children in ([], clauses):
        if clauses[0].take_mark("that") and clauses[0].is_verb:
            frame.embedded = as_clause(frame.clause(clauses[0], "", None))
            frame.after += [] if _TRUTH[word.text] else [negation(word.span)]
            return [other for other in others if other.dep not in ("nsubj", "ccomp")]
        raise AnalysisError(UNPARSED)
    conjunction, words = conjuncts(word)
    if len(words) > 1:
        frame.embedded = _adjectives(frame, conjunction, words)
        return others
    frame.head, frame.pos, frame.span = word.text, ADJECTIVE, word.span
    return others + [child for child in word.children if child.dep not in LINKS]


def _adjectives(frame: Frame, conjunction: str, words: list[Word]) -> Phrase:
    if conjunction == "nor" or not all(word.tag.startswith(("JJ", "VBN")) for word in words):
        raise AnalysisError(UNPARSED)
    attributes = map(frame.nouns.modifiers.attribute, words)
    parts = tuple(a._replace(role="", operator="", tense=frame.tense) for a in attributes)
    together = frame.verb.having("neg") or all(word.text in COLOURS for word in words)
    kind = "group" if conjunction == "and" and together else conjunction
    return over([], Phrase(kind, COORDINATION, children=parts))


def settle_existence(clause: Phrase, expletive: bool) -> Phrase:
    """The canonical form of a clause that says that something is, or where it is."""
    subject = clause.child(SUBJECT)
    if subject is None:
        return clause
    others = clause.without(subject).children
    operators = tuple(filter(qualifies, others))
    rest = tuple(child for child in others if not qualifies(child))
    if expletive:
        return there_is(subject, clause.tense, operators, rest)
    first = min(rest, key=Phrase.extent, default=None)
    if len(rest) < 2 or (first and word_class("en", first.term) in _PLACES):
        return clause
    # In "is over at noon" and "is in love with Mary", the first is the predicate.
    children = (c._replace(required=True) if c is first else c for c in clause.children)
    return clause._replace(children=tuple(children))


def _not_both(entity: Phrase) -> Phrase | None:
    """Read "there is no man and dog walking" as denying that the two are."""
    pair = entity.child(PREDICATE) if entity.operator == "no" else None
    if pair is None or pair.head != "group":
        return None
    clauses = [c for noun in pair.children for c in noun.children if c.role == RELATIVE]
    last = max(clauses, key=Phrase.extent, default=None)
    if last is None or last.operator or last.extent() < pair.children[-1].span:
        return None
    nouns = [
        noun._replace(children=tuple(c for c in noun.children if c.extent() != last.extent()))
        for noun in pair.children
    ]
    both = pair._replace(children=tuple(noun._replace(operator="a") for noun in nouns))
    built = fill(last, both)
    return built and built._replace(children=(negation(entity.cue), *built.children))


def there_is(
    entity: Phrase, tense: str, operators: tuple[Phrase, ...] = (), rest: tuple[Phrase, ...] = ()
) -> Phrase:
    """Make "there is no dog barking" the same as "no dog is barking"."""
    entity = entity._replace(role=SUBJECT, required=True)
    if not (operators or rest) and (denied := _not_both(entity)):
        return denied
    modifiers = entity.children if entity.nominal else ()
    # One that stands for a prepositional phrase, and so has a cue, is not the predicate.
    clauses = [child for child in modifiers if child.role == RELATIVE and child.cue == NOWHERE]
    built = existential(entity, clauses[-1]) if clauses else None
    last = max(modifiers, key=Phrase.extent, default=entity)
    if last.pos == ADJECTIVE and last.span > entity.span and not (rest or built):
        # "There are tenors who are Swedish"
        clause = predication(gap(SUBJECT), last, tense)
        built = existential(entity.without(last), clause)
    if built and (built.head or not rest):
        return built._replace(children=(*operators, *built.children, *rest))
    places = [child for child in modifiers if quantified(child) and child.role not in _NOT_PLACES]
    intersective = operator(entity.operator).veridical or entity.operator in ("no", "few")
    if intersective and all(map(is_veridical, places)):
        kept = tuple(child for child in entity.children if child not in places)
        entity, rest = entity._replace(children=kept), (*places, *rest)
    return Phrase(EXIST, VERB, children=(*operators, entity, *rest), tense=tense)
