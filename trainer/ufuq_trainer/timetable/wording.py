"""Dates and minutes in running text."""

from collections.abc import Iterable, Sequence
from datetime import date

import numpy as np

from ufuq.core.mosque.words import MONTH_NAMES

from ..arrays import Mask

_MOST_RANGES = 6
# Not `calendar`'s, which follow the host's language.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def runs(chosen: Mask) -> list[tuple[int, int]]:
    """The first and last index of each unbroken run."""
    edges = np.flatnonzero(np.diff(chosen, prepend=False, append=False))
    return [(int(first), int(end) - 1) for first, end in edges.reshape(-1, 2)]


def date_ranges(dates: Sequence[date], chosen: Mask) -> str:
    ranges = [
        f"{dates[first]}" if first == last else f"{dates[first]} to {dates[last]}"
        for first, last in runs(chosen)
    ]
    more = f" and {len(ranges) - _MOST_RANGES} more" if len(ranges) > _MOST_RANGES else ""
    return ", ".join(ranges[:_MOST_RANGES]) + more


def counted(amount: float, unit: str) -> str:
    return f"{round(amount, 2):g} {unit}{'' if amount == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def weekday_list(weekdays: Iterable[int]) -> str:
    return listed([WEEKDAYS[day] for day in sorted(weekdays)])


def clock_text(minutes: float) -> str:
    return f"{int(minutes) // 60 % 24:02}:{int(minutes) % 60:02}"


def day_and_month(day: date) -> str:
    return f"{day.day} {MONTH_NAMES[day.month - 1][:3].title()}"


def column_title(column: str) -> str:
    return column.replace("_", " ").replace("jumuah", "jumu'ah").capitalize()
