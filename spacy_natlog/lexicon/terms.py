"""Terms of several words: finding them in a text, and making each one phrase of its tree."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..logic.projectivity import monotonicity
from ..logic.scope import qualifies, scope_of
from ..logic.tree import NOWHERE, OBJECT, VERB, Phrase, Span, Term, overlap


class Spelling(NamedTuple):
    """A word of a text, or of a term."""

    start: int
    end: int
    forms: tuple[str, ...]  # what it may be a form of, its citation form first
    plain: str  # as written, but for case and width


class Speller(NamedTuple):
    spellings: Callable[[str], list[Spelling]]
    citation: Callable[[str], list[Spelling]]  # of a term, less the words that only frame it
    joiner: str
    name: Callable[[str, str], str]  # a head as people write it, given the text from its start

    def keys(self, term: str) -> list[str]:
        words = self.citation(term)
        cited, plain = (w.forms[0] for w in words), (w.plain for w in words)
        return list(dict.fromkeys(map(self.joiner.join, (cited, plain))))


class Occurrence(NamedTuple):
    key: str
    words: tuple[Spelling, ...]

    @property
    def span(self) -> Span:
        return self.words[0].start, self.words[-1].end


def term_of(key: str, pos: str) -> Term:
    """A phrasal verb is spelled as in WordNet, whose senses of compound nouns are not trusted."""
    return key.replace(" ", "_") if pos == VERB else key, pos


class Finder:
    def __init__(self, speller: Speller, keys: Iterable[str]) -> None:
        self.speller = speller
        self.keys = {key for key in keys if speller.joiner in key and len(key) > 1}
        self._prefixes = {key[:end] for key in self.keys for end in range(len(key) + 1)}

    def find(self, text: str) -> list[Occurrence]:
        """The terms of two words or more in a text, in any inflection, longest first."""
        words, found = self.speller.spellings(text), []
        for start, first in enumerate(words):
            begun, end = self._prefixes.intersection(first.forms), start + 1
            while begun and end < len(words):
                longer = (self.speller.joiner.join((a, b)) for a in begun for b in words[end].forms)
                begun, end = self._prefixes.intersection(longer), end + 1
                stretch = tuple(words[start:end])
                found += [Occurrence(key, stretch) for key in sorted(begun & self.keys)]
        return sorted(found, key=lambda occurrence: -len(occurrence.words))


def fuse(tree: Phrase, occurrence: Occurrence) -> tuple[Phrase, Phrase, Phrase] | None:
    """The tree with a term as one phrase, and that phrase before and after.

    None unless the term's words are a head with whole dependents.
    """
    for top in tree.walk():
        if _within(top, occurrence.span):
            fused = _fused(top, occurrence)
            return fused and (_replaced(tree, top, fused), top, fused)
    return None


def _within(phrase: Phrase, span: Span) -> bool:
    if phrase.heads() != [phrase]:
        return all(_within(head, span) for head in phrase.heads())
    return phrase.starts_in(span)


def _fused(top: Phrase, occurrence: Occurrence) -> Phrase | None:
    span, head = occurrence.span, top.heads()[0]
    inner = [part for c in top.children if _within(c, span) for part in c.walk()]
    kept = [c for c in top.children if not _within(c, span)]
    parts = [part for part in (top, *inner) if part.heads() == [part]]
    if not all(_within(part, span) and _said(part, occurrence) for part in parts):
        return None
    if min(part.span[0] for part in parts) != span[0]:
        return None
    if head.pos == VERB and any(_pluralised(w, occurrence.key) for w in occurrence.words[1:]):
        return None
    conjuncts = top.heads()
    if not all(part in conjuncts or _inert(part, head, span) for part in inner):
        return None
    children = list(_beside(kept, head, occurrence))
    if any(overlap(s, span) for c in children for p in c.walk() for s in _places(p)):
        return None
    return top._replace(
        head=term_of(occurrence.key, head.pos)[0],
        pos=head.pos,
        operator=top.operator or head.operator,
        tense=head.tense,
        children=tuple(children),
        span=(span[0], max(span[1], *(part.span[1] for part in parts))),
    )


def _pluralised(word: Spelling, key: str) -> bool:
    """To kick the buckets is not to kick the bucket."""
    return word.plain not in key and word.plain.startswith(word.forms[0])


def _said(phrase: Phrase, occurrence: Occurrence) -> bool:
    """Whether the term holds all of a head, which may be longer than the word at its place."""
    forms = {form for word in occurrence.words for form in word.forms}
    pieces = re.split(r"[-_. ]+", phrase.head.strip("."))
    joined = ("".join(word.forms[0] for word in occurrence.words), occurrence.key)
    plain = "".join(word.plain for word in occurrence.words)
    return bool(phrase.head) and all(
        piece in forms or any(piece in text for text in (*joined, plain)) for piece in pieces
    )


def _inert(part: Phrase, head: Phrase, span: Span) -> bool:
    """Whether a word of the term is free of operators that belong to the rest of the sentence."""
    if part.cue != NOWHERE and not span[0] <= part.cue[0] < span[1]:
        return False
    scope = scope_of(part)
    return head.nominal or not (qualifies(part) or (scope and monotonicity([scope]) != "up"))


def _beside(children: Sequence[Phrase], head: Phrase, occurrence: Occurrence) -> Iterator[Phrase]:
    """The other dependents. The object of a term's last preposition becomes its own."""
    last = occurrence.words[-1]
    free = head.pos == VERB and all(child.role != OBJECT for child in children)
    for child in children:
        if free and child.role == last.plain and child.cue[0] == last.start:
            cue = (last.end + 1, child.cue[1]) if child.cue[1] > last.end else NOWHERE
            child = child._replace(role=OBJECT, required=True, cue=cue)
        yield child


def _places(phrase: Phrase) -> tuple[Span, Span]:
    # Only the start of a head counts, since a bunsetsu also holds its endings.
    return phrase.cue, (phrase.span[0], min(phrase.span[0] + 1, phrase.span[1]))


def _replaced(tree: Phrase, old: Phrase, new: Phrase) -> Phrase:
    if tree is old:
        return new
    return tree._replace(children=tuple(_replaced(child, old, new) for child in tree.children))


def compound(speller: Speller, text: str, head: Phrase, dependent: Phrase) -> Occurrence | None:
    """The term that a head would make with one dependent, in its citation form."""
    first, last = sorted((head, dependent), key=lambda phrase: phrase.span)
    start = first.span[0]
    stretch = speller.spellings(text[start : last.span[1]])
    words = [word._replace(start=start + word.start, end=start + word.end) for word in stretch]
    lemmas = {piece for one in (head, dependent) for piece in one.head.split("_")}
    forms = [next((form for form in w.forms if form in lemmas), w.forms[0]) for w in words]
    # The last bunsetsu's particles and endings are no part of it.
    for end in range(2, len(words) + 1):
        key = speller.joiner.join(forms[:end])
        if words[end - 1].start >= last.span[0] and key.endswith(last.head.replace("_", " ")):
            return Occurrence(key, tuple(words[:end]))
    return None
