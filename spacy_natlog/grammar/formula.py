"""Meanings as atomic formulae: `pass(pink3,pink7)`, `stop()`, `weather/find(city="Conrad")`."""

import json
import re
from typing import Final, NamedTuple, NoReturn

from ..errors import InputError

NAME: Final = re.compile(r'[^\s(),="]+')
STRING: Final = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)
_SPACE = re.compile(r"\s*")


class Argument(NamedTuple):
    name: str  # empty for a positional argument
    value: str
    copied: bool = False  # a string from the text, and not a symbol

    def __str__(self) -> str:
        value = json.dumps(self.value, ensure_ascii=False) if self.copied else self.value
        return f"{self.name}={value}" if self.name else value


class Formula(NamedTuple):
    predicate: str
    arguments: tuple[Argument, ...] = ()

    def __str__(self) -> str:
        return f"{self.predicate}({','.join(map(str, self.arguments))})"

    def canonical(self) -> "Formula":
        """The form that is the same in whatever order the named arguments stand."""
        named = sorted(argument for argument in self.arguments if argument.name)
        return Formula(self.predicate, (*(a for a in self.arguments if not a.name), *named))

    def roles(self) -> list[tuple[str, Argument]]:
        """Each argument with its role: its name, or else its position."""
        positional = (argument for argument in self.arguments if not argument.name)
        roles = [(position(n), argument) for n, argument in enumerate(positional, start=1)]
        return roles + [(argument.name, argument) for argument in self.arguments if argument.name]


def position(number: int) -> str:
    # With a space, so that it is no argument's name.
    return f"arg {number}"


def is_position(role: str) -> bool:
    return " " in role


class FormulaError(InputError):
    """A malformed meaning, with the offset of the fault in it."""

    def __init__(self, problem: str, offset: int) -> None:
        super().__init__(problem, offset)
        self.problem, self.offset = problem, offset

    def __str__(self) -> str:
        return f"column {self.offset + 1}: {self.problem}"


def read(text: str) -> Formula:
    return _Reader(text).formula()


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self._advance(0)

    def formula(self) -> Formula:
        predicate = self._name("a predicate")
        if not self._take("("):
            self._fail('"("')
        arguments: list[Argument] = []
        while not self._take(")"):
            if arguments and not self._take(","):
                self._fail('"," or ")"')
            arguments.append(self._argument())
        if self.at < len(self.text):
            self._fail("the end of the meaning")
        return Formula(predicate, tuple(arguments))

    def _argument(self) -> Argument:
        argument = self._value()
        if not argument.copied and self._take("="):
            argument = self._value()._replace(name=argument.value)
        if not argument.copied and self.text.startswith("(", self.at):
            self._fail('"," or ")", since meanings do not nest')
        return argument

    def _value(self) -> Argument:
        if not self.text.startswith('"', self.at):
            if self.text.startswith(("'", "“", "「"), self.at):
                self._fail("a symbol, or a value between straight double quotation marks")
            return Argument("", self._name("an argument"))
        match = STRING.match(self.text, self.at)
        try:
            value = json.loads(match[0] if match else "")
            value.encode()
        except ValueError:
            self._fail("a JSON string with its closing quotation mark")
        if not match or not value.strip():
            self._fail("a value that is not blank")
        self._advance(match.end())
        return Argument("", value, True)

    def _name(self, expected: str) -> str:
        match = NAME.match(self.text, self.at)
        if not match or not match[0].isprintable():
            self._fail(expected)
        self._advance(match.end())
        return match[0]

    def _take(self, mark: str) -> bool:
        found = self.text.startswith(mark, self.at)
        if found:
            self._advance(self.at + 1)
        return found

    def _advance(self, offset: int) -> None:
        space = _SPACE.match(self.text, offset)
        self.at = space.end() if space else offset

    def _fail(self, expected: str) -> NoReturn:
        rest = self.text[self.at :]
        found = repr(rest[:20]) if rest else "its end"
        raise FormulaError(f"in {self.text!r:.80}, expected {expected}, found {found}.", self.at)
