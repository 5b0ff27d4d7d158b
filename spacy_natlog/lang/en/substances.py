"""What a thing is made of or for, and what a vessel holds."""

from ...lexicon.wordnet import word_class
from ...logic.quantifiers import THE
from ...logic.scope import qualifies
from ...logic.tree import ADJECTIVE, MODIFIER, NOUN, OBJECT, RELATIVE, Phrase
from ..lists import members
from ..readings import held
from .determiners import ANY
from .words import is_kind_of

COVERS = dict(entry.split(":") for entry in members("en", "paraphrases", "cover"))
_MAKING = members("en", "verbs", "making")
_CONSUMING = members("en", "verbs", "consuming")
_VESSELS = members("en", "nouns", "vessel")
_STUFF = members("en", "nouns", "place")
_USES = ("noun.act", "noun.time")
_MATERIALS = members("en", "adjectives", "material") | members("en", "adjectives", "colour")
_UNFIT = members("en", "adjectives", "unfit")
_BUILT = members("en", "paraphrases", "built")
_BUILDING = members("en", "paraphrases", "building material")
_FABRICS = members("en", "paraphrases", "fabric")
_TWO_SENSES = members("en", "paraphrases", "not only worn")
_BEINGS = members("en", "nouns", "concrete") - {"noun.Tops"}


def with_compounds(noun: Phrase) -> Phrase:
    """A wall made of stone is also a stone wall, though a paper tray need not be made of paper."""
    added: list[Phrase] = []
    said = []
    for clause in noun.children:
        added += _covering(clause)
        slot = clause.child(OBJECT) if clause.role == RELATIVE and clause.head in _MAKING else None
        hedged = slot and any(qualifies(part) and part.head != "of" for part in clause.walk())
        if slot is None or slot.operator != "gap" or hedged:
            continue
        if _is_mock(noun, clause):
            return noun._replace(children=(*noun.without(clause).children, held(clause)))
        for source in clause.children:
            for first in source.heads() if source.head != "or" else ():
                material = source.role == "of" and first.operator != "no" and _is_stuff(first)
                # A knife made of paper is no paper knife.
                sure = material and _is_made_of(noun.head, first.head)
                named = word_class("en", (f"{first.head}_{noun.head}", NOUN))
                material = sure or (material and not named)
                if sure and first is source and len(list(clause.walk())) == 3:
                    said.append(clause)  # the compound says all that the clause does
                if material or (source.role == "for" and _is_use(first, noun)):
                    image = material and word_class("en", noun.term) in _BEINGS  # a stone lion
                    # A noun could not be dropped from a definite description, as the clause can.
                    pos = ADJECTIVE if noun.operator.startswith(THE) else NOUN
                    name = "opaque" if image else ""
                    added.append(Phrase(first.head, pos, MODIFIER, name, span=first.span))
    kept = (child for child in noun.children if child not in said)
    return noun._replace(children=(*kept, *added)) if added else noun


def _covering(clause: Phrase) -> list[Phrase]:
    """A hill that is covered with snow is a snowy hill."""
    stuff = clause.child("with") if (clause.role, clause.head) == (RELATIVE, "cover") else None
    plain = stuff and clause.tense == "present" and len(list(clause.walk())) == 3
    if not (stuff and plain and stuff.operator == "mass" and stuff.head in COVERS):
        return []
    return [Phrase(COVERS[stuff.head], ADJECTIVE, MODIFIER, span=stuff.span)]


def _is_made_of(noun: str, material: str) -> bool:
    """Whether the compound of the two can only give the material."""
    worn = material in _FABRICS and is_kind_of(noun, "clothing") and noun not in _TWO_SENSES
    return worn or (noun in _BUILT and material in _BUILDING)


def _is_mock(noun: Phrase, clause: Phrase) -> bool:
    """A gun made of chocolate is no gun."""
    sources = (
        head for source in clause.children if source.role != "for" for head in source.heads()
    )
    unfit = any(
        source.head in _UNFIT or word_class("en", source.term) == "noun.food" for source in sources
    )
    return unfit and word_class("en", noun.term) in ("noun.artifact", *_BEINGS)


def _is_stuff(noun: Phrase) -> bool:
    return noun.head in _MATERIALS or word_class("en", noun.term) in _STUFF


def _is_use(purpose: Phrase, noun: Phrase) -> bool:
    """A lamp for reading is a reading lamp, but a drill for steel is no steel drill."""
    use = purpose.head.endswith("ing") or word_class("en", purpose.term) in _USES
    bare = purpose.operator in ("mass", "plural")
    return use and bare and word_class("en", noun.term) == "noun.artifact"


def consumed(verb: str, entity: Phrase) -> Phrase:
    """Who drinks a cup of tea drinks tea. The cup becomes a modifier of the tea."""
    content = entity.child("of") if verb in _CONSUMING and entity.head in _VESSELS else None
    if content is None or content.operator != "mass" or any(map(qualifies, entity.children)):
        return entity
    counted = entity.operator not in ("a", "no", "some", ANY)  # two cups of tea are not two teas
    vessel = Phrase(entity.head, NOUN, "portion", "", entity.without(content).children)
    children = (*content.children, vessel._replace(required=counted, span=entity.span))
    return entity._replace(head=content.head, span=content.span, children=children)
