"""Noun phrases with their case roles, whatever their order, voice or topic marking."""

from ...analysis import UNPARSED, AnalysisError
from ...logic.quantifiers import THE, UNKNOWN
from ...logic.scope import qualifies, quantified
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    BE,
    COORDINATION,
    EXIST,
    FUNCTION,
    MODIFIER,
    NOWHERE,
    OBJECT,
    SUBJECT,
    Phrase,
)
from ..lists import members
from ..readings import as_group, fence, has_amount, requantified
from .chunks import QUANTIFIERS, Chunk
from .frame import TOPIC, Frame
from .heads import HOLDING
from .nouns import WHICHEVER, verbatim
from .quantities import NOT_ONE, counter, is_quantity, quantity, split_quantity

Marked = list[tuple[Chunk, Phrase]]

GIVING = tuple(members("ja", "verbs", "giving"))
_CASES = members("ja", "particles", "case")
_FOCUS = members("ja", "particles", "focus")
_SAME_CASE = dict(pair.split("=") for pair in members("ja", "particles", "same case"))
_LIGHT = members("ja", "verbs", "light")
_COLLECTIVE = members("ja", "verbs", "collective") | {BE}
_DATIVE = members("ja", "verbs", "dative")
_DATIVE_COMPOUND = tuple(members("ja", "verbs", "dative compound"))
_COMPANIONS = members("ja", "modifiers", "companion")
_SETTINGS = members("ja", "modifiers", "setting")


def argument(frame: Frame, chunk: Chunk) -> Phrase | None:
    """A noun phrase with its case as its role, or None if its particles are not understood."""
    particles = list(split_quantity(chunk)[1])
    focus = "".join(particle for particle in particles if particle in _FOCUS)
    particles = [particle for particle in particles if particle not in _FOCUS]
    marker = particles.pop() if particles[-1:] in (["は"], ["も"]) else ""
    case = "が" if particles == ["も", "が"] else "".join(particles)
    nouns = [chunk, *(chunk.modifiers("の") if chunk.word_class != "noun.time" else ())]
    frames = case not in ("が", "を") and any(noun.lemma in HOLDING for noun in nouns)  # 夢の中で
    if frames or (case not in _CASES if case else not (marker or focus)):
        return None
    phrase = frame.nouns.entity(chunk, _SAME_CASE.get(case, case) or TOPIC)
    if focus:
        return requantified(phrase, lambda name: UNKNOWN + focus + name)
    if marker == "は" and not case:
        topics = {"bare": TOPIC, "every": TOPIC + "_every", "plural": THE + "plural"}
        return requantified(phrase, lambda name: topics.get(name, name))
    if marker == "も" and phrase.operator not in (WHICHEVER, NOT_ONE) and phrase.nominal:
        also = Phrase("も", FUNCTION, MODIFIER, "sealed")
        name = THE + "bare" if phrase.operator == "bare" else phrase.operator
        return phrase._replace(children=(*phrase.children, also), operator=name)
    return phrase._replace(required=marker == "は")


def floats(frame: Frame, chunk: Chunk, marked: Marked) -> bool:
    """Give a floated quantifier, as in 学生が三人来た, to its noun. False if the chunk is none."""
    particles = split_quantity(chunk)[1]
    someone = chunk.text in ("誰か", "だれか")
    anyone = someone or chunk.text in ("誰も", "だれも", "何も")
    only = particles == ["だけ"] and quantity(chunk).startswith("exactly")
    if not (anyone or (is_quantity(chunk) and (only or particles in ([], ["も"])))):
        return False
    hosts = [index for index, (noun, _) in enumerate(marked) if noun.case in ("が", "は", "を")]
    beings = [index for index in hosts if marked[index][0].animate]
    if anyone:
        hosts = [index for index in hosts if (index in beings) != (chunk.text == "何も")]
    elif chunk.counts_beings:
        hosts = beings or hosts
    if not hosts or any(dependent.relation != "bound" for dependent in chunk.dependents):
        return False
    noun, phrase = marked[hosts[-1]]
    name = "a" if someone else NOT_ONE if anyone else quantity(chunk)
    if name in (NOT_ONE, "every") and (phrase.operator, phrase.cue) == (THE + "plural", NOWHERE):
        phrase = phrase._replace(operator="plural")  # 社員たちは誰も
    coordinated = phrase.pos == COORDINATION
    # ほとんど may be "almost", and 三人も "as many as three".
    doubtful = (
        name == "most"
        or chunk.surface == "一部"
        or (name != NOT_ONE and (coordinated or (bool(particles) and not only)))
        # 太郎は誰か呼んだ has an object, and 本をそれぞれ読んだ may tell of the readers.
        or (someone and not (noun.case == "が" and _is_saturated(frame)))
        or (QUANTIFIERS.get(chunk.surface) == "each" and noun.case == "を")
    )
    if doubtful or not is_unmarked(phrase):
        frame.outer.append(verbatim(chunk))
    elif not coordinated:  # in 犬と猫は一匹もいない, the negation alone says all that is sure
        children = phrase.children + (counter(chunk.surface) if name != NOT_ONE else ())
        marked[hosts[-1]] = noun, phrase._replace(operator=name, cue=chunk.span, children=children)
    return True


def _is_saturated(frame: Frame) -> bool:
    return frame.chunk.object_kind == "none" or bool(frame.chunk.having("を"))


def is_unmarked(entity: Phrase) -> bool:
    nouns = entity.children if entity.pos == COORDINATION else (entity,)
    return all(noun.operator in ("bare", "plural", TOPIC) for noun in nouns)


def assign_roles(frame: Frame, marked: Marked) -> None:
    cases = _cases(frame, marked)
    names = {"が": SUBJECT, "を": OBJECT}
    if frame.form.voice == "passive":
        names = _passive(frame, cases, marked)
    frame.subject_role = names["が"]
    together = frame.head in _COLLECTIVE or any(has_amount(phrase) for _, phrase in marked)
    for case, (chunk, phrase) in zip(cases, marked, strict=True):
        # In 太郎は妻と犯人を捕まえた, the wife may have helped.
        helpers = [
            noun for noun in chunk.dependents if (noun.relation, noun.case) == ("conjunct", "と")
        ]
        helped = any(noun.lemma in _COMPANIONS or "人名" in noun.content[0].tag for noun in helpers)
        if together or (helped and case != "が"):
            phrase = as_group(phrase)
        required = phrase.required or _is_required(frame, case, chunk)
        phrase = phrase._replace(role=names.get(case, case), required=required)
        if case == "が":
            frame.subject, frame.scrambled = phrase, len(frame.arguments)
        elif case == "を" and _names_the_action(frame, chunk, phrase):
            frame.head = phrase.head
            if phrase.children:
                frame.modifiers.append(Phrase("様", ADVERB, MODIFIER, "", phrase.children))
        else:
            frame.arguments.append(phrase)


def _cases(frame: Frame, marked: Marked) -> list[str]:
    """The case of each phrase, with those that は and も hide made out where they can be."""
    cases = [phrase.role for _, phrase in marked]
    if cases.count("が") > 1 or cases.count("を") > 1:
        raise AnalysisError(UNPARSED)
    dative = frame.head in _DATIVE or (
        frame.head.endswith(_DATIVE_COMPOUND) and len(frame.head) > 2
    )
    if dative and not frame.form.voice and "を" not in cases and cases.count("に") == 1:
        index = cases.index("に")
        cases[index] = "に" if marked[index][0].word_class == "noun.time" else "を"
    takes = "person" if dative and not frame.form.voice else frame.chunk.object_kind
    for index, (noun, _) in enumerate(marked):
        if cases[index] != TOPIC:
            continue
        lacks_object = "を" not in cases and takes != "none" and frame.head != EXIST
        if noun.word_class == "noun.time" and frame.chunk.kind == "verb":
            continue
        if "が" in cases:
            cases[index] = "を" if lacks_object else TOPIC
        elif not lacks_object or not takes or TOPIC in cases[index + 1 :]:
            cases[index] = "が"
        elif not noun.animate:
            cases[index] = "を" if noun.word_class != "noun.group" else TOPIC  # この本は読んだ
        elif takes == "thing":
            cases[index] = "が"  # but 犯人は逮捕した may be either
    return cases


def _passive(frame: Frame, cases: list[str], marked: Marked) -> dict[str, str]:
    """The role of each case. An agent in に is renamed によって in `cases`."""
    beings = [
        index for index, case in enumerate(cases) if case == "に" and marked[index][0].animate
    ]
    if "によって" not in cases and beings:
        if frame.head.endswith(GIVING) or len(beings) > 1:
            return {"が": OBJECT, "を": "passive_obj", "に": "passive_に"}
        cases[beings[0]] = "によって"
    if "によって" not in cases and frame.form.tense == "present":  # 食べられる may be "can eat"
        frame.form.inner.append(fence("られる", "hedge"))
    return {"が": "affected" if "を" in cases else OBJECT, "を": OBJECT, "によって": SUBJECT}


def _is_required(frame: Frame, case: str, noun: Chunk) -> bool:
    # What stands before テニスをする is its circumstance, and no part of an idiom.
    acts = frame.head == "為る" and any(
        other.span > noun.span for other in frame.chunk.having("を")
    )
    light = frame.head in _LIGHT and not (acts and case in ("で", "と"))
    if case == TOPIC or light or frame.pos == ADJECTIVE:
        return True
    if case == "が" or frame.head == EXIST:
        return False
    if case == "を":  # 席を立つ is not 立つ
        return frame.chunk.object_kind == "none" and not frame.form.voice and noun.case == "を"
    setting = (
        noun.word_class in _SETTINGS or noun.lemma in _SETTINGS or "地名" in noun.content[-1].tag
    )
    if frame.negated:  # in 事故で動かなかった, the cause has scope over the negation
        return case in ("から", "によって") or (
            case in ("で", "に") and not (setting or noun.animate)
        )
    # 酒に溺れる is not 溺れる.
    return frame.states_a_rule or (case == "に" and not (setting or noun.animate))


def _names_the_action(frame: Frame, noun: Chunk, phrase: Phrase) -> bool:
    """ダンスをする is ダンスする."""
    plain = not any(qualifies(child) or quantified(child) for child in phrase.children)
    verbal = "サ変" in noun.content[-1].tag and phrase.operator == "bare"
    # In 説明を簡単にする, it is what gets changed.
    later = [other for other in frame.chunk.dependents if other.span > noun.span]
    changed = any(other.kind == "adjective" or other.case == "に" for other in later)
    return frame.head == "為る" and verbal and plain and not changed
