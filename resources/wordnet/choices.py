"""The table by which two English nouns choose each other's senses."""

# One word names a plant and its fruit, or an animal and its meat, and nobody minds which is meant.
PRODUCE = {f"noun.{name}" for name in ("animal", "food", "plant", "Tops")}
# The senses of abstract nouns shade into each other, and a neighbour does not tell them apart.
CONCRETE = PRODUCE | {"noun.artifact"}
# Kinds of music, musical instruments and coins borrow their names from other things.
BORROWERS = {"07071942-n", "03800933-n", "13387877-n"}
LIKELY_SHARE = 3 / 5
UNNAMED_SHARE = 1 / 8
FEW_SENSES = 3
RARE_SHARE = 1 / 30  # the tagged texts are few and old, so a common thing may have no count
# Most words have some sense under "person" or "device", so so large a class chooses no sense.
TELLING_SIZE = 1600
FAMILY_SIZE = 700  # "vehicle" and "clothing" are families


def senses(index):
    """What two nouns need to choose each other's senses."""
    for lemma, pos in index.senses:
        weighted = index.weighted(lemma, pos)
        if pos != "n" or not weighted or lemma.count("_") > 1:
            continue
        graded = [grade + index.ids[name] for name, grade in _graded(index, lemma, weighted)]
        telling = list(_telling(index, lemma, weighted))
        family = [a for a in index.ancestors(weighted[0][0]) if index.size(a) <= FAMILY_SIZE]
        top = [max(sorted(family), key=index.size)] if family and telling else []
        if len(weighted) > 1 or telling:
            groups = (" ".join(map(index.ids.get, group)) for group in (telling, top))
            yield lemma, " ".join(graded), *groups


def _concrete(index, name):
    return index.synsets[name].word_class in CONCRETE or bool(index.ancestors(name) & BORROWERS)


def _graded(index, lemma, weighted):
    """A noun's senses that may be meant, each marked "+" if it is likely and else "?"."""
    total = sum(n + 1 for _, n in weighted)
    classes = [index.synsets[name].word_class for name, _ in weighted]
    for rank, (name, count) in enumerate(weighted):
        share = (count + 1) / total
        synset = index.synsets[name]
        # A sword is "steel", and a frankfurter a "dog", only after its other names.
        named = lemma == synset.lemmas[0] or total == len(weighted)
        if index.ancestors(name) & BORROWERS:
            current = count or lemma == synset.lemmas[0].partition("_")[0]
        elif count:
            current = named or share >= UNNAMED_SHARE
        else:
            current = named and _expected(index, name, classes)
        possible = current and share >= RARE_SHARE and _concrete(index, name) and not synset.marked
        either = classes[rank] == "noun.person" and "noun.artifact" in classes  # "printer"
        if share >= LIKELY_SHARE and not either:
            yield name, "+"
        elif possible or (count and not rank):
            yield name, "+" if possible and {classes[0], classes[rank]} <= PRODUCE else "?"


def _expected(index, name, classes):
    """Whether a sense with no count is likely to be in use, given the word's other senses."""
    own = index.synsets[name].word_class
    if own == "noun.plant" and "noun.food" in classes:
        return False  # an apple is the fruit
    # Obscure creatures are named after things, as the kite is. A pike is also a food.
    if own in PRODUCE and ("noun.artifact" in classes or classes[0] == "noun.person"):
        return "noun.food" in classes
    return {classes[0], own} <= PRODUCE or len(classes) <= FEW_SENSES or index.size(name) > 1


def _telling(index, lemma, weighted):
    """The senses in which a noun names a class that can choose another noun's sense."""
    first = index.synsets[weighted[0][0]].word_class
    for rank, (name, _) in enumerate(weighted):
        synset = index.synsets[name]
        alike = synset.word_class == first or {synset.word_class, first} <= PRODUCE
        own = not rank or (alike and synset.lemmas[0].rpartition("_")[2] == lemma)
        concrete = _concrete(index, name) or any(name in index.ancestors(k) for k in BORROWERS)
        if own and concrete and 1 < index.size(name) <= TELLING_SIZE:
            yield name
