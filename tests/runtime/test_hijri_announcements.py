import json
import pickle
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import ufuq
from ufuq import UfuqError, load_calendar, to_gregorian, to_hijri

PRINTED = ufuq.get_calendar("umm_al_qura")
MONTHS = [(year, month) for year in (1446, 1447, 1448) for month in range(1, 13)]
FILE = {
    "format": "ufuq-announcements",
    "version": 1,
    "calendar": "umm_al_qura",
    "first_days": {"1446-10": "2025-03-31"},
}


def saved(folder, **changes):
    path = folder / "announced.json"
    path.write_text(json.dumps({**FILE, **changes}), encoding="utf-8")
    return path


def test_istanbul_late_ramadan_loses_no_day_and_repeats_none():
    calendar = PRINTED.with_announcements({(1443, 9): date(2022, 4, 3)})
    days = [to_hijri(date(2022, 4, 1) + timedelta(days), calendar) for days in range(4)]
    assert [str(day) for day in days] == ["1443-08-29", "1443-08-30", "1443-09-01", "1443-09-02"]


def test_karachi_gains_a_30th_that_the_table_lacks():
    with pytest.raises(UfuqError, match="no day 30"):
        to_gregorian(1442, 5, 30)
    calendar = PRINTED.with_announcements({(1442, 6): date(2021, 1, 15)})
    assert to_gregorian(1442, 5, 30, calendar) == date(2021, 1, 14)


@given(st.dictionaries(st.sampled_from(MONTHS[12:24]), st.integers(-3, 3), max_size=3))
def test_announced_days_hold_and_every_month_keeps_29_or_30_days(shifts):
    wanted = {month: PRINTED.first_day(*month) + timedelta(days) for month, days in shifts.items()}
    try:
        calendar = PRINTED.with_announcements(wanted)
    except UfuqError:
        assume(False)
    assert {month: calendar.first_day(*month) for month in wanted} == wanted
    assert {calendar.month_length(*month) for month in MONTHS} == {29, 30}
    for month in MONTHS:
        first = calendar.first_day(*month)
        assert to_hijri(first, calendar) == ufuq.HijriDate(*month, 1, calendar)
        assert to_hijri(first - timedelta(1), calendar).day >= 29


def test_only_the_months_that_must_move_do():
    # Ramadan 1446 had 29 days and Shawwal 30, so a late Eid costs nothing further.
    calendar = PRINTED.with_announcements({(1446, 10): date(2025, 3, 31)})
    moved = [month for month in MONTHS if calendar.first_day(*month) != PRINTED.first_day(*month)]
    assert moved == [(1446, 10)]


def test_later_announcements_add_to_and_replace_earlier_ones():
    first = PRINTED.with_announcements({(1446, 9): date(2025, 3, 2), (1446, 10): date(2025, 4, 1)})
    second = first.with_announcements({(1446, 10): date(2025, 3, 31)})
    assert second.first_days == {(1446, 9): date(2025, 3, 2), (1446, 10): date(2025, 3, 31)}
    assert first.first_day(1446, 10) == date(2025, 4, 1)
    assert pickle.loads(pickle.dumps(second)) == second != first


@pytest.mark.parametrize(
    ("first_days", "cause"),
    [
        ({(1446, 9): date(2025, 3, 2), (1446, 10): date(2025, 3, 30)}, "28 days apart"),
        ({(1447, 9): date(2025, 3, 1)}, "more than 3 days from 2026-02-18"),
        ({(1446, 9): "2025-03-01"}, "expected a datetime.date"),
        ({1446: date(2025, 3, 1)}, r"is \(year, month\)"),
        ([date(2025, 3, 1)], "expected"),
    ],
)
def test_impossible_announcements_are_refused(first_days, cause):
    with pytest.raises(UfuqError, match=cause):
        PRINTED.with_announcements(first_days)


def test_the_file_keeps_the_calendar_and_its_announcements(tmp_path):
    calendar = load_calendar(saved(tmp_path))
    assert calendar == PRINTED.with_announcements({(1446, 10): date(2025, 3, 31)})
    calendar.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == FILE


def test_a_file_over_a_calendar_without_a_name_needs_that_calendar(tmp_path):
    own = ufuq.SightingCalendar([ufuq.Place(34.02, -6.84, "UTC")], "odeh", name="mabims")
    calendar = own.with_announcements({(1446, 10): date(2025, 3, 31)})
    calendar.save(tmp_path / "own.json")
    assert load_calendar(tmp_path / "own.json", own) == calendar
    with pytest.raises(UfuqError, match="must name the calendar"):
        load_calendar(tmp_path / "own.json")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "format version 2"),
        ({"calendar": "moroco"}, "unknown calendar"),
        ({"first_day": {}}, "unknown key"),
        ({"first_days": []}, "must be an object"),
        ({"first_days": {"1446-10": "31/03/2025"}}, "YYYY-MM-DD"),
        ({"first_days": {"1446-10": "25-03-31"}}, "YYYY-MM-DD"),
        ({"first_days": {"1446-10": "2025-03-31", "Shawwal 1446": "2025-03-30"}}, "twice"),
    ],
)
def test_a_faulty_file_is_refused_by_name(tmp_path, changes, cause):
    with pytest.raises(UfuqError, match=f"announced.json.*{cause}"):
        load_calendar(saved(tmp_path, **changes))


@given(st.dictionaries(st.sampled_from(["1446-10"]) | st.text(), st.text() | st.integers()))
def test_any_months_in_a_file_give_a_calendar_or_our_error(tmp_path_factory, months):
    try:
        calendar = load_calendar(saved(tmp_path_factory.getbasetemp(), first_days=months))
    except UfuqError:
        return
    assert len(calendar.first_days) == len(months)


def test_a_file_that_the_first_release_wrote_opens_whole_and_is_saved_alike(tmp_path):
    released = Path(__file__).with_name("released") / "announcements" / "pakistan.json"
    calendar = load_calendar(released)
    assert calendar.base == ufuq.calendar_for_country("PK")
    assert calendar.first_days == {(1446, 9): date(2025, 3, 2), (1446, 10): date(2025, 3, 31)}
    calendar.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == released.read_bytes()


def test_a_long_file_opens_with_its_newest_month_first(tmp_path):
    table = ufuq.get_calendar("umm_al_qura")
    months = [(year, month) for year in range(1450, 1366, -1) for month in range(12, 0, -1)]
    days = {f"{year}-{month:02}": str(table.first_day(year, month)) for year, month in months}
    heading = {"format": "ufuq-announcements", "version": 1, "calendar": "umm_al_qura"}
    (path := tmp_path / "months.json").write_text(json.dumps(heading | {"first_days": days}))
    assert load_calendar(path).last_announced == table.first_day(1450, 12)
