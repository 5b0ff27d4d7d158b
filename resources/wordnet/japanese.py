"""The Japanese tables of words and of what verbs take as objects."""

import re
from collections import Counter, defaultdict
from functools import cache

from index import rows

from spacy_natlog.lang.ja.chunks import lemma_of
from spacy_natlog.lang.ja.morphemes import morphemes
from spacy_natlog.lexicon import wordnet

BASIC = re.compile(r"[\u3400-\u9fff][\u3041-\u309f]*")
VOICES = ("れる", "られる", "せる", "させる")


def words(index):
    senses, examples, definitions = defaultdict(dict), defaultdict(str), defaultdict(list)
    for line in rows(index.folder / "wnja" / "wn-data-jpn.tab"):
        name, kind, *_, text = line.split("\t")
        name = name.replace("-s", "-a")
        if kind == "jpn:lemma" and name in index.synsets and not index.synsets[name].instance:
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
        below = (text for other in index.synsets[name].hyponyms for text in definitions[other])
        defines = sum(text.endswith(tuple(spellings)) for text in below)
        return (1 + index.frequency[name]) ** 0.5 * (1 + 3 * in_examples + min(defines, 6))

    index.japanese_text = [*examples.values(), *(t for ts in definitions.values() for t in ts)]
    antonyms = japanese_antonyms(index.folder / "juman-antonyms")
    for (lemma, pos), named in senses.items():
        weighted = [(name, weight(name, pos, spellings)) for name, spellings in named.items()]
        weighted.sort(key=lambda sense: -sense[1])
        if lemma and not re.search(r"\s", lemma):
            row = index.row("ja", lemma, pos, weighted, antonyms.pop((lemma, pos), ()))
            # Basic words that one English sense joins, as 湯 and 水, are seldom synonyms.
            yield *row, "1" * bool(BASIC.fullmatch(lemma))
    for (lemma, pos), opposites in antonyms.items():
        yield f"{lemma}/{pos}", "", "", "", " ".join(sorted(opposites)), ""


def objects(index):
    """What each verb takes in を, going by Japanese WordNet's own sentences."""
    counts = defaultdict(Counter)
    for text in index.japanese_text:
        words = list(morphemes(text))
        for place, word in enumerate(words):
            voice = words[place + 1 : place + 2]
            if word.pos != "動詞" or any(w.key in VOICES for w in voice):
                continue
            start = place - (word.lemma == "為る" and words[place - 1].pos == "名詞")
            if start > 1 and words[start - 1].key in ("を", "が", "は", "に", "で"):
                kind = "none"
                if words[start - 1].key == "を":
                    found = wordnet.word("ja", (words[start - 2].lemma, "n"))
                    human = words[start - 2].lemma in ("人", "彼", "彼女", "私", "誰")
                    human = human or (found and found.word_class == "noun.person")
                    kind = "person" if human else "thing"
                counts[lemma_of(words[start : place + 1])][kind] += 1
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
