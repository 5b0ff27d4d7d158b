"""Quantity expressions: すべて, 三匹以上, 何人か, 一人も."""

import re
import unicodedata

from ...logic.quantifiers import UNKNOWN
from ...logic.tree import FUNCTION, Phrase
from ..lists import members
from .chunks import QUANTIFIERS, Chunk

NOT_ONE = "not_one"  # 一人も and 誰も, which need a negation

_PORTIONS = members("ja", "particles", "counter")
_COUNTER = "|".join(sorted(_PORTIONS | members("ja", "particles", "individual")))
_DIGITS = "〇一二三四五六七八九"
_POWERS = {"十": 10, "百": 100, "千": 1000}
NUMERAL = rf"[0-9]{{1,9}}|[{_DIGITS}十百千]{{1,8}}"
_COUNT = re.compile(rf"(?P<numeral>{NUMERAL})(?P<counter>{_COUNTER})(?P<range>以上|以下|未満)?")
_SOME = re.compile(rf"(?:何|幾)(?:{_COUNTER})か")
_SEVERAL = re.compile(rf"数(?:{_COUNTER})")
_KANA = {"ひとり": "1人", "ふたり": "2人", "ひとつ": "1つ", "ふたつ": "2つ", "みっつ": "3つ"}


def number(numeral: str) -> int | None:
    if numeral.isascii():
        return int(numeral)
    total, digit = 0, None
    for character in numeral:
        if character in _POWERS:
            total, digit = total + (digit or 1) * _POWERS[character], None
        elif digit is not None:
            return None  # 二三人 is "two or three"
        else:
            digit = _DIGITS.index(character)
    return total + (digit or 0)


def quantifier_of(words: str, bound: str = "") -> str:
    """The quantifier that the words stand for, if any, after an adverb such as 少なくとも."""
    words = unicodedata.normalize("NFKC", _KANA.get(words, words))
    if words not in QUANTIFIERS and (count := _COUNT.fullmatch(words)):
        value = number(count["numeral"])
        suffix = {"以上": "at_least", "以下": "at_most", "未満": "at_most"}.get(count["range"], "")
        below = count["range"] == "未満"
        if not value or (bound and suffix and bound != suffix):
            return UNKNOWN + bound + words
        return f"{bound or suffix or 'count'}_{value - (below)}"
    name = (
        "some~plural" if _SOME.fullmatch(words) else "several" if _SEVERAL.fullmatch(words) else ""
    )
    name = name or QUANTIFIERS.get(words, "")
    if name in ("at_least", "at_most", "exactly"):
        return ""
    return UNKNOWN + bound + words if name and (bound or name == "unknown") else name


def counter(words: str) -> tuple[Phrase, ...]:
    """The counter of a number, as a modifier, where it matters: 三杯 is not 三本."""
    count = words not in QUANTIFIERS and _COUNT.fullmatch(unicodedata.normalize("NFKC", words))
    portion = count and count["counter"] in _PORTIONS
    return (Phrase(count["counter"], FUNCTION, "unit", "sealed"),) if count and portion else ()


def split_quantity(chunk: Chunk) -> tuple[str, list[str]]:
    """The words that may be a quantity, with the か of 何人か, and the particles after them."""
    if chunk.particles[:1] == ["か"] and chunk.surface.startswith(
        ("何", "幾", "いく", "誰", "だれ")
    ):
        return chunk.surface + "か", chunk.particles[1:]
    return chunk.surface, chunk.particles


def is_quantity(chunk: Chunk) -> bool:
    return not chunk.is_predicate and bool(quantifier_of(split_quantity(chunk)[0]))


def quantity(chunk: Chunk) -> str:
    """The quantifier of a chunk that is a quantity."""
    bounds = [QUANTIFIERS[d.text] for d in chunk.dependents if d.relation == "bound"]
    words, particles = split_quantity(chunk)
    name = quantifier_of(words, bounds[0] if bounds else "")
    if name == "each":
        noun = chunk.head if chunk.case == "の" and chunk.head else chunk
        return "every" if noun.case in ("が", "は", "") else UNKNOWN + words
    if particles == ["だけ"] and name.startswith("count_"):
        return name.replace("count", "exactly")
    if particles == ["も"] and name == "count_1":
        return NOT_ONE
    return name
