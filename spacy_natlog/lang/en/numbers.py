"""Numbers and amounts, found in a sentence's text."""

import re
from collections.abc import Iterable, Iterator

from ...lexicon.wordnet import word_class
from ...logic.amounts import amount
from ...logic.amounts import limits as read_limits
from ...logic.tree import NOUN
from ..lists import members, sections
from ..units import in_base
from .atoms import AMOUNT, COUNT, RATE, Atom

DURATIONS = ("second", "month", "day", "week")

_LISTS = sections("en", "numerals")
NUMERALS = {word: value for value, word in enumerate(_LISTS["units"])}
NUMERALS |= {word: 10 * value for value, word in enumerate(_LISTS["tens"], 2)}
_PREPOSITIONS = members("en", "numerals", "prepositions")
_PLAIN = members("en", "prepositions", "plain") | {"within", "after", "before", "than"}
_FUNCTION_WORDS = _PLAIN | {*_LISTS["after number"], "a", "per", "each", "while", "as"}
_UNITS = {word: name for name, words in sections("en", "units").items() for word in words}


def _listed(kind: str) -> dict[str, str]:
    found = ((name.split(), words) for name, words in _LISTS.items())
    return {word: name[1] for name, words in found if name[0] == kind for word in words}


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these, in which "_" stands for a space."""
    ordered = sorted(words, key=len, reverse=True)
    return "(?a:" + "|".join(re.escape(word).replace("_", r"\s+") for word in ordered) + ")"


def joined(text: str) -> str:
    return "_".join(text.lower().split())


_POWERS, _BOUNDS, _SUFFIXES = map(_listed, ("power", "bound", "suffix"))
_WORD = any_of(NUMERALS)
_SMALL = rf"(?:{any_of(_LISTS['tens'])}[- ]{any_of(_LISTS['units'][1:10])}|{_WORD})\b"
_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,12})(?:\.[0-9]{1,9})?"
_LARGE = any_of(word for word in _POWERS if len(word) > 2)
_NUMBER = (
    rf"(?:(?:{_DIGITS}|{_SMALL}|a(?=\s+(?:{_LARGE}|dozen)))"
    rf"(?:\s+{_LARGE}\b(?:\s+(?:and\s+)?{_SMALL}(?=\s+\w))?){{0,3}}"
    r"(?:\s+dozen\b|\s+and\s+a\s+half\b)?)"
)
_UNIT = rf"{any_of(_UNITS)}s?(?![a-z0-9])"
_PARTICLE = "".join(rf"(?<!{verb}\s)" for verb in _LISTS["before a particle"])
_QUANTITY = re.compile(
    rf"(?<![\w.,:/$€£¥−-])(?:{_PARTICLE}(?P<bound>{any_of(_BOUNDS)})\s+)?"
    rf"(?:(?<!from\s)(?<!by\s)(?P<between>between\s+)?[$€£¥]?(?P<low>{_NUMBER})"
    rf"(?(between)\s*(?P<first>{_UNIT})?\s+and\s+|(?:\s+to\s+|\s*–\s*|-(?=[0-9]))))?"
    rf"(?:(?P<currency>[$€£¥])\s?(?P<money>{_NUMBER})(?P<power>k|m|mn|bn)?\b"
    rf"|(?P<number>{_NUMBER}|(?:half(?:\s+an?)?|an?)(?=[- ]{_UNIT}))"
    rf"(?:\s+(?P<inner>{any_of(_SUFFIXES)}))?"
    rf"(?:(?P<gap>[- ]?)(?P<unit>{_UNIT})(?P<half>\s+and\s+a\s+half\b)?"
    r"(?P<old>[- ]old\b|\s+of\s+age\b)?)?)"
    rf"(?:\s+(?P<suffix>{any_of(_SUFFIXES)}))?(?![\w/]|[.,:][0-9])",
    re.IGNORECASE,
)
_HAS_NUMBER = re.compile(rf"[0-9]|\b(?:{_WORD}|{_LARGE}|dozen|half|an? {_UNIT})\b", re.IGNORECASE)
_RATE = re.compile(
    r"\b(?:per\s+(\w+)|(?:an?|each|every)\s+(second|minute|hour|day|night|week|month|year))\b"
    r"(?!\s+(?:ago|later|earlier|before|after|of|off)\b|-)"
    r"|(?:(?<=once )|(?<=twice )|(?<=times ))(hour|dai|week|month|year)ly\b",
    re.IGNORECASE,
)
_WORKING = re.compile(rf"\b{any_of(_LISTS['working'])}\b", re.IGNORECASE)
_ARTICLE = re.compile(r"an?|half.*", re.IGNORECASE | re.DOTALL)
_TIMES = re.compile(r"\b(?:once|twice)\s*$", re.IGNORECASE)


def value(text: str) -> float:
    total = group = 0.0
    for word in re.findall(r"[0-9.]+|[a-z]+", text.lower().replace(",", "")):
        if word == "half":
            group += 0.5
        elif word in ("dozen", "hundred"):
            group = (group or 1) * (12 if word == "dozen" else 100)
        elif word in _POWERS:
            total, group = total + (group or 1) * 10 ** int(_POWERS[word]), 0
        else:
            group += float(word) if word[0].isdigit() else NUMERALS.get(word, 0)
    return total + group or float(text.lower() in ("a", "an"))


def _unit(word: str) -> tuple[str, float]:
    return in_base(_UNITS.get(word) or _UNITS[word.removesuffix("s")])


def neighbours(text: str, match: re.Match[str]) -> tuple[str, str]:
    """The words before and after a match, in lower case."""
    before = text[max(match.start() - 30, 0) : match.start()].lower().split()
    after = text[match.end() : match.end() + 30].lower().split()
    return "".join(before[-1:]), "".join(after[:1])


def quantities(text: str) -> list[Atom]:
    atoms: list[Atom] = []
    for atom in _quantities(text):
        last = atoms[-1] if atoms else atom
        parts = read_limits(last.quantifier) + read_limits(atom.quantifier)
        alike = last is not atom and last.kind == atom.kind == AMOUNT and last.text == atom.text
        between = text[last.span[1] : atom.span[0]].strip()
        if alike and (not between or (between == "and" and atom.text in DURATIONS)):
            # "7 lb 4 oz"
            (sign, large), (other, small) = parts[0], parts[-1]
            if len(parts) == 2 and not other and small < large:
                span = last.span[0], atom.span[1]
                atom = atoms.pop()._replace(span=span, quantifier=amount((sign, large + small)))
        atoms.append(atom)
    return atoms


def _quantities(text: str) -> Iterator[Atom]:
    if not _HAS_NUMBER.search(text) and not _RATE.search(text):
        return
    counted = False
    rates = {match.start(): match for match in _RATE.finditer(text)}
    for match in sorted([*_QUANTITY.finditer(text), *rates.values()], key=re.Match.start):
        before, after = neighbours(text, match)
        if match.re is _RATE:
            # "A night nurse"
            compound = after not in _FUNCTION_WORDS and word_class("en", (after.strip(".,"), NOUN))
            if (
                (counted or _TIMES.search(text, 0, match.start()))
                and before not in _PLAIN
                and not compound
            ):
                period = (match[1] or match[2] or match[3]).lower().replace("dai", "day")
                yield Atom(match.span(), (), RATE, f"per {period}")
        elif match["unit"] or match["currency"]:
            atom = _measure(match, before, after)
            counted = counted or atom is not None
            yield from filter(None, [atom])
        elif not _ARTICLE.fullmatch(match["number"]):
            counted = match.start() > 0
            yield from filter(None, [_count(match, before, after)])


def _limits(match: re.Match[str], size: float = 1) -> list[tuple[str, float]] | None:
    number = match["number"] or f"{match['money']} {match['power'] or ''}"
    suffix = match["inner"] or match["suffix"]
    high = (value(number) + 0.5 * bool(match["half"])) * size
    if match["low"]:
        unit, power = match["first"], re.search(_LARGE, number)
        low = value(match["low"]) * (_unit(joined(unit))[1] if unit else size)
        if power and not re.search(_LARGE, match["low"]):
            low *= value(power[0])  # "two to three million"
        return None if match["bound"] or suffix or low >= high else [("≥", low), ("≤", high)]
    if match["bound"] and suffix:
        return None
    sign = _SUFFIXES[joined(suffix)] if suffix else _BOUNDS.get(joined(match["bound"] or ""), "")
    return [(sign, high)]


def _measure(match: re.Match[str], before: str, after: str) -> Atom | None:
    word, number = joined(match["unit"] or match["currency"]), (match["number"] or "").lower()
    if number in ("a", "an"):
        placed = match["bound"] or before in _LISTS["before one"]
        if not placed or len(word) < 3 or word in ("second", "foot", "yard") or not match["gap"]:
            return None
    if (number.isalpha() and not match["gap"]) or (
        before == "to" and not match["currency"] and _ends_range(match)
    ):
        return None  # "tens" is no ten seconds, and "from 3 to 5 days" may be a change
    unit, size = _unit(word)
    rated = _RATE.match(match.string, match.end() + 1)
    worked = before != "within" and (after == "of" or _WORKING.search(match.string))
    if (worked or rated) and unit == "second" and size >= _unit("day")[1]:
        unit, size = word.removesuffix("s"), 1  # a day of leave or of work is not 24 hours
    if match["unit"] and re.fullmatch("[KMGT]b", match["unit"]):
        size /= 8  # bits
    limits = _limits(match, size)
    if limits is None or (match["old"] and unit not in DURATIONS):
        return None
    if match["old"] and len(limits) == 1 and not limits[0][0]:
        limits = age(limits[0][1], size)
    noun = "hour" if unit in DURATIONS else "pound"
    if match["old"]:
        shown: tuple[str, ...] = ("old",)
    elif match["currency"] or unit == "percent":
        shown = ("$", "20") if match["currency"] else ("20", "%")
    elif match["gap"] == "-" or before in ("a", "an") or _modifies(match["unit"], after):
        shown = ("20", "-", noun)
    else:
        shown = ("20", noun + "s")
    bound = joined(match["bound"] or match["between"] or "")
    shown = ("over", *shown) if bound in _PREPOSITIONS and not match["old"] else shown
    preposition = bound if bound in ("over", "under", "above", "below") else ""
    return Atom(match.span(), shown, AMOUNT, unit, amount(*limits), preposition)


def age(start: float, size: float) -> list[tuple[str, float]]:
    """One is 18 until the next birthday."""
    return [("≥", start), ("≤", start + 0.999 * size)]


def _ends_range(match: re.Match[str]) -> bool:
    return re.search(r"[0-9] to $", match.string[: match.start()][-9:]) is not None


def _modifies(unit: str, after: str) -> bool:
    """As in "this 500 ml bottle"."""
    noun = word_class("en", (after.rstrip(".,"), NOUN)) in ("noun.artifact", "noun.substance")
    return noun and after not in _FUNCTION_WORDS and not unit.endswith("s")


def _count(match: re.Match[str], before: str, after: str) -> Atom | None:
    limits = _limits(match)
    if limits is None or (match["low"] and not match["between"]):
        return None
    (sign, number), plain = limits[0], re.fullmatch(r"[\w,.]+", match[0])
    if plain or not after[:1].isalpha() or (after in _LISTS["after number"] and sign):
        return None
    if joined(match["bound"] or "") in _PREPOSITIONS:
        sure = number >= 20 or not before[-1:].isalpha() or before in _PLAIN
        if not (sure or before in ("has", "have", "had", "are", "were")):
            return None
    n = int(number)
    names = {"": f"count_{n}", "≥": f"at_least_{n}", ">": f"at_least_{n + 1}", "=": f"exactly_{n}"}
    names |= {"≤": f"at_most_{n}", "<": f"at_most_{n - 1}"}
    whole = n == number > 0 and len(limits) == 1 and sign in names
    name = names[sign] if whole else amount(*limits)
    return Atom(match.span(), ("one" if after == "of" or n == 1 else "20",), COUNT, name, name)
