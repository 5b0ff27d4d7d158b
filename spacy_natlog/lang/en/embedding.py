"""Clauses under a verb: complements and infinitives."""

from ...analysis import UNPARSED, AnalysisError
from ...logic.canonical import as_clause
from ...logic.tree import (
    ADJECTIVE,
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
from ..lists import sections
from .frame import Frame
from .modals import is_ruled, operators
from .verbs import form_of
from .words import RAISED, SUBJECTS, Word, verbatim

_CAUSING = ("let", "make", "get", "have")
_OPAQUE = "oo:flat"
_SIGNATURES = {
    (section.split()[0], verb): section.split()[1]
    for name in ("implicatives", "counter_factives")
    for section, verbs in sections("en", name).items()
    for verb in verbs
}


def is_factive(verb: str) -> bool:
    return any(_SIGNATURES.get((kind, verb), "").startswith("+") for kind in ("that", "done"))


def _uncommitted(signature: str) -> str:
    return "oo" + signature[2:]


def add_complement(frame: Frame, word: Word) -> None:
    verb = frame.verb
    if add_modal(frame, [word]):
        return
    asks = any(
        part.tag.startswith("W") and part.index < word.index
        for part in word.subtree()
        if part.dep != "nsubj" or part.head is word  # not a relative pronoun in the subject
    )
    marked = bool(word.having("mark"))
    known = frame.pos == VERB or ("that", frame.head) in _SIGNATURES
    if not asks and known and frame.head != BE and word.take_mark("that"):
        if word.having(*SUBJECTS):
            _add_with_subject(frame, word, marked)
            return
        if verb.having("dobj") or frame.passive:
            if add_controlled(frame, [word], "+o"):
                return
        elif word.dep == "xcomp" and not frame.embedded and not frame.existential:
            kind = "ing" if word.tag == "VBG" and not word.having("aux") else "to"
            signature = _signature(frame, kind, word)
            if frame.tense.endswith(PROGRESSIVE) and signature[0] == "+":
                signature = _uncommitted(signature)
            # The role keeps "wants to see" apart from "wants to be seen", and the head keeps
            # "stopped to eat" apart from "stopped eating".
            head = "_".join([frame.head, *(auxiliary.lemma for auxiliary in word.having("aux"))])
            _raise(frame, word)
            role, name = f"of_{frame.subject_role}", f"matrix:{signature}"
            frame.before.append(Phrase(head, FUNCTION, role, name, span=verb.span))
            return
    place = frame.outer if word.index < verb.index else frame.after
    place.append(verbatim(word)._replace(role=COMPLEMENT))


def _add_with_subject(frame: Frame, word: Word, that: bool) -> None:
    auxiliaries = word.having("aux", "auxpass")
    finite = word.tag != "VB" and bool(form_of(word, auxiliaries).tense)
    finite = finite or any(auxiliary.tag != "TO" for auxiliary in auxiliaries[:1])
    bare = not auxiliaries and word.tag in ("VB", "VBP", "VBG") and not that
    perceived = bare and ("perceived", frame.head) in _SIGNATURES
    finite = finite and not perceived and (frame.head not in _CAUSING or bool(auxiliaries))
    signature = _signature(
        frame, "that" if finite else "perceived" if perceived else "object", word
    )
    if finite and ("done", frame.head) in _SIGNATURES:
        signature = _SIGNATURES["done", frame.head]
        signature = signature if frame.tense != "present" else _uncommitted(signature)
    if finite and any(part.determiner == "any" for part in word.subtree()):
        signature = signature if word.having("neg") else _uncommitted(signature)
    shifted = word.index < frame.verb.index or frame.verb.having("dobj") or frame.passive
    if shifted and not signature.startswith("oo"):
        signature = _OPAQUE
    if frame.tense.removesuffix("-perfect") not in ("past", "present") or (
        not finite and signature[0] == "-"
    ):
        signature = _uncommitted(signature)
    own = frame.tense != "past" and any(w.text in ("i", "we") for w in frame.verb.children)
    if signature[0] == signature[1] and own:
        signature = f"{signature[0]}o{signature[2:]}"  # "I don't know that it works" doubts it
    body = frame.clause(word, "" if finite else frame.tense, None)
    _embed(frame, _retensed(body, frame.tense) if perceived else body, signature)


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
    happened = frame.tense == "past" or frame.tense.endswith("perfect")
    _embed(frame, body, signature if happened else _uncommitted(signature))
    return True


def add_modal(frame: Frame, words: list[Word]) -> bool:
    """Read "has to pay" as "must pay", and "is allowed to pay" as "may pay"."""
    kind = "adjective" if frame.pos == ADJECTIVE else "passive" if frame.passive else "active"
    found = operators(kind, frame.head, frame.span)
    if not (found and len(words) == 1 and words[0].is_verb) or frame.embedded:
        return False
    if frame.head == "need" and not (is_ruled(frame.verb) or frame.verb.having("neg")):
        return False  # who needs to rest is under no rule
    (word,) = words
    marked = word.dep == "pcomp" or any(aux.tag == "TO" for aux in word.having("aux"))
    others = frame.verb.having("dobj", "agent", "expl") or word.having(*SUBJECTS, "mark")
    if not marked or others or frame.subject is None or frame.subject.head == "it":
        return False
    frame.passive, frame.pos = False, VERB
    _raise(frame, word)
    frame.before += found
    return True


def _embed(frame: Frame, body: Phrase, signature: str) -> None:
    name = f"complement:{signature}"
    frame.after.append(as_clause(body)._replace(role=COMPLEMENT, operator=name, required=True))


def _raise(frame: Frame, word: Word) -> None:
    """Give the frame the head of its infinitive, in whose clause the verb is an operator."""
    word.dep = RAISED
    body = frame.clause(word, frame.tense or "present", gap(SUBJECT))
    gaps = [child for child in body.children if child.operator == "gap"]
    if len(gaps) != 1 or body.pos == COORDINATION:
        raise AnalysisError(UNPARSED)
    frame.embedded = _retensed(body.without(gaps[0]), frame.tense)
    frame.subject_role = gaps[0].role
    frame.subject = frame.subject and frame.subject._replace(role=frame.subject_role)


def _retensed(phrase: Phrase, tense: str) -> Phrase:
    if phrase.head and phrase.pos != COORDINATION:
        return phrase._replace(tense=tense)
    inner = phrase.pos == COORDINATION
    children = (_retensed(c, tense) if inner or c.role == PREDICATE else c for c in phrase.children)
    return phrase._replace(children=tuple(children))
