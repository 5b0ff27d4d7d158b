"""Training sentences, each with the candidate meanings that it can have."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from unicodedata import normalize

from ..tokens import PUNCTUATION, STOP, Token
from .formula import Formula

_SILENT = (PUNCTUATION, STOP)


class Copy(NamedTuple):
    """The tokens that an argument's value is copied from."""

    role: str
    start: int
    end: int


class Candidate(NamedTuple):
    formula: Formula
    copies: tuple[Copy, ...]
    carrier: list[Token]  # the words that are left for the grammar


class Example(NamedTuple):
    text: str
    tokens: list[Token]
    words: list[Token]  # the tokens that a grammar reads
    candidates: list[Candidate]

    def corrected(self, correct: Callable[[list[Token]], list[Token]]) -> "Example":
        candidates = [c._replace(carrier=correct(c.carrier)) for c in self.candidates]
        return self._replace(words=correct(self.words), candidates=candidates)


def carrier(tokens: Sequence[Token], copies: Iterable[Copy] = ()) -> list[Token]:
    taken = {index for _, start, end in copies for index in range(start, end)}
    return [t for index, t in enumerate(tokens) if t.kind not in _SILENT and index not in taken]


def example(text: str, tokens: list[Token], formulas: Iterable[Formula]) -> Example:
    """A candidate with a value that is not in the text cannot be its meaning, and is left out."""
    distinct = {formula.canonical(): formula for formula in formulas}.values()
    located = ((formula, _copies(text, tokens, formula)) for formula in distinct)
    candidates = [Candidate(f, at, carrier(tokens, at)) for f, at in located if at is not None]
    return Example(text, tokens, carrier(tokens), candidates)


def _copies(text: str, tokens: list[Token], formula: Formula) -> tuple[Copy, ...] | None:
    values = [(role, _folded(a.value)) for role, a in formula.roles() if a.copied]
    if not values:
        return ()
    pieces = [_folded(text[token.start : token.end]) for token in tokens]
    whole = "".join(pieces)
    owners = [-1, *(index for index, piece in enumerate(pieces) for _ in piece), -1]
    found: dict[int, Copy] = {}
    # The longest first, so that "6" does not take a part of "6 points".
    for number, (role, value) in sorted(enumerate(values), key=lambda item: -len(item[1][1])):
        options = []
        earlier = max((copy.end for n, copy in found.items() if n < number), default=0)
        for at in (at for at in range(len(whole)) if whole.startswith(value, at)):
            first, last = owners[at + 1], owners[at + len(value)]
            cuts = (owners[at] == first) + (owners[at + len(value) + 1] == last)
            if all(last < start or end <= first for _, start, end in found.values()):
                options.append((cuts, first < earlier, Copy(role, first, last + 1)))
        if not options:
            return None
        found[number] = min(options)[2]
    return tuple(sorted(found.values(), key=lambda copy: copy.start))


def _folded(text: str) -> str:
    return "".join(normalize("NFKC", text).lower().split())
