"""Adverbial clauses: conditions, reasons, times, purposes and circumstances."""

from ...analysis import AnalysisError
from ...logic.canonical import as_clause, is_veridical
from ...logic.tree import MODIFIER, NOWHERE, PROGRESSIVE, SUBJECT, VERB, Phrase, gap
from ..lists import members
from .coordination import CONNECTIVES
from .frame import ClauseBuilder, Frame
from .words import CONDITION, SUBJECTS, Word, verbatim

_DOUBTING = members("en", "adjectives", "opaque") | {"untrue", "wrong", "impossible"}
_COMMENTS = members("en", "adjectives", "comment")
_CONSEQUENCES = members("en", "verbs", "consequence")
_SETTING = ("while", "when", "before", "after")
_NEGATIVE = members("en", "verbs", "negative") | {"dispute", "reject", "contest", "challenge"}
_ASKING = members("en", "verbs", "asking")
_CONDITIONAL = members("en", "verbs", "conditional")


def add_adverbial(frame: Frame, word: Word) -> None:
    marks = [child for child in word.children if child.dep == "mark" or child.tag == "WRB"]
    finite = word.is_verb and bool(word.having(*SUBJECTS))
    manner = [mark.text for mark in marks] in (["as", "if"], ["as", "though"])
    if manner and word.index > frame.verb.index and frame.verb.having("dobj", "prep"):
        frame.outer.append(verbatim(word, "before"))  # but not "it looks as if"
        return
    if not marks:
        _add_unmarked(frame, word, finite)
        return
    mark = marks[0]
    name = _connective(frame, mark, word)
    alone = len(marks) == 1 and not mark.children  # not "only if"
    opens = all(child.index >= mark.index or child.dep == "punct" for child in word.children)
    first = min(word.subtree(), key=lambda part: (part.dep == "punct", part.index))
    if first.text == "even" and mark.text in ("if", "when") and mark.index == first.index + 1:
        frame.outer.append(verbatim(word, "before"))
    elif not name and alone and opens and mark.text in _SETTING:
        frame.outer.append(verbatim(word, "while"))
    elif not (name and alone and opens):
        frame.outer.append(verbatim(word))
    elif finite:
        whole = verbatim(word, "before" if name in ("because", "before", "when") else "opaque")
        role = name if name == "unless" or mark.text in ("if", "when", "whenever") else mark.text
        # After a comma, a reason is outside any negation or hedge.
        cue = NOWHERE if name == "because" and _follows_comma(frame, mark) else mark.span
        mark.attach(None, "mark")
        word.dep = CONDITION if name == "if" else word.dep
        try:
            body = as_clause(frame.clause(word, "", None))
            frame.outer.append(body._replace(role=role, operator=name, cue=cue))
        except AnalysisError:
            frame.outer.append(whole)
    elif name in ("because", "when"):
        frame.outer.append(verbatim(word, "before"))  # "when leaving", "although tired"
    else:
        frame.outer.append(verbatim(word, "while" if mark.text in _SETTING else "opaque"))


def _follows_comma(frame: Frame, mark: Word) -> bool:
    return any(word.text == "," and word.end + 1 == mark.start for word in frame.verb.subtree())


def _connective(frame: Frame, mark: Word, verb: Word) -> str:
    name = CONNECTIVES.get(mark.text, "")
    auxiliaries = {word.tag for word in frame.auxiliaries}
    happened = frame.tense.startswith(("past", "present-")) or frame.tense.endswith(PROGRESSIVE)
    happened = happened and "MD" not in auxiliaries
    apart = verb.index < frame.verb.index or _follows_comma(frame, mark)
    timeless = "perfect" not in frame.tense
    if mark.text == "since" and frame.verb.having("ccomp"):
        return ""  # it may be a part of the report
    if mark.text == "since" and timeless and _follows_comma(frame, mark):
        return "because"
    if mark.text in ("while", "since") and apart and not happened and verb.having(*SUBJECTS):
        # "A is free, while B costs $5" contrasts. "While it runs, it hums" is a condition.
        return "because" if mark.text == "since" or verb.index > frame.verb.index else ""
    if mark.text == "as" and not (verb.having("dobj", "attr", "acomp", "prep") and happened):
        return ""  # "as Tom claims"
    if name in ("when", "before") and not happened:
        return "if" if mark.text in ("when", "once") else ""
    if name == "if" and frame.head in _ASKING and verb.index > frame.verb.index:
        return ""  # "will check if it works"
    return name if name in ("if", "unless", "because", "when", "before") else ""


def _add_unmarked(frame: Frame, word: Word, finite: bool) -> None:
    plain = not finite and frame.pos == VERB and word.lemma not in _CONDITIONAL
    first = min(word.subtree(), key=lambda part: part.index)
    # "Nearly won, finishing second"
    apart = word.tag == "VBG" and frame.tense == "past" and _follows_comma(frame, first)
    apart = apart and not all(map(is_veridical, frame.before))
    if plain and word.index > frame.verb.index and word.tag in ("VB", "VBG") and not apart:
        frame.after.append(subordinate(frame.clause, word))
        return
    # "..., which is odd" comments on a clause that stays asserted.
    comment = [child.text for child in word.having(*SUBJECTS)] == ["which"]
    judges = any(_leaves_true(adjective, frame.verb) for adjective in word.having("acomp"))
    effect = word.lemma in _CONSEQUENCES or (word.tag == "VBD" and bool(word.having("dobj")))
    comment = comment and (judges or effect or word.kind == "verb.emotion")
    if any(child.text == "which" for child in word.having("dobj")):  # "which she blames on Tom"
        comment = (
            word.lemma not in _NEGATIVE and bool(word.having("prep")) and not word.having("neg")
        )
    asserted = comment and frame.verb.dep == "ROOT" and word.index > frame.verb.index
    # So does "having paid, he left".
    asserted = asserted or (plain and frame.tense == "past" and word.tag[0] in "VJ")
    frame.outer.append(verbatim(word, "before" if asserted else "opaque"))


def _leaves_true(adjective: Word, verb: Word) -> bool:
    """Whether it is a known comment, or an aside after which the clause goes on."""
    goes_on = any(w.index > adjective.index and w.tag == "VBG" for w in verb.having("conj"))
    return adjective.text in _COMMENTS or (goes_on and adjective.text not in _DOUBTING)


def subordinate(clause: ClauseBuilder, verb: Word) -> Phrase:
    """A purpose or a circumstance: "ran to catch the bus", "sat reading"."""
    whole = verbatim(verb, "sealed")
    try:
        body = as_clause(clause(verb, "", gap(SUBJECT)))
    except AnalysisError:
        return whole
    purpose = any(word.tag == "TO" for word in verb.having("aux"))
    return body._replace(role=MODIFIER, operator="purpose" if purpose else "circumstance")
