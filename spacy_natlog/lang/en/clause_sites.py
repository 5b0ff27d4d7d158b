"""Where a relative, adverbial or conjoined clause belongs, if the parse may have it wrong."""

from ..lists import members
from .embedding import is_factive
from .morphology import lemma
from .words import SUBJECTS, Word

_COLOURS = members("en", "adjectives", "colour")
_COMMENTS = members("en", "adjectives", "comment")
_CONSEQUENCES = members("en", "verbs", "consequence")
_CONCEDING = members("en", "connectives", "because")
_OF_FACTS = members("en", "verbs", "of facts")


def place_adverbial(verb: Word, head: Word) -> None:
    """A clause in "before" or "after" is no complement, and describes no noun but a time."""
    above = verb.verb_above
    timed = [mark.text for mark in verb.having("mark")] in (["before"], ["after"])
    if above and timed and (head.is_verb or (head.dep == "dobj" and head.kind != "noun.time")):
        verb.attach(above, "advcl")


def place_relative(verb: Word, words: list[Word]) -> None:
    """Give a relative clause to the noun before it, unless "which" may mean the whole clause."""
    pronoun = next((child for child in verb.children if child.dep != "punct"), verb)
    if pronoun.text == "where" and pronoun.index > 1 and words[pronoun.index - 1].text == ",":
        place = words[pronoun.index - 2]
        if place.tag.startswith("NN") and not place.atom:
            verb.attach(place, "relcl")
    if pronoun.text not in ("which", "who") or pronoun.index < 2:
        return
    comma = words[pronoun.index - 1].text == ","
    noun = words[pronoun.index - 1 - comma]
    if comma:
        _close_relative(verb, words)
    colour = any(word.text in _COLOURS for word in verb.having("acomp"))
    of_noun = not comma or pronoun.text == "who" or verb.tag == "VBP" or colour
    # In "we deleted the file, which broke the build", the file broke nothing.
    effect = verb.tag == "VBD" and pronoun.dep == "nsubj" and bool(verb.having("dobj"))
    effect = effect and noun.dep == "dobj" and not (noun.is_animate or noun.kind == "noun.group")
    comment = not of_noun and (effect or _may_comment(verb))
    disagrees = verb.tag == "VBZ" and verb.head is not None and verb.head.tag == "NNS"
    if (verb.dep != "relcl" or disagrees) and not comment:
        if noun.tag.startswith("NN") and not noun.atom and noun not in verb.subtree():
            verb.attach(noun, "relcl")
    elif verb.dep == "relcl" and comment:
        main = verb.verb_above
        if main and main.index < noun.index:
            verb.attach(main, "advcl")


def _may_comment(verb: Word) -> bool:
    """Whether "which" can be a fact, as in "which is bad" and "which she denies"."""
    if verb.having("auxpass") and not verb.having("acomp"):
        return False
    if not any(subject.text == "which" for subject in verb.having(*SUBJECTS)):
        return verb.lemma in _OF_FACTS or verb.kind in _OF_FACTS or bool(verb.having("xcomp"))
    judges = any(word.text in _COMMENTS for word in verb.having("acomp"))
    judges = judges or (verb.lemma == "be" and verb.dep != "relcl")
    return judges or verb.kind == "verb.emotion" or verb.lemma in _CONSEQUENCES


def _close_relative(verb: Word, words: list[Word]) -> None:
    """The second comma of "is holding a lamp, which is red, and singing" ends the clause."""
    main = verb.verb_above
    if main is None or main.dep != "ROOT" or main.index > verb.index:
        return
    for mark in [mark for word in (verb, *verb.having("acomp")) for mark in word.having("cc")]:
        rest = [word for word in verb.having("conj") if word.index > mark.index and word.is_verb]
        after = words[mark.index + 1 :][:1] if main.tag == "VBG" and not rest else []
        for word in after if words[mark.index - 1].text == "," else ():
            if word.dep == "conj" and word.text.endswith("ing"):
                word.tag, word.lemma, rest = "VBG", lemma(word.text, "VBG"), [word]
        parallel = all(word.having(*SUBJECTS) or word.tag == main.tag != verb.tag for word in rest)
        if words[mark.index - 1].text == "," and rest and parallel:
            for word in (mark, *rest):
                word.attach(main, word.dep)


def attach_low(conjunct: Word, verb: Word, words: list[Word]) -> None:
    """In "she says that A and B", B may be only what she says, so it must not be asserted."""
    clauses = [w for w in verb.having("ccomp", "advcl") if verb.index < w.index < conjunct.index]
    clauses = [w for w in clauses if [s.text for s in w.having(*SUBJECTS)] != ["which"]]
    if not clauses or not clauses[-1].having(*SUBJECTS) or not clauses[-1].is_verb:
        return
    marks = [w for w in verb.having("cc") if clauses[-1].index < w.index < conjunct.index]
    if marks and words[marks[0].index - 1].text == "," and not conjunct.having("mark"):
        # After a comma, only a report in the same tense may go on, or a condition.
        inner = clauses[-1]
        report = inner.dep == "ccomp" and not (is_factive(verb.lemma) or verb.having("neg"))
        opening = [
            child.text for child in inner.children if child.dep == "mark" or child.tag == "WRB"
        ]
        condition = inner.dep == "advcl" and ("if" in opening or not _is_past(inner))
        condition = condition and not _CONCEDING.intersection(opening)
        if not (condition or (report and _is_past(inner) == _is_past(conjunct))):
            return
    if marks and (marks[0].text != "but" or conjunct.having("mark")):
        marks[0].attach(clauses[-1], "cc")
        conjunct.attach(clauses[-1], "conj")


def _is_past(verb: Word) -> bool:
    first = [*verb.having("aux", "auxpass"), verb][0]
    return first.tag == "VBD" or first.text in ("would", "could")
