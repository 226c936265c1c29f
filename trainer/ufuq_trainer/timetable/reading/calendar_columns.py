"""Tells a table's dates, days, months, years and weekdays apart by what their cells hold."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ...data.user_table import Column
from ...data.user_table.calendar_words import named_in
from ...data.user_table.dates import readings
from ...data.user_table.text import words
from .cells import YEAR, is_time
from .headings import CHOSEN, Match, is_month
from .hijri_days import hijri_months_in, hijri_years_in

# Of several columns of days: one under a month's name, "Date", "Day", and one with no heading.
_RANKS = {"date": 1, "day": 2}
_OF_THE_CALENDAR = ("", "date", "day", "month", "weekday", "hijri")
_UNHEADED_RANK, _ROWS_TO_JUDGE = 9, 100


class Headed(NamedTuple):
    """A column, with its number on the page and what it is taken for."""

    number: int
    match: Match
    column: Column


def with_calendar_named(columns: list[Headed]) -> list[Headed]:
    """Days, months and weekdays become numbers. One column may give several of them."""
    found = []
    for headed in columns:
        number, (name, rank), column = headed
        is_timed = mostly(is_time(cell) for cell in column.cells[:_ROWS_TO_JUDGE] if cell)
        is_timed &= name != "date" and not all(map(YEAR.fullmatch, column.cells))
        if name not in _OF_THE_CALENDAR or is_timed:
            found.append(headed._replace(match=Match()) if name in _OF_THE_CALENDAR else headed)
            continue
        if rank != CHOSEN:
            own = 0 if is_month(column.heading) else _RANKS.get(name, _UNHEADED_RANK)
            rank = own + len(_RANKS) * rank
        parts = [
            Headed(number, Match(kind, rank), replace(column, cells=list(map(_text, cells))))
            for kind, cells in _contents(name, column)
        ]
        found += parts or [headed] * (name in ("", "date"))
    return found


def _contents(name: str, column: Column) -> Iterator[tuple[str, Iterable[object]]]:
    cells, named = column.cells, named_in(column.cells)
    months, weekdays = [each.month for each in named], [each.weekday for each in named]
    is_weekly = mostly(each is not None for each in weekdays) and len(set(weekdays)) >= 4
    if is_weekly:
        yield "weekday", weekdays
    days = [_day_of_month(cell) for cell in cells]
    steps = [b - a for a, b in pairwise(filter(None, days))]
    is_hijri = name == "hijri" or bool(hijri_months_in(" ".join(cells[:_ROWS_TO_JUDGE])))
    top = list(filter(None, cells))[:_ROWS_TO_JUDGE]
    if name != "month" and mostly(
        map(any, zip(are_dates(top), are_dates(top, "2000"), strict=True))
    ):
        if not is_hijri or any(months):
            yield "date", cells
        return
    if name == "month" or (not name and all(days) and {each % 12 for each in steps} == {0, 1}):
        months = [m or (d if d and d <= 12 else None) for m, d in zip(months, days, strict=True)]
        is_monthly = name == "month" or mostly(each == 0 for each in steps)
    else:
        is_monthly = is_weekly or sum(map(bool, months)) >= sum(map(bool, cells))
    if is_monthly and any(months) and not is_hijri:
        yield "month", months
    elif name != "month" and mostly(days) and (name or mostly(each == 1 for each in steps)):
        yield "hijri" if is_hijri else "day", cells if is_hijri else days
    elif not name and all(map(YEAR.fullmatch, cells)):
        yield "year", cells


def are_dates(cells: list[str], year: str = "") -> list[bool]:
    """Which cells are dates in some order, with `year` added to them."""
    found = readings([f"{cell} {year}".strip() for cell in cells])
    return list(map(any, zip(*found.values(), strict=True)))


def day_numbers(column: Column) -> list[int | None]:
    return [_day_of_month(cell) for cell in column.cells]


def mostly(values: Iterable[object]) -> bool:
    flags = list(map(bool, values))
    return 2 * sum(flags) > len(flags)


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _day_of_month(cell: str) -> int | None:
    numbers = [word for word in words(cell.removesuffix(".0")) if word.isdecimal()]
    numbers = [number for number in numbers if not hijri_years_in(number)]
    return int(numbers[0]) if len(numbers) == 1 and 1 <= int(numbers[0][:3]) <= 31 else None
