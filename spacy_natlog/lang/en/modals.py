"""Obligation, permission and ability, in whichever words they are said."""

from ...logic.tree import FUNCTION, Phrase, Span, negation
from ..lists import sections
from .words import Word

_LISTS = sections("en", "modals")
_OPERATORS = {
    (name.split()[0], word): name.split()[1:]
    for name, words in _LISTS.items()
    if " " in name
    for word in words
}
RULED = frozenset(_LISTS["ruled"])
NEGATIONS = ("not", "never", "no_longer")
DEONTIC = (["must"], ["should"], ["permitted"])


def modal(name: str, span: Span) -> Phrase:
    return Phrase("modal", FUNCTION, "", name, span=span)


def operators(kind: str, word: str, span: Span) -> list[Phrase]:
    """What a word of a kind in modals.txt stands for. Empty if it is no modal."""
    names = _OPERATORS.get((kind, word), [])
    return [negation(span) if name == "not" else modal(name, span) for name in names]


def of_auxiliary(auxiliary: Word, verb: Word) -> list[Phrase]:
    if auxiliary.lemma == "need" and verb.having("neg"):
        return [modal("must", verb.span)]  # at the verb, and so under the negation
    found = operators("verb", auxiliary.lemma, auxiliary.span)
    # "Must have left" and "may be waiting" are guesses, and so is "he must be tired".
    guess = verb.tag == "VBG" or any(word.lemma == "have" for word in verb.having("aux"))
    described = verb.having("acomp") and any(w.tag in ("NNP", "PRP") for w in verb.having("nsubj"))
    if auxiliary.lemma in ("must", "shall") and (guess or (described and not is_ruled(verb))):
        return []
    if auxiliary.lemma == "may" and not guess and _permits(verb):
        return [modal("permitted", auxiliary.span)]
    return found


def _permits(verb: Word) -> bool:
    """Whether "may" is about what people choose to do. Of "Tom" or "he" it is often a guess."""
    if verb.kind in _LISTS["unwilled"] or verb.lemma in _LISTS["unwilled"]:
        return False
    mishap = verb.having("acomp") or any(word.text in _LISTS["by mishap"] for word in verb.children)
    return is_ruled(verb) and not mishap


def is_ruled(verb: Word) -> bool:
    while not verb.having("nsubj", "nsubjpass") and verb.dep == "conj" and verb.head:
        verb = verb.head
    subjects = verb.having("nsubj")
    if verb.dep == "conj" and verb.head and [w.text for w in subjects] == ["they"]:
        return is_ruled(verb.head)
    return any(word.lemma in RULED for word in subjects)


def scoped(before: list[Phrase]) -> list[Phrase]:
    """The operators before a verb, in the order of their scope."""
    before = list(before)
    for index, first in enumerate(before[:-1]):
        second = before[index + 1]
        if second.operator in NEGATIONS and first.span < second.span:
            if first.operator == "must":
                # "Must not" is "is not permitted to".
                denial = second._replace(operator="not")
                before[index : index + 2] = denial, first._replace(operator="permitted")
            elif first.operator in ("can", "permitted") or first.head == "could":
                before[index : index + 2] = second, first
    return before
