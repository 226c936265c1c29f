"""Reads announced first days from a file."""

import os
from datetime import date

from .._errors import UfuqError
from .._files import read_stored
from .calendar import FILE_KIND, FILE_VERSION, AnnouncedCalendar, Calendar
from .parsing import parse_hijri_month
from .registry import get_calendar


def load_calendar(
    path: str | os.PathLike[str], base: str | Calendar | None = None
) -> AnnouncedCalendar:
    """The announcements in a file, over `base`, or else over the calendar that the file names."""
    fields = read_stored(path, FILE_KIND, FILE_VERSION)
    named, months = fields.pop("calendar", None), fields.pop("first_days", None)
    try:
        if fields:
            raise UfuqError(f"unknown key {next(iter(fields))!r:.80}")
        first_days = parsed_first_days(months)
        if base is not None:
            return AnnouncedCalendar(get_calendar(base), first_days)
        if not isinstance(named, str):
            raise UfuqError('"calendar" must name the calendar that the announcements correct')
        return AnnouncedCalendar(get_calendar(named), first_days)
    except UfuqError as error:
        raise UfuqError(f"{path}: {error}") from None


def parsed_first_days(months: object) -> dict[tuple[int, int], date]:
    """The announcements in a JSON object such as {"1448-09": "2027-02-08"}."""
    if not isinstance(months, dict):
        raise UfuqError('"first_days" must be an object such as {"1448-09": "2027-02-08"}')
    first_days = {}
    for label, text in months.items():
        month = parse_hijri_month(label)
        if month in first_days:
            raise UfuqError(f"the month {label!r:.80} is announced twice")
        try:
            year, month_number, day = (int(part) for part in str(text).split("-"))
            if year < 100:
                raise ValueError("the year comes first, in full")
            first_days[month] = date(year, month_number, day)
        except (OverflowError, ValueError):
            raise UfuqError(
                f"the first day of {label!r:.80} must be a date as YYYY-MM-DD, not {text!r:.80}"
            ) from None
    return first_days
