"""A type checker catches a mistaken setting, and a first day pays nothing for that."""

import subprocess
import sys

import pytest

from support.tools import ROOT

PROGRAM = """\
import ufuq
method = ufuq.get_method("mwl", asr_factor=2, offsets={"isha": 5}, iqamah={"fajr": "06:00"})
ufuq.get_method("mwl", asr_factr="two")
ufuq.get_method("mwl", asr_factor="two")
method.replace(offsets=5)
ufuq.Method(fajr_angel=18, isha_angle=17)
print(method.fajr_angel)
"""


def test_mypy_rejects_each_mistake(tmp_path, monkeypatch):
    api = pytest.importorskip("mypy.api")
    (tmp_path / "program.py").write_text(PROGRAM)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MYPYPATH", str(ROOT / "runtime"))
    report, _, _ = api.run(["--follow-imports=silent", "--no-site-packages", "program.py"])
    errors = [line.split(":")[1] for line in report.splitlines() if ": error:" in line]
    assert errors == ["3", "4", "5", "6", "7"], report


def test_a_national_presets_day_loads_neither_types_nor_settings_nor_calendars():
    program = (
        f"import sys; sys.path.insert(0, {str(ROOT / 'runtime')!r})\n"
        "import datetime, ufuq\n"
        "place = ufuq.Place(3.14, 101.69, 'UTC+08:00')\n"
        "ufuq.prayer_times(place, datetime.date(2027, 3, 9), 'jakim')\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-I", "-S", "-c", program], text=True).split()
    assert "ufuq.core.prayer" in loaded
    unwanted = {"typing", "ufuq.core.settings", "ufuq._hijri", "ufuq.core.sky.heights"}
    assert not unwanted & set(loaded)
