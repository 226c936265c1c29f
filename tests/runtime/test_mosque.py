"""A mosque's congregation rules, written by hand. Expected times are worked out here."""

import pickle
from datetime import date, datetime, time, timedelta

import pytest
from hijridate import Gregorian
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from ufuq.core.mosque.columns import COLUMN_NAMES

LEEDS = ufuq.Place(53.8, -1.55, "Europe/London")
YEAR = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
PRAYERS = ("fajr", "dhuhr", "asr", "maghrib", "isha")
MINUTE = timedelta(minutes=1)


def days(place=LEEDS, dates=YEAR, **settings):
    method = ufuq.get_method("moonsighting_committee", **settings)
    return [ufuq.prayer_times(place, each, method) for each in dates]


def clock(moment):
    return f"{moment:%H:%M}"


def rounded_up(moment, step):
    return moment + (-moment.minute % step) * MINUTE


def is_ramadan(day):
    return Gregorian.fromdate(day).to_hijri().month == 9


def test_a_method_without_rules_has_no_congregations():
    day = days(dates=[date(2027, 2, 12)])[0]
    assert (day.iqamah, day.jumuah, day.taraweeh) == ({}, (), None)


def test_minutes_after_the_start_are_rounded_on_the_local_clock():
    kathmandu = ufuq.Place(27.7, 85.3, "Asia/Kathmandu")
    rules = {"asr": "10 min after, rounded up to 30", "maghrib": "5 Minutes After"}
    for day in days(kathmandu, YEAR[::9], iqamah=rules):
        asr = rounded_up(day.asr + 10 * MINUTE, 30)
        assert day.iqamah == {"asr": asr, "maghrib": day.maghrib + 5 * MINUTE}


@pytest.mark.parametrize(
    ("place", "summer_month"),
    [
        (LEEDS, 7),
        (ufuq.Place(53.35, -6.26, "Europe/Dublin"), 7),
        (ufuq.Place(-33.87, 151.21, "Australia/Sydney"), 1),
        (ufuq.Place(-13.83, -171.76, "Pacific/Apia"), None),
    ],
)
def test_summer_time_is_the_clock_that_is_ahead(place, summer_month):
    dates = [date(2027, 1, 15), date(2027, 7, 15)]
    for day in days(place, dates, iqamah={"dhuhr": "1:00; 2.00 pm in summer time"}):
        hour = 14 if day.date.month == summer_month else 13
        assert day.iqamah["dhuhr"] == datetime.combine(day.date, time(hour), place.tz)


def test_the_last_clause_that_covers_a_day_holds():
    rule = "20:00; 19:30 from 1 Nov to 29 Feb; 19:45 on Sat and Sun from 1 Dec; none on Mondays"
    for day in days(dates=YEAR[:59] + YEAR[-61:], iqamah={"isha": rule}):
        is_late = day.date.month == 12 and day.date.weekday() >= 5
        expected = {} if day.date.weekday() == 0 else {"isha": "19:45" if is_late else "19:30"}
        assert {name: clock(each) for name, each in day.iqamah.items()} == expected


@pytest.mark.parametrize(
    ("when", "period"),
    [
        ("Sunday", lambda day: (day + timedelta(1)).isocalendar()[:2]),
        ("days 1 and 16", lambda day: (day.month, day.day >= 16)),
        ("day 1", lambda day: day.month),
    ],
)
def test_a_time_that_changes_on_set_days_suits_the_latest_start_between_them(when, period):
    cairo = ufuq.Place(30.04, 31.24, "UTC+02:00")
    year = days(cairo, iqamah={"isha": f"10 min after, rounded up to 5, changing on {when}"})
    for day in year[7:-7]:
        latest = max((e.isha for e in year if period(e.date) == period(day.date)), key=clock)
        assert clock(day.iqamah["isha"]) == clock(rounded_up(latest + 10 * MINUTE, 5))


def test_a_time_can_be_set_from_its_first_day_and_from_sunrise():
    rule = "30 min before sunrise, rounded down to 15, set on Friday, not after 7:00"
    year = days(dates=YEAR[:80], iqamah={"fajr": rule})
    for at, day in enumerate(year):
        friday = year[at - at % 7].sunrise - 30 * MINUTE
        assert clock(day.iqamah["fajr"]) == min(
            "07:00", clock(friday - friday.minute % 15 * MINUTE)
        )


def test_ramadan_is_the_fast_by_day_and_the_eve_by_night():
    rules = dict.fromkeys(("fajr", "isha"), "30 min after; 10 min after in Ramadan")
    for day in days(dates=YEAR[30:75], iqamah=rules, taraweeh="15 min after iqamah"):
        is_eve = is_ramadan(day.date + timedelta(1))
        assert day.iqamah["fajr"] - day.fajr == (10 if is_ramadan(day.date) else 30) * MINUTE
        assert day.iqamah["isha"] - day.isha == (10 if is_eve else 30) * MINUTE
        assert day.taraweeh == (day.isha + 25 * MINUTE if is_eve else None)


def test_jumuahs_are_on_fridays_and_a_clause_replaces_them_all():
    for day in days(dates=YEAR[70:100], jumuah="12:30, 13:15 and 14:00; 13:30 in summer time"):
        held = ["13:30"] if day.dhuhr.dst() else ["12:30", "13:15", "14:00"]
        assert list(map(clock, day.jumuah)) == held * (day.date.weekday() == 4)


def test_a_time_outside_its_prayers_is_moved_and_marked():
    winter, summer = days(dates=[YEAR[0], YEAR[180]], iqamah={"fajr": "6:00", "isha": "0:30"})
    assert winter.iqamah["fajr"] == winter.fajr
    assert summer.iqamah["fajr"] == summer.sunrise - 10 * MINUTE
    assert winter.estimated == {"fajr_iqamah": "keep_order"}
    assert winter.iqamah["isha"] == datetime(2027, 1, 2, 0, 30, tzinfo=LEEDS.tz)


def test_where_a_time_does_not_occur_an_iqamah_comes_before_the_next_that_does():
    tromso = ufuq.Place(69.65, 18.96, "Europe/Oslo")
    method = ufuq.get_method("mwl", polar="none", iqamah={"dhuhr": "19:00"})
    day = ufuq.prayer_times(tromso, YEAR[0], method)
    assert (day.asr, day.maghrib) == (None, None)
    assert day.iqamah["dhuhr"] == day.isha - 10 * MINUTE


def test_the_next_iqamah_is_the_days_whichever_prayer_has_begun():
    rules = dict.fromkeys(PRAYERS, "20 min after, rounded up to 15, changing on Sunday")
    year = days(dates=YEAR[41:44], iqamah=rules, jumuah="12:45 and 13:30", taraweeh="21:00")
    starts = [getattr(day, prayer) for day in year for prayer in PRAYERS]
    others = [each for day in year for each in (*day.iqamah.values(), *day.jumuah, day.taraweeh)]
    for step in range(2 * 144):
        now = year[0].fajr + 10 * step * MINUTE
        found = ufuq.next_prayer(LEEDS, now, year[0].method, "iqamah")
        assert found.time == min(each for each in (*starts, *others) if each > now)


RULES = st.sampled_from(
    ["{}", "90 min after", "0 min after, rounded down to 60", "5 min after, set on day 28"]
)


@settings(max_examples=60)
@given(st.floats(-75, 75), st.floats(-180, 180), st.sampled_from(YEAR), RULES, st.integers(1, 12))
def test_no_iqamah_is_outside_its_prayers_time(latitude, longitude, on, rule, hour):
    place = ufuq.Place(latitude, longitude, f"UTC{round(longitude / 15):+03}:00")
    rules = dict.fromkeys(PRAYERS, rule.format(f"{hour}:15"))
    day, tomorrow = days(place, [on, on + timedelta(1)], iqamah=rules)
    ends = (day.sunrise, day.asr, day.maghrib, day.isha, tomorrow.fajr)
    for prayer, end in zip(PRAYERS, ends, strict=True):
        assert getattr(day, prayer) <= day.iqamah[prayer] < end


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"iqamah": {"sunrise": "6:00"}}, "choose from fajr, dhuhr, asr, maghrib, isha"),
        ({"iqamah": "6:00"}, "must map times"),
        ({"iqamah": {"fajr": 15}}, "must be a text"),
        ({"iqamah": {"fajr": "6:00 in spring"}}, "at 'in spring': these words"),
        ({"iqamah": {"fajr": "18:00"}}, "wrong half of the day"),
        ({"iqamah": {"fajr": "6:5"}}, "a clock time is written"),
        ({"iqamah": {"fajr": "in Ramadan"}}, "needs a time"),
        ({"iqamah": {"fajr": "6:00 in winter time 5:00 in summer time"}}, "semicolon"),
        ({"iqamah": {"asr": "5 min after, rounded up to 7"}}, "round up or down to 5"),
        ({"iqamah": {"asr": "30 min before sunrise"}}, "only Fajr"),
        ({"iqamah": {"asr": "16:00 from 30 Feb"}}, "dates are written"),
        ({"iqamah": {"asr": "5 min after, changing on day 31"}}, "up to the 28th"),
        ({"iqamah": {"asr": "5 min after, not before 17:00, not after 16:00"}}, "is later than"),
        ({"iqamah": {"asr": "16:00;" * 193}}, "more than 192 clauses"),
        ({"iqamah": {"asr": " " * 2001}}, "longer than 2,000"),
        ({"jumuah": "14:00 and 13:00"}, "up to 4, in order"),
        ({"table": {"fajr": "2026-01-01 04 $$$"}}, "damaged"),
        ({"table": {"duha": "2026-01-01 01 $$$"}}, "unknown time in table 'duha'"),
        ({"seasons": {"fajr": "1 Jan"}}, "dates are written"),
        ({"other_years": "same"}, "choose from cautious, repeat, rule"),
        ({"fitted_at": "95, 0"}, "latitude and longitude"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(setting, message):
    with pytest.raises(ufuq.UfuqError, match=message):
        ufuq.get_method("mwl", **setting)


WORDS = [
    "13:00",
    "1.30 pm",
    "0",
    "15",
    "99999999999",
    "min",
    "after",
    "before sunrise",
    "iqamah",
    "rounded up to",
    "not before",
    "and",
    ";",
    ",",
    "changing on",
    "set on",
    "days",
    "Friday",
    "on",
    "in Ramadan",
    "in summer time",
    "from",
    "to",
    "29 Feb",
    "none",
    "-",
    "٣",
    "\x00",
    "2026-01-01 02 ",
    "01 ",
    "$$",
    "[[~#",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS), max_size=8), st.sampled_from([" ", ""]))
def test_any_words_give_times_or_a_message(pieces, gap):
    text = gap.join(pieces)
    by_name = {"iqamah": {"isha": text}, "table": {"fajr": text}, "seasons": {"asr": text}}
    for key in (*by_name, "jumuah", "taraweeh", "fitted_at"):
        try:
            (day,) = days(dates=[date(2027, 2, 12)], **{key: by_name.get(key, text)})
        except ufuq.UfuqError:
            continue
        assert day.fajr < day.sunrise
        assert all(each >= day.dhuhr for each in (*day.jumuah, *day.iqamah.values()))


DIGITS = st.sampled_from("$%&05AZ[")
BLOCKS = st.lists(st.tuples(DIGITS, DIGITS, *[DIGITS | st.sampled_from("#]~")] * 3), min_size=1)


@settings(max_examples=150)
@given(
    st.dictionaries(st.sampled_from(COLUMN_NAMES), BLOCKS, min_size=1, max_size=4),
    st.sampled_from(["cautious", "repeat", "rule"]),
    st.sampled_from([2027, 2028, 2029]),
)
def test_any_well_formed_table_gives_times_in_order(columns, other_years, year):
    table = {name: "2028-02-27 03 " + "".join(map("".join, each)) for name, each in columns.items()}
    dates = [date(year, 2, 26) + timedelta(n) for n in range(6)]
    for day in days(dates=dates, table=table, other_years=other_years):
        starts = [day.imsak, *(start for _, start in day)]
        assert starts == sorted(starts)
        for prayer, iqamah in day.iqamah.items():
            assert iqamah >= getattr(day, prayer) or iqamah in day.jumuah


def test_rules_survive_a_file_a_pickle_and_a_change(tmp_path):
    method = ufuq.get_method("mwl", iqamah={"isha": "20:00"}, jumuah="13:30")
    method.save(tmp_path / "ours.json")
    assert ufuq.load_method(tmp_path / "ours.json") == method == pickle.loads(pickle.dumps(method))
    changed = method.replace(asr_factor=2, jumuah=None)
    assert (changed.iqamah, changed.jumuah) == ({"isha": "20:00"}, None)
