import pytest

import ufuq
from support.command_line import output_of
from ufuq._countries import COUNTRY_CODES, country_code


def test_the_codes_are_those_of_iso_3166_and_kosovo():
    countries = pytest.importorskip("pycountry").countries
    assert set(COUNTRY_CODES) == {each.alpha_2 for each in countries} | {"XK"}
    assert all(country_code(each.alpha_3.lower()) == each.alpha_2 for each in countries)


def test_every_country_has_a_method_that_states_its_basis():
    assert {ufuq.method_for_country(code).basis for code in COUNTRY_CODES} == {
        "national",
        "customary",
    }


@pytest.mark.parametrize(
    ("country", "preset", "basis", "asr_factor"),
    [
        ("ID", "kemenag", "national", 1),
        ("mys", "jakim", "national", 1),
        ("SA", "umm_al_qura", "national", 1),
        ("TR", "diyanet", "national", 1),
        ("EG", "egypt", "national", 1),
        ("SD", "sudan", "national", 1),
        ("TD", "egypt", "customary", 1),
        ("AZ", "azerbaijan", "national", 2),
        ("KZ", "kazakhstan", "national", 2),
        ("DE", "diyanet", "customary", 1),
        ("FR", "grande_mosquee", "customary", 1),
        ("RU", "moscow", "customary", 1),
        ("PK", "pakistan", "customary", 2),
        ("LK", "sri_lanka", "national", 1),
        ("US", "isna", "customary", 1),
        (" uk ", "britain", "customary", 1),
        ("AQ", "mwl", "customary", 1),
    ],
)
def test_known_countries(country, preset, basis, asr_factor):
    method = ufuq.method_for_country(country)
    assert (method.name, method.basis, method.asr_factor) == (preset, basis, asr_factor)


def test_no_preset_is_national_in_two_countries():
    methods = map(ufuq.method_for_country, COUNTRY_CODES)
    national = [method.name for method in methods if method.basis == "national"]
    assert len(national) == len(set(national))


@pytest.mark.parametrize("country", ["ZZ", "", "Indonesia", None, 360])
def test_anything_but_a_code_is_refused(country):
    with pytest.raises(ufuq.UfuqError, match="ISO 3166"):
        ufuq.method_for_country(country)


@pytest.mark.parametrize(
    ("preset", "calendar"),
    [
        ("south_africa", "country_za"),
        ("grande_mosquee", "country_fr"),
        ("tatarstan", "country_ru"),
        ("london_unified", "country_gb"),
        ("muhammadiyah", "muhammadiyah"),
    ],
)
def test_the_preset_of_one_of_a_countrys_bodies_has_a_calendar_too(preset, calendar):
    assert ufuq.get_method(preset).calendar == calendar


def test_muhammadiyah_keeps_its_own_calendar_in_indonesia():
    # It began Ramadan 1447 on 18 February 2026, a day before the government.
    line = "times --lat -7.8 --lon 110.36 --tz Asia/Jakarta --country ID --date 2026-02-18"
    assert " 1 Ramadan 1447" in output_of(f"{line} --method muhammadiyah")
    assert " 30 Shaban 1447" in output_of(line)
