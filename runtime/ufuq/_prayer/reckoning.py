"""Asks the core for a day, with the height, the calendar and the mosque that its method has."""

from .._place import Place
from ..core.place_height import height_used_m
from ..core.prayer import prayer_seconds
from ..core.sky.sun import ABSENT
from .method import Method

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Callable

    from .._hijri.calendar import Calendar
    from ..core.prayer import DayTimes

    Reckoning = tuple[int, DayTimes, float, float, bool]
    """The solar day; the core's answer; the seconds by which the place's clock is ahead of whole
    minutes of UTC, which that answer counts; the height; whether Isha is Ramadan's."""
    NightTest = Callable[[int, str | Calendar], bool]

_NIGHT_TEST: "list[NightTest]" = []


def reckoned(
    place: Place, day: int, civil_day: int, method: Method, odd_seconds: float
) -> "Reckoning":
    numbers, latitude, longitude = method.numbers, place.latitude, place.longitude
    given_m = place.elevation_m if place.has_elevation else ABSENT
    height_m = height_used_m(numbers, latitude, longitude, given_m)
    ramadan_night = False
    if numbers.ramadan_isha_minutes:
        ramadan_night = _night_test()(civil_day, method.calendar)
    if (mosque := method._mosque) is None:
        seconds = prayer_seconds(
            numbers, latitude, longitude, day, height_m, ramadan_night, odd_seconds
        )
    else:
        seconds = mosque.seconds(
            numbers, latitude, longitude, day, height_m, ramadan_night, odd_seconds
        )
    return day, seconds, odd_seconds, height_m, ramadan_night


def _night_test() -> "NightTest":
    """Loads the calendars on first use. An import on every call would cost a fifth of a day."""
    if not _NIGHT_TEST:
        from .._hijri.dates import is_ramadan_night

        _NIGHT_TEST.append(is_ramadan_night)
    return _NIGHT_TEST[0]
