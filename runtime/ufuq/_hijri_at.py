"""The Hijri date at an instant. It stands above both the calendars and the prayer times."""

from datetime import datetime

from ._dates import checked_moment, day_number
from ._errors import UfuqError, checked_choice
from ._hijri.calendar import Calendar
from ._hijri.dates import HijriDate, to_hijri
from ._place import Place, checked_place
from ._prayer.method import Method
from ._prayer.presets import get_method
from ._prayer.timeline import date_until_maghrib

# Only its Maghrib is used: true sunset, or the default polar rule's where the Sun does not set.
_SUNSET = Method(fajr_angle=18, isha_angle=17, rounding="none")


def hijri_at(
    place: Place,
    now: datetime,
    calendar: str | Calendar | None = None,
    changes_at: str = "midnight",
    method: str | Method | None = None,
) -> HijriDate:
    """The Hijri date at a place at `now`, an aware datetime.

    `changes_at` is "midnight" on the place's clock, or "maghrib": sunset, or with `method` the
    Maghrib that the method's timetable shows. The calendar is by default the method's, or else
    Umm al-Qura.
    """
    chosen = _SUNSET if method is None else get_method(method)
    calendar = chosen.calendar if calendar is None else calendar
    day_number(checked_moment(now).date())  # refuses a moment outside the supported dates
    checked_place(place)
    if checked_choice("changes_at", changes_at, ("midnight", "maghrib")) == "midnight":
        if method is not None:
            raise UfuqError('method sets the time of Maghrib, so it needs changes_at="maghrib"')
        return to_hijri(now.astimezone(place.tz).date(), calendar)
    return to_hijri(date_until_maghrib(place, now, chosen), calendar)
