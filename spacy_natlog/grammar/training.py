"""Joint training: a parser from meanings, then rules from pairs, and each refined by the other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..errors import InputError
from ..labels import Labelled
from ..lang import Language
from ..lexicon.entries import GRAMMAR, SYMBOL, LexiconEntry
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
from .statement import MODIFIER
from .transitivity import Pair, derive
from .usage import ALL

_ESTABLISHED = 3  # the sentences that a word must head to stay a head, though it is a modifier too


class Trained(NamedTuple):
    parser: Parser
    lexicon: list[LexiconEntry]
    summary: dict[str, int]


def train(
    language: Language,
    meanings: Iterable[tuple[str, Sequence[Formula]]],
    labelled: Sequence[Labelled],
    schema: Schema,
    same_scene: bool,
    seed: int,
    progress: Progress,
) -> Trained:
    examples = [example(text, language.tokens(text), formulas) for text, formulas in meanings]
    if not (formulas := [candidate.formula for one in examples for candidate in one.candidates]):
        raise InputError(
            "No sentence has a usable meaning: one whose quoted values, if any, are in its text."
        )
    domain = infer(formulas, schema)
    parser = induce(language, domain, examples, seed, progress)
    lexicon = list(_members(domain))
    pairs = [Pair(*one[:3]) for pair in labelled for one in pair.directions()]
    read = statements(parser, language, pairs)
    if any(pair.premise in read and pair.hypothesis in read for pair in pairs):
        model = partial(fit, [*pairs, *derive(pairs)], same_scene)
        found = senses.find(parser, read, schema.senses, model)
        frames = [frame for _ in progress(domain.frames, "senses") for frame in next(found)]
        domain = replace(domain, frames=frames, modifiers=_modifiers(parser, model(read).entries()))
        parser = induce(language, domain, examples, seed, progress)
        read = statements(parser, language, pairs)
        lexicon += model(read).entries()
    summary = {
        "sentences": len(examples),
        "explained": sum(parser.usage.seen(frame.name).get(ALL, 0) for frame in domain.frames),
        "pairs": len(labelled),
        "used": sum(pair.premise in read and pair.hypothesis in read for pair in labelled),
        "relations": len(lexicon),
    }
    return Trained(parser, sorted(lexicon), summary)


def statements(parser: Parser, language: Language, pairs: Sequence[Pair]) -> senses.Statements:
    texts = list(dict.fromkeys(text for pair in pairs for text in pair[:2]))
    parses = zip(texts, reading.parse(parser, language, texts), strict=True)
    found = ((text, reading.state(parser, language, text, parse)) for text, parse in parses)
    return {text: statement for text, statement in found if statement}


def fit(pairs: Sequence[Pair], same_scene: bool, read: senses.Statements) -> Model:
    return Model(
        [
            Problem(align(read[premise], read[hypothesis], same_scene), labels, derived)
            for premise, hypothesis, labels, derived in pairs
            if premise in read and hypothesis in read
        ]
    )


def _members(domain: Domain) -> Iterator[LexiconEntry]:
    """A symbol implies each of its parts that can fill a role alone, as a player does a team."""
    types = [role.type for frame in domain.frames if not frame.said for role in frame.roles[:1]]
    symbols = (symbol for name in types for symbol in domain.types.get(name, ()))
    groups = {domain.splits[symbol][1] for symbol in symbols if symbol in domain.splits}
    for symbol, (first, _) in domain.splits.items():
        if first in groups:
            yield LexiconEntry(symbol, FORWARD, first, 1.0, 0, GRAMMAR, SYMBOL)


def _modifiers(parser: Parser, entries: Iterable[LexiconEntry]) -> dict[str, dict[str, str]]:
    """By predicate, with the relation of deleting each."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    frames = {f"{MODIFIER} of {frame.predicate}": frame for frame in parser.domain.frames}
    for entry in entries:
        if (frame := frames.get(entry.kind)) and entry.relation in (EQUIVALENCE, FORWARD):
            uses = parser.usage.heads(frame.name).get(parser.spelling.stems.get(entry.left, ""), 0)
            if uses < _ESTABLISHED:
                found[frame.predicate][entry.left] = entry.relation
    return dict(found)
