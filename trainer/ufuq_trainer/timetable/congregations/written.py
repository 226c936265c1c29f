"""A table's congregation times on each of its days, with empty cells filled and slips left out."""

from dataclasses import dataclass, field

import numpy as np

from ufuq import UfuqError
from ufuq.core.civil import FRIDAY
from ufuq.core.mosque.columns import COLUMN_NAMES, PRAYER_OF, column_named

from ...arrays import Floats, Indices, Mask
from ..printed import JUMUAHS, Printed, Times, nearest_reading
from ..wording import clock_text, column_title, weekday_list
from .days import Days

# Some schools hold Jumu'ah before noon.
_JUMUAH_LEAD_MIN = 90
_LONGEST_REPEAT_GAP_DAYS, _MOST_EMPTY_WEEKDAYS = 31, 3


@dataclass
class Written:
    """`minutes` are by column, on the zone's clock, for each of `Days`; NaN where none is given.

    `evidence` lacks the repeats of a time that the Sun overtook, in a table left unfinished.
    `not_held` has the words, such as "on Sunday", for the days that a column always leaves empty.
    """

    minutes: dict[str, Floats] = field(default_factory=dict)
    evidence: dict[str, Mask] = field(default_factory=dict)
    not_held: dict[str, str] = field(default_factory=dict)
    slips: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def prayer_of(column: str) -> str:
    return COLUMN_NAMES[PRAYER_OF[column_named(column)]]


def written_times(printed: Printed, days: Days, clock_shifts: Floats) -> Written:
    """`clock_shifts` says by how much each row's clock is ahead of the zone's."""
    written, run_out = Written(), []
    columns = _with_early_jumuahs(printed.congregations, days, clock_shifts)
    for column in sorted(columns, key=column_named):
        times = columns[column]
        start, end = (each[days.rows] for each in days.window(prayer_of(column)))
        earliest = start - _JUMUAH_LEAD_MIN * (column in JUMUAHS)
        if column == "taraweeh" and "isha_iqamah" in written.minutes:
            start = np.fmax(start, written.minutes["isha_iqamah"][days.rows])
        minutes = _on_the_clock(times, start + clock_shifts, column) - clock_shifts
        is_written = np.isfinite(minutes) | np.isfinite(times.after)
        is_written |= printed.voids.get(column, False)
        fridays = days.weekdays[days.rows] == FRIDAY
        is_held = ~(fridays & (column == "dhuhr_iqamah" and "jumuah" in columns))
        if column in JUMUAHS:
            is_held = fridays
            # Beside a first Jumu'ah, an empty second one is none.
            is_written |= np.isfinite(columns["jumuah"].minutes)
        elif column == "taraweeh":
            is_held = is_written | days.ramadan_nights[days.rows]
        elif words := _always_empty(days, column, days.rows[is_held], ~is_written[is_held]):
            written.not_held[column], is_held = words, is_held & is_written
        source = np.maximum.accumulate(np.where(is_written, np.arange(len(minutes)), -1))
        minutes = np.where(
            source < 0, np.nan, np.fmax(minutes[source], start + times.after[source])
        )
        is_outside = is_held & (
            (minutes < np.where(is_written, earliest, start)) | (minutes >= end)
        )
        slips = np.flatnonzero(is_outside & is_written)
        # A minute early is only another rounding of the start.
        astray = np.sum(minutes[slips] != start[slips] - 1)
        if 2 * astray > max(int(np.sum(is_written & is_held)), 4):
            raise UfuqError(
                f"most times under {times.heading!r} in {printed.path} are outside the time of "
                f'{prayer_of(column)}: say what they are with --column, or "ignore={times.heading}"'
            )
        written.slips += [
            f"{printed.locations[row]}: {column} on {printed.dates[row]} is "
            f"{clock_text(minutes[row])}, "
            f"outside {clock_text(start[row])} to {clock_text(end[row])}"
            for row in slips
        ]
        is_far = np.diff(days.rows, prepend=days.rows[0]) > _LONGEST_REPEAT_GAP_DAYS
        has_lapsed = _since(is_outside | is_far | (~is_held & (column == "taraweeh")), source)
        has_lapsed &= ~is_written
        if np.sum(has_lapsed & is_held & np.isfinite(minutes)) > 1 and column != "taraweeh":
            run_out.append(column_title(column))
        minutes[is_outside | has_lapsed | ~is_held] = np.nan
        if np.isfinite(minutes).any():
            written.minutes[column] = np.full(len(days.dates), np.nan)
            written.minutes[column][days.rows] = minutes
            is_overtaken = np.isin(source, source[is_outside]) & ~is_written
            written.evidence[column] = np.isin(np.arange(len(days.dates)), days.rows[~is_overtaken])
    if run_out:
        written.notes.append(
            f"An empty cell repeats the one above only while that is within the prayer's time. "
            f"After that the rule gives {', '.join(run_out)}, marked as estimated."
        )
    _put_jumuahs_in_order(written.minutes)
    return written


def _with_early_jumuahs(columns: dict[str, Times], days: Days, shifts: Floats) -> dict[str, Times]:
    """Dhuhr's column gives the Jumu'ah if, on several Fridays, it is before Dhuhr begins."""
    if not (dhuhr := columns.get("dhuhr_iqamah")) or "jumuah" in columns:
        return columns
    start, fridays = days.starts["dhuhr"][days.rows] + shifts, days.weekdays[days.rows] == FRIDAY
    is_early = _on_the_clock(dhuhr, start, "dhuhr_iqamah") < start
    if not is_early[~fridays].sum() + 3 <= is_early[fridays].sum():
        return columns
    return columns | {"jumuah": dhuhr}


def _always_empty(days: Days, column: str, at: Indices, is_empty: Mask) -> str:
    """The words for exactly the empty ones of some days, if any fit."""
    if is_empty.sum() < 3 or (~is_empty).sum() < 3:
        return ""
    ramadan, summer = days.ramadan(prayer_of(column)), days.is_summer
    weekdays = np.unique(days.weekdays[at][is_empty])[:_MOST_EMPTY_WEEKDAYS]
    options = {"in Ramadan": ramadan, "outside Ramadan": ~ramadan}
    options |= {"in summer time": summer, "in winter time": ~summer}
    options[f"on {weekday_list(weekdays)}"] = np.isin(days.weekdays, weekdays)
    return next((words for words, each in options.items() if (each[at] == is_empty).all()), "")


def _on_the_clock(times: Times, start: Floats, column: str) -> Floats:
    """Each time in the half of the day that suits its prayer, without seconds."""
    minutes = nearest_reading(times, start + 180, is_noon=prayer_of(column) == "dhuhr")
    # As the start is rounded, so that "5 min after" stays five minutes.
    whole: Floats = np.floor(minutes) if column == "fajr_iqamah" else np.ceil(minutes)
    return whole


def _since(happened: Mask, source: Floats) -> Mask:
    """Whether something has happened on a row from each one's source row to itself."""
    last = np.maximum.accumulate(np.where(happened, np.arange(len(happened)), -2))
    since: Mask = last >= source
    return since


def _put_jumuahs_in_order(minutes: dict[str, Floats]) -> None:
    if found := [minutes.pop(name) for name in JUMUAHS if name in minutes]:
        ordered = np.sort(found, axis=0)
        ordered[1:][ordered[1:] == ordered[:-1]] = np.nan
        for name, each in zip(JUMUAHS, np.sort(ordered, axis=0), strict=False):
            if np.isfinite(each).any():
                minutes[name] = each
