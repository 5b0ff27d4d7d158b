"""The parts of a clause while it is being built."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...logic.operators import operator
from ...logic.scope import quantified
from ...logic.tree import NOWHERE, OBJECT, VERB, Phrase, Span
from ..lists import members
from .modals import scoped
from .nouns import Nouns
from .words import SUBJECTS, Word, verbatim

OPTIONAL_OBJECT = members("en", "verbs", "optional_object")

# From a verb, a tense for it to inherit and a subject for it to fall back on, to its clause.
ClauseBuilder = Callable[[Word, str, Phrase | None], Phrase]


@dataclass
class Frame:
    verb: Word
    auxiliaries: list[Word]
    tense: str
    passive: bool
    subject_role: str
    subject: Phrase | None
    nouns: Nouns
    clause: ClauseBuilder
    head: str
    span: Span
    pos: str = VERB
    outer: list[Phrase] = field(default_factory=list)  # take scope over all the rest
    before: list[Phrase] = field(default_factory=list)  # between the subject and the verb
    after: list[Phrase] = field(default_factory=list)
    embedded: Phrase | None = None  # supplies the head, as "leave" does in "managed to leave"

    @property
    def existential(self) -> bool:
        return bool(self.verb.having("expl"))

    def add_modifier(self, phrase: Phrase, word: Word) -> None:
        if phrase.operator == "vacuous":
            return
        if quantified(phrase):
            fronted = word.index < self.verb.index and not operator(phrase.operator).veridical
            (self.outer if fronted else self.after).append(phrase)
        elif operator(phrase.operator).scope is None:
            self.after.append(phrase)
        elif self._in_verb_group(word) and word.dep != "prep":
            self.before.append(phrase)
        elif phrase.operator in ("not", "never") and word.index > self.verb.index:
            self.outer.append(verbatim(word))
        else:
            self.outer.append(phrase)

    def _in_verb_group(self, word: Word) -> bool:
        """Whether a word stands between the subject and the predicate."""
        verb = self.verb
        subjects = verb.having(*SUBJECTS)
        if subjects and word.index < subjects[0].index:
            return False
        if verb.lemma != "be":
            return word.index < verb.index
        later = [w for w in verb.having("attr", "acomp", "prep", "nsubj") if w.index > verb.index]
        return word.index < (later[0].index if later else verb.index + 2)

    def assemble(self) -> Phrase:
        before = scoped(sorted(self.before, key=lambda p: (p.span == NOWHERE, p.span)))
        # Only the subject of a verb with an object can go, as it does in the passive.
        required = not any(phrase.role == OBJECT for phrase in self.after)
        if self.passive:
            required = self.head not in OPTIONAL_OBJECT or self.subject_role != OBJECT
        subject = [self.subject._replace(required=required)] if self.subject else []
        children = (*self.outer, *subject, *before, *self.after)
        if self.embedded:
            return self.embedded._replace(children=children + self.embedded.children)
        return Phrase(self.head, self.pos, children=children, tense=self.tense, span=self.span)
