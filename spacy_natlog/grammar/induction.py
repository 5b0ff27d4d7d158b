"""From sentences with candidate meanings to a parser."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

from ..lang import Language
from . import classifier, copying
from .cues import sentence_cues
from .derivation import with_values
from .domain import Domain, pieces
from .em import Corpus
from .examples import Example
from .parser import Parser
from .pcfg import Grammar, Rules
from .spelling import Spelling
from .traits import traits
from .usage import Usage

# One for each round of EM. A grammar that has learned nothing would take every candidate as wrong.
_DOUBTS = (0.01, 0.1, 1, 1, 1)
DIGITS: Final = 3  # that are saved of a count or weight, and so all that a new parser has
_PENALTY = 0.05

Progress = Callable[[Sequence[Any], str], Iterable[Any]]  # wraps the rounds of a named stage


def induce(
    language: Language, domain: Domain, examples: Sequence[Example], seed: int, progress: Progress
) -> Parser:
    names = {
        concept: language.tokens(" ".join(pieces(concept)))
        for symbols in domain.types.values()
        for symbol in symbols
        for concept in domain.splits.get(symbol, (symbol,))
    }
    named = [token for tokens in names.values() for token in tokens]
    spelling = Spelling.of([*(word for example in examples for word in example.words), *named])
    examples = [example.corrected(spelling.correct) for example in examples]
    words = [*(word for example in examples for word in example.words), *named]
    rules = Rules(domain, ((word.key, word.kind) for word in words))
    corpus = Corpus(rules, examples, names)
    grammar = corpus.initial()
    for doubt in progress(_DOUBTS, "grammar"):
        grammar = corpus.step(grammar, doubt)
    posteriors, derivations = corpus.explain(grammar)
    counts = grammar.rule_counts.round(DIGITS), grammar.word_counts.round(DIGITS)
    grammar = Grammar(rules, *counts, trained=True)

    classes = grammar.symbol_words()
    cues = [sentence_cues(example.words, classes) for example in examples]
    features, weights = classifier.fit(cues, posteriors, _PENALTY)

    meant = [
        (frame, copying.Sentence(examples[n].text, examples[n].tokens, candidate.copies))
        for (n, candidate, frame), _ in derivations
    ]
    trainer = copying.Trainer(domain, meant, seed)
    if trainer.copier.features:
        for _ in progress(range(copying.EPOCHS), "values"):
            trainer.epoch()

    return Parser(
        grammar,
        classifier.Classifier(features, weights.round(DIGITS)),
        trainer.copier,
        Usage.of(
            (frame.name, traits(with_values(groups, examples[n].tokens, candidate.copies)))
            for (n, candidate, frame), groups in derivations
        ),
        spelling,
    )
