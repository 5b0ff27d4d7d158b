"""A parser as files: its domain as JSON, its counts as text, and its weights as arrays."""

import json
from collections.abc import Callable, Iterator, Mapping
from io import BytesIO
from typing import Any, Final
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import numpy as np

from ..errors import InputError
from .classifier import Classifier
from .copying import Copier
from .domain import Domain
from .parser import Parser
from .pcfg import Grammar, Rules
from .spelling import Spelling
from .usage import Usage

FORMAT: Final = 1
FILES: Final = ("grammar.json", "rules.tsv", "words.tsv", "weights.npz")


def _table(header: str, rows: Iterator[tuple[object, ...]]) -> bytes:
    lines = ("\t".join(map(str, row)) for row in sorted(rows))
    return "\n".join([header.replace(" ", "\t"), *lines, ""]).encode()


def _rows(data: bytes, expected: int) -> list[list[str]]:
    lines = data.decode("utf-8-sig").replace("\r\n", "\n").split("\n")
    rows = [line.split("\t") for line in lines[1:] if line]
    if len(rows) != expected:
        raise ValueError(f"{len(rows)} rows in place of {expected}")
    return rows


def _archive(arrays: Mapping[str, Any]) -> bytes:
    """As numpy would write it, but undated, so that the same seed gives the same file."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, array in arrays.items():
            np.save(content := BytesIO(), array)
            archive.writestr(ZipInfo(f"{name}.npy"), content.getvalue(), ZIP_DEFLATED, 1)
    return buffer.getvalue()


def dumps(parser: Parser) -> dict[str, bytes]:
    grammar, rules, copier = parser.grammar, parser.grammar.rules, parser.copier
    about = {
        "format": FORMAT,
        "rows": [int(np.count_nonzero(c)) for c in (grammar.rule_counts, grammar.word_counts)],
        "domain": parser.domain.to_json(),
        "vocabulary": list(rules.words),
        "stems": parser.spelling.stems,
        "usage": parser.usage.counts,
        "titles": parser.usage.titles,
        "valencies": parser.usage.valencies,
        "values": copier.seen,
        "frame features": list(parser.classifier.features),
        "value features": list(copier.features),
    }
    rows, words = list(rules.rows), list(rules.words)
    used = zip(rules.templates.numbers, grammar.rule_counts.tolist(), strict=True)
    said = zip(*np.nonzero(grammar.word_counts), strict=True)
    arrays = {
        "frames": parser.classifier.weights,
        "values": copier.weights.astype(np.float16),
        "transitions": copier.transitions,
    }
    contents = (
        json.dumps(about, ensure_ascii=False, indent=1).encode(),
        _table("template owner context choice count", ((*rule, n) for rule, n in used if n)),
        _table(
            "slot concept word kind count",
            ((*rows[row], *words[word], grammar.word_counts[row, word]) for row, word in said),
        ),
        _archive(arrays),
    )
    return dict(zip(FILES, contents, strict=True))


def loads(files: Mapping[str, bytes], origin: str = "The grammar") -> Parser:
    def part(name: str, read: Callable[[bytes], Any]) -> Any:
        try:
            return read(files[name])
        except (BadZipFile, EOFError, LookupError, TypeError, ValueError) as error:
            raise InputError(f"{origin} is damaged: {name} cannot be read ({error!r}).") from None

    about = part(FILES[0], lambda data: dict(json.loads(data)))
    if about.get("format") != FORMAT:
        raise InputError(
            f"{origin}: {FILES[0]} should have format {FORMAT}, but has {about.get('format')!r}. "
            "It is damaged, or was saved by a newer spacy_natlog."
        )
    rules, copier, features, usage, spelling = part(FILES[0], lambda _: _described(about))
    rule_counts = np.zeros(len(rules.templates.numbers))
    word_counts = np.zeros((len(rules.rows), len(rules.words)))
    weights = np.zeros((len(features), len(rules.domain.frames)))

    def read_rules(data: bytes) -> None:
        for template, owner, context, choice, count in _rows(data, about["rows"][0]):
            rule_counts[rules.templates.numbers[template, owner, context, choice]] = float(count)

    def read_words(data: bytes) -> None:
        for slot, concept, word, kind, count in _rows(data, about["rows"][1]):
            word_counts[rules.rows[slot, concept], rules.words[word, kind]] = float(count)

    def read_weights(data: bytes) -> None:
        arrays = np.load(BytesIO(data))
        weights[:], copier.weights[:] = arrays["frames"], arrays["values"]
        copier.transitions[:] = arrays["transitions"]

    for name, read in zip(FILES[1:], (read_rules, read_words, read_weights), strict=True):
        part(name, read)
    grammar = Grammar(rules, rule_counts, word_counts, trained=True)
    return Parser(grammar, Classifier(features, weights), copier, usage, spelling)


def _described(about: dict[str, Any]) -> tuple[Rules, Copier, dict[str, int], Usage, Spelling]:
    def numbered(name: str) -> dict[str, int]:
        return {feature: number for number, feature in enumerate(about[name])}

    domain = Domain.from_json(about["domain"])
    return (
        Rules(domain, ((key, kind) for key, kind in about["vocabulary"])),
        Copier(domain, about["values"], numbered("value features")),
        numbered("frame features"),
        Usage(about["usage"], about["titles"], about["valencies"]),
        Spelling(about["stems"]),
    )
