"""Prayer times for people and for programs: a day, or a timetable of any length."""

from itertools import chain, islice

from ..._errors import UfuqError, checked_choice
from ..cells import one_line
from .layout import DAYS_ON_A_RAMADAN_PAGE, Layout

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from datetime import datetime

    from ..._hijri.calendar import Calendar
    from ..._language import Language
    from ..._prayer.day import PrayerTimes

FORMATS = ("text", "json", "csv", "ics", "html", "display", "header")
MOST_NOTICE_CHARACTERS = 200


def format_day(
    day: "PrayerTimes",
    format: str = "text",
    *,
    title: str | None = None,
    columns: "Sequence[str] | None" = None,
    language: "str | Language" = "en",
    clock: int = 24,
    calendar: "str | Calendar | None" = None,
    also: "Sequence[str]" = (),
) -> str:
    """One day as "text", or as "json": an object whose keys are the day's attribute names.

    The keywords are those of `format_timetable`.
    """
    layout = Layout([day], format, title, columns, language, clock, calendar, also)
    if checked_choice("format", format, FORMATS[:2]) == "json":
        from .as_json import day_json

        return day_json(day, layout)
    from .as_text import day_text

    return day_text(day, layout)


def format_timetable(
    days: "Iterable[PrayerTimes]",
    format: str = "text",
    *,
    title: str | None = None,
    columns: "Sequence[str] | None" = None,
    language: "str | Language" = "en",
    clock: int = 24,
    calendar: "str | Calendar | None" = None,
    also: "Sequence[str]" = (),
    alarm_minutes: int | None = None,
    revised: "datetime | None" = None,
    notice: str | None = None,
) -> "Iterator[str]":
    """Days of one place and method as "text", "json", "csv", "ics", "html", "display" or "header".

    Join the pieces, or write each as it comes: but for a header, at most a month is in memory.

    `title` names the mosque or town. `columns` chooses the times by attribute name, or `also` adds
    some to the usual ones; JSON always has them all. `language` is a tag or a `Language`, and
    `clock` is 24 or 12. Hijri dates follow `calendar`, or else the method's. In iCalendar, each
    event rings `alarm_minutes` before it, and `revised` is the present time, so that apps take the
    events as newer than those they hold. A display shows its `notice` under the times.
    """
    format = checked_choice("format", "ics" if format == "ical" else format, FORMATS)
    if alarm_minutes is not None and format != "ics":
        raise UfuqError(f"only the format ics has alarms, not {format}")
    if notice is not None and format != "display":
        raise UfuqError(f"only the format display has a notice, not {format}")
    if notice is not None and (not isinstance(notice, str) or len(notice) > MOST_NOTICE_CHARACTERS):
        raise UfuqError(f"a notice is text of at most {MOST_NOTICE_CHARACTERS} characters")
    rest = iter(days)
    opening = list(islice(rest, DAYS_ON_A_RAMADAN_PAGE + 1))
    layout = Layout(opening, format, title, columns, language, clock, calendar, also)
    days = chain(opening, rest)
    if format == "json":
        from .as_json import timetable_json

        return timetable_json(days, layout)
    days = layout.checked(days)
    if format == "csv":
        from .as_csv import timetable_csv

        return timetable_csv(days, layout)
    if format == "ics":
        from .as_ical import timetable_ical

        return timetable_ical(days, layout, alarm_minutes, revised)
    if format == "html":
        from .as_html import timetable_html

        return timetable_html(days, layout)
    if format == "display":
        from .as_display import timetable_display

        return timetable_display(days, layout, one_line(notice or ""))
    if format == "header":
        from .as_header import timetable_header

        return timetable_header(days, layout)
    from .as_text import timetable_text

    return timetable_text(days, layout)
