import pytest

from spacy_natlog.logic.canonical import key
from spacy_natlog.logic.edits import Edit, apply, as_premise
from spacy_natlog.logic.notation import read


def test_an_edit_is_projected_in_the_sentence_as_edited_so_far():
    narrow = Edit("substitution", (0,), read("(dog/n)"), "⊐")
    premise = as_premise(read("(bark/v (subj: @some animal/n))"))
    assert apply(premise, narrow).projected == "⊐"
    denied = apply(premise, Edit("quantifier", (0,), read("(@no dog/n)")))
    assert denied.projected == "^"
    assert apply(denied.tree, narrow)[2:4] == ("down", "⊏")


def test_import_is_lost_when_the_restrictor_is_narrowed():
    some = Edit("quantifier", (0,), read("(@some student/n)"))
    premise = as_premise(read("(sing/v (subj: @every student/n))"))
    assert apply(premise, some).projected == "⊏"
    narrowed = apply(premise, Edit("insertion", (0, 0), read("(mod: french/a)")))
    assert narrowed.projected == "⊏"
    assert apply(narrowed.tree, some).projected == "#"


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [("a", "some", True), ("every", "every", True), ("the:a", "no", True), ("every", "a", False)],
)
def test_which_quantifiers_trade_scope(first, second, same):
    subject, object_ = f"(subj: @{first} boy/n)", f"(obj: @{second} girl/n)"
    one, other = read(f"(see/v {subject} {object_})"), read(f"(see/v {object_} {subject})")
    assert (key(one) == key(other)) == same
    assert apply(one, Edit("reordering", (), detail=(1, 0))).projected == ("≡" if same else "#")
