"""The `natlog_grammar` component."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..errors import InputError, PipelineError
from ..grammar import reading, storage, trees
from ..grammar.copying import Sentence
from ..grammar.derivation import Parse
from ..grammar.induction import Progress
from ..grammar.parser import Parser
from ..grammar.schema import Schema
from ..grammar.statement import Statement
from ..grammar.syllabus import Syllabus
from ..lang import language
from ..lexicon.entries import PARTS, USER
from .component import Assets, Component
from .examples import gold_row
from .extensions import MEANING
from .factories import Scorer

_UNTRAINED = (
    "natlog_grammar has not been trained. Run `spacy-natlog train --lang {lang} --meanings FILE "
    "--output DIR` and then `spacy.load(DIR)`, or call `spacy_natlog.train(nlp, meanings=FILE)`."
)
_EXAMPLES = "examples.jsonl"


def _quiet(rounds: Sequence[Any], stage: str) -> Iterable[Any]:
    return rounds


class NatlogGrammar(Component):
    """Parses a Doc, as one sentence of its domain, into a meaning."""

    factory = "natlog_grammar"
    files = (*storage.FILES, _EXAMPLES)

    def __init__(self, nlp: Language, name: str = factory, scorer: Scorer = None) -> None:
        super().__init__(nlp, name, scorer)
        self.trained: Parser | None = None
        self.syllabus: Syllabus | None = Syllabus()
        self.stale = False

    def _start(self) -> None:
        super()._start()
        self._parses: WeakKeyDictionary[Doc, tuple[Parser, Parse | None]] = WeakKeyDictionary()

    @property
    def ready(self) -> bool:
        return self.trained is not None and not self.stale

    @property
    def parser(self) -> Parser:
        self.settle()
        if self.trained is None:
            raise PipelineError(_UNTRAINED.format(lang=self.lang))
        return self.trained

    def annotate(self, docs: list[Doc]) -> None:
        parser = self.parser
        parses = reading.parse(parser, language(self.lang), [doc.text for doc in docs])
        for doc, parse in zip(docs, parses, strict=True):
            self._parses[doc] = parser, parse
            doc.user_data[MEANING] = parse and trees.data(parser, parse)

    def k_best(self, text: str, k: int) -> list[dict[str, Any]]:
        parses = self.parser.k_best(Sentence(text, language(self.lang).tokens(text)), k)
        return [trees.data(self.parser, parse) for parse in parses]

    def statements(
        self, sources: Sequence[str | Doc], texts: Sequence[str]
    ) -> list[Statement | None]:
        parser, lang = self.parser, language(self.lang)
        kept = [self._parses.pop(s, None) if isinstance(s, Doc) else None for s in sources]
        parses = {n: found[1] for n, found in enumerate(kept) if found and found[0] is parser}
        new = [n for n in range(len(texts)) if n not in parses]
        parses.update(zip(new, reading.parse(parser, lang, [texts[n] for n in new]), strict=True))
        return [reading.state(parser, lang, text, parses[n]) for n, text in enumerate(texts)]

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        schema_file: Path | None = None,
        seed: int = 0,
    ) -> None:
        """Learn from all the examples at once, if any has meanings."""
        self.restart(get_examples(), schema_file, seed)

    def restart(
        self, examples: Iterable[Example], schema: Path | None, seed: int, bar: Progress = _quiet
    ) -> None:
        syllabus = Syllabus(Schema.read(schema) if schema else Schema(), seed, _rows(examples))
        if syllabus.has_meanings:
            self._train(syllabus, bar)
        elif self.syllabus and not self.syllabus.rows:
            self.syllabus = syllabus

    def learn(self, examples: list[Example]) -> float:
        """Keep the new examples. The grammar is trained again when it is next needed."""
        if rows := _rows(examples):
            if self.syllabus is None:
                raise InputError(f"{self.name} cannot be trained further without its {_EXAMPLES}.")
            self.stale |= self.syllabus.add(rows)
        return 0.0

    def settle(self, bar: Progress = _quiet) -> None:
        if self.stale and self.syllabus and self.syllabus.has_meanings:
            self._train(self.syllabus, bar)

    def _train(self, syllabus: Syllabus, bar: Progress) -> None:
        inference = self._neighbour("natlog_inference")
        trained = syllabus.train(language(self.lang), bool(inference and inference.same_scene), bar)
        self.trained, self.syllabus, self.stale = trained.parser, syllabus, False
        self.report(trained.summary)
        if inference:
            lexicon = inference.learner.lexicon
            old = [entry for entry in lexicon if entry.source != USER and entry.kind not in PARTS]
            lexicon.replace(old, trained.lexicon)

    def _dumps(self) -> dict[str, bytes]:
        self.settle()
        files = storage.dumps(self.trained) if self.trained else {}
        return files | ({_EXAMPLES: self.syllabus.dumps()} if self.syllabus else {})

    def _load(self, assets: Assets) -> None:
        kept = _EXAMPLES in assets.files
        syllabus = Syllabus.loads(*assets.file(_EXAMPLES)) if kept else None
        untrained = syllabus and not syllabus.has_meanings
        files = {} if untrained else {name: assets.file(name)[0] for name in storage.FILES}
        self.trained = storage.loads(files, str(assets.origin)) if files else None
        self.syllabus, self.stale = syllabus, False


def _rows(examples: Iterable[Example]) -> list[dict[str, Any]]:
    return [row.columns for row in map(gold_row, examples) if row]
