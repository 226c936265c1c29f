import pickle
import zoneinfo
from datetime import date, datetime, timedelta, timezone, tzinfo

import pytest

import ufuq
from support.places import CAIRO


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((91, 0, "UTC"), "latitude must be from -90 to 90"),
        ((float("nan"), 0, "UTC"), "latitude"),
        ((0, float("inf"), "UTC"), "longitude"),
        ((0, 10**400, "UTC"), "longitude"),
        (("30", 31, "UTC"), "latitude must be a number"),
        ((30, 31, "UTC", 1e5), "elevation_m"),
        ((30, 31, "Africa/Kairo"), "did you mean Africa/Cairo"),
        ((30, 31, "cairo"), "did you mean Africa/Cairo"),
        ((30, 31, "Africa"), "unknown time zone"),
        ((30, 31, ""), "unknown time zone"),
        ((30, 31, "localtime"), "host's zone"),
        ((30, 31, tzinfo()), "cannot convert from UTC"),
        ((30, 31, None), "zone name or a tzinfo"),
    ],
)
def test_bad_places_are_refused(arguments, cause):
    with pytest.raises(ufuq.UfuqError, match=cause):
        ufuq.Place(*arguments)


def test_a_system_without_zones_is_told_what_to_install(monkeypatch):
    monkeypatch.setattr(zoneinfo, "available_timezones", set)
    with pytest.raises(ufuq.UfuqError, match="install tzdata or pass a tzinfo"):
        ufuq.Place(0, 0, "Not/Here")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((CAIRO, date(1799, 12, 31), "mwl"), "outside the supported dates"),
        ((CAIRO, date(2201, 1, 1), "mwl"), "outside the supported dates"),
        ((CAIRO, datetime(2027, 1, 1), "mwl"), "not the datetime"),
        ((CAIRO, "2027-01-01", "mwl"), "expected a datetime.date"),
        ((CAIRO, date(2027, 1, 1), "egpyt"), "did you mean egypt"),
        ((CAIRO, date(2027, 1, 1), ["mwl"]), "unknown method"),
        (((30, 31), date(2027, 1, 1), "mwl"), "expected a ufuq.Place"),
    ],
)
def test_bad_requests_are_refused(arguments, cause):
    with pytest.raises(ufuq.UfuqError, match=cause):
        ufuq.prayer_times(*arguments)


@pytest.mark.parametrize("on", [date(1800, 1, 1), date(2200, 12, 31)])
def test_the_ends_of_the_range_work(on):
    day = ufuq.prayer_times(CAIRO, on, "umm_al_qura")
    assert day.dhuhr.date() == on
    assert day.isha < day.last_third


def test_delhi_takes_any_tzinfo():
    named, fixed = (
        ufuq.prayer_times(ufuq.Place(28.61, 77.21, tz), date(2020, 4, 26), "karachi")
        for tz in ("Asia/Kolkata", timezone(timedelta(hours=5, minutes=30)))
    )
    assert named.fajr.isoformat() == fixed.fajr.isoformat()


@pytest.mark.parametrize(
    ("latitude", "longitude", "bearing"),
    [  # Adhan's published test values
        (38.9072, -77.0369, 56.560),
        (61.2181, -149.9003, 350.883),
        (-33.8688, 151.2093, 277.499),
        (51.5074, -0.1278, 118.987),
        (35.6895, 139.6917, 293.021),
    ],
)
def test_qibla_bearings(latitude, longitude, bearing):
    place = ufuq.Place(latitude, longitude, "UTC")
    assert ufuq.qibla(place).bearing == pytest.approx(bearing, abs=0.005)


def test_qibla_distance_along_the_kaabas_meridian():
    ten_degrees_south = ufuq.qibla(ufuq.Place(11.4225, 39.8262, "UTC"))
    assert ten_degrees_south.bearing == pytest.approx(0, abs=1e-9)
    assert ten_degrees_south.distance_km == pytest.approx(40030.2 / 36, abs=0.01)


@pytest.mark.parametrize(
    ("latitude", "longitude", "note"),
    [(21.4225, 39.8262, "at the Kaaba"), (-21.4225, -140.1738, "antipode")],
)
def test_no_bearing_at_the_kaaba_or_its_antipode(latitude, longitude, note):
    answer = ufuq.qibla(ufuq.Place(latitude, longitude, "UTC"))
    assert answer.bearing is None
    assert note in answer.note


@pytest.mark.parametrize(
    ("zone", "minutes"),
    [
        *(("UTC+05:45", 345), ("utc-3", -180), ("UTC+0530", 330), ("UTC+14", 840)),
        *(("GMT+3", 180), ("+03:30", 210)),  # not Etc/GMT+3, which is west of Greenwich
    ],
)
def test_a_place_takes_a_fixed_offset(zone, minutes):
    assert ufuq.Place(0, minutes / 5, zone).tz.utcoffset(None).total_seconds() == 60 * minutes


@pytest.mark.parametrize("zone", ["UTC+", "UTC+5:5", "UTC+15", "UTC+05:60", "UTC+5.5", "UTC+٥"])
def test_a_bad_offset_is_refused(zone):
    with pytest.raises(ufuq.UfuqError, match="from UTC"):
        ufuq.Place(0, 0, zone)


def test_a_winter_clock_is_not_taken_for_new_yorks_zone():
    with pytest.raises(ufuq.UfuqError, match="America/New_York"):
        ufuq.Place(40.71, -74.01, "EST")


def test_a_place_knows_whether_it_has_a_height():
    unknown, at_sea = ufuq.Place(34, -5, "UTC"), ufuq.Place(34, -5, "UTC", 0)
    assert (unknown.has_elevation, at_sea.has_elevation) == (False, True)
    assert pickle.loads(pickle.dumps(unknown)) == unknown != at_sea


def test_a_place_cannot_lose_a_field():
    with pytest.raises(AttributeError, match="cannot be changed"):
        del ufuq.Place(34, -5, "UTC").latitude
