"""English: a dependency parse with the labels of en_core_web_*, turned into phrase trees."""

from collections.abc import Iterable, Sequence
from itertools import islice

from spacy.tokens import Doc

from ...analysis import FOREIGN, MAX_WORDS, TOO_LONG, UNPARSED, Sentence
from ...logic.tree import Span
from .. import sentence
from ..lists import members
from ..script import is_japanese
from . import parser
from .anaphora import find_antecedents
from .discourse import withdraw_dependent
from .implied import with_implied
from .masking import masked, unmasked
from .repairs import hinted
from .segments import grafted, pieces
from .sentences import tree
from .spellings import SPELLER as SPELLER
from .tokens import tokens as tokens
from .words import Word, chunks, words_of

CODE = "en"
NEGATIVE = members(CODE, "verbs", "negative") | members(CODE, "verbs", "undoing")
NEGATIVE |= members(CODE, "prepositions", "without")
NAME = "Tom"
_OUR_LABELS = {"pobj", "dobj", "attr", "acomp", "prep"}
_OTHER_LABELS = {"obj", "obl", "cop", "root"}


def parses_with(labels: Iterable[str]) -> bool:
    return not _OUR_LABELS.isdisjoint(labels)


def analyse(texts: Sequence[str | Doc]) -> list[list[Sentence]]:
    sources = [text if isinstance(text, str) else text.text for text in texts]
    analyses: list[list[Sentence]] = []
    waiting: list[tuple[list[Sentence], int, parser.Unparsed]] = []
    for text, source in zip(texts, sources, strict=True):
        hosted = _from_host(text) if isinstance(text, Doc) else {}
        sentences: list[Sentence] = []
        for unparsed in parser.split(source):
            found = hosted.get(unparsed.span, Sentence(unparsed.span, None, UNPARSED))
            if len(unparsed.words) > MAX_WORDS:
                found = Sentence(unparsed.span, None, TOO_LONG)
            elif is_japanese(source[slice(*unparsed.span)], mostly=True):
                found = Sentence(unparsed.span, None, FOREIGN)
            elif (simple := masked(unparsed, source)).atoms or found.problem == UNPARSED:
                waiting.append((sentences, len(sentences), simple))
            sentences.append(found)
        analyses.append(sentences)
    parsed = _parse([unparsed for _, _, unparsed in waiting])
    for (sentences, index, _), found in zip(waiting, parsed, strict=True):
        sentences[index] = found
    for source, sentences in zip(sources, analyses, strict=True):
        withdraw_dependent(sentences, source)
        find_antecedents(sentences)
    return analyses


def _parse(batch: list[parser.Unparsed]) -> list[Sentence]:
    """Parse with the shipped parser: by clause, with a hint where it missed a verb, and whole."""
    found = [Sentence(unparsed.span, None, UNPARSED) for unparsed in batch]
    attempts = {index: pieces(unparsed) for index, unparsed in enumerate(batch)}
    for hinting in (True, False, False):
        docs = parser.parse([piece for attempt in attempts.values() for piece in attempt])
        later = {}
        for index, attempt in attempts.items():
            whole, texts = batch[index], iter(batch[index].words)
            parts = [
                words_of(next(docs)[:], list(islice(texts, len(piece.words))), piece.starts)
                for piece in attempt
            ]
            hints = list(map(hinted, parts, attempt)) if hinting else attempt
            if words := grafted(parts):
                result = _sentence(words, whole)
                found[index] = result if hinting or result.tree else found[index]
            if found[index].problem == UNPARSED and (hints != attempt or len(attempt) > 1):
                later[index] = hints if hints != attempt else [whole]
        attempts = later
    return found


def _from_host(doc: Doc) -> dict[Span, Sentence]:
    """The host's sentences by their spans.

    Ours are parsed anew where the host splits the text in another way, since a split in the wrong
    place can cut a clause off from its "if".
    """
    parsed = doc.has_annotation("DEP") and doc.has_annotation("TAG")
    if not parsed or any(token.dep_ in _OTHER_LABELS for token in doc):
        return {}
    spans = (span for span in doc.sents if len(span) <= MAX_WORDS and span.text.strip())
    found = (_sentence(words_of(s, [t.text for t in s], [t.idx for t in s])) for s in spans)
    return {one.span: one for one in found}


def _sentence(words: list[Word], source: parser.Unparsed | None = None) -> Sentence:
    words = unmasked(words, source.atoms) if source else words
    span = source.span if source else (words[0].start, words[-1].end)
    found = sentence(span, chunks(words), lambda: tree(words))
    asides = {word.span for word in words if word.dep == "relcl" and word.after_comma}
    found.tree = found.tree and with_implied(found.tree, asides)
    return found
