"""English words as the terms of a lexicon spell them."""

import re
from functools import lru_cache

from ...lexicon.terms import Speller, Spelling
from ...lexicon.wordnet import CACHE_SIZE, word
from ...tokens import CONTENT
from .morphology import lemma
from .tokens import tokens

_FRAMING = ("a", "an", "the", "to")
_JOINED = re.compile(r"(?<=\w)[-_]\w")


def _known(form: str) -> bool:
    return any(word("en", (form, pos)) for pos in "nvar")


@lru_cache(maxsize=CACHE_SIZE)
def _forms(key: str, content: bool) -> tuple[str, ...]:
    lemmas = [lemma(key, tag) for tag in ("NNS", "VBZ", "VBD", "VBG")]
    cited = key
    if content and len(key) > 3 and not _known(key):
        # An unknown word may be a plural, but "Boeing" is no participle.
        cited = next(filter(_known, lemmas), lemmas[0])
    return tuple(dict.fromkeys([cited, key, *lemmas]))


def _spellings(text: str) -> list[Spelling]:
    return [
        Spelling(token.start, token.end, _forms(token.key, token.kind == CONTENT), token.key)
        for token in tokens(text)
        if token.key not in "-_" or not _JOINED.match(text, token.start)
    ]


def _citation(term: str) -> list[Spelling]:
    words = _spellings(term)
    if set(term).isdisjoint(" -_") and len(words) > 1:
        plain = "".join(word.plain for word in words)  # one word to the parser, as "MP3" is
        return [Spelling(0, len(term), (plain,), plain)]
    return words[1:] if len(words) > 1 and words[0].plain in _FRAMING else words


SPELLER = Speller(_spellings, _citation, " ", lambda head, _: head.replace("_", " "))
