"""One mosque's month with its congregations, as many kinds of file."""

import json
from datetime import date, timezone
from itertools import groupby
from math import isnan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

import ufuq
from support.mosques import COLUMNS, DETROIT, PRAYERS, october
from support.timetables import EVENTS
from ufuq_trainer.timetable.clock import instants
from ufuq_trainer.timetable.congregations.days import Days
from ufuq_trainer.timetable.congregations.written import written_times
from ufuq_trainer.timetable.curves import Curves
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import read_printed

IQAMAHS = tuple(f"{prayer}_iqamah" for prayer in PRAYERS)
IN_BLOCKS = (*EVENTS, *IQAMAHS)
NO_MAGHRIB = tuple(column for column in COLUMNS if column != "maghrib_iqamah")
PAIRS = "Fajr,Iqamah,Sunrise,Dhuhr,Iqamah,Asr,Iqamah,Maghrib,Iqamah,Isha,Iqamah"


def short(moment):
    return f"{moment:%I:%M}".lstrip("0")


def lines(lead, columns=COLUMNS, gap=",", clock=short, same=None, maghrib=None):
    """`same` stands for an iqamah that has not changed, and `maghrib` for Maghrib's."""
    before = {}
    for day, row in october().items():
        cells = {column: clock(row[column]) for column in columns}
        shown = {
            column: same
            if same is not None and "_" in column and before.get(column) == cell
            else cell
            for column, cell in cells.items()
        }
        before = cells
        shown |= {"maghrib_iqamah": maghrib} if maghrib else {}
        yield gap.join([lead.format(d=day), *shown.values()])


def text(top, *args, **kwargs):
    return "\n".join([top, *lines(*args, **kwargs)])


def clocks(row, columns):
    return {column: f"{row[column]:%H:%M}" for column in columns}


def by_month(value):
    months = groupby(october().items(), lambda item: item[0].month)
    return {str(m): {str(day.day): value(row) for day, row in rows} for m, rows in months}


def ranges():
    """Congregations in a list of their own, one entry for each run of days."""
    rows = october()
    runs = groupby(rows, lambda day: (day.month, clocks(rows[day], IQAMAHS)))
    for (month, held), run in runs:
        days = [each.day for each in run]
        span = {"month": month, "date_range": f"{days[0]}-{days[-1]}"}
        yield span | {name.removesuffix("_iqamah"): each for name, each in held.items()}


def by_prayer(top, line):
    """`line` has the day, the prayer's name, its start, and its iqamah."""
    rows = (
        line.format(d=day, name=event, start=row[event], held=held and short(held))
        for day, row in october().items()
        for event in EVENTS
        for held in [row.get(f"{event}_iqamah", "")]
    )
    return "\n".join([top, *rows])


def by_turns(top, starts, held):
    """A row of starts, and under it a row of iqamahs."""
    rows = (
        f"{first}\n{second.replace(',', ',,', 2).replace(',,', ',', 1)}"
        for first, second in zip(lines(starts, EVENTS), lines(held, IQAMAHS), strict=True)
    )
    return "\n".join([top, *rows])


SIX = "Fajr,Sunrise,Dhuhr,Asr,Maghrib,Isha"
FILES = {
    "a row for each prayer": lambda: by_prayer(
        "Date,Prayer,Adhan,Iqamah", "{d},{name},{start:%H:%M},{held}"
    ),
    "a row for each prayer, dated by its start": lambda: by_prayer(
        "Prayer,Begins,Jamaat", "{name},{start},{held}"
    ),
    "starts and iqamahs by turns": lambda: by_turns(f"Date,{SIX}", "{d}", "Iqamah"),
    "a second table": lambda: (
        text(f"Date,{SIX}", "{d}", EVENTS)
        + text("\nJamaat times\nFrom,Fajr,Dhuhr,Asr,Maghrib,Isha", "{d}", IQAMAHS)
    ),
    "an iqamah in a footnote": lambda: (
        text(",".join(["date", *NO_MAGHRIB]), "{d}", NO_MAGHRIB)
        + "\nMaghrib jamaat is 5 minutes after sunset"
    ),
    "am at noon": lambda: text(
        f"Date,{PAIRS}", "{d}", clock=lambda t: f"{short(t)} {'am' if t.hour < 14 else 'pm'}"
    ),
    "in UTC": lambda: text(
        f"Date,{PAIRS}", "{d}", clock=lambda t: f"{t.astimezone(timezone.utc):%Y-%m-%dT%H:%M:%SZ}"
    ),
    "JSON numbers": lambda: json.dumps(
        [
            {column: int(row[column].timestamp()) for column in NO_MAGHRIB} | {"maghrib_iqamah": 5}
            for row in october().values()
        ]
    ),
    "JSON lists that begin with the day": lambda: json.dumps(
        {
            month: [[int(day), *cells] for day, cells in days.items()]
            for month, days in by_month(lambda row: [short(row[c]) for c in COLUMNS]).items()
        }
    ),
    "bare Iqamah headings": lambda: text(f"Date,{PAIRS}", "{d}"),
    "dittos": lambda: text(f"Date,{PAIRS}", "{d}", same='""""'),
    "dittos typed by hand": lambda: text(f"Date,{PAIRS}", "{d}", same='"'),
    "empty cells": lambda: text(f"Date,{PAIRS}", "{d:%m/%d/%Y}", same=""),
    "minutes after": lambda: text(f"Date,{PAIRS}", "{d}", maghrib="5 mins after adhan"),
    "plus five": lambda: text(f"Date,{PAIRS}", "{d}", maghrib="+5"),
    "two rows of headings": lambda: text(
        "Our Masjid 2026\n,,Fajr,,Sunrise,Dhuhr,,Asr,,Maghrib,,Isha\n"
        "Day,Date,Adhan,Jamaat,,Adhan,Jamaat,Adhan,Jamaat,Adhan,Jamaat,Adhan,Jamaat",
        "{d:%a},{d:%d %b}",
    ),
    "blocks": lambda: text(
        ",Beginning,,,,,,Jama'ah\nDate,Fajr,Sunrise,Zuhr,Asr,Maghrib,Isha,Fajr,Zuhr,Asr,Maghrib,Isha",
        "{d}",
        IN_BLOCKS,
    ),
    "blocks with the same headings": lambda: text(
        "Date,Fajr,Sunrise,Zuhr,Asr,Maghrib,Isha,Fajr,Zuhr,Asr,Maghrib,Isha", "{d}", IN_BLOCKS
    ),
    "unknown headings": lambda: text("Siku,Tarehe,a,b,c,d,e,f,g,h,i,j,k", "{d:%a},{d:%d %b}"),
    "unknown blocks": lambda: text("x,a,b,c,d,e,f,g,h,i,j,k", "{d}", IN_BLOCKS),
    "unknown, right to left": lambda: text("x,a,b,c,d,e,f,g,h,i,j,k", "{d}", COLUMNS[::-1]),
    "PDF": lambda: text(
        f"Our Masjid, October 2026\nDate Day {PAIRS.replace(',', ' ')}", "{d.day} {d:%a}", gap=" "
    ),
    "PDF with am and pm": lambda: text(
        "Fajr Sunrise Dhuhr Asr Maghrib Isha\nAdhan Iqamah Adhan Iqamah Adhan Iqamah",
        "{d:%a, %b} {d.day}",
        gap="   ",
        clock=lambda moment: f"{short(moment)} {moment:%p}",
    ),
    "PDF with empty cells": lambda: text("Prayer times", "{d:%d.%m.%Y}", gap=" ", same=""),
    "PDF with dittos": lambda: text(
        "Times", "{d:%d %B %Y}", IN_BLOCKS, gap=" ", same='"', maghrib="5 min after"
    ),
    "no month or year": lambda: text(f"Date,Day,{PAIRS}", "{d.day},{d:%a}"),
    "bare minutes": lambda: text(f"Date,{PAIRS}", "{d}", maghrib="5"),
    "JSON hours and minutes": lambda: json.dumps(
        {"year": 2026}
        | {"days": by_month(lambda row: [[row[c].hour, row[c].minute] for c in COLUMNS])}
    ),
    "JSON prayers by name": lambda: json.dumps(
        [
            {"date": str(day), "prayers": [{"name": c, "at": short(row[c])} for c in COLUMNS]}
            for day, row in october().items()
        ]
    ),
    "JSON rows": lambda: json.dumps(
        [{"date": str(day)} | clocks(row, COLUMNS) for day, row in october().items()]
    ),
    "JSON by date": lambda: json.dumps(
        {
            "times": {
                str(day): {"begins": clocks(row, EVENTS)}
                | {"jamaat": {p: f"{row[f'{p}_iqamah']:%H:%M} (EST)" for p in PRAYERS}}
                for day, row in october().items()
            }
        }
    ),
    "JSON by column": lambda: json.dumps(
        {"date": list(map(str, october()))}
        | {name: [row[name].isoformat() for row in october().values()] for name in COLUMNS}
    ),
    "JSON lists by month": lambda: json.dumps(
        {
            "year": 2026,
            "calendar": by_month(lambda row: list(clocks(row, EVENTS).values())),
            "iqamaCalendar": by_month(lambda row: list(clocks(row, IQAMAHS).values())),
        }
    ),
    "JSON with ranges": lambda: json.dumps(
        {
            "year": 2026,
            "prayer_times": [
                {"month": day.month, "date": day.day} | clocks(row, EVENTS)
                for day, row in october().items()
            ],
            "iqamah_times": list(ranges()),
        }
    ),
}


def read(folder, content, **layout):
    (folder / "table.txt").write_text(content, "utf-8")
    return read_printed(folder / "table.txt", DETROIT, Layout(this_year=2027, **layout))


def held_in(printed):
    """Each congregation's minutes on the clock, on the table's days."""
    days = Days(DETROIT, printed.dates, ufuq.get_method("isna", rounding="nearest"))
    for event, each in instants(printed, Curves(DETROIT, printed.dates)).minutes.items():
        days.starts[event][days.rows] = each + days.offsets[days.rows]
    minutes = written_times(printed, days, 0 * days.rows).minutes | days.starts
    return {column: each[days.rows].tolist() for column, each in minutes.items()}


def assert_whole(printed):
    assert printed.dates == list(october())
    assert not printed.unreadable
    found = held_in(printed)
    for column in COLUMNS:
        expected = [row[column].hour * 60 + row[column].minute for row in october().values()]
        assert found.get(column) == expected, column


@pytest.mark.parametrize("kind", FILES)
def test_every_start_and_iqamah_is_read(tmp_path, kind):
    assert_whole(read(tmp_path, FILES[kind]()))


def test_congregations_on_a_sheet_of_their_own(tmp_path):
    book = Workbook()
    for name, columns in (("Adhan", EVENTS), ("Iqamah", IQAMAHS)):
        sheet = book.create_sheet(name)
        sheet.append(["Date", *(each.removesuffix("_iqamah") for each in columns)])
        for day, row in october().items():
            sheet.append([day, *(row[each].time() for each in columns)])
    book.save(tmp_path / "table.xlsx")
    assert_whole(read_printed(tmp_path / "table.xlsx", DETROIT, Layout()))


@pytest.mark.parametrize(
    ("top", "on_friday", "foot"),
    [
        (",Jumu'ah 1,Jumu'ah 2", ",2:00,3:00", ""),
        (",Jummah", ",2:00 pm & 3:00 pm", ""),
        (",x,y", ",2:00,3:00", ""),
        ("", "", "\nJumu'ah prayers: 2:00 pm and 3:00 pm"),
    ],
)
def test_jumuahs(tmp_path, top, on_friday, foot):
    rows = zip(october(), lines("{d}"), strict=True)
    body = [line + on_friday * (day.weekday() == 4) for day, line in rows]
    found = held_in(read(tmp_path, "\n".join([f"Date,{PAIRS}{top}", *body]) + foot))
    assert (found["jumuah"][1], found["jumuah_2"][8]) == (14 * 60, 15 * 60)
    assert found["jumuah"][0] != found["jumuah"][0]


def test_an_unexplained_column_can_be_named_or_left_out(tmp_path):
    content = "\n".join([f"Date,{PAIRS},Halaqa", *(f"{line},21:30" for line in lines("{d}"))])
    with pytest.raises(ufuq.UfuqError, match='--column "ignore=Halaqa"'):
        read(tmp_path, content)
    assert_whole(read(tmp_path, content, columns={"halaqa": "ignore"}))
    assert "taraweeh" in read(tmp_path, content, columns={"13": "taraweeh"}).congregations
    with pytest.raises(ufuq.UfuqError, match="no column 'Lesson'"):
        read(tmp_path, content, columns={"Lesson": "ignore"})


def test_a_maghrib_that_is_printed_only_among_the_congregations_is_its_start_too(tmp_path):
    columns = [each for each in COLUMNS if each != "maghrib"]
    printed = read(tmp_path, text(",".join(["date", *columns]), "{d}", columns))
    assert held_in(printed)["maghrib"] == held_in(printed)["maghrib_iqamah"]


def test_a_row_for_a_run_of_days_serves_each_of_them(tmp_path):
    rows = {day: row for day, row in october().items() if day.day % 3 == 1 and day.month == 10}
    body = [
        f"{d.day}-{min(d.day + 2, 31)}," + ",".join(clocks(rows[d], EVENTS).values()) for d in rows
    ]
    printed = read(tmp_path, "\n".join(["October 2026", f"Date,{SIX}", *body]))
    isha = rows[date(2026, 10, 4)]["isha"]
    assert len(printed.dates) == 31
    assert held_in(printed)["isha"][3:6] == [isha.hour * 60 + isha.minute] * 3


def test_times_that_would_be_lost_are_not_passed_over_in_silence(tmp_path):
    starts = text(f"Date,{SIX}", "{d}", EVENTS)
    with pytest.raises(ufuq.UfuqError, match="line 42: these times have no valid date"):
        read(tmp_path, starts + "\nweek,6:45,,2:00,5:00,,8:30" * 6)
    (warning,) = read(tmp_path, starts + "\nIqamah: Fajr 6:45 and Isha 8:30").warnings
    assert "was not read" in warning
    slid = text(f"Date,{SIX.replace('Isha', 'Maghrib Iqamah')}", "{d}", EVENTS)
    with pytest.raises(ufuq.UfuqError, match='--column "isha=Maghrib Iqamah"'):
        read(tmp_path, slid)
    assert "isha" in read(tmp_path, slid, columns={"Maghrib Iqamah": "isha"}).times


@pytest.mark.parametrize("words", ["various", "10 min after Maghrib"])
def test_an_iqamah_that_cannot_be_read_is_not_the_one_above(tmp_path, words):
    body = list(lines("{d}"))
    body[5] = f"{body[5].rpartition(',')[0]},{words}"
    printed = read(tmp_path, "\n".join([f"Date,{PAIRS}", *body]))
    assert printed.unreadable == [f"line 7: isha_iqamah {words!r} is not a time"]
    assert isnan(held_in(printed)["isha_iqamah"][5])


def test_weekdays_settle_the_order_of_day_and_month(tmp_path):
    content = "\n".join([f"Day,Date,{PAIRS}", *list(lines("{d:%a},{d:%m/%d/%Y}"))[:9]])
    assert read(tmp_path, content).dates == list(october())[:9]


def test_weekdays_or_clock_changes_settle_the_year(tmp_path):
    with_weekdays = text(f"Day,Date,{PAIRS}", "{d:%a},{d:%d %b}")
    assert read(tmp_path, with_weekdays).dates[0] == date(2026, 10, 1)
    assert read(tmp_path, text(f"Date,{PAIRS}", "{d:%d %b}")).dates[0] == date(2026, 10, 1)
    with pytest.raises(ufuq.UfuqError, match="1 October a Thursday, as in 2026 but not in 2025"):
        read(tmp_path, with_weekdays, year=2025)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"days": [', "not valid JSON"),
        ('{"name": "ours"}', "no list of days"),
        ("[" * 30 + "]" * 30, "nested more than 20"),
        ("[" + "[]," * 1_000_000, "limit of 1,000,000 values"),
        ("5:00\n" * 40, "no rows of a date and its clock times"),
        ("const days = " + FILES["JSON rows"](), "not valid JSON"),
        ("<table><tr><td>5:00</td></tr></table>", "is HTML or XML"),
        (("2027-01-01" + ",5:00" * 99 + "\n") * 10_001, "limit of 1,000,000 cells"),
        ("5:00," * 3_300_000, "limit of 16,000,000 characters"),
        ("[" * 100_000, "nested more than 20"),
        (json.dumps([{"date": "1", "fajr": f"5:{n % 2}0"} for n in range(40_001)]), "40,000 rows"),
        ("1 5:00 6:00 7:00\n" * 40_001, "limit of 40,000 rows"),
        ("1 " + "5:00 " * 31, "over 30 times on a line"),
    ],
    ids=lambda value: value[:20],
)
def test_limits_and_damage(tmp_path, content, message):
    with pytest.raises(ufuq.UfuqError, match=message):
        read(tmp_path, content)


SCRAPS = ["", " ", "\n", ",", '"', "5:30", "+5", "31", "Feb", "{}", "[]", "null", '"fajr":', "٣"]


@settings(max_examples=40)
@given(
    st.sampled_from(list(FILES)),
    st.lists(
        st.tuples(st.integers(0, 1500), st.integers(0, 6), st.sampled_from(SCRAPS)), max_size=5
    ),
)
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, kind, edits):
    content = FILES[kind]()
    for at, size, scrap in edits:
        content = content[:at] + scrap + content[at + size :]
    try:
        printed = read(tmp_path_factory.getbasetemp(), content)
    except ufuq.UfuqError:
        return
    assert all(
        len(e.minutes) == len(printed.dates)
        for e in (printed.times | printed.congregations).values()
    )


@settings(max_examples=40)
@given(
    st.recursive(
        st.sampled_from([None, 1, 2027, "5:30", "2027-01-05", "1-9", "+5", "x", 1e300]),
        lambda inner: (
            st.lists(inner, max_size=6)
            | st.dictionaries(st.sampled_from(["1", "date", "fajr", "name", "may", ""]), inner)
        ),
        max_leaves=25,
    )
)
def test_any_json_is_refused_with_a_message(tmp_path_factory, value):
    with pytest.raises(ufuq.UfuqError):
        read(tmp_path_factory.getbasetemp(), json.dumps([value]))
