"""Start-up, the command line and MicroPython."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Row, duration, in_fresh_process_us, whole_process_us

HERE = Path(__file__).resolve().parent
MICROPYTHON = HERE.parent / ".ci" / "tools" / "bin" / "micropython-float32"
UFUQ = str(Path(sys.executable).with_name("ufuq"))
CAIRO = "--lat 30.04 --lon 31.24 --tz Africa/Cairo"
RABAT = "--lat 34.02 --lon -6.84 --tz Africa/Casablanca --country MA"

FIRST_DAY = """
from datetime import date, timedelta, timezone
import ufuq
place = ufuq.Place(30.04, 31.24, timezone(timedelta(hours=2)))
ufuq.prayer_times(place, date(2027, 2, 8), "mwl").isha
"""
ADHANPY_FIRST_DAY = """
from datetime import datetime
from adhanpy.calculation import CalculationMethod
from adhanpy.PrayerTimes import PrayerTimes
PrayerTimes((30.04, 31.24), datetime(2027, 2, 8), CalculationMethod.MUSLIM_WORLD_LEAGUE).isha
"""
COMMANDS = {
    "times": (f"times {CAIRO} --method egypt", "at most 25 ms more"),
    "times, from a position alone": ("times --lat 30.04 --lon 31.24", ""),
    "times --format display": ("times --lat 30.04 --lon 31.24 --format display", ""),
    "times --format header": ("times --lat 30.04 --lon 31.24 --format header", ""),
    "times --country MA": (f"times {RABAT} --date 2027-05-08", "at most 25 ms more"),
    "times --country MA, near Eid": (f"times {RABAT} --date 2027-03-09", "at most 25 ms more"),
    "times --ramadan --language ur --format html": (
        f"times {CAIRO} --method egypt --ramadan 1448 --language ur --format html",
        "",
    ),
    "times --format json": (f"times {CAIRO} --method egypt --format json", ""),
    "times --year --format html": (f"times {CAIRO} --method egypt --year 2027 --format html", ""),
    "crescent": (f"crescent {CAIRO} --date 2027-02-07", ""),
    "hijri": ("hijri --date 2027-02-08 --country MA", ""),
    "qibla": ("qibla --lat 30.04 --lon 31.24", ""),
    "map": ("map --date 2027-02-07", ""),
}


def rows() -> Iterator[Row]:
    ours, theirs = in_fresh_process_us(("", FIRST_DAY), ("", ADHANPY_FIRST_DAY), rounds=30)
    yield Row("`import ufuq` and a first day", ours, "adhanpy", theirs, "4×")
    bare, *commands = whole_process_us(
        ["-c", "pass"], *([UFUQ, *line.split()] for line, _ in COMMANDS.values()), rounds=10
    )
    for (name, (_, goal)), time_us in zip(COMMANDS.items(), commands, strict=True):
        extra = duration(time_us - bare)
        yield Row(f"`ufuq {name}`: {extra} more than `python -c pass`", time_us, goal=goal)
    yield from micropython_rows()


def micropython_rows() -> Iterator[Row]:
    if not MICROPYTHON.exists():
        print("MicroPython is left out: run .ci/install-micropython", file=sys.stderr)
        return
    with tempfile.TemporaryDirectory() as library:
        vendor = [UFUQ, "vendor", f"{library}/ufuq", "--target", "micropython"]
        subprocess.run(vendor, check=True, stdout=subprocess.DEVNULL)
        printed = subprocess.check_output(
            [MICROPYTHON, HERE / "on_micropython.py"], env={**os.environ, "MICROPYPATH": library}
        )
    for job, time_us in json.loads(printed).items():
        yield Row(f"MicroPython, 32-bit floats: {job.replace('_', ' ')}", time_us)
