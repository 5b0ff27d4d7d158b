"""What a noun phrase takes for granted, wherever it stands."""

from collections.abc import Iterator

from ...logic.canonical import fill, is_definite, is_veridical, predication
from ...logic.scope import qualifies
from ...logic.tree import APPOSITION, MEASURE, NAME, RELATIVE, Phrase, Span


def with_asides(noun: Phrase, after_comma: list[Span], tense: str, current: bool) -> Phrase:
    """`current` says that nothing in the sentence puts a title in the past."""
    if not noun.children or not is_veridical(noun) or any(map(qualifies, noun.children)):
        return noun
    found = []
    for child in noun.children:
        rest = noun.without(child)
        if child.role == RELATIVE and child.span in after_comma and not is_definite(noun):
            found.append(fill(child, rest))
        elif (
            child.role == APPOSITION
            and [noun.pos, child.pos].count(NAME) == 1
            and tense.startswith("past")
        ):
            name, title = (rest, child) if noun.pos == NAME else (child, rest)
            found += [predication(name, title, time) for time in ("past", "present")[: 1 + current]]
        elif child.role == MEASURE and is_definite(noun):
            found.append(predication(rest, child, "past" if tense == "past" else "present"))
    return noun._replace(implied=tuple(filter(None, found)))


def less_asides(clause: Phrase, asides: set[Span]) -> Iterator[Phrase]:
    """In "did not adopt the rules, which Ann wrote", the last words pick out no rules."""
    if asides and not all(map(is_veridical, clause.children)):
        for noun in filter(is_definite, clause.children):
            for aside in (c for c in noun.children if c.role == RELATIVE and c.span in asides):
                yield clause.swap(noun, noun.without(aside))
