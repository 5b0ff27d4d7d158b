"""The `natlog_aligner` component."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from threading import Lock
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc

from ..alignment import weights
from ..alignment.aligner import Aligner
from ..analysis import Analysis
from ..errors import InputError
from ..inference.judge import closest
from ..inference.steps import aligned_phrases
from ..lang import language, lexicon
from ..verdict import AlignedPhrases
from .component import TableComponent
from .extensions import PHRASES

if TYPE_CHECKING:
    from .grammar import NatlogGrammar

CACHED_HYPOTHESES = 2048


class NatlogAligner(TableComponent):
    """Analyses Docs and hypotheses into phrase trees, and aligns them."""

    factory = "natlog_aligner"
    file = "weights.tsv"

    def __init__(self, nlp: Language, name: str = factory, *, n_best: int = 10) -> None:
        if n_best < 1:
            raise InputError(f"n_best must be at least 1, not {n_best}.")
        self.nlp, self.n_best, self.weights = nlp, n_best, weights.initial()
        super().__init__(nlp, name)

    def _start(self) -> None:
        super()._start()
        self._premises: WeakKeyDictionary[Doc, Analysis] = WeakKeyDictionary()
        self._hypotheses: OrderedDict[tuple[str, object], Analysis] = OrderedDict()
        self._lock = Lock()

    @property
    def aligner(self) -> Aligner:
        return Aligner(self.weights, self.n_best)

    def annotate(self, docs: list[Doc]) -> None:
        for doc, analysis in zip(docs, self._analyse(docs), strict=True):
            self._premises[doc] = analysis
            wholes = analysis.sentences or filter(None, [analysis.statement])
            doc.user_data[PHRASES] = [list(span) for whole in wholes for span in whole.phrases]

    def _analyse(self, sources: Sequence[str | Doc]) -> list[Analysis]:
        """A text that a grammar reads as a plain statement is not parsed until that is needed."""
        texts = [source if isinstance(source, str) else source.text for source in sources]
        grammar = self._grammar()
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
        readers = bool(self._host_parser()), grammar and grammar.trained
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

    def _neighbour(self, factory: str) -> Any:
        return next((c for _, c in self.nlp.pipeline if getattr(c, "factory", "") == factory), None)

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
        if premise.statement and analysis.statement:
            from ..grammar.theory import Theory
            from ..inference import meanings

            inference = self._neighbour("natlog_inference")
            theory = inference.theory if inference else Theory(self.lang, ())
            return [meanings.alignment(theory, premise, analysis)]
        self.complete([premise, analysis])
        ranked = [
            self.aligner.align(tree, claim, lexicon(self.lang))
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

    def _dumps(self) -> str:
        return weights.dumps(self.weights)

    def _load(self, data: bytes, origin: str) -> None:
        self.weights = weights.loads(data, origin)
