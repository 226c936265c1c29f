"""The packages for apps against Python, through their public names. C's is in test_c_package."""

import json
import random
import shutil
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from support.app_answers import Question, Where, difference
from support.app_packages import PLATFORMS, built, driver
from support.app_questions import any_question, mosques_file

CAIRO = Where(30.04, 31.24, offset_s=7200)
EVE = date(2027, 2, 8)


@pytest.fixture(scope="module", params=PLATFORMS)
def platform(request):
    return request.param


@pytest.fixture(scope="module")
def ask(platform, tmp_path_factory):
    with driver(platform, built(platform, tmp_path_factory)) as function:
        yield function


def hold_to_python(ask, knows_history, examples):
    @settings(max_examples=examples)
    @given(st.integers(0, 2**32).map(lambda seed: any_question(random.Random(seed), knows_history)))
    def parity(question):
        assert difference(question, ask(question)) is None

    parity()


def test_a_package_gives_pythons_answers(platform, ask):
    hold_to_python(ask, "dart" not in platform, 1500)


def test_the_property_finds_one_wrong_constant(tmp_path_factory, tmp_path):
    """The Sun's parallax, too large by one part in a hundred, moves a sunset by 6 ms."""
    shutil.copytree(built("javascript", tmp_path_factory), tmp_path, dirs_exist_ok=True)
    sun = tmp_path / "node_modules" / "ufuq" / "src" / "core" / "sky" / "sun.js"
    sun.write_text(
        sun.read_text("utf-8").replace("PARALLAX_RAD = ", "PARALLAX_RAD = 1.01 * "), "utf-8"
    )
    with driver("javascript", tmp_path) as ask, pytest.raises(AssertionError, match=r"word \d+ is"):
        hold_to_python(ask, True, 100)


def test_every_preset_is_pythons(ask):
    for name in ufuq.method_names():
        for question in Question("stored", CAIRO, EVE, name), Question("day", CAIRO, EVE, name):
            assert difference(question, ask(question)) is None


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
        ("version", in_a_file(version=4)),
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
    assert words[0] == "refused" or (cut == len(text) and json.loads(words[0])["version"] in (2, 3))


def test_json_nested_past_all_reason_is_refused(ask):
    nested = (
        '{"format": "ufuq-method", "version": 2, "offsets": ' + "[" * 100_000 + "]" * 100_000 + "}"
    )
    assert ask(Question("stored", CAIRO, EVE, nested))[0] == "refused"


def test_a_file_saved_by_a_windows_editor_is_the_same_method(ask):
    (stored,) = ask(Question("stored", CAIRO, EVE, f"\ufeff {mosques_file()} "))
    assert difference(Question("stored", CAIRO, EVE, mosques_file()), [stored]) is None


def test_python_answers_most_of_the_propertys_questions():
    """Two refusals agree whatever their causes, so they must not be the usual case."""
    questions = [any_question(random.Random(seed), True) for seed in range(300)]
    assert sum(difference(each, ["refused"]) is None for each in questions) < 60
