"""The features by which a frame and the spans of copied values are scored."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from ..tokens import CONTENT, PREPOSITION, Token
from .examples import Copy

_RUNS = re.compile(r"(.)\1+")
_SCRIPTS = [("ぁ", "ゟ", "あ"), ("゠", "ヿ", "ア"), ("一", "鿿", "字")]
CARRIER = ""  # in place of a role, for a word outside every value

Tally = dict[str, dict[str, int]]  # for each word or phrase, how often it was seen in each role


def bigrams(words: Sequence[Token], classes: Mapping[str, str]) -> list[str]:
    """A run of words that name symbols counts as its type, so one player is as good as another."""
    keys = ["^"]
    for word in words:
        if (key := classes.get(word.key, word.key)) != keys[-1] or word.key not in classes:
            keys.append(key)
    return list(map(" ".join, pairwise([*keys, "$"])))


def sentence_cues(words: Sequence[Token], classes: Mapping[str, str]) -> list[str]:
    own = [
        cue
        for w in words
        for cue in (classes.get(w.key) or w.key, f"~{w.stem}" * (w.key not in classes))
    ]
    return list(dict.fromkeys(["", *own, *bigrams(words, classes)]))


@lru_cache(maxsize=65_536)
def _shape(text: str) -> str:
    def kind(c: str) -> str:
        plain = "X" if c.isupper() else "x" if c.isalpha() else "0" if c.isdigit() else c
        return next((name for first, last, name in _SCRIPTS if first <= c <= last), plain)

    return _RUNS.sub(r"\1", "".join(map(kind, text))) + str(len(text)) * text.isdigit()


def _phrases(tokens: Sequence[Token], copies: Sequence[Copy]) -> Iterable[tuple[str, str]]:
    roles = {index: role for role, start, end in copies for index in range(start, end)}
    yield from ((token.key, roles.get(index, CARRIER)) for index, token in enumerate(tokens))
    for role, start, end in copies:
        yield " ".join(["", *(token.key for token in tokens[start:end])]), role


def tally(sentences: Iterable[tuple[Sequence[Token], Sequence[Copy]]]) -> Tally:
    found: Tally = defaultdict(dict)
    for (phrase, role), count in Counter(p for s in sentences for p in _phrases(*s)).items():
        found[phrase][role] = count
    return dict(found)


def word_cues(
    text: str, tokens: Sequence[Token], frame: str, seen: Tally, own: Sequence[Copy] | None = None
) -> list[list[str]]:
    """In training, `own` takes the sentence itself out of the tally, as a new one would be."""
    less = Counter(_phrases(tokens, own)) if own is not None else Counter()

    def roles(phrase: str) -> list[tuple[str, int]]:
        counts = ((role, n - less[phrase, role]) for role, n in seen.get(phrase, {}).items())
        return [(role, count) for role, count in counts if count > 0]

    keys = ["^", "^", *(token.key for token in tokens), "$", "$"]
    shapes = ["^", *(_shape(text[token.start : token.end]) for token in tokens), "$"]
    tags = ["^", *(token.tag for token in tokens), "$"]
    histories = [roles(token.key) for token in tokens]
    usual = ["^", *(max(h, key=lambda r: r[1])[0] if h else "?" for h in histories), "$"]
    found, marker = [], "^"
    for i, token in enumerate(tokens):
        a, b, word, c, d = keys[i : i + 5]
        cues = [
            *("", f"w {word}", f"-1 {b}", f"+1 {c}", f"-2 {a}", f"+2 {d}"),
            *(f"-1w {b} {word}", f"w+1 {word} {c}", f"-2-1 {a} {b}", f"+1+2 {c} {d}"),
            *(f"f {frame}", f"fw {frame} {word}", f"f-1 {frame} {b}", f"f+1 {frame} {c}"),
            *(f"s {shapes[i + 1]}", f"s-1 {shapes[i]}", f"s+1 {shapes[i + 2]}"),
            *(f"ss {' '.join(shapes[i : i + 3])}", f"-1s {b} {shapes[i + 1]}"),
            *(f"t {tags[i + 1]}", f"t-1 {tags[i]}", f"t+1 {tags[i + 2]}"),
            *(f"u {usual[i + 1]}", f"u-1 {usual[i]}", f"u+1 {usual[i + 2]}"),
            *(f"end {word[-3:]}", f"last {word[-1]}", f"start {word[:3]}", f"after {marker}"),
            *(f"seen {role} {min(count.bit_length(), 4)}" for role, count in histories[i]),
            *(f"left {key}" for key in keys[max(2, i - 3) : i + 2]),
            *(f"right {key}" for key in keys[i + 3 : i + 8]),
        ]
        found.append(cues)
        if token.kind == PREPOSITION or (usual[i + 1] == CARRIER and token.kind == CONTENT):
            marker = word
    for start in range(len(tokens)):
        phrase = ""
        for end, token in enumerate(tokens[start : start + 8], start):
            phrase += f" {token.key}"
            for role, _ in roles(phrase) if phrase in seen else ():
                for i in range(start, end + 1):
                    found[i].append(f"value {role} {i == start} {i == end}")
    return found
