"""The `natlog_grammar` component."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import srsly
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import PipelineError
from ..grammar import reading, storage, trees
from ..grammar.copying import Sentence
from ..grammar.derivation import Parse
from ..grammar.parser import Parser
from ..grammar.statement import Statement
from ..lang import language
from .component import Component, read_asset
from .extensions import MEANING

_UNTRAINED = (
    "natlog_grammar has not been trained. Run `spacy-natlog train --lang {lang} --meanings FILE "
    "--output DIR` and then `spacy.load(DIR)`, or call `spacy_natlog.train(nlp, meanings=FILE)`."
)


class NatlogGrammar(Component):
    """Parses a Doc, as one sentence of its domain, into a meaning."""

    factory = "natlog_grammar"

    def __init__(self, nlp: Language, name: str = factory) -> None:
        self.trained: Parser | None = None
        super().__init__(nlp, name)

    def _start(self) -> None:
        super()._start()
        self._parses: WeakKeyDictionary[Doc, tuple[Parser, Parse | None]] = WeakKeyDictionary()

    @property
    def parser(self) -> Parser:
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

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps(self._files()))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "NatlogGrammar":
        files = srsly.msgpack_loads(data)
        self.trained = storage.loads(files, f"The data of {self.name}") if files else None
        return self

    def _files(self) -> dict[str, bytes]:
        return storage.dumps(self.trained) if self.trained else {}

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        files = self._files()
        Path(path).mkdir(exist_ok=True)
        for name in storage.FILES:
            if files:
                (Path(path) / name).write_bytes(files[name])
            else:
                (Path(path) / name).unlink(missing_ok=True)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "NatlogGrammar":
        paths = [Path(path) / name for name in storage.FILES]
        files = {p.name: read_asset(p) for p in paths} if any(map(Path.exists, paths)) else {}
        self.trained = storage.loads(files, str(path)) if files else None
        return self
