"""What any text that comes in must be."""

from typing import Any, Final

from .errors import InputError

MAX_LENGTH: Final = 1_000_000  # spaCy's own default


def validate(text: Any, name: str, max_length: int = MAX_LENGTH) -> str:
    if not isinstance(text, str):
        raise InputError(f"The {name} must be a string, not {type(text).__name__}.")
    if name == "hypothesis" and not text.strip():
        raise InputError("The hypothesis is empty. Give a sentence to judge.")
    if len(text) > max_length:
        raise InputError(f"The {name} has more than nlp.max_length, {max_length:,} characters.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"The {name} is not valid Unicode: {error.reason}.") from None
    return text
