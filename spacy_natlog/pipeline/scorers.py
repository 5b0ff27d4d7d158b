"""The scores that `nlp.evaluate` gives, from 0 to 1. One that no example bears on is None."""

from collections.abc import Iterable
from typing import Any

from spacy.scorer import PRFScore
from spacy.training import Example

from .. import corpus, scoring
from ..grammar import formula
from ..labels import ANY
from ..logic.edits import SUBSTITUTION
from .aligner import NatlogAligner
from .examples import gold_pairs, gold_row

Scores = dict[str, float | None]


def entailment(examples: Iterable[Example], **_: Any) -> Scores:
    outcomes = []
    for example, pair in gold_pairs(examples):
        if pair.labels != ANY:
            verdict = example.predicted._.entailment[pair.hypothesis]
            outcomes.append(scoring.Outcome(pair.labels, verdict.label, verdict.score))
    figures = scoring.figures(outcomes)
    return {
        f"natlog_{name}": None if figures[name] is None else round(figures[name] / 100, 4)
        for name in ("accuracy", "precision", "recall", "calibration_error")
    }


def alignment(examples: Iterable[Example], **_: Any) -> Scores:
    """A link is right if its two heads start within those of a gold one."""
    score = PRFScore()
    for example, pair in gold_pairs(examples):
        if pair.alignment is not None and (aligner := NatlogAligner.of(example.predicted)):
            found = set()
            for link in next(iter(aligner.align(example.predicted, pair.hypothesis)), []):
                if link.edit == SUBSTITUTION and link.premise_span and link.hypothesis_span:
                    starts = link.premise_span[0], link.hypothesis_span[0]
                    found.add(next((g for g in pair.alignment if g.holds(*starts)), starts))
            score.score_set(found, set(pair.alignment))
    return _named("natlog_alignment", score)


def meaning(examples: Iterable[Example], **_: Any) -> Scores:
    """A parse is right if it is one of the candidates."""
    score = PRFScore()
    for example in examples:
        if (row := gold_row(example)) and corpus.has_meanings(row):
            gold = {candidate.canonical() for candidate in corpus.candidates(row)}
            found = example.predicted._.meaning
            right = found is not None and formula.read(str(found)).canonical() in gold
            score += PRFScore(tp=right, fp=found is not None and not right, fn=bool(gold) - right)
    return _named("natlog_meaning", score)


def _named(prefix: str, score: PRFScore) -> Scores:
    figures = {"p": score.precision, "r": score.recall, "f": score.fscore}
    return {f"{prefix}_{name}": value if len(score) else None for name, value in figures.items()}
