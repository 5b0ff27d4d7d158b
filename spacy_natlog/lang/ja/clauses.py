"""Clauses: arguments by role whatever their order, voice or topic marking."""

import re

from ...analysis import UNPARSED, AnalysisError
from ...logic.canonical import as_clause, existential, is_veridical, over
from ...logic.operators import operator
from ...logic.quantifiers import GENERIC, THE, UNKNOWN
from ...logic.scope import quantified
from ...logic.tree import (
    ADJECTIVE,
    ADVERB,
    ATTRIBUTE,
    BE,
    COMPLEMENT,
    COORDINATION,
    EXIST,
    FUNCTION,
    MODIFIER,
    OBJECT,
    PROGRESSIVE,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
    gap,
)
from ..lists import classes, members
from ..readings import requantified, under_negation
from .chunks import ACTIVITIES, ADVERBS, INTRANSITIVE, VACUOUS, Chunk
from .nouns import WHICHEVER, Nouns, verbatim
from .predicates import Inflection, inflection
from .quantities import NOT_ONE, is_quantity, quantity, split_quantity

_CASES = members("ja", "particles", "case")
_FOCUS = members("ja", "particles", "focus")
_SAME_CASE = {
    "へ": "に",
    "において": "で",
    "にて": "で",
    "により": "によって",
    "に対し": "に対して",
}
_EXISTENCE = members("ja", "verbs", "existence")
_LIGHT = members("ja", "verbs", "light")
_GIVING = members("ja", "verbs", "giving")
_INTENSIONAL = members("ja", "verbs", "intensional")
_NEGATIVE = members("ja", "verbs", "negative")
_COLLECTIVE = members("ja", "verbs", "collective")
_EMBEDDING = classes("ja", "implicatives", "counter_factives")
_NOT_A_PLACE = members("ja", "modifiers", "negative")
_SEQUENCE = members("ja", "modifiers", "sequence")
_DATIVE = members("ja", "verbs", "dative")
_DATIVE_COMPOUND = tuple(members("ja", "verbs", "dative compound"))
_MIMETIC = re.compile(r".[っん].りと?|(..)\1と?")
_COORDINATING = ("and", "continuative", "but", "or")
_TOPIC = "topic"
_CAUSE = "させる"


def clause(chunk: Chunk) -> Phrase:
    """The clause of a predicate, with those coordinated before it."""
    chunks = [chunk]
    while earlier := [d for d in chunks[0].dependents if _coordinated(d, chunks[0])]:
        chunks[:0] = earlier
    clauses = [_Clause(one) for one in chunks]
    for index in reversed(range(len(clauses) - 1)):
        if chunks[index].link in ("and", "continuative") and chunks[index].case != "し":
            clauses[index].inherit(clauses[index + 1].form)
    if len(clauses) == 1:
        return clauses[0].build()

    kinds = {"or" if one.link == "or" else "and" for one in chunks[:-1]}
    if len(kinds) > 1:
        raise AnalysisError(UNPARSED)
    kind = kinds.pop()
    # What ends the sentence, or a condition that opens it, may cover every clause.
    last, first = clauses[-1], clauses[0]
    apart = chunks[-2].link == "but"
    shared = [] if apart else last.form.outer + last.outer + first.outer
    if not apart:
        last.form.outer, last.outer, first.outer = [], [], []
    runs: list[list[_Clause]] = []
    for one in clauses:
        if one.subject is None and runs and _shares_subject(runs[-1][0], one):
            runs[-1].append(one)
        else:
            runs.append([one])
    parts = [_predicates(run, kind) for run in runs]
    whole = parts[0] if len(parts) == 1 else Phrase(kind, COORDINATION, children=tuple(parts))
    if not shared:
        return whole
    whole = as_clause(whole)
    return whole._replace(children=(*shared, *whole.children))


def _coordinated(chunk: Chunk, head: Chunk) -> bool:
    if chunk.relation != "clause" or chunk.link not in _COORDINATING:
        return False
    # 走って逃げない denies the two together, and 座って話したい wishes for both.
    qualified = any(
        name == "not" or name.startswith(("inner", "matrix")) for name, _ in head.endings
    )
    tight = chunk.link in ("and", "continuative") and chunk.case != "し"
    loose = chunk.has("progressive") or chunk.has("not") or head.having("が", "は")
    return not (qualified and tight and not loose)


def _shares_subject(first: "_Clause", later: "_Clause") -> bool:
    """In 犬が死んで悲しかった it is not the dog that was sad. A topic or a quantifier carries on."""
    if first.subject_role != later.subject_role:
        return False
    chunk = first.chunk
    if first.subject is None or not chunk.having("が") or not is_veridical(first.subject):
        return True
    acts = chunk.has("progressive") or chunk.having("を") or chunk.lemma in ACTIVITIES
    return bool(acts or chunk.object_kind == "thing") and later.chunk.kind == "verb"


def _predicates(run: list["_Clause"], kind: str) -> Phrase:
    """Predicates that share a subject."""
    if len(run) == 1:
        return run[0].build()
    subject, run[0].subject = run[0].subject, None
    parts = tuple(one.build() for one in run)
    if subject is None:
        return Phrase(kind, COORDINATION, children=parts)
    if any(one.head == EXIST and one.form.inner for one in run):
        raise AnalysisError(UNPARSED)
    names = {WHICHEVER: "every", NOT_ONE: UNKNOWN + NOT_ONE, _TOPIC: run[0].topic_reading()}
    subject = requantified(subject, lambda name: names.get(name, name))
    return over([subject._replace(required=True)], Phrase(kind, COORDINATION, children=parts))


def relative(chunk: Chunk, noun: Chunk) -> Phrase:
    """A relative clause, with a gap for its noun where its role is clear."""
    if noun.lemma in _NOT_A_PLACE or noun.lemma in _SEQUENCE:
        return verbatim(chunk)
    body = as_clause(clause(chunk))
    role = _gap_role(chunk, noun, body)
    return body._replace(children=(gap(role), *body.children)) if role else body


def _gap_role(chunk: Chunk, noun: Chunk, body: Phrase) -> str:
    """Nothing marks it: 本を買った人 is a subject, and 本を買った店 is not."""
    roles = {child.role for part in (body, *body.heads()) for child in part.children}
    if chunk.has("passive"):
        return "" if OBJECT in roles else OBJECT
    if SUBJECT in roles:
        takes_it = chunk.object_kind == "person" or (
            chunk.object_kind == "thing" and not noun.animate
        )
        return OBJECT if takes_it and OBJECT not in roles and body.head else ""
    if noun.animate:
        doubtful = chunk.object_kind == "person" and OBJECT not in roles
        return "" if doubtful and not chunk.has("progressive") else SUBJECT
    setting = noun.word_class in ("noun.time", "noun.location") and chunk.kind == "verb"
    moves = chunk.lemma in INTRANSITIVE and chunk.lemma not in _EXISTENCE
    doubtful = setting or (moves and not chunk.has("progressive"))
    return SUBJECT if chunk.object_kind == "none" and not doubtful else ""


class _Clause:
    def __init__(self, chunk: Chunk) -> None:
        self.chunk = chunk
        self.form = inflection(chunk)
        self.nouns = Nouns(relative)
        self.head, self.pos = chunk.lemma, VERB if chunk.kind == "verb" else ADJECTIVE
        self.outer: list[Phrase] = []
        self.arguments: list[Phrase] = []
        self.modifiers: list[Phrase] = []
        self.subject: Phrase | None = None
        self.subject_role = SUBJECT
        self.scrambled = 0  # how many arguments come before the subject
        if self.head == "無い":
            self.head, self.pos = EXIST, VERB
            self.form.inner.append(Phrase("", FUNCTION, "", "not", span=chunk.span))
        elif self.head in _EXISTENCE and chunk.kind == "verb":
            self.head, self.form.progressive = EXIST, False
        self._gather()

    def inherit(self, later: Inflection) -> None:
        """A verb in て has the tense of the next."""
        self.form.past = later.past
        stative = self.pos != VERB or self.head in (BE, EXIST)
        self.form.progressive = not stative and (self.form.progressive or later.progressive)

    def _gather(self) -> None:
        chunk = self.chunk
        marked: list[tuple[Chunk, Phrase]] = []
        for dependent in chunk.dependents:
            if (
                dependent.relation in ("modifier", "conjunct", "conjunction")
                and chunk.kind == "copula"
            ):
                continue
            if dependent.relation == "clause":
                if not _coordinated(dependent, chunk):
                    self._add_clause(dependent)
            elif dependent.relation != "argument":
                self.outer.append(verbatim(dependent))
            elif dependent.link == "nominal":
                self._add_clause(dependent)
            elif self._floats(dependent, marked):
                continue
            elif dependent.kind != "noun" or dependent.text in ADVERBS:
                self._add_adverb(dependent)
            elif dependent.lemma in _SEQUENCE and dependent.case in ("で", "に"):
                self.modifiers.append(verbatim(dependent, "sealed"))
            elif (phrase := self._argument(dependent)) is None:
                self.outer.append(verbatim(dependent))
            else:
                marked.append((dependent, phrase))
        self._assign_roles(marked)
        if chunk.kind == "copula":
            self.head, self.pos = BE, VERB
            self.arguments.append(self.nouns.entity(chunk, ATTRIBUTE)._replace(required=True))

    def _floats(self, chunk: Chunk, marked: list[tuple[Chunk, Phrase]]) -> bool:
        """Give a floated quantifier, as in 学生が三人来た, to its noun."""
        particles = split_quantity(chunk)[1]
        anyone = chunk.text in ("誰も", "だれも", "何も")
        if not (anyone or (is_quantity(chunk) and particles in ([], ["も"]))):
            return False
        hosts = [i for i, (noun, _) in enumerate(marked) if noun.case in ("が", "は", "を")]
        name = NOT_ONE if anyone else quantity(chunk)
        counts_beings = chunk.surface[-1] in "人匹頭名員誰皆" or chunk.text == "みんな"
        hosts = [i for i in hosts if marked[i][0].animate or not counts_beings] or hosts * (
            not anyone
        )
        if chunk.text == "何も":
            hosts = [i for i in hosts if not marked[i][0].animate]
        if not hosts or any(d.relation != "bound" for d in chunk.dependents):
            return False
        noun, phrase = marked[hosts[-1]]
        # ほとんど may be "almost", and 三人も "as many as three".
        doubtful = (particles and name != NOT_ONE) or name == "most"
        if doubtful or any(
            p.operator not in ("bare", "plural", _TOPIC) for p in _conjuncts(phrase)
        ) or (phrase.pos == COORDINATION and name != NOT_ONE):
            self.outer.append(verbatim(chunk))
        elif phrase.pos == COORDINATION:
            # 茶色の犬と黒い犬は一匹もいない: the negation itself says all that is sure.
            return True
        else:
            marked[hosts[-1]] = noun, phrase._replace(operator=name, cue=chunk.span)
        return True

    def _argument(self, chunk: Chunk) -> Phrase | None:
        particles = list(split_quantity(chunk)[1])
        focus = [particle for particle in particles if particle in _FOCUS]
        particles = [particle for particle in particles if particle not in focus]
        marker = particles.pop() if particles[-1:] in (["は"], ["も"]) else ""
        case = "が" if particles == ["も", "が"] else "".join(particles)
        nouns = [chunk, *(d for d in chunk.dependents if d.case == "の")]
        place_or_time = case not in ("が", "を") and any(n.lemma in _NOT_A_PLACE for n in nouns)
        if (case and case not in _CASES) or not (case or marker or focus) or place_or_time:
            return None
        phrase = self.nouns.entity(chunk, _SAME_CASE.get(case, case) or _TOPIC)
        if focus:
            return requantified(phrase, lambda name: UNKNOWN + "".join(focus) + name)
        if marker == "は" and not case:
            return requantified(phrase, lambda name: _TOPIC if name == "bare" else _as_topic(name))
        if marker == "も" and phrase.operator not in (WHICHEVER, NOT_ONE) and phrase.nominal:
            also = Phrase("も", FUNCTION, MODIFIER, "sealed")
            phrase = phrase._replace(children=(*phrase.children, also))
            return requantified(phrase, lambda name: THE + name if name == "bare" else name)
        return phrase._replace(required=marker == "は")

    def _assign_roles(self, marked: list[tuple[Chunk, Phrase]]) -> None:
        roles = [phrase.role for _, phrase in marked]
        if roles.count("が") > 1 or roles.count("を") > 1:
            raise AnalysisError(UNPARSED)
        for index, role in enumerate(roles):
            if role == _TOPIC and "が" not in roles:
                roles[index] = "が"
            elif role == _TOPIC and "を" not in roles and self.chunk.kind == "verb":
                roles[index] = "を" if self.head not in (EXIST, *INTRANSITIVE) else role
        dative = self.head in _DATIVE or (
            self.head.endswith(_DATIVE_COMPOUND) and len(self.head) > 2
        )
        if dative and not self.form.voice and "を" not in roles and roles.count("に") == 1:
            timed = marked[roles.index("に")][0].word_class == "noun.time"
            roles[roles.index("に")] = "に" if timed else "を"
        names = {"が": SUBJECT, "を": OBJECT}
        if self.form.voice == "passive":
            names = self._passive(roles, marked)
        self.subject_role = names["が"]
        for role, (chunk, phrase) in zip(roles, marked, strict=True):
            required = (
                phrase.required or self.head in _LIGHT or self.pos == ADJECTIVE or role == _TOPIC
            )
            if phrase.term == ("and", COORDINATION) and self.head in _COLLECTIVE:
                phrase = phrase._replace(head="group")
            phrase = phrase._replace(role=names.get(role, role), required=required)
            if role == "が":
                self.subject, self.scrambled = phrase, len(self.arguments)
            elif role == "を" and self._light_verb(chunk, phrase):
                self.head = phrase.head
                self.modifiers += phrase.children and [
                    Phrase("様", ADVERB, MODIFIER, "", phrase.children)
                ]
            else:
                self.arguments.append(phrase)

    def _light_verb(self, chunk: Chunk, phrase: Phrase) -> bool:
        """ダンスをする is ダンスする."""
        plain = not any(operator(c.operator).scope and not quantified(c) for c in phrase.children)
        verbal = "サ変" in chunk.content[-1].tag and phrase.operator == "bare"
        return self.head == "為る" and verbal and plain

    def _passive(self, roles: list[str], marked: list[tuple[Chunk, Phrase]]) -> dict[str, str]:
        """The roles of the cases. An agent in に is renamed によって in `roles`."""
        beings = [i for i, role in enumerate(roles) if role == "に" and marked[i][0].animate]
        if "によって" not in roles and beings:
            if self.head in _GIVING or len(beings) > 1:
                return {"が": OBJECT, "を": "passive_obj", "に": "passive_に"}
            roles[beings[0]] = "によって"
        if "によって" not in roles and self.form.tense == "present":  # 食べられる may be "can eat"
            self.form.inner.append(Phrase("られる", FUNCTION, "", "hedge"))
        return {"が": "affected" if "を" in roles else OBJECT, "を": OBJECT, "によって": SUBJECT}

    def _add_adverb(self, chunk: Chunk) -> None:
        if chunk.text in VACUOUS:
            return
        adjective = chunk.link == "adverbial" and not any(
            name != "outer hedge" and keys != "に" for name, keys in chunk.endings
        )
        name = ADVERBS.get(
            chunk.text, "plain" if adjective or _MIMETIC.fullmatch(chunk.text) else "opaque"
        )
        degree = all(ADVERBS.get(d.text) == "plain" for d in chunk.dependents)
        if name == "plain" and degree:
            children = tuple(
                Phrase(d.text, ADVERB, MODIFIER, span=d.span) for d in chunk.dependents
            )
            head = (
                chunk.lemma
                if adjective and not chunk.has("outer hedge")
                else chunk.text.removesuffix("と")
            )
            pos = ADJECTIVE if adjective else ADVERB
            self.modifiers.append(Phrase(head, pos, MODIFIER, "", children, span=chunk.span))
        elif name in ("hedge", "certainly") and not chunk.dependents:
            self.outer.append(Phrase(chunk.text, FUNCTION, "", name, span=chunk.span))
        else:
            self.outer.append(verbatim(chunk))

    def _add_clause(self, chunk: Chunk) -> None:
        link = chunk.link
        if link == "purpose" and (chunk.has("past") or chunk.has("progressive")):
            link = "because"
        if link == "because" and chunk.has("opaque"):
            link = "unknown"
        if link in ("if", "because"):
            body = as_clause(clause(chunk))
            neutral = link == "if" or chunk.case in ("ので", "から", "ため", "ために")
            self.outer.append(body._replace(role=link if neutral else chunk.case, operator=link))
        elif link in ("quote", "nominal"):
            name = _EMBEDDING.get(self.head, "complement:oo:flat")
            factual = chunk.has("past") or chunk.has("progressive") or chunk.having("が")
            if link == "quote" or not factual or chunk.case not in ("が", "を", "に", "は"):
                name = "complement:oo" + name[13:]
            if "++" not in name and not self.form.past:
                name = "complement:oo" + name[13:]
            body = as_clause(clause(chunk))
            if name.startswith("complement:-") and body.tense == "present":
                body = body._replace(tense=self.form.tense)
            role = COMPLEMENT if link == "quote" else COMPLEMENT + chunk.case
            self.modifiers.append(body._replace(role=role, operator=name, required=True))
        elif link in ("while", "purpose", "and", "continuative") and not chunk.having("が", "は"):
            self.modifiers.append(verbatim(chunk, "sealed"))
        else:
            self.outer.append(verbatim(chunk))

    def topic_reading(self) -> str:
        """犬は吠える is about dogs at large, and 犬は吠えた about known ones."""
        lasting = self.form.tense == "present" and self.head != EXIST
        return (GENERIC if lasting else THE) + "bare"

    def build(self) -> Phrase:
        subject, arguments, inner = self.subject, self.arguments, list(self.form.inner)
        negated = bool(inner) and inner[0].operator == "not"
        if subject and negated and self._denies_existence(subject):
            if subject.pos == COORDINATION:
                self.outer.append(inner.pop(0))
                subject = requantified(subject, lambda name: "bare" if name == _TOPIC else name)
                subject = subject._replace(head="or" if subject.head == "or" else "group")
                negated = False
            else:
                subject = subject._replace(
                    operator=NOT_ONE, cue=subject.cue if subject.cue[1] else inner[0].span
                )
        # A scrambled quantifier keeps its place. Other arguments come under any negation.
        early = [
            a
            for a in arguments[: self.scrambled]
            if a.operator not in ("bare", "plural")
            and not a.operator.startswith(THE)
            and a.pos != COORDINATION
            and a.operator != _TOPIC
        ]
        late = [a for a in arguments if not any(a is b for b in early)]
        wide = [a for a in late if a.operator in (WHICHEVER, NOT_ONE)] if negated else []
        front = [*early, *([subject] if subject else []), *wide]
        late = [a for a in late if not any(a is b for b in wide)]

        sensitive = [i for i, a in enumerate(front) if a.operator in (WHICHEVER, NOT_ONE)]
        if negated and sensitive and sensitive == list(range(sensitive[0], len(front))):
            for index in sensitive:
                front[index] = front[index]._replace(
                    operator="no" if index == sensitive[0] else "some"
                )
            inner, negated = inner[1:], False
        if self.head in _NEGATIVE or self.head in _INTENSIONAL:
            name = "opaque" if self.head in _NEGATIVE else "hedge"
            inner += [Phrase(self.head, FUNCTION, "", name, required=True)] if late else []
        front = [self._settle(a, inner, a is subject or a.role == self.subject_role) for a in front]
        late = [self._settle(a, [], False) for a in late]
        if any(phrase.operator == "not" for phrase in inner):
            late = [under_negation(a, ("bare", "plural")) for a in late]
        return self._assemble(front, inner, late)

    def _denies_existence(self, subject: Phrase) -> bool:
        """吠える犬はいない, 公園に犬はいない; but 犬は公園にいない is about a known dog."""
        indefinite = all(p.operator in ("bare", "plural", _TOPIC) for p in _conjuncts(subject))
        return self.head == EXIST and indefinite and self.scrambled == len(self.arguments)

    def _settle(self, phrase: Phrase, inner: list[Phrase], is_subject: bool) -> Phrase:
        negated = any(p.operator == "not" for p in inner)
        names = {WHICHEVER: "every", NOT_ONE: UNKNOWN + NOT_ONE, _TOPIC: self.topic_reading()}
        names["topic_every"] = "every_not" if negated else "every"
        described = any(child.role == RELATIVE for child in phrase.children)
        if is_subject and described and self.form.tense == "present" and self.head != EXIST:
            names["bare"] = GENERIC + "bare"  # 不正をした学生が退学になる states a rule
        if inner and is_subject:
            # 雨が降らなかった may be about some rain or about any.
            names |= {"bare": self.topic_reading(), "plural": THE + "plural"}
        return requantified(phrase, lambda name: names.get(name, name))

    def _assemble(self, front: list[Phrase], inner: list[Phrase], late: list[Phrase]) -> Phrase:
        head, pos, tense, span = self.head, self.pos, self.form.tense, self.chunk.span
        late = late + self.modifiers
        if self.form.voice == "causative":
            head, late = self._causative(late)
        if not any(phrase.role == OBJECT for phrase in front + late) or head == _CAUSE:
            front = [p._replace(required=True) if p.role == SUBJECT else p for p in front]
        outer = (*self.form.outer, *self.outer)
        if head == EXIST and len(front) == 1 and not (inner or late):
            clauses = [child for child in front[0].children if child.role == RELATIVE]
            built = existential(front[0], clauses[0]) if clauses else None
            if built and (tense == "present" or built.tense.startswith("past")):
                return built._replace(children=(*outer, *built.children))
            if built and built.tense.endswith(PROGRESSIVE):
                return built._replace(
                    children=(*outer, *built.children), tense="past" + PROGRESSIVE
                )
        return Phrase(head, pos, children=(*outer, *front, *inner, *late), tense=tense, span=span)

    def _causative(self, late: list[Phrase]) -> tuple[str, list[Phrase]]:
        """親が子を歩かせた is "the parent made the child [walk]"."""
        roles = [phrase.role for phrase in late]
        role = "に" if {"に", OBJECT} <= set(roles) else OBJECT
        if role not in roles or (role == OBJECT and self.chunk.object_kind != "none"):
            return self.head + _CAUSE, late
        causee = late[roles.index(role)]
        rest = (gap(SUBJECT), *(phrase for phrase in late if phrase is not causee))
        caused = Phrase(
            self.head,
            VERB,
            COMPLEMENT,
            "complement:+o:up",
            rest,
            required=True,
            span=self.chunk.span,
        )
        return _CAUSE, [causee._replace(role=OBJECT, required=True), caused]


def _conjuncts(phrase: Phrase) -> tuple[Phrase, ...]:
    return phrase.children if phrase.pos == COORDINATION else (phrase,)


def _as_topic(name: str) -> str:
    """すべての犬は吠えない may mean that none does, or that not all do."""
    return {"every": "topic_every", "plural": THE + "plural"}.get(name, name)
