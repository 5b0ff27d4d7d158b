"""The commands that judge pairs."""

import sys
from collections.abc import Iterable, Iterator
from itertools import tee
from pathlib import Path

from tqdm import tqdm

from .. import labels, scoring
from ..errors import InputError
from ..render.report import report
from ..rows import Row, read
from ..verdict import Verdict
from .output import refuse_overwriting, to_json, writing
from .pipelines import Pipelines


def check(pipelines: Pipelines, premise: str, hypothesis: str, as_json: bool) -> None:
    (verdict,) = pipelines.check([(premise, hypothesis)])
    if verdict.error:
        raise InputError(verdict.error)
    print(to_json(verdict) if as_json else verdict)


def _judged(pipelines: Pipelines, rows: Iterable[Row]) -> Iterator[tuple[Row, Verdict]]:
    ours, theirs = tee(rows)
    verdicts = pipelines.check((row.get("premise"), row.get("hypothesis")) for row in theirs)
    progress = tqdm(verdicts, unit=" pairs", disable=None, leave=False)
    for row, verdict in zip(ours, progress, strict=True):
        yield row, Verdict.of(reason=row.error, error=row.error) if row.error else verdict


def predict(pipelines: Pipelines, file: Path, output: Path | None) -> None:
    refuse_overwriting(file, output)
    failed = 0
    with writing(output) as out:
        for row, verdict in _judged(pipelines, read(file)):
            if "verdict" in row.columns:
                raise InputError(f'{row.place}: the column "verdict" would be lost. Rename it.')
            print(to_json({**row.columns, "verdict": verdict}), file=out)
            if verdict.error:
                failed += 1
                tqdm.write(f"{row.place}: {verdict.error}", file=sys.stderr)
    if failed:
        raise InputError(f"{failed} of the rows could not be judged. Each was written as neutral.")


def evaluate(pipelines: Pipelines, file: Path, as_json: bool) -> None:
    rows = list(read(file))
    golds = [_label(row) for row in rows]
    kept = [(row, gold) for row, gold in zip(rows, golds, strict=True) if gold != labels.ANY]
    if not kept:
        raise InputError(f"{file} has no labelled pairs.")
    outcomes = []
    for (row, verdict), (_, gold) in zip(
        _judged(pipelines, (r for r, _ in kept)), kept, strict=True
    ):
        if verdict.error:
            raise InputError(f"{row.place}: {verdict.error}")
        tags = row.get("tags") or []
        pair = {name: row.get(name) for name in ("id", "premise", "hypothesis")}
        names = [str(tag) for tag in (tags if isinstance(tags, list) else [tags])]
        outcomes.append(
            scoring.Outcome(gold, verdict.label, verdict.score, names, pair, verdict.reason)
        )
    scores = scoring.score(outcomes) | {"skipped": len(rows) - len(kept)}
    print(to_json(scores) if as_json else report(scores))


def _label(row: Row) -> frozenset[str]:
    if row.error:
        raise InputError(f"{row.place}: {row.error}")
    with row.blamed():
        return labels.allowed(labels.read(row.get("label"))[0])
