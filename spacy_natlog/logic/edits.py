"""One step of a proof: apply an edit, and project its relation in the sentence as it then is."""

from collections.abc import Sequence
from itertools import combinations
from typing import Final, NamedTuple

from .amounts import exact, limits
from .canonical import is_definite
from .operators import is_universal, operator, relate_operators
from .projectivity import IDENTITY, MODAL, PRESUMED, UP, Signature, monotonicity, project
from .quantifiers import SCENE, THE, relate
from .relations import (
    ALTERNATION,
    ENTAILMENT,
    EQUIVALENCE,
    FORWARD,
    INCLUSIONS,
    INDEPENDENCE,
    NEGATION,
    REVERSE,
    converse,
    join,
)
from .scope import (
    INSTANCE,
    INTACT,
    NONEMPTY,
    STATED,
    WIDENED,
    around,
    around_head,
    commute,
    is_predicate,
    qualifies,
    quantified,
    scope_of,
)
from .tree import COORDINATION, NOUN, PREDICATE, SUBJECT, TIME, UNIT, VERB, Phrase, negation

SUBSTITUTION: Final = "substitution"
QUANTIFIER: Final = "quantifier"
DELETION: Final = "deletion"
INSERTION: Final = "insertion"
REORDERING: Final = "reordering"
ROLE: Final = "role"

_ASIDES = ("because", "before", "circumstance")
_CONJUNCTIONS = {
    ("and", "or"): FORWARD,
    ("or", "and"): REVERSE,
    ("and", "group"): EQUIVALENCE,
    ("group", "and"): EQUIVALENCE,
}
# A perfect can be told in the past, affirmed or denied. What "did not come" may have come since.
_TENSES = {
    ("past", "present-perfect"): FORWARD,
    ("present-perfect", "past"): EQUIVALENCE,
    ("past-perfect", "past"): FORWARD,
    ("past-perfect", "present-perfect"): FORWARD,
    ("present-perfect-progressive", "past-progressive"): FORWARD,
    ("past-perfect-progressive", "past-progressive"): FORWARD,
}


class Edit(NamedTuple):
    kind: str
    path: tuple[int, ...]  # child indices from the root
    phrase: Phrase | None = None  # what is inserted, or gives the new head, quantifier or role
    relation: str = EQUIVALENCE  # between the two heads of a substitution, or the two roles
    # A reordering's permutation. For a quantifier, the sides (-1, 1) on which a negation next to
    # it comes or goes in the same step.
    detail: tuple[int, ...] = ()


class Outcome(NamedTuple):
    tree: Phrase
    relation: str  # where the edit is made
    polarity: str
    projected: str  # between the sentences before and after
    presupposes: bool = False  # the new sentence takes something for granted that was not given
    exact: bool = False  # it reads a bare amount as exact
    redescribes: bool = False  # it changes what an amount would be the measure of


class _Change(NamedTuple):
    phrase: Phrase  # the lowest phrase that holds the change, as it becomes
    relation: str
    context: list[Signature]
    presupposes: bool = False
    exact: bool = False


def as_premise(phrase: Phrase) -> Phrase:
    """Mark each restrictor as stated by the premise, which alone gives existential import."""
    found = operator(phrase.operator).quantifier
    history = 0 if found is None else INTACT | STATED | (NONEMPTY if found.strong else 0)
    return phrase._replace(children=tuple(map(as_premise, phrase.children)), history=history)


def apply(tree: Phrase, edit: Edit, same_scene: bool = False) -> Outcome:
    # Other edits than these change a list of children, so they belong to the parent.
    path = edit.path if edit.kind in (SUBSTITUTION, REORDERING) else edit.path[:-1]
    chain = [tree]
    for index in path:
        chain.append(chain[-1].children[index])
    apart = any(phrase.role == SUBJECT for phrase in chain) or (
        edit.kind == DELETION and tree.at(edit.path).operator in _ASIDES
    )
    change = _change(chain.pop(), edit, same_scene)

    phrase, context, presupposes = change.phrase, change.context, change.presupposes
    relation = project(change.relation, context)
    for depth in reversed(range(len(chain) + 1)):
        if depth < len(chain):
            parent, index = chain[depth], path[depth]
            siblings = around(parent, index)
            relation, context = project(relation, siblings), context + siblings
            children = (*parent.children[:index], phrase, *parent.children[index + 1 :])
            phrase = parent._replace(children=children)
        # Nothing says that the man in the scene fits a narrower description.
        presupposes |= phrase.operator.startswith(SCENE) and relation not in (EQUIVALENCE, FORWARD)
        phrase, relation = _leave_restrictor(phrase, relation)
        predicated = depth > 0 and is_predicate(phrase, chain[depth - 1])
        inside = IDENTITY if predicated else operator(phrase.operator).inside
        relation, context = inside.image[relation], [*context, inside]

    if change.relation == FORWARD and MODAL in context and _adds_a_choice(change.phrase, edit):
        relation = INDEPENDENCE  # "You may have tea" does not prove "You may have tea or coffee"
    # "No errors were found" does not say that there were errors that were not.
    presupposes |= PRESUMED in context and change.relation not in INCLUSIONS
    redescribes = not (change.exact or apart or change.relation in (EQUIVALENCE, NEGATION))
    polarity = monotonicity(context)
    return Outcome(
        phrase, change.relation, polarity, relation, presupposes, change.exact, redescribes
    )


def hold_together(outcomes: Sequence[Outcome], label: str) -> bool:
    """Whether the steps of a proof, each sound alone, give its label together."""
    if label == ENTAILMENT and any(outcome.presupposes for outcome in outcomes):
        return False
    # Who spent $10 on wine may have spent more than $20.
    return not (any(o.exact for o in outcomes) and any(o.redescribes for o in outcomes))


def _adds_a_choice(phrase: Phrase, edit: Edit) -> bool:
    """Whether it offers more: another disjunct, a longer period or a higher limit."""
    if edit.kind == QUANTIFIER and edit.phrase and quantified(edit.phrase):
        found = operator(edit.phrase.operator).quantifier
        return bool(found and (found.edges or found.number > 1) and found.scope is not UP)
    if edit.kind == SUBSTITUTION:
        return phrase.pos == TIME
    return edit.kind == INSERTION and phrase.term == ("or", COORDINATION)


def _leave_restrictor(phrase: Phrase, relation: str) -> tuple[Phrase, str]:
    """Record what a change within a quantified phrase does to its restrictor."""
    if relation == EQUIVALENCE or not operator(phrase.operator).quantifier:
        return phrase, relation
    if phrase.history & INSTANCE:
        return phrase, INDEPENDENCE
    if relation == FORWARD and phrase.operator == "rule" and not phrase.history & STATED:
        return phrase, INDEPENDENCE  # there need be no senior staff who are junior staff
    if relation == FORWARD:
        return phrase._replace(history=phrase.history & (NONEMPTY | STATED) | WIDENED), relation
    if phrase.history & WIDENED and phrase.operator.startswith(SCENE):
        relation = INDEPENDENCE  # "a black dog" is not "a white dog" by way of "a dog"
    return phrase._replace(history=0), relation


def _change(phrase: Phrase, edit: Edit, same_scene: bool) -> _Change:
    if edit.kind == REORDERING:
        return _reorder(phrase, edit.detail)
    if edit.kind == DELETION:
        index = edit.path[-1]
        children = phrase.children[:index] + phrase.children[index + 1 :]
        relation = _deletion(phrase, index)
        return _Change(phrase._replace(children=children), relation, _beside(phrase, index))
    assert edit.phrase is not None
    if edit.kind == SUBSTITUTION:
        return _substitute(phrase, edit.phrase, edit.relation, same_scene)
    if edit.kind == QUANTIFIER:
        return _requantify(phrase, edit.path[-1], edit.phrase, edit.detail)
    index = edit.path[-1]
    if edit.kind == ROLE:
        return _recast(phrase, index, edit.phrase.role, edit.relation, same_scene)
    new = phrase._replace(
        children=(*phrase.children[:index], edit.phrase, *phrase.children[index:])
    )
    presupposes = operator(edit.phrase.operator).presupposes or _conjoins(edit.phrase)
    return _Change(new, converse(_deletion(new, index)), _beside(new, index), presupposes)


def _conjoins(phrase: Phrase) -> bool:
    """Whether it holds an "and" of noun phrases, the last of which may belong further up.

    In "met a man who did not pay in Paris and a woman", the woman is not under the negation.
    """
    return any(part.head in ("and", "group") and quantified(part) for part in phrase.walk())


def _beside(parent: Phrase, index: int) -> list[Signature]:
    return [] if parent.pos == COORDINATION else around(parent, index)


def _deletion(parent: Phrase, index: int) -> str:
    child = parent.children[index]
    if parent.pos == COORDINATION:
        relations = {"and": FORWARD, "or": REVERSE} if len(parent.children) > 1 else {}
        return relations.get(parent.head, INDEPENDENCE)
    if child.required:
        return INDEPENDENCE
    if parent.operator.startswith(THE) and _singles_out(child):
        return INDEPENDENCE
    if not quantified(child):
        return operator(child.operator).deletion
    if parent.nominal:
        return FORWARD
    # The role is dropped at the event, so all that lies between must be upward.
    later = parent.children[index + 1 :]
    upward = monotonicity(scope for c in later if (scope := scope_of(c))) == "up"
    if not upward or any(c.role == PREDICATE for c in later):
        return INDEPENDENCE
    witnessed = all(
        operator(part.operator).deletion == FORWARD
        for part in (child.children if child.pos == COORDINATION else (child,))
    )
    return FORWARD if witnessed else INDEPENDENCE


def _singles_out(modifier: Phrase) -> bool:
    """Whether it sets its noun apart from others: "the backup server", "the second payment"."""
    compound = modifier.pos == NOUN and not quantified(modifier)
    return compound or modifier.operator in ("superlative", "contrastive")


def _substitute(old: Phrase, new: Phrase, relation: str, same_scene: bool) -> _Change:
    phrase = old._replace(head=new.head, pos=new.pos, tense=new.tense, span=new.span)
    if old.pos == COORDINATION:
        alone = len(old.children) == 1 or old.head == new.head
        relation = EQUIVALENCE if alone else _CONJUNCTIONS.get((old.head, new.head), INDEPENDENCE)
    if old.tense != new.tense:
        relation = join(relation, _TENSES.get((old.tense, new.tense), INDEPENDENCE))
    if len(relation) > 1 or (old.pos == COORDINATION) != (new.pos == COORDINATION):
        relation = INDEPENDENCE
    return _Change(phrase, relation, around_head(old, same_scene))


def _recast(clause: Phrase, index: int, role: str, relation: str, same_scene: bool) -> _Change:
    """Replace a preposition. It describes the event, and so stands where the verb does."""
    children = list(clause.children)
    placed = clause.pos == VERB or (clause.pos == NOUN and relation == EQUIVALENCE)
    if not (placed and clause.head and quantified(children[index])):
        relation = INDEPENDENCE
    children[index] = children[index]._replace(role=role)
    changed = clause._replace(children=tuple(children))
    return _Change(changed, relation, around_head(clause, same_scene))


def _requantify(parent: Phrase, index: int, new: Phrase, toggled: tuple[int, ...]) -> _Change:
    """Replace a phrase's quantifier or other operator."""
    children = list(parent.children)
    old = children[index]
    before = [False, False]
    after = [False, False]
    history = old.history | INSTANCE * (is_universal(old.operator) and is_definite(new))
    children[index] = old._replace(operator=new.operator, cue=new.cue, history=history)
    first = index
    for side in sorted(toggled, reverse=True):
        place = index + side
        before[side > 0] = 0 <= place < len(children) and children[place].operator == "not"
        after[side > 0] = not before[side > 0]
        if before[side > 0]:
            del children[place]
            first = min(first, place)
        else:
            children.insert(max(place, index), negation())

    presupposes = exactly = False
    if toggled and (parent.nominal or parent.pos == COORDINATION):
        relation = INDEPENDENCE
    elif not operator(old.operator).quantifier:
        relation = INDEPENDENCE if toggled else relate_operators(old.operator, new.operator)
        # Else "must pay in a week" would prove "may pay in a month".
        presupposes = new.operator == "permitted" and relation == FORWARD
    else:
        negations = (before[0], before[1]), (after[0], after[1])
        relation, presupposes = _between_quantifiers(old, new, *negations)
        presupposes |= relation == FORWARD and _splits_a_total(parent, old, new)
        if relation == INDEPENDENCE and not toggled:
            relation, exactly = _between_exact(parent, old, new), not parent.nominal
    changed = parent._replace(children=tuple(children))
    return _Change(changed, relation, around(parent, first), presupposes, exactly)


def _splits_a_total(parent: Phrase, old: Phrase, new: Phrase) -> bool:
    """Who bought books for $50 bought no book for $50."""
    priced = any(p.pos == UNIT for c in parent.children for p in c.walk()) and old.pos == NOUN
    several = old.operator.removeprefix(THE).startswith(("plural", "several", "count_"))
    return priced and several and old.role != SUBJECT and new.operator in ("a", "count_1")


def _between_exact(parent: Phrase, old: Phrase, new: Phrase) -> str:
    """The relation between two amounts, if a bare one is exact."""
    names = exact(old.operator), exact(new.operator, ("",))
    if names == (old.operator, new.operator):
        return INDEPENDENCE
    relation = relate(*names)
    # 5 kg is 11 lb, and 1 GB is 1024 MB, as nearly as either is said.
    values = [value for name in names for _, value in limits(name)]
    if any(value != round(value, 2) or value > 1e9 for value in values) and max(
        values
    ) < 1.05 * min(values):
        return INDEPENDENCE
    # Who must wait 20 minutes need not wait less than an hour.
    modal = any(qualifies(child) and child.operator != "not" for child in parent.children)
    return INDEPENDENCE if modal and relation != ALTERNATION else relation


def _between_quantifiers(
    old: Phrase, new: Phrase, before: tuple[bool, bool], after: tuple[bool, bool]
) -> tuple[str, bool]:
    """Their relation, and whether the new one refers to something that may not exist."""
    target = operator(new.operator).quantifier
    if target is None:
        return INDEPENDENCE, False
    stated = bool(old.history & INTACT) or old.bare_name
    if stated and (old.operator, new.operator) == ("bare", THE + "bare") and before == after:
        return EQUIVALENCE, False  # a noun unmarked for definiteness can be taken up as a topic
    nonempty = bool(old.history & NONEMPTY) or old.bare_name or (stated and target.strong)
    relation = relate(old.operator, new.operator, nonempty, before, after)
    return relation, bool(target.definite) and not nonempty and relation != REVERSE


def _reorder(phrase: Phrase, order: tuple[int, ...]) -> _Change:
    children = phrase.children
    allowed = sorted(order) == list(range(len(children))) and all(
        commute(children[a], children[b]) for a, b in combinations(order, 2) if a > b
    )
    if not allowed:
        return _Change(phrase, INDEPENDENCE, [])
    return _Change(phrase._replace(children=tuple(children[i] for i in order)), EQUIVALENCE, [])
