"""The systems that Richardson and Kuhn (2016) compare their inference grammar with."""

from collections import Counter
from functools import reduce
from itertools import pairwise

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from spacy_natlog import corpus
from spacy_natlog.grammar import roles, rules, training
from spacy_natlog.grammar.theory import Theory
from spacy_natlog.grammar.transitivity import Pair, derive
from spacy_natlog.lang import language
from spacy_natlog.logic.relations import label_of


def majority(nlp, train, test):
    return [Counter(row["label"] for row in train).most_common(1)[0][0]] * len(test)


def _classify(model, features, train, test):
    model = make_pipeline(DictVectorizer(sparse=False), model)
    model.fit(list(map(features, train)), [row["label"] for row in train])
    return model.predict(list(map(features, test)))


def maximum_entropy(nlp, train, test):
    """Overlap and mismatch of words and of entities, which here are a word and its number."""

    def features(row):
        found = {}
        sides = [row[name].split() for name in ("premise", "hypothesis")]
        entities = [{(a, b) for a, b in pairwise(s) if b.isdigit()} for s in sides]
        for name, (old, new) in {"words": map(set, sides), "entities": entities}.items():
            found |= {f"{name} shared": len(old & new), f"{name} added": len(new - old)}
            found[f"{name} dropped"] = len(old - new)
        return found

    return _classify(LogisticRegression(max_iter=1000), features, train, test)


def naive(nlp, train, test):
    """The same meaning is an entailment, and any other a contradiction."""
    same = (nlp(row["premise"])._.meaning == nlp(row["hypothesis"])._.meaning for row in test)
    return ["entailment" if one else "contradiction" for one in same]


def flat_classifier(nlp, train, test):
    """An SVM on the parse trees and their alignment, with no proof."""

    def features(row):
        meanings = [nlp(row[name])._.meaning for name in ("premise", "hypothesis")]
        events = [meaning.tree.concept if meaning else "" for meaning in meanings]
        found = [f"events {events}", f"same {meanings[0] == meanings[1]}"]
        for side, meaning in enumerate(meanings):
            found += (
                [f"{side} {node.role} {node.concept}" for node in meaning.tree.children]
                if meaning
                else []
            )
        doers = [meaning.arguments[:1] if meaning else None for meaning in meanings]
        found += [f"doer {doers[0] == doers[1]}", f"events {events} doer {doers[0] == doers[1]}"]
        for link in nlp(row["premise"])._.entailment[row["hypothesis"]].alignment:
            if link.premise != link.hypothesis:
                found += [link.edit, f"{link.edit} {link.premise} / {link.hypothesis}"]
        return dict.fromkeys(found, 1)

    return _classify(LinearSVC(C=0.1, random_state=0), features, train, test)


def _pairs(rows):
    return [Pair(*corpus.pair(row)[:3]) for row in corpus.rows_of(rows, "pairs")]


def _variant(nlp, train, test, lexical=False):
    """The inference grammar, fitted again over the pipeline's parser."""
    pairs = _pairs([*train, *test])
    read = training.statements(nlp.get_pipe("natlog_grammar").parser, language("en"), pairs)
    if lexical:
        read = {text: statement._replace(modifiers=[]) for text, statement in read.items()}
    theory = Theory("en", training.fit(pairs[: len(train)], True, read).entries())
    for premise, hypothesis, *_ in pairs[len(train) :]:
        state = "#"
        if premise in read and hypothesis in read:
            ruled = theory.rule(roles.align(read[premise], read[hypothesis], True))
            state = reduce(rules.combine, (state for state, _ in ruled))
        yield label_of(rules.relation_of(state))


def lexical_only(nlp, train, test):
    return list(_variant(nlp, train, test, lexical=True))


def labelled_only(nlp, train, test):
    return list(_variant(nlp, train, test))


def more_data(nlp, train, test):
    """With the pairs that transitivity gives, and 250 unlabelled ones."""
    derived = [pair._asdict() | {"labels": list(pair.labels)} for pair in derive(_pairs(train))]
    crossed = pairwise(train[:251])
    unlabelled = [{"premise": a["premise"], "hypothesis": b["hypothesis"]} for a, b in crossed]
    return list(_variant(nlp, [*train, *derived, *unlabelled], test))


ROWS = {
    "majority": majority,
    "maximum-entropy RTE classifier": maximum_entropy,
    "naive inference": naive,
    "flat classifier": flat_classifier,
    "lexical inference only": lexical_only,
    "labelled pairs only": labelled_only,
    "more data": more_data,
}
