"""Lemmas, from a word's tag and WordNet, so that they do not depend on the host's lemmatizer."""

import re
from functools import lru_cache

from ...lexicon.table import table
from ...lexicon.wordnet import CACHE_SIZE, word
from ...logic.tree import NOUN, VERB
from ..lists import members

_PLURAL = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"))
_OWN_LEMMA = members("en", "nouns", "own_lemma") | members("en", "verbs", "own_lemma")
_TAKE_ES = ("s", "x", "z", "ch", "sh", "o")
_ENDINGS = {"VBZ": _PLURAL[:3], "NNS": _PLURAL, "NNPS": _PLURAL}
_CONTRACTED = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "ca": "can"}
# Such a stem would have doubled its consonant, so "hoping" is from "hope".
_SHORT_STEM = re.compile(r"(?:^|[^aeiou])[aeiou][^aeiouwxy]$")


@lru_cache(maxsize=CACHE_SIZE)
def lemma(form: str, tag: str) -> str:
    if form == "'d":
        return "would" if tag == "MD" else "have"
    if tag.startswith(("VB", "MD")) and form in _CONTRACTED:
        return _CONTRACTED[form]
    if tag == "VBP" and form in ("are", "am"):
        return "be"
    if tag not in ("VBZ", "VBD", "VBN", "VBG", "NNS", "NNPS"):
        return form
    pos = VERB if tag.startswith("V") else NOUN
    if form in _OWN_LEMMA:
        return form
    if form == "people":
        return "person"
    if irregular := table("en-forms").get(f"{form}/{pos}"):
        return irregular[0]
    if tag in _ENDINGS:
        stems = [form.removesuffix(old) + new for old, new in _ENDINGS[tag] if form.endswith(old)]
        stems = [stem for stem in stems if stem + "es" != form or stem.endswith(_TAKE_ES)]
    elif form.endswith(("ed", "ing")):
        stem = form[:-2] if form.endswith("ed") else form[:-3]
        stems = [stem + "e", stem] if _SHORT_STEM.search(stem) else [stem, stem + "e"]
    else:
        return form
    known = [stem for stem in stems if word("en", (stem, pos))]
    return (known or ([] if word("en", (form, pos)) else stems) or [form])[0]
