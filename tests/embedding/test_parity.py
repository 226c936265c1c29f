"""The packages for apps against Python, through their public names. C's is in test_c_package."""

import json
import random
import shutil
from datetime import date, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from support.app_answers import Question, Where, difference
from support.app_packages import built, driver
from support.app_questions import TORONTO, any_question, mosques_file
from support.tools import ROOT
from ufuq.core.events import EVENT_NAMES
from ufuq_trainer.conformance.prayer import HARD_CASES

CAIRO = Where(30.04, 31.24, offset_s=7200)
EVE = date(2027, 2, 8)


def hold_to_python(ask, knows_history, examples):
    @settings(max_examples=examples)
    @given(st.integers(0, 2**32).map(lambda seed: any_question(random.Random(seed), knows_history)))
    def parity(question):
        assert difference(question, ask(question)) is None

    parity()


def test_a_package_gives_pythons_answers(platform, ask):
    hold_to_python(ask, "dart" not in platform, 1500)


def test_the_npm_package_as_commonjs_gives_pythons_answers(tmp_path_factory, tmp_path):
    shutil.copytree(built("javascript", tmp_path_factory), tmp_path, dirs_exist_ok=True)
    (tmp_path / "required.mjs").replace(tmp_path / "driver.mjs")
    with driver("javascript", tmp_path) as ask:
        hold_to_python(ask, True, 400)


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


def test_each_hard_day_is_pythons(ask):
    for (latitude, longitude, hours, on), name, changes in HARD_CASES.values():
        where = Where(latitude, longitude, offset_s=round(3600 * hours))
        question = Question("day", where, date.fromisoformat(on), name, json.dumps(changes))
        assert difference(question, ask(question)) is None


def events(ask, where, day, source, *kinds, changes=None, hours=0):
    """The first few from 00:00 on a clock `hours` ahead, as their names and its readings."""
    clock = timezone(timedelta(hours=hours))
    start = int(datetime(day.year, day.month, day.day, tzinfo=clock).timestamp())
    question = Question("upcoming", where, start, source, json.dumps(changes or {}), kinds)
    words = ask(question)
    assert difference(question, words) is None
    times = (f"{datetime.fromtimestamp(float(word), clock):%H:%M}" for word in words[1::4])
    return list(zip(words[::4], times, strict=True))


@pytest.mark.parametrize("zone", ["America/Edmonton", ""])
@pytest.mark.parametrize("day", [date(2026, 12, 31), date(2027, 1, 1), date(2027, 7, 1)])
def test_summer_time_that_was_kept_is_summer_time(ask, zone, day):
    where = Where(53.55, -113.49, "", zone, "CST6" if zone else "", -6 * 3600)
    rule = {"iqamah": {"dhuhr": "13:00; 14:00 in summer time"}}
    found = events(ask, where, day, "isna", "dhuhr_iqamah", changes=rule, hours=-6)
    assert found[0] == ("dhuhr_iqamah", "14:00")


def test_a_released_fit_keeps_its_congregations_when_the_clock_stops_changing(ask):
    fit = (ROOT / "tests/runtime/released/fits/vancouver_2025.json").read_bytes()
    where, source = Where(49.28, -123.12, offset_s=-7 * 3600), json.dumps(json.loads(fit))
    found = events(ask, where, date(2027, 1, 14), source, "dhuhr_iqamah", hours=-7)
    assert found[0] == ("dhuhr_iqamah", "13:30")


def test_imsak_is_not_after_a_dawn_that_occurs(ask):
    """In Helsinki the Sun rises through 18° at 01:42."""
    helsinki = Where(60.17, 24.94, offset_s=3 * 3600)
    assert events(ask, helsinki, date(2027, 4, 21), "FI", "imsak", hours=3)[0][1] <= "01:42"


def test_jumuah_takes_the_place_of_dhuhrs_iqamah(ask):
    rules = {"iqamah": {"dhuhr": "13:00"}, "jumuah": "13:30"}
    found = events(ask, CAIRO, date(2027, 2, 11), "egypt", "dhuhr_iqamah", changes=rules, hours=2)
    assert found[:3] == [("dhuhr_iqamah", "13:00"), ("jumuah", "13:30"), ("dhuhr_iqamah", "13:00")]


def test_a_file_that_was_edited_by_hand_acts_as_a_change_does(ask):
    edited = json.dumps(json.loads(mosques_file()) | {"asr_factor": 2})
    on, change = date(2027, 2, 15), {"asr_factor": 2}
    before = events(ask, TORONTO, on, mosques_file(), "asr", hours=-5)
    after = events(ask, TORONTO, on, edited, "asr", hours=-5)
    assert after == events(ask, TORONTO, on, mosques_file(), "asr", changes=change, hours=-5)
    assert (before[0][1] < "15:30", after[0][1] > "16:00") == (True, True)


def test_an_offset_may_be_written_with_gmt(ask):
    delhi = Question("day", Where(28.6, 77.2, offset_s=19800), EVE, "karachi")
    assert ask(delhi._replace(where=Where(28.6, 77.2, zone="GMT+05:30"))) == ask(delhi)


def test_every_event_has_a_name_whatever_the_phones_language(ask):
    for tag, month in ("es", "Safar"), ("sw-KE", "Safar"), ("in", "Safar"), ("tr", "Safer"):
        for event in EVENT_NAMES:
            question = Question("names", Where(), EVE, event, tag)
            assert (difference(question, ask(question)), ask(question)[1]) == (None, month)
    assert ask(Question("names", Where(), EVE, "fajr", "in"))[0] == "Subuh"


def test_a_file_saved_by_a_windows_editor_is_the_same_method(ask):
    (stored,) = ask(Question("stored", CAIRO, EVE, f"\ufeff {mosques_file()} "))
    assert difference(Question("stored", CAIRO, EVE, mosques_file()), [stored]) is None


def test_python_answers_most_of_the_propertys_questions():
    """Two refusals agree whatever their causes, so they must not be the usual case."""
    questions = [any_question(random.Random(seed), True) for seed in range(300)]
    assert sum(difference(each, ["refused"]) is None for each in questions) < 60
