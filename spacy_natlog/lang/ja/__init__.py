"""Japanese: morphemes, bunsetsu and their heads, turned into phrase trees."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ...analysis import FOREIGN, MAX_WORDS, QUESTION, TOO_LONG, UNPARSED, AnalysisError, Sentence
from ...logic.tree import Phrase
from .. import sentence
from ..lists import members
from ..script import is_japanese
from .bunsetsu import segment, titles
from .chunks import chunk
from .clauses import clause
from .dependencies import attach
from .morphemes import Morpheme, morphemes
from .requests import preamble
from .spellings import SPELLER as SPELLER
from .tokens import tokens as tokens

if TYPE_CHECKING:
    from spacy.tokens import Doc

CODE = "ja"
NEGATIVE = members(CODE, "verbs", "negative")
NAME = "太郎"
_STOPS = frozenset("。．.!！?？")


def parses_with(labels: Iterable[str]) -> bool:
    return False


def analyse(texts: Sequence["str | Doc"]) -> list[list[Sentence]]:
    sources = (text if isinstance(text, str) else text.text for text in texts)
    return [[one for words in split(text) for one in _parts(words, text)] for text in sources]


def _parts(words: list[Morpheme], text: str) -> list[Sentence]:
    """The sentence or, in 届いたのですが、交換できますか, what is asserted and then the rest."""
    whole = _sentence(words, text)
    if whole.problem == QUESTION and (found := preamble(words)):
        said, asked = _sentence(words[: found[0]], text), words[found[1] :]
        if said.tree:
            rest = [span for span in whole.phrases if span[0] >= asked[0].start]
            return [said, Sentence((asked[0].start, asked[-1].end), None, QUESTION, rest)]
    return [whole]


def split(text: str) -> Iterator[list[Morpheme]]:
    """Sentences end at a full stop outside quotation marks, and at a blank line."""
    words: list[Morpheme] = []
    depth, ended = 0, False
    for word in morphemes(text):
        if word.surface.isspace():
            continue
        if words:
            last = words[-1]
            abbreviation = last.surface == "." and last.end == word.start and word.surface.isascii()
            blank_line = text.count("\n", last.end, word.start) > 1
            if blank_line or (ended and word.surface not in _STOPS and not abbreviation):
                yield words
                words, depth = [], 0
        depth = max(0, depth + (word.tag == "補助記号-括弧開") - (word.tag == "補助記号-括弧閉"))
        ended = word.surface in _STOPS and word.pos != "名詞" and depth == 0
        words.append(word)
    if words:
        yield words


def _sentence(words: list[Morpheme], text: str) -> Sentence:
    span = words[0].start, words[-1].end
    if len(words) > MAX_WORDS:
        return Sentence(span, None, TOO_LONG)
    starts = segment(words)
    ends = [*starts[1:], len(words)]
    phrases = [(words[a].start, words[b - 1].end) for a, b in zip(starts, ends, strict=True)]
    if not is_japanese(text[span[0] : span[1]]):
        return Sentence(span, None, FOREIGN if words[0].surface.isalpha() else UNPARSED, phrases)
    return sentence(span, phrases, lambda: _tree(words, starts))


def _tree(words: list[Morpheme], starts: list[int]) -> Phrase:
    if any(word.surface in "?？" for word in words):
        raise AnalysisError(QUESTION)
    named = titles(words)
    chunks = chunk(named, starts if len(named) == len(words) else segment(named))
    if not chunks or not chunks[-1].is_predicate:
        raise AnalysisError(UNPARSED)
    root = attach(chunks)
    if root.link in ("or", "nominal") or root.endings[-1:] == [("opaque", "な")]:
        raise AnalysisError(QUESTION)
    if root.link:
        raise AnalysisError(QUESTION if root.case == "て" else UNPARSED)
    return clause(root)
