"""Which solar day a civil date means.

Solar day `n` is the one around local mean noon on day `n` of UTC. A place's clock gives it that
same date, unless the place's zone lies across the date line from its longitude, as Samoa's does.
"""

from .sky.sun import TRANSIT, sun_track

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

SKIPPED: "Final" = -1_000_000  # not a day: the clock never shows that date at a transit
EQUATION_OF_TIME_S: "Final" = 1020.0  # the transit is never 17 minutes from mean noon
FIRST_SETTLED_DAY: "Final" = -36524  # 1900; before it, Alaska and Samoa each had a date twice
FAR_FROM_MIDNIGHT_S: "Final" = 7 * 3600.0  # from 12:00


def mean_noon_s(longitude_deg: float) -> float:
    """Local mean noon, in seconds from 00:00 UTC."""
    return 43200.0 - 240.0 * longitude_deg


def has_own_noon(longitude_deg: float, day: int, utc_offset_s: float) -> bool:
    """Whether a date's solar day is plainly the day of that number, as it nearly always is."""
    return (
        day >= FIRST_SETTLED_DAY and abs(utc_offset_s - 240.0 * longitude_deg) < FAR_FROM_MIDNIGHT_S
    )


def civil_day_of(longitude_deg: float, day: int, utc_offset_s: float) -> int:
    """The date at a solar day's transit, on a clock with that offset at the day's mean noon."""
    noon_s = mean_noon_s(longitude_deg) + utc_offset_s
    if not EQUATION_OF_TIME_S < noon_s % 86400.0 < 86400.0 - EQUATION_OF_TIME_S:
        noon_s = sun_track(0.0, longitude_deg, day)[TRANSIT] + utc_offset_s
    return day + int(noon_s // 86400.0)


def solar_day(
    longitude_deg: float,
    civil_day: int,
    offset_before_s: float,
    utc_offset_s: float,
    offset_after_s: float,
) -> int:
    """The solar day of the first transit on a civil date, or `SKIPPED`.

    The offsets are the clock's at `mean_noon_s` on the days before, of and after that date.
    """
    if civil_day_of(longitude_deg, civil_day - 1, offset_before_s) == civil_day:
        return civil_day - 1
    if civil_day_of(longitude_deg, civil_day, utc_offset_s) == civil_day:
        return civil_day
    if civil_day_of(longitude_deg, civil_day + 1, offset_after_s) == civil_day:
        return civil_day + 1
    return SKIPPED
