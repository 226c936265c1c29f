"""Summer time as a mosque's rules mean it, for fitting them."""

from datetime import date

from .._place import Place
from .method import Method
from .whole_day import whole_day

_ASKING = Method(fajr_angle=18, isha_angle=17, jumuah="13:00 in summer time")


def is_summer_time(place: Place, on: date) -> bool:
    """Whether "in summer time" covers a date at a place."""
    day = whole_day(place, on, _ASKING).record
    return day.utc_offset_s > day.winter_offset_s
