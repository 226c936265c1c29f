"""The date of each row, which a printed page often spreads over its title and several columns."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from itertools import product
from typing import NamedTuple

from ufuq import UfuqError, to_hijri
from ufuq.toolkit import FIRST_DATE, LAST_DATE

from ...data.user_table import Column
from ...data.user_table.calendar_words import months_in_title
from ...data.user_table.dates import Dates, readings, with_swaps_undone
from ..layout import Layout
from .calendar_columns import are_dates, day_numbers, mostly
from .cells import YEAR
from .headings import is_month
from .hijri_days import hijri_months_in, hijri_years_in, month_starts
from .page import Page, Part
from .years import Clues

# A Ramadan sheet may run from a few days before the month to Eid.
_MOST_ROWS_OF_A_MONTH = 40
_LEAP_YEAR = 2000
_UNREAD_SHARE = 0.05
# By days from the calendar's own, in the units of a fit's cost: mosques often begin a day later.
_START_PRICES = {0: 0.0, 1: 1.0, -1: 2.0, 2: 4.0, -2: 6.0}
_NAME_THE_DAY = "pass --first-day with the civil date of the first row"


class Dating(NamedTuple):
    """One way to date the rows, and the option that chooses it. None is an unreadable date."""

    dates: Dates
    option: str = ""
    price: float = 0.0
    note: str = ""


def datings(page: Page, layout: Layout, clues: Clues) -> list[Dating]:
    """Every reading that the file allows. The Sun chooses between them."""
    found = [each for each in _datings(page, layout, clues) if any(each.dates)]
    if not found:
        raise page.error(0, "no valid date, here or on any other row")
    if first := layout.first_day:
        shifts = (first - next(filter(None, each.dates)) for each in found)
        found = [
            Dating([day and day + shift for day in each.dates], each.option)
            for each, shift in zip(found, shifts, strict=True)
        ]
    elif not (suited := [each for each in found if not clues.contradicted(each.dates)]):
        raise clues.contradiction(found[0].dates)
    else:
        found = suited
    return list({tuple(each.dates): each for each in reversed(found)}.values())[::-1]


def _datings(page: Page, layout: Layout, clues: Clues) -> list[Dating]:
    cells, count = page.cells("date"), len(page)
    is_written = list(map(any, zip(are_dates(cells), are_dates(cells, "2000"), strict=True)))
    counts = [*page.named.get("day", []), *page.named.get("hijri", [])]
    days = sum(len(part.rows) for part in page.parts if not part.is_of_iqamahs)
    if counts and not mostly(is_written):
        titles = " ".join([*page.parts[0].titles, *(each.cells[0] for each in counts)])
        is_civil = "month" in page or is_month(counts[0].heading) or days > _MOST_ROWS_OF_A_MONTH
        is_civil |= bool(layout.month or months_in_title(titles)) and not hijri_months_in(titles)
        if layout.first_day and days <= _MOST_ROWS_OF_A_MONTH:
            return [_counted(page, counts[0], layout.first_day)]
        if not is_civil or "day" not in page:
            return _of_one_month(page, titles, counts, layout, clues)
    elif not any(is_written):
        return [_consecutive(page, layout)]
    bare = _bare_days(page, layout, is_written) if "day" in page else [""] * count
    has_year = are_dates(cells)
    texts = [
        cell if is_whole else f"{cell} {_LEAP_YEAR}" if is_date else day
        for cell, is_whole, is_date, day in zip(cells, has_year, is_written, bare, strict=True)
    ]
    found = readings(texts)
    least = min(each.count(None) for each in found.values()) + _UNREAD_SHARE * count
    orders = [order for order, dates in found.items() if dates.count(None) <= least]
    distinct = {tuple(found[order]): order for order in reversed(orders)}
    if layout.date_order:
        distinct = {tuple(found[layout.date_order]): layout.date_order}
    results, errors = [], []
    for dates, order in reversed(distinct.items()):
        try:
            dating = _with_years(page, with_swaps_undone(cells, [*dates]), has_year, layout, clues)
            results.append(dating._replace(option=f"--date-order {order}"))
        except UfuqError as error:
            errors.append(error)
    if not results:
        raise errors[0]
    return results


def _consecutive(page: Page, layout: Layout) -> Dating:
    if layout.first_day or (len(page) in (365, 366) and layout.year):
        first = layout.first_day or date(layout.year or 0, 1, 1)
        note = f"The rows were taken for consecutive days from {first}."
        return Dating([first + timedelta(row) for row in range(len(page))], note=note)
    if len(page) in (365, 366):
        raise _no_year(page)
    for column in page.named.get("date", []):
        raise column.error(0, f"is not a Gregorian date; for consecutive days, {_NAME_THE_DAY}")
    raise UfuqError(
        f"{page.path} has no column of dates: name it with --column date=HEADING, or for "
        f"consecutive days {_NAME_THE_DAY}"
    )


def _runs(page: Page) -> Iterator[list[tuple[int, Part]]]:
    """The rows of starts, and then those of any separate iqamahs, which go over the days again."""
    for kind in (False, True):
        yield [
            (row, part) for part in page.parts if part.is_of_iqamahs == kind for row in part.rows
        ]


def _bare_days(page: Page, layout: Layout, is_written: list[bool]) -> list[str]:
    """Dates from day numbers, and a column of months or the titles."""
    days, months, texts = page.cells("day"), page.cells("month"), [""] * len(page)
    # A whole year may name no month.
    first = layout.month or _month_of(page.parts[0]) or int(len(page) >= 365)
    for run in _runs(page):
        month, previous = first, 0
        for row, part in run:
            day = int(days[row] or previous)
            is_new = day < previous - 15 or (not previous and row > 0)
            titled = _month_of(part) if row == part.rows[0] and is_new else 0
            month = int(months[row] or titled or (month % 12 + 1 if is_new and previous else month))
            if days[row] and not (month or is_written[row]):
                raise page.error(row, "no month is named: pass --month or --first-day")
            texts[row], previous = f"{_LEAP_YEAR}-{month}-{days[row]}", day
    return texts


def _month_of(part: Part) -> int:
    return next((month for title in reversed(part.titles) for month in months_in_title(title)), 0)


def _with_years(
    page: Page, days: Dates, has_year: list[bool], layout: Layout, clues: Clues
) -> Dating:
    """Complete days and months with the year that the user, a title or the clues give."""
    if all(is_whole or not day for day, is_whole in zip(days, has_year, strict=True)):
        return Dating(days)
    stated = [
        str(day.year) if day and is_whole else cell
        for day, is_whole, cell in zip(days, has_year, page.cells("year"), strict=True)
    ]

    def dated(year: int) -> Dates:
        return _from_year(page, days, stated, year)

    if given := layout.first_day.year if layout.first_day else layout.year:
        return Dating(dated(given))
    titles = " ".join((*filter(None, stated[:9]), *reversed(page.parts[0].titles)))
    # A title may name two years, or that in which the mosque was founded.
    if named := _years_in(titles):
        return Dating(dated(next((year for year in named if clues.suit(dated(year))), named[0])))
    in_name = _years_in(page.path.stem)
    years = [year for year in dict.fromkeys(in_name + clues.years) if clues.suit(dated(year))]
    reason = "weekdays" if clues.has_weekdays else "clock changes"
    if not years:
        years, reason = in_name, "name of the file"
    middle = {year: [*filter(None, dated(year)), FIRST_DATE] for year in years}
    months = hijri_months_in(f"{titles} {page.path.stem}")
    years = [y for y, e in middle.items() if to_hijri(e[len(e) // 2]).month in months] or years
    if not years:
        raise _no_year(page)
    if years[0] not in in_name and clues.next_year in years[1:]:
        raise UfuqError(
            f"the {reason} in {page.path} suit both {years[0]} and {clues.next_year}: pass --year"
        )
    note = f"The year is {years[0]}, by the {reason}; --year gives another."
    return Dating(dated(years[0]), note=note)


def _from_year(page: Page, days: Dates, stated: list[str], first_year: int) -> Dates:
    """The days from that year on, which moves on in January or with a later title."""
    dates: Dates = [None] * len(page)
    for run in _runs(page):
        year, previous = first_year, 0
        for row, part in run:
            if day := days[row]:
                year += previous > 10 and day.month == 1
                titled = _years_in(" ".join(part.titles)) if row == part.rows[0] > 0 else []
                if len(set(titled)) == 1 and abs(titled[0] - year) == 1:
                    year = titled[0]
                year, previous = [*_years_in(stated[row]), year][0], day.month
                with suppress(ValueError):  # a perpetual table's 29 February
                    dates[row] = day.replace(year=year)
    return dates


def _of_one_month(
    page: Page, titles: str, counts: list[Column], layout: Layout, clues: Clues
) -> list[Dating]:
    """Bare days may count the Hijri month of the title, or a civil one."""
    stated = [layout.year] if layout.year else _years_in(titles)
    if not (stated or hijri_years_in(titles) or clues.has_weekdays):
        raise _no_year(page)
    hijri = list(
        month_starts(titles, stated or clues.years[:7] + clues.years[-1:], layout.calendar)
    )
    years = stated or sorted({each.year for each in hijri}) or clues.years
    months = [layout.month] if layout.month else months_in_title(titles)
    counted = partial(_counted, page, counts[0])
    firsts = [next(filter(None, day_numbers(column))) - 1 for column in counts]
    prices = {
        start + timedelta(first + late): price
        for first, start, (late, price) in product(firsts, hijri, _START_PRICES.items())
    }
    civil: dict[date, float] = {}
    for first in firsts[: len(page.named.get("day", []))]:
        for month in months if months or hijri else range(1, 13):
            starts = [date(year, month, 1) + timedelta(first) for year in years]
            starts = [e for e in starts if not clues.contradicted(counted(e).dates)]
            civil |= dict.fromkeys(starts if hijri else starts[:1], 0.0)
    # Two columns, one in each calendar, that give the same day leave no doubt.
    agreed = {day: 0.0 for day in civil if day in prices and len(set(firsts)) > 1}
    found = [
        counted(day)._replace(price=price) for day, price in (agreed or prices | civil).items()
    ]
    if suited := [each for each in found if not clues.contradicted(each.dates)]:
        return suited
    raise UfuqError(f"the weekdays or days in {page.path} suit no month named: {_NAME_THE_DAY}")


def _counted(page: Page, column: Column, first: date) -> Dating:
    """Days on from the first row's. A row before the numbers start again ends its month."""
    days = day_numbers(column)
    dates: Dates = [None] * len(page)
    for run in _runs(page):
        previous = next(filter(None, days))
        before_month = -previous
        for row, _ in run:
            if day := days[row]:
                before_month += previous * (previous >= 28 and day < previous - 15)
                dates[row], previous = first + timedelta(before_month + day), day
    return Dating(dates, f"--first-day {first}")


def _years_in(text: str) -> list[int]:
    years = map(int, YEAR.findall(text))
    return [year for year in years if FIRST_DATE.year <= year <= LAST_DATE.year]


def _no_year(page: Page) -> UfuqError:
    return UfuqError(f"{page.path} does not say which year it is for: pass --year")
