"""Clauses, alone, coordinated and relative."""

from ...analysis import UNPARSED, AnalysisError
from ...logic.canonical import as_clause, is_veridical
from ...logic.comparison import STANDARD
from ...logic.tree import (
    ADJECTIVE,
    ATTRIBUTE,
    BE,
    COORDINATION,
    EXIST,
    OBJECT,
    PROGRESSIVE,
    SUBJECT,
    VERB,
    Phrase,
    gap,
    negation,
)
from ..lists import members
from ..readings import share_subject
from .adjuncts import add_adverb, add_clause, add_sealed
from .arguments import GIVING, Marked, argument, assign_roles, floats
from .chunks import ACTIVITIES, ADVERBS, EXISTENCE, INTRANSITIVE, WEARING, Chunk
from .comparatives import is_standard
from .dependencies import chain_from
from .frame import Frame
from .heads import HOLDING
from .measures import measure
from .nouns import Nouns, verbatim
from .predicates import inflection
from .scope import assemble, reading

_RECEIVING = members("ja", "verbs", "receiving")
_REACTIONS = members("ja", "verbs", "reaction")
_HAVING_ON = WEARING | members("ja", "verbs", "carrying")
_KEEPING = members("ja", "verbs", "keeping")
_RIDING = members("ja", "verbs", "riding")
_SEQUENCE = members("ja", "modifiers", "sequence")
_GAPLESS = members("ja", "modifiers", "gapless")
_OF_THE_NOUN = ("modifier", "conjunct", "conjunction")


def clause(chunk: Chunk) -> Phrase:
    """The clause of a predicate, with those coordinated before it."""
    chunks = [chunk]
    while earlier := [d for d in chunks[0].dependents if _coordinated(d, chunks[0])]:
        chunks[:0] = earlier
    frames = [_frame(chunk, None)]
    for one in reversed(chunks[:-1]):
        frames.insert(0, _frame(one, frames[0] if _is_tight(one) else None))
    if len(frames) == 1:
        return assemble(frames[0])

    kinds = {"or" if one.link == "or" else "and" for one in chunks[:-1]}
    if len(kinds) > 1:
        raise AnalysisError(UNPARSED)
    kind = kinds.pop()
    # What opens the sentence or ends it may cover every clause.
    first, last = frames[0], frames[-1]
    shared, first.outer = first.outer, []
    if chunks[-2].link != "but":
        shared, last.form.outer, last.outer = last.form.outer + last.outer + shared, [], []
    runs = [[first]]
    for frame in frames[1:]:
        if frame.subject or not _shares_subject(runs[-1], frame):
            runs.append([])
        runs[-1].append(frame)
    parts = [_predicates(run, kind) for run in runs]
    whole = parts[0] if len(parts) == 1 else Phrase(kind, COORDINATION, children=tuple(parts))
    whole = as_clause(whole) if shared else whole
    return whole._replace(children=(*shared, *whole.children))


def _is_tight(chunk: Chunk) -> bool:
    return chunk.link in ("and", "continuative") and chunk.case != "し"


def _coordinated(chunk: Chunk, head: Chunk) -> bool:
    if chunk.relation != "clause" or chunk.link not in ("and", "continuative", "but", "or"):
        return False
    # 座って話したい wishes for both, and 走って逃げない denies the two together.
    modal = any(name.startswith(("inner", "matrix")) for name, _ in head.endings)
    apart = chunk.has("progressive") or chunk.has("not") or head.having("が", "は")
    return not (_is_tight(chunk) and (modal or (head.has("not") and not apart)))


def _frame(chunk: Chunk, later: Frame | None) -> Frame:
    """A verb in て has the tense of the `later` one."""
    form = inflection(chunk)
    head, pos = chunk.lemma, ADJECTIVE if chunk.kind == "adjective" else VERB
    # With a thing for its subject, いる is "need".
    needs = chunk.surface.startswith("い") and any(
        not noun.animate and noun.word_class for noun in chunk.having("が")
    )
    if chunk.kind == "copula":
        head = BE
    elif head == "無い":
        head, pos = EXIST, VERB
        form.inner.append(negation(chunk.span))
    elif head in EXISTENCE and chunk.kind == "verb" and not needs:
        head, form.progressive = EXIST, False
    if later:
        stative = pos != VERB or head in (BE, EXIST)
        form.past = later.form.past
        form.progressive = not stative and (form.progressive or later.form.progressive)
    frame = Frame(chunk, form, head, pos, Nouns(relative), clause)
    marked: Marked = []
    for dependent in chunk.dependents:
        if not (head == BE and dependent.relation in _OF_THE_NOUN):
            _add(frame, dependent, marked)
    assign_roles(frame, marked)
    if head == BE:
        attribute = measure(chunk) or frame.nouns.entity(chunk, ATTRIBUTE)
        frame.arguments.append(attribute._replace(role=ATTRIBUTE, required=True))
    return frame


def _add(frame: Frame, chunk: Chunk, marked: Marked) -> None:
    if _coordinated(chunk, frame.chunk):
        return
    if chunk.relation == "clause" or chunk.link == "nominal":
        add_clause(frame, chunk)
    elif chunk.relation != "argument":
        frame.outer.append(verbatim(chunk))
    elif floats(frame, chunk, marked):
        return
    elif chunk.kind != "noun" or chunk.text in ADVERBS:
        add_adverb(frame, chunk)
    elif is_standard(chunk, frame):
        frame.modifiers.append(frame.nouns.entity(chunk, STANDARD)._replace(required=True))
    elif _is_setting(chunk, frame):
        add_sealed(frame, chunk)
    elif phrase := argument(frame, chunk):
        marked.append((chunk, phrase))
    else:
        frame.outer.append(verbatim(chunk))


def _is_setting(chunk: Chunk, frame: Frame) -> bool:
    """As in 食事の後で, 二時間以内に and 十日の朝, but not 夢の中の朝."""
    if chunk.case in ("で", "に"):
        return chunk.lemma in _SEQUENCE or chunk.lemma.endswith("以内")
    time = chunk.word_class == "noun.time" and not chunk.case and frame.form.past
    return time and not any(part.lemma in HOLDING for part in chunk.subtree())


def _shares_subject(run: list[Frame], later: Frame) -> bool:
    """Whether a predicate with no subject has that of the first of the run before it."""
    first, chunk = run[0], later.chunk
    if first.subject is None or not is_veridical(reading(first, first.subject, [])):
        return True
    if first.subject_role != later.subject_role:
        return False
    # In 花子を呼んだが来なかった, it is Hanako who did not come.
    rivals = [noun for frame in run for noun in frame.chunk.having("を", "に")]
    acts = chunk.having("を") or chunk.lemma in ACTIVITIES or chunk.has("progressive")
    changes = chunk.object_kind == "none" and chunk.lemma not in INTRANSITIVE  # 窓を叩いて割れた
    likely = changes or run[-1].chunk.link == "but" or any(noun.animate for noun in rivals)
    if rivals and likely and not acts:
        return False
    if not first.chunk.having("が"):
        return True
    # In 犬が死んで悲しかった, it is not the dog that was sad.
    if chunk.kind != "verb" or chunk.lemma in _REACTIONS:
        return False
    being = any(noun.animate for noun in first.chunk.having("が"))
    if being and changes and not (acts or chunk.agentive or chunk.has("passive")):
        return False  # 子供がぶら下がって折れた
    began = first.chunk.has("progressive") or first.chunk.lemma in ACTIVITIES
    if began or first.chunk.object_kind in ("thing", "person"):
        return True
    # バスに乗って読んでいる is one scene, but 息子が勝って、ケーキを買った gives a cause.
    # In 家に子供がいて働いている, the child is only a circumstance.
    cases = [noun.case for noun in first.chunk.having("が", "に")]
    placed = first.head == EXIST and cases == ["が", "に"] and chunk.is_activity
    manner = (first.chunk.is_activity or first.chunk.lemma in _RIDING) and not first.chunk.comma
    return being and later.form.progressive and (placed or manner)


def _predicates(run: list[Frame], kind: str) -> Phrase:
    """Predicates that share a subject."""
    first = run[0]
    if len(run) == 1:
        return assemble(first)
    subject, first.subject = first.subject, None
    # In 全員が来たわけではなく、…, the negation is over the subject.
    if subject and first.form.outer and not is_veridical(reading(first, subject, [])):
        raise AnalysisError(UNPARSED)
    if subject and any(
        frame.subject_role != first.subject_role or (frame.head == EXIST and frame.form.inner)
        for frame in run
    ):
        raise AnalysisError(UNPARSED)
    predicates = Phrase(kind, COORDINATION, children=tuple(map(assemble, run)))
    if subject is None:
        return predicates
    # In 犬は白くて、走っている, the topic is a known dog and not dogs at large.
    timed = run[-1] if first.pos == ADJECTIVE and run[-1].form.progressive else first
    return share_subject([reading(timed, subject, [])._replace(required=True)], predicates)


def relative(chunk: Chunk, noun: Chunk) -> Phrase:
    """A relative clause, with a gap for its noun where its role is clear."""
    if noun.lemma in HOLDING or noun.lemma in _SEQUENCE or chunk.has("opaque"):
        return verbatim(chunk)
    body = as_clause(clause(chunk))
    if _has_on(chunk, noun) or (chunk.lemma in _KEEPING and not chunk.endings and body.head):
        body = body._replace(tense="present" + PROGRESSIVE)
    gapless = chunk.kind == "verb" and (noun.lemma in _GAPLESS or noun.word_class in _GAPLESS)
    role = "" if gapless else _gap_role(chunk, noun, body)
    return body._replace(children=(gap(role), *body.children)) if role else body


def _has_on(chunk: Chunk, noun: Chunk) -> bool:
    """In 帽子をかぶった人が歩いている, the hat is on now."""
    worn = chunk.lemma in _HAVING_ON and [name for name, _ in chunk.endings] == ["past"]
    bare = all(other.case == "を" or other.text == "身に" for other in chunk.dependents)
    pointed = any(other.text in ("その", "この", "あの") for other in chunk.subtree())
    verbs = [*noun.modifiers(), *chain_from(noun)]
    now = any(v.agentive and v.has("progressive") and not v.has("past") for v in verbs)
    # 損害を被った and 水をかぶった tell what happened.
    thing = all(other.word_class in ("noun.artifact", "") for other in chunk.having("を"))
    if chunk.lemma == "持つ":  # but not 費用を持った
        thing = all(other.word_class != "noun.possession" for other in chunk.having("を"))
    return worn and thing and bare and now and noun.animate and not pointed


def _gap_role(chunk: Chunk, noun: Chunk, body: Phrase) -> str:
    """Nothing marks it: the noun of 本を買った人 is a subject, and that of 本を買った店 is not."""
    roles = {child.role for part in (body, *body.heads()) for child in part.children}
    takes = chunk.object_kind
    if chunk.has("passive"):
        return "" if OBJECT in roles else OBJECT
    if SUBJECT in roles:
        fits = takes == "person" or (takes == "thing" and not noun.animate)
        return OBJECT if fits and OBJECT not in roles and body.head else ""
    if noun.is_organisation and OBJECT in roles and chunk.has("progressive"):
        return SUBJECT
    if noun.animate:
        # 叱った子供 may have been scolded, and お金を借りた友人 may have lent it.
        exchange = chunk.lemma.endswith(GIVING) or chunk.lemma in _RECEIVING
        doubtful = exchange and not chunk.having("に", "から", "へ")
        doubtful = doubtful or (takes == "person" and OBJECT not in roles)
        return "" if doubtful and not chunk.has("progressive") else SUBJECT
    moves = chunk.lemma in INTRANSITIVE and chunk.lemma not in EXISTENCE  # 歩いた道
    return SUBJECT if takes == "none" and not (moves and not chunk.has("progressive")) else ""
