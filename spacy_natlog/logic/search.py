"""Proof search: find an order of edits whose projected relations join to a label.

An edit that only adds or removes content is applied as soon as it keeps the result so far. Only the
few that change contexts, such as negations and quantifiers, are tried in every order.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from .canonical import key
from .edits import (
    DELETION,
    INSERTION,
    QUANTIFIER,
    REORDERING,
    ROLE,
    SUBSTITUTION,
    Edit,
    Outcome,
    apply,
    as_premise,
    hold_together,
)
from .operators import operator
from .relations import ALTERNATION, EQUIVALENCE, NEGATION, NEUTRAL, join, label_of
from .scope import quantified
from .tree import Phrase

MAX_EDITS_TRIED: Final = 2000
# Deleting first and inserting last frees a head from modifiers that would hold it fixed.
_ORDER = {DELETION: 0, REORDERING: 1, SUBSTITUTION: 2, ROLE: 2, INSERTION: 3, QUANTIFIER: 4}


class PlannedEdit(NamedTuple):
    """An edit addressed by phrase ids, which stay valid whatever is edited before it."""

    kind: str
    path: tuple[int, ...]
    old: Phrase | None
    new: Phrase | None
    relation: str = EQUIVALENCE
    source: str = "syntax"
    # For an insertion, the siblings that it goes before. For a reordering, the new order.
    order: tuple[int, ...] = ()


class Script(NamedTuple):
    start: Phrase
    edits: tuple[PlannedEdit, ...]
    goal: Phrase


class Move(NamedTuple):
    planned: tuple[PlannedEdit, ...]  # more than one when negations go with a quantifier
    edit: Edit
    outcome: Outcome
    result: str


class _State(NamedTuple):
    tree: Phrase
    result: str
    pending: tuple[PlannedEdit, ...]
    moves: tuple[Move, ...]


class Search:
    def __init__(self, script: Script, same_scene: bool = False) -> None:
        self.script = script
        self.same_scene = same_scene
        self.budget = MAX_EDITS_TRIED
        self.seen: set[tuple[frozenset[int], str]] = set()
        self.stuck = script.edits  # the fewest edits that any order has left

    def run(self) -> tuple[Move, ...] | None:
        """The moves of a proof of entailment or contradiction, if there is one."""
        pending = tuple(sorted(self.script.edits, key=lambda planned: _ORDER[planned.kind]))
        return self._explore(_State(as_premise(self.script.start), EQUIVALENCE, pending, ()))

    def _explore(self, state: _State) -> tuple[Move, ...] | None:
        state = self._settle(state)
        if not state.pending:
            if not hold_together([move.outcome for move in state.moves], label_of(state.result)):
                return None
            return state.moves if key(state.tree) == key(self.script.goal) else None
        signature = frozenset(map(id, state.pending)), state.result
        if signature in self.seen:
            return None
        self.seen.add(signature)
        if len(state.pending) < len(self.stuck):
            self.stuck = state.pending
        for planned, edit in self._pivots(state):
            moved = self._move(state, planned, edit)
            useful = moved and label_of(moved.result) != NEUTRAL
            if moved and useful and (moves := self._explore(moved)) is not None:
                return moves
        return None

    def _settle(self, state: _State) -> _State:
        label = label_of(state.result)
        while True:
            before = state
            for planned in state.pending:
                if _is_pivot(planned):
                    continue
                moved = self._move(state, (planned,), _address(state.tree, planned))
                if moved and label_of(moved.result) == label:
                    state = moved
            if state is before:
                return state

    def _move(self, state: _State, planned: tuple[PlannedEdit, ...], edit: Edit) -> _State | None:
        self.budget -= 1
        if self.budget < 0:
            return None
        outcome = apply(state.tree, edit, self.same_scene)
        result = join(state.result, outcome.projected)
        done = set(map(id, planned))
        pending = tuple(other for other in state.pending if id(other) not in done)
        move = Move(planned, edit, outcome, result)
        return _State(outcome.tree, result, pending, (*state.moves, move))

    def _pivots(self, state: _State) -> Iterator[tuple[tuple[PlannedEdit, ...], Edit]]:
        for planned in state.pending:
            if _is_pivot(planned):
                yield (planned,), _address(state.tree, planned)
        for planned in state.pending:
            if planned.kind == QUANTIFIER:
                yield from _duals(state, planned)


def _is_pivot(planned: PlannedEdit) -> bool:
    if planned.kind in (DELETION, INSERTION):
        phrase = planned.old or planned.new
        assert phrase is not None
        found = operator(phrase.operator)
        return found.scope is not None and not (quantified(phrase) or found.veridical)
    return planned.kind == QUANTIFIER or planned.relation in (ALTERNATION, NEGATION)


def _descend(tree: Phrase, ids: Sequence[int]) -> tuple[tuple[int, ...], Phrase]:
    path = []
    for wanted in ids:
        path.append([child.id for child in tree.children].index(wanted))
        tree = tree.children[path[-1]]
    return tuple(path), tree


def _address(tree: Phrase, planned: PlannedEdit) -> Edit:
    if planned.kind == INSERTION:
        path, parent = _descend(tree, planned.path[:-1])
        later = (i for i, child in enumerate(parent.children) if child.id in planned.order)
        return Edit(INSERTION, (*path, next(later, len(parent.children))), planned.new)
    path, phrase = _descend(tree, planned.path)
    if planned.kind == REORDERING:
        places = {child.id: index for index, child in enumerate(phrase.children)}
        moved = iter(places[wanted] for wanted in planned.order if wanted in places)
        order = (next(moved) if wanted in planned.order else i for wanted, i in places.items())
        return Edit(REORDERING, path, detail=tuple(order))
    return Edit(planned.kind, path, planned.new, planned.relation)


def _duals(state: _State, planned: PlannedEdit) -> Iterator[tuple[tuple[PlannedEdit, ...], Edit]]:
    """A quantifier's edit together with the negations beside it: "not every" is "some ... not"."""
    edit = _address(state.tree, planned)
    siblings = _descend(state.tree, planned.path[:-1])[1].children
    nearby = [e for e in state.pending if e.path and e.path[:-1] == planned.path[:-1]]
    # A negation may pass from one quantifier to the next though neither sentence shows it.
    passes_on = sum(other.kind == QUANTIFIER for other in nearby) > 1
    toggles: dict[int, tuple[PlannedEdit, ...]] = {}
    for side in (-1, 1):
        place = edit.path[-1] + side
        if 0 <= place < len(siblings) and siblings[place].operator == "not":
            wanted = siblings[place].id
            found = [e for e in nearby if e.kind == DELETION and e.path[-1] == wanted]
            unplanned = wanted == 0 and not any(e.path[-1] == 0 for e in nearby)
        else:
            found = [
                e
                for e in nearby
                if e.kind == INSERTION
                and e.new
                and e.new.operator == "not"
                and (planned.path[-1] in e.order) == (side < 0)
            ]
            unplanned = passes_on
        if found or unplanned:
            toggles[side] = tuple(found[:1])
    for sides in ((-1,), (1,), (-1, 1)):
        if all(side in toggles for side in sides):
            companions = (other for side in sides for other in toggles[side])
            yield (planned, *companions), edit._replace(detail=sides)
