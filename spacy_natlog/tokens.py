"""A text as the semantic grammar reads it: words, with no syntax."""

from typing import Final, NamedTuple

CONTENT: Final = "content"
FUNCTION: Final = "function"
PREPOSITION: Final = "preposition"
POSTPOSITION: Final = "postposition"
ARTICLE: Final = "article"  # or any word that adds as little, as "and" and politeness do
PUNCTUATION: Final = "punctuation"  # counts only inside a copied value
STOP: Final = "stop"  # likewise, and it may end a sentence

INDEFINITE: Final = "indefinite"  # the tag of such an article

LATER: Final = "later words"
ANY: Final = "any words"
DENIAL: Final = "denial"


class Token(NamedTuple):
    key: str  # the same in any case or width
    start: int
    end: int
    stem: str  # the same in any inflection
    kind: str
    operator: str  # which other words it can deny, hedge or embed, if any
    pos: (
        str  # its likeliest part of speech, as in a phrase tree, if known; an adverb is a plain one
    )
    tag: str  # what else the language can tell from the word alone
    auxiliary: bool  # it marks tense, aspect, voice or mood
    form: str  # the key as it was written, where that is then read as another
