"""The Moon and the crescent's geometry against JPL DE421. `pytest -rP` prints the worst errors."""

import random
from datetime import date

import pytest

from support import jpl
from support.jpl import np
from ufuq._dates import day_number
from ufuq.core import crescent
from ufuq.core.models.delta_t import delta_t_s
from ufuq.core.sky import geometry, moon

FIRST_DAY, LAST_DAY = day_number(date(1950, 1, 1)), day_number(date(2030, 12, 31))
LUNATIONS = range(moon.nearest_lunation(FIRST_DAY, 0), moon.nearest_lunation(LAST_DAY, 0) + 1)
ARCSECONDS = 206264.8


def assert_within(limit, what, errors):
    worst = np.abs(errors).max()
    print(f"{what}: worst {worst:.4g}, rms {np.sqrt(np.mean(errors**2)):.2g}, n={len(errors)}")
    assert worst <= limit


def signed(angle, turn):
    return (angle + turn / 2) % turn - turn / 2


def evenings(count, days_after_new_moon, latitudes=(0, 60)):
    """Scattered places and days, as arrays, and the core's evening for each."""
    draw = random.Random(count)
    cases = [
        (
            draw.choice((-1, 1)) * draw.uniform(*latitudes),
            draw.uniform(-180, 180),
            moon.conjunction(draw.choice(LUNATIONS))[0] + draw.choice(days_after_new_moon),
        )
        for _ in range(count)
    ]
    return *np.array(cases).T, np.array([crescent.evening(*case) for case in cases]).T


def test_position_is_within_15_arcseconds():
    draw = random.Random(1)
    cases = [(draw.randint(FIRST_DAY, LAST_DAY), draw.uniform(0, 86400)) for _ in range(10_000)]
    longitude, latitude, parallax = np.array([moon.moon_position(*case) for case in cases]).T
    true_latitude, true_longitude, km = jpl.ecliptic("moon", jpl.times(*np.array(cases).T))
    apart = np.hypot(signed(longitude - true_longitude, 2 * np.pi), latitude - true_latitude)
    assert_within(15, "position, arcsec", apart * ARCSECONDS)
    assert_within(6, "parallax, arcsec", (parallax - 6378.137 / km) * ARCSECONDS)


def test_every_conjunction_is_within_30_seconds():
    days, seconds = np.array([moon.conjunction(lunation) for lunation in LUNATIONS]).T

    def lead(offset_s):
        moments = jpl.times(days, seconds + offset_s)
        return signed(jpl.ecliptic("moon", moments)[1] - jpl.ecliptic("sun", moments)[1], 2 * np.pi)

    assert_within(30, "conjunction, s", 60 * lead(0) / (lead(60) - lead(0)))
    assert ((seconds >= 0) & (seconds < 86400)).all()
    assert set(np.diff(days)) <= {29, 30}


@pytest.mark.parametrize("ages", [range(3), range(30)], ids=["new Moon", "any phase"])
def test_settings_to_60_degrees(ages):
    *where, evening = evenings(3000, ages)
    for body, field, limit_s in ("sun", crescent.SUNSET_S, 1), ("moon", crescent.MOONSET_S, 5):
        now = jpl.above_setting_deg(body, *where, evening[field])
        later = jpl.above_setting_deg(body, *where, evening[field] + 10)
        assert (later < now).all()
        assert_within(limit_s, f"{body}set, s", 10 * now / (later - now))


def test_geometry_q_and_v_at_the_best_time():
    latitudes, longitudes, days, evening = evenings(2000, range(3))
    near = evening[crescent.REASON] != crescent.FAR_FROM_NEW_MOON
    where, days, evening = (latitudes[near], longitudes[near]), days[near], evening[:, near]
    best_s = evening[crescent.BEST_S]
    moments = jpl.times(days, best_s)
    the_moon, the_sun = (jpl.topocentric(body, *where, moments) for body in ("moon", "sun"))
    (altitude, azimuth, distance), (sun_altitude, sun_azimuth, _) = (
        the_moon.altaz(),
        the_sun.altaz(),
    )
    arcv, arcl = altitude.degrees - sun_altitude.degrees, the_moon.separation_from(the_sun)
    daz = signed(sun_azimuth.degrees - azimuth.degrees, 360)
    semidiameter = 60 * np.degrees(jpl.MOON_RADIUS_KM / distance.km)
    central_altitude = jpl.geocentric_altitude_deg("moon", *where, moments)
    central_arcv = central_altitude - jpl.geocentric_altitude_deg("sun", *where, moments)
    central_arcl = jpl.geocentric("moon", moments).separation_from(jpl.geocentric("sun", moments))

    def above_curve(arcv, arcl, constant):
        width = semidiameter * (1 - np.cos(arcl.radians))
        return arcv - (constant - 6.3226 * width + 0.7319 * width**2 - 0.1018 * width**3)

    q = above_curve(central_arcv, central_arcl, 11.8371) / 10
    v = above_curve(arcv, arcl, 7.1651)
    for name, ours, true, limit in (
        ("q", evening[crescent.YALLOP_Q], q, 0.001),
        ("V", evening[crescent.ODEH_V], v, 0.01),
    ):
        assert_within(limit, f"{name} under 20° from the Sun", (ours - true)[arcl.degrees < 20])
        assert_within(4 * limit, name, ours - true)

    cases = zip(*where, days.astype(int).tolist(), best_s, strict=True)
    view = np.array([geometry.view(*case) for case in cases]).T
    expected_deg = {
        "MOON_ALTITUDE_DEG": altitude.degrees,
        "MOON_AZIMUTH_DEG": azimuth.degrees,
        "SUN_ALTITUDE_DEG": sun_altitude.degrees,
        "SUN_AZIMUTH_DEG": sun_azimuth.degrees,
        "ARCV_DEG": arcv,
        "ARCL_DEG": arcl.degrees,
        "DAZ_DEG": daz,
        "GEOCENTRIC_ALTITUDE_DEG": central_altitude,
        "GEOCENTRIC_ARCV_DEG": central_arcv,
        "GEOCENTRIC_ARCL_DEG": central_arcl.degrees,
    }
    for name, expected in expected_deg.items():
        assert_within(15, f"{name}, arcsec", 3600 * (view[getattr(geometry, name)] - expected))
    width = semidiameter * (1 - np.cos(arcl.radians))
    assert_within(0.005, "width, arcmin", view[geometry.WIDTH_ARCMIN] - width)
    lit = the_moon.fraction_illuminated(jpl.planets()["sun"])
    assert_within(1e-4, "illumination", view[geometry.ILLUMINATION] - lit)


@pytest.mark.parametrize("body", ["sun", "moon"])
def test_polar_settings_are_the_ones_that_a_scan_finds(body):
    """Every 10 minutes, from noon for the Sun and from sunset, either way, for the Moon."""
    *where, evening = evenings(160, range(30), latitudes=(60, 90 if body == "sun" else 75))
    outcomes = set()
    for *case, fields in zip(*where, evening.T, strict=True):
        if body == "sun":
            found, start, span = fields[crescent.SUNSET_S], 43200 - 240 * case[1], 43200
        else:
            found, start = fields[crescent.MOONSET_S], fields[crescent.SUNSET_S]
            span = np.copysign(90000, fields[crescent.LAG_MINUTES])
            if np.isnan(start):
                continue
        scanned = np.linspace(start, start + span, int(abs(span)) // 600 + 1)
        up = jpl.above_setting_deg(body, *case, scanned) > 0
        if body == "moon":
            assert up[0] == (span > 0)
        changes = np.flatnonzero(up != up[0]) if up[0] or body == "moon" else []
        if len(changes):
            assert abs(found - scanned[changes[0] - 1 : changes[0] + 1].mean()) < 320, case
        else:
            assert np.isnan(found), case
        outcomes.add((up[0], bool(len(changes))))
    assert outcomes >= {(True, True), (True, False), (False, False)}


def test_delta_t_follows_the_record_and_forecast_from_1800_to_2200():
    days = np.arange(day_number(date(1800, 1, 1)), day_number(date(2200, 12, 31)), 97)
    ours = np.array([delta_t_s(day) for day in days.tolist()])
    assert_within(1.5, "ΔT, s", ours - jpl.times(days, 0).delta_t)
