"""Compile WordNet 3.0, Japanese WordNet and JUMAN's antonyms into spacy_natlog/data/wordnet.

Usage: build.py FOLDER, where FOLDER holds wordnet-3.0/, wnja/ and juman-antonyms/.
"""

import re
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from spacy_natlog.lang.ja.chunks import lemma_of
from spacy_natlog.lang.ja.morphemes import morphemes
from spacy_natlog.lexicon import wordnet
from spacy_natlog.lexicon.table import DATA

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
ACTIONS = {f"noun.{name}" for name in ("act", "event", "process", "communication", "cognition")}
THINGS = {f"noun.{name}" for name in ("animal", "artifact", "body", "food", "person", "plant")}
PLAIN_USAGES = {"06295235-n", "06845599-n", "06851742-n"}  # plural, trade name, trademark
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
# From British to American, and from a hyphen to none.
SPELLINGS = [("our", "or"), ("is(?=e|ation|ing)", "iz"), ("yse", "yze"), ("re$", "er"), ("-", "")]
SPELLINGS += [("ence", "ense"), ("ll", "l"), ("[ao]e", "e"), ("ogue", "og"), ("mme$", "m")]
SPELLINGS += [("que", "ck"), ("ey", "ay"), ("y", "i"), ("ium$", "um"), ("ould", "old")]
SPELLINGS += [("ement$", "ment"), ("ellery", "elry"), ("ph", "f"), ("ough", "ow"), ("^sc", "sk")]
BASIC = re.compile(r"[\u3400-\u9fff][\u3041-\u309f]*")
VOICES = ("れる", "られる", "せる", "させる")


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

    def english(self):
        for lemma, pos in self.senses:
            if (weighted := self.weighted(lemma, pos)) and lemma.count("_") < 2:
                synset = self.synsets[weighted[0][0]]
                antonyms = {other for other, _ in self.linked(lemma, synset, synset.antonyms)}
                # The later words of such a synset, as "scarlet" after "red", are narrower.
                narrow = synset.satellite and lemma not in synset.lemmas[:2]
                yield *self.row("en", lemma, pos, weighted, antonyms), "1" * narrow

    def common(self, lemma, pos):
        """The first sense, and any other with a fair share once each count is raised by one."""
        weighted = self.weighted(lemma, pos)
        least = COMMON_SHARE * sum(n + 1 for _, n in weighted)
        return [name for rank, (name, n) in enumerate(weighted) if not rank or n + 1 >= least]

    def uses(self, lemma, pos):
        return sum(n for _, n in self.weighted(lemma, pos))

    def english_actions(self):
        """Nouns for the doing of a verb, as "approval" is."""
        for noun, pos in self.senses:
            synsets = [self.synsets[name] for name in self.common(noun, pos)]
            if pos != "n" or "_" in noun or not synsets or synsets[0].word_class in THINGS:
                continue
            if ACTIONS.isdisjoint(synset.word_class for synset in synsets):
                continue
            # WordNet often hangs the link on another sense than the act.
            verbs = [
                verb
                for synset in (self.synsets[name] for name, _ in self.weighted(noun, pos))
                if synset.word_class in ACTIONS or synset in synsets
                for verb, sense in self.linked(noun, synset, synset.derivations)
                if sense in self.common(verb, "v")
                and not verb.startswith(noun + "i")  # "burglarize" is made from the noun
            ]
            if verbs:
                yield noun, max(verbs, key=lambda verb: self.uses(verb, "v"))

    def english_senses(self):
        """What two nouns need to choose each other's senses."""
        for lemma, pos in self.senses:
            weighted = self.weighted(lemma, pos)
            if pos != "n" or not weighted or lemma.count("_") > 1:
                continue
            graded = [grade + self.ids[name] for name, grade in self._graded(lemma, weighted)]
            telling = list(self._telling(lemma, weighted))
            family = [a for a in self.ancestors(weighted[0][0]) if self.size(a) <= FAMILY_SIZE]
            top = [max(sorted(family), key=self.size)] if family and telling else []
            if len(weighted) > 1 or telling:
                groups = (" ".join(map(self.ids.get, group)) for group in (telling, top))
                yield lemma, " ".join(graded), *groups

    def _concrete(self, name):
        return self.synsets[name].word_class in CONCRETE or bool(self.ancestors(name) & BORROWERS)

    def _graded(self, lemma, weighted):
        """A noun's senses that may be meant, each marked "+" if it is likely and else "?"."""
        total = sum(n + 1 for _, n in weighted)
        classes = [self.synsets[name].word_class for name, _ in weighted]
        for rank, (name, count) in enumerate(weighted):
            share = (count + 1) / total
            synset = self.synsets[name]
            # A sword is "steel", and a frankfurter a "dog", only after its other names.
            named = lemma == synset.lemmas[0] or total == len(weighted)
            if self.ancestors(name) & BORROWERS:
                current = count or lemma == synset.lemmas[0].partition("_")[0]
            elif count:
                current = named or share >= UNNAMED_SHARE
            else:
                current = named and self._expected(name, classes)
            possible = (
                current and share >= RARE_SHARE and self._concrete(name) and not synset.marked
            )
            either = classes[rank] == "noun.person" and "noun.artifact" in classes  # "printer"
            if share >= LIKELY_SHARE and not either:
                yield name, "+"
            elif possible or (count and not rank):
                yield name, "+" if possible and {classes[0], classes[rank]} <= PRODUCE else "?"

    def _expected(self, name, classes):
        """Whether a sense with no count is likely to be in use, given the word's other senses."""
        own = self.synsets[name].word_class
        if own == "noun.plant" and "noun.food" in classes:
            return False  # an apple is the fruit
        # Obscure creatures are named after things, as the kite is. A pike is also a food.
        if own in PRODUCE and ("noun.artifact" in classes or classes[0] == "noun.person"):
            return "noun.food" in classes
        return {classes[0], own} <= PRODUCE or len(classes) <= FEW_SENSES or self.size(name) > 1

    def _telling(self, lemma, weighted):
        """The senses in which a noun names a class that can choose another noun's sense."""
        first = self.synsets[weighted[0][0]].word_class
        for rank, (name, _) in enumerate(weighted):
            synset = self.synsets[name]
            alike = synset.word_class == first or {synset.word_class, first} <= PRODUCE
            own = not rank or (alike and synset.lemmas[0].rpartition("_")[2] == lemma)
            concrete = self._concrete(name) or any(name in self.ancestors(k) for k in BORROWERS)
            if own and concrete and 1 < self.size(name) <= TELLING_SIZE:
                yield name

    def english_spellings(self):
        """Other spellings of a word, which have its senses but share out its counts."""
        found = defaultdict(set)
        for lemma, pos in self.senses:
            for pattern, replacement in SPELLINGS:
                other = re.sub(pattern, replacement, lemma)
                if other != lemma and "_" not in lemma and self._same(lemma, other, pos):
                    found[lemma, pos].add(other)
                    found[other, pos].add(lemma)
        for (lemma, pos), others in found.items():
            yield f"{lemma}/{pos}", " ".join(sorted(others))

    def _same(self, lemma, other, pos):
        """Whether each has the other's first sense, as "metre" and "meter" do."""
        a, b = ([name for name, _ in self.weighted(one, pos)] for one in (lemma, other))
        return bool(a and b) and a[0] in b and b[0] in a

    def english_idioms(self):
        """Two-word nouns that are not a kind of their second word."""
        for (lemma, pos), senses in self.senses.items():
            modifier, _, head = lemma.partition("_")
            synset = self.synsets[name := min(senses)[1]]
            if pos != "n" or (head, pos) not in self.senses or lemma not in synset.lemmas:
                continue
            heads = {sense for _, sense, _ in self.senses[head, pos]}
            usual = self.synsets[min(self.senses[head, pos])[1]]
            # WordNet files many a plain phrase, such as "married man", beside its noun.
            plain = (modifier, "a") in self.senses and usual.word_class == synset.word_class
            if heads.isdisjoint(self.ancestors(name)) and not plain:
                yield lemma, ""

    def ancestors(self, name):
        return {name}.union(*map(self.ancestors, self.synsets[name].hypernyms))

    def english_forms(self):
        for pos in "nv":
            forms = {}
            for line in rows(self.folder / "wordnet-3.0" / f"{FILES[pos]}.exc"):
                form, *lemmas = line.split()
                forms.setdefault(form, lemmas[0])
            yield from ((f"{form}/{pos}", lemma) for form, lemma in forms.items())

    def japanese(self):
        senses, examples, definitions = defaultdict(dict), defaultdict(str), defaultdict(list)
        for line in rows(self.folder / "wnja" / "wn-data-jpn.tab"):
            name, kind, *_, text = line.split("\t")
            name = name.replace("-s", "-a")
            if kind == "jpn:lemma" and name in self.synsets and not self.synsets[name].instance:
                spelled = text.partition("+")[0]
                senses[japanese_lemma(spelled), name[-1]].setdefault(name, []).append(spelled)
            elif kind == "jpn:exe":
                examples[name] += text + "。"
            elif kind == "jpn:def":
                definitions[name].append(text.rstrip("。"))

        def weight(name, pos, spellings):
            """Japanese WordNet ranks no senses, so weigh each by the signs that it is real."""
            stems = tuple(s[:-1] if pos in "va" and len(s) > 1 else s for s in spellings)
            in_examples = any(stem in examples[name] for stem in stems)
            below = (text for other in self.synsets[name].hyponyms for text in definitions[other])
            defines = sum(text.endswith(tuple(spellings)) for text in below)
            return (1 + self.frequency[name]) ** 0.5 * (1 + 3 * in_examples + min(defines, 6))

        self.japanese_text = [*examples.values(), *(t for ts in definitions.values() for t in ts)]
        antonyms = japanese_antonyms(self.folder / "juman-antonyms")
        for (lemma, pos), named in senses.items():
            weighted = [(name, weight(name, pos, spellings)) for name, spellings in named.items()]
            weighted.sort(key=lambda sense: -sense[1])
            if lemma and not re.search(r"\s", lemma):
                row = self.row("ja", lemma, pos, weighted, antonyms.pop((lemma, pos), ()))
                # Basic words that one English sense joins, as 湯 and 水, are seldom synonyms.
                yield *row, "1" * bool(BASIC.fullmatch(lemma))
        for (lemma, pos), opposites in antonyms.items():
            yield f"{lemma}/{pos}", "", "", "", " ".join(sorted(opposites)), ""

    def japanese_objects(self):
        """What each verb takes in を, going by Japanese WordNet's own sentences."""
        counts = defaultdict(Counter)
        for text in self.japanese_text:
            words = list(morphemes(text))
            for index, word in enumerate(words):
                voice = words[index + 1 : index + 2]
                if word.pos != "動詞" or any(w.key in VOICES for w in voice):
                    continue
                start = index - (word.lemma == "為る" and words[index - 1].pos == "名詞")
                if start > 1 and words[start - 1].key in ("を", "が", "は", "に", "で"):
                    kind = "none"
                    if words[start - 1].key == "を":
                        found = wordnet.word("ja", (words[start - 2].lemma, "n"))
                        human = words[start - 2].lemma in ("人", "彼", "彼女", "私", "誰")
                        human = human or (found and found.word_class == "noun.person")
                        kind = "person" if human else "thing"
                    counts[lemma_of(words[start : index + 1])][kind] += 1
        for verb, count in counts.items():
            objects = count["person"] + count["thing"]
            if objects >= count.total() / 4:
                yield verb, "person" if count["person"] >= objects / 5 else "thing"
            elif count.total() > 1:
                yield verb, "none"


@cache
def japanese_lemma(spelled):
    return lemma_of(list(morphemes(spelled)))


def japanese_antonyms(folder):
    antonyms = defaultdict(set)
    for line in rows(folder / "ContentW.antonym-rows.csv"):
        fields = line.split(",")
        own = re.search(r"代表表記:([^/]+)", line)
        opposites = re.search(r"反義:(\S+)", line)
        parts = {"動詞": "v", "形容詞": "a", "名詞": "nv" if fields[5] == "サ変名詞" else "n"}
        for pos in parts.get(fields[4], "") if own and opposites else "":
            words = [own[1], *re.findall(r":([^/:;]+)/", opposites[1])]
            word, *others = (japanese_lemma(w.removesuffix("だ")) for w in words)
            for other in set(others) - {word}:
                antonyms[word, pos].add(other)
                antonyms[other, pos].add(word)
    return antonyms


def write(name, table):
    lines = sorted(("\t".join(row) + "\n").encode() for row in table)
    (DATA / "wordnet").mkdir(exist_ok=True)
    (DATA / "wordnet" / f"{name}.tsv").write_bytes(b"".join(lines))


if __name__ == "__main__":
    index = Index(Path(sys.argv[1]))
    write("hypernyms", index.hypernyms())
    write("en", index.english())
    write("en-idioms", index.english_idioms())
    write("en-actions", index.english_actions())
    write("en-senses", index.english_senses())
    write("en-spellings", index.english_spellings())
    write("en-forms", index.english_forms())
    write("ja", index.japanese())
    write("ja-objects", index.japanese_objects())
