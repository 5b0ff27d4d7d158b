"""A verb that an entry makes the same as "cancel" holds its objects fixed as that does."""

from itertools import product

from ..analysis import Analysis
from ..lexicon.compiled import Compiled
from ..logic.relations import EQUIVALENCE
from ..logic.scope import qualifies, quantified
from ..logic.tree import FUNCTION, SUBJECT, VERB, Phrase


def fenced_alike(
    own: Compiled, premise: Analysis, hypothesis: Analysis
) -> tuple[Analysis, Analysis]:
    texts = premise, hypothesis
    verbs = ([p for p in text.phrases() if p.pos == VERB] for text in texts)
    fences: dict[str, Phrase] = {}
    for old, new in product(*verbs) if own.origins else ():
        if (found := list(filter(None, map(_fence, (old, new))))) and old.head != new.head:
            finding = own.stated(old.term, new.term)
            if finding and finding.relation == EQUIVALENCE:
                # The strictest holds: who needs a red car may have a car, and so not lack one.
                found += [fences[verb.head] for verb in (old, new) if verb.head in fences]
                strictest = max(found, key=lambda fence: fence.operator == "opaque")
                fences[old.head] = fences[new.head] = strictest

    def fenced(phrase: Phrase) -> Phrase:
        phrase = phrase._replace(children=tuple(map(fenced, phrase.children)))
        alike = phrase.pos == VERB and phrase.head in fences
        return _with(phrase, fences[phrase.head]) if alike else phrase

    return (premise.rewritten(fenced), hypothesis.rewritten(fenced)) if fences else texts


def _fence(verb: Phrase) -> Phrase | None:
    return next((c for c in verb.children if c.term == (verb.head, FUNCTION)), None)


def _with(verb: Phrase, fence: Phrase) -> Phrase:
    """It goes after the subject and any negation or modal, unless an object is before them."""
    children = [child for child in verb.children if child != _fence(verb)]
    outer = [n for n, child in enumerate(children, 1) if qualifies(child) or child.role == SUBJECT]
    place = max(outer, default=0)
    if any(child.role != SUBJECT and quantified(child) for child in children[:place]):
        return verb
    return verb._replace(children=(*children[:place], fence, *children[place:]))
