"""Noun phrases."""

from collections.abc import Callable

from ...logic.operators import operator
from ...logic.quantifiers import THE, UNKNOWN
from ...logic.scope import scope_of
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    COORDINATION,
    FUNCTION,
    MODIFIER,
    NOUN,
    NOWHERE,
    PRONOUN,
    RELATIVE,
    SUBJECT,
    Phrase,
    cover,
)
from ..lists import classes, members
from ..readings import has_amount, held, share_modifiers, under_one_quantifier
from .chunks import ADVERBS, COLOURS, EXISTENCE, Chunk
from .dependencies import NOUN_LINKS
from .heads import HOLDING, OPAQUE, combine, head_of
from .quantities import NOT_ONE, counter, is_quantity, quantity, split_quantity

WHICHEVER = "whichever"  # どの…も, which has scope over any negation

_SUBSECTIVE = members("ja", "modifiers", "subsective")
_SUPERLATIVE = members("ja", "modifiers", "superlative")
_PRIVATIVE = members("ja", "modifiers", "privative")
_MATERIALS = members("ja", "modifiers", "material")
_COLLECTIVE = members("ja", "less_informative", "collective")
_DETERMINERS = classes("ja", "determiners")


def verbatim(chunk: Chunk, name: str = "opaque") -> Phrase:
    """A chunk with all that depends on it, as one phrase that is not understood."""
    parts = chunk.subtree()
    text = "".join(part.text for part in parts)
    return Phrase(text, FUNCTION, MODIFIER, name, span=cover(parts[0].span, chunk.span))


def degree(chunk: Chunk) -> Phrase:
    """What modifies an adjective or an adverb."""
    plain = ADVERBS.get(chunk.text) == "plain" and not chunk.dependents
    return Phrase(chunk.text, ADVERB, MODIFIER, span=chunk.span) if plain else verbatim(chunk)


class Nouns:
    """Builds noun phrases. Clauses within them go back to the builder of clauses."""

    def __init__(self, relative: Callable[[Chunk, Chunk], Phrase]) -> None:
        self.relative = relative

    def entity(self, chunk: Chunk, role: str) -> Phrase:
        nouns = [chunk]
        while earlier := [d for d in nouns[0].dependents if d.relation == "conjunct"]:
            nouns[:0] = earlier
        parts = [self._noun(noun) for noun in nouns]
        first = parts[0]
        if len(parts) == 1:
            return first._replace(role=role)
        words = [d.text for noun in nouns for d in noun.dependents if d.relation == "conjunction"]
        kinds = {NOUN_LINKS[word] for word in words + [n.case for n in nouns[:-1] if n.case]}
        if len(kinds) > 1:
            return verbatim(chunk)._replace(role=role, pos=PRONOUN, operator=UNKNOWN)
        kind = kinds.pop() if kinds else "and"
        shares = all(part.pos == NOUN and part.operator in ("bare", "plural") for part in parts[1:])
        parts = share_modifiers(parts, shares)
        if shares and first.cue != NOWHERE:
            if kind == "or":
                return under_one_quantifier(parts, kind, role)
            if first.operator in ("every", WHICHEVER):
                parts = [part._replace(operator=first.operator) for part in parts]
            elif not operator(first.operator).veridical:
                parts = [part._replace(operator=UNKNOWN + first.operator) for part in parts]
        if kind == "and" and all(
            part.head.endswith("色") or part.head in COLOURS for part in parts
        ):
            kind = "group"  # 黒と白の犬 is not a black dog
        return Phrase(kind, COORDINATION, role, children=tuple(parts))

    def _noun(self, chunk: Chunk) -> Phrase:
        modifiers = chunk.modifiers()
        if len(modifiers) == 1 and (whole := self._partitive(chunk, modifiers[0])):
            return whole
        phrase = head_of(chunk)
        name, cue, children = phrase.operator, NOWHERE, list(phrase.children)
        for modifier in modifiers:
            if determiner := _determiner(modifier, chunk):
                name, cue = combine(name, determiner), cover(cue, verbatim(modifier).span)
                children += counter(modifier.surface)
                if _DETERMINERS.get(modifier.text) == "pointing":
                    children.append(verbatim(modifier, "sealed"))
            elif not (name == "plural" and _is_mere_group(modifier)):
                children.append(self._modifier(modifier, chunk))
        for child in children:
            found = operator(child.operator)
            if child.operator in (WHICHEVER, NOT_ONE) or (found.quantifier and not found.veridical):
                name = UNKNOWN + name  # すべての学生の本 has the scope of すべて
        if children and (phrase.head in HOLDING or (phrase.named and has_amount(phrase))):
            children = [held(*children)]  # 女性社員の30%
        return phrase._replace(operator=name, children=tuple(children), cue=cue)

    def _partitive(self, chunk: Chunk, whole: Chunk) -> Phrase | None:
        """学生のほとんど is ほとんどの学生."""
        of_a_noun = whole.case == "の" and whole.kind == "noun" and not is_quantity(whole)
        # 社員の誰か, 社員の誰もが
        anyone = chunk.surface in ("誰", "だれ") and whole.animate and head_of(chunk).operator
        if not (of_a_noun and (is_quantity(chunk) or anyone in ("a", "every"))):
            return None
        entity, name = self.entity(whole, ""), anyone or quantity(chunk)
        # 代金の一部 counts no things.
        countable = (
            whole.animate or whole.is_organisation or name.startswith(("count", "at_", "exactly"))
        )
        if not (countable and entity.operator in ("bare", "plural")):
            name = UNKNOWN + name + entity.operator
        children = entity.children + (counter(chunk.surface) if entity.nominal else ())
        return entity._replace(operator=name, cue=chunk.span, children=children)

    def _modifier(self, chunk: Chunk, noun: Chunk) -> Phrase:
        if chunk.lemma in _PRIVATIVE and chunk.case == "の" and not chunk.dependents:
            return verbatim(chunk, "privative")
        if chunk.lemma in OPAQUE or (chunk.lemma in _MATERIALS and noun.animate):
            return verbatim(chunk)
        if chunk.lemma in _SUPERLATIVE or any(d.text in _SUPERLATIVE for d in chunk.dependents):
            return verbatim(chunk, "superlative")
        subsective = chunk.lemma in _SUBSECTIVE
        if chunk.is_predicate:
            clause = self.relative(chunk, noun)
            return clause if clause.operator else _attributive(clause, subsective)
        if chunk.kind == "adnominal" and subsective:
            children = tuple(map(degree, chunk.dependents))
            return Phrase(chunk.lemma, ADJECTIVE, MODIFIER, "subsective", children, span=chunk.span)
        if chunk.kind == "noun" and chunk.case in ("の", "での", "への", "からの", "との"):
            return self.entity(chunk, chunk.case)
        plain = chunk.text == "すぐ" or (chunk.kind == "noun" and chunk.lemma not in HOLDING)
        return verbatim(chunk, "sealed" if plain else "opaque")


def _attributive(clause: Phrase, subsective: bool) -> Phrase:
    """An adjective before a noun has the form of a relative clause, and the work of a modifier."""
    gaps = [child for child in clause.children if child.operator == "gap"]
    rest = tuple(child for child in clause.children if child.operator != "gap")
    simple = clause.pos == ADJECTIVE and clause.tense == "present" and not any(map(scope_of, rest))
    if simple and [child.role for child in gaps] == [SUBJECT]:
        name = "subsective" if subsective else ""
        return clause._replace(role=MODIFIER, operator=name, children=rest, tense="")
    return clause._replace(role=RELATIVE)


def _determiner(modifier: Chunk, noun: Chunk) -> str:
    kind = None if modifier.dependents else _DETERMINERS.get(modifier.text)
    if kind == "whichever":
        while noun.relation == "conjunct" and noun.head:
            noun = noun.head
        return WHICHEVER if noun.case.endswith("も") else UNKNOWN + modifier.text
    if kind:
        return "a" if kind == "a" else THE
    if modifier.lemma in OPAQUE:  # 別の holds its noun fixed, but counts nothing
        # 別の客は need not be the one that 別の客が named.
        other = modifier.lemma in ("別", "他") and noun.case == "は"
        exists = noun.head is not None and noun.head.lemma in EXISTENCE
        return UNKNOWN + modifier.text if other and not exists else ""
    if is_quantity(modifier) and split_quantity(modifier)[1] in ([], ["の"]):
        modified = any(dependent.relation != "bound" for dependent in modifier.dependents)
        return UNKNOWN + verbatim(modifier).head if modified else quantity(modifier)
    return ""


def _is_mere_group(chunk: Chunk) -> bool:
    """グループの人々 is 人々."""
    unmodified = all(_DETERMINERS.get(dependent.text) == "a" for dependent in chunk.dependents)
    return chunk.lemma in _COLLECTIVE and chunk.case == "の" and unmodified
