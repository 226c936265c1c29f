"""Looked-up heights, against published ones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ufuq.core.sky.heights import ground_height_m


@pytest.mark.parametrize(
    ("latitude", "longitude", "published_m"),
    [
        pytest.param(33.53, -5.11, 1665, id="Ifrane"),
        pytest.param(34.04, -4.99, 410, id="Fes"),
        pytest.param(-6.92, 107.61, 750, id="Bandung"),
        pytest.param(-4.09, 138.94, 1650, id="Wamena"),
        pytest.param(35.17, 8.84, 675, id="Kasserine"),
        pytest.param(32.155, -5.63, 2120, id="Imilchil"),
        pytest.param(31.66, -6.43, 1850, id="Tabant"),
        pytest.param(-6.2, 106.85, 8, id="Jakarta"),
    ],
)
def test_a_height_is_close_enough_to_move_sunset_by_under_a_minute(
    latitude, longitude, published_m
):
    dip_deg = 0.0347 * abs(ground_height_m(latitude, longitude) ** 0.5 - published_m**0.5)
    assert dip_deg < 0.2


@given(st.floats(-90, 90), st.floats(-180, 180))
def test_any_place_has_a_height_and_it_is_zero_far_from_the_countries(latitude, longitude):
    height_m = ground_height_m(latitude, longitude)
    assert 0 <= height_m < 4000
    if not (-13 < latitude < 40 and -20 < longitude < 144):
        assert height_m == 0
