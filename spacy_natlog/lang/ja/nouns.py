"""Noun phrases."""

from collections.abc import Callable

from ...lexicon.wordnet import word as wordnet
from ...logic.canonical import attributive
from ...logic.operators import operator
from ...logic.quantifiers import THE, UNKNOWN
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    COORDINATION,
    FUNCTION,
    MODIFIER,
    NAME,
    NOUN,
    NOWHERE,
    PREDICATE,
    PRONOUN,
    Phrase,
    cover,
)
from ..lists import classes, members
from ..readings import share_modifiers
from .chunks import COLOURS, SUFFIXES, Chunk, lemma_of
from .dependencies import NOUN_LINKS
from .morphemes import Morpheme
from .quantities import NOT_ONE, is_quantity, quantifier_of, quantity, split_quantity

WHICHEVER = "whichever"  # どの…も, which has scope over any negation

MODIFIERS = classes("ja", "modifiers")
_OPAQUE = members("ja", "modifiers", "opaque")
_NEGATIVE = members("ja", "modifiers", "negative")
_PLURAL = members("ja", "particles", "plural")
_COLLECTIVE = members("ja", "less_informative", "collective")
_INDEFINITES = {"誰": "人", "だれ": "人", "何": "実体", "なに": "実体"}  # 実体 is WordNet's top


def subtree(chunk: Chunk) -> list[Chunk]:
    return [part for dependent in chunk.dependents for part in subtree(dependent)] + [chunk]


def verbatim(chunk: Chunk, name: str = "opaque") -> Phrase:
    """A chunk with all that depends on it, as one phrase that is not understood."""
    parts = subtree(chunk)
    text = "".join(part.text for part in parts)
    return Phrase(text, FUNCTION, MODIFIER, name, span=cover(parts[0].span, chunk.span))


class Nouns:
    """Builds noun phrases. Clauses within them go back to the builder of clauses."""

    def __init__(self, relative: Callable[[Chunk, Chunk], Phrase]) -> None:
        self.relative = relative

    def entity(self, chunk: Chunk, role: str) -> Phrase:
        nouns = [chunk]
        while earlier := [d for d in nouns[0].dependents if d.relation == "conjunct"]:
            nouns[:0] = earlier
        parts = [self._noun(noun) for noun in nouns]
        if len(parts) == 1:
            return parts[0]._replace(role=role)
        marks = [
            NOUN_LINKS[d.text] for n in nouns for d in n.dependents if d.relation == "conjunction"
        ]
        kinds = {*marks, *("or" if n.case == "か" else "and" for n in nouns[:-1] if n.case)}
        kind = kinds.pop() if len(kinds) == 1 else "group" if kinds else "and"
        if kinds:
            return verbatim(chunk)._replace(role=role, pos=PRONOUN, operator="unknown")
        first = parts[0]
        shares = all(part.pos == NOUN and part.operator in ("bare", "plural") for part in parts[1:])
        parts = share_modifiers(parts, shares)
        if shares and first.cue != NOWHERE:
            if kind == "and" and first.operator in ("every", WHICHEVER):
                parts = [part._replace(operator=first.operator) for part in parts]
            elif kind == "or":
                inner = tuple(part._replace(operator="", cue=NOWHERE) for part in parts)
                both = Phrase(kind, COORDINATION, PREDICATE, children=inner, required=True)
                return Phrase("", NOUN, role, first.operator, (both,), cue=first.cue)
            elif not operator(first.operator).veridical:
                parts = [part._replace(operator=UNKNOWN + first.operator) for part in parts]
        if (
            all(part.head.endswith("色") or part.head in COLOURS for part in parts)
            and kind == "and"
        ):
            kind = "group"  # 黒と白の犬 is not a black dog
        return Phrase(kind, COORDINATION, role, children=tuple(parts))

    def _noun(self, chunk: Chunk) -> Phrase:
        modifiers = [d for d in chunk.dependents if d.relation == "modifier"]
        owner = modifiers[-1] if modifiers and modifiers[-1].case == "の" else None
        if owner and len(modifiers) == 1 and owner.kind == "noun" and not is_quantity(owner):
            if is_quantity(chunk) or chunk.lemma in _COLLECTIVE:  # 学生のほとんど, 人々のグループ
                whole = self.entity(owner, "")
                name = quantity(chunk) if is_quantity(chunk) else "plural"
                known = whole.operator in ("bare", "plural")
                return whole._replace(
                    operator=name if known else UNKNOWN + name + whole.operator, cue=chunk.span
                )
        phrase = self._head(chunk)
        children = list(phrase.children)
        name, cue = phrase.operator, NOWHERE
        for modifier in modifiers:
            determiner = _determiner(modifier, chunk)
            if determiner:
                name, cue = (
                    _combine(name, determiner),
                    cover(cue, *(c.span for c in subtree(modifier))),
                )
            if modifier.text in ("この", "あの"):
                children.append(
                    Phrase(modifier.text, FUNCTION, MODIFIER, "sealed", span=modifier.span)
                )
            elif not determiner and not _is_mere_group(modifier):
                children.append(self._modifier(modifier, chunk))
        for child in children:
            found = operator(child.operator)
            if child.operator in (WHICHEVER, NOT_ONE) or (found.quantifier and not found.veridical):
                name = UNKNOWN + name  # すべての学生の本 has the scope of すべて
        if phrase.head in _NEGATIVE and children:
            children = [Phrase("の", ADVERB, MODIFIER, "opaque", tuple(children))]
        return phrase._replace(operator=name, children=tuple(children), cue=cue)

    def _head(self, chunk: Chunk) -> Phrase:
        words, name = chunk.content, "bare"
        surface, _ = split_quantity(chunk)
        if is_quantity(chunk):
            head = "人" if surface.rstrip("か").endswith(("人", "員", "皆", "みんな")) else surface
            return Phrase(head, NOUN, "", quantity(chunk), span=chunk.span)
        if chunk.surface in _INDEFINITES:
            names = {"か": "a", "も": NOT_ONE, "もが": "every"}
            name = names.get(chunk.case) or names.get(chunk.case[:1], UNKNOWN + surface)
            return Phrase(_INDEFINITES[chunk.surface], NOUN, "", name, span=chunk.span)
        for size in range(1, len(words)):  # 学生三人, 学生全員
            counted = quantifier_of("".join(word.surface for word in words[size:]))
            if counted and "数詞" not in words[size - 1].tag and words[size - 1].pos != "接頭辞":
                words, name = (
                    words[:size],
                    NOT_ONE if (counted, chunk.case) == ("count_1", "も") else counted,
                )
                break
        while len(words) > 1 and words[-1].surface in SUFFIXES:
            name = _combine(name, "plural") if words[-1].surface in _PLURAL else name
            words = words[:-1]
        head = lemma_of(words)
        if head == "人々":
            head, name = "人", _combine(name, "plural")
        last = words[-1]
        if last.pos == "代名詞" or any(w.tag[-2:] == "数詞" and "助数" not in w.tag for w in words):
            vague = head.endswith(("以上", "以下", "未満", "以内")) or head[0] in "何誰ど"
            vague = vague or any(d.relation == "bound" for d in chunk.dependents)
            if name != "bare" or vague:
                head = (
                    "".join(c.text for c in chunk.dependents if c.relation == "bound")
                    + chunk.surface
                )
            return Phrase(
                head, PRONOUN, "", UNKNOWN + name if vague else THE + "a", span=chunk.span
            )
        if "固有名詞" in last.tag and name == "bare":
            return Phrase(head, NAME, "", THE + "a", span=chunk.span)
        head, children = _compound(words, head, chunk)
        return Phrase(head, NOUN, "", name, children, span=chunk.span)

    def _modifier(self, chunk: Chunk, noun: Chunk) -> Phrase:
        kind = MODIFIERS.get(chunk.lemma, "")
        if chunk.lemma in _OPAQUE:
            return verbatim(chunk)
        if kind == "superlative" or any(
            d.text in ("最も", "もっとも", "一番") for d in chunk.dependents
        ):
            return verbatim(chunk, "superlative")
        if chunk.kind == "adnominal":
            if kind != "subsective":
                return verbatim(chunk)
            return Phrase(
                chunk.lemma,
                ADJECTIVE,
                MODIFIER,
                kind,
                tuple(
                    Phrase(d.text, ADVERB, MODIFIER, span=d.span)
                    if d.text == "とても"
                    else verbatim(d)
                    for d in chunk.dependents
                ),
                span=chunk.span,
            )
        if chunk.is_predicate:
            clause = self.relative(chunk, noun)
            return clause if clause.operator else attributive(clause, kind == "subsective")
        if chunk.case in ("の", "での", "への", "からの", "との"):
            return self.entity(chunk, chunk.case)
        return verbatim(chunk, "sealed")


def _determiner(modifier: Chunk, noun: Chunk) -> str:
    if modifier.text in ("その", "この", "あの", "それらの", "これらの"):
        return THE
    if modifier.text in ("どの", "いずれの", "どんな", "いかなる"):
        last = noun
        while last.relation == "conjunct" and last.head:
            last = last.head
        return WHICHEVER if last.case.endswith("も") else UNKNOWN + modifier.text
    plain = split_quantity(modifier)[1] in ([], ["の"])
    if modifier.text == "ある" and not modifier.dependents:
        return "a"
    if is_quantity(modifier) and plain:
        others = [d for d in modifier.dependents if d.relation != "bound"]
        return UNKNOWN + verbatim(modifier).head if others else quantity(modifier)
    return ""


def _is_mere_group(chunk: Chunk) -> bool:
    """グループの人々 is 人々."""
    unmodified = all(dependent.text == "ある" for dependent in chunk.dependents)
    return chunk.lemma in _COLLECTIVE and chunk.case == "の" and unmodified


def _combine(old: str, new: str) -> str:
    """One quantifier from two marks on a noun, such as その and たち."""
    if new == THE:
        return (
            THE + ("a" if old == "bare" else old)
            if operator(old).veridical and THE not in old
            else old
        )
    if old in ("bare", "plural"):
        return "plural" if (old, new) == ("plural", "a") else new
    if new == "plural":
        return old
    if old.startswith(THE) and new.startswith(("count", "several")):
        return THE + new
    return UNKNOWN + old + new


def _compound(words: list[Morpheme], lemma: str, chunk: Chunk) -> tuple[str, tuple[Phrase, ...]]:
    """テニス選手 is a 選手, but only where the first part is sure not to undo the second."""
    if len(words) < 2 or words[-1].pos != "名詞" or wordnet("ja", (lemma, NOUN)):
        return lemma, ()
    first = lemma_of(words[:-1])
    last = words[-1].lemma
    doubtful = any(word.lemma in _OPAQUE or word.pos == "接頭辞" for word in words)
    if doubtful or last in _NEGATIVE or len(last) < 2:
        return lemma, ()
    return last, (Phrase(first, NOUN, MODIFIER, span=(chunk.span[0], words[-1].start)),)
