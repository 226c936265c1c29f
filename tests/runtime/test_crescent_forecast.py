import math
from datetime import date, timedelta, timezone
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from support.vectors import shipped_vectors
from ufuq.core import crescent, visibility
from ufuq.core.crescent_chance import seasonal_day, sighting_chance
from ufuq.core.models import crescent as learned
from ufuq.core.sighting import contrast
from ufuq.core.sighting import gates as visibility_gates
from ufuq.core.sky.moon import age_hours
from ufuq.core.visibility import naked_eye_probability, optical_aid_probability

CAIRO = ufuq.Place(30.04, 31.24, timezone.utc)
MARGINAL = {
    "age_hours": 22.0,
    "lag_minutes": 48.0,
    "arcl_deg": 11.5,
    "arcv_deg": 11.0,
    "width_arcmin": 0.3,
    "cloud": 0.0,
    "haze": 1.5,
    "latitude_deg": 30.0,
    "longitude_deg": 31.0,
}
RANGES = {
    "age_hours": st.floats(1, 90),
    "lag_minutes": st.floats(1, 200),
    "arcl_deg": st.floats(6, 45),
    "arcv_deg": st.floats(-2, 25),
    "width_arcmin": st.floats(0, 3),
    "cloud": st.sampled_from([0.0, 1.0, 2.0]),
    "haze": st.sampled_from([0.0, 1.0, 1.5, 2.0, 3.0]),
    "latitude_deg": st.floats(-90, 90),
    "longitude_deg": st.floats(-180, 180),
}
evenings = st.fixed_dictionaries(RANGES)
both = pytest.mark.parametrize("probability", [naked_eye_probability, optical_aid_probability])


@pytest.mark.parametrize(
    "function",
    [
        learned.eye_trees_log_odds,
        visibility.seasonal_eye_probability,
        visibility.seasonal_optics_probability,
    ],
)
def test_shipped_code_answers_as_scikit_learn_did(function):
    vectors = shipped_vectors("crescent")[function.__name__]
    answers = [function(*row) for row in vectors["inputs"]]
    assert answers == pytest.approx(vectors["outputs"], rel=0, abs=1e-12)


@both
@pytest.mark.parametrize(
    "impossible", [{"lag_minutes": -0.1}, {"age_hours": -0.1}, {"arcl_deg": 6.99}]
)
def test_zero_if_the_moon_sets_first_is_unborn_or_inside_danjons_limit(probability, impossible):
    assert probability(**MARGINAL) > 0.1
    assert probability(**MARGINAL | impossible) == 0.0


@both
@pytest.mark.parametrize(
    ("name", "sign"),
    [("arcv_deg", 1), ("width_arcmin", 1), ("arcl_deg", 1), ("cloud", -1), ("haze", -1)],
)
@given(evening=evenings, data=st.data())
def test_never_falls_as_the_moon_gets_higher_or_wider_or_the_sky_clearer(
    probability, name, sign, evening, data
):
    worse, better = sorted([evening[name], data.draw(RANGES[name])])[::sign]
    assert probability(**evening | {name: worse}) <= probability(**evening | {name: better})


@given(evenings)
def test_optics_never_lower_the_chance(evening):
    assert 0.0 <= naked_eye_probability(**evening) <= optical_aid_probability(**evening) <= 1.0


def test_an_old_high_moon_is_near_certain_everywhere_unless_overcast():
    old = MARGINAL | {"age_hours": 52.0, "arcl_deg": 26.0, "arcv_deg": 24.0, "width_arcmin": 1.6}
    for latitude in range(-60, 61, 5):
        for longitude in range(-180, 180, 5):
            there = old | {"latitude_deg": latitude, "longitude_deg": longitude}
            assert naked_eye_probability(**there) > 0.95
            assert naked_eye_probability(**there | {"cloud": 2.0}) < 0.2


def place_at(latitude, longitude, height=None):
    return ufuq.Place(latitude, longitude, timezone(timedelta(hours=round(longitude / 15))), height)


@pytest.mark.parametrize(
    ("latitude", "longitude", "on"),
    [(59.91, 10.75, date(2029, 8, 13)), (51.48, -53.34, date(2031, 8, 19))],
)
def test_a_wide_moon_that_sets_with_the_sun_has_no_chance(latitude, longitude, on):
    place = place_at(latitude, longitude)
    moon = ufuq.crescent(place, on)
    assert 0 < moon.lag_minutes < 2
    assert moon.probability_with_optics == 0.0
    assert ufuq.claim_credibility(place, on, binoculars=True) == 0.0


@settings(max_examples=400)
@given(
    latitude=st.floats(-75, -45) | st.floats(45, 75) | st.floats(-45, 45),
    longitude=st.floats(-180, 180),
    lunation=st.integers(0, 600),
    days=st.integers(-1, 5) | st.integers(0, 29),
)
def test_no_interface_promises_a_moon_that_is_old_down_or_in_the_suns_glare(
    latitude, longitude, lunation, days
):
    place = place_at(latitude, longitude)
    on = date(2000, 1, 7) + timedelta(round(29.530589 * lunation) + days)
    moon = ufuq.crescent(place, on)
    sure = ufuq.crescent(place, on, model=lambda cloud: 1.0)
    most = max(
        moon.probability_with_optics,
        sure.probability_with_optics,
        ufuq.claim_credibility(place, on, binoculars=True, telescope=True),
        ufuq.claim_credibility(place, on, model=lambda cloud: 1.0),
    )
    lag = moon.lag_minutes
    # The Moon sinks by at most a quarter of a degree in a minute.
    if moon.sunset is None or moon.age_hours < 0 or (lag is not None and lag < 8):
        assert most == 0.0
    elif lag is not None and lag < 16:
        assert most < 0.5
    if moon.odeh_v is not None and moon.odeh_v < -3:
        assert ufuq.claim_credibility(place, on, binoculars=True) < 0.05


def test_a_thin_crescent_is_lost_in_a_white_night():
    def chance(day_of_year):
        north = MARGINAL | {"latitude_deg": 65.0, "arcv_deg": 12.0, "arcl_deg": 12.5}
        return visibility.seasonal_eye_probability(**north, day_of_year=day_of_year, elevation_m=0)

    assert chance(172) < 0.05 < 0.5 < chance(80)


def test_the_air_is_kinder_higher_up_in_winter_and_outside_the_tropics():
    def chance(latitude, day_of_year, height):
        there = MARGINAL | {"latitude_deg": latitude}
        return visibility.seasonal_eye_probability(
            **there, day_of_year=day_of_year, elevation_m=height
        )

    assert chance(28, 172, 0) < chance(28, 172, 2000)
    assert chance(28, 172, 500) < chance(28, 355, 500) < chance(45, 355, 500)


def test_the_contrast_follows_schaefers_formulas_as_he_gives_them():
    altitude, depression, elongation, aerosol = 5.0, 4.0, 11.0, 0.1
    up = math.sin(math.radians(altitude + 0.2))
    extinction = (
        0.137 / (up + 0.0286 * math.exp(-10.5 * up))
        + aerosol / (up + 0.0123 * math.exp(-24.5 * up))
        + 0.031 / math.sqrt(1 - (1 - up**2) / (1 + 20 / 6378) ** 2)
    )
    twilight_mag = -26.74 + 11.05 + 32.5 + depression - (90 - altitude) / (360 * 0.3)
    nanolamberts = 10 ** (-0.4 * twilight_mag) * 100 / elongation / 1.11e-15
    threshold = 10**-8.35 * (1 + math.sqrt(10**-5.9 * nanolamberts)) ** 2
    moon = -12.73 + 0.026 * 169 + 4e-9 * 169**4
    expected = -16.57 - 2.5 * math.log10(threshold) - extinction - moon
    found = contrast.clean_contrast_mag(altitude, depression, elongation, 0.0)
    found -= aerosol * contrast.aerosol_air_mass(altitude)
    assert found == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(
    "on", [date(2027, 2, 7), date(2027, 3, 9), date(2027, 6, 5), date(2027, 10, 1)]
)
def test_the_map_has_no_islands(on):
    # Sunset comes later to the west, under an older Moon: along a parallel the chance only grows.
    for row in ufuq.crescent_map(on).probability:
        assert all(west >= east for west, east in pairwise(row))


@pytest.mark.parametrize("day", range(9898, 9928))
def test_the_cores_recipes_agree_with_the_api_all_month(day):
    moon = ufuq.crescent(CAIRO, date(2000, 1, 1) + timedelta(day))
    evening = crescent.evening(30.04, 31.24, day)
    assert sighting_chance(evening, 30.04, 31.24, day) == moon.probability
    fields = crescent.LAG_MINUTES, crescent.ARCL_DEG, crescent.ARCV_DEG, crescent.WIDTH_ARCMIN
    age = age_hours(day, evening[crescent.SUNSET_S])
    # This one knows no season.
    by_numbers = naked_eye_probability(
        age, *(evening[each] for each in fields), 0, 1.5, 30.04, 31.24
    )
    assert by_numbers == pytest.approx(moon.probability, abs=0.05 if day == 9899 else 0.01)


def test_the_forecast_fits_a_small_device():
    modules = (learned, contrast, visibility, visibility_gates)
    # Not `__file__` itself, which in the compiled wheel is an extension.
    sources = [
        Path(each.__file__).with_name(each.__name__.split(".")[-1] + ".py") for each in modules
    ]
    assert sum(source.stat().st_size for source in sources) <= 30_000


def test_cairo_chance_grows_from_one_evening_to_the_next_until_the_moon_is_plain():
    # The conjunction is at 15:56 UTC on 6 February 2027, just after sunset in Cairo.
    days = [date(2027, 2, 6) + timedelta(days) for days in range(8)]
    chances = [ufuq.crescent(CAIRO, day).probability for day in days]
    assert chances == sorted(chances)
    assert chances[0] == 0.0
    assert chances[2] > 0.97


def test_crescent_gives_what_the_portable_function_gives():
    high = ufuq.Place(30.04, 31.24, timezone.utc, 1500)
    moon = ufuq.crescent(high, date(2027, 2, 7), sky="partly_cloudy", atmosphere="hazy")
    best = moon.at_best_time
    arguments = moon.age_hours, moon.lag_minutes, best.arcl_deg, best.arcv_deg, best.width_arcmin
    arguments += (1, 2, 30.04, 31.24, seasonal_day(9899), 1500)
    by_eye = visibility.seasonal_eye_probability(*arguments)
    assert moon.probability == pytest.approx(by_eye, abs=1e-4)
    aided = visibility.seasonal_optics_probability(*arguments)
    assert moon.probability_with_optics == pytest.approx(aided, abs=1e-4)


def test_a_wide_moon_on_the_horizon_is_not_promised():
    grazing = MARGINAL | {"arcl_deg": 40.0, "arcv_deg": 0.5, "width_arcmin": 3.7}
    assert naked_eye_probability(**grazing) < 0.2
