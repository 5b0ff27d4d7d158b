"""Splits a predicate into senses by the words that stand for it, where that explains labels."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from ..logic.relations import FORWARD
from ..tokens import CONTENT
from .domain import Frame
from .parser import Parser
from .proofs import Model
from .rules import sense_name
from .statement import Statement
from .templates import HEAD

_EVIDENCE = 3  # the texts in pairs that a word must head, to be tried where no schema asks
_TRIED = 4  # words of each predicate
_COST = 1.5  # in log likelihood, of each further rule between predicates

Statements = Mapping[str, Statement]


def find(
    parser: Parser,
    statements: Statements,
    wanted: Mapping[str, int],
    fit: Callable[[Statements], Model],
) -> Iterator[list[Frame]]:
    """The senses of each frame. A schema's number of senses is met as far as words allow."""
    best = fit(statements)
    for frame in parser.domain.frames:
        uses = Counter(s.head for s in statements.values() if s.event.name == frame.sense)
        heads = _heads(parser, frame)
        forced = frame.predicate in wanted
        stems = [stem for stem in heads if uses[stem] >= _EVIDENCE or (forced and heads[stem] > 1)]
        stems = sorted(stems, key=lambda stem: (-uses[stem], -heads[stem]))[:_TRIED]
        rest = frame
        senses: list[Frame] = []
        while len(stems) > 1 and len(senses) + 1 < wanted.get(frame.predicate, _TRIED):
            names = {
                stem: sense_name(frame.predicate, parser.spelling.forms[stem]) for stem in stems
            }
            trials = {stem: _renamed(statements, frame.sense, stem, names[stem]) for stem in stems}
            models = {stem: fit(trial) for stem, trial in trials.items()}
            stem = max(stems, key=lambda stem: (uses[stem] > 0, _score(models[stem])))
            if not forced and _score(models[stem]) <= _score(best):
                break
            best, statements = models[stem], trials[stem]
            stems.remove(stem)
            words = tuple(key for key, own in parser.spelling.stems.items() if own == stem)
            senses.append(frame._replace(sense=names[stem], heads=words))
        # The sense that most includes others keeps the predicate's own name.
        below = Counter(entry.right for entry in best.entries() if entry.relation == FORWARD)
        widest = max([rest, *senses], key=lambda sense: below[sense.sense])
        if widest is not rest:
            rest = frame._replace(
                sense=sense_name(frame.predicate, parser.spelling.forms[stems[0]])
            )
        yield [rest, *(s._replace(sense=frame.sense) if s is widest else s for s in senses)]


def _heads(parser: Parser, frame: Frame) -> dict[str, int]:
    """Where a predicate went unsaid a symbol's word was the head, and that makes no sense."""
    rules, forms = parser.grammar.rules, parser.spelling.forms
    known = parser.grammar.known[rules.rows[HEAD, frame.name]]
    return {
        stem: uses
        for stem, uses in parser.usage.heads(frame.name).items()
        if frame.said and stem in forms and known[rules.words[forms[stem], CONTENT]]
    }


def _score(model: Model) -> float:
    return model.likelihood - _COST * model.size


def _renamed(statements: Statements, sense: str, head: str, name: str) -> Statements:
    return {
        text: s._replace(event=s.event._replace(name=name))
        if (s.event.name, s.head) == (sense, head)
        else s
        for text, s in statements.items()
    }
