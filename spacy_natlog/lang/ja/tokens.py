"""Japanese words for the semantic grammar."""

from functools import cache

from ...logic.tree import ADJECTIVE, ADVERB, NOUN, VERB
from ...logic.tree import FUNCTION as FUNCTION_WORD
from ...tokens import (
    ANY,
    ARTICLE,
    CONTENT,
    DENIAL,
    FUNCTION,
    POSTPOSITION,
    PUNCTUATION,
    STOP,
    Token,
)
from ..lists import classes, members
from .morphemes import Morpheme, morphemes

_POLITE = ("ます", "だ", "よ", "ね")
_PLAIN = (*_POLITE, "た", "て", "てる")
_PARTS = {"名詞": NOUN, "動詞": VERB, "形容詞": ADJECTIVE, "形状詞": ADJECTIVE}
_PLAIN_ADVERBS = members("ja", "adverbs", "manner") | members("ja", "adverbs", "plain")
_STOPS = ("補助記号-句点", "補助記号-読点")


@cache
def _operators() -> frozenset[str]:
    return frozenset(classes("ja", "counter_factives")).union(
        members("ja", "implicatives", "complement:oo:up"),
        *(members("ja", "quantifiers", name) for name in ("every", "most", "unknown")),
        members("ja", "adverbs", "hedge"),
        members("ja", "adverbs", "opaque"),
        members("ja", "modifiers", "opaque"),
        members("ja", "particles", "focus"),
        members("ja", "particles", "or"),
        members("ja", "endings", "inner hedge"),
        members("ja", "endings", "outer hedge"),
        members("ja", "endings", "if"),
        ["?"],
    )


def _token(word: Morpheme) -> Token:
    # An order or a condition shows only in a verb's form.
    mood = word.form.startswith(("命令", "意志", "仮定"))
    ending = word.pos == "助動詞" or word.tag in ("助詞-終助詞", "助詞-接続助詞")
    light = word.key in ("為る", "居る")
    if ending:
        kind = ARTICLE if word.key in _POLITE and not mood else FUNCTION
    elif word.pos == "助詞":
        kind = POSTPOSITION
    elif word.tag in _STOPS and word.key != "?":
        kind = STOP if word.tag == _STOPS[0] else PUNCTUATION
    else:
        kind = FUNCTION if word.pos == "補助記号" or light else CONTENT
    listed = not _operators().isdisjoint((word.key, word.surface))
    listed |= word.tag == "形容詞-非自立可能"  # as in 動いてほしい
    reaches = mood or listed or (ending and word.key not in _PLAIN)
    operator = DENIAL if word.key == "ない" else ANY * reaches
    key, pos = word.surface if mood else word.key, _PARTS.get(word.pos, FUNCTION_WORD)
    pos = ADVERB if word.surface in _PLAIN_ADVERBS else pos
    auxiliary = kind == FUNCTION and (ending or light)
    return Token(key, word.start, word.end, word.key, kind, operator, pos, word.tag, auxiliary, key)


def tokens(text: str) -> list[Token]:
    return [_token(word) for word in morphemes(text) if not word.surface.isspace()]
