"""A prayer clock for MicroPython: shows the next prayer, and announces it when it comes.

Set the place and method below; docs/guides/micropython.md says how to put it on a board. The
board's clock must be on UTC, as `ntptime.settime()` leaves it. It also runs on CPython.
"""

import time

from ufuq.core.calendar_dates import hijri_date, is_ramadan_evening
from ufuq.core.calendars import calendar_named
from ufuq.core.clock import utc_offset_s
from ufuq.core.layout import RULES, TIME_NAMES, rule_of
from ufuq.core.method.record import Method
from ufuq.core.models.presets import preset
from ufuq.core.place_height import height_used_m
from ufuq.core.posix_tz import CLOCK_FAULTS, parse_clock
from ufuq.core.prayer import prayer_seconds
from ufuq.core.solar_day import civil_day_of, mean_noon_s
from ufuq.core.timeline import FORWARD, NO_EVENT, event_after, first_day_to_search, time_of

LATITUDE_DEG = 21.42
LONGITUDE_DEG = 39.83
ELEVATION_M = 277.0  # float("nan") looks it up, which takes 50 kB more
CLOCK = parse_clock("<+03>-3")  # a POSIX TZ rule; Berlin's is "CET-1CEST,M3.5.0,M10.5.0/3"
METHOD = preset("umm_al_qura")  # or country_method("MA"), from ufuq.core.countries
MOSQUE = None  # for a vendored mosque.json: from ufuq.mosque import METHOD, MOSQUE

DAY_S = 86400
LONGEST_SLEEP_S = 60  # so that a correction to the board's clock is noticed
LATEST_ANNOUNCEMENT_S = 300
# Some ports count time from 1970, and some from 2000, as the core does.
DAYS_FROM_EPOCH_TO_2000 = 10957 if time.gmtime(0)[0] == 1970 else 0


def changed(base: Method, asr_factor: int, offsets: dict[str, float]) -> Method:
    """A method as a settings menu would change it: METHOD = changed(METHOD, 2, {"isha": -10})."""
    from ufuq.core.method.checks import fault_message
    from ufuq.core.setting_changes import finish_changes
    from ufuq.core.settings import Draft, set_number

    draft = Draft()
    fault = set_number(draft, "asr_factor", "", asr_factor)
    for name, minutes in offsets.items():
        fault = fault or set_number(draft, "offsets", name, minutes)
    fault = fault or finish_changes(draft, base)
    if fault:
        raise ValueError(fault_message(fault))
    return draft.method


def now_s() -> int:
    """Seconds since 2000. An int, since a 32-bit float would be a minute out."""
    return int(time.time()) - DAYS_FROM_EPOCH_TO_2000 * DAY_S


def times_of(day: int) -> tuple[float, float, float, float, float, float, int]:
    """A solar day's six times, in seconds from its 00:00 UTC, and their rules."""
    offset_s = utc_offset_s(CLOCK, day, int(mean_noon_s(LONGITUDE_DEG)))
    ramadan_night = METHOD.ramadan_isha_minutes > 0 and is_ramadan_evening(
        calendar_named(METHOD.calendar), civil_day_of(LONGITUDE_DEG, day, offset_s)
    )
    height_m = height_used_m(METHOD, LATITUDE_DEG, LONGITUDE_DEG, ELEVATION_M)
    arguments = (METHOD, LATITUDE_DEG, LONGITUDE_DEG, day, height_m, ramadan_night)
    if MOSQUE is None:
        return prayer_seconds(*arguments)
    from ufuq.core.mosque.record import check_mosque_place
    from ufuq.core.mosque_times import mosque_seconds

    if check_mosque_place(MOSQUE, LATITUDE_DEG, LONGITUDE_DEG):
        raise ValueError("this mosque's method was fitted for another town")
    return mosque_seconds(MOSQUE, *arguments)


def next_prayer(after_s: int) -> tuple[int, str, bool]:
    """The first prayer after a moment: when it is, its name, and whether a rule estimated it."""
    day = first_day_to_search(LONGITUDE_DEG, after_s // DAY_S, after_s % DAY_S, FORWARD)
    while True:
        times = times_of(day)
        prayer = event_after(times, after_s - day * DAY_S, False, ())
        if prayer != NO_EVENT:
            moment_s = day * DAY_S + int(time_of(times, prayer))
            return moment_s, TIME_NAMES[prayer], rule_of(times[RULES], prayer) != 0
        day += 1


def show(moment_s: int, name: str, estimated: bool) -> None:
    """Replace this to drive a display."""
    day, seconds = divmod(moment_s + utc_offset_s(CLOCK, *divmod(moment_s, DAY_S)), DAY_S)
    year, month, day_of_month = hijri_date(calendar_named(METHOD.calendar), day)
    clock = f"{seconds // 3600:02}:{seconds // 60 % 60:02}{'*' if estimated else ''}"
    print(f"next: {name} at {clock} on {year}-{month:02}-{day_of_month:02}")


def announce(name: str) -> None:
    """Replace this to play the adhan."""
    print(f"now: {name}")


def main() -> None:
    _, _, _, _, fault = CLOCK
    if fault:
        raise ValueError(CLOCK_FAULTS[fault])
    shown_s, shown_name = 0, ""
    while True:
        now = now_s()
        # A board that wakes or learns the time long after a prayer began stays silent.
        if 0 <= now - shown_s <= LATEST_ANNOUNCEMENT_S and shown_name:
            announce(shown_name)
        moment_s, name, estimated = next_prayer(now)
        if (moment_s, name) != (shown_s, shown_name):
            shown_s, shown_name = moment_s, name
            show(moment_s, name, estimated)
        time.sleep(min(moment_s - now, LONGEST_SLEEP_S))


if __name__ == "__main__":
    main()
