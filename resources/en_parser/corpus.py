"""Print the sentences of openly licensed corpora in NLTK's data, shuffled, one a line.

Usage: corpus.py NLTK_DATA/corpora masc|speech|addresses|reviews|framenet
"""

import html
import random
import re
import sys
from pathlib import Path

SPEECH = ("face-to-face", "telephone")
SKIPPED = ("twitter", "movie-script", "spam")


def lines(folder, pattern):
    for path in sorted(folder.glob(pattern)):
        yield from path.read_text(encoding="utf-8", errors="replace").splitlines()


def detokenise(text):
    text = re.sub(r"`` ?| ?''", '"', text).replace("` ", "'")
    text = re.sub(r" (?=[,.;:!?%)\]]( |$)|n't\b|['’](s|re|ve|ll|d|m)\b)", "", text)
    text = re.sub(r'" ([^"]*) "', r'"\1"', text)
    return re.sub(r"(?<=[(\[$£]) ", "", text)


def masc(root, spoken=False):
    for line in lines(root, "masc_tagged/categories.txt"):
        name, genre = line.split()
        # The Wall Street Journal files are the Penn Treebank's.
        if (genre in SPEECH) == spoken and genre not in SKIPPED and "wsj" not in name:
            for tagged in lines(root / "masc_tagged", name):
                text = " ".join(word.rpartition("_")[0] for word in tagged.split())
                yield detokenise(re.sub(r"(?<=\w) - (?=\w)", "-", text))


def speech(root):
    return (text for text in masc(root, spoken=True) if len(text.split()) > 7)


def addresses(root):
    for pattern in ("state_union/[12]*.txt", "inaugural/19[3-9]*.txt", "udhr2/eng.txt"):
        for line in lines(root, pattern):
            yield from re.split(r"(?<=[a-z]{3}[.?!])\s+(?=[A-Z])", line)


def reviews(root):
    for line in lines(root, "product_reviews_[12]/*.txt"):
        if "##" in line:
            yield detokenise(line.partition("##")[2])


def framenet(root):
    def texts(pattern):
        for line in lines(root / "framenet_v17", pattern):
            if "<text>" in line:
                yield detokenise(html.unescape(re.sub(r"</?text>", "", line).strip()))

    treebank = {*texts("fulltext/PropBank*.xml"), *texts("fulltext/*wsj*.xml")}
    return (text for text in texts("lu/*.xml") if text not in treebank)


def usable(text, spoken):
    words = text.split()
    plain = sum(word.strip(",.").isalpha() for word in words)
    whole = re.fullmatch(r"""["'A-Za-z0-9][^\ufffd<>|_*]*[.?!]["')]?""", text)
    transcript = spoken and re.fullmatch(r"[a-z' -]+", text)
    return (whole or transcript) and 4 <= len(words) <= 45 and plain >= 0.6 * len(words)


if __name__ == "__main__":
    sources = {source.__name__: source for source in (masc, speech, addresses, reviews, framenet)}
    source = sources[sys.argv[2]]
    texts = {" ".join(text.split()) for text in source(Path(sys.argv[1]))}
    sentences = sorted(text for text in texts if usable(text, source is speech))
    random.Random(0).shuffle(sentences)
    print(*sentences, sep="\n")
