"""Which solar day a civil date means."""

from datetime import date, datetime, time

from ._dates import date_of, day_number, utc_offset_s
from ._errors import UfuqError
from ._place import Place, checked_place
from .core.solar_day import SKIPPED, civil_day_of, has_own_noon, mean_noon_s, solar_day

_HOURS = [time(hour) for hour in range(24)]
_combine = datetime.combine


class SkippedDateError(UfuqError):
    """The place's clock never shows this date at noon."""


def transit_day(place: Place, on: date) -> int:
    """The core's day number for the first transit that falls on a civil date at the place."""
    day, tz = day_number(on), checked_place(place).tz
    # The clock at a whole hour near mean noon is quick to read, and nearly always settles it.
    hour = int(11.99 - place.longitude / 15.0)
    shown = tz.fromutc(_combine(on, _HOURS[hour], tz))
    if shown.day == on.day and has_own_noon(place.longitude, day, 3600.0 * (shown.hour - hour)):
        return day
    before_s, offset_s, after_s = (_noon_offset_s(place, day + step) for step in (-1, 0, 1))
    found = solar_day(place.longitude, day, before_s, offset_s, after_s)
    if found == SKIPPED:
        raise skipped_date(place, on)
    return found


def civil_date_of(place: Place, day: int) -> date:
    """The date that the place's clock shows at the transit of one of the core's days."""
    return date_of(civil_day_of(place.longitude, day, _noon_offset_s(place, day)))


def skipped_date(place: Place, on: date) -> SkippedDateError:
    return SkippedDateError(
        f"{on} has no noon at longitude {place.longitude:g} in {place.tz}: "
        "the zone skipped that date, or it is not the zone of this place"
    )


def _noon_offset_s(place: Place, day: int) -> float:
    return utc_offset_s(place.tz, day, mean_noon_s(place.longitude))
