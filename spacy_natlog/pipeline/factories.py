"""What spaCy loads through entry points, for all its users. So it imports nothing until called."""

from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import registry

from ..errors import InputError

TOKENIZER = "spacy_natlog.FugashiTokenizer.v1"
Scorer = Callable[..., dict[str, Any]] | None


@Language.factory(
    "natlog_grammar",
    default_config={"scorer": {"@scorers": "spacy_natlog.meaning_scorer.v1"}},
    default_score_weights={"natlog_meaning_f": 1.0},
    assigns=["doc._.meaning"],
)
def make_grammar(nlp: Language, name: str, scorer: Scorer) -> Any:
    from .grammar import NatlogGrammar

    return NatlogGrammar(nlp, name, scorer)


@Language.factory(
    "natlog_aligner",
    default_config={"n_best": 10, "scorer": {"@scorers": "spacy_natlog.alignment_scorer.v1"}},
    default_score_weights={"natlog_alignment_f": None},
    assigns=["doc._.natlog_phrases", "doc._.natlog_alignments"],
)
def make_aligner(nlp: Language, name: str, n_best: int, scorer: Scorer) -> Any:
    from .aligner import NatlogAligner

    return NatlogAligner(nlp, name, scorer, n_best=n_best)


@Language.factory(
    "natlog_inference",
    default_config={
        "same_scene": False,
        "hypotheses": [],
        "threshold": 0.0,
        "scorer": {"@scorers": "spacy_natlog.entailment_scorer.v1"},
    },
    default_score_weights={"natlog_accuracy": 0.5, "natlog_precision": 0.5, "natlog_recall": 0.0},
    requires=["doc._.natlog_phrases"],
    assigns=["doc._.entailment", "token._.monotonicity"],
)
def make_inference(
    nlp: Language,
    name: str,
    same_scene: bool,
    hypotheses: list[str],
    threshold: float,
    scorer: Scorer,
) -> Any:
    from .inference import NatlogInference

    return NatlogInference(
        nlp, name, scorer, same_scene=same_scene, hypotheses=hypotheses, threshold=threshold
    )


def make_tokenizer() -> Callable[[Language], Any]:
    from ..lang.ja.tokenizer import FugashiTokenizer

    return lambda nlp: FugashiTokenizer(nlp.vocab)


def make_reader(path: Path | None, pairs: Path | None = None) -> Callable[[Language], Any]:
    """Reads a file of pairs or of meanings, and perhaps one more of pairs."""

    def examples(nlp: Language) -> Iterator[Any]:
        from .examples import read

        if path is None:
            raise InputError("The corpus has no path. Give --paths.train and --paths.dev.")
        return chain.from_iterable(read(nlp, file) for file in (path, pairs) if file)

    return examples


def _scorer(name: str) -> Any:
    return getattr(import_module(".scorers", __package__), name)


def make_entailment_scorer() -> Any:
    return _scorer("entailment")


def make_alignment_scorer() -> Any:
    return _scorer("alignment")


def make_meaning_scorer() -> Any:
    return _scorer("meaning")


registry.tokenizers.register(TOKENIZER, func=make_tokenizer)
registry.readers.register("spacy_natlog.Corpus.v1", func=make_reader)
registry.scorers.register("spacy_natlog.entailment_scorer.v1", func=make_entailment_scorer)
registry.scorers.register("spacy_natlog.alignment_scorer.v1", func=make_alignment_scorer)
registry.scorers.register("spacy_natlog.meaning_scorer.v1", func=make_meaning_scorer)
