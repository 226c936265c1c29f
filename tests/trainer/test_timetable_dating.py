"""Tables whose rows could be put on the wrong days, or whose columns are not what they seem.

The times are adhanpy's, the Sun is PyEphem's, and the first days of Ramadan are hijridate's.
"""

from datetime import date, timedelta
from functools import cache

import pytest
from hijridate import Hijri
from openpyxl import Workbook

import ufuq
from support.ephem_sun import altitude_deg, hour_angle_deg
from support.timetables import EVENTS, adhan_rows, plain_csv, shares_within, year_of
from ufuq_trainer.commands import main
from ufuq_trainer.timetable.dating import dated_by_the_sun
from ufuq_trainer.timetable.fit import fit_timetable
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import read_printed

NEW_YORK = ufuq.Place(40.71, -74.01, "America/New_York")
WHERE = ["--lat", "40.71", "--lon", "-74.01", "--tz", "America/New_York"]
SIX = "Fajr,Sunrise,Dhuhr,Asr,Maghrib,Isha"
MARCH = date(2027, 3, 1)


def month_from(first, days=30):
    return adhan_rows(NEW_YORK, [first + timedelta(n) for n in range(days)], "NORTH_AMERICA")


@cache
def another_year():
    return adhan_rows(NEW_YORK, year_of(2031, step=7), "NORTH_AMERICA")


def ramadan(year, days_late=0):
    return month_from(date(*Hijri(year, 9, 1).to_gregorian().datetuple()) + timedelta(days_late))


def six(row):
    return ",".join(f"{row[event]:%H:%M}" for event in EVENTS)


def sheet(rows, top, line):
    lines = (line.format(n=n, d=day) + "," + six(rows[day]) for n, day in enumerate(rows, 1))
    return "\n".join([f"{top},{SIX}", *lines])


@pytest.fixture
def read(tmp_path):
    def read(text, **layout):
        (tmp_path / "table.csv").write_text(text, "utf-8")
        return read_printed(tmp_path / "table.csv", NEW_YORK, Layout(**layout))

    return read


def assert_times(printed, rows):
    assert printed.dates == list(rows)
    for event in EVENTS:
        expected = [row[event].hour * 60 + row[event].minute for row in rows.values()]
        assert list(printed.times[event].minutes) == expected


@pytest.mark.parametrize(
    ("year", "days_late", "top", "line"),
    [
        (1445, 0, "Ramadan 1445 - March 2024\nDay", "{n}"),
        (1446, 1, "Ramadan Timetable March 2025\nDay", "{n}"),
        (1447, -1, "Ramadan 2026 (February - March)\nDay", "{n}"),
        (1448, 1, "Ramadan 1448 (February 2027)\nDate,Day", "{n},{d:%a}"),
        (1448, 0, "1448\nDate", "{n} Ramadan"),
        (1448, 1, "March 2027\nRamadan", "{n}"),
        (1448, 0, "إمساكية رمضان ١٤٤٨\nاليوم", "{n}"),
        (1448, 1, "Ramadan 2027\nDate,Feb/Mar", "{n},{d.day}"),
        (1448, 1, "Ramadan: February and March 2027\nDay,Date", "{n},{d.day}"),
        (1448, 0, "Ramadan: February and March 2027\nDate", "{d.day}"),
        (1452, 0, "Ramadan 2030\nDay", "{n}"),  # the second Ramadan of that year
    ],
)
def test_a_ramadan_sheet_is_put_on_its_own_days(read, year, days_late, top, line):
    rows = ramadan(year, days_late)
    assert dated_by_the_sun(read(sheet(rows, top, line))).dates == list(rows)


def test_a_civil_month_under_a_hijri_title_stays_civil(read):
    rows = month_from(MARCH, 31)
    text = sheet(rows, "March 2027 / Ramadan - Shawwal 1448\nDate", "{n}")
    assert dated_by_the_sun(read(text)).dates == list(rows)


def test_a_misprinted_day_does_not_move_the_days_after_it(read):
    rows = ramadan(1448)
    text = sheet(rows, "Ramadan 1448\nDay", "{n}").replace("\n20,", "\n2,")
    with pytest.raises(ufuq.UfuqError, match=r"line 22: 2027-02-09 appears twice.* --skip"):
        read(text)
    assert read(text, skip=[(date(2027, 2, 9),) * 2]).dates[-10:] == list(rows)[-10:]


def test_weekdays_that_suit_no_month_of_the_title_are_refused(read):
    text = sheet(ramadan(1448, 3), "Ramadan 1448\nDate,Day", "{n},{d:%a}")
    with pytest.raises(ufuq.UfuqError, match=r"weekdays .* --first-day"):
        read(text)
    assert read(text, first_day=date(2027, 2, 11)).dates == list(ramadan(1448, 3))


@pytest.mark.parametrize("days", [-30, -3, 2, 10])
def test_shifted_dates_give_no_method_until_the_first_day_is_named(tmp_path, capsys, days):
    rows = month_from(date(2027, 2, 8))
    table, out = tmp_path / "table.csv", tmp_path / "method.json"
    table.write_text(plain_csv({day + timedelta(days): row for day, row in rows.items()}))
    command = ["fit-timetable", str(table), *WHERE, "--out", str(out)]
    assert main(command) == 2
    assert "its times suit 2027-02-08" in capsys.readouterr().err
    assert not out.exists()
    if days == 10:
        assert main([*command, "--first-day", "2027-02-18"]) == 2
        assert main([*command, "--first-day", "2027-02-08"]) == 0
        assert shares_within(ufuq.load_method(out), NEW_YORK, another_year())[2] == 1


def test_dates_one_day_out_are_pointed_out(read):
    rows = {day + timedelta(1): row for day, row in month_from(date(2027, 1, 8)).items()}
    assert "suit 2027-01-08 better" in dated_by_the_sun(read(plain_csv(rows))).warnings[0]


@pytest.mark.parametrize(
    "congregation",
    [
        lambda row: row["fajr"] + timedelta(minutes=35 - row["fajr"].minute % 15),
        lambda row: row["fajr"].replace(hour=6, minute=15),
        lambda row: row["sunrise"] - timedelta(minutes=30),
    ],
    ids=["quarter hours", "fixed", "before sunrise"],
)
def test_sehri_beside_a_congregations_fajr_is_the_dawn(read, congregation):
    rows = month_from(date(2027, 2, 8))
    lines = [f"{day},{six(row)},{congregation(row):%H:%M}" for day, row in rows.items()]
    printed = read("\n".join([f"Date,{SIX.replace('Fajr', 'Sehri Ends')},Fajr", *lines]))
    assert_times(printed, rows)
    assert printed.imsak_minutes == 0
    assert "congregation" in printed.warnings[0]


@pytest.mark.parametrize(
    ("first", "held_at"),
    [
        (MARCH, lambda noon: noon.replace(hour=13, minute=0)),
        (MARCH, lambda noon: noon.replace(hour=13 if noon.dst() else 12, minute=12)),
        (date(2027, 1, 27), lambda noon: noon.replace(hour=12, minute=30)),
        (date(2027, 1, 1), lambda noon: max(noon, noon.replace(hour=12, minute=5))),
    ],
    ids=["one o'clock", "no round time", "while the transit stands still", "held back"],
)
def test_a_fixed_dhuhr_is_not_fitted(read, first, held_at):
    rows = month_from(first)
    for row in rows.values():
        row["dhuhr"] = held_at(row["dhuhr"])
    printed = read(plain_csv(rows))
    assert set(printed.times) == set(EVENTS) - {"dhuhr"}
    assert "congregation" in printed.warnings[0]


@pytest.mark.parametrize(
    ("event", "days", "margin"),
    [
        ("dhuhr", slice(60, 200, 2), lambda n: n // 4),
        ("maghrib", slice(90, 200, 2), lambda n: 1 + max(0, 18 - abs(n - 27) * 2 // 3)),
    ],
)
def test_a_margin_that_falls_away_is_not_carried_on_past_the_sun(read, event, days, margin):
    rows = adhan_rows(NEW_YORK, year_of(2027)[days], "NORTH_AMERICA")
    for n, row in enumerate(rows.values()):
        row[event] += timedelta(minutes=margin(n))
    method = fit_timetable(read(plain_csv(rows))).method
    for day in year_of(2030, step=3):
        times = ufuq.prayer_times(NEW_YORK, day, method)
        rounding = timedelta(seconds=35)
        assert hour_angle_deg(NEW_YORK, times.dhuhr + rounding) > 0
        assert altitude_deg(NEW_YORK, times.maghrib + rounding) < -50 / 60


@pytest.mark.parametrize(("top", "cell"), [("", "{}"), ("March 2027\n", "{.day}")])
def test_two_half_months_side_by_side(read, top, cell):
    rows = month_from(MARCH, 31)
    lines = [f"{cell.format(day)},{six(row)}" for day, row in rows.items()]
    pairs = map(",,".join, zip(lines[:16], [*lines[16:], ""], strict=True))
    assert_times(read("\n".join([f"{top}Date,{SIX},,Date,{SIX}", *pairs])), rows)


def test_two_months_that_share_a_column_of_days_are_refused(read):
    both = zip(month_from(MARCH).values(), month_from(date(2027, 4, 1)).values(), strict=True)
    lines = [f"{n},{six(march)},{six(april)}" for n, (march, april) in enumerate(both, 1)]
    with pytest.raises(ufuq.UfuqError, match="side by side"):
        read("\n".join(["March 2027", f"Day,{SIX},{SIX}", *lines]))


@pytest.mark.parametrize("separator", [",", ";"])
def test_days_across_are_turned(read, separator):
    grid = [line.split(",") for line in plain_csv(month_from(MARCH)).splitlines()]
    text = "\n".join(map(separator.join, zip(*grid, strict=True)))
    assert_times(read(text), month_from(MARCH))


@pytest.mark.parametrize(("whole", "part"), [("%H:%M", "%M"), ("%H.%M", "%M"), ("%H:%M", ":%M")])
def test_hours_printed_only_when_they_change(read, whole, part):
    rows, lines, hours = month_from(MARCH), [f"Date,{SIX}"], {}
    for day, row in rows.items():
        cells = [t.strftime(part if hours.get(e) == t.hour else whole) for e, t in row.items()]
        hours = {event: moment.hour for event, moment in row.items()}
        lines.append(",".join([str(day), *cells]))
    assert_times(read("\n".join(lines)), rows)


@pytest.mark.parametrize("is_swapped", [True, False])
def test_a_workbook_that_made_dates_of_the_days_up_to_the_twelfth(tmp_path, is_swapped):
    rows, book = month_from(MARCH, 45), Workbook()
    book.active.append(["Date", *EVENTS])
    for day, row in rows.items():
        cell = f"{day:%d/%m/%Y}"
        if day.day <= 12:
            cell = date(day.year, day.day, day.month) if is_swapped else day
        book.active.append([cell, *six(row).split(",")])
    book.save(tmp_path / "table.xlsx")
    assert_times(read_printed(tmp_path / "table.xlsx", NEW_YORK, Layout()), rows)


def test_every_row_that_is_passed_over_is_counted(read):
    notes = read(plain_csv(month_from(MARCH)) + "A footnote\n" * 8).notes
    assert notes[5:] == ["Passed over 3 more rows of text."]
