"""The events after a moment, the prayer before it, and when each prayer ends.

Make a `Search`, and call `next_event` for each event in turn. With a host's zone database in place
of a `Clock`, call `advance` until it returns true, answering what `next_day` asks in between.
"""

from math import floor, inf, isnan

from .base.checks import BAD_DAY, FIRST_DAY, LAST_DAY, check_day, check_place
from .day import (
    NO_DAY,
    NO_MAGHRIB,
    Day,
    event_s,
    is_friday,
    tell_clock,
    times_of_next_day,
    vet_clock,
    work_out_congregations,
)
from .events import (
    ASR_IQAMAH,
    CONGREGATIONS,
    DHUHR_IQAMAH,
    EVENTS,
    EXTRAS,
    FAJR_IQAMAH,
    ISHA_IQAMAH,
    JUMUAH,
    JUMUAHS,
    MAGHRIB_IQAMAH,
    NO_EVENT,
    PRAYERS,
    TARAWEEH,
)
from .layout import ASR, DHUHR, FAJR, ISHA, MAGHRIB, SUNRISE, TIMES
from .sky.sun import ABSENT
from .solar_day import mean_noon_s

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from .clock import Clock
    from .method.record import Method
    from .prayer import DayTimes

FORWARD: "Final" = 1
BACKWARD: "Final" = -1
# Events this close are at one moment, as Imsak and Fajr can be, and the prayer's name comes first.
TIE_S: "Final" = 0.001
NO_OTHERS: "tuple[float, ...]" = ()
# From a day's mean noon, with the widest offsets that a method can have:
_LAST_EVENT_S: "Final" = 18 * 3600.0  # when all of its events are over
_NEXT_IMSAK_S: "Final" = 3.5 * 3600.0  # the earliest that the next day's Imsak can be
_MOST_EMPTY_DAYS: "Final" = 400  # what has not come round in a year never will
# Each event's bit leaves a different remainder when it is divided by 37.
_EVENT_OF_BIT: "Final" = bytes(
    sum(event for event in range(EVENTS) if (1 << event) % 37 == rest) for rest in range(37)
)
# The kinds of congregation that lie between each of the six times and the next.
_CONGREGATIONS_IN: "Final" = (
    1 << FAJR_IQAMAH,
    0,
    1 << DHUHR_IQAMAH | JUMUAHS,
    1 << ASR_IQAMAH,
    1 << MAGHRIB_IQAMAH,
    1 << ISHA_IQAMAH | 1 << TARAWEEH,
)


class Search:
    """A walk through a place's events from a moment.

    fault: 0, or a code for `day_fault_message`
    event: the code of the event that was found; `NO_EVENT` if there are no more
    seconds: its time, on the `solar_day` of `found_day`
    next_day: the day after `this_day`, in the direction of the search
    this_day: the nearest day that may have events left
    left: the kinds of event that it has yet to give
    left_next: the same for `next_day`, since a night's events mingle with the morning's
    is_in_next: whether the event was `next_day`'s
    kinds: the kinds of event that are wanted
    direction: `FORWARD` or `BACKWARD`
    needs_maghrib: whether a day without one is a fault
    latitude_deg: of the place, as it was given
    longitude_deg: likewise
    elevation_m: likewise
    from_day: the moment's day in UTC
    from_s: its seconds into that day
    empty_days: how many days have been passed since the last event
    """

    __slots__ = (
        "direction",
        "elevation_m",
        "empty_days",
        "event",
        "fault",
        "from_day",
        "from_s",
        "is_in_next",
        "kinds",
        "latitude_deg",
        "left",
        "left_next",
        "longitude_deg",
        "needs_maghrib",
        "next_day",
        "seconds",
        "this_day",
    )

    def __init__(
        self,
        latitude_deg: float,
        longitude_deg: float,
        elevation_m: float,
        from_day: int,
        from_s: float,
        kinds: int,
    ) -> None:
        self.fault: int = 0
        self.event: int = NO_EVENT
        self.seconds: float = ABSENT
        self.next_day: Day = Day(latitude_deg, longitude_deg, elevation_m, NO_DAY)
        self.this_day: Day = Day(latitude_deg, longitude_deg, elevation_m, NO_DAY)
        self.left: int = 0
        self.left_next: int = kinds
        self.is_in_next: bool = False
        self.kinds = kinds
        self.direction: int = FORWARD
        self.needs_maghrib: bool = False
        self.latitude_deg = latitude_deg
        self.longitude_deg = longitude_deg
        self.elevation_m = elevation_m
        self.from_day = from_day
        self.from_s = from_s
        self.empty_days: int = 0


def search_after(
    latitude_deg: float,
    longitude_deg: float,
    elevation_m: float,
    day: int,
    seconds: float,
    kinds: int = PRAYERS,
) -> Search:
    """The events of some kinds that come after a moment, which is `seconds` into a day of UTC.

    A caller that rounds times to some unit adds half of it, so that an event has begun at the
    very time that it was given.
    """
    if kinds >> DHUHR_IQAMAH & 1 != 0:
        kinds |= 1 << JUMUAH  # which takes its place on Fridays
    search = Search(latitude_deg, longitude_deg, elevation_m, day, seconds, kinds)
    _begin(search, FORWARD)
    return search


def search_before(
    latitude_deg: float, longitude_deg: float, elevation_m: float, day: int, seconds: float
) -> Search:
    """The prayers that began at or before a moment, the latest first."""
    search = Search(latitude_deg, longitude_deg, elevation_m, day, seconds, PRAYERS)
    _begin(search, BACKWARD)
    return search


def search_hijri_day(
    latitude_deg: float, longitude_deg: float, elevation_m: float, day: int, seconds: float
) -> Search:
    """The next Maghrib, which ends the Hijri date of the moment: `hijri_of` its `found_day`."""
    search = search_after(latitude_deg, longitude_deg, elevation_m, day, seconds, 1 << MAGHRIB)
    search.needs_maghrib = True
    return search


def next_event(search: Search, method: "Method", clock: "Clock") -> bool:
    """Move on to the next event. False if there is none, or on a fault."""
    while not advance(search, method):
        vet_clock(search.next_day, clock)
        tell_clock(search.next_day, method, clock)
    return search.event != NO_EVENT


def advance(search: Search, method: "Method") -> bool:
    """Move on to the next event, the end or a fault; or return false if `next_day` is asking."""
    search.event = NO_EVENT
    while search.fault == 0:
        event = _nearest(
            search.this_day, method, search.left, _moment_s(search, 0), search.direction
        )
        # The prayers and congregations end before the next day's begin. The other times can mingle.
        is_clear = event != NO_EVENT and (
            search.kinds & EXTRAS == 0
            or search.this_day.seconds[event] < search.this_day.noon_s + _NEXT_IMSAK_S
        )
        if not is_clear and search.next_day.asked_day != NO_DAY:
            return False
        if event != NO_EVENT:
            _take_nearer(search, method, event, is_clear)
            return True
        if search.next_day.solar_day == NO_DAY and search.next_day.fault == 0:
            return True
        _step(search)
    return True


def found_day(search: Search) -> Day:
    """The day that the event belongs to."""
    return search.next_day if search.is_in_next else search.this_day


def prayer_end_s(day: Day, method: "Method", event: int) -> float:
    """When a prayer's time runs out, as in `end_s`; NaN for any other event."""
    if PRAYERS >> event & 1 == 0:
        return ABSENT
    if event != ISHA and not isnan(time_of(day.times, ISHA)):
        return end_s(day.times, event, day.times)
    tomorrow = times_of_next_day(day, method)
    return end_s(day.times, event, tomorrow)


def _begin(search: Search, direction: int) -> None:
    search.direction = direction
    search.fault = check_place(search.latitude_deg, search.longitude_deg, search.elevation_m)
    if search.fault == 0 and not FIRST_DAY - 1 <= search.from_day <= LAST_DAY + 1:
        search.fault = BAD_DAY
    if search.fault != 0:
        return
    from_noon_s = search.from_s - mean_noon_s(search.longitude_deg)
    first = first_day_to_search(search.longitude_deg, search.from_day, search.from_s, direction)
    if direction == FORWARD and from_noon_s % 86400.0 > _LAST_EVENT_S:
        first += 1
    search.next_day.asked_day = first


def _step(search: Search) -> None:
    """Make the next day the present one. The one after it asks nothing if the search must end."""
    search.fault = search.next_day.fault
    if search.fault == 0 and search.this_day.solar_day == NO_DAY:
        clock_s = search.from_s + search.next_day.utc_offset_s
        search.fault = check_day(search.from_day + floor(clock_s / 86400.0))
    if search.needs_maghrib and search.fault == 0 and isnan(search.next_day.times[MAGHRIB]):
        search.fault = NO_MAGHRIB
    following = search.next_day.solar_day + search.direction
    search.empty_days += 1
    if search.empty_days > _MOST_EMPTY_DAYS or not FIRST_DAY - 3 <= following <= LAST_DAY + 2:
        following = NO_DAY
    search.this_day = search.next_day
    search.left = search.left_next
    search.next_day = Day(search.latitude_deg, search.longitude_deg, search.elevation_m, following)
    search.left_next = 0 if following == NO_DAY else search.kinds


def _take_nearer(search: Search, method: "Method", event: int, is_clear: bool) -> None:
    """Take the present day's event, unless the next day has one before it."""
    search.empty_days = 0
    search.is_in_next = False
    search.event = event
    search.seconds = search.this_day.seconds[event]
    if not is_clear:
        other = _nearest(search.next_day, method, search.left_next, _moment_s(search, 1), FORWARD)
        if other != NO_EVENT and search.next_day.seconds[other] + 86400.0 < search.seconds:
            search.is_in_next = True
            search.event = other
            search.seconds = search.next_day.seconds[other]
            search.left_next -= 1 << other
            return
    search.left -= 1 << event


def _moment_s(search: Search, days_on: int) -> float:
    """The search's moment, as the present day, or one so many later, counts seconds."""
    return search.from_s + 86400.0 * (search.from_day - search.this_day.solar_day - days_on)


def _nearest(day: Day, method: "Method", kinds: int, moment_s: float, direction: int) -> int:
    """The day's first event of those kinds after a moment, or its last that is not after it."""
    nearest: int = NO_EVENT
    nearest_s = direction * inf
    if kinds & CONGREGATIONS != 0 and kinds & PRAYERS == PRAYERS and len(method.mosque) > 0:
        # Only the present prayer's congregations can come before the next prayer.
        present = _present_congregations(day, moment_s)
        kinds -= kinds & CONGREGATIONS - present
        if present != 0 and day.known & CONGREGATIONS == 0:
            work_out_congregations(day, method, present)
    while kinds != 0:
        lowest = kinds - (kinds & kinds - 1)
        kinds -= lowest
        event = _EVENT_OF_BIT[lowest % 37]
        seconds = day.seconds[event] if day.known & lowest != 0 else event_s(day, method, event)
        if event == DHUHR_IQAMAH and seconds == day.seconds[JUMUAH]:
            continue  # one congregation is announced once, as the Jumu'ah
        if direction == BACKWARD:
            if nearest_s <= seconds <= moment_s:
                nearest = event
                nearest_s = seconds
        elif moment_s < seconds < nearest_s - TIE_S:
            nearest = event
            nearest_s = seconds
    return nearest


def _present_congregations(day: Day, moment_s: float) -> int:
    for time in range(ISHA, FAJR - 1, -1):
        if time_of(day.times, time) <= moment_s:
            # A printed Jumu'ah may lie outside Dhuhr's time.
            return _CONGREGATIONS_IN[time] | (_CONGREGATIONS_IN[DHUHR] if is_friday(day) else 0)
    return 0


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
