"""Iqamah, Jumu'ah and Taraweeh in every format, and the options that set them."""

import json
from datetime import date

import pytest

import ufuq
from support.command_line import output_of, refusal_of
from support.formats import Page, csv_rows, days_at, events, written

TORONTO = ufuq.Place(43.65, -79.38, "America/Toronto")
TIMES = "times --lat 43.65 --lon -79.38 --tz America/Toronto --date 2027-03-05"
MOSQUE = ufuq.get_method(
    "isna",
    iqamah={"dhuhr": "13:00; 13:45 in summer time", "isha": "20:00; 21:30 in summer time"},
    jumuah="12:45 and 13:30; 14:00 and 15:00 in summer time",
    taraweeh="15 min after iqamah",
)
# In Ramadan, which ends on the 8th. The clocks change on the 14th.
THURSDAY, FRIDAY = 3, 4


@pytest.fixture(scope="module")
def march():
    return days_at(TORONTO, "2027-03-01", 31, MOSQUE)


def test_the_page_puts_each_iqamah_beside_its_prayer_and_jumuah_below(march):
    page = Page(march)
    names, kinds, *rows = page.rows
    assert names[3:6] == ["Imsak Suhoor ends", "Fajr", "Sunrise"]
    assert names[6:] == ["Dhuhr", "Asr", "Maghrib Iftar", "Isha", "Taraweeh"]
    assert kinds == ["Begins", "Iqamah"] * 2
    assert rows[THURSDAY][6:8] == [f"{march[THURSDAY].dhuhr:%H:%M}", "13:00"]
    assert [rows[THURSDAY][-2:], rows[-1][-2:]] == [["20:00", "20:15"], ["21:30", ""]]
    jumuah = "Jumu'ah 5 March – 12 March 12:45 · 13:30 19 March – 26 March 14:00 · 15:00"
    assert jumuah in page.text


def test_a_month_without_changes_or_ramadan_is_plainer():
    page = Page(days_at(TORONTO, "2027-04-01", 30, MOSQUE))
    assert "Jumu'ah 14:00 · 15:00" in page.text
    assert "Taraweeh" not in page.text


def test_text(march):
    lines = {line[:10]: line.split() for line in written(march, "text").splitlines()}
    assert lines["2027-03-05"][-4:] == ["20:00", "20:15", "12:45,", "13:30"]
    friday = [" ".join(line.split()) for line in ufuq.format_day(march[FRIDAY]).splitlines()]
    assert {"Isha (Iqamah) 20:00", "Taraweeh 20:15", "Jumu'ah 12:45", "Jumu'ah 13:30"} < set(friday)
    assert "Jumu'ah" not in ufuq.format_day(march[THURSDAY])


def test_csv_and_json(march):
    names = ("dhuhr_iqamah", "isha_iqamah", "taraweeh", "jumuah")
    rows = [[row[name] for name in names] for row in csv_rows(march)]
    assert rows[FRIDAY] == ["", "20:00", "20:15", "12:45 13:30"]
    assert rows[-1] == ["13:45", "21:30", "", ""]
    friday = json.loads(written(march, "json"))[FRIDAY]
    assert friday == json.loads(ufuq.format_day(march[FRIDAY], "json"))
    assert friday["iqamah"]["isha"] == "2027-03-05T20:00:00-05:00"
    assert friday["jumuah"] == ["2027-03-05T12:45:00-05:00", "2027-03-05T13:30:00-05:00"]
    assert friday["taraweeh"] == "2027-03-05T20:15:00-05:00"


def test_the_feed_has_an_event_for_each_congregation(march):
    found = events(march)
    assert len({event["UID"] for event in found}) == len(found)
    friday = {
        (str(event["SUMMARY"]), f"{start:%H:%M}")
        for event in found
        if (start := event.decoded("DTSTART").astimezone(TORONTO.tz)).date() == date(2027, 3, 5)
    }
    wanted = {("Isha (Iqamah)", "20:00"), ("Taraweeh", "20:15"), ("Jumu'ah", "13:30")}
    assert wanted < friday
    assert "Dhuhr (Iqamah)" not in dict(friday)


def test_an_iqamah_that_had_to_move_is_marked():
    days = days_at(TORONTO, "2027-06-21", 1, MOSQUE)  # Isha is after 21:30
    assert Page(days).rows[-1][-1] == f"{days[0].isha:%H:%M}*"
    assert "* Isha (Iqamah): estimated so that the times stay in order" in written(days, "text")
    assert csv_rows(days)[0]["estimated"] == "isha_iqamah:keep_order"


def test_options_add_to_a_files_rules(tmp_path):
    MOSQUE.save(tmp_path / "m.json")
    line = f"{TIMES} --format json --jumuah 13:15 --iqamah 'Asr=16:30' --method"
    day = json.loads(output_of(line, tmp_path / "m.json"))
    assert {name: time[11:16] for name, time in day["iqamah"].items()} == {
        "dhuhr": "13:15",
        "asr": "16:30",
        "isha": "20:00",
    }
    assert day["jumuah"] == ["2027-03-05T13:15:00-05:00"]
    assert "dhuhr=13:30" in refusal_of(f"{TIMES} --method isna --iqamah 13:30")


def test_a_fitted_method_is_used_in_another_city_only_when_asked(tmp_path):
    MOSQUE.replace(fitted_at="45.5, -73.57").save(tmp_path / "montreal.json")
    assert "--elsewhere rule" in refusal_of(f"{TIMES} --method", tmp_path / "montreal.json")
    assert "Fajr" in output_of(f"{TIMES} --elsewhere rule --method", tmp_path / "montreal.json")
