"""The English tables of words, event nouns, spellings, idioms and irregular forms."""

import re
from collections import defaultdict

from index import FILES, rows

ACTIONS = {f"noun.{name}" for name in ("act", "event", "process", "communication", "cognition")}
THINGS = {f"noun.{name}" for name in ("animal", "artifact", "body", "food", "person", "plant")}
# From British to American, and from a hyphen to none.
SPELLINGS = [("our", "or"), ("is(?=e|ation|ing)", "iz"), ("yse", "yze"), ("re$", "er"), ("-", "")]
SPELLINGS += [("ence", "ense"), ("ll", "l"), ("[ao]e", "e"), ("ogue", "og"), ("mme$", "m")]
SPELLINGS += [("que", "ck"), ("ey", "ay"), ("y", "i"), ("ium$", "um"), ("ould", "old")]
SPELLINGS += [("ement$", "ment"), ("ellery", "elry"), ("ph", "f"), ("ough", "ow"), ("^sc", "sk")]


def words(index):
    for lemma, pos in index.senses:
        if (weighted := index.weighted(lemma, pos)) and lemma.count("_") < 2:
            synset = index.synsets[weighted[0][0]]
            antonyms = {other for other, _ in index.linked(lemma, synset, synset.antonyms)}
            # The later words of such a synset, as "scarlet" after "red", are narrower.
            narrow = synset.satellite and lemma not in synset.lemmas[:2]
            yield *index.row("en", lemma, pos, weighted, antonyms), "1" * narrow


def actions(index):
    """Nouns for the doing of a verb, as "approval" is."""
    for noun, pos in index.senses:
        synsets = [index.synsets[name] for name in index.common(noun, pos)]
        if pos != "n" or "_" in noun or not synsets or synsets[0].word_class in THINGS:
            continue
        if ACTIONS.isdisjoint(synset.word_class for synset in synsets):
            continue
        # WordNet often hangs the link on another sense than the act.
        verbs = [
            verb
            for synset in (index.synsets[name] for name, _ in index.weighted(noun, pos))
            if synset.word_class in ACTIONS or synset in synsets
            for verb, sense in index.linked(noun, synset, synset.derivations)
            if sense in index.common(verb, "v")
            and not verb.startswith(noun + "i")  # "burglarize" is made from the noun
        ]
        if verbs:
            yield noun, max(verbs, key=lambda verb: index.uses(verb, "v"))


def spellings(index):
    """Other spellings of a word, which have its senses but share out its counts."""
    found = defaultdict(set)
    for lemma, pos in index.senses:
        for pattern, replacement in SPELLINGS:
            other = re.sub(pattern, replacement, lemma)
            if other != lemma and "_" not in lemma and _same(index, lemma, other, pos):
                found[lemma, pos].add(other)
                found[other, pos].add(lemma)
    for (lemma, pos), others in found.items():
        yield f"{lemma}/{pos}", " ".join(sorted(others))


def _same(index, lemma, other, pos):
    """Whether each has the other's first sense, as "metre" and "meter" do."""
    a, b = ([name for name, _ in index.weighted(one, pos)] for one in (lemma, other))
    return bool(a and b) and a[0] in b and b[0] in a


def idioms(index):
    """Two-word nouns that are not a kind of their second word."""
    for (lemma, pos), senses in index.senses.items():
        modifier, _, head = lemma.partition("_")
        synset = index.synsets[name := min(senses)[1]]
        if pos != "n" or (head, pos) not in index.senses or lemma not in synset.lemmas:
            continue
        heads = {sense for _, sense, _ in index.senses[head, pos]}
        usual = index.synsets[min(index.senses[head, pos])[1]]
        # WordNet files many a plain phrase, such as "married man", beside its noun.
        plain = (modifier, "a") in index.senses and usual.word_class == synset.word_class
        if heads.isdisjoint(index.ancestors(name)) and not plain:
            yield lemma, ""


def forms(index):
    for pos in "nv":
        forms = {}
        for line in rows(index.folder / "wordnet-3.0" / f"{FILES[pos]}.exc"):
            form, *lemmas = line.split()
            forms.setdefault(form, lemmas[0])
        yield from ((f"{form}/{pos}", lemma) for form, lemma in forms.items())
