"""What no country's forecast may claim: a day with no crescent, or more than its leader knows."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from ufuq import calendar_for_country, month_forecast
from ufuq._countries import COUNTRY_CODES
from ufuq.core.calendars import calendar_named
from ufuq.core.hijri import DHU_AL_HIJJAH, month_index
from ufuq.core.models.practice_rules import LOOKOUTS
from ufuq.core.months.codes import CLAIMED_ODEH_VALUE
from ufuq.core.months.margins import rule_of_month

COUNTRIES = [calendar_for_country(code) for code in COUNTRY_CODES]
DECIDING = [each.name for each in COUNTRIES if not each.follows and each.name != "country_sa"]
# One country for each leader and each tie to it.
FOLLOWING = {(each.follows, each._record.tie): each.name for each in COUNTRIES if each.follows}
LAST_SUNSETS = [(latitude, -179.0, 0) for latitude in (-40.0, 0.0, 40.0)]
PRESENT_RULES = st.integers(1444, 1625)
MONTHS = st.integers(1, 12)


def has_no_crescent(lookout, eve, on_testimony=False):
    latitude, longitude, _ = lookout
    sky = ufuq.crescent(ufuq.Place(latitude, longitude, f"UTC{round(longitude / 15):+}"), eve)
    if on_testimony:
        return sky.age_hours < -12.0
    return sky.age_hours < 6.0 or sky.lag_minutes <= 0.0


def chances_without_a_crescent(name, year, month):
    """Of the days up to the calendar's own, apart from their ending a month of 30 days."""
    rule = rule_of_month(calendar_named(name).practice, month_index(year, month))
    test, first, count, _, _, hajj_from_makkah, _, _ = rule
    if hajj_from_makkah and month == DHU_AL_HIJJAH:
        return []
    lookouts = LOOKOUTS[first : first + count] or LAST_SUNSETS
    forecast = month_forecast(year, month, name)
    before = month_forecast(*((year, month - 1) if month > 1 else (year - 1, 12)), name)
    return [
        forecast.candidates.get(day, 0.0) - before.candidates.get(day - timedelta(30), 0.0)
        for day in (forecast.first_day - timedelta(days) for days in range(4))
        if all(
            has_no_crescent(each, day - timedelta(1), test == CLAIMED_ODEH_VALUE)
            for each in lookouts
        )
    ]


@pytest.mark.parametrize("name", [*DECIDING, "uk_sighting", "north_america_sighting"])
@settings(max_examples=20)
@given(PRESENT_RULES, MONTHS)
def test_a_day_with_no_crescent_at_any_lookout_gets_under_one_per_cent(name, year, month):
    assert all(chance < 0.01 for chance in chances_without_a_crescent(name, year, month))


def test_saudi_arabia_accepts_a_younger_moon_and_others_follow_it_for_the_hajj():
    # Its court began Dhu al-Hijjah 1445 on 7 June 2024, as did Jordan's and Nigeria's committees.
    assert has_no_crescent((21.42, 39.83, 0), date(2024, 6, 6))
    for country in ("SA", "JO", "NG"):
        assert calendar_for_country(country).first_day(1445, 12) == date(2024, 6, 7)


def test_a_court_that_hears_witnesses_may_keep_eid_with_saudi_arabia():
    # Six of Afghanistan's seven Eids before this one came on or before the Saudi day.
    saudi = month_forecast(1448, 10, "country_sa").first_day
    assert has_no_crescent((21.42, 39.83, 0), saudi - timedelta(1))
    assert month_forecast(1448, 10, "country_af").candidates[saudi] > 0.4


def test_a_follower_that_has_kept_every_feast_with_its_leader_is_nearly_as_sure():
    # Ethiopia did so 14 times of 14, from 1440 to 1446.
    saudi, own = (month_forecast(1448, 10, f"country_{code}") for code in ("sa", "et"))
    assert own.probability > saudi.probability - 0.08


@pytest.mark.parametrize("name", FOLLOWING.values())
@settings(max_examples=25)
@given(st.integers(1215, 1625), MONTHS)
def test_a_follower_is_never_surer_than_its_leader(name, year, month):
    own = month_forecast(year, month, name)
    leaders = month_forecast(year, month, calendar_for_country(own.calendar.follows))
    assert own.first_day == leaders.first_day
    assert own.probability <= leaders.probability
