import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_natlog import NatlogError
from spacy_natlog.logic.notation import read, write
from spacy_natlog.logic.tree import Phrase

TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=6)


def phrases(children):
    tense = st.sampled_from(["", "past"])
    return st.builds(Phrase, TEXT, st.just("n"), TEXT, TEXT, children, tense, st.booleans()).map(
        lambda phrase: Phrase(*phrase[:7])
    )


@settings(derandomize=True, deadline=None)
@given(st.recursive(phrases(st.just(())), lambda p: phrases(st.lists(p, max_size=3).map(tuple))))
def test_any_words_come_back(tree):
    assert read(write(tree)) == tree


def test_form():
    tree = Phrase("bark", "v", children=(Phrase("dog", "n", "subj", "every"),), tense="past")
    assert write(tree) == "(bark/v/past (subj: @every dog/n))"


@pytest.mark.parametrize("text", ["", "(a/n", "a/n)", "(a/n) (b/n)", "(a/n))"])
def test_malformed(text):
    with pytest.raises(NatlogError, match="parentheses"):
        read(text)
