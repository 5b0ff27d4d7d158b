"""The errors that this package raises."""


class NatlogError(Exception):
    """Base of every error. Never a KeyError, which spaCy would report as a missing initialize()."""


class PipelineError(NatlogError):
    """A component is missing, misplaced or in a pipeline that it cannot serve."""


class InputError(NatlogError):
    """A text, a file or a setting cannot be used."""


class InvalidProofError(NatlogError):
    """A proof does not follow from its steps."""
