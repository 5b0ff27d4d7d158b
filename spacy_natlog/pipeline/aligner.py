"""The `natlog_aligner` component."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from pathlib import Path
from threading import Lock
from typing import Any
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
from .component import Component
from .extensions import PHRASES

CACHED_HYPOTHESES = 2048
_WEIGHTS = "weights.tsv"


class NatlogAligner(Component):
    """Analyses Docs and hypotheses into phrase trees, and aligns them."""

    factory = "natlog_aligner"

    def __init__(self, nlp: Language, name: str = factory, *, n_best: int = 10) -> None:
        if n_best < 1:
            raise InputError(f"n_best must be at least 1, not {n_best}.")
        self.nlp, self.n_best, self.weights = nlp, n_best, weights.initial()
        super().__init__(nlp, name)

    def _start(self) -> None:
        super()._start()
        self._premises: WeakKeyDictionary[Doc, Analysis] = WeakKeyDictionary()
        self._hypotheses: OrderedDict[tuple[str, bool], Analysis] = OrderedDict()
        self._lock = Lock()

    @property
    def aligner(self) -> Aligner:
        return Aligner(self.weights, self.n_best)

    def annotate(self, docs: list[Doc]) -> None:
        for doc, analysis in zip(docs, self._analyse(docs), strict=True):
            self._premises[doc] = analysis
            doc.user_data[PHRASES] = [list(span) for s in analysis.sentences for span in s.phrases]

    def _analyse(self, texts: Sequence[str | Doc]) -> list[Analysis]:
        sources = [text if isinstance(text, str) else text.text for text in texts]
        return list(map(Analysis, sources, language(self.lang).analyse(texts)))

    def premise(self, doc: Doc) -> Analysis:
        """A Doc's analysis, which is made again for one that was stored or came from a worker."""
        if doc not in self._premises:
            self._premises[doc] = self._analyse([doc])[0]
        return self._premises[doc]

    def hypotheses(self, texts: Iterable[str]) -> dict[str, Analysis]:
        """Analyse hypotheses as premises are, so with the host's parser if it has one."""
        host = self._host_parser()
        keys = {text: (text, bool(host)) for text in texts}
        with self._lock:
            found = {t: self._hypotheses[key] for t, key in keys.items() if key in self._hypotheses}
        new = [text for text in keys if text not in found]
        docs: Iterable[Any] = map(self.nlp.make_doc, new) if host else new
        for component in host:
            docs = component.pipe(docs) if hasattr(component, "pipe") else map(component, docs)
        found.update(zip(new, self._analyse(list(docs)), strict=True))
        with self._lock:
            for text, key in keys.items():
                self._hypotheses[key] = found[text]
                self._hypotheses.move_to_end(key)
            while len(self._hypotheses) > CACHED_HYPOTHESES:
                self._hypotheses.popitem(last=False)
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

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return weights.dumps(self.weights).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "NatlogAligner":
        self.weights = weights.loads(data, f"The data of {self.name}")
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        (Path(path) / _WEIGHTS).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "NatlogAligner":
        self.weights = weights.read(Path(path) / _WEIGHTS)
        return self
