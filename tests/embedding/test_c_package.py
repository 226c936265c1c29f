"""The C package against Python, and against bad input, under the sanitizers."""

import json
import math
from datetime import date, datetime, timedelta, timezone
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

import pytest
from hypothesis import assume, find, given, settings
from hypothesis import strategies as st

import ufuq
from support import questions
from support.app_questions import CONGREGATIONS
from support.c_package import (
    IN_POISONED_FLASH,
    everything,
    everything_asked,
    running_package,
    saved_text,
)
from support.method_cases import assert_same_file, file_cases, runs
from support.native_commands import SANITIZERS
from support.questions import Case, a_date, a_name, a_number, a_time, assert_answered, refusal_in
from support.tools import ROOT
from ufuq.core.events import EVENT_NAMES
from ufuq_trainer.conformance.prayer import SETTINGS

# The rules of zones that have not changed since 2012, from the ends of their TZif files.
ZONES = {
    "Europe/Berlin": (13, "CET-1CEST,M3.5.0,M10.5.0/3"),
    "Europe/Dublin": (-6, "IST-1GMT0,M10.5.0,M3.5.0/1"),
    "America/Toronto": (-79, "EST5EDT,M3.2.0,M11.1.0"),
    "Australia/Lord_Howe": (159, "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0"),
    "Pacific/Chatham": (-176, "<+1245>-12:45<+1345>,M9.5.0/2:45,M4.1.0/3:45"),
    "Pacific/Kiritimati": (-157, "<+14>-14"),
}
CAIRO = ufuq.Place(30.04, 31.24, "UTC+02:00")
EVE = date(2027, 2, 8)
ANNOUNCED = ufuq.get_calendar("umm_al_qura").with_announcements({(1448, 9): date(2027, 2, 9)})
SIGHTING = ufuq.SightingCalendar([CAIRO, ufuq.Place(-13.8, -171.8, "Pacific/Apia")], "odeh")
RICH = ufuq.get_method(
    "umm_al_qura", **CONGREGATIONS, calendar=ANNOUNCED, title='"مسجد" \U0001f54c \\'
)
# Four days from 7 February, with Fajr near 05:02 and its iqamah near 05:40.
WITH_TABLE = ufuq.get_method(
    "egypt",
    table={"fajr": "2027-02-07 04 61&%%$", "fajr_iqamah": "2027-02-07 04 6X$$$$"},
    seasons={"fajr": "20 Jan to 25 Feb"},
    fitted_at="30.04, 31.24",
)
RUNTIME_TESTS = ROOT / "tests" / "runtime"
RELEASED_FILES = [
    *sorted(RUNTIME_TESTS.glob("released/*.json")),
    RUNTIME_TESTS / "released_diyanet.json",
]
ANNOUNCEMENTS = {
    "format": "ufuq-announcements",
    "version": 1,
    "calendar": "umm_al_qura",
    "first_days": {"1448-09": "2027-02-09"},
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    with running_package(tmp_path_factory.mktemp("double"), SANITIZERS) as function:
        yield function


@pytest.fixture(scope="module")
def answers_in_float32(tmp_path_factory):
    """As on an ESP8266: any read of a table that is not of an aligned word stops it."""
    flags = f"{SANITIZERS} {IN_POISONED_FLASH}"
    with running_package(tmp_path_factory.mktemp("float"), flags) as function:
        yield function


@st.composite
def places_and_dates(draw, highest_deg=90):
    """A place, its POSIX rule or "", and a date: often beside a clock change or the date line."""
    chance = draw(st.randoms(use_true_random=True))
    latitude = chance.choice([chance.uniform(-highest_deg, highest_deg)] * 9 + [highest_deg])
    height_m = chance.choice([None, None, 0, chance.uniform(-400, 3000)])
    if chance.random() < 0.3:
        name = chance.choice(list(ZONES))
        longitude, rule = ZONES[name]
        on = date(chance.randrange(2013, 2200), chance.choice([3, 4, 9, 10]), 1)
        on += timedelta(7 * chance.randrange(6) + 6 - on.weekday() + chance.randrange(-1, 2))
        return ufuq.Place(latitude, longitude, ZoneInfo(name), height_m), rule, on
    longitude = chance.uniform(-180, 180)
    hours = round(longitude / 15) + chance.choice([0, 0, 1, 0.75, 24 if longitude < -150 else 0])
    on = date(1800, 1, 3) + timedelta(chance.randrange(146_450))
    return ufuq.Place(latitude, longitude, timezone(timedelta(hours=hours)), height_m), "", on


presets = st.sampled_from(ufuq.method_names())
changes = st.lists(st.sampled_from(sorted(SETTINGS)), max_size=4, unique=True).flatmap(
    lambda keys: st.fixed_dictionaries({key: st.sampled_from(SETTINGS[key]) for key in keys})
)
extras = st.sampled_from([{}, {"rounding": "none"}, {"rounding": "none"}, CONGREGATIONS])
seconds = st.integers(0, 86399)


def is_valid(name, changed):
    try:
        return bool(ufuq.get_method(name, **changed))
    except ufuq.UfuqError:
        return False


def test_the_package_conforms(answers):
    assert_answered(answers, questions.conformance_cases())


@settings(max_examples=600)
@given(places_and_dates(), seconds, presets, changes, extras)
def test_a_changed_preset_gives_pythons_day(answers, where, now_s, name, changed, more):
    changed = changed | more
    if is_valid(name, changed):
        assert_answered(answers, [everything(*where, now_s, name, changed)])
    else:
        assert refusal_in(answers([everything_asked(*where, now_s, name, changes=changed)])[0])


@settings(max_examples=200)
@given(places_and_dates(), seconds, presets, changes, extras, changes, st.data())
def test_a_saved_method_gives_pythons_day(answers, where, now_s, name, saved, more, changed, data):
    calendars = [ANNOUNCED, ANNOUNCED.shifted(-1), SIGHTING.shifted(1), "tabular+2", "country_id"]
    saved = saved | more | {"calendar": data.draw(st.sampled_from(calendars))}
    assume(is_valid(name, saved) and where[2].year > 2012)
    method = ufuq.get_method(name, **saved)
    assume(is_valid(method, changed))
    assert_answered(answers, [everything(*where, now_s, method, changed)])


def crescent_case(place, on, tolerance):
    on = ufuq.crescent(place, on).conjunction.date() + timedelta(on.day % 3)
    evening = ufuq.crescent(place, on)
    keys = "reason", "sunset", "moonset", "best_time", "conjunction"
    case = {key: getattr(evening, key) for key in (*keys, *questions.CRESCENT_NUMBERS)}
    case |= {key: getattr(evening, key) for key in questions.CHANCES}
    case |= {"latitude": place.latitude, "longitude": place.longitude, "date": on}
    case |= {"utc_offset_minutes": place.tz.utcoffset(None) / timedelta(minutes=1)}
    case |= {"elevation_m": place.elevation_m if place.has_elevation else math.nan}
    case["criteria"] = {name: verdict._asdict() for name, verdict in evening.criteria.items()}
    return list(questions.crescent_cases(case, tolerance))


@settings(max_examples=300)
@given(places_and_dates().filter(lambda where: not where[1] and 1800 < where[2].year < 2200))
def test_a_crescent_is_pythons(answers, where):
    tolerance = {"seconds": 0.001, "numbers": 1e-7, "chances": 1e-9}
    assert_answered(answers, crescent_case(where[0], where[2], tolerance))


def six_times(where, name, tolerance_s):
    case = everything(*where, 0, name, {"rounding": "none"}, tolerance_s)
    return case._replace(wanted=case.wanted[:12])


@settings(max_examples=1000)
@given(places_and_dates(65), presets)
def test_in_32_bit_floats_a_day_is_within_two_seconds(answers_in_float32, where, name):
    assert_answered(answers_in_float32, [six_times(where, name, 2.0)])


def test_the_property_tells_32_bit_floats_from_doubles(answers_in_float32):
    def fails(where):
        try:
            assert_answered(answers_in_float32, [six_times(where, "mwl", 0.001)])
        except AssertionError as error:
            return "] is " in str(error)
        return False

    assert find(places_and_dates(65), fails)


def test_every_call_reads_flash_only_by_words(answers_in_float32):
    found = answers_in_float32([case[:2] for case in questions.conformance_cases()[::3]])
    assert not any(map(refusal_in, found))


@pytest.fixture(params=["answers", "answers_in_float32"])
def in_each_precision(request):
    return request.getfixturevalue(request.param)


def test_a_file_is_opened_or_refused_and_then_saved_as_in_python(in_each_precision):
    for text, answer in file_cases():
        assert_same_file(saved_text(in_each_precision, file=text), answer, text)


@pytest.mark.parametrize("by_part", [False, True])
def test_a_run_of_changes_gets_pythons_answers(in_each_precision, by_part):
    compared = 0
    for start, steps in runs(by_part=by_part):
        calls = []
        for changed, answer in takewhile(lambda step: can_be_written(step.changes), steps):
            calls.append(changed)
            written = saved_text(in_each_precision, file=start, calls=calls, by_part=by_part)
            assert_same_file(written, answer, calls)
            compared += 1
    assert compared > 150


def can_be_written(value, depth=0):
    """A `ufuq_setting` cannot say that a list has under two items, or give a calendar's object."""
    if isinstance(value, list):
        return len(value) > 1
    if not isinstance(value, dict):
        return not (value is None and depth == 2)
    is_plain = depth < 2 and "" not in value and "first_days" not in value
    return is_plain and all(can_be_written(each, depth + 1) for each in value.values())


def test_every_preset_is_saved_as_in_python(in_each_precision):
    for name in ufuq.method_names():
        assert_same_file(saved_text(in_each_precision, name), ufuq.get_method(name).to_dict(), name)


@pytest.mark.parametrize(
    "calendar",
    [ANNOUNCED.shifted(-1), SIGHTING.shifted(1), ufuq.SightingCalendar([CAIRO], threshold=0.3)],
    ids=["announced", "by a criterion", "by the chance"],
)
def test_python_opens_a_saved_calendar(answers, calendar):
    text = json.dumps(ufuq.get_method("mwl", calendar=calendar).to_dict())
    opened = ufuq.Method.from_dict(json.loads(saved_text(answers, file=text))).calendar
    months = [(year, month) for year in (1448, 1449) for month in range(1, 13)]
    assert [opened.first_day(*each) for each in months] == [calendar.first_day(*m) for m in months]


@settings(max_examples=150)
@given(places_and_dates(), seconds, presets, changes)
def test_a_change_without_the_tables_is_right_or_refused(answers, where, now_s, name, changed):
    assume(is_valid(name, changed))
    case = everything(*where, now_s, name, changed)
    case = case._replace(texts=("adjusted", *case.texts[1:]))
    if "use ufuq_change_method" not in (refusal_in(answers([case[:2]])[0]) or ""):
        assert_answered(answers, [case])


@settings(max_examples=60)
@given(places_and_dates(), seconds, st.sets(st.sampled_from(EVENT_NAMES[:12]), min_size=1))
def test_the_upcoming_events_are_pythons(answers, where, now_s, more):
    assume(where[2].year < 2200)
    names, method = {"last_third", *more}, ufuq.get_method("mwl", **CONGREGATIONS)
    now = questions.DAY_ZERO + timedelta(questions.days(where[2]), now_s)
    wanted = []
    for event in islice(ufuq.upcoming(where[0], now, method, names), 40):
        wanted += [a_name(event.name), a_time(event.time, 0.501), a_name(event.estimated)]
        wanted += [a_date(event.day.date), a_number(event.is_friday)]
    texts, numbers = everything_asked(*where, now_s, file=json.dumps(method.to_dict()).encode())
    kinds = sum(1 << EVENT_NAMES.index(name) for name in names)
    assert_answered(answers, [Case(("upcoming", *texts[1:]), (*numbers, kinds), wanted)])


@pytest.mark.parametrize("name", ["mwl", "jakim"])
def test_other_districts_need_the_tables(answers, name):
    texts, numbers = everything_asked(CAIRO, "", EVE, name=name, changes={"districts": "kemenag"})
    assert "use ufuq_change_method" in refusal_in(answers([(("adjusted", *texts[1:]), numbers)])[0])


def time_in(answers, place, tz, on, method, event):
    """What the package gives for one of a day's events, on Python's clock."""
    texts, numbers = everything_asked(place, tz, on, file=json.dumps(method.to_dict()).encode())
    midnight_s = -place.tz.utcoffset(datetime(on.year, on.month, on.day)).total_seconds()
    numbers = *numbers[:-1], midnight_s, 1 << EVENT_NAMES.index(event)
    name, seconds_from_2000, *_ = answers([(("upcoming", *texts[1:]), numbers)])[0]
    moment = (questions.DAY_ZERO + timedelta(seconds=seconds_from_2000)).astimezone(place.tz)
    found = next(each for each in EVENT_NAMES if a_name(each)[0] == name)
    return f"{found} {moment:%H:%M}"


@pytest.mark.parametrize("tz", ["America/Edmonton", "CST6", "UTC-6"])
def test_a_summer_time_that_was_kept_is_summer_time(answers, tz):
    edmonton = ufuq.Place(53.55, -113.49, "UTC-6")
    method = ufuq.get_method("isna", iqamah={"dhuhr": "13:00; 14:00 in summer time"})
    for on in date(2026, 12, 31), date(2027, 1, 1):
        assert time_in(answers, edmonton, tz, on, method, "dhuhr_iqamah") == "dhuhr_iqamah 14:00"


def test_imsak_is_not_after_a_dawn_that_occurs(answers):
    helsinki, method = ufuq.Place(60.17, 24.94, "Europe/Helsinki"), ufuq.method_for_country("FI")
    found = time_in(answers, helsinki, "Europe/Helsinki", date(2027, 4, 21), method, "imsak")
    assert "imsak 01:00" < found <= "imsak 01:42"


def test_jumuah_takes_the_place_of_dhuhrs_iqamah(answers):
    method = ufuq.get_method("egypt", iqamah={"dhuhr": "13:00"}, jumuah="13:30")
    found = [
        time_in(answers, CAIRO, "", date(2027, 2, on), method, "dhuhr_iqamah") for on in (11, 12)
    ]
    assert found == ["dhuhr_iqamah 13:00", "jumuah 13:30"]


@pytest.mark.parametrize(
    ("tz", "offset_minutes", "cause"),
    [
        ("WIB7", 0, "wrong sign"),
        ("", -420, "wrong sign"),
        ("", 7, "unit"),
        ("", 25200, "16 hours"),
        ("BST", 0, "abbreviation"),
        ("Asia/Jakarda", 0, "no zone's name"),
        ("ABC-20", 0, "16 hours"),
        *((tz, 0, None) for tz in ("WIB-7", "GMT+07:00", "UTC", "UTC0", "America/Denver")),
        ("", 420, None),
    ],
)
def test_an_impossible_clock_is_refused(answers, tz, offset_minutes, cause):
    numbers = -6.2, 106.8, 60 * offset_minutes, math.nan, questions.days(EVE), 0
    refusal = refusal_in(answers([(("everything", tz, "mwl", ""), numbers)])[0])
    assert cause in refusal if cause else refusal is None


def file_refusal(answers, content):
    return refusal_in(answers([everything_asked(CAIRO, "", EVE, file=content)])[0])


@pytest.mark.parametrize(
    "saved",
    [
        lambda fields: json.dumps(fields, separators=(",", ":")).encode(),
        lambda fields: json.dumps(fields, ensure_ascii=False).encode("utf-8-sig"),
        lambda fields: json.dumps(fields, indent="\t").replace("\n", "\r\n").encode() + b"\r\n",
        lambda fields: json.dumps(dict(reversed(fields.items()))).encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_day(answers, saved):
    question = everything_asked(CAIRO, "", EVE, file=saved(RICH.to_dict()))
    assert_answered(answers, [Case(*question, everything(CAIRO, "", EVE, 0, RICH).wanted)])


@pytest.mark.parametrize("path", RELEASED_FILES, ids=lambda path: path.name)
def test_a_version_1_file_opens_whole(answers, path):
    where = ufuq.Place(55.8, 49.1, "UTC+03:00"), "", date(2027, 6, 21)
    wanted = everything(*where, 0, ufuq.load_method(path)).wanted
    assert_answered(answers, [Case(*everything_asked(*where, file=path.read_bytes()), wanted)])


@pytest.mark.parametrize("changed", [{}, {"fajr_angle": 16}, {"iqamah": {"fajr": "20 min after"}}])
@pytest.mark.parametrize("on", [EVE, date(2028, 2, 9), date(2027, 8, 1)])
def test_a_mosques_table_is_kept_until_a_change_contradicts_it(answers, on, changed):
    assert_answered(answers, [everything(CAIRO, "", on, 0, WITH_TABLE, changed)])


def test_an_announcements_file_moves_the_month(answers):
    question = ("announcements", json.dumps(ANNOUNCEMENTS).encode().hex()), (questions.days(EVE),)
    moved = ufuq.to_hijri(EVE, ANNOUNCED)
    assert moved != ufuq.to_hijri(EVE)
    assert answers([question]) == [[moved.year, moved.month, moved.day]]


def method_file(**fields):
    plain = {"format": "ufuq-method", "version": 2, "fajr_angle": 18, "isha_angle": 17}
    return json.dumps(plain | fields).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (method_file()[:-1], "not valid JSON"),
        (method_file() + b"{}", "not valid JSON"),
        (method_file().decode().encode("utf-16"), "UTF-16"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (b" " * 4_000_001, "larger than the limit"),
        (method_file(format="other"), "not a ufuq-method file"),
        (method_file(version=99), "version"),
        (method_file()[:-1] + b', "isha_angle": 15}', "appears twice"),
        (method_file(asr_factr=2), "a key "),
        (method_file(asr_factor="two"), "asr_factor must"),
        (method_file(fajr_angle=[18]), "fajr_angle must"),
        (method_file(fajr_angle=1e300), "fajr_angle must"),
        (method_file(offsets={"brunch": 3}), "offsets "),
        (method_file(calendar="lunar"), "unknown calendar"),
        (method_file(iqamah={"isha": "whenever"}), "iqamah: "),
        (method_file(fitted_at="51.5, -0.1"), "over 25 km"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(answers, content, cause):
    assert cause in file_refusal(answers, content)


@st.composite
def damaged(draw, content):
    """`content` with a few spans replaced by others of its own, or by awkward ones."""
    awkward = [b"", b"\\u", b"\\ud83d", b"1e999", b"-", b"[[", b"{}", b"null", b"9" * 30, b"\xff"]
    for _ in range(draw(st.integers(1, 3))):
        start, other = (draw(st.integers(0, len(content))) for _ in range(2))
        patch = draw(st.sampled_from([*awkward, content[other : other + 6]]))
        content = content[:start] + patch + content[start + draw(st.integers(0, 4)) :]
    return content


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e4, 1e4) | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["fajr", "isha", "angle", "places", "x"]), inner, max_size=2
        )
    ),
    max_leaves=4,
)
files = st.one_of(
    damaged(json.dumps(RICH.to_dict()).encode()),
    damaged(json.dumps(WITH_TABLE.to_dict()).encode()),
    damaged(json.dumps(RICH.replace(calendar=SIGHTING).to_dict()).encode()),
    st.builds(
        lambda key, value: method_file(**{key: value}),
        st.sampled_from([*SETTINGS, *CONGREGATIONS]),
        values,
    ),
)


@settings(max_examples=1500)
@given(files)
def test_no_method_file_does_harm_and_none_that_python_refuses_is_taken(answers, content):
    if not file_refusal(answers, content):
        ufuq.Method.from_dict(json.loads(content.decode(errors="replace")))


@settings(max_examples=300)
@given(damaged(json.dumps(ANNOUNCEMENTS).encode()))
def test_no_announcements_file_does_harm(answers, content):
    (found,) = answers([(("announcements", content.hex()), (questions.days(EVE),))])
    assert refusal_in(found) or found[0] == 1448


@settings(max_examples=500)
@given(
    st.sampled_from([*ZONES, "GMT+02:00", *(r for _, r in ZONES.values())]).flatmap(
        lambda r: damaged(r.encode())
    )
)
def test_no_zone_rule_does_harm(answers, rule):
    text = rule.decode(errors="replace") or "?"
    (found,) = answers([everything_asked(CAIRO, text, EVE, name="mwl")])
    assert refusal_in(found) or math.isfinite(found[0])
