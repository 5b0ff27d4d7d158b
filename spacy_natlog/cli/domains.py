"""The commands that train a domain's pipeline and look into it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy.language import Language

from .. import api
from ..errors import InputError
from ..lexicon import learned
from ..pipeline import training
from ..pipeline.inference import validate
from ..render.text import table
from .commands import to_json, writing

_SUMMARY = (
    "{explained:,} of {sentences:,} sentences have a likely meaning, and {used:,} of {pairs:,} "
    "pairs gave {relations:,} relations."
)


def train(
    lang: str,
    output: Path,
    meanings: Path,
    pairs: Path | None,
    schema: Path | None,
    same_scene: bool,
    seed: int,
) -> None:
    nlp = api.load(lang, same_scene=same_scene)
    folder = output.resolve()
    ours = (folder / "natlog_inference").is_dir() and (folder / "config.cfg").is_file()
    if folder.exists() and not (folder.is_dir() and (ours or not any(folder.iterdir()))):
        raise InputError(f"{output} is neither empty nor a pipeline of ours. Choose another name.")
    training.train(nlp, meanings, pairs, schema, seed=seed, progress=True)
    folder.mkdir(parents=True, exist_ok=True)
    # The old pipeline stays whole until the new one is, and other files in its folder stay too.
    with TemporaryDirectory(prefix=".part", dir=folder) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        nlp.to_disk(new)
        old.mkdir()
        for part in sorted(new.iterdir()):
            if (folder / part.name).exists():
                (folder / part.name).rename(old / part.name)
            part.rename(folder / part.name)
    print(_SUMMARY.format(**nlp.meta["natlog_training"]), f"Saved to {output}.", file=sys.stderr)


def parse(nlp: Language, text: str, k_best: int | None, as_json: bool) -> None:
    validate(text, "text", nlp.max_length)
    meaning = nlp(text)._.meaning
    others = meaning.k_best(k_best) if meaning and k_best is not None else []
    if as_json:
        found = meaning.as_dict() if meaning else {"meaning": None}
        print(to_json(found | ({"k_best": [one.as_dict() for one in others]} if others else {})))
    elif meaning is None:
        print("None: the grammar has no meaning for this text.")
    else:
        shown = (
            f"{one}\nprobability {one.probability:.2f}\n{one.tree}" for one in others or [meaning]
        )
        print(*shown, sep="\n\n")


def lexicon(nlp: Language, terms: list[str], output: Path | None, as_json: bool) -> None:
    entries = [e for e in api.inference_of(nlp).lexicon if all(_names(e, term) for term in terms)]
    with writing(output) as out:
        if as_json:
            print(to_json([entry._asdict() for entry in entries]), file=out)
        elif output:
            out.write(learned.dumps(entries))
        elif entries:
            print(table([learned.Learned._fields, *([str(cell) for cell in e] for e in entries)]))
        else:
            print("No such relation was learned.", file=sys.stderr)


def _names(entry: learned.Learned, term: str) -> bool:
    """A predicate's name also finds its senses."""
    sides = (side.casefold() + " " for side in (entry.left, entry.right))
    return any(side.startswith(term.casefold() + " ") for side in sides)
