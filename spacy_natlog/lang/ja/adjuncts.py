"""Adverbs, and clauses under a predicate."""

import re

from ...logic.canonical import as_clause
from ...logic.tree import ADJECTIVE, ADVERB, COMPLEMENT, FUNCTION, MODIFIER, Phrase
from ..lists import classes, members
from .chunks import ADVERBS, VACUOUS, Chunk
from .frame import Frame
from .nouns import degree, verbatim

_SIGNATURES = classes("ja", "implicatives", "counter_factives")
_OPENERS = members("ja", "less_informative", "opener")
_OF_CONDITIONS = members("ja", "less_informative", "condition")
_MANNER = members("ja", "adverbs", "manner")
_RESULTATIVE = members("ja", "verbs", "resultative")
_FINDING = members("ja", "verbs", "finding out")
_MIMETIC = re.compile(r".[っん].りと?|(..)\1と?")


def add_adverb(frame: Frame, chunk: Chunk) -> None:
    text = chunk.text
    vacuous = text in VACUOUS or (text in _OPENERS and chunk.comma)
    if not chunk.dependents and (vacuous or (text in _OF_CONDITIONS and frame.chunk.link == "if")):
        return
    looks = chunk.has("outer hedge")  # 楽しそうに
    adjective = chunk.link == "adverbial" and not chunk.lemma.endswith("的")
    adjective = adjective and all(n == "outer hedge" or keys == "に" for n, keys in chunk.endings)
    mimetic = _MIMETIC.fullmatch(text) is not None
    name = ADVERBS.get(text, "plain" if adjective or mimetic else "opaque")
    children = tuple(map(degree, chunk.dependents))
    if name in ("plain", "manner") and not any(child.operator for child in children):
        head = chunk.lemma if adjective and not looks else text.removesuffix("と")
        # 赤くなる is not なる, and もう吸わない says more than 吸わない.
        manner = name == "manner" or mimetic or text in _MANNER
        required = _is_result(frame, chunk) or (frame.negated and not manner)
        required = required or any(
            phrase.operator in ("must", "should") for phrase in frame.form.inner
        )
        pos = ADJECTIVE if adjective else ADVERB
        adverb = Phrase(head, pos, MODIFIER, "", children, required=required, span=chunk.span)
        frame.modifiers.append(adverb)
    elif name in ("hedge", "certainly") and not children:
        frame.outer.append(Phrase(text, FUNCTION, "", name, span=chunk.span))
    else:
        frame.outer.append(verbatim(chunk))


def _is_result(frame: Frame, adverb: Chunk) -> bool:
    """説明を簡単にする changes an explanation, and 簡単に説明をする gives one."""
    later = [noun for noun in frame.chunk.having("を", "に") if noun.span > adverb.span]
    return frame.head in _RESULTATIVE and not (frame.head == "為る" and later)


def add_sealed(frame: Frame, chunk: Chunk) -> None:
    """Add a circumstance whose own content is not understood."""
    required = frame.negated or frame.states_a_rule
    frame.modifiers.append(verbatim(chunk, "sealed")._replace(required=required))


def add_clause(frame: Frame, chunk: Chunk) -> None:
    link = chunk.link
    if link == "purpose" and (chunk.has("past") or chunk.has("progressive")):
        link = "because"
    # Before a past, たら and と tell what happened when.
    narrates = link == "if" and frame.form.past and not frame.form.outer
    if link in ("if", "because") and not narrates and not (link != "if" and chunk.has("opaque")):
        neutral = link == "if" or chunk.case in ("ので", "から", "ため", "ために")
        body = as_clause(frame.clause(chunk))
        frame.outer.append(body._replace(role=link if neutral else chunk.case, operator=link))
    elif link in ("quote", "nominal"):
        _add_complement(frame, chunk)
    elif link in ("while", "purpose", "and", "continuative") and not chunk.having("が", "は"):
        add_sealed(frame, chunk)
    else:
        frame.outer.append(verbatim(chunk))


def _add_complement(frame: Frame, chunk: Chunk) -> None:
    _, implies, direction = _SIGNATURES.get(frame.chunk.lemma, "complement:oo:flat").split(":")
    factual = chunk.has("past") or chunk.has("progressive") or chunk.having("が")
    marked = chunk.link == "nominal" and chunk.case in ("が", "を", "に", "は")
    if implies[0] == "-" and chunk.case == "が" and frame.form.voice != "passive":
        marked = False  # 助けてもらったことが原因で、倒産を免れた
    holds = frame.form.past or (frame.chunk.kind != "verb" and chunk.case == "は")
    if chunk.link == "quote" and frame.head in _FINDING and frame.form.past:
        implies = "+o"  # 来たと知った, but not 来たとは知らなかった
    elif not (factual and marked and (implies == "++" or holds)):
        implies = "oo"
    body = as_clause(frame.clause(chunk))
    if implies[0] == "-" and body.tense == "present":
        body = body._replace(tense=frame.form.tense)  # 倒れるのを防いだ: it did not fall
    role = COMPLEMENT if chunk.link == "quote" else COMPLEMENT + chunk.case
    name = f"complement:{implies}:{direction}"
    frame.modifiers.append(body._replace(role=role, operator=name, required=True))
