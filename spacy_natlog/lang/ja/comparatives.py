"""Comparatives: AはBより速い."""

from ...logic.comparison import STANDARD, sign
from ...logic.quantifiers import GENERIC
from ...logic.tree import ADJECTIVE, SCALE, SUBJECT, Phrase
from ..lists import sections
from ..readings import requantified
from .chunks import Chunk
from .frame import TOPIC, Frame
from .nouns import WHICHEVER

_LISTS = sections("ja", "scales")
_ENDS = {
    word: (scale, end) for scale in _LISTS["scales"] for end, word in enumerate(scale.split("|"))
}


def is_standard(chunk: Chunk, frame: Frame) -> bool:
    """Whether it is what the subject of an adjective is compared with."""
    if frame.pos != ADJECTIVE or chunk.kind != "noun" or chunk.case not in ("より", "よりも"):
        return False
    nouns = [other for other in frame.chunk.dependents if other is not chunk]
    cases = [noun.case for noun in nouns]
    # In 今日は昨日より寒い and 犬より猫が好きだ, other things than subjects may be compared.
    whole = cases == ["は", "が"] and nouns[1].lemma + frame.head in _ENDS
    plain = cases in (["は"], ["が"]) and frame.head in _ENDS
    timed = "noun.time" in (chunk.word_class, *(noun.word_class for noun in nouns))
    return (whole or plain) and not timed


def compared(clause: Phrase) -> Phrase:
    """The clause as a comparison, if it has a standard."""
    standard = clause.child(STANDARD)
    if standard is None:
        return clause
    name, rest = clause.head, clause.without(standard)
    if (topic := rest.child(TOPIC)) and (aspect := rest.child(SUBJECT)):  # 太郎は背が高い
        name, rest = aspect.head + name, rest.without(topic).swap(aspect, topic)
    scale, end = _ENDS.get(name, (name, 0))
    names = {"bare": GENERIC + "bare", WHICHEVER: "every"}
    standard = requantified(standard, lambda old: names.get(old, old))
    children = (*rest.children, standard, sign("><"[end]))
    return clause._replace(head=scale, pos=SCALE, children=children)
