"""The options that choose the days of a timetable."""

from argparse import ArgumentParser, Namespace
from datetime import date, timedelta, tzinfo

from .._dates import FIRST_DATE, LAST_DATE, day_number
from .._errors import UfuqError
from .._hijri.calendar import Calendar
from .._hijri.dates import to_hijri
from ..core.hijri import RAMADAN
from .calendar_options import hijri_year_of
from .options import add_date_option, date_from, parse_date, parse_numbers

_MOST_DAYS = (LAST_DATE - FIRST_DATE).days + 1
_THIS = "this"


def add_span_options(parser: ArgumentParser) -> None:
    add_date_option(parser, "the day, or the first of several")
    group = parser.add_argument_group("timetable (choose one)")
    group.add_argument("--from", dest="first", metavar="YYYY-MM-DD", help="the same as --date")
    group.add_argument("--to", metavar="YYYY-MM-DD", help="up to and including this day")
    group.add_argument("--days", type=int, metavar="N", help="this many days")
    for flag, layout, meaning in (
        ("--month", "YYYY-MM", "a civil month (default: that of the day)"),
        ("--year", "YYYY", "a civil year (default: that of the day)"),
        ("--hijri-month", "YYYY-MM", "a Hijri month, such as 1448-09 (default: that of the day)"),
        ("--ramadan", "YEAR", "of a Hijri or civil year (default: the current or next one)"),
    ):
        group.add_argument(flag, nargs="?", const=_THIS, metavar=layout, help=meaning)


def span_from(options: Namespace, tz: tzinfo, calendar: Calendar) -> tuple[date, date | None]:
    """The first day and the last, which is None when no timetable was asked for."""
    kinds = ("to", "days", "month", "year", "hijri_month", "ramadan")
    given = [kind for kind in kinds if getattr(options, kind) is not None]
    flags = [f"--{kind.replace('_', '-')}" for kind in given]
    if len(given) > 1:
        raise UfuqError(f"choose one of {' and '.join(flags)}")
    if options.first is not None and options.date is not None:
        raise UfuqError("choose one of --date and --from")
    day = date_from(options, tz) if options.first is None else parse_date(options.first)
    day_number(day)
    if not given:
        if options.first is not None:
            raise UfuqError("--from needs --to or --days")
        return day, None
    kind, value = given[0], getattr(options, given[0])
    if kind == "to":
        return day, parse_date(value)
    if kind == "days":
        if not 1 <= value <= _MOST_DAYS:
            raise UfuqError(f"--days must be from 1 to {_MOST_DAYS:,}")
        return day, day + timedelta(value - 1)
    if value != _THIS and (options.date is not None or options.first is not None):
        raise UfuqError(f"{flags[0]} {value} already says when; leave out the date")
    if kind == "year":
        (year,) = [day.year] if value == _THIS else parse_numbers(value, "YYYY")
        first = _first_of(year, 1)
        return first, first.replace(month=12, day=31)
    if kind == "month":
        first = (
            day.replace(day=1) if value == _THIS else _first_of(*parse_numbers(value, "YYYY-MM"))
        )
        return first, (first + timedelta(31)).replace(day=1) - timedelta(1)
    today = to_hijri(day, calendar)
    if kind == "hijri_month":
        year, month = (
            (today.year, today.month) if value == _THIS else parse_numbers(value, "YYYY-MM")
        )
    elif value == _THIS:
        year, month = today.year + (today.month > RAMADAN), RAMADAN
    else:
        year, month = hijri_year_of(parse_numbers(value, "YYYY")[0], RAMADAN, 1, calendar), RAMADAN
    if kind == "ramadan":
        from .._hijri.forecast import ramadan_days

        fasts = ramadan_days(year, calendar)
        return fasts[0].date, fasts[-1].date
    first = calendar.first_day(year, month)
    return first, first + timedelta(calendar.month_length(year, month) - 1)


def years_from(day: date, years: int) -> tuple[date, date]:
    """From the day before, whose Isha may be yet to come, to the end of a month that far on."""
    end = date(day.year + years + day.month // 12, day.month % 12 + 1, 1) - timedelta(1)
    return max(day - timedelta(1), FIRST_DATE), min(end, LAST_DATE)


def _first_of(year: int, month: int) -> date:
    first = parse_date(f"{year:04}-{month:02}-01")
    day_number(first)
    return first
