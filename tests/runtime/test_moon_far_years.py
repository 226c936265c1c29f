"""Outside the fitted years the Moon is checked against PyEphem, an independent theory.

The two forecast ΔT differently, by minutes in 2200, so both are read at the same Terrestrial Time.
"""

import math
import random
from datetime import date

import pytest

from ufuq._dates import day_number
from ufuq.core.models.delta_t import delta_t_s
from ufuq.core.sky import moon

ephem = pytest.importorskip("ephem")

SPANS = [(1800, 1899), (2051, 2200)]
DAY_ZERO = float(ephem.Date("2000/1/1"))


def their_date(day, seconds):
    ours = DAY_ZERO + day + seconds / 86400
    return ephem.Date(ours + (delta_t_s(day) - ephem.delta_t(ours)) / 86400)


def apparent_ecliptic(body, when):
    body.compute(when)
    place = ephem.Ecliptic(ephem.Equatorial(body.g_ra, body.g_dec, epoch=when))
    return place.lon, place.lat


def scattered_days(years, count):
    draw = random.Random(years[0])
    first, last = day_number(date(years[0], 1, 1)), day_number(date(years[1], 12, 31))
    return [draw.randint(first, last) for _ in range(count)]


@pytest.mark.parametrize("years", SPANS, ids=str)
def test_position(years):
    worst = 0
    for day in scattered_days(years, 2000):
        theirs = apparent_ecliptic(ephem.Moon(), their_date(day, 0))
        worst = max(worst, ephem.separation(theirs, moon.moon_position(day, 0)[:2]))
    print(f"position: worst {math.degrees(worst) * 3600:.1f} arcsec")
    assert math.degrees(worst) * 3600 < 30


@pytest.mark.parametrize("years", SPANS, ids=str)
def test_conjunction(years):
    worst_s = 0
    for day in scattered_days(years, 300):
        ours = their_date(*moon.conjunction(moon.nearest_lunation(day, 0)))
        worst_s = max(worst_s, abs(ephem.next_new_moon(ours - 2) - ours) * 86400)
    print(f"conjunction: worst {worst_s:.1f} s")
    assert worst_s < 60
