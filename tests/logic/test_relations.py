from collections import defaultdict
from itertools import product

from sets import proper, relation_of

from spacy_natlog.logic.relations import RELATIONS, converse, join, label_of


def test_join_is_what_enumerating_sets_gives():
    sets = proper(frozenset(range(6)))
    relation = {(x, y): relation_of(x, y, frozenset(range(6))) for x, y in product(sets, sets)}
    seen = defaultdict(set)
    for x, y, z in product(sets, repeat=3):
        seen[relation[x, y], relation[y, z]].add(relation[x, z])
    for left, right in product(RELATIONS, RELATIONS):
        assert set(join(left, right)) == seen[left, right], (left, right)


def test_join_of_sets_is_the_union_of_joins():
    assert join("⊏|", "^") == "⊏|"
    assert join(join("|", "⊏"), "≡") == "⊏^|⌣#"


def test_converse():
    for x, y in product(proper(), proper()):
        assert converse(relation_of(x, y)) == relation_of(y, x)


def test_only_a_definite_relation_gives_a_label():
    labels = ["entailment"] * 2 + ["neutral"] + ["contradiction"] * 2 + ["neutral"] * 2
    assert [label_of(relation) for relation in RELATIONS] == labels
    assert label_of("⊏|#") == "neutral"
