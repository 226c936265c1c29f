"""Coordinates that cannot be in the given country or zone are refused; real places are not."""

import re
from importlib import resources

import pytest

import ufuq
from support.command_line import output_of, refusal_of
from ufuq._cli.place_checks import check_abbreviation, check_country, check_zone


@pytest.mark.parametrize(
    ("place", "advice"),
    [
        ("--lat -0.48 --lon 27.98 --tz Africa/Algiers --country DZ", "--lat 27.98 --lon -0.48"),
        ("--lat -0.48 --lon 27.98 --tz UTC+1 --country dza", "is not in DZ"),
        ("--lat 40.7 --lon 74 --tz America/New_York", "--lat 40.7 --lon -74"),
        ("--lat 40.7 --lon 74 --tz US/Eastern", "--lat 40.7 --lon -74"),
        ("--lat 40.7 --lon 120 --tz UTC-3", "west are negative"),
        ("--lat 33.9 --lon 151.2 --tz Australia/Sydney", "--lat -33.9 --lon 151.2"),
        ("--lat 17.8 --lon 31 --tz Africa/Harare", "--lat -17.8 --lon 31"),  # on Sudan's clock
        ("--lat 40.7 --lon -74 --tz America/Denver", "does not keep the time"),
        ("--lat 0 --lon 0 --tz UTC --country EG", "is not in EG"),
        ("--lat 26.2 --lon 28 --tz Africa/Johannesburg", "--lat -26.2 --lon 28"),
        ("--lat 33.6 --lon 7.6 --tz Africa/Casablanca", "--lat 33.6 --lon -7.6"),
        ("--lat 23.7 --lon 90.4 --tz Asia/Karachi", "does not keep the time of Asia/Karachi"),
        ("--lat 51.5 --lon -0.1 --tz GMT", "--tz Europe/London"),
        ("--lat 36.75 --lon 3.06 --tz CET", "Africa/Algiers"),
        ("--lat 41 --lon 29 --tz EET", "Europe/Istanbul"),
        ("--lat 30 --lon 31.2 --tz EET", "Africa/Cairo"),  # whose summer time starts a month later
        ("--lat 51.5 --lon -0.1 --tz Etc/GMT", "--tz Europe/London"),
        ("--lat 6.5 --lon 3.4 --tz Etc/GMT+1", "--tz UTC+01:00"),
        ("--lat 6.2 --lon 106.8 --tz Asia/Jakarta", "--lat -6.2 --lon 106.8"),
        ("--lat 53.48 --lon 2.24 --tz Europe/London", "--lat 53.48 --lon -2.24"),
        ("--lat 12.65 --lon 8 --tz GMT --country ML", "--lat 12.65 --lon -8"),
        ("--lat 74.3 --lon 31.5 --tz Asia/Karachi", "--lat 31.5 --lon 74.3"),
        ("--lat -79.4 --lon 43.65 --tz UTC-5 --country CA", "--lat 43.65 --lon -79.4"),
        ("--lat 48.85 --lon 2.35 --tz Europe/Paris --country DE", "is not in DE"),
        ("--lat 30 --lon 31.2 --tz Africa/Cairo --country SA", "is not in SA"),
    ],
)
def test_a_slip_is_refused_unless_it_is_meant(place, advice):
    assert advice in refusal_of(f"times {place} --method mwl")
    assert "Dhuhr" in output_of(f"times {place} --method mwl --anywhere")


@pytest.mark.parametrize(
    "place",
    [
        "--lat 59.9 --lon 10.75 --tz Europe/Berlin",  # the same clock
        "--lat 40.7 --lon -74 --tz US/Eastern",
        "--lat -6.2 --lon 106.8 --tz UTC",
        "--lat 5.6 --lon -0.2 --tz GMT",
        "--lat 39.5 --lon 76 --tz UTC+8 --country CN",
        "--lat 39.5 --lon 76 --tz Asia/Shanghai",
        "--lat 19.6 --lon 5.8 --tz Africa/Algiers --country DZ",  # deep in the Sahara
        "--lat 23.7 --lon -15.9 --tz Africa/Casablanca --country MA",
        "--lat -16.8 --lon -179.97 --tz Pacific/Fiji --country FJ",
        "--lat -20.9 --lon 55.45 --tz Indian/Reunion --country FR",
        "--lat -77.85 --lon 166.7 --tz Pacific/Auckland",
        "--lat -12.19 --lon 96.83 --tz Indian/Cocos --country AU",
        "--lat 78.2 --lon 15.6 --tz Europe/Oslo --country NO",
        "--lat 42.66 --lon 21.17 --tz Europe/Belgrade --country XK",
        "--lat 44.95 --lon 34.1 --tz Europe/Moscow --country RU",
        "--lat 33.5 --lon 21.5 --tz Africa/Cairo --country EG",  # at sea
        "--lat 51.55 --lon 0.14 --tz Europe/London --country GB",  # Dagenham mirrors Camden
        "--lat 1.46 --lon 103.76 --tz Asia/Singapore --country MY",  # Johor Bahru
        "--lat 48.57 --lon 7.81 --tz Europe/Paris --country DE",  # Kehl, across from Strasbourg
    ],
)
def test_an_unusual_place_is_accepted(place):
    assert "Dhuhr" in output_of(f"times {place} --method mwl")


def test_each_zones_own_town_in_the_zone_database_is_accepted():
    table = resources.files(pytest.importorskip("tzdata")) / "zoneinfo" / "zone.tab"
    rows = [line.split("\t") for line in table.read_text("utf-8").splitlines() if line[0] != "#"]
    refused = set()
    for country, where, zone, *_ in rows:
        latitude, longitude = re.match(r"([+-]\d\d)\d+([+-]\d\d\d)", where).groups()
        try:
            place = ufuq.Place(int(latitude), int(longitude), zone)
        except ufuq.UfuqError:
            continue  # newer than this system's database
        try:
            check_country(place, country)
            check_zone(place)
            check_abbreviation(place)
        except ufuq.UfuqError:
            refused.add(zone)
    assert len(rows) > 400
    assert refused == set()
