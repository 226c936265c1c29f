"""Northern summers: no leaps, the League's ruling, and the authorities' own rules."""

from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import ufuq
from support.places import OSLO, SIX, TROMSO, clock, minutes_between, on_solar_time

BERLIN = ufuq.Place(52.52, 13.4, "Europe/Berlin")
KILOMETRE_DEG = 0.009
TWILIGHTS = ("fajr", "isha")
# Tatarstan's muftiate prints a jump.
SMOOTH_PRESETS = [name for name in ufuq.method_names() if name != "tatarstan"]
LEARNED_PRESETS = ["observed", "medium9", "full14"]
YEARS = st.integers(1801, 2198)
LONGITUDES = st.floats(-180, 180)


def either_hemisphere(least, greatest):
    return st.floats(least, greatest) | st.floats(-greatest, -least)


def year_at(place, method, year=2027, **changes):
    """Unrounded days, from midwinter to midwinter."""
    start = date(year, 1, 1) if place.latitude > 0 else date(year, 7, 1)
    method = ufuq.get_method(method, rounding="none", **changes)
    return list(ufuq.timetable(place, start, start + timedelta(364), method))


def step(before, after, name):
    """Minutes by which a time moves on the clock."""
    return minutes_between(getattr(before, name), getattr(after, name)) - 1440


def estimated_steps(days, names):
    return [
        abs(step(before, after, name))
        for before, after in pairwise(days)
        for name in names
        if {before.estimated.get(name), after.estimated.get(name)} - {None, "keep_order"}
    ]


@settings(max_examples=150)
@given(either_hemisphere(44, 64), LONGITUDES, YEARS, st.sampled_from(SMOOTH_PRESETS))
@example(63.4, 10.4, 2027, "tehran")  # its Maghrib fails too
@example(63.9, 20.0, 2027, "umm_al_qura")  # its interval passes midnight
@example(52.3, 5.0, 2027, "medium9")  # its angle changes as fast as the Sun
def test_no_estimate_leaps_up_to_64_degrees(latitude, longitude, year, preset):
    days = year_at(on_solar_time(latitude, longitude), preset, year)
    assert max(estimated_steps(days, TWILIGHTS), default=0) <= 12


@settings(max_examples=100)
@given(either_hemisphere(46, 64), LONGITUDES, YEARS, st.floats(12, 20), st.booleans())
@example(-49.4, 0.0, 2027, 18.0, False)  # both ends of a short season bind
def test_the_default_keeps_every_real_time_and_moves_five_minutes_a_day(
    latitude, longitude, year, angle, held
):
    place = on_solar_time(latitude, longitude)
    method = ufuq.Method(fajr_angle=angle, isha_angle=angle - 1, hold_declination=held)
    days = year_at(place, method, year)
    assert max(estimated_steps(days, TWILIGHTS), default=0) <= 5
    for day, real in zip(days, year_at(place, method, year, high_latitude="none"), strict=True):
        for name in TWILIGHTS:
            if getattr(real, name) and abs(minutes_between(real.dhuhr, getattr(real, name))) < 719:
                assert getattr(day, name) == getattr(real, name)


def test_berlin_walks_from_its_last_dawn_to_the_angles_share_and_back():
    days = year_at(BERLIN, "karachi")
    leaping = year_at(BERLIN, "karachi", high_latitude="twilight_angle")
    assert max(estimated_steps(leaping, ["fajr"])) > 80
    rules = [day.estimated.get("fajr") for day in days]
    changes = [after for before, after in pairwise(rules) if before != after]
    assert changes == ["gradual", "twilight_angle", "gradual", None]
    for day, plain in zip(days, leaping, strict=True):
        if day.estimated.get("fajr") == "twilight_angle":
            assert minutes_between(day.fajr, plain.fajr) == pytest.approx(0, abs=0.1)


def test_under_gradual_neighbours_differ_by_little_more_than_their_real_dawns():
    years = [year_at(on_solar_time(52.3 + KILOMETRE_DEG * km, 13.4), "karachi") for km in range(30)]
    apart = [
        abs(minutes_between(south.fajr, north.fajr))
        for one, other in pairwise(years)
        for south, north in zip(one, other, strict=True)
    ]
    assert max(apart) < 35


def greatest_step(method, on, longitude, south, north):
    """The most minutes between points a kilometre apart, found by halving wherever times differ."""
    one, other = (
        ufuq.prayer_times(on_solar_time(latitude, longitude), on, method)
        for latitude in (south, north)
    )
    apart = max(
        abs(minutes_between(getattr(one, name), getattr(other, name))) for name in (*SIX, "imsak")
    )
    if apart <= 5 or abs(north - south) <= KILOMETRE_DEG * 1.01:
        return apart
    middle = (south + north) / 2
    return max(
        greatest_step(method, on, longitude, *half) for half in ((south, middle), (middle, north))
    )


@settings(max_examples=250)
@given(either_hemisphere(46, 71), LONGITUDES, st.dates(date(2020, 1, 1), date(2060, 1, 1)))
@example(51.5, 4.48, date(2027, 6, 26))  # Rotterdam
@example(66.0, 25.7, date(2027, 4, 20))  # the ruling's limit
@example(67.0, 25.7, date(2027, 6, 3))  # the last sunset
def test_under_mwl_points_a_kilometre_apart_differ_by_ten_minutes_at_most(latitude, longitude, on):
    assert greatest_step("mwl", on, longitude, latitude, latitude + 128 * KILOMETRE_DEG) <= 10


@settings(max_examples=150)
@given(
    st.floats(49, 60) | st.floats(54, 55),
    st.floats(-8, 2),
    st.dates(date(2020, 1, 1), date(2060, 1, 1)),
)
@example(54.5, -1.6, date(2027, 6, 21))  # Newcastle
def test_britains_default_has_no_step_between_neighbours(latitude, longitude, on):
    method = ufuq.method_for_country("GB")
    assert greatest_step(method, on, longitude, latitude, latitude + 128 * KILOMETRE_DEG) <= 10


def test_the_committee_by_name_keeps_its_step_at_55_degrees():
    assert greatest_step("moonsighting_committee", date(2027, 6, 21), -1.6, 54.9, 55.1) > 60


@pytest.mark.parametrize("latitude", [51.5, 54.99, 55.5, 55.86, 60.2])
def test_britains_default_is_the_committees_outside_the_join(latitude):
    place = on_solar_time(latitude, -3)
    years = year_at(place, ufuq.method_for_country("GB")), year_at(place, "moonsighting_committee")
    for ours, theirs in zip(*years, strict=True):
        assert list(ours) == list(theirs)


def test_mwl_keeps_every_real_twilight_beyond_the_rulings_limit():
    place = on_solar_time(66.65, 25.7)
    real_days = year_at(place, "mwl", high_latitude="none")
    for day, real in zip(year_at(place, "mwl"), real_days, strict=True):
        assert real.fajr in (None, day.fajr)
        assert real.isha in (None, day.isha)


def league_by_the_book(place):
    """The ruling's share of the night and each dawn's change, from a whole year's real times."""
    days = year_at(place, "mwl", high_latitude="none")
    shares, dawn_moves = [], {}
    for before, day, after in zip(days, days[1:], days[2:], strict=False):
        # A day's change is from its neighbour on the side of winter.
        settled = before if (day.date.month <= 6) == (place.latitude > 0) else after
        moves = {
            name: abs(abs(minutes_between(getattr(settled, name), getattr(day, name))) - 1440)
            if getattr(settled, name) and getattr(day, name)
            else 99
            for name in TWILIGHTS
        }
        if moves["isha"] <= 10:
            night = minutes_between(day.maghrib, after.sunrise)
            shares.append(minutes_between(day.maghrib, day.isha) / night)
        dawn_moves[day.date] = moves["fajr"]
    return sum(shares) / len(shares), dawn_moves


@pytest.mark.parametrize("latitude", [51.5, 52.52, 55.7, 59.9, 63.4, -54.8])
def test_mwl_follows_the_ruling_of_2009(latitude):
    place = on_solar_time(latitude, 10)
    share, moves = league_by_the_book(place)
    days = year_at(place, "mwl")
    evening, morning = days[171:173]
    night = minutes_between(evening.maghrib, morning.sunrise)
    assert minutes_between(evening.maghrib, evening.isha) == pytest.approx(share * night, abs=1)
    assert minutes_between(morning.fajr, morning.sunrise) == pytest.approx(share * night, abs=1)
    for day in days[1:-1]:
        if not 9 < moves[day.date] < 11:
            assert ("fajr" in day.estimated) == (moves[day.date] > 10), day
    # The day on which a real time gives way moves partly as the real one does.
    assert max(estimated_steps(days, TWILIGHTS)) <= 10
    assert sorted(estimated_steps(days, TWILIGHTS))[-5] <= 5


@settings(max_examples=40)
@given(either_hemisphere(65, 78), LONGITUDES, YEARS, st.sampled_from([None, "nearest_day"]))
def test_a_borrowed_sunrise_or_sunset_is_eased(latitude, longitude, year, polar):
    days = year_at(on_solar_time(latitude, longitude), "isna", year, polar=polar)
    assert max(estimated_steps(days, ["sunrise", "maghrib"]), default=0) <= 5


@pytest.mark.parametrize(
    ("preset", "latitude", "most"),
    [("isna", 67.3, 8), ("karachi", -68.5, 8), ("sweden", 69.6, 8), ("mwl", -68.5, 12)],
)
def test_a_polar_nights_asr_sets_out_from_the_last_real_one(preset, latitude, most):
    days = year_at(on_solar_time(latitude, 19), preset)
    assert {"gradual", "midway"} <= {day.estimated.get("asr") for day in days}
    assert max(estimated_steps(days, ["asr"])) <= most  # half of a real sunset's last step


def test_a_polar_nights_maghrib_by_angle_does_not_leap():
    winter = year_at(on_solar_time(72, 19), "tehran")[:25]
    assert "maghrib" in winter[0].estimated
    assert "maghrib" not in winter[-1].estimated
    assert max(estimated_steps(winter, ["maghrib"])) <= 12


def test_a_dawn_at_the_very_bottom_of_the_night_is_kept():
    place, on = ufuq.Place(51.75, -67.1, "UTC-04:00"), date(2002, 6, 14)
    real, shown = (
        ufuq.prayer_times(place, on, ufuq.get_method("isna", rounding="none", **changes))
        for changes in ({"high_latitude": "none"}, {})
    )
    assert minutes_between(real.fajr, real.dhuhr) > 720
    assert (shown.fajr, shown.estimated.get("fajr")) == (real.fajr, None)


@settings(max_examples=60)
@given(either_hemisphere(50, 64), LONGITUDES, YEARS, st.sampled_from(LEARNED_PRESETS))
def test_a_learned_twilight_moves_five_minutes_a_day(latitude, longitude, year, preset):
    days = year_at(on_solar_time(latitude, longitude), preset, year)
    assert max(estimated_steps(days, TWILIGHTS), default=0) <= 5


def test_a_rule_that_leaps_leaves_the_polar_rule_as_it_was_unless_asked():
    def greatest(**changes):
        days = year_at(TROMSO, "isna", high_latitude="twilight_angle", **changes)
        return max(estimated_steps(days, ["sunrise", "maghrib"]))

    assert greatest() > 30
    assert greatest(polar="gradual") <= 5


@pytest.mark.parametrize(
    ("place", "on", "preset", "printed"),
    [
        ((48.134, 11.377, "Europe/Berlin"), "2026-05-16", "diyanet", ("03:42", "22:37")),
        ((65.584, 22.155, "Europe/Stockholm"), "2026-07-20", "sweden", ("02:14", "23:00")),
        ((59.913, 10.752, "Europe/Oslo"), "2026-05-04", "norway", ("03:37", "22:37")),
        ((59.913, 10.752, "Europe/Oslo"), "2026-08-07", "norway", ("03:17", "22:38")),
        ((50.85, 4.352, "Europe/Brussels"), "2026-05-13", "belgium", ("03:24", "23:26")),
        ((55.756, 37.617, "Europe/Moscow"), "2025-05-13", "moscow", ("02:00", "22:37")),
        ((55.789, 49.122, "Europe/Moscow"), "2023-05-06", "tatarstan", ("01:50", "21:01")),
    ],
)
def test_printed_summer_nights(place, on, preset, printed):
    day = ufuq.prayer_times(ufuq.Place(*place), date.fromisoformat(on), preset)
    assert day.estimated.keys() >= set(TWILIGHTS)
    for name, text in zip(TWILIGHTS, printed, strict=True):
        moment = getattr(day, name)
        assert abs(moment.hour * 60 + moment.minute - int(text[:2]) * 60 - int(text[3:])) <= 1


def test_tatarstans_isha_goes_by_the_coming_night():
    kazan = ufuq.Place(55.789, 49.122, "Europe/Moscow")
    last_dawn = ufuq.prayer_times(kazan, date(2023, 5, 5), "tatarstan")
    assert (last_dawn.estimated, clock(last_dawn.isha)) == ({"isha": "white_nights"}, "20:59")


def test_diyanet_gives_day_and_night_five_hours_each():
    its_own_minutes = {"sunrise": -7, "dhuhr": 5, "maghrib": 7}
    for day in year_at(TROMSO, "diyanet", adjustments=its_own_minutes):
        assert 299.99 < minutes_between(day.sunrise, day.maghrib) < 1140.01


def test_a_cap_makes_the_default_rules_the_angles_share():
    for preset in ("mwl", "karachi"):
        capped = year_at(OSLO, preset, cap_short_nights=True)
        named = year_at(OSLO, preset, cap_short_nights=True, high_latitude="twilight_angle")
        assert [(day.fajr, day.isha) for day in capped] == [(day.fajr, day.isha) for day in named]


def test_a_version_1_file_that_names_diyanets_rule_gets_the_rule_of_2023():
    stored = ufuq.load_method(Path(__file__).with_name("released_diyanet.json"))
    germering = ufuq.Place(48.134, 11.377, "Europe/Berlin")
    day = ufuq.prayer_times(germering, date(2026, 5, 4), stored)
    assert (clock(day.fajr), clock(day.isha)) == ("03:46", "22:25")  # as printed
