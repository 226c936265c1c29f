"""The options that choose a Hijri calendar, and a year in it."""

from argparse import ArgumentParser, Namespace
from datetime import date, timedelta

from .._dates import FIRST_DATE, LAST_DATE
from .._errors import UfuqError
from .._hijri.calendar import Calendar
from .._hijri.dates import to_hijri
from .._hijri.registry import get_calendar, local_sighting_calendar
from .options import names_a_file, note

TYPE_CHECKING = False

if TYPE_CHECKING:
    from argparse import _ArgumentGroup


def add_calendar_options(parser: "ArgumentParser | _ArgumentGroup") -> None:
    parser.add_argument(
        "--calendar",
        metavar="NAME|FILE",
        help="a name from `ufuq hijri --list`, or a .json file of announcements "
        "(default: the method's or the country's, or else umm_al_qura)",
    )
    parser.add_argument(
        "--hijri-shift",
        type=int,
        metavar="DAYS",
        help="move every Hijri date on by -2 to 2 days: with 1, the 1st becomes the 2nd",
    )


def calendar_from_options(options: Namespace, usual: Calendar) -> Calendar:
    """`--calendar`, or else `usual`, moved by `--hijri-shift`."""
    calendar = usual
    if options.calendar is not None and names_a_file(options.calendar):
        from .._hijri.announcements import load_calendar

        calendar = load_calendar(options.calendar)
    elif options.calendar is not None:
        calendar = get_calendar(options.calendar)
    return calendar.shifted(options.hijri_shift) if options.hijri_shift else calendar


def is_civil_year(year: int) -> bool:
    """The supported Hijri and civil years do not overlap, so the number tells which is meant."""
    return FIRST_DATE.year <= year <= LAST_DATE.year


def hijri_year_of(year: int, month: int, day: int, calendar: Calendar) -> int:
    """The Hijri year itself, or the one whose `month` and `day` fall in a civil year."""
    if not is_civil_year(year):
        return year
    first, last = (to_hijri(date(year, *end), calendar) for end in ((1, 1), (12, 31)))
    within = [
        each
        for each in range(first.year, last.year + 1)
        if (first.year, first.month, first.day)
        <= (each, month, day)
        <= (last.year, last.month, last.day)
    ]
    if len(within) > 1:
        days = (calendar.first_day(each, month) + timedelta(day - 1) for each in within)
        choices = " or ".join(f"{each} ({on})" for each, on in zip(within, days, strict=True))
        raise UfuqError(f"that comes twice in {year}; give the Hijri year: {choices}")
    return within[0]


def offer_local_sighting(options: Namespace, country: str | None) -> None:
    """Name the calendar of those who sight the Moon themselves, where the country chose another."""
    name = None if country is None else local_sighting_calendar(country)
    if name is not None and getattr(options, "calendar", None) is None:
        note(f"If your community sights the Moon locally, add --calendar {name}.")
