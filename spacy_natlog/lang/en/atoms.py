"""Runs of words that are one word to the grammar, such as "at least $1,200" and "4 May 2021".

A parser attaches their parts in many ways, so it is shown simple words in their place.
"""

from typing import Final, NamedTuple

from ...logic.tree import Span

AMOUNT: Final = "amount"
COUNT: Final = "count"
RATE: Final = "rate"
MOMENT: Final = "moment"
CODE: Final = "code"
PHRASE: Final = "phrase"
FILLER: Final = "filler"
ASIDE: Final = "aside"


class Atom(NamedTuple):
    span: Span
    shown: tuple[str, ...]  # what the parser sees
    kind: str
    text: str
    quantifier: str = ""
    preposition: str = ""  # a bound that may be one instead
    place: int = 0  # of the first word that is shown
