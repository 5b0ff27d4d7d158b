"""English: a dependency parse with the labels of en_core_web_*, turned into phrase trees."""

from collections.abc import Iterable, Sequence

from spacy.tokens import Doc

from ...analysis import FOREIGN, MAX_WORDS, TOO_LONG, UNPARSED, Sentence
from .. import sentence
from ..script import is_japanese
from . import parser
from .discourse import withdraw_dependent
from .sentences import tree
from .words import chunks, words_of

_OUR_LABELS = {"pobj", "dobj", "attr", "acomp", "prep"}
_OTHER_LABELS = {"obj", "obl", "cop", "root"}


def parses_with(labels: Iterable[str]) -> bool:
    return not _OUR_LABELS.isdisjoint(labels)


def analyse(texts: Sequence[str | Doc]) -> list[list[Sentence]]:
    analyses: list[list[Sentence]] = []
    waiting: list[tuple[list[Sentence], int, parser.Unparsed]] = []
    sources = [text if isinstance(text, str) else text.text for text in texts]
    for text, source in zip(texts, sources, strict=True):
        hosted = _from_host(text) if isinstance(text, Doc) else None
        sentences: list[Sentence] = []
        for unparsed in parser.split(source):
            found = hosted.get(unparsed.span) if hosted else None
            if len(unparsed.words) > MAX_WORDS:
                found = Sentence(unparsed.span, None, TOO_LONG)
            elif is_japanese(source[slice(*unparsed.span)], mostly=True):
                found = Sentence(unparsed.span, None, FOREIGN)
            elif found is None or found.problem == UNPARSED:
                waiting.append((sentences, len(sentences), unparsed))
            sentences.append(found or Sentence(unparsed.span, None))
        analyses.append(sentences)
    parsed = parser.parse([unparsed for _, _, unparsed in waiting])
    for (sentences, index, unparsed), doc in zip(waiting, parsed, strict=True):
        sentences[index] = _sentence(doc, 0, len(doc), unparsed.starts)
    for source, sentences in zip(sources, analyses, strict=True):
        withdraw_dependent(sentences, source)
    return analyses


def _from_host(doc: Doc) -> dict[tuple[int, int], Sentence] | None:
    """The host's sentences by their spans.

    Ours are parsed anew where the host splits the text in another way, since a split in the wrong
    place can cut a clause off from its "if".
    """
    if not (doc.has_annotation("DEP") and doc.has_annotation("TAG")):
        return None
    if any(token.dep_ in _OTHER_LABELS for token in doc):
        return None
    spans = (span for span in doc.sents if len(span) <= MAX_WORDS and span.text.strip())
    found = (_sentence(doc, s.start, s.end, [token.idx for token in s]) for s in spans)
    return {one.span: one for one in found}


def _sentence(doc: Doc, start: int, end: int, offsets: list[int]) -> Sentence:
    words = words_of(doc[start:end], offsets)
    return sentence((words[0].start, words[-1].end), chunks(words), lambda: tree(words))
