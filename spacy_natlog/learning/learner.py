"""What `natlog_inference` learns from batches of labelled pairs: a lexicon, and its calibration."""

from collections.abc import Callable
from math import log

from ..labels import ANY, Labelled
from ..lexicon.editable import RelationLexicon
from ..verdict import Verdict
from ..weights import Features
from . import calibration
from .cases import Lesson
from .induction import Inducer
from .model import teaching

_STALE = 0.1  # the share of terms with new evidence at which training renews the lexicon


class Learner:
    def __init__(self, lexicon: RelationLexicon, weights: Features) -> None:
        self.lexicon, self.calibration, self._start = lexicon, weights, weights
        self._inducer: Inducer | None = None
        self._trials: dict[Labelled, calibration.Trial] = {}
        self._reached: dict[Labelled, bool] = {}
        self._settled = True

    @property
    def summary(self) -> dict[str, int]:
        reached = list(self._reached.values())
        return {"labelled": len(reached), "unreachable": reached.count(False)}

    def learn(self, lesson: Lesson, estimate: Callable[[Labelled], tuple[Verdict, str]]) -> float:
        """The loss is that of the scores, on the pairs that are new."""
        # An entry that was removed or corrected by hand makes a new start.
        if not self._inducer or not set(self._inducer.entries.values()) <= set(self.lexicon):
            self._inducer = Inducer(self.lexicon.compiled)
        inducer = self._inducer
        loss, self._settled = 0.0, False
        for pair in lesson.pairs:
            # Each pair is judged before it is learned from, as unseen text will be.
            if pair.labels != ANY and pair not in self._reached:
                loss += self._try(pair, *estimate(pair))
                self._reached[pair] |= bool(teaching(lesson.cases[pair]))
                if inducer.staleness > _STALE:
                    self.lexicon.replace(*inducer.changes())
            for direction in pair.directions():
                inducer.add(lesson.cases.get(direction, ()))
        return loss

    def _try(self, pair: Labelled, verdict: Verdict, route: str) -> float:
        right = self._reached[pair] = verdict.label in pair.labels
        if verdict.score == 1:
            return 0.0
        self._trials[pair] = calibration.trial(verdict, route, right)
        score = calibration.calibrated(verdict, route, self.calibration, 0).score
        return -log(score if right else 1 - score)

    def settle(self) -> None:
        """Bring both up to date. It waits until they are needed, as it reads all the evidence."""
        if not self._settled and self._inducer:
            self._settled = True
            self.lexicon.replace(*self._inducer.changes())
            if self._trials:
                self.calibration = calibration.fit(list(self._trials.values()), self._start)
