"""The seven relations of MacCartney and Manning (2008), and their join.

A relation is one character, and a set of relations is a string of them. In a proof a relation says
what is known: ⊏ does not rule out ≡, and | does not rule out ^.
"""

from typing import Final
from unicodedata import normalize

EQUIVALENCE: Final = "≡"
FORWARD: Final = "⊏"
REVERSE: Final = "⊐"
NEGATION: Final = "^"
ALTERNATION: Final = "|"
COVER: Final = "⌣"
INDEPENDENCE: Final = "#"
RELATIONS: Final = "≡⊏⊐^|⌣#"
INCLUSIONS: Final = (EQUIVALENCE, FORWARD, REVERSE)

ENTAILMENT: Final = "entailment"
CONTRADICTION: Final = "contradiction"
NEUTRAL: Final = "neutral"

_JOIN_ROWS = {
    "≡": "≡ ⊏ ⊐ ^ | ⌣ #",
    "⊏": "⊏ ⊏ ≡⊏⊐|# | | ⊏^|⌣# ⊏|#",
    "⊐": "⊐ ≡⊏⊐⌣# ⊐ ⌣ ⊐^|⌣# ⌣ ⊐⌣#",
    "^": "^ ⌣ | ≡ ⊐ ⊏ #",
    "|": "| ⊏^|⌣# | ⊏ ≡⊏⊐|# ⊏ ⊏|#",
    "⌣": "⌣ ⌣ ⊐^|⌣# ⊐ ⊐ ≡⊏⊐⌣# ⊐⌣#",
    "#": "# ⊏⌣# ⊐|# # ⊐|# ⊏⌣# ≡⊏⊐^|⌣#",
}
_JOIN = {left: dict(zip(RELATIONS, row.split(), strict=True)) for left, row in _JOIN_ROWS.items()}
_LABELS = {
    EQUIVALENCE: ENTAILMENT,
    FORWARD: ENTAILMENT,
    NEGATION: CONTRADICTION,
    ALTERNATION: CONTRADICTION,
}

_NAMES = {
    EQUIVALENCE: ("equivalence", "paraphrase", "="),
    FORWARD: ("forward-entailment", "<"),
    REVERSE: ("reverse-entailment", "backward-entailment", ">"),
    NEGATION: ("negation",),
    ALTERNATION: ("alternation",),
    COVER: ("cover",),
    INDEPENDENCE: ("independence",),
}
_NAMED = {name: sign for sign, names in _NAMES.items() for name in (sign, *names)}


def spelled(name: str) -> str:
    """The name of a relation or a label, whatever its case, width or spacing."""
    return "-".join(normalize("NFKC", name).lower().replace("_", " ").split())


def named(name: str) -> str | None:
    """The relation that has this sign or name."""
    return _NAMED.get(spelled(name))


def join(left: str, right: str) -> str:
    """Every relation that x can have to z, given the sets for x to y and for y to z."""
    if len(left) == 1 == len(right):
        return _JOIN[left][right]
    possible = "".join(_JOIN[a][b] for a in left for b in right)
    return "".join(relation for relation in RELATIONS if relation in possible)


def converse(relation: str) -> str:
    """The relation of y to x, given that of x to y."""
    return {FORWARD: REVERSE, REVERSE: FORWARD}.get(relation, relation)


def label_of(relations: str) -> str:
    """The three-way label that a relation, or a set of them, supports."""
    return _LABELS.get(relations, NEUTRAL)
