"""Fitted mosques: loading one, its day with every iqamah, and its next iqamah.

Two sheets are made up. With `UFUQ_DATA` set, four real ones are timed too.
"""

import os
import random
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import Row, best_us

import ufuq
from ufuq_trainer.timetable.fit import fit_timetable
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import read_printed

TORONTO = ufuq.Place(43.65, -79.38, "America/Toronto")
LONDON = ufuq.Place(51.51, -0.13, "Europe/London")
CAIRO = ufuq.Place(30.04, 31.24, "Africa/Cairo")  # for the ordinary day, which needs no night rule
FOUR_YEARS = timedelta(1461)
IQAMAH = {
    "fajr": "20 min after, rounded up to 15",
    "dhuhr": "13:00; 14:00 in summer time",
    "asr": "10 min after, rounded up to 15",
    "maghrib": "5 min after",
    "isha": "5 min after, rounded up to 10, not before 19:30",
}
WEEKLY = IQAMAH | {name: f"{IQAMAH[name]}, changing on Friday" for name in ("fajr", "asr", "isha")}
# As on many real sheets, no angle gives these twilights, so the fit needs harmonics.
OBSERVED = ufuq.Method(
    fajr_minutes=100,
    isha_minutes=80,
    seasonal_minutes={"fajr": (-2, 5, 3, -8, -1, 4, 2, 1), "isha": (0, 14, -3, 4, 2, -1, -1, 0)},
)
MADE_UP = {
    "angles": (TORONTO, ufuq.get_method("isna", iqamah=IQAMAH, jumuah="13:30")),
    "seasons and weekly iqamahs": (LONDON, OBSERVED.replace(iqamah=WEEKLY, jumuah="13:30")),
}
REAL = {
    "toronto.csv": TORONTO,
    "edmonton.xlsx": ufuq.Place(53.5, -113.62, "America/Edmonton"),
    "bolton_2026.csv": ufuq.Place(53.59, -2.43, "Europe/London"),
    "birmingham_ramadan.csv": ufuq.Place(52.46, -1.82, "Europe/London"),
}


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        sheet, stored = Path(folder, "sheet.csv"), Path(folder, "mosque.json")
        for name, (place, source) in MADE_UP.items():
            days = ufuq.timetable(place, date(2026, 1, 1), date(2026, 12, 31), source)
            sheet.write_text("".join(ufuq.format_timetable(days, "csv")), "utf-8")
            yield from mosque_rows(name, sheet, place, stored)
        for name, place in REAL.items():
            if (real := Path(os.environ.get("UFUQ_DATA", ""), "mosques", name)).exists():
                yield from mosque_rows(name, real, place, stored)


def mosque_rows(name: str, sheet: Path, place: ufuq.Place, stored: Path) -> Iterator[Row]:
    # A rule seldom gives every start of a real sheet, so other years are cautious.
    fit = fit_timetable(read_printed(sheet, place, Layout()), other_years="cautious")
    method = fit.method
    method.save(stored)

    def any_moment() -> datetime:
        midnight = datetime.combine(random.choice(fit.printed.dates), time(), place.tz)
        return midnight + timedelta(random.random())

    def day(now: datetime, method: ufuq.Method) -> object:
        return ufuq.prayer_times(place, now.date(), method).iqamah

    def next_iqamah(now: datetime) -> object:
        return ufuq.next_prayer(place, now, method, "iqamah")

    jobs = {
        ("a day of its table", 4): lambda now: day(now, method),
        ("a day of another year", 4): lambda now: day(now + FOUR_YEARS, method),
        ("the next iqamah", 10): next_iqamah,
        ("that in another year", 10): lambda now: next_iqamah(now + FOUR_YEARS),
        ("loading it, and one day", 60): lambda now: day(now, ufuq.load_method(stored)),
    }
    ordinary_us, *timings = best_us(
        lambda: [any_moment() for _ in range(100)],
        lambda now: ufuq.prayer_times(CAIRO, now.date(), "mwl").isha,
        *jobs.values(),
    )
    for (job, most), time_us in zip(jobs, timings, strict=True):
        cost = f"{time_us / ordinary_us:.1f} ordinary days"
        yield Row(f"A fitted mosque ({name}), {job}: {cost}", time_us, goal=f"at most {most}")
