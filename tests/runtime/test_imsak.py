"""Imsak is never after a dawn that occurs, and no offset but its own delays it."""

from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import ufuq
from support.ephem_sun import altitude_deg, hour_angle_deg
from support.places import SIX, TROMSO, clock, minutes_between, on_solar_time

HELSINKI = ufuq.Place(60.17, 24.94, "Europe/Helsinki")
MURMANSK = ufuq.Place(68.97, 33.08, "Europe/Moscow")
PRESETS = [ufuq.get_method(name) for name in ufuq.method_names()]
# Left out: tables that print Imsak as their Fajr, and dawns that are no fixed angle.
BY_ANGLE = [
    each.name for each in PRESETS if each.imsak_minutes and each.fajr_angle and not each.shafaq
]
DELAYING = ["mwl", "moscow", "norway", "belgium", "kazakhstan", "netherlands"]
CHANGES = [{}, {}, {"cap_short_nights": True}, {"polar": "makkah"}, {"high_latitude": "norway"}]
OFFSETS = st.dictionaries(st.sampled_from([*SIX, "midnight"]), st.integers(-30, 30), max_size=4)


def bright_day(latitude, day_of_year):
    """A day of the year, counted from the hemisphere's own midwinter."""
    return date(2027, 1 if latitude > 0 else 7, 1) + timedelta(day_of_year)


@settings(max_examples=1500)
@given(
    st.floats(45, 72) | st.floats(-72, -45),
    st.floats(-170, 170),
    st.integers(60, 290),
    st.sampled_from(BY_ANGLE) | st.sampled_from(DELAYING),
    st.sampled_from(CHANGES),
    OFFSETS,
)
@example(60.17, 24.94, 110, "mwl", {}, {})
@example(69.65, 18.96, 90, "norway", {}, {"fajr": 10})
def test_imsak_is_never_after_a_dawn_that_occurs(latitude, longitude, nth, name, changes, offsets):
    place, on = on_solar_time(latitude, longitude), bright_day(latitude, nth)
    method = ufuq.get_method(name, offsets=offsets, **changes)
    day = ufuq.prayer_times(place, on, method)
    noon = day.dhuhr - timedelta(minutes=4 * hour_angle_deg(place, day.dhuhr))
    midnight = noon - timedelta(hours=12)
    if altitude_deg(place, midnight) < -method.fajr_angle and day.imsak > midnight:
        assert altitude_deg(place, day.imsak) < -method.fajr_angle


@pytest.mark.parametrize(
    ("place", "on", "country"),
    [(HELSINKI, date(2027, 4, 21), "FI"), (TROMSO, date(2027, 4, 1), "NO")],
)
def test_imsak_keeps_its_ten_minutes_before_the_dawn(place, on, country):
    method = ufuq.method_for_country(country)
    day = ufuq.prayer_times(place, on, method)
    dark, light = (altitude_deg(place, day.imsak + timedelta(minutes=each)) for each in (9.9, 11.1))
    assert dark < -method.fajr_angle < light
    assert minutes_between(day.imsak, day.fajr) > 60


@settings(max_examples=1500)
@given(
    st.floats(62, 72) | st.floats(-90, 90),
    st.integers(100, 250),
    st.sampled_from(ufuq.method_names()),
    st.sampled_from([{}, {}, {"imsak_minutes": 0}, {"rounding": "none"}]),
    OFFSETS,
)
@example(68.97, 199, "moscow", {}, {"maghrib": 10})
def test_no_other_offset_delays_imsak(latitude, nth, name, changes, offsets):
    place, on = on_solar_time(latitude, 33), bright_day(latitude, nth)
    plain = ufuq.prayer_times(place, on, ufuq.get_method(name, **changes))
    moved = ufuq.prayer_times(place, on, ufuq.get_method(name, offsets=offsets, **changes))
    assert minutes_between(plain.imsak, moved.imsak) < 1e-6
    assert moved.imsak <= moved.fajr


@pytest.mark.parametrize("name", ["moscow", "mwl"])
def test_a_later_maghrib_leaves_murmansks_imsak_alone_all_year(name):
    year = date(2027, 1, 1), date(2027, 12, 31)
    plain = ufuq.timetable(MURMANSK, *year, name)
    moved = ufuq.timetable(MURMANSK, *year, ufuq.get_method(name, offsets={"maghrib": 10}))
    for day, other in zip(plain, moved, strict=True):
        assert other.imsak == min(day.imsak, other.fajr)


def test_imsak_returns_to_an_estimated_fajr_without_a_jump():
    days = list(ufuq.timetable(HELSINKI, date(2027, 4, 22), date(2027, 6, 21), "mwl"))
    assert all(minutes_between(one.imsak, other.imsak) - 1440 < 25 for one, other in pairwise(days))
    assert minutes_between(days[-1].imsak, days[-1].fajr) == 11


def test_diyanet_prints_its_imsak_after_a_dawn_that_occurs():
    germering = ufuq.Place(48.134, 11.377, "Europe/Berlin")
    day = ufuq.prayer_times(germering, date(2026, 5, 16), "diyanet")
    assert clock(day.imsak) == "03:42"  # as printed
    assert altitude_deg(germering, day.imsak) > -18


def test_the_committees_dawn_is_its_curve_where_fajr_is_a_seventh_of_the_night():
    glasgow, on = ufuq.Place(55.86, -4.25, "Europe/London"), date(2027, 4, 20)
    day = ufuq.prayer_times(glasgow, on, "moonsighting_committee")
    curve = ufuq.get_method("moonsighting_committee", cap_short_nights=False)
    dawn = ufuq.prayer_times(glasgow, on, curve).fajr
    assert day.imsak < dawn - timedelta(minutes=9) < day.fajr - timedelta(minutes=20)
