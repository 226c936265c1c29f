"""A table's congregation times on each of its days, with empty cells filled and slips left out."""

from dataclasses import dataclass, field

import numpy as np

from ufuq import UfuqError
from ufuq.core.civil import FRIDAY
from ufuq.core.mosque.columns import COLUMN_NAMES, PRAYER_OF, column_named

from ...arrays import Floats, Mask
from ..printed import JUMUAHS, Printed, Times, nearest_reading
from ..wording import clock_text, column_title
from .days import Days

# Some schools hold Jumu'ah before noon.
_JUMUAH_LEAD_MIN = 90
_LONGEST_REPEAT_GAP_DAYS = 31


@dataclass
class Written:
    """`minutes` are by column, on the zone's clock, for each of `Days`; NaN where none is given."""

    minutes: dict[str, Floats] = field(default_factory=dict)
    slips: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def prayer_of(column: str) -> str:
    return COLUMN_NAMES[PRAYER_OF[column_named(column)]]


def written_times(printed: Printed, days: Days, clock_shifts: Floats) -> Written:
    """`clock_shifts` says by how much each row's clock is ahead of the zone's."""
    written, run_out = Written(), []
    for column in sorted(printed.held, key=column_named):
        times = printed.held[column]
        start, end = (each[days.rows] for each in days.window(prayer_of(column)))
        earliest = start - _JUMUAH_LEAD_MIN * (column in JUMUAHS)
        if column == "taraweeh" and "isha_iqamah" in written.minutes:
            start = np.fmax(start, written.minutes["isha_iqamah"][days.rows])
        minutes = _on_the_clock(times, start + clock_shifts, column) - clock_shifts
        is_written = np.isfinite(minutes) | np.isfinite(times.after)
        is_written |= printed.voids.get(column, False)
        is_held = np.ones(len(minutes), bool)
        if column in JUMUAHS:
            is_held = days.weekdays[days.rows] == FRIDAY
            # Beside a first Jumu'ah, an empty second one is none.
            is_written |= np.isfinite(printed.held["jumuah"].minutes)
        elif column == "taraweeh":
            is_held = is_written | days.ramadan_nights[days.rows]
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
    if run_out:
        written.notes.append(
            f"An empty cell repeats the one above only while that is within the prayer's time. "
            f"After that the rule gives {', '.join(run_out)}, marked as estimated."
        )
    _put_jumuahs_in_order(written.minutes)
    return written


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
