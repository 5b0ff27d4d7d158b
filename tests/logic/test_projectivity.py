from itertools import product

import pytest
from sets import holds, strongest, subsets

from spacy_natlog.logic import projectivity
from spacy_natlog.logic.operators import operator
from spacy_natlog.logic.quantifiers import quantifier, relate
from spacy_natlog.logic.relations import RELATIONS

UNIVERSE = frozenset(range(4))
SETS = subsets(UNIVERSE)
MEANINGS = {
    "every": lambda a, b: a <= b,
    "some": lambda a, b: bool(a & b),
    "no": lambda a, b: not a & b,
    "not_every": lambda a, b: not a <= b,
    "most": lambda a, b: len(a & b) > len(a - b),
    "at_least_half": lambda a, b: len(a & b) >= len(a - b),
    "at_most_half": lambda a, b: len(a & b) <= len(a - b),
    "under_half": lambda a, b: len(a & b) < len(a - b),
    "at_least_2": lambda a, b: len(a & b) >= 2,
    "at_most_1": lambda a, b: len(a & b) <= 1,
    "at_most_2": lambda a, b: len(a & b) <= 2,
    "exactly_2": lambda a, b: len(a & b) == 2,
}


def derive(context, others):
    """The signature of `context(x, other)`, by trying every pair of sets in each relation."""
    return {
        relation: strongest(
            (context(x, other), context(y, other))
            for x, y, other in product(SETS, SETS, others)
            if holds(relation, x, y, UNIVERSE)
        )
        for relation in RELATIONS
    }


@pytest.mark.parametrize(
    ("signature", "context"),
    [
        (projectivity.IDENTITY, lambda x, other: 0 in x),
        (operator("not").scope, lambda x, other: 0 not in x),
        (projectivity.AND, lambda x, other: 0 in x & other),
        (projectivity.OR, lambda x, other: 0 in x | other),
        (projectivity.NOR, lambda x, other: 0 not in x | other),
        (projectivity.NAND, lambda x, other: 0 not in x & other),
        # A strict conditional: its consequent holds wherever its antecedent does.
        (operator("if").inside, lambda x, other: x <= other),
        (operator("if").scope, lambda x, other: other <= x),
    ],
)
def test_connectives(signature, context):
    assert signature.image == derive(context, SETS)


# On a universe of four, "at most two" would seem to project more than it does.
@pytest.mark.parametrize("name", [name for name in MEANINGS if name != "at_most_2"])
def test_quantifiers(name):
    meaning, found = MEANINGS[name], quantifier(name)
    assert found.restrictor.image == derive(meaning, SETS)
    assert found.scope.image == derive(lambda x, a: meaning(a, x), SETS)
    assert found.nonempty_scope.image == derive(lambda x, a: meaning(a, x), SETS[1:])


@pytest.mark.parametrize("nonempty", [False, True])
def test_relations_between_quantifiers_and_their_duals(nonempty):
    # One set of each size on each side of the scope is as good as all sets.
    models = [
        (frozenset(range(inside + outside)), frozenset(range(inside)))
        for inside, outside in product(range(7), range(7))
        if inside + outside >= nonempty
    ]
    forms = list(product(MEANINGS, product([False, True], repeat=2)))

    def values(name, negations):
        outer, inner = negations
        return [MEANINGS[name](a, a - b if inner else b) != outer for a, b in models]

    table = {form: values(*form) for form in forms}
    for left, right in product(forms, forms):
        expected = strongest(zip(table[left], table[right], strict=True))
        assert relate(left[0], right[0], nonempty, left[1], right[1]) == expected, (left, right)


@pytest.mark.parametrize("signature", ["+-", "+o", "o-", "-+", "-o", "o+", "oo"])
def test_deleting_an_implicative(signature):
    def allowed(verb, clause):
        sign = signature[0 if verb else 1]
        return sign == "o" or clause == (sign == "+")

    worlds = [pair for pair in product([False, True], repeat=2) if allowed(*pair)]
    assert operator(f"matrix:{signature}:flat").deletion == strongest(worlds)


@pytest.mark.parametrize(
    ("left", "right", "relation"),
    [
        ("count_3", "at_least_2", "⊏"),
        ("count_3", "count_2", "#"),
        ("exactly_3", "count_3", "⊏"),
        ("few", "some", "#"),
        ("few", "many", "|"),
        ("the:a", "a", "⊏"),
        ("the:a", "the:plural", "#"),
        ("no", "the:a", "|"),
        ("unknown~only_3", "some", "#"),
    ],
)
def test_vague_and_definite_quantifiers(left, right, relation):
    assert relate(left, right) == relation
