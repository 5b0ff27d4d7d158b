"""The pipeline that the command line's options ask for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from .. import api
from ..errors import InputError
from ..lang.script import is_japanese
from ..pipeline.inference import checked_threshold
from ..verdict import Verdict

BATCH = 256


@dataclass
class Pipelines:
    """One given pipeline, or one for each language that turns up."""

    lang: str | None
    model: str | None
    same_scene: bool = False
    threshold: float | None = None
    lexicon: Path | None = None
    _loaded: dict[str, Language] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.model:
            nlp = spacy.load(self.model)
            if self.lang and self.lang != nlp.lang:
                raise InputError(
                    f"--lang is {self.lang}, but the language of {self.model} is {nlp.lang}."
                )
            self.lang = str(nlp.lang)
            self._loaded[self.lang] = self._configured(nlp)
        elif self.lang is not None:
            self._pipeline(self.lang)

    def _configured(self, nlp: Language) -> Language:
        settings: dict[str, Any] = {"same_scene": True} if self.same_scene else {}
        if self.threshold is not None:
            settings["threshold"] = checked_threshold(self.threshold)
        if settings:
            inference = api.inference_of(nlp)
            vars(inference).update(settings)
            nlp.get_pipe_config(inference.name).update(settings)  # so that they are saved
        if self.lexicon:
            api.inference_of(nlp).lexicon.read(self.lexicon)
        return nlp

    def _pipeline(self, lang: str) -> Language:
        if lang not in self._loaded:
            self._loaded[lang] = self._configured(api.load(lang))
        return self._loaded[lang]

    def only(self) -> Language:
        if self.lang is None:
            raise InputError("Give --lang en, --lang ja or --model.")
        return self._pipeline(self.lang)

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
