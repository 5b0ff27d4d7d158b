"""A phrase tree as text, so that a stored proof can be read and replayed.

>>> write(read("(bark/v/present (subj: @every dog/n !))"))
'(bark/v/present (subj: @every dog/n !))'

A phrase is `(role: @operator head/pos/tense ! children...)`, where `!` marks a required one. Parts
that a phrase lacks are left out, and characters of the notation are percent-encoded. The clauses
that a phrase implies follow its children, in the role `implied`.
"""

import re
from urllib.parse import quote, unquote

from ..errors import InputError
from .tree import Phrase

_RESERVED = re.compile(r"[\s()/%@!]|:$")
_IMPLIED = "implied"
_TOKEN = re.compile(r"[()]|[^\s()]+")


def _escape(text: str) -> str:
    return text if text.isalpha() else _RESERVED.sub(lambda m: quote(m[0], safe=""), text)


def write(phrase: Phrase) -> str:
    parts = []
    if phrase.role:
        parts.append(f"{_escape(phrase.role)}:")
    if phrase.operator:
        parts.append(f"@{_escape(phrase.operator)}")
    parts.append(f"{_escape(phrase.head)}/{phrase.pos}{'/' * bool(phrase.tense)}{phrase.tense}")
    if phrase.required:
        parts.append("!")
    parts.extend(map(write, phrase.children))
    parts.extend(write(clause._replace(role=_IMPLIED)) for clause in phrase.implied)
    return f"({' '.join(parts)})"


def _adopt(parent: Phrase, child: Phrase) -> Phrase:
    if child.role == _IMPLIED:
        return parent._replace(implied=(*parent.implied, child._replace(role="")))
    return parent._replace(children=(*parent.children, child))


def read(text: str) -> Phrase:
    stack = [Phrase("", "")]
    for token in _TOKEN.findall(text):
        top = stack[-1]
        if token == "(":
            stack.append(Phrase("", ""))
        elif len(stack) == 1:
            break
        elif token == ")":
            stack.pop()
            stack[-1] = _adopt(stack[-1], top)
        elif token == "!":
            stack[-1] = top._replace(required=True)
        elif token.startswith("@"):
            stack[-1] = top._replace(operator=unquote(token[1:]))
        elif token.endswith(":"):
            stack[-1] = top._replace(role=unquote(token[:-1]))
        else:
            head, _, rest = token.partition("/")
            pos, _, tense = rest.partition("/")
            stack[-1] = top._replace(head=unquote(head), pos=pos, tense=tense)
    else:
        if len(stack) == 1 == len(stack[0].children):
            return stack[0].children[0]
    raise InputError(f"Expected one phrase in balanced parentheses, found {text!r}.")
