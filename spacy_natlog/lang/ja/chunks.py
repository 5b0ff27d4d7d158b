"""Bunsetsu read for their grammar: what each is, and how it links to what follows.

A predicate takes in the bunsetsu of an ending such as 可能性がある, so a chunk can hold several.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...lexicon.table import table
from ...lexicon.wordnet import word_class
from ...logic.tree import NOUN, Span
from ..lists import classes, members, sections
from .bunsetsu import MOTION_STEMS
from .morphemes import Morpheme
from .patterns import Patterns

ADVERBS = classes("ja", "adverbs")
QUANTIFIERS = classes("ja", "quantifiers")
VACUOUS = members("ja", "less_informative", "adverb")
SUFFIXES = members("ja", "particles", "plural") | members("ja", "particles", "honorific")
_COUNTER_FACTIVES = sections("ja", "counter_factives")
_ENDINGS = Patterns(
    sections("ja", "endings")
    | {name: runs for name, runs in _COUNTER_FACTIVES.items() if name.startswith("matrix")}
)
_LINKS = ("and", "but", "or", "while", "if", "because", "purpose", "quote", "nominal")
_LESS_INFORMATIVE = [
    word for word, kind in classes("ja", "less_informative").items() if kind != "collective"
]
_FIXED = {
    *ADVERBS,
    *_LESS_INFORMATIVE,
    *(w for w, kind in QUANTIFIERS.items() if kind.startswith("at_")),
}
_FIXED_STARTS = {word[0] for word in _FIXED}
_PUNCTUATION = ("補助記号-句点", "補助記号-読点", "空白")
_ANIMATE = ("noun.person", "noun.animal")
_PEOPLE = members("ja", "modifiers", "people")
_BODIES = members("ja", "modifiers", "bodies")
EXISTENCE = members("ja", "verbs", "existence")
ACTIVITIES = members("ja", "verbs", "activity")
INTRANSITIVE = ACTIVITIES | members("ja", "verbs", "state or change")
WEARING = members("ja", "verbs", "wearing")
_DATIVE = members("ja", "verbs", "dative")
COLOURS = members("ja", "modifiers", "colour")
_DESCRIPTIVE = tuple(members("ja", "modifiers", "descriptive"))
_PERSON_SUFFIXES = tuple(members("ja", "particles", "person"))


@dataclass(eq=False)
class Chunk:
    span: Span
    text: str  # without punctuation
    content: list[Morpheme]
    kind: str  # noun, verb, adjective, copula, adnominal or adverb
    particles: list[str] = field(default_factory=list)
    endings: list[tuple[str, str]] = field(default_factory=list)  # section and keys, in order
    link: str = ""  # a section of endings.txt, "adnominal", "unknown", or "" at the end
    comma: bool = False
    head: "Chunk | None" = None
    relation: str = ""  # to its head: modifier, conjunct, argument or clause
    dependents: list["Chunk"] = field(default_factory=list)

    @property
    def is_predicate(self) -> bool:
        return self.kind in ("verb", "adjective", "copula")

    @property
    def is_nominal(self) -> bool:
        return self.kind in ("noun", "copula")

    @property
    def case(self) -> str:
        return "".join(self.particles)

    @cached_property
    def surface(self) -> str:
        return "".join(word.surface for word in self.content)

    @cached_property
    def lemma(self) -> str:
        return lemma_of(self.content)

    @cached_property
    def animate(self) -> bool:
        words = self.content
        if not self.is_nominal or not words:
            return False
        last = words[-1]
        if last.surface in SUFFIXES or "人名" in last.tag or last.lemma in _PEOPLE:
            return True
        if self.word_class in _ANIMATE:
            return True
        if last.pos == "接尾辞" or last.surface.endswith(("者", "選手")):
            return last.surface.endswith(_PERSON_SUFFIXES)
        return not self.word_class and last.surface.endswith(("ー", "スト"))

    @property
    def is_organisation(self) -> bool:
        return self.content[-1].lemma in _BODIES

    @cached_property
    def word_class(self) -> str:
        last = self.content[-1].lemma
        return word_class("ja", (self.lemma, NOUN)) or word_class("ja", (last, NOUN))

    @cached_property
    def object_kind(self) -> str:
        """What a predicate takes in を: "none", "thing", "person", or "" if that is not known."""
        if self.kind != "verb" or self.lemma in INTRANSITIVE or self.has("passive"):
            return "none"
        return (table("ja-objects").get(self.lemma) or [""])[0]

    @cached_property
    def agentive(self) -> bool:
        """Whether it is a verb for what its subject does, and not for what befalls it."""
        if self.kind != "verb" or self.has("passive"):
            return False
        does = self.is_activity or self.lemma in _DATIVE
        return does or self.object_kind in ("thing", "person")

    @property
    def is_activity(self) -> bool:
        return self.lemma in ACTIVITIES or self.surface.startswith(MOTION_STEMS)

    @cached_property
    def descriptive(self) -> bool:
        """Whether it is a noun in の that does an adjective's work, as 茶色の does."""
        by_form = self.lemma.endswith(_DESCRIPTIVE) or "形状詞" in self.content[-1].tag
        return self.case in ("の", "と") and (by_form or self.lemma in COLOURS)

    @property
    def counts_beings(self) -> bool:
        return self.surface.endswith(("人", "名", "匹", "頭", "員", "皆", "みんな"))

    def subtree(self) -> list["Chunk"]:
        return [part for dependent in self.dependents for part in dependent.subtree()] + [self]

    def modifiers(self, *cases: str) -> list["Chunk"]:
        found = (dependent for dependent in self.dependents if dependent.relation == "modifier")
        return [modifier for modifier in found if not cases or modifier.case in cases]

    def having(self, *cases: str) -> list["Chunk"]:
        return [d for d in self.dependents if d.relation == "argument" and d.case in cases]

    def has(self, ending: str) -> bool:
        return any(name == ending for name, _ in self.endings)


def lemma_of(words: Sequence[Morpheme]) -> str:
    """One spelling for a run of content words. The verb 掃除する has that of its noun."""
    if len(words) > 1 and words[-1].lemma in ("為る", "致す"):
        words = words[:-1]
    lemma = "".join(word.lemma for word in words)
    return {"大きな": "大きい", "小さな": "小さい"}.get(lemma, lemma)


def chunk(words: Sequence[Morpheme], starts: list[int]) -> list[Chunk]:
    bounds = [*starts[1:], len(words)]
    chunks: list[Chunk] = []
    start = 0
    while start < len(words):
        found, start = _fixed(words, start, bounds) or _read(words, start, bounds)
        if found.content:
            chunks.append(found)
    return chunks


def _end(bounds: list[int], index: int) -> int:
    return next(bound for bound in bounds if bound > index)


def _new(words: Sequence[Morpheme], content: list[Morpheme], kind: str) -> Chunk:
    kept = [word for word in words if word.tag not in _PUNCTUATION] or list(words)
    text = "".join(word.surface for word in kept)
    comma = words[-1].tag == "補助記号-読点"
    return Chunk((kept[0].start, kept[-1].end), text, content, kind, comma=comma)


def _fixed(words: Sequence[Morpheme], start: int, bounds: list[int]) -> tuple[Chunk, int] | None:
    """A listed adverb, however MeCab has cut it up."""
    if words[start].surface[0] not in _FIXED_STARTS:
        return None
    for end in range(min(start + 5, len(words)), start, -1):
        if "".join(word.surface for word in words[start:end]) in _FIXED:
            content = list(words[start:end])
            while end < len(words) and words[end].tag in _PUNCTUATION:
                end += 1
            if end == len(words):
                continue
            # 少なくとも三人 and 昨日太郎が may have been taken for one bunsetsu.
            opens = words[end].pos not in ("助詞", "助動詞", "接尾辞")
            loose = "数詞" in words[end].tag or "副詞可能" in content[-1].tag
            if end in bounds or (opens and loose):
                return _new(words[start:end], content, "adverb"), end
    return None


def _read(words: Sequence[Morpheme], start: int, bounds: list[int]) -> tuple[Chunk, int]:
    end = _end(bounds, start)
    split = start + 1
    while split < end and not _is_function(words[split], words[split - 1]):
        split += 1
    content = [
        word for word in words[start:split] if not word.tag.startswith(("補助記号-括", "空白"))
    ]
    if not content or content[-1].tag in _PUNCTUATION:
        return _new(words[start:end], [], "adverb"), end
    last = content[-1]
    tail = [word for word in words[split:end] if word.pos not in ("補助記号", "空白")]
    kind = _kind(last, tail, end == len(words))
    if kind in ("noun", "adnominal", "adverb"):
        found = _new(words[start:end], content, kind)
        found.particles = [word.surface for word in tail]
        return found, end
    endings, link, particles, end = _read_ending(words, split, bounds, last)
    found = _new(words[start:end], content, kind)
    found.endings, found.link, found.particles = endings, link, particles
    return found, end


def _is_function(word: Morpheme, last: Morpheme) -> bool:
    if word.pos in ("助詞", "助動詞") or word.tag in _PUNCTUATION or "助動詞語幹" in word.tag:
        return True
    if word.key in ("ない", "出来る") or last.form.startswith(("連体", "終止")):
        return True
    return last.pos == "動詞" and _ENDINGS.match([word.key], 0)[0].startswith("matrix")


def _kind(last: Morpheme, tail: list[Morpheme], final: bool) -> str:
    keys = [word.key for word in tail]
    if last.pos == "動詞" or "動詞的" in last.tag or keys[:1] == ["出来る"]:
        return "verb"
    if last.pos == "形容詞" or "形容詞的" in last.tag:
        return "adjective"
    # MeCab may see a filler in these two.
    if last.pos == "連体詞" or (last.surface in ("その", "あの") and not tail):
        return "adnominal"
    adjectival = last.pos == "形状詞" or "形状詞的" in last.tag
    if (tail and tail[0].surface in ("な", "そう")) or (
        adjectival and keys[:1] not in (["の"], ["が"], ["を"])
    ):
        return "adjective" if adjectival or "形状詞可能" in last.tag else "copula"
    if last.pos in ("副詞", "接続詞", "感動詞") and keys[:1] != ["の"]:
        return "adverb"
    copular = any(word.pos == "助動詞" and word.key not in ("に", "で") for word in tail)
    copular = copular or (keys[:1] == ["で"] and not {"有る", "ない"}.isdisjoint(keys))
    if keys[:1] in (["に"], ["と"]) and keys[1:2] != ["違い"]:
        copular = False
    if copular or (final and (not tail or keys[0] == "か")):
        return "adjective" if "形状詞可能" in last.tag else "copula"
    return "noun"


def _read_ending(
    words: Sequence[Morpheme], split: int, bounds: list[int], stem: Morpheme
) -> tuple[list[tuple[str, str]], str, list[str], int]:
    """A predicate's endings, its link, the particles after a nominaliser, and where it all ends."""
    end = _end(bounds, split - 1)
    places = []
    for index in range(split, min(len(words), max(end, split + 16) + 8)):
        word = words[index]
        if word.tag in _PUNCTUATION:
            break
        negates = word.key == "有る" and [w.key for w in words[index + 1 : index + 3]] == [
            "ます",
            "ない",
        ]
        if word.pos != "補助記号" and word.key != "ます" and not negates:
            places.append(index)
    keys = [words[index].key for index in places]
    endings: list[tuple[str, str]] = []
    link, particles, cursor = "", [], 0
    while cursor < len(keys):
        name, length = _ENDINGS.match(keys, cursor)
        outside = places[cursor] >= end
        if outside and (link or not name or name in ("polite", "not") or keys[cursor] == "出来る"):
            break
        length = length or 1
        run = "_".join(keys[cursor : cursor + length])
        if link == "nominal":
            particles.append(words[places[cursor]].surface)
            length = 1
        elif link:
            endings.append(("opaque", link))
            link = ""
            continue
        elif name in _LINKS and not (run == "が" and "格助詞" in words[places[cursor]].tag):
            link = name
            particles = [words[index].surface for index in places[cursor : cursor + length]]
            particles = [] if name == "nominal" else particles
        else:
            endings.append((name if name and name not in _LINKS else "opaque", run))
        cursor += length
        end = max(end, _end(bounds, places[cursor - 1]))

    last = next((w for w in reversed(words[split:end]) if w.pos not in ("補助記号", "空白")), stem)
    if last.form.startswith(("命令", "意志")) and last.key != "だろう":
        endings.append(("request", last.key))
    if not link and end < len(words):
        if last.form.startswith(("連体", "終止")) or last.key == "の":
            link = "adnominal"
        elif last.form.startswith("連用") or last is stem:
            link = "continuative"
        else:
            link = "unknown"
    return endings, link, particles, end
