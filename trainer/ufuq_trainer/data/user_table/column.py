"""One column of a user's table, read as the kind of value that it should hold."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import TypeVar

from ufuq import UfuqError

from . import dates, numbers
from .clocks import Clock, parse_clock, parse_clocks
from .text import folded, is_blank

_Value = TypeVar("_Value")


@dataclass
class Column:
    """Each method gives one value per row, or an error that names the line and the value.

    Where a method takes `blank`, that stands in for an empty cell; without it one is an error.
    """

    heading: str
    cells: list[str]
    row_error: Callable[[int, str], UfuqError]
    separator: str

    def error(self, index: int, problem: str) -> UfuqError:
        cell = self.cells[index]
        what = f"{cell!r:.60} {problem}" if cell else "the cell is empty"
        return self.row_error(index, f"under {self.heading!r:.60}, {what}")

    def keywords(self, choices: Mapping[str, Iterable[str]], blank: str | None = None) -> list[str]:
        """The key of `choices` that each cell names, itself or by one of its other spellings."""
        known = {folded(each): key for key, others in choices.items() for each in (key, *others)}

        def meaning(cell: str) -> str | None:
            if is_blank(cell) and not (cell.isalpha() and folded(cell) in known):
                return blank
            # A sign would be lost in folding, and -1 does not mean 1.
            return None if cell.startswith("-") else known.get(folded(cell.removesuffix(".0")))

        return self._complete(list(map(meaning, self.cells)), f"is not one of {', '.join(choices)}")

    def numbers(self, low: float, high: float, blank: float | None = None) -> list[float]:
        """Numbers from `low` to `high`. The range or the column must settle what `1,234` means."""
        options = [
            {mark: value for mark, value in numbers.readings(cell).items() if low <= value <= high}
            for cell in self.cells
        ]
        marks = {mark for each in options if len(each) == 1 for mark in each} - {""}
        values: list[float | None] = []
        for index, (cell, each) in enumerate(zip(self.cells, options, strict=True)):
            if len(each) < 2:
                values.append(blank if is_blank(cell) else next(iter(each.values()), None))
            elif len(marks) == 1:
                values.append(each[min(marks)])
            elif "." in cell and self.separator != ";":
                values.append(each["."])
            else:
                either = " or ".join(f"{value:g}" for value in sorted(each.values()))
                raise self.error(index, f"may mean {either}: write it without a thousands mark")
        return self._complete(values, f"is not a number from {low:g} to {high:g}")

    def latitudes(self) -> list[float]:
        return self._coordinates("latitude", "NS", 90)

    def longitudes(self) -> list[float]:
        return self._coordinates("longitude", "EW", 180)

    def _coordinates(self, kind: str, hemispheres: str, limit: float) -> list[float]:
        found = (numbers.coordinate(cell, hemispheres) for cell in self.cells)
        values = [each if each is not None and abs(each) <= limit else None for each in found]
        return self._complete(values, f"is not a {kind} in degrees from -{limit} to {limit}")

    def dates(self, order: str | None = None) -> list[date]:
        """One order of day and month holds for the whole column."""
        found = dates.readings(self.cells)
        chosen, *rivals = [order] if order else dates.likely_orders(found)
        for index, day in enumerate(found[chosen]):
            for rival in rivals:
                if day and found[rival][index] not in (day, None):
                    choice = f"pass --date-order {chosen} or --date-order {rival}"
                    problem = f"can be read in two ways, and no row settles it: {choice}"
                    raise self.error(index, problem)
            if not day and any(each[index] for each in found.values()):
                problem = f"is not in the {chosen} order of the column (--date-order)"
                raise self.error(index, problem)
        days = dates.with_swaps_undone(self.cells, found[chosen])
        return self._complete(days, "is not a date from 1800 to 2200")

    def datetimes(self, order: str | None = None) -> list[datetime]:
        """Dates with times: aware where the cell has `Z` or an offset, and naive otherwise."""
        values: list[datetime | None] = []
        for day, cell in zip(self.dates(order), self.cells, strict=True):
            _, text, zone = dates.split_time(cell)
            clock = parse_clock(text)
            values.append(
                clock and datetime.combine(day, time(), zone) + timedelta(0, clock.seconds)
            )
        return self._complete(values, "is not a date with a time of day")

    def clocks(self) -> list[Clock | None]:
        """Clock times, with None for an empty cell."""
        values = parse_clocks(self.cells)
        for index, (cell, value) in enumerate(zip(self.cells, values, strict=True)):
            if value is None and not is_blank(cell):
                raise self.error(index, "is not a clock time such as 05:30")
        return values

    def _complete(self, values: list[_Value | None], problem: str) -> list[_Value]:
        if None in values:
            raise self.error(values.index(None), problem)
        return [value for value in values if value is not None]
