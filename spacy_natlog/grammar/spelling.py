"""Reads a new word as a known one: as another form of it, a slip of the fingers, or two words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..tokens import CONTENT, Token

_LENGTHS = range(5, 31)  # of a word in which a slip is safe to mend
_SLIP = 20  # how much commoner than a word of the training texts its right spelling must be


def _swaps(token: Token) -> Iterator[str]:
    """Only a word that the language does not know can be a slip."""
    key = token.key
    if not token.tag and not token.pos and len(key) in _LENGTHS and key.isalpha():
        yield from (key[:i] + key[i + 1] + key[i] + key[i + 2 :] for i in range(len(key) - 1))


class Spelling:
    def __init__(self, stems: dict[str, str]) -> None:
        self.stems = stems  # of the known content words, the commonest first
        self.forms = {stem: key for key, stem in reversed(stems.items())}

    @classmethod
    def of(cls, words: Sequence[Token]) -> "Spelling":
        content = {word.key: word for word in words if word.kind == CONTENT}
        counts = Counter(word.key for word in words if word.kind == CONTENT)
        return cls(
            {
                key: content[key].stem
                for key, count in counts.most_common()
                if all(counts[swap] < _SLIP * count for swap in _swaps(content[key]))
            }
        )

    def correct(self, tokens: list[Token]) -> list[Token]:
        found = []
        for token in tokens:
            if token.key in self.stems or token.kind != CONTENT:
                found.append(token)
            else:
                found += self._new(token)
        return found

    def _new(self, token: Token) -> list[Token]:
        key, stems = token.key, self.stems
        if token.stem in self.forms:
            return [token._replace(key=self.forms[token.stem])]
        if swap := next((swap for swap in _swaps(token) if swap in stems), None):
            return [token._replace(key=swap, stem=stems[swap], form=swap)]
        whole = not token.pos and len(key) in _LENGTHS and len(key) == token.end - token.start
        for cut in range(3, len(key) - 2) if whole else ():
            first, second, at = key[:cut], key[cut:], token.start + cut
            if first in stems and second in stems:
                return [
                    token._replace(key=first, stem=stems[first], end=at),
                    token._replace(key=second, stem=stems[second], start=at),
                ]
        return [token]
