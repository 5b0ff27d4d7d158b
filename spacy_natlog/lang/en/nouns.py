"""Noun phrases, with the adjectives, adverbs and prepositional phrases that modify them."""

from collections.abc import Callable

from ...lexicon.table import table
from ...lexicon.wordnet import word as wordnet
from ...logic.canonical import attributive
from ...logic.operators import operator
from ...logic.quantifiers import THE, UNKNOWN
from ...logic.scope import quantified
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    APPOSITION,
    COORDINATION,
    FUNCTION,
    MODIFIER,
    NAME,
    NOUN,
    NOWHERE,
    OBJECT,
    PREDICATE,
    PRONOUN,
    Phrase,
    cover,
)
from ..lists import classes, members
from ..readings import share_modifiers
from .coordination import LINKS, conjuncts
from .determiners import ANY, quantifier_of
from .words import Word, verbatim

ADVERBS = classes("en", "adverbs")
SUBSECTIVE = members("en", "adjectives", "subsective")
_ADJECTIVES = classes("en", "adjectives")
_NOT_INTERSECTIVE = members("en", "adjectives", "opaque") - SUBSECTIVE
_PREPOSITIONS = classes("en", "prepositions")
_SAME_PREPOSITION = {"inside": "in", "upon": "on", "toward": "towards", "underneath": "under"}
_PRONOUNS = classes("en", "pronouns")
_INDEFINITES = classes("en", "indefinites")
_VACUOUS = members("en", "less_informative", "adverb")
_NEGATIVE = members("en", "nouns", "negative")
_CONDITIONAL = members("en", "nouns", "conditional")
_MEASURES = members("en", "nouns", "measure")
_LIKENESSES = members("en", "nouns", "likeness")
_MATERIALS = members("en", "adjectives", "material")
_NATURAL = members("en", "nouns", "natural")
_ALMOST = {"every": "almost_every", "no": "few"}
_DEMONSTRATIVES = ("this", "that", "these", "those")


class Nouns:
    """Builds noun phrases. Clauses within them go back to the builder of clauses."""

    def __init__(self, relative: Callable[[Word, str], Phrase], tense: str) -> None:
        self.relative, self.tense = relative, tense

    def entity(self, word: Word, role: str) -> Phrase:
        conjunction, words = conjuncts(word)
        parts = [self._noun(part) for part in words]
        if len(parts) == 1:
            return parts[0]._replace(role=role)
        first, rest = parts[0], words[1:]
        shares = first.pos == NOUN and not any(_has_determiner(part) for part in rest)
        shares = shares and all(part.pos == NOUN for part in parts)
        parts = share_modifiers(parts, shares)
        if shares and first.cue != NOWHERE:
            if conjunction == "and" and first.operator in ("a", "some", "every", THE + "plural"):
                parts = [part._replace(operator=first.operator) for part in parts]
            elif conjunction == "or" or not first.operator.startswith(THE):
                nouns = tuple(part._replace(operator="", cue=NOWHERE) for part in parts)
                kind = "or" if conjunction == "or" else "group"
                inner = Phrase(kind, COORDINATION, PREDICATE, children=nouns, required=True)
                return Phrase("", NOUN, role, first.operator, (inner,), cue=first.cue)
        if conjunction == "nor":
            parts = [part._replace(operator=UNKNOWN + "nor") for part in parts]
        return Phrase(conjunction, COORDINATION, role, children=tuple(parts))

    def _noun(self, word: Word) -> Phrase:
        plural = word.tag in ("NNS", "NNPS") or word.text == "people"
        name = quantifier_of(word, plural)
        head, pos, span, likeness = word.lemma, NOUN, word.span, False
        dependents = [child for child in word.children if child.dep not in LINKS]
        if word.text in _INDEFINITES and not word.determiner:
            name, head = _INDEFINITES[word.text].split()
            name = ANY if name == "any" else name
            almost = [c for c in dependents if c.text in ("almost", "nearly") and not c.children]
            if almost and name in _ALMOST:
                name, dependents = _ALMOST[name], [c for c in dependents if c not in almost]
        elif word.text == "one" and name in ("no", ANY):
            head = "person"
        elif word.text in _PRONOUNS and word.tag.startswith("PRP"):
            head, pos, name = _PRONOUNS[word.text], PRONOUN, name if word.determiner else THE + "a"
        elif not word.tag.startswith(("NN", "JJ", "VBG", "CD", "PRP", "$")) or (
            word.tag.startswith("JJ") and not word.determiner and not _word_class(head)
        ):
            definite = word.text in _DEMONSTRATIVES and not word.determiner
            pos, name = PRONOUN, THE + "a" if definite else UNKNOWN + name
        elif (
            word.tag in ("NNP", "CD", "PRP")
            and word.determiner in ("", "the")
            and not _is_language(head)
        ):
            parts = [c for c in dependents if c.dep in ("compound", "nummod", "nmod")]
            dependents = [child for child in dependents if child not in parts]
            run = sorted((w for p in parts for w in p.subtree()), key=lambda w: w.index)
            head = " ".join(w.text for w in sorted([*run, word], key=lambda w: w.index))
            span = cover(span, *(w.span for w in run))
            pos, name = NAME, THE + "a"
            if word.text == "one" or word.number:
                pos, name = PRONOUN, UNKNOWN + quantifier_of(word, plural)
        elif word.number and _word_class(head) in _MEASURES:
            exact = word.determiner == "count"
            head, pos, name = (
                f"{word.number} {head}",
                PRONOUN,
                THE + "a" if exact else UNKNOWN + name,
            )
        else:
            last = next((c for c in dependents if c.index == word.index - 1), None)
            if last and last.text in _LIKENESSES and last.dep == "compound" and not last.children:
                head, span, likeness = last.text, last.span, True  # a toy car is a toy
                dependents.remove(last)
            elif last and _is_term(last, head):
                head, span = f"{last.text}_{head}", cover(span, last.span)
                dependents.remove(last)

        children = []
        if likeness:
            children.append(Phrase(word.lemma, NOUN, "likeness", span=word.span))
        for child in dependents:
            if child.dep == "poss" or (child.text in _DEMONSTRATIVES and child.dep == "det"):
                if not word.determiner or word.determiner == "count":
                    name = THE + ("a" if name == "bare" else name)
            children.extend(self._modifiers(child, word, name))
        for modifier in children:
            found = operator(modifier.operator)
            if modifier.role == "focus" or (modifier.role == "poss" and not found.veridical):
                name = UNKNOWN + name  # "only a dog", "nobody's dog"
        if head in _NEGATIVE:
            children = [_held(modifier) for modifier in children]
        return Phrase(head, pos, "", name, tuple(children), span=span, cue=word.cue)

    def _modifiers(self, word: Word, noun: Word, quantifier: str) -> list[Phrase]:
        refers = operator(quantifier).veridical
        if word.dep == "poss":
            return [self.entity(word, "poss")]
        if word.dep == "det" and word.text in _DEMONSTRATIVES:
            return [Phrase(word.text, FUNCTION, MODIFIER, "sealed", span=word.span)]
        if word.dep in ("amod", "compound", "nmod") and not word.determiner:
            return self._attributes(word, noun)
        if word.dep == "prep":
            return [self.prepositional(word)]
        if word.dep in ("relcl", "acl") and (refers or not word.after_comma):
            clause = self.relative(word, self.tense)
            if clause.operator:
                return [clause]
            return [attributive(clause, clause.head in SUBSECTIVE)]
        if word.dep == "appos" and refers and not word.having("cc", "conj", "neg", "advmod"):
            apposition = self.entity(word, APPOSITION)
            if operator(apposition.operator).veridical:
                return [apposition]
        if word.dep == "advmod" and word.index > noun.index:
            return [self.adverb(word)]
        # Such as "only" or "even", which act on the whole phrase.
        return [verbatim(word)._replace(role="focus" if word.index < noun.index else MODIFIER)]

    def _attributes(self, word: Word, noun: Word) -> list[Phrase]:
        if word.text in _MATERIALS and _word_class(noun.lemma) in _NATURAL:
            return [verbatim(word)]
        conjunction, words = conjuncts(word)
        parts = [self.attribute(part) for part in words]
        if len(parts) == 1:
            return parts
        if any(operator(part.operator).scope for part in parts) or conjunction == "nor":
            return [verbatim(word)]
        colours = all(_ADJECTIVES.get(part.head) == "colour" for part in parts)
        if conjunction == "and" and not colours and noun.tag == "NN":
            return parts
        name = "subsective" if any(part.operator for part in parts) else ""
        parts = [part._replace(role="", operator="") for part in parts]
        kind = "or" if conjunction == "or" else "group"
        return [Phrase(kind, COORDINATION, MODIFIER, name, tuple(parts))]

    def attribute(self, word: Word) -> Phrase:
        dependents = [child for child in word.children if child.dep not in LINKS]
        kind = _ADJECTIVES.get(word.text, "")
        name = kind if kind in ("subsective", "superlative") else ""
        if word.text in SUBSECTIVE:
            name = "subsective"
        elif word.text in _NOT_INTERSECTIVE or word.tag == "CD":
            name = "opaque"
        elif word.tag in ("JJS", "JJR"):
            name = "superlative" if word.tag == "JJS" else "subsective"
        children = tuple(
            self.adverb(child)
            if child.dep == "advmod"
            else self.attribute(child)
            if child.dep in ("amod", "compound") and not child.having("conj")
            else verbatim(child)
            for child in dependents
        )
        if any(operator(child.operator).scope for child in children) and name != "opaque":
            # "A nearly perfect copy" is a copy, whatever "nearly" does.
            ranks = any(child.head in ("most", "least", "more", "less") for child in children)
            name = "superlative" if ranks else "opaque" if word.tag[0] == "N" else "subsective"
        pos = NOUN if word.tag.startswith("NN") else ADJECTIVE
        return Phrase(word.text, pos, MODIFIER, name, children, span=word.span)

    def adverb(self, word: Word) -> Phrase:
        conjunction, words = conjuncts(word)
        if len(words) > 1:
            parts = tuple(self._adverb(part)._replace(role="") for part in words)
            if conjunction == "nor" or any(part.operator for part in parts):
                return verbatim(word)
            return Phrase(conjunction, COORDINATION, MODIFIER, children=parts)
        return self._adverb(word)

    def _adverb(self, word: Word) -> Phrase:
        dependents = [child for child in word.children if child.dep not in LINKS]
        name = ADVERBS.get(word.lemma, "plain" if word.text.endswith("ly") else "opaque")
        if word.text in _VACUOUS and not dependents:
            return Phrase(word.text, FUNCTION, MODIFIER, "vacuous", span=word.span)
        if name == "plain":
            children = tuple(
                self.adverb(child)
                if child.dep == "advmod"
                else self.prepositional(child)
                if child.dep == "prep"
                else verbatim(child, "sealed" if child.dep == "npadvmod" else "opaque")
                for child in dependents
            )
            if all(
                (quantified(c) and operator(c.operator).veridical) or not operator(c.operator).scope
                for c in children
            ):
                return Phrase(word.text, ADVERB, MODIFIER, "", children, span=word.span)
        if dependents or name in ("plain", "opaque"):
            return verbatim(word)
        head = "" if name in ("not", "never") else word.lemma
        return Phrase(head, FUNCTION, "", name, span=word.span)

    def prepositional(self, word: Word) -> Phrase:
        dependents = [child for child in word.children if child.dep != "punct"]
        kind = _PREPOSITIONS.get(word.text)
        if not dependents and ADVERBS.get(word.text) == "plain":
            return self.adverb(word)
        if kind is None or len(dependents) != 1:
            return self._coordinated(word, dependents)
        (target,) = dependents
        role = _SAME_PREPOSITION.get(word.text, word.text)
        if target.dep == "prep":  # "out of", "from behind"
            inner = self.prepositional(target)
            return (
                inner._replace(role=f"{role}_{inner.role}") if quantified(inner) else verbatim(word)
            )
        if target.dep == "pcomp" and target.tag == "VBG" and role != "for":
            inner = self.relative(target, "")._replace(role=OBJECT)
            kind = "without" if kind == "without" else "sealed"
        elif target.dep == "pobj" and target.lemma not in _CONDITIONAL:
            inner = self.entity(target, OBJECT)
            if role == "with" and inner.operator == "no":
                inner, kind, role = inner._replace(operator="some"), "without", "without"
            if role == "between" and inner.head == "and":
                inner = inner._replace(head="group")
        else:
            return verbatim(word)
        if kind == "plain":
            return inner._replace(role=role, cue=cover(word.span, inner.cue))
        if kind == "sealed" and not operator(inner.operator).veridical and quantified(inner):
            return verbatim(word)
        child = inner._replace(required=True)
        return Phrase(role, ADVERB, MODIFIER, kind, (child,), span=word.span)

    def _coordinated(self, word: Word, dependents: list[Word]) -> Phrase:
        """ "In a house or in a car" is "in a house or a car"."""
        conjunction, words = conjuncts(word)
        objects = [[c for c in part.children if c.dep not in LINKS] for part in words]
        same = all(part.text == word.text for part in words) and conjunction in ("and", "or")
        simple = all([child.dep for child in found] == ["pobj"] for found in objects)
        if len(words) > 1 and same and simple and _PREPOSITIONS.get(word.text) == "plain":
            parts = tuple(self.entity(found[0], "") for found in objects)
            return Phrase(conjunction, COORDINATION, word.text, children=parts, cue=word.span)
        return verbatim(word)


def _has_determiner(word: Word) -> bool:
    return bool(word.determiner or word.having("poss", "det")) or word.text in _INDEFINITES


def _held(modifier: Phrase) -> Phrase:
    return (
        Phrase("of", ADVERB, MODIFIER, "opaque", (modifier,)) if quantified(modifier) else modifier
    )


def _word_class(noun: str) -> str:
    found = wordnet("en", (noun, NOUN))
    return found.word_class if found else ""


def _is_language(noun: str) -> bool:
    """ "English" has a capital, but it is a mass noun."""
    found, language = wordnet("en", (noun, NOUN)), wordnet("en", ("language", NOUN))
    return bool(found and language and found.is_below(language))


def _is_term(modifier: Word, noun: str) -> bool:
    """Whether the two words name something that is not a kind of the noun, such as a hot dog."""
    if modifier.dep not in ("compound", "amod") or modifier.children or modifier.determiner:
        return False
    return table("en-idioms").get(f"{modifier.text}_{noun}") is not None
