"""From an alignment of phrases to the tree edits that turn one sentence into the other."""

from ..lexicon.graph import ANTONYMS, Finding
from ..logic.canonical import as_coordination, split
from ..logic.edits import DELETION, INSERTION, QUANTIFIER, REORDERING, ROLE, SUBSTITUTION
from ..logic.relations import ALTERNATION, EQUIVALENCE, INDEPENDENCE, NEGATION, converse
from ..logic.scope import commute, quantified, scope_of
from ..logic.search import PlannedEdit, Script
from ..logic.tree import ATTRIBUTE, COORDINATION, PREDICATE, SUBJECT, Phrase
from .aligner import Alignment

Path = tuple[int, ...]
Links = dict[tuple[int, int], Finding]


def links_of(alignment: Alignment) -> Links:
    """The substitutions that a proof can use, by the ids of their phrases."""
    return {(p.id, h.id): finding for p, h, finding in alignment.links if p and h and finding}


def edit_script(premise: Phrase, hypothesis: Phrase, links: Links) -> Script:
    builder = _Builder(links)
    start = builder.pair(premise, hypothesis, ())
    return Script(start, tuple(builder.edits), hypothesis)


def _between_roles(p: Phrase, h: Phrase) -> str:
    """Their relation, which the verbs and nouns of both sentences must allow."""
    if p.role == h.role:
        return EQUIVALENCE
    found = (r for role, r in p.roles if role == h.role and (p.role, converse(r)) in h.roles)
    return next(found, INDEPENDENCE)


class _Builder:
    def __init__(self, links: Links) -> None:
        self.links = links
        self.edits: list[PlannedEdit] = []

    def pair(self, p: Phrase, h: Phrase, path: Path) -> Phrase:
        """Plan the edits within two matched phrases, and return the first in the second's shape."""
        p, h = self._reshaped(p, h), self._reshaped(h, p, flipped=True)
        partners = self._match(p, h)
        taken = {old.id for old in partners.values()}
        # Inserted phrases get negative ids, so as not to clash with the premise's.
        order = [partners[new.id].id if new.id in partners else ~new.id for new in h.children]
        changed = [c for c in p.children if c.id not in taken]
        changed += [c for c in h.children if c.id not in partners]
        same_frame = all(child.operator == "not" for child in changed)
        reshaped = {}
        for index, new in enumerate(h.children):
            if old := partners.get(new.id):
                reshaped[old.id] = self.pair(old, new, (*path, old.id))
                if old.role != new.role:
                    relation = _between_roles(old, new)
                    if relation == ALTERNATION and not same_frame:
                        relation = INDEPENDENCE  # one can jump off a wall and on a mat
                    self.edits.append(PlannedEdit(ROLE, (*path, old.id), old, new, relation))
            else:
                added, later = new._replace(id=~new.id), tuple(order[index + 1 :])
                self.edits.append(
                    PlannedEdit(INSERTION, (*path, added.id), None, added, order=later)
                )
        for old in p.children:
            if old.id not in taken:
                self.edits.append(PlannedEdit(DELETION, (*path, old.id), old, None))

        scoped = [old.id for old in p.children if old.id in taken and scope_of(old)]
        wanted = tuple(id for id in order if id in scoped)
        if wanted != tuple(scoped) and not p.nominal and p.pos != COORDINATION:
            self.edits.append(PlannedEdit(REORDERING, path, p, h, order=wanted))
        if p.operator != h.operator and path:  # at the root, the last match fails
            self.edits.append(PlannedEdit(QUANTIFIER, path, p, h))
        if p.head != h.head or p.tense != h.tense:
            self._substitute(p, h, path, same_frame)
        children = tuple(reshaped.get(old.id, old) for old in p.children)
        return p._replace(children=children, implied=())

    def _substitute(self, p: Phrase, h: Phrase, path: Path, same_frame: bool) -> None:
        relation, source = EQUIVALENCE, "syntax"
        if p.pos != COORDINATION:
            finding = self.links.get((p.id, h.id))
            relation, source = (finding.relation, finding.source) if finding else (INDEPENDENCE, "")
        if relation in (ALTERNATION, NEGATION) and not same_frame:
            relation = INDEPENDENCE  # a shop can be open on Monday and closed on Sunday
        if source == ANTONYMS and p.role == ATTRIBUTE:
            relation = INDEPENDENCE  # one can be both a parent and a child
        self.edits.append(PlannedEdit(SUBSTITUTION, path, p, h, relation, source))

    def _reshaped(self, phrase: Phrase, other: Phrase, flipped: bool = False) -> Phrase:
        """The phrase as a coordination of one, if the other has a coordination there."""
        if phrase.pos == COORDINATION:
            return phrase
        if other.pos == COORDINATION:
            return as_coordination(phrase, other.head)
        predicate = other.child(PREDICATE)
        if not predicate or phrase.child(PREDICATE):
            return phrase
        shared = [child for child in other.children if child is not predicate]
        outside = [
            child.role == SUBJECT
            or any(self._linked(*((s, child) if flipped else (child, s))) for s in shared)
            for child in phrase.children
        ]
        if phrase.nominal:
            ranked = sorted(zip(outside, phrase.children, strict=True), key=lambda x: not x[0])
            inner = phrase._replace(children=tuple(child for _, child in ranked))
            return split(inner, sum(outside), predicate.head)
        # A negation of one conjunct goes inside with it. Any other has scope over them all.
        inner_negation = any(c.operator == "not" for h in predicate.heads() for c in h.children)
        count = 0
        for index, child in enumerate(phrase.children):
            if outside[index] or (child.operator == "not" and not inner_negation):
                count = index + 1
        return split(phrase, count, predicate.head)

    def _linked(self, p: Phrase, h: Phrase) -> bool:
        if _between_roles(p, h) == INDEPENDENCE or quantified(p) != quantified(h):
            return False
        if p.role == PREDICATE or p.operator == "gap" == h.operator:
            return True
        return any((a.id, b.id) in self.links for a in p.heads() for b in h.heads())

    def _match(self, p: Phrase, h: Phrase) -> dict[int, Phrase]:
        """The premise's child for each child of the hypothesis that has one."""
        partners: dict[int, Phrase] = {}
        free = list(p.children)
        for new in h.children:
            if old := next((old for old in free if self._linked(old, new)), None):
                partners[new.id] = old
                free.remove(old)
        # A negation that crosses a quantifier is not the same negation.
        for index, new in enumerate(h.children):
            if new.operator == "not" and (old := partners.get(new.id)):
                earlier = p.children[: p.children.index(old)]
                for place, other in enumerate(h.children):
                    mate = partners.get(other.id)
                    crossed = mate and (place < index) != (mate in earlier)
                    if mate and crossed and not commute(old, mate):
                        partners.pop(new.id, None)
        return partners
