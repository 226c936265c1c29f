"""The country and zone at a position."""

import pickle
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ufuq
from ufuq.core.models import zone_map, zone_names, zone_table


def candidates(found):
    return [(each.country, each.zone) for each in (found, *found.others)]


@pytest.mark.parametrize(
    ("position", "country", "zone"),
    [
        ((30.04, 31.24), "EG", "Africa/Cairo"),
        ((55.79, 49.12), "RU", "Europe/Moscow"),
        ((-5.14, 119.42), "ID", "Asia/Makassar"),
        ((1.55, 110.34), "MY", "Asia/Kuching"),
        ((21.03, 105.85), "VN", "Asia/Ho_Chi_Minh"),
        ((42.66, 21.17), "XK", "Europe/Belgrade"),
        ((4.17, 73.51), "MV", "Indian/Maldives"),
        ((-20.88, 55.45), "RE", "Indian/Reunion"),
        ((-16.8, -179.97), "FJ", "Pacific/Fiji"),
        ((24.0, 2.0), "DZ", "Africa/Algiers"),  # far from any town
    ],
)
def test_a_place_away_from_borders_has_one_answer(position, country, zone):
    assert candidates(ufuq.locate(*position)) == [(country, zone)]


@pytest.mark.parametrize(
    ("position", "countries"),
    [
        ((12.11, 15.04), ["TD", "CM"]),  # N'Djamena
        ((17.975, 102.63), ["LA", "TH"]),  # Vientiane
        ((34.08, 74.8), ["IN", "PK"]),  # Srinagar
        ((35.92, 74.31), ["PK", "IN"]),  # Gilgit
        ((27.15, -13.2), ["EH", "MA"]),  # Laayoune
        ((44.95, 34.1), ["UA", "RU"]),  # Simferopol
        ((43.8, 87.6), ["CN", "CN"]),  # Ürümqi keeps two clocks
    ],
)
def test_a_border_or_disputed_land_gives_the_candidates(position, countries):
    assert [country for country, _ in candidates(ufuq.locate(*position))] == countries


@pytest.mark.parametrize("position", [(0, 0), (35, 18), (43, 34), (15, 65), (90, 0), (-40, 180)])
def test_the_sea_has_no_country(position):
    assert candidates(ufuq.locate(*position)) == [(None, None)]


def test_a_named_zone_settles_a_border_but_a_travellers_does_not():
    assert candidates(ufuq.locate(12.11, 15.04, "Africa/Douala")) == [("CM", "Africa/Douala")]
    assert candidates(ufuq.locate(34.08, 74.8, "Asia/Calcutta")) == [("IN", "Asia/Kolkata")]
    assert candidates(ufuq.locate(43.8, 87.6, ZoneInfo("Asia/Shanghai"))) == [
        ("CN", "Asia/Shanghai")
    ]
    assert ufuq.locate(42.66, 21.17, "Europe/Belgrade").country == "XK"
    for zone in ("Europe/London", "UTC", "UTC+1"):
        assert ufuq.locate(12.11, 15.04, zone) == ufuq.locate(12.11, 15.04)


def test_a_zones_name_gives_its_country():
    names = ["Asia/Calcutta", ZoneInfo("Europe/Oslo"), "UTC", "UTC+3"]
    assert [ufuq.country_of_zone(name) for name in names] == ["IN", "NO", None, None]


@given(st.floats(-90, 90), st.floats(-180, 180))
def test_every_answer_is_a_zone_that_a_place_takes(latitude, longitude):
    found = ufuq.locate(latitude, longitude)
    assert pickle.loads(pickle.dumps(found)) == found
    assert len({*candidates(found)}) == 1 + len(found.others)
    for country, zone in candidates(found):
        assert (country is None) == (zone is None)
        assert zone is None or str(ufuq.Place(latitude, longitude, zone).tz) == zone


@pytest.mark.parametrize("position", [(91, 0), (0, float("nan")), ("30", 31)])
def test_a_bad_position_is_refused(position):
    with pytest.raises(ufuq.UfuqError, match="itude must be"):
        ufuq.locate(*position)


def test_the_tables_fit_in_40_kilobytes():
    texts = (*zone_names.ZONE_TEXTS, *zone_table.COUNTRY_TEXTS)
    tables = (zone_map.ZONE_MAP, zone_table.ZONE_CLOCKS, zone_table.ZONE_COUNTRIES)
    assert sum(map(len, tables)) + sum(len(text) + 1 for text in texts) <= 40_000
