"""Dates in any common spelling, with the order of day and month left to the whole column."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from itertools import pairwise

from dateutil import parser

from ufuq.toolkit import FIRST_DATE, LAST_DATE

from .calendar_words import named_in
from .text import cleaned, words

DATE_ORDERS = ("dmy", "mdy", "ymd")
Dates = list[date | None]

_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_FIRST_SHORT_YEAR = 1969  # as in POSIX
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_SERIAL = re.compile(r"\d{5}([.,]\d+)?")
_COMPACT = re.compile(r"^(\d{4})(\d\d)(\d\d)$")
_TIME = re.compile(
    r"(?<=\d)(?:T|,? )(?P<clock>\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?) ?"
    r"(?P<zone>Z|UTC|GMT|(?:UTC|GMT)?(?P<offset>[-+](?:[01]\d|\d(?!\d))(?::?[0-5]\d)?))?$",
    re.IGNORECASE,
)


def split_time(text: str) -> tuple[str, str, timezone | None]:
    """The date, the clock time (or "") and the UTC offset of a cell."""
    if _SERIAL.fullmatch(text):
        moment = _SPREADSHEET_EPOCH + timedelta(0, round(86400 * float(text.replace(",", "."))))
        return f"{moment:%Y-%m-%d}", "" if text.isdigit() else f"{moment:%H:%M:%S}", None
    if not (match := _TIME.search(text)):
        return text, "", None
    offset = parser.parse(f"2000-01-01 00:00{match['offset'] or 'Z'}").utcoffset()
    zone = timezone(offset) if match["zone"] and offset is not None else None
    return text[: match.start()], match["clock"], zone


def readings(cells: list[str]) -> dict[str, Dates]:
    """For each order, the date that each cell means, or None."""
    texts = [_COMPACT.sub(r"\1 \2 \3", split_time(cleaned(cell[:80]))[0]) for cell in cells]
    numbers = [[word for word in words(text) if word.isdecimal()] for text in texts]
    names = named_in(text * (len(each) == 2) for text, each in zip(texts, numbers, strict=True))
    return {
        order: [_date(each, named.month, order) for each, named in zip(numbers, names, strict=True)]
        for order in DATE_ORDERS
    }


def _date(numbers: list[str], month: int | None, order: str) -> date | None:
    """A named month, or a year of four digits in front, leaves less to the order."""
    if month:
        is_year_first = len(numbers[0]) == 4 or (order == "ymd" and len(numbers[1]) < 4)
        numbers, order = [numbers[0], str(month), numbers[1]], "ymd" if is_year_first else "dmy"
    if len(numbers) != len(order):
        return None
    parts = dict(zip("ymd" if len(numbers[0]) == 4 else order, numbers, strict=True))
    if len(parts["y"]) not in (2, 4) or max(len(parts["m"]), len(parts["d"])) > 2:
        return None
    year = int(parts["y"])
    if len(parts["y"]) == 2:
        year = _FIRST_SHORT_YEAR + (year - _FIRST_SHORT_YEAR) % 100
    with suppress(ValueError):
        if FIRST_DATE <= (day := date(year, int(parts["m"]), int(parts["d"]))) <= LAST_DATE:
            return day
    return None


def likely_orders(found: dict[str, Dates]) -> list[str]:
    """The orders that read the most cells of a column."""
    read = {order: list(filter(None, days)) for order, days in found.items()}
    most = max(map(len, read.values()))
    orders = [order for order in DATE_ORDERS if len(read[order]) == most]
    if most and "ymd" in orders[1:]:
        spans = {order: max(read[order]) - min(read[order]) for order in orders}
        # 13-10-15 is seldom year first: that reading stays only if it is the most compact.
        if not spans.pop("ymd") < min(spans.values()):
            return orders[:-1]
    return orders


def with_swaps_undone(cells: list[str], days: Dates) -> Dates:
    """Repair a column that was opened in a spreadsheet set to the other order of day and month.

    That makes dates of the cells up to the 12th, the wrong way round, and leaves the rest as text.
    """
    kinds = {
        (bool(_ISO.match(c)), day.day <= 12) for c, day in zip(cells, days, strict=True) if day
    }
    if kinds != {(True, True), (False, False)}:
        return days
    swapped = [date(d.year, d.day, d.month) if d and d.day <= 12 else d for d in days]
    return min(days, swapped, key=_days_travelled)


def _days_travelled(days: Dates) -> int:
    return sum(abs(after - before).days for before, after in pairwise(filter(None, days)))
