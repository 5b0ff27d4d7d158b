"""Sentences of a premise that state a relation between words, such as "Rex is a poodle"."""

from collections.abc import Iterator

from ..analysis import Analysis
from ..lexicon.graph import PREMISE, Entry, Lexicon
from ..logic.quantifiers import UNCOUNTED
from ..logic.relations import FORWARD
from ..logic.tree import ATTRIBUTE, BE, NAME, NOUN, SUBJECT


def with_facts(lexicon: Lexicon, premise: Analysis) -> Lexicon:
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
