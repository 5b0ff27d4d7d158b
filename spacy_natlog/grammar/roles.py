"""The tree alignment of the inference grammar: concepts pair by role, and modifiers stand alone."""

from collections import Counter
from typing import Final, NamedTuple

from ..lexicon.entries import SYMBOL
from ..logic.relations import EQUIVALENCE, FORWARD, INDEPENDENCE, REVERSE
from .formula import position
from .statement import STRANGE, TENSE, Concept, Statement
from .templates import MENTION

REVERSED: Final = " reversed"  # ends the name of a predicate with its two positions swapped
_SWAPPED = {position(1): position(2), position(2): position(1)}


class Edit(NamedTuple):
    """A substitution or, with one side missing, a deletion or an insertion."""

    old: Concept | None
    new: Concept | None
    fixed: str = ""  # the relation, if no rule is to decide it
    otherwise: str = ""  # the relation that the words show, for where the rules know none
    upward: bool = True  # whether words can be dropped, or made more general
    same_scene: bool = False
    apart: bool = False  # a text has details of its own, and may tell of another occasion


def align(premise: Statement, hypothesis: Statement, same_scene: bool) -> list[Edit]:
    """The substitution of the events comes first."""
    if same_scene:
        premise, hypothesis = (
            side._replace(modifiers=[m for m in side.modifiers if m.sort != TENSE])
            for side in (premise, hypothesis)
        )
    if _agreement(_reversed(premise), hypothesis) > _agreement(premise, hypothesis):
        premise = _reversed(premise)
    elif _agreement(premise, _reversed(hypothesis)) > _agreement(premise, hypothesis):
        hypothesis = _reversed(hypothesis)
    edits = [_events(premise, hypothesis)]
    olds, news = [*premise.arguments, *premise.modifiers], []
    for new in (*hypothesis.arguments, *hypothesis.modifiers):
        same = next((old for old in olds if old[:3] == new[:3]), None)
        if same:
            olds.remove(same)
            edits.append(Edit(same, new, EQUIVALENCE * (STRANGE in (same.kind, new.kind))))
        else:
            news.append(new)
    # A role that is filled twice, or by one whom the other text mentions, excludes nothing.
    arguments = [*premise.arguments, *hypothesis.arguments]
    fillers = Counter(argument.role for argument in arguments)
    mentioned = {a.name for a in arguments if a.role.startswith(MENTION)}
    upward = premise.upward and hypothesis.upward
    # One who avoids small pugs need not avoid pugs, or dogs.
    general = upward and not (premise.negative or hypothesis.negative)
    added = []
    for new in news:
        rival = (old for old in olds if old[1:3] == new[1:3] and fillers[new.role] == 2)
        old = next(rival, None) if new.kind == SYMBOL and upward else None
        if old and (new.role.startswith(MENTION) or mentioned.isdisjoint((old.name, new.name))):
            olds.remove(old)
            edits.append(
                Edit(old, new, premise.domain.relate(old.name, new.name), "", general, same_scene)
            )
        else:
            added.append(new)
    # "Back" may add nothing to "passes", but it does not follow from "forward".
    places = {old.role for old in olds if old.adverb}
    for new in added:
        replaces = new.name in premise.opposites or (new.adverb and new.role in places)
        edits.append(Edit(None, new, REVERSE * replaces, upward=general))
    edits += [Edit(old, None, upward=general) for old in olds]
    # A shop can be open on Monday and closed on Sunday, and "a door" may be another door.
    details = [[c for c in side if not c.sort] for side in (olds, added)]
    told = any(concept.kind != SYMBOL for side in details for concept in side)
    if not same_scene and (told or all(details) or (premise.indefinite and hypothesis.indefinite)):
        return [edit._replace(apart=True) for edit in edits]
    return edits


def _events(premise: Statement, hypothesis: Statement) -> Edit:
    edit = Edit(premise.event, hypothesis.event)
    old, new = premise.event.name, hypothesis.event.name
    if old == new:
        return edit
    if premise.head == hypothesis.head:
        if REVERSED in old + new or not (premise.upward and hypothesis.upward):
            return edit
        # "Kicks to him" and "kicks" may be two predicates, but one only drops words of the other.
        less, more = hypothesis.stems < premise.stems, hypothesis.stems > premise.stems
        return edit._replace(otherwise=FORWARD if less else REVERSE if more else "")
    # A sentence may tell of a second event, which its meaning leaves out.
    both = hypothesis.head in premise.stems or premise.head in hypothesis.stems
    return edit._replace(fixed=INDEPENDENCE) if both else edit


def _agreement(one: Statement, other: Statement) -> int:
    return len({a[:3] for a in one.arguments} & {a[:3] for a in other.arguments})


def _reversed(statement: Statement) -> Statement:
    if not _SWAPPED.keys() <= {argument.role for argument in statement.arguments}:
        return statement
    return statement._replace(
        event=statement.event._replace(name=statement.event.name + REVERSED),
        arguments=[a._replace(role=_SWAPPED.get(a.role, a.role)) for a in statement.arguments],
    )
