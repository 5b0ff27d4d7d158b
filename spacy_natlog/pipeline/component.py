"""What the components share: a way back from a Doc to the one that saw it, and batching."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar, TypeVar
from uuid import uuid4
from weakref import WeakValueDictionary

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.util import minibatch

from ..errors import InputError
from ..lang import language
from .extensions import register_extensions

Self = TypeVar("Self", bound="Component")
Saved = TypeVar("Saved", bound="TableComponent")

# For a Doc whose Vocab is not the component's, as after `add_pipe(source=...)`.
_living: "WeakValueDictionary[str, Component]" = WeakValueDictionary()


class Component(Pipe):
    factory: ClassVar[str]

    def __init__(self, nlp: Language, name: str) -> None:
        language(nlp.lang)
        self.name, self.vocab, self.lang = name, nlp.vocab, str(nlp.lang)
        # Pipelines can share a Vocab, so each Doc is stamped with the component that saw it.
        self.stamp = uuid4().hex
        self._start()

    def _start(self) -> None:
        """Set up all that is not pickled."""
        register_extensions()
        # The Vocab keeps the component alive for as long as any of its Docs.
        self.vocab.cfg[self.stamp] = _living[self.stamp] = self

    def __reduce__(self) -> tuple[Any, ...]:
        state = {key: value for key, value in vars(self).items() if not key.startswith("_")}
        return _unstarted, (type(self),), state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._start()

    @classmethod
    def of(cls: type[Self], doc: Doc) -> Self | None:
        """The component that saw the Doc, if it is in this process."""
        stamp = doc.user_data.get(cls.factory, "")
        found = doc.vocab.cfg.get(stamp) or _living.get(stamp)
        return found if isinstance(found, cls) else None

    def annotate(self, docs: list[Doc]) -> None:
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        self._run([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                self._run(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def _run(self, docs: list[Doc]) -> None:
        for doc in docs:
            doc.user_data[self.factory] = self.stamp
            doc.vocab.cfg[self.stamp] = self
        self.annotate(docs)


class TableComponent(Component):
    """A component that is saved as one text file."""

    file: ClassVar[str]

    def _dumps(self) -> str:
        raise NotImplementedError

    def _load(self, data: bytes, origin: str) -> None:
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self._dumps().encode()

    def from_bytes(self: Saved, data: bytes, *, exclude: Iterable[str] = ()) -> Saved:
        self._load(data, f"The data of {self.name}")
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        (Path(path) / self.file).write_bytes(self.to_bytes())

    def from_disk(self: Saved, path: str | Path, *, exclude: Iterable[str] = ()) -> Saved:
        file = Path(path) / self.file
        self._load(read_asset(file), str(file))
        return self


def read_asset(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def _unstarted(kind: type[Self]) -> Self:
    return kind.__new__(kind)
