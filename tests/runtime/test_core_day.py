"""The core's one call, with a clock's rule, against Python's zones and its quicker usual day."""

import math
import random
from datetime import date, timedelta

import pytest

import ufuq
from ufuq.core import day as core
from ufuq.core.events import EVENT_NAMES
from ufuq.core.posix_tz import parse_clock
from ufuq.toolkit import day_number

CLOCKS = [
    (60.17, 24.94, "Europe/Helsinki", "EET-2EEST,M3.5.0/3,M10.5.0/4"),
    (69.65, 18.96, "Europe/Oslo", "CET-1CEST,M3.5.0,M10.5.0/3"),
    (-33.87, 151.21, "Australia/Sydney", "AEST-10AEDT,M10.1.0,M4.1.0/3"),
    (-13.83, -171.77, "Pacific/Apia", "<+13>-13"),
    (-6.92, 107.61, "Asia/Jakarta", "WIB-7"),
]
MOSQUE = ufuq.get_method(
    "isna",
    iqamah={
        "dhuhr": "13:30; 14:30 in summer time",
        "isha": "10 min after; 30 min after in Ramadan",
    },
    jumuah="13:45 and 14:45",
    taraweeh="15 min after iqamah",
    calendar="country_ma",
)


def test_it_gives_what_python_gives():
    draw = random.Random(0)
    methods = [*map(ufuq.get_method, ufuq.method_names()), *[MOSQUE] * 10]
    for _ in range(600):
        latitude, longitude, zone, rule = draw.choice(CLOCKS)
        method, clock = draw.choice(methods), parse_clock(rule)
        on = date(2023, 1, 1) + timedelta(draw.randrange(4000))
        day = core.prayer_day(method.numbers, latitude, longitude, day_number(on), clock)
        times = ufuq.prayer_times(ufuq.Place(latitude, longitude, zone), on, method)
        row = times.to_dict()
        for event, name in enumerate(EVENT_NAMES):
            seconds = core.clock_s(day, clock, core.event_s(day, method.numbers, event))
            if moment := row.get(name):
                shown = 1440 * (moment.date() - on).days + 60 * moment.hour + moment.minute
                assert seconds == 60 * shown, (name, times)
            elif "iqamah" in name or name.startswith(("jumuah", "taraweeh")):
                assert math.isnan(seconds), (name, times)
        assert core.hijri_of(day, method.numbers) == (
            times.hijri.year,
            times.hijri.month,
            times.hijri.day,
        )


def test_an_ordinary_day_asks_its_zone_once():
    day = core.start_day(30.04, 31.24, math.nan, day_number(date(2027, 2, 8)))
    core.tell_offset(day, ufuq.get_method("umm_al_qura").numbers, 7200.0)
    assert (day.asked_day, day.fault, day.ramadan_isha) == (core.NO_DAY, 0, True)


@pytest.mark.parametrize(
    ("latitude", "year", "rule", "method", "cause"),
    [
        (91.0, 2027, "WIB-7", MOSQUE, "latitude"),
        (-6.2, 2201, "WIB-7", MOSQUE, "1800-01-01 to 2200-12-31"),
        (-6.2, 2027, "WIB7", MOSQUE, "wrong sign"),
        (-6.2, 2027, "Asia/Jakarta", MOSQUE, "POSIX TZ rule"),
        (-6.2, 2027, "WIB-7", MOSQUE.replace(fitted_at="43.65, -79.38"), "25 km"),
    ],
)
def test_a_fault_names_its_cause_and_leaves_no_times(latitude, year, rule, method, cause):
    civil_day = (date(year, 1, 1) - date(2000, 1, 1)).days
    day = core.prayer_day(method.numbers, latitude, 106.8, civil_day, parse_clock(rule))
    assert cause in core.day_fault_message(day.fault)
    assert all(
        math.isnan(core.event_s(day, method.numbers, each)) for each in range(len(EVENT_NAMES))
    )
