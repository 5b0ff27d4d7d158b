"""English adjectives that a prefix negates."""

import re

from ..logic.relations import ALTERNATION, NEGATION
from ..logic.tree import ADJECTIVE, Term
from .wordnet import word

_PREFIX = re.compile(r"(?:non|un|in|im|il|ir|dis)-?")


def negation(negative: Term, stem: Term) -> str:
    """How a word with a prefix denies its stem, or "" if it does not."""
    prefix = negative[0].removesuffix(stem[0])
    if stem[1] != ADJECTIVE or prefix == negative[0] or not _PREFIX.fullmatch(prefix):
        return ""
    found = word("en", negative)
    # WordNet knows "invaluable" and "nonplussed", and gives them no such opposite.
    denies = stem[0] in found.antonyms if found else prefix.startswith(("non", "un"))
    if not (denies or prefix == "non-"):
        return ""
    # What is not happy need not be unhappy, but a thing either can be refunded or cannot.
    total = prefix.startswith("non") or stem[0].endswith(("able", "ible"))
    return NEGATION if total else ALTERNATION
