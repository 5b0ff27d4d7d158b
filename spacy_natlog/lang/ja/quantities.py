"""Quantity expressions: すべて, 三匹以上, 何人か, 一人も."""

import re
import unicodedata

from ...logic.quantifiers import UNKNOWN
from ..lists import members
from .chunks import QUANTIFIERS, Chunk

NOT_ONE = "not_one"  # 一人も and 誰も, which need a negation

_COUNTER = "|".join(sorted(members("ja", "particles", "counter")))
_DIGITS = "〇一二三四五六七八九"
_POWERS = {"十": 10, "百": 100, "千": 1000}
_NUMERAL = rf"[0-9]{{1,9}}|[{_DIGITS}十百千]{{1,8}}"
_COUNT = re.compile(rf"({_NUMERAL})(?:{_COUNTER})(以上|以下|未満)?")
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
    if count := _COUNT.fullmatch(words):
        value = number(count[1])
        suffix = {"以上": "at_least", "以下": "at_most", "未満": "at_most"}.get(count[2], "")
        if not value or (bound and suffix and bound != suffix):
            return UNKNOWN + bound + words
        return f"{bound or suffix or 'count'}_{value - (count[2] == '未満')}"
    name = "some" if _SOME.fullmatch(words) else "several" if _SEVERAL.fullmatch(words) else ""
    name = name or QUANTIFIERS.get(words, "")
    if name in ("at_least", "at_most", "exactly"):
        return ""
    return UNKNOWN + bound + words if name and (bound or name == "unknown") else name


def split_quantity(chunk: Chunk) -> tuple[str, list[str]]:
    """The words that may be a quantity, and the particles after them. The か of 何人か is no particle."""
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
    if particles == ["も"] and name == "count_1":
        return NOT_ONE
    return name
