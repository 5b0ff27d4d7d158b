"""Clauses, alone, coordinated and relative."""

from ...analysis import UNPARSED, AnalysisError
from ...lexicon.wordnet import word as wordnet
from ...logic.canonical import as_clause, is_definite, over
from ...logic.comparison import STANDARD
from ...logic.operators import operator
from ...logic.projectivity import monotonicity
from ...logic.quantifiers import GENERIC
from ...logic.scope import qualifies, scope_of
from ...logic.tree import (
    BE,
    COORDINATION,
    ELLIPSIS,
    EXIST,
    MODIFIER,
    NOWHERE,
    OBJECT,
    SUBJECT,
    VERB,
    Phrase,
    cover,
    gap,
    negation,
)
from ..lists import members
from ..readings import perhaps, share_subject
from .adverbials import subordinate
from .comparatives import compare
from .coordination import LINKS, conjuncts
from .copula import settle_existence, take_predicate
from .dependents import add_all
from .ellipsis import FILLERS, FRAGMENT, is_elided
from .frame import Frame
from .nouns import Nouns
from .readings import settle
from .verbs import form_of
from .words import GAP, RAISED, SUBJECTS, Word, quoted, verbatim

_RELATIVE_PRONOUNS = ("who", "whom", "which", "that")
_NOT_PARTICLES = ("at", "to", "with", "into")
_QUALIFYING = members("en", "discourse", "qualifying") - {"but", "not"} | {"that", "this", "when"}
_DESCRIBING = ("have", "hold", "weigh", "contain", "feature")
_SAME_FORM = ({"VB", "VBP"}, {"VBN", "VBD"})


def clause(verb: Word, tense: str = "", subject: Phrase | None = None) -> Phrase:
    """The clause of a verb and of those conjoined with it.

    `subject` stands in if it has none of its own, and `tense` if it is not finite.
    """
    conjunction, verbs = conjuncts(verb)
    if not all(other.is_verb for other in verbs):
        raise AnalysisError(UNPARSED)
    runs = [[verb]]
    for other in verbs[1:]:
        if other.having(*SUBJECTS):
            runs.append([])
        runs[-1].append(other)
    if len(runs) == 1:
        return _predicates(verbs, conjunction, tense, subject)
    if conjunction == "nor":
        raise AnalysisError(UNPARSED)
    parts = [_conjunct(run, verbs, conjunction, tense, subject) for run in runs]
    # "If it rains, we stop and they leave": a qualifier at either end may cover both clauses.
    start = next(iter(verb.having(*SUBJECTS)), verb).span
    fronted = [c for c in parts[0].children if _suspends(c) and NOWHERE < c.extent() < start]
    trailing = [c for c in parts[-1].children if _suspends(c) and c.extent() > verbs[-1].span]
    trailing = [c for c in trailing if c.operator in ("if", "unless", "opaque")]
    commas = {word.end + 1 for word in verb.subtree() if word.text == ","}
    if any(mark.start in commas for other in verbs for mark in other.having("cc")):
        # In "A, and B if C" it covers one, but not in "A, and B, if C" or "A, but only if C".
        trailing = [c for c in trailing if {c.extent()[0], c.extent()[0] + 2} & commas]
    parts[0], parts[-1] = _less(parts[0], fronted), _less(parts[-1], trailing)
    whole = Phrase(conjunction, COORDINATION, children=tuple(parts))
    return over(fronted + trailing, whole) if fronted or trailing else whole


def _conjunct(
    run: list[Word], verbs: list[Word], conjunction: str, tense: str, subject: Phrase | None
) -> Phrase:
    """One of several clauses. One that is not understood need not hide the others."""
    others = {word for verb in verbs if verb not in run for word in _own(verb)}
    words = sorted((w for w in verbs[0].subtree() if w not in others), key=lambda w: w.index)
    whole = quoted([word for word in words if word.dep not in LINKS], "opaque")._replace(role="")
    try:
        built = _predicates(run, conjunction, tense, subject)
    except AnalysisError:
        if any(word.text in _QUALIFYING or word.dep == "ccomp" for word in words):
            raise
        return whole
    # "A, so B" says more than "A and B".
    marks = (w for verb in verbs for w in verb.having("cc") if w.index < run[0].index)
    if (mark := max(marks, key=lambda word: word.index, default=None)) and mark.text == "so":
        cause = quoted([word for word in others if word.index <= mark.index], "before")
        return built._replace(children=(cause, *built.children))
    return built


def _own(verb: Word) -> list[Word]:
    return [verb, *(w for child in verb.children if child.dep != "conj" for w in child.subtree())]


def _suspends(phrase: Phrase) -> bool:
    return qualifies(phrase) and not operator(phrase.operator).veridical


def _less(phrase: Phrase, children: list[Phrase]) -> Phrase:
    return phrase._replace(children=tuple(c for c in phrase.children if c not in children))


def _single(
    verb: Word, tense: str, subject: Phrase | None, auxiliaries: list[Word]
) -> tuple[Frame, Phrase]:
    subjects = [word for word in verb.having(*SUBJECTS) if word.dep != "expl"]
    if len(subjects) > 1 or len(verb.having("dobj")) > 1 or verb.having("mark"):
        raise AnalysisError(UNPARSED)
    tense, passive = form_of(verb, auxiliaries, tense)
    role = SUBJECT if not passive else "to" if verb.having("dobj") else OBJECT  # "was given a book"
    stranded = _stranded(verb) if passive and role == OBJECT else None
    role = stranded.text if stranded else role
    subject = subject and subject._replace(role=role)
    nouns = Nouns(relative, tense)
    frame = Frame(verb, auxiliaries, tense, passive, role, subject, nouns, clause, "", verb.span)
    frame.head, dependents = verb.lemma, []
    for word in (child for child in verb.children if child is not stranded):
        bare = word.dep in ("advmod", "prep") and not word.children and verb.lemma != BE
        if word.dep == "prt" or (bare and wordnet("en", (f"{frame.head}_{word.text}", VERB))):
            frame.head += f"_{word.text}"
        elif word.dep not in (*LINKS, "expl", STANDARD):
            dependents.append(word)
    if verb.text == "got" and frame.tense == "present-perfect" and verb.having("dobj"):
        frame.head, frame.tense = "have", "present"
    if is_elided(verb):
        frame.head, frame.tense = ELLIPSIS, "" if verb.tag == FRAGMENT else tense
        frame.before += [negation(word.span) for word in verb.having("neg")]
        dependents = [w for w in dependents if w.text not in FILLERS and w.dep != "neg"]
    likeness = cover(*(w.span for w in verb.children if w.text in FILLERS and w.text != "then"))
    add_all(frame, take_predicate(frame, dependents) if frame.head == BE else dependents)
    built = frame.assemble()
    built = built._replace(cue=likeness) if built.head == ELLIPSIS else built
    for standard in verb.having(STANDARD):
        whole = quoted(_own(verb), "opaque")
        built = compare(frame, built, standard) or built._replace(children=(whole,))
    if frame.head == EXIST:
        built = settle_existence(built, frame.existential)
    # What a raised verb's dependents mean depends on the operators that are yet to come.
    return frame, built if verb.dep == RAISED and not verb.having("conj") else settle(built, frame)


def _stranded(verb: Word) -> Word | None:
    """The preposition of "was laughed at", whose object is the subject."""
    bare = (word for word in verb.having("prep") if not word.children)
    return next((word for word in bare if word.text in _NOT_PARTICLES), None)


def _predicates(verbs: list[Word], conjunction: str, tense: str, subject: Phrase | None) -> Phrase:
    """Verbs that share a subject."""
    auxiliaries = verbs[0].having("aux", "auxpass")
    frame, first = _single(verbs[0], tense, subject, auxiliaries)
    if len(verbs) == 1:
        return first
    parts, under_first = [], []
    for verb in verbs[1:]:
        own = verb.having("aux", "auxpass")
        alike = verb.tag == verbs[0].tag or {verb.tag, verbs[0].tag} in _SAME_FORM
        auxiliaries = own or (auxiliaries if alike else [])
        under_first.append(alike and not own)
        _, part = _single(verb, tense, gap(SUBJECT), auxiliaries)
        parts.append(part)

    roles = [child.role for child in first.children]
    if frame.subject is None or frame.subject_role not in roles or frame.existential:
        raise AnalysisError(UNPARSED)
    count = roles.index(frame.subject_role) + 1
    if conjunction == "and" and (apart := _apart(first, parts, count - 1, any(under_first))):
        return apart
    parts = [_without_subject(part, frame.subject_role) for part in parts]
    for index, child in enumerate(first.children[count:], count):
        if _suspends(child) and child.extent() < verbs[0].span and any(under_first):
            if not all(under_first):
                raise AnalysisError(UNPARSED)
            count = index + 1 if child.span[1] else count
    shared, rest = list(first.children[:count]), first.children[count:]

    trailing = [child for child in parts[-1].children if child.extent() > verbs[-1].span]
    # In "has a lid and stops when it boils", the lid is always there.
    lasting = first.head in _DESCRIBING and frame.tense == "present"
    conditions = [c for c in trailing if c.operator in ("if", "unless") and not lasting]
    parts[-1] = _less(parts[-1], conditions)
    if first.pos == VERB and not any(child.extent() > verbs[0].span for child in rest):
        doubtful = [child for child in trailing if child not in conditions]
        upward = all(monotonicity([s]) == "up" for c in parts[-1].children if (s := scope_of(c)))
        rest += perhaps(map(_bare, doubtful) if upward else doubtful)
    # "Does not sing and dance" may deny each, or only the two together.
    if conjunction == "and" and any(child.operator in ("not", "never") for child in shared):
        conjunction = "group"
    elif conjunction == "nor":
        if not verbs[0].having("preconj"):
            raise AnalysisError(UNPARSED)
        conjunction, shared = "or", [*shared, negation(verbs[0].having("preconj")[0].span)]
    if any(child.operator in ("not", "never") for child in shared):
        parts = [part._replace(children=tuple(map(_particular, part.children))) for part in parts]
    predicates = (first._replace(children=rest), *parts)
    return share_subject(
        conditions + shared, Phrase(conjunction, COORDINATION, children=predicates)
    )


def _apart(first: Phrase, others: list[Phrase], place: int, joined: bool) -> Phrase | None:
    """A clause for each verb, where they can share only a subject: "sings and is heard".

    `joined` says that some of the others have no auxiliary of their own.
    """
    subject, outer = first.children[place], first.children[:place]
    gaps = [child for part in others for child in part.children if child.operator == "gap"]
    differ = any(one.role != subject.role for one in gaps)
    own = all(child.extent() > first.span for child in outer)
    trailing = any(c.operator in ("if", "unless") for part in others for c in part.children)
    operators = any(qualifies(c) and c.span != NOWHERE for c in first.children[place:])
    shared = trailing or (joined and operators)
    if (
        not (is_definite(subject) and (differ or outer) and own)
        or shared
        or len(gaps) != len(others)
    ):
        return None
    filled = (part.swap(one, subject) for part, one in zip(others, gaps, strict=True))
    return Phrase("and", COORDINATION, children=(first, *filled))


def _particular(phrase: Phrase) -> Phrase:
    """Under a negation, a bare object is any of its kind."""
    return phrase._replace(operator=phrase.operator.removeprefix(GENERIC))


def _bare(phrase: Phrase) -> Phrase:
    """An object without its plain modifiers, whose changes are checked at the last verb."""
    plain = [c for c in phrase.children if c.role == MODIFIER and not (c.operator or c.children)]
    return _less(phrase, plain) if (phrase.role, phrase.operator) == (OBJECT, "a") else phrase


def _without_subject(conjunct: Phrase, role: str) -> Phrase:
    own = next((child for child in conjunct.children if child.operator == "gap"), None)
    if own is None or (own.role != role and not conjunct.head):
        raise AnalysisError(UNPARSED)
    # In "sings and is heard", the shared subject has another role for the second verb.
    head = conjunct.head if own.role == role else f"{conjunct.head}~{own.role}"
    return conjunct.without(own)._replace(head=head)


def relative(verb: Word, tense: str) -> Phrase:
    """A relative or participial clause, with a gap for its noun if its place is clear."""
    pronouns = [word for word in verb.subtree() if word.tag.startswith("W") or word.text == "that"]
    leading = [word for word in pronouns if word.index < verb.index]
    own = [w for w in leading if w.head is verb and w.text in _RELATIVE_PRONOUNS and not w.children]
    infinitive = any(word.tag == "TO" for word in verb.having("aux"))
    if verb.is_verb and infinitive and not leading and not verb.having(*SUBJECTS, "mark"):
        return subordinate(clause, verb)
    if verb.is_verb and len(leading) == 1 and (role := _oblique(leading[0], verb)):
        return _with_gap(clause(verb), role)
    if not verb.is_verb or infinitive or verb.having("mark") or leading != own[:1]:
        return verbatim(verb, "sealed")
    if own or not verb.having(*SUBJECTS):
        for word in own:
            word.tag = GAP
        return clause(verb, tense, gap(SUBJECT))
    stranded = any(not word.children for word in verb.having("prep"))
    if stranded or verb.having("dobj", "xcomp", "ccomp", "attr", "acomp", "conj", "auxpass"):
        return verbatim(verb, "sealed")
    return _with_gap(clause(verb), OBJECT)


def _with_gap(built: Phrase, role: str) -> Phrase:
    built = as_clause(built)
    return built._replace(children=(gap(role), *built.children))


def _oblique(pronoun: Word, verb: Word) -> str:
    """Take out "where" or "in which", and give the role that its noun has in the clause."""
    link = pronoun.head if pronoun.dep == "pobj" else pronoun
    if link is None or link.head is not verb or not verb.having(*SUBJECTS) or verb.having("conj"):
        return ""
    above = verb.head and verb.head.head
    role = link.text if pronoun.text in ("which", "whom") and link is not pronoun else ""
    if pronoun.text == "where":
        role = above.text if above and above.text in ("at", "on") else "in"
    if role:
        link.attach(None, "folded")
    return role
