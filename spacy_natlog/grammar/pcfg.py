"""The probabilities of a semantic grammar: expected counts under two Dirichlet priors."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Final

import numpy as np
from numpy.typing import NDArray

from ..logic.relations import FORWARD
from ..tokens import ARTICLE, CONTENT, FUNCTION, POSTPOSITION, PREPOSITION, Token
from .chart import TINY, Automaton, Floats, Ints
from .domain import Domain
from .formula import Formula, is_position
from .templates import AFTER, BEFORE, END, HEAD, MENTION, OWN, SKIP, WHOLE, Slot, Templates

LEXICAL_PRIOR: Final = 0.05  # the paper's α1
RULE_PRIOR: Final = 0.3  # its α2
_KNOWN = 0.4  # the expected count from which a word stands for a concept
_KNOWN_WHOLE = 3  # for a word that stands for both parts of a symbol
_NAMING = 0.1  # of a symbol's uses, for a word beside its head
_FULL_NAME = 0.8  # likewise, for one that it is not said without
_SHARE = 0.03  # of a word's uses, for a symbol
_UNKNOWN_HEAD = 0.001  # the cost of taking any other word for it

Word = tuple[str, str]  # a token's key and kind
Row = tuple[str, str]  # the kind of slot that a lexical rule is for, and its concept

_KINDS = (CONTENT, FUNCTION, PREPOSITION, POSTPOSITION, ARTICLE)
RESERVED: Final = [("", END), *(("", kind) for kind in _KINDS)]  # padding, and unknown words
_NEVER: Row = ("", "")
_MARKERS = {BEFORE: PREPOSITION, AFTER: POSTPOSITION}


class Rules:
    """Every rule of a domain over a vocabulary, numbered. Lexical ones are rows by words."""

    def __init__(self, domain: Domain, words: Iterable[Word]) -> None:
        self.domain, self.templates = domain, Templates(domain)
        self.union = self.templates.union
        self.words = {word: n for n, word in enumerate(dict.fromkeys([*RESERVED, *words]))}
        self.rows = {row: n for n, row in enumerate(dict.fromkeys(self._rows()))}
        # A slot for any symbol of a type has a further row, mixed from those of the symbols.
        self.mixtures: dict[tuple[str, str, int], Ints] = {
            (kind, name, part): np.array([self._symbol_row(kind, s, part) for s in symbols])
            for name, symbols in domain.types.items()
            for kind in (HEAD, OWN)
            for part in range(3)
        }
        self._mixed = {key: n for n, key in enumerate(self.mixtures, len(self.rows))}

        kinds = np.array([kind for _, kind in self.words])
        self.allowed = np.tile(kinds != END, (len(self.rows), 1))
        self.allowed[:2] = np.zeros(len(kinds)), kinds == END
        for (kind, _), row in self.rows.items():
            if kind in _MARKERS:
                self.allowed[row] = kinds == _MARKERS[kind]
        # A symbol with parts may have a name of its own, but of one word only.
        self.allowed[
            [row for (k, name), row in self.rows.items() if k == OWN and name in domain.splits]
        ] = False
        keys = [key for key, _ in self.words]
        for frame in domain.frames:
            taken = [h for f in domain.frames if f.signature == frame.signature for h in f.heads]
            taken += [
                w for w, r in domain.modifiers.get(frame.predicate, {}).items() if r == FORWARD
            ]
            mine = np.isin(keys, frame.heads) if frame.heads else ~np.isin(keys, taken)
            self.allowed[self.rows[HEAD, frame.name]] &= mine & (kinds == CONTENT)

    def _rows(self) -> Iterator[Row]:
        yield from (_NEVER, (END, ""), (SKIP, ""))
        for frame in self.domain.frames:
            yield from ((HEAD, frame.name), (OWN, frame.name))
            for role in [*(role.name for role in frame.roles if role.type), MENTION]:
                yield from ((kind, f"{frame.name} {role}") for kind in _MARKERS)
        for symbols in self.domain.types.values():
            for symbol in symbols:
                yield from ((k, c) for c in self.domain.concepts(symbol) for k in (HEAD, OWN))

    def _symbol_row(self, kind: str, symbol: str, part: int) -> int:
        concepts = self.domain.concepts(symbol)
        return self.rows[(kind, concepts[part]) if part == WHOLE or concepts[1:] else _NEVER]

    def slot_rows(self, automaton: Automaton[Slot], formula: Formula | None = None) -> Ints:
        symbols = [a.value for _, a in formula.canonical().roles()] if formula else []
        return np.array([self._row(slot, symbols) for slot in automaton.terminals])

    def _row(self, slot: Slot, symbols: Sequence[str]) -> int:
        if slot.part is not None:
            if slot.argument is None:
                return self._mixed[slot.kind, slot.owner, slot.part]
            return self._symbol_row(slot.kind, symbols[slot.argument], slot.part)
        if slot.kind in _MARKERS:
            return self.rows[slot.kind, f"{slot.owner} {slot.role}"]
        return self.rows[slot.kind, "" if slot.kind == END else slot.owner]

    def number(self, token: Token) -> int:
        return self.words.get((token.key, token.kind)) or self.words["", token.kind]

    def numbered(self, sentences: Sequence[Sequence[Token]]) -> Ints:
        """Word numbers by place and sentence, with padding after each."""
        found = np.zeros((len(sentences), max(map(len, sentences)) + 1), np.intp)
        for numbers, tokens in zip(found, sentences, strict=True):
            numbers[: len(tokens)] = list(map(self.number, tokens))
        return found.T

    @cached_property
    def groups(self) -> tuple[Ints, Ints]:
        """For each rule, its left side, and the rule that it is in every frame of its arity."""
        arity = {
            frame.name: sum(is_position(r.name) and not r.echoes for r in frame.roles)
            for frame in self.domain.frames
        }
        sides: dict[object, int] = {}
        shared: dict[object, int] = {}
        found = [
            (
                sides.setdefault((template, owner, context), len(sides)),
                shared.setdefault((template, arity.get(owner), context, choice), len(shared)),
            )
            for template, owner, context, choice in self.templates.numbers
        ]
        left, general = np.array(found).T
        return left, general


class Grammar:
    """Once it is `trained`, it no longer tries new words as heads."""

    def __init__(
        self, rules: Rules, rule_counts: Floats, word_counts: Floats, trained: bool = False
    ) -> None:
        self.trained = trained
        self.rules, self.rule_counts, self.word_counts = rules, rule_counts, word_counts

    @cached_property
    def probabilities(self) -> Floats:
        """The prior leans to the choices of other frames, so a rare one has the usual order."""
        left, general = self.rules.groups
        first = np.array(self.rules.templates.priors)
        prior = np.bincount(general, self.rule_counts)[general] + RULE_PRIOR * first
        starts = left == left[0]
        prior[starts] = 1
        prior *= (np.bincount(left) / np.bincount(left, prior))[left]
        counts = self.rule_counts + RULE_PRIOR * prior
        return np.asarray(counts / np.bincount(left, counts)[left])

    @cached_property
    def known(self) -> NDArray[np.bool_]:
        """Whether a word has been seen in a row often enough to stand for its concept."""
        counts, domain = self._borrowed + self.word_counts, self.rules.domain
        frames = {frame.name for frame in domain.frames}
        names = [name for _, name in self.rules.rows]
        # A wrong candidate makes any word stand for its symbols now and then.
        least = np.c_[[_KNOWN_WHOLE if name in domain.splits else _KNOWN for name in names]]
        share = np.c_[[_SHARE * (name not in frames) for name in names]]
        main = counts == counts.max(1, keepdims=True)
        enough = (counts >= least) & (main | (counts >= share * self.word_counts.sum(0)))
        return np.asarray(enough & self.rules.allowed)

    @cached_property
    def _borrowed(self) -> Floats:
        """Any word of a predicate's phrase may be its head where the usual one is missing."""
        found, rows = np.zeros_like(self.word_counts), self.rules.rows
        for frame in self.rules.domain.frames:
            found[rows[HEAD, frame.name]] = self.word_counts[rows[OWN, frame.name]] - 1
        return found.clip(0)

    @cached_property
    def lexical(self) -> Floats:
        """The probability of each word in each row, and then in each mixture."""
        rules, seen = self.rules, self.word_counts.sum(0)
        # A new word is as likely as all those that were seen once (Good and Turing).
        seen[rules.words["", CONTENT]] += np.isclose(seen, 1, atol=0.3).sum()
        seen[0] = 0
        background = (seen + 0.5) ** 0.5
        background /= background.sum()

        kinds = np.array([[kind] for kind, _ in rules.rows])
        counts = self.word_counts + self._borrowed
        # One sighting does not make a word a concept's own, or rare concepts would take them all.
        kept = np.where(kinds == OWN, (counts - 1).clip(0), counts)
        prior = LEXICAL_PRIOR * len(seen) + (counts - kept).sum(1, keepdims=True)
        counts = (
            kept + np.where(np.isin(kinds, (OWN, SKIP)), prior * background, LEXICAL_PRIOR)
        ) * rules.allowed
        table = counts / (counts.sum(1, keepdims=True) + TINY)

        doubt = np.where((kinds == HEAD) & ~self.known, _UNKNOWN_HEAD, 1)
        # A phrase's symbol is chosen once, with its head, and its own words do not pay again.
        mixed = [
            (table[rows] * doubt[rows]).mean(0) if kind == HEAD else table[rows].max(0)
            for (kind, _, _), rows in rules.mixtures.items()
        ]
        return np.vstack([table * doubt if self.trained else table, *mixed])

    def heads(self, concept: str, token: Token) -> bool:
        return bool(self.known[self.rules.rows[HEAD, concept], self.rules.number(token)])

    def uses(self, concept: str, token: Token) -> float:
        rows = [self.rules.rows[kind, concept] for kind in (HEAD, OWN)]
        return float(self.word_counts[rows, self.rules.number(token)].sum())

    @cached_property
    def own_rates(self) -> Floats:
        """By row and word: for the own words of a concept, how often it is said with each."""
        heads = [self.rules.rows.get((HEAD, name), 0) for _, name in self.rules.rows]
        uses = self.word_counts[heads].sum(1, keepdims=True)
        return np.asarray((self.word_counts - 1).clip(0) / (uses + 1))

    @cached_property
    def name_words(self) -> set[str]:
        mixed = [rows for (kind, _, _), rows in self.rules.mixtures.items() if kind == OWN]
        often = self.own_rates[[row for rows in mixed for row in rows]].max(0, initial=0) > _NAMING
        return {key for (key, _), number in self.rules.words.items() if often[number]}

    @cached_property
    def full_names(self) -> dict[str, set[str]]:
        """For each concept, the words that nearly always stand beside its head."""
        rows, words = list(self.rules.rows), list(self.rules.words)
        found: dict[str, set[str]] = {}
        for row, word in zip(*np.nonzero(self.own_rates >= _FULL_NAME), strict=True):
            if rows[row][0] == OWN and words[word][1] == CONTENT:
                found.setdefault(rows[row][1], set()).add(words[word][0])
        return found

    def symbol_words(self) -> dict[str, str]:
        """The words that mostly stand for a symbol, each with the type."""
        found: dict[str, str] = {}
        keys, totals = [key for key, _ in self.rules.words], self.word_counts.sum(0)
        for (kind, name, _), rows in self.rules.mixtures.items():
            mostly = self.word_counts[np.unique(rows)].sum(0) > totals / 2
            for word in np.flatnonzero(mostly) if kind == HEAD else ():
                found.setdefault(keys[word], f"<{name}>")
        return found

    def emissions(self, rows: Ints, words: Ints) -> Floats:
        """By word, terminal and sentence. `rows` is by terminal and, if they differ, sentence."""
        return self.lexical.take(self.cells(rows, words))

    def cells(self, rows: Ints, words: Ints) -> Ints:
        return rows.reshape(len(rows), -1) * len(self.rules.words) + words[:, None, :]
