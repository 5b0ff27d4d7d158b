"""Noun phrases."""

from collections.abc import Callable

from ...lexicon.wordnet import action, word_class
from ...logic.amounts import limits
from ...logic.canonical import is_definite
from ...logic.operators import operator
from ...logic.quantifiers import GENERIC, ONLY, THE, UNKNOWN
from ...logic.relations import EQUIVALENCE
from ...logic.scope import quantified
from ...logic.tree import (
    ADVERB,
    APPOSITION,
    COORDINATION,
    EXIST,
    FUNCTION,
    MEASURE,
    MODIFIER,
    NAME,
    NOUN,
    NOWHERE,
    OBJECT,
    POSSESSOR,
    RELATIVE,
    UNIT,
    Phrase,
)
from ..lists import members
from ..readings import held, is_bounded, share_modifiers, under_one_quantifier
from .asides import with_asides
from .atoms import AMOUNT, MOMENT, RATE
from .coordination import LINKS, conjuncts
from .focus import EXCEPT
from .focus import ONLY as ONLY_WORD
from .heads import DEMONSTRATIVES, INDEFINITES, head_of
from .modifiers import Modifiers
from .substances import with_compounds
from .words import CONDITION, Word, is_kind_of, verbatim

_NEGATIVE = members("en", "nouns", "negative")
_DEPICTIONS = members("en", "nouns", "depiction")
_UNDOING = members("en", "adjectives", "undoing")
_PAST = members("en", "discourse", "past")
_NATURAL = members("en", "nouns", "natural")
_MATERIALS = members("en", "adjectives", "material")
_FOCUS = "focus"


class Nouns:
    """Builds noun phrases. Clauses within them go back to the builder of clauses."""

    def __init__(self, relative: Callable[[Word, str], Phrase], tense: str) -> None:
        self.relative, self.tense = relative, tense
        self.modifiers = Modifiers(self.entity, relative)

    def entity(self, word: Word, role: str) -> Phrase:
        conjunction, words = conjuncts(word)
        parts = [self._noun(part) for part in words]
        first = parts[0]
        if len(parts) == 1:
            return first._replace(role=role)
        shares = all(part.pos == NOUN for part in parts) and not any(map(_determined, words[1:]))
        if first.operator == "a" and any(part.operator == "plural" for part in parts):
            shares = False  # "a seat and tyres"
        parts = share_modifiers(parts, shares)
        if conjunction == "nor":  # the clause puts the negation in its place
            return Phrase(conjunction, COORDINATION, role, UNKNOWN + "nor", tuple(parts))
        if shares and first.cue != NOWHERE:
            if conjunction == "and" and first.operator in ("a", "some", "every", THE + "plural"):
                parts = [part._replace(operator=first.operator) for part in parts]
            elif conjunction == "or" or not first.operator.startswith(THE):
                return under_one_quantifier(parts, "or" if conjunction == "or" else "group", role)
        return Phrase(conjunction, COORDINATION, role, children=tuple(parts))

    def _noun(self, word: Word) -> Phrase:
        dependents = [child for child in word.children if child.dep not in LINKS]
        phrase, used = head_of(word, dependents)
        name, children = phrase.operator, list(phrase.children)
        owned = phrase.pos != UNIT and any(map(_makes_definite, dependents))
        if word.determiner in ("", "count") and (owned or (word.label and phrase.pos == NOUN)):
            name = THE + ("a" if name == "mass" else name.removeprefix(THE))
        if word.label and phrase.pos == NOUN and word.label[0] not in "<>":
            children.append(Phrase(word.label, NAME, MODIFIER, span=word.span))
        if word.determiner == "no_more":
            children.append(Phrase("more", FUNCTION, MODIFIER, "sealed", required=True))
        for child in dependents:
            if child not in used:
                children += self._modify(child, word, operator(name).veridical)
        for child_phrase in children:
            possessor = child_phrase.role == POSSESSOR
            if child_phrase.role == _FOCUS or (possessor and not _refers(child_phrase)):
                name = UNKNOWN + name  # "only a dog", "nobody's dog"
        if name == "plural" and self.tense == "present" and any(map(is_bounded, children)):
            name = GENERIC + name  # "applies to firms with over 50 staff"
        if word.having(ONLY_WORD):
            name = ONLY + name
        if phrase.head not in _DEPICTIONS and not action(phrase.head):
            children = list(map(_owning, children))
        if phrase.head in _NEGATIVE and not _is_particular(children):
            children = [held(child) if _is_phrasal(child) else child for child in children]
        elif phrase.head in _DEPICTIONS:
            children = [_shown(child) if child.role == "of" else child for child in children]
        phrase = phrase._replace(operator=name, children=tuple(children), cue=word.cue)
        current = bool(word.having("appos")) and not _is_history(word)
        asides = (
            verb for verb in word.having("relcl") if verb.after_comma and not _is_supposed(word)
        )
        return with_asides(
            with_compounds(phrase), [verb.span for verb in asides], self.tense, current
        )

    def _modify(self, word: Word, noun: Word, refers: bool) -> list[Phrase]:
        if word.dep == ONLY_WORD:
            return []
        if word.dep == EXCEPT:
            excepted = self.entity(word.children[0], OBJECT)._replace(required=True)
            return [Phrase(EXCEPT, ADVERB, MODIFIER, EXCEPT, (excepted,), span=word.span)]
        if word.dep == RATE:
            return [verbatim(word, "sealed")._replace(required=True)]
        if word.dep == AMOUNT:
            return [_measure(self.entity(word, MEASURE))]
        if word.dep == "poss":
            return [self.entity(word, POSSESSOR)]
        if _makes_definite(word):
            return [Phrase(word.text, FUNCTION, MODIFIER, "sealed", span=word.span)]
        if word.text in _MATERIALS and word_class("en", (noun.lemma, NOUN)) in _NATURAL:
            return [verbatim(word, "image")]
        if word.dep == "amod" and (lack := _lack(word, noun)):
            return [lack]
        if word.dep in ("amod", "compound", "nmod") and not word.determiner:
            found = self.modifiers.attributes(word, singular=noun.tag == "NN")
            return [one._replace(required=noun.atom == AMOUNT) for one in found]
        if word.dep == "prep":
            phrase = self.modifiers.prepositional(word)
            if (phrase.role, phrase.pos) == ("of", UNIT):  # "a fee of $5" is "a $5 fee"
                return [_measure(phrase)]
            return [phrase._replace(required=noun.atom == AMOUNT or phrase.head == "zero")]
        if word.dep in ("relcl", "acl") and (refers or not word.after_comma):
            if adjective := _predicate_adjective(word):
                return self.modifiers.attributes(adjective, singular=noun.tag == "NN")
            clause = self.relative(word, self.tense)
            places = [child for child in clause.children if child.operator != "gap"]
            timely = clause.tense == self.tense and not word.after_comma
            if clause.head == EXIST and timely and places and all(map(_is_place, places)):
                return [place._replace(required=False) for place in places]  # "who is at home"
            if any(w.text in _UNDOING for w in (word, *word.having("acomp", "conj"))):
                clause = clause._replace(required=noun.dep == "dobj")
            cue = word.span if word.text == "in" else clause.cue  # "in a hat" is "wearing a hat"
            return [clause if clause.operator else clause._replace(role=RELATIVE, cue=cue)]
        if word.dep == "appos" and refers and not word.having("cc", "conj", "neg", "advmod"):
            apposition = self.entity(word, APPOSITION)
            if _refers(apposition):
                return [apposition]
        if word.dep == "advmod" and word.index > noun.index:
            return [self.modifiers.adverb(word)._replace(required=noun.atom == AMOUNT)]
        # Such as "only" or "even", which act on the whole phrase.
        return [verbatim(word)._replace(role=_FOCUS if word.index < noun.index else MODIFIER)]


def _owning(child: Phrase) -> Phrase:
    """The car's door is the door of the car."""
    other = {POSSESSOR: "of", "of": POSSESSOR}.get(child.role)
    return child._replace(roles=((other, EQUIVALENCE),)) if other and is_definite(child) else child


def _measure(phrase: Phrase) -> Phrase:
    """A 0% fee is no fee."""
    return phrase._replace(role=MEASURE, required=any(not n for _, n in limits(phrase.operator)))


def _is_history(word: Word) -> bool:
    while word.head:
        word = word.head
    return any(w.lemma in _PAST or (w.atom == MOMENT and "y" in w.text) for w in word.subtree())


def _is_supposed(word: Word) -> bool:
    """Whether it is in a report or a conditional, with which a relative clause may go on."""
    while word.head:
        word = word.head
        if word.dep in ("ccomp", CONDITION) or word.having("advcl", CONDITION):
            return True
    return False


def _is_place(phrase: Phrase) -> bool:
    return phrase.role in ("at", "in", "on", "from", "near") and _refers(phrase)


def _is_phrasal(child: Phrase) -> bool:
    return (
        quantified(child) and child.role not in (POSSESSOR, MEASURE)
    ) or child.operator == "purpose"


def _is_particular(children: list[Phrase]) -> bool:
    """Whether all that follows it is definite, as in "the failure of the pump"."""
    return all(is_definite(c) and not c.children for c in children if _is_phrasal(c))


def _lack(adjective: Word, noun: Word) -> Phrase | None:
    """A hatless man is a man without a hat."""
    stem = adjective.text.removesuffix("less")
    if stem == adjective.text or adjective.children or not noun.is_person:
        return None
    garment = Phrase(stem, NOUN, OBJECT, "a", required=True, span=adjective.span)
    lack = Phrase("without", ADVERB, MODIFIER, "without", (garment,), span=adjective.span)
    return lack if is_kind_of(stem, "clothing") else None


def _shown(entity: Phrase) -> Phrase:
    """It can be made more general, but nothing that is said of it is asserted."""
    child = entity._replace(role=OBJECT, required=True)
    return Phrase("of", ADVERB, MODIFIER, children=(child,))


def _predicate_adjective(verb: Word) -> Word | None:
    """The adjective of a clause such as "that is black", which says no more than "black"."""
    match [child for child in verb.children if child.dep != "punct"]:
        case [pronoun, adjective] if verb.text in ("is", "are") and adjective.dep == "acomp":
            simple = all(
                w.tag in ("JJ", "VBN") or w.dep in LINKS or w.text == "very"
                for w in adjective.subtree()
            )
            return adjective if simple and pronoun.text in ("that", "which", "who") else None
    return None


def _refers(phrase: Phrase) -> bool:
    return operator(phrase.operator).veridical


def _makes_definite(word: Word) -> bool:
    return word.dep == "poss" or (word.dep == "det" and word.text in DEMONSTRATIVES)


def _determined(word: Word) -> bool:
    return bool(word.determiner or word.having("poss", "det")) or word.text in INDEFINITES
