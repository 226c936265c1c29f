"""A timetable as it is printed, before anything is made of it."""

from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

import numpy as np

from ufuq import Place, UfuqError
from ufuq.core.events import JUMUAH, TARAWEEH
from ufuq.core.layout import TIME_NAMES
from ufuq.core.mosque.columns import COLUMN_NAMES

from ..arrays import Floats, Indices, Mask
from .wording import runs

MIN_DAYS, MAX_ROWS = 5, 40_000
# A table this long shows how its times move with the seasons.
HALF_YEAR_DAYS = 180
_ROWS_NAMED = 6
EVENTS = TIME_NAMES
PRAYERS = tuple(event for event in EVENTS if event != "sunrise")
JUMUAHS = COLUMN_NAMES[JUMUAH:TARAWEEH]


@dataclass(frozen=True)
class Times:
    """One column: minutes after 00:00 as written, or NaN, and which may lack their "pm".

    `after` has the minutes of a cell that says "10 min after", and is NaN elsewhere.
    """

    heading: str
    minutes: Floats
    twelve_hour: Mask
    after: Floats

    @property
    def count(self) -> int:
        return int(np.isfinite(self.minutes).sum())


def evenly_spaced(count: int, most: int) -> Indices:
    """At most so many of `count` rows, from the first to the last."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.intp)


def minutes_between(first: Times, second: Times) -> Floats:
    """From one column to a near one, whichever half of the day each is written in."""
    return (second.minutes - first.minutes + 360) % 720 - 360


def nearest_reading(times: Times, near: Floats, is_noon: bool) -> Floats:
    """Each time in the half of the day that is nearest to `near`.

    A time that says am or pm is moved only as a slip: at noon, or against the rest of its column.
    """
    half_days = np.round((near - times.minutes) / 720)
    is_moved = (half_days % 2 == 1) & ~times.twelve_hour
    is_open = times.twelve_hour | (is_noon or 2 * is_moved.sum() < times.count)
    period = np.where(is_open, 720, 1440)
    minutes: Floats = times.minutes + period * np.round((near - times.minutes) / period)
    return minutes


@dataclass
class Printed:
    """Rows in order of date. `notes` say how the file was read; `unreadable` what could not be.

    `times` are the starts by event, and `congregations` are by column.
    `voids` marks the cells of those that are not empty, and so repeat nothing, yet give no time.
    """

    path: Path
    place: Place
    dates: list[date]
    locations: list[str]
    times: dict[str, Times] = field(default_factory=dict)
    congregations: dict[str, Times] = field(default_factory=dict)
    voids: dict[str, Mask] = field(default_factory=dict)
    imsak: Times | None = None
    imsak_minutes: int | None = None
    notes: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_first_day_given: bool = False
    do_weekdays_agree: bool = False

    def in_whole_minutes(self) -> "Printed":
        """Seconds rounded away on the safe side: what ends the night down, and the rest up."""

        def whole(times: Times, is_deadline: bool) -> Times:
            return replace(times, minutes=(np.floor if is_deadline else np.ceil)(times.minutes))

        times = {e: whole(each, e in ("fajr", "sunrise")) for e, each in self.times.items()}
        has_seconds = any(np.nansum(each.minutes % 1) for each in self.times.values())
        note = "Seconds were rounded: Fajr and sunrise down, and the other times up."
        notes = self.notes + [note] * has_seconds
        return replace(self, times=times, imsak=self.imsak and whole(self.imsak, True), notes=notes)

    def refusal(self, rows: Mask, problem: str) -> UfuqError:
        """An error that names some rows, and the options that leave them out."""
        named = [f"{self.locations[row]} ({self.dates[row]})" for row in np.flatnonzero(rows)]
        more = f" and {len(named) - _ROWS_NAMED} more" * (len(named) > _ROWS_NAMED)
        skips = [f"--skip {self.dates[a]}" + f"..{self.dates[b]}" * (b > a) for a, b in runs(rows)]
        return UfuqError(
            f"{self.path}, {', '.join(named[:_ROWS_NAMED])}{more}: {problem}. Correct the file, or "
            f"leave those days to the rule with {' '.join(skips[:_ROWS_NAMED])}"
        )

    def sample(self, most_rows: int) -> "Printed":
        """The starts on rows from all through the table."""
        rows = evenly_spaced(len(self.dates), most_rows)
        return replace(
            self,
            dates=[self.dates[row] for row in rows],
            locations=[self.locations[row] for row in rows],
            times={
                event: Times(
                    each.heading, each.minutes[rows], each.twelve_hour[rows], each.after[rows]
                )
                for event, each in self.times.items()
            },
            congregations={},
            imsak=None,
        )
