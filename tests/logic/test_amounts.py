import pytest

from spacy_natlog.logic.amounts import amount, exact
from spacy_natlog.logic.quantifiers import relate


@pytest.mark.parametrize(
    ("left", "right", "relation"),
    [
        ([(">", 5)], [("≥", 5)], "⊏"),
        ([(">", 5)], [("≤", 5)], "^"),
        ([("=", 5)], [("<", 5)], "|"),
        ([("≥", 3), ("≤", 5)], [("<", 6)], "⊏"),
        ([("", 5)], [(">", 4)], "⊏"),
        ([("", 5)], [("", 4)], "#"),
        ([("≈", 100)], [("=", 110)], "#"),
        ([("≈", 0)], [("=", 0)], "⊐"),
        ([("↗", 100)], [("<", 100)], "⊏"),
    ],
)
def test_two_amounts(left, right, relation):
    assert relate(amount(*left), amount(*right)) == relation


def test_only_a_bare_amount_can_be_read_as_exact():
    assert exact(amount(("", 5))) == amount(("=", 5))
    assert exact(amount(("~", 5))) == amount(("~", 5))
