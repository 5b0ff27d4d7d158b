"""Joint training: a parser from meanings, then rules from pairs, and each refined by the other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import InputError
from ..lang import Language
from ..lexicon.learned import Learned
from ..logic.relations import EQUIVALENCE, FORWARD
from . import reading, senses
from .domain import Domain, infer
from .examples import example
from .formula import Formula
from .induction import Progress, induce
from .parser import Parser
from .proofs import Model, Problem
from .roles import align
from .schema import Schema
from .statement import MODIFIER, SYMBOL
from .theory import GRAMMAR
from .transitivity import Pair, derive
from .usage import ALL

_ESTABLISHED = 3


class Trained(NamedTuple):
    base: Parser  # before the pairs were seen
    parser: Parser
    lexicon: list[Learned]
    summary: dict[str, int]


def train(
    language: Language,
    meanings: Iterable[tuple[str, Sequence[Formula]]],
    pairs: Sequence[Pair],
    schema: Schema,
    seed: int,
    progress: Progress,
    transitive: bool = True,
) -> Trained:
    examples = [example(text, language.tokens(text), formulas) for text, formulas in meanings]
    if not (formulas := [candidate.formula for one in examples for candidate in one.candidates]):
        raise InputError("No sentence has a meaning whose quoted values are all in its text.")
    domain = infer(formulas, schema)
    base = induce(language, domain, examples, seed, progress)

    def result(parser: Parser, lexicon: list[Learned], used: int) -> Trained:
        explained = sum(heads[ALL][ALL] for heads in parser.usage.counts.values())
        counts = {"sentences": len(examples), "explained": explained, "pairs": len(pairs)}
        return Trained(base, parser, lexicon, counts | {"used": used, "relations": len(lexicon)})

    if not pairs:
        return result(base, sorted(_members(domain)), 0)
    problems = [*pairs, *derive(pairs)] if transitive else pairs

    def fit(statements: senses.Statements) -> Model:
        return Model(
            [
                Problem(align(statements[premise], statements[hypothesis]), labels)
                for premise, hypothesis, labels in problems
                if premise in statements and hypothesis in statements
            ]
        )

    statements = _statements(base, language, pairs)
    found = senses.find(base, statements, schema.senses, fit)
    frames = [frame for _ in progress(domain.frames, "senses") for frame in next(found)]
    refined = replace(domain, frames=frames, modifiers=_modifiers(base, fit(statements).entries()))
    parser = induce(language, refined, examples, seed, progress)
    statements = _statements(parser, language, pairs)
    used = sum(pair.premise in statements and pair.hypothesis in statements for pair in pairs)
    return result(parser, sorted([*fit(statements).entries(), *_members(domain)]), used)


def _statements(parser: Parser, language: Language, pairs: Sequence[Pair]) -> senses.Statements:
    texts = list(dict.fromkeys(text for pair in pairs for text in pair[:2]))
    parses = zip(texts, reading.parse(parser, language, texts), strict=True)
    found = ((text, reading.state(parser, language, text, parse)) for text, parse in parses)
    return {text: statement for text, statement in found if statement}


def _members(domain: Domain) -> Iterator[Learned]:
    """A symbol implies each of its parts that can fill a role alone, as a player does a team."""
    types = [role.type for frame in domain.frames if not frame.said for role in frame.roles[:1]]
    symbols = (symbol for name in types for symbol in domain.types.get(name, ()))
    groups = {domain.splits[symbol][1] for symbol in symbols if symbol in domain.splits}
    for symbol, (first, _) in domain.splits.items():
        if first in groups:
            yield Learned(symbol, FORWARD, first, 1.0, 0, GRAMMAR, SYMBOL)


def _modifiers(parser: Parser, entries: Iterable[Learned]) -> dict[str, dict[str, str]]:
    """By predicate. A word that often stands for the predicate is left to do so."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    frames = {f"{MODIFIER} of {frame.predicate}": frame for frame in parser.domain.frames}
    for entry in entries:
        if (frame := frames.get(entry.kind)) and entry.relation in (EQUIVALENCE, FORWARD):
            uses = parser.usage.heads(frame.name).get(parser.spelling.stems.get(entry.left, ""), 0)
            if uses < _ESTABLISHED:
                found[frame.predicate][entry.left] = entry.relation
    return dict(found)
