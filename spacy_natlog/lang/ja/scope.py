"""From a frame to a clause: its phrases in scope order, and the readings of its quantifiers."""

from ...logic.canonical import existential
from ...logic.quantifiers import GENERIC, THE, UNKNOWN, UNSCOPED
from ...logic.tree import (
    COMPLEMENT,
    COORDINATION,
    EXIST,
    NOWHERE,
    OBJECT,
    PROGRESSIVE,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
    gap,
)
from ..lists import members
from ..readings import as_group, fence, requantified, under_negation
from .arguments import is_unmarked
from .comparatives import compared
from .frame import TOPIC, Frame
from .nouns import WHICHEVER
from .quantities import NOT_ONE

_INTENSIONAL = members("ja", "verbs", "intensional")
_NEGATIVE = tuple(members("ja", "verbs", "negative"))
_CAUSES = {"causative": "させる", "favour": "てもらう"}


def assemble(frame: Frame) -> Phrase:
    outer, inner = [*frame.form.outer, *frame.outer], list(frame.form.inner)
    negated = bool(inner) and inner[0].operator == "not"
    subject = frame.subject
    # 吠える犬はいない and 公園に犬はいない, but 犬は公園にいない is about a known dog.
    nothing = frame.head == EXIST and frame.scrambled == len(frame.arguments)
    if subject and negated and nothing and is_unmarked(subject):
        if subject.pos == COORDINATION:
            outer.append(inner.pop(0))
            subject, negated = as_group(requantified(subject, lambda name: "bare")), False
        else:
            cue = inner[0].span if subject.cue == NOWHERE else subject.cue
            subject = subject._replace(operator=NOT_ONE, cue=cue)
    elif subject and negated and nothing and _is_described(subject):
        subject = subject._replace(operator=UNKNOWN + subject.operator)

    front, late = _order(frame, subject, negated)
    sensitive = [phrase.operator in (WHICHEVER, NOT_ONE) for phrase in front]
    if negated and any(sensitive) and all(sensitive[sensitive.index(True) :]):
        first = sensitive.index(True)  # 誰も何も見ない is "no one sees something"
        front[first:] = [phrase._replace(operator="some") for phrase in front[first:]]
        front[first], inner = front[first]._replace(operator="no"), inner[1:]
    embeds = any(phrase.role.startswith(COMPLEMENT) for phrase in frame.modifiers)
    rises = frame.chunk.agentive and frame.head.endswith("がる")  # 立ち上がる is no increase
    if frame.head.endswith(_NEGATIVE) and not (embeds or rises):
        transitive = frame.subject_role == SUBJECT and any(p.role == OBJECT for p in late)
        (inner if transitive and not negated else outer).append(fence(frame.head))
    elif frame.head in _INTENSIONAL and late:
        inner.append(fence(frame.head, "hedge"))
    marks = [phrase for phrase in inner if not (phrase.required and phrase.operator == "opaque")]
    front = [reading(frame, phrase, marks) for phrase in front]
    late = [reading(frame, phrase, []) for phrase in late]
    if any(phrase.operator == "not" for phrase in inner):
        late = [under_negation(phrase, ("bare", "plural")) for phrase in late]

    head, late = frame.head, late + frame.modifiers
    if frame.form.voice in _CAUSES:
        head, late = _causative(frame, late)
    # Only the subject of a verb with an object can go, as it does in the passive.
    if head in _CAUSES.values() or not any(phrase.role == OBJECT for phrase in front + late):
        front = [p._replace(required=True) if p.role == SUBJECT else p for p in front]
    if head == EXIST and len(front) == 1 and not (inner or late):
        built = _there_is(front[0], frame.form.tense)
        if built:
            return built._replace(children=(*outer, *built.children))
    children = (*outer, *front, *inner, *late)
    built = Phrase(
        head, frame.pos, children=children, tense=frame.form.tense, span=frame.chunk.span
    )
    return compared(built)


def _is_described(subject: Phrase) -> bool:
    """働いている人たちはいない may say that there are none, or that known ones are away."""
    topic = subject.operator == THE + "plural" and subject.cue == NOWHERE
    return topic and subject.child(RELATIVE) is not None


def _order(
    frame: Frame, subject: Phrase | None, negated: bool
) -> tuple[list[Phrase], list[Phrase]]:
    """The phrases with scope over the predicate's own operators, and those under them."""
    early, wide, late = [], [], []
    for index, phrase in enumerate(frame.arguments):
        scopeless = is_unmarked(phrase) or phrase.operator.startswith(THE) or not phrase.nominal
        if index < frame.scrambled and not scopeless:
            early.append(phrase)  # a scrambled quantifier keeps its place
        elif negated and phrase.operator in (WHICHEVER, NOT_ONE):
            wide.append(phrase)
        else:
            late.append(phrase)
    return [*early, *([subject] if subject else []), *wide], late


def reading(frame: Frame, entity: Phrase, later: list[Phrase]) -> Phrase:
    """A noun phrase with its quantifier settled, given the operators that follow it."""
    # 犬は吠える is about dogs at large, and 犬は吠えた about known ones.
    lasting = frame.form.tense == "present" and frame.head != EXIST
    topic = (GENERIC if lasting else THE) + "bare"
    negated = any(phrase.operator == "not" for phrase in later)
    names = {WHICHEVER: "every", NOT_ONE: UNKNOWN + NOT_ONE, TOPIC: topic}
    names[TOPIC + "_every"] = "every_not" if negated else "every"
    if [phrase.operator for phrase in later[:2]] == ["not", "must"]:
        names["every"] = "every_not"  # 全員が来る必要はない
    if entity.role == frame.subject_role:
        if later:  # 雨が降らなかった may be about some rain or about any
            names |= {"bare": topic, "plural": THE + "plural"}
            if not lasting and any(noun.animate for noun in frame.chunk.having("が")):
                names |= {"bare": UNSCOPED + "bare", "plural": UNSCOPED + "plural"}
        elif lasting and entity.child(RELATIVE):  # 不正をした学生が退学になる states a rule
            names["bare"] = topic
    elif (
        lasting
        and entity.role == OBJECT
        and entity.children
        and not (frame.negated or frame.chunk.having("が"))
    ):
        names["bare"] = topic  # and so does 当社は未開封の商品を引き取る
    return requantified(entity, lambda name: names.get(name, name))


def _there_is(entity: Phrase, tense: str) -> Phrase | None:
    relative = entity.child(RELATIVE)
    built = existential(entity, relative) if relative else None
    if built is None or tense == "present" or built.tense.startswith("past"):
        return built
    return built._replace(tense="past" + PROGRESSIVE) if built.tense.endswith(PROGRESSIVE) else None


def _causative(frame: Frame, late: list[Phrase]) -> tuple[str, list[Phrase]]:
    """親が子を歩かせた is "the parent made the child [walk]"."""
    chunk, cause = frame.chunk, _CAUSES[frame.form.voice]
    roles = [phrase.role for phrase in late]
    receivers = [noun for noun in chunk.having("に") if noun.animate]
    direct = frame.form.voice == "causative" and chunk.object_kind == "none"
    if direct and OBJECT in roles and not receivers:
        role = OBJECT
    elif len(receivers) == roles.count("に") == 1 and not any(
        n.animate for n in chunk.having("を")
    ):
        role = "に"
    else:
        return frame.head + cause, late
    causee = late[roles.index(role)]
    rest = (gap(SUBJECT), *(phrase for phrase in late if phrase is not causee))
    caused = Phrase(frame.head, VERB, COMPLEMENT, "complement:+o:up", rest, "", True, chunk.span)
    return cause, [causee._replace(role=OBJECT, required=True), caused]
