"""Each dependent of a verb, put in its place in the clause: by role, whatever the voice."""

from ...analysis import UNPARSED, AnalysisError
from ...lexicon.wordnet import word as wordnet
from ...lexicon.wordnet import word_class
from ...logic.amounts import amount, limits
from ...logic.canonical import is_definite
from ...logic.scope import quantified
from ...logic.tree import (
    ADJECTIVE,
    ATTRIBUTE,
    BE,
    COMPLEMENT,
    EXIST,
    NOUN,
    OBJECT,
    SUBJECT,
    TIME,
    UNIT,
    VERB,
    WHEN,
    Phrase,
    gap,
)
from ..lists import members
from ..readings import fence
from .adverbials import add_adverbial
from .atoms import AMOUNT, ASIDE
from .dates import when
from .embedding import add_complement, add_controlled, add_modal
from .frame import OPTIONAL_OBJECT, Frame
from .modals import of_auxiliary, operators
from .modifiers import measured
from .morphology import lemma
from .numbers import DURATIONS
from .places import is_of, related
from .substances import consumed
from .tokens import tokens
from .words import GAP, SUBJECTS, Word, is_kind_of, is_person, verbatim

_INTENSIONAL = members("en", "verbs", "intensional")
_NEGATIVE = members("en", "verbs", "negative")
_UNDOING = members("en", "verbs", "undoing")
_MEASURING = members("en", "verbs", "measuring")
_CHANGING = members("en", "verbs", "changing")
_GAINING = members("en", "verbs", "gaining") | _CHANGING
_SOURCED = members("en", "verbs", "sourced")
_GETTING = members("en", "verbs", "getting")
_LASTING = members("en", "verbs", "lasting")
_SEEKING = members("en", "verbs", "seeking")
_PRESSING = members("en", "verbs", "pressing")
_ACCOMPANYING = members("en", "verbs", "accompanying")
_FIGURATIVE = members("en", "verbs", "figurative")
_LIGHT = members("en", "verbs", "light")
_ABSTRACT = members("en", "nouns", "abstract")
_IDIOMATIC = _ABSTRACT - {"noun.act", "noun.event", "noun.communication"}  # one goes to a show
_AUXILIARIES = members("en", "verbs", "auxiliary")
_PLACES = members("en", "nouns", "place")
_OF_PLACE = members("en", "adverbs", "of place")
_HOLDING = members("en", "prepositions", "holding")
_AFTER_ADJECTIVES = members("en", "prepositions", "after adjectives")


def add_all(frame: Frame, words: list[Word]) -> None:
    for word in words:
        _add(frame, word)
    name = "opaque" if frame.head in _NEGATIVE else "hedge" if frame.head in _INTENSIONAL else ""
    embeds = frame.embedded or any(phrase.role == COMPLEMENT for phrase in frame.after)
    if frame.head in _GETTING and frame.tense in ("past", "present-perfect", "past-perfect"):
        name = ""
    if frame.head in _UNDOING:
        # What is cancelled was there, unless it is a whole kind: "cancelled late flights".
        objects = [frame.subject] if frame.passive else frame.after
        things = [one for phrase in objects if phrase for one in phrase.heads() if one.nominal]
        kinds = any(one.operator in ("mass", "plural") for one in things)
        name = "opaque" if kinds else name
    # "Failed on Monday" and "forgot the key" deny nothing that could be made more general.
    parts = [*frame.after, *[frame.subject] * frame.passive]
    if name == "opaque" and all(part and _is_fixed(part) for part in parts):
        name = ""
    if name and not embeds and (frame.after or frame.passive):
        # The object of a passive comes first.
        (frame.outer if frame.passive else frame.before).append(fence(frame.head, name))


def _is_fixed(phrase: Phrase) -> bool:
    placed = is_definite(phrase) and phrase.role in (OBJECT, "in", "at", "on", "during")
    timed = phrase.role == "at" and word_class("en", phrase.term) == "noun.time"
    return placed or timed or phrase.role == WHEN


def _add(frame: Frame, word: Word) -> None:
    nouns, dep = frame.nouns, word.dep
    if word.tag == GAP:
        _add_gap(frame, word)
    elif dep in ("nsubj", "nsubjpass"):
        frame.subject = consumed(frame.head, nouns.entity(word, frame.subject_role))
    elif dep in ("csubj", "csubjpass"):
        frame.subject = verbatim(word, "sealed")._replace(role=frame.subject_role)
    elif dep in ("aux", "auxpass"):
        if not word.children and (found := of_auxiliary(word, frame.verb)):
            frame.before += found
        elif word.children or word.lemma not in _AUXILIARIES:
            frame.before.append(nouns.modifiers.adverb(word))
    elif word.atom == AMOUNT and dep in ("dobj", "npadvmod", AMOUNT):
        frame.after.append(_amount(frame, word))
    elif dep == ASIDE:
        frame.outer.append(_aside(frame, word))
    elif dep == "npadvmod" and (time := when(None, word)):
        frame.after.append(time)
    elif dep in ("dobj", "attr"):
        required = dep == "attr" or frame.head not in OPTIONAL_OBJECT
        required = required or (frame.head in _FIGURATIVE and word.kind in _ABSTRACT)
        entity = nouns.entity(word, OBJECT if dep == "dobj" else ATTRIBUTE)
        frame.after.append(consumed(frame.head, entity)._replace(required=required))
    elif dep == "dative" and not word.having("pobj"):
        frame.after.append(nouns.entity(word, "to"))
    elif dep in ("prep", "agent", "dative"):
        _add_prepositional(frame, word)
    elif dep in ("neg", "advmod"):
        frame.add_modifier(_adverb(frame, word), word)
    elif dep == "npadvmod" and word.tag.startswith("NN"):
        frame.after.append(nouns.entity(word, "time")._replace(required=frame.pos == ADJECTIVE))
    elif dep == "advcl":
        add_adverbial(frame, word)
    elif dep in ("xcomp", "ccomp") and word.is_verb:
        add_complement(frame, word)
    elif dep == "amod" and frame.pos == ADJECTIVE:
        frame.add_modifier(nouns.modifiers.attribute(word), word)
    elif dep in ("acomp", "oprd") and not word.having("conj") and word.tag.startswith("JJ"):
        frame.before.append(fence(frame.head))
        frame.after.append(nouns.modifiers.attribute(word)._replace(role=dep, required=True))
    else:
        frame.outer.append(verbatim(word))


def _amount(frame: Frame, word: Word) -> Phrase:
    """Read "rose 5%" as "rose by 5%", and "waited two days" as "waited for two days"."""
    phrase = frame.nouns.entity(word, OBJECT)
    second = word.dep != "dobj" and (frame.verb.having("dobj") or frame.passive)
    # "Rose above 5%" and "was infused over an hour" have a preposition, and no bound.
    verbs = _LASTING | {BE, "take", "last"} if phrase.head in DURATIONS else _MEASURING
    over = word.label == "over" and phrase.head not in DURATIONS and frame.head in _GAINING
    bare = [(">", value) for sign, value in limits(phrase.operator) if not sign]
    doers = [w for w in frame.verb.having("nsubj") if w.is_person or w.tag in ("NNP", "PRP")]
    if frame.head == "exceed" and bare and word.dep == "dobj" and not doers:
        frame.head, phrase = BE, phrase._replace(operator=amount(*bare))
    elif word.label and frame.head not in verbs | {EXIST} and not over and frame.pos == VERB:
        return verbatim(word, "sealed")._replace(required=True)
    if frame.head in (BE, EXIST):
        frame.head = BE
        return phrase._replace(role=ATTRIBUTE, required=True)
    if frame.head in _CHANGING and not frame.passive:
        return phrase._replace(role="by")
    if phrase.head in DURATIONS and (frame.head in _LASTING or second):
        return measured("for", phrase)
    return phrase._replace(role=AMOUNT if second else OBJECT, required=True)


def _aside(frame: Frame, word: Word) -> Phrase:
    """A name or a number in brackets can be dropped. Words may hedge or narrow what they follow."""
    wordy = any(token.pos or token.operator or "<" in token.key for token in tokens(word.text))
    narrows = any(w.atom == AMOUNT or w.determiner in ("no", "every") for w in frame.verb.subtree())
    return verbatim(word, "opaque" if wordy or narrows else "before")


def _adverb(frame: Frame, word: Word) -> Phrase:
    almost = frame.head in _LIGHT and word.text in ("close", "near")  # "came close to tears"
    # "Sat immediately beside the door"
    placed = word.text in _OF_PLACE and any(
        w.start == word.end + 1 for w in frame.verb.having("prep")
    )
    adverb = frame.nouns.modifiers.adverb(word, frame.pos == ADJECTIVE)
    return adverb._replace(required=almost, role="of_place" if placed else adverb.role)


def _add_gap(frame: Frame, pronoun: Word) -> None:
    if pronoun.dep in SUBJECTS:
        frame.subject = gap(frame.subject_role)
    elif pronoun.dep == "dobj":
        frame.outer.insert(0, gap(OBJECT))
    else:
        raise AnalysisError(UNPARSED)


def _add_prepositional(frame: Frame, word: Word) -> None:
    gerunds = word.having("pcomp", "pobj") if word.text == "from" else []
    for noun in gerunds if operators("passive", frame.head, frame.span) else ():
        if noun.text.endswith("ing") and not noun.children:  # "is barred from smoking"
            noun.tag, noun.dep, noun.lemma = "VBG", "pcomp", lemma(noun.text, "VBG")
    if add_modal(frame, gerunds) or add_controlled(frame, gerunds, "-"):
        return
    phrase = frame.nouns.modifiers.prepositional(word)
    if phrase.role == "by" and frame.passive and word.dep == "agent" and phrase.pos != UNIT:
        phrase = phrase._replace(role=SUBJECT)
    elif phrase.pos in (TIME, UNIT):
        frame.add_modifier(phrase._replace(required=frame.pos == ADJECTIVE), word)
        return
    elif frame.pos == ADJECTIVE or _completes_verb(frame, word, phrase.head):
        phrase = phrase._replace(required=True)  # who is good at chess need not be good
    if any(w.index == word.index - 1 and w.text in _OF_PLACE for w in frame.verb.having("advmod")):
        phrase = phrase._replace(required=True)
    denied = phrase.role in _HOLDING and word_class("en", (phrase.head, NOUN)) not in _PLACES
    denied = denied and phrase.operator in ("mass", "plural") and not is_person(phrase.head)
    denied = denied and (phrase.role != "from" or frame.head not in _SOURCED)
    if phrase.role == "against":  # one leans against a wall, but may stand against a dam
        denied = denied or not (frame.head in _PRESSING and is_of(phrase, "support"))
    elif phrase.role == "far_from":  # far from a hotel is far from any
        denied = True
    denied = denied or (frame.pos == ADJECTIVE and phrase.role in _AFTER_ADJECTIVES)
    if denied and not is_definite(phrase):
        frame.before.append(fence(phrase.role))  # "negative for flu", "out of red wine"
    elif phrase.role == "for" and frame.head in _SEEKING and quantified(phrase):
        frame.before.append(fence("for", "hedge"))
    # A rule, "you may drive through the park", is about no one place.
    if frame.head == EXIST or frame.tense not in ("present", "future"):
        phrase = related(phrase, frame.head, _travels(frame.verb))
    frame.add_modifier(phrase, word)


def _travels(verb: Word) -> bool:
    """Not so a pipe that "ran along the road", or one who "drove a stake in the sand"."""
    if verb.having("dobj", "nsubjpass") and verb.lemma not in _ACCOMPANYING:
        return False
    movers = [word for word in verb.having("nsubj") if word.tag != GAP]
    movers += [noun for agent in verb.having("agent") for noun in agent.having("pobj")]
    while not movers and verb.head:
        verb = verb.head
        movers = (
            [w for w in verb.having("nsubj", "attr") if w.tag != GAP] if verb.is_verb else [verb]
        )
    return all(map(_is_mover, movers))


def _is_mover(noun: Word) -> bool:
    if noun.tag in ("PRP", "NNP"):
        return noun.text != "it" and not noun.determiner  # "the Thames"
    crowd = any(w.is_animate for of in noun.having("prep") if of.text == "of" for w in of.children)
    return noun.is_animate or noun.lemma == "people" or crowd or is_kind_of(noun.lemma, "vehicle")


def _completes_verb(frame: Frame, word: Word, noun: str) -> bool:
    """To run into a friend is not to run, though to run into a house is."""
    if word.index != frame.verb.index + 1:
        return False
    if frame.head in _LIGHT and word_class("en", (noun, NOUN)) in _IDIOMATIC:
        return True  # "fell into despair"
    if not wordnet("en", (f"{frame.head}_{word.text}", VERB)):
        return False
    spatial = word.text not in ("for", "of", "after", "about")
    return not (spatial and word_class("en", (noun, NOUN)) in _PLACES)
