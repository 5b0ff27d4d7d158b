"""The antecedent of each pronoun that has only one to choose from, and of each ellipsis."""

from collections.abc import Iterator
from typing import NamedTuple

from ...analysis import Sentence
from ...lexicon.wordnet import word_class
from ...logic.canonical import is_definite, is_veridical, key
from ...logic.extraction import referents
from ...logic.operators import operator
from ...logic.quantifiers import KINDS
from ...logic.scope import qualifies, quantified
from ...logic.tree import (
    ADJECTIVE,
    APPOSITION,
    ATTRIBUTE,
    BE,
    COMPLEMENT,
    COORDINATION,
    ELLIPSIS,
    EXIST,
    FUNCTION,
    NAME,
    NOUN,
    OBJECT,
    PRONOUN,
    SUBJECT,
    VERB,
    WHEN,
    Phrase,
    Span,
)
from ..lists import classes, members
from . import ellipsis
from .modals import RULED
from .words import is_kind_of, is_person

_REFLEXIVES = ("himself", "herself", "itself")
_ANAPHORS = ("he", "she", "it", "they", *_REFLEXIVES)
_REACH = 3  # sentences
_WILLED = members("en", "verbs", "willed")
_INERT = members("en", "nouns", "inert")
_PEOPLE = members("en", "nouns", "always a person")
_LAND = ("noun.location", "noun.object")
_MOVING = members("en", "verbs", "moving")
_WHERE = ("in", "at")
_GENDERS = classes("en", "genders")
_NAMES = classes("en", "names")
_OF_EVENTS = members("en", "verbs", "of events") | members("en", "adjectives", "comment")
_OF_FACTS = members("en", "verbs", "of facts")
_THINGS = members("en", "nouns", "place") | {"noun.animal", "noun.food", "noun.group"}
_DESCRIBING = members("en", "verbs", "describing")
_MANY = members("en", "nouns", "many")
_FIRMS = members("en", "nouns", "firm")
_IMPERSONAL = _FIRMS | {"client", "host", "guard", "agent", "baby"}
_UNREAD = Phrase("", FUNCTION)  # words that were not understood, which may hold the antecedent


class _Noun(NamedTuple):
    phrase: Phrase
    refers: bool


def find_antecedents(sentences: list[Sentence]) -> None:
    words = {p.head for sentence in sentences if sentence.tree for p in sentence.tree.walk()}
    if words.isdisjoint((*_ANAPHORS, ELLIPSIS)):
        return
    reader = _Reader()
    previous: Phrase | None = None
    for sentence in sentences:
        sentence.antecedents = reader.read(sentence.tree)
        if (tree := sentence.tree) is None:
            previous = None
            continue
        for clause in tree.children if tree.pos == COORDINATION else (tree,):
            sentence.antecedents |= dict(ellipsis.antecedents(clause, previous or clause))
            previous = sentence.antecedents.get(clause.span, clause)


class _Reader:
    def __init__(self) -> None:
        self.earlier: list[list[_Noun]] = []  # by sentence
        self.known: dict[Span, Phrase] = {}  # the antecedent of each pronoun so far
        self.called: dict[Span, str] = {}  # the pronoun that each antecedent has had
        self.denied: set[Span] = set()  # the objects that there are said to be none of

    def read(self, tree: Phrase | None) -> dict[Span, Phrase]:
        if tree is None:
            self.earlier.append([_Noun(_UNREAD, False)])
            return {}
        nouns = [_Noun(*found) for found in referents(tree)]
        nouns += [_Noun(p, False) for p in tree.walk() if p.pos == COORDINATION and quantified(p)]
        self.denied.update(noun.span for clause in tree.walk() for noun in _lacking(clause))
        found = {}
        for pronoun, parent in _pronouns(tree):
            if antecedent := self._antecedent(pronoun, parent, tree, nouns):
                found[pronoun.span] = self.known[pronoun.span] = antecedent
                if pronoun.head not in _REFLEXIVES:
                    self.called[antecedent.span] = pronoun.head
        if any(part.pos == FUNCTION and part.head.count(" ") > 1 for part in tree.walk()):
            nouns.append(_Noun(_UNREAD, False))
        # After "the Vela is a reader with a screen", the talk is of the Vela.
        defines = tree.head == BE and (kind := tree.child(ATTRIBUTE)) and kind.operator == "a"
        # In "students may resit. They must pay", only those who do so must.
        if any(part.operator in ("permitted", "may", "can") for part in tree.walk()):
            nouns = [
                _some(noun) if noun.phrase.operator in (*KINDS, "every") else noun for noun in nouns
            ]
        self.earlier.append(nouns[:1] if defines else nouns)
        return found

    def _antecedent(
        self, pronoun: Phrase, clause: Phrase, tree: Phrase, nouns: list[_Noun]
    ) -> Phrase | None:
        if pronoun.head in _REFLEXIVES:
            subject = clause.child(SUBJECT)
            return subject if subject and subject.pos == NAME and pronoun.role == OBJECT else None
        # In "Tom saw him", "him" is not Tom.
        beside = () if clause.nominal else clause.children
        taken = [self.known.get(c.span, c) for c in beside if c is not pronoun and c.nominal]
        own = [noun for noun in nouns if noun.phrase.extent()[0] < pronoun.extent()[0]]
        rivals = self._rivals(pronoun, clause, own, taken)
        topic = tree.heads()[0].child(SUBJECT) if tree.pos == COORDINATION else None
        describing = {tree.heads()[0].head, clause.heads()[0].head} <= _DESCRIBING
        if topic and describing and pronoun.role == SUBJECT and rivals.get(_name(topic)):
            return topic  # "the pram has a hood, but it does not come with a tray"
        for back, sentence in enumerate(reversed(self.earlier[-_REACH:])):
            # A subject stays in mind for longer.
            subjects = [noun for noun in sentence if noun.refers and noun.phrase.role == SUBJECT]
            if rivals and all(noun.phrase.role == SUBJECT for noun in rivals.values()):
                subjects = [noun for noun in subjects if _is_protagonist(noun.phrase)]
            # So does the object of "I bought a laptop".
            if any(
                noun.phrase.role == SUBJECT and noun.phrase.head in ("i", "we") for noun in sentence
            ):
                subjects += [noun for noun in sentence if noun.phrase.role == OBJECT]
            kept = subjects if back and rivals else sentence
            rivals = self._rivals(pronoun, clause, kept, taken) | rivals
        if pronoun.role == SUBJECT and any(_is_party(noun) for noun, _ in rivals.values()):
            rivals = {name: one for name, one in rivals.items() if _could_do(one, clause)}
        if pronoun.role == SUBJECT and _is_action(clause):
            acting = {name: one for name, one in rivals.items() if not _is_background(one.phrase)}
            rivals = acting if any(n.role == SUBJECT for n, _ in acting.values()) else rivals
        if pronoun.role == OBJECT and clause.head in _MOVING:
            rivals = {
                name: one for name, one in rivals.items() if not _is_fixed(one.phrase)
            } or rivals
        if len(rivals) != 1:
            return None
        ((noun, refers),) = rivals.values()
        # In "we removed the cache. It cut costs", it is the removal that did.
        event = pronoun.head == "it" and pronoun.role == SUBJECT != noun.role
        event = event and clause.child(OBJECT) is not None and clause.head not in _DESCRIBING
        if (pronoun.head, pronoun.role) == ("they", SUBJECT) and _is_staff(clause, noun):
            return None
        return noun if refers and not event and _stands_for(pronoun.head, noun) else None

    def _rivals(
        self, pronoun: Phrase, clause: Phrase, nouns: list[_Noun], taken: list[Phrase]
    ) -> dict[object, _Noun]:
        found: dict[object, _Noun] = {}
        for mention, refers in nouns:
            noun = self.known.get(mention.span, mention)
            # "It has no case, but it has a strap" is not about the case.
            leads = pronoun.role == SUBJECT or pronoun.span < clause.span
            again = pronoun.head == "it" or clause.head in _DESCRIBING
            denied = leads and again and noun.span in self.denied
            same = self.called.get(noun.span, pronoun.head) == pronoun.head
            if (denied and clause.pos != ADJECTIVE) or noun in taken:
                continue
            # In "all staff have a laptop", there are several.
            several = pronoun.head == "they" and not refers and noun.operator == "a"
            if same and (several or _may_stand_for(pronoun.head, noun)):
                # "They" can take up all of a kind, and "all of them" those of "none of the rooms".
                kind = noun.role in (SUBJECT, OBJECT) and noun.operator in KINDS
                total = noun.operator == "every" or (noun.operator, pronoun.operator) == (
                    "no",
                    "every",
                )
                kind = kind or (pronoun.head == "they" and total)
                found.setdefault(_name(noun), _Noun(noun, refers or kind))
        return found


def _lacking(clause: Phrase) -> list[Phrase]:
    """As in "has no case" and "does not cover rust", but not "did not send a letter"."""
    thing = clause.child(OBJECT)
    if thing is None or thing.extent() < clause.span:
        return []
    marks = [child.operator for child in clause.children if qualifies(child)]
    bare = ("mass", "plural", "some", *("a",) * (clause.head in _DESCRIBING))
    names = ("no",) if not marks else bare if marks == ["not"] else ()
    return [noun for noun in (thing, *thing.heads()) if noun.operator in names]


def _some(noun: _Noun) -> _Noun:
    return _Noun(noun.phrase._replace(operator="plural"), False)


def _name(noun: Phrase) -> object:
    return key(noun._replace(role="")) if is_definite(noun) else noun.extent()


def _pronouns(tree: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    found = ((c, p) for p in tree.walk() for c in p.children if c.pos == PRONOUN)
    for pronoun, parent in sorted(found, key=lambda pair: pair[0].span):
        if pronoun.head in _ANAPHORS and not (pronoun.head == "it" and _is_vague(pronoun, parent)):
            yield pronoun, parent


def _is_vague(it: Phrase, clause: Phrase) -> bool:
    """Whether it may stand for an event or for nothing: "it was late", "she denied it"."""
    words = clause.head, word_class("en", clause.term)
    if it.role == OBJECT and it.span > clause.span:
        return not _OF_FACTS.isdisjoint(words)
    embeds = any(child.role == COMPLEMENT for child in clause.children)
    attribute = clause.child(ATTRIBUTE) if clause.head == BE else None
    judges = attribute is not None and word_class("en", attribute.term) not in _THINGS
    return it.role == SUBJECT and (embeds or judges or not _OF_EVENTS.isdisjoint(words))


def _is_protagonist(noun: Phrase) -> bool:
    """Whether a note may go on about them, past a sentence about someone else."""
    return noun.pos == NAME or noun.head in ("patient", "customer") or noun.head in _GENDERS


def _is_action(clause: Phrase) -> bool:
    verb = clause.heads()[0]
    return verb.pos == VERB and verb.head not in (BE, EXIST, "have") and bool(verb.child(OBJECT))


def _is_background(noun: Phrase) -> bool:
    """As in "a storm hit the coast"."""
    return noun.role == OBJECT and noun.pos == NOUN and word_class("en", noun.term) == "noun.object"


def _is_staff(clause: Phrase, noun: Phrase) -> bool:
    """Whether "they" are people who are not named: "I returned the shoes. They refunded me"."""
    living = is_person(noun.head) or word_class("en", noun.term) in ("noun.group", "noun.animal")
    verb = clause.heads()[0]
    willed = not _WILLED.isdisjoint((verb.head, word_class("en", verb.term)))
    acts = _is_action(clause) and verb.tense != "present" and verb.head not in _DESCRIBING
    return noun.pos == NOUN and not living and (willed or acts)


def _is_fixed(noun: Phrase) -> bool:
    placed = word_class("en", noun.term) in _LAND or is_kind_of(noun.head, "structure")
    return noun.role in _WHERE and (placed or noun.pos == NAME)


def _is_party(noun: Phrase) -> bool:
    kind = word_class("en", noun.term)
    firm = kind == "noun.group" or noun.head in RULED or noun.head in _FIRMS
    return noun.role == SUBJECT and firm


def _could_do(rival: _Noun, clause: Phrase) -> bool:
    """A flat offers no loan, and a manuscript is not allowed to choose."""
    verb, noun = clause.heads()[0], rival.phrase
    wanted = not rival.refers and noun.operator == "a"  # "needs a bus. It must seat forty"
    if wanted or _is_party(noun) or noun.pos != NOUN or not verb.child(OBJECT):
        return True
    if any(child.operator in ("must", "permitted") for child in clause.children):
        return is_person(noun.head) or word_class("en", noun.term) == "noun.group"
    willed = not _WILLED.isdisjoint((verb.head, word_class("en", verb.term)))
    return not (willed and verb.tense != "present" and word_class("en", noun.term) in _INERT)


def _is_single(noun: Phrase) -> bool:
    found = operator(noun.operator).quantifier
    single = found and found.base.rpartition("~")[2] in ("a", "mass", "count_1", "exactly_1")
    return bool(single) and noun.head not in _MANY


def _may_stand_for(pronoun: str, noun: Phrase) -> bool:
    """Whether anyone might mean it so, which makes the noun a rival."""
    if noun.pos in (FUNCTION, PRONOUN, COORDINATION):
        return noun is _UNREAD or pronoun == (noun.head if noun.pos == PRONOUN else "they")
    kind = word_class("en", noun.term)
    if noun.pos not in (NOUN, NAME) or noun.role in (ATTRIBUTE, APPOSITION, WHEN):
        return False
    if not _is_single(noun):
        return kind != "noun.time" and (pronoun == "they" or not is_veridical(noun))
    first = "".join(noun.head.split()[:1]).rstrip(".")
    # "Philip Morris" may be a firm.
    given = noun.pos == NAME and (first == noun.head or pronoun in ("he", "she"))
    gender = _GENDERS.get(first) or (_NAMES.get(first, "") if given else "")
    person = bool(gender) or (noun.pos == NOUN and is_person(noun.head))
    if pronoun in ("he", "she"):
        either = person or kind == "noun.animal" or (noun.pos == NAME and noun.role not in _WHERE)
        return either and gender in ("", "title", pronoun)
    if pronoun == "they":
        return not gender and (
            person or noun.pos == NAME or kind == "noun.group" or noun.head in _IMPERSONAL
        )
    return kind != "noun.time" and (not person or _may_be_thing(noun.head))


def _may_be_thing(noun: str) -> bool:
    """A speaker or a monitor is a person only to WordNet."""
    return noun in _IMPERSONAL or (
        noun.endswith(("er", "or"))
        and noun not in _PEOPLE
        and noun not in _GENDERS
        and " " not in noun
    )


def _stands_for(pronoun: str, noun: Phrase) -> bool:
    """Whether it surely does, if there is no rival."""
    if noun.pos not in (NOUN, NAME):
        return False
    group = word_class("en", noun.term) == "noun.group"
    return pronoun != "they" or group or not _is_single(noun)
