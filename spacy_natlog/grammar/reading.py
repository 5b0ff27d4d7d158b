"""From texts to parses and statements, in one language."""

from collections.abc import Sequence
from functools import cache

from ..analysis import MAX_WORDS
from ..lang import Language
from ..logic.adjuncts import adjuncts
from ..logic.tree import Span
from .copying import Sentence
from .derivation import Parse
from .parser import Parser
from .statement import Statement, statement

MAX_CHARACTERS = 100 * MAX_WORDS  # a longer text is not even split into words


def parse(parser: Parser, language: Language, texts: Sequence[str]) -> list[Parse | None]:
    tokens = (language.tokens(text) if len(text) <= MAX_CHARACTERS else [] for text in texts)
    return parser.parse(list(map(Sentence, texts, tokens)))


def state(parser: Parser, language: Language, text: str, found: Parse | None) -> Statement | None:
    """A meaning is that of one sentence, so a text of several makes no statement."""
    if found is None or found.interrupted:
        return None

    @cache
    def droppable(core: tuple[Span, ...], names: tuple[Span, ...]) -> list[Span]:
        # A parser of open text stumbles over "pink 3", and not over "Tom".
        plain, name = text, language.NAME
        for start, end in (span for span in names if span[1] - span[0] >= len(name)):
            plain = plain[:start] + name.ljust(end - start) + plain[end:]
        first, *more = language.analyse([plain])[0]
        return (first.tree and not more and adjuncts(first.tree, core)) or []

    def is_adjunct(core: Sequence[Span], names: Sequence[Span], word: Span) -> bool:
        return any(start <= word[0] < end for start, end in droppable(tuple(core), tuple(names)))

    return statement(language, parser, found, is_adjunct)
