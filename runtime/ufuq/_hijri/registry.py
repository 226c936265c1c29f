"""Calendars by name."""

from .._countries import country_code
from .._errors import UfuqError, unknown_name
from ..core import calendars
from ..core.models.practices import NAMED_PRACTICES
from .calendar import Calendar
from .calendar import is_named as is_named

UMM_AL_QURA = Calendar("umm_al_qura")
_made: dict[str, Calendar] = {UMM_AL_QURA.name: UMM_AL_QURA}  # at most one for each known name


def calendar_names() -> list[str]:
    """The names that `get_calendar` knows, besides one such as "country_ma" for each country."""
    return [calendars.calendar_name_at(row) for row in range(NAMED_PRACTICES)]


def get_calendar(calendar: str | Calendar) -> Calendar:
    """The calendar of that name, which a suffix such as "+1" shifts. Or that calendar itself."""
    if isinstance(calendar, Calendar):
        return calendar
    if not isinstance(calendar, str):
        raise unknown_name("calendar", calendar, calendar_names())
    return _made.get(calendar) or _made.setdefault(calendar, _make(calendar))


def calendar_for_country(country: str) -> Calendar:
    """The calendar that predicts a country's own first days, from its ISO 3166 code."""
    return get_calendar(calendars.COUNTRY_PREFIX + country_code(country).lower())


def local_sighting_calendar(country: str) -> str | None:
    """The calendar of a country's communities that sight locally, where its own is another."""
    return calendars.local_alternative(country_code(country)) or None


def _make(name: str) -> Calendar:
    if shift_days := calendars.shift_in_name(name):
        if not calendars.shift_in_name(name[:-2]):
            return get_calendar(name[:-2]).shifted(shift_days)
        raise unknown_name("calendar", name, calendar_names())
    fault = calendars.check_calendar_name(name)
    if fault == calendars.UNKNOWN_COUNTRY:
        raise UfuqError(f"{name!r}: {calendars.CALENDAR_FAULTS[fault]}")
    if fault:
        raise unknown_name("calendar", name, calendar_names())
    if not name.startswith("tabular"):
        return Calendar(name)
    from .tabular import TabularCalendar

    _, *settings = name.split("_")
    return TabularCalendar(settings[0].upper(), settings[1]) if settings else TabularCalendar()
