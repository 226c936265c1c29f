"""`ufuq hijri`"""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from datetime import date, datetime, time, timezone, tzinfo

from .._errors import UfuqError
from .._formats import hijri as formats
from .._hijri.calendar import Calendar
from .._hijri.dates import to_hijri
from .._hijri.registry import UMM_AL_QURA, calendar_for_country, calendar_names, get_calendar
from .._language import Language
from .._place import Place, zone_named
from . import options as shared
from .calendar_options import (
    add_calendar_options,
    calendar_from_options,
    hijri_year_of,
    is_civil_year,
    offer_local_sighting,
)
from .place_options import add_place_options, at_fitted_place, location_from, names_a_place

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .._prayer.method import Method

# A month that began this recently is still the one that people mean: it may yet be announced.
_DAYS_STILL_CURRENT = 2


def add_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("question (default: the Hijri date of --date)")
    question = group.add_mutually_exclusive_group()
    question.add_argument(
        "--to-gregorian", metavar="DATE", help='convert "1448-09-01" or "1 Ramadan 1448"'
    )
    question.add_argument(
        "--month",
        help="when a month or a feast comes, how sure that is, and which evening to look: "
        "ramadan, 9, 1448-09, eid or eid-al-adha",
    )
    question.add_argument("--days", action="store_true", help="the main days of a year")
    question.add_argument(
        "--time",
        metavar="HH:MM",
        help="the date at this time, or 'now', changing at Maghrib; needs a place",
    )
    question.add_argument("--list", action="store_true", help="the calendars that have names")
    parser.add_argument(
        "--year", type=int, help="the Hijri or civil year of --month (default: its next) or --days"
    )
    shared.add_date_option(parser, "the civil date")
    parser.add_argument(
        "--include",
        metavar="DAY[,DAY]",
        help="add to --days: mawlid, isra_and_miraj, mid_shaban, last_ten_nights, or all",
    )
    add_calendar_options(parser)
    parser.add_argument(
        "--method",
        metavar="NAME|FILE",
        help="whose Maghrib and calendar --time uses (default: plain sunset)",
    )
    shared.add_language_option(parser)
    add_place_options(parser)
    shared.add_output_options(parser, ("text", "json", "ics"))


def run(options: Namespace) -> None:
    output = shared.format_from(options)
    _refuse_unused(options, output)
    place, country = None, options.country
    tz: tzinfo | None = None if options.tz is None else zone_named(options.tz)
    method = None
    if options.method is not None:
        from .method_options import method_named

        method = method_named(options.method)
        options = at_fitted_place(options, method)
    if options.time is not None or names_a_place(options):
        place, country, _ = location_from(options)
        tz = place.tz
    usual = UMM_AL_QURA if country is None else calendar_for_country(country)
    if method is not None:
        from .._prayer.countries import adopt_country

        method = method if country is None else adopt_country(method, country)
        usual = get_calendar(method.calendar)
    calendar = calendar_from_options(options, usual)
    today = shared.date_from(options, tz)
    shared.emit(options, _answer(options, output, calendar, today, place, method))
    offer_local_sighting(options, country)


def _refuse_unused(options: Namespace, output: str) -> None:
    if output == "ics" and not options.days:
        raise UfuqError("only --days can be written as iCalendar")
    if options.year is not None and options.month is None and not options.days:
        raise UfuqError("--year goes with --month or --days")
    if options.include is not None and not options.days:
        raise UfuqError("--include goes with --days")
    if options.method is not None and options.time is None:
        raise UfuqError("--method goes with --time")
    chooses_calendar = options.country is not None or options.calendar is not None
    if options.lat is not None and options.time is None and not chooses_calendar:
        raise UfuqError("coordinates do not choose a calendar; give --country or --calendar")
    if options.date is not None and (options.to_gregorian is not None or options.time == "now"):
        raise UfuqError("--date cannot go with --to-gregorian or --time now")


def _answer(
    options: Namespace,
    output: str,
    calendar: Calendar,
    today: date,
    place: Place | None,
    method: "Method | None",
) -> str | Iterable[str]:
    as_json, language = output == "json", shared.language_from(options)
    if options.list:
        calendars = list(dict.fromkeys(map(get_calendar, calendar_names())))
        return formats.calendars_json(calendars) if as_json else formats.calendars_text(calendars)
    if options.days:
        return _main_days(options, output, calendar, today, language)
    if options.month is not None:
        from .._hijri.forecast import evening_to_look, month_forecast

        year, month, feast = _month(options.month, options.year, today, calendar)
        forecast = month_forecast(year, month, calendar)
        if as_json:
            return formats.forecast_json(forecast, evening_to_look(forecast), feast)
        return formats.forecast_text(forecast, evening_to_look(forecast), feast, language)
    if options.to_gregorian is not None:
        from .._hijri.parsing import parse_hijri

        hijri = parse_hijri(options.to_gregorian, calendar)
        today = hijri.to_gregorian()
    elif options.time is not None and place is not None:
        from .._hijri_at import hijri_at

        moment = _moment(options.time, today, place.tz)
        hijri = hijri_at(place, moment, calendar, "maghrib", method)
    else:
        hijri = to_hijri(today, calendar)
    return (formats.date_json if as_json else formats.date_text)(hijri, today, language)


def _main_days(
    options: Namespace, output: str, calendar: Calendar, today: date, language: Language
) -> str | Iterable[str]:
    from .._hijri.main_days import main_days

    year = to_hijri(today, calendar).year if options.year is None else options.year
    include = (options.include or "").replace(",", " ").replace("-", "_").lower().split()
    if is_civil_year(year):
        first, last = (to_hijri(date(year, *end), calendar).year for end in ((1, 1), (12, 31)))
        days = [
            day
            for each in range(first, last + 1)
            for day in main_days(each, calendar, language, include)
            if day.date.year == year
        ]
    else:
        days = main_days(year, calendar, language, include)
    if output == "ics":
        return formats.main_days_ical(days, language, datetime.now(timezone.utc))
    return (formats.main_days_json if output == "json" else formats.main_days_text)(days, language)


def _month(
    text: str, year: int | None, today: date, calendar: Calendar
) -> "tuple[int, int, formats.Feast | None]":
    """The year, month and any feast that the options name. Without a year, the next such."""
    from .._hijri.parsing import month_number, occasions_named, parse_hijri_month
    from ..core.months.main_days import OCCASIONS

    has_year = sum(character.isdecimal() for character in text) > 2
    if has_year and year is not None:
        raise UfuqError("give the year in --month or in --year, not in both")
    words, _, last_word = text.strip().rpartition(" ")
    if has_year and last_word.isdecimal() and len(last_word) <= 4:
        text, year = words, int(last_word)
    elif has_year:
        return *parse_hijri_month(text), None
    try:
        meant: list[tuple[int, int, str]] = [(month_number(text), 1, "")]
    except UfuqError as error:
        names = occasions_named(text)
        if not names:
            raise UfuqError(f"{error}; or a feast, such as eid-al-fitr") from None
        meant = [(month, day, name) for name, month, day, _, _ in OCCASIONS if name in names]
    if year is None:
        now = to_hijri(today, calendar)
        year, month, day, name = min(
            (
                now.year + ((now.month, now.day) >= (month, day + _DAYS_STILL_CURRENT)),
                month,
                day,
                name,
            )
            for month, day, name in meant
        )
    elif len(meant) > 1:
        raise UfuqError("a year has two Eids: say eid-al-fitr or eid-al-adha")
    else:
        month, day, name = meant[0]
        year = hijri_year_of(year, month, day, calendar)
    return year, month, (name, day) if name else None


def _moment(text: str, on: date, tz: tzinfo) -> datetime:
    if text == "now":
        return datetime.now(tz)
    found = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    if not found:
        raise UfuqError(f"--time is HH:MM on the 24-hour clock, or 'now', not {text!r:.80}")
    return datetime.combine(on, time(int(found[1]), int(found[2])), tz)
