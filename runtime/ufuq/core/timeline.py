"""The prayer before or after a moment, and when each one ends.

To search, take the day from `first_day_to_search` and ask `event_after` or `prayer_before` about
its times. On `NO_EVENT`, step a day in the same direction; a second step is rare.
"""

from math import isnan

from .layout import ASR, DHUHR, FAJR, ISHA, MAGHRIB, SUNRISE, TIMES
from .sky.sun import ABSENT
from .solar_day import mean_noon_s

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .prayer import DayTimes

FORWARD: "Final" = 1
BACKWARD: "Final" = -1
NO_EVENT: "Final" = -1
# Events this close are at one moment, as Imsak and Fajr can be, and the prayer's name is given.
TIE_S: "Final" = 0.001
NO_OTHERS: "tuple[float, ...]" = ()


def first_day_to_search(longitude_deg: float, day: int, seconds: float, direction: int) -> int:
    """The solar day of the mean noon before a moment, going `FORWARD`, or of the one after it."""
    last_noon = day + int((seconds - mean_noon_s(longitude_deg)) // 86400.0)
    return last_noon if direction == FORWARD else last_noon + 1


def time_of(times: "DayTimes", time: int) -> float:
    """One of the six times, by its code."""
    fajr, sunrise, dhuhr, asr, maghrib, isha, _ = times
    if time <= SUNRISE:
        return fajr if time == FAJR else sunrise
    if time <= ASR:
        return dhuhr if time == DHUHR else asr
    return maghrib if time == MAGHRIB else isha


def event_after(
    times: "DayTimes", now_s: float, with_sunrise: bool, others: "tuple[float, ...]"
) -> int:
    """The day's first event after a moment: a time's code, or `TIMES` plus a place in `others`.

    `others` are any further times to count, such as Imsak and the iqamahs; some may be absent.
    """
    event: int = NO_EVENT
    soonest_s = float("inf")
    for time in range(TIMES):
        if now_s < time_of(times, time) and (with_sunrise or time != SUNRISE):
            event = time
            soonest_s = time_of(times, time)
            break
    for other in range(len(others)):
        if now_s < others[other] < soonest_s - TIE_S:
            event = TIMES + other
            soonest_s = others[other]
    return event


def prayer_before(times: "DayTimes", now_s: float) -> int:
    """The code of the day's last prayer that started at or before a moment."""
    for time in range(ISHA, FAJR - 1, -1):
        if time != SUNRISE and time_of(times, time) <= now_s:
            return time
    return NO_EVENT


def end_s(times: "DayTimes", prayer: int, tomorrow: "DayTimes") -> float:
    """When a prayer's time runs out: at the next of the six that occurs. Fajr's is sunrise.

    `tomorrow` is used only if no later time of the day occurs, as for Isha. A prayer that is
    absent has no end.
    """
    if isnan(time_of(times, prayer)):
        return ABSENT
    for time in range(prayer + 1, TIMES):
        if not isnan(time_of(times, time)):
            return time_of(times, time)
    first = event_after(tomorrow, -float("inf"), True, NO_OTHERS)
    return time_of(tomorrow, first) + 86400.0
