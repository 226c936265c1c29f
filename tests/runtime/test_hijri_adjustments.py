"""Shifted calendars, and calendars as plain JSON values."""

import json
import pickle
from datetime import date, timedelta, timezone
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from ufuq import Place, SightingCalendar, UfuqError, get_calendar, to_hijri
from ufuq._hijri.stored import calendar_from_json, calendar_to_json

RABAT = Place(34.02, -6.84, "Africa/Casablanca")
UMM_AL_QURA = get_calendar("umm_al_qura")
EID = {(1448, 10): date(2027, 3, 10)}
CALENDARS = [
    UMM_AL_QURA,
    get_calendar("tabular_iii_thursday"),
    get_calendar("country_ma"),
    get_calendar("country_pk").with_announcements(EID),
    SightingCalendar([RABAT], "yallop"),
    SightingCalendar([RABAT, Place(1, 2, timezone(timedelta(minutes=45)), 90)], threshold=0.2),
    SightingCalendar([RABAT], name="umm_al_qura").with_announcements(EID),
]
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["UTC", "tabular"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(
                "calendar first_days places criterion threshold optical_aid name shift_days "  # noqa: SIM905
                "latitude longitude tz elevation_m 1448-09".split()
            ),
            inner,
            max_size=4,
        )
    ),
)


def numbers(hijri):
    return hijri.year, hijri.month, hijri.day


@pytest.mark.parametrize("calendar", CALENDARS, ids=str)
@pytest.mark.parametrize("days", [-2, 1])
def test_a_shift_moves_every_date_so_none_is_skipped_or_repeated(calendar, days):
    shifted = calendar.shifted(days)
    for on in (date(2027, 1, 1) + timedelta(later) for later in range(130)):
        hijri = to_hijri(on, shifted)
        assert numbers(hijri) == numbers(to_hijri(on + timedelta(days), calendar))
        assert ufuq.to_gregorian(*numbers(hijri), shifted) == on
    assert shifted.shifted(-days) == calendar != shifted
    assert pickle.loads(pickle.dumps(shifted)) == shifted


def test_a_shift_has_a_name():
    assert UMM_AL_QURA.shifted(1) == get_calendar("umm_al_qura+1")
    assert numbers(to_hijri(date(2025, 3, 1), "umm_al_qura+1")) == (1446, 9, 2)
    assert "a day earlier" in get_calendar("umm_al_qura+1").description


@pytest.mark.parametrize("name", ["umm_al_qura+2", "umm_al_qura-2", "tabular+2", "tabular-2"])
def test_a_shifted_calendar_reaches_both_ends_of_its_dates(name):
    ends = (
        (date(622, 7, 21), date.max)
        if "tabular" in name
        else (date(1800, 1, 1), date(2200, 12, 31))
    )
    for on in ends:
        assert ufuq.to_gregorian(*numbers(to_hijri(on, name)), name) == on


def test_a_day_announced_after_a_shift_is_kept_as_it_is_given(tmp_path):
    calendar = UMM_AL_QURA.shifted(1).with_announcements(EID)
    assert calendar.first_day(1448, 10) == calendar.last_announced == date(2027, 3, 10)
    calendar.save(tmp_path / "eid.json")
    assert ufuq.load_calendar(tmp_path / "eid.json") == calendar


def test_ramadans_isha_and_the_main_days_follow_a_shift():
    makkah, eve = Place(21.42, 39.83, "Asia/Riyadh"), date(2025, 2, 27)
    for name, minutes in (("umm_al_qura", 90), ("umm_al_qura+1", 120)):
        day = ufuq.prayer_times(makkah, eve, ufuq.get_method("umm_al_qura", calendar=name))
        assert day.isha - day.maghrib == timedelta(minutes=minutes)
    days = {each.name: each.date for each in ufuq.main_days(1446, UMM_AL_QURA.shifted(-1))}
    assert days["eid_al_fitr"] == date(2025, 3, 31)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: UMM_AL_QURA.shifted(3), "at most 2 days"),
        (lambda: UMM_AL_QURA.shifted(2).shifted(1), "not 3"),
        (lambda: UMM_AL_QURA.shifted(0.5), "whole number"),
        (lambda: get_calendar("umm_al_qura-3"), "at most 2 days"),
        (lambda: get_calendar("umm_al_qura" + "+1-1" * 5000), "unknown calendar"),
        (lambda: get_calendar("+1"), "unknown calendar"),
        (lambda: get_calendar("country_zz"), "unknown country"),
        (lambda: calendar_from_json({"calendar": "tabular", "days": {}}), "unknown key"),
        (lambda: calendar_from_json({"places": [{"latitude": 1}]}), "a place needs"),
    ],
)
def test_mistakes_are_named(call, cause):
    with pytest.raises(UfuqError, match=cause):
        call()


@pytest.mark.parametrize("calendar", CALENDARS, ids=str)
@pytest.mark.parametrize("days", [0, -1])
def test_a_calendar_comes_back_from_json(calendar, days):
    text = json.dumps(calendar_to_json(calendar.shifted(days)))
    assert calendar_from_json(json.loads(text)) == calendar.shifted(days)


@settings(max_examples=150)
@given(JSON_VALUES)
def test_any_json_gives_a_calendar_or_our_error(value):
    try:
        calendar = calendar_from_json(value)
    except UfuqError:
        return
    assert calendar.month_length(1448, 9) in (29, 30)


def test_a_stored_calendar_opens_though_its_place_has_a_clock_that_is_now_refused():
    stored = Path(__file__).parent / "released" / "calendars" / "lookout_on_a_wrong_clock.json"
    calendar = ufuq.load_method(stored).calendar
    # As the release that wrote it gave them.
    assert [str(calendar.first_day(1448, month)) for month in (9, 10)] == [
        "2027-02-08",
        "2027-03-09",
    ]
