"""Predicates that have two forms, or that stand on the wrong word, rewritten in the parse."""

from ...lexicon.wordnet import word as wordnet
from ...logic.tree import NOUN
from ..lists import members
from .frames import is_among
from .morphology import lemma
from .words import SUBJECTS, Word, is_kind_of

_HANDIWORK = members("en", "frames", "handiwork")
_TOOLS = members("en", "frames", "tool")
_COLOURS = members("en", "adjectives", "colour")
_SEEN = members("en", "paraphrases", "seen")
_SHOWING = members("en", "paraphrases", "showing")
_MAKING = members("en", "verbs", "making") | members("en", "paraphrases", "finishing")
_CONCRETE = members("en", "nouns", "place") | members("en", "nouns", "natural")
_PLACING = ("next", "near", "beside")
_FORMS_OF_BE = ("is", "are", "was", "were", "am")


def settle_predicates(words: list[Word]) -> None:
    for word in words:
        head = word.head
        if word.lemma == "use" and _is_progressive(word):
            _using(word)
        elif word.text == "dressed" and word.having("nsubj", "nsubjpass"):
            _dressed(word)
        elif head is None:
            continue
        elif word.dep == "agent" and head.lemma in _HANDIWORK:
            _instrument(word, head)
        elif word.dep == "conj" and word.tag == "VBG" and head.dep == "acl" and head.tag == "VBN":
            _raise_conjunct(word, head)
        elif word.text in _FORMS_OF_BE and word.dep == "advcl":
            _describe(word, words)
        elif word.text in _SHOWING and word.dep == "amod" and head.is_animate:
            _showing(word, head)
        elif word.text == "not" and word.dep == "neg":
            _not_there(word, head)


def _is_progressive(verb: Word) -> bool:
    return verb.tag == "VBG" and any(w.text in _FORMS_OF_BE for w in verb.having("aux"))


def _is_tool(noun: Word) -> bool:
    return is_among(noun.lemma, _TOOLS) and not noun.having("conj")


def _using(use: Word) -> None:
    """Who is using a knife to open a box is opening it with the knife."""
    match [child for child in use.children if child.index > use.index and child.dep != "punct"]:
        case [tool, aim] if tool.dep == "dobj" and _is_tool(tool) and aim.lemma in _HANDIWORK:
            marks = aim.having("aux")
            plain = all(w.dep in ("nsubj", "aux") for w in use.children if w.index < use.index)
            if plain and [w.tag for w in marks] == ["TO"] and not aim.having(*SUBJECTS, "neg"):
                aim.replace(use)
                marks[0].attach(None, "folded")
                use.attach(aim, "prep")
                tool.attach(use, "pobj")
                use.text, use.lemma, use.tag, aim.tag = "with", "with", "IN", "VBG"


def _dressed(verb: Word) -> None:
    """Who is dressed in a coat is wearing it, though who is being dressed may not be yet."""
    helpers = verb.having("aux", "auxpass")
    state = len(helpers) == 1 and helpers[0].text in _FORMS_OF_BE and not verb.having("agent")
    (subject, *_) = verb.having("nsubj", "nsubjpass")
    living = subject.is_animate or (subject.tag in ("NNP", "PRP") and subject.text != "it")
    for preposition in verb.having("prep")[:1] if state and living else ():
        worn = [w for w in preposition.children if w.dep == "pobj" and _is_garment(w)]
        if preposition.text == "in" and worn and worn == preposition.children:
            worn[0].attach(verb, "dobj")
            verb.absorb(preposition)
            verb.tag, verb.lemma, helpers[0].dep = "VBG", "wear", "aux"
            subject.dep = "nsubj"


def _is_garment(noun: Word) -> bool:
    return is_kind_of(noun.lemma, "clothing") or (noun.text in _COLOURS and not noun.having("det"))


def _instrument(by: Word, verb: Word) -> None:
    """In "is being sliced by a man with a knife", the knife is what it is sliced with."""
    ongoing = any(word.text == "being" for word in verb.having("auxpass"))
    for phrase in [p for agent in by.having("pobj") for p in agent.having("prep")[-1:]]:
        tools = [w for w in phrase.having("pobj") if _is_tool(w) and not w.having("prep", "acl")]
        if ongoing and phrase.text == "with" and tools and not verb.having("prep"):
            phrase.attach(verb, "prep")


def _raise_conjunct(conjunct: Word, participle: Word) -> None:
    """In "is leaning on a wall made of brick and singing", the wall does not sing."""
    noun = main = participle.head
    while main and not main.is_verb:
        main = main.head
    if noun and main and main.tag == "VBG" and main.index < noun.index:
        inert = noun.kind in ("noun.artifact", "noun.food") and not conjunct.having(*SUBJECTS)
        if inert and participle.lemma in _MAKING:
            for word in (*participle.having("cc"), conjunct):
                word.attach(main, word.dep)


def _describe(be: Word, words: list[Word]) -> None:
    """After ", which is", a quality that can be seen or felt is the noun's, not the clause's."""
    match [child for child in be.children if child.dep != "punct"]:
        case [pronoun, adjective] if pronoun.text == "which" and adjective.text in _SEEN:
            noun = words[max(pronoun.index - 2, 0)]
            if noun.tag in ("NN", "NNS") and noun.kind in _CONCRETE and not noun.atom:
                be.attach(noun, "relcl")
                be.after_comma = True


def _showing(participle: Word, noun: Word) -> None:
    """A smiling girl is a girl who is smiling, but a laughing hyena is a kind."""
    if not (participle.children or wordnet("en", (f"{participle.text}_{noun.lemma}", NOUN))):
        participle.tag, participle.dep = "VBG", "acl"
        participle.lemma = lemma(participle.text, "VBG")


def _not_there(negation: Word, head: Word) -> None:
    """A man "not next to a tree" is one who is not there."""
    noun = head.head
    place = head.text in _PLACING and negation.index == head.index - 1
    if not (place and noun and noun.tag in ("NN", "NNS") and noun.index < negation.index):
        return
    if not (head.having("cc", "conj") or noun.having("cc", "conj")):
        be = Word(negation.index, "being", "be", "VBG", "", negation.start, negation.start)
        be.attach(noun, "acl")
        negation.attach(be, "neg")
        head.attach(be, "prep" if head.having("pobj") else head.dep)
