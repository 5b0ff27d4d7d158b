"""A spaCy tokenizer on fugashi that keeps the text exactly."""

from typing import Any

from spacy.lang.ja import resolve_pos
from spacy.tokens import Doc
from spacy.util import DummyTokenizer
from spacy.vocab import Vocab

from .morphemes import Morpheme, morphemes

_GAP = "空白"


class FugashiTokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __reduce__(self) -> tuple[Any, ...]:
        return FugashiTokenizer, (self.vocab,)

    def __call__(self, text: str) -> Doc:
        tokens: list[tuple[str, Morpheme | None]] = []
        spaces: list[bool] = []
        cursor = 0
        for morpheme in [*morphemes(text), None]:
            gap = text[cursor : morpheme.start if morpheme else len(text)]
            if tokens and gap.startswith(" "):
                spaces[-1], gap = True, gap[1:]
            if gap:
                tokens.append((gap, None))
                spaces.append(False)
            if morpheme:
                tokens.append((text[morpheme.start : morpheme.end], morpheme))
                spaces.append(False)
                cursor = morpheme.end

        doc = Doc(self.vocab, [word for word, _ in tokens], spaces)
        tags = [morpheme.tag if morpheme else _GAP for _, morpheme in tokens] + [""]
        settled = None
        for token, (word, morpheme) in zip(doc, tokens, strict=True):
            tag = tags[token.i]
            pos, settled = (settled, None) if settled else resolve_pos(word, tag, tags[token.i + 1])
            token.tag_, token.pos = tag, pos
            token.lemma_ = morpheme.base if morpheme else word
        return doc
