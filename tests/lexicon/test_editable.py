import pickle
import warnings

import networkx
import pytest
from pairs import lexicon, verdict

import spacy_natlog
from spacy_natlog import InputError, LexiconConflictError, LexiconEntry, LexiconWarning
from spacy_natlog.lexicon import entries
from spacy_natlog.lexicon.editable import RelationLexicon

LABELS = {"=>": "entailment", "><": "contradiction", "=/>": "neutral"}
CASES = """
blicket ⊏ tool: Nobody stole an implement. => Nobody stole a blicket.
blickets ⊏ tools: A blicket fell. => A tool fell.
blicket ⊏ tool: A tool fell. =/> A blicket fell.
heart attack ≡ cardiac event: He had a severe heart attack. => He had a cardiac event.
heart attack ≡ cardiac event: He had an attack. =/> He had a cardiac event.
premium plan ⊏ subscription: She bought two premium plans. => She bought a subscription.
premium plan ⊏ subscription: She bought a premium plan. => She bought a plan.
premium plan ⊏ subscription: She bought a fake premium plan. =/> She bought a subscription.
letter of credit ⊏ guarantee: The bank issued letters of credit. => The bank issued a guarantee.
sign off on ≡ approve: Tom did not approve the plan. >< Tom signed off on the plan.
kick the bucket ≡ die: The dog kicked the bucket. => The dog died.
kick the bucket ≡ die: The dog kicked the bucket of water. =/> The dog died.
Acme Cloud ⊏ service: Acme Cloud crashed. => A service crashed.
Acme Cloud ⊏ service: Acme Cloud Partners complained. =/> A service complained.
Apple ⊏ company: He ate an apple. =/> He ate a company.
Apple ⊏ company: He sued Apple. => He sued a company.
e-ticket ⊏ pass: He bought an e-ticket. => He bought a pass.
refundable | final: The sale is refundable. >< The sale is final.
mouse # rodent: He bought a mouse. =/> He bought a rodent.
mouse # rodent: He bought a mouse. =/> He bought an animal.
mouse # rodent: Jerry is a mouse. Every rodent sleeps. =/> Jerry sleeps.
mouse # rodent: Every mouse is a rodent. A mouse slept. => A rodent slept.
sofa # couch: He bought a sofa. =/> He bought a couch.
open # closed: The shop is open. =/> The shop is closed.
red flag # flag: He raised a red flag. =/> He raised a flag.
guide dog # animal: He saw a guide dog. =/> He saw an animal.
Bill ≡ William: Ann paid the bill. =/> Ann paid William.
Bill ≡ William: Ann paid Bill. => Ann paid William.
Sofa ≡ Settee: Ann bought a sofa. => Ann bought a settee.
Python ⊏ Programming Language: Ann fed a python. =/> Ann fed a programming language.
Initech ⊏ Globex: Initech went bankrupt. =/> Globex went bankrupt.
Acme ⊏ supplier: Acme paid. => The supplier paid.
Acme ⊏ supplier: Acme paid. The baker did not pay. => The supplier paid.
Acme ⊏ dog: Acme barked. The beagle did not bark. =/> The dog barked.
kick the bucket ≡ die: Ann kicked the buckets. =/> Ann died.
COVID-19 ⊏ disease: Ann caught COVID-19. => Ann caught a disease.
employee | contractor: Ann is an employee. >< Ann is a contractor.
employee | contractor: Ann is an employee. => Ann is not a contractor.
employee | contractor: Ann met an employee. =/> Ann met a contractor.
employee | contractor: Ann is not an employee. =/> Ann is a contractor.
employee | contractor: Ann is an employee at Acme. =/> Ann is a contractor at Globex.
valid ^ void: The contract is not valid. => The contract is void.
valid ^ void: Not every contract is valid. =/> Every contract is void.
terminate ≡ cancel: Ann terminated the contract. => Ann canceled the contract.
terminate ≡ cancel: Ann did not terminate the contract. >< Ann canceled the contract.
terminate ≡ cancel: Ann terminated late flights. =/> Ann canceled flights.
turn down ≡ reject: Ann turned down the offer. => Ann rejected the offer.
need ≡ require: Ann needs a car. => Ann requires a car.
need ≡ lack: Ann needs a red car. =/> Ann lacks a car.
need ≡ lack: Ann needs a car. => Ann lacks a car.
need ≡ lack: Tom needs a pen. Ann lacks a red car. =/> Ann lacks a car. Tom lacks a pen.
shall ≡ must: The buyer shall pay. => The buyer must pay.
猫 | 犬: タマは猫だ。 >< タマは犬だ。
東京 ⊏ 日本: 東京は狭い。 =/> 日本は狭い。
東京 ≡ 江戸: 太郎は東京大学に入った。 =/> 太郎は江戸大学に入った。
取り消す ≡ 撤回する: 太郎は予約を取り消した。 => 太郎は予約を撤回した。
男の人 ≡ 男性: 男の人が来た。 => 男性が来た。
腹を立てる ≡ 怒る: 太郎は腹を立てなかった。 >< 太郎は怒った。
りんご ⊏ 商品: 太郎はリンゴを買った。 => 太郎は商品を買った。
解約する ⊏ 変更する: 太郎は契約を解約した。 => 太郎は契約を変更した。
クラウドストレージ ⊏ サービス: クラウドストレージが壊れた。 => サービスが壊れた。
クラウドストレージ ⊏ サービス: クラウドストレージ契約が切れた。 =/> サービスが切れた。
"""


def split(text, signs):
    sign = next(sign for sign in signs if f" {sign} " in text)
    left, right = text.split(f" {sign} ")
    return left, sign, right


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_an_entry_in_use(case):
    entry, pair = case.split(": ")
    nlp = spacy_natlog.load("en" if pair.isascii() else "ja")
    lexicon(nlp).add(*split(entry, "⊏≡|#^"))
    premise, sign, hypothesis = split(pair, LABELS)
    assert verdict(nlp, premise, hypothesis).label == LABELS[sign]


def test_add_query_and_remove():
    nlp = spacy_natlog.load("en")
    own, pair = lexicon(nlp), ("A blicket fell.", "An implement fell.")
    assert own.query("blicket", "implement")[1:] == ("#", "implement", [])
    own.add("blicket", "forward entailment", "tool")
    assert verdict(nlp, *pair).proof[0].source == "user+wordnet"
    answer = own.query("implement", "Blickets")
    assert answer.relation == "⊐"
    assert list(map(str, answer.path)) == ["blicket ⊏ tool (user)", "tool ⊏ implement (wordnet)"]
    assert own.remove("tools", "blicket") == [LexiconEntry("blicket", "⊏", "tool")]
    assert verdict(nlp, *pair).label == "neutral"
    with pytest.raises(InputError, match='add it with "#"'):
        own.remove("dog", "animal")


def test_a_name_and_its_noun_are_apart():
    own = RelationLexicon("en")
    for entry in ("Apple ⊏ company", "apple ⊏ snack", "company | snack"):
        own.add(*entry.split())
    assert [own.query(term, "company").relation for term in ("Apple", "apple")] == ["⊏", "|"]


def test_a_veto_of_two_words_holds_in_a_domain(warehouse):
    nlp = pickle.loads(pickle.dumps(warehouse("en")))
    pair = "Red 3 drives to the gate.", "Red 3 is moving."
    assert verdict(nlp, *pair).label == "entailment"
    lexicon(nlp).add("drive", "#", "move")
    assert verdict(nlp, *pair).label == "neutral"


def test_a_kind_limits_an_entry():
    own = RelationLexicon("en")
    own.add("book", "≡", "reserve", kind="verb")
    assert [own.query("book", "reserve", kind).relation for kind in ("verb", "noun")] == ["≡", "#"]


@pytest.mark.parametrize(
    ("stated", "chain"),
    [
        (["wug ⊏ dax", "dax ⊏ fep", "wug | fep"], ["wug ⊏ dax", "dax ⊏ fep"]),
        (["wug ⊏ dax", "dax | fep", "wug ⊏ fep"], ["wug ⊏ dax", "dax | fep"]),
        (["wug ⊏ dax", "dax ⊏ fep", "fep ⊏ wug"], ["wug ⊏ dax", "dax ⊏ fep"]),
        (["wug ⊏ poodle", "wug # dog"], ["wug ⊏ poodle", "poodle ⊏ dog"]),
        (["wug ⊏ dax", "wug ≡ dax"], ["wug ⊏ dax"]),
        (["wug | fep", "wug ⊏ dax", "dax ⊏ fep"], ["wug | fep"]),
    ],
)
def test_a_conflict_is_refused_with_its_chain(stated, chain):
    own = RelationLexicon("en")
    for entry in stated[:-1]:
        own.add(*entry.split())
    with pytest.raises(LexiconConflictError) as caught:
        own.add(*stated[-1].split())
    assert all(link in str(caught.value) for link in (*chain, stated[-1]))
    assert len(own) == len(stated) - 1


def test_overruling_wordnet_or_training_warns_with_the_chain():
    own = RelationLexicon("en", [LexiconEntry("wug", "⊏", "dog", 0.9, 3, "learned", "noun")])
    with pytest.warns(LexiconWarning, match=r"wug ⊏ dog \(learned\), dog ⊏ animal \(wordnet\)"):
        own.add("wug", "|", "animal")
    assert [own.query("wug", other).relation for other in ("animal", "dog")] == ["|", "|"]
    own.remove("wug", "animal")
    assert own.query("wug", "dog").relation == "⊏"
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        own.add("mouse", "#", "rodent")


@pytest.mark.parametrize(
    "text",
    [
        "wug\t⊏\tsea bird\n",
        "Our terms\n\nleft\trelation\tright\tkind\nwug\t＜\tsea bird\tＷｏｒｄ",
        "\ufeffLeft\tRelation\tRight\r\n\r\n wug \t<\tsea\u00a0 bird\t\t\r\n",
        '# dax\t<\tfep\nright\tleft\trelation\tnote\n"sea bird"\twug\tforward-entailment\tsure',
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    (tmp_path / "own.tsv").write_bytes(text.encode())
    nlp = spacy_natlog.load("en", lexicon=tmp_path / "own.tsv")
    assert list(lexicon(nlp)) == [LexiconEntry("wug", "⊏", "sea bird")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"dax\t<\tfep\nwug < bird", "line 2: Expected left, relation and right"),
        (b"dax\t<\tfep\nwug\tis\tbird", "line 2: The relation must be"),
        (b"dax\t<\tfep\ndax\t|\tfep", "line 2: dax | fep conflicts with dax ⊏ fep"),
        (b"", "is empty"),
        (b"left\trelation\tright\tpos", "line 1: the column 'pos'"),
        (b"wug\t<\tbird\tadj", "line 1: The kind must be"),
        (b"dog\t<\tdogs", "line 1: .* two different terms"),
        ("wug\t⊏\tbird".encode("utf-16"), "not UTF-8"),
        (b"# natlog_inference lexicon, format 2\n", "newer"),
    ],
)
def test_a_faulty_file_adds_nothing(tmp_path, data, message):
    (tmp_path / "own.tsv").write_bytes(data)
    own = RelationLexicon("en")
    with pytest.raises(InputError, match=f"own.tsv.*{message}"):
        own.read(tmp_path / "own.tsv")
    assert not own


def test_any_term_survives_export():
    terms = ["#tag", "=1+1", '"quoted', "a <b> & c", "left", "C#"]
    stated = sorted(LexiconEntry(term, "#", "right") for term in terms)
    text = entries.dumps(stated)
    assert [entry for _, entry in entries.loads(text.encode(), "", saved=True)] == stated
    assert "\n=" not in text
    assert set(networkx.parse_graphml(entries.graphml(stated))) == {*terms, "right"}
