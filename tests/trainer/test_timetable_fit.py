"""Every method is judged on days that its fit never saw, against times that ufuq did not make."""

import csv
from datetime import date, datetime, timedelta, timezone

import pytest
from hijridate import Gregorian

import ufuq
from support.timetables import EVENTS, adhan_rows, ephem_crossing, plain_csv, shares_within, year_of
from ufuq_trainer.timetable.fit import fit_timetable
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import read_printed
from ufuq_trainer.timetable.summary import summarise

CAIRO = ufuq.Place(30.04, 31.24, "Africa/Cairo")
CHICAGO = ufuq.Place(41.88, -87.63, "America/Chicago")
RIYADH = ufuq.Place(24.71, 46.68, "Asia/Riyadh")


@pytest.fixture
def learn(tmp_path):
    def learn(rows, place):
        (tmp_path / "table.csv").write_text(plain_csv(rows))
        return summarise(fit_timetable(read_printed(tmp_path / "table.csv", place, Layout())))

    return learn


def assert_matches(summary, place, rows):
    exact, within_1, _ = shares_within(summary.fit.rule, place, rows)
    assert exact >= 0.85
    assert within_1 >= 0.99


def move(rows, event, minutes, days):
    for day in days:
        rows[day][event] += timedelta(minutes=minutes)
    return rows


def ramadan_evenings(days):
    return [day for day in days if Gregorian.fromdate(day + timedelta(1)).to_hijri().month == 9]


def published(data_dir, name, town):
    with open(data_dir / "timetables" / f"{name}.csv", encoding="utf-8") as file:
        lines = [line for line in csv.DictReader(file) if line["place"] == town]
    place = ufuq.Place(float(lines[0]["lat"]), float(lines[0]["lon"]), lines[0]["tz"])
    return place, {
        date.fromisoformat(line["date"]): {
            event: datetime.fromisoformat(f"{line['date']} {line[event]}").replace(tzinfo=place.tz)
            for event in EVENTS
        }
        for line in lines
    }


def split(rows):
    """The last third of each month is held out."""
    return (
        {day: row for day, row in rows.items() if day.day <= 20},
        {day: row for day, row in rows.items() if day.day > 20},
    )


@pytest.mark.parametrize(
    ("name", "town", "angles"),
    [
        ("singapore_2020", "Singapore", (20, 18)),
        ("morocco_2020", "Khenifra", (19, 17)),
        ("indonesia_2026_05", "Jakarta", (20, 18)),
    ],
)
def test_published_computed_tables(data_dir, learn, name, town, angles):
    place, rows = published(data_dir, name, town)
    if name == "morocco_2020":  # the printed clock is not the zone's in this week
        rows = {day: row for day, row in rows.items() if not (day.month == 5 and day.day >= 24)}
    shown, held_out = split(rows)
    summary = learn(shown, place)
    assert_matches(summary, place, held_out)
    assert (summary.fit.rule.fajr_angle, summary.fit.rule.isha_angle) == angles


def test_london_unified_needs_harmonics_for_fajr_and_isha(data_dir, learn):
    place, rows = published(data_dir, "london_unified_2017", "London")
    shown, held_out = split(rows)
    summary = learn(shown, place)
    twilights = {day: {e: row[e] for e in ("fajr", "isha")} for day, row in held_out.items()}
    assert shares_within(summary.fit.rule, place, twilights)[2] >= 0.95
    assert {"fajr", "isha"} <= set(summary.fit.rule.seasonal_minutes)
    assert "dhuhr" not in summary.fit.rule.seasonal_minutes
    assert not summary.misprints


@pytest.mark.parametrize(
    ("place", "settings", "recovered"),
    [
        (
            ufuq.Place(24.86, 67.0, "Asia/Karachi"),
            {"preset": "KARACHI", "hanafi": True},
            {"fajr_angle": 18, "isha_angle": 18, "asr_factor": 2},
        ),
        (
            ufuq.Place(-33.87, 151.21, "Australia/Sydney"),
            {"fajr_angle": 17.3, "isha_interval": 75},
            {"fajr_angle": 17.3, "isha_minutes": 75, "asr_factor": 1, "ramadan_isha_minutes": 0},
        ),
        (
            ufuq.Place(-13.83, -171.76, "Pacific/Pago_Pago"),
            {"fajr_angle": 16.5, "isha_angle": 13},
            {"fajr_angle": 16.5, "isha_angle": 13},
        ),
        (
            ufuq.Place(43.65, -79.38, "America/Toronto"),
            {"preset": "MOON_SIGHTING_COMMITTEE"},
            {"shafaq": "general"},
        ),
        (
            ufuq.Place(59.91, 10.75, "Europe/Oslo"),
            {"preset": "MUSLIM_WORLD_LEAGUE", "rule": "SEVENTH_OF_THE_NIGHT"},
            {"high_latitude": "seventh_of_night"},
        ),
    ],
    ids=["Karachi", "Sydney", "Samoa", "Toronto", "Oslo"],
)
def test_another_librarys_table_is_matched_in_another_year(learn, place, settings, recovered):
    summary = learn(adhan_rows(place, year_of(2025, step=3), **settings), place)
    assert_matches(summary, place, adhan_rows(place, year_of(2032, step=2), **settings))
    assert {key: getattr(summary.fit.rule, key) for key in recovered} == recovered
    assert "isha" not in summary.fit.rule.seasonal_minutes
    assert not summary.misprints
    assert not summary.warnings


def test_kazan_has_fixed_minutes_when_twilight_does_not_end(learn):
    kazan = ufuq.Place(55.79, 49.12, "Europe/Moscow")

    def row(day):
        sunrise, sunset = (ephem_crossing(kazan, day, 50 / 60, evening) for evening in (0, 1))
        return {
            "fajr": ephem_crossing(kazan, day, 18, False) or sunrise - timedelta(minutes=120),
            "sunrise": sunrise,
            "maghrib": sunset,
            "isha": ephem_crossing(kazan, day, 15, True) or sunset + timedelta(minutes=90),
        }

    summary = learn({day: row(day) for day in year_of(2025, step=3)}, kazan)
    assert_matches(summary, kazan, {day: row(day) for day in year_of(2030, step=2)})
    assert summary.fit.rule.night_minutes == {"fajr": 120, "isha": 90}
    assert "on nights too bright for that, by a fixed interval (90)" in summary.explanation["isha"]
    assert "assumed" in summary.explanation["asr"]
    assert "Nothing was learned about dhuhr, asr" in summary.warnings[0]


def test_mashhad_has_a_maghrib_angle_and_a_low_horizon_is_told_from_a_margin(learn):
    mashhad = ufuq.Place(36.3, 59.6, "Asia/Tehran")
    rows = {day: {"maghrib": ephem_crossing(mashhad, day, 4.5, True)} for day in year_of(2025, 3)}
    assert learn(rows, mashhad).fit.method.maghrib_angle == 4.5
    for day, row in rows.items():
        row["sunrise"] = ephem_crossing(mashhad, day, 2, False)
        row["maghrib"] = ephem_crossing(mashhad, day, 2, True)
    assert learn(rows, mashhad).fit.method.horizon_angle == pytest.approx(2, abs=0.11)


def test_misprints_are_reported_and_not_fitted(learn):
    clean = adhan_rows(CAIRO, year_of(2025), "EGYPTIAN")
    slips = {
        (date(2025, 1, 1), "isha"): -10,
        (date(2025, 3, 9), "fajr"): 60,
        (date(2025, 3, 10), "fajr"): 9,
        (date(2025, 7, 4), "asr"): 4,
        (date(2025, 11, 20), "maghrib"): -2,
    }
    rows = {day: dict(row) for day, row in clean.items()}
    for (day, event), minutes in slips.items():
        move(rows, event, minutes, [day])
    move(rows, "sunrise", 10, [date(2025, 9, 1) + timedelta(n) for n in range(30)])
    summary = learn(rows, CAIRO)
    assert {(each.date, each.event) for each in summary.misprints} == set(slips)
    assert summary.misprints[0].where == "line 2"
    assert_matches(summary, CAIRO, clean)
    assert "sunrise" not in summary.fit.rule.seasonal_minutes
    assert "misses sunrise by up to 1" in summary.warnings[0]
    assert "2025-09-01 to 2025-09-30" in summary.warnings[0]


@pytest.mark.parametrize("summer", [(), (date(2025, 4, 1), date(2025, 10, 31))])
def test_chicago_table_that_ignores_or_misplaces_the_clock_change(learn, summer):
    clean = adhan_rows(CHICAGO, year_of(2025, step=2), "NORTH_AMERICA")
    rows = {}
    for day, row in clean.items():
        hours = -5 if summer and summer[0] <= day <= summer[1] else -6
        rows[day] = {e: t.astimezone(timezone(timedelta(hours=hours))) for e, t in row.items()}
    summary = learn(rows, CHICAGO)
    assert_matches(summary, CHICAGO, clean)
    assert not summary.misprints
    assert summary.warnings[0].startswith("On 2025-03-10 to")


@pytest.mark.parametrize(
    "wrong",
    [
        ufuq.Place(41.88, 87.63, "America/Chicago"),
        ufuq.Place(-41.88, -87.63, "America/Chicago"),
        ufuq.Place(35.0, -87.63, "America/Chicago"),
        ufuq.Place(41.88, -87.63, "America/New_York"),
        ufuq.Place(41.88, -87.63, timezone(timedelta(hours=-6))),
    ],
)
def test_a_wrong_place_or_zone_is_refused(learn, wrong):
    with pytest.raises(ufuq.UfuqError, match="check --lat and --lon"):
        learn(adhan_rows(CHICAGO, year_of(2025, step=7), "NORTH_AMERICA"), wrong)


def test_swapped_columns_are_refused(learn):
    rows = adhan_rows(CAIRO, year_of(2025, step=30), "EGYPTIAN")
    for row in rows.values():
        row["asr"], row["isha"] = row["isha"], row["asr"]
    with pytest.raises(ufuq.UfuqError, match=r"'asr' .* are not in the afternoon"):
        learn(rows, CAIRO)


def riyadh_rows(days):
    return move(adhan_rows(RIYADH, days, "UMM_AL_QURA"), "isha", 30, ramadan_evenings(days))


def test_riyadhs_later_isha_follows_ramadan_into_other_seasons(learn):
    summary = learn(riyadh_rows(year_of(2025)), RIYADH)
    assert summary.fit.rule.ramadan_isha_minutes == 30
    assert_matches(summary, RIYADH, riyadh_rows(year_of(2036, step=2)))
    assert not summary.misprints
    assert not summary.warnings


def test_a_table_whose_asr_changes_school_in_summer_is_repeated(learn):
    def table(year):
        rows = adhan_rows(CHICAGO, year_of(year), "NORTH_AMERICA")
        return move(rows, "asr", 60, [day for day in rows if 4 <= day.month <= 9])

    method = learn(table(2026), CHICAGO).fit.method
    for day, row in table(2027).items():
        assert abs(ufuq.prayer_times(CHICAGO, day, method).asr - row["asr"]) <= timedelta(minutes=1)


def test_a_mosque_has_its_countrys_calendar(learn):
    lahore = ufuq.Place(31.55, 74.34, "Asia/Karachi")
    january = [date(2025, 1, day) for day in range(1, 32)]
    method = learn(adhan_rows(lahore, january, "NORTH_AMERICA"), lahore).fit.method
    # Pakistan began the fast on 2 March 2025, a day after Umm al-Qura.
    assert str(ufuq.prayer_times(lahore, date(2025, 3, 2), method).hijri) == "1446-09-01"


def test_a_ramadan_table_from_riyadh_does_not_keep_isha_late_all_year(learn):
    summary = learn(riyadh_rows(ramadan_evenings(year_of(2025))), RIYADH)
    assert shares_within(summary.fit.rule, RIYADH, riyadh_rows(year_of(2026, step=5)))[2] == 1


def test_an_earlier_fajr_in_ramadan_is_not_learned_as_a_season(learn):
    days = year_of(2025)
    rows = move(adhan_rows(CHICAGO, days, "NORTH_AMERICA"), "fajr", -10, ramadan_evenings(days))
    summary = learn(rows, CHICAGO)
    assert_matches(summary, CHICAGO, adhan_rows(CHICAGO, year_of(2036, step=2), "NORTH_AMERICA"))
    assert [each[:55] for each in summary.warnings] == [
        "In Ramadan the table's fajr is about 10 minutes earlier"
    ]
    in_ramadan = ufuq.prayer_times(CHICAGO, date(2036, 11, 1), summary.fit.method)
    assert in_ramadan.estimated == {"fajr": "extrapolated", "imsak": "extrapolated"}
    assert ufuq.prayer_times(CHICAGO, date(2025, 3, 10), summary.fit.method).estimated == {}


def test_three_weeks_that_the_rule_misses_are_marked_in_other_years(learn):
    days = year_of(2025)
    late = [each for each in days if date(2025, 7, 1) <= each <= date(2025, 7, 21)]
    rows = move(adhan_rows(CHICAGO, days, "NORTH_AMERICA"), "asr", 20, late)
    method = learn(rows, CHICAGO).fit.method
    dates = date(2025, 7, 10), date(2028, 7, 10), date(2028, 9, 10)
    marks = [ufuq.prayer_times(CHICAGO, on, method).estimated for on in dates]
    assert marks == [{}, {"asr": "extrapolated"}, {}]


def test_one_winter_month_in_hamburg_is_too_little(learn):
    hamburg = ufuq.Place(53.55, 9.99, "Europe/Berlin")
    summary = learn(adhan_rows(hamburg, year_of(2025)[:31], "MUSLIM_WORLD_LEAGUE"), hamburg)
    (coverage,) = summary.warnings
    assert "too little of the year" in coverage
    assert "2 Feb to 30 Dec" in coverage
    assert (summary.fit.rule.fajr_angle, summary.fit.rule.isha_angle) == (18, 17)


def test_congregation_times_under_a_plain_heading_are_not_fitted(learn):
    rows = adhan_rows(CAIRO, year_of(2025, step=5), "EGYPTIAN")
    for row in rows.values():
        row["isha"] += timedelta(minutes=20 - row["isha"].minute % 15)
        row["dhuhr"] = row["dhuhr"].replace(hour=13, minute=30)
        row["asr"] += timedelta(minutes=30)
    summary = learn(rows, CAIRO)
    assert set(summary.fit.residuals) == {"fajr", "sunrise", "asr", "maghrib"}
    assert sum("congregation" in each for each in summary.warnings) == 3
