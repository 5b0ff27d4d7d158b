"""A whole sentence: repair its parse, and build the tree of what it asserts."""

from ...analysis import QUESTION, UNPARSED, AnalysisError
from ...logic.tree import SUBJECT, Phrase
from .clauses import clause, relative
from .comparatives import find_standards
from .compounds import join_compounds
from .copula import there_is
from .determiners import ANY, fold
from .ellipsis import complete
from .focus import mark_focus
from .joining import join_words
from .misparses import mend
from .nouns import Nouns
from .paraphrases import normalise
from .participles import find_predicate
from .polarity_items import settle_any
from .repairs import repair
from .words import SUBJECTS, Word


def tree(words: list[Word]) -> Phrase:
    if any(word.text.startswith("?") for word in words):
        raise AnalysisError(QUESTION)
    join_words(words)
    mend(words)
    find_predicate(words)
    repair(words)
    normalise(words)
    join_compounds(words)
    mark_focus(words)
    find_standards(words)
    fold(words)
    roots = [word for word in words if word.head is None and word.dep != "folded"]
    if len(roots) != 1:
        raise AnalysisError(UNPARSED)
    (root,) = roots
    if root.determiner in ("", "the") and not root.is_verb and (verb := complete(root)):
        built = clause(verb)
    elif root.is_verb:
        _check_mood(root, words)
        built = clause(root, "present" if root.tag == "VBG" else "")
    else:
        built = _caption(root)
    return settle_any(built) if any(p.operator == ANY for p in built.walk()) else built


def _check_mood(root: Word, words: list[Word]) -> None:
    subjects = root.having(*SUBJECTS)
    finite = [*root.having("aux", "auxpass"), root][0]
    first = next((word for word in words if word.dep != "punct"), root)
    if (not subjects and finite.tag in ("VB", "VBP")) or first.text == "please":
        raise AnalysisError(QUESTION)
    inverted = subjects and finite.index < subjects[0].index
    if (inverted and first is finite) or (first.tag.startswith("W") and first.head is root):
        raise AnalysisError(QUESTION)
    infinitive = any(word.tag == "TO" for word in root.having("aux"))
    if infinitive or (not subjects and finite.tag != "VBD"):
        raise AnalysisError(UNPARSED)


def _caption(root: Word) -> Phrase:
    """A noun phrase alone, such as "A man playing a guitar", says that there is one."""
    if not root.tag.startswith("NN") or root.determiner not in ("a", "count", "plural"):
        raise AnalysisError(UNPARSED)
    return there_is(Nouns(relative, "present").entity(root, SUBJECT), "present")
