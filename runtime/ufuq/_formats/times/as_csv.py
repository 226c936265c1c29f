"""A timetable for a spreadsheet. It starts with the layout that `fit-timetable` reads."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import timedelta

from ..._prayer.day import PrayerTimes
from ..cells import BYTE_ORDER_MARK, inert
from .events import moment_of, rule_behind
from .layout import Layout
from .page import pages
from .ramadan import fast_chance
from .wording import clock_24, days_from, utc_offset

_REMARKS = ("hijri", "utc_offset", "estimated", "other_day", "ramadan_isha", "fast_chance")
_INTERVAL_ENDS = ("fajr_early", "fajr_late", "isha_early", "isha_late")


def timetable_csv(days: Iterable[PrayerTimes], layout: Layout) -> Iterator[str]:
    """Times are on the place's 24-hour clock, and empty where they do not occur."""
    names = (*layout.columns, *(_INTERVAL_ENDS if layout.has_intervals else ()))
    constants = {"method": inert(layout.method.name)}
    if layout.title:
        constants["title"] = inert(layout.title)
    if layout.method.uses_height:
        constants["elevation_m"] = f"{layout.first.elevation_m:g}"
    # Only these cells can need quoting.
    ending = _quoted(["", *constants.values()])
    jumuah = ["jumuah"] if layout.shows_jumuah else []
    heading = ",".join(["date", *names, *jumuah, *_REMARKS, *constants])
    yield f"{'' if ending.isascii() else BYTE_ORDER_MARK}{heading}\n"
    offsets: dict[timedelta | None, str] = {}
    for page in pages(days, layout):
        yield "".join([",".join(_row(day, names, layout, offsets)) + ending for day in page.days])


def _row(
    day: PrayerTimes, names: tuple[str, ...], layout: Layout, offsets: dict[timedelta | None, str]
) -> list[str]:
    on, hijri, events = day.date, layout.hijri(day.date), layout.columns
    moments = [moment_of(day, event) for event in events]
    if layout.has_intervals:
        moments += [*(day.fajr_interval or (None, None)), *(day.isha_interval or (None, None))]
    cells = ["" if moment is None else clock_24(moment) for moment in moments]
    if layout.shows_jumuah:
        cells.append(" ".join(map(clock_24, day.jumuah)))
        events = (*events, "jumuah")
    rules = []
    if estimated := day.estimated:
        rules = [f"{e}:{rule}" for e in events if (rule := rule_behind(estimated, e, day.method))]
    other_days = [
        f"{name}:{days_from(on, moment):+}"
        for name, moment in zip(names, moments, strict=True)
        if moment is not None and moment.day != on.day
    ]
    offset = day.dhuhr.utcoffset()
    return [
        on.isoformat(),
        *cells,
        hijri.isoformat(),
        offsets.get(offset) or offsets.setdefault(offset, utc_offset(day.dhuhr)),
        " ".join(rules),
        " ".join(other_days),
        "true" if day.ramadan_isha else "false",
        f"{fast_chance(on, hijri):g}",
    ]


def _quoted(cells: Iterable[str]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerow(cells)
    return text.getvalue()
