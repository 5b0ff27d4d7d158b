"""What a language makes of a text: its sentences as phrase trees."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from .logic.extraction import conjuncts, consequences
from .logic.scope import polarities
from .logic.tree import NOWHERE, Phrase, Span

MAX_WORDS: Final = 200
MAX_DEPTH: Final = 30

QUESTION: Final = "is a question or a request, which asserts nothing"
TOO_LONG: Final = f"has more than {MAX_WORDS} words"
TOO_DEEP: Final = f"is nested more than {MAX_DEPTH} deep"
FOREIGN: Final = "is not in the pipeline's language"
DEPENDENT: Final = "holds only on a condition that another sentence gives"
UNPARSED: Final = "could not be analysed"


class AnalysisError(Exception):
    """Raised inside a language for a sentence that gets no tree. The message says why."""


@dataclass
class Sentence:
    span: Span
    tree: Phrase | None
    problem: str = ""  # why there is no tree
    phrases: list[Span] = field(default_factory=list)

    @cached_property
    def consequences(self) -> list[Phrase]:
        return consequences(self.tree) if self.tree else []

    @cached_property
    def claims(self) -> list[Phrase]:
        return conjuncts(self.tree) if self.tree else []

    def monotonicity(self) -> list[tuple[int, int, str]]:
        """The spans that are not upward. Of two that overlap, the later one holds."""
        if self.tree is None:
            return [(*self.span, "flat")]
        cues, heads = [], []
        for phrase, whole, head in polarities(self.tree):
            cues.append((*phrase.cue, whole))
            heads.append((*phrase.span, head))
        marks = [mark for mark in cues + heads if mark[:2] != NOWHERE]
        return marks if any(mark[2] != "up" for mark in marks) else []


@dataclass
class Analysis:
    text: str
    sentences: list[Sentence]

    def words(self, span: Span) -> str:
        return self.text[span[0] : span[1]]
