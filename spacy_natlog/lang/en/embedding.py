"""Clauses under a verb: complements, infinitives and adverbial clauses."""

from ...analysis import UNPARSED, AnalysisError
from ...logic.canonical import as_clause
from ...logic.tree import (
    BE,
    COMPLEMENT,
    COORDINATION,
    FUNCTION,
    PREDICATE,
    PROGRESSIVE,
    SUBJECT,
    VERB,
    Phrase,
    gap,
)
from ..lists import members, sections
from .coordination import CONNECTIVES
from .frame import Frame
from .verbs import form_of
from .words import SUBJECTS, Word, verbatim

_OPAQUE = "oo:flat"
_SIGNATURES = {
    (section.split()[0], verb): section.split()[1]
    for name in ("implicatives", "counter_factives")
    for section, verbs in sections("en", name).items()
    for verb in verbs
}
_DOUBTING = members("en", "adjectives", "opaque") | {"untrue", "wrong", "impossible"}
_COMMENTS = members("en", "adjectives", "comment")
_ASKING = members("en", "verbs", "asking")
_CONDITIONAL = members("en", "verbs", "conditional")


def _uncommitted(signature: str) -> str:
    return "oo" + signature[2:]


def _leaves_true(adjective: Word, verb: Word) -> bool:
    """Whether it is a known comment, or an aside after which the clause goes on."""
    goes_on = any(w.index > adjective.index and w.tag == "VBG" for w in verb.having("conj"))
    return adjective.text in _COMMENTS or (goes_on and adjective.text not in _DOUBTING)


def add_adverbial(frame: Frame, word: Word) -> None:
    marks = [child for child in word.children if child.dep == "mark" or child.tag == "WRB"]
    finite = word.is_verb and bool(word.having(*SUBJECTS))
    if not marks:
        # A purpose or a circumstance: "ran to catch the bus", "sat reading".
        plain = not finite and word.index > frame.verb.index and word.tag in ("VB", "VBG")
        if plain and frame.pos == VERB and word.lemma not in _CONDITIONAL:
            frame.after.append(verbatim(word, "sealed"))
        else:
            # "..., which is odd" comments on a clause that stays asserted.
            comment = [child.text for child in word.having(*SUBJECTS)] == ["which"]
            comment = comment and any(_leaves_true(w, frame.verb) for w in word.having("acomp"))
            asserted = comment and frame.verb.dep == "ROOT" and word.index > frame.verb.index
            frame.outer.append(verbatim(word, "before" if asserted else "opaque"))
        return
    mark = marks[0]
    name = CONNECTIVES.get(mark.text, "")
    if name == "before" and not (frame.tense == "past" or frame.tense.endswith(PROGRESSIVE)):
        name = "if" if mark.text == "when" else ""
    if name == "if" and frame.head in _ASKING and word.index > frame.verb.index:
        name = ""  # "will check if it works"
    alone = len(marks) == 1 and not mark.children  # not "only if"
    opens = all(child.index >= mark.index or child.dep == "punct" for child in word.children)
    if name in ("if", "unless", "because", "before") and finite and alone and opens:
        mark.attach(None, "mark")
        role = name if name in ("if", "unless") else mark.text
        body = as_clause(frame.clause(word, "", None))
        frame.outer.append(body._replace(role=role, operator=name, cue=mark.span))
    else:
        frame.outer.append(verbatim(word))


def add_complement(frame: Frame, word: Word) -> None:
    verb = frame.verb
    asks = any(
        part.tag.startswith("W") and part.index < word.index
        for part in word.subtree()
        if part.dep != "nsubj" or part.head is word  # not a relative pronoun in the subject
    )
    if not asks and frame.pos == VERB and frame.head != BE and word.take_mark("that"):
        if word.having(*SUBJECTS):
            _add_with_subject(frame, word)
            return
        if verb.having("dobj") or frame.passive:
            if add_controlled(frame, [word], "+o"):
                return
        elif word.dep == "xcomp" and not frame.embedded and not frame.existential:
            _raise(frame, word)
            return
    place = frame.outer if word.index < verb.index else frame.after
    place.append(verbatim(word)._replace(role=COMPLEMENT))


def _add_with_subject(frame: Frame, word: Word) -> None:
    auxiliaries = word.having("aux", "auxpass")
    finite = word.tag != "VB" and bool(form_of(word, auxiliaries).tense)
    finite = finite or any(auxiliary.tag != "TO" for auxiliary in auxiliaries[:1])
    signature = _signature(frame, "that" if finite else "object", word)
    shifted = word.index < frame.verb.index or frame.verb.having("dobj") or frame.passive
    if shifted and not signature.startswith("oo"):
        signature = _OPAQUE
    if frame.tense not in ("past", "present") or (not finite and signature[0] == "-"):
        signature = _uncommitted(signature)
    if signature.startswith("++") and any(w.text in ("i", "we") for w in frame.verb.children):
        signature = "+o" + signature[2:]  # "I don't know that it works" doubts it
    _embed(frame, frame.clause(word, "" if finite else frame.tense, None), signature)


def _signature(frame: Frame, kind: str, word: Word) -> str:
    # "Made a cake to impress him" has no causative.
    purpose = frame.head == "make" and not frame.passive and word.having("aux")
    return _OPAQUE if purpose else _SIGNATURES.get((kind, frame.head), _OPAQUE)


def add_controlled(frame: Frame, words: list[Word], signs: str) -> bool:
    """Add the clause of "forced him to leave" or "kept him from leaving", if it is one."""
    has_object = frame.verb.having("dobj") or frame.passive
    if not (has_object and len(words) == 1 and words[0].is_verb):
        return False
    signature = _signature(frame, "object", words[0])
    if signature == _OPAQUE or signature[0] not in signs:
        return False
    body = frame.clause(words[0], "", gap(SUBJECT))
    _embed(frame, body, signature if frame.tense == "past" else _uncommitted(signature))
    return True


def _embed(frame: Frame, body: Phrase, signature: str) -> None:
    name = f"complement:{signature}"
    frame.after.append(as_clause(body)._replace(role=COMPLEMENT, operator=name, required=True))


def _raise(frame: Frame, word: Word) -> None:
    """Make the verb an operator in the clause of its infinitive."""
    kind = "ing" if word.tag == "VBG" and not word.having("aux") else "to"
    signature = _signature(frame, kind, word)
    if frame.tense.endswith(PROGRESSIVE) and signature[0] == "+":
        signature = _uncommitted(signature)
    body = frame.clause(word, frame.tense or "present", gap(SUBJECT))
    gaps = [child for child in body.children if child.operator == "gap"]
    if len(gaps) != 1 or body.pos == COORDINATION:
        raise AnalysisError(UNPARSED)
    frame.embedded = _retensed(body.without(gaps[0]), frame.tense)
    frame.subject_role = gaps[0].role
    frame.subject = frame.subject and frame.subject._replace(role=frame.subject_role)
    # The role keeps "wants to see" apart from "wants to be seen", and the head keeps "stopped to
    # eat" apart from "stopped eating".
    head = "_".join([frame.head, *(auxiliary.lemma for auxiliary in word.having("aux"))])
    role = f"of_{frame.subject_role}"
    frame.before.append(Phrase(head, FUNCTION, role, f"matrix:{signature}", span=frame.verb.span))


def _retensed(phrase: Phrase, tense: str) -> Phrase:
    if phrase.head and phrase.pos != COORDINATION:
        return phrase._replace(tense=tense)
    inner = phrase.pos == COORDINATION
    children = (_retensed(c, tense) if inner or c.role == PREDICATE else c for c in phrase.children)
    return phrase._replace(children=tuple(children))
