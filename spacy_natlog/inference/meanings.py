"""The verdict on two texts that both have a meaning, with a proof like any other."""

from collections.abc import Callable
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from ..alignment.aligner import Alignment
from ..analysis import Analysis, Sentence
from ..grammar.roles import align
from ..grammar.rules import CLASH, FLAT, combine, relation_of
from ..grammar.statement import MODIFIER, OPERATOR, STRANGE, Concept
from ..grammar.theory import Ruling, Theory
from ..lexicon.entries import EVENT, GRAMMAR
from ..logic.canonical import in_scene
from ..logic.edits import DELETION, INSERTION, SUBSTITUTION
from ..logic.relations import (
    ALTERNATION,
    CONTRADICTION,
    ENTAILMENT,
    EQUIVALENCE,
    FORWARD,
    NEUTRAL,
    REVERSE,
    label_of,
)
from ..logic.search import PlannedEdit, Script, Search
from ..logic.tree import NOUN, NOWHERE, Phrase, Span, cover
from ..verdict import AlignedPhrases, Verdict
from .facts import Fact
from .judge import PROOF, neutral_score
from .prover import Derivation
from .reasons import quote
from .steps import steps

_WORDS = (MODIFIER, OPERATOR, STRANGE)


class _Link(NamedTuple):
    old: Concept | None
    new: Concept | None
    state: str
    ruling: Ruling


def _links(
    theory: Theory, premise: Analysis, hypothesis: Analysis, same_scene: bool
) -> list[_Link]:
    assert premise.statement and hypothesis.statement
    edits = align(premise.statement, hypothesis.statement, same_scene)
    return [_Link(e.old, e.new, *ruled) for e, ruled in zip(edits, theory.rule(edits), strict=True)]


def alignment(theory: Theory, premise: Analysis, hypothesis: Analysis) -> list[AlignedPhrases]:
    return _aligned(_links(theory, premise, hypothesis, False), premise, hypothesis)


def judge(
    theory: Theory,
    premise: Analysis,
    hypothesis: Analysis,
    same_scene: bool,
    as_open_text: Callable[[], Verdict],
) -> Verdict:
    assert premise.statement and hypothesis.statement
    links = _links(theory, premise, hypothesis, same_scene)
    aligned = _aligned(links, premise, hypothesis)
    state = reduce(combine, (link.state for link in links))
    label = label_of(relation_of(state))
    if label == NEUTRAL:
        # Syntax may know a wording that training did not show, but does not overrule a label.
        unknown = any(c and c.kind == STRANGE for link in links for c in link[:2])
        blocks = (link for link in links if link.state not in (EQUIVALENCE, FORWARD, FLAT))
        untaught = unknown and all(link.ruling.source == GRAMMAR for link in blocks)
        if untaught and (verdict := as_open_text()).label == ENTAILMENT:
            return verdict
        new = [link for link in links if link.new]
        covered = sum(link.state in (EQUIVALENCE, FORWARD) for link in new) / len(new)
        reason = _reason(links, premise, hypothesis)
        return Verdict.of(
            label, relation_of(state), neutral_score(covered), (), (), aligned, reason
        )

    scene = label == CONTRADICTION
    if scene:
        links = _around(links, next(link for link in links if link.state == state))
    script = _script(links, (0, len(hypothesis.text)))
    fact, target = script.start, script.goal
    if scene:
        script = Script(in_scene(fact), script.edits, in_scene(target))
    moves = Search(script, scene).run()
    assert moves is not None
    whole = Sentence((0, len(premise.text)), fact)
    found = Derivation(Fact(fact, whole), target, target, scene, Alignment(0, ()), script, moves)
    proof = steps(found, premise, hypothesis, 0)
    parsed = min(premise.statement.probability, hypothesis.statement.probability)
    score = PROOF * parsed * min(link.ruling.probability for link in links)
    return Verdict.of(label, proof[-1].result, round(score, 4), proof, [whole.span], aligned)


def _around(links: list[_Link], exclusion: _Link) -> list[_Link]:
    """The function rule as a proof: drop all else that differs, substitute, and add the rest."""
    found = []
    for link in links:
        if link is exclusion or link.ruling.source == "identity":
            found.append(link)
        else:
            found += [_Link(link.old, None, FORWARD, Ruling(FORWARD))] * bool(link.old)
            found += [_Link(None, link.new, REVERSE, Ruling(REVERSE))] * bool(link.new)
    return found


def _merged(links: list[_Link]) -> list[_Link]:
    """Neighbouring words that are dropped or added together make one phrase."""

    def run(link: _Link) -> object:
        concept = link.old or link.new
        assert concept
        alone = concept.kind in _WORDS and not (link.old and link.new)
        return (link.old is None, concept.role, link.state) if alone else id(link)

    found = []
    for _, group in groupby(links, run):
        first, *more = same = list(group)
        if more:
            words = [concept for link in same if (concept := link.old or link.new)]
            name, span = " ".join(w.name for w in words), cover(*(w.span for w in words))
            phrase = words[0]._replace(name=name, span=span)
            weakest = min((link.ruling for link in same), key=lambda ruling: ruling.probability)
            first = _Link(first.old and phrase, first.new and phrase, first.state, weakest)
        found.append(first)
    return found


def _script(links: list[_Link], whole: Span) -> Script:
    """The two meanings as phrase trees, an event with its concepts, and the edits between them."""
    olds, news, edits = [], [], []
    for number, (old, new, state, ruling) in enumerate(_merged(links), start=1):
        vacuous = state == EQUIVALENCE and not (old and new)
        before, after = (c and _phrase(c, number, vacuous) for c in (old, new))
        olds += [before] if before else []
        news += [after] if after else []
        if not (before and after and before.head == after.head):
            kind = SUBSTITUTION if before and after else DELETION if before else INSERTION
            relation = ALTERNATION if state == CLASH else ruling.relation
            edits.append(PlannedEdit(kind, (number,), before, after, relation, ruling.source))
    start = Phrase("", NOUN, "", "event", tuple(olds))
    return Script(start, tuple(edits), start._replace(children=tuple(news), span=whole))


def _phrase(concept: Concept, number: int, vacuous: bool) -> Phrase:
    role = MODIFIER if concept.kind in _WORDS else concept.role.replace(" ", "_") or EVENT
    return Phrase(concept.name, NOUN, role, "vacuous" * vacuous, span=concept.span, id=number)


def _words(text: Analysis, concept: Concept | None) -> str:
    return (text.words(concept.span) or concept.name) if concept else ""


def _aligned(links: list[_Link], premise: Analysis, hypothesis: Analysis) -> list[AlignedPhrases]:
    return [
        AlignedPhrases(
            SUBSTITUTION if old and new else DELETION if old else INSERTION,
            _words(premise, old),
            _words(hypothesis, new),
            ruling.relation,
            *(c.span if c and c.span != NOWHERE else None for c in (old, new)),
        )
        for old, new, _, ruling in _merged(links)
    ]


def _reason(links: list[_Link], premise: Analysis, hypothesis: Analysis) -> str:
    reasons = []
    for old, new, state, ruling in _merged(links):
        before, after = quote(_words(premise, old)), quote(_words(hypothesis, new))
        if state in (EQUIVALENCE, FORWARD):
            continue
        if (strange := old or new) and strange.kind == STRANGE:
            text, name = (premise, "premise") if old else (hypothesis, "hypothesis")
            reasons.append(
                f"training did not show the {name}'s wording at {quote(_words(text, strange))}"
            )
        elif not old:
            reasons.append(f"the premise does not support {after}")
        elif not new or old.name == new.name:
            reasons.append(f"the grammar does not know what {before} does to the premise")
        elif ruling.relation == ALTERNATION:
            reasons.append(f"{before} and {after} may be of different occasions")
        elif state == REVERSE or ruling.source != GRAMMAR:
            reasons.append(f"{after} does not follow from {before}")
        else:
            reasons.append(f"no labelled pair has related {before} to {after}")
    reason = "; ".join(list(dict.fromkeys(reasons))[:3])
    return f"{reason[0].upper()}{reason[1:]}."
