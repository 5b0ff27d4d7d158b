"""WordNet 3.0 in memory, and the choice of a word's usual and known senses."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# A sense is usual if it has this share of a word's weight. The heaviest always is.
USUAL_SHARE = {"en": 1 / 3, "ja": 1 / 4}
USUAL_VERB_SHARE = 1 / 7  # verbs shift their sense more freely
FEW_COUNTS = 10
MANY_SENSES = 12
# A rarer sense is known if it names a category of this many synsets, or has this share.
CATEGORY_SIZE = 30
KNOWN_SHARE = 1 / 10
# Verbs such as "change" and "make" head hierarchies too loose to infer by, but for "travel".
LOOSE_VERB_SIZE = 300
TRAVEL = "01835496-v"
# Their senses depend on their complements.
LIGHT_VERBS = {"be", "have", "do", "make", "get", "take", "give", "put", "set", "keep", "let"}
LIGHT_VERBS |= {"play", "為る", "成る", "遣る", "居る", "有る", "取る", "掛ける", "行う", "出す"}
COMMON_SHARE = 1 / 10
PLAIN_USAGES = {"06295235-n", "06845599-n", "06851742-n"}  # plural, trade name, trademark


@dataclass
class Synset:
    word_class: str
    lemmas: list[str]
    hypernyms: list[str] = field(default_factory=list)
    hyponyms: list[str] = field(default_factory=list)
    antonyms: list[tuple[int, str, int]] = field(default_factory=list)
    derivations: list[tuple[int, str, int]] = field(default_factory=list)
    instance: bool = False
    marked: bool = False  # as slang, a slur, a figure of speech or the like
    satellite: bool = False


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and line[0] not in " #"]


def read_synsets(folder):
    classes = [line.split()[1] for line in rows(folder / "lexnames")]
    synsets = {}
    for pos, name in FILES.items():
        for line in rows(folder / f"data.{name}"):
            offset, word_class, kind, count, *rest = line.partition(" | ")[0].split()
            size = int(count, 16)
            lemmas = [re.sub(r"\(\w+\)$", "", lemma) for lemma in rest[: 2 * size : 2]]
            synset = synsets[f"{offset}-{pos}"] = Synset(classes[int(word_class)], lemmas)
            synset.satellite = kind == "s"
            pointers = rest[2 * size + 1 :]
            for index in range(int(rest[2 * size])):
                symbol, target, target_pos, words = pointers[4 * index : 4 * index + 4]
                target = f"{target}-{target_pos.replace('s', 'a')}"
                if symbol == "@":
                    synset.hypernyms.append(target)
                elif symbol == "~":
                    synset.hyponyms.append(target)
                elif symbol in ("!", "+"):
                    links = synset.antonyms if symbol == "!" else synset.derivations
                    links.append((int(words[:2], 16) - 1, target, int(words[2:], 16) - 1))
                synset.marked = synset.marked or (symbol == ";u" and target not in PLAIN_USAGES)
                synset.instance = synset.instance or symbol == "@i"
    return synsets


class Index:
    def __init__(self, folder):
        self.folder = folder
        self.synsets = read_synsets(folder / "wordnet-3.0")
        self.ids = {name: f"{number:x}" for number, name in enumerate(self.synsets)}
        self.size = cache(self._size)
        self.japanese_text = []
        self.senses = defaultdict(list)
        self.frequency = Counter()
        for line in rows(folder / "wordnet-3.0" / "index.sense"):
            key, offset, rank, count = line.split()
            lemma, _, kind = key.partition("%")
            pos = "nvara"[int(kind[0]) - 1]
            self.senses[lemma, pos].append((int(rank), f"{offset}-{pos}", int(count)))
            self.frequency[f"{offset}-{pos}"] += int(count)

    def _size(self, name, seen=()):
        below = (other for other in self.synsets[name].hyponyms if other not in seen)
        return 1 + sum(self.size(other, (*seen[-1:], name)) for other in below)

    def hypernyms(self):
        for name, synset in self.synsets.items():
            above = [
                self.ids[other]
                for other in synset.hypernyms
                # WordNet 3.0 has one cycle, between two verbs.
                if name not in self.synsets[other].hypernyms and not self._loose(other)
            ]
            if above:
                yield self.ids[name], " ".join(above)

    def _loose(self, name):
        return name.endswith("v") and name != TRAVEL and self.size(name) > LOOSE_VERB_SIZE

    def row(self, lang, lemma, pos, weighted, antonyms):
        """`weighted` holds the word's senses with their weights, the likeliest first."""
        total = sum(weight for _, weight in weighted) or 1
        first = weighted[0][0]
        least = USUAL_SHARE[lang] * total
        if (lang, pos) == ("en", "v"):
            least = min(least, max(USUAL_VERB_SHARE * total, 3))  # a count under 3 is chance
        usual = [sense for sense, weight in weighted if sense == first or weight >= least]
        if (lang, pos) == ("en", "n") and total < FEW_COUNTS:
            usual += [sense for sense in self._rivals(weighted) if sense not in usual]
        other = [
            sense
            for sense, weight in weighted
            if sense not in usual
            and lang == "en"  # the rarer senses of Japanese WordNet are too often loose
            # A soldier is no "man", and a guitarist no "player", without more context.
            and self.synsets[sense].word_class != "noun.person"
            and (
                weight / total >= KNOWN_SHARE or (pos == "n" and self.size(sense) >= CATEGORY_SIZE)
            )
        ]
        if pos == "v" and lemma in LIGHT_VERBS:
            usual = other = []
        elif (
            (lang, pos) == ("en", "v")
            and len(weighted) > MANY_SENSES
            and weighted[0][1] < total / 2
        ):
            usual, other = [], usual + other  # to run a shop is not to move it
        senses = (" ".join(self.ids[sense] for sense in group) for group in (usual, other))
        return f"{lemma}/{pos}", self.synsets[first].word_class, *senses, " ".join(sorted(antonyms))

    def _rivals(self, weighted):
        """Senses that may be as likely as the first, when there are few counts to go by."""
        first, *later = (self.synsets[name].word_class for name, _ in weighted[:3])
        for rank, word_class in enumerate(later, start=1):
            alike = rank == 1 and word_class == first and not weighted[0][1]  # "bike"
            thing = word_class in ("noun.artifact", "noun.food")  # "printer", "hot dog"
            if alike or (first == "noun.person" and thing):
                yield weighted[rank][0]

    def weighted(self, lemma, pos):
        senses = sorted(self.senses.get((lemma, pos), ()))
        weighted = [(name, n) for _, name, n in senses if not self.synsets[name].instance]
        # "Crane" the writer and "Turkey" the country are not what the common nouns mean.
        return [(name, n) for name, n in weighted if lemma in self.synsets[name].lemmas] or weighted

    def linked(self, lemma, synset, links):
        """The words that a word's links lead to, each with its sense."""
        for ours, target, theirs in links:
            if synset.lemmas[ours] == lemma:
                yield self.synsets[target].lemmas[theirs].lower(), target

    def common(self, lemma, pos):
        """The first sense, and any other with a fair share once each count is raised by one."""
        weighted = self.weighted(lemma, pos)
        least = COMMON_SHARE * sum(n + 1 for _, n in weighted)
        return [name for rank, (name, n) in enumerate(weighted) if not rank or n + 1 >= least]

    def uses(self, lemma, pos):
        return sum(n for _, n in self.weighted(lemma, pos))

    def ancestors(self, name):
        return {name}.union(*map(self.ancestors, self.synsets[name].hypernyms))
