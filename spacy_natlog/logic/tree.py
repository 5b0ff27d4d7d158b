"""The phrase tree that every language is analysed into.

A clause is a head with dependents in scope order, read as in quantificational event semantics:
"Every dog did not chase a cat" is `chase(subj: every dog, not, obj: a cat)`. A coordinated
predicate or noun is the child, in the role `pred`, of a phrase with no head.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

Span = tuple[int, int]
Term = tuple[str, str]  # a head and its part of speech

NOUN: Final = "n"
NAME: Final = "name"
PRONOUN: Final = "pro"
VERB: Final = "v"
ADJECTIVE: Final = "a"
ADVERB: Final = "r"
COORDINATION: Final = "c"  # its head is "and", "or", or "group" for an "and" that is collective
FUNCTION: Final = "f"
UNIT: Final = "unit"  # its quantifier gives the amount
TIME: Final = "time"  # its head is in the form of lexicon/times.py
SCALE: Final = "scale"  # of a comparison: see comparison.py

SUBJECT: Final = "subj"
OBJECT: Final = "obj"
ATTRIBUTE: Final = "attr"
COMPLEMENT: Final = "comp"
MODIFIER: Final = "mod"
RELATIVE: Final = "rel"
APPOSITION: Final = "appos"
PREDICATE: Final = "pred"
POSSESSOR: Final = "poss"
MEASURE: Final = "measure"  # of a noun, as in "a $5 fee"
WHEN: Final = "time"
BEFORE: Final = "before"
AFTER: Final = "after"

BE: Final = "be"
EXIST: Final = "exist"
PERSON: Final = "person"  # the noun of "anyone" and "nobody"
ELLIPSIS: Final = "…"  # the verb that "so did Bill" leaves out

PROGRESSIVE: Final = "-progressive"  # ends a tense, such as "past" or "present"

NOWHERE: Final = (0, 0)


class Phrase(NamedTuple):
    head: str
    pos: str
    role: str = ""
    operator: str = ""
    children: tuple["Phrase", ...] = ()
    tense: str = ""
    required: bool = False  # deleting it would change its parent's sense
    span: Span = NOWHERE  # the characters of its head
    cue: Span = NOWHERE  # the characters of its determiner and preposition
    id: int = 0
    history: int = 0  # what a proof has done to its restrictor: see edits.py
    roles: tuple[tuple[str, str], ...] = ()  # others that it could have here, with their relations
    # Clauses that its language says follow from it. Those of a noun hold wherever it stands.
    implied: tuple["Phrase", ...] = ()

    @property
    def term(self) -> Term:
        return self.head, self.pos

    @property
    def nominal(self) -> bool:
        return self.pos in (NOUN, NAME, PRONOUN, UNIT, TIME)

    @property
    def named(self) -> bool:
        """Whether its head alone picks out something that exists."""
        return self.pos in (NAME, PRONOUN)

    @property
    def bare_name(self) -> bool:
        """Whether the whole phrase does so, as "every Tom who smokes" does not."""
        return self.named and not self.children

    def child(self, role: str) -> "Phrase | None":
        for child in self.children:
            if child.role == role:
                return child
        return None

    def without(self, child: "Phrase") -> "Phrase":
        return self._replace(children=tuple(c for c in self.children if c is not child))

    def swap(self, child: "Phrase", *new: "Phrase") -> "Phrase":
        """With other phrases in a child's place. The first takes its role."""
        new = (
            new[0]._replace(role=child.role, required=child.required, roles=child.roles),
            *new[1:],
        )
        children = (part for c in self.children for part in (new if c is child else (c,)))
        return self._replace(children=tuple(children))

    def at(self, path: Sequence[int]) -> "Phrase":
        return self.children[path[0]].at(path[1:]) if path else self

    def put(self, path: Sequence[int], new: "Phrase") -> "Phrase":
        """With another phrase, in the same role, at the end of a path of child indices."""
        if not path:
            return new._replace(role=self.role)
        child = self.children[path[0]]
        return self.swap(child, child.put(path[1:], new))

    def rebuilt(self, change: Callable[["Phrase"], "Phrase"]) -> "Phrase":
        """With each phrase changed, from the leaves up."""
        return change(self._replace(children=tuple(c.rebuilt(change) for c in self.children)))

    def walk(self) -> Iterator["Phrase"]:
        stack = [self]
        while stack:
            phrase = stack.pop()
            yield phrase
            stack.extend(reversed(phrase.children))

    def heads(self) -> list["Phrase"]:
        """The phrase itself or, for a coordination, those of its conjuncts."""
        if self.pos == COORDINATION:
            return [head for child in self.children for head in child.heads()]
        predicate = None if self.head else self.child(PREDICATE)
        return predicate.heads() if predicate else [self]

    def starts_in(self, span: Span) -> bool:
        return self.span != NOWHERE and span[0] <= self.span[0] < span[1]

    def extent(self) -> Span:
        """The characters from its first word to its last."""
        return cover(*(span for phrase in self.walk() for span in (phrase.span, phrase.cue)))


def cover(*spans: Span) -> Span:
    """The smallest span that holds all the given ones."""
    real = [span for span in spans if span != NOWHERE]
    return (min(real)[0], max(end for _, end in real)) if real else NOWHERE


def overlap(a: Span, b: Span) -> bool:
    return a[0] < b[1] and b[0] < a[1]


def negation(span: Span = NOWHERE, operator: str = "not") -> Phrase:
    return Phrase("", FUNCTION, "", operator, span=span)


def gap(role: str) -> Phrase:
    """The place of the modified noun in a relative clause, or of a controlled subject."""
    return Phrase("_", FUNCTION, role, "gap")
