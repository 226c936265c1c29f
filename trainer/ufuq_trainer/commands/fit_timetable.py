"""`ufuq-train fit-timetable`"""

import argparse
from datetime import date
from pathlib import Path

from ufuq import UfuqError
from ufuq.core.mosque.columns import COLUMN_NAMES
from ufuq.toolkit import (
    FIRST_DATE,
    LAST_DATE,
    add_place_options,
    choices,
    day_number,
    location_from,
    names_a_place,
    parse_date,
)

from ..timetable.layout import Layout
from ..timetable.reading import read_printed
from .options import add_table_options

_COLUMN_NAMES = ("date", *(each for each in COLUMN_NAMES if "jumuah_" not in each), "ignore")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        type=Path,
        nargs="+",
        metavar="file",
        help="the timetable, as PDF, CSV, XLSX, XLS, ODS, JSON or text; its iqamahs, or each "
        "month, may have a file of their own",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the method file")
    parser.add_argument(
        "--report",
        type=Path,
        metavar="FILE",
        help="the page with the plot of residuals (default: NAME.report.html beside --out)",
    )
    parser.add_argument("--name", help="the method's name (default: that of --out)")
    parser.add_argument(
        "--calendar", help="of its Hijri dates and Ramadan (default: the country's)"
    )
    parser.add_argument(
        "--other-years",
        choices=choices("other_years"),
        help="outside the table's dates: the rule, but never less cautious than the table "
        "(the default); the table again (the default if no rule fits it); or the rule alone (the "
        "default if it gives every start)",
    )
    add_place_options(parser)
    add_table_options(parser)
    parser.add_argument(
        "--column",
        type=_column_choice,
        action="append",
        default=[],
        metavar="NAME=HEADING",
        help='say what a column holds, by its heading or number: "asr=Asr Hanafi", '
        '"isha_iqamah=9" or "ignore=Duha"; may be repeated',
    )
    parser.add_argument("--place", metavar="NAME", help="which place, if the file holds several")
    parser.add_argument("--year", type=int, help="of the first row, if the file does not say")
    parser.add_argument(
        "--month", type=int, choices=range(1, 13), metavar="1-12", help="likewise, of the first row"
    )
    parser.add_argument(
        "--first-day",
        metavar="YYYY-MM-DD",
        help="the first row's civil date, whatever the file says",
    )
    parser.add_argument(
        "--skip",
        action="append",
        default=[],
        metavar="DATE[..DATE]",
        help="leave out the rows of these dates, which then follow the rule; may be repeated",
    )


def _column_choice(text: str) -> tuple[str, str]:
    name, _, heading = text.partition("=")
    if name.strip().lower() not in _COLUMN_NAMES or not heading.strip():
        raise argparse.ArgumentTypeError(f"write NAME=HEADING, with {', '.join(_COLUMN_NAMES)}")
    return heading.strip(), name.strip().lower()


def _day(text: str) -> date:
    day = parse_date(text)
    day_number(day)  # refuses a date outside the supported years
    return day


def run(options: argparse.Namespace) -> None:
    if options.out.is_dir():
        raise UfuqError(f"--out needs the name of a file, and {options.out} is a folder")
    if options.year is not None and not FIRST_DATE.year <= options.year <= LAST_DATE.year:
        raise UfuqError(f"--year needs a civil year from {FIRST_DATE.year} to {LAST_DATE.year}")
    layout = Layout(
        columns=dict(options.column),
        date_order=options.date_order,
        sheet=options.sheet,
        year=options.year,
        month=options.month,
        first_day=options.first_day and _day(options.first_day),
        skip=[(_day(each.split("..")[0]), _day(each.split("..")[-1])) for each in options.skip],
        place_name=options.place,
        tz=options.tz,
        calendar=options.calendar or Layout.calendar,
    )
    place = location_from(options).place if names_a_place(options) else None
    printed = read_printed(options.files, place, layout)
    # Slow to import, and a file that is refused needs none of them.
    from ..report import Report
    from ..timetable.fit import fit_timetable
    from ..timetable.summary import fill_report, summarise, text_lines

    report = Report(
        "Timetable fit",
        f"How closely the method in {options.out.name} follows {options.files[0].name}.",
        options.report or options.out.with_suffix(".report.html"),
    )
    if options.out.resolve() in (report.html_path.resolve(), report.json_path.resolve()):
        raise UfuqError(f"the method and its report must be different files, not {options.out}")
    name = options.name or options.out.stem
    summary = summarise(fit_timetable(printed, name, options.calendar, options.other_years))
    fill_report(report, summary)
    summary.fit.method.save(options.out)
    report.write()
    print(*text_lines(summary), sep="\n")
    print(f"\nWrote {options.out}. The residuals are plotted in {report.html_path}.")
