"""How often each trait went with each frame and head word in training."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Final, NamedTuple

from ..logic.tree import NOUN
from ..tokens import Token
from .traits import Extra, Traits

ALL: Final = ""  # in place of a head, for all of a frame's; in place of a trait, for their number
OFTEN: Final = 3  # the uses from which a word's constant company is no chance
_NO_HEAD = " "
_ALWAYS = 0.97
_MOSTLY = 0.8
_USUAL = 0.05


class Style(NamedTuple):
    """What training showed of one frame, and of one of its heads."""

    frame: dict[str, int]
    head: dict[str, int]
    phrase: set[str]  # the words that make one phrase with the head
    constant: set[str]  # those of them that it is never without
    synonyms: set[str]  # the frame's heads, and the words of their phrases

    def attested(self, trait: str) -> bool:
        """With another head it must be usual, since a wrong candidate may have won there."""
        return trait in self.head or self.frame.get(trait, 0) >= _USUAL * self.frame.get(ALL, 1)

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
    def of(cls, sentences: Iterable[tuple[str, Traits]]) -> "Usage":
        counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        nouns: Counter[str] = Counter()
        titles: Counter[str] = Counter()
        for frame, (head, extras, construction, order, markings) in sentences:
            words = (extra.trait for extra in extras)
            own = dict.fromkeys([ALL, construction, *order, *markings, *words], 1)
            counts[frame][ALL].update(own)
            counts[frame][head.stem if head else _NO_HEAD].update(own)
            for extra in extras:
                nouns[extra.trait] += extra.leaf[1].pos == NOUN
                titles[extra.trait] += extra.leaf[1].pos == NOUN and extra.after_symbol
        return cls(
            {frame: {h: dict(c) for h, c in heads.items()} for frame, heads in counts.items()},
            [noun for noun, n in titles.items() if n >= max(OFTEN, _MOSTLY * nouns[noun])],
        )

    def seen(self, frame: str) -> dict[str, int]:
        return self.counts.get(frame, {}).get(ALL, {})

    def heads(self, frame: str) -> dict[str, int]:
        own = self.counts.get(frame, {})
        return {stem: traits[ALL] for stem, traits in own.items() if stem.strip()}

    def reworded(self, style: Style, extras: list[Extra]) -> list[Extra]:
        """A word of the phrase may give way to one that stands for the same frame as it does."""
        missing = style.phrase.difference(extra.trait for extra in extras)
        for heads in map(self.heads, self.counts) if missing else ():
            usual = [stem for stem, uses in heads.items() if uses >= OFTEN]
            for stem in sorted(missing.intersection(usual))[:1]:
                extras = [
                    e._replace(trait=stem) if e.trait in usual and not style.familiar(e) else e
                    for e in extras
                ]
        return extras

    def style(self, frame: str, head: Token | None) -> Style:
        stem = head.stem if head else _NO_HEAD
        return self._style(frame, stem if stem in self.counts.get(frame, ()) else None)

    def _find_style(self, frame: str, stem: str | None) -> Style:
        def company(traits: dict[str, int], least: int, share: float = _MOSTLY) -> set[str]:
            floor = max(least, share * traits.get(ALL, 0))
            return {trait for trait, n in traits.items() if trait[:1].strip() and n >= floor}

        heads = self.counts.get(frame, {})
        own = {} if stem is None else heads[stem]
        others = [name for name, uses in self.heads(frame).items() if uses > 1]
        synonyms = set(others).union(*(company(heads[name], 2) for name in others))
        phrase, constant = company(own, OFTEN), company(own, OFTEN, _ALWAYS)
        return Style(self.seen(frame), own, phrase, constant, synonyms)
