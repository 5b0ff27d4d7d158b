"""Comparisons, and what follows from them.

A comparison is a clause whose head is a scale, such as `heavy|light|weigh`: the adjectives of its
two ends, and any verb and unit that measure on it. Its children are the subject, the standard, and
the sign. In "sold more cars than Tom", the two sides are clauses with the quantifier `HOW_MUCH`.
"""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Final, NamedTuple

from .amounts import AMOUNT, Interval, bounds, exact
from .canonical import is_veridical, key, predication
from .operators import SIGNS
from .quantifiers import GENERIC, UNKNOWN
from .rules import Inference, holding
from .scope import qualifies, scope_class
from .tree import (
    ADJECTIVE,
    ATTRIBUTE,
    BE,
    FUNCTION,
    OBJECT,
    SCALE,
    SUBJECT,
    UNIT,
    VERB,
    Phrase,
    negation,
)

STANDARD: Final = "than"
HOW_MUCH: Final = UNKNOWN + "how_much"
QUANTITY: Final = "many|few"
SOME_UNIT: Final = Phrase("unit", UNIT, OBJECT, HOW_MUCH, required=True)

_NAMES = {orders: name for name, orders in SIGNS.items()}
_CONVERSE = str.maketrans("<>", "><")


class Comparison(NamedTuple):
    scale: str
    left: Phrase
    orders: str  # as in SIGNS
    right: Phrase
    tense: str
    margin: str = ""  # "+3" for "three more", "×2" for "twice as many", or words such as "far"

    def clause(self) -> Phrase:
        left = self.left._replace(role=SUBJECT, required=True)
        right = self.right._replace(role=STANDARD, required=True)
        children = (left, right, sign(self.orders, self.margin))
        return Phrase(self.scale, SCALE, children=children, tense=self.tense)

    def converse(self) -> "Comparison":
        orders = self.orders.translate(_CONVERSE)
        return self._replace(left=self.right, orders=orders, right=self.left, margin="")

    def poles(self) -> tuple[list[str], list[str]]:
        """The adjectives of the end that its left side is nearer to, and of the other."""
        high, low = (words.split(",") for words in f"{self.scale}|".split("|")[:2])
        return (high, low) if ">" in self.orders else (low, high)


def sign(orders: str, margin: str = "") -> Phrase:
    return Phrase(margin or STANDARD, FUNCTION, "", _NAMES[orders], required=True)


def comparison(clause: Phrase) -> Comparison | None:
    """That of a clause which plainly compares two things."""
    left, right = clause.child(SUBJECT), clause.child(STANDARD)
    if clause.pos != SCALE or len(clause.children) != 3 or not (left and right):
        return None
    last = clause.children[-1]
    sides = (side for side in (left, right) if not side.operator.startswith(GENERIC))
    if last.operator not in SIGNS or set(map(scope_class, sides)) - {"free", "some"}:
        return None
    margin = last.head.removeprefix(STANDARD)
    return Comparison(clause.head, left, SIGNS[last.operator], right, clause.tense, margin)


def from_comparison(clause: Phrase) -> Iterator[Phrase]:
    if found := comparison(clause):
        yield found.converse().clause()
        if found.margin:
            yield found._replace(margin="").clause()
        if found.scale == QUANTITY and found.orders in "<>":
            yield _counting(found.left if found.orders == ">" else found.right, "some")


def _counting(side: Phrase, name: str) -> Phrase:
    filled = side.rebuilt(lambda p: p._replace(operator=name) if p.operator == HOW_MUCH else p)
    return filled._replace(role="", operator="", required=False)


def comparisons(major: Phrase, hints: Sequence[Phrase]) -> Iterator[Inference]:
    """The hints are other clauses, and noun phrases, that a comparison may be extended to."""
    if found := comparison(major):
        yield from _positives(found) if found.left.nominal else _counts(found, hints)
        for other, hint in _comparisons(hints):
            if other.scale == found.scale:
                yield from _transitive(found, other, hint)
    else:
        for other, hint in _comparisons(hints):
            for orders in "><":
                yield from _by_class(major, other._replace(orders=orders), hint)
            yield from _by_measure(major, other, hint, hints)


def _comparisons(hints: Sequence[Phrase]) -> Iterator[tuple[Comparison, Phrase]]:
    for hint in hints:
        # A comparison that is denied is still the one to try for.
        plain = hint._replace(children=tuple(c for c in hint.children if c.operator != "not"))
        if hint.pos == SCALE and (found := comparison(plain)):
            yield from ((found._replace(margin=""), hint), (found.converse(), hint))


def _positives(found: Comparison) -> Iterator[Inference]:
    """What is faster than a fast thing is fast."""
    if scope_class(found.right) == "free":
        for word in filter(None, found.poles()[0]):
            adjective = Phrase(word, ADJECTIVE)
            given, follows = (
                predication(side, adjective, found.tense) for side in (found.right, found.left)
            )
            yield Inference("degree", follows, (holding(given),))


def _transitive(found: Comparison, other: Comparison, hint: Phrase) -> Iterator[Inference]:
    if scope_class(found.right) == "free" and key(_bare(other.right)) != key(_bare(found.right)):
        for orders in (found.orders[0], found.orders[0] + "="):
            step = found._replace(left=found.right, orders=orders, right=other.right, margin="")
            whole = step._replace(left=found.left, orders=min(orders, found.orders, key=len))
            yield Inference("transitivity", whole.clause(), (holding(step.clause()),), (hint,))


def _bare(phrase: Phrase) -> Phrase:
    return phrase._replace(role="")


def _by_class(major: Phrase, goal: Comparison, hint: Phrase) -> Iterator[Inference]:
    """A large animal is larger than a small animal."""
    subject, kind = major.child(SUBJECT), major.child(ATTRIBUTE)
    if major.head != BE or len(major.children) != 2 or not (subject and kind):
        return
    near, far = goal.poles()
    if scope_class(subject) == scope_class(goal.right) == "free" and goal.right.nominal:
        for adjective in (child for child in kind.children if child.head in near):
            kinds = (kind.swap(adjective, adjective._replace(head=word)) for word in far)
            given = holding(*(predication(goal.right, other, major.tense) for other in kinds))
            follows = goal._replace(left=subject, tense=major.tense)
            yield Inference("degree", follows.clause(), (given,), (hint,))


def _value(fact: Phrase, side: Phrase) -> tuple[str, Interval] | None:
    """The unit and the amount with which a clause answers "how much?" of a side."""
    # Less a clause such as "while Ann won four".
    own = (c for c in fact.children if not (c.children and qualifies(c) and is_veridical(c)))
    fact = fact._replace(children=tuple(own))
    for child in fact.children:
        if found := values(child.operator):
            asked = child._replace(operator=HOW_MUCH)
            asked = SOME_UNIT._replace(children=child.children) if child.pos == UNIT else asked
            if key(fact.swap(child, asked)) == key(_counting(side, HOW_MUCH)):
                return child.head, found
    return None


def values(name: str) -> Interval | None:
    """The numbers that a quantifier may stand for, if a bare one is exact."""
    if name.startswith(AMOUNT):
        return bounds(exact(name, ("", "+", "~")))[0]
    kind, _, digits = name.rpartition("_")
    n = int(digits) if digits.isdecimal() else 0
    found = {"count": (n, n), "exactly": (n, n), "at_most": (0, n), "at_least": (n, inf)}.get(kind)
    return found and Interval(*found)


def limit(major: Phrase, hints: Sequence[Phrase]) -> Iterator[Inference]:
    """Who may stay for up to 90 days may stay for 60, and may not stay for 100."""
    modals = [child for child in major.children if qualifies(child)]
    for noun in major.children if [one.operator for one in modals] == ["permitted"] else ():
        allowed = values(noun.operator)
        for term in hints if allowed and allowed.low <= 0 else ():
            asked = values(term.operator) if term.head == noun.head else None
            if asked and allowed:
                said = major.swap(noun, noun._replace(operator=term.operator))
                if asked.low > 0 and asked.high <= allowed.high:
                    yield Inference("limit", said, (), (term,))
                elif asked.low > allowed.high:
                    place = said.children.index(modals[0])
                    children = (*said.children[:place], negation(), *said.children[place:])
                    yield Inference("limit", said._replace(children=children), (), (term,))


def _measured(found: Comparison, side: Phrase) -> Phrase:
    """A side as a clause: "is heavier" is "weighs more"."""
    if not side.nominal:
        return side
    verb = f"{found.scale}||".split("|")[2]
    measure = SOME_UNIT._replace(role=ATTRIBUTE if verb == BE else OBJECT)
    subject = side._replace(role=SUBJECT)
    return Phrase(verb, VERB, children=(subject, measure), tense=found.tense)


def _by_measure(
    major: Phrase, goal: Comparison, hint: Phrase, hints: Sequence[Phrase]
) -> Iterator[Inference]:
    if ours := _value(major, _measured(goal, goal.left)):
        for other in hints:
            theirs = _value(other, _measured(goal, goal.right))
            alike = theirs and theirs[0] == ours[0] and goal.scale.split("|")[3:] in ([], [ours[0]])
            if theirs and alike and ours[1].low > theirs[1].high:
                follows = goal._replace(orders=">").clause()
                yield Inference("measure", follows, (holding(other),), (hint, other))


def _counts(found: Comparison, hints: Sequence[Phrase]) -> Iterator[Inference]:
    """Who sold more than Tom's ten cars sold at least eleven."""
    for other in hints if found.orders == ">" else ():
        value = _value(other, found.right)
        if value and not any(part.pos == UNIT for part in found.right.children):
            least, most = value[1]
            name, change = f"at_least_{int(max(least, 0)) + 1}", found.margin[1:]
            if least == most and change.isdecimal():
                total = least * int(change) if found.margin[0] == "×" else least + int(change)
                name = f"count_{int(total)}"
            yield Inference("measure", _counting(found.left, name), (holding(other),), (other,))
