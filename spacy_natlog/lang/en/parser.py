"""The shipped tagger and parser, and the sentence splitting that comes before them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token

from ...lexicon.table import DATA
from ...logic.tree import Span
from ..lists import members
from .atoms import Atom

_STOP = re.compile(r"[.!?。！？]+")
_INITIAL = re.compile(r"[A-Za-z]\.")
# Their full stop may end the sentence too, as it does before a word that only opens one.
_FINAL = re.compile(r"(?:[A-Z]|Ltd|Inc|Co|Corp|etc|[ap]\.m|U\.[SK])\.")
_OPENERS = members("en", "discourse", "opening")
_ASKING = ("can", "could", "would", "do")
_REASONS = ((",", "because"), (",", "since"), (",", "as"))
_CLOSER = re.compile(r"""["'”’)\]]""")


class Unparsed(NamedTuple):
    span: Span
    words: list[str]
    norms: list[str]
    starts: list[int]
    atoms: list[Atom]


@cache
def _pipeline() -> Language:
    nlp = spacy.load(DATA / "en_parser", exclude=["vocab", "tokenizer"])
    for labels in nlp.pipe_labels.values():
        for label in labels:
            nlp.vocab.strings.add(label)
    return nlp


def split(text: str) -> Iterator[Unparsed]:
    """Sentences end at a full stop that is a token of its own, and at a blank line."""
    tokens: list[Token] = []
    ended = False
    for token in _pipeline().tokenizer(text):
        if token.is_space:
            ended = ended or token.text.count("\n") > 1
            continue
        if tokens and token.text in _OPENERS and _FINAL.fullmatch(tokens[-1].text):
            ended = True
        if ended and tokens and not _continues(tokens[-1], token):
            yield from _clauses(tokens)
            tokens = []
        closes = ended and bool(tokens) and not token.is_alpha
        ended = closes or (not token.is_alpha and _STOP.fullmatch(token.text) is not None)
        ended = ended and not token.text.startswith("..")
        tokens.append(token)
    yield from _clauses(tokens)


def _clauses(tokens: list[Token]) -> Iterator[Unparsed]:
    """A semicolon ends a sentence too, unless it parts the items of a list."""
    texts = [token.lower_ for token in tokens]
    pairs = list(pairwise(texts))
    cuts = [index for index, (text, _) in enumerate(pairs) if text == ";"]
    if ":" in texts or any(texts[cut + 1] in ("and", "or", "nor") for cut in cuts):
        cuts = []
    if texts[:1] == ["please"] or (texts[1:2] == ["you"] and texts[0] in _ASKING):
        # The reason for a request is asserted.
        reasons = (i + 1 for i, pair in enumerate(pairs) if pair in _REASONS)
        if (cut := next(reasons, None)) and not cuts:
            yield from _sentence(tokens[:cut])
            yield from _sentence(tokens[cut + 1 : len(tokens) - (texts[-1] == "?")])
            return
    for start, end in pairwise([-1, *cuts, len(tokens)]):
        yield from _sentence(tokens[start + 1 : end])


def _continues(last: Token, token: Token) -> bool:
    touching = last.idx + len(last) == token.idx
    if touching and (_CLOSER.fullmatch(token.text) or _STOP.fullmatch(token.text)):
        return True
    # "It works!" she said.
    return token.is_lower and _CLOSER.fullmatch(last.text) is not None


def _sentence(tokens: list[Token]) -> Iterator[Unparsed]:
    if tokens:
        span = tokens[0].idx, tokens[-1].idx + len(tokens[-1])
        words = [token.text for token in tokens]
        norms, starts = [t.norm_ for t in tokens], [t.idx for t in tokens]
        if _INITIAL.fullmatch(words[-1]):  # the full stop of "vitamin D." is the sentence's
            words[-1:], norms[-1:] = list(words[-1]), list(words[-1].lower())
            starts.append(starts[-1] + 1)
        yield Unparsed(span, words, norms, starts, [])


def parse(sentences: list[Unparsed]) -> Iterator[Doc]:
    if not sentences:
        return iter(())
    nlp = _pipeline()
    docs = []
    for sentence in sentences:
        starts: list[bool | int | None] = [index == 0 for index in range(len(sentence.words))]
        doc = Doc(nlp.vocab, sentence.words, sent_starts=starts)
        for token, norm in zip(doc, sentence.norms, strict=True):
            token.norm_ = norm  # "n't" is "not" only by the tokenizer's exceptions
        docs.append(doc)
    return nlp.pipe(docs)
