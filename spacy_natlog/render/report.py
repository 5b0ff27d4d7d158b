"""The report of `spacy-natlog evaluate`."""

from collections.abc import Mapping
from typing import Any

from ..labels import PREDICTIONS
from .text import table

ERRORS_SHOWN = 20
_FIGURES = ("accuracy", "precision", "recall")


def _row(name: str, figures: Mapping[str, Any]) -> list[str]:
    values = ("-" if figures[key] is None else f"{figures[key]:.1f}" for key in _FIGURES)
    return [name, str(figures["pairs"]), *values]


def report(scores: Mapping[str, Any]) -> str:
    parts = [table([["", "pairs", *_FIGURES], _row("all", scores)])]
    if scores["calibration_error"] is not None:
        parts.append(f"Expected calibration error: {scores['calibration_error']:.1f}%")
    if count := scores["unchecked_contradictions"]:
        parts.append(f"Contradictions on non-entailment, left out of precision: {count}")
    if scores["skipped"]:
        parts.append(f'Rows labelled "-", skipped: {scores["skipped"]}')
    confusion = [[gold, *map(str, row.values())] for gold, row in scores["confusion"].items()]
    parts.append(table([["label \\ verdict", *PREDICTIONS], *confusion]))
    if tags := scores["tags"]:
        parts.append(table([["tag", "pairs", *_FIGURES], *(_row(*tag) for tag in tags.items())]))
    if errors := scores["errors"]:
        shown = errors[:ERRORS_SHOWN]
        parts.append(f"{len(shown)} of {len(errors)} errors, wrong answers first (--json has all):")
        columns = ("label", "predicted", "premise", "hypothesis")
        rows = ([_short(error[column]) for column in columns] for error in shown)
        parts.append(table([columns, *rows]))
    return "\n\n".join(parts)


def _short(text: str) -> str:
    return text if len(text) <= 70 else f"{text[:69]}…"
