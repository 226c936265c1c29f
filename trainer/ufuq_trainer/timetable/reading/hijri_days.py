"""The Hijri months and years that a sheet names, and the days on which those months may start."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from ufuq import UfuqError, get_language, to_gregorian, to_hijri

from ...data.user_table.text import folded

RAMADAN = "ramadan ramadhan ramadaan ramadhaan ramazan ramzan ramadana رمضان рамадан রমজান"
_OTHER_SPELLINGS = {
    8: "shaaban syaban syaaban chaabane saban",
    9: f"{RAMADAN} imsakiye imsakiyah imsakiah imsakia امساكية",
    10: "syawal shawal chawwal sevval",
}
_HIJRI_YEAR = re.compile(r"(?<!\d)1[345]\d\d(?!\d)")


@cache
def _spellings() -> dict[str, int]:
    names = zip(*(get_language(tag).hijri_months for tag in ("en", "ar")), strict=True)
    return {
        folded(name): number
        for number, own in enumerate(names, 1)
        for name in (*own, *_OTHER_SPELLINGS.get(number, "").split())
    }


def hijri_months_in(text: str) -> set[int]:
    key = folded(text)
    return {number for name, number in _spellings().items() if name in key}


def hijri_years_in(text: str) -> list[int]:
    return [int(year) for year in _HIJRI_YEAR.findall(text)]


def month_starts(text: str, civil_years: list[int], calendar: str) -> Iterator[date]:
    """The first days of the months that `text` names, in its Hijri years or the civil ones."""
    stated = hijri_years_in(text)
    middles = [to_hijri(date(year, 7, 1), calendar).year for year in civil_years if not stated]
    for year in stated or sorted({each + step for each in middles for step in (-1, 0, 1)}):
        for month in hijri_months_in(text):
            with suppress(UfuqError):  # beyond the calendar's first or last year
                start = to_gregorian(year, month, 1, calendar)
                if stated or {start.year, (start + timedelta(29)).year} & {*civil_years}:
                    yield start
