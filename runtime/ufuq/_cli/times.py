"""`ufuq times`: prayer times for a day, or a timetable."""

from argparse import ArgumentParser, Namespace
from datetime import datetime, timezone

from .._errors import UfuqError
from .._formats.times import FORMATS, format_day, format_timetable
from .._formats.times.events import CONGREGATIONS, TIMES, congregations_of, with_congregations
from .._formats.times.layout import usual_columns
from .._hijri.registry import get_calendar
from .._prayer.times import prayer_times
from ..core.calendars import COUNTRY_PREFIX
from . import options as shared
from .calendar_options import offer_local_sighting
from .method_options import (
    add_method_options,
    base_method,
    changes_from,
    method_named,
    offer_country,
)
from .place_options import add_place_options, at_fitted_place, location_from
from .span import add_span_options, span_from, years_from

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._prayer.day import PrayerTimes
    from .._prayer.method import Method

# An option that moves one of these times also shows it.
_TIME_OF_OPTION = {"imsak_minutes": "imsak", "midnight": "midnight"}
# The years that these formats hold unless they are given other days.
_USUAL_YEARS = {"display": 10, "header": 12}


def add_arguments(parser: ArgumentParser) -> None:
    add_place_options(parser)
    add_method_options(parser)
    add_span_options(parser)
    shared.add_output_options(parser, FORMATS)
    group = parser.add_argument_group("layout")
    group.add_argument("--title", metavar="TEXT", help="the name of the mosque or town")
    columns = group.add_mutually_exclusive_group()
    columns.add_argument(
        "--columns", metavar="NAMES", help=f"any of {', '.join((*TIMES, *CONGREGATIONS))}"
    )
    columns.add_argument("--all", action="store_true", help="every time of the day")
    shared.add_language_option(group)
    group.add_argument("--clock", type=int, choices=(24, 12), default=24)
    group.add_argument(
        "--alarm", type=int, metavar="MINUTES", help="in iCalendar, ring this long before each time"
    )
    group.add_argument("--notice", metavar="TEXT", help="on a display, a line under the times")


def run(options: Namespace) -> None:
    format = shared.format_from(options)
    if options.alarm is not None and format != "ics":
        raise UfuqError("--alarm needs --format ics")
    if options.notice is not None and format != "display":
        raise UfuqError("--notice needs --format display")
    named = None if options.method is None else method_named(options.method)
    if named is not None:
        options = at_fitted_place(options, named)
    place, country, city = location = location_from(options)
    base = base_method(options, named, location)
    changes = changes_from(options, base)
    method = base.replace(**changes) if changes else base
    first, last = span_from(options, place.tz, get_calendar(method.calendar))
    if last is None and format in _USUAL_YEARS:
        first, last = years_from(first, _USUAL_YEARS[format])

    def days_by(method: "Method") -> "Iterable[PrayerTimes]":
        # Unlike a timetable, a single day is an error if the zone skipped it.
        if last is None:
            return [prayer_times(place, first, method)]
        from .._prayer.timeline import timetable

        return timetable(place, first, last, method)

    columns = _columns(options, method)
    also = [time for name, time in _TIME_OF_OPTION.items() if getattr(options, name) is not None]
    layout: dict[str, Any] = {
        "title": city if options.title is None else options.title,
        "columns": columns,
        "also": also,
        "language": shared.language_from(options),
        "clock": options.clock,
    }
    answer: str | Iterable[str]
    if last is None and format in ("text", "json"):
        answer = format_day(prayer_times(place, first, method), format, **layout)
    else:
        layout |= {"alarm_minutes": options.alarm, "revised": datetime.now(timezone.utc)}
        answer = format_timetable(days_by(method), format, notice=options.notice, **layout)
    shared.emit(options, answer)

    if str(method.calendar).startswith(COUNTRY_PREFIX):
        offer_local_sighting(options, country)
    if country is None and options.method is not None and not options.anywhere:
        offer_country(options, method, place)
    _note_idle_options(options, format, method)
    if changes:
        from .idle_options import idle_settings

        events = columns or usual_columns(method, format, (*also, "imsak"))
        if format == "json":
            events = (*TIMES, *congregations_of(method))
        for sentence in idle_settings(base, changes, days_by, events):
            shared.note(sentence)


def _columns(options: Namespace, method: "Method") -> tuple[str, ...] | None:
    """None leaves the choice to the format."""
    if options.columns is not None:
        return tuple(name.strip().lower() for name in options.columns.split(","))
    return with_congregations(TIMES, congregations_of(method)) if options.all else None


def _note_idle_options(options: Namespace, format: str, method: "Method") -> None:
    if options.elevation is not None and not method.uses_height:
        shared.note(
            f"--elevation changes none of these times: {method.name} does not correct for height. "
            "On a tower or a peak, give --height-above-horizon-m."
        )
    given = {"--language": options.language != "en", "--clock": options.clock != 24}
    if format == "json":
        given |= {"--columns": options.columns is not None, "--title": options.title is not None}
    flags = [flag for flag, is_given in given.items() if is_given]
    if flags and format in ("csv", "json"):
        shared.note(f"{format.upper()} is the same with or without {' and '.join(flags)}.")
