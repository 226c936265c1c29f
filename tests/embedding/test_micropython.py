"""The core on the real MicroPython, against the same source on CPython."""

import json
import math
import os
import random
import subprocess
import textwrap
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest

import ufuq
from support import micropython
from support.command_line import output_of
from support.tools import ROOT, program
from ufuq.core import crescent, criteria, layout
from ufuq.core.sky import moon

FIRST_DAY, LAST_DAY = -73_048, 73_413  # 1800 to 2200
FITTED = ufuq.Method(
    name='A "fitted" mosque\'s',
    fajr_angle=15.5,
    isha_minutes=85,
    asr_factor=2,
    adjustments={"dhuhr": 4.5, "maghrib": 3},
    seasonal_minutes={"fajr": (3.0, -6.5, 1.25, 2.0), "isha": (-2.0, 8.0)},
    rounding="nearest",
)
METHODS = [
    *map(ufuq.get_method, ufuq.method_names()),
    *(
        ufuq.get_method("mwl", high_latitude=rule, polar=polar)
        for rule in ("none", "middle_of_night", "seventh_of_night", "nearest_day")
        for polar in ("none", "nearest_day", "makkah")
    ),
    ufuq.get_method("isna", cap_short_nights=True),
    ufuq.get_method("observed", twilight_model="observed_red"),
    FITTED,
]

# What a device does: one method, through a year, here from the tropics to the polar night.
PRAYER_TIMES = """
import sys
from ufuq.core.hijri import is_ramadan_night
from ufuq.core.prayer import prayer_seconds
if sys.argv[1] == "mosque":
    from ufuq.mosque import METHOD
else:
    from ufuq.core.models.presets import preset
    METHOD = preset(sys.argv[1])
days = 0
for latitude in (21.4, 60.0, 78.2):
    for day in range(9862, 10227, 61):
        times = prayer_seconds(METHOD, latitude, 15.6, day, 100.0, is_ramadan_night(day))
        days += times[0] < times[2] < times[5]
print(days)
"""
WHOLE_DAYS = """
import sys
from ufuq.core.day import prayer_day
from ufuq.core.models.presets import preset
from ufuq.core.posix_tz import parse_clock
method, clock = preset(sys.argv[1]), parse_clock("CET-1CEST,M3.5.0,M10.5.0/3")
days = 0
for latitude in (21.4, 60.0, 78.2):
    for day in range(9862, 10227, 61):
        times = prayer_day(method, latitude, 15.6, day, clock, 100.0).times
        days += times[0] < times[2] < times[5]
print(days)
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("device")
    FITTED.save(folder / "Mosque.json")
    return micropython.precompiled(folder / "lib", "--method", folder / "Mosque.json")


def scattered(count, most_latitude, seed):
    """Latitude, longitude and day, over the whole supported range."""
    draw = random.Random(seed)
    for _ in range(count):
        latitude = round(draw.uniform(-most_latitude, most_latitude), 3)
        yield latitude, round(draw.uniform(-180, 180), 3), draw.randrange(FIRST_DAY + 40, LAST_DAY)


def prayer_calls(methods, each, most_latitude):
    return [
        ("prayer", "prayer_seconds", (method.numbers, *where, 600.0, where[2] % 5 == 0))
        for seed, method in enumerate(methods)
        for where in scattered(each, most_latitude, seed)
    ]


def new_moon_evenings(count):
    for latitude, longitude, day in scattered(count, 60, 0):
        yield latitude, longitude, moon.conjunction(moon.nearest_lunation(day, 0.0))[0] + day % 3


def probability_calls(places, evenings):
    fields = (crescent.LAG_MINUTES, crescent.ARCL_DEG, crescent.ARCV_DEG, crescent.WIDTH_ARCMIN)
    calls = []
    for (latitude, longitude, day), evening in zip(places, evenings, strict=True):
        age_hours = moon.age_hours(day, evening[crescent.SUNSET_S])
        arguments = (age_hours, *(evening[each] for each in fields), day % 3, 1.5)
        if not any(map(math.isnan, arguments)):
            for function in ("naked_eye_probability", "optical_aid_probability"):
                calls.append(("visibility", function, (*arguments, latitude, longitude)))
    return calls


def assert_close(library, calls, tolerance, **settings):
    results = micropython.there(library, calls, **settings)
    for call, there, here in zip(calls, results, micropython.here(calls), strict=True):
        assert there == pytest.approx(here, abs=tolerance, rel=0, nan_ok=True), call


def every_kind_of_call():
    places = list(new_moon_evenings(150))
    evenings = [crescent.evening(*where) for where in places]
    calls = prayer_calls(METHODS, 25, 89.9)
    calls += [("prayer_extras", "extra_seconds", call[2][:5]) for call in calls[::4]]
    calls += probability_calls(places, evenings)
    for (latitude, longitude, day), evening in zip(places, evenings, strict=True):
        calls += [
            ("qibla", "qibla_deg_and_km", (latitude, longitude)),
            ("hijri", "umm_al_qura_date", (day,)),
            ("hijri", "tabular_date", (day,)),
            ("sky.moon", "conjunction", (day // 30,)),
            ("crescent", "evening", (latitude, longitude, day)),
            ("sky.geometry", "view", (latitude, longitude, day, 64800.0)),
        ]
        if not any(map(math.isnan, evening)):
            criterion = day % len(criteria.NAMES)
            calls.append(("criteria", "judge", (criterion, latitude, longitude, day, evening)))
    return calls


def test_with_64_bit_floats_everything_equals_cpython_in_a_256_kb_heap(library):
    # The two print and parse the last digit of a float differently.
    assert_close(library, every_kind_of_call(), 1e-6, bits=64, heap_kb=256)


@pytest.mark.parametrize("bits", [32, 64])
def test_prayer_times_run_in_a_64_kb_heap(library, bits):
    to_48 = PRAYER_TIMES.replace("60.0, 78.2", "-33.9, 48.0")
    for name in (*ufuq.method_names(), "mosque"):
        method = FITTED if name == "mosque" else ufuq.get_method(name)
        # With this port's 64-bit pointers, these need more in a northern summer.
        is_large = method.twilight_model is not None
        for script, heap_kb in ((to_48, 64), (PRAYER_TIMES, 68 if is_large else 64)):
            finished = micropython.run(library, "-c", script, name, bits=bits, heap_kb=heap_kb)
            assert finished.stdout == "18\n", (name, heap_kb, finished.stderr)


def test_the_one_call_runs_in_a_96_kb_heap(library):
    for name in ("egypt", "mwl", "umm_al_qura", "morocco", "diyanet", "norway", "observed"):
        assert micropython.printed(library, "-c", WHOLE_DAYS, name, heap_kb=96) == "18\n", name


def test_a_position_gives_a_zone_and_the_height_of_a_mountain_town(library):
    script = """
from ufuq.core.base.zone_names import zone_name
from ufuq.core.day import clock_s, prayer_day
from ufuq.core.locate import locate
from ufuq.core.posix_tz import parse_clock
from ufuq.core.regions import place_method
zone, clock = locate(33.5267, -5.1102)[0], parse_clock("<+01>-1")
day = prayer_day(place_method(33.5267, -5.1102, zone), 33.5267, -5.1102, 7706, clock)
print(zone_name(zone), int(clock_s(day, clock, day.times[4])) // 60)
"""
    zone, minutes = micropython.printed(library, "-c", script, heap_kb=356).split()
    assert zone == "Africa/Casablanca"
    assert 0 <= int(minutes) - (19 * 60 + 4) <= 1  # as printed for 2021-02-05


def test_the_guides_commands_leave_the_users_sources(tmp_path):
    guide = (ROOT / "docs" / "guides" / "micropython.md").read_text("utf-8")
    commands = guide.partition("```sh\n")[2].partition("mpremote")[0]
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "lib" / "my parts").mkdir(parents=True)
    (tmp_path / "lib" / "my parts" / "display.py").write_text("WIDTH = 16\n")
    folder = Path(program("mpy-cross", "run .ci/install-micropython")).parent
    path = f"{folder}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env={"PATH": path}, check=True)
    files = {each.name for each in (tmp_path / "lib").rglob("*.*")}
    assert files == {"display.py", "prayer_clock.py"}
    assert (tmp_path / "build" / "lib" / "my parts" / "display.mpy").exists()


def test_every_preset_runs_on_a_cortex_m_with_a_64_kb_heap(library):
    year = textwrap.indent(WHOLE_DAYS.replace("sys.argv[1]", "name"), "    ")
    printed = micropython.printed_on_cortex_m(library, f"for name in {ufuq.method_names()}:{year}")
    assert printed.split() == ["18"] * len(ufuq.method_names())


@pytest.mark.parametrize("name", ["mwl", "norway", "observed", "mosque"])
def test_a_smaller_heap_does_run_out(library, name):
    for heap_kb in range(76, 0, -2):
        finished = micropython.run(library, "-c", PRAYER_TIMES, name, heap_kb=heap_kb)
        if finished.returncode:
            break
    print(f"{name} needs a heap of {heap_kb + 2} kB")
    assert "MemoryError" in finished.stdout + finished.stderr


def gaps(library, calls, fields):
    """For each call, how far the 32-bit result is from CPython's in the worst of some fields."""

    def gap(there, here):
        if math.isnan(there) or math.isnan(here):
            return 0.0 if math.isnan(there) and math.isnan(here) else math.inf
        return abs(there - here)

    results = zip(micropython.there(library, calls), micropython.here(calls), strict=True)
    return [max(gap(there[each], here[each]) for each in fields) for there, here in results]


# Nearer the poles, a day on the very threshold of a rule can fall on its other side.
@pytest.mark.parametrize(("most_latitude", "share_allowed_out"), [(65.0, 0.0), (89.9, 0.001)])
def test_with_32_bit_floats_prayer_times_are_within_3_s(library, most_latitude, share_allowed_out):
    calls = prayer_calls([each.replace(rounding="none") for each in METHODS], 50, most_latitude)
    seconds = gaps(library, calls, range(6))
    out = sum(each > 3.0 for each in seconds)
    print(f"{len(calls)} days to {most_latitude}°: worst {max(seconds):.2f} s, {out} over 3 s")
    assert out <= share_allowed_out * len(calls)


def test_with_32_bit_floats_yallops_q_is_within_five_thousandths(library):
    calls = [("crescent", "evening", where) for where in new_moon_evenings(600)]
    worst = max(gaps(library, calls, [crescent.YALLOP_Q]))
    print(f"{len(calls)} evenings: q within {worst:.4f}")
    assert worst <= 0.005


def test_with_32_bit_floats_the_rest_agrees(library):
    places = list(new_moon_evenings(200))
    dates = [("hijri", "umm_al_qura_date", where[2:]) for where in places]
    assert_close(library, dates, 0)
    assert_close(library, [("qibla", "qibla_deg_and_km", where[:2]) for where in places], 0.02)
    evenings = [crescent.evening(*where) for where in places]
    assert_close(library, probability_calls(places, evenings), 0.001)


def test_a_vendored_method_file_gives_the_times_of_the_file(library):
    script = """
from ufuq.core.prayer import prayer_seconds
from ufuq.mosque import METHOD, NAME
print(NAME)
for day in range(9862, 10227, 30):
    print(*[int(each) for each in prayer_seconds(METHOD, 51.5, -0.1, day)[:6]])
"""
    name, *rows = micropython.printed(library, "-c", script, bits=64).splitlines()
    assert name == FITTED.name
    assert len(rows) == 13
    for number, row in enumerate(rows):
        on = date(2027, 1, 1) + timedelta(30 * number)
        day = ufuq.prayer_times(ufuq.Place(51.5, -0.1, timezone.utc), on, FITTED)
        midnight = datetime(on.year, on.month, on.day, tzinfo=timezone.utc)
        expected = [(getattr(day, each) - midnight).total_seconds() for each in layout.TIME_NAMES]
        assert list(map(int, row.split())) == expected


@pytest.mark.parametrize("feature", ["times", "hijri", "crescent"])
def test_each_feature_alone_imports_from_source(tmp_path, feature):
    output_of("vendor --target micropython --only", feature, tmp_path / "sky")
    # The largest come first, while the heap has room to compile them.
    paths = sorted(tmp_path.rglob("[a-z]*.py"), key=lambda path: -path.stat().st_size)
    modules = [path.relative_to(tmp_path).with_suffix("") for path in paths]
    imports = "".join(f"import {'.'.join(module.parts)}\n" for module in modules)
    assert micropython.printed(tmp_path, "-c", imports + "print('sky')") == "sky\n"


def test_the_benchmark_runs(library):
    timings = json.loads(micropython.printed(library, ROOT / "benchmarks/on_micropython.py", "2"))
    assert {"day", "hijri_date", "crescent"} <= set(timings)
