"""The core's calendars as another language's layer calls them, with no memory of months."""

import subprocess
import sys
from datetime import date

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import ufuq
from ufuq._countries import COUNTRY_CODES
from ufuq._dates import date_of, day_number
from ufuq.core import calendar_dates as dates
from ufuq.core import calendar_forecast, calendars, hijri
from ufuq.core.hijri import month_index
from ufuq.core.models.practice_months import FIRST_PAST_YEAR, FIRST_YEAR
from ufuq.core.months import main_days
from ufuq.core.months.chain import computed_start, median_start, run_chain
from ufuq.core.months.codes import BY_CHANCE, BY_RULE, DECIDES

NAMES = [*ufuq.calendar_names(), *(f"country_{code.lower()}" for code in COUNTRY_CODES)]
RECORDS = {name: calendars.calendar_named(name) for name in NAMES}
COMPUTED = [
    name
    for name, record in RECORDS.items()
    if record.way in (BY_RULE, BY_CHANCE) and record.tie == DECIDES
]
UMM_AL_QURA = RECORDS["umm_al_qura"]
RAMADAN_1446 = day_number(date(2025, 3, 1))


@settings(max_examples=80)
@given(
    st.sampled_from(ufuq.calendar_names() + COMPUTED),
    st.sampled_from(["", "+1", "-2"]),
    st.dates(date(1800, 1, 1), date(2200, 12, 30)),
)
def test_the_core_and_python_give_one_date(name, shift, on):
    record, day = calendars.calendar_named(name + shift), day_number(on)
    hijri = ufuq.to_hijri(on, name + shift)
    assert dates.hijri_date(record, day) == (hijri.year, hijri.month, hijri.day)
    assert dates.check_hijri_date(record, hijri.year, hijri.month, hijri.day) == 0
    assert dates.civil_day(record, hijri.year, hijri.month, hijri.day) == day
    in_ramadan = ufuq.to_hijri(date_of(day + 1), name + shift).month == 9
    assert dates.is_ramadan_evening(record, day) == in_ramadan


def test_the_table_of_months_is_what_the_sky_gives_and_joins_it_at_both_ends():
    first, middle, end = (month_index(year, 1) for year in (FIRST_PAST_YEAR, FIRST_YEAR, 1480))
    for row, name in enumerate(COMPUTED):
        past = first, first + 13 * row, middle - 1
        for index in (*past, middle, middle + 7 * row, month_index(1448, 10), end - 1):
            assert dates.month_start(RECORDS[name], index) == computed_start(RECORDS[name], index)
        for year in (FIRST_PAST_YEAR - 1, FIRST_YEAR - 1, 1479):
            assert dates.month_length(RECORDS[name], year, 12) in (29, 30)


@settings(max_examples=60)
@given(st.sampled_from(COMPUTED), st.integers(17200, 17760), st.integers(-3, 3), st.integers(1, 8))
def test_a_month_after_an_announcement_is_what_the_sky_gives(name, index, days_late, months):
    plain = RECORDS[name]
    assume(calendars.is_predicted(plain))
    announced = ((index, dates.month_start(plain, index) + days_late),)
    record = calendars.with_announcements(plain, announced)
    chances = run_chain(record, index + months, months, record.way == BY_RULE, 0.0)
    assert dates.month_start(record, index + months) == median_start(chances)


def test_a_date_of_these_years_loads_no_moon():
    program = (
        "import sys, datetime, ufuq\n"
        "for name in 'umm_al_qura', 'tabular', 'country_pk', 'diyanet+1':\n"
        "    ufuq.to_hijri(datetime.date(2027, 2, 8), name)\n"
        "print('ufuq.core.sky.moon' in sys.modules, 'ufuq.core.calendar_dates' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False True\n"


def test_the_core_follows_an_announcement():
    announced = (calendars.announcement(UMM_AL_QURA, 1446, 10, RAMADAN_1446 + 30),)
    assert dates.check_announcements(UMM_AL_QURA, announced) == 0
    record = calendars.with_announcements(UMM_AL_QURA, announced)
    assert dates.hijri_date(record, RAMADAN_1446 + 29) == (1446, 9, 30)
    assert dates.is_ramadan_evening(record, RAMADAN_1446 + 28)
    assert calendar_forecast.ramadan_span(record, 1446) == (RAMADAN_1446, RAMADAN_1446 + 29) * 2


def test_the_cores_main_days_are_pythons():
    assert main_days.check_main_days(RECORDS["country_ma"], 1448) == 0
    found = [
        main_days.occasion_days(RECORDS["country_ma"], 1448, row) for row in main_days.OCCASIONS
    ]
    days = ufuq.main_days(1448, "country_ma", include="all")
    assert found == sorted(found) == [(day_number(each.date), each.days) for each in days]


def announcing(*months):
    announced = tuple((month_index(1446, month), RAMADAN_1446 + days) for month, days in months)
    return dates.check_announcements(UMM_AL_QURA, announced)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (calendars.check_calendar_name("umm_al_qur"), "unknown calendar"),
        (calendars.check_calendar_name("MA"), "unknown calendar"),
        (calendars.check_calendar_name(""), "unknown calendar"),
        (calendars.check_calendar_name("tabular+3"), "at most 2"),
        (calendars.check_calendar_name("country_zz+1"), "unknown country"),
        (calendars.check_country("M"), "unknown country"),
        (calendars.check_sighting((), calendars.LEARNED, 0.5), "1 to 1,000"),
        (calendars.check_sighting(((float("nan"), 0.0, 0),), 0, 0.0), "in range"),
        (calendars.check_sighting(((0.0, 0.0, 0),), calendars.LEARNED, 1.0), "threshold"),
        (dates.check_calendar_day(UMM_AL_QURA, day_number(date(2200, 12, 31)) + 1), "outside"),
        (dates.check_calendar_day(UMM_AL_QURA, day_number(date(1800, 1, 1)) - 1), "outside"),
        (dates.check_month(UMM_AL_QURA, 1446, 13), "1 to 12"),
        (dates.check_month(UMM_AL_QURA, 2**30, 1), "outside"),
        (dates.check_hijri_date(UMM_AL_QURA, 1446, 9, 30), "no such day"),
        (main_days.check_main_days(UMM_AL_QURA, 1214), "outside"),
        (announcing((9, 4)), "more than 3 days"),
        (announcing((10, 29), (9, 0)), "in order"),
        (announcing((9, 1), (10, 29)), "cannot join"),
    ],
)
def test_each_fault_names_its_cause(fault, cause):
    assert cause in calendars.CALENDAR_FAULTS[fault]


def test_the_umm_al_qura_functions_take_announced_months_in_any_order():
    # The expected values are what the first release gave. The table starts Ramadan 1448 a day
    # sooner, on 8 February 2027.
    ramadan, hajj = month_index(1448, 9), month_index(1448, 12)
    first_fast = day_number(date(2027, 2, 9))
    announced = ((hajj, first_fast + 87), (ramadan, first_fast))
    starts = [hijri.umm_al_qura_start(ramadan + on, announced) - first_fast for on in range(-2, 6)]
    assert starts == [-60, -30, 0, 29, 58, 87, 117, 146]
    around = (first_fast - 2, first_fast - 1, first_fast, first_fast + 28)
    assert [hijri.umm_al_qura_date(day, announced=announced) for day in around] == [
        (1448, 8, 29),
        (1448, 8, 30),
        (1448, 9, 1),
        (1448, 9, 29),
    ]
    assert [hijri.is_ramadan_night(day, announced=announced) for day in around] == [
        False,
        True,
        True,
        False,
    ]
