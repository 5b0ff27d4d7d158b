"""What the components share: a way back from a Doc, batching, training and saving."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar
from uuid import uuid4
from weakref import WeakValueDictionary

import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch

from ..errors import InputError
from ..formats import read_bytes
from ..lang import language
from .extensions import register_extensions
from .factories import Scorer

Self = TypeVar("Self", bound="Component")

# For a Doc whose Vocab is not the component's, as after `add_pipe(source=...)`.
_living: "WeakValueDictionary[str, Component]" = WeakValueDictionary()


class Assets(NamedTuple):
    """A component's saved files."""

    files: dict[str, bytes]
    origin: Path

    def file(self, name: str) -> tuple[bytes, str]:
        """A file's content, and its name for errors."""
        if name not in self.files:
            raise InputError(f"{self.origin / name} is missing.")
        return self.files[name], str(self.origin / name)


class Component(Pipe):
    factory: ClassVar[str]
    files: ClassVar[tuple[str, ...]]
    # `spacy train` shows the loss only of a component that has these and `finish_update`.
    is_trainable, model = True, "natlog"

    def __init__(self, nlp: Language, name: str, scorer: Scorer) -> None:
        language(nlp.lang)
        self.nlp, self.scorer = nlp, scorer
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

    def _neighbour(self, factory: str) -> Any:
        return next((c for _, c in self.nlp.pipeline if getattr(c, "factory", "") == factory), None)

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

    def learn(self, examples: list[Example]) -> float:
        raise NotImplementedError

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Any = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Learn from a batch. There is no dropout, and no use for spaCy's optimizer."""
        losses = {} if losses is None else losses
        losses[self.name] = losses.get(self.name, 0.0) + self.learn(list(examples))
        return losses

    def finish_update(self, sgd: Any) -> None:
        """`update` has made its changes already."""

    def report(self, counts: dict[str, int]) -> None:
        self.nlp.meta.setdefault("natlog_training", {}).update(counts)

    def _dumps(self) -> dict[str, bytes]:
        raise NotImplementedError

    def _load(self, assets: Assets) -> None:
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps(self._dumps()))

    def from_bytes(self: Self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        try:
            files = dict(srsly.msgpack_loads(data))
        except (TypeError, ValueError):
            raise InputError(f"The data of {self.name} is damaged.") from None
        self._load(Assets(files, Path(self.name)))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        files = self._dumps()
        Path(path).mkdir(exist_ok=True)
        for name in self.files:
            if name in files:
                (Path(path) / name).write_bytes(files[name])
            else:
                (Path(path) / name).unlink(missing_ok=True)

    def from_disk(self: Self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        paths = (Path(path) / name for name in self.files)
        self._load(Assets({p.name: read_bytes(p) for p in paths if p.exists()}, Path(path)))
        return self


def _unstarted(kind: type[Self]) -> Self:
    return kind.__new__(kind)
