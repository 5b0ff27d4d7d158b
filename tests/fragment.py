"""A fragment of English and Japanese with a model theory, to check verdicts against.

A sentence is a quantifier, a restrictor and a scope. Its truth depends only on how many
individuals lie inside and outside its scope, so a pair of sentences sorts individuals into nine
kinds, and every finite model is, to those two sentences, a count of each kind.
"""

import random
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

HYPERNYMS = {"poodle": "dog", "dog": "animal", "cat": "animal"}
NOUNS = ["poodle", "dog", "cat", "animal"]
ADJECTIVES = ["black", "hungry"]
VERBS = ["swim", "sleep", "sing"]
NUMBERS = [2, 3]
QUANTIFIERS = {
    "every": lambda inside, outside, n: outside == 0,
    "some": lambda inside, outside, n: inside > 0,
    "no": lambda inside, outside, n: inside == 0,
    "not every": lambda inside, outside, n: outside > 0,
    "most": lambda inside, outside, n: inside > outside,
    "at least": lambda inside, outside, n: inside >= n,
    "at most": lambda inside, outside, n: inside <= n,
    "exactly": lambda inside, outside, n: inside == n,
}


class Sentence(NamedTuple):
    quantifier: str
    number: int
    adjective: str
    noun: str
    negated: bool
    verbs: tuple[str, ...]
    conjunction: str

    def restricts(self, individual):
        return self.noun in individual and (not self.adjective or self.adjective in individual)

    def holds_of(self, individual):
        combine = all if self.conjunction == "and" else any
        return combine(verb in individual for verb in self.verbs) != self.negated


def _individuals():
    kinds = [set(), *({noun, *_above(noun)} for noun in NOUNS)]
    features = ADJECTIVES + VERBS
    for kind, chosen in product(kinds, product([False, True], repeat=len(features))):
        yield kind | {feature for feature, has in zip(features, chosen, strict=True) if has}


def _above(noun):
    return [HYPERNYMS[noun], *_above(HYPERNYMS[noun])] if noun in HYPERNYMS else []


INDIVIDUALS = list(_individuals())


@cache
def _models(kinds, size=8):
    """Every way to share up to `size` individuals among the kinds."""
    if kinds == 0:
        return np.zeros((1, 0), dtype=np.int8)
    blocks = ((count, _models(kinds - 1, size - count)) for count in range(size + 1))
    return np.vstack([np.insert(rest, 0, count, axis=1) for count, rest in blocks])


def readings(sentence):
    """In English, "every dog does not swim" may also mean that not every dog does."""
    wide = sentence._replace(quantifier="not every", negated=False)
    return [sentence, wide] if sentence.quantifier == "every" and sentence.negated else [sentence]


def gold_in_english(premise, hypothesis):
    """The label that every reading of the two sentences gives, or else neutral."""
    labels = {gold(*pair) for pair in product(readings(premise), readings(hypothesis))}
    return labels.pop() if len(labels) == 1 else "neutral"


def gold(premise, hypothesis):
    """The label, over all models in which the premise's restrictor has members."""

    def place(sentence, individual):
        return (
            0 if not sentence.restricts(individual) else 1 if sentence.holds_of(individual) else 2
        )

    kinds = sorted({(place(premise, x), place(hypothesis, x)) for x in INDIVIDUALS} - {(0, 0)})
    models = _models(len(kinds))

    def counts(side):
        return [models[:, [kind[side] == p for kind in kinds]].sum(axis=1) for p in (1, 2)]

    true = [
        QUANTIFIERS[sentence.quantifier](*counts(side), sentence.number)
        for side, sentence in enumerate((premise, hypothesis))
    ]
    possible = true[0] & (sum(counts(0)) > 0)
    if true[1][possible].all():
        return "entailment"
    return "neutral" if true[1][possible].any() else "contradiction"


def _parts(chance):
    """A random value for each group of fields."""
    verbs = tuple(chance.sample(VERBS, chance.choice([1, 1, 2])))
    return [
        {"quantifier": chance.choice(list(QUANTIFIERS)), "number": chance.choice(NUMBERS)},
        {"adjective": chance.choice(["", "", *ADJECTIVES])},
        {"noun": chance.choice(NOUNS)},
        {"negated": chance.random() < 0.3},
        {"verbs": verbs, "conjunction": chance.choice(["and", "or"])},
    ]


def pairs(count, seed):
    """Pairs of different sentences that have some of their parts in common."""
    chance = random.Random(seed)
    while count:
        premise = Sentence(**{k: v for part in _parts(chance) for k, v in part.items()})
        changes = chance.sample(_parts(chance), chance.choice([1, 2, 2, 3]))
        hypothesis = premise._replace(**{k: v for part in changes for k, v in part.items()})
        # "Does not swim and sleep" has no one meaning to check against.
        clear = not any(
            s.negated and len(s.verbs) > 1 and s.conjunction == "and" for s in (premise, hypothesis)
        )
        if clear and english(premise) != english(hypothesis):
            count -= 1
            yield premise, hypothesis


def english(s):
    singular = s.quantifier in ("every", "not every")
    counted = s.quantifier in ("at least", "at most", "exactly")
    number = {2: "two", 3: "three"}[s.number] if counted else ""
    ending = "s" if singular and not s.negated else ""
    words = [s.quantifier, number, s.adjective, s.noun + ("" if singular else "s")]
    words.append(("does not" if singular else "do not") if s.negated else "")
    words.append(f" {s.conjunction} ".join(verb + ending for verb in s.verbs))
    return " ".join(filter(None, words)).capitalize() + "."


_WORDS = {"poodle": "プードル", "dog": "犬", "cat": "猫", "animal": "動物", "": ""}
_WORDS |= {"black": "黒い", "hungry": "空腹な"}
# The plain form, the stem that ない takes, and the form in て.
_FORMS = {
    "swim": ("泳ぐ", "泳が", "泳いで"),
    "sleep": ("眠る", "眠ら", "眠って"),
    "sing": ("歌う", "歌わ", "歌って"),
}


def japanese(s):
    plain, stem, te = zip(*(_FORMS[verb] for verb in s.verbs), strict=True)
    if s.negated:
        predicate = "ないし".join(stem) + "ない"
    elif s.conjunction == "and":
        predicate = "".join(te[:-1]) + plain[-1]
    else:
        predicate = "か".join(plain)
    noun, count = _WORDS[s.adjective] + _WORDS[s.noun], f"{s.number}匹の"
    return {
        "every": f"すべての{noun}が{predicate}。",
        "some": f"ある{noun}が{predicate}。",
        "no": f"{predicate}{noun}はいない。",
        "not every": f"すべての{noun}が{predicate}わけではない。",
        "most": f"ほとんどの{noun}が{predicate}。",
        "at least": f"少なくとも{count}{noun}が{predicate}。",
        "at most": f"高々{count}{noun}が{predicate}。",
        "exactly": f"ちょうど{count}{noun}が{predicate}。",
    }[s.quantifier]
