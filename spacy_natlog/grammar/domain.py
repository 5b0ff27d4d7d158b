"""A domain's predicates, roles, types and splits, inferred from its meanings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import combinations, product
from typing import Any, Final, NamedTuple

from ..errors import InputError
from ..logic.relations import FORWARD, INDEPENDENCE, REVERSE
from .formula import Argument, Formula, is_position
from .schema import Schema

MAX_SYMBOLS: Final = 5  # in one meaning: the glue rules double with each
_TIED_AFTER = 3  # different meanings in which two positions always agree
_USUAL = 1 / 3
_BOUNDARY = re.compile(r"[_./:-]|(?<=[^\W\d_])(?=\d)|(?<=\d)(?=[^\W\d_])|(?<=[a-z])(?=[A-Z])")

Signature = tuple[str, tuple[bool, ...]]  # a predicate, and which of its positions are copied


class Role(NamedTuple):
    name: str
    type: str  # empty where the value is copied from the text
    echoes: str = ""  # an earlier position that always has the same symbol
    default: str = ""  # the symbol of a position, if it is so usual that it may go unsaid
    repeats: bool = False  # whether a meaning can have it more than once


class Frame(NamedTuple):
    """One sense of a predicate, with its positional roles and then its named ones."""

    sense: str
    predicate: str
    roles: tuple[Role, ...]
    said: bool = True  # whether a word can stand for the predicate
    heads: tuple[str, ...] = ()  # the words of this sense; none for the sense that has the rest

    @property
    def signature(self) -> Signature:
        return self.predicate, tuple(not r.type for r in self.roles if is_position(r.name))

    @property
    def copies(self) -> list[str]:
        return [role.name for role in self.roles if not role.type]

    @property
    def name(self) -> str:
        return _name(self)

    def formula(self, fillers: Sequence[tuple[str, Argument]]) -> Formula | None:
        """The meaning with these arguments by role, if each position has exactly one."""
        arguments = []
        for role in self.roles:
            if is_position(role.name):
                found = [a for name, a in fillers if name == (role.echoes or role.name)]
                if len(found) > 1 or not (found or role.default):
                    return None
                arguments += found or [Argument("", role.default)]
        arguments += [a._replace(name=name) for name, a in fillers if not is_position(name)]
        return Formula(self.predicate, tuple(arguments))


@lru_cache(maxsize=4096)
def _name(frame: Frame) -> str:
    return f"{frame.sense}({','.join('s' if copied else 'x' for copied in frame.signature[1])})"


# What a sentence means when it is none of its candidates. It has words and mentions, and no roles.
OTHER: Final = Frame("", "", (), said=False)


def pieces(symbol: str) -> list[str]:
    if not any(map(str.isalpha, symbol)):
        return [symbol]
    return [piece for piece in _BOUNDARY.split(symbol) if piece]


def signature(formula: Formula) -> Signature:
    return formula.predicate, tuple(a.copied for a in formula.arguments if not a.name)


@dataclass
class Domain:
    frames: list[Frame]
    types: dict[str, list[str]]  # the most used first
    splits: dict[str, tuple[str, str]]
    # By predicate, the modifiers that pairs have shown, each with the relation of deleting it.
    modifiers: dict[str, dict[str, str]] = field(default_factory=dict)

    @cached_property
    def _tabled(self) -> set[str]:
        return {concept for symbol in self.splits for concept in self.concepts(symbol)}

    def concepts(self, symbol: str) -> tuple[str, ...]:
        return (symbol, *self.splits.get(symbol, ()))

    def relate(self, left: str, right: str) -> str:
        """The relation of two symbols, where their parts settle it."""
        if right in self.splits.get(left, ()):
            return FORWARD
        if left in self.splits.get(right, ()):
            return REVERSE
        return INDEPENDENCE if {left, right} <= self._tabled else ""

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("frames", "types", "splits", "modifiers")}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Domain":
        frames = [
            Frame(sense, predicate, tuple(Role(*role) for role in roles), said, tuple(heads))
            for sense, predicate, roles, said, heads in data["frames"]
        ]
        splits = {symbol: (first, second) for symbol, (first, second) in data["splits"].items()}
        return cls(frames, data["types"], splits, data["modifiers"])


def infer(formulas: Iterable[Formula], schema: Schema) -> Domain:
    """All is kept in the order of its first use, so that no result depends on a name."""
    uses: dict[Signature, dict[Formula, None]] = defaultdict(dict)
    fillers: dict[tuple[Signature, str], list[str]] = defaultdict(list)
    for formula in formulas:
        uses[signature(formula)][formula] = None
        for role, argument in formula.roles():
            if not argument.copied:
                fillers[signature(formula), role].append(argument.value)
    for name, place in schema.places.items():
        if name not in (predicate for predicate, _ in uses):
            raise InputError(f"{place}: no meaning has the predicate {name!r}.")

    type_of, types = _types(fillers, schema)
    splits: dict[str, tuple[str, str]] = {}
    for symbols in types.values():
        given = {s: schema.splits[s] for s in symbols if s in schema.splits}
        found = _splits(symbols) if not any(given.values()) else {}
        symbols += [symbol for symbol in found if symbol not in symbols]
        splits |= {s: parts for s, parts in found.items() if s not in given}
        splits |= {s: (parts[0], parts[1]) for s, parts in given.items() if parts}

    frames = [OTHER]
    for key, examples in uses.items():
        echoes = _echoes(list(examples))
        used = dict.fromkeys((role, a.copied) for f in examples for role, a in f.roles())
        roles = [
            Role(role, type_of[key, role], echoes.get(role, ""), _default(role, fillers[key, role]))
            if not copied
            else Role(
                role,
                "",
                repeats=any(sum(a.name == role for a in f.arguments) > 1 for f in examples),
            )
            for role, copied in used
        ]
        # It adds nothing to an argument that has parts, and that no other predicate takes.
        own = [name for (other, _), name in type_of.items() if other == key]
        wraps = len(roles) == 1 == len(own) == list(type_of.values()).count(own[0])
        silent = (
            wraps and len(uses) > 1 and not schema.types and any(s in splits for s in types[own[0]])
        )
        frames.append(
            Frame(key[0], key[0], tuple(roles), not silent and key[0] not in schema.unsaid)
        )
    return Domain(frames, types, splits)


def _default(role: str, symbols: list[str]) -> str:
    symbol, count = Counter(symbols).most_common(1)[0]
    return symbol if is_position(role) and count > _USUAL * len(symbols) else ""


def _types(
    fillers: dict[tuple[Signature, str], list[str]], schema: Schema
) -> tuple[dict[tuple[Signature, str], str], dict[str, list[str]]]:
    """Roles that share a symbol, or a name, have one type. So have the symbols of a schema's."""
    from networkx.utils import UnionFind

    groups = UnionFind()
    for (_, role), symbols in fillers.items():
        groups.union(*symbols, *([] if is_position(role) else [f"{role}="]))
    for symbols in schema.types.values():
        groups.union(*symbols)
    names = {groups[symbols[0]]: name for name, symbols in reversed(schema.types.items())}
    members: dict[str, list[str]] = defaultdict(list)
    type_of = {}
    for key, symbols in fillers.items():
        type_of[key] = names.setdefault(groups[symbols[0]], f"type {len(names) + 1}")
        members[type_of[key]] += symbols
    for symbols in schema.types.values():
        if (name := names[groups[symbols[0]]]) in members:
            members[name] += symbols
    ranked = sorted(members, key=lambda name: -len(members[name]))
    return type_of, {name: list(dict.fromkeys(members[name])) for name in ranked}


def _splits(symbols: list[str]) -> dict[str, tuple[str, str]]:
    """Split the symbols that fill most of a table, as teams by numbers, and complete the table."""
    cuts = {
        symbol: [
            (symbol[: cut.start()], cut[0], symbol[cut.end() :])
            for cut in _BOUNDARY.finditer(symbol)
            if cut.start() and cut.end() < len(symbol)
        ]
        for symbol in symbols
        if any(map(str.isalpha, symbol))
    }
    heads = Counter(head for found in cuts.values() for head, _, _ in found)
    tails = Counter(tail for found in cuts.values() for _, _, tail in found)
    best = []
    for found in cuts.values():
        if shared := [cut for cut in found if heads[cut[0]] > 1 and tails[cut[2]] > 1]:
            best.append(max(shared, key=lambda cut: heads[cut[0]] * tails[cut[2]]))
    if not best:
        return {}
    joint = Counter(cut[1] for cut in best).most_common(1)[0][0]
    rows = dict.fromkeys(head for head, own, _ in best if own == joint)
    columns = dict.fromkeys(tail for _, own, tail in best if own == joint)
    # A symbol with one part that is rare still belongs to the table.
    placed = {"".join(cut) for cut in best}
    for found in (found for symbol, found in cuts.items() if symbol not in placed):
        fitting = [
            cut for cut in found if cut[1] == joint and (cut[0] in rows or cut[2] in columns)
        ]
        for head, _, tail in sorted(fitting, key=lambda cut: cut[2] not in columns)[:1]:
            rows[head] = columns[tail] = None
    table = {f"{head}{joint}{tail}": (head, tail) for head, tail in product(rows, columns)}
    return table if 2 * len(table.keys() & set(symbols)) >= len(table) else {}


def _echoes(formulas: list[Formula]) -> dict[str, str]:
    rows = [[pair for pair in f.roles() if is_position(pair[0])] for f in formulas]
    echoes: dict[str, str] = {}
    for first, second in combinations(range(len(rows[0])), 2):
        same = all(row[first][1] == row[second][1] and not row[first][1].copied for row in rows)
        if same and len({row[first] for row in rows}) >= _TIED_AFTER:
            echoes.setdefault(rows[0][second][0], rows[0][first][0])
    return echoes
