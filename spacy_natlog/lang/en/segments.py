"""Parse the clauses of a long sentence apart, and join their parses.

A small parser makes fewer errors in a short sentence, and a comma with a conjunction after it is
a sure place to cut if there is a whole clause on each side.
"""

from itertools import pairwise

from ..lists import members
from .ellipsis import complete
from .parser import Unparsed
from .words import SUBJECTS, Word

_COORDINATING = ("and", "but", "yet")
_SUBORDINATING = members("en", "connectives", "because") | {"while"}
_SHORTEST = 3
_LIST_ITEM = 5  # so near another comma, "and" may end a list


def pieces(sentence: Unparsed) -> list[Unparsed]:
    """The clauses, each as a sentence of its own with the same number of words."""
    words, cuts = sentence.words, [0]
    for index in range(_SHORTEST, len(words) - _SHORTEST):
        joins = words[index] in _COORDINATING or words[index] in _SUBORDINATING
        listing = words[index] == "and" and "," in words[max(index - _LIST_ITEM, 0) : index - 1]
        if joins and words[index - 1] == "," and not listing and index - cuts[-1] >= _SHORTEST:
            cuts.append(index)
    found = []
    for start, end in pairwise([*cuts, len(words)]):
        shown, norms = words[start:end], sentence.norms[start:end]
        if start:
            shown[0], norms[0] = "But", "but"
        if end < len(words):
            shown[-1] = norms[-1] = "."
        found.append(sentence._replace(words=shown, norms=norms, starts=sentence.starts[start:end]))
    return found


def _root(words: list[Word]) -> Word | None:
    """The verb of a whole clause."""
    roots = [word for word in words if word.head is None]
    if len(roots) != 1 or not roots[0].is_verb or not roots[0].having(*SUBJECTS):
        return None
    return roots[0] if roots[0].tag != "VBG" or roots[0].having("aux") else None


def _gapped(first: Word, words: list[Word]) -> Word | None:
    """The missing verb of "Tom went by car, and Bill by train"."""
    root = next(word for word in words if word.head is None)
    subjects = {word.tag for word in first.having("nsubj")}
    objects = first.having("dobj", "attr", "acomp", "ccomp", "xcomp")
    repeats = {w.text for w in root.having("prep")} <= {w.text for w in first.having("prep")}
    if objects or not repeats or not (root.tag in subjects or root.tag == "NNS"):
        return None
    verb = complete(root)
    words += [verb] if verb else []
    return verb


def grafted(parts: list[list[Word]]) -> list[Word] | None:
    """The parse of the whole. None unless each part is a clause."""
    if len(parts) == 1:
        return parts[0]
    roots = [root for part in parts if (root := _root(part))]
    if len(roots) == 1 == len(parts) - 1 and roots[0] in parts[0]:
        roots += filter(None, [_gapped(roots[0], parts[1])])
    if len(roots) < len(parts):
        return None
    words = [word for part in parts for word in part]
    for index, word in enumerate(words):
        word.index = index
    last = roots[0]
    for (link, *_), root in zip(parts[1:], roots[1:], strict=True):
        if link.children:
            return None
        if link.text in _COORDINATING:
            link.attach(last, "cc")
            root.attach(last, "conj")
            last = root
        else:
            link.tag = "IN"
            link.attach(root, "mark")
            # A reason after a report may be a part of it.
            reports = last.having("ccomp") if link.text == "because" else []
            root.attach([last, *reports][-1], "advcl")
    return words
