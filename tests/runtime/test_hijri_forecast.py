from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from ufuq import calendar_for_country, month_forecast

MOROCCO = calendar_for_country("MA")
RABAT = ufuq.Place(34.02, -6.84, "Africa/Casablanca")


@settings(max_examples=40)
@given(st.sampled_from(["MA", "SA", "ID", "TR", "FR"]), st.integers(1215, 1626), st.integers(1, 12))
def test_chances_add_up_over_days_near_the_calendars_own(country, year, month):
    forecast = month_forecast(year, month, calendar_for_country(country))
    assert forecast.first_day == ufuq.to_gregorian(year, month, 1, forecast.calendar)
    assert forecast.predicted
    assert sum(forecast.candidates.values()) == pytest.approx(1.0)
    assert forecast.probability == forecast.candidates[forecast.first_day] > 0.0
    assert list(forecast.candidates) == sorted(forecast.candidates)
    assert all(abs((day - forecast.first_day).days) <= 4 for day in forecast.candidates)


@pytest.mark.parametrize(
    "calendar",
    [
        *(f"country_{code}" for code in ("ma", "zm", "ne", "gh", "eg", "sa", "id", "gb", "np")),
        "uk_sighting",
        "worldwide_sighting",
        "country_pk-2",
        ufuq.SightingCalendar([RABAT], threshold=0.05),
        MOROCCO.with_announcements({(1448, 7): date(2026, 12, 10)}),
    ],
    ids=str,
)
def test_no_day_is_likelier_than_the_calendars_own(calendar):
    for year in range(1446, 1451):
        for month in range(1, 13):
            forecast = month_forecast(year, month, calendar)
            assert max(forecast.candidates, key=forecast.candidates.get) == forecast.first_day
            assert forecast.probability > 0.3


def test_morocco_is_surer_of_a_plain_crescent_than_of_a_marginal_one():
    # The Moon was 30 hours old at sunset on 18 February 2026, and 17 on 19 March.
    plain, marginal = month_forecast(1447, 9, MOROCCO), month_forecast(1447, 10, MOROCCO)
    assert 0.5 < marginal.probability < plain.probability < 1.0


def test_egypt_takes_a_moon_that_sets_minutes_after_the_sun():
    # It fasted from 11 March 2024, after a Moon 7 hours old that stayed up for 14 minutes.
    forecast = month_forecast(1445, 9, calendar_for_country("EG"))
    assert forecast.first_day == date(2024, 3, 11)


@pytest.mark.parametrize("name", ["umm_al_qura", "tabular", "mabims"])
def test_a_table_or_a_bare_rule_gives_one_day(name):
    forecast = month_forecast(1448, 9, name)
    assert (forecast.candidates, forecast.predicted) == ({forecast.first_day: 1.0}, False)


def test_an_announcement_settles_its_month_and_leaves_its_neighbours_two_days_each():
    first = date(2026, 2, 19)
    calendar = MOROCCO.with_announcements({(1447, 9): first})
    before, settled, after = (month_forecast(1447, month, calendar) for month in (8, 9, 10))
    assert (settled.candidates, settled.predicted) == ({first: 1.0}, False)
    assert set(after.candidates) == {first + timedelta(29), first + timedelta(30)}
    assert set(before.candidates) <= {first - timedelta(29), first - timedelta(30)}


def test_a_learned_calendar_gives_the_crescents_own_chance():
    calendar = ufuq.SightingCalendar([RABAT]).with_announcements({(1447, 9): date(2026, 2, 19)})
    seen = ufuq.crescent(RABAT, date(2026, 3, 19)).probability
    assert month_forecast(1447, 10, calendar).candidates[date(2026, 3, 20)] == pytest.approx(seen)


@pytest.mark.parametrize(
    ("country", "westmost"),
    [
        ("PK", (30.18, 66.99)),
        ("ID", (5.89, 95.22)),
        ("MA", (23.70, -15.93)),
        ("BN", (4.89, 114.94)),
    ],
)
def test_a_day_whose_eve_has_no_moon_or_a_newborn_one_gets_under_one_per_cent(country, westmost):
    place, hopeless_days = ufuq.Place(*westmost, "UTC"), 0
    for year in range(1447, 1451):
        for month in range(1, 13):
            forecast = month_forecast(year, month, calendar_for_country(country))
            for day in (forecast.first_day - timedelta(before) for before in range(3)):
                if ufuq.crescent(place, day - timedelta(1)).age_hours < 5.5:
                    hopeless_days += 1
                    assert forecast.candidates.get(day, 0.0) < 0.01
    assert hopeless_days > 48


@pytest.mark.parametrize("country", ["AE", "GB", "NP", "DE", "JP", "NA"])
def test_a_follower_is_less_sure_than_the_country_that_it_follows(country):
    follower = calendar_for_country(country)
    for month in range(1, 13):
        own = month_forecast(1448, month, follower)
        leaders = month_forecast(1448, month, calendar_for_country(follower.follows))
        assert own.first_day == leaders.first_day
        assert own.probability < leaders.probability


def test_a_prediction_is_made_afresh_from_an_announcement():
    # Had Rajab 1448 begun a day early, its 29th evening would have had a Moon not yet new.
    early = MOROCCO.first_day(1448, 7) - timedelta(1)
    assert MOROCCO.with_announcements({(1448, 7): early}).month_length(1448, 7) == 30
    late = MOROCCO.first_day(1448, 7) + timedelta(2)
    assert MOROCCO.with_announcements({(1448, 7): late}).month_length(1448, 7) == 29


def test_londons_ramadan_of_1448_may_have_a_fast_on_9_march():
    days = ufuq.ramadan_days(1448, calendar_for_country("GB"))
    assert (days[0].date, days[-1].date, len(days)) == (date(2027, 2, 8), date(2027, 3, 9), 30)
    assert [each.date for each in days if each.depends_on_moon] == [days[0].date, days[-1].date]
    assert days[-1].hijri.month == 10
    assert days[14].chance == 1.0


@pytest.mark.parametrize("name", ["country_pk", "country_ng", "uk_sighting", "country_ma+1"])
@pytest.mark.parametrize("year", range(1447, 1452))
def test_ramadan_holds_each_day_with_a_chance_of_five_per_cent(name, year):
    starts, ends = (month_forecast(year, month, name).candidates for month in (9, 10))
    chances = {
        day: sum(chance for first, chance in starts.items() if first <= day)
        - sum(chance for first, chance in ends.items() if first <= day)
        for day in (min(starts) + timedelta(days) for days in range(-2, 36))
    }
    days = ufuq.ramadan_days(year, name)
    likely = {day: chance for day, chance in chances.items() if chance >= 0.05}
    assert {each.date: each.chance for each in days} == pytest.approx(likely)
    assert all(each.depends_on_moon == (each.chance < 0.95) for each in days)


def test_a_tables_ramadan_is_its_own_month_and_no_more():
    days = ufuq.ramadan_days(1446)
    assert (days[0].date, days[-1].date) == (date(2025, 3, 1), date(2025, 3, 29))
    assert not any(each.depends_on_moon for each in days)
