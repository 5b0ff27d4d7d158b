"""Textual entailment with proofs, for spaCy, in English and Japanese."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import (
    InputError,
    InvalidProofError,
    LexiconConflictError,
    LexiconWarning,
    NatlogError,
    PipelineError,
)

if TYPE_CHECKING:
    from .api import blank, check, load
    from .lexicon.entries import LexiconEntry
    from .logic.proof import Step, replay
    from .meaning import Meaning, Node
    from .pipeline.examples import make_example
    from .pipeline.extensions import register_extensions
    from .pipeline.training import train
    from .verdict import AlignedPhrases, Verdict

__all__ = [
    "AlignedPhrases",
    "InputError",
    "InvalidProofError",
    "LexiconConflictError",
    "LexiconEntry",
    "LexiconWarning",
    "Meaning",
    "NatlogError",
    "Node",
    "PipelineError",
    "Step",
    "Verdict",
    "blank",
    "check",
    "load",
    "make_example",
    "register_extensions",
    "replay",
    "train",
]

# spaCy imports this package whenever anyone builds a pipeline, so the rest waits until it is used.
_MODULES = {
    "AlignedPhrases": "verdict",
    "LexiconEntry": "lexicon.entries",
    "Meaning": "meaning",
    "Node": "meaning",
    "Step": "logic.proof",
    "Verdict": "verdict",
    "blank": "api",
    "check": "api",
    "load": "api",
    "make_example": "pipeline.examples",
    "register_extensions": "pipeline.extensions",
    "replay": "logic.proof",
    "train": "pipeline.training",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
