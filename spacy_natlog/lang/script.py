"""Telling Japanese text from English by its script."""

import re

_JAPANESE = re.compile(r"[\u3041-\u30ff\u3400-\u9fff\uff66-\uff9f]")
_LATIN_WORD = re.compile(r"[A-Za-z]+")


def is_japanese(text: str, mostly: bool = False) -> bool:
    """Whether the text has kana or kanji or, with `mostly`, more of them than Latin words."""
    if text.isascii():
        return False
    return len(_JAPANESE.findall(text)) > (len(_LATIN_WORD.findall(text)) if mostly else 0)
