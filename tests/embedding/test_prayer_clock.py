"""The example clock, on MicroPython's unix port and on a Cortex-M3 under QEMU."""

from datetime import date, datetime, timedelta

import pytest

import ufuq
from support import micropython

DAYS = 3
MOSQUE = ufuq.get_method(
    "isna",
    name="Masjid",
    iqamah={"dhuhr": "13:00; 14:00 in summer time"},
    jumuah="13:30",
    fitted_at="43.65, -79.38",
    calendar=ufuq.get_calendar("umm_al_qura").with_announcements({(1449, 6): date(2027, 11, 1)}),
)
# The place, its zone by name and by rule, the first moment, and the method there and here.
CASES = {
    "Makkah, into Ramadan": (
        (21.42, 39.83, "Asia/Riyadh", 277.0),
        "<+03>-3",
        "2027-02-06T00:00",
        "clock.preset('umm_al_qura')",
        ufuq.get_method("umm_al_qura"),
    ),
    "Reykjavik, with Isha near midnight": (
        (64.15, -21.94, "Atlantic/Reykjavik", 0.0),
        "GMT0",
        "2027-06-20T12:00",
        "clock.preset('mwl')",
        ufuq.get_method("mwl"),
    ),
    "Apia, over the date line": (
        (-13.83, -171.77, "Pacific/Apia", 0.0),
        "<+13>-13",
        "2027-02-05T05:00",
        "clock.preset('umm_al_qura')",
        ufuq.get_method("umm_al_qura"),
    ),
    "Berlin, with settings changed, as the clocks go forward": (
        (52.52, 13.4, "Europe/Berlin", 30.0),
        "CET-1CEST,M3.5.0,M10.5.0/3",
        "2027-03-26T22:00",
        "clock.changed(clock.preset('diyanet'), 2, {'isha': -10})",
        ufuq.get_method("diyanet", asr_factor=2, offsets={"isha": -10}),
    ),
    "Kuala Lumpur, whose Eid is a day after Makkah's": (
        (3.14, 101.69, "Asia/Kuala_Lumpur", 50.0),
        "<+08>-8",
        "2027-03-08T00:00",
        "__import__('ufuq.core.countries', None, None, ['']).country_method('MY')",
        ufuq.method_for_country("MY"),
    ),
    "Toronto, by a mosque's file": (
        (43.65, -79.38, "America/Toronto", 80.0),
        "EST5EDT,M3.2.0,M11.1.0",
        "2027-11-05T00:00",
        "clock.use_mosque()",
        MOSQUE,
    ),
}

SCRIPT = """
import sys

class FastTime:
    now = {start_s}
    def gmtime(self, seconds):
        return (1970,)
    def time(self):
        return self.now
    def sleep(self, seconds):
        self.now += seconds
        if self.now > {start_s} + {days} * 86400:
            raise SystemExit

def use_mosque():
    from ufuq.mosque import METHOD
    from ufuq.core.events import CONGREGATIONS
    clock.EVENTS |= CONGREGATIONS
    return METHOD

sys.modules["time"] = FastTime()
import prayer_clock as clock
clock.use_mosque = use_mosque
clock.announce = lambda name: print(name, clock.time.now)
clock.LONGEST_SLEEP_S = 3600
clock.LATITUDE_DEG, clock.LONGITUDE_DEG, _, clock.ELEVATION_M = {place}
clock.CLOCK = clock.parse_clock({rule!r})
clock.METHOD = {method}
try:
    clock.main()
except SystemExit:
    pass
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("device")
    MOSQUE.save(folder / "mosque.json")
    options = ("--only", "times", "--method", folder / "mosque.json")
    return micropython.precompiled(folder / "lib", *options)


@pytest.mark.parametrize("machine", ["unix", "cortex-m3"])
@pytest.mark.parametrize("case", CASES)
def test_the_clock_announces_each_prayer_on_time(library, machine, case):
    place, rule, start, method_there, method = CASES[case]
    now = datetime.fromisoformat(start + "+00:00")
    script = SCRIPT.format(
        start_s=int(now.timestamp()), days=DAYS, place=place, rule=rule, method=method_there
    )
    if machine == "unix":
        lines = micropython.printed(library, "-c", script, heap_kb=256).splitlines()
    else:
        lines = micropython.printed_on_cortex_m(library, script).splitlines()
    assert len(lines) >= 10 * DAYS - 1, lines
    for shown, announced in zip(lines[::2], lines[1::2], strict=False):
        prayer = ufuq.next_prayer(ufuq.Place(*place), now, method, "iqamah")
        now = prayer.time + timedelta(seconds=1)
        assert shown.startswith(f"next: {prayer.name} at {prayer.time:%H:%M}")
        assert shown.endswith(f" on {ufuq.to_hijri(prayer.time.date(), method.calendar)}")
        assert announced == f"{prayer.name} {prayer.time.timestamp():.0f}"
