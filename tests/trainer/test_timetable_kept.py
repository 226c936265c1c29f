"""What a fitted method gives on its table's dates, in other years, and in other places."""

import csv
import json
from datetime import date, datetime, timedelta

import pytest
from openpyxl import load_workbook

import ufuq
from support.ephem_sun import altitude_deg
from support.mosques import COLUMNS, DETROIT, MINUTE, given_by, mosque_rows
from support.timetables import EVENTS, adhan_rows, plain_csv, year_of
from ufuq._cli import main as ufuq_main
from ufuq_trainer.commands import main
from ufuq_trainer.timetable.fit import fit_timetable
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import read_printed


def fitted(path, place, **layout):
    return fit_timetable(read_printed(path, place, Layout(this_year=2027, **layout)))


def announced(row):
    """The Jumu'ah takes the place of Dhuhr's iqamah."""
    return row | {"dhuhr_iqamah": row["jumuah"][0]} if row["jumuah"] else row


def fitted_rows(folder, rows, place=DETROIT):
    (folder / "table.csv").write_text(plain_csv(rows))
    return fitted(folder / "table.csv", place)


@pytest.fixture(scope="module")
def year():
    return mosque_rows(date(2026, 1, 1), 365)


@pytest.fixture(scope="module")
def method(tmp_path_factory, year):
    lines = [",".join(["date", *COLUMNS, "jumuah"])]
    for day, row in year.items():
        jumuahs = "/".join(f"{each:%H:%M}" for each in row["jumuah"])
        lines.append(",".join([str(day), *(f"{row[each]:%H:%M}" for each in COLUMNS), jumuahs]))
    folder = tmp_path_factory.mktemp("mosque")
    (folder / "table.csv").write_text("\n".join(lines))
    fitted(folder / "table.csv", DETROIT).method.save(folder / "ours.json")
    assert (folder / "ours.json").stat().st_size < 5000
    return ufuq.load_method(folder / "ours.json")


def test_the_rules_are_learned_in_words(method):
    assert method.iqamah == {
        "fajr": "20 min after, rounded up to 15; 10 min after in Ramadan",
        "dhuhr": "13:00; 14:00 in summer time; 13:30 on Saturday and Sunday; "
        "14:30 in summer time on Saturday and Sunday",
        "asr": "10 min after, rounded up to 15, changing on Sunday",
        "maghrib": "5 min after",
        "isha": "5 min after, rounded up to 10, not before 19:30",
    }
    assert method.jumuah == "13:00 and 14:00; 14:00 and 15:00 in summer time"


def test_the_tables_own_dates_are_exact(method, year):
    for day, row in year.items():
        assert given_by(method, DETROIT, day) == announced(row)


def test_the_rules_carry_on_into_another_year(method):
    rows, ruled = mosque_rows(date(2029, 1, 1), 365), method.replace(other_years="rule")
    given = {day: given_by(ruled, DETROIT, day) for day in rows}
    for column in (*COLUMNS, "jumuah"):
        assert sum(given[day].get(column) == rows[day][column] for day in rows) > 0.7 * len(rows)
    assert not any(ufuq.prayer_times(DETROIT, day, method).estimated for day in rows)


@pytest.mark.parametrize("other", [2019, 2027, 2028, 2041])
def test_a_repeated_table_keeps_its_dates_and_moves_its_clock_changes(method, year, other):
    repeating = method.replace(other_years="repeat")
    for day, row in year.items():
        given = given_by(repeating, DETROIT, moved := day.replace(year=other))
        for event in EVENTS:
            assert given[event].timestamp() - row[event].timestamp() == (moved - day).days * 86400
    before, leap, after = (
        given_by(repeating, DETROIT, date(2028, 2, 28) + timedelta(n)) for n in range(3)
    )
    assert before["maghrib"].time() <= leap["maghrib"].time() <= after["maghrib"].time()


@pytest.mark.parametrize("other", [2027, 2028, 2029, 2060])
def test_other_years_are_as_cautious_as_a_table_drawn_by_hand(by_hand, other):
    method, rows = by_hand
    for day in list(rows)[1:-1]:
        if day.day % 10 in (2, 3, 4, 5):
            times = ufuq.prayer_times(DETROIT, day.replace(year=other), method)
            # 0.06° is twenty seconds: rows in whole minutes give the Sun's pace no better.
            for event in ("fajr", "maghrib"):
                printed = altitude_deg(DETROIT, rows[day][event])
                assert altitude_deg(DETROIT, getattr(times, event)) < printed + 0.06
            assert times.fajr - times.imsak >= 10 * MINUTE


@pytest.fixture(scope="module")
def by_hand(tmp_path_factory):
    """For eight days in twenty its Fajr and Maghrib have margins that no rule would learn."""
    rows = adhan_rows(DETROIT, year_of(2026)[31:120], "NORTH_AMERICA")
    for day, row in rows.items():
        margin = MINUTE * (day.day % 20 < 8)
        row["fajr"] -= margin
        row["maghrib"] += margin
    return fitted_rows(tmp_path_factory.mktemp("hand"), rows).method, rows


def test_times_outside_the_tables_seasons_or_columns_are_marked(tmp_path):
    rows = adhan_rows(DETROIT, year_of(2026)[31:59], "NORTH_AMERICA")
    without_asr = {day: {e: t for e, t in row.items() if e != "asr"} for day, row in rows.items()}
    method = fitted_rows(tmp_path, without_asr).method
    for day in (date(2026, 2, 10), date(2031, 2, 28)):
        assert ufuq.prayer_times(DETROIT, day, method).estimated == {"asr": "extrapolated"}
    june = ufuq.prayer_times(DETROIT, date(2026, 6, 20), method)
    assert june.estimated == dict.fromkeys((*EVENTS, "imsak"), "extrapolated")
    assert ufuq.next_prayer(DETROIT, june.maghrib, method).estimated == "extrapolated"


def test_another_city_is_refused_unless_the_user_allows_it(method, year):
    day, chicago = date(2026, 5, 5), ufuq.Place(41.88, -87.63, "America/Chicago")
    dearborn = ufuq.Place(42.32, -83.18, "America/Detroit")
    assert given_by(method, dearborn, day) == year[day]
    with pytest.raises(ufuq.UfuqError, match=r"fitted for 42\.33, -83\.05.*elsewhere"):
        ufuq.prayer_times(chicago, day, method)
    there = ufuq.prayer_times(chicago, day, method.replace(elsewhere="rule"))
    assert (
        abs(there.maghrib - adhan_rows(chicago, [day], "NORTH_AMERICA")[day]["maghrib"]) <= MINUTE
    )
    assert there.estimated["maghrib"] == "extrapolated"


def test_a_users_changes_are_not_hidden_by_the_table(method, year):
    day = date(2026, 5, 5)
    hanafi = adhan_rows(DETROIT, [day], "NORTH_AMERICA", hanafi=True)[day]["asr"]
    times = ufuq.prayer_times(DETROIT, day, method.replace(asr_factor=2, offsets={"fajr": 5}))
    assert abs(times.asr - hanafi) <= MINUTE
    assert (times.fajr, times.isha) == (year[day]["fajr"] + 5 * MINUTE, year[day]["isha"])
    assert times.imsak == year[day]["fajr"] - 10 * MINUTE


def test_misprints_are_not_kept_and_an_irregular_iqamah_is(tmp_path):
    clean = mosque_rows(date(2026, 10, 1), 40)
    rows = {day: {column: row[column] for column in COLUMNS} for day, row in clean.items()}
    slip, event = date(2026, 10, 9), date(2026, 10, 20)
    rows[slip]["maghrib"] -= 10 * MINUTE
    rows[slip]["asr_iqamah"] -= 60 * MINUTE
    rows[event]["isha_iqamah"] += 25 * MINUTE
    fit = fitted_rows(tmp_path, rows)
    given = given_by(fit.method, DETROIT, slip)
    assert abs(given["maghrib"] - clean[slip]["maghrib"]) <= MINUTE
    assert given["asr_iqamah"] == clean[slip]["asr_iqamah"]
    assert "asr_iqamah on 2026-10-09" in fit.congregations.slips[0]
    assert given_by(fit.method, DETROIT, event)["isha_iqamah"] == rows[event]["isha_iqamah"]
    edited = fit.method.replace(iqamah={**fit.method.iqamah, "isha": "22:00"})
    assert f"{given_by(edited, DETROIT, event)['isha_iqamah']:%H:%M}" == "22:00"


def test_slips_that_run_over_several_rows_are_not_kept(tmp_path):
    clean = dict(list(mosque_rows(date(2026, 10, 1), 40).items())[:25])
    rows = {day: {event: row[event] for event in EVENTS} for day, row in clean.items()}
    for row in list(rows.values())[5:9]:
        row["isha"] -= 120 * MINUTE
    method = fitted_rows(tmp_path, rows).method
    for day, row in clean.items():
        given = given_by(method, DETROIT, day)
        assert all(abs(given[event] - row[event]) <= MINUTE for event in EVENTS)


def test_an_isha_that_is_not_printed_begins_before_its_iqamah(tmp_path):
    columns = ("sunrise", "maghrib", "isha_iqamah")
    rows = list(mosque_rows(date(2026, 10, 1), 40).items())[:12]
    rows = {day: {column: row[column] for column in columns} for day, row in rows}
    method = fitted_rows(tmp_path, rows).method
    for day, row in rows.items():
        assert given_by(method, DETROIT, day)["isha_iqamah"] == row["isha_iqamah"]


def test_a_friday_with_fewer_jumuahs_than_the_rule_keeps_its_own(tmp_path):
    rows = mosque_rows(date(2026, 1, 1), 90)
    odd = date(2026, 2, 6)
    lines = [f"date,{','.join(EVENTS)},jumuah"]
    for day, row in rows.items():
        jumuahs = "/".join(f"{each:%H:%M}" for each in row["jumuah"][: 1 if day == odd else 2])
        lines.append(",".join([str(day), *(f"{row[each]:%H:%M}" for each in EVENTS), jumuahs]))
    (tmp_path / "table.csv").write_text("\n".join(lines))
    method = fitted(tmp_path / "table.csv", DETROIT).method
    for day, row in rows.items():
        assert given_by(method, DETROIT, day)["jumuah"] == row["jumuah"][: 1 if day == odd else 2]


def test_our_own_csv_is_read_back(tmp_path, method, year):
    method.save(tmp_path / "ours.json")
    where = ["--lat", "42.33", "--lon", "-83.05", "--tz", "America/Detroit"]
    sheet = ["--month", "2026-03", "--taraweeh", "22:00", "--out", str(tmp_path / "march.csv")]

    assert ufuq_main(["times", *where, "--method", str(tmp_path / "ours.json"), *sheet]) == 0
    assert main(["fit-timetable", sheet[-1], *where, "--out", str(tmp_path / "again.json")]) == 0
    again = ufuq.load_method(tmp_path / "again.json")
    assert again.taraweeh == "22:00"
    for day in (each for each in year if each.month == 3):
        assert given_by(again, DETROIT, day) == announced(year[day])


def csv_rows(path, separator=","):
    with open(path, encoding="utf-8-sig") as file:
        return list(csv.reader(file, delimiter=separator))[1:]


def sheffield_rows(path):
    month = json.loads(path.read_bytes())
    pairs = zip(month["prayer_times"], month["iqamah_times"], strict=True)
    return [[*starts.values(), *held.values()] for starts, held in pairs]


def edmonton_rows(path):
    rows = list(load_workbook(path, data_only=True).active.values)[1:]
    return [list(map(str, row)) for row in rows]


IQAMAHS = "fajr_iqamah dhuhr_iqamah asr_iqamah maghrib_iqamah isha_iqamah"
SIX = " ".join(EVENTS)
REAL = {
    "toronto.csv": (
        (43.65, -79.38, "America/Toronto"),
        date(2026, 1, 1),
        "- - " + " ".join(COLUMNS).replace(" asr ", " jumuah asr "),
        csv_rows,
    ),
    "edmonton.xlsx": (
        (53.5, -113.62, "America/Edmonton"),
        date(2023, 1, 1),
        "- - " + " ".join(COLUMNS),
        edmonton_rows,
    ),
    "birmingham_ramadan.csv": (
        (52.46, -1.82, "Europe/London"),
        date(2026, 2, 18),
        "- - imsak - sunrise - dhuhr asr maghrib isha taraweeh",
        csv_rows,
    ),
    "netherlands_ramadan.csv": (
        (52.09, 5.12, "Europe/Amsterdam"),
        date(2026, 2, 18),
        f"- - {SIX}",
        lambda path: csv_rows(path, ";"),
    ),
    "kosovo.csv": (
        (42.66, 21.17, "Europe/Belgrade"),
        date(2025, 1, 1),
        "- fajr fajr_iqamah sunrise dhuhr asr maghrib isha",
        csv_rows,
    ),
    "sheffield_january.json": (
        (53.36, -1.48, "Europe/London"),
        date(2026, 1, 1),
        f"- {SIX} - {IQAMAHS}",
        sheffield_rows,
    ),
    "made_up_ramadan.csv": (
        (50.72, -1.88, "Europe/London"),
        date(2027, 2, 8),
        f"- {SIX}",
        csv_rows,
    ),
    "nykoping_january.csv": (
        (58.75, 17.01, "Europe/Stockholm"),
        date(2024, 1, 1),
        f"- - {SIX}",
        lambda path: [[each.replace(".", ":") for each in row] for row in csv_rows(path, ";")],
    ),
    "tomsk.csv": ((56.49, 84.95, "Asia/Tomsk"), date(2025, 3, 1), "- fajr - - maghrib", csv_rows),
    "bolton_2026.csv": ((53.59, -2.43, "Europe/London"), date(2026, 1, 1), f"- {SIX}", csv_rows),
}


def test_edmontons_rules_give_weeks_that_were_hidden_from_them(data_dir, tmp_path):
    place = ufuq.Place(*REAL["edmonton.xlsx"][0])
    rows = edmonton_rows(data_dir / "mosques" / "edmonton.xlsx")
    shown = [row for at, row in enumerate(rows) if at // 7 % 5 != 2]
    (tmp_path / "t.csv").write_text("\n".join(map(",".join, [["date", "day", *COLUMNS], *shown])))
    method, misses = fitted(tmp_path / "t.csv", place).method, []
    for row in (row for row in rows if row not in shown):
        given = given_by(method, place, date.fromisoformat(row[0]))
        for column, cell in zip(COLUMNS, row[2:], strict=True):
            if "iqamah" in column and "/" not in cell:
                hour, minute, second = map(float, cell.split(":"))
                minutes = given[column].hour * 60 + given[column].minute
                misses.append(abs(minutes - (hour * 60 + minute + second / 60)))
    assert sum(miss < 3 for miss in misses) > 0.85 * len(misses)


@pytest.mark.parametrize("name", REAL)
def test_real_mosques_get_their_own_times(data_dir, name):
    where, first, columns, rows_of = REAL[name]
    place, path = ufuq.Place(*where), data_dir / "mosques" / name
    fit = fitted(path, place, year=2026 if name.startswith("sheffield") else None)
    rows, differing = rows_of(path), []
    assert (fit.printed.dates[0], len(fit.printed.dates)) == (first, len(rows))
    for on, row in zip(fit.printed.dates, rows, strict=True):
        day = ufuq.prayer_times(place, on, fit.method)
        given = given_by(fit.method, place, on) | {"imsak": day.imsak, "taraweeh": day.taraweeh}
        for column, cell in zip(columns.split(), row, strict=False):
            if column != "-" and cell and (column in given or "/" in cell):
                several = day.jumuah if "/" in cell or column == "jumuah" else [given[column]]
                for moment, text in zip(several, cell.split("/"), strict=True):
                    hour, minute, *second = map(float, text.split(":"))
                    printed = datetime.combine(on, datetime.min.time(), place.tz) + timedelta(
                        hours=hour, minutes=minute, seconds=sum(second)
                    )
                    assert moment.second == 0
                    if 60 <= (moment - printed).total_seconds() % 43200 <= 43200 - 60:
                        differing.append((on, column))
    listed = len(fit.congregations.slips) + sum(each.sum() for each in fit.misprints.values())
    assert len(differing) <= listed <= 3, differing
