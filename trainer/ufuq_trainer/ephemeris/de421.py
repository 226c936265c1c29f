"""The reference that the series are fitted to: JPL DE421, read through Skyfield."""

import math
from contextlib import closing
from importlib.resources import files

import numpy as np
from skyfield.api import load, load_file
from skyfield.framelib import ecliptic_frame

from ..arrays import Floats

DAY_ZERO_JULIAN_DATE = 2451544.5
FIRST_DAY, LAST_DAY = -36524, 18263  # 1900-01-01 and 2050-01-01
DAYS_PER_CENTURY = 36525
LEAP_CYCLE_DAYS = 1461  # four years: whole cycles are taken out before any float sees the day
ARCSECOND_RAD = math.radians(1 / 3600)


def signed_rad(angle_rad: Floats) -> Floats:
    """From -π to π."""
    return (angle_rad + math.pi) % math.tau - math.pi


def apparent_position(body: str, tt_days: Floats) -> tuple[Floats, Floats, Floats]:
    """Geocentric ecliptic longitude and latitude of date in radians, and distance in km.

    `tt_days` count Terrestrial Time from 2000-01-01 00:00.
    """
    times = load.timescale().tt_jd(DAY_ZERO_JULIAN_DATE, tt_days)
    with closing(load_file(str(files("skyfield_data") / "data" / "de421.bsp"))) as planets:
        seen = planets["earth"].at(times).observe(planets[body]).apparent()
        latitude, longitude, distance = seen.frame_latlon(ecliptic_frame)
    return longitude.radians, latitude.radians, distance.km


def delta_t_s(days: Floats) -> Floats:
    """TT - UT1 as Skyfield has it: measured in the past, extrapolated in the future."""
    return np.asarray(load.timescale().ut1_jd(DAY_ZERO_JULIAN_DATE + days).delta_t)
