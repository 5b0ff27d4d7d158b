import gc
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import spacy_natlog
from spacy_natlog import NatlogError

ROOT = Path(__file__).parents[2]
PAIRS = {
    "en": ("Every dog barked.", "Every poodle barked."),
    "ja": ("すべての犬が吠えた。", "すべてのプードルが吠えた。"),
}
both = pytest.mark.parametrize("lang", PAIRS)


def label(nlp):
    premise, hypothesis = PAIRS[nlp.lang]
    return nlp(premise)._.entailment[hypothesis].label


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)


def test_two_calls_and_no_import_in_a_new_process():
    code = """
import spacy, sys
nlp = spacy.blank("en")
assert not {"networkx", "fugashi", "spacy_natlog.logic"} & set(sys.modules)
nlp.add_pipe("natlog_aligner")
nlp.add_pipe("natlog_inference")
print(nlp("No dogs are allowed. Rex is a poodle.")._.entailment["Rex is not allowed."].label)
"""
    assert python(code).stdout == "entailment\n"


def test_the_core_does_not_import_spacy():
    code = "import sys, spacy_natlog.inference.judge; print('spacy' in sys.modules)"
    assert python(code).stdout == "False\n"


@both
def test_the_ready_config_assembles(lang):
    config = spacy.util.load_config(ROOT / "components" / "natlog_inference" / f"{lang}.cfg")
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    nlp.initialize()
    assert label(nlp) == "entailment"


@both
def test_missing_and_misplaced_components(lang):
    premise, hypothesis = PAIRS[lang]
    nlp = spacy_natlog.blank(lang)
    with pytest.raises(NatlogError, match=r'add_pipe\("natlog_inference"\)'):
        spacy_natlog.check(nlp, [])
    nlp.add_pipe("natlog_inference")
    call = r'add_pipe\("natlog_aligner", before="natlog_inference"\)'
    with pytest.raises(NatlogError, match=call):
        nlp(premise)
    nlp.add_pipe("natlog_aligner")
    with pytest.raises(NatlogError, match=call):
        list(nlp.pipe([premise]))
    with pytest.raises(NatlogError, match=call):
        spacy_natlog.check(nlp, [], n_process=2)
    nlp.remove_pipe("natlog_inference")
    with pytest.raises(NatlogError, match=r'add_pipe\("natlog_inference"\)'):
        nlp(premise)._.entailment[hypothesis]


def test_disabled_components():
    nlp = spacy_natlog.load("en")
    with nlp.select_pipes(disable="natlog_inference"), pytest.raises(NatlogError, match="enabled"):
        label(nlp)
    assert label(nlp) == "entailment"


def test_other_languages_and_settings_are_refused():
    with pytest.raises(NatlogError, match="English and Japanese"):
        spacy.blank("de").add_pipe("natlog_aligner")
    with pytest.raises(NatlogError, match="English and Japanese"):
        spacy_natlog.load("fr")
    with pytest.raises(NatlogError, match="same_scene"):
        spacy_natlog.load("en", one_scene=True)


def test_a_doc_keeps_its_pipeline_alive():
    doc = spacy_natlog.load("en")("Every dog barked.")
    gc.collect()
    assert doc._.entailment["Every poodle barked."].label == "entailment"


def test_pipelines_that_share_a_vocab_keep_their_settings():
    strict = spacy_natlog.load("en")
    scene = spacy.blank("en", vocab=strict.vocab)
    scene.add_pipe("natlog_aligner")
    scene.add_pipe("natlog_inference", config={"same_scene": True})
    docs = [nlp("A man is running.") for nlp in (strict, scene)]
    labels = [doc._.entailment["A man is not running."].label for doc in docs]
    assert labels == ["neutral", "contradiction"]


@both
def test_sourcing(lang):
    nlp, source = spacy_natlog.blank(lang), spacy_natlog.load(lang)
    for name in source.pipe_names:
        nlp.add_pipe(name, source=source)
    del source
    assert label(nlp) == "entailment"


@both
def test_saving_a_pipeline(lang, tmp_path):
    nlp = spacy_natlog.load(lang, same_scene=True, n_best=3)
    nlp.get_pipe("natlog_aligner").weights["A SUB TYPE"] = -0.75
    nlp.to_disk(tmp_path)
    from_bytes = spacy_natlog.load(lang, same_scene=True).from_bytes(nlp.to_bytes())
    for copy in (spacy.load(tmp_path), from_bytes, pickle.loads(pickle.dumps(nlp))):
        assert copy.get_pipe("natlog_aligner").weights["A SUB TYPE"] == -0.75
        assert copy.get_pipe("natlog_inference").same_scene
        assert label(copy) == "entailment"
    (tmp_path / "natlog_aligner" / "weights.tsv").unlink()
    with pytest.raises(NatlogError, match=r"weights\.tsv"):
        spacy.load(tmp_path)


def through_docbin(doc, vocab):
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    return next(DocBin(store_user_data=True).from_bytes(data).get_docs(vocab))


def through_json(doc, vocab):
    return Doc(vocab).from_json(json.loads(json.dumps(doc.to_json(underscore=["entailment"]))))


@both
@pytest.mark.parametrize(
    "route",
    [
        through_docbin,
        through_json,
        lambda doc, vocab: Doc(vocab).from_bytes(doc.to_bytes()),
        lambda doc, vocab: pickle.loads(pickle.dumps(doc)),
        lambda doc, vocab: doc.copy(),
    ],
)
def test_verdicts_travel_with_the_doc(pipeline, lang, route):
    premise, hypothesis = PAIRS[lang]
    doc = pipeline(lang)(premise)
    verdict = doc._.entailment[hypothesis]
    stored = route(doc, spacy.vocab.Vocab())._.entailment
    assert list(stored) == [hypothesis]
    assert stored[hypothesis] == verdict
    assert stored[hypothesis].proof == verdict.proof
    assert spacy_natlog.replay(stored[hypothesis].proof) == "entailment"


def test_stored_verdicts_need_no_pipeline(pipeline, tmp_path):
    doc = pipeline("en")("No dog barked.")
    assert doc._.entailment.get("A dog barked.").label == "contradiction"
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    code = f"""
import spacy, spacy_natlog
spacy_natlog.register_extensions()
stored = spacy.tokens.DocBin().from_disk({str(tmp_path / "docs.spacy")!r})
(doc,) = stored.get_docs(spacy.vocab.Vocab())
print(doc._.entailment["A dog barked."].label, doc[1]._.monotonicity)
try:
    doc._.entailment["A cat barked."]
except spacy_natlog.NatlogError as error:
    print(error)
"""
    output = python(code).stdout
    assert output.startswith("contradiction down\n")
    assert "doc = nlp(doc)" in output


def test_hypotheses_are_judged_as_the_pipeline_runs():
    nlp = spacy_natlog.load("en", hypotheses=["A dog barked."])
    doc = nlp.make_doc("A poodle barked.")
    doc._.hypotheses.append("No animal barked.")
    verdicts = nlp(doc)._.entailment
    assert {text: verdict.label for text, verdict in verdicts.items()} == {
        "A dog barked.": "entailment",
        "No animal barked.": "contradiction",
    }
    assert set(doc._.natlog_alignments) == set(verdicts)
    assert nlp.make_doc("Rain.")._.hypotheses == []
    with pytest.raises(NatlogError, match="list"):
        doc._.hypotheses = "A dog barked."


@both
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers(lang, method, tmp_path):
    premise, hypothesis = PAIRS[lang]
    script = tmp_path / "workers.py"
    script.write_text(
        f"""
import multiprocessing, spacy_natlog
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    nlp = spacy_natlog.load({lang!r})
    pairs = [({premise!r}, {hypothesis!r}), ({hypothesis!r}, {premise!r}), ({premise!r}, "")] * 3
    verdicts = spacy_natlog.check(nlp, pairs, n_process=2, batch_size=2, on_error="neutral")
    print(*("error" if verdict.error else verdict.label for verdict in verdicts))
    docs = nlp.pipe([{premise!r}] * 2, n_process=2)
    print(*(doc._.entailment[{hypothesis!r}].label for doc in docs))
""",
        encoding="utf-8",
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=300)
    assert done.stdout.split() == ["entailment", "neutral", "error"] * 3 + ["entailment"] * 2


@both
def test_memory_zone(lang):
    nlp = spacy_natlog.load(lang)
    for _ in range(2):
        with nlp.memory_zone():
            assert label(nlp) == "entailment"


def test_merging_tokens_afterwards(pipeline):
    doc = pipeline("en")("No black dog chased a cat.")
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[1:3])
    assert [span.text for span in doc._.natlog_phrases] == ["No black dog", "chased", "a cat"]
    assert doc[-2]._.monotonicity == "down"
    assert doc._.entailment["No black poodle chased a cat."].label == "entailment"


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "Every↑ black↓ dog↓ chased↑ a↑ cat↑"),
        ("en", "No↑ dog↓ left↓ without↓ a↑ bone↑"),
        ("en", "Most↑ dogs= bark↑"),
        ("en", "If↑ it↓ rains↓ ,↑ we↑ stop↑"),
        ("en", "He↑ did↑ not↑ buy↓ a↓ car↓"),
        ("en", "Did= it= arrive= ?="),
        ("ja", "すべて↑ の↑ 犬↓ が↓ 猫↑ を↑ 見↑ た↑"),
    ],
)
def test_monotonicity(pipeline, lang, marked):
    text = (" " if lang == "en" else "").join(word[:-1] for word in marked.split())
    signs = {"up": "↑", "down": "↓", "flat": "="}
    doc = pipeline(lang)(text)
    assert " ".join(token.text + signs[token._.monotonicity] for token in doc) == marked
