"""What a predicate's endings say: tense, voice, and operators from the outside in."""

from dataclasses import dataclass, field

from ...analysis import QUESTION, AnalysisError
from ...logic.tree import FUNCTION, PROGRESSIVE, Phrase, negation
from ..lists import members
from .chunks import QUANTIFIERS, Chunk
from .quantities import is_quantity

_DONE_AMISS = members("ja", "verbs", "done amiss")


@dataclass
class Inflection:
    past: bool = False
    progressive: bool = False
    voice: str = ""  # "passive", "causative", or "favour" for てもらう
    inner: list[Phrase] = field(default_factory=list)  # under the subject
    outer: list[Phrase] = field(default_factory=list)  # over the whole clause

    @property
    def tense(self) -> str:
        return ("past" if self.past else "present") + (PROGRESSIVE if self.progressive else "")


def inflection(chunk: Chunk) -> Inflection:
    found = Inflection()
    # The endings lie after the content word, within the chunk.
    span = chunk.content[-1].end, chunk.span[1]

    def add(head: str, name: str, outer: bool = False) -> None:
        phrase = negation(span) if name == "not" else Phrase(head, FUNCTION, "", name, span=span)
        (found.outer if outer or found.outer else found.inner).insert(0, phrase)

    for name, keys in chunk.endings:
        bare = not (found.past or found.progressive or found.inner or found.outer)
        if name == "request" or "下さる" in keys or "為さる" in keys:
            raise AnalysisError(QUESTION)
        if name == "polite" or keys == "に":
            continue
        if name == "past" and not found.outer and not found.past:
            found.past = True
        elif (
            name == "progressive"
            and not (found.past or found.outer)
            and not (keys == "て_は_居る" and _is_counted(chunk))
            and not any(phrase.operator == "not" for phrase in found.inner)
        ):
            found.progressive = True
        elif name in ("passive", "causative", "favour") and bare and not found.voice:
            found.voice = name
        elif name == "not" and not found.past and not _rhetorical(chunk, keys):
            add("", "not")
        elif name.startswith("matrix") and not _happened(chunk, keys, found):
            add(keys + found.tense, name)
            found.past = found.progressive = False
        elif name.startswith("inner") and not found.past:
            for one in reversed(name.split()[1:]):
                # A modal is the same in all its wordings.
                add((keys if one in ("hedge", "certainly") else "modal") + found.voice, one)
        elif name == "outer not necessarily":
            add(keys, "certainly", outer=True)
            add("", "not")
        elif name.startswith("outer"):
            add(keys, name.split()[1], outer=True)
        else:
            add(keys, "opaque", outer=True)
    return found


def _is_counted(chunk: Chunk) -> bool:
    """全員が来てはいない may deny only the 全員."""
    return any(
        is_quantity(part) or part.text in QUANTIFIERS or part.relation == "conjunct"
        for part in chunk.subtree()
    )


def _rhetorical(chunk: Chunk, keys: str) -> bool:
    """あるじゃない insists that there is."""
    return keys.startswith(("じゃ", "で")) and chunk.content[-1].pos in ("動詞", "形容詞")


def _happened(chunk: Chunk, keys: str, before: Inflection) -> bool:
    """飲んだのを忘れる and 置き忘れる are not counter-factive, though 飲むのを忘れる is."""
    if keys.startswith("振り"):
        return False
    return before.past or before.progressive or ("_" not in keys and chunk.lemma in _DONE_AMISS)
