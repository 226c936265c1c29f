"""Authorities that print a timetable for each zone or town. The expected times are theirs."""

import csv
import random
from datetime import date, timedelta
from pathlib import Path

import pytest

import ufuq
from support.places import SIX, clock, minutes_between
from ufuq import Place, PrayerTimes, get_method, prayer_times
from ufuq._prayer.whole_day import whole_day

MALAYSIA, JAVA, BOSNIA = "Asia/Kuala_Lumpur", "Asia/Jakarta", "Europe/Sarajevo"
BIHAC = Place(44.81, 15.87, BOSNIA)
# South, north, west and east.
HOMES = {
    "jakim": (1, 7, 99.5, 119.5),
    "kemenag": (-10.5, 6, 95, 141),
    "bosnia": (42.4, 45.4, 15.6, 20.7),
    "algeria": (19, 37, -8.5, 10),
    "dagestan": (41, 45, 45, 48.6),
    "bangladesh": (22, 24.5, 90, 92.6),
    "pakistan": (29.5, 34.2, 71, 73.6),
    "yemen": (12.6, 14, 43.6, 45.3),
    "turkmenistan": (36.5, 40.5, 56.5, 65.5),
    "morocco": (29, 36, -8.6, -5),
}


def test_jakims_dhuhr_is_that_of_the_zone():
    day = prayer_times(Place(6.18, 116.23, "Asia/Kuching"), date(2021, 2, 18), "jakim")
    assert day.dhuhr.strftime("%H:%M") == "12:33"


@pytest.mark.parametrize(
    ("method", "one", "other"),
    [
        pytest.param("jakim", (3.04, 101.45, MALAYSIA), (2.81, 101.50, MALAYSIA), id="SGR03"),
        pytest.param("kemenag", (-7.98, 112.63, JAVA), (-7.96, 112.66, JAVA), id="Malang"),
        pytest.param("bosnia", (44.81, 15.87, BOSNIA), (44.78, 15.92, BOSNIA), id="Bihać"),
    ],
)
def test_a_district_has_one_timetable(method, one, other):
    for on in (date(2027, 1, 1) + timedelta(days) for days in range(0, 365, 7)):
        here, there = (prayer_times(Place(*each), on, method) for each in (one, other))
        assert [getattr(here, name) for name in SIX] == [getattr(there, name) for name in SIX]
        assert here.imsak == there.imsak


@pytest.mark.parametrize("elevation_m", [None, 0, 260])
def test_bogor_has_the_highlands_horizon_at_any_height(elevation_m):
    bogor, on = Place(-6.59, 106.79, JAVA, elevation_m), date(2026, 5, 15)
    lowland = prayer_times(Place(-6.59, 106.79, JAVA, 0), on, get_method("kemenag", districts=None))
    later = minutes_between(lowland.maghrib, prayer_times(bogor, on, "kemenag").maghrib)
    assert later in (4, 5)


def test_the_takvims_minutes_change_with_the_month():
    sarajevo = Place(43.86, 18.41, BOSNIA)
    for on, morning, evening in ((date(2025, 1, 31), 13, 7), (date(2025, 6, 1), 6, 14)):
        base, town = (prayer_times(each, on, "bosnia") for each in (sarajevo, BIHAC))
        added = [minutes_between(getattr(base, name), getattr(town, name)) for name in SIX]
        assert added == [morning, morning, 10, evening, evening, evening]
        assert minutes_between(town.imsak, town.fajr) == 10


def test_the_suns_own_times_stay_those_of_the_place():
    plain = get_method("bosnia", districts=None)
    local, own = (prayer_times(BIHAC, date(2027, 6, 1), each) for each in ("bosnia", plain))
    assert (local.ishraq, local.duha, local.sunset) == (own.ishraq, own.duha, own.sunset)


def test_a_weekly_iqamah_and_the_next_prayer_follow_the_district():
    method = get_method("bosnia", iqamah={"maghrib": "5 min after, changing on Fridays"})
    week = [prayer_times(BIHAC, date(2027, 3, 5) + timedelta(n), method) for n in range(7)]
    assert {clock(day.iqamah["maghrib"]) for day in week} == {
        clock(week[-1].maghrib + timedelta(minutes=5))
    }
    coming = ufuq.next_prayer(BIHAC, week[0].isha + timedelta(minutes=1), "bosnia")
    assert coming.time == week[1].fajr


@pytest.mark.parametrize("name", HOMES)
def test_abroad_a_place_has_its_own_times(name):
    dice, on, plain = random.Random(1), date(2027, 6, 1), get_method(name, districts=None)
    south, north, west, east = HOMES[name]
    for _ in range(150):
        place = Place(dice.uniform(-55, 60), dice.uniform(-180, 180), "UTC")
        if not (south - 2 < place.latitude < north + 2 and west - 2 < place.longitude < east + 2):
            assert list(prayer_times(place, on, name)) == list(prayer_times(place, on, plain))


@pytest.mark.parametrize("name", HOMES)
def test_no_district_breaks_the_fast_before_the_places_sunset(name):
    dice, sun = random.Random(2), get_method("astronomical", rounding="none")
    south, north, west, east = HOMES[name]
    for _ in range(400):
        place = Place(dice.uniform(south, north), dice.uniform(west, east), "UTC")
        on = date(2027, 1, 1) + timedelta(dice.randrange(365))
        day, real = prayer_times(place, on, name), prayer_times(place, on, sun)
        assert day.maghrib >= real.maghrib, (place, on)
        assert day.imsak < day.fajr


@pytest.mark.parametrize("name", HOMES)
def test_pythons_short_way_gives_the_cores_day(name):
    dice, method = random.Random(3), get_method(name)
    south, north, west, east = HOMES[name]
    for _ in range(40):
        latitude, longitude = dice.uniform(south, north), dice.uniform(west, east)
        place = Place(latitude, longitude, f"Etc/GMT{-round(longitude / 15):+}")
        on = date(2027, 1, 1) + timedelta(dice.randrange(365))
        short, whole = prayer_times(place, on, method), PrayerTimes(whole_day(place, on, method))
        assert (list(short), short.elevation_m) == (list(whole), whole.elevation_m)


def test_districts_are_stored():
    method = get_method("jakim")
    assert ufuq.Method.from_dict(method.to_dict()).districts == "jakim"
    assert "districts" not in get_method("jakim", districts=None).to_dict()


@pytest.mark.parametrize("name", ["jakim", "kemenag", "bosnia"])
def test_a_method_that_a_release_stored_keeps_its_times(name):
    folder = Path(__file__).parent / "released" / "districts"
    method = ufuq.load_method(folder / f"{name}.json")
    with (folder / "times.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["method"] == name]
    assert rows
    for row in rows:
        place = Place(float(row["lat"]), float(row["lon"]), row["tz"])
        day = prayer_times(place, date.fromisoformat(row["date"]), method)
        assert [getattr(day, time).strftime("%H:%M") for time in SIX] == [row[time] for time in SIX]
