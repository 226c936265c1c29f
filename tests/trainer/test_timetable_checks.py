"""A timetable is read rightly or not at all. The times are adhanpy's."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ufuq
from support.mosques import DETROIT, MINUTE, given_by
from support.timetables import EVENTS, adhan_rows, plain_csv, year_of
from ufuq_trainer.commands import main
from ufuq_trainer.data.user_table.calendar_words import named_in
from ufuq_trainer.timetable.fit import fit_timetable
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import read_printed

SIX = ",".join(EVENTS)


def days_from(first, count=30):
    return adhan_rows(DETROIT, [first + timedelta(n) for n in range(count)], "NORTH_AMERICA")


def table(rows, top, lead, tail=lambda day, row: ""):
    lines = (
        ",".join([lead.format(d=day), *(f"{row[e]:%H:%M}" for e in EVENTS)]) + tail(day, row)
        for day, row in rows.items()
    )
    return "\n".join([top, *lines])


@pytest.fixture
def read(tmp_path):
    def read(text, this_year=2027, **layout):
        (tmp_path / "t.csv").write_text(text, "utf-8")
        return read_printed(tmp_path / "t.csv", DETROIT, Layout(this_year=this_year, **layout))

    return read


@pytest.mark.parametrize(
    ("cells", "months"),
    [
        ("Thu 4 Mar|Fri 5 Mar|Sat 6 Mar|Sun 7 Mar", [3, 3, 3, 3]),
        ("Sat 6 Mar", [3]),
        ("mar. 5 janv.", [1]),
        ("lun 1 mar|mar 2 mar|mié 3 mar|jue 4 mar|mar 6 abr", [3, 3, 3, 3, 4]),
        ("lun|mar|mié|jue|vie", [None] * 5),
        ("Thu|Fri|Sat|Sun", [None] * 4),
        ("Isnin 1 Mac|Selasa 2 Mac|Ahad 3 Dec", [3, 3, 12]),
    ],
)
def test_a_column_has_one_language(cells, months):
    assert [each.month for each in named_in(cells.split("|"))] == months


def test_saturdays_in_march_stay_in_march(read):
    rows = days_from(date(2027, 2, 8))
    assert read(table(rows, f"Date,{SIX}", "{d:%a} {d.day} {d:%b}")).dates == list(rows)


@pytest.mark.parametrize("order", [None, "ymd"])
def test_a_29_february_does_not_choose_the_order_of_the_dates(read, order):
    rows = days_from(date(2018, 2, 10), 40)
    text = table(rows, f"date,{SIX}", "{d:%y-%m-%d}")
    last = next(line for line in text.splitlines() if line.startswith("18-02-28"))
    printed = read(text.replace(last, f"{last}\n18-02-29{last[8:]}"), date_order=order)
    assert (printed.dates, printed.unreadable) == (list(rows), ["line 21: no valid date"])


def test_a_table_with_no_year_is_a_past_one_unless_next_year_suits_too(read):
    text = table(days_from(date(2024, 1, 1)), f"Jan,Day,{SIX}", "{d.day},{d:%a}")
    assert read(text).dates[0] == date(2024, 1, 1)
    with pytest.raises(ufuq.UfuqError, match="both 2024 and 2029: pass --year"):
        read(text, this_year=2028)


def test_weekdays_refuse_the_year_in_which_a_file_was_exported(read):
    text = table(days_from(date(2026, 2, 18)), f"Exported 2024\nDate,{SIX}", "{d:%a %d %b}")
    with pytest.raises(ufuq.UfuqError, match="as in 2026 but not in 2024"):
        read(text)


def test_rows_that_do_not_suit_their_dates_stop_the_fit(tmp_path, capsys):
    rows = days_from(date(2026, 10, 1), 25)
    wrong = dict(rows)
    wrong[date(2026, 10, 6)] = rows[date(2026, 10, 16)]
    for day in (date(2026, 10, 20), date(2026, 10, 21)):  # a cell is missing
        moved = [rows[day][each] for each in ("fajr", *EVENTS[2:], "isha")]
        wrong[day] = dict(zip(EVENTS, moved, strict=True))
    (tmp_path / "t.csv").write_text(plain_csv(wrong))
    command = f"fit-timetable {tmp_path}/t.csv --lat 42.33 --lon -83.05 --tz America/Detroit"
    command = [*command.split(), "--out", str(tmp_path / "m.json")]
    skips = "--skip 2026-10-06 --skip 2026-10-20..2026-10-21"
    assert main(command) == 2
    error = capsys.readouterr().err
    assert "line 7 (2026-10-06), line 21 (2026-10-20), line 22" in error
    assert skips in error
    assert [each.name for each in tmp_path.iterdir()] == ["t.csv"]
    assert main([*command, *skips.split()]) == 0
    method = ufuq.load_method(tmp_path / "m.json")
    for day, row in rows.items():
        assert all(abs(given_by(method, DETROIT, day)[e] - row[e]) <= MINUTE for e in EVENTS)


@pytest.mark.parametrize("note", ["Halaqa 15 min after Isha", "isha:+1"])
def test_a_note_is_not_a_column_of_times(read, note):
    def tail(day, row):
        return f",14:00,{note}" if day.weekday() == 4 else ",,"

    printed = read(table(days_from(date(2026, 10, 1)), f"date,{SIX},jumuah,Notes", "{d}", tail))
    assert list(printed.congregations) == ["jumuah"]
    assert printed.congregations["jumuah"].minutes[1] == 14 * 60


def test_a_guess_does_not_take_the_name_that_a_heading_has(read):
    def tail(day, row):
        return ",14:00,15:00" if day.weekday() == 4 else ",,"

    with pytest.raises(ufuq.UfuqError, match='--column "ignore=Class"'):
        read(table(days_from(date(2026, 10, 1)), f"date,{SIX},jumuah,Class", "{d}", tail))


def test_an_iqamah_that_equals_its_start_is_kept(read):
    rows = days_from(date(2026, 10, 1))
    text = table(rows, f"date,{SIX},maghrib", "{d}", lambda _, row: f",{row['maghrib']:%H:%M}")
    assert fit_timetable(read(text)).method.iqamah == {"maghrib": "0 min after"}


def test_a_ramadan_sheet_with_round_iqamahs_is_not_only_iqamahs(read):
    rows = days_from(date(2026, 2, 18), 15)
    lines = [
        f"{d},{e['fajr']:%H:%M},6:30,1:30,4:30,{e['maghrib']:%H:%M},8:00" for d, e in rows.items()
    ]
    printed = read("\n".join(["Date,Sehri,Fajr,Zuhr,Asr,Iftar,Isha", *lines]))
    assert (set(printed.times), len(printed.congregations)) == ({"fajr", "maghrib"}, 4)


def test_two_columns_that_disagree_are_not_cut_to_one(read):
    top, rows = f"date,{SIX},Isha Iqamah,Isha Jamaat", days_from(date(2026, 10, 1))
    with pytest.raises(ufuq.UfuqError, match='--column "ignore=Isha Jamaat"'):
        read(table(rows, top, "{d}", lambda *_: ",21:00,21:30"))


def test_repeats_in_a_table_that_was_left_unfinished_teach_nothing(read):
    typed = {date(2026, 1, 1): "19:00", date(2026, 2, 12): "19:30", date(2026, 2, 13): "19:30"}
    rows = days_from(date(2026, 1, 1), 90)
    text = table(rows, f"date,{SIX},isha_iqamah", "{d}", lambda day, _: f",{typed.get(day, '')}")
    method = fit_timetable(read(text)).method
    assert f"{given_by(method, DETROIT, date(2026, 1, 10))['isha_iqamah']:%H:%M}" == "19:00"
    for day in year_of(2027):
        times = ufuq.prayer_times(DETROIT, day, method)
        assert times.iqamah["isha"] > times.isha


def test_a_friday_time_before_dhuhr_is_the_jumuah(read):
    rows = days_from(date(2026, 7, 1))

    def tail(day, row):
        return ",13:15" if day.weekday() == 4 else ",14:00"

    method = fit_timetable(read(table(rows, f"date,{SIX},dhuhr_iqamah", "{d}", tail))).method
    assert f"{given_by(method, DETROIT, date(2026, 7, 10))['jumuah'][0]:%H:%M}" == "13:15"


@settings(max_examples=6)
@given(st.integers(0, 19), st.integers(2, 70), st.sampled_from([("fajr", -1), ("maghrib", 1)]))
def test_a_repair_never_shortens_the_fast(tmp_path_factory, row, minutes, slip):
    (event, side), rows = slip, days_from(date(2026, 3, 10), 20)
    day = list(rows)[row]
    rows[day][event] += side * minutes * MINUTE
    (path := tmp_path_factory.getbasetemp() / "slip.csv").write_text(plain_csv(rows))
    printed = read_printed(path, DETROIT, Layout())
    if minutes > 27:
        with pytest.raises(ufuq.UfuqError, match=f"shorten the fast.* --skip {day}"):
            fit_timetable(printed)
    elif minutes < 23:
        assert given_by(fit_timetable(printed).method, DETROIT, day)[event] == rows[day][event]
