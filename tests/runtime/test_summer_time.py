"""A mosque's rules keep their meaning when a zone stops changing its clocks."""

from datetime import date, timedelta, tzinfo
from pathlib import Path

import pytest

import ufuq
from ufuq.toolkit import is_summer_time

RULE = ufuq.get_method("isna", iqamah={"dhuhr": "13:45; 14:15 in summer time"})
# Fitted by 81394d0 to an invented mosque in 2025. Dhuhr: 12:45, 13:30 in summer time. Asr: 14:45,
# 15:45 from February, 18:00 in summer time, and 16:45 from October.
VANCOUVER_FIT = Path(__file__).with_name("released") / "fits" / "vancouver_2025.json"


class Stopping(tzinfo):
    """On `winter` hours, and one more from April to October, until it stays as it is in `last`."""

    def __init__(self, winter, last):
        self.winter, self.last = winter, last

    def utcoffset(self, moment):
        month = min(moment.date(), self.last).month
        return timedelta(hours=self.winter + (4 <= month <= 10))

    def dst(self, moment):
        return timedelta()


def clock(place, on, method, prayer="dhuhr"):
    return f"{ufuq.prayer_times(place, on, method).iqamah[prayer]:%H:%M}"


@pytest.mark.parametrize(
    ("latitude", "longitude", "zone"),
    [
        (53.55, -113.49, "America/Edmonton"),
        (49.28, -123.12, "America/Vancouver"),
        (49.90, -97.14, "America/Winnipeg"),
        (31.95, 35.93, "Asia/Amman"),
        (-25.28, -57.63, "America/Asuncion"),
        (53.55, -113.49, "UTC-6"),
        (49.28, -123.12, "UTC-7"),
    ],
)
def test_summer_time_that_was_kept_is_summer_time(latitude, longitude, zone):
    place = ufuq.Place(latitude, longitude, zone)
    dates = date(2026, 12, 31), date(2027, 1, 1), date(2027, 7, 1), date(2060, 1, 10)
    assert {clock(place, on, RULE) for on in dates} == {"14:15"}


@pytest.mark.parametrize(
    ("latitude", "longitude", "zone", "january", "july"),
    [
        (43.65, -79.38, "America/Toronto", False, True),
        (53.35, -6.26, "Europe/Dublin", False, True),
        (-33.87, 151.21, "Australia/Sydney", True, False),
        (19.43, -99.13, "America/Mexico_City", False, False),
        (35.69, 51.39, "Asia/Tehran", False, False),
        (55.76, 37.62, "Europe/Moscow", False, False),
        (21.42, 39.83, "Asia/Riyadh", False, False),
        (21.42, 39.83, "UTC+3", False, False),
    ],
)
def test_other_clocks(latitude, longitude, zone, january, july):
    place = ufuq.Place(latitude, longitude, zone)
    assert [is_summer_time(place, date(2027, month, 15)) for month in (1, 7)] == [january, july]


def test_a_zone_that_stops_after_this_release():
    on_summer = ufuq.Place(40.7, -74.0, Stopping(-5, date(2030, 6, 1)))
    on_winter = ufuq.Place(40.7, -74.0, Stopping(-5, date(2030, 12, 1)))
    for on in date(2031, 1, 15), date(2031, 7, 15), date(2050, 1, 15):
        assert (clock(on_summer, on, RULE), clock(on_winter, on, RULE)) == ("14:15", "13:45")


@pytest.mark.parametrize("zone", ["America/Vancouver", "UTC-7"])
def test_a_stored_fit_keeps_its_congregations(zone):
    method, place = ufuq.load_method(VANCOUVER_FIT), ufuq.Place(49.28, -123.12, zone)
    year = list(ufuq.timetable(place, date(2027, 1, 1), date(2027, 12, 31), method))
    noon = [day.jumuah or [day.iqamah["dhuhr"]] for day in year]
    assert {f"{first:%H:%M}" for first, *_ in noon} == {"13:30", "14:00"}
    # Asr's followed the Sun by dates, so in winter it keeps its instant, on a clock an hour on.
    dates = date(2027, 1, 14), date(2027, 2, 16), date(2027, 7, 1), date(2027, 12, 15)
    assert [clock(place, on, method, "asr") for on in dates] == ["15:45", "16:45", "18:00", "15:45"]


def test_a_stored_fit_in_a_zone_that_stays_on_winter_time():
    method = ufuq.load_method(VANCOUVER_FIT)
    place = ufuq.Place(49.28, -123.12, Stopping(-8, date(2026, 12, 1)))
    assert [clock(place, date(2027, 7, 1), method, each) for each in ("dhuhr", "asr")] == [
        "12:45",
        "17:00",
    ]


def test_a_rule_of_ones_own_is_read_on_todays_clock():
    method = ufuq.load_method(VANCOUVER_FIT)
    method = method.replace(iqamah={**method.iqamah, "asr": "16:00 from 1 Jan to 31 Jan"})
    place = ufuq.Place(49.28, -123.12, "America/Vancouver")
    assert clock(place, date(2027, 1, 14), method, "asr") == "16:00"
