"""From a user's files to the clock times that they print for each prayer."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ufuq import Place, UfuqError

from ..dating import likeliest
from ..layout import Layout
from ..printed import MIN_DAYS, Printed
from .calendar_columns import Headed
from .cells import STAMP, is_time, on_the_clock
from .columns import holds_times, read_columns
from .dawn import settle_dawn
from .days import Dating, datings
from .page import Page, read_page
from .remarks import add_remarks
from .rows import joined_by_date, rows_of_place, stated_place
from .years import Clues

_NOTES_SHOWN = 5
_MOST_UNDATED_ROWS = 3


def read_printed(paths: Path | Sequence[Path], place: Place | None, layout: Layout) -> Printed:
    """Read a timetable. Without `place`, the file's own lat, lon and tz columns give it."""
    page = read_page([paths] if isinstance(paths, Path) else paths, layout.sheet, layout.columns)
    rows = rows_of_place(page, layout.place_name, place)
    place = place or stated_place(page, rows[0], layout.tz)
    for _, _, column in page.others:
        # A column of midnights is one of dates.
        if any(cell[11:16] not in ("", "00:00") for cell in column.cells):
            column.cells = [on_the_clock(cell, place.tz) for cell in column.cells]
    cells = zip(*(each.column.cells for each in page.others), strict=True)
    if any(stamps := [next(filter(STAMP.match, row), "")[:10] for row in cells]):
        page.named.setdefault("date", [page.column("date", stamps)])
    if all(part.is_of_iqamahs for part in page.parts) and not layout.columns:
        raise UfuqError(
            f"{page.path} holds only congregations' times: give the file in which the prayers "
            'begin as well, or name a column of starts, as in --column "maghrib=Maghrib"'
        )
    timed = list(filter(holds_times, page.others))
    if not timed:
        raise UfuqError(f"{page.path} has no column of clock times such as 05:30")
    clues = Clues(page, place.tz, layout.this_year)
    readings, errors = [], []
    for dating in datings(page, layout, clues):
        try:
            printed = _read(page, timed, rows, place, layout, dating)
            printed.do_weekdays_agree = clues.has_weekdays and not clues.contradicted(dating.dates)
            readings.append((printed, dating.option, dating.price))
        except UfuqError as error:  # columns are told by the Sun, which other dates may suit
            errors.append(error)
    if not readings:
        raise errors[0]
    return likeliest(readings) if readings[1:] or errors else readings[0][0]


def _read(
    page: Page, timed: list[Headed], rows: list[int], place: Place, layout: Layout, dating: Dating
) -> Printed:
    dated = {row: day for row in rows if (day := dating.dates[row])}
    lost = [r for r in rows if r not in dated and any(is_time(e.column.cells[r]) for e in timed)]
    if len(lost) > max(_MOST_UNDATED_ROWS, len(rows) // 20):
        raise page.error(
            lost[0],
            f"these times have no valid date, nor have {len(lost) - 1} more rows: give each its "
            "date, name the dates with --column date=HEADING or their order with --date-order",
        )
    dated = {r: day for r, day in dated.items() if not any(a <= day <= b for a, b in layout.skip)}
    notes = [dating.note] * bool(dating.note)
    days = joined_by_date(page, dated, [each.column for each in timed], notes)
    if len(days) < MIN_DAYS:
        raise UfuqError(f"{page.path} has {len(days)} dated rows; a fit needs at least {MIN_DAYS}")
    notes += [f"Passed over {each}." for each in page.skipped[:_NOTES_SHOWN]]
    if len(page.skipped) > _NOTES_SHOWN:
        notes.append(f"Passed over {len(page.skipped) - _NOTES_SHOWN} more rows of text.")
    kept = list(days)
    printed = Printed(
        page.path,
        place,
        [dated[row] for row in kept],
        [page.locations[row] for row in kept],
        notes=notes,
        unreadable=[f"{page.locations[row]}: no valid date" for row in lost],
        is_first_day_given=layout.first_day is not None,
    )

    def error(index: int, text: str) -> UfuqError:
        return page.error(kept[index], text)

    columns = [
        each._replace(column=replace(each.column, cells=list(cells), row_error=error))
        for each, cells in zip(timed, zip(*days.values(), strict=True), strict=True)
    ]
    read_columns(printed, columns)
    remarks = {row: part.remarks for part in page.parts for row in part.rows}
    add_remarks(printed, [remarks[row] for row in kept])
    is_our_sheet = any(each.column.heading == "fast_chance" for each in page.others)
    settle_dawn(printed, is_fajr_chosen=is_our_sheet or "fajr" in layout.columns.values())
    if not printed.times:
        problem = f"{page.path} has no column of times at which prayers begin."
        raise UfuqError(" ".join([problem, *printed.warnings]))
    return printed
