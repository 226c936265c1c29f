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
BOLTON = ["--lat", "53.59", "--lon", "-2.43", "--tz", "Europe/London"]
# Real mosques' files, which follow no preset exactly.
MOSQUES = {
    "a year's CSV that was drawn up by hand": ("bolton_2026.csv", *BOLTON),
    "one month of a PDF": ("bournemouth_2026.pdf", "--sheet", "1", *BOURNEMOUTH),
    "a year's PDF of 14 pages": ("bournemouth_2026.pdf", *BOURNEMOUTH),
}


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as root:
        table = f"{root}/table.csv"
        for span, days in (("month", "31"), ("year", "365")):
            sheet = ["--method", "mwl", "--date", "2027-01-01", "--days", days, "--out", table]
            whole_process_us(["-m", "ufuq", "times", *LONDON, *sheet], rounds=1)
            yield _fit_row(f"a {span}'s CSV from a preset", root, table, *LONDON)
        for job, (name, *options) in MOSQUES.items():
            if (path := Path(os.environ.get("UFUQ_DATA", ""), "mosques", name)).exists():
                yield _fit_row(job, root, str(path), *options)
        shutil.copytree(RUNTIME, Path(root, "runtime"))
        (build,) = whole_process_us(["-m", "ufuq_trainer", "build", "--root", root], rounds=1)
    yield Row("`ufuq-train build`", build, goal="under 2 minutes")


def _fit_row(job: str, folder: str, *options: str) -> Row:
    command = ["-m", "ufuq_trainer", "fit-timetable", *options, "--out", f"{folder}/method.json"]
    return Row(f"`ufuq-train fit-timetable`, {job}", *whole_process_us(command, rounds=2))
