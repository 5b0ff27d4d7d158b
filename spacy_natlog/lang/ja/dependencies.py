"""The head of each chunk, by rule. Heads are to the right and links do not cross."""

from collections.abc import Iterator
from itertools import pairwise

from ..lists import classes, members
from .chunks import EXISTENCE, INTRANSITIVE, QUANTIFIERS, WEARING, Chunk
from .paraphrases import lower_possessor, plain_colours
from .quantities import is_quantity

_SUBJECT_CASES = ("が", "は", "も", "もが")
_ALL = tuple(members("ja", "quantifiers", "every") | members("ja", "quantifiers", "each"))
_ADNOMINAL = ("の", "よる", "対する", "関する", "おける", "いう")
_EMBEDDING = classes("ja", "implicatives")
_DEGREE = members("ja", "degrees", "degree")
_AUXILIARY = members("ja", "verbs", "auxiliary")
_APPOSITIVE = members("ja", "modifiers", "appositive")
_NEARNESS = members("ja", "degrees", "nearness")
NOUN_LINKS = {word: kind for kind in ("and", "or") for word in members("ja", "particles", kind)}


def attach(chunks: list[Chunk]) -> Chunk:
    """Link the chunks, and return the root."""
    chunks = plain_colours(chunks)
    for index in reversed(range(len(chunks) - 1)):
        chunk = chunks[index]
        _settle_link(chunk, chunks[index + 1])
        head, relation = _choose(chunk, list(chain_from(chunks[index + 1])), chunks[:index])
        chunk.head, chunk.relation = head, relation
        head.dependents.insert(0, chunk)
    if not any(chunk.relation == "clause" for chunk in chunks):  # none shares the subject
        lower_possessor(chunks[-1])
    return chunks[-1]


def chain_from(chunk: Chunk | None) -> Iterator[Chunk]:
    while chunk:
        yield chunk
        chunk = chunk.head


def _settle_link(chunk: Chunk, following: Chunk) -> None:
    """Links that only the next chunk tells apart."""
    embeds = following.lemma in _EMBEDDING and following.is_predicate and not chunk.comma
    # 吸わなくなる and 走っているように見える are not two assertions.
    completes = following.lemma in ("成る", "為る", "損ずる") or chunk.has("outer hedge")
    adverbial = chunk.kind == "adjective" and not (chunk.comma or chunk.has("not"))
    if chunk.link == "but" and chunk.case == "のに" and embeds:
        chunk.link, chunk.particles = "nominal", ["に"]
    elif chunk.link == "quote" and not embeds:
        simple = chunk.case == "と" and not chunk.has("past") and chunk.comma
        chunk.link = "if" if simple else "unknown"
    elif chunk.text.endswith("ずに") and chunk.link and following.lemma not in _AUXILIARY:
        chunk.link = "while"
    elif chunk.link == "while" and chunk.text.endswith("ない"):  # 終わることない旅
        chunk.link = "unknown"
    elif chunk.link == "continuative" and adverbial:
        chunk.link = "adverbial"
    elif chunk.link == "continuative" and completes:
        chunk.link = "unknown"


def _choose(chunk: Chunk, chain: list[Chunk], earlier: list[Chunk]) -> tuple[Chunk, str]:
    following, noun = chain[0], chunk.kind == "noun"
    if chunk.kind == "adverb" and chunk.text in QUANTIFIERS and is_quantity(following):
        return following, "bound"
    if chunk.text in _DEGREE and following.kind in ("adjective", "adverb", "adnominal"):
        return following, "argument"
    if chunk.text == "すぐ" and following.is_nominal and following.lemma in _NEARNESS:
        return following, "modifier"
    after_noun = earlier and earlier[-1].kind == "noun" and earlier[-1].case in ("", *NOUN_LINKS)
    if chunk.text in NOUN_LINKS and after_noun and (head := _conjunct(earlier[-1], chain)):
        return head, "conjunction"
    if noun and _is_genitive_subject(chunk, following):
        chunk.particles = ["が"]
        return following, "argument"
    if "adnominal" in (chunk.kind, chunk.link) or (noun and chunk.case.endswith(_ADNOMINAL)):
        head = _modified(chunk, chain, earlier)
        return (head, "modifier") if head else (chain[-1], "unknown")
    listed = not chunk.case and (chunk.comma or following.relation == "conjunction")
    conjoins = noun and (chunk.case in NOUN_LINKS or listed) and not is_quantity(chunk)
    floated = chunk.text in ("誰か", "だれか") and bool(earlier) and earlier[-1].case == "が"
    if conjoins and not floated and (head := _conjunct(chunk, chain)):
        return head, "conjunct"
    predicates = [candidate for candidate in chain if candidate.is_predicate]
    if chunk.is_predicate and chunk.link not in ("nominal", "adverbial"):
        return _governing(chunk, predicates), "clause"
    return _predicate(chunk, predicates, following, earlier), "argument"


def _modified(chunk: Chunk, chain: list[Chunk], earlier: list[Chunk]) -> Chunk | None:
    cases = [other.case for other in earlier[-2:] if other.kind != "adverb"]
    acts = chunk.kind == "verb" and cases[-1:] == ["を"]
    # In 踊っている赤い服を着た人, it is not the clothes that dance.
    if chunk.has("progressive") and not chunk.has("passive") and chunk.is_activity:
        chain = _past_clothes(chain)
    nouns = []
    for candidate in chain:
        passed_over = is_quantity(candidate) and candidate.case == "の"
        passed_over = passed_over or (chunk.kind == "verb" and _is_apposed(candidate))
        if candidate.is_nominal and not passed_over:
            nouns.append(candidate)
        if nouns and candidate.relation not in ("modifier", "conjunct", "conjunction", "bound"):
            break
    if chunk.kind != "adjective" and (chunk.kind != "noun" or is_quantity(chunk)):
        nouns = [noun for noun in nouns if not noun.descriptive] or nouns
    # In ギターを弾く長髪の男性 and 二人の長髪の男性, only the man can play, or be counted so.
    if acts or (is_quantity(chunk) and chunk.counts_beings):
        nouns = [noun for noun in nouns if noun.animate] or nouns
    return nouns[0] if nouns else None


def _past_clothes(chain: list[Chunk]) -> list[Chunk]:
    """The chain from the wearer on, if it opens with what someone wears or looks like."""
    for noun, verb in pairwise(chain):
        if noun.animate or noun.relation == "clause":
            break
        if noun.relation == "argument":
            has = verb.lemma in WEARING or (verb.lemma == "為る" and noun.word_class == "noun.body")
            face = noun.lemma.endswith(("面", "マスク"))  # a mask can smile
            worn = has and not face and noun.case == "を" and verb.link == "adnominal"
            return chain[chain.index(verb) + 1 :] if worn else chain
    return chain


def _is_apposed(noun: Chunk) -> bool:
    same = noun.head is not None and noun.head.lemma in _APPOSITIVE
    common = (
        noun.is_nominal and noun.content[-1].pos != "代名詞" and "人名" not in noun.content[0].tag
    )
    return same and common and noun.case == "の" and noun.word_class == "noun.person"


def _is_genitive_subject(chunk: Chunk, following: Chunk) -> bool:
    """In a relative clause の may stand for が: 背の高い人, 雪の積もった道."""
    if chunk.case != "の" or following.link != "adnominal" or following.having("が"):
        return False
    if is_quantity(chunk) or (chunk.descriptive and chunk.lemma != "色"):
        return False
    if following.kind == "verb" or following.lemma in ("無い", "多い", "少ない"):
        return True
    return following.kind == "adjective" and chunk.word_class in ("noun.attribute", "noun.body")


def _conjunct(chunk: Chunk, chain: list[Chunk]) -> Chunk | None:
    """The noun that this one is coordinated with. A と that finds none is "with"."""
    sure = chunk.case in ("や", "か")
    if not chunk.case and "副詞可能" in chunk.content[-1].tag:
        return None  # 昨日、
    for candidate in chain:
        alike = candidate.animate == chunk.animate or (sure and candidate.case != "の")
        if candidate.is_nominal and not is_quantity(candidate) and alike:
            return candidate
        if candidate.is_predicate:
            if candidate.link != "adnominal" or (candidate.kind == "verb" and chunk.case == "と"):
                return None  # 女性と話している男性
        elif not sure and candidate.relation not in ("modifier", "conjunction", "bound"):
            return None
    return None


def _attributive(predicate: Chunk) -> bool:
    return predicate.kind == "adjective" and predicate.link in ("adnominal", "adverbial")


def _governing(chunk: Chunk, predicates: list[Chunk]) -> Chunk:
    # In 傘を差して、歩いている人はいない, both verbs describe the person.
    exists = predicates[-1].lemma in EXISTENCE and not chunk.text.startswith(("おらず", "いなく"))
    loose = (chunk.comma and not exists) or chunk.link in ("but", "because", "if")
    for predicate in predicates[:-1]:
        if predicate.link == "adverbial" or (_attributive(predicate) and chunk.kind != "adjective"):
            continue
        # A clause may be part of what という reports, or of a plan.
        if predicate.link == "adnominal" and loose and not predicate.has("opaque"):
            continue
        if chunk.link in ("if", "but") and predicate.link in ("and", "continuative", "while"):
            continue
        return predicate
    return predicates[-1]


def _predicate(
    chunk: Chunk, predicates: list[Chunk], following: Chunk, earlier: list[Chunk]
) -> Chunk:
    case = chunk.case
    for index, predicate in enumerate(predicates[:-1]):
        later = predicates[index + 1 :]
        relative = predicate.link == "adnominal"
        if _attributive(predicate):
            takes = (case in ("が", "より") and not chunk.animate) or case == "より"
            takes = takes and not chunk.surface.endswith(_ALL)
            if takes and predicate is following and not chunk.comma:
                return predicate
        elif relative and chunk.comma:
            continue
        elif (case in _SUBJECT_CASES and not is_quantity(chunk)) or case == "が":
            if _takes_subject(chunk, predicate, later, earlier):
                return predicate
        elif case.endswith("は") and relative:
            continue
        elif case == "を":
            refuses = (
                chunk.animate and predicate.lemma in INTRANSITIVE and not predicate.has("causative")
            )
            if not (predicate.having("を") or refuses or predicate.kind != "verb"):
                return predicate
        elif not (relative and case == "に" and chunk.animate and predicate.lemma in INTRANSITIVE):
            return predicate
    return predicates[-1]


def _does_both(subject: Chunk, first: Chunk, main: Chunk) -> bool:
    """It does not in 電車が来ずに遅刻した, nor in 妻がいながら浮気した."""
    if main.having("が", "は"):
        return False
    if first.kind != "verb" or first.lemma in EXISTENCE or first.has("progressive"):
        return False
    if first.text.endswith(("ながら", "つつ")):
        return subject.animate or bool(first.having("を"))
    if subject.case != "が":
        return subject.animate and (first.agentive or bool(first.having("を")))
    moves = main.is_activity or main.lemma in ("来る", "行く", "帰る")
    return subject.animate and moves and bool(first.having("を"))


def _takes_subject(
    chunk: Chunk, predicate: Chunk, later: list[Chunk], earlier: list[Chunk]
) -> bool:
    if predicate.having("が", "は"):
        return False
    # In 太郎が歌いながら歩く, he is the subject of both, so he belongs to the main verb.
    if predicate.link == "while" and _does_both(chunk, predicate, later[0]):
        return False
    if predicate.link in ("and", "continuative", "but", "or", "while"):
        inside_relative = later[0].link == "adnominal"
        return (
            _takes_subject(chunk, later[0], later[1:], earlier)
            if inside_relative and later[1:]
            else True
        )
    outer = next((p for p in later if p.link != "adnominal"), later[-1])
    if predicate.link != "adnominal":
        if predicate.link == "purpose" and not predicate.has("past"):
            return bool(outer.having("が", "は"))
        return chunk.case == "が" or (predicate.link == "because" and bool(outer.having("は")))
    if chunk.case != "が":
        return False
    # In 子供が走っている犬を見た, the child is the subject that 見た would otherwise lack.
    if outer.having("が", "は"):
        return True
    # In 子供が描いた絵, the picture is the object, so it is the subject that is missing.
    noun = predicate.head
    if noun and not noun.animate and predicate.object_kind != "none" and not predicate.having("を"):
        return True
    for other in reversed(earlier):
        if other.case in ("が", "は") and other.kind == "noun":
            return True
        if other.is_predicate and other.link in ("but", "because", "if", "or"):
            break
    return False
