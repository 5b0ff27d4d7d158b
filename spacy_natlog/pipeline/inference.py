"""The `natlog_inference` component."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc

from ..analysis import Analysis
from ..errors import InputError, PipelineError
from ..inference.judge import Judge
from ..lang import lexicon
from ..lexicon import learned
from ..verdict import Verdict
from .aligner import NatlogAligner
from .component import TableComponent
from .extensions import MONOTONICITY, VERDICTS

if TYPE_CHECKING:
    from ..grammar.theory import Theory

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


class NatlogInference(TableComponent):
    """Judges hypotheses against a Doc, and marks the monotonicity of its tokens."""

    factory = "natlog_inference"
    file = "lexicon.tsv"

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
        self.lexicon: tuple[learned.Learned, ...] = ()
        super().__init__(nlp, name)

    def _start(self) -> None:
        super()._start()
        self._theory: tuple[object, Theory] | None = None

    @property
    def theory(self) -> "Theory":
        if self._theory is None or self._theory[0] is not self.lexicon:
            from ..grammar.theory import Theory

            self._theory = self.lexicon, Theory(self.lang, self.lexicon)
        return self._theory[1]

    def check_place(self, nlp: Language) -> None:
        components = [component for _, component in nlp.pipeline]
        if not any(isinstance(c, NatlogAligner) for c in components[: components.index(self)]):
            raise PipelineError(_NO_ALIGNER.format(name=self.name))

    def annotate(self, docs: list[Doc]) -> None:
        aligner = self._aligner(docs[0])
        wanted = [self._wanted(doc, aligner) for doc in docs]
        analyses = aligner.hypotheses(text for texts in wanted for text in texts)
        premises = [aligner.premise(doc) for doc in docs]
        pairs = ((p, analyses[t]) for p, texts in zip(premises, wanted, strict=True) for t in texts)
        aligner.complete(
            one for p, h in pairs if not (p.statement and h.statement) for one in (p, h)
        )
        for doc, premise, texts in zip(docs, premises, wanted, strict=True):
            marks = [list(mark) for s in premise.sentences for mark in s.monotonicity()]
            doc.user_data[MONOTONICITY] = marks
            verdicts = (self._verdict(aligner, premise, analyses[text]) for text in texts)
            doc.user_data[VERDICTS] = dict(zip(texts, map(dict, verdicts), strict=True))

    def _wanted(self, doc: Doc, aligner: NatlogAligner) -> list[str]:
        own = doc._.hypotheses
        for text in own:
            validate(text, "hypothesis", aligner.nlp.max_length)
        return list(dict.fromkeys([*self.hypotheses, *own]))

    def judge(self, doc: Doc, hypothesis: str) -> Verdict:
        aligner = self._aligner(doc)
        validate(hypothesis, "hypothesis", aligner.nlp.max_length)
        analysis = aligner.hypotheses([hypothesis])[hypothesis]
        return self._verdict(aligner, aligner.premise(doc), analysis)

    def _verdict(self, aligner: NatlogAligner, premise: Analysis, hypothesis: Analysis) -> Verdict:
        def as_open_text() -> Verdict:
            aligner.complete([premise, hypothesis])
            return Judge(aligner.aligner, lexicon(self.lang), self.same_scene)(premise, hypothesis)

        if not (premise.statement and hypothesis.statement):
            return as_open_text()
        from ..inference import meanings

        return meanings.judge(self.theory, premise, hypothesis, self.same_scene, as_open_text)

    def _aligner(self, doc: Doc) -> NatlogAligner:
        if found := NatlogAligner.of(doc):
            return found
        raise PipelineError(_NO_ALIGNER.format(name=self.name))

    def _dumps(self) -> str:
        return learned.dumps(self.lexicon)

    def _load(self, data: bytes, origin: str) -> None:
        self.lexicon = tuple(learned.loads(data, origin))
