"""The `natlog_inference` component."""

from collections.abc import Iterable
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError, PipelineError
from ..inference.judge import Judge
from ..lang import lexicon
from ..verdict import Verdict
from .aligner import NatlogAligner
from .component import Component
from .extensions import MONOTONICITY, VERDICTS

_NO_ALIGNER = (
    "natlog_inference needs natlog_aligner to run before it. Add it with "
    '`nlp.add_pipe("natlog_aligner", before="{name}")`. If it is already in the pipeline, enable '
    'it, or call `nlp.remove_pipe("natlog_aligner")` first to move it.'
)


def validate(text: Any, name: str, max_length: int) -> None:
    if not isinstance(text, str):
        raise InputError(f"The {name} must be a string, not {type(text).__name__}.")
    if name == "hypothesis" and not text.strip():
        raise InputError("The hypothesis is empty. Give a sentence to judge.")
    if len(text) > max_length:
        raise InputError(f"The {name} has more than nlp.max_length, {max_length:,} characters.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"The {name} is not valid Unicode: {error.reason}.") from None


class NatlogInference(Component):
    """Judges hypotheses against a Doc, and marks the monotonicity of its tokens."""

    factory = "natlog_inference"

    def __init__(
        self,
        nlp: Language,
        name: str = factory,
        *,
        same_scene: bool = False,
        hypotheses: Iterable[str] = (),
    ) -> None:
        self.same_scene, self.hypotheses = same_scene, list(hypotheses)
        for hypothesis in self.hypotheses:
            validate(hypothesis, "hypothesis", nlp.max_length)
        super().__init__(nlp, name)

    def check_place(self, nlp: Language) -> None:
        components = [component for _, component in nlp.pipeline]
        if not any(isinstance(c, NatlogAligner) for c in components[: components.index(self)]):
            raise PipelineError(_NO_ALIGNER.format(name=self.name))

    def annotate(self, docs: list[Doc]) -> None:
        aligner = self._aligner(docs[0])
        wanted = [self._wanted(doc, aligner) for doc in docs]
        analyses = aligner.hypotheses(text for texts in wanted for text in texts)
        judge = self._judge(aligner)
        for doc, texts in zip(docs, wanted, strict=True):
            premise = aligner.premise(doc)
            marks = [list(mark) for s in premise.sentences for mark in s.monotonicity()]
            doc.user_data[MONOTONICITY] = marks
            doc.user_data[VERDICTS] = {t: dict(judge(premise, analyses[t])) for t in texts}

    def _wanted(self, doc: Doc, aligner: NatlogAligner) -> list[str]:
        own = doc._.hypotheses
        for text in own:
            validate(text, "hypothesis", aligner.nlp.max_length)
        return list(dict.fromkeys([*self.hypotheses, *own]))

    def judge(self, doc: Doc, hypothesis: str) -> Verdict:
        aligner = self._aligner(doc)
        validate(hypothesis, "hypothesis", aligner.nlp.max_length)
        analysis = aligner.hypotheses([hypothesis])[hypothesis]
        return self._judge(aligner)(aligner.premise(doc), analysis)

    def _judge(self, aligner: NatlogAligner) -> Judge:
        return Judge(aligner.aligner, lexicon(self.lang), self.same_scene)

    def _aligner(self, doc: Doc) -> NatlogAligner:
        if found := NatlogAligner.of(doc):
            return found
        raise PipelineError(_NO_ALIGNER.format(name=self.name))
