"""The days that are shown together: a month's sheet, or one day."""

from itertools import groupby

from ...core.months.days import NO_OCCASION, occasion_on
from ...core.months.main_days import OCCASIONS

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ..._prayer.day import PrayerTimes
    from .layout import Layout

# Ramadan is named as a month, and the white days come in every one.
_UNNAMED_DAYS = ("ramadan", "white_days")


class Page:
    """Its `columns` are the layout's, with Imsak if it has a fast and Taraweeh if it has one."""

    def __init__(self, days: "list[PrayerTimes]", layout: "Layout") -> None:
        self.days, self._layout = days, layout
        self._has_fasts = any(map(layout.may_be_fasted, days))
        columns = layout.columns_in_ramadan if self._has_fasts else layout.columns
        if "taraweeh" in columns and not any(day.taraweeh for day in days):
            columns = tuple(name for name in columns if name != "taraweeh")
        self.columns = columns

    def meal_at(self, event: str) -> str:
        """In Ramadan, the name of the meal that this time ends or begins."""
        if not self._has_fasts or event not in ("imsak", "fajr", "maghrib"):
            return ""
        layout = self._layout
        meals = layout.wording.language.prayers
        if event == "fajr":
            # A Fajr that is learned or was delayed can be after dawn.
            is_late = layout.has_intervals or layout.method.offsets.get("fajr", 0) > 0
            return "" if is_late or "imsak" in self.columns else meals["suhoor"]
        return meals["iftar" if event == "maghrib" else "suhoor"]

    def main_day(self, day: "PrayerTimes") -> str:
        """The title of the Eid or other main day that this is, or nothing."""
        hijri = self._layout.hijri(day.date)
        row = occasion_on(hijri.month, hijri.day, False)
        if row == NO_OCCASION or (name := OCCASIONS[row][0]) in _UNNAMED_DAYS:
            return ""
        return self._layout.wording.language.main_days[name]


def pages(days: "Iterable[PrayerTimes]", layout: "Layout") -> "Iterator[Page]":
    """The days by civil month, or all together if they fit one page, as a Hijri month does."""
    if layout.is_one_page:
        yield Page(list(days), layout)
        return
    for _, month in groupby(days, lambda day: 12 * day.date.year + day.date.month):
        yield Page(list(month), layout)
