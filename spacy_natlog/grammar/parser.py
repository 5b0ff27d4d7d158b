"""The trained parser: a frame is chosen, its values are copied, and the grammar reads the rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from math import log

import numpy as np

from ..analysis import MAX_WORDS
from ..tokens import CONTENT, DENIAL, STOP, Token
from .chart import TINY, Floats
from .classifier import Classifier, log_softmax
from .copying import Copier, Sentence
from .cues import bigrams, sentence_cues
from .decoding import Decoder
from .derivation import Constituent, Leaf, Parse, is_value, recast, with_values
from .domain import OTHER, Frame
from .examples import Copy, carrier
from .formula import Argument
from .pcfg import Grammar
from .spelling import Spelling
from .templates import COPY, HEAD, MENTION, PREDICATE
from .traits import marker, marking, traits
from .usage import ALL, Usage

_GRAMMAR_WEIGHT = 0.3  # it takes words as independent, and so is too sure of itself
_LIKELY = 0.3  # the probability below which there is no parse
# The evidence that a text is of the domain, and how much is needed: the share of its bigrams that
# are known, each word that was seen with the predicate, and the log probability of its values.
_BIGRAMS, _WORD, _VALUES, _FOREIGN = 12, 1.5, 3, 4.2
_STRAY = 0.5  # what a mention costs that is marked in a new way
_BATCH = 128
_DERIVATIONS = 20  # that are read for each of the k best trees, as many give the same tree


class Parser:
    def __init__(
        self,
        grammar: Grammar,
        classifier: Classifier,
        copier: Copier,
        usage: Usage,
        spelling: Spelling,
    ) -> None:
        self.grammar, self.classifier, self.copier, self.usage = grammar, classifier, copier, usage
        self.spelling = spelling
        self.domain, self._decoder = grammar.rules.domain, Decoder(grammar)
        self._classes = grammar.symbol_words()

    def __reduce__(self) -> tuple[object, ...]:
        from .storage import dumps, loads

        return loads, (dumps(self),)

    def member(self, group: str, token: Token) -> str:
        """The symbol that has this first part, and this word for its second."""
        rules, word = self.grammar.rules, self.grammar.rules.number(token)
        counts = {
            symbol: self.grammar.word_counts[rules.rows[HEAD, second], word]
            for symbol, (first, second) in self.domain.splits.items()
            if first == group and token.key in self._classes
        }
        return max(counts, key=counts.__getitem__) if any(counts.values()) else ""

    def _words(self, tokens: Sequence[Token], copies: Sequence[Copy] = ()) -> list[Token]:
        return self.spelling.correct(carrier(tokens, copies))

    def _frames(self, sentences: Sequence[list[Token]]) -> Floats:
        """The probability of each frame, by sentence."""
        scores = self._decoder.frame_scores(sentences)
        votes = self.classifier.scores(sentence_cues(words, self._classes) for words in sentences)
        return np.exp(log_softmax(_GRAMMAR_WEIGHT * scores + votes))

    def parse(self, sentences: Sequence[Sentence]) -> list[Parse | None]:
        found: list[Parse | None] = [None] * len(sentences)
        usable = [n for n, s in enumerate(sentences) if 0 < len(s.tokens) <= MAX_WORDS]
        usable.sort(key=lambda n: len(sentences[n].tokens))
        for start in range(0, len(usable), _BATCH):
            batch = usable[start : start + _BATCH]
            for index, parse in self._parse([sentences[n] for n in batch]):
                found[batch[index]] = parse
        return found

    def _parse(self, sentences: list[Sentence]) -> Iterator[tuple[int, Parse]]:
        words = [self._words(sentence.tokens) for sentence in sentences]
        chances = self._frames(words)
        # Where the likeliest frame cannot be filled, the next may still be likely enough.
        waiting = dict(enumerate(chances))
        while waiting:
            chosen = defaultdict(list)
            for index, own in waiting.items():
                if (
                    own[number := int(own.argmax())] >= _LIKELY
                    and self.domain.frames[number] != OTHER
                ):
                    chosen[number].append(index)
            waiting = {}
            for number, indices in chosen.items():
                frame = self.domain.frames[number]
                batch = [(sentences[i], words[i], float(chances[i, number])) for i in indices]
                for index, parse in zip(indices, self._fill(frame, batch), strict=True):
                    if parse:
                        yield index, parse
                    else:
                        chances[index, number], waiting[index] = 0, chances[index]

    def _fill(
        self, frame: Frame, batch: list[tuple[Sentence, list[Token], float]]
    ) -> Iterator[Parse | None]:
        values = self.copier.best(frame, [sentence for sentence, _, _ in batch])
        rests = [
            self._words(sentence.tokens, copies) if copies else words
            for (sentence, words, _), (_, copies) in zip(batch, values, strict=True)
        ]
        derivations, shares = self._decoder.best(frame, rests)
        parses = [
            self._assemble(frame, sentence, copies, groups, chance)
            for (sentence, _, chance), (_, copies), groups in zip(
                batch, values, derivations, strict=True
            )
        ]
        # How usual a valency's roles are says more than the chart does, and costs nothing.
        usual = [p and self.usage.valencies.get(frame.name + p.traits.valency) for p in parses]
        charted = [n for n, parse in enumerate(parses) if parse and not usual[n]]
        own = {n: found[1] for n, found in enumerate(usual) if found}
        own.update(zip(charted, shares(charted), strict=True))
        for n, (parse, (share, _)) in enumerate(zip(parses, values, strict=True)):
            chance = parse.probability * own[n] if parse else 0
            if parse and chance >= _LIKELY and self._in_domain(parse, batch[n][1], share):
                yield parse._replace(probability=chance * share)
            else:
                yield None

    def _assemble(
        self,
        frame: Frame,
        sentence: Sentence,
        copies: Sequence[Copy],
        groups: list[list[Leaf]],
        chance: float,
    ) -> Parse | None:
        groups = with_values(groups, sentence.tokens, copies)
        found = traits(groups)
        # The rules know the order of a frame's roles, but "follows" reverses that of "leads".
        usual = self.usage.valencies.get(frame.name + found.valency)
        if usual and found.roles != usual[0]:
            found = traits(groups := recast(groups, usual[0]))
        share, constituents = self._decoder.concepts(frame, groups, sentence.text)
        fillers = [
            (role, Argument("", concept, bool(copies) and is_value(leaves)))
            for role, concept, leaves in constituents
            if role not in ("", PREDICATE, MENTION)
        ]
        if not share or not (formula := frame.formula(fillers)):
            return None
        seen = self.usage.seen(frame.name)
        unsaid = {role.name for role in frame.roles if role.default and not role.echoes}
        if any(seen.get(f" {r}") == seen.get(ALL) for r in unsaid.difference(dict(fillers))):
            return None  # training never left it unsaid
        chance *= share * _STRAY ** self._strays(frame, constituents)
        stops = [i for i, token in enumerate(sentence.tokens[:-1]) if token.kind == STOP]
        interrupted = any(all(not a <= i < b for _, a, b in copies) for i in stops)
        if any(one.leaves is not leaves for one, leaves in zip(constituents, groups, strict=True)):
            found = traits([one.leaves for one in constituents])
        return Parse(formula, chance, frame, constituents, found, interrupted)

    def _strays(self, frame: Frame, constituents: list[Constituent]) -> int:
        """The mentions that are marked as none was in training, which suggest another frame."""
        marks = (
            marking(MENTION, marker(one.leaves)) for one in constituents if one.role == MENTION
        )
        return sum(mark not in self.usage.seen(frame.name) for mark in marks)

    def _in_domain(self, parse: Parse, words: list[Token], share: float) -> bool:
        pairs = bigrams(words, self._classes)
        known = sum(map(self.classifier.features.__contains__, pairs)) / len(pairs)
        seen = self.usage.seen(parse.frame.name)
        leaves = (leaf for one in parse.constituents for leaf in one.leaves)
        familiar = sum(
            token.kind == CONTENT and (slot.kind == HEAD or token.stem in seen)
            for slot, token in leaves
            if slot.kind != COPY
        )
        evidence = _BIGRAMS * known + _WORD * familiar + _VALUES * log(share or TINY)
        return evidence > _FOREIGN and not self._denied(parse)

    def _denied(self, parse: Parse) -> bool:
        """Whether it is negated in a new way. "Does not move" is no way to say "moves"."""
        seen = self.usage.seen(parse.frame.name)
        return any(
            e.leaf[1].operator == DENIAL and e.trait not in seen for e in parse.traits.extras
        )

    def k_best(self, sentence: Sentence, k: int) -> list[Parse]:
        """The most probable trees, each with its own share of its meaning's probability."""
        chances = self._frames([self._words(sentence.tokens)])[0]
        trees: dict[object, Parse] = {}
        for number in np.argsort(-chances, kind="stable")[: k + 1]:
            frame = self.domain.frames[number]
            for chance, copies in self.copier.k_best(frame, sentence, k) if frame != OTHER else ():
                derivations = self._decoder.k_best(frame, self._words(sentence.tokens, copies))
                for share, groups in islice(derivations, _DERIVATIONS * k):
                    weight = float(chances[number]) * chance * share
                    parse = self._assemble(frame, sentence, copies, groups, weight)
                    if parse and not self._denied(parse):
                        tree = frame, *((*c[:2], c.leaves[0][1].start) for c in parse.constituents)
                        old = trees.get(tree, parse._replace(probability=0))
                        trees[tree] = old._replace(probability=old.probability + parse.probability)
        ranked = sorted(trees.values(), key=lambda parse: -parse.probability)
        # The likeliest meaning need not have the likeliest single tree.
        chosen = [parse for parse in self.parse([sentence]) if parse]
        first = [tree for tree in ranked for parse in chosen if tree.formula == parse.formula][:1]
        return [*(first or chosen), *(tree for tree in ranked if [tree] != first)][:k]
