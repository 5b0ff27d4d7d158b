"""Print sentences with the constructions that the logic needs and running text has too few of.

They are for the teacher to parse. Half are from a grammar of quantifiers, negation and
coordination, and half from `frames.txt`. Most words are the frequent ones of a parsed corpus.
Usage: generate.py PARSES.spacy COUNT
"""

import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

import spacy
from spacy.tokens import DocBin

SINGULAR = ["a", "the", "every", "each", "some", "no", "not every", "at least one", "neither"]
PLURAL = ["", "the", "all", "some", "no", "not all", "most", "few", "a few", "many", "several"]
PLURAL += ["both", "all the", "most of the", "none of the", "some of the"]
BOUNDS = ["", "at least", "at most", "exactly", "more than", "fewer than", "only"]
NUMBERS = ["two", "three", "four", "five", "six", "ten", "3", "20"]
PREPOSITIONS = ["in", "on", "at", "with", "near", "into", "from", "without", "in front of"]
FORMS = ("VB", "VBZ", "VBD", "VBG", "VBN")


def read_frames():
    """The alternatives of each slot."""
    slots = defaultdict(list)
    for line in Path(__file__).with_name("frames.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            name, _, alternatives = line.partition(": ")
            slots[name] += alternatives.split(" | ")
    return slots


class Grammar:
    def __init__(self, path):
        self.random = random.Random(0)
        self.slots = read_frames()
        self.forms = defaultdict(dict)
        counts = defaultdict(Counter)
        for doc in DocBin().from_disk(path).get_docs(spacy.blank("en").vocab):
            for token in doc:
                if not token.is_alpha or token.is_stop:
                    continue
                self.forms[token.lemma_].setdefault(token.tag_, token.lower_)
                deps = {child.dep_ for child in token.children}
                if token.pos_ == "VERB" and not deps & {"xcomp", "ccomp", "prt", "acomp"}:
                    counts["transitive" if "dobj" in deps else "intransitive"][token.lemma_] += 1
                elif token.tag_ in ("NNS", "JJ", "RB"):
                    counts[token.tag_][token.lemma_] += 1
                elif token.tag_ == "NNP" and token.dep_ == "nsubj" and token.is_title:
                    counts["NNP"][token.text] += 1
        self.words = {
            kind: [word for word, _ in count.most_common(900 if kind == "NNS" else 450)]
            for kind, count in counts.items()
        }
        for kind in ("transitive", "intransitive"):
            self.words[kind] = [
                verb for verb in self.words[kind] if all(f in self.forms[verb] for f in FORMS)
            ]
        self.words["RB"] = [word for word in self.words["RB"] if word.endswith("ly")]

    def word(self, kind):
        return self.random.choice(self.words[kind])

    def maybe(self, probability, text):
        return text if self.random.random() < probability else ""

    def noun_phrase(self, depth=0):
        pick = self.random.choice
        plural = self.random.random() < 0.55
        determiner = pick(PLURAL if plural else SINGULAR)
        if plural and self.random.random() < 0.35:
            determiner = f"{pick(BOUNDS)} {pick(NUMBERS)}"
        nouns = [self.word("NNS") for _ in range(2)]
        first, second = (self.forms[noun]["NNS"] if plural else noun for noun in nouns)
        words = [determiner, self.maybe(0.35, self.word("JJ"))]
        words += [self.maybe(0.12, self.word("NNS")), first]
        words.append(self.maybe(0.08, f"{pick(['or', 'and'])} {second}"))
        if depth == 0 and self.random.random() < 0.15:
            words += [pick(["who", "that"]), self.verb_phrase(plural, 1)]
        return " ".join(words), plural

    def verb_phrase(self, plural, depth=0):
        do, be = ("do", "are") if plural else ("does", "is")
        if self.random.random() < 0.08:
            return f"{be} {self.maybe(0.3, 'not')} {self.word('JJ')}"
        present = "VB" if plural else "VBZ"
        auxiliary, form = self.random.choice(
            [("", present)] * 5
            + [("", "VBD")] * 4
            + [(f"{do} not", "VB"), (f"{do}n't", "VB"), ("did not", "VB"), ("never", present)]
            + [(be, "VBG")] * 4
            + [(f"{be} not", "VBG"), ("can't", "VB"), ("have" if plural else "has", "VBN")]
        )
        words = [auxiliary, self.maybe(0.08, self.word("RB")), self.predicate(form, depth)]
        if self.random.random() < 0.2:
            again = self.maybe(0.4, auxiliary)
            words += [self.random.choice(["and", "or"]), again, self.predicate(form, 1)]
        return " ".join(words)

    def predicate(self, form, depth):
        kind = self.random.choice(["transitive", "intransitive"])
        words = [self.forms[self.word(kind)][form]]
        if kind == "transitive":
            words.append(self.noun_phrase(depth + 1)[0])
        place = f"{self.random.choice(PREPOSITIONS)} {self.random.choice(['a', 'the'])}"
        words.append(self.maybe(0.2, f"{place} {self.word('NNS')}"))
        return " ".join([*words, self.maybe(0.1, self.word("RB"))])

    def clause(self):
        subject, plural = self.noun_phrase()
        be, kind = "are" if plural else "is", self.random.random()
        if kind < 0.08:
            noun = self.word("NNS")
            noun = self.forms[noun]["NNS"] if plural else noun
            adjective = self.maybe(0.4, self.word("JJ"))
            return f"there {be} no {adjective} {noun} {self.predicate('VBG', 1)}"
        if kind < 0.14:
            verb = self.forms[self.word("transitive")]["VBN"]
            return f"{subject} {be} {self.maybe(0.6, 'being')} {verb} by {self.noun_phrase(1)[0]}"
        return f"{subject} {self.verb_phrase(plural)}"

    def fill(self, frame):
        frame = re.sub(r"\[(.*?)\]", lambda m: self.random.choice(m[1].split("/")), frame)
        return re.sub(r"\{(.*?)\}", lambda m: self.slot(m[1]), frame)

    def slot(self, name):
        kind, _, form = name.partition(".")
        if name in self.slots:
            return self.fill(self.random.choice(self.slots[name]))
        if kind == "digits":
            return str(self.random.randrange(10 ** (int(form) - 1), 10 ** int(form)))
        if kind == "letters":
            return "".join(self.random.choices("ABCDEFGHKLMNPQRSTVXZ", k=int(form)))
        return self.forms[self.word(kind)][form] if form else self.word(kind)

    def sentence(self):
        if self.random.random() < 0.5:
            text = self.slot("sentence")
        else:
            frame = self.random.choice(["{}"] * 25 + ["{} and {}", "{} and {}", "if {}, {}"])
            text = frame.format(self.clause(), self.clause())
        text = re.sub(r"\b([Aa]) (?=[aeio])", r"\1n ", " ".join(text.split())).replace(" ,", ",")
        return text[0].upper() + text[1:] + "."


if __name__ == "__main__":
    grammar = Grammar(sys.argv[1])
    for _ in range(int(sys.argv[2])):
        print(grammar.sentence())
