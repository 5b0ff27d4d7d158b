"""Constructions that say what a simpler one says, and are read as that one."""

from dataclasses import replace

from ..lists import members
from .chunks import COLOURS, Chunk
from .quantities import is_quantity

_PARTS = members("ja", "modifiers", "part")
_REMOVING = members("ja", "verbs", "removing")
_PLAIN = ("passive", "progressive", "past", "polite", "not")


def plain_colours(chunks: list[Chunk]) -> list[Chunk]:
    """茶色い and 茶色をした are 茶色の, and 赤い色をした is 赤い."""
    kept: list[Chunk] = []
    for chunk in chunks:
        has = chunk.text in ("した", "している") and chunk.link == "adnominal"
        # 着色をした tells of an act.
        has = has and bool(kept) and not any("サ変" in word.tag for word in kept[-1].content)
        if has and kept[-1].case == "を" and kept[-1].lemma.endswith("色"):
            if kept[-1].lemma != "色":
                kept[-1] = replace(kept[-1], particles=["の"])
                continue
            if len(kept) > 1 and _names_a_colour(kept[-2]):
                kept.pop()
                continue
        graded = kept and kept[-1].kind == "adverb"
        if chunk.text.endswith("色い") and chunk.link == "adnominal" and not graded:
            *stem, last = chunk.content
            noun = last._replace(lemma=last.lemma.removesuffix("い"), pos="名詞", tag="名詞")
            chunk = replace(chunk, content=[*stem, noun], kind="noun", particles=["の"], link="")
        kept.append(chunk)
    return kept


def _names_a_colour(chunk: Chunk) -> bool:
    attributive = chunk.case == "の" or (chunk.link == "adnominal" and not chunk.endings)
    return attributive and (chunk.lemma.removesuffix("い") in COLOURS or chunk.lemma.endswith("色"))


def lower_possessor(verb: Chunk) -> None:
    """りんごが皮をむかれた is りんごの皮がむかれた."""
    wholes, parts = verb.having("が", "は"), verb.having("を")
    if not (verb.has("passive") and len(wholes) == len(parts) == 1):
        return
    (whole,), (part,) = wholes, parts
    plain = all(name in _PLAIN for name, _ in verb.endings)
    event = verb.has("progressive") or verb.has("past")
    counted = any(map(is_quantity, verb.subtree()))  # a quantifier would lose its scope
    owned = part.lemma in _PARTS and not (whole.animate or part.dependents)
    owned = owned and verb.lemma in _REMOVING  # 餅が葉を巻かれた adds a leaf
    if plain and event and owned and not counted:
        verb.dependents.remove(whole)
        part.particles, part.dependents = whole.particles, [whole]
        whole.particles, whole.head, whole.relation = ["の"], part, "modifier"
