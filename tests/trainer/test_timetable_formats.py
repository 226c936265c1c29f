"""PDFs, other workbooks, several files, and the formats that are refused."""

import zipfile
from datetime import date
from itertools import groupby

import matplotlib
import pytest
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

import ufuq
from support.chromium import open_page
from support.mosques import COLUMNS, DETROIT, PRAYERS, mosque_rows, october
from support.timetables import EVENTS
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import pdf_file, read_printed

HEADINGS = ["Date", *("Iqamah" if "_" in each else each.title() for each in COLUMNS)]


def months(rows):
    for title, days in groupby(rows, lambda day: f"{day:%B %Y}"):
        lines = [[f"{d:%a} {d.day}", *(f"{rows[d][c]:%I:%M}" for c in COLUMNS)] for d in days]
        yield title, [HEADINGS, *lines], ""


def write_pdf(path, pages, is_ruled=True):
    with matplotlib.rc_context({"pdf.use14corefonts": True}), PdfPages(path) as document:
        for title, grid, foot in pages:
            figure = Figure(figsize=(11, 8))
            figure.text(0.4, 0.95, title)
            figure.text(0.1, 0.03, foot)
            left, top = [0.02 + 0.08 * n for n in range(13)], [0.9 - 0.025 * n for n in range(40)]
            for y, cells in zip(top, grid, strict=False):
                for x, cell in zip(left, cells, strict=False):
                    figure.text(x + 0.005, y - 0.018, cell, size=8)
            rules = [([x, x], [top[0], top[len(grid)]]) for x in left]
            rules += [([left[0], left[-1]], [y, y]) for y in top[: len(grid) + 1]]
            for each in rules * is_ruled:
                figure.add_artist(matplotlib.lines.Line2D(*each))
            document.savefig(figure)
    return path


def assert_read(printed, rows):
    assert printed.dates == list(rows)
    found = printed.times | printed.congregations
    for column in COLUMNS:
        expected = [row[column].hour % 12 * 60 + row[column].minute for row in rows.values()]
        assert list(found[column].minutes % 720) == expected, column


@pytest.mark.parametrize("is_ruled", [True, False])
def test_a_pdf_with_a_page_for_each_month(tmp_path, is_ruled):
    path = write_pdf(tmp_path / "t.pdf", months(october()), is_ruled)
    assert_read(read_printed(path, DETROIT, Layout()), october())
    assert read_printed(path, DETROIT, Layout(sheet="2")).dates == list(october())[31:]


def test_a_pdf_whose_iqamahs_span_days_and_whose_table_runs_over_pages(tmp_path):
    days = list(october().items())
    rows, lines = {}, ["<tr>" + "".join(f"<th>{each}" for each in HEADINGS)]
    for nth, (day, row) in enumerate(days):
        span = [each for _, each in days[nth - nth % 6 :][:6]]
        rows[day] = row | {c: max(e[c].time() for e in span) for c in COLUMNS if "_" in c}
        cells = (
            f"<td rowspan={6 if '_' in c else 1}>{rows[day][c]:%I:%M}"
            for c in COLUMNS
            if "_" not in c or nth % 6 == 0
        )
        lines.append(f"<tr><td>{day}{''.join(cells)}")
    style = "table {border-collapse: collapse} td, th {border: 1px solid; height: 31px}"
    page = f"<style>* {{font: 10px sans-serif}} {style}</style><table>{''.join(lines)}</table>"
    open_page(page, tmp_path, f"--print-to-pdf={tmp_path / 't.pdf'}")
    printed = read_printed(tmp_path / "t.pdf", DETROIT, Layout())
    assert printed.dates == list(rows)
    for column, times in printed.congregations.items():
        firsts = [row[column].hour % 12 * 60 + row[column].minute for row in rows.values()][::6]
        assert list(times.minutes[::6] % 720) == firsts, column
    assert len(printed.congregations) == 5


def test_each_page_has_its_own_jumuah_and_ramadans_page_holds_for_its_days(tmp_path):
    rows = mosque_rows(date(2026, 2, 1), 59)
    usual = {day: row | {"isha_iqamah": row["isha"]} for day, row in rows.items()}
    ramadan = dict(list(rows.items())[17:47])
    grid = [[f"{d:%d %b}", *(f"{row[c]:%I:%M}" for c in COLUMNS)] for d, row in ramadan.items()]
    pages = [
        (title, lines, f"Friday prayer {clock}")
        for (title, lines, _), clock in zip(months(usual), ("1:00", "2:00"), strict=True)
    ]
    pages.append(("Ramadan 2026", [HEADINGS, *grid], ""))
    printed = read_printed(write_pdf(tmp_path / "t.pdf", pages), DETROIT, Layout())
    assert_read(printed, usual | ramadan)
    assert list(printed.congregations["jumuah"].minutes[[5, 54]]) == [60, 120]
    assert "jumuah_2" not in printed.congregations


def write_ods(path, sheets):
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        tables = (f'<table:table table:name="{name}">{rows}</table:table>' for name, rows in sheets)
        book.writestr("content.xml", f"<office:spreadsheet>{''.join(tables)}</office:spreadsheet>")
    return path


def test_an_ods_workbook(tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'
    blank = '<table:table-cell table:number-columns-repeated="1000"/>'
    sheets = [
        (title, "".join(row.format(1, "".join(map(cell.format, e)) + blank) for e in grid))
        for title, grid, _ in months(october())
    ]
    path = write_ods(tmp_path / "t.ods", [(n, e + row.format(10**6, blank)) for n, e in sheets])
    assert_read(read_printed(path, DETROIT, Layout()), october())
    write_ods(path, [("filled", row.format(60_000, blank + cell.format("5:00")))])
    with pytest.raises(ufuq.UfuqError, match="spans more than 5,000,000 cells"):
        read_printed(path, DETROIT, Layout())


def test_starts_and_iqamahs_in_two_files_with_the_same_headings(tmp_path):
    for name, columns in (("a", EVENTS), ("b", [f"{each}_iqamah" for each in PRAYERS])):
        lines = [",".join(["Month,Day", *(each.split("_")[0] for each in columns)])]
        for day, row in october().items():
            lines.append(
                ",".join([f"{day.month},{day.day}", *(f"{row[c]:%H:%M}" for c in columns)])
            )
        (tmp_path / name).write_text("\n".join(lines))
    for order in ("ab", "ba"):
        printed = read_printed([tmp_path / each for each in order], DETROIT, Layout(this_year=2027))
        assert_read(printed, october())
    with pytest.raises(ufuq.UfuqError, match="only congregations' times"):
        read_printed(tmp_path / "b", DETROIT, Layout(year=2026))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.jpg", b"\xff\xd8\xff", "is a picture"),
        ("t.docx", b"PK\x03\x04", "is a word processor's document"),
        ("t.ics", b"BEGIN:VCALENDAR", "is an iCalendar feed"),
        ("t.xls", b"<html><table>", "is HTML or XML"),
        ("t.xls", b"\xd0\xcf\x11\xe0 cut short", "not a readable XLSX, XLS or ODS"),
        ("t.pdf", b"%PDF-1.4 cut short", "damaged or locked PDF"),
    ],
)
def test_other_formats_are_refused_by_name(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ufuq.UfuqError, match=message):
        read_printed(tmp_path / name, DETROIT, Layout())


@pytest.mark.parametrize(("pages", "message"), [(1, "a scan or a picture"), (101, "100 pages")])
def test_a_pdf_without_text_or_past_the_limit(tmp_path, pages, message):
    path = write_pdf(tmp_path / "t.pdf", [("", [], "")] * pages, is_ruled=False)
    with pytest.raises(ufuq.UfuqError, match=message):
        read_printed(path, DETROIT, Layout())


def test_a_pdf_of_too_many_words_is_refused_before_it_is_laid_out(tmp_path, monkeypatch):
    path = write_pdf(tmp_path / "t.pdf", months(october()))
    monkeypatch.setattr(pdf_file, "MAX_CHARACTERS", 2_000)
    with pytest.raises(ufuq.UfuqError, match=r"2,000 characters.*--sheet"):
        read_printed(path, DETROIT, Layout())
    assert read_printed(path, DETROIT, Layout(sheet="2")).dates == list(october())[31:]


LONDON = "Europe/London"


@pytest.mark.parametrize(
    ("names", "where", "count", "day", "column", "clock"),
    [
        ("bournemouth_2026.pdf", (50.72, -1.88, LONDON), 365, "2026-02-18", "fajr_iqamah", "6:14"),
        ("bournemouth_2026.csv", (50.72, -1.88, LONDON), 275, "2026-04-01", "asr", "4:44"),
        ("ipswich_march.xls", (52.06, 1.16, LONDON), 32, "2026-03-01", "maghrib", "5:40"),
        ("dublin.json", (53.35, -6.26, "Europe/Dublin"), 365, "2026-01-01", "asr", "14:03"),
        (
            "mawaqit_adhan.csv mawaqit_iqama.csv",
            (51.51, -0.13, LONDON),
            365,
            "2026-01-01",
            "maghrib_iqamah",
            "16:10",
        ),
        (
            "wordpress_sample.csv",
            (-26.2, 28.04, "Africa/Johannesburg"),
            365,
            "2018-01-18",
            "fajr",
            "4:04",
        ),
    ],
)
def test_real_files(data_dir, names, where, count, day, column, clock):
    paths = [data_dir / "mosques" / each for each in names.split()]
    layout = Layout(this_year=2027, year=2026 if "dublin" in names else None)
    printed = read_printed(paths, ufuq.Place(*where), layout)
    assert (len(printed.dates), set(printed.times)) == (count, set(EVENTS))
    minutes = (printed.times | printed.congregations)[column].minutes
    hour, minute = divmod(int(minutes[printed.dates.index(date.fromisoformat(day))]), 60)
    assert f"{hour}:{minute:02}" == clock
