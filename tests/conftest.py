from functools import cache

import pytest
from sample import SAMPLE

import spacy_natlog


@cache
def _pipeline(lang, same_scene):
    return spacy_natlog.load(lang, same_scene=same_scene)


@pytest.fixture(scope="session")
def pipeline():
    """Shared pipelines, which a test must not change."""
    return lambda lang, same_scene=False: _pipeline(lang, same_scene)


@pytest.fixture(scope="session")
def judge(pipeline):
    """The verdict on a pair. Every proof that a test meets is replayed."""

    def judge(lang, premise, hypothesis, same_scene=False):
        verdict = pipeline(lang, same_scene)(premise)._.entailment[hypothesis]
        assert spacy_natlog.replay(verdict.proof) == verdict.label
        assert (verdict.label == "neutral") == bool(verdict.reason)
        return verdict

    return judge


@pytest.fixture(scope="session")
def warehouse():
    """Shared pipelines that are trained on the sample domain."""

    @cache
    def trained(lang):
        files = (SAMPLE / lang / f"{name}.jsonl" for name in ("meanings", "pairs"))
        return spacy_natlog.train(lang, *files)

    return trained
