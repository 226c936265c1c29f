"""The timetable page, printed by a real browser."""

import re
import subprocess

import pytest

from support.chromium import INSTALL, open_page
from support.command_line import output_of
from support.tools import program
from ufuq._formats.times.events import PRAYERS, TIMES

TITLE = "The Islamic Cultural Centre and Mosque of Tromsø and the Northern Counties"
IQAMAHS = [f"--iqamah={name}=10 min after" for name in PRAYERS]


def printed(html, paper, folder):
    """The text of each sheet."""
    to_text, pdf = program("pdftotext", INSTALL), folder / "page.pdf"
    open_page(html.replace("@page {", f"@page {{ size: {paper};"), folder, f"--print-to-pdf={pdf}")
    return subprocess.check_output([to_text, "-layout", pdf, "-"]).decode().split("\f")[:-1]


def count_times(sheet):
    return len(re.findall(r"\d\d:\d\d", sheet))


@pytest.mark.parametrize(("language", "paper"), [("en", "A4"), ("ar", "letter")])
def test_each_month_of_a_crowded_timetable_is_one_sheet(tmp_path, language, paper):
    html = output_of(
        "times --lat 69.65 --lon 18.96 --tz Europe/Oslo --method observed --all --format html "
        f"--from 2027-03-01 --to 2027-05-31 --language {language} --title",
        TITLE,
    )
    sheets = printed(html, paper, tmp_path)
    assert [count_times(sheet) // len(TIMES) for sheet in sheets] == [31, 30, 31]
    assert all("Europe/Oslo" in sheet for sheet in sheets)


@pytest.mark.parametrize(("language", "paper"), [("en", "letter"), ("ur", "letter"), ("ar", "A4")])
def test_a_mosques_ramadan_is_one_sheet(tmp_path, language, paper):
    line = "times --lat 51.51 --lon -0.13 --tz Europe/London --country GB --ramadan 1448"
    rules = [*IQAMAHS, "--jumuah=12:45 and 13:30", "--taraweeh=15 min after iqamah"]
    html = output_of(f"{line} --format html --language {language} --title", TITLE, *rules)
    (sheet,) = printed(html, paper, tmp_path)
    assert count_times(sheet) == count_times(html) > 29 * 13
    assert "Europe/London" in sheet
