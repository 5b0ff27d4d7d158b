"""What the commands do."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import tee
from pathlib import Path
from typing import Any, TextIO

from tqdm import tqdm

from .. import scoring
from ..errors import InputError
from ..render.report import report
from ..rows import Row, label, read
from ..verdict import Verdict
from .pipelines import Pipelines


def to_json(data: Any) -> str:
    # Half a surrogate pair, which JSON input may hold, goes back out as the escape it came in as.
    return json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace").decode()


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
    if output and output.exists() and file.exists() and output.samefile(file):
        raise InputError(f"The output {output} is the input. Choose another name.")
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


@contextmanager
def writing(path: Path | None) -> Iterator[TextIO]:
    """Standard output, or a file that replaces the old one only once it is complete."""
    if path is None:
        yield sys.stdout
    elif path.exists() and not path.is_file():
        with path.open("w", encoding="utf-8") as device:
            yield device
    else:
        path = path.resolve()
        draft = path.with_name(f".{path.name}.{os.getpid()}.part")
        try:
            with draft.open("w", encoding="utf-8") as file:
                yield file
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def evaluate(pipelines: Pipelines, file: Path, as_json: bool) -> None:
    rows = list(read(file))
    labels = [_label(row) for row in rows]
    kept = [(row, gold) for row, gold in zip(rows, labels, strict=True) if gold != "-"]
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
        outcomes.append(scoring.Outcome(gold, verdict.label, names, pair, verdict.reason))
    scores = scoring.score(outcomes) | {"skipped": len(rows) - len(kept)}
    print(to_json(scores) if as_json else report(scores))


def _label(row: Row) -> str:
    if row.error:
        raise InputError(f"{row.place}: {row.error}")
    return label(row, row.get("label"))
