"""The errors that this package raises."""

from collections.abc import Sequence
from typing import Any


class NatlogError(Exception):
    """Base of every error. Never a KeyError, which spaCy would report as a missing initialize()."""


class PipelineError(NatlogError):
    """A component is missing, misplaced or in a pipeline that it cannot serve."""


class InputError(NatlogError):
    """A text, a file or a setting cannot be used."""


class LexiconConflictError(InputError):
    """One of the user's entries conflicts with others. `entries` is it, and then their chain."""

    def __init__(self, message: str, entries: Sequence[Any] = ()) -> None:
        super().__init__(message)
        self.entries = list(entries)


class LexiconWarning(UserWarning):
    """One of the user's entries overrules WordNet or what was learned."""


class InvalidProofError(NatlogError):
    """A proof does not follow from its steps."""
