from itertools import product

import pytest

from spacy_natlog.lexicon.times import relate_times


@pytest.mark.parametrize(
    ("left", "right", "relation"),
    [
        ("y2021m5d4", "y2021", "⊏"),
        ("y2021", "y2021m5", "⊐"),
        ("y2021m5", "y2022m5", "|"),
        ("m5d4", "y2021", None),
        ("m5d4", "<m6", "⊏"),
        ("m12", ">m1", None),  # that January may be the next
        ("y1935", "≥y1930≤y1939", "⊏"),
        ("≥w1≤w5", "w2", "⊐"),
        ("w5p4", "w6p1", None),
        ("t540", "c540", None),
    ],
)
def test_two_times(left, right, relation):
    assert relate_times(left, right) == relation


def test_periods_of_years_are_related_as_their_sets_are():
    tests = {"": int.__eq__, "<": int.__lt__, ">": int.__gt__, "≤": int.__le__, "≥": int.__ge__}
    periods = {
        f"{sign}y{year}": {other for other in range(1990, 2010) if test(other, year)}
        for (sign, test), year in product(tests.items(), range(1998, 2002))
    }
    found = 0
    for (left, a), (right, b) in product(periods.items(), repeat=2):
        if relation := relate_times(left, right):
            assert {"≡": a == b, "⊏": a <= b, "⊐": a >= b, "|": not a & b}[relation], (left, right)
            found += 1
    assert found > 250
