"""Japanese words as the terms of a lexicon spell them."""

from unicodedata import normalize

from ...lexicon.terms import Speller, Spelling
from .chunks import lemma_of
from .morphemes import Morpheme, morphemes


def _words(text: str) -> list[Morpheme]:
    return [word for word in morphemes(text) if not word.surface.isspace()]


def _spelling(word: Morpheme) -> Spelling:
    plain = normalize("NFKC", word.surface).lower()
    return Spelling(word.start, word.end, tuple(dict.fromkeys([lemma_of([word]), plain])), plain)


def _spellings(text: str) -> list[Spelling]:
    return list(map(_spelling, _words(text)))


def _citation(term: str) -> list[Spelling]:
    """解約する and 静かだ are spelled as their stems are."""
    words = _words(term)
    if len(words) > 1 and words[-1].key in ("為る", "だ") and words[-2].pos != "助詞":
        words.pop()
    return list(map(_spelling, words))


def _name(head: str, text: str) -> str:
    """ブリケット and not 鰤ケット, if that spelling leads back to the head."""
    words = _words(text)
    for end, last in enumerate(words, start=1):
        if "".join(lemma_of([word]) for word in words[:end]) == head:
            name = text[: last.start] + last.base
            return name if SPELLER.keys(name)[0] == head else head
    return head


SPELLER = Speller(_spellings, _citation, "", _name)
