"""A fitted mosque's day: its table's own times, five iqamahs and Jumu'ah."""

import random
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import Row, best_us

import ufuq
from ufuq_trainer.timetable.fit import fit_timetable
from ufuq_trainer.timetable.layout import Layout
from ufuq_trainer.timetable.reading import read_printed

TORONTO = ufuq.Place(43.65, -79.38, "America/Toronto")
FIRST = date(2026, 1, 1)
FOUR_YEARS = timedelta(1461)
IQAMAH = {
    "fajr": "20 min after, rounded up to 15",
    "dhuhr": "13:00; 14:00 in summer time",
    "asr": "10 min after, rounded up to 15",
    "maghrib": "5 min after",
    "isha": "5 min after, rounded up to 10, not before 19:30",
}


def fitted() -> ufuq.Method:
    source = ufuq.get_method("isna", iqamah=IQAMAH, jumuah="13:30")
    days = ufuq.timetable(TORONTO, FIRST, FIRST + timedelta(364), source)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        path.write_text("".join(ufuq.format_timetable(days, "csv")), "utf-8")
        return fit_timetable(read_printed(path, TORONTO, Layout())).method


def rows() -> Iterator[Row]:
    method = fitted()
    repeating = method.replace(other_years="repeat")
    weekly = method.replace(iqamah=IQAMAH | {"asr": f"{IQAMAH['asr']}, changing on Sunday"})
    jobs = {
        "on its table's dates": (method, timedelta()),
        "in another year": (method, FOUR_YEARS),
        "in another year, repeated": (repeating, FOUR_YEARS),
        "in another year, with a weekly iqamah": (weekly, FOUR_YEARS),
    }
    ordinary, *timings = best_us(
        lambda: [FIRST + timedelta(random.randrange(365)) for _ in range(300)],
        lambda on: ufuq.prayer_times(TORONTO, on, "isna").isha,
        *(
            lambda on, own=own, later=later: ufuq.prayer_times(TORONTO, on + later, own).iqamah
            for own, later in jobs.values()
        ),
    )
    for job, time_us in zip(jobs, timings, strict=True):
        cost = f"{time_us / ordinary:.1f} ordinary days"
        yield Row(f"A fitted mosque's day {job}: {cost}", time_us, goal="at most 4")
    yield from next_iqamah_rows(jobs)
    with TemporaryDirectory() as folder:
        method.save(path := Path(folder) / "mosque.json")
        ordinary, time_us = best_us(
            lambda: [FIRST + timedelta(random.randrange(365)) for _ in range(20)],
            lambda on: ufuq.prayer_times(TORONTO, on, "isna").isha,
            lambda on: ufuq.prayer_times(TORONTO, on, ufuq.load_method(path)).iqamah,
        )
    cost = f"{time_us / ordinary:.0f} ordinary days"
    yield Row(f"Loading its method, and one day: {cost}", time_us, goal="at most 60")


def next_iqamah_rows(jobs: dict[str, tuple[ufuq.Method, timedelta]]) -> Iterator[Row]:
    start = datetime(FIRST.year, 1, 2, tzinfo=TORONTO.tz)
    ordinary, *timings = best_us(
        lambda: [start + timedelta(random.uniform(0, 362)) for _ in range(300)],
        lambda now: ufuq.prayer_times(TORONTO, now.date(), "isna").isha,
        *(
            lambda now, own=own, later=later: ufuq.next_prayer(TORONTO, now + later, own, "iqamah")
            for own, later in jobs.values()
        ),
    )
    for job, time_us in zip(jobs, timings, strict=True):
        cost = f"{time_us / ordinary:.1f} ordinary days"
        yield Row(f"Its next iqamah {job}: {cost}", time_us, goal="at most 10")
