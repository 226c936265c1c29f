"""A zone's name gives the newest rules, whatever database the host has."""

import copy
import io
import pickle
import struct
import sys
import zoneinfo
from datetime import date, datetime, timedelta, timezone
from importlib import resources

import pytest

import ufuq
from ufuq import _zones
from ufuq.core.base import zones
from ufuq.core.models.zones import KNOWN_FROM_MINUTE, ZONE_NAMES, ZONE_RELEASE

ZERO = datetime(2000, 1, 1, tzinfo=timezone.utc)
# The rules that releases up to 2025b end with.
OLD_RULES = {
    "Africa/Casablanca": "<+01>-1",
    "America/Vancouver": "PST8PDT,M3.2.0,M11.1.0",
    "America/Edmonton": "MST7MDT,M3.2.0,M11.1.0",
    "America/Winnipeg": "CST6CDT,M3.2.0,M11.1.0",
    "Asia/Tokyo": "JST-9",
}


def tzif(rule, changes=None):
    """A zone file (RFC 8536): hours ahead from each instant in `changes`, and then one rule."""
    changes = changes or {}
    hours = [min(changes.values(), default=0), *changes.values()]
    types = b"".join(struct.pack(">lBB", 3600 * each, 0, 0) for each in hours) + b"UTC\0"
    times = [int(datetime.fromisoformat(f"{each}+00:00").timestamp()) for each in changes]
    header = b"TZif2" + bytes(15) + struct.pack(">6l", 0, 0, 0, len(times), len(hours), 4)
    indexes = bytes(range(1, len(times) + 1))
    blocks = (
        header + struct.pack(f">{len(times)}{size}", *times) + indexes + types for size in "lq"
    )
    return b"".join(blocks) + f"\n{rule}\n".encode()


def write_zones(folder, rules):
    for name, rule in rules.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(tzif(rule))


def hours_ahead(name, month=1, year=2027):
    return datetime(year, month, 2, tzinfo=ufuq.Place(0, 0, name).tz).utcoffset() / timedelta(
        hours=1
    )


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Replaces the host's database, and hides the `tzdata` package."""

    def install(rules, release=None):
        write_zones(tmp_path / "host", rules)
        if release:
            (tmp_path / "host" / "tzdata.zi").write_text(f"# version {release}\n")

    monkeypatch.setattr(_zones, "_found", {})
    for name in ["tzdata", *(name for name in sys.modules if name.startswith("tzdata."))]:
        monkeypatch.setitem(sys.modules, name, None)
    zoneinfo.reset_tzpath([tmp_path / "host"])
    zoneinfo.ZoneInfo.clear_cache(only_keys=[*OLD_RULES, "Africa/Cairo", "Europe/Kyiv"])
    yield install
    zoneinfo.reset_tzpath()
    zoneinfo.ZoneInfo.clear_cache(only_keys=[*OLD_RULES, "Africa/Cairo", "Europe/Kyiv"])


@pytest.mark.parametrize("release", ["2025b", None])
def test_rabat_on_an_old_database(host, release):
    host(OLD_RULES, release)
    rabat = ufuq.Place(34.02, -6.84, "Africa/Casablanca")
    maghrib = ufuq.prayer_times(rabat, date(2027, 1, 2), "morocco").maghrib
    assert f"{maghrib:%H:%M}" in ("17:34", "17:35")  # the old rules give an hour later
    assert hours_ahead("Africa/Casablanca", year=2025) == 1
    canada = [hours_ahead(f"America/{city}") for city in ("Vancouver", "Edmonton", "Winnipeg")]
    assert canada == [-7, -6, -5]
    assert hours_ahead("Europe/Kyiv", month=7) == 3


def test_an_updated_zone_can_be_copied_and_pickled(host):
    host(OLD_RULES)
    rabat = ufuq.Place(34.02, -6.84, "Africa/Casablanca")
    assert pickle.loads(pickle.dumps(rabat)) == copy.deepcopy(rabat) == rabat
    assert str(rabat.tz) == "Africa/Casablanca"


def test_pandas_keeps_the_new_rules(host):
    pandas = pytest.importorskip("pandas")
    host(OLD_RULES)
    maghrib = datetime(2027, 1, 2, 17, 34, tzinfo=ufuq.Place(34, -7, "Africa/Casablanca").tz)
    assert pandas.Series([maghrib]).dt.hour.tolist() == [17]


def test_a_callers_own_zone_and_a_current_one_are_left_alone(host):
    host(OLD_RULES)
    stale = zoneinfo.ZoneInfo("Africa/Casablanca")
    assert ufuq.Place(34.02, -6.84, stale).tz is stale
    assert ufuq.Place(35.7, 139.7, "Asia/Tokyo").tz is zoneinfo.ZoneInfo("Asia/Tokyo")


def test_a_later_release_on_the_host_wins(host):
    host({"Africa/Casablanca": "<+02>-2"}, "2099a")
    assert hours_ahead("Africa/Casablanca") == 2


def test_a_host_that_corrects_the_past_and_ends_summer_time_is_left_alone(host, tmp_path):
    changes = {"2026-04-23 22:00": 3, "2026-10-29 20:00": 2}  # an hour sooner than it really ended
    (tmp_path / "host" / "Africa").mkdir(parents=True)
    (tmp_path / "host" / "Africa" / "Cairo").write_bytes(tzif("EET-2", changes))
    cairo = ufuq.Place(30.04, 31.24, "Africa/Cairo")
    assert f"{ufuq.prayer_times(cairo, date(2027, 7, 1), 'egypt').maghrib:%H}" == "19"


def test_a_host_that_never_heard_of_egypts_summer_time_is_overridden(host):
    host({"Africa/Cairo": "EET-2"})
    assert hours_ahead("Africa/Cairo", month=7) == 3


@pytest.mark.parametrize("rule", ["<+02>-2", "WET0WEST,M3.5.0,M10.5.0/3"])
def test_a_host_with_rules_that_are_not_known_is_left_alone(host, rule):
    host({"Africa/Casablanca": rule})
    assert ufuq.Place(34, -7, "Africa/Casablanca").tz is zoneinfo.ZoneInfo("Africa/Casablanca")


def test_our_own_rules_are_not_older_than_themselves():
    for zone in map(zones.recent_zone, ZONE_NAMES):
        minutes = [zones.zone_check_minute(zone, n) for n in range(zones.zone_check_count(zone))]
        assert not zones.is_older_host(zone, [zones.zone_offset_s(zone, m) for m in minutes])


def test_a_later_tzdata_package_wins(host, tmp_path, monkeypatch):
    host(OLD_RULES, "2025b")
    write_zones(tmp_path / "tzdata" / "zoneinfo", {**OLD_RULES, "Asia/Tokyo": "JST-10"})
    (tmp_path / "tzdata" / "__init__.py").write_text(f"IANA_VERSION = '{ZONE_RELEASE}z'\n")
    monkeypatch.delitem(sys.modules, "tzdata")
    monkeypatch.syspath_prepend(tmp_path)
    assert hours_ahead("Asia/Tokyo") == 10


def test_the_cores_table_gives_the_databases_offsets():
    tzdata = pytest.importorskip("tzdata")
    if tzdata.IANA_VERSION != ZONE_RELEASE:
        pytest.skip(f"the table is of release {ZONE_RELEASE}")
    for name in ZONE_NAMES:
        file = resources.files(tzdata).joinpath(f"zoneinfo/{name}").read_bytes()
        theirs, zone = zoneinfo.ZoneInfo.from_file(io.BytesIO(file)), zones.recent_zone(name)
        checks = [zones.zone_check_minute(zone, n) for n in range(zones.zone_check_count(zone))]
        for minute in [*checks, *range(KNOWN_FROM_MINUTE, 50_000_000, 40_009)]:
            offset = (ZERO + timedelta(minutes=minute)).astimezone(theirs).utcoffset()
            assert zones.zone_offset_s(zone, minute) == offset.total_seconds(), (name, minute)


@pytest.mark.parametrize("name", ["Europe/London", "America/Nuuk", "Australia/Lord_Howe"])
@pytest.mark.parametrize("longitude_shift", [0, 40, -50])
def test_each_time_has_the_zones_offset_around_clock_changes(name, longitude_shift):
    zone = zoneinfo.ZoneInfo(name)
    longitude = datetime(2025, 1, 1, tzinfo=zone).utcoffset() / timedelta(minutes=4) * 0.7
    place = ufuq.Place(51, longitude + longitude_shift, zone)
    for day in ufuq.timetable(place, date(2025, 1, 1), date(2025, 12, 31), "mwl"):
        in_utc = ufuq.prayer_times(ufuq.Place(51, place.longitude, "UTC"), day.date, "mwl")
        if in_utc.dhuhr.astimezone(zone).date() == day.date:
            expected = [time.astimezone(zone).isoformat() for _, time in in_utc]
            assert [time.isoformat() for _, time in day] == expected
