"""The pipeline that the command line's options ask for."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import spacy
from spacy.language import Language

from .. import api
from ..errors import InputError
from ..lang.script import is_japanese
from ..verdict import Verdict

BATCH = 256


def saved(model: str, lang: str | None) -> Language:
    nlp = spacy.load(model)
    if lang and lang != nlp.lang:
        raise InputError(f"--lang is {lang}, but the language of {model} is {nlp.lang}.")
    return nlp


class Pipelines:
    """One given pipeline, or one for each language that turns up."""

    def __init__(self, lang: str | None, model: str | None, same_scene: bool) -> None:
        self.same_scene = same_scene
        self.loaded: dict[str, Language] = {}
        self.lang = lang
        if model:
            nlp = saved(model, lang)
            api.inference_of(nlp).same_scene |= same_scene
            self.lang = str(nlp.lang)
            self.loaded[self.lang] = nlp
        elif lang is not None:
            self._pipeline(lang)

    def _pipeline(self, lang: str) -> Language:
        if lang not in self.loaded:
            self.loaded[lang] = api.load(lang, same_scene=self.same_scene)
        return self.loaded[lang]

    def check(self, pairs: Iterable[tuple[Any, Any]]) -> Iterator[Verdict]:
        """The verdicts in order. A bad pair's verdict carries its error."""
        stream = iter(pairs)
        while batch := list(islice(stream, BATCH)):
            langs = [self.lang or ("ja" if is_japanese(f"{p}{h}") else "en") for p, h in batch]
            verdicts = {
                lang: api.check(
                    self._pipeline(lang),
                    [pair for pair, own in zip(batch, langs, strict=True) if own == lang],
                    on_error="neutral",
                )
                for lang in set(langs)
            }
            yield from (next(verdicts[lang]) for lang in langs)
