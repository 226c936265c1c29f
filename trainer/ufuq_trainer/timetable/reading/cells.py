"""What a timetable's cells say beyond a plain time: dittos, bare minutes, and "10 min after"."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo
from functools import lru_cache

import numpy as np
from dateutil.parser import isoparse

from ...data.user_table import Column
from ...data.user_table.clocks import parse_clock, parse_clocks
from ...data.user_table.text import is_blank, words
from ..printed import PRAYERS, Times
from .headings import JUMUAH, mentions, recognise

YEAR = re.compile(r"(?<!\d)(?:19|20|21)\d\d(?!\d)")
STAMP = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d")
DITTO_MARKS = frozenset({'"', "''", "”", "“", "〃", ",,", "//", "„", "»", "′′", "↓", "do", "ditto"})
CLOCK = r"(?<![\d:./-])\d{1,2}[:.h]\d\d(?::\d\d)?(?![.:-]?\d)(?: ?[ap]\.?m\b\.?)?"
INTERVAL = r"\+ ?\d{1,3}(?![\d:.])(?: ?min\w*)?|(?<![\d:.])\d{1,3} ?min\w*\.?(?: after)?"
_CLOCK = re.compile(CLOCK, re.IGNORECASE)
_INTERVAL = re.compile(INTERVAL, re.IGNORECASE)
_AT_ONCE = "sunset adhan athan azan azaan entry immediately iftar"
_FILLERS = words("after at on the time start begins beginning straight right soon of")
_PLAINLY_A_TIME = re.compile(r"(\d{4}-\d\d-\d\d[ T])?\d{1,2} ?[:.,hH] ?\d\d|\d{3,4}$|0[.,]\d{3}")
_MINUTES_ALONE = re.compile(r":?([0-5]?\d)")
_HOUR = re.compile(r"(\d{1,2}) ?[:.,hH] ?\d\d?(\D*)")
_MARKS = re.compile(
    r" ?(\(\D*\)|\([-+]\d+\)|[*†‡]+|(?<=\d:\d\d)(?:\.\d+)?Z)$|(?<=:\d\d:\d\d)[-+][\d:]+$"
)


@lru_cache(maxsize=4096)
def is_time(cell: str) -> bool:
    """Whether a cell can hardly be anything but a time."""
    cell = _MARKS.sub("", cell)
    return bool(_PLAINLY_A_TIME.match(cell) and parse_clocks([cell])[0])


def on_the_clock(cell: str, tz: tzinfo | None) -> str:
    """A cell such as 2027-01-31T11:05:00Z by the zone's clock. Any other is left alone."""
    if STAMP.match(cell):
        with suppress(ValueError, OverflowError):
            moment = isoparse(cell)
            return f"{moment.astimezone(tz) if moment.tzinfo and tz else moment:%Y-%m-%d %H:%M:%S}"
    return cell


def clocks_in(text: str) -> list[str]:
    """The clock times in a text such as "12:45/1:30"."""
    return [each for each in _CLOCK.findall(text.replace("/", " / ")) if parse_clock(each)]


def interval_in(text: str) -> float:
    """The minutes of the "10 min" or "+10" in a text, or NaN."""
    found = _INTERVAL.search(text)
    return float(re.sub(r"\D", "", found[0])) if found and not mentions(text, "before") else np.nan


@lru_cache(maxsize=4096)
def minutes_after(cell: str) -> float:
    """The minutes that "10 min after", "+10" or "at sunset" give; NaN if a cell says any more."""
    others = [word for word in words(_INTERVAL.sub(" ", cell, 1)) if word not in _FILLERS]
    if ":" in cell or not all(
        mentions(word, _AT_ONCE) or recognise(word).name in PRAYERS for word in others
    ):
        return np.nan
    return 0.0 if mentions(cell, _AT_ONCE) and not _INTERVAL.search(cell) else interval_in(cell)


def is_empty(cell: str) -> bool:
    """Whether a cell of a congregation's column leaves the time as it was."""
    return is_blank(cell) or cell.lower() in DITTO_MARKS or mentions(cell, "same")


def start_times(column: Column) -> Times:
    """A column of times at which prayers begin."""
    cells: list[str] = []
    for cell in column.cells:
        cells.append(cells[-1] if cells and cell.lower() in DITTO_MARKS else cell)
    return times_of(column.heading, _with_hours(cells))


def congregation_times(column: Column) -> tuple[Times, list[list[str]]]:
    """A congregation's column, and the Jumu'ahs that stand in it in place of a time."""
    jumuahs = [clocks_in(cell) for cell in column.cells]
    jumuahs = [
        clocks if len(clocks) > 1 or mentions(cell, JUMUAH) else []
        for cell, clocks in zip(column.cells, jumuahs, strict=True)
    ]
    after = np.array([minutes_after(cell) for cell in column.cells])
    cells = [
        "" if others or np.isfinite(minutes) else cell
        for cell, others, minutes in zip(column.cells, jumuahs, after, strict=True)
    ]
    return replace(times_of(column.heading, _with_hours(cells)), after=after), jumuahs


def times_of(heading: str, cells: list[str]) -> Times:
    clocks = parse_clocks([_MARKS.sub("", cell) for cell in cells])
    return Times(
        heading,
        np.array([clock.seconds / 60 if clock else np.nan for clock in clocks]),
        np.array([bool(clock and clock.twelve_hour) for clock in clocks]),
        np.full(len(cells), np.nan),
    )


def _with_hours(texts: list[str]) -> list[str]:
    """Complete a column that prints the hour only when it changes: 5:13, 12, 10."""
    alone = [text for text in texts if _MINUTES_ALONE.fullmatch(text)]
    # Where 6.00 was saved as 6, such cells are few, or all alike.
    has_minutes = len(set(alone)) > 3 or any(":" in text for text in texts)
    if 2 * len(alone) < sum(map(bool, texts)) or not has_minutes:
        return texts
    completed, hour = [], None
    for text in texts:
        if minutes := _MINUTES_ALONE.fullmatch(text):
            completed.append(f"{hour[1]}:{minutes[1]:0>2}{hour[2]}" if hour else f":{text}")
        else:
            hour = _HOUR.fullmatch(text) or hour
            completed.append(text)
    return completed
