"""The reference's programs in Rust, Go and C#, against the times that two authorities print."""

import re
import shutil

import pytest

from support.toolchains import run
from support.tools import ROOT

# Umm al-Qura's Isha for Makkah on 2027-02-22, and the Habous ministry's Maghrib for Ifrane on
# 2021-02-05. From the Sun alone they are 30 and 5 minutes earlier.
PRINTED = [20 * 60 + 22, 19 * 60 + 4]
BUILDS = {
    "rust": (
        "main.rs",
        "rustc --edition 2021 --crate-type lib --crate-name ufuq src/lib.rs",
        "rustc --edition 2021 -D warnings --extern ufuq=libufuq.rlib main.rs -o run",
        "./run",
    ),
    "go": ("main.go", "env GO111MODULE=on go build -o run .", "./run"),
    "csharp": ("Main.cs", "mcs -out:run.exe Main.cs Core/*.cs", "mono run.exe"),
}


@pytest.mark.parametrize("language", BUILDS)
def test_one_call_gives_ramadans_isha_and_a_mountain_towns_maghrib(language, tmp_path):
    page = (ROOT / "docs" / "reference" / "core.md").read_text("utf-8")
    source = re.search(rf"^```{language}\n(.*?)^```", page, re.M | re.S)[1]
    name, *commands = BUILDS[language]
    shutil.copytree(ROOT / "generated" / language, tmp_path, dirs_exist_ok=True)
    (tmp_path / name).write_text(source, "utf-8")
    *_, output = (run(command, tmp_path) for command in commands)
    assert output.split() == re.findall(r"// → (.*)", source)
    isha, maghrib = (60 * int(each[:2]) + int(each[3:]) for each in output.split())
    # A looked-up height is not the ministry's own, and Maghrib errs late.
    assert isha == PRINTED[0]
    assert PRINTED[1] <= maghrib <= PRINTED[1] + 1
