"""The method at a place: by region, at a border and at sea, and whose table it was checked on."""

import pickle
from datetime import date

import pytest

import ufuq
from ufuq import Place, method_for_place

KAZAN = Place(55.79, 49.12, "Europe/Moscow")
LAGOS = Place(6.45, 3.39, "Africa/Lagos")


@pytest.mark.parametrize(
    ("latitude", "longitude", "name", "asr_factor"),
    [
        pytest.param(55.79, 49.12, "tatarstan", 2, id="Kazan"),
        pytest.param(55.74, 52.41, "tatarstan", 2, id="Naberezhnye Chelny"),
        pytest.param(56.13, 47.25, "moscow", 1, id="Cheboksary"),
        pytest.param(54.32, 48.39, "moscow", 1, id="Ulyanovsk"),
        pytest.param(42.98, 47.50, "dagestan", 1, id="Makhachkala"),
        pytest.param(42.06, 48.29, "dagestan", 1, id="Derbent"),
        pytest.param(43.31, 45.69, "moscow", 1, id="Grozny"),
        pytest.param(11.25, 75.78, "kerala", 1, id="Kozhikode"),
        pytest.param(8.52, 76.94, "kerala", 1, id="Thiruvananthapuram"),
        pytest.param(34.09, 74.81, "kashmir", 2, id="Srinagar"),
        pytest.param(28.65, 77.23, "india", 2, id="Delhi"),
        pytest.param(12.78, 45.04, "aden", 1, id="Aden"),
        pytest.param(13.06, 44.88, "yemen", 1, id="Lahij"),
        pytest.param(5.35, -4.00, "ivory_coast", 1, id="Abidjan"),
        pytest.param(9.02, 38.75, "ethiopia", 1, id="Addis Ababa"),
        pytest.param(42.44, 19.26, "montenegro", 1, id="Podgorica"),
        pytest.param(43.14, 20.51, "bosnia", 1, id="Novi Pazar"),
        pytest.param(42.84, 20.17, "bosnia", 1, id="Rožaje"),
        pytest.param(44.80, 20.47, "mwl", 1, id="Belgrade"),
        pytest.param(30.04, 31.24, "egypt", 1, id="Cairo"),
    ],
)
def test_a_position_alone_gives_its_regions_method(latitude, longitude, name, asr_factor):
    method = method_for_place(Place(latitude, longitude, "UTC"))
    assert (method.name, method.asr_factor) == (name, asr_factor)


def test_outside_a_region_it_is_the_countrys():
    coimbatore = Place(11.02, 76.96, "Asia/Kolkata")
    assert method_for_place(coimbatore) == ufuq.method_for_country("IN")
    assert method_for_place(KAZAN).calendar == "country_ru"


def test_a_named_zone_settles_a_border():
    strasbourg = (48.58, 7.78)
    assert method_for_place(Place(*strasbourg, "Europe/Paris")).name == "grande_mosquee"
    assert method_for_place(Place(*strasbourg, "Europe/Berlin")).name == "diyanet"


def test_a_travellers_zone_does_not_move_the_place():
    assert method_for_place(Place(30.04, 31.24, "Europe/London")).name == "egypt"


def test_a_named_country_is_believed_and_has_only_its_own_regions():
    assert method_for_place(KAZAN, "rus").name == "tatarstan"
    assert method_for_place(KAZAN, "EG") == ufuq.method_for_country("EG")
    assert method_for_place(LAGOS, "RU") == ufuq.method_for_country("RU")


def test_at_sea_it_is_the_zones_countrys_or_else_the_leagues():
    assert method_for_place(Place(30, -40, "Africa/Cairo")).name == "egypt"
    for tz in ("UTC", "Etc/GMT+3", "UTC-03:00"):
        method = method_for_place(Place(30, -40, tz))
        assert (method.name, method.basis, method.checked) == ("mwl", "customary", "")


@pytest.mark.parametrize("arguments", [((55.79, 49.12),), (KAZAN, "Russia"), (KAZAN, "")])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(ufuq.UfuqError):
        method_for_place(*arguments)


@pytest.mark.parametrize("code", ["NG", "SO", "EH", "NP", "RU"])
def test_a_country_that_borrows_a_preset_was_not_checked(code):
    method = ufuq.method_for_country(code)
    assert ufuq.get_method(method.name).checked
    copies = (
        method.replace(imsak_minutes=5),
        pickle.loads(pickle.dumps(method)),
        ufuq.Method.from_dict(method.to_dict()),
    )
    assert [each.checked for each in (method, *copies)] == [""] * 4
    assert method.title


def test_the_land_whose_table_it_was_is_checked():
    assert all(ufuq.method_for_country(code).checked for code in ("EG", "DE", "TR", "PK", "IR"))
    assert method_for_place(KAZAN).checked
    assert method_for_place(Place(55.75, 37.62, "Europe/Moscow")).checked
    assert not method_for_place(Place(55.03, 82.92, "Asia/Novosibirsk")).checked
    assert not method_for_place(LAGOS).checked


def test_a_regions_method_gives_its_presets_times():
    on = date(2027, 6, 21)
    local, named = (ufuq.prayer_times(KAZAN, on, m) for m in (method_for_place(KAZAN), "tatarstan"))
    assert (local.fajr, local.asr, local.isha) == (named.fajr, named.asr, named.isha)
