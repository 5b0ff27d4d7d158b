"""All that a grammar was trained on. It learns in one batch, so more training needs them again."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Final

from .. import corpus
from ..errors import InputError
from ..lang import Language
from ..rows import Row
from . import training
from .induction import Progress
from .schema import Schema

FORMAT: Final = 1


@dataclass
class Syllabus:
    schema: Schema = field(default_factory=Schema)
    seed: int = 0
    rows: list[dict[str, Any]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._seen = set(map(json.dumps, self.rows))

    def add(self, rows: list[dict[str, Any]]) -> bool:
        """Whether any row is new. One that comes round again in a later epoch is not."""
        new = [row for row in rows if json.dumps(row) not in self._seen]
        self.rows += new
        self._seen.update(map(json.dumps, new))
        return bool(new)

    @property
    def has_meanings(self) -> bool:
        return any("meanings" in row for row in self.rows)

    def train(self, language: Language, same_scene: bool, progress: Progress) -> training.Trained:
        rows = [Row(f"Example {n}", columns) for n, columns in enumerate(self.rows, start=1)]
        meanings = [corpus.meaning(row, language) for row in rows if corpus.has_meanings(row)]
        pairs = [corpus.pair(row) for row in rows if not corpus.has_meanings(row)]
        return training.train(
            language, meanings, pairs, self.schema, same_scene, self.seed, progress
        )

    def dumps(self) -> bytes:
        schema = asdict(replace(self.schema, places={}))  # they name the user's own folders
        lines = [{"format": FORMAT, "seed": self.seed, "schema": schema, "rows": len(self.rows)}]
        return "".join(f"{json.dumps(x, ensure_ascii=False)}\n" for x in lines + self.rows).encode()

    @classmethod
    def loads(cls, data: bytes, origin: str) -> "Syllabus":
        try:
            about, *rows = map(json.loads, data.splitlines())
            if (about["format"], about["rows"]) == (FORMAT, len(rows)):
                return cls(Schema(**about["schema"]), about["seed"], rows)
        except (LookupError, TypeError, ValueError):
            pass
        raise InputError(f"{origin} is damaged, or was saved by a newer spacy_natlog.")
