"""Bunsetsu: one or more content words with the function words that follow them."""

from collections.abc import Sequence

from ..lists import members, sections
from .morphemes import Morpheme
from .patterns import Patterns

MOTION_STEMS = tuple(members("ja", "verbs", "motion stem"))
_COMPOUNDS = Patterns(sections("ja", "compounds"))
_NAME = "名詞-固有名詞-一般"
_FUNCTION = ("助詞", "助動詞", "接尾辞")
_NOMINAL = ("名詞", "代名詞", "記号", "接尾辞", "形状詞")
# Adjectives, with the nouns that they join.
_COMPOUNDING = {"深い": ("サ変可能",), "強い": ("サ変可能",), "良い": ("形状詞可能",)}


def segment(words: Sequence[Morpheme]) -> list[int]:
    """The index of the first morpheme of each bunsetsu."""
    keys = [word.key for word in words]
    starts, joined_until = [0], 0
    for index in range(1, len(words)):
        if words[index].pos in ("助詞", "助動詞") or words[index - 1].form != "*":
            kind, length = _COMPOUNDS.match(keys, index)
            if kind and _fits(kind, words, index, length):
                joined_until = max(joined_until, index + length)
        if index >= joined_until and _opens(words, index):
            starts.append(index)
    return starts


def _fits(kind: str, words: Sequence[Morpheme], index: int, length: int) -> bool:
    if kind == "after a predicate":
        return words[index - 1].pos in ("動詞", "形容詞", "助動詞")
    if [word.key for word in words[index - 1 : index + 2]] == ["居る", "て", "見る"]:
        return False  # 立っていて見ている
    # 席についている has the verb つく.
    following = words[index + length : index + length + 1]
    if words[index + 1].key == "向かう" and following and following[0].key in ("、", "から"):
        return False  # 東京に向かって、友人に会った
    return words[index].key == "て" or [word.key for word in following] != ["居る"]


def _opens(words: Sequence[Morpheme], index: int) -> bool:
    last, word = words[index - 1], words[index]
    if last.pos == "接頭辞" or last.tag == "補助記号-括弧開":
        return False
    if word.tag == "補助記号-括弧開":
        return True
    if "助動詞語幹" in word.tag and last.key == "の":
        return True
    if word.pos in _FUNCTION or word.pos in ("補助記号", "空白") or "助動詞語幹" in word.tag:
        return False
    if last.pos == "補助記号":
        if last.tag == "補助記号-一般":
            return not (index > 1 and words[index - 2].pos in _NOMINAL and word.pos in _NOMINAL)
        return True
    if word.pos == "動詞":
        return _opens_verb(last, word)
    if word.pos == "形容詞":
        negates = word.key == "ない" and (last.pos in ("形容詞", "助動詞") and last.key != "に")
        # 注意深い and 元気よく are one word each.
        compounds = last.tag.endswith(_COMPOUNDING.get(word.lemma, ()))
        return not (negates or compounds or last.form.startswith("語幹"))
    if word.pos in (*_NOMINAL, "接頭辞") and last.pos in _NOMINAL:
        return _opens_noun(last, word)
    return True


def _opens_verb(last: Morpheme, word: Morpheme) -> bool:
    if (
        word.lemma in ("為る", "出来る", "致す", "頂く", "下さる", "為さる")
        and last.pos in _NOMINAL
    ):
        return "副詞可能" in last.tag or "助数詞" in last.tag
    if (word.lemma, last.pos) in (("為る", "副詞"), ("込む", "名詞")):
        return False
    if last.pos == "名詞" and last.surface in MOTION_STEMS:  # MeCab may see a noun in 跳び回る
        return False
    if last.pos == "動詞" and last.form.startswith("連用"):
        return "非自立可能" not in word.tag
    return not (last.pos in ("形容詞", "形状詞") and word.lemma == "過ぎる")


def _opens_noun(last: Morpheme, word: Morpheme) -> bool:
    if word.lemma == "自身":
        return False
    if (
        last.surface == "大勢"
        or word.pos == "代名詞"
        or (last.pos == "代名詞" and word.pos != "接尾辞")
    ):
        return True
    if last.pos == "接尾辞" and last.form != "*":
        return True
    if "地名" in word.tag and last.surface in "都道府県州市区町郡":
        return True
    if "数詞" in word.tag and "数詞" not in last.tag and "副詞可能" in last.tag:
        return last.surface not in ("午前", "午後", "同年", "今月")
    if word.pos == "形状詞":
        return "副詞可能" in last.tag or "助数詞" in last.tag
    adverbial = "副詞可能" in last.tag and "副詞可能" not in word.tag
    return adverbial and (last.pos == "名詞" or "サ変" in word.tag)


def titles(words: Sequence[Morpheme]) -> list[Morpheme]:
    """Make one name of each bracketed run that stands for a noun, as in 「白い犬」を."""
    merged: list[Morpheme] = []
    opened = []
    for index, word in enumerate(words):
        merged.append(word)
        if word.surface in "「『":
            opened.append(len(merged) - 1)
        elif word.surface in "」』" and opened:
            start = opened.pop()
            if [after.key for after in words[index + 1 : index + 2]] != ["と"]:
                text = "".join(part.surface for part in merged[start:])
                place = merged[start].start, word.end
                merged[start:] = [Morpheme(text, *place, _NAME, "名詞", "*", text, text, text)]
    return merged
