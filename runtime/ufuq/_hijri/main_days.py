"""The main days of a Hijri year."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from .._errors import UfuqError, checked_choice
from .._language import Language, get_language
from ..core.months.main_days import OCCASIONS, occasion_length
from .calendar import Calendar
from .dates import DEFAULT_CALENDAR, HijriDate
from .registry import get_calendar

OPTIONAL_DAYS = tuple(name for name, _, _, _, optional in OCCASIONS if optional)


class MainDay(NamedTuple):
    """An occasion that lasts `days` days from `date`. Only `title` depends on the language."""

    name: str
    title: str
    date: date
    days: int
    hijri: HijriDate


def main_days(
    year: int,
    calendar: str | Calendar = DEFAULT_CALENDAR,
    language: str | Language = "en",
    include: Iterable[str] = (),
) -> list[MainDay]:
    """New Year, Ashura, Ramadan, Arafah, both Eids and each month's white days, in date order.

    `include` adds any of "mawlid", "isra_and_miraj", "mid_shaban" and "last_ten_nights", or "all"
    of them. A night is listed with the daytime that follows it. The white days are the 13th to the
    15th. Dhu al-Hijjah's leave out the 13th, a day of Tashriq, which is not fasted.
    """
    chosen, titles, added = (
        get_calendar(calendar),
        get_language(language).main_days,
        _added(include),
    )
    found = []
    for occasion in OCCASIONS:
        name, month, day, _, optional = occasion
        if not optional or name in added:
            hijri = HijriDate(year, month, day, chosen)
            days = occasion_length(occasion, chosen.month_length(year, month))
            found.append(MainDay(name, titles[name], hijri.to_gregorian(), days, hijri))
    return found


def _added(include: Iterable[str]) -> set[str]:
    if not isinstance(include, Iterable):
        raise UfuqError(f"include must be a list of names, not {include!r:.80}")
    names = [include] if isinstance(include, str) else include
    added = {checked_choice("optional day", name, (*OPTIONAL_DAYS, "all")) for name in names}
    return set(OPTIONAL_DAYS) if "all" in added else added
