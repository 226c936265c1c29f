"""A prayer clock for MicroPython: shows the next prayer, and announces it when it comes.

Set the place and method below; docs/guides/micropython.md says how to put it on a board. The
board's clock must be on UTC, as `ntptime.settime()` leaves it. It also runs on CPython.
"""

import time

from ufuq.core.calendar_dates import hijri_date
from ufuq.core.clock import utc_offset_s
from ufuq.core.day import calendar_of, day_fault_message, event_rule
from ufuq.core.events import EVENT_NAMES, PRAYERS
from ufuq.core.models.presets import preset
from ufuq.core.posix_tz import parse_clock
from ufuq.core.timeline import found_day, next_event, search_after

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ufuq.core.method.record import Method

LATITUDE_DEG = 21.42
LONGITUDE_DEG = 39.83
ELEVATION_M = 277.0  # float("nan") looks it up where the method needs it, in 50 kB more
CLOCK = parse_clock("<+03>-3")  # a POSIX TZ rule; Berlin's is "CET-1CEST,M3.5.0,M10.5.0/3"
METHOD = preset("umm_al_qura")  # for a vendored mosque.json: from ufuq.mosque import METHOD
EVENTS = PRAYERS  # with the iqamahs: PRAYERS | CONGREGATIONS, from ufuq.core.events

DAY_S = 86400
LONGEST_SLEEP_S = 60  # so that a correction to the board's clock is noticed
LATEST_ANNOUNCEMENT_S = 300
# Some ports count time from 1970, and some from 2000, as the core does.
DAYS_FROM_EPOCH_TO_2000 = 10957 if time.gmtime(0)[0] == 1970 else 0


def changed(base: "Method", asr_factor: int, offsets: dict[str, float]) -> "Method":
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


def next_prayer(after_s: int) -> tuple[int, str, bool]:
    """The first event after a moment: when it is, its name, and whether a rule estimated it."""
    day, seconds = divmod(after_s, DAY_S)
    search = search_after(LATITUDE_DEG, LONGITUDE_DEG, ELEVATION_M, day, seconds + 0.5, EVENTS)
    if not next_event(search, METHOD, CLOCK):
        raise ValueError(day_fault_message(search.fault) or "none of EVENTS occurs")
    found = found_day(search)
    moment_s = found.solar_day * DAY_S + round(search.seconds)
    return moment_s, EVENT_NAMES[search.event], event_rule(found, METHOD, search.event) != 0


def show(moment_s: int, name: str, estimated: bool) -> None:
    """Replace this to drive a display."""
    day, seconds = divmod(moment_s + utc_offset_s(CLOCK, *divmod(moment_s, DAY_S)), DAY_S)
    year, month, day_of_month = hijri_date(calendar_of(METHOD), day)
    clock = f"{seconds // 3600:02}:{seconds // 60 % 60:02}{'*' if estimated else ''}"
    print(f"next: {name} at {clock} on {year}-{month:02}-{day_of_month:02}")


def announce(name: str) -> None:
    """Replace this to play the adhan."""
    print(f"now: {name}")


def main() -> None:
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
