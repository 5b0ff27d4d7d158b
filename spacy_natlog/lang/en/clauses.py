"""Clauses: arguments by role whatever the voice, and operators in scope order."""

from ...analysis import UNPARSED, AnalysisError
from ...lexicon.wordnet import word as wordnet
from ...logic.canonical import as_clause, existential, over
from ...logic.operators import operator
from ...logic.scope import quantified
from ...logic.tree import (
    ADJECTIVE,
    ATTRIBUTE,
    BE,
    COMPLEMENT,
    COORDINATION,
    EXIST,
    FUNCTION,
    OBJECT,
    PREDICATE,
    PROGRESSIVE,
    RELATIVE,
    SUBJECT,
    VERB,
    Phrase,
    gap,
    negation,
)
from ..lists import members, sections
from ..readings import perhaps
from .coordination import CONNECTIVES, LINKS, conjuncts
from .nouns import Nouns
from .readings import settle_scope
from .verbs import form_of
from .words import Word, verbatim

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_EMBEDDING = {
    (section.split()[0], verb): section.split()[1]
    for name in ("implicatives", "counter_factives")
    for section, verbs in sections("en", name).items()
    for verb in verbs
}
_OPTIONAL_OBJECT = members("en", "verbs", "optional_object")
_INTENSIONAL = members("en", "verbs", "intensional")
_NEGATIVE = members("en", "verbs", "negative")
_SEEKING = members("en", "verbs", "seeking")
_COMPLEMENT_PREPOSITIONS = ("of", "for", "to", "from", "against", "about")
_COLOURS = members("en", "adjectives", "colour")
_RELATIVE_PRONOUNS = ("who", "whom", "which", "that")
_AUXILIARIES = ("be", "have", "do", "get", "will", "to")
_TRUTH = {"true": True, "false": False, "untrue": False}


def clause(verb: Word, tense: str = "", subject: Phrase | None = None) -> Phrase:
    """The clause of a verb and of those conjoined with it.

    `subject` stands in if it has none of its own, and `tense` if it is not finite.
    """
    conjunction, verbs = conjuncts(verb)
    if len(verbs) == 1:
        return _Clause(verb, tense, subject).build()
    if conjunction == "nor" or not all(other.is_verb for other in verbs):
        raise AnalysisError(UNPARSED)
    runs = [[verb]]
    for other in verbs[1:]:
        if other.having(*SUBJECTS):
            runs.append([other])
        else:
            runs[-1].append(other)
    parts = [_predicates(run, conjunction, tense, subject) for run in runs]
    if len(parts) == 1:
        return parts[0]
    # "If it rains, we stop and they leave": a qualifier at either end may cover both clauses.
    own_subject = next(iter(verb.having(*SUBJECTS)), verb)
    fronted = [c for c in parts[0].children if _qualifies(c) and c.extent() < own_subject.span]
    trailing = [c for c in parts[-1].children if c.operator in ("if", "unless", "opaque")]
    trailing = [c for c in trailing if c.extent() > runs[-1][-1].span and c.role != OBJECT]
    for index, moved in ((0, fronted), (-1, trailing)):
        kept = tuple(child for child in parts[index].children if child not in moved)
        parts[index] = parts[index]._replace(children=kept)
    whole = Phrase(conjunction, COORDINATION, children=tuple(parts))
    return over(fronted + trailing, whole) if fronted or trailing else whole


def _qualifies(phrase: Phrase) -> bool:
    found = operator(phrase.operator)
    return found.scope is not None and not found.veridical and not quantified(phrase)


def _predicates(verbs: list[Word], conjunction: str, tense: str, subject: Phrase | None) -> Phrase:
    """Verbs that share a subject."""
    first = _Clause(verbs[0], tense, subject)
    head = first.build()
    if len(verbs) == 1:
        return head
    parts, dependent = [], []
    auxiliaries = first.auxiliaries
    for verb in verbs[1:]:
        own = verb.having("aux", "auxpass")
        alike = verb.tag == verbs[0].tag or {verb.tag, verbs[0].tag} in (
            {"VB", "VBP"},
            {"VBN", "VBD"},
        )
        auxiliaries = own or (auxiliaries if alike else [])
        dependent.append(not own and alike)
        parts.append(_Clause(verb, tense, gap(SUBJECT), auxiliaries).build())

    own_subject = first.subject
    place = next((i for i, c in enumerate(head.children) if c.role == first.subject_role), -1)
    if own_subject is None or place < 0 or first.existential:
        raise AnalysisError(UNPARSED)
    count = place + 1
    for index, child in enumerate(head.children[count:], count):
        if all(dependent) and _qualifies(child) and child.extent() < verbs[0].span:
            count = index + 1
        elif any(dependent) and _qualifies(child) and child.extent() < verbs[0].span:
            raise AnalysisError(UNPARSED)
    shared, rest = list(head.children[:count]), head.children[count:]
    parts = [_without_subject(part, first.subject_role) for part in parts]
    trailing = [c for c in parts[-1].children if c.extent() > verbs[-1].span]
    conditions = [c for c in trailing if c.operator in ("if", "unless")]
    parts[-1] = parts[-1]._replace(
        children=tuple(c for c in parts[-1].children if c not in conditions)
    )
    if not any(child.extent() > verbs[0].span for child in rest) and head.pos == VERB:
        rest += perhaps(c for c in trailing if c not in conditions)
    # "Does not sing and dance" may deny each, or only the two together.
    if conjunction == "and" and any(child.operator in ("not", "never") for child in shared):
        conjunction = "group"
    parts.insert(0, head._replace(children=rest))
    return over(conditions + shared, Phrase(conjunction, COORDINATION, children=tuple(parts)))


def _without_subject(conjunct: Phrase, role: str) -> Phrase:
    own = next((child for child in conjunct.children if child.operator == "gap"), None)
    if own is None or (own.role != role and not conjunct.head):
        raise AnalysisError(UNPARSED)
    # In "sings and is heard", the shared subject has another role for the second verb.
    head = conjunct.head if own.role == role else f"{conjunct.head}~{own.role}"
    return conjunct.without(own)._replace(head=head)


def relative(verb: Word, tense: str) -> Phrase:
    """A relative or participial clause, with a gap for its noun if its place is clear."""
    if not verb.is_verb or (verb.having("mark") and verb.having("mark")[0].text != "that"):
        return verbatim(verb, "sealed")
    infinitive = any(word.tag == "TO" for word in verb.having("aux"))
    pronouns = [w for w in verb.subtree() if w.tag.startswith("W") or w.text == "that"]
    own = [w for w in pronouns if w.head is verb and w.text in _RELATIVE_PRONOUNS]
    leading = [w for w in pronouns if w.index < verb.index]
    if infinitive or leading != own[:1] or verb.having("mark") or any(w.children for w in own):
        return verbatim(verb, "sealed")
    for word in own[:1]:
        word.tag = "GAP"
    if verb.having(*SUBJECTS) and not own:
        stranded = any(not w.children for w in verb.having("prep"))
        if stranded or verb.having("dobj", "xcomp", "ccomp", "attr", "acomp", "conj", "auxpass"):
            return verbatim(verb, "sealed")
        built = clause(verb)
        return built._replace(children=(gap(OBJECT), *built.children))
    return clause(verb, tense, gap(SUBJECT))


class _Clause:
    def __init__(
        self, verb: Word, tense: str, subject: Phrase | None, auxiliaries: list[Word] | None = None
    ) -> None:
        self.verb = verb
        self.auxiliaries = verb.having("aux", "auxpass") if auxiliaries is None else auxiliaries
        self.tense, self.passive = form_of(verb, self.auxiliaries, tense)
        self.nouns = Nouns(relative, self.tense)
        self.existential = bool(verb.having("expl"))
        self.subject_role = OBJECT if self.passive else SUBJECT
        if self.passive and verb.having("dobj"):
            self.subject_role = "to"  # "She was given a book"
        self.subject = subject and subject._replace(role=self.subject_role)
        self.head, self.pos, self.span = verb.lemma, VERB, verb.span
        self.outer: list[Phrase] = []  # take scope over all the rest
        self.before: list[Phrase] = []  # between the subject and the verb
        self.after: list[Phrase] = []
        self.embedded: Phrase | None = None  # supplies the head: "managed to leave"

    def build(self) -> Phrase:
        verb = self.verb
        subjects = [word for word in verb.having(*SUBJECTS) if word.dep != "expl"]
        if len(subjects) > 1 or len(verb.having("dobj")) > 1:
            raise AnalysisError(UNPARSED)
        dependents = []
        for word in verb.children:
            bare = word.dep in ("advmod", "prep") and not word.children and self.head != BE
            if word.dep == "prt" or (bare and wordnet("en", (f"{self.head}_{word.text}", VERB))):
                self.head += f"_{word.text}"
            elif word.dep not in (*LINKS, "mark", "expl"):
                dependents.append(word)
        if self.head == BE:
            dependents = self._copula(dependents)
        for word in dependents:
            self._add(word)
        self._order_modals()
        if self.head in _NEGATIVE or self.head in _INTENSIONAL:
            name = "opaque" if self.head in _NEGATIVE else "hedge"
            if (
                self.after
                and not self.embedded
                and not any(c.role == COMPLEMENT for c in self.after)
            ):
                self.before.append(Phrase(self.head, FUNCTION, "", name, required=True))

        # Only the subject of a verb with an object can go, as it does in the passive.
        required = self.passive or not any(phrase.role == OBJECT for phrase in self.after)
        subject = [self.subject._replace(required=required)] if self.subject else []
        children = (*self.outer, *subject, *self.before, *self.after)
        if self.embedded:
            built = self.embedded._replace(children=children + self.embedded.children)
        else:
            built = Phrase(self.head, self.pos, children=children, tense=self.tense, span=self.span)
        if self.existential:
            built = self._there(built)
        return settle_scope(built, None if self.existential else self.subject, self.passive)

    def _copula(self, dependents: list[Word]) -> list[Word]:
        """Take the head from the predicate, and return the dependents that are left."""
        predicates = [word for word in dependents if word.dep in ("acomp", "attr")]
        if self.existential and len(predicates) == 1:
            predicates[0].dep = "nsubj"
        if self.existential or not predicates:
            if (not self.verb.having("xcomp", "ccomp") and len(dependents) > 1) or self.existential:
                self.head = EXIST
            return dependents
        word = predicates[0]
        if (
            len(predicates) > 1
            or (word.dep == "attr"
            and not word.tag.startswith("JJ"))
            or word.determiner
        ):
            return dependents
        dependents.remove(word)
        conjunction, words = conjuncts(word)
        clauses = self.verb.having("ccomp") + word.having("ccomp")
        if (
            word.text in _TRUTH
            and len(clauses) == 1
            and self._expletive_it()
            and len(word.children) <= 1
        ):
            self.embedded = as_clause(clause(clauses[0]))
            self.after += [] if _TRUTH[word.text] else [negation(word.span)]
            return [w for w in dependents if w.dep not in ("nsubj", "ccomp")]
        if len(words) == 1:
            self.head, self.pos, self.span = word.text, ADJECTIVE, word.span
            return dependents + [child for child in word.children if child.dep not in LINKS]
        if conjunction == "nor" or not all(w.tag.startswith(("JJ", "VBN")) for w in words):
            raise AnalysisError(UNPARSED)
        parts = tuple(
            self.nouns.attribute(w)._replace(role="", operator="", pos=ADJECTIVE, tense=self.tense)
            for w in words
        )
        negated = any(w.dep == "neg" for w in dependents)
        if conjunction == "and" and (negated or all(w.text in _COLOURS for w in words)):
            conjunction = "group"
        self.embedded = over([], Phrase(conjunction, COORDINATION, children=parts))
        return dependents

    def _expletive_it(self) -> bool:
        return [word.text for word in self.verb.having("nsubj")] == ["it"]

    def _add(self, word: Word) -> None:
        nouns, dep = self.nouns, word.dep
        if word.text in ("at", "all") and sorted(w.text for w in word.subtree()) == ["all", "at"]:
            return
        if word.tag == "GAP":
            if dep in SUBJECTS:
                self.subject = gap(self.subject_role)
            elif dep == "dobj":
                self.outer.insert(0, gap(OBJECT))
            else:
                raise AnalysisError(UNPARSED)
        elif dep in ("nsubj", "nsubjpass"):
            self.subject = nouns.entity(word, self.subject_role)
        elif dep in ("csubj", "csubjpass"):
            self.subject = verbatim(word, "sealed")._replace(role=self.subject_role)
        elif dep in ("aux", "auxpass"):
            if word.children or word.lemma not in _AUXILIARIES:
                self.before.append(nouns.adverb(word))
        elif dep in ("dobj", "attr"):
            required = dep == "attr" or self.head not in _OPTIONAL_OBJECT
            entity = nouns.entity(word, OBJECT if dep == "dobj" else ATTRIBUTE)
            self.after.append(entity._replace(required=required))
        elif dep == "dative" and not word.having("pobj"):
            self.after.append(nouns.entity(word, "to"))
        elif dep in ("prep", "agent", "dative"):
            self._add_prepositional(word)
        elif dep in ("neg", "advmod"):
            self._add_modifier(nouns.adverb(word), word)
        elif dep == "npadvmod" and word.tag.startswith("NN"):
            self.after.append(nouns.entity(word, "time")._replace(required=self.pos == ADJECTIVE))
        elif dep == "advcl":
            self._add_adverbial(word)
        elif dep in ("xcomp", "ccomp") and word.is_verb:
            self._add_complement(word)
        elif dep == "amod" and self.pos == ADJECTIVE:
            self._add_modifier(nouns.attribute(word), word)
        elif dep in ("acomp", "oprd") and not word.having("conj") and word.tag.startswith("JJ"):
            self.before.append(Phrase(self.head, FUNCTION, "", "opaque", required=True))
            self.after.append(nouns.attribute(word)._replace(role=dep, required=True))
        else:
            self.outer.append(verbatim(word))

    def _add_prepositional(self, word: Word) -> None:
        phrase = self.nouns.prepositional(word)
        if phrase.role == "by" and self.passive and word.dep == "agent":
            phrase = phrase._replace(role=SUBJECT)
        elif word.text == "from" and self._control(word.having("pcomp"), "-"):
            return
        # "Look for" is not a way to look, nor "good at chess" a way to be good.
        elif self.pos == ADJECTIVE or (
            word.index == self.verb.index + 1
            and word.text in ("for", "of", "after", "about")
            and wordnet("en", (f"{self.head}_{word.text}", VERB))
        ):
            phrase = phrase._replace(required=True)
        if self.pos == ADJECTIVE and phrase.role in _COMPLEMENT_PREPOSITIONS:
            # Who is negative for one disease is not negative for disease.
            self.before.append(Phrase(phrase.role, FUNCTION, "", "opaque", required=True))
        elif phrase.role == "for" and self.head in _SEEKING:
            self.before.append(Phrase("for", FUNCTION, "", "hedge", required=True))
        self._add_modifier(phrase, word)

    def _add_modifier(self, phrase: Phrase, word: Word) -> None:
        if phrase.operator == "vacuous":
            return
        if quantified(phrase):
            fronted = word.index < self.verb.index and not operator(phrase.operator).veridical
            (self.outer if fronted else self.after).append(phrase)
        elif operator(phrase.operator).scope is None:
            self.after.append(phrase)
        elif self._in_verb_group(word) and (word.dep != "prep"):
            self.before.append(phrase)
        elif phrase.operator in ("not", "never") and word.index > self.verb.index:
            self.outer.append(verbatim(word))
        else:
            self.outer.append(phrase)

    def _in_verb_group(self, word: Word) -> bool:
        """Whether a word stands between the subject and the predicate."""
        subjects = self.verb.having(*SUBJECTS)
        if subjects and word.index < subjects[0].index:
            return False
        ends = [w.index for w in self.verb.children if w.dep in ("attr", "acomp", "prep", "nsubj")]
        later = [index for index in ends if index > self.verb.index]
        if self.verb.lemma == BE:
            return word.index < min(later, default=self.verb.index + 2)
        return word.index < self.verb.index

    def _order_modals(self) -> None:
        """ "Cannot" is "not can", though "must not" is as it stands."""
        before = self.before
        before.sort(key=lambda phrase: phrase.extent() if phrase.span[1] else (1 << 60, 0))
        for index, phrase in enumerate(before[:-1]):
            if phrase.head in ("can", "could") and before[index + 1].operator in ("not", "never"):
                before[index : index + 2] = before[index + 1], phrase

    def _add_adverbial(self, word: Word) -> None:
        marks = [w for w in word.children if w.dep == "mark" or w.tag == "WRB"]
        name = CONNECTIVES.get(marks[0].text) if len(marks) == 1 and not marks[0].children else None
        others = [
            w for w in word.children if marks and w.index < marks[0].index and w.dep != "punct"
        ]
        finite = word.is_verb and word.having(*SUBJECTS)
        happened = self.tense.startswith("past") or self.tense.endswith(PROGRESSIVE)
        if name == "before" and not happened:
            name = "if" if marks[0].text == "when" else None
        if name in ("if", "unless", "because", "before") and finite and not others:
            marks[0].dep = "mark"
            body = as_clause(clause(word))
            trailing = "trailing" if word.index > self.verb.index else "leading"
            role = marks[0].text if name in ("because", "before") else name
            cue = marks[0].span
            self.outer.append(body._replace(role=role, operator=name, cue=cue))
            if trailing == "trailing" and name in ("because", "before"):
                self.outer[-1] = self.outer[-1]._replace(role=f"{role}~")
        elif not marks and not finite and word.is_verb and not word.having("neg", "advmod"):
            # A purpose or a circumstance: "ran to catch the bus", "sat reading".
            plain = word.index > self.verb.index and self.pos == VERB and word.tag in ("VB", "VBG")
            plain = plain and word.lemma not in ("assume", "suppose", "provide", "depend", "judge")
            (self.after if plain else self.outer).append(
                verbatim(word, "sealed" if plain else "opaque")
            )
        else:
            self.outer.append(verbatim(word))

    def _add_complement(self, word: Word) -> None:
        own_subject = word.having(*SUBJECTS)
        marks = [w.text for w in word.having("mark")]
        asks = any(
            w.tag.startswith("W") and w.index < word.index
            for w in word.subtree()
            if w.dep != "nsubj" or w.head is word
        )
        if asks or marks not in ([], ["that"]) or self.pos != VERB or self.head == BE:
            self._add_unknown(word)
        elif own_subject:
            finite = word.tag != "VB" and bool(form_of(word, word.having("aux", "auxpass")).tense)
            finite = finite or any(w.tag != "TO" for w in word.having("aux"))
            kind = _EMBEDDING.get(("that" if finite else "object", self.head), "oo:flat")
            if word.index < self.verb.index or self.verb.having("dobj") or self.passive:
                kind = kind if kind.startswith("oo") else "oo:flat"
            if self.tense not in ("past", "present") or (not finite and kind[0] == "-"):
                kind = "oo" + kind[2:]
            body = as_clause(clause(word, "" if finite else self.tense))
            self.after.append(
                body._replace(role=COMPLEMENT, operator=f"complement:{kind}", required=True)
            )
        elif self.verb.having("dobj") or self.passive:
            if not self._control([word], "+o"):
                self._add_unknown(word)
        elif word.dep == "xcomp" and not self.embedded and not self.existential:
            self._raise(word)
        else:
            self._add_unknown(word)

    def _add_unknown(self, word: Word) -> None:
        before = word.index < self.verb.index
        (self.outer if before else self.after).append(verbatim(word)._replace(role=COMPLEMENT))

    def _control(self, words: list[Word], signs: str) -> bool:
        """ "Forced him to leave", "kept him from leaving"."""
        kind = _EMBEDDING.get(("object", self.head))
        has_object = self.verb.having("dobj") or self.passive
        if not (kind and kind[0] in signs and has_object and len(words) == 1 and words[0].is_verb):
            return False
        body = as_clause(clause(words[0], "", gap(SUBJECT)))
        kind = kind if self.tense == "past" else "oo" + kind[2:]
        self.after.append(
            body._replace(role=COMPLEMENT, operator=f"complement:{kind}", required=True)
        )
        return True

    def _raise(self, word: Word) -> None:
        """Make the verb an operator in the clause of its infinitive."""
        kind = _EMBEDDING.get(("ing" if word.tag == "VBG" else "to", self.head), "oo:flat")
        if self.tense.endswith(PROGRESSIVE) and kind[0] == "+":
            kind = "oo" + kind[2:]
        body = clause(word, self.tense or "present", gap(SUBJECT))
        gaps = [child for child in body.children if child.operator == "gap"]
        if len(gaps) != 1 or body.pos == COORDINATION:
            raise AnalysisError(UNPARSED)
        self.embedded = _retensed(body.without(gaps[0]), self.tense)
        self.subject_role = gaps[0].role
        self.subject = self.subject and self.subject._replace(role=self.subject_role)
        # The role keeps "wants to see" apart from "wants to be seen", and the head keeps
        # "stopped to eat" apart from "stopped eating".
        perfect = "_have" if any(w.lemma == "have" for w in word.having("aux")) else ""
        head = f"{self.head}{'_to' if word.tag != 'VBG' else ''}{perfect}"
        role = f"of_{self.subject_role}"
        self.before.append(Phrase(head, FUNCTION, role, f"matrix:{kind}", span=self.verb.span))

    def _there(self, built: Phrase) -> Phrase:
        """ "There is no dog barking" is "no dog is barking"."""
        subject = built.child(SUBJECT)
        if subject is None or built.head != EXIST:
            return built
        others = built.without(subject).children
        operators = tuple(c for c in others if not quantified(c) and operator(c.operator).scope)
        rest = tuple(c for c in others if c not in operators)
        return there_is(subject, self.tense, operators, rest)


def there_is(
    entity: Phrase, tense: str, operators: tuple[Phrase, ...] = (), rest: tuple[Phrase, ...] = ()
) -> Phrase:
    """The clause that says of a noun phrase that there is one."""
    entity = entity._replace(role=SUBJECT, required=True)
    holder = entity.children[-1] if entity.pos == COORDINATION else entity
    clauses = [c for c in holder.children if c.role == RELATIVE]
    if clauses and entity is holder and (built := existential(entity, clauses[-1])):
        if built.head or not rest:
            return built._replace(children=(*operators, *built.children, *rest))
    places = [c for c in entity.children if entity.nominal and quantified(c)]
    places = [c for c in places if c.role not in ("of", "poss", "appos", "with", "for")]
    intersective = operator(entity.operator).veridical or entity.operator == "no"
    if places and not rest and intersective and operator(places[-1].operator).veridical:
        entity, rest = entity.without(places[-1]), (places[-1],)
    return Phrase(EXIST, VERB, children=(*operators, entity, *rest), tense=tense)


def _retensed(phrase: Phrase, tense: str) -> Phrase:
    if phrase.head and phrase.pos != COORDINATION:
        return phrase._replace(tense=tense)
    inner = phrase.pos == COORDINATION
    children = (_retensed(c, tense) if inner or c.role == PREDICATE else c for c in phrase.children)
    return phrase._replace(children=tuple(children))
