"""The ranges of places and dates."""

from math import isnan

from ..civil import days_in_month

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

FIRST_DAY: "Final" = -73048  # 1800-01-01
LAST_DAY: "Final" = 73413  # 2200-12-31
LOWEST_M: "Final" = -500.0  # below the Dead Sea's shore
HIGHEST_M: "Final" = 9000.0  # above Everest
GREATEST_UTC_OFFSET_S: "Final" = 16 * 3600.0  # Manila's clock was 15:56 behind until 1844

BAD_LATITUDE: "Final" = 1
BAD_LONGITUDE: "Final" = 2
BAD_ELEVATION: "Final" = 3
BAD_UTC_OFFSET: "Final" = 4
BAD_DAY: "Final" = 5
NO_SUCH_DATE: "Final" = 6
SKIPPED_DATE: "Final" = 7
_MESSAGES = (
    "",
    "latitude must be from -90 to 90",
    "longitude must be from -180 to 180",
    "elevation_m must be from -500 to 9000",
    "a UTC offset must be within 16 hours",
    "the date is outside the supported dates, 1800-01-01 to 2200-12-31",
    "there is no such date",
    "the date has no noon here: the zone skipped it, or is not the zone of this place",
)


def check_message(fault: int) -> str:
    """What one of this module's faults means."""
    return _MESSAGES[fault]


def check_place(latitude_deg: float, longitude_deg: float, elevation_m: float) -> int:
    """A fault, or 0. The height is absent if it was not given."""
    if not -90.0 <= latitude_deg <= 90.0:
        return BAD_LATITUDE
    if not -180.0 <= longitude_deg <= 180.0:
        return BAD_LONGITUDE
    return 0 if isnan(elevation_m) or LOWEST_M <= elevation_m <= HIGHEST_M else BAD_ELEVATION


def check_utc_offset(utc_offset_s: float) -> int:
    """A fault, or 0."""
    return 0 if abs(utc_offset_s) <= GREATEST_UTC_OFFSET_S else BAD_UTC_OFFSET


def check_day(day: int) -> int:
    """A fault, or 0."""
    return 0 if FIRST_DAY <= day <= LAST_DAY else BAD_DAY


def check_date(year: int, month: int, day_of_month: int) -> int:
    """A fault, or 0. A date that passes may be given to `civil.day_of_date`."""
    if not 1800 <= year <= 2200:
        return BAD_DAY
    return (
        0 if 1 <= month <= 12 and 1 <= day_of_month <= days_in_month(year, month) else NO_SUCH_DATE
    )
