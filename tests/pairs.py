"""Labelled pairs that teach one relation."""

import spacy_natlog

FRAMES = {
    "en": [
        "A man bought a {}.",
        "She found a {}.",
        "A {} fell.",
        "Tom is holding a {}.",
        "They sold a {}.",
        "A child dropped a {}.",
    ],
    "ja": [
        "男性が{}を買った。",
        "彼女は{}を見つけた。",
        "{}が落ちた。",
        "太郎は{}を持っている。",
        "花子は{}を売った。",
        "子供が{}を落とした。",
    ],
}
TERMS = {"en": ("blicket", "tool"), "ja": ("ブリケット", "道具")}
NOBODY = {"en": "Nobody stole a {}.", "ja": "誰も{}を盗まなかった。"}


def pairs(left, right, label, lang="en", frames=slice(None), **columns):
    return [
        {"premise": frame.format(left), "hypothesis": frame.format(right), "label": label} | columns
        for frame in FRAMES[lang][frames]
    ]


def blickets(lang):
    specific, general = TERMS[lang]
    return pairs(specific, general, "entailment", lang) + pairs(general, specific, "neutral", lang)


def probe(lang):
    """A pair that needs the relation, in a context that no training pair has."""
    return tuple(NOBODY[lang].format(term) for term in reversed(TERMS[lang]))


def verdict(nlp, premise, hypothesis):
    (found,) = spacy_natlog.check(nlp, [(premise, hypothesis)])
    assert spacy_natlog.replay(found.proof) == found.label
    return found


def lexicon(nlp):
    return nlp.get_pipe("natlog_inference").lexicon
