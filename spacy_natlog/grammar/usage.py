"""How often each trait went with each frame and head word in training."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import starmap
from typing import Final, NamedTuple

from ..logic.tree import NOUN
from ..tokens import ANY, Token
from .templates import MENTION
from .traits import UNSAID, Extra, Traits, marking, sequence

ALL: Final = ""  # in place of a head, for all of a frame's; in place of a trait, for their number
OFTEN: Final = 3  # the uses from which a word's constant company is no chance
_NO_HEAD = " "
_VOICES = " has voices"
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
    voices: bool  # whether a marker can be that of either of two roles, or an ending can change it

    def constructs(self, construction: str) -> bool:
        least = _USUAL * self.frame.get(ALL, 1) if construction == UNSAID else 1
        return self.frame.get(construction, 0) >= least

    def marks(self, construction: str, role: str, mark: str) -> bool:
        """One who lends is marked as one who borrows is, so there each verb speaks for itself."""
        if construction + marking(role, mark) in self.frame:
            return True
        return not self.voices and self.frame.get(marking(role, mark), 0) >= 2

    def marks_value(self, role: str, mark: str) -> bool:
        return self.frame.get(marking(role, mark), 0) >= _USUAL * self.frame.get(f" {role}", 1)

    def orders(self, construction: str, first: str, second: str) -> bool:
        own, opposite = sequence(first, second), sequence(second, first)
        return construction + own in self.frame or (
            own in self.frame and opposite not in self.frame
        )

    def familiar(self, extra: Extra) -> bool:
        if extra.leaf[1].operator:
            return self.head.get(extra.trait, 0) >= max(2, _USUAL * self.head.get(ALL, 0))
        return extra.trait in self.frame


class Usage:
    def __init__(
        self,
        counts: dict[str, dict[str, dict[str, int]]],
        titles: list[str],
        valencies: dict[str, tuple[list[str], float]],
    ) -> None:
        self.valencies = valencies  # the usual roles of each frame's valency, and how usual
        self.counts = counts  # by frame, stem of the head, and trait
        self.titles = titles  # nouns that follow a symbol's name, as "team" does
        self._style = cache(self._find_style)

    @classmethod
    def of(cls, sentences: Iterable[tuple[str, Traits]]) -> "Usage":
        counts: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        nouns: Counter[str] = Counter()
        titles: Counter[str] = Counter()
        marked: Counter[tuple[str, str, str]] = Counter()
        valencies: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
        for frame, (head, extras, construction, order, markers, valency, roles) in sentences:
            own = dict.fromkeys([ALL, *(extra.trait for extra in extras)], 1)
            shape = [*starmap(sequence, order), *starmap(marking, markers)]
            shape += [f" {role}" for role, _ in markers]
            shape += [construction + trait for trait in ("", *shape)]
            counts[frame][ALL].update(own | dict.fromkeys(shape, 1))
            marked.update((frame, mark, role) for role, mark in markers if role in roles)
            if any(token.auxiliary and token.operator == ANY for (_, token), *_ in extras):
                counts[frame][ALL][_VOICES] = 1
            if len(roles) > 1:
                valencies[frame + valency][tuple(roles)] += 1
            counts[frame][head.stem if head else _NO_HEAD].update(own)
            for extra in extras:
                nouns[extra.trait] += extra.leaf[1].pos == NOUN
                titles[extra.trait] += extra.leaf[1].pos == NOUN and extra.after_symbol
        usual = (key for key, n in marked.items() if n >= _USUAL * counts[key[0]][ALL][ALL])
        for (frame, _), n in Counter(key[:2] for key in usual if key[2] != MENTION).items():
            if n > 1:
                counts[frame][ALL][_VOICES] = 1
        return cls(
            {frame: {h: dict(c) for h, c in heads.items()} for frame, heads in counts.items()},
            [noun for noun, n in titles.items() if n >= max(OFTEN, _MOSTLY * nouns[noun])],
            {
                valency: (list(roles), round(n / seen.total(), 3))
                for valency, seen in valencies.items()
                for roles, n in seen.most_common(1)
            },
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
        seen = self.seen(frame)
        return Style(seen, own, phrase, constant, synonyms, _VOICES in seen)
