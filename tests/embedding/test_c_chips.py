"""The C package on small chips: its answers, its flash, its RAM and its stack."""

import functools
from datetime import date, datetime, timedelta

import pytest

import ufuq
from support.c_package import IN_POISONED_FLASH, PACKAGE, PROGRAMS
from support.chips import Board
from support.native_commands import C_WARNINGS, SANITIZERS
from support.toolchains import run
from support.tools import ROOT
from ufuq_trainer.transpile.languages.c.package_printers import SWITCHES

EXAMPLE = ROOT / "examples" / "mosque_display"
FLOATS = "-DUFUQ_FLOAT32"
WITHOUT_TABLES = " ".join([FLOATS, *(f"-D{switch}" for switch in SWITCHES)])
BUILDS = [("m0+", FLOATS), ("m4f", FLOATS), ("m4f", ""), ("risc-v", FLOATS)]
MIDSUMMER = date(2027, 6, 21)
CITIES = {
    "Cairo": (ufuq.Place(30.04, 31.24, "Africa/Cairo"), "EET-2EEST,M4.5.5/0,M10.5.4/24"),
    "Berlin": (ufuq.Place(52.52, 13.4, "Europe/Berlin"), "CET-1CEST,M3.5.0,M10.5.0/3"),
    "Makkah": (ufuq.Place(21.42, 39.83, "Asia/Riyadh"), "<+03>-3"),
    "Bandung": (ufuq.Place(-6.92, 107.61, "Asia/Jakarta", 700), "WIB-7"),
}


@pytest.fixture(scope="module")
def boards(tmp_path_factory):
    return functools.cache(
        lambda chip, switches: Board(chip, switches, tmp_path_factory.mktemp("c"))
    )


def small_job(job, method="egypt", city="Cairo"):
    place, rule = CITIES[city]
    values = {"JOB": job, "METHOD": f'"{method}"', "RULE": f'"{rule}"'}
    values |= {"LATITUDE": place.latitude, "LONGITUDE": place.longitude}
    values["HEIGHT_M"] = place.elevation_m if place.has_elevation else 0
    return PROGRAMS / "small_jobs.c", *(f"-D{name}={value}" for name, value in values.items())


def measured(board, *program):
    """What a program prints, its flash, and its RAM with its stack. `pytest -s` shows them."""
    flash, ram = board.build(*program)
    lines, stack = board.run() if board.chip.emulator else ([], 0)
    print(f"\n{flash} bytes of flash, {ram} of RAM and {stack} of stack", end=" ")
    return lines, flash, ram + stack


def numbers(lines):
    return [int(line, 16) for line in lines]


@pytest.mark.parametrize(
    ("method", "city", "most_ram"),
    [
        ("egypt", "Cairo", 2750),
        ("mwl", "Berlin", 3300),
        ("diyanet", "Berlin", 3300),
        ("umm_al_qura", "Makkah", 3000),
    ],
)
@pytest.mark.parametrize("build", BUILDS, ids=" ".join)
def test_a_day_is_pythons_and_is_small(boards, build, method, city, most_ram):
    lines, flash, ram = measured(boards(*build), *small_job("six_times", method, city))
    day = ufuq.prayer_times(CITIES[city][0], MIDSUMMER, method)
    assert numbers(lines) == [time.timestamp() for _, time in day]
    if build == ("m4f", FLOATS):
        assert flash <= (24 if method == "egypt" else 26) * 1024
        assert ram <= most_ram


def test_a_tabular_date_takes_12_kb(boards):
    lines, flash, _ = measured(boards("m0+", WITHOUT_TABLES), *small_job("tabular_date"))
    hijri = ufuq.to_hijri(MIDSUMMER, "tabular")
    assert numbers(lines) == [hijri.year, hijri.month, hijri.day]
    assert flash <= 12_000


def test_a_day_with_an_iqamah_takes_64_kb(boards):
    lines, flash, _ = measured(boards("m0+", WITHOUT_TABLES), *small_job("iqamah"))
    isha = ufuq.prayer_times(CITIES["Cairo"][0], MIDSUMMER, "egypt").isha.timestamp()
    assert numbers(lines) == [isha, isha + 600]
    assert flash <= 64_000


def test_a_day_with_its_height_given_takes_36_kb(boards):
    job = small_job("six_times", "kemenag", "Bandung")
    lines, flash, _ = measured(boards("m0+", WITHOUT_TABLES), *job)
    day = ufuq.prayer_times(
        CITIES["Bandung"][0], MIDSUMMER, ufuq.get_method("kemenag", districts=None)
    )
    assert numbers(lines) == [time.timestamp() for _, time in day]
    assert flash <= 36_000


@functools.cache
def display():
    """The example's files and flags, and its lines on the night when Rabat's clocks go back."""
    rabat = ufuq.Place(34.02, -6.84, "Africa/Casablanca")
    rules = {
        "fajr": "20 min after, rounded up to 15",
        "isha": "10 min after; 20 min after in Ramadan",
    }
    method = ufuq.method_for_country("MA").replace(iqamah=rules)
    eve, morrow = (ufuq.prayer_times(rabat, date(2026, 2, on), method) for on in (14, 15))
    assert morrow.fajr.utcoffset() < eve.isha.utcoffset()

    def screen(hijri, day, coming):
        lines = [f"{hijri.day} {hijri.month_name()} {hijri.year}"]
        for name, time in day:
            times = filter(None, (time, day.iqamah.get(name)))
            lines.append(" ".join([ufuq.prayer_name(name), *(f"{each:%H:%M}" for each in times)]))
        return [*lines, f"Next: {ufuq.prayer_name(coming)} {getattr(day, coming):%H:%M}"]

    # Maghrib is met on time, and Isha is slept through.
    ticks = eve.maghrib - timedelta(minutes=1), eve.maghrib, datetime(2026, 2, 15, 2, 30)
    lines = [*screen(eve.hijri, eve, "maghrib"), "Adhan: maghrib"]
    lines += [*screen(morrow.hijri, eve, "isha"), *screen(morrow.hijri, morrow, "fajr")]
    readings = (f"{{{{{t.year},{t.month},{t.day}}},{t.hour},{t.minute},0,0,0}}" for t in ticks)
    sources = PROGRAMS / "display_on_a_board.c", EXAMPLE / "display.c"
    return (*sources, f"-I{EXAMPLE}", f"-DTICKS={','.join(readings)}"), lines


@pytest.mark.parametrize("build", BUILDS, ids=" ".join)
def test_the_display_shows_pythons_day(boards, build):
    program, expected = display()
    assert measured(boards(*build), *program)[0] == expected


def test_an_esp8266_has_room_for_the_display(boards):
    board = boards("esp8266", "")
    measured(board, *small_job("six_times"))
    assert measured(board, *display()[0])[2] <= 24_000
    assert {name: size for name, size in board.frames().items() if size > 1500} == {}


def test_the_deepest_calls_fit_an_esp8266s_stack(boards):
    """QEMU has no ESP8266, and RISC-V's frames are of much the same size."""
    board = boards("risc-v", "-DESP8266")
    board.build(PROGRAMS / "deep_stack.c")
    _, stack = board.run()
    print(f"\n{stack} bytes of stack", end=" ")
    assert stack <= 3300


def test_as_on_an_esp8266_the_display_reads_flash_only_by_words(tmp_path):
    program, expected = display()
    flags = f"-std=c99 {C_WARNINGS} {SANITIZERS} {IN_POISONED_FLASH} -I{PACKAGE} -D_write=write"
    run(["gcc", *flags.split(), *program, PACKAGE / "ufuq.c", "-lm", "-o", "run"], tmp_path)
    assert run("./run", tmp_path).splitlines() == expected
