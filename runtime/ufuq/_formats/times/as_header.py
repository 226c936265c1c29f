"""A C header with years of one place's times and their reader, for a chip too small for the core.

The Sun repeats itself every four years, nearly. So each of the six times has one curve of four
years, in steps of four bits. A column is a curve plus the clock's offset plus a correction, or a
correction alone. Corrections are stored as runs of days, and take up whatever does not repeat:
Ramadan, iqamahs, and the Sun's drift.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import islice, pairwise
from textwrap import fill
from typing import NamedTuple

from ..._errors import UfuqError
from ..._prayer.day import PrayerTimes
from ..cells import one_line
from .events import PRAYER_OF_IQAMAH, SIX, moment_of
from .header_reader import READER
from .headings import whereabouts
from .layout import Layout
from .settings import method_in_words
from .wording import days_from

CYCLE_DAYS = 1461
MOST_YEARS = 40
_LONGEST_RUN_DAYS = 255
_MOST_RUNS = 32767  # the reader counts them in 16 bits
_LEAST_STEP, _MOST_STEP = -8, 7
_NO_TIME = -32768
_NO_CURVE = -1
# These err early, to keep the fast or a prayer within its time. All others err late.
_ERR_EARLY = ("imsak", "fajr", "sunrise")
_CURVE_NEAR = {
    **{"imsak": "fajr", "ishraq": "sunrise", "duha": "sunrise", "sunset": "maghrib"},
    **{"first_third": "maghrib", "midnight": "dhuhr", "last_third": "fajr"},
    **{"taraweeh": "isha", **PRAYER_OF_IQAMAH},
}

Allowed = list[range | None]
"""For each day, the minutes that a column may give; None where it has no time."""


class Column(NamedTuple):
    curve: int
    weekdays: int  # a bit for each day, from the table's first, on which it ever has a time
    runs: list[tuple[int, int]]  # days, and the minutes to add on them


def timetable_header(days: Iterable[PrayerTimes], layout: Layout) -> Iterator[str]:
    listed = list(islice(days, 366 * MOST_YEARS + 1))
    if len(listed) > 366 * MOST_YEARS:
        raise UfuqError(f"a header holds at most {MOST_YEARS} years")
    if any((after.date - before.date).days != 1 for before, after in pairwise(listed)):
        raise UfuqError("a header needs every date from its first to its last, in order")
    offsets = [_utc_offset_minutes(day.dhuhr) for day in listed]
    wanted = dict(_wanted(listed, layout))
    curves = [_curve(wanted.get(name) or _allowed(name, listed), offsets) for name in SIX]
    zeros = [0] * len(listed)
    columns = {"utc_offset": _column([range(each, each + 1) for each in offsets], zeros, _NO_CURVE)}
    stored: dict[str, list[int]] = {}
    for name, allowed in wanted.items():
        # A congregation is never before the start that the table gives.
        for day, start in enumerate(stored.get(PRAYER_OF_IQAMAH.get(name, ""), ())):
            if (minutes := allowed[day]) and start > minutes.start:
                allowed[day] = range(start, max(minutes.stop, start + 1))
        near = SIX.index(_CURVE_NEAR.get(name, name if name in SIX else "dhuhr"))
        base = [curves[near][day % CYCLE_DAYS] + each for day, each in enumerate(offsets)]
        exact = [each and (each[-1:] if name in _ERR_EARLY else each[:1]) for each in allowed]
        on_curve, alone = _column(allowed, base, near), _column(exact, zeros, _NO_CURVE)
        column = columns[name] = min(alone, on_curve, key=lambda each: len(each.runs))
        added = (minutes for length, minutes in column.runs for _ in range(length))
        stored[name] = [a + b * (column is on_curve) for a, b in zip(added, base, strict=True)]
    yield _text(listed, layout, curves, columns)


def _wanted(days: Sequence[PrayerTimes], layout: Layout) -> Iterator[tuple[str, Allowed]]:
    for name in layout.columns_in_ramadan:
        yield name, _allowed(name, days)
    for number in range(max(len(day.jumuah) for day in days) if layout.shows_jumuah else 0):
        moments = (next(iter(day.jumuah[number:]), None) for day in days)
        allowed = [_around(*each, False) for each in zip(days, moments, strict=True)]
        yield f"jumuah_{number + 1}", allowed


def _allowed(name: str, days: Sequence[PrayerTimes]) -> Allowed:
    return [_around(day, moment_of(day, name), name in _ERR_EARLY) for day in days]


def _around(day: PrayerTimes, moment: datetime | None, errs_early: bool) -> range | None:
    """The whole minutes on the safe side of a time, and within a minute of it."""
    if moment is None:
        return None
    minutes = 1440 * days_from(day.date, moment) + 60 * moment.hour + moment.minute
    if moment.second or moment.microsecond:
        return range(minutes, minutes + 1) if errs_early else range(minutes + 1, minutes + 2)
    return range(minutes - 1, minutes + 1) if errs_early else range(minutes, minutes + 2)


def _utc_offset_minutes(moment: datetime) -> int:
    offset = moment.utcoffset()
    return round(offset.total_seconds() / 60) if offset else 0


def _curve(allowed: Allowed, offsets: Sequence[int]) -> list[int]:
    """For each day of the cycle, the minute of UTC that suits most of its years."""
    curve: list[int] = []
    for phase in range(min(CYCLE_DAYS, len(allowed))):
        days = range(phase, len(allowed), CYCLE_DAYS)
        votes = [each - offsets[day] for day in days for each in allowed[day] or ()]
        best = max(votes, key=votes.count, default=curve[-1] if curve else 0)
        if curve:
            best = curve[-1] + min(max(best - curve[-1], _LEAST_STEP), _MOST_STEP)
        curve.append(best)
    return curve


def _column(allowed: Allowed, base: Sequence[int], curve: int) -> Column:
    """The fewest runs that keep each day allowed: each goes on for as long as it can."""
    weekdays = [weekday for weekday in range(7) if any(allowed[weekday::7])]
    runs, length, least, most = [], 0, _NO_TIME, -_NO_TIME
    for day, minutes in enumerate(allowed):
        if minutes:
            low, high = minutes[0] - base[day], minutes[-1] - base[day]
        else:
            low, high = _NO_TIME, _NO_TIME if day % 7 in weekdays else -_NO_TIME
        if low > most or high < least or length == _LONGEST_RUN_DAYS:
            runs.append((length, least))
            length, least, most = 1, low, high
        else:
            length, least, most = length + 1, max(least, low), min(most, high)
    return Column(curve, sum(1 << each for each in weekdays), [*runs, (length, least)])


def _text(
    days: Sequence[PrayerTimes], layout: Layout, curves: list[list[int]], columns: dict[str, Column]
) -> str:
    first, last = days[0].date, days[-1].date
    steps = [_packed_steps(curve) for curve in curves]
    runs = [run for column in columns.values() for run in column.runs]
    if len(runs) > _MOST_RUNS:
        raise UfuqError("this is too much for a header: take fewer years or columns, or round them")
    rows, first_run = [], 0
    for column in columns.values():
        rows.append(f"{{{column.curve}, {column.weekdays}, {first_run}}}")
        first_run += len(column.runs)
    table_bytes = sum(map(len, steps)) + 3 * len(runs) + 6 * len(rows) + 2 * len(curves)
    about = (
        "Generated by `ufuq times --format header`. Do not edit.",
        ", ".join(filter(None, (layout.title, whereabouts(layout)))),
        method_in_words(layout.first, layout.wording),
        f"Within a minute on every day from {first} to {last}, and silent on any other.",
        "Imsak, Fajr and sunrise are never late, and no other time is early",
        f"The table takes {table_bytes:,} bytes of flash",
    )
    # The full stop keeps a backslash in a user's text from joining the next line to a comment.
    return "".join(f"// {one_line(line).rstrip('.')}.\n" for line in about) + READER.format(
        columns=_listed(f"UFUQ_TABLE_{name.upper()}" for name in columns),
        first_day=(first - date(1600, 3, 1)).days,
        days=len(days),
        cycle_days=CYCLE_DAYS,
        step_bytes=len(steps[0]),
        starts=_listed(curve[0] for curve in curves),
        steps=",\n".join(f"  {{\n{_listed(each)}\n  }}" for each in steps),
        layout=_listed(rows),
        run_days=_listed(length for length, _ in runs),
        run_minutes=_listed(minutes for _, minutes in runs),
    )


def _packed_steps(curve: list[int]) -> list[int]:
    steps = [0, *(after - before for before, after in pairwise(curve)), 0]
    pairs = zip(steps[::2], steps[1::2], strict=False)
    return [low - _LEAST_STEP | (high - _LEAST_STEP) << 4 for low, high in pairs]


def _listed(items: Iterable[object]) -> str:
    return fill(", ".join(map(str, items)), 100, initial_indent="  ", subsequent_indent="  ")
