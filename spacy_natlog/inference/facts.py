"""The clauses that a premise gives to reason from, and the relations that it states."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ..analysis import Analysis, Sentence
from ..lexicon.graph import PREMISE, Entry, Lexicon
from ..logic.canonical import canonical
from ..logic.extraction import consequences
from ..logic.proof import EXTRACTION, RESOLUTION
from ..logic.quantifiers import UNCOUNTED
from ..logic.relations import FORWARD
from ..logic.tree import ATTRIBUTE, BE, ELLIPSIS, NAME, NOUN, SUBJECT, Phrase
from .reference import Discourse

if TYPE_CHECKING:
    from .prover import Derivation


class Origin(NamedTuple):
    """The step that gives a fact from another."""

    kind: str
    fact: "Fact"
    source: str = "syntax"
    path: tuple[int, ...] = ()
    phrases: tuple[Phrase, ...] = ()  # the antecedent of a resolution, or a deduction's hints
    lemmas: tuple["Derivation", ...] = ()
    antecedent: Sentence | None = None


class Fact(NamedTuple):
    tree: Phrase
    sentence: Sentence | None  # that it was last drawn from
    origin: Origin | None = None

    def origins(self) -> list[Origin]:
        """The steps that lead to it from a sentence, in order."""
        return [*self.origin.fact.origins(), self.origin] if self.origin else []

    def extracted(self, clauses: list[Phrase] | None = None) -> list["Fact"]:
        """Itself, and each clause that can be taken out of it."""
        origin = Origin(EXTRACTION, self)
        clauses = consequences(self.tree) if clauses is None else clauses
        return [self, *(self._replace(tree=tree, origin=origin) for tree in clauses[1:])]


def stated(premise: Analysis) -> list[Fact]:
    sentences = premise.sentences
    return [f for s in sentences if s.tree for f in Fact(s.tree, s).extracted(s.consequences)]


def resolved(facts: list[Fact], discourse: Discourse) -> Iterator[Fact]:
    """Those that read otherwise once each thing is called what the hypothesis calls it."""
    for given in facts:
        fact = given
        for path, phrase, source in discourse.resolutions(given.tree):
            origin = Origin(RESOLUTION, fact, "premise", path, (phrase,), (), source)
            fact = Fact(fact.tree.put(path, phrase), given.sentence, origin)
        if fact is not given:
            fact = fact._replace(tree=canonical(fact.tree))
            yield from fact.extracted() if given.tree.head == ELLIPSIS else [fact]


def with_facts(lexicon: Lexicon, premise: Analysis) -> Lexicon:
    """The lexicon with what sentences such as "Rex is a poodle" say."""
    several = sum(len(sentence.consequences) for sentence in premise.sentences) > 1
    return lexicon.extended(list(_facts(premise))) if several else lexicon


def _facts(premise: Analysis) -> Iterator[Entry]:
    for sentence in premise.sentences:
        for clause in sentence.consequences:
            if clause.head != BE or clause.tense != "present" or len(clause.children) != 2:
                continue
            member, kind = clause.child(SUBJECT), clause.child(ATTRIBUTE)
            if not (member and kind) or member.children or kind.pos != NOUN or not kind.head:
                continue
            whole = member.pos == NAME or (member.pos == NOUN and member.operator == "every")
            plain = all(child.operator in ("", "subsective") for child in kind.children)
            if whole and plain and kind.operator in UNCOUNTED:
                yield Entry(member.term, FORWARD, kind.term, PREMISE, sentence.span)
