"""The `natlog_aligner` component."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from .. import weights as weight_files
from ..alignment.aligner import Aligner
from ..analysis import Analysis
from ..errors import InputError
from ..inference.judge import closest
from ..inference.readings import readings
from ..inference.steps import aligned_phrases
from ..labels import Labelled
from ..lang import language
from ..learning.cases import Builder, Lesson
from ..learning.model import Trainer
from ..lexicon.editable import RelationLexicon
from ..verdict import AlignedPhrases
from .component import Assets, Component
from .examples import gold_pairs
from .extensions import PHRASES
from .factories import Scorer

if TYPE_CHECKING:
    from .grammar import NatlogGrammar

CACHED_HYPOTHESES = 2048


class NatlogAligner(Component):
    """Analyses Docs and hypotheses into phrase trees, and aligns them."""

    factory = "natlog_aligner"
    files = ("weights.tsv",)

    def __init__(
        self, nlp: Language, name: str = factory, scorer: Scorer = None, *, n_best: int = 10
    ) -> None:
        if n_best < 1:
            raise InputError(f"n_best must be at least 1, not {n_best}.")
        super().__init__(nlp, name, scorer)
        self.n_best, self.trainer = n_best, Trainer(weight_files.shipped(self.lang, "alignment"))

    def _start(self) -> None:
        super()._start()
        self._premises: WeakKeyDictionary[Doc, Analysis] = WeakKeyDictionary()
        self._hypotheses: OrderedDict[tuple[str, object], Analysis] = OrderedDict()
        self._lock = Lock()
        self._lesson: tuple[object, Lesson] | None = None

    @property
    def weights(self) -> dict[str, float]:
        return self.trainer.weights

    @property
    def aligner(self) -> Aligner:
        return Aligner(self.weights, self.n_best)

    def annotate(self, docs: list[Doc]) -> None:
        for doc, analysis in zip(docs, self._analyse(docs), strict=True):
            self._premises[doc] = analysis
            wholes = analysis.sentences or filter(None, [analysis.statement])
            doc.user_data[PHRASES] = [list(span) for whole in wholes for span in whole.phrases]

    def _analyse(self, sources: Sequence[str | Doc], use_grammar: bool = True) -> list[Analysis]:
        """A text that a grammar reads as a plain statement is not parsed until that is needed."""
        texts = [source if isinstance(source, str) else source.text for source in sources]
        grammar = self._grammar() if use_grammar else None
        statements = grammar.statements(sources, texts) if grammar else [None] * len(texts)
        found = [Analysis(text, [], one) for text, one in zip(texts, statements, strict=True)]
        now = [n for n, statement in enumerate(statements) if not (statement and statement.upward)]
        self._parse([found[n] for n in now], [sources[n] for n in now])
        return found

    def _parse(self, analyses: list[Analysis], sources: list[str | Doc]) -> None:
        """Strings are parsed as Docs are, so with the host's parser if it has one."""
        host = self._host_parser()
        docs: Iterable[Any] = (self.nlp.make_doc(s) for s in sources if isinstance(s, str))
        for component in host:
            docs = component.pipe(docs) if hasattr(component, "pipe") else map(component, docs)
        docs = iter(docs)
        ready = [next(docs) if host and isinstance(s, str) else s for s in sources]
        for analysis, sentences in zip(analyses, language(self.lang).analyse(ready), strict=True):
            analysis.sentences = sentences

    def complete(self, analyses: Iterable[Analysis]) -> None:
        """Parse the statements that are to be read as open text after all."""
        waiting = {id(one): one for one in analyses if one.statement and not one.sentences}
        if waiting:
            self._parse(list(waiting.values()), [one.text for one in waiting.values()])

    def premise(self, doc: Doc) -> Analysis:
        """A Doc's analysis, which is made again for one that was stored or came from a worker."""
        if doc not in self._premises:
            self._premises[doc] = self._analyse([doc])[0]
        return self._premises[doc]

    def hypotheses(self, texts: Iterable[str]) -> dict[str, Analysis]:
        grammar = self._grammar()
        readers = bool(self._host_parser()), grammar and grammar.parser
        keys = {text: (text, readers) for text in texts}
        with self._lock:
            found = {t: self._hypotheses[key] for t, key in keys.items() if key in self._hypotheses}
        if new := [text for text in keys if text not in found]:
            found.update(zip(new, self._analyse(new), strict=True))
        with self._lock:
            for text, key in keys.items():
                self._hypotheses[key] = found[text]
                self._hypotheses.move_to_end(key)
            while len(self._hypotheses) > CACHED_HYPOTHESES:
                self._hypotheses.popitem(last=False)
        return found

    def _grammar(self) -> "NatlogGrammar | None":
        found: NatlogGrammar | None = self._neighbour("natlog_grammar")
        return found

    def _host_parser(self) -> list[Any]:
        """The components before this one, as far as the last that tags or parses."""
        components, end, parses = [], 0, False
        for name, component in self.nlp.pipeline:
            if component is self:
                break
            components.append(component)
            assigns = self.nlp.get_pipe_meta(name).assigns
            if "token.dep" in assigns:
                parses = language(self.lang).parses_with(getattr(component, "labels", ()))
            if "token.dep" in assigns or "token.tag" in assigns:
                end = len(components)
        return components[:end] if parses else []

    def align(self, doc: Doc, hypothesis: str) -> list[list[AlignedPhrases]]:
        """The N best alignments of a hypothesis with the sentences of the Doc most like it."""
        premise, analysis = self.premise(doc), self.hypotheses([hypothesis])[hypothesis]
        inference = self._neighbour("natlog_inference")
        own = (inference.lexicon if inference else RelationLexicon(self.lang)).compiled
        if premise.statement and analysis.statement:
            from ..grammar.theory import Theory
            from ..inference import meanings

            theory = inference.theory if inference else Theory(self.lang, ())
            return [meanings.alignment(theory, premise, analysis)]
        self.complete([premise, analysis])
        premise, analysis = next(readings(own, premise, analysis))
        ranked = [
            self.aligner.align(tree, claim, own.graph)
            for sentence in analysis.sentences
            for claim in sentence.claims
            if (tree := closest(premise, claim))
        ]
        return [
            [
                link
                for alignments in ranked
                for link in aligned_phrases(
                    alignments[min(rank, len(alignments) - 1)], premise, analysis
                )
            ]
            for rank in range(max(map(len, ranked), default=0))
        ]

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        weights: Path | None = None,
    ) -> None:
        """Start from the weights in a file, in place of those that it has."""
        if weights is not None:
            self.trainer = Trainer(weight_files.read(weights))

    def lesson(self, pairs: list[Labelled]) -> Lesson:
        """The last batch is kept, since natlog_inference asks for it next."""
        inference, grammar = self._neighbour("natlog_inference"), self._grammar()
        lexicon = inference.learner.lexicon if inference else RelationLexicon(self.lang)
        builder = Builder(self.aligner, lexicon.given, bool(inference and inference.same_scene))
        key = pairs, builder.own, builder.same_scene, self.trainer
        if self._lesson is None or self._lesson[0] != key:
            texts = list(dict.fromkeys(text for pair in pairs for text in pair[:2]))
            analyses = self._analyse(texts, use_grammar=bool(grammar and grammar.ready))
            self.complete(analyses)
            self._lesson = key, builder.lesson(pairs, dict(zip(texts, analyses, strict=True)))
        return self._lesson[1]

    def learn(self, examples: list[Example]) -> float:
        self._lesson = None
        return self.trainer.learn(self.lesson([pair for _, pair in gold_pairs(examples)]))

    def _dumps(self) -> dict[str, bytes]:
        return {self.files[0]: weight_files.dumps(self.weights)}

    def _load(self, assets: Assets) -> None:
        self.trainer = Trainer(weight_files.loads(*assets.file(self.files[0])))
