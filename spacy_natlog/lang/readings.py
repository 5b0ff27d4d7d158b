"""Cautious readings of ambiguities that both languages have."""

from collections.abc import Callable, Container, Iterable

from ..logic.amounts import limits
from ..logic.canonical import over
from ..logic.notation import write
from ..logic.operators import operator
from ..logic.quantifiers import UNKNOWN, UNSCOPED
from ..logic.scope import qualifies, quantified
from ..logic.tree import ADVERB, COORDINATION, FUNCTION, MODIFIER, NOUN, NOWHERE, PREDICATE, Phrase


def requantified(entity: Phrase, rename: Callable[[str], str]) -> Phrase:
    """The noun phrase, or each of its conjuncts, with its quantifier renamed."""
    if entity.pos == COORDINATION:
        return entity._replace(children=tuple(requantified(c, rename) for c in entity.children))
    return entity._replace(operator=rename(entity.operator))


def under_negation(entity: Phrase, narrow: Container[str]) -> Phrase:
    """A noun phrase after a negation. Only the `narrow` quantifiers are sure to stay under it."""

    def rename(name: str) -> str:
        found = operator(name).quantifier
        if name in narrow or (found and found.definite):
            return name
        return (UNSCOPED if found and found.indefinite else UNKNOWN) + name

    # "Does not like cats and dogs" may deny each, or only the two together.
    return requantified(as_group(entity), rename)


def as_group(entity: Phrase) -> Phrase:
    """A conjunction of noun phrases as one from which no conjunct can be dropped."""
    conjoined = entity.term == ("and", COORDINATION) and quantified(entity)
    return entity._replace(head="group") if conjoined else entity


def has_amount(phrase: Phrase) -> bool:
    """Whether it holds a number, which may be a total: "A and B paid 20 dollars"."""
    named_number = phrase.named and any(character.isnumeric() for character in phrase.head[:2])
    return named_number or any(character.isdigit() for character in phrase.operator)


def is_bounded(phrase: Phrase) -> bool:
    """Whether its number is a bound, as in "over 50"."""
    counted = phrase.operator.startswith(("at_least_", "at_most_"))
    return counted or any(sign for sign, _ in limits(phrase.operator))


def share_subject(shared: list[Phrase], predicates: Phrase) -> Phrase:
    """Coordinated predicates under their subject, whose parts may share any amount in them."""
    jointly = any(map(has_amount, predicates.walk()))
    return over(map(as_group, shared) if jointly else shared, predicates)


def fence(word: str, name: str = "opaque") -> Phrase:
    """The operator with which a word such as "ban" or "seek" acts on the phrases after it."""
    return Phrase(word, FUNCTION, "", name, required=True)


def held(*modifiers: Phrase) -> Phrase:
    """Modifiers that can be neither changed nor dropped."""
    return Phrase("held", ADVERB, MODIFIER, "opaque", modifiers)


def under_one_quantifier(nouns: list[Phrase], conjunction: str, role: str) -> Phrase:
    """Nouns that together are the restrictor of the first one's quantifier: "every dog or cat"."""
    inner = tuple(noun._replace(operator="", cue=NOWHERE) for noun in nouns)
    restrictor = Phrase(conjunction, COORDINATION, PREDICATE, children=inner, required=True)
    return Phrase("", NOUN, role, nouns[0].operator, (restrictor,), cue=nouns[0].cue)


def perhaps(modifiers: Iterable[Phrase]) -> tuple[Phrase, ...]:
    """Stand-ins for modifiers of one conjunct that may belong to another as well."""
    return tuple(
        Phrase(
            write(modifier),
            FUNCTION,
            MODIFIER,
            "opaque" if qualifies(modifier) else "sealed",
            span=modifier.extent(),
        )
        for modifier in modifiers
    )


def share_modifiers(nouns: list[Phrase], one_determiner: bool) -> list[Phrase]:
    """In "old men and women in hats", either modifier may belong to both nouns."""
    first, last = nouns[0], nouns[-1]
    before = [child for child in first.children if one_determiner and child.extent() < first.span]
    after = [child for child in last.children if child.extent()[0] >= last.span[1]]
    shared = []
    for noun in nouns:
        added: tuple[Phrase, ...] = ()
        if noun is not first and not any(child.extent() < noun.span for child in noun.children):
            added += perhaps(before)
        unmodified = not any(child.extent()[0] >= noun.span[1] for child in noun.children)
        if noun is not last and noun.pos == NOUN and unmodified:
            added += perhaps(after)
        shared.append(noun._replace(children=noun.children + added))
    return shared
