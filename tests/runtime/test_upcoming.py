"""`upcoming`: any events of a day, in order, across days."""

import pickle
from datetime import date, datetime, timedelta, timezone
from itertools import islice, pairwise

import pytest

import ufuq

CAIRO = ufuq.Place(30.04, 31.24, "Africa/Cairo")
TORONTO = ufuq.Place(43.65, -79.38, "America/Toronto")
TIMES = (
    *("imsak", "fajr", "sunrise", "ishraq", "duha", "dhuhr", "asr", "sunset", "maghrib", "isha"),
    *("first_third", "midnight", "last_third"),
)
MOSQUE = ufuq.get_method("isna", iqamah={"dhuhr": "13:00", "isha": "10 min after"}, jumuah="13:30")


def first(count, *arguments):
    return list(islice(ufuq.upcoming(*arguments), count))


@pytest.mark.parametrize(
    ("place", "on", "method"),
    [
        (CAIRO, date(2027, 4, 28), "egypt"),  # its clocks change at midnight
        (ufuq.Place(60.17, 24.94, "Europe/Helsinki"), date(2027, 4, 19), "mwl"),
        (ufuq.Place(69.65, 18.96, "Europe/Oslo"), date(2027, 5, 15), "norway"),
        (ufuq.Place(-13.83, -171.76, "Pacific/Apia"), date(2011, 12, 28), "mwl"),
        (
            ufuq.Place(59.9, 10.7, "Europe/Oslo"),
            date(2027, 4, 15),
            ufuq.get_method("mwl", midnight="sunset_to_sunrise", rounding="none"),
        ),
    ],
)
def test_it_gives_every_time_of_the_timetable_once_and_in_order(place, on, method):
    now = datetime(on.year, on.month, on.day, 3, tzinfo=timezone.utc)
    until = now + timedelta(5)
    days = ufuq.timetable(place, on - timedelta(2), on + timedelta(8), method)
    listed = {(name, day.date, getattr(day, name)) for day in days for name in TIMES}
    found = [each for each in first(80, place, now, method, TIMES) if each.time <= until]
    assert sorted((each.name, each.day.date, each.time) for each in found) == sorted(
        each for each in listed if now < each[2] <= until
    )
    instants = [each.time.timestamp() for each in found]
    assert all(a < b + 0.002 for a, b in pairwise(instants))


def test_by_default_it_repeats_next_prayer():
    now = datetime(2027, 2, 8, 10, tzinfo=CAIRO.tz)
    for prayer in first(12, CAIRO, now, "egypt"):
        assert prayer == ufuq.next_prayer(CAIRO, now, "egypt")
        assert prayer == pickle.loads(pickle.dumps(prayer))
        now = prayer.time


def test_an_unrounded_prayer_has_begun_at_its_own_time():
    method = ufuq.get_method("egypt", rounding="none")
    prayers = first(40, CAIRO, datetime(2027, 2, 8, tzinfo=CAIRO.tz), method)
    assert [ufuq.next_prayer(CAIRO, each.time, method) for each in prayers[:-1]] == prayers[1:]
    assert [ufuq.current_prayer(CAIRO, each.time, method) for each in prayers] == prayers


def test_at_one_moment_the_prayer_comes_first():
    now = datetime(2027, 2, 8, 16, tzinfo=CAIRO.tz)
    found = first(2, CAIRO, now, "mwl", ("sunset", "maghrib"))
    assert [each.name for each in found] == ["maghrib", "sunset"]
    assert found[0].time == found[1].time


@pytest.mark.parametrize("events", [("dhuhr_iqamah",), ("dhuhr_iqamah", "jumuah")])
def test_jumuah_takes_the_place_of_dhuhrs_iqamah(events):
    thursday = datetime(2027, 3, 4, tzinfo=TORONTO.tz)
    assert [
        (each.name, f"{each.time:%a %H:%M}", each.is_friday)
        for each in first(3, TORONTO, thursday, MOSQUE, events)
    ] == [
        ("dhuhr_iqamah", "Thu 13:00", False),
        ("jumuah", "Fri 13:30", True),
        ("dhuhr_iqamah", "Sat 13:00", False),
    ]


def test_friday_has_one_congregation_at_noon():
    now = datetime(2027, 3, 5, 12, 45, tzinfo=TORONTO.tz)
    assert ufuq.next_prayer(TORONTO, now, MOSQUE, "iqamah").name == "jumuah"
    day = ufuq.prayer_times(TORONTO, now.date(), MOSQUE)
    assert day.iqamah["dhuhr"] == day.jumuah[0]
    assert ufuq.next_prayer(TORONTO, day.jumuah[0], MOSQUE, "iqamah").name != "dhuhr_iqamah"
    assert ufuq.next_prayer(TORONTO, now, MOSQUE.replace(jumuah=None), "iqamah").time.hour == 13


def test_the_night_belongs_to_the_day_before():
    friday = datetime(2027, 3, 5, 1, tzinfo=CAIRO.tz)
    last_third, fajr = first(2, CAIRO, friday, "egypt", ("fajr", "last_third"))
    assert (last_third.time.date(), last_third.day.date) == (date(2027, 3, 5), date(2027, 3, 4))
    assert (last_third.is_friday, fajr.is_friday) == (False, True)


def test_it_ends_where_there_is_nothing_more():
    now = datetime(2200, 12, 29, tzinfo=CAIRO.tz)
    assert 15 <= len(list(ufuq.upcoming(CAIRO, now, "egypt"))) <= 25
    assert not list(ufuq.upcoming(CAIRO, now.replace(year=2027), "egypt", ["jumuah"]))
    taraweeh = ufuq.get_method("egypt", taraweeh="30 min after")
    (night,) = first(1, CAIRO, datetime(2027, 3, 15, tzinfo=CAIRO.tz), taraweeh, ["taraweeh"])
    assert night.day.date == date(2028, 1, 27)  # the eve of 1 Ramadan 1449


def test_mistakes_are_refused_at_the_call():
    now = datetime(2027, 2, 8, tzinfo=CAIRO.tz)
    with pytest.raises(ufuq.UfuqError, match="last_third"):
        ufuq.upcoming(CAIRO, now, "egypt", ["lastthird"])
    with pytest.raises(ufuq.UfuqError, match="time zone"):
        ufuq.upcoming(CAIRO, now.replace(tzinfo=None), "egypt")
    with pytest.raises(ufuq.UfuqError, match="unknown method"):
        ufuq.upcoming(CAIRO, now, "nope")
