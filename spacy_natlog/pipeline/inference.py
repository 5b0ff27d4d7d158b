"""The `natlog_inference` component."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from .. import weights
from ..analysis import Analysis
from ..errors import InputError, PipelineError
from ..inference.judge import Judge
from ..labels import Labelled
from ..learning import calibration
from ..learning.calibration import DOMAIN, TEXT
from ..learning.learner import Learner
from ..lexicon import entries
from ..lexicon.editable import RelationLexicon
from ..logic.relations import ENTAILMENT
from ..texts import validate
from ..verdict import Verdict
from .aligner import NatlogAligner
from .component import Assets, Component
from .examples import gold_pairs
from .extensions import MONOTONICITY, VERDICTS
from .factories import Scorer

if TYPE_CHECKING:
    from ..grammar.theory import Theory

_NO_ALIGNER = (
    "natlog_inference needs natlog_aligner to run before it. Add it with "
    '`nlp.add_pipe("natlog_aligner", before="{name}")`. If it is already in the pipeline, enable '
    'it, or call `nlp.remove_pipe("natlog_aligner")` first to move it.'
)
_LEXICON, _CALIBRATION = "lexicon.tsv", "calibration.tsv"


class NatlogInference(Component):
    """Judges hypotheses against a Doc, and marks the monotonicity of its tokens."""

    factory = "natlog_inference"
    files = (_LEXICON, _CALIBRATION)

    def __init__(
        self,
        nlp: Language,
        name: str = factory,
        scorer: Scorer = None,
        *,
        same_scene: bool = False,
        hypotheses: Iterable[str] = (),
        threshold: float = 0.0,
    ) -> None:
        super().__init__(nlp, name, scorer)
        self.same_scene, self.hypotheses = same_scene, list(hypotheses)
        for hypothesis in self.hypotheses:
            validate(hypothesis, "hypothesis", nlp.max_length)
        self.threshold = checked_threshold(threshold)
        self.learner = Learner(
            RelationLexicon(self.lang), weights.shipped(self.lang, "calibration")
        )

    def _start(self) -> None:
        super()._start()
        self._theory: tuple[object, Theory] | None = None

    @property
    def lexicon(self) -> RelationLexicon:
        self._settle()
        return self.learner.lexicon

    def _settle(self) -> None:
        if grammar := self._neighbour("natlog_grammar"):
            grammar.settle()
        self.learner.settle()

    @property
    def theory(self) -> "Theory":
        compiled = self.learner.lexicon.compiled
        if self._theory is None or self._theory[0] is not compiled:
            from ..grammar.theory import Theory

            self._theory = compiled, Theory(self.lang, compiled.entries)
        return self._theory[1]

    def check_place(self, nlp: Language) -> None:
        components = [component for _, component in nlp.pipeline]
        if not any(isinstance(c, NatlogAligner) for c in components[: components.index(self)]):
            raise PipelineError(_NO_ALIGNER.format(name=self.name))

    def annotate(self, docs: list[Doc]) -> None:
        self._settle()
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
        self._settle()
        aligner = self._aligner(doc)
        validate(hypothesis, "hypothesis", aligner.nlp.max_length)
        analysis = aligner.hypotheses([hypothesis])[hypothesis]
        return self._verdict(aligner, aligner.premise(doc), analysis)

    def _verdict(self, aligner: NatlogAligner, premise: Analysis, hypothesis: Analysis) -> Verdict:
        estimate = self._estimate(aligner, premise, hypothesis)
        return calibration.calibrated(*estimate, self.learner.calibration, self.threshold)

    def _estimate(
        self, aligner: NatlogAligner, premise: Analysis, hypothesis: Analysis
    ) -> tuple[Verdict, str]:
        """A verdict before calibration, and the route that it took."""

        def as_open_text() -> Verdict:
            aligner.complete([premise, hypothesis])
            judge = Judge(aligner.aligner, self.learner.lexicon.compiled, self.same_scene)
            return judge(premise, hypothesis)

        if not (premise.statement and hypothesis.statement):
            return as_open_text(), TEXT
        from ..inference import meanings

        verdict = meanings.judge(self.theory, premise, hypothesis, self.same_scene, as_open_text)
        own = self.learner.lexicon.compiled
        if verdict.label == ENTAILMENT and own.denies(premise.text, hypothesis.text):
            return as_open_text(), TEXT
        return verdict, DOMAIN

    def _aligner(self, doc: Doc | None = None) -> NatlogAligner:
        found = self._neighbour(NatlogAligner.factory) if doc is None else NatlogAligner.of(doc)
        if not isinstance(found, NatlogAligner):
            raise PipelineError(_NO_ALIGNER.format(name=self.name))
        return found

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        lexicon: Path | None = None,
    ) -> None:
        """Add the user's entries. All else is learned in `update`."""
        if lexicon is not None:
            self.lexicon.read(lexicon)

    def learn(self, examples: list[Example]) -> float:
        pairs = [pair for _, pair in gold_pairs(examples)]
        if not pairs:
            return 0.0
        aligner = self._aligner()
        lesson = aligner.lesson(pairs)

        def estimate(pair: Labelled) -> tuple[Verdict, str]:
            return self._estimate(aligner, *(lesson.analyses[text] for text in pair[:2]))

        loss = self.learner.learn(lesson, estimate)
        self.report(self.learner.summary)
        return loss

    def _dumps(self) -> dict[str, bytes]:
        lexicon = entries.dumps(self.lexicon).encode()
        return {_LEXICON: lexicon, _CALIBRATION: weights.dumps(self.learner.calibration)}

    def _load(self, assets: Assets) -> None:
        stated = (entry for _, entry in entries.loads(*assets.file(_LEXICON), saved=True))
        lexicon = RelationLexicon(self.lang, stated)
        self.learner = Learner(lexicon, weights.loads(*assets.file(_CALIBRATION)))


def checked_threshold(threshold: float) -> float:
    if not 0 <= threshold <= 1:
        raise InputError(f"The threshold must be from 0 to 1, not {threshold}.")
    return threshold
