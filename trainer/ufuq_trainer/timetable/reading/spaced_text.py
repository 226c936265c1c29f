"""Text in which spaces part the cells, as in a PDF's, so that an empty cell leaves no trace."""

import re
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ufuq import UfuqError

from ...arrays import Floats
from ...data.user_table.grid import MAX_COLUMNS, Row, Sheet, at_most, lines_of, row_of
from ...data.user_table.text import cleaned
from ..printed import MAX_ROWS
from ..wording import runs
from .cells import CLOCK, DITTO_MARKS, INTERVAL, clocks_in, times_of
from .headings import IQAMAH, NOT_TIMES, recognise

LEAST_TIMES, _MOST_TIMES = 3, 30
_MARKS = "|".join(map(re.escape, sorted({*DITTO_MARKS, "-", "--"} - {"do", "ditto"})))
_CELL = re.compile(
    rf"({CLOCK}(?: ?[/&,] ?\d\d?:\d\d(?: ?[ap]m)?)*|{INTERVAL}|(?<!\S)(?:{_MARKS}|sunset)(?!\S))",
    re.IGNORECASE,
)
_FOOTNOTE_MARKS = re.compile(r" ?\*|\([-+][-+/\d]+\)")
_GAP = re.compile(r"(?<=\d[:.h]\d\d)\s+(?=\d)")
# What it costs, in minutes of difference, to put a time in a column.
_CLOCK_CHANGE_MIN, _UNLIKE_MIN = 3.0, 30.0
_LEAP_MIN = 90

_Grid = list[list[str]]


class _Day(NamedTuple):
    """`lead` has the words and numbers that date the times."""

    where: str
    line: str
    lead: list[str]
    times: list[str]


def is_spaced(text: str) -> bool:
    """Whether the times are parted by nothing but spaces."""
    time, top = r"\d[:.h]\d\d(?: ?[apAP][mM])?", text[:20_000]
    parted = len(re.findall(rf'{time}"? *[,;\t|؛،]', top))
    return len(re.findall(rf"{time}[ \xa0]+\d\d?[:.h]\d", top)) > max(parted, 4)


def spaced_sheets(path: Path, text: str) -> list[Sheet]:
    """One for each page."""
    numbered = enumerate(lines_of(text), 1)
    lines = (Row(f"line {n}", [line[:2000]] * bool(line.strip()), 1) for n, line in numbered)
    pages: list[list[tuple[str, str]]] = []
    for where, (line,), _ in at_most(path, lines, MAX_ROWS):
        if not pages or "\f" in line:
            pages.append([])
        pages[-1].append((where, line))
    return [spaced_sheet(path, page) for page in pages]


def spaced_sheet(path: Path, lines: list[tuple[str, str]]) -> Sheet:
    """From each line's place and text. A row has its times, its words, and then its numbers."""
    split = [(Row(where, [line], 1), _days_on(path, where, line)) for where, line in lines]
    items: list[Row | _Day] = []
    for has_days, run in groupby((e for e in split if e[0].text.strip()), lambda e: bool(e[1])):
        pairs = list(run)
        items += [] if has_days else [row for row, _ in pairs]
        for half in range(max(len(days) for _, days in pairs)):
            items += [days[half] for _, days in pairs if half < len(days)]
    rows = [row_of(each.where, each.cells) if isinstance(each, Row) else None for each in items]
    days = {at: each for at, each in enumerate(items) if isinstance(each, _Day)}
    grid = _aligned(list(days.values()))
    for (at, day), times in zip(days.items(), grid, strict=True):
        numbers = [word for word in day.lead if re.search(r"\d", word)]
        names = " ".join(word for word in day.lead if word not in numbers)
        rows[at] = row_of(day.where, [*times, names, *numbers])
    if days:
        titles = [each.text for each in items[: min(days)] if isinstance(each, Row)]
        headings = _headings(titles[-4:], len(grid[0]))
        rows.insert(min(days), Row("the header", headings, MAX_COLUMNS))
    return Sheet("", " ", [row for row in rows if row and row.cells])


def _days_on(path: Path, where: str, line: str) -> list[_Day]:
    """The days on a line: two where half-months stand side by side, and none on a line of text."""
    text = _FOOTNOTE_MARKS.sub("", cleaned(line))
    if len(re.findall(r"\d:\d\d", text)) >= LEAST_TIMES:
        text = re.sub(r"^(\D*\d+)\.(?=\d)", r"\1/", text)  # so that 01.02 is a date
    days = [_Day(where, line, [], [])]
    for index, piece in enumerate(_CELL.split(text)):
        if index % 2 and (days[-1].times or clocks_in(piece)):
            days[-1].times.append(piece)
        elif days[-1].times and re.search(r"\d", piece):
            days.append(_Day(where, "", piece.split(), []))
        elif not days[-1].times:
            days[-1].lead.extend(piece.split())
    if len(days) > 1 and not days[-1].times:
        after = days.pop().lead  # the date, on a page that reads from the right
        days[0].lead.extend(() if re.search(r"\d", "".join(days[0].lead)) else after)
    if any(len(day.times) > _MOST_TIMES for day in days):
        raise UfuqError(f"{path}, {where}: over {_MOST_TIMES} times on a line")
    is_data = all(len(e.times) >= LEAST_TIMES and re.search(r"\d", "".join(e.lead)) for e in days)
    return days if is_data else []


def _headings(titles: list[str], count: int) -> list[str]:
    """The header's own words, if they can be parted into one heading for each column of times."""
    for title in reversed(titles):
        single = re.sub(r"(?i)\bsun (rise|set)", r"Sun\1", cleaned(title)).split()
        grouped: list[str] = []
        for word in single:
            if not grouped or recognise(word).name not in ("", IQAMAH):
                grouped.append(word)
            else:
                grouped[-1] += f" {word}"
        for parts in (list(map(cleaned, re.split(r"\s{2,}", title))), grouped, single):
            names = [recognise(each).name for each in parts]
            places = [at for at, name in enumerate(names) if name not in ("", *NOT_TIMES)]
            if len(places) == count and places[-1] - places[0] < count:
                return parts[places[0] : places[-1] + 1]
    return []


def _aligned(days: list[_Day]) -> _Grid:
    """Each day's times in columns: as they stand on the page, unless their lines have slid."""
    by_time = _by_time([day.times for day in days])
    by_place = _by_place(days)
    return min(by_place, by_time, key=_leaps) if by_place and by_place != by_time else by_time


def _by_place(days: list[_Day]) -> _Grid:
    """Nothing unless white space runs down the page between the columns."""
    # Where every gap is alike, an empty cell may have left none.
    if len({gap for day in days for gap in _GAP.findall(day.line)}) < 2:
        return []
    is_inked, starts = np.zeros(max(len(day.line) for day in days), bool), []
    for day in days:
        own, end = [], 0
        for time in day.times:
            # By its beginning, as marks and spaces have been taken out of the rest.
            if (start := day.line.find(time[: len("5:30")], end)) < 0:
                return []
            own.append(start)
            is_inked[start : (end := start + len(time))] = True
        starts.append(own)
    edges = [last for _, last in runs(is_inked)]
    rows = [
        dict(zip(np.searchsorted(edges, own), day.times, strict=True))
        for day, own in zip(days, starts, strict=True)
    ]
    if sum(map(len, rows)) < sum(map(len, starts)) or len(edges) > _MOST_TIMES:
        return []
    return [[row.get(column, "") for column in np.arange(len(edges))] for row in rows]


def _leaps(rows: _Grid) -> int:
    """How often a column's time is hours from the one above it."""
    columns = (times_of("", list(cells)).minutes for cells in zip(*rows, strict=True))
    steps = np.concatenate([np.diff(each[np.isfinite(each)]) for each in columns])
    return int(np.sum(np.abs((steps + 360) % 720 - 360) > _LEAP_MIN))


def _by_time(rows: _Grid) -> _Grid:
    """Each line's times under the nearest of the fullest line's, working outwards from that."""
    fullest = max(range(len(rows)), key=lambda at: len(rows[at]), default=0)
    for order in (range(fullest, len(rows)), range(fullest, -1, -1)) if rows else ():
        last = times_of("", rows[fullest]).minutes
        for at in order:
            if len(rows[at]) < len(last):
                columns = _nearest_columns(times_of("", rows[at]).minutes, last)
                cells = dict(zip(columns, rows[at], strict=True))
                rows[at] = [cells.get(column, "") for column in range(len(last))]
            minutes = times_of("", rows[at]).minutes
            last = np.where(np.isnan(minutes), last, minutes)
    return rows


def _nearest_columns(minutes: Floats, last: Floats) -> list[int]:
    """The column of each time, in order, given each column's last time."""
    apart = np.abs((minutes[:, None] - last + 360) % 720 - 360)
    costs = np.minimum(apart, np.abs(apart - 60) + _CLOCK_CHANGE_MIN)
    costs = np.nan_to_num(costs, nan=_UNLIKE_MIN) * ~(np.isnan(minutes)[:, None] & np.isnan(last))
    for cell in range(1, len(costs)):
        costs[cell] += np.append(np.inf, np.minimum.accumulate(costs[cell - 1])[:-1])
    columns = [len(last)]
    for each in costs[::-1]:
        columns.append(int(each[: columns[-1]].argmin()))
    return columns[:0:-1]
