"""Sheets whose rows are not days: one row for each prayer or for a run of days, or days across."""

import re
from itertools import pairwise
from pathlib import Path

from ufuq import UfuqError

from ...data.user_table.grid import MAX_COLUMNS, MAX_ROWS_ABOVE_HEADER, Row, Sheet, at_most, row_of
from ...data.user_table.text import is_value
from ..printed import MAX_ROWS, MIN_DAYS
from .cells import is_empty, is_time
from .headings import BEGINNING, IQAMAH, LEAST_COLUMNS, NOT_TIMES, mentions, recognise

# Of a row for each prayer: its start, its adhan, its iqamah and its end. More are days across.
_MOST_TIMES_OF_A_PRAYER = 4
# Every second row may be the iqamahs'. A Friday called Jumu'ah is only every seventh.
_LABELLED_SHARE = 0.4
_ROWS_TO_JUDGE = 200
_RANGE = re.compile(r"(\d\d?)(?: ?(?:-|to) ?(\d\d?))?")


def day_by_row(path: Path, sheet: Sheet) -> Sheet:
    """The sheet with one row for each day."""
    return _with_ranges_spread(path, _upright(path, _gathered(sheet)))


def _is_clock(cell: str) -> bool:
    return not cell.isdecimal() and is_time(cell)


def _label(cell: str) -> str:
    """The prayer, or the kind of time, that a cell names."""
    name = "" if is_value(cell) else recognise(cell).name or "start" * mentions(cell, BEGINNING)
    return "" if name in NOT_TIMES else name


def _label_column(rows: list[Row]) -> int | None:
    """The column, left of the times, that says what each row is for."""
    is_narrow = max(sum(map(_is_clock, row.cells)) for row in rows) <= _MOST_TIMES_OF_A_PRAYER
    for at in range(max(at for at, cell in enumerate(rows[0].cells) if _is_clock(cell))):
        labels = list(filter(None, (_label(row.cell(at)) for row in rows)))
        is_varied = IQAMAH in labels or (is_narrow and len(set(labels)) > 1)
        if is_varied and len(labels) >= _LABELLED_SHARE * len(rows):
            return at
    return None


def _gathered(sheet: Sheet) -> Sheet:
    """Rows for each prayer, or for starts and iqamahs by turns, joined into days."""
    first = [e for e in sheet.rows[:_ROWS_TO_JUDGE] if e.cells[1:] and any(map(_is_clock, e.cells))]
    if len(first) < 2 * MIN_DAYS or (labels := _label_column(first)) is None:
        return sheet
    top = sheet.rows.index(first[0])
    header = sheet.rows[top - 1] if top else Row("the top", [], 0)
    width = range(max(len(row.cells) for row in (header, *first)))
    dating = [at for at in width if recognise(header.cell(at)).name in NOT_TIMES]
    timed = [at for at in width if at not in dating and any(_is_clock(e.cell(at)) for e in first)]
    others = [at for at in width if at not in timed]
    days: list[tuple[Row, dict[str, str]]] = []
    texts, above = [], Row("", [], 0)
    for row in sheet.rows[top:]:
        if not any(_is_clock(row.cell(at)) for at in timed):
            texts += [row] * (row.cells != header.cells)
            continue
        label = "" if is_value(row.cell(labels)) else row.cell(labels)
        times = {
            f"{label} {header.cell(at) * (len(timed) > 1)}": row.cell(at)
            for at in timed
            if not is_empty(row.cell(at))
        }
        # A merged cell has its text in its first row only.
        lead = [(row.cell(at) != label and row.cell(at)) or above.cell(at) for at in width]
        is_same_day = all(lead[at] == above.cell(at) for at in dating)
        above = row._replace(cells=lead)
        if days and is_same_day and times.keys().isdisjoint(days[-1][1]):
            days[-1][1].update(times)
        else:
            days.append((above, times))
    names = list(dict.fromkeys(name for _, times in days for name in times))[:MAX_COLUMNS]
    lines = [row_of(header.where, [*map(header.cell, others), *names])]
    lines += (
        row_of(row.where, [*map(row.cell, others), *(times.get(name, "") for name in names)])
        for row, times in days
    )
    return sheet._replace(rows=sheet.rows[: max(top - 1, 0)] + lines + texts)


def _upright(path: Path, sheet: Sheet) -> Sheet:
    """A sheet whose days run across, turned so that they run down."""
    top = sheet.rows[:MAX_ROWS_ABOVE_HEADER]
    labels = [_label(row.cells[0]) for row in top if sum(map(is_time, row.cells)) > 1]
    if len(set(labels) - {""}) < LEAST_COLUMNS:
        return sheet
    width = max(len(row.cells) for row in sheet.rows)
    if width >= MAX_COLUMNS or len(sheet.rows) > len(top) or labels.count("dhuhr") > 2:
        raise UfuqError(
            f"{path} has its headings down the first column and its days across: turn it so that "
            "each day is a row (in a spreadsheet, Paste Special and Transpose)"
        )
    titles = [row for row in top if len(row.cells) == 1]
    lines = [row for row in top if len(row.cells) > 1]
    turned = [row_of(f"column {at + 1}", (row.cell(at) for row in lines)) for at in range(width)]
    return sheet._replace(rows=titles + [row for row in turned if row.cells])


def _with_ranges_spread(path: Path, sheet: Sheet) -> Sheet:
    """A row for "1-5" on each of those days. Unlike "01-05" for a date, "6-10" follows it."""
    for column in range(3):
        found = [_RANGE.fullmatch(row.cell(column)) for row in sheet.rows]
        spans = {at: range(int(m[1]), int(m[2] or m[1]) + 1) for at, m in enumerate(found) if m}
        follow = sum(a.stop == b.start for a, b in pairwise(spans.values()))
        if 2 * follow >= len(spans) and any(each and each[2] for each in found):
            rows = (
                row._replace(cells=[*row.cells[:column], str(day), *row.cells[column + 1 :]])
                for at, row in enumerate(sheet.rows)
                for day in spans.get(at) or [row.cell(column)]
            )
            return sheet._replace(rows=at_most(path, rows, MAX_ROWS))
    return sheet
