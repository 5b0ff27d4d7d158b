"""Put simple words in the place of a sentence's atoms, and take them out of its parse again."""

import re
from collections.abc import Iterator
from itertools import chain

from ..lists import members, sections
from .atoms import AMOUNT, ASIDE, CODE, COUNT, FILLER, MOMENT, PHRASE, RATE, Atom
from .dates import moments
from .numbers import NUMERALS, any_of, joined, quantities, value
from .parser import Unparsed
from .words import Word, merge

_PHRASES = {run: name.split() for name, runs in sections("en", "phrases").items() for run in runs}
_PHRASE = re.compile(rf"\b{any_of(_PHRASES)}\b(?! than\b)", re.IGNORECASE)
_SO = re.compile(r"(?<=, )so(?= (?!that|as|long|far|much|many|do|did|is|was|are|were|has|have))")
_EVER = re.compile(
    r"(?<= )at (?:all(?=[.,;!]|$| (?:in|on|at|to|for|with) )"
    r"|any time(?: of (?:the )?(?:year|day|night))?\b(?! of))"
)
_FILLERS = any_of(members("en", "less_informative", "filler"))
_FILLER = re.compile(
    rf"(?:, )?(?<![\w-])(?<!matter )(?<!kind )(?i:{_FILLERS})(?![\w-])(?<!ER|OH|UM|UH),?"
)
_ALL_BUT = re.compile(rf"\b[Aa]ll (?:but|except) ([0-9]{{1,9}}|{any_of(NUMERALS)})(?= [a-z])")
_CODE = re.compile(r"\b[A-Z]+(?:-[A-Z0-9]+|&[A-Z]+)+\b")
_ASIDE = re.compile(r"(?<=\S )\([^()]+\)")
_OPENING = re.compile(r"(?:In|On|At|By|Since|Until|Before|After|During) ")
_SUBJECT = re.compile(r" (?:[A-Z]|(?:the|an?|we|he|she|it|they|our|my|his|her|their)\b)")
_TIMES = ("once", "twice")
_BEFORE_NOUN = ("nummod", "compound", "nmod", "amod", "quantmod", "poss")


def _atoms(text: str) -> Iterator[Atom]:
    """Of two that overlap, the first is taken."""
    yield from (Atom(m.span(), (), FILLER, m[0].lower()) for m in _FILLER.finditer(text))
    yield from (Atom(m.span(), (), ASIDE, m[0].lower()) for m in _ASIDE.finditer(text))
    yield from (Atom(m.span(), ("IBM",), CODE, m[0].lower()) for m in _CODE.finditer(text))
    amounts, times = list(quantities(text)), list(moments(text))
    # Without a comma, "in 1994 Acme sold" would be parsed with a firm called "1994 Acme".
    times = [t._replace(shown=(*t.shown, ",")) if _is_fronted(t, text) else t for t in times]
    yield from chain((a for a in amounts if a.kind == AMOUNT), times, amounts)
    for match in _PHRASE.finditer(text):
        word, shown = _PHRASES[joined(match[0])]
        yield Atom(match.span(), (shown if match.start() else shown.title(),), PHRASE, word)
    yield from (Atom(m.span(), ("ever",), PHRASE, "ever") for m in _EVER.finditer(text))
    yield from (
        Atom(m.span(), ("20",), COUNT, m[0], f"all_but_{value(m[1]):.0f}")
        for m in _ALL_BUT.finditer(text)
    )
    yield from (Atom(m.span(), ("and",), PHRASE, "so") for m in _SO.finditer(text))


def _is_fronted(time: Atom, text: str) -> bool:
    start, end = time.span
    return bool(_OPENING.fullmatch(text[:start]) and _SUBJECT.match(text, end))


def masked(sentence: Unparsed, text: str) -> Unparsed:
    offset = sentence.span[0]
    firsts = {start: index for index, start in enumerate(sentence.starts)}
    lasts = {start + len(sentence.words[index]): index for start, index in firsts.items()}
    found: dict[int, tuple[int, Atom]] = {}
    taken: set[int] = set()
    for atom in _atoms(text[slice(*sentence.span)]):
        start, end = (offset + edge for edge in atom.span)
        if start in firsts and end in lasts:
            run = range(firsts[start], lasts[end] + 1)
            if taken.isdisjoint(run):
                taken.update(run)
                found[run[0]] = len(run), atom._replace(span=(start, end))
    if not found or len(taken) == len(sentence.words):
        return sentence
    result = Unparsed(sentence.span, [], [], [], [])
    for index, word in enumerate(sentence.words):
        shown = found[index][1].shown if index in found else () if index in taken else (word,)
        if index in found:
            result.atoms.append(found[index][1]._replace(place=len(result.words)))
        result.words.extend(shown)
        result.norms.extend(map(str.lower, shown) if index in taken else [sentence.norms[index]])
        result.starts.extend([sentence.starts[index]] * len(shown))
    return result


def unmasked(words: list[Word], atoms: list[Atom]) -> list[Word]:
    """The parse with one word for each atom."""
    shown, result = list(words), list(words)
    for atom in atoms:
        if atom.kind == FILLER:
            continue
        if atom.shown:
            word = merge(shown[atom.place : atom.place + len(atom.shown)], result)
        else:
            word = Word(0, "", "", "XX", "dep", *atom.span)
            earlier = [other for other in result if other.start < atom.span[0]]
            result.insert(len(earlier), word)
            if earlier:
                _attach_hidden(word, atom.kind, earlier)
        word.text = word.lemma = atom.text
        word.start, word.end = atom.span
        word.atom, word.quantifier = atom.kind, atom.quantifier
        word.label = word.label or atom.preposition
        _retag(word)
    for index, word in enumerate(result):
        word.index = index
    for word in result if atoms else ():
        word.children.sort(key=lambda child: child.index)
    return result


def _attach_hidden(word: Word, kind: str, earlier: list[Word]) -> None:
    """A rate goes with the last amount, and an aside with the verb above the word before it."""
    if kind == RATE:
        counts = (
            w for w in reversed(earlier) if w.atom == AMOUNT or w.tag == "CD" or w.text in _TIMES
        )
        host = next(counts, earlier[-1])
        word.attach(host.head if host.dep == "nummod" and host.atom != AMOUNT else host, RATE)
        return
    host = earlier[-1]
    while host.head and (not host.is_verb or host.dep in ("aux", "auxpass", "amod")):
        host = host.head
    word.attach(host, ASIDE)
    word.label = earlier[-1].text


def _retag(word: Word) -> None:
    word.tag = {AMOUNT: "NNS", COUNT: "CD", MOMENT: "NNP", CODE: "NNP"}.get(word.atom, word.tag)
    if word.text == "for_free" and word.head and word.head.lemma == "be":
        word.text, word.lemma, word.tag, word.dep = "free", "free", "JJ", "acomp"
    if word.atom == AMOUNT and word.head:
        if (
            word.dep == "prep"
            or (word.label and word.head.tag.startswith("NN"))
            or (word.dep in _BEFORE_NOUN and word.head.start > word.start)
        ):
            word.dep = AMOUNT  # "orders over $50", "a $50 order"
        elif word.dep in ("acomp", "advmod", "oprd"):
            word.dep = "attr" if word.head.lemma == "be" else "npadvmod"
