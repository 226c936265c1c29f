"""A month's grid, adding months, and the days that are and are not fasted."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ufuq


# Saudi Arabia's dates for 1445 and 1446.
@pytest.mark.parametrize(
    ("on", "expected"),
    [
        (date(2024, 3, 11), ("obligatory", "ramadan")),
        (date(2024, 3, 24), ("obligatory", "ramadan")),  # the 14th
        (date(2024, 4, 10), ("forbidden", "eid_al_fitr")),
        (date(2024, 4, 11), ("voluntary", "thursday")),
        (date(2024, 4, 12), None),
        (date(2024, 6, 15), ("voluntary", "arafah")),
        (date(2024, 6, 16), ("forbidden", "eid_al_adha")),
        (date(2024, 6, 17), ("forbidden", "tashriq")),  # a Monday
        (date(2024, 6, 19), ("forbidden", "tashriq")),  # the 13th
        (date(2024, 6, 20), ("voluntary", "white_days")),
        (date(2024, 6, 24), ("voluntary", "monday")),
        (date(2024, 7, 15), ("voluntary", "tasua")),
        (date(2024, 7, 16), ("voluntary", "ashura")),
    ],
)
def test_the_fast_of_a_day(on, expected):
    assert ufuq.fasting(on) == expected


@given(
    st.integers(1400, 1480),
    st.integers(1, 12),
    st.sampled_from(["umm_al_qura", "tabular", "country_ma-1"]),
    st.integers(0, 6),
)
def test_a_grid_has_each_day_once_under_its_weekday(year, month, name, first_weekday):
    weeks, calendar = ufuq.month_grid(year, month, name, first_weekday), ufuq.get_calendar(name)
    assert all(len(week) == 7 and any(week) for week in weeks)
    placed = [(cell, column) for week in weeks for column, cell in enumerate(week) if cell]
    days = range(calendar.month_length(year, month))
    assert [cell.date for cell, _ in placed] == [
        calendar.first_day(year, month) + timedelta(day) for day in days
    ]
    assert all(cell.date.weekday() == (first_weekday + column) % 7 for cell, column in placed)


@pytest.mark.parametrize("optional", [False, True])
def test_the_grids_mark_the_days_that_main_days_lists(optional):
    listed = {
        each.date + timedelta(day): each.name
        for each in ufuq.main_days(1448, include="all" if optional else ())
        for day in range(each.days)
    }
    grids = [ufuq.month_grid(1448, month, optional_days=optional) for month in range(1, 13)]
    cells = [cell for grid in grids for week in grid for cell in week if cell]
    assert {cell.date: cell.main_day for cell in cells if cell.main_day} == listed


def test_adding_months_keeps_the_day_or_ends_a_short_month():
    # Tabular months are of 30 and 29 days by turns.
    last = ufuq.HijriDate(1448, 1, 30, "tabular")
    moved = [str(last.add_months(months)) for months in (1, 2, 12, -2)]
    assert moved == ["1448-02-29", "1448-03-30", "1449-01-30", "1447-11-30"]


def test_what_is_outside_the_calendar_is_refused():
    with pytest.raises(ufuq.UfuqError, match="outside"):
        ufuq.HijriDate(1448, 1, 1).add_months(5000)
    with pytest.raises(ufuq.UfuqError, match="first_weekday"):
        ufuq.month_grid(1448, 1, first_weekday=7)
