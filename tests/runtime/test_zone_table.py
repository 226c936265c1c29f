"""Zones by name and by country with no database, and an RTC's local time, against `zoneinfo`."""

import io
from datetime import date, datetime, timedelta, timezone
from importlib import resources
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ufuq.core import clock
from ufuq.core.base.kept_summer import stayed_on_summer_time
from ufuq.core.base.zone_names import find_zone, named_offset_s, utc_of_named_reading, zone_name
from ufuq.core.base.zone_table import NO_ZONE, country_zone, next_zone_in, zone_clock, zone_country
from ufuq.core.models.zones import ZONE_RELEASE

ZERO = datetime(2000, 1, 1, tzinfo=timezone.utc)


@pytest.fixture(scope="module")
def database():
    tzdata = pytest.importorskip("tzdata")
    if tzdata.IANA_VERSION != ZONE_RELEASE:
        pytest.skip(f"the table is of release {ZONE_RELEASE}")
    package = resources.files(tzdata)
    return {
        name: ZoneInfo.from_file(io.BytesIO(package.joinpath(f"zoneinfo/{name}").read_bytes()))
        for name in (package / "zones").read_text().split()
        if name not in ("EST", "MST", "Factory")
    }


def test_every_name_gives_the_databases_offsets_from_2021(database):
    for name, theirs in database.items():
        zone = find_zone(name)
        assert zone == find_zone(name.lower()) != NO_ZONE, name
        for day in range(7671, 11_000, 23):
            offset = (ZERO + timedelta(day, 3000)).astimezone(theirs).utcoffset()
            assert named_offset_s(zone, day, 3000) == offset.total_seconds(), (name, day)


def test_every_zones_clock_is_the_databases_in_2028(database):
    for name, theirs in database.items():
        rule = zone_clock(find_zone(name))
        for day in range(10_227, 10_593, 9):
            offset = (ZERO + timedelta(day)).astimezone(theirs).utcoffset()
            assert clock.utc_offset_s(rule, day, 0) == offset.total_seconds(), (name, day)


@pytest.mark.parametrize(
    ("name", "present", "country"),
    [
        ("Asia/Calcutta", "Asia/Kolkata", "IN"),
        ("Asia/Kuala_Lumpur", "Asia/Kuala_Lumpur", "MY"),  # which the database links to Singapore
        ("Africa/Asmera", "Africa/Asmara", "ER"),
        ("Iceland", "Atlantic/Reykjavik", "IS"),
        ("Europe/Belgrade", "Europe/Belgrade", "RS"),
        ("Etc/GMT-3", "Etc/GMT-3", ""),
        ("CET", "CET", ""),
    ],
)
def test_a_zones_name_gives_its_country(name, present, country):
    assert (zone_name(find_zone(name)), zone_country(find_zone(name))) == (present, country)


@given(st.text(max_size=30) | st.from_regex(r"(Asia|Etc)/[A-Za-z]{0,5}", fullmatch=True))
def test_nothing_else_is_taken_for_a_name(database, text):
    assert (find_zone(text) != NO_ZONE) == (text.lower() in map(str.lower, database))


def test_a_country_gives_its_clock_only_if_it_has_one():
    names = [zone_name(country_zone(code)) for code in ("MA", "my", "UZ", "UK", "XK")]
    assert names == [
        *("Africa/Casablanca", "Asia/Kuala_Lumpur", "Asia/Tashkent"),
        *("Europe/London", "Europe/Belgrade"),
    ]
    assert {country_zone(code) for code in ("ID", "US", "ZZ", "")} == {NO_ZONE}


def test_indonesia_has_three_clocks_to_choose_from():
    names, zone = [], NO_ZONE
    while (zone := next_zone_in("ID", zone)) != NO_ZONE:
        names.append(zone_name(zone))
    assert names == ["Asia/Jakarta", "Asia/Makassar", "Asia/Jayapura"]


@pytest.mark.parametrize(
    "name", ["Africa/Cairo", "Europe/Dublin", "America/Nuuk", "Australia/Lord_Howe", "Asia/Dubai"]
)
def test_a_local_time_gives_the_instant_that_zoneinfo_does(database, name):
    theirs, rule, kinds = database[name], zone_clock(find_zone(name)), set()
    for step in range(365 * 48):
        day, clock_s = 9862 + step // 48, step % 48 * 1800
        shown = ZERO.replace(tzinfo=theirs) + timedelta(day, clock_s)
        first, second = (shown.replace(fold=fold).astimezone(timezone.utc) for fold in (0, 1))
        kind = {0: clock.SHOWN_ONCE, 1: clock.SHOWN_TWICE, -1: clock.NEVER_SHOWN}[
            (second > first) - (second < first)
        ]
        kinds.add(kind)
        for is_second, instant in ((False, first), (True, max(first, second))):
            since = instant - ZERO
            found = clock.utc_of_reading(rule, day, clock_s, is_second)
            assert found == (since.days, since.seconds, kind), shown
            if kind != clock.SHOWN_ONCE or step % 47 == 0:
                assert utc_of_named_reading(find_zone(name), day, clock_s, is_second) == found
    assert len(kinds) == (1 if name == "Asia/Dubai" else 3)


@pytest.mark.parametrize(
    ("where", "year", "hours", "stayed"),
    [
        ((49.3, -123.1), 2027, -7, True),
        ((53.5, -113.5), 2027, -6, True),
        ((49.9, -97.1), 2027, -5, True),
        ((49.3, -123.1), 2025, -7, False),
        ((49.3, -123.1), 2027, -8, False),
        ((33.4, -112.1), 2027, -7, False),
        ((24.7, 46.7), 2027, 3, False),
    ],
)
def test_where_summer_time_was_kept(where, year, hours, stayed):
    day = (date(year, 1, 15) - ZERO.date()).days
    assert stayed_on_summer_time(*where, day, 3600.0 * hours) == stayed


def test_moroccos_repeated_hour_before_ramadan_2026():
    day = (date(2026, 2, 15) - ZERO.date()).days  # 03:00 at +01 became 02:00 at +00
    found = [utc_of_named_reading(find_zone("Africa/Casablanca"), day, 9000, n > 0) for n in (0, 1)]
    assert found == [(day, 5400, clock.SHOWN_TWICE), (day, 9000, clock.SHOWN_TWICE)]
