"""Noun phrases."""

from collections.abc import Callable

from ...lexicon.table import table
from ...lexicon.wordnet import action, word_class
from ...logic.amounts import limits
from ...logic.canonical import is_definite
from ...logic.operators import operator
from ...logic.quantifiers import GENERIC, ONLY, THE, UNKNOWN
from ...logic.relations import EQUIVALENCE
from ...logic.scope import quantified
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    APPOSITION,
    COORDINATION,
    ELLIPSIS,
    EXIST,
    FUNCTION,
    MEASURE,
    MODIFIER,
    NAME,
    NOUN,
    NOWHERE,
    OBJECT,
    POSSESSOR,
    PRONOUN,
    RELATIVE,
    TIME,
    UNIT,
    Phrase,
    cover,
)
from ..lists import classes, members
from ..readings import held, is_bounded, share_modifiers, under_one_quantifier
from .asides import with_asides
from .atoms import AMOUNT, COUNT, MOMENT, RATE
from .coordination import LINKS, conjuncts
from .determiners import ANY, QUANTIFYING, numeral, quantifier_of
from .focus import EXCEPT
from .focus import ONLY as ONLY_WORD
from .modifiers import COLOURS, Modifiers
from .substances import with_compounds
from .words import CONDITION, Word, is_kind_of, verbatim

_PRONOUNS = classes("en", "pronouns")
_INDEFINITES = classes("en", "indefinites")
_NEGATIVE = members("en", "nouns", "negative")
_LIKENESSES = members("en", "nouns", "likeness")
_DEPICTIONS = members("en", "nouns", "depiction")
_UNDOING = members("en", "adjectives", "undoing")
_LANGUAGES = members("en", "nouns", "language")
_PAST = members("en", "discourse", "past")
_NATURAL = members("en", "nouns", "natural")
_MATERIALS = members("en", "adjectives", "material")
_METALS = members("en", "adjectives", "metal")
_ALMOST = {"every": "almost_every", "no": "few"}
_DEMONSTRATIVES = ("this", "that", "these", "those")
_BOUNDS = {"": "count", "exactly": "exactly", "only": "exactly", "at_least": "at_least"}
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
        phrase, used = _head(word, dependents)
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


def _head(word: Word, dependents: list[Word]) -> tuple[Phrase, list[Word]]:
    """A noun with its quantifier, and the dependents that went into the two."""
    name = quantifier_of(word, plural=word.tag in ("NNS", "NNPS") or word.text == "people")
    noun = Phrase(word.lemma, NOUN, operator=name, span=word.span)
    kind = word_class("en", noun.term)
    if word.atom == AMOUNT:
        name = word.quantifier if word.determiner in ("", "a") else UNKNOWN + name + word.quantifier
        return noun._replace(pos=UNIT, operator=name), []
    if word.atom == MOMENT and word.dep == "attr" and not dependents:
        return noun._replace(pos=TIME, operator="once"), []
    if word.text in ("one", "ones") and word.dep in ("dobj", "pobj") and name not in ("no", ANY):
        name = "a" if name == "mass" else name
        return noun._replace(
            head=ELLIPSIS, operator=UNKNOWN + name if word.having("prep") else name
        ), []
    bound = "_".join(w.text for child in dependents for w in reversed([*child.subtree()]))
    if (
        word.dep == "dobj"
        and bound in _BOUNDS
        and (number := numeral(word))
        and not word.determiner
    ):
        return noun._replace(head=ELLIPSIS, operator=f"{_BOUNDS[bound]}_{number}"), dependents
    if word.text in _INDEFINITES and not word.determiner:
        name, head = _INDEFINITES[word.text].split()
        almost = [c for c in dependents if c.text in ("almost", "nearly") and name in _ALMOST]
        name = ANY if name == "any" else _ALMOST[name] if almost else name
        return noun._replace(head=head, operator=name), almost
    if word.text in COLOURS and name == "mass" and _is_worn(word) and not dependents:
        colour = Phrase(word.text, ADJECTIVE, MODIFIER, span=word.span)
        return noun._replace(head="clothing", children=(colour,)), []
    if word.text == "one" and name in ("no", ANY):
        return noun._replace(head="person"), []
    if (word.text, name) == ("other", "every"):
        return Phrase(word.text, PRONOUN, "", THE + "a", span=word.span), []  # "each other"
    if word.tag.startswith("PRP") or (word.text in _DEMONSTRATIVES and not word.determiner):
        name = name if word.determiner else THE + "a"
        return Phrase(_PRONOUNS.get(word.text, word.text), PRONOUN, "", name, span=word.span), []
    adjective = word.tag.startswith("JJ") and (word.determiner or kind)
    alone = word.text in QUANTIFYING and not word.determiner  # "none came"
    if alone or not (adjective or word.tag.startswith(("NN", "VBG", "CD", "$"))):
        return noun._replace(pos=PRONOUN, operator=UNKNOWN + name), []
    if word.text in _LANGUAGES and not word.determiner and word.dep in ("dobj", "pobj"):
        return noun._replace(head=word.text, operator="mass"), []
    if word.tag in ("NNP", "CD") and word.determiner in ("", "the"):
        parts = [child for child in dependents if child.dep in ("compound", "nummod", "nmod")]
        run = sorted([word, *(w for part in parts for w in part.subtree())], key=lambda w: w.index)
        head, span = " ".join(_spelled(w) if w is word else w.spelled for w in run), run[0].span
        doubtful = word.text == "one" or word.number or word.atom == COUNT
        name = UNKNOWN + name if doubtful else THE + "a"
        return Phrase(head, NAME, "", name, span=cover(span, run[-1].span)), parts
    for last in dependents:
        simple = last.dep in ("compound", "amod") and not (last.children or last.determiner)
        if simple and last.index == word.index - 1:
            if last.text in _LIKENESSES:  # a toy car is a toy
                image = Phrase(noun.head, NOUN, "likeness", span=word.span)
                return noun._replace(head=last.text, span=last.span, children=(image,)), [last]
            if table("en-idioms").get(term := f"{last.text}_{noun.head}") is not None:
                return noun._replace(head=term, span=cover(last.span, word.span)), [last]
    return noun, []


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


def _spelled(name: Word) -> str:
    return f"{name.text} {name.label}".strip()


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


def _is_worn(word: Word) -> bool:
    """Who wears blue wears blue clothing, but silver may be a ring."""
    first = word.head if word.dep == "conj" and word.head else word
    verb = first.head
    if word.text in _METALS or first.dep != "dobj" or verb is None or verb.lemma != "wear":
        return False
    # "Wears red on her lips", "the wall is wearing green"
    places = [noun for prep in verb.having("prep") for noun in prep.children]
    return not any(w.kind in ("noun.body", "noun.artifact") for w in verb.having("nsubj")) and all(
        place.kind != "noun.body" for place in places
    )


def _refers(phrase: Phrase) -> bool:
    return operator(phrase.operator).veridical


def _makes_definite(word: Word) -> bool:
    return word.dep == "poss" or (word.dep == "det" and word.text in _DEMONSTRATIVES)


def _determined(word: Word) -> bool:
    return bool(word.determiner or word.having("poss", "det")) or word.text in _INDEFINITES
