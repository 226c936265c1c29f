"""The names of months and weekdays. A column has one language, to which it may add English."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from babel.dates import get_day_names, get_month_names

from .text import folded, words

_LANGUAGES = (
    "en ar ar_DZ ar_MA ar_SY bn bs da de es fa fr id it ms nb nl pt ru sv tr ur "
    "az bg el fi ha hi kk ku mk ml pl ps ro so sq sw ta th uz"
)
# Names in use that the Unicode locale data spells otherwise.
_MORE_MONTHS = {"pebruari": 2, "agt": 8, "ags": 8, "ogos": 8, "nop": 11, "nopember": 11}
_MORE_WEEKDAYS = {"weds": 2, "jumuah": 4, "jummah": 4, "juma": 4, "ahad": 6}
_SHORTEST_MONTH, _SHORTEST_WEEKDAY = 3, 2
_WEEKDAYS_OF_A_WEEK = 4
_MOST_SPELLINGS, _MOST_WORDS = 200, 5

_Words = tuple[str, ...]


class Named(NamedTuple):
    """A cell's month, and its weekday from 0 for Monday."""

    month: int | None
    weekday: int | None


def named_in(cells: Iterable[str]) -> list[Named]:
    """What each cell names, in the language that explains most of them.

    "Sat" is a Hausa month and "Mar" a French weekday, so no cell can be read alone.
    """
    spellings = [tuple(w for w in words(c) if not w.isdecimal())[:_MOST_WORDS] for c in cells]
    counts = Counter(filter(None, spellings))
    common = [each for each, _ in counts.most_common(_MOST_SPELLINGS)]
    best, most = "en", -1
    for language in _LANGUAGES.split() if counts else ():
        found = _in_language(common, language).items()
        explained = sum(counts[each] * (2 - named.count(None)) for each, named in found)
        if explained > most:
            best, most = language, explained
        if most == sum(counts[each] * len(each) for each in common):
            break
    known = _in_language(list(counts), best) if counts else {}
    return [known.get(each, Named(None, None)) for each in spellings]


def months_in_title(text: str) -> list[int]:
    """Whole names in any language, or else English abbreviations."""
    keys = _with_pairs(words(text)[:40])
    whole = [_whole_month_names()[key] for key in keys if key in _whole_month_names()]
    return whole or [_months("en")[key] for key in keys if key in _months("en")]


def _with_pairs(names: _Words) -> _Words:
    # The Levant's months have two words.
    return (*map("".join, pairwise(names)), *names)


def _in_language(spellings: list[_Words], language: str) -> dict[_Words, Named]:
    months, weekdays = _months(language), _weekdays(language)
    days = {each: next((k for k in _with_pairs(each) if k in weekdays), "") for each in spellings}
    is_weekly = len({weekdays[key] for key in days.values() if key}) >= _WEEKDAYS_OF_A_WEEK
    found = {}
    for each, day in days.items():
        keys = [key for key in _with_pairs(each) if key in months]
        # The Spanish "mar" is both, and is a lone month only in a column without weekdays.
        if day in keys and (is_weekly or len(keys) > 1):
            keys.remove(day)
        elif day in keys:
            day = ""
        found[each] = Named(months[keys[0]] if keys else None, weekdays.get(day))
    return found


@cache
def _months(language: str) -> dict[str, int]:
    english = _MORE_MONTHS if language == "en" else _months("en")
    return english | _spellings(get_month_names, language, _SHORTEST_MONTH)


@cache
def _weekdays(language: str) -> dict[str, int]:
    english = _MORE_WEEKDAYS if language == "en" else _weekdays("en")
    return english | _spellings(get_day_names, language, _SHORTEST_WEEKDAY)


@cache
def _whole_month_names() -> dict[str, int]:
    tables = (_names(get_month_names, each, "wide") for each in reversed(_LANGUAGES.split()))
    return {name: number for table in tables for name, number in table.items()}


def _names(source: Any, language: str, width: str) -> dict[str, int]:
    tables = (source(width, context, language) for context in ("format", "stand-alone"))
    return {folded(name): number for table in tables for number, name in table.items()}


def _spellings(source: Any, language: str, shortest: int) -> dict[str, int]:
    """Whole names, the locale's abbreviations, and any beginning that only one name has."""
    whole = _names(source, language, "wide")
    meanings: dict[str, set[int]] = {}
    for name, number in whole.items():
        for size in range(shortest, len(name)):
            meanings.setdefault(name[:size], set()).add(number)
    cut = {key: min(numbers) for key, numbers in meanings.items() if len(numbers) == 1}
    return cut | _names(source, language, "abbreviated") | whole
