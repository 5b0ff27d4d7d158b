"""Rows of pair files and meaning files as spaCy's Examples."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Final

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup
from spacy.training import Corpus, Example

from .. import corpus
from ..labels import Labelled
from ..lang import language
from ..rows import Row

# Every DocBin keeps span groups, and `spacy evaluate` keeps the reference Doc whole.
GOLD: Final = "natlog_gold"
_COLUMNS = ("hypothesis", "label", "labels", "reverse_label", "alignment", "meanings")


def make_example(nlp: Language, row: Mapping[str, Any]) -> Example:
    """An Example from a row of a pair file, or of a meaning file."""
    return example_of(nlp, corpus.given("The row", row))


def example_of(nlp: Language, row: Row) -> Example:
    if corpus.has_meanings(row):
        text = corpus.meaning(row, language(nlp.lang))[0]
    else:
        text = corpus.pair(row).premise
    gold = {name: row.get(name) for name in _COLUMNS if row.get(name) is not None}
    predicted = nlp.make_doc(text)
    reference = Doc(
        nlp.vocab, [t.text for t in predicted], [bool(t.whitespace_) for t in predicted]
    )
    reference.spans[GOLD] = SpanGroup(reference, attrs={"row": json.dumps(gold, default=str)})
    return Example(predicted, reference)


def gold_row(example: Example) -> Row | None:
    """None for an Example that is meant for other components."""
    if GOLD not in example.reference.spans:
        return None
    gold = json.loads(example.reference.spans[GOLD].attrs["row"])
    text = example.reference.text
    return Row(
        f"The example {text!r:.60}", {"text" if "meanings" in gold else "premise": text} | gold
    )


def gold_pairs(examples: Iterable[Example]) -> Iterator[tuple[Example, Labelled]]:
    for example in examples:
        if (row := gold_row(example)) and not corpus.has_meanings(row):
            yield example, corpus.pair(row)


def read(nlp: Language, source: corpus.Source, name: str = "rows") -> Iterator[Example]:
    """Those of a JSON Lines file, of a `.spacy` file or a folder of them, or of rows in memory."""
    if isinstance(source, str | Path) and (
        Path(source).suffix == ".spacy" or Path(source).is_dir()
    ):
        return Corpus(source)(nlp)
    return (example_of(nlp, row) for row in corpus.rows_of(source, name))
