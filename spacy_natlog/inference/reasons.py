"""Why a claim has no proof."""

from ..alignment.aligner import Alignment
from ..alignment.script import edit_script, links_of
from ..analysis import Analysis
from ..logic.edits import DELETION, INSERTION, QUANTIFIER, SUBSTITUTION
from ..logic.operators import operator
from ..logic.scope import quantified
from ..logic.search import PlannedEdit, Search
from ..logic.tree import Phrase
from .steps import words


def quote(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text if len(text) <= 80 else text[:79] + "…"}"'


def problems(text: Analysis, name: str) -> list[str]:
    """What is wrong with the first few sentences that have no tree."""
    failed = [sentence for sentence in text.sentences if sentence.tree is None][:3]
    return [f"{quote(text.words(s.span))} in the {name} {s.problem}" for s in failed]


def unproved(
    fact: Phrase, claim: Phrase, alignment: Alignment, premise: Analysis, hypothesis: Analysis
) -> list[str]:
    unsupported = [new for _, new, finding in alignment.links if new and new.head and not finding]
    if unsupported:
        ordered = sorted(unsupported, key=lambda phrase: phrase.span)
        quoted = dict.fromkeys(quote(words(hypothesis, new, SUBSTITUTION)) for new in ordered)
        return [f"the premise does not support {', '.join(quoted)}"]
    search = Search(edit_script(fact, claim, links_of(alignment)))
    search.run()
    reasons = [_describe(edit, premise, hypothesis) for edit in search.stuck]
    hedges = [reason for reason in reasons if reason.startswith("the premise is hedged")]
    return hedges or reasons[:3] or ["the two differ in what has scope over what"]


def _describe(edit: PlannedEdit, premise: Analysis, hypothesis: Analysis) -> str:
    old = quote(words(premise, edit.old, edit.kind))
    new = quote(words(hypothesis, edit.new, edit.kind))
    if edit.kind == DELETION and edit.old:
        found = operator(edit.old.operator)
        if found.scope and not quantified(edit.old) and edit.old.operator != "not":
            return f"the premise is hedged or qualified by {old}"
        return f"{old} cannot be dropped where it stands"
    if edit.kind == INSERTION:
        return f"the premise does not support {new} in that place"
    if edit.kind == SUBSTITUTION and edit.old and edit.new and edit.old.tense != edit.new.tense:
        return f"{old} and {new} differ in tense or aspect"
    if edit.kind in (SUBSTITUTION, QUANTIFIER):
        return f"{new} does not follow from {old} in that place"
    return "the two differ in what has scope over what"
