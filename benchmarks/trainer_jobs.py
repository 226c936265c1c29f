"""The trainer's commands. The build needs the public data, from `UFUQ_DATA` or the downloads."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Row, whole_process_us

RUNTIME = Path(__file__).resolve().parents[1] / "runtime"
LONDON = ["--lat", "51.51", "--lon", "-0.13", "--tz", "Europe/London"]
BOURNEMOUTH = ["--lat", "50.72", "--lon", "-1.88", "--tz", "Europe/London"]


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as root:
        shutil.copytree(RUNTIME, Path(root, "runtime"))
        table, method = f"{root}/table.csv", f"{root}/method.json"
        _, fit, build = whole_process_us(
            ["-m", "ufuq", "times", *LONDON, "--method", "mwl", "--year", "2027", "--out", table],
            ["-m", "ufuq_trainer", "fit-timetable", table, *LONDON, "--out", method],
            ["-m", "ufuq_trainer", "build", "--root", root],
            rounds=1,
        )
    yield Row("`ufuq-train fit-timetable`, one year", fit)
    yield from _pdf_rows()
    yield Row("`ufuq-train build`", build, goal="under 2 minutes")


def _pdf_rows() -> Iterator[Row]:
    pdf = Path(os.environ.get("UFUQ_DATA", ""), "mosques", "bournemouth_2026.pdf")
    if pdf.exists():
        with tempfile.TemporaryDirectory() as root:
            command = ["fit-timetable", str(pdf), *BOURNEMOUTH, "--out", f"{root}/method.json"]
            (fit,) = whole_process_us(["-m", "ufuq_trainer", *command], rounds=1)
        yield Row("`ufuq-train fit-timetable`, a PDF of 14 pages", fit)
