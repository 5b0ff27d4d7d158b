"""The form of a rule of inference that draws on more than one clause."""

from typing import NamedTuple

from .relations import CONTRADICTION, ENTAILMENT
from .tree import Phrase


class Condition(NamedTuple):
    clauses: tuple[Phrase, ...]  # any one will do
    label: str  # whether it is to be proved or refuted


class Inference(NamedTuple):
    """What follows from a major premise, if the conditions are met."""

    rule: str
    conclusion: Phrase
    conditions: tuple[Condition, ...]
    hints: tuple[Phrase, ...] = ()  # the phrases that gave it its terms, and need not be true


def holding(*clauses: Phrase) -> Condition:
    return Condition(clauses, ENTAILMENT)


def failing(*clauses: Phrase) -> Condition:
    return Condition(clauses, CONTRADICTION)
