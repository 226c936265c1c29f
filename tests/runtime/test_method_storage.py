"""Methods as dicts and files: what is kept, what old files mean, and what is refused."""

import json
import pickle
from datetime import date, timezone
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ufuq
from support.places import CAIRO, OSLO, SIX
from ufuq._prayer.method import KEYWORDS
from ufuq.core.method.table import CHOICES, PART_NAMES
from ufuq.core.models.presets import preset
from ufuq.core.prayer import prayer_seconds

RELEASED = Path(__file__).with_name("released")
DAY = date(2027, 4, 8)
HEADER = {"format": "ufuq-method", "version": 2, "fajr_angle": 18, "isha_angle": 17}


def through_json(method):
    return ufuq.Method.from_dict(json.loads(json.dumps(method.to_dict(), allow_nan=False)))


@pytest.mark.parametrize("name", ufuq.method_names())
def test_a_preset_survives_its_file_and_is_what_its_settings_build(name, tmp_path):
    method = ufuq.get_method(name)
    method.save(tmp_path / "method.json")
    loaded = ufuq.load_method(tmp_path / "method.json")
    assert loaded == method == pickle.loads(pickle.dumps(method)) == ufuq.Method(**method.settings)
    assert hash(loaded) == hash(method)
    assert method.source
    for where in [(21.4, 39.8, 3000, 900.0), (52.5, 13.4, 10030)]:
        assert prayer_seconds(preset(name), *where) == prayer_seconds(loaded.numbers, *where)


def test_a_dict_is_plain_values():
    method = ufuq.Method(
        fajr_angle=18,
        fajr_angle_before=(date(2019, 12, 1), 20),
        isha_minutes=90,
        asr_factor=2,
        hold_declination=True,
        seasonal_minutes={"fajr": (1, 0, 0, -2)},
        high_latitude="seventh_of_night",
        cap_short_nights={"fajr": True, "isha": 50},
        iqamah={"isha": "10 min after"},
    )
    assert method.to_dict() == {
        "format": "ufuq-method",
        "version": 2,
        "fajr_angle": 18,
        "fajr_angle_before": {"date": "2019-12-01", "angle": 20},
        "isha_minutes": 90,
        "asr_factor": 2,
        "hold_declination": True,
        "seasonal_minutes": {"fajr": [1, 0, 0, -2]},
        "high_latitude": "seventh_of_night",
        "cap_short_nights": {"fajr": True, "isha": 50},
        "iqamah": {"isha": "10 min after"},
    }
    assert through_json(method) == method != method.replace(asr_factor=1)


UMM_AL_QURA = ufuq.get_calendar("umm_al_qura")
A_DAY_LATE = {(1448, 9): date(2027, 2, 9)}


@pytest.mark.parametrize(
    ("calendar", "first_fast"),
    [
        (UMM_AL_QURA, 8),
        (UMM_AL_QURA.shifted(1), 7),
        (UMM_AL_QURA.with_announcements(A_DAY_LATE), 9),
        (UMM_AL_QURA.with_announcements(A_DAY_LATE).shifted(-1), 10),
    ],
)
def test_any_calendar_is_stored_and_times_ramadans_isha(calendar, first_fast):
    method = ufuq.get_method("umm_al_qura", calendar=calendar)
    stored = through_json(method)
    assert stored == method == method.replace(offsets={})
    nights = ufuq.timetable(CAIRO, date(2027, 2, 1), date(2027, 2, 15), stored)
    assert next(day for day in nights if day.ramadan_isha).date.day == first_fast - 1


@pytest.mark.parametrize("country", ["SA", "PK", "MY", "GB", "TR"])
def test_a_countrys_method_is_stored_with_its_calendar(country):
    stored = through_json(ufuq.method_for_country(country))
    assert stored == ufuq.method_for_country(country)
    assert ufuq.get_calendar(stored.calendar) == ufuq.calendar_for_country(country)


@pytest.mark.parametrize("line", (RELEASED / "times.txt").read_text().splitlines()[1:])
def test_a_file_of_the_last_release_keeps_its_times(line):
    name, latitude, longitude, on, *expected = line.split()
    opened = ufuq.load_method(RELEASED / f"{name}.json")
    place = ufuq.Place(float(latitude), float(longitude), timezone.utc, 0)
    for method in (opened, through_json(opened)):
        day = ufuq.prayer_times(place, date.fromisoformat(on), method)
        assert [f"{time:%H:%M}" for _, time in day] == expected


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.json")), ids=lambda path: path.stem)
def test_a_file_of_the_last_release_opens_whole(path):
    written, opened = json.loads(path.read_bytes()), ufuq.load_method(path)
    renamed = ("version", "high_latitude", "twilight_model", "fajr_angle_before")
    kept = {key: value for key, value in written.items() if key not in renamed}
    assert kept.items() <= opened.to_dict().items()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_opens(encoding, tmp_path):
    text = (RELEASED / "mosque.json").read_text("utf-8").replace("\n", "\r\n")
    (tmp_path / "mosque.json").write_bytes(text.encode(encoding))
    assert ufuq.load_method(tmp_path / "mosque.json") == ufuq.load_method(RELEASED / "mosque.json")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "not a ufuq-method file"),
        ('{"format": "ufuq-method", "version": 4}', "format version 4"),
        ('{"format": "ufuq-method", "version": 1, "name": "a", "name": "b"}', "appears twice"),
        ("[" * 500_000, "nested too deeply|not valid JSON"),
        (" " * 1_000_001, "larger than the limit"),
    ],
    ids=["cut", "list", "newer", "repeated", "deep", "large"],
)
def test_bad_files_are_refused(text, cause, tmp_path):
    (tmp_path / "method.json").write_text(text)
    with pytest.raises(ufuq.UfuqError, match=cause):
        ufuq.load_method(tmp_path / "method.json")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": "2"}, "format version '2'"),
        ({"fajr_angle": [18, 19]}, "fajr_angle must be a number"),
        ({"fajr_angle": 10**5000}, "fajr_angle must be from 5 to 30"),
        ({"fajr_angle": range(10**30)}, "fajr_angle must be a number"),
        ({"fajr_angle": {"fajr": 18}}, "fajr_angle must be"),
        ({"asr_factor": None}, "asr_factor must be 1, or 2"),
        ({"asr_factor": True}, "asr_factor must be 1, or 2"),
        ({"fajr_angle_before": ["2019-02-30", 20]}, "must be a date and an angle"),
        ({"fajr_angle_before": ["2019-02-01"]}, "must be a date and an angle"),
        ({"fajr_angle_before": ["2019-02-01", 20, 19]}, "more values than it takes"),
        ({"seasonal_minutes": {"fajr": [0] * 26}}, "up to 12 harmonics"),
        ({"rounding": {"fajr": "none"}}, r"unknown rounding\[fajr\]"),
        ({"offsets": {"": 5}}, "unknown time in offsets"),
        ({"night_minutes": {"asr": 60}}, "unknown time in night_minutes"),
        ({"calendar": "country_zz"}, "unknown c"),
        ({5: 5}, "unknown method setting 5"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_bad_dicts_are_refused(fields, cause):
    with pytest.raises(ufuq.UfuqError, match=cause):
        ufuq.Method.from_dict(HEADER | fields)


WORDS = st.sampled_from(
    [*(word for _, word, _ in CHOICES), "2020-01-01", "", "13:00", "country_gb"]
)
PARTS = st.sampled_from([*PART_NAMES, "calendar", "first_days", "places"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.floats(0, 20) | WORDS | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(PARTS, inner, max_size=3),
    max_leaves=5,
)
CHANGES = st.dictionaries(st.sampled_from(KEYWORDS), JSON, min_size=1, max_size=2)


def assert_usable(method):
    assert through_json(method) == method
    for place in (CAIRO, OSLO):
        day = ufuq.prayer_times(place, DAY, method)
        times = [time for name in SIX if (time := getattr(day, name))]
        assert times == sorted(times)
        assert day.imsak is None or day.fajr is None or day.imsak <= day.fajr


@given(CHANGES)
def test_any_file_is_refused_or_gives_times(tmp_path_factory, fields):
    path = tmp_path_factory.getbasetemp() / "fuzzed-method.json"
    path.write_text(json.dumps(HEADER | {"version": 1} | fields))
    try:
        method = ufuq.load_method(path)
    except ufuq.UfuqError:
        return
    day = ufuq.prayer_times(CAIRO, DAY, method)
    assert day.fajr < day.sunrise < day.dhuhr < day.asr < day.maghrib < day.isha


@given(CHANGES, st.sampled_from([1, 2]))
def test_any_dict_is_refused_or_gives_times(fields, version):
    try:
        method = ufuq.Method.from_dict(HEADER | {"version": version} | fields)
    except ufuq.UfuqError:
        return
    assert_usable(method)


@given(st.sampled_from(ufuq.method_names()), CHANGES)
def test_any_change_is_refused_or_gives_times(name, changes):
    try:
        method = ufuq.get_method(name, **changes)
    except ufuq.UfuqError:
        return
    assert_usable(method)
