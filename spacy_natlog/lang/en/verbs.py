"""What a verb's auxiliaries and form say: tense, aspect and voice."""

from typing import NamedTuple

from ...logic.tree import PROGRESSIVE
from ..lists import members
from .words import Word

_INVARIANT = members("en", "verbs", "invariant")


class Form(NamedTuple):
    tense: str  # "" if it is not finite
    passive: bool


def form_of(verb: Word, auxiliaries: list[Word], inherited: str = "") -> Form:
    """A verb that is not finite takes the inherited tense."""
    chain = [word for word in auxiliaries if word.tag != "TO"] + [verb]
    first = chain[0]
    lemmas = [word.lemma for word in chain[:-1]]
    participle = verb.tag in ("VBN", "VBD")
    passive = participle and bool(lemmas) and lemmas[-1] in ("be", "get")
    perfect = "have" in lemmas or (first.text == "'s" and chain[1:2] and chain[1].text == "been")
    if first.tag == "MD":
        tense = "future" if first.lemma == "will" else "present"
    elif first.text in _INVARIANT and first.tag in ("VBP", "VB") and verb.having("nsubj"):
        tense = "past"  # "they read" must get the same tense wherever it stands
    elif first.tag == "VBD" or (first.tag == "VBN" and verb.having("nsubj")):
        tense = "past"
    elif first.tag in ("VBZ", "VBP") or (first.tag == "VB" and not inherited):
        tense = "" if len(chain) <= len(auxiliaries) else "present"
    else:
        tense = inherited.removesuffix(PROGRESSIVE)
        passive = passive or (verb is first and verb.tag == "VBN")
    progressive = any(word.tag == "VBG" for word in chain)
    if perfect and tense:
        tense = "past" if first.tag == "MD" and tense == "present" else f"{tense}-perfect"
    return Form(tense + PROGRESSIVE if progressive and tense else tense, passive)
