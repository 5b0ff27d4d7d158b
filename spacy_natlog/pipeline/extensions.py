"""The extension attributes. All that they keep on a Doc is JSON-shaped, with character offsets."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from typing import Any, Final

from spacy.tokens import Doc, Span, Token

from ..errors import InputError, PipelineError
from ..meaning import Meaning
from ..verdict import Verdict, as_dict

MEANING: Final = "natlog_meaning"
PHRASES: Final = "natlog_phrases"
HYPOTHESES: Final = "natlog_hypotheses"
VERDICTS: Final = "natlog_verdicts"
MONOTONICITY: Final = "natlog_monotonicity"

_ADD_BOTH = '`nlp.add_pipe("natlog_aligner")` and then `nlp.add_pipe("natlog_inference")`'


def register_extensions() -> None:
    """Declare the attributes. Call this to read stored Docs without a pipeline."""
    Doc.set_extension("hypotheses", getter=_hypotheses, setter=_set_hypotheses, force=True)
    Doc.set_extension("entailment", getter=Entailment, setter=_set_verdicts, force=True)
    Doc.set_extension("meaning", getter=_meaning, setter=_set_meaning, force=True)
    Doc.set_extension("natlog_phrases", getter=_phrases, force=True)
    Doc.set_extension("natlog_alignments", getter=_alignments, force=True)
    Token.set_extension("monotonicity", getter=_monotonicity, force=True)


class Entailment(dict[str, Verdict]):
    """A Doc's verdicts by hypothesis. One that is not there yet is judged, and kept."""

    def __init__(self, doc: Doc) -> None:
        stored = doc.user_data.get(VERDICTS, {})
        super().__init__({text: Verdict(data) for text, data in stored.items()})
        self._doc = doc

    def __missing__(self, hypothesis: str) -> Verdict:
        from .inference import NatlogInference

        component = NatlogInference.of(self._doc)
        if component is None:
            raise PipelineError(_cut_off(self._doc, NatlogInference.factory))
        verdict = self[hypothesis] = component.judge(self._doc, hypothesis)
        # A new dict, since a copy of the Doc shares the old one.
        stored = self._doc.user_data.get(VERDICTS, {})
        self._doc.user_data[VERDICTS] = {**stored, hypothesis: dict(verdict)}
        return verdict

    def get(self, hypothesis: str, default: Any = None, /) -> Verdict:
        return self[hypothesis]

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def _cut_off(doc: Doc, factory: str) -> str:
    if factory in doc.user_data:
        return (
            f"The {factory} that saw this Doc is not in this process, so only what is stored can "
            "be read. Run it through a pipeline again: `doc = nlp(doc)`."
        )
    if factory == "natlog_grammar":
        return (
            "This Doc has not been through natlog_grammar. Train a pipeline with "
            "`spacy-natlog train --meanings FILE`, and make the Doc with its `nlp(text)`."
        )
    return (
        f"This Doc has not been through {factory}. Call {_ADD_BOTH}, make sure that both are "
        "enabled, and make the Doc with `nlp(text)`."
    )


def _stored(doc: Doc, key: str, factory: str) -> Any:
    if key not in doc.user_data:
        raise PipelineError(_cut_off(doc, factory))
    return doc.user_data[key]


def _set_verdicts(doc: Doc, verdicts: Mapping[str, Mapping[str, Any]]) -> None:
    doc.user_data[VERDICTS] = {text: dict(verdict) for text, verdict in verdicts.items()}


def _hypotheses(doc: Doc) -> list[str]:
    # The stored list itself, so that it can be appended to. DocBin brings it back as a tuple.
    if not isinstance(doc.user_data.get(HYPOTHESES), list):
        doc.user_data[HYPOTHESES] = list(doc.user_data.get(HYPOTHESES, ()))
    hypotheses: list[str] = doc.user_data[HYPOTHESES]
    return hypotheses


def _set_hypotheses(doc: Doc, hypotheses: Iterable[str]) -> None:
    if isinstance(hypotheses, str) or not isinstance(hypotheses, Iterable):
        raise InputError(f"doc._.hypotheses takes a list of strings, such as [{hypotheses!r:.60}].")
    doc.user_data[HYPOTHESES] = list(hypotheses)


def _meaning(doc: Doc) -> Meaning | None:
    def alternatives(k: int) -> list[dict[str, Any]]:
        from .grammar import NatlogGrammar

        component = NatlogGrammar.of(doc)
        if component is None:
            raise PipelineError(_cut_off(doc, NatlogGrammar.factory))
        return component.k_best(doc.text, k)

    data = _stored(doc, MEANING, "natlog_grammar")
    return Meaning(data, doc.text, alternatives) if data else None


def _set_meaning(doc: Doc, meaning: Mapping[str, Any] | None) -> None:
    if meaning is not None and not (isinstance(meaning, Mapping) and "formula" in meaning):
        raise InputError(f"doc._.meaning takes a Meaning or None, not {meaning!r:.60}.")
    doc.user_data[MEANING] = meaning and dict(meaning)


def _phrases(doc: Doc) -> list[Span]:
    offsets = _stored(doc, PHRASES, "natlog_aligner")
    spans = (doc.char_span(start, end, alignment_mode="expand") for start, end in offsets)
    return [span for span in spans if span is not None]


def _alignments(doc: Doc) -> dict[str, list[dict[str, Any]]]:
    from .aligner import NatlogAligner

    component = NatlogAligner.of(doc)
    if component is None:
        raise PipelineError(_cut_off(doc, NatlogAligner.factory))
    texts = dict.fromkeys([*_hypotheses(doc), *doc.user_data.get(VERDICTS, ())])
    best = {text: next(iter(component.align(doc, text)), []) for text in texts}
    return {text: [as_dict(link) for link in links] for text, links in best.items()}


def _monotonicity(token: Token) -> str:
    marks = _stored(token.doc, MONOTONICITY, "natlog_inference")
    index = bisect_right(marks, token.idx, key=lambda mark: mark[0]) - 1
    return str(marks[index][2]) if index >= 0 and token.idx < marks[index][1] else "up"
