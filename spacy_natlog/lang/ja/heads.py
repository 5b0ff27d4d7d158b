"""The head of a noun phrase, with what its own bunsetsu says of quantity."""

from ...lexicon.wordnet import word as wordnet
from ...logic.operators import operator
from ...logic.quantifiers import THE, UNKNOWN
from ...logic.tree import FUNCTION, MODIFIER, NAME, NOUN, PRONOUN, Phrase
from ..lists import members
from .chunks import SUFFIXES, Chunk, lemma_of
from .morphemes import Morpheme
from .quantities import NOT_ONE, counter, is_quantity, quantifier_of, quantity, split_quantity

OPAQUE = members("ja", "modifiers", "opaque")
HOLDING = members("ja", "modifiers", "holding")
_PLURAL = members("ja", "particles", "plural")
_INDEFINITES = {"誰": "人", "だれ": "人", "何": "実体", "なに": "実体"}  # 実体 is WordNet's top
_RANGES = ("以上", "以下", "未満", "以内")


def head_of(chunk: Chunk) -> Phrase:
    surface, span = split_quantity(chunk)[0], chunk.span
    if is_quantity(chunk):
        people = surface.rstrip("か").endswith(("人", "員", "皆", "みんな"))
        return Phrase("人" if people else surface, NOUN, "", quantity(chunk), span=span)
    if chunk.surface in _INDEFINITES:
        names = {"か": "a", "も": NOT_ONE, "もが": "every"}
        name = names.get(chunk.case) or names.get(chunk.case[:1], UNKNOWN + surface)
        return Phrase(_INDEFINITES[chunk.surface], NOUN, "", name, span=span)

    words, name, children = _without_quantity(chunk)
    while len(words) > 1 and words[-1].surface in SUFFIXES:
        name = combine(name, "plural") if words[-1].surface in _PLURAL else name
        words = words[:-1]
    if (
        len(words) > 1
        and words[0].surface == "元"
        and chunk.animate
        and "人名" not in words[-1].tag
    ):
        former = Phrase("元", FUNCTION, MODIFIER, "privative", span=(span[0], words[0].end))
        words, children = words[1:], (former, *children)
    head = lemma_of(words)
    if head == "人々":
        head, name = "人", combine(name, "plural")
    if words[-1].pos == "代名詞" or any(word.tag == "名詞-数詞" for word in words):
        vague = head.endswith(_RANGES) or head[0] in "何誰ど"
        head = head if name == "bare" else chunk.surface
        return Phrase(head, PRONOUN, "", UNKNOWN + name if vague else THE + "a", span=span)
    if "固有名詞" in words[-1].tag and name == "bare":
        return Phrase(head, NAME, "", THE + "a", span=span)
    if _is_plain_compound(words, head):
        first = Phrase(lemma_of(words[:-1]), NOUN, MODIFIER, span=(span[0], words[-1].start))
        if any("固有名詞" in word.tag for word in words):  # 東京大学 is not 江戸大学
            first = first._replace(pos=PRONOUN, operator="contrastive")
        head, children = words[-1].lemma, (first, *children)
    return Phrase(head, NOUN, "", name, children, span=span)


def _without_quantity(chunk: Chunk) -> tuple[list[Morpheme], str, tuple[Phrase, ...]]:
    """Split 学生三人 and 学生全員 into a noun, a quantifier and a counter."""
    words = chunk.content
    if len(words) > 1 and (words[0].surface, words[0].pos) == ("全", "接頭辞") and chunk.animate:
        return words[1:], "every", ()
    for size in range(1, len(words)):
        rest, last = "".join(word.surface for word in words[size:]), words[size - 1]
        if (
            (name := quantifier_of(rest).replace("each", "every"))
            and "数詞" not in last.tag
            and last.pos != "接頭辞"
        ):
            if (name, chunk.case) == ("count_1", "も"):
                return words[:size], NOT_ONE, ()
            return words[:size], name, counter(rest)
    return words, "bare", ()


def _is_plain_compound(words: list[Morpheme], lemma: str) -> bool:
    """テニス選手 is a 選手, but only where the first part is sure not to undo the second."""
    last = words[-1]
    if len(words) < 2 or last.pos != "名詞" or len(last.lemma) < 2 or last.lemma in HOLDING:
        return False
    doubtful = any(word.lemma in OPAQUE or word.pos == "接頭辞" for word in words)
    return not doubtful and wordnet("ja", (lemma, NOUN)) is None


def combine(old: str, new: str) -> str:
    """One quantifier from two marks on a noun, such as その and たち."""
    if new == THE:
        refers = operator(old).veridical and not old.startswith(THE)
        return THE + ("a" if old == "bare" else old) if refers else old
    if old in ("bare", "plural"):
        return "plural" if (old, new) == ("plural", "a") else new
    if new == "plural":
        return old
    if old.startswith(THE) and new.startswith(("count", "several")):
        return THE + new
    return UNKNOWN + old + new
