"""Each package for apps refuses bad input with its own error, and goes on. C has its own tests."""

import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from support.app_answers import Question, Where, difference
from support.app_questions import mosques_file
from ufuq.core.method.json_text import MOST_FILE_CHARACTERS

CAIRO = Where(30.04, 31.24, offset_s=7200)
EVE = date(2027, 2, 8)
ANNOUNCED = {"calendar": "umm_al_qura", "first_days": {"1448-09": "2027-02-09"}}
RABAT = {"latitude": 34.02, "longitude": -6.84, "tz": "Africa/Casablanca", "elevationM": 75}


def changed(**changes):
    return Question("day", CAIRO, EVE, "egypt", json.dumps(changes))


def in_a_file(**fields):
    return Question("day", CAIRO, EVE, json.dumps(ufuq.get_method("mwl").to_dict() | fields))


def test_bad_input_is_refused_with_its_cause(ask):
    for cause, question in [
        ("latitude must be", Question("day", Where(91.0), EVE, "mwl")),
        ("elevation_m must be", Question("day", Where(elevation_m=1e4), EVE, "mwl")),
        ("1800-01-01 to 2200-12-31", Question("day", CAIRO, date(2201, 1, 1), "mwl")),
        ("2200-12-31", Question("next_crescent", CAIRO, date(2200, 12, 16), "clear")),
        ("unknown method cairo", Question("day", CAIRO, EVE, "cairo")),
        ("unknown country XY", Question("day", CAIRO, EVE, "XY")),
        ("asr_factor must be 1, or 2", changed(asrFactor=3)),
        ("asr_factr", changed(asr_factr=2)),
        ("offsets.isha must be", changed(offsets={"isha": "ten"})),
        ("nearest, up, down", changed(rounding="closest")),
        ("not both", changed(isha_angle=17, isha_minutes=90)),
        ("iqamah.isha at", changed(iqamah={"isha": "after tea"})),
        ("jumuah must be a text", changed(jumuah=13)),
        ("unknown calendar: moon", changed(calendar="moon")),
        ("at most 2 days", changed(calendar="tabular+3")),
        ("needs Python", in_a_file(calendar={"places": [], "criterion": "odeh"})),
        ("version", in_a_file(version=99)),
        ("twice", Question("day", CAIRO, EVE, in_a_file().source[:-1] + ', "fajr_angle": 12}')),
        ("wrong sign", Question("day", Where(-6.2, 106.8, offset_s=-7 * 3600), EVE, "mwl")),
        ("its unit", Question("day", Where(-6.2, 106.8, offset_s=7 * 60), EVE, "mwl")),
        ("abbreviation", Question("day", Where(51.5, -0.1, zone="BST"), EVE, "mwl")),
        ("abbreviation", Question("day", Where(40.7, -74.0, zone="EST"), EVE, "mwl")),
        ("unknown language", Question("names", Where(), EVE, "fajr", "x")),
        ("lacks", in_a_file(format="ufuq-announcements")),
        (
            "3 days",
            in_a_file(calendar={"calendar": "tabular", "first_days": {"1448-09": "2027-03-08"}}),
        ),
        ("25 km", Question("day", CAIRO, EVE, mosques_file())),
    ]:
        words = ask(question)
        assert words[0] == "refused", cause
        assert cause in words[1]


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-200, 200)
    | st.floats(-1e300, 1e300)
    | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["fajr", "isha", "calendar", "first_days", "places", ""]), inner
        )
    ),
    max_leaves=6,
)


@settings(max_examples=300)
@given(
    st.sampled_from(sorted(json.loads(mosques_file()) | {"calendar": 0, "offsets": 0})),
    json_values,
    st.data(),
)
def test_a_damaged_file_is_refused_or_read_but_stops_nothing(ask, key, value, data):
    text = json.dumps(json.loads(mosques_file()) | {key: value})
    cut = data.draw(st.just(len(text)) | st.integers(1, len(text) - 1))
    words = ask(Question("stored", CAIRO, EVE, text[:cut]))
    assert words[0] == "refused" or (cut == len(text) and json.loads(words[0])["version"] >= 2)


def test_json_nested_past_all_reason_is_refused(ask):
    nested = (
        '{"format": "ufuq-method", "version": 2, "offsets": ' + "[" * 100_000 + "]" * 100_000 + "}"
    )
    assert ask(Question("stored", CAIRO, EVE, nested))[0] == "refused"


def test_a_file_of_ten_times_the_limit_is_refused(ask):
    padding = " " * (10 * MOST_FILE_CHARACTERS)
    assert ask(Question("stored", CAIRO, EVE, mosques_file() + padding))[0] == "refused"
    assert (
        ask(Question("calendar", CAIRO, EVE, json.dumps(ANNOUNCED) + padding, "0"))[0] == "refused"
    )


def test_a_number_that_is_not_finite_is_refused(ask):
    for where in Where("NaN"), Where(0.0, "NaN"), Where("Infinity"), Where(elevation_m="Infinity"):
        assert ask(Question("day", where, EVE, "mwl"))[0] == "refused", where


months = st.from_regex(r"-?(0|1448|9999|14480)-?(0|9|09|13)", fullmatch=True)
days = st.from_regex(r"(0000|2027|9999|-2027)-(00|02|13)-(00|09|30)( ?T00)?", fullmatch=True)


@settings(max_examples=200)
@given(
    st.dictionaries(st.sampled_from([*ANNOUNCED, "format", "version"]), json_values, min_size=1)
    | st.fixed_dictionaries({"first_days": st.dictionaries(months, days | json_values, max_size=2)})
)
def test_a_damaged_calendar_is_refused_or_is_pythons(ask, damage):
    question = Question("calendar", Where(), EVE, json.dumps(ANNOUNCED | damage), "0")
    words = ask(question)
    assert words[0] == "refused" or difference(question, words) is None


@settings(max_examples=200)
@given(
    st.from_regex(
        r"(UTC|GMT|EET|Etc/GMT|Cairo|/|م|)[-+]?[0-9]{0,11}([:,.][0-9M]{0,3}){0,4}", fullmatch=True
    )
)
def test_a_strange_zone_is_refused_or_gives_a_day(ask, zone):
    """Dart also takes the text as a POSIX rule."""
    for rule in "", zone:
        words = ask(Question("day", CAIRO._replace(zone=zone, rule=rule), EVE, "mwl"))
        assert words[0] == "refused" or abs(float(words[2]) - 1_802_081_400) < 86_400


def test_a_stored_place_is_the_same_in_every_package_and_loses_nothing(platform, ask):
    if platform == "javascript":
        pytest.skip("a place is a plain object")

    def stored(place):
        word, *_ = ask(Question("stored_place", Where(), EVE, json.dumps(place)))
        return word if word == "refused" else json.loads(word)

    without_height = {"latitude": 27.72, "longitude": 85.32, "tz": 345}
    assert (stored(RABAT), stored(without_height)) == (RABAT, without_height)
    assert stored(RABAT | {"tz": "device"}) != "refused"
    for key in RABAT:
        for mistake in "75", True, [75], {}, 1e300, -1e5:
            assert stored(RABAT | {key: mistake}) == "refused", (key, mistake)
    for mistake in [], "Rabat", 5, None, {"latitude": 34, "longitude": -7}:
        assert stored(mistake) == "refused", mistake
