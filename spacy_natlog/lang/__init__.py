"""All that knows a language: from a Doc to phrase trees."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from itertools import combinations, product
from typing import TYPE_CHECKING, Final, Protocol, cast

from ..analysis import MAX_DEPTH, TOO_DEEP, AnalysisError, Sentence
from ..errors import PipelineError
from ..lexicon.graph import CLOSED_CLASS, MODEL_WRITTEN, Entry, Lexicon
from ..lexicon.terms import Speller
from ..logic.canonical import canonical
from ..logic.relations import EQUIVALENCE, named
from ..logic.tree import FUNCTION, VERB, Phrase, Span
from ..tokens import Token
from .lists import sections

if TYPE_CHECKING:
    from spacy.tokens import Doc

LANGUAGES: Final = ("en", "ja")


class Language(Protocol):
    """What the package `lang/<code>` provides."""

    CODE: str
    NEGATIVE: frozenset[str]  # stems that deny or stay clear of their objects, as "avoid" does
    NAME: str  # a short one, that any parser knows
    SPELLER: Speller  # reads the terms of a lexicon

    def parses_with(self, labels: Iterable[str]) -> bool:
        """Whether a host's parser with these labels is of use."""

    def analyse(self, texts: Sequence["str | Doc"]) -> list[list[Sentence]]:
        """The sentences of each text. A Doc's own parse is used if it is of use."""

    def tokens(self, text: str) -> list[Token]:
        """The words that a semantic grammar reads."""


def language(code: str | None) -> Language:
    if code not in LANGUAGES:
        raise PipelineError(
            f"spacy_natlog reads English and Japanese, but this pipeline's language is {code!r}. "
            'Start from `spacy_natlog.load("en")` or `spacy_natlog.load("ja")`.'
        )
    return cast(Language, import_module(f".{code}", __name__))


def speller(code: str) -> Speller:
    return language(code).SPELLER


@cache
def lexicon(code: str) -> Lexicon:
    """The language's listed relations, over its WordNet."""
    entries = []
    for relation, pairs in sections(code, "relations").items():
        for left, right in zip(pairs[::2], pairs[1::2], strict=True):
            (a, _, a_pos), (b, _, b_pos) = left.partition("/"), right.partition("/")
            entries.append(Entry((a, a_pos), relation, (b, b_pos), CLOSED_CLASS))
    listed = sections(code, "lexicon") if code == "en" else {}
    facing: list[Entry] = []
    for name, groups in listed.items():
        pos, _, kind = name.partition(" ")
        (facing if kind else entries).extend(e for group in groups for e in _entries(group, pos))
    found = Lexicon(code, entries)
    found.add_facing(facing)
    return found


def _entries(group: str, pos: str) -> Iterator[Entry]:
    """Those of one item of lists/lexicon.txt."""
    first, sign, *rest = re.split("([=<|^])", group)
    relation = named(sign) or sign
    sides = [side.split(",") for side in (first, *rest[::2])]
    for lefts, rights in combinations(sides, 2):
        for left, right in product(lefts, rights):
            yield Entry((left, pos), relation, (right, pos), MODEL_WRITTEN)
            if pos == VERB and relation == EQUIVALENCE:
                # A verb that governs a clause, or holds its objects fixed, is a function word.
                yield Entry((left, FUNCTION), relation, (right, FUNCTION), MODEL_WRITTEN)


def sentence(span: Span, phrases: list[Span], build: Callable[[], Phrase]) -> Sentence:
    """A sentence with the tree that `build` gives, or with the reason that there is none."""
    try:
        tree = build()
        if _depth(tree) > MAX_DEPTH:
            raise AnalysisError(TOO_DEEP)
        return Sentence(span, canonical(tree, implying=True), "", phrases)
    except AnalysisError as error:
        return Sentence(span, None, str(error), phrases)
    except RecursionError:
        return Sentence(span, None, TOO_DEEP, phrases)


def _depth(tree: Phrase) -> int:
    depth, level = 0, [tree]
    while level:
        depth, level = depth + 1, [child for phrase in level for child in phrase.children]
    return depth
