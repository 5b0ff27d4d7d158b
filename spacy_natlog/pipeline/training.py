"""Trains a pipeline's components in one call, through the methods that `spacy train` uses."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, Final, cast

from spacy.language import Language
from spacy.training import Example
from spacy.util import minibatch
from tqdm import tqdm

from .. import api, corpus
from ..errors import InputError
from ..lang.script import is_japanese
from . import examples
from .component import Component

EPOCHS: Final = 2  # as in Watanabe et al. (2012)
_BATCH = 64


def train(
    nlp: Language | str,
    meanings: corpus.Source | None = None,
    pairs: corpus.Source | None = None,
    schema: str | PathLike[str] | None = None,
    *,
    epochs: int = EPOCHS,
    seed: int = 0,
    progress: bool = False,
) -> Language:
    """Learn from labelled pairs and, given meanings, a grammar. Missing components are added.

    `nlp` is a pipeline, which is changed and returned, or the code of a language for a new one.
    """
    nlp = api.load(nlp) if isinstance(nlp, str) else nlp
    if not isinstance(seed, int) or seed < 0:
        raise InputError(f"The seed must be a whole number from 0, not {seed!r}.")
    if not isinstance(epochs, int) or epochs < 1:
        raise InputError(f"epochs must be a whole number from 1, not {epochs!r}.")
    if not isinstance(schema, str | PathLike | None):
        raise InputError(f"The schema must be the path of a YAML file, not {schema!r:.60}.")
    if meanings is None and (pairs is None or schema is not None):
        raise InputError("Give pairs, or meanings, or both. A schema needs meanings.")
    sentences = [] if meanings is None else checked(nlp, meanings, "meanings")
    labelled = [] if pairs is None else checked(nlp, pairs, "pairs")
    if meanings is None and not any(p.teaches for _, p in examples.gold_pairs(labelled)):
        raise InputError('No pair has a "label" or an "alignment", so there is nothing to learn.')

    def bar(rounds: Sequence[Any], stage: str) -> Iterable[Any]:
        return tqdm(rounds, stage, unit=" rounds") if progress else rounds

    nlp.meta.pop("natlog_training", None)
    inference = _component(nlp, "natlog_inference")
    aligner = _component(nlp, "natlog_aligner", before=inference.name)
    if sentences:
        grammar = _component(nlp, "natlog_grammar", before=aligner.name)
        grammar.restart([*sentences, *labelled], schema and Path(schema), seed, bar)
    elif grammar := _component(nlp, "natlog_grammar", add=False):
        grammar.update(labelled)
        grammar.settle(bar)
    random = Random(seed)
    for epoch in range(1, epochs + 1) if labelled else ():
        random.shuffle(labelled)
        name = f"epoch {epoch} of {epochs}"
        with tqdm(desc=name, total=len(labelled), unit=" pairs", disable=not progress) as done:
            losses: dict[str, float] = {}
            for batch in minibatch(labelled, _BATCH):
                aligner.update(batch, losses=losses)
                inference.update(batch, losses=losses)
                done.set_postfix(loss=losses[aligner.name] / (done.n + len(batch)), refresh=False)
                done.update(len(batch))
    inference.report({"entries": len(inference.lexicon)})
    return nlp


def checked(nlp: Language, source: corpus.Source, name: str) -> list[Example]:
    """The examples of "pairs", of "meanings" or of any "rows", in the pipeline's language."""
    found = list(examples.read(nlp, source, name))
    japanese = sum(is_japanese(one.reference.text) for one in found) > len(found) / 2
    if japanese != (nlp.lang == "ja"):
        are = "are" if japanese else "are not"
        raise InputError(f"The language is {nlp.lang}, but most of the sentences {are} Japanese.")
    return found


def _component(nlp: Language, factory: str, before: str | None = None, add: bool = True) -> Any:
    for name, component in nlp.components:
        if nlp.get_pipe_meta(name).factory == factory:
            cast(Component, component).nlp = nlp  # a sourced one must work with these neighbours
            return component
    return nlp.add_pipe(factory, before=before) if add else None
