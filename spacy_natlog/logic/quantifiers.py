"""Generalised quantifiers as regions of van Benthem's number triangle.

A quantifier is a test on two counts: the members of its restrictor inside its scope, and those
outside. A vague or ambiguous one has two tests, a necessary and a sufficient, and is used only
for what holds on every reading between them.

A name is a key of the table below, one of `count_3`, `at_least_3`, `at_most_3`, `exactly_3` and
`all_but_3`, or an amount in the form of amounts.py. The prefix `the:` makes it a definite
description, and `scene:` one that the same-scene assumption made definite.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import inf
from typing import Final, NamedTuple

from .amounts import AMOUNT, bounds
from .projectivity import AND, DOWN, FLAT, IDENTITY, NAND, NOR, OR, PRESUPPOSED, UP, Signature
from .relations import (
    ALTERNATION,
    COVER,
    EQUIVALENCE,
    FORWARD,
    INCLUSIONS,
    INDEPENDENCE,
    NEGATION,
    REVERSE,
    join,
)

Test = Callable[[float, float], bool]

THE: Final = "the:"
SCENE: Final = "scene:"
GENERIC: Final = "generic~"  # followed by what it would be if it were not generic
UNSCOPED: Final = "unscoped~"  # likewise
UNKNOWN: Final = "unknown~"  # followed by its words
ONLY: Final = "only~"  # followed by what it would be without "only"


class Quantifier(NamedTuple):
    restrictor: Signature
    scope: Signature
    nonempty_scope: Signature  # the scope's signature once the restrictor is known to have members
    necessary: Test
    sufficient: Test
    indefinite: bool = False  # introduces a referent, as "a dog" and "three dogs" do
    strong: bool = False  # takes for granted that its restrictor has members
    definite: str = ""
    base: str = ""
    number: int = 1
    edges: tuple[float, ...] = ()  # the amounts at which its tests change


def _exact(restrictor: Signature, scope: Signature, nonempty: Signature, test: Test) -> Quantifier:
    return Quantifier(restrictor, scope, nonempty, test, test)


def _never(inside: float, outside: float) -> bool:
    return False


def _always(inside: float, outside: float) -> bool:
    return True


def _proportion(scope: Signature, test: Test) -> Quantifier:
    return _exact(FLAT, scope, scope, test)._replace(strong=True)


_SOME = _exact(UP, UP, OR, lambda i, o: i > 0)._replace(indefinite=True)
_NO = _exact(DOWN, DOWN, NOR, lambda i, o: i == 0)
_NOT_EVERY = _exact(UP, DOWN, NAND, lambda i, o: o > 0)._replace(strong=True)
_MOST = _proportion(AND, lambda i, o: i > o)
_TABLE = {
    "some": _SOME,
    "a": _SOME,
    "plural": _SOME,
    "mass": _SOME,
    "bare": _SOME,  # unmarked for number and definiteness, as Japanese nouns are
    "no": _NO,
    "every": _exact(DOWN, UP, AND, lambda i, o: o == 0)._replace(strong=True),
    "not_every": _NOT_EVERY,
    "most": _MOST,
    "at_least_half": _proportion(OR, lambda i, o: i >= o),
    "at_most_half": _proportion(NAND, lambda i, o: i <= o),
    "under_half": _proportion(NOR, lambda i, o: i < o),
    "only_some": _proportion(FLAT, lambda i, o: i > 0 < o),
    "almost_every": _MOST._replace(sufficient=_never),
    "several": Quantifier(UP, UP, UP, lambda i, o: i > 1, _never, indefinite=True),
    "many": Quantifier(FLAT, UP, UP, lambda i, o: i > 1, _never, indefinite=True),
    "lots": Quantifier(UP, UP, UP, lambda i, o: i > 1, _never, indefinite=True),  # many in number
    "enough": Quantifier(UP, UP, UP, _always, _never),
    "not_many": Quantifier(FLAT, DOWN, DOWN, _always, _NO.sufficient),
    "few": Quantifier(FLAT, DOWN, DOWN, lambda i, o: i <= o, _never),
    "generic": Quantifier(FLAT, AND, AND, _SOME.necessary, lambda i, o: o == 0 < i),
    # "A late payment incurs a fee" does not say that any payment is late.
    GENERIC + "a": Quantifier(FLAT, AND, AND, _always, lambda i, o: o == 0 < i),
    # "A light is red" may state a rule, or tell of one light while another is not red.
    GENERIC + "some": Quantifier(FLAT, UP, UP, _always, lambda i, o: o == 0 < i),
    # "Every" before a negation. "All dogs do not bark" may mean only that some do not.
    "every_not": Quantifier(FLAT, UP, UP, lambda i, o: i > 0 or o == 0, _never, strong=True),
    # An indefinite that may or may not outscope the negation before it.
    "unscoped": Quantifier(FLAT, UP, UP, _always, _never),
    "unknown": Quantifier(FLAT, FLAT, FLAT, _always, _never),
    "only": Quantifier(FLAT, FLAT, FLAT, _always, _never),
    "neither": Quantifier(FLAT, DOWN, NOR, lambda i, o: (i, o) == (0, 2), _never, strong=True),
    # A bare plural that a rule holds of without exception: "visitors must sign in".
    "rule": Quantifier(DOWN, AND, AND, lambda i, o: o == 0, lambda i, o: o == 0, strong=True),
    # "May pick any card" allows a red one, but not all at once.
    "free_choice": Quantifier(DOWN, UP, UP, _SOME.necessary, _never),
    # "Must report any theft" needs no theft, and "must press any key" only one key.
    "whichever": Quantifier(DOWN, UP, UP, _always, lambda i, o: o == 0),
    # Each moment of a period over which a state lasts.
    "all_through": Quantifier(DOWN, AND, AND, _always, _never),
    # Some time in a period, and the one time of an event that cannot be repeated.
    "during": _SOME._replace(scope=AND, nonempty_scope=AND),
    # All of a period, or the period of a total: "is closed in May", "grew 8% in May".
    "throughout": _SOME._replace(restrictor=FLAT, scope=AND, nonempty_scope=AND),
    "once": _SOME._replace(restrictor=AND, scope=AND, nonempty_scope=AND),
}
# Relations between vague quantifiers, which no count settles.
_VAGUE = {
    ("many", "not_many"): NEGATION,
    ("not_many", "many"): NEGATION,
    ("lots", "many"): FORWARD,
    ("many", "lots"): REVERSE,
    ("lots", "not_many"): ALTERNATION,
    ("not_many", "lots"): ALTERNATION,
    ("few", "many"): ALTERNATION,
    ("many", "few"): ALTERNATION,
    ("few", "not_many"): FORWARD,
    ("not_many", "few"): REVERSE,
    ("during", "once"): EQUIVALENCE,
    ("once", "during"): EQUIVALENCE,
    ("all_through", "throughout"): FORWARD,
    ("throughout", "during"): INDEPENDENCE,
    ("throughout", "once"): INDEPENDENCE,
    ("exactly_1", "some~plural"): INDEPENDENCE,  # it suggests more than one
    ("a", "plural"): REVERSE,
    ("plural", "a"): FORWARD,
    ("bare", "plural"): REVERSE,
    ("plural", "bare"): FORWARD,
}
for _name in ("a", "plural", "mass"):
    _VAGUE |= {("rule", GENERIC + _name): FORWARD, (GENERIC + _name, "rule"): REVERSE}
KINDS = ("rule", GENERIC + "plural")  # a pronoun can take them up, though they name no one
UNCOUNTED = ("a", "plural", "mass", "bare")


def _cardinal(kind: str, n: int) -> Quantifier | None:
    at_least = _exact(UP, UP, UP, lambda i, o: i >= n)
    exactly = _exact(FLAT, FLAT, FLAT, lambda i, o: i == n)
    return {
        "at_least": at_least,
        "at_most": _exact(DOWN, DOWN, DOWN, lambda i, o: i <= n),
        "exactly": exactly,
        "all_but": _exact(FLAT, FLAT, FLAT, lambda i, o: o == n and i > 0)._replace(strong=True),
        # "Three" may mean at least three or exactly three, so it does not prove "two".
        "count": at_least._replace(sufficient=exactly.sufficient, indefinite=True),
    }.get(kind)


def _amount(name: str) -> Quantifier:
    possible, sure = bounds(name)
    upward = possible.high == inf
    signature = UP if upward else FLAT
    return Quantifier(
        signature,
        signature,
        signature,
        lambda i, o: possible.holds(i),
        (lambda i, o: sure.holds(i)) if sure else _never,
        indefinite=upward,
        base=name,
        edges=tuple(
            edge for one in (possible, sure or possible) for edge in one if abs(edge) < inf
        ),
    )


@lru_cache(maxsize=4096)
def quantifier(name: str) -> Quantifier | None:
    """The quantifier of that name. What follows a "~" only tells its uses apart."""
    for prefix in (THE, SCENE):
        if name.startswith(prefix) and (found := quantifier(name.removeprefix(prefix))):
            # "The small dogs bark" does not prove "The dogs bark".
            one = PRESUPPOSED if found.base == "a" else FLAT
            return found._replace(
                restrictor=UP if prefix == SCENE else one,
                scope=IDENTITY,
                nonempty_scope=IDENTITY,
                indefinite=False,
                strong=True,
                definite=prefix,
            )
    if name.startswith(AMOUNT):
        return _amount(name)
    kind, _, digits = name.rpartition("_")
    if digits.isdecimal() and (found := _cardinal(kind, int(digits))):
        return found._replace(base=name, number=int(digits))
    found = _TABLE.get(name) or _TABLE.get(name.partition("~")[0])
    return found and found._replace(base=name)


def _negated(q: Quantifier, outer: bool, inner: bool) -> tuple[Test, Test]:
    def wrap(test: Test) -> Test:
        return lambda i, o: (test(o, i) if inner else test(i, o)) != outer

    necessary, sufficient = wrap(q.necessary), wrap(q.sufficient)
    return (sufficient, necessary) if outer else (necessary, sufficient)


def _by_counting(
    left: tuple[Test, Test], right: tuple[Test, Test], counts: set[float], nonempty: bool
) -> str:
    cases = [
        (left[0](i, o), left[1](i, o), right[0](i, o), right[1](i, o))
        for i, o in product(counts, counts)
        if o >= 0 and (i + o >= 1 or not nonempty)
    ]
    forward = all(surely_right for maybe_left, _, _, surely_right in cases if maybe_left)
    reverse = all(surely_left for _, surely_left, maybe_right, _ in cases if maybe_right)
    disjoint = not any(maybe_left and maybe_right for maybe_left, _, maybe_right, _ in cases)
    exhaustive = all(surely_left or surely_right for _, surely_left, _, surely_right in cases)
    if forward or reverse:
        return EQUIVALENCE if forward and reverse else FORWARD if forward else REVERSE
    if disjoint:
        return NEGATION if exhaustive else ALTERNATION
    return COVER if exhaustive else INDEPENDENCE


@lru_cache(maxsize=4096)
def relate(
    left: str,
    right: str,
    nonempty: bool = False,
    left_negations: tuple[bool, bool] = (False, False),
    right_negations: tuple[bool, bool] = (False, False),
) -> str:
    """The relation between two quantifiers with the same arguments.

    Each may have a negation just outside and just inside it, which gives the duals:
    "not some ... not" is "every".
    """
    a, b = quantifier(left), quantifier(right)
    if a is None or b is None:
        return INDEPENDENCE
    if any(left_negations + right_negations):
        if a.definite or b.definite:
            return INDEPENDENCE
    elif a.definite or b.definite:
        return _relate_definite(a, b)
    elif left == right:
        return EQUIVALENCE
    elif (left, right) in _VAGUE:
        return _VAGUE[left, right]
    tests = _negated(a, *left_negations), _negated(b, *right_negations)
    # A test changes its answer only beside its number or the diagonal.
    counts: set[float] = {max(n + k, 0) for n in (a.number, b.number, 1) for k in (-1, 0, 1, 2)}
    counts |= {n + k * max(n, 1) * 1e-12 for n in a.edges + b.edges for k in (-1, 0, 1)}
    return _by_counting(*tests, counts, nonempty)


def _relate_definite(a: Quantifier, b: Quantifier) -> str:
    if a.definite and b.definite:
        relation = relate(a.base, b.base)
        one_scene = a.definite == b.definite == SCENE
        if one_scene and {a.base, b.base} in ({"count_1", "a"}, {"count_1", "bare"}):
            return EQUIVALENCE
        if relation in (FORWARD, REVERSE) and not one_scene and "a" in (a.base, b.base):
            return INDEPENDENCE  # "the dogs" and "the dog" are different referents
        return relation if relation in INCLUSIONS else INDEPENDENCE
    if a.definite:
        if b.base == "every":
            if a.base == "count_2":
                return FORWARD  # "both"
            return REVERSE if a.base in UNCOUNTED else INDEPENDENCE
        result = join(FORWARD, relate(a.base, b.base))
    elif a.base in ("every", "rule"):
        return FORWARD if b.base in UNCOUNTED else INDEPENDENCE
    else:
        result = join(relate(a.base, b.base), REVERSE)
    return result if len(result) == 1 else INDEPENDENCE
