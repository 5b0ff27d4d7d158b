"""Trains the components of a pipeline."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from spacy.language import Language
from tqdm import tqdm

from .. import api, corpus
from ..errors import InputError
from ..grammar import training
from ..grammar.schema import Schema
from ..lang import language
from ..lang.script import is_japanese
from .inference import NatlogInference


def train(
    nlp: Language | str,
    meanings: corpus.Source,
    pairs: corpus.Source | None = None,
    schema: str | PathLike[str] | None = None,
    *,
    seed: int = 0,
    progress: bool = False,
) -> Language:
    """Learn a grammar from meanings and, from pairs, its relations. Missing components are added.

    `nlp` is a pipeline, which is changed and returned, or the code of a language for a new one.
    """
    nlp = api.load(nlp) if isinstance(nlp, str) else nlp
    if not isinstance(seed, int) or seed < 0:
        raise InputError(f"The seed must be a whole number from 0, not {seed!r}.")

    if not isinstance(schema, str | PathLike | None):
        raise InputError(f"The schema must be the path of a YAML file, not {schema!r:.60}.")

    def bar(rounds: Sequence[Any], stage: str) -> Iterable[Any]:
        return tqdm(rounds, stage, unit=" rounds") if progress else rounds

    lang = language(nlp.lang)
    sentences = corpus.meanings(meanings, lang)
    labelled = [] if pairs is None else corpus.pairs(pairs)
    japanese = sum(is_japanese(text) for text, _ in sentences) > len(sentences) / 2
    if japanese != (nlp.lang == "ja"):
        are = "are" if japanese else "are not"
        raise InputError(f"The language is {nlp.lang}, but most of the sentences {are} Japanese.")
    known = Schema() if schema is None else Schema.read(Path(schema))
    scene = any(c.same_scene for _, c in nlp.components if isinstance(c, NatlogInference))
    trained = training.train(lang, sentences, labelled, known, scene, seed, bar)

    inference = _component(nlp, "natlog_inference")
    aligner = _component(nlp, "natlog_aligner", before=inference.name)
    _component(nlp, "natlog_grammar", before=aligner.name).trained = trained.parser
    inference.lexicon = tuple(trained.lexicon)
    nlp.meta["natlog_training"] = trained.summary
    return nlp


def _component(nlp: Language, factory: str, before: str | None = None) -> Any:
    for name, component in nlp.components:
        if nlp.get_pipe_meta(name).factory == factory:
            return component
    return nlp.add_pipe(factory, before=before)
