"""How Watanabe et al. (2012) read a model: its best alignment, with each edit's likeliest relation.

The library answers only from a proof whose relations are in the lexicon. These are for comparison.
"""

import re
from collections import Counter
from math import sqrt

from spacy_natlog.lang import language
from spacy_natlog.logic.quantifiers import quantifier, relate
from spacy_natlog.logic.relations import join
from spacy_natlog.logic.tree import NOWHERE
from spacy_natlog.tokens import CONTENT

SIMILAR = 0.8  # the paper's threshold


def by_model(lattice):
    chances = {key: lattice.scores(key)[1] for key in next(iter(lattice.matchings))}
    return {key: max(own, key=own.get) for key, own in chances.items()}


def by_resources(lattice):
    """Links from left to right, wherever a resource or the spelling relates two words."""
    chosen = {}
    for (i, j), finding in lattice.edits.findings.items():
        similar = _cosine(*(one.head for one in lattice.phrases((i, j)))) > SIMILAR
        if (finding or similar) and all(i != a and j != b for a, b in chosen):
            chosen[i, j] = finding.relation if finding else "≡"
    return chosen


def _cosine(*words):
    a, b = (Counter(word[n : n + 2] for n in range(len(word) - 1)) for word in words)
    lengths = sum(n * n for n in a.values()) * sum(n * n for n in b.values())
    return sum(a[bigram] * b[bigram] for bigram in a) / sqrt(lengths or 1)


def label(case, choose):
    labels = []
    for lattice in case.claims:
        chosen = choose(lattice)
        proofs = lattice.path(tuple(chosen)).proofs
        held = (p.label for p in proofs if all(chosen[key] == r for key, r in p.relations))
        labels.append(next(held, "neutral"))
    if "contradiction" in labels:
        return "contradiction"
    return "entailment" if case.complete and set(labels) == {"entailment"} else "neutral"


def content_words(text):
    """The span of each token between spaces, with whether it is a content word."""
    for token in re.finditer(r"\S+", text):
        words = language("en").tokens(token[0])
        yield token.span(), any(word.kind == CONTENT and not word.auxiliary for word in words)


def word_links(lattices, choose, texts):
    """Links between tokens, by number. A head of several tokens is linked token by token."""
    tokens = [[span for span, _ in content_words(text)] for text in texts]
    for lattice in lattices:
        for key in choose(lattice):
            yield from zip(
                *(
                    [n for n, (a, b) in enumerate(side) if a < one.span[1] and one.span[0] < b]
                    for one, side in zip(lattice.phrases(key), tokens, strict=True)
                ),
                strict=False,
            )


def bunsetsu_edits(lattices, choose, bunsetsu):
    """The relation of each edit between the given bunsetsu, where a side may be None."""

    def holding(side, span):
        found = (one for one in bunsetsu[side] if span != NOWHERE and one[0] <= span[0] < one[1])
        return next(found, None)

    edits, denied = {}, Counter()
    for lattice in lattices:
        chosen = choose(lattice)
        for key, relation in chosen.items():
            old, new = lattice.phrases(key)
            links = [(old.span, new.span, relation)]
            if quantifier(old.operator) and quantifier(new.operator):
                links.append((old.cue, new.cue, relate(old.operator, new.operator, True)))
            for a, b, own in links:
                pair = holding(0, a), holding(1, b)
                if all(pair) and all(pair[0] != x and pair[1] != y for x, y in edits):
                    edits[pair] = own
        for side, units in enumerate((lattice.edits.t, lattice.edits.h)):
            linked = {key[side] for key in chosen}
            alone = (u.phrase for n, u in enumerate(units) if n not in linked)
            denied.update((side, holding(side, p.span)) for p in alone if p.operator == "not")
    for (a, b), relation in edits.items():
        if denied[0, a] != denied[1, b]:
            edits[a, b] = join(relation, "^")
    olds, news = ({pair[side] for pair in edits} for side in (0, 1))
    edits |= {(one, None): "⊏" for one in bunsetsu[0] if one not in olds}
    return edits | {(None, one): "⊐" for one in bunsetsu[1] if one not in news}
