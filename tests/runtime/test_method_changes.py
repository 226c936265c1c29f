"""Changes by part, files edited by hand, and the rules for a file's text."""

import json
import os
import pickle
from datetime import date, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ufuq
from ufuq.core.method.checks import REPEATED_KEY, TOO_MANY_KEYS
from ufuq.core.method.fields import setting_applies
from ufuq.core.method.json_text import check_json
from ufuq.core.method.lookup import setting_row
from ufuq.core.method.values import Entries, next_entry
from ufuq.core.models.presets import preset
from ufuq.core.mosque.table import BASE_RADIX, EARLIEST_MINUTES, ZERO
from ufuq.core.setting_changes import finish_changes
from ufuq.core.settings import Draft, clear_part, set_number, set_text

VERSION_2 = Path(__file__).with_name("released") / "version_2"
DETROIT = ufuq.Place(42.33, -83.05, "America/Detroit")
OLD_FILE = json.loads((VERSION_2 / "fitted.json").read_bytes())
FITTED = ufuq.Method.from_dict(OLD_FILE)
NEW_FILE = FITTED.to_dict()
CHECKS = {
    "fajr": 29294,
    "sunrise": 1,
    "dhuhr": 12478,
    "asr": 61436,
    "maghrib": 1,
    "isha": 23237,
    "fajr_iqamah": 25396,
    "dhuhr_iqamah": 44391,
    "asr_iqamah": 58602,
    "maghrib_iqamah": 51674,
    "isha_iqamah": 62019,
}


def days_of(method):
    days = ufuq.timetable(DETROIT, date(2026, 9, 28), date(2026, 11, 12), method)
    return [(*day, day.imsak, day.iqamah, day.estimated) for day in days]


def changed(base, *calls):
    for setter, *arguments in calls:
        draft = Draft()
        assert (setter(draft, *arguments), finish_changes(draft, base)) == (0, 0)
        base = draft.method
    return base


def test_a_call_that_names_a_part_changes_only_that_part():
    method = changed(
        preset("jakim"),
        (set_number, "offsets", "fajr", 2),
        (set_number, "offsets", "isha", 5),
        (set_number, "offsets", "asr", 9),
        (clear_part, "offsets", "asr"),
        (set_text, "iqamah", "fajr", "06:00"),
        (set_text, "iqamah", "isha", "20:00"),
        (set_number, "fajr_angle_before", "angle", 19),
    )
    assert method.offsets == [2, 0, 0, 0, 0, 5, 0, 0]
    assert method.iqamah == ["06:00", "", "", "", "20:00"]
    assert (method.earlier_fajr_angle, method.fajr_change_day) == (
        19,
        preset("jakim").fajr_change_day,
    )


def test_one_prayers_new_rule_leaves_anothers_printed_times():
    method = changed(FITTED.numbers, (set_text, "iqamah", "isha", "21:00"))
    assert [text for text in method.table[7:] if text] == [OLD_FILE["table"]["fajr_iqamah"]]


def test_a_mapping_replaces_the_old_one_whole():
    method = ufuq.get_method("mwl", offsets={"fajr": 2}).replace(offsets={"isha": 5})
    assert method.offsets == {"isha": 5}


def test_one_time_of_an_unrounded_method_cannot_be_rounded():
    draft = Draft()
    assert set_text(draft, "rounding", "isha", "up") == 0
    assert finish_changes(draft, ufuq.get_method("mwl", rounding="none").numbers) != 0


STARTS_EDITS = [
    {"asr_factor": 2},
    {"fajr_angle": 18},
    {"isha_angle": 17},
    {"adjustments": OLD_FILE["adjustments"] | {"maghrib": 5}},
    {"offsets": {"isha": 10}},
    {"iqamah": {name: rule for name, rule in OLD_FILE["iqamah"].items() if name != "isha"}},
]
FINE_EDITS = [
    {"fajr_angle": 15.05},
    {"adjustments": OLD_FILE["adjustments"] | {"dhuhr": 2, "asr": -2}},
    {"iqamah": OLD_FILE["iqamah"] | {"isha": "21:00"}},
    {"iqamah": OLD_FILE["iqamah"] | {"dhuhr": "13:45"}},
    {"high_latitude": {"isha": "seventh_of_night"}},
]


@pytest.mark.parametrize(
    ("file", "edit"),
    [(NEW_FILE, edit) for edit in STARTS_EDITS + FINE_EDITS]
    + [(OLD_FILE, e) for e in STARTS_EDITS],
    ids=lambda each: str(each.get("version") or next(iter(each))),
)
def test_an_edit_to_a_fitted_file_acts_as_replace(file, edit):
    edited, replaced = ufuq.Method.from_dict(file | edit), FITTED.replace(**edit)
    assert (edited.table, edited.seasons) == (replaced.table, replaced.seasons)
    assert days_of(edited) == days_of(replaced)


@pytest.mark.parametrize("file", [OLD_FILE, NEW_FILE], ids=["2", "3"])
def test_an_edited_school_moves_asr_on_the_tables_dates(file):
    on = date(2026, 10, 14)
    asr = ufuq.prayer_times(DETROIT, on, ufuq.Method.from_dict(file | {"asr_factor": 2})).asr
    hanafi = ufuq.prayer_times(DETROIT, on, ufuq.get_method("isna", asr_factor=2)).asr
    assert abs(asr - hanafi) <= timedelta(minutes=2)


@pytest.mark.parametrize("key", ["fajr_angle", "isha_angle", "horizon_angle", "imsak_minutes"])
def test_no_round_edit_has_the_checksum_of_the_old_value(key):
    values = {
        "horizon_angle": [each / 10 for each in range(-10, 41)],
        "imsak_minutes": range(11, 121),
    }.get(key, [each / 4 for each in range(20, 121) if each != 60])
    file = FITTED.replace(table={**FITTED.table, "imsak": FITTED.table["fajr"]}).to_dict()
    for value in values:
        if value >= 6 or key == "horizon_angle":
            assert len(ufuq.Method.from_dict(file | {key: value}).table) < len(file["table"]), value


def test_a_column_whose_checksum_is_deleted_outlives_an_edit():
    checks = {name: each for name, each in NEW_FILE["table_checks"].items() if name != "asr"}
    edited = ufuq.Method.from_dict(NEW_FILE | {"asr_factor": 2, "table_checks": checks})
    assert edited.table == FITTED.table


def test_a_saved_checksum_holds_in_later_releases():
    """Version 3 files in users' hands have these."""
    assert NEW_FILE["table_checks"] == CHECKS


def test_a_file_has_the_oldest_version_that_holds_it():
    assert ufuq.get_method("egypt", iqamah={"isha": "20:00"}).to_dict()["version"] == 2
    assert NEW_FILE["version"] == ufuq.get_method("egypt", cap_phase_in=1).to_dict()["version"] == 3


@pytest.mark.parametrize("line", (VERSION_2 / "times.txt").read_text().splitlines()[1:])
def test_a_version_2_file_keeps_its_times(line):
    name, on, *expected = line.split()
    opened = ufuq.load_method(VERSION_2 / f"{name}.json")
    for method in (opened, ufuq.Method.from_dict(opened.to_dict())):
        day = ufuq.prayer_times(DETROIT, date.fromisoformat(on), method)
        times = (*(time for _, time in day), *day.iqamah.values())
        assert [f"{each.astimezone(timezone.utc):%H:%M}" for each in times] == expected


@pytest.mark.parametrize(("first_late_day", "is_kept"), [(400, True), (100, False)])
def test_an_old_column_is_judged_as_a_whole_as_it_was_fitted(first_late_day, is_kept):
    column, first = "2026-10-01 01 ", date(2026, 10, 1)
    for row, day in enumerate(ufuq.timetable(DETROIT, first, first + timedelta(799), "isna")):
        noon = day.dhuhr.astimezone(timezone.utc)
        minutes = 60 * noon.hour + noon.minute + 10 * (row >= first_late_day) - EARLIEST_MINUTES
        column += "".join(chr(ZERO + digit) for digit in (*divmod(minutes, BASE_RADIX), 0))
    opened = ufuq.Method.from_dict(OLD_FILE | {"table": {"dhuhr": column}})
    assert ("dhuhr" in opened.table) == is_kept


@pytest.mark.parametrize("first_day", ["0001-01-01", "2200-12-30", "9999-12-31"])
def test_an_old_column_beyond_the_supported_dates_does_no_harm(first_day):
    opened = ufuq.Method.from_dict(OLD_FILE | {"table": {"dhuhr": f"{first_day} 99 F%{'$' * 99}"}})
    assert days_of(opened) == days_of(opened.replace(table=None))


def test_a_version_2_file_opens_whole():
    assert NEW_FILE | {"version": 2} == OLD_FILE | {"table_checks": CHECKS}


def test_a_title_that_javascript_saved_opens_and_is_saved_again(tmp_path):
    method = ufuq.load_method(VERSION_2 / "from_javascript.json")
    assert (method.title, method.source) == ("one\u2028two\x85three", "cut short: \ufffd")
    method.replace(asr_factor=1).save(tmp_path / "again.json")
    assert ufuq.load_method(tmp_path / "again.json") == method == pickle.loads(pickle.dumps(method))
    with pytest.raises(ufuq.UfuqError, match="one line"):
        method.replace(title=method.title)


def test_a_number_is_not_taken_for_a_file_descriptor():
    reading, writing = os.pipe()
    os.close(writing)
    for call in (ufuq.load_method, ufuq.load_calendar, FITTED.save):
        with pytest.raises(ufuq.UfuqError, match="must be a text or a Path"):
            call(reading)
    os.close(reading)  # which fails if it has been closed
    with pytest.raises(ufuq.UfuqError, match="not True"):
        ufuq.load_method(True)


def test_a_path_may_be_bytes_but_may_not_hold_a_zero(tmp_path):
    FITTED.save(os.fsencode(tmp_path / "ours.json"))
    assert ufuq.load_method(tmp_path / "ours.json") == FITTED
    for call in (ufuq.load_method, FITTED.save):
        with pytest.raises(ufuq.UfuqError, match="a file's path"):
            call("ours\0.json")


def is_json(text):
    """By Python's parser, less its extensions and what the core documents as refused."""

    def refuse(_):
        raise ValueError

    def pairs(items):
        return refuse(items) if len(dict(items)) < len(items) else dict(items)

    try:
        json.loads(text, parse_constant=refuse, object_pairs_hook=pairs)
    except ValueError:
        return False
    return True


PIECES = (*'{}[]:,"\\ \n\x01-+.0 1eEé', '"a"', '"\\u0061"', '"b"', "true", "null", "NaN", "\\u00")
VALUES = st.recursive(
    st.none() | st.floats(allow_nan=False, allow_infinity=False) | st.text('ab"\\{,é', max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=6,
)


@given(VALUES, st.randoms(use_true_random=False))
def test_the_core_takes_what_a_strict_parser_takes(value, draw):
    whole = json.dumps(value)
    texts = [whole, whole.replace('"b"', '"\\u0061"'), whole.replace('"c"', '"a"')]
    for at in range(len(whole) + 1):
        piece = PIECES[(at + draw.randrange(len(PIECES)) if at < 5 else 7 * at) % len(PIECES)]
        texts += [whole[:at] + piece + whole[at:], whole[:at] + whole[at + 1 :]]
    for text in texts:
        if text.count("[") + text.count("{") <= 8 and "\\u0000" not in text:
            assert (check_json(text)[0] == 0) == is_json(text), text


def test_a_repeated_key_is_found_by_its_line_and_only_in_its_own_object():
    assert check_json('{"b": {"a": 1, "x": "\\",\\"a"}, "a": [{"a": 1}]}') == (0, 1)
    assert check_json('{\n"b": 1,\n"a": {},\n"\\u0062": 1}') == (REPEATED_KEY, 4)


def test_keys_in_order_may_be_many_and_others_get_a_quick_refusal():
    keys = [f"{each:05}" for each in range(20_000)]
    assert check_json(json.dumps(dict.fromkeys(keys)))[0] == 0
    assert check_json(json.dumps(dict.fromkeys(reversed(keys))))[0] == 0
    shuffled = [keys[each * 7919 % len(keys)] for each in range(len(keys))]
    assert check_json(json.dumps(dict.fromkeys(shuffled)))[0] == TOO_MANY_KEYS


def test_a_long_object_is_searched_for_only_a_few_keys():
    keys = {f"é{each:02}": 0 for each in range(20, 0, -1)}  # out of order, and of one hash
    assert check_json(json.dumps(keys))[0] == 0
    assert check_json(json.dumps({"a": "x" * 500_000} | keys))[0] == TOO_MANY_KEYS


def test_the_whole_of_a_method_has_its_defaults_and_not_what_is_unset():
    entry, method, found = Entries(True), preset("umm_al_qura"), {}
    while next_entry(entry, method):
        found[entry.key, entry.part] = entry.text or entry.number
    assert (found["isha_minutes", ""], found["duha_angle", ""]) == (90, 4.5)
    assert (found["offsets", "midnight"], found["high_latitude", "isha"]) == (0, "gradual")
    assert not {("isha_angle", ""), ("night_share", "fajr"), ("version", "")} & found.keys()


@pytest.mark.parametrize(
    ("key", "applies_to", "not_to"),
    [
        ("isha_minutes", "umm_al_qura", "egypt"),
        ("isha_angle", "egypt", "umm_al_qura"),
        ("shafaq", "moonsighting_committee", "egypt"),
        ("night_minutes", "tatarstan", "egypt"),
        ("night_share", "moscow", "egypt"),
    ],
)
def test_a_method_says_which_settings_apply_to_it(key, applies_to, not_to):
    assert setting_applies(preset(applies_to), setting_row(key))
    assert not setting_applies(preset(not_to), setting_row(key))
