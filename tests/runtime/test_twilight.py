import math
from datetime import date, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ufuq
from ufuq.core.twilight import learned as twilight
from ufuq.core.twilight.codes import LEAST_BASE_DEG, MODEL_NAMES

# As printed in pray-calc-ml's analysis: the intercept, then the terms in the order of `terms`.
PRINTED = {
    ("medium9", "fajr"): "14.1804 -0.00403 -0.62036 -0.10740 -0.66856 0.56805 0.01468 -0.00486 "
    "0.01267 -0.01964",
    ("medium9", "isha"): "15.3266 -0.00501 -0.22773 -0.11138 -0.21576 -0.03724 0.00998 -0.00279 "
    "0.00230 -0.00485",
    ("full14", "fajr"): "15.5408 -0.17590 -0.38529 1.21262 -0.59688 0.79110 0.00411 -0.08685 "
    "0.01127 -0.02488 0.00494 0.00012 0.00113 -0.0000410 0.000661",
    ("full14", "isha"): "15.8649 -0.03448 -1.06286 0.76994 -0.23363 -0.04257 0.05507 -0.04888 "
    "0.00278 -0.00458 0.00011 -0.00057 0.00058 0.0000050 0.000340",
}
PRAYERS = st.sampled_from(["fajr", "isha"])
MODELS = st.sampled_from(MODEL_NAMES)
DATES = st.dates(date(1800, 1, 1), date(2200, 12, 31))
LATITUDES = st.floats(-90, 90)
EQUINOX = date(2027, 3, 21)


def printed(model, prayer, lat, day, elevation_m=0.0):
    phase = day * 2 * math.pi / 365.25
    waves = [math.sin(phase), math.cos(phase), math.sin(2 * phase), math.cos(2 * phase)]
    terms = [1, lat, *waves, *(lat * wave for wave in waves)]
    terms += [lat**2, lat**2 * waves[0], lat**2 * waves[1], lat**3, elevation_m]
    numbers = map(float, PRINTED[model, prayer].split())
    return sum(number * term for number, term in zip(numbers, terms, strict=False))


def at(latitude, elevation_m=0.0, longitude=0.0):
    return ufuq.Place(latitude, longitude, timezone.utc, elevation_m)


def nth(on):
    return on.timetuple().tm_yday


@pytest.mark.parametrize(("model", "prayer"), PRINTED)
@given(latitude=st.floats(0, 70), on=DATES, elevation_m=st.floats(0, 3000))
def test_the_north_has_the_published_formulas(model, prayer, latitude, on, elevation_m):
    angle = ufuq.twilight_angle(prayer, at(latitude, elevation_m), on, model)
    assert angle == pytest.approx(printed(model, prayer, latitude, nth(on), elevation_m), abs=1e-11)


@pytest.mark.parametrize(("model", "prayer"), PRINTED)
@given(latitude=st.floats(10, 70), on=DATES)
def test_the_south_has_them_half_a_year_later(model, prayer, latitude, on):
    expected = printed(model, prayer, latitude, nth(on) + 365.25 / 2)
    assert ufuq.twilight_angle(prayer, at(-latitude), on, model) == pytest.approx(expected)


@pytest.mark.parametrize(("model", "prayer"), PRINTED)
def test_five_degrees_south_is_half_of_each(model, prayer):
    both = [printed(model, prayer, 5, nth(EQUINOX) + shift) for shift in (0, 365.25 / 2)]
    assert ufuq.twilight_angle(prayer, at(-5), EQUINOX, model) == pytest.approx(sum(both) / 2)


@pytest.mark.parametrize(("model", "prayer"), PRINTED)
@pytest.mark.parametrize(("height_m", "held_m"), [(8848, 3000), (-430, 0)])
def test_latitude_and_height_are_held(model, prayer, height_m, held_m):
    expected = printed(model, prayer, 70, nth(EQUINOX), held_m)
    assert ufuq.twilight_angle(prayer, at(90, height_m), EQUINOX, model) == pytest.approx(expected)


@pytest.mark.parametrize(("prayer", "per_km"), [("fajr", 0.66), ("isha", 0.34)])
def test_medium9_takes_height_on_request(prayer, per_km):
    angle = ufuq.twilight_angle(prayer, at(15.4, 2000), EQUINOX, "medium9_elevation")
    assert angle == pytest.approx(printed("medium9", prayer, 15.4, nth(EQUINOX)) + 2 * per_km)


@pytest.mark.parametrize(("model", "prayer"), PRINTED)
def test_a_base_replaces_the_intercept(model, prayer):
    intercept = float(PRINTED[model, prayer].split()[0])
    expected = printed(model, prayer, 40, nth(EQUINOX)) - intercept + 18
    assert ufuq.twilight_angle(prayer, at(40), EQUINOX, model, base=18) == pytest.approx(expected)


@given(PRAYERS, st.sampled_from(["observed", "observed_red"]), DATES)
def test_the_base_of_observed_is_its_angle_at_the_equator(prayer, model, on):
    assert ufuq.twilight_angle(prayer, at(0), on, model, base=16) == pytest.approx(16)


@given(PRAYERS, MODELS, LATITUDES, DATES)
def test_the_least_base_keeps_the_sun_below_the_horizon(prayer, model, latitude, on):
    assert ufuq.twilight_angle(prayer, at(latitude), on, model, LEAST_BASE_DEG) > 1


@given(PRAYERS, MODELS, st.sampled_from([0, -10, 10, 20, -30, 40, 50, -70]), DATES)
def test_no_model_has_a_step(prayer, model, latitude, on):
    south, north = (ufuq.twilight_angle(prayer, at(latitude + d), on, model) for d in (-1e-6, 1e-6))
    assert south == pytest.approx(north, abs=1e-5)


@given(PRAYERS, LATITUDES, st.floats(-180, 180), st.floats(-500, 9000), DATES)
def test_observed_is_bounded_and_ignores_longitude(prayer, latitude, longitude, height_m, on):
    angle = ufuq.twilight_angle(prayer, at(latitude, height_m, longitude), on)
    assert 10 <= angle <= 20
    assert angle == ufuq.twilight_angle(prayer, at(latitude), on)


def test_observed_has_seasons_and_mirrors_them():
    north = [twilight.observed_fajr_deg(45, day) for day in range(1, 366)]
    south = [twilight.observed_fajr_deg(-45, day + 365.25 / 2) for day in range(1, 366)]
    assert south == pytest.approx(north)
    same_days = [twilight.observed_fajr_deg(-45, day) for day in range(1, 366)]
    assert north != pytest.approx(same_days, abs=0.05)


@given(LATITUDES, DATES)
def test_the_red_twilight_ends_before_the_white(latitude, on):
    white = ufuq.twilight_angle("isha", at(latitude), on)
    assert 8 < ufuq.twilight_angle("isha", at(latitude), on, "observed_red") < white - 2


@given(PRAYERS, MODELS, LATITUDES, DATES, st.none() | st.floats(8, 28))
def test_an_interval_holds_its_angle_and_what_observers_see(prayer, model, latitude, on, base):
    shallow, deep = ufuq.twilight_interval(prayer, at(latitude), on, model, base)
    assert shallow <= ufuq.twilight_angle(prayer, at(latitude), on, model, base) <= deep
    fitted = model if model.startswith("observed") else "observed"
    seen = ufuq.twilight_interval(prayer, at(latitude), on, fitted)
    assert shallow - 1e-9 <= seen[0] < seen[1] <= deep + 1e-9


@pytest.mark.parametrize("model", MODEL_NAMES)
@pytest.mark.parametrize(
    ("latitude", "seen_deg"),
    [
        pytest.param(-8.03, 19.9, id="Banyuwangi, Basthoni's clear nights"),
        pytest.param(31.64, 16.7, id="Jordan, Abed"),
        pytest.param(53.75, 15.7, id="Blackburn, the earliest"),
    ],
)
def test_the_deep_end_covers_the_earliest_sites(model, latitude, seen_deg):
    for days in range(0, 365, 15):
        on = EQUINOX + timedelta(days)
        assert ufuq.twilight_interval("fajr", at(latitude), on, model)[1] > seen_deg


def test_the_portable_functions_agree_with_the_public_ones():
    place, day = at(-33.9), nth(EQUINOX)
    portable = [
        function(-33.9, day)
        for function in (
            twilight.observed_isha_deg,
            twilight.observed_red_isha_deg,
            twilight.latest_fajr_deg,
            twilight.earliest_fajr_deg,
        )
    ]
    assert portable == pytest.approx(
        [
            ufuq.twilight_angle("isha", place, EQUINOX),
            ufuq.twilight_angle("isha", place, EQUINOX, "observed_red"),
            *ufuq.twilight_interval("fajr", place, EQUINOX),
        ]
    )


@pytest.mark.parametrize(
    ("model", "latitude", "fajr_deg", "isha_deg"),
    [("observed_v1", 0, 17.545, 17.32), ("observed_red_v1", 0, 17.545, 13.473)],
)
def test_the_model_of_version_1_files_is_frozen(model, latitude, fajr_deg, isha_deg):
    angles = [ufuq.twilight_angle(each, at(latitude), EQUINOX, model) for each in ("fajr", "isha")]
    assert angles == pytest.approx([fajr_deg, isha_deg])
    # As the first release's manual printed them for Cairo.
    cairo = (at(30.04), date(2027, 2, 8), model)
    assert ufuq.twilight_angle("fajr", *cairo) == pytest.approx(14.9, abs=0.05)
    assert ufuq.twilight_interval("fajr", *cairo) == pytest.approx((12.3, 17.7), abs=0.05)


@pytest.mark.parametrize("function", [ufuq.twilight_angle, ufuq.twilight_interval])
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"prayer": "asr"}, "unknown twilight prayer 'asr'"),
        ({"model": "medium"}, "did you mean medium9"),
        ({"base": 0}, "base must be from 8 to 28"),
        ({"base": -18}, "base must be from 8 to 28"),
        ({"base": math.nan}, "base must be from 8 to 28"),
        ({"date": date(1799, 12, 31)}, "outside the supported dates"),
        ({"place": (30, 31)}, "expected a ufuq.Place"),
    ],
)
def test_bad_input_names_its_cause(function, changes, cause):
    with pytest.raises(ufuq.UfuqError, match=cause):
        function(**{"prayer": "fajr", "place": at(30), "date": EQUINOX, **changes})
