"""Programs that use the C package: from C, from C++ and with Clang."""

import re
import subprocess
from datetime import date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

import ufuq
from support.c_package import PACKAGE, PROGRAMS
from support.native_commands import C_WARNINGS, SANITIZERS
from support.toolchains import run
from support.tools import ROOT
from ufuq.core.sighting import observing
from ufuq.core.sky import moon_phase
from ufuq.toolkit import day_and_seconds, day_number
from ufuq_trainer.transpile.languages.c.package_printers import SWITCHES

CAIRO = ufuq.Place(30.04, 31.24, "Africa/Cairo")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A folder with the package compiled under the sanitizers."""
    folder = tmp_path_factory.mktemp("c")
    run(f"gcc -std=c99 {C_WARNINGS} {SANITIZERS} -c {PACKAGE}/ufuq.c", folder)
    return folder


def output_of(source, folder, *arguments, compiler="gcc -std=c99"):
    flags = f"{C_WARNINGS} {SANITIZERS} -O1 -I{PACKAGE}"
    run(f"{compiler} {flags} {source} ufuq.o -lm -o program", folder)
    return run(["./program", *arguments], folder).splitlines()


def test_the_header_serves_cpp(built):
    lines = output_of(PROGRAMS / "from_cpp.cpp", built, compiler="g++ -std=c++11")
    assert lines == [f"{ufuq.prayer_times(CAIRO, date(2027, 2, 8), 'egypt').fajr.timestamp():.0f}"]


def test_the_guides_program_prints_what_the_guide_says(built):
    guide = (ROOT / "docs" / "guides" / "c.md").read_text(encoding="utf-8")
    source, printed = re.search(r"(?s)```c\n(.*?)```.*?prints `(.*?)`", guide).groups()
    (built / "first.c").write_text(source)
    assert output_of("first.c", built) == [printed]


def berlin_0230(month, day, fold):
    zone = ZoneInfo("Europe/Berlin")
    return int(datetime(2027, month, day, 2, 30, fold=fold, tzinfo=zone).timestamp())


def test_a_call_that_needs_what_a_switch_left_out_says_so(tmp_path):
    switches = " ".join(f"-D{switch}" for switch in SWITCHES)
    run(f"gcc {switches} -I{PACKAGE} {PROGRAMS}/left_out.c {PACKAGE}/ufuq.c -lm", tmp_path)
    causes = [line.partition(",")[0] for line in run("./a.out", tmp_path).splitlines()]
    heights, districts, calendars, fits = (f"built with {each[2:]}" for each in switches.split())
    assert causes == [
        districts,
        heights,
        heights,
        "no fault",
        *[calendars] * 5,
        "no fault",
        fits,
        fits,
    ]


def test_the_other_calls_answer_as_python(built):
    said = dict(line.split(": ", 1) for line in output_of(PROGRAMS / "other_calls.c", built))
    rabat, eve = ufuq.Place(34.02, -6.84, "UTC+01:00"), date(2027, 2, 8)
    now = datetime.fromtimestamp(1802116800, timezone.utc)
    ifrane = ufuq.prayer_times(ufuq.Place(33.53, -5.11, "UTC+01:00"), eve, "morocco")
    adjusted = ufuq.prayer_times(
        rabat, eve, ufuq.get_method("tehran", asr_factor=2, maghrib_angle=None)
    )
    shifted = ufuq.get_calendar("umm_al_qura").shifted(1)
    tonight = ufuq.hijri_at(rabat, now, shifted, "maghrib", "mwl")
    look_day = observing.next_evening_to_look(34.02, -6.84, day_number(date(2027, 1, 20)))
    look_on = date(2000, 1, 1) + timedelta(look_day)
    guide = ufuq.crescent(rabat, look_on).viewing
    phase, illumination, _, _ = moon_phase.moon_phase_at(*day_and_seconds(now))
    urdu = ufuq.get_language("ur")
    weeks = ufuq.month_grid(1448, 9, first_weekday=5)
    weeks += [[None] * 7] * (6 - len(weeks))
    expected = {
        "title": ufuq.get_method("morocco").title,
        "height left out": f"{ifrane.elevation_m:.0f}",
        "sea level": "0",
        "adjusted": f"{adjusted.asr.timestamp():.0f} {adjusted.maghrib.timestamp():.0f}",
        "shifted": str(shifted.first_day(1448, 9)),
        "eid_al_fitr": str(shifted.first_day(1448, 10)),
        "after maghrib": f"{tonight.year} {tonight.month} {tonight.day}",
        "sighted": str(ufuq.SightingCalendar([rabat], "odeh").first_day(1448, 10)),
        "look on": str(look_on),
        "look at": f"{guide.altitude_deg:.4f} {guide.azimuth_deg:.4f}",
        "phase": f"{moon_phase.PHASE_NAMES[phase]} {illumination:.6f}",
        "urdu": f"{urdu.prayers['isha']} {urdu.hijri_months[8]} 1",
        "spanish": f"en id {ufuq.prayer_name('isha_iqamah')}",
        "repeated hour": f"{berlin_0230(10, 31, 0)} {berlin_0230(10, 31, 1)}",
        "skipped hour": str(berlin_0230(3, 28, 0)),
        "ramadan in rabat": "0",
        "located": "TD Africa/Ndjamena",
        "methods": "tatarstan diyanet",
        "at sea": "1",
        "zones": "Africa/Cairo 1 Asia/Jakarta ID",
        "compass": f"{ufuq.magnetic_declination(34.02, -6.84, eve):.4f}"
        f" {ufuq.compass_qibla(rabat, eve):.4f}",
        "five calls": "10 11 0 12 13 14",
        "offsets": "2 3",
        "added": "1449 1 2",
        "eid": f"1448 10 1 eid_al_fitr 1 {date(2027, 3, 9).weekday()}",
        "grid": " ".join(str(cell.date.day if cell else 0) for week in weeks for cell in week),
    }
    assert ifrane.elevation_m > 1000
    assert {key: said[key] for key in expected} == expected
    for key, cause in {
        "adjusted too far": "use ufuq_change_method",
        "no storage": "need a ufuq_storage",
        "blank": "never filled in",
        "null": "is NULL",
        "no zone": "needs tz or utc_offset_minutes",
        "no date": "no such date",
        "far time": "outside the supported dates",
        "odd status": "not a status",
        "shifted too far": "at most 2 days",
        "far year": "outside the calendar",
        "no tag": "a tag is such as",
        "name alone": "&ufuq_zones",
        "before the table": "starts in 2021",
        "hour 24": "out of range",
        "compass too late": "2039",
        "mistyped rule": "iqamah: ",
        "small buffer": "too small",
        "same buffer": "save into another",
        "no kinds": "out of range",
    }.items():
        assert cause in said[key]


@pytest.mark.parametrize("precision", ["", "-DUFUQ_FLOAT32"])
def test_clang_has_no_warning(precision, tmp_path):
    run(f"clang -std=c99 {C_WARNINGS} {precision} -fsyntax-only {PACKAGE}/ufuq.c", tmp_path)


def test_it_has_no_heap_no_mutable_global_and_no_unprefixed_symbol(tmp_path):
    run(f"gcc -std=c99 -fno-pic -fno-stack-protector -c {PACKAGE}/ufuq.c", tmp_path)
    symbols = [line.split()[-2:] for line in run("nm ufuq.o", tmp_path).splitlines()]
    assert {kind for kind, _ in symbols} == set("TtRrU")
    assert all(name.startswith("ufuq_") for kind, name in symbols if kind in "TR")
    needed = {name for kind, name in symbols if kind == "U" and not re.match("str|mem", name)}
    assert needed <= {
        *[
            "acos",
            "asin",
            "atan",
            "atan2",
            "ceil",
            "cos",
            "exp",
            "floor",
            "fmod",
            "log",
            "pow",
            "sin",
            "sqrt",
            "tan",
        ]
    }


def test_mixing_the_two_precisions_does_not_link(built):
    command = f"g++ -DUFUQ_FLOAT32 {SANITIZERS} -I{PACKAGE} {PROGRAMS}/from_cpp.cpp ufuq.o"
    done = subprocess.run(command.split(), cwd=built, capture_output=True, text=True, check=False)
    assert "undefined reference to `ufuq_prayer_times_float32" in done.stderr


def test_the_small_float_library_is_as_exact_as_it_says(tmp_path):
    run(f"gcc -std=c99 -O1 -DUFUQ_FLOAT32 -I{PACKAGE} {PROGRAMS}/small_math.c -lm -o run", tmp_path)
    errors = dict(line.split() for line in run("./run", tmp_path).splitlines())
    assert errors.keys() == {"sin", "cos", "asin", "acos", "atan2", "floor"}
    assert max(map(float, errors.values())) < 4e-7
