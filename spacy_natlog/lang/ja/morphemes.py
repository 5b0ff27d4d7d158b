"""Morphemes from fugashi and unidic-lite, each with its place in the text."""

import re
import shlex
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

# MeCab can crash on long input, and stops reading at NUL.
_PIECE = re.compile(r"[^\0]{1,4096}(?:\Z|(?=\0))|[^\0]{1,4095}[。\n]|[^\0]{1,4096}")
_DECOMPOSED = re.compile(r"[\u3099\u309a\uff61-\uff9f]")
_CHARACTER = re.compile(r".[\u3099\u309a\uff9e\uff9f]?", re.DOTALL)
_KANJI = re.compile(r"[\u3400-\u9fff]")
_MARKS = {**dict.fromkeys(",，", "補助記号-読点"), **dict.fromkeys(".．", "補助記号-句点")}
_LEMMA_READING, _LEMMA, _BASE, _BASE_READING = 6, 7, 10, 20  # places among UniDic's fields
_local = threading.local()


class Entry(NamedTuple):
    """What the dictionary says of a morpheme."""

    tag: str  # such as 名詞-普通名詞-一般
    pos: str
    form: str
    base: str  # the dictionary form, as it is spelled here
    lemma: str  # one spelling for all variants
    key: str  # how the word lists name it


class Morpheme(NamedTuple):
    surface: str
    start: int
    end: int
    tag: str
    pos: str
    form: str
    base: str
    lemma: str
    key: str


def _tagger() -> Any:
    if not hasattr(_local, "tagger"):
        import fugashi
        import unidic_lite

        folder = Path(unidic_lite.DICDIR)
        arguments = ["-d", str(folder), "-r", str(folder / "mecabrc")]
        _local.tagger = fugashi.GenericTagger(shlex.join(arguments))
    return _local.tagger


def morphemes(text: str) -> Iterator[Morpheme]:
    """All that MeCab makes a word of. It skips ASCII white space and NUL."""
    text, offsets = _composed(text)
    for piece in _PIECE.finditer(text):
        cursor = piece.start()
        # A node's features are only good until the tagger's next call.
        for surface, features in [(n.surface, n.feature_raw) for n in _tagger()(piece[0])]:
            start = text.index(surface, cursor)
            cursor = start + len(surface)
            entry = _entry(surface, features)
            if surface in _MARKS:  # the dictionary has them as symbols, whatever they do
                in_number = (
                    text[start - 1 : start].isdigit() and text[cursor : cursor + 1].isdigit()
                )
                tag = "名詞-数詞" if in_number else _MARKS[surface]
                entry = entry._replace(tag=tag, pos=tag.partition("-")[0])
            yield Morpheme(surface, offsets[start], offsets[cursor], *entry)


def _composed(text: str) -> tuple[str, Sequence[int]]:
    """The text with half-width and decomposed kana made whole, and each character's offset."""
    if not _DECOMPOSED.search(text):
        return text, range(len(text) + 1)
    characters: list[str] = []
    offsets: list[int] = []
    for match in _CHARACTER.finditer(text):
        whole = unicodedata.normalize("NFKC", match[0])
        changed = len(whole) == 1 and _DECOMPOSED.search(match[0])
        characters.append(whole if changed else match[0])
        offsets += range(match.start(), match.start() + len(characters[-1]))
    return "".join(characters), [*offsets, len(text)]


@lru_cache(maxsize=32_768)
def _entry(surface: str, features: str) -> Entry:
    fields = features.split(",")
    tag = "-".join(field for field in fields[:4] if field != "*")
    pos, conjugation, form = fields[0], fields[4], fields[5]
    if surface.isdecimal():  # the dictionary has ４０ as the word フォーティー
        digits = unicodedata.normalize("NFKC", surface)
        return Entry("名詞-数詞", "名詞", "*", surface, digits, digits)
    if len(fields) <= _BASE_READING or '"' in "".join(fields[:_BASE_READING]):
        plain = unicodedata.normalize("NFKC", surface).lower()
        return Entry(tag, pos, form, surface, plain, plain)
    base = fields[_BASE]
    lemma = _normal_spelling(base, fields[_LEMMA].partition("-")[0] or base, tag)
    if conjugation.startswith("下一段") and fields[_LEMMA_READING] != fields[_BASE_READING]:
        lemma = base  # 読める is not 読む
    if pos == "助詞" or (pos == "助動詞" and surface in ("で", "じゃ", "に", "なら")):
        key = "て" if surface == "で" and "接続" in tag else surface
    elif (lemma, pos) == ("そう", "形状詞"):
        key = "様態"  # 降りそう, and not the hearsay of 降るそう
    elif pos == "助動詞" and form.startswith(("仮定", "意志")) and lemma in ("た", "だ", "です"):
        key = "たら" if lemma == "た" else "だろう"
    else:
        key = {"ず": "ない", "無い": "ない", "です": "だ"}.get(lemma, lemma)
    return Entry(tag, pos, form, base, lemma, key)


def _normal_spelling(base: str, lemma: str, tag: str) -> str:
    """UniDic's lemma joins 子ども to 子供, but also 撮る to 取る, and names that sound alike."""
    if "固有名詞" in tag or "数詞" in tag or not set(_KANJI.findall(base)) <= set(lemma):
        lemma = base
    return unicodedata.normalize("NFKC", lemma).lower()
