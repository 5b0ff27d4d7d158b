"""English words for the semantic grammar."""

import re
from functools import cache, lru_cache
from unicodedata import normalize

from ...lexicon.wordnet import CACHE_SIZE, word, word_class
from ...logic.tree import ADJECTIVE, ADVERB, NOUN, VERB
from ...tokens import ANY, CONTENT, DENIAL, FUNCTION, INDEFINITE, LATER, PREPOSITION, Token
from ..lists import classes, members, sections
from .morphology import lemma

_LETTER = r"(?:[^\W\d_][\u0300-\u036f]*)"
# Letters and digits part, so that "pink3" is "pink 3".
_TOKEN = re.compile(
    rf"\d+(?:[.,:]\d+)*|{_LETTER}+?(?=n['’]t\b)|n['’]t\b|{_LETTER}+|(?:['’]|(?<= )\")s\b|\S",
    re.IGNORECASE,
)
_SPELLINGS = {"n't": "not", '"s': "'s"}
_PLAIN_ADVERBS = members("en", "adverbs", "plain") | members("en", "adverbs", "aspectual")
_INFLECTIONS = ("VBZ", "VBD", "VBG")
_OPERATORS: dict[str, dict[str, tuple[str, ...]]] = {
    LATER: {
        "adjectives": ("opaque",),
        "adverbs": ("almost",),
        "connectives": ("before", "when"),
        "nouns": ("negative",),
        "verbs": ("intensional",),
    },
    ANY: {
        "adverbs": ("not", "never", "seldom", "hedge", "focus", "opaque"),
        "modals": ("verb must", "verb should", "verb can", "verb may", "verb might"),
        "connectives": ("or", "if", "unless"),
        "determiners": ("no", "few", "any", "every", "each", "most", "unknown"),
        "nouns": ("conditional",),
        "verbs": ("conditional",),
    },
    DENIAL: {},
}


@cache
def _kinds() -> dict[str, str]:
    own = {w: kind for w, kind in classes("en", "function_words").items() if kind not in _OPERATORS}
    return dict.fromkeys(members("en", "prepositions", "plain"), PREPOSITION) | own


@cache
def _operators() -> dict[str, str]:
    embedding = sections("en", "implicatives") | sections("en", "counter_factives")
    # A signature that starts with "+" leaves the embedded clause asserted.
    found = {verb: LATER for name, verbs in embedding.items() if " +" not in name for verb in verbs}
    for reach, lists in _OPERATORS.items():
        listed = (members("en", name, part) for name, parts in lists.items() for part in parts)
        found |= dict.fromkeys(members("en", "function_words", reach).union(*listed), reach)
    plain = members("en", "prepositions", "plain") | members("en", "verbs", "auxiliary") - {"will"}
    return {key: reach for key, reach in found.items() if key not in plain}


@lru_cache(maxsize=CACHE_SIZE)
def _entry(text: str) -> tuple[str, str, str, str, str, str, bool]:
    key = normalize("NFKC", text).lower().replace("’", "'")
    key = _SPELLINGS.get(key, key)
    kind = _kinds().get(key, CONTENT if key[0].isalnum() else FUNCTION)
    stems = (lemma(key, tag) for tag in _INFLECTIONS)
    stem = next((stem for stem in stems if stem != key and word("en", (stem, VERB))), key)
    parts = [pos for pos in (NOUN, ADJECTIVE, ADVERB, VERB) if word("en", (key, pos))]
    tag = word_class("en", (key, parts[0])) if parts else ""
    pos = VERB if stem != key else next((part for part in parts if part != ADVERB), "")
    if key in _PLAIN_ADVERBS or (key.endswith("ly") and parts in ([], [ADVERB])):
        pos = ADVERB
    tag = INDEFINITE if key in members("en", "determiners", "a") else tag
    operator = _operators().get(key) or _operators().get(stem, "")
    return key, stem, kind, operator, pos, tag, stem in members("en", "verbs", "auxiliary")


def tokens(text: str) -> list[Token]:
    found = []
    for match in _TOKEN.finditer(text):
        key, stem, kind, operator, pos, tag, auxiliary = _entry(match[0])
        found.append(
            Token(key, match.start(), match.end(), stem, kind, operator, pos, tag, auxiliary, key)
        )
    return found
