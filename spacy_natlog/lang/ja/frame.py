"""The parts of a clause while it is being built."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from ...logic.tree import SUBJECT, Phrase
from .chunks import Chunk
from .nouns import Nouns
from .predicates import Inflection

# The role of a phrase in bare は or も, until its case is known. It also marks the phrase's
# quantifier until the clause says how to read it.
TOPIC: Final = "topic"


@dataclass
class Frame:
    chunk: Chunk
    form: Inflection
    head: str
    pos: str
    nouns: Nouns
    clause: Callable[[Chunk], Phrase]
    outer: list[Phrase] = field(default_factory=list)  # take scope over all the rest
    subject: Phrase | None = None
    subject_role: str = SUBJECT
    arguments: list[Phrase] = field(default_factory=list)
    scrambled: int = 0  # how many arguments come before the subject
    modifiers: list[Phrase] = field(default_factory=list)

    @property
    def negated(self) -> bool:
        return any(phrase.operator == "not" for phrase in self.form.inner + self.form.outer)

    @property
    def states_a_rule(self) -> bool:
        """Whether it tells of a habit, a duty or a wish, where a place or time is a condition."""
        habitual = any(phrase.operator == "hedge" for phrase in self.outer) and not self.form.past
        return self.form.tense == "present" or habitual or bool(self.form.inner)
