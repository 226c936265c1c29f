"""The header for 8-bit chips, read by C on this machine and on a simulated Nano."""

import re
import subprocess
from datetime import date, timedelta

import pytest

import ufuq
from support.command_line import output_of, refusal_of
from support.formats import days_at, written
from support.tools import ROOT, program
from ufuq._formats.times.events import moment_of

INSTALL = "run .ci/install-chips"
NO_TIME = -32768
TWELVE_YEARS = 4383
MOSQUE = ufuq.get_method(
    "isna",
    iqamah={
        "fajr": "20 min after, rounded up to 15",
        "dhuhr": "13:00; 14:00 in summer time",
        "maghrib": "0 min after",
        "isha": "10 min after, rounded up to 15; 5 min after in Ramadan",
    },
    jumuah="13:30 and 14:00",
    taraweeh="15 min after iqamah",
)
TORONTO = ufuq.Place(43.65, -79.38, "America/Toronto")
TROMSO = ufuq.Place(69.65, 18.96, "Europe/Oslo")
EVERY_COLUMN = """
#include <stdio.h>
#include "prayer_table.h"
int main(void) {
  int year, month, day, column;
  while (scanf("%d-%d-%d", &year, &month, &day) == 3) {
    for (column = 0; column < UFUQ_TABLE_COLUMNS; column++) {
      printf("%d ", ufuq_table_minutes(column, year, month, day));
    }
    puts("");
  }
  return 0;
}
"""
# Simulators stop at a sleep that nothing can wake.
STOP = "#include <avr/sleep.h>\nvoid loop() { Serial.flush(); cli(); sleep_cpu(); }"
EVERY_COLUMN_ON_A_NANO = f"""
#include "prayer_table.h"
void setup() {{
  Serial.begin(1000000);
  for (int year = 2027; year < 2039; year++) {{
    for (int month = 1; month <= 12; month++) {{
      Serial.print('=');
      for (int column = 0; column < UFUQ_TABLE_COLUMNS; column++) {{
        Serial.print(ufuq_table_minutes(column, year, month, 2 * month));
        Serial.print(' ');
      }}
      Serial.println();
    }}
  }}
}}
{STOP}
"""


def columns_of(header):
    names = re.findall(r"UFUQ_TABLE_(\w+),", header.partition("enum {")[2].partition("}")[0])
    return [name.lower() for name in names]


def read_in_c(header, dates, folder):
    (folder / "prayer_table.h").write_text(header, "utf-8")
    (folder / "main.c").write_text(EVERY_COLUMN)
    flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-O1", "-fsanitize=address,undefined"]
    subprocess.run([program("gcc", "install it"), *flags, "main.c"], cwd=folder, check=True)
    lines = subprocess.check_output(folder / "a.out", input=" ".join(map(str, dates)), text=True)
    return [list(map(int, line.split())) for line in lines.splitlines()]


def check_day(day, names, row):
    stored = dict(zip(names, row, strict=True))
    assert timedelta(minutes=stored.pop("utc_offset")) == day.dhuhr.utcoffset()
    for name, minutes in stored.items():
        is_jumuah = name.startswith("jumuah")
        moment = [*day.jumuah, None, None][int(name[-1]) - 1] if is_jumuah else moment_of(day, name)
        if moment is None:
            assert minutes == NO_TIME, (day.date, name)
            continue
        midnight = moment.replace(*day.date.timetuple()[:3], 0, 0, 0, 0)
        late_s = 60 * minutes - (moment - midnight).total_seconds()
        safe_s = -late_s if name in ("imsak", "fajr", "sunrise") else late_s
        assert 0 <= safe_s <= 60, (day.date, name)
        assert minutes >= stored.get(name.removesuffix("_iqamah"), minutes)


@pytest.mark.parametrize(
    ("place", "method", "most_bytes"),
    [
        (ufuq.Place(21.42, 39.83, "Asia/Riyadh"), "umm_al_qura", 5500),
        (ufuq.Place(33.57, -7.59, "Africa/Casablanca"), "morocco", 5500),
        (ufuq.Place(51.51, -0.13, "Europe/London"), ufuq.get_method("mwl", rounding="none"), 12000),
        (TORONTO, MOSQUE, 8500),
        (TROMSO, "norway", 12000),
        (TROMSO, ufuq.get_method("isna", high_latitude="none", polar="none"), 13000),
    ],
)
def test_every_day_is_within_a_minute_on_the_safe_side(place, method, most_bytes, tmp_path):
    days = days_at(place, "2027-01-01", TWELVE_YEARS, method)
    header = written(days, "header", title="A */ mosque\nint x = \\")
    dates = [date(2026, 12, 31), *(day.date for day in days), date(2039, 1, 1)]
    before, *rows, after = read_in_c(header, dates, tmp_path)
    assert {*before, *after} == {NO_TIME}
    assert "on every day from 2027-01-01 to 2038-12-31" in header
    for day, row in zip(days, rows, strict=True):
        check_day(day, columns_of(header), row)
    assert int(re.search(r"takes ([\d,]+) bytes", header)[1].replace(",", "")) <= most_bytes


def on_a_nano(sketch, header, folder):
    """What the sketch prints."""
    (folder / "sketch").mkdir()
    (folder / "build").mkdir()
    (folder / "sketch" / "sketch.ino").write_text(sketch)
    (folder / "sketch" / "prayer_table.h").write_text(header, "utf-8")
    options = (
        "-hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder "
        "-tools /usr/bin -fqbn arduino:avr:nano:cpu=atmega328 "
        "-prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"
    )
    command = [
        program("arduino-builder", INSTALL),
        *options.split(),
        "-build-path",
        folder / "build",
    ]
    subprocess.run([*command, folder / "sketch" / "sketch.ino"], check=True)
    chip = [program("simavr", INSTALL), "-m", "atmega328p", "-f", "16000000"]
    ran = subprocess.run(
        [*chip, folder / "build" / "sketch.ino.elf"], capture_output=True, text=True, timeout=120
    )
    return ran.stdout + ran.stderr


def test_a_nano_reads_a_mosques_table(tmp_path):
    header = written(days_at(TORONTO, "2027-01-01", TWELVE_YEARS, MOSQUE), "header")
    rows = re.findall(r"=([-\d ]+)", on_a_nano(EVERY_COLUMN_ON_A_NANO, header, tmp_path))
    dates = [date(year, month, 2 * month) for year in range(2027, 2039) for month in range(1, 13)]
    for on, row in zip(dates, rows, strict=True):
        check_day(ufuq.prayer_times(TORONTO, on, MOSQUE), columns_of(header), map(int, row.split()))


def test_the_example_sketch_prints_cairos_times(tmp_path):
    line = "times --lat 30.04 --lon 31.24 --tz Africa/Cairo --method egypt --date 2027-01-02"
    output_of(f"{line} --out", tmp_path / "prayer_table.h")
    sketch = (ROOT / "examples" / "nano_clock" / "nano_clock.ino").read_text()
    header = (tmp_path / "prayer_table.h").read_text("utf-8")
    printed = on_a_nano(sketch.replace("void loop() {}", STOP), header, tmp_path)
    assert re.search(r"Maghrib 17:3[89]", printed)
    assert len(re.findall(r"\d\d:\d\d", printed)) == 6


def test_too_many_years_are_refused():
    line = "times --lat 30 --lon 31 --tz Africa/Cairo --method egypt --format header --days 20000"
    assert "at most 40 years" in refusal_of(line)


def test_more_runs_than_the_reader_can_count_are_refused():
    line = "times --lat 51.5 --lon 0 --method mwl --format header --all --rounding none"
    assert "too much for a header" in refusal_of(f"{line} --days 11000")
