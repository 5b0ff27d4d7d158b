"""The shortest ways to a pipeline and to verdicts."""

from collections.abc import Iterable, Iterator
from os import PathLike
from typing import Any, Literal

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from .errors import InputError, PipelineError
from .lang import language
from .pipeline.factories import TOKENIZER
from .pipeline.inference import NatlogInference
from .texts import validate
from .verdict import Verdict


def blank(lang: str) -> Language:
    """An empty pipeline. Unlike `spacy.blank("ja")`, the Japanese one does not need Sudachi."""
    language(lang)
    config = {"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}} if lang == "ja" else {}
    return spacy.blank(lang, config=config)


def load(lang: str, *, lexicon: str | PathLike[str] | None = None, **settings: Any) -> Language:
    """A pipeline that is ready to judge. The settings are those of its two components.

    `lexicon` is a TSV file of the user's own relations.
    """
    nlp = blank(lang)
    for name in ("natlog_aligner", "natlog_inference"):
        known = nlp.get_factory_meta(name).default_config or {}
        nlp.add_pipe(name, config={key: settings.pop(key) for key in known if key in settings})
    if settings:
        raise InputError(
            f"Unknown setting {', '.join(map(repr, settings))}. "
            "The settings are same_scene, threshold, lexicon, hypotheses and n_best."
        )
    if lexicon is not None:
        inference_of(nlp).lexicon.read(lexicon)
    return nlp


def inference_of(nlp: Language) -> NatlogInference:
    for _, component in reversed(nlp.pipeline):
        if isinstance(component, NatlogInference):
            return component
    raise PipelineError(
        'This pipeline has no natlog_inference. Call `nlp.add_pipe("natlog_aligner")` and then '
        '`nlp.add_pipe("natlog_inference")`.'
    )


def check(
    nlp: Language,
    pairs: Iterable[tuple[str, str]],
    *,
    batch_size: int = 256,
    n_process: int = 1,
    on_error: Literal["raise", "neutral"] = "raise",
) -> Iterator[Verdict]:
    """The verdict on each (premise, hypothesis), in order, as the pairs are read.

    With `on_error="neutral"`, a bad pair gives a neutral verdict whose `error` says what is wrong.
    """
    if on_error not in ("raise", "neutral"):
        raise InputError(f'on_error must be "raise" or "neutral", not {on_error!r}.')
    if batch_size < 1 or (n_process < 1 and n_process != -1):
        raise InputError("batch_size and n_process must be at least 1, or n_process -1 for all.")
    inference_of(nlp).check_place(nlp)
    jobs = (_job(nlp, pair) for pair in pairs)
    docs = nlp.pipe(jobs, as_tuples=True, batch_size=batch_size, n_process=n_process)
    return _verdicts(docs, on_error == "raise")


def _job(nlp: Language, pair: Any) -> tuple[Doc, tuple[str, str]]:
    """A Doc, with its hypothesis or its error. Errors are found here, outside the workers."""
    try:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise InputError(f"Expected a premise and a hypothesis, found {pair!r:.80}.")
        premise, hypothesis = pair
        validate(premise, "premise", nlp.max_length)
        validate(hypothesis, "hypothesis", nlp.max_length)
    except InputError as error:
        return nlp.make_doc(""), ("", str(error))
    doc = nlp.make_doc(premise)
    doc._.hypotheses = [hypothesis]
    return doc, (hypothesis, "")


def _verdicts(docs: Iterable[tuple[Doc, tuple[str, str]]], strict: bool) -> Iterator[Verdict]:
    for number, (doc, (hypothesis, error)) in enumerate(docs, start=1):
        if error and strict:
            raise InputError(f"Pair {number}: {error}")
        yield Verdict.of(reason=error, error=error) if error else doc._.entailment[hypothesis]
