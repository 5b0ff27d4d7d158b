"""What a language makes of a text: its sentences as phrase trees."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Final

from .logic.canonical import canonical
from .logic.extraction import conjuncts, consequences
from .logic.scope import polarities
from .logic.tree import ELLIPSIS, Phrase, Span

if TYPE_CHECKING:
    from .grammar.statement import Statement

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
    # By the span of each pronoun or elided verb whose antecedent is clear, that phrase.
    antecedents: dict[Span, Phrase] = field(default_factory=dict)

    @cached_property
    def consequences(self) -> list[Phrase]:
        return consequences(self.tree) if self.tree else []

    @cached_property
    def claims(self) -> list[Phrase]:
        def filled(phrase: Phrase) -> Phrase:
            return self.antecedents.get(phrase.span, phrase) if phrase.head == ELLIPSIS else phrase

        tree = self.tree and (
            canonical(self.tree.rebuilt(filled)) if self.antecedents else self.tree
        )
        return conjuncts(tree) if tree else []

    def monotonicity(self) -> list[tuple[int, int, str]]:
        """The stretches of text that are not upward, in order."""
        if self.tree is None:
            return [(*self.span, "flat")]
        found = list(polarities(self.tree))
        marks = [(*phrase.cue, whole) for phrase, whole, _ in found]
        marks += [(*phrase.span, head) for phrase, _, head in found]
        if all(value == "up" for _, _, value in marks):
            return []
        # A smaller span lies within a larger one, as an ending does in its bunsetsu.
        marks.sort(key=lambda mark: mark[1] - mark[0])
        edges = sorted({edge for start, end, _ in marks for edge in (start, end)})
        stretches = (
            (a, b, next((value for start, end, value in marks if start <= a < end), "up"))
            for a, b in pairwise(edges)
        )
        return [stretch for stretch in stretches if stretch[2] != "up"]


@dataclass
class Analysis:
    text: str
    sentences: list[Sentence]
    # What a semantic grammar makes of the text. The sentences are then analysed only if needed.
    statement: "Statement | None" = None

    def words(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    def phrases(self) -> Iterator[Phrase]:
        return (phrase for one in self.sentences if one.tree for phrase in one.tree.walk())

    def rewritten(self, rewrite: Callable[[Phrase], Phrase]) -> "Analysis":
        trees = (one.tree and canonical(rewrite(one.tree)) for one in self.sentences)
        changed = [replace(one, tree=tree) for one, tree in zip(self.sentences, trees, strict=True)]
        return replace(self, sentences=changed)
