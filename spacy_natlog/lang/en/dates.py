"""Dates and times of day, found in a sentence's text, and as phrases."""

import re
from collections.abc import Iterator

from ...lexicon.wordnet import word as wordnet
from ...logic.tree import NOUN, TIME, WHEN, Phrase
from ..lists import sections
from .atoms import MOMENT, Atom
from .numbers import NUMERALS, any_of, neighbours
from .words import Word

_LISTS = sections("en", "times")
_MONTHS = {name: n for n, month in enumerate(_LISTS["months"], 1) for name in (month, month[:3])}
_BOUNDS = {word: name[6:] for name, words in _LISTS.items() if "bound" in name for word in words}
_BEFORE_YEAR = {*_BOUNDS, *_LISTS["before year"]} - {"on", "at"}

_MONTH, _DAY = any_of(_MONTHS), r"(?:[12][0-9]|3[01]|0?[1-9])(?=(?:st|nd|rd|th)?\b(?![:.,][0-9]))"
_ENDING, _YEAR = "(?:st|nd|rd|th)?", r"(?:1[5-9]|20)[0-9]{2}"
_WEEKDAY = rf"(?P<w>{any_of(_LISTS['weekdays'])})"
_FORMS = [
    rf"(?P<y>{_YEAR})-(?P<m>0[1-9]|1[0-2])-(?P<d>[0-3][0-9])",
    rf"(?:{_WEEKDAY},? )?(?:the )?(?P<d>{_DAY}){_ENDING} (?:of )?(?P<m>{_MONTH})"
    rf"(?:,? (?P<y>{_YEAR}))?",
    rf"(?:{_WEEKDAY},? )?(?P<m>{_MONTH}) (?P<d>{_DAY}){_ENDING}(?:,? (?P<y>{_YEAR}))?",
    rf"(?P<m>{_MONTH})(?:,| of)? (?P<y>{_YEAR})",
    rf"{_WEEKDAY}(?: (?P<p>{any_of(_LISTS['parts'])}))?",
    r"(?P<hour>[0-2]?[0-9])(?::(?P<minute>[0-5][0-9]))? ?(?P<half>[apAP])(?:[mM]|\.[mM]\.?)",
    r"(?P<hour>[0-2]?[0-9]):(?P<minute>[0-5][0-9])",
    rf"(?P<hour>1?[0-9]|{any_of(NUMERALS)}) o['’]clock",
    r"(?P<noon>noon|midday)",
    rf"the (?P<decade>{_YEAR})s",
    rf"(?P<m>{any_of(_LISTS['months'])})",
    rf"(?P<y>{_YEAR})",
]
_START, _END = r"(?<![\w$€£¥:./-])", r"(?![\w/]|[:.,][0-9])"
_PATTERNS = [re.compile(_START + form.replace(" ", r"\s") + _END) for form in _FORMS]
_HAS_TIME = re.compile(rf"[0-9]|day|noon|clock|{_MONTH}")


def moments(text: str) -> Iterator[Atom]:
    """The longer forms come first."""
    for pattern in _PATTERNS if _HAS_TIME.search(text) else ():
        for match in pattern.finditer(text):
            found = {name: part for name, part in match.groupdict().items() if part}
            before, after = neighbours(text, match)
            # "May" may be a name, and "2000" a count.
            counts = after.endswith("s") and wordnet("en", (after[:-1], NOUN))
            if found.keys() in ({"m"}, {"y"}) and (before not in _BEFORE_YEAR or counts):
                continue
            if found.get("decade", "").endswith("00") or (
                before == "by" and match[0].isdigit() and match[0] < "1900"
            ):
                continue  # "the 1800s" may be a century
            shown = "Monday" if found.keys() & {"d", "w"} else "June" if "m" in found else "noon"
            shown = "1990" if found.keys() <= {"y", "decade"} else shown
            yield Atom(match.span(), (shown,), MOMENT, _fields(found))


def _fields(found: dict[str, str]) -> str:
    if "decade" in found:
        return f"≥y{found['decade']}≤y{int(found['decade']) + 9}"
    if "noon" in found:
        return "t720"
    if "hour" in found:
        hour = int(NUMERALS.get(found["hour"], found["hour"]))
        known = "half" in found or hour > 12 or found["hour"][0] == "0"
        hour = hour % 12 + 12 * (found["half"] in "pP") if "half" in found else hour
        return f"{'t' if known else 'c'}{60 * hour + int(found.get('minute', 0))}"
    values = {"m": _MONTHS, "w": _places("weekdays"), "p": _places("parts")}
    names = (name for name in "ymdwp" if name in found)
    return "".join(f"{n}{int(values.get(n, {}).get(found[n], found[n]))}" for n in names)


def _places(section: str) -> dict[str, int]:
    return {word: place for place, word in enumerate(_LISTS[section], 1)}


def when(preposition: Word | None, moment: Word) -> Phrase | None:
    """The time at which something happens, if that is what the words give."""
    sign = _BOUNDS.get(preposition.text) if preposition else ""
    ranged = moment.text.startswith("≥")
    if (
        moment.atom != MOMENT
        or moment.children
        or moment.determiner
        or sign is None
        or (sign and ranged)
    ):
        return None
    cue = preposition.span if preposition else moment.cue
    return Phrase(sign + moment.text, TIME, WHEN, "during", span=moment.span, cue=cue)


def happens_once(verb: str) -> bool:
    return verb in _LISTS["once"]
