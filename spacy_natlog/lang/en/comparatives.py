"""Comparatives: "is faster than", "is as tall as", "costs more than", "sold more cars than"."""

from ...lexicon.wordnet import word as wordnet
from ...logic.canonical import is_definite
from ...logic.comparison import HOW_MUCH, QUANTITY, SOME_UNIT, STANDARD, Comparison, sign
from ...logic.quantifiers import GENERIC
from ...logic.scope import qualifies, quantified
from ...logic.tree import ADJECTIVE, COORDINATION, ELLIPSIS, OBJECT, SCALE, SUBJECT, Phrase
from ..lists import members, sections
from .determiners import numeral
from .frame import Frame
from .words import Word, is_kind_of, is_person

_LISTS = sections("en", "scales")
_IRREGULAR = dict(zip(_LISTS["irregular"][::2], _LISTS["irregular"][1::2], strict=True))
_MARGINS = members("en", "scales", "margin")
_ENDS = {
    word: (scale, end)
    for scale in _LISTS["scales"]
    for end, words in enumerate(scale.split("|"))
    for word in words.split(",")
}
_DEGREES = {"more": ">", "less": "<", "fewer": "<", "as": ">="}
_OPPOSITE = str.maketrans("<>", "><")


def _positive(word: Word) -> str:
    stem = word.text.removesuffix("er")
    forms = (stem[:-1] + "y" * stem.endswith("i"), stem, stem + "e", stem[:-1])
    known = (form for form in forms[not stem.endswith("i") :] if wordnet("en", (form, ADJECTIVE)))
    return _IRREGULAR.get(word.text) or (next(known, "") if stem != word.text else "")


def _is_comparative(word: Word, than: Word) -> bool:
    likely = word.tag[-1] == "R" or word.index + 1 == than.index
    return likely and _positive(word) != "" and word.text not in ("rather", "other")


def find_standards(words: list[Word]) -> None:
    """Take each "than" out of the parse, and give its verb the standard of comparison."""
    for than in words:
        if than.text == "than" or (than.text == "as" and than.dep in ("prep", "mark")):
            _take(than, words)


def _take(than: Word, words: list[Word]) -> None:
    standard = than.head if than.dep == "mark" else next(iter(than.having("pobj")), None)
    earlier = words[max(than.index - 6, 0) : than.index]
    degrees = [w for w in earlier if w.text in _DEGREES or _is_comparative(w, than)]
    if not (standard and degrees) or (than.text == "as" != degrees[-1].text):
        return
    degree = degrees[-1]
    gone = [degree] if degree.text in _DEGREES else []
    compared = degree
    if degree.text == "as":
        compared = words[degree.index + 1]
        gone += [compared] if compared.text in ("many", "much") else []
    while compared.head and compared.head.index < than.index and compared in gone:
        if compared.head.index < compared.index:
            break
        compared = compared.head
    if compared.index + 1 == than.index and compared.dep == "attr" and not compared.having("det"):
        compared.tag, compared.dep = "JJR", "acomp"
    verb = compared.head
    if verb is None or not verb.is_verb or compared.dep not in ("acomp", "dobj", "advmod"):
        return
    compared.dep = "acomp" if verb.lemma == "be" else compared.dep
    if verb in standard.subtree() or compared.having("conj") or verb.having("than"):
        return
    before = words[degree.index - 1]
    margin = "×2" if before.text == "twice" else f"+{n}" if (n := numeral(before)) else ""
    margin = margin or before.spelled * (before.text in _MARGINS or before.atom == "amount")
    if degree.text == "as" and margin not in ("", "×2"):
        return  # "80% as effective as"
    if before.text in ("no", "half", "times", "almost", "nearly", "about", "any"):
        return
    orders = ">" if margin and degree.text == "as" else _DEGREES.get(degree.text, ">")
    standard.attach(verb, STANDARD)
    for word in (than, *gone, *[before] * bool(margin)):
        if word is not compared:
            compared.absorb(word)
    # As a label, it goes with the word wherever that is not understood.
    compared.label = f"{orders} {margin}"
    if compared is degree and degree not in gone:
        compared.text = compared.lemma = _positive(degree)
    elif compared in gone:
        compared.text, compared.tag, compared.dep = "much", "NN", "dobj"


def compare(frame: Frame, clause: Phrase, standard: Word) -> Phrase | None:
    """The comparison that a clause makes, given all of it but its standard."""
    word = next(w for w in frame.verb.subtree() if w.label[:1] in ("<", ">"))
    orders, _, margin = word.label.partition(" ")
    subject = clause.child(SUBJECT)
    if subject is None:
        return None
    elided = standard.is_verb and frame.clause(standard, "", None)
    if elided and elided.head == ELLIPSIS and len(elided.children) == 1:
        right = elided.children[0]
    else:
        right = elided or frame.nouns.entity(standard, STANDARD)
    name = clause.head if word.text == "much" else word.text
    scale, end = _ENDS.get(name) or _ENDS.get(name.removesuffix("ly"), (name, 0))
    if name == "short" and (subject.named or is_person(subject.head)):
        scale = _ENDS["tall"][0]
    if name == "light" and any(is_kind_of(subject.head, kind) for kind in _LISTS["lit"]):
        scale, end = _ENDS["bright"]
    orders = orders.translate(_OPPOSITE) if end == 1 else orders
    rest = [child for child in clause.children if child.span != word.span]
    if (word.dep == "acomp" or (word.text == "much" and end == 2)) and quantified(right):
        # What is faster than A or B is faster than both.
        right = right._replace(head="and") if right.term == ("or", COORDINATION) else right
        # What follows it may be the condition of the comparison: "than the car in rain".
        kept = (c._replace(required=c.required or c.span > right.span) for c in right.children)
        right = right._replace(children=tuple(kept)) if right.nominal else right
        if right.operator in ("a", "plural", "mass"):  # "cheaper than a taxi" is about the kind
            right = right._replace(operator=GENERIC + right.operator)
        right = right._replace(role=STANDARD, required=True)
        children = (*rest, right, sign(orders, margin))
        return Phrase(scale, SCALE, children=children, tense=clause.tense, span=word.span)
    if word.dep not in ("dobj", "advmod"):
        return None
    negations = [c for c in rest if c.operator in ("not", "because", "before", "when")]
    rest = [child for child in rest if child not in negations]
    if any(map(qualifies, rest)) or not is_definite(subject):
        return None
    measure = SOME_UNIT._replace(head=scale) if word.dep == "advmod" else SOME_UNIT
    if word.dep == "dobj" and word.text != "much":
        measure = next(c for c in clause.children if c.span == word.span)
    if word.dep == "dobj":
        scale, orders = QUANTITY, word.label.partition(" ")[0]
    left = clause._replace(children=(*rest, measure._replace(operator=HOW_MUCH)), operator="sealed")
    other = _other_side(left, subject, right, bool(elided))
    if other is None:
        return None
    whole = Comparison(scale, left, orders, other, clause.tense, margin).clause()
    return whole._replace(children=(*negations, *whole.children), span=word.span)


def _other_side(left: Phrase, subject: Phrase, right: Phrase, clausal: bool) -> Phrase | None:
    measure = left.children[-1]
    if not quantified(right):
        filled = right._replace(children=(*right.children, measure), operator="sealed")
        return None if right.child(OBJECT) or right.child(SUBJECT) is None else filled
    # "Gave more to Ann than Tom" and "sold more cars than vans" compare other things.
    others = [c for c in left.children[:-1] if c is not subject and quantified(c)]
    alike = is_definite(right) and right.named == subject.named
    clear = alike and all(other.role == "time" for other in others) and right.head != measure.head
    return left.swap(subject, right) if clausal or clear else None
