"""The commands that train a pipeline, and prepare its data for spaCy's own commands."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from spacy.language import Language
from spacy.tokens import DocBin

from ..errors import InputError
from ..pipeline import training
from ..render.text import table
from .output import draft_of, refuse_overwriting

_SUMMARIES = {
    "sentences": "{explained:,} of {sentences:,} sentences have a likely meaning.",
    "pairs": "The grammar reads {used:,} of {pairs:,} pairs.",
    "labelled": (
        "No proof reaches the label of {unreachable:,} of {labelled:,} distinct pairs, "
        "so they taught no weight or relation."
    ),
    "entries": "The lexicon has {entries:,} entries.",
}


def train(nlp: Language, output: Path, dev: Path | None, learns: bool, **data: Any) -> None:
    """If it `learns` nothing, the pipeline is saved with its new settings and entries."""
    folder = output.resolve()
    ours = (folder / "natlog_inference").is_dir() and (folder / "config.cfg").is_file()
    if folder.exists() and not (folder.is_dir() and (ours or not any(folder.iterdir()))):
        raise InputError(f"{output} is neither empty nor a pipeline of ours. Choose another name.")
    held_out = training.checked(nlp, dev, "rows") if dev else []
    if learns:
        training.train(nlp, progress=True, **data)
        counts = nlp.meta["natlog_training"]
        for name, line in _SUMMARIES.items():
            if counts.get(name) or name == "entries":
                print(line.format(**counts), file=sys.stderr)
    scores = nlp.evaluate(held_out) if held_out else {}
    ours_alone = {k: v for k, v in scores.items() if k.startswith("natlog_") and v is not None}
    if learns or dev:
        nlp.meta["performance"] = ours_alone
    with _replacing(folder) as new:
        nlp.to_disk(new)
    print(f"Saved to {output}.", file=sys.stderr)
    if dev:
        rows = ([k.removeprefix("natlog_"), f"{100 * v:.1f}"] for k, v in ours_alone.items())
        print(table([[f"held out, {len(held_out):,} rows", "%"], *rows]))


@contextmanager
def _replacing(folder: Path) -> Iterator[Path]:
    """A path whose contents then move into the folder: all, or none. Its other files stay."""
    with ExitStack() as undo:
        if not folder.exists():
            folder.mkdir(parents=True)
            undo.callback(folder.rmdir)
        scratch = Path(mkdtemp(prefix=".part", dir=folder))
        undo.callback(shutil.rmtree, scratch)
        new, old = scratch / "new", scratch / "old"
        yield new
        old.mkdir()
        names = {part.name for part in new.iterdir()} | {"natlog_grammar"}
        for (source, target), name in product([(folder, old), (new, folder)], sorted(names)):
            if (source / name).exists():
                undo.callback(_restore, target / name, source / name)
                (source / name).rename(target / name)
        undo.pop_all()
    shutil.rmtree(scratch)


def _restore(moved: Path, place: Path) -> None:
    if moved.exists() and not place.exists():
        moved.rename(place)


def convert(nlp: Language, file: Path, output: Path) -> None:
    refuse_overwriting(file, output)
    docs = DocBin(docs=(example.reference for example in training.checked(nlp, file, "rows")))
    with draft_of(output) as draft:
        docs.to_disk(draft)
    print(f"Wrote {len(docs):,} examples to {output}.", file=sys.stderr)
