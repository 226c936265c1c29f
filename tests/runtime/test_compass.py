"""Magnetic declination, against NOAA's own program as `pygeomag` ports it."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ufuq

ON = date(2027, 1, 2)


@pytest.fixture(scope="module")
def model():
    return pytest.importorskip("pygeomag").GeoMag(coefficients_file="wmm/WMM_2025.COF")


@given(st.floats(-89.9, 89.9), st.floats(-180, 180), st.dates(date(2025, 1, 1), date(2029, 12, 31)))
def test_the_declination_is_the_world_magnetic_models(model, latitude, longitude, on):
    year = on.year + (on.timetuple().tm_yday - 1) / 366
    field = model.calculate(latitude, longitude, 0, year)
    apart = (ufuq.magnetic_declination(latitude, longitude, on) - field.d + 180) % 360 - 180
    assert abs(apart) < (0.01 if field.h > 2000 else 0.5)  # the field is weak at its poles


def test_a_compass_in_cape_town_points_west_of_north():
    place = ufuq.Place(-33.92, 18.42, "Africa/Johannesburg")
    assert round(ufuq.magnetic_declination(-33.92, 18.42, ON)) == -27
    assert round(ufuq.compass_qibla(place, ON) - ufuq.qibla(place).bearing) == 27


def test_the_poles_have_a_declination_and_the_kaaba_no_bearing():
    assert all(abs(ufuq.magnetic_declination(pole, 0, ON)) <= 180 for pole in (-90, 90))
    assert ufuq.compass_qibla(ufuq.Place(21.4225, 39.8262, "UTC"), ON) is None


@pytest.mark.parametrize("on", [date(2014, 12, 31), date(2040, 1, 1)])
def test_a_date_beyond_the_model_is_refused(on):
    with pytest.raises(ufuq.UfuqError, match="covers 2015 to 2039"):
        ufuq.magnetic_declination(0, 0, on)
