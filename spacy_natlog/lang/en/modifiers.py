"""Adjectives, adverbs and prepositional phrases."""

from collections.abc import Callable

from ...logic.amounts import amount, limits
from ...logic.canonical import is_veridical
from ...logic.operators import operator
from ...logic.quantifiers import THE
from ...logic.scope import quantified
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    COORDINATION,
    FUNCTION,
    MEASURE,
    MODIFIER,
    NAME,
    NOUN,
    OBJECT,
    UNIT,
    Phrase,
    cover,
)
from ..lists import classes, members
from ..readings import as_group
from .atoms import AMOUNT, RATE
from .coordination import LINKS, conjuncts
from .dates import when
from .numbers import DURATIONS
from .words import Word, verbatim

COLOURS = members("en", "adjectives", "colour")
_ADJECTIVES = {
    adjective: name
    for name in ("opaque", "privative", "superlative", "contrastive", "subsective")
    for adjective in members("en", "adjectives", name)
}
_ADVERBS = {word: name for word, name in classes("en", "adverbs").items() if " " not in name}
_FATES = members("en", "adjectives", "fate")
_THINGS = members("en", "nouns", "place") | members("en", "nouns", "natural") - {"noun.person"}
_NARROWING = members("en", "adverbs", "before a preposition")
_AT_LEAST = ("least", "more", "exactly", "only")
_DEGREES = ("most", "least", "more", "less")
_VACUOUS = members("en", "less_informative", "adverb")
_PREPOSITIONS = {
    preposition: kind
    for kind in ("plain", "sealed", "without")
    for preposition in members("en", "prepositions", kind)
}
_SAME_PREPOSITION = {"inside": "in", "upon": "on", "toward": "towards", "underneath": "under"}
_CONDITIONAL = members("en", "nouns", "conditional")
_NEVER_CONDITIONAL = ("to", "into", "of", "for", "about", "after", "before", "during")
_LITERAL = members("en", "nouns", "literal after at")


def _is_conditional(preposition: str, word: Word) -> bool:
    noun = "" if word.label else word.lemma  # "in version 3"
    literal = preposition in _NEVER_CONDITIONAL or (preposition == "at" and noun in _LITERAL)
    return noun in _CONDITIONAL and not literal


def measured(role: str, measure: Phrase) -> Phrase:
    """An amount after "for" or "within"."""
    (sign, value), *upper = limits(measure.operator) or [("?", 0)]
    if not (sign or upper) and (role == "within" or measure.head in DURATIONS):
        measure = measure._replace(operator=amount(("≤" if role == "within" else "+", value)))
    return measure._replace(role=role)


class Modifiers:
    """Builds modifiers. Nouns and clauses within them go back to their own builders."""

    def __init__(
        self, entity: Callable[[Word, str], Phrase], relative: Callable[[Word, str], Phrase]
    ) -> None:
        self.entity, self.relative = entity, relative

    def attributes(self, word: Word, singular: bool) -> list[Phrase]:
        """An adjective or noun before a noun, with those conjoined to it."""
        conjunction, words = conjuncts(word)
        parts = [self.attribute(part) for part in words]
        if len(parts) == 1:
            return parts
        if conjunction == "nor" or any(operator(part.operator).scope for part in parts):
            return [verbatim(word)]
        # A black and white dog is not a black dog, and young and old people are not all young.
        if conjunction == "and" and singular and not all(part.head in COLOURS for part in parts):
            return parts
        name = "subsective" if any(part.operator for part in parts) else ""
        inner = tuple(part._replace(role="", operator="") for part in parts)
        return [
            Phrase("or" if conjunction == "or" else "group", COORDINATION, MODIFIER, name, inner)
        ]

    def attribute(self, word: Word) -> Phrase:
        by_tag = {"CD": "opaque", "JJS": "superlative", "JJR": "subsective"}.get(word.tag, "")
        name = "opaque" if word.text.endswith("-be") else _ADJECTIVES.get(word.text, by_tag)
        if name == "superlative" and word.head and word.head.determiner in ("a", "no", "any"):
            name = "contrastive"  # "a second opinion"
        if word.text in _FATES and word.head and word.head.kind in _THINGS:
            name = ""  # a failed disk is a disk, as a failed merger is no merger
        children = tuple(self._within_attribute(c) for c in word.children if c.dep not in LINKS)
        if name not in ("opaque", "privative") and any(
            operator(child.operator).scope for child in children
        ):
            # "A nearly perfect copy" is a copy, whatever "nearly" does.
            ranks = any(child.head in _DEGREES for child in children)
            name = "superlative" if ranks else "opaque" if word.tag[0] == "N" else "subsective"
        pos = NOUN if word.tag.startswith("NN") else ADJECTIVE
        head = word.lemma if word.tag == "NNS" and word.spelled == word.text else word.spelled
        return Phrase(head, pos, MODIFIER, name, children, span=word.span)

    def _within_attribute(self, word: Word) -> Phrase:
        if word.dep == "advmod":
            return self.adverb(word, of_adjective=True)
        plain = word.dep in ("amod", "compound") and not word.having("conj")
        return self.attribute(word) if plain else verbatim(word)

    def adverb(self, word: Word, of_adjective: bool = False) -> Phrase:
        conjunction, words = conjuncts(word)
        parts = [self._adverb(part, of_adjective) for part in words]
        if len(parts) == 1:
            return parts[0]
        if conjunction == "nor" or any(part.operator for part in parts):
            return verbatim(word)
        inner = tuple(part._replace(role="") for part in parts)
        return Phrase(conjunction, COORDINATION, MODIFIER, children=inner)

    def _adverb(self, word: Word, of_adjective: bool) -> Phrase:
        dependents = [child for child in word.children if child.dep not in LINKS]
        if word.text == "nearly" and [child.text for child in dependents] == ["very"]:
            dependents = []
        if word.text in ("once", "twice") and dependents and dependents[0].text in _AT_LEAST:
            return verbatim(word, "sealed")
        if word.text in _VACUOUS and not dependents:
            return Phrase(word.text, FUNCTION, MODIFIER, "vacuous", span=word.span)
        # An adverb in -ly gives the manner of an action, but "morally wrong" is only a respect.
        manner = word.text.endswith("ly") and not of_adjective
        name = _ADVERBS.get(word.lemma, "plain" if manner else "opaque")
        if name in ("plain", "aspectual"):
            children = tuple(map(self._within_adverb, dependents))
            if all(is_veridical(child) or child.pos == UNIT for child in children):
                return Phrase(word.text, ADVERB, MODIFIER, "", children, span=word.span)
        if dependents or name in ("plain", "aspectual", "opaque"):
            return verbatim(word)
        head = "" if name in ("not", "never") else word.lemma
        return Phrase(head, FUNCTION, "", name, span=word.span)

    def _within_adverb(self, word: Word) -> Phrase:
        if word.dep == "advmod":
            return self.adverb(word, of_adjective=True)
        if word.dep == "prep":
            return self.prepositional(word)
        if word.atom == AMOUNT:  # "an hour late"
            return self.entity(word, MEASURE)
        if word.dep == RATE:
            return verbatim(word, "sealed")._replace(required=True)
        return verbatim(word, "sealed" if word.dep == "npadvmod" else "opaque")

    def prepositional(self, word: Word) -> Phrase:
        dependents = [child for child in word.children if child.dep != "punct"]
        kind = _PREPOSITIONS.get(word.text)
        if not dependents and _ADVERBS.get(word.text) == "plain":
            return self.adverb(word)
        rest = [w for w in dependents if w.atom != AMOUNT or w.dep == "pobj"]
        rest = [w for w in rest if w.text not in _NARROWING]
        if word.after_comma:  # "resigned, reportedly for his health"
            rest = [w for w in rest if _ADVERBS.get(w.text) != "hedge"]
        if (
            kind in ("plain", "sealed")
            and len(dependents) > 1
            and [w.dep for w in rest] == ["pobj"]
        ):
            whole = verbatim(word, "sealed")  # "two days after the flood"
            return whole if is_veridical(self.entity(rest[0], OBJECT)) else verbatim(word)
        if kind is None or len(dependents) != 1:
            return self._coordinated(word)
        (target,) = dependents
        if time := when(word, target):
            return time
        role = _SAME_PREPOSITION.get(word.text, word.text)
        if target.dep == "prep":  # "out of", "from behind"
            inner = self.prepositional(target)
            compound = inner._replace(role=f"{role}_{inner.role}")
            return compound if quantified(inner) and kind == "plain" else verbatim(word)
        if target.dep == "pcomp" and target.tag == "VBG" and role != "for":
            inner = self.relative(target, "")._replace(role=OBJECT)
            kind = "without" if kind == "without" else "sealed"
        elif target.dep == "pobj" and not _is_conditional(role, target):
            inner = self.entity(target, OBJECT)
            if inner.pos == UNIT and role == "in" and inner.head in DURATIONS:
                # "In two hours" may be after that time or within it.
                inner = inner._replace(head=target.spelled, pos=NAME, operator=THE + "a")
            if inner.pos == UNIT and role in ("for", "within"):
                return measured(role, inner)._replace(cue=word.span)
            if role == "with" and inner.operator == "no":
                inner, kind, role = inner._replace(operator="some"), "without", "without"
            if role == "between" and inner.head == "and":
                inner = inner._replace(head="group")
        else:  # "with her knees bent" is a circumstance
            return verbatim(word, "sealed" if (role, target.dep) == ("with", "pcomp") else "opaque")
        if kind == "plain":
            return inner._replace(role=role, cue=cover(word.span, inner.cue))
        if kind == "sealed" and not is_veridical(inner):
            return verbatim(word)
        # "Without a coat and a hat" may lack each, or only the two together.
        child = (as_group(inner) if kind == "without" else inner)._replace(required=True)
        return Phrase(role, ADVERB, MODIFIER, kind, (child,), span=word.span)

    def _coordinated(self, word: Word) -> Phrase:
        """Read "in a house or in a car" as "in a house or a car"."""
        conjunction, words = conjuncts(word)
        objects = [[child for child in part.children if child.dep not in LINKS] for part in words]
        same = all(part.text == word.text for part in words) and conjunction != "nor"
        simple = all([child.dep for child in found] == ["pobj"] for found in objects)
        if len(words) > 1 and same and simple and _PREPOSITIONS.get(word.text) == "plain":
            parts = tuple(self.entity(found[0], "") for found in objects)
            return Phrase(conjunction, COORDINATION, word.text, children=parts, cue=word.span)
        return verbatim(word)
