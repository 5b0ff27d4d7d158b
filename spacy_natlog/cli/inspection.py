"""The commands that look into what a pipeline has learned."""

import sys
from collections.abc import Sequence
from pathlib import Path

from spacy.language import Language

from .. import api
from ..errors import InputError
from ..lang import speller
from ..lexicon import entries
from ..lexicon.entries import LexiconEntry
from ..render.text import table
from ..texts import validate
from .output import to_json, writing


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
    if len(terms) > 2:
        raise InputError("Give at most two terms, and put one of several words in quotation marks.")
    own = api.inference_of(nlp).lexicon
    answer = own.query(terms[0], terms[1]) if len(terms) == 2 else None
    found = answer.path if answer else list(own)
    if len(terms) == 1:
        keys = [terms[0], *speller(own.lang).keys(terms[0])]
        found = [entry for entry in found if any(_names(entry, key) for key in keys)]
    with writing(output) as out:
        if as_json:
            listed = [entry._asdict() for entry in found]
            print(to_json(answer._asdict() | {"path": listed} if answer else listed), file=out)
        elif output:
            graph = output.suffix.lower() == ".graphml"
            out.write(entries.graphml(found) if graph else entries.dumps(found))
        else:
            if answer:
                print(*answer[:3])
            _show(found)


def _show(found: Sequence[LexiconEntry]) -> None:
    if found:
        print(table([LexiconEntry._fields, *([str(cell) for cell in entry] for entry in found)]))
    else:
        print("The lexicon has no such entry.", file=sys.stderr)


def _names(entry: LexiconEntry, term: str) -> bool:
    """A word also finds the longer terms that hold it, and a predicate its senses."""
    sides = (f" {side.casefold()} " for side in (entry.left, entry.right))
    return any(f" {term.casefold()} " in side for side in sides)
