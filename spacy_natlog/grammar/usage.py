"""How each head word was used in training: with which words, in which places, in which order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

from ..logic.tree import NOUN
from ..tokens import ANY, ARTICLE, FUNCTION, Token
from .derivation import Leaf
from .formula import is_position
from .templates import AFTER, BEFORE, COPY, HEAD, MENTION, PREDICATE, SECOND

ALL: Final = ""  # in place of a head, for all of a frame's; in place of a trait, for their number
_NO_HEAD = " "
_OFTEN = 3  # the uses from which a word's constant company is no chance
_MOSTLY = 0.8
_USUAL = 0.05

Groups = Sequence[list[Leaf]]


class Extra(NamedTuple):
    """A word that is neither a head nor a marker."""

    leaf: Leaf
    place: str  # the roles of the heads or markers on either side
    trait: str  # what is counted of it
    after_symbol: bool


def head(groups: Groups) -> Token | None:
    """The word for the predicate or, where that is unsaid, for the first symbol."""
    heads = [(slot, token) for leaves in groups for slot, token in leaves if slot.kind == HEAD]
    said = [token for slot, token in heads if slot.role == PREDICATE]
    named = [token for slot, token in heads if slot.role != MENTION and slot.part != SECOND]
    return next(iter(said + named), None)


def marker(leaves: list[Leaf]) -> str:
    return " ".join([token.key for slot, token in leaves if slot.kind in (BEFORE, AFTER)])


def _roles(groups: Groups) -> Iterator[tuple[str, str]]:
    for leaves in groups:
        if leaves[0][0].kind != COPY and leaves[0][0].role not in ("", PREDICATE):
            yield leaves[0][0].role, marker(leaves)


def order(groups: Groups) -> list[str]:
    """The order of the positions, unless markers tell them apart."""
    positions = [(r, mark) for r, mark in _roles(groups) if is_position(r) and r != MENTION]
    if len(positions) < 2 or len({mark for _, mark in positions if mark}) == len(positions):
        return []
    return [" " + ", ".join(role for role, _ in positions)]


def marking(role: str, mark: str) -> str:
    return f" {role}: {mark}"


def extras(groups: Groups) -> list[Extra]:
    found: list[Extra] = []
    waiting: list[Leaf] = []
    left, named = "", False

    def settle(right: str) -> None:
        place = f"{left} … {right}"
        found.extend(
            Extra(leaf, place, _trait(leaf[1], place), named and leaf is waiting[0])
            for leaf in waiting
            if leaf[1].kind != ARTICLE
        )
        waiting.clear()

    for leaves in groups:
        role = leaves[0][0].role
        for leaf in leaves:
            if leaf[0].role == role and leaf[0].kind in (HEAD, BEFORE, AFTER, COPY):
                if waiting:
                    settle(role)
                left, named = role, leaf[0].part is not None
            else:
                waiting.append(leaf)
    settle("")
    return found


def _trait(token: Token, place: str) -> str:
    """What an operator does depends on where it stands."""
    if token.operator:
        return f"{token.stem} at {place}{'!' * (token.operator == ANY)}"
    return f"({token.stem})" if token.kind == FUNCTION else token.stem


class Style(NamedTuple):
    """What training showed of one frame, and of one of its heads."""

    frame: dict[str, int]
    head: dict[str, int]
    phrase: set[str]  # the words that make one phrase with the head
    needed: set[str]  # those of them that it cannot lack
    synonyms: set[str]  # the frame's heads, and the words of their phrases

    def attested(self, trait: str) -> bool:
        return self.frame.get(trait, 0) >= min(2, _USUAL * self.frame.get(ALL, 1))

    def familiar(self, extra: Extra) -> bool:
        if extra.leaf[1].operator:
            return self.head.get(extra.trait, 0) >= max(2, _USUAL * self.head.get(ALL, 0))
        return extra.trait in self.frame


class Usage:
    def __init__(self, counts: dict[str, dict[str, dict[str, int]]], titles: list[str]) -> None:
        self.counts = counts  # by frame, stem of the head, and trait
        self.titles = titles  # nouns that follow a symbol's name, as "team" does
        self._style = cache(self._find_style)

    @classmethod
    def of(cls, derivations: Iterable[tuple[str, Groups]]) -> "Usage":
        counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        nouns: Counter[str] = Counter()
        titles: Counter[str] = Counter()
        for frame, groups in derivations:
            word, others = head(groups), extras(groups)
            shape = [*(marking(*role) for role in _roles(groups)), *order(groups)]
            traits = dict.fromkeys([ALL, *shape, *(extra.trait for extra in others)], 1)
            counts[frame][ALL].update(traits)
            counts[frame][word.stem if word else _NO_HEAD].update(traits)
            for extra in others:
                nouns[extra.trait] += extra.leaf[1].pos == NOUN
                titles[extra.trait] += extra.leaf[1].pos == NOUN and extra.after_symbol
        return cls(
            {frame: {h: dict(c) for h, c in heads.items()} for frame, heads in counts.items()},
            [noun for noun, n in titles.items() if n >= max(_OFTEN, _MOSTLY * nouns[noun])],
        )

    def seen(self, frame: str) -> dict[str, int]:
        return self.counts.get(frame, {}).get(ALL, {})

    def heads(self, frame: str) -> dict[str, int]:
        own = self.counts.get(frame, {})
        return {stem: traits[ALL] for stem, traits in own.items() if stem.strip()}

    def style(self, frame: str, word: Token | None) -> Style:
        stem = word.stem if word else _NO_HEAD
        known = stem if stem in self.counts.get(frame, ()) else None
        return self._style(frame, known, bool(word and word.operator))

    def _find_style(self, frame: str, stem: str | None, hedged: bool) -> Style:
        def company(traits: dict[str, int], least: int) -> set[str]:
            floor = max(least, _MOSTLY * traits.get(ALL, 0))
            return {trait for trait, n in traits.items() if trait[:1].strip() and n >= floor}

        heads = self.counts.get(frame, {})
        own = {} if stem is None else heads[stem]
        phrase = company(own, _OFTEN)
        # "Is here" is not "is not here", and "tries to pass" is a failure only with its "but".
        needed = {
            t for t in phrase if t[-1] == "!" or (hedged and t[0] == "(" and own[t] == own[ALL])
        }
        others = [name for name, uses in self.heads(frame).items() if uses > 1]
        synonyms = set(others).union(*(company(heads[name], 2) for name in others))
        return Style(self.seen(frame), own, phrase, needed, synonyms)
