"""What spaCy loads through entry points, for all its users. So it imports nothing until called."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.util import registry

TOKENIZER = "spacy_natlog.FugashiTokenizer.v1"


@Language.factory("natlog_grammar", assigns=["doc._.meaning"])
def make_grammar(nlp: Language, name: str) -> Any:
    from .grammar import NatlogGrammar

    return NatlogGrammar(nlp, name)


@Language.factory(
    "natlog_aligner",
    default_config={"n_best": 10},
    assigns=["doc._.natlog_phrases", "doc._.natlog_alignments"],
)
def make_aligner(nlp: Language, name: str, n_best: int) -> Any:
    from .aligner import NatlogAligner

    return NatlogAligner(nlp, name, n_best=n_best)


@Language.factory(
    "natlog_inference",
    default_config={"same_scene": False, "hypotheses": []},
    requires=["doc._.natlog_phrases"],
    assigns=["doc._.entailment", "token._.monotonicity"],
)
def make_inference(nlp: Language, name: str, same_scene: bool, hypotheses: list[str]) -> Any:
    from .inference import NatlogInference

    return NatlogInference(nlp, name, same_scene=same_scene, hypotheses=hypotheses)


def make_tokenizer() -> Callable[[Language], Any]:
    from ..lang.ja.tokenizer import FugashiTokenizer

    return lambda nlp: FugashiTokenizer(nlp.vocab)


registry.tokenizers.register(TOKENIZER, func=make_tokenizer)
