"""Derivations and alignments in the words of the two texts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..alignment.aligner import Alignment, deletion_relation
from ..analysis import Analysis
from ..logic.edits import DELETION, INSERTION, QUANTIFIER, REORDERING, ROLE, SUBSTITUTION
from ..logic.notation import write
from ..logic.proof import ASSUMPTION, DEDUCTION, EMBEDDING, MATCH, RESOLUTION, Step, rewriting
from ..logic.relations import EQUIVALENCE, INDEPENDENCE, converse, join
from ..logic.search import PlannedEdit
from ..logic.tree import ATTRIBUTE, COORDINATION, NOWHERE, OBJECT, SUBJECT, Phrase, cover, overlap
from ..verdict import AlignedPhrases
from .facts import Fact
from .prover import Derivation

_ARGUMENTS = (SUBJECT, OBJECT, ATTRIBUTE)
_STOP = re.compile(r"[.!?。;]")


def words(text: Analysis, phrase: Phrase | None, kind: str) -> str:
    """What an edit of this kind touches of a phrase."""
    if phrase is None:
        return ""
    if kind == SUBSTITUTION:
        return text.words(phrase.span) or phrase.head
    if kind in (QUANTIFIER, ROLE):
        return text.words(cover(phrase.cue, phrase.span)) or phrase.operator
    return text.words(phrase.extent()) or phrase.head or phrase.operator


def _both(premise: Analysis, hypothesis: Analysis, edits: tuple[PlannedEdit, ...]) -> list[str]:
    old = (words(premise, edit.old, edit.kind) for edit in edits)
    new = (words(hypothesis, edit.new, edit.kind) for edit in edits)
    return [" … ".join(filter(None, side)) for side in (old, new)]


def _clause(text: Analysis, clause: Phrase) -> str:
    """The words of an extracted clause, which need not stand together in the text."""
    if clause.pos != COORDINATION and clause.children and _is_made_up(clause):
        return _spelled_out(text, clause)
    spans = sorted({s for part in clause.walk() for s in (part.cue, part.span)} - {NOWHERE})
    runs = spans[:1]
    for start, end in spans[1:]:
        between = text.words((runs[-1][1], start))
        if len(between.split()) < 2 and len(between) < 6 and not _STOP.search(between):
            runs[-1] = cover(runs[-1], (start, end))
        else:
            runs.append((start, end))
    # A subject from a later sentence still comes first.
    subject = clause.children[0].span if clause.children else NOWHERE
    if _STOP.search(text.words((clause.span[1], subject[0]))):
        runs.sort(key=lambda run: not overlap(run, subject))
    return " … ".join(map(text.words, runs))


def _is_made_up(clause: Phrase) -> bool:
    """Whether its verb or a negation is not in the text."""
    denied = any(c.operator == "not" and c.span == NOWHERE for c in clause.children)
    return denied or (clause.span == NOWHERE and bool(clause.head))


def _spelled_out(text: Analysis, clause: Phrase) -> str:
    def said(child: Phrase) -> str:
        bare = words(text, child._replace(cue=NOWHERE), DELETION)
        return f"{child.role} {bare}" if child.nominal and child.role not in _ARGUMENTS else bare

    before = [c for c in clause.children if c.role == SUBJECT or not (c.nominal or c.role)]
    after = [child for child in clause.children if child not in before]
    verb = text.words(clause.span) or clause.head.split("|")[0].split(",")[0]
    return " ".join(filter(None, [*map(said, before), verb, *map(said, after)]))


def steps(proof: Derivation, premise: Analysis, hypothesis: Analysis, claim: int) -> list[Step]:
    """Those of its lemmas, each before its use, and then its own."""
    lemmas = list({id(lemma): lemma for lemma in _lemmas(proof)}.values())
    numbered = [
        replace(step, lemma=number)
        for number, lemma in enumerate(lemmas, 1)
        for step in _chain(lemma, premise, None, claim)
    ]
    return numbered + _chain(proof, premise, hypothesis, claim)


def _lemmas(proof: Derivation) -> Iterator[Derivation]:
    for lemma in (lemma for origin in proof.fact.origins() for lemma in origin.lemmas):
        yield from (*_lemmas(lemma), lemma)


def _drawn(fact: Fact, premise: Analysis, claim: int) -> list[Step]:
    """The steps from a sentence of the premise to a fact."""
    if fact.origin is None:
        return []
    kind, last, source, path, phrases, _, _ = fact.origin
    chain = _drawn(last, premise, claim)
    whole = premise.words(last.sentence.span) if last.sentence and not chain else ""
    texts = whole or _clause(premise, last.tree), _clause(premise, fact.tree)
    given = write(Phrase("", "", children=phrases)) if kind == DEDUCTION else ""
    if kind == RESOLUTION:
        texts = _clause(premise, last.tree.at(path)), _clause(premise, phrases[0])
        given = write(phrases[0])
    so_far = chain[-1].result if chain else EQUIVALENCE
    step = rewriting(kind, texts, last.tree, fact.tree, so_far, claim)
    return [*chain, replace(step, source=source, path=path, phrase=given)]


def _chain(proof: Derivation, premise: Analysis, text: Analysis | None, claim: int) -> list[Step]:
    """A lemma has no text of its own: it is put together from the premise's phrases."""
    hypothesis = text or premise
    chain = _drawn(proof.fact, premise, claim)

    def result() -> str:
        return chain[-1].result if chain else EQUIVALENCE

    def rewrite(kind: str, texts: tuple[str, str], before: Phrase, after: Phrase) -> None:
        chain.append(rewriting(kind, texts, before, after, result(), claim))

    script = proof.script
    if proof.same_scene:
        rewrite(ASSUMPTION, ("", ""), proof.fact.tree, script.start)
    before = write(script.start)
    for planned, edit, outcome, _ in proof.moves:
        old, new = _both(premise, hypothesis, planned)
        whole = edit.kind == INSERTION
        phrase = edit.phrase and (edit.phrase if whole else edit.phrase._replace(children=()))
        step = Step(
            edit.kind,
            old,
            new,
            outcome.relation,
            _source(planned[0]),
            outcome.polarity,
            outcome.projected,
            join(result(), outcome.projected),
            before,
            write(outcome.tree),
            claim,
            edit.path,
            write(phrase) if phrase else "",
            edit.detail,
        )
        chain.append(step)
        before = step.after
    last = proof.moves[-1].outcome.tree if proof.moves else script.start
    met = ("", _clause(text, proof.target)) if text else (_clause(premise, proof.fact.tree), "")
    rewrite(MATCH, met, last, proof.target)
    if proof.target is not proof.claim:
        texts = _clause(hypothesis, proof.target), words(hypothesis, proof.claim, EMBEDDING)
        rewrite(EMBEDDING, texts, proof.target, proof.claim)
    return chain


def _source(edit: PlannedEdit) -> str:
    phrase = edit.old or edit.new
    listed = edit.kind != REORDERING and phrase and phrase.operator and not phrase.nominal
    if edit.kind in (QUANTIFIER, ROLE) or (edit.kind != SUBSTITUTION and listed):
        return "closed_class"
    return edit.source


def aligned_phrases(
    alignment: Alignment, premise: Analysis, hypothesis: Analysis
) -> list[AlignedPhrases]:
    aligned = []
    for old, new, finding in alignment.links:
        if old and new:
            kind, relation = SUBSTITUTION, finding.relation if finding else INDEPENDENCE
        elif old:
            kind, relation = DELETION, deletion_relation(old)
        elif new:
            kind, relation = INSERTION, converse(deletion_relation(new))
        spans = [None if not side or side.span == NOWHERE else side.span for side in (old, new)]
        texts = words(premise, old, SUBSTITUTION), words(hypothesis, new, SUBSTITUTION)
        aligned.append(AlignedPhrases(kind, *texts, relation, spans[0], spans[1]))
    return aligned
