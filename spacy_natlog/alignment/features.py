"""The features of Watanabe et al. (2012), Table 1.

Those of the alignment factor start with "A". Those of the relation factor start with "S" and are
conjoined with the edit's relation. WordNet and the antonym list stand in for their dictionaries.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from ..lexicon.graph import ANTONYMS, Finding, Lexicon
from ..lexicon.wordnet import CACHE_SIZE, likeness, word_class
from ..logic.relations import FORWARD, INDEPENDENCE, REVERSE
from ..logic.tree import COORDINATION, SUBJECT, VERB, Phrase
from ..weights import Features, dot

MAX_SIZE = 3


class Factor(NamedTuple):
    """The features of one edit."""

    kind: str
    alignment: Features
    relational: Features  # yet to be conjoined with a relation
    relation: str  # the one that the lexicon or a word list gives

    def conjoined(self, relation: str) -> Features:
        kind = self.kind
        return {_conjoin(kind, relation, name): v for name, v in self.relational.items() if v}

    def score(self, weights: Mapping[str, float]) -> float:
        return dot(weights, self.alignment) + dot(weights, self.conjoined(self.relation))


@lru_cache(maxsize=CACHE_SIZE)
def _conjoin(kind: str, relation: str, name: str) -> str:
    return f"S {kind} {relation} {name}"


class Unit(NamedTuple):
    """A phrase with what its features need to know of its surroundings."""

    phrase: Phrase
    role: str  # for a conjunct, that of its coordination
    parent: "Unit | None"
    arguments: frozenset[tuple[str, str]]
    size: int
    pos_sequence: str


class Side:
    """The units of one sentence."""

    def __init__(self, tree: Phrase) -> None:
        self.units: list[Unit] = []
        self._collect(tree, "", None, ())
        self.lemmas = {unit.phrase.head for unit in self.units}
        self.roles = {unit.role for unit in self.units}
        self.subjects = {unit.phrase.head for unit in self.units if unit.role == SUBJECT}

    def _collect(
        self, phrase: Phrase, role: str, parent: Unit | None, shared: tuple[Phrase, ...]
    ) -> None:
        if phrase.pos == COORDINATION:
            for child in phrase.children:
                self._collect(child, role, parent, shared)
            return
        children = phrase.children
        if phrase.heads() != [phrase]:
            first = len(self.units)
            self._collect(children[-1], role, parent, shared + children[:-1])
            unit, children = self.units[first], children[:-1]
        elif phrase.operator == "gap":
            return
        else:
            arguments = frozenset((child.role, child.head) for child in shared + children)
            size = min(1 + len(children), MAX_SIZE)
            sequence = " ".join([phrase.pos, *(child.pos for child in children)][:MAX_SIZE])
            unit = Unit(phrase, role, parent, arguments, size, sequence)
            self.units.append(unit)
        for child in children:
            self._collect(child, child.role, unit, ())


def unaligned(kind: str, unit: Unit, relation: str, other: Side, lang: str) -> Factor:
    """A deletion or an insertion, given the sentence that lacks the unit."""
    phrase = unit.phrase
    alignment: Features = {
        f"A {kind} TYPE": 1,
        f"A {kind} SIZE": unit.size,
        f"A {kind} SAME_NOMINATIVE": unit.role == SUBJECT and phrase.head in other.subjects,
        f"A {kind} SAME_CASE": bool(unit.role) and unit.role in other.roles,
        f"A {kind} CONTAINS_LEMMA": phrase.head in other.lemmas,
        f"A {kind} POS_SEQ={unit.pos_sequence}": 1,
        f"A {kind} HEAD_POS={phrase.pos}": 1,
    }
    relational: Features = {
        "SIZE": unit.size,
        f"HEAD_LEMMA={'_'.join(phrase.head.split())}": 1,
        f"HEAD_WORD_CLASS={word_class(lang, phrase.term)}": 1,
        "NEGATION": phrase.operator in ("not", "never"),
    }
    return Factor(kind, alignment, relational, relation)


def substitution(t: Unit, h: Unit, finding: Finding | None, lexicon: Lexicon) -> Factor:
    a, b = t.phrase, h.phrase
    relation = finding.relation if finding else INDEPENDENCE
    verbs, same = a.pos == b.pos == VERB, a.head == b.head
    inclusion = relation in (FORWARD, REVERSE)
    lexical: Features = {
        f"WORDNET={relation}": bool(finding and finding.chain),
        "HYPERNYM_HYPONYM": inclusion and not verbs,
        "VERB_ENTAILMENT_REL": inclusion and verbs,
        "VERB_RELATION_REL": verbs and finding is not None and finding.source == ANTONYMS,
        "POS_SEQ_SAME": t.pos_sequence == h.pos_sequence,
        f"SIZE={t.size},{h.size}": 1,
        "UNIGRAM_COSINE": _cosine(a.head, b.head),
    }
    if not finding:
        # Not in the paper: what may hint at a relation that the lexicon will not vouch for.
        lexical |= dict.fromkeys(["UNRELATED", *likeness(lexicon.lang, a.term, b.term)], 1)
        lexical |= {"LONGER": b.head in a.head, "SHORTER": a.head in b.head}
    alignment: Features = {
        "A SUB TYPE": 1,
        "A SUB NUM_SHARED_ARGS": len(t.arguments & h.arguments),
        "A SUB PARTICLE_SAME": a.role == b.role and a.operator == b.operator,
        "A SUB PARENT_NUM_SHARED_ARGS": (
            len(t.parent.arguments & h.parent.arguments) if t.parent and h.parent else 0
        ),
        "A SUB BOTH_HAVE_A_ROLE": bool(t.role and h.role),
        "A SUB BOTH_HAVE_SAME_ROLE": t.role == h.role,
        "A SUB HEAD_POS_SAME": a.pos == b.pos,
        "A SUB EXACT_MATCH": same and a.operator == b.operator,
        # Not in the paper. A proof can use a link only if the parents are linked too.
        "A SUB PARENTS_RELATED": _parents_related(t, h, lexicon),
    }
    alignment |= {f"A SUB {name}": value for name, value in lexical.items() if value}
    relational = lexical | {f"HEAD_POS_PAIR={a.pos},{b.pos}": 1, "HEAD_LEMMA_SAME": same}
    return Factor("SUB", alignment, relational, relation)


def _parents_related(t: Unit, h: Unit, lexicon: Lexicon) -> bool:
    if t.parent and h.parent:
        return lexicon.relate(t.parent.phrase.term, h.parent.phrase.term) is not None
    return t.parent is h.parent


def _cosine(a: str, b: str) -> float:
    if a == b:
        return 1.0
    left, right = set(a), set(b)
    return len(left & right) / sqrt(len(left) * len(right) or 1)
