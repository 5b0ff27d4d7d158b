"""What "any" means, which depends on all that stands above it."""

from ...logic.comparison import STANDARD
from ...logic.operators import operator
from ...logic.projectivity import DOWN, monotonicity
from ...logic.quantifiers import UNKNOWN
from ...logic.scope import around, qualifies
from ...logic.tree import Phrase
from .determiners import ANY

_UNDER = dict.fromkeys(("must", "should"), "whichever")
_UNDER |= dict.fromkeys(("permitted", "can"), "free_choice")


def settle_any(phrase: Phrase, reading: str = ANY) -> Phrase:
    """Read it as "some" under a negation or the like, "every" in a subject, and by a modal."""
    if phrase.operator == ANY:
        phrase = phrase._replace(operator=reading)
    if operator(phrase.operator).inside is DOWN:
        reading = "some"
    for index, child in enumerate(phrase.children):
        earlier = phrase.children[:index]
        modals = [other.operator for other in earlier if qualifies(other)]
        downward = any(monotonicity([signature]) == "down" for signature in around(phrase, index))
        limited = any(other.operator.startswith(("exactly", UNKNOWN + "only")) for other in earlier)
        first = index == 0 and child.nominal and (not phrase.head or child.span < phrase.span)
        if reading == "some" or downward or limited:
            own = "some"
        elif first or child.role == STANDARD:
            own = "every" if child.operator == ANY else ANY
        elif modals:
            own = _UNDER.get(modals[0], ANY) if len(modals) == 1 else ANY
        else:
            own = ANY if reading == "every" else reading
        children = (*earlier, settle_any(child, own), *phrase.children[index + 1 :])
        phrase = phrase._replace(children=children)
    return phrase
