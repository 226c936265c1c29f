"""A sheet that ufuq prints, fitted again, gives next year's sheet or marks where it cannot."""

from datetime import date, timedelta

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

import ufuq
from support.mosques import PRAYERS
from support.timetables import EVENTS, year_of
from ufuq._cli import main as ufuq_main
from ufuq_trainer.timetable.findings import find_warnings
from ufuq_trainer.timetable.fit import fit_timetable
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import read_printed

TORONTO = ufuq.Place(43.65, -79.38, "America/Toronto")
RIYADH = ufuq.Place(24.71, 46.68, "Asia/Riyadh")
PLACES = [
    TORONTO,
    RIYADH,
    ufuq.Place(52.48, -1.9, "Europe/London"),
    ufuq.Place(-33.87, 151.21, "Australia/Sydney"),
    ufuq.Place(3.14, 101.69, "Asia/Kuala_Lumpur"),
]
YEAR = (date(2026, 1, 1), 365)
LATE_ISHA = "10 min after, rounded up to 15; 20:15 in Ramadan; 21:15 in Ramadan in summer time"


def refitted(folder, place, method, first, days, suffix="csv"):
    method.save(folder / "method.json")
    line = f"times --lat {place.latitude} --lon {place.longitude} --tz {place.tz} --date {first}"
    line += f" --days {days} --method {folder}/method.json --out {folder}/sheet.{suffix}"
    assert ufuq_main(line.split()) == 0
    return fit_timetable(read_printed(folder / f"sheet.{suffix}", place, Layout())).method


def sheet_row(place, day, method):
    times = ufuq.prayer_times(place, day, method)
    row = {name: getattr(times, name) for name in (*EVENTS, "imsak", "jumuah", "taraweeh")}
    return row | {f"{each}_iqamah": times.iqamah.get(each) for each in PRAYERS}, times.estimated


def marks_in(place, method, fitted, days):
    """How many times are marked. Every other must be the method's own."""
    marks = 0
    for day in days:
        (wanted, _), (given, estimated) = (sheet_row(place, day, e) for e in (method, fitted))
        marked = [name for name in wanted if estimated.get(name) == "extrapolated"]
        assert {name for name in wanted if given[name] != wanted[name]} <= {*marked}, day
        marks += len(marked)
    return marks


def counted_rules():
    minutes = st.sampled_from([5, 10, 15, 20]).map("{} min after".format)
    rounding = st.sampled_from(["", ", rounded up to 5", ", rounded up to 15"])
    period = st.sampled_from(["", "", ", changing on Sunday", ", set on Friday"])
    other = st.sampled_from(["", "", "; 8 min after in Ramadan", "; 25 min after on Sunday"])
    return st.tuples(minutes, rounding, period, other).map("".join)


NOON_RULES = ["13:30; 14:30 in summer time", "15 min after; none on Saturday", "20 min after"]
RULES = st.fixed_dictionaries(
    {"dhuhr": st.sampled_from(NOON_RULES)},
    optional={each: counted_rules() for each in ("fajr", "asr", "isha")},
)


@settings(max_examples=4, phases=[Phase.explicit, Phase.generate])  # a fit is too slow to shrink
@given(
    st.sampled_from(PLACES),
    st.sampled_from(ufuq.method_names()),
    st.sampled_from([1, 2]),
    RULES,
    st.sampled_from([None, "14:30 and 15:00", "30 min after"]),
)
@example(TORONTO, "isna", 1, {"isha": LATE_ISHA}, "13:45")
def test_a_years_sheet_gives_the_next(tmp_path_factory, place, preset, asr, iqamah, jumuah):
    method = ufuq.get_method(preset, asr_factor=asr, iqamah=iqamah, jumuah=jumuah)
    fitted = refitted(tmp_path_factory.getbasetemp(), place, method, *YEAR)
    assert marks_in(place, method, fitted, year_of(2026, step=3)) == 0
    assert marks_in(place, method, fitted, year_of(2027)) < 60


@pytest.mark.parametrize("suffix", ["csv", "json", "txt"])
def test_each_kind_of_sheet_is_read_back(tmp_path, suffix):
    method = ufuq.get_method("isna", iqamah={"isha": LATE_ISHA}, jumuah="13:45")
    fitted = refitted(tmp_path, TORONTO, method, date(2026, 2, 1), 59, suffix)
    assert marks_in(TORONTO, method, fitted, year_of(2026)[31:90]) == 0
    marks_in(TORONTO, method, fitted, year_of(2027))


def test_a_whole_ramadan_in_riyadh_does_not_keep_isha_late(tmp_path):
    method = ufuq.get_method("umm_al_qura")
    fitted = refitted(tmp_path, RIYADH, method, date(2026, 2, 18), 30)
    for day in year_of(2027, step=2):
        assert sheet_row(RIYADH, day, fitted)[0] == sheet_row(RIYADH, day, method)[0]


def test_days_that_ramadan_reaches_only_next_year_are_marked(tmp_path):
    method = ufuq.get_method("isna", iqamah={"isha": LATE_ISHA})
    fitted = refitted(tmp_path, TORONTO, method, date(2026, 1, 15), 30)
    assert marks_in(TORONTO, method, fitted, year_of(2026)[14:44]) == 0
    assert marks_in(TORONTO, method, fitted, year_of(2027)[14:44]) > 0


def test_vancouvers_winter_times_move_with_a_clock_that_stays_forward(tmp_path):
    vancouver = ufuq.Place(49.28, -123.12, "America/Vancouver")
    summer = "18:00 in summer time; 17:00 from 20 Sep to 15 Nov in summer time"
    iqamah = {
        "fajr": "20 min after, rounded up to 15",
        "dhuhr": "13:00; 14:00 in summer time",
        "asr": f"15:00; 16:00 from 1 Feb to 20 Mar; {summer}",
        "isha": "19:30; 20:00 from 15 Feb to 20 Mar; 10 min after in summer time",
    }
    method = ufuq.get_method("isna", iqamah=iqamah)
    fitted = refitted(tmp_path, vancouver, method, date(2025, 1, 1), 365)
    for day in year_of(2027):
        now = ufuq.prayer_times(vancouver, day, fitted)
        then = ufuq.prayer_times(vancouver, day.replace(year=2025), method)
        assert f"{now.iqamah['dhuhr']:%H:%M}" == "14:00"
        assert "keep_order" not in now.estimated.values()
        for prayer in ("asr", "isha"):
            apart = now.iqamah[prayer].timestamp() - then.iqamah[prayer].timestamp()
            assert abs(apart - timedelta(730).total_seconds()) <= 120, (day, prayer)


def test_an_imsak_long_before_fajr_does_not_become_fajr(tmp_path):
    tromso, method = ufuq.Place(69.65, 18.96, "Europe/Oslo"), ufuq.get_method("norway")
    fitted = refitted(tmp_path, tromso, method, date(2027, 3, 20), 20)
    given, wanted = (ufuq.prayer_times(tromso, date(2027, 4, 1), each) for each in (fitted, method))
    assert wanted.fajr - wanted.imsak > timedelta(hours=2)
    assert (given.fajr, given.imsak, given.iqamah) == (wanted.fajr, wanted.imsak, {})


@pytest.mark.parametrize("period", ["changing on days 1 and 15", "set on Friday"])
@pytest.mark.parametrize("days", [30, 90])
def test_sundays_own_time_does_not_hide_when_the_others_change(tmp_path, period, days):
    method = ufuq.get_method("isna", iqamah={"isha": f"5 min after, {period}; 25 min after on Sun"})
    fitted = refitted(tmp_path, TORONTO, method, date(2026, 8, 1), days)
    marks = marks_in(TORONTO, method, fitted, year_of(2027)[212 : 212 + days])
    assert marks == 0 or days == 30


def test_a_sheet_from_a_learned_twilight_gives_the_next(tmp_path):
    method = ufuq.get_method("observed")
    fitted = refitted(tmp_path, TORONTO, method, date(2026, 5, 1), 30)
    assert marks_in(TORONTO, method, fitted, year_of(2027)[120:150]) == 0


def test_text_keeps_its_columns_where_taraweeh_ends(tmp_path):
    iqamah = {"isha": "25 min after, rounded up to 5; 8 min after in Ramadan"}
    method = ufuq.get_method("isna", iqamah=iqamah, taraweeh="30 min after")
    fitted = refitted(tmp_path, TORONTO, method, date(2027, 3, 1), 30, "txt")
    assert marks_in(TORONTO, method, fitted, year_of(2027)[59:89]) == 0


@pytest.mark.parametrize("jumuah", ["13:30", "13:30 and 14:15"])
def test_text_in_which_no_line_has_every_column(tmp_path, jumuah):
    method = ufuq.get_method("isna", iqamah=dict.fromkeys(PRAYERS, "10 min after"), jumuah=jumuah)
    fitted = refitted(tmp_path, TORONTO, method, date(2026, 3, 1), 31, "txt")
    assert marks_in(TORONTO, method, fitted, year_of(2026)[59:90]) == 0


def test_taraweeh_by_another_calendar_is_reported(tmp_path):
    method = ufuq.get_method("isna", taraweeh="30 min after", calendar="uk_sighting")
    refitted(tmp_path, TORONTO, method, date(2026, 2, 1), 59)
    fit = fit_timetable(read_printed(tmp_path / "sheet.csv", TORONTO, Layout()))
    assert any("whether 2026-02-17" in each for each in find_warnings(fit))


def test_a_weekly_rule_that_was_learned_as_dates_is_marked(tmp_path):
    rule = "15 min after, rounded up to 5, set on Friday; 25 min after on Sunday"
    method = ufuq.get_method("karachi", asr_factor=2, iqamah={"asr": rule})
    fitted = refitted(tmp_path, PLACES[-1], method, *YEAR)
    assert marks_in(PLACES[-1], method, fitted, year_of(2026, step=3)) == 0
    marks_in(PLACES[-1], method, fitted, year_of(2027))
