"""Each format, read back by a parser that is not ours, says what the API says."""

import csv
import io
import json
import re
import tracemalloc
from datetime import date, datetime, timedelta, timezone
from itertools import pairwise

import pytest

import ufuq
from support.formats import Page, csv_rows, days_at, events, written
from ufuq._formats.times.notes import estimate_in_words
from ufuq._formats.times.wording import Wording
from ufuq.core.layout import RULE_NAMES

SIX = ("fajr", "sunrise", "dhuhr", "asr", "maghrib", "isha")
FORMATS = ("text", "json", "csv", "ics", "html")
CAIRO = ufuq.Place(30.04, 31.24, "Africa/Cairo")
MAKKAH = ufuq.Place(21.42, 39.83, "Asia/Riyadh")
BERLIN = ufuq.Place(52.52, 13.4, "Europe/Berlin")
REYKJAVIK = ufuq.Place(64.15, -21.94, "Atlantic/Reykjavik")
TROMSO = ufuq.Place(69.65, 18.96, "Europe/Oslo")


@pytest.fixture(scope="module")
def arctic_year():
    return days_at(TROMSO, "2027-01-01", 365)


def test_json_keys_are_the_attributes():
    (day,) = days_at(REYKJAVIK, "2024-06-21", 1, "observed")
    fields = json.loads(ufuq.format_day(day, "json"))
    attributes = {name for name in dir(day) if not name.startswith("_")}
    assert set(fields) - {"fast_chance"} == attributes - {"to_dict", "ends"}
    assert fields["hijri"] == {"year": 1445, "month": 12, "day": 15, "calendar": "umm_al_qura"}
    assert [datetime.fromisoformat(fields[each]) for each in SIX] == [getattr(day, e) for e in SIX]
    assert fields["estimated"] == day.estimated != {}
    assert json.loads(written([day], "json")) == [fields]


@pytest.mark.parametrize(
    ("place", "first", "method"),
    [
        (BERLIN, "2027-01-01", "mwl"),
        (TROMSO, "2027-01-01", "observed"),
        (TROMSO, "2027-01-01", ufuq.get_method("mwl", high_latitude="none", polar="none")),
        (MAKKAH, "2027-01-01", ufuq.get_method("umm_al_qura", rounding="none", name='"é')),
        (CAIRO, "1900-06-01", "egypt"),  # its clock was 2:05:09 from UTC until October
        (ufuq.Place(33.53, -5.11, "Africa/Casablanca"), "2024-01-01", "morocco"),
        (ufuq.Place(-13.83, -171.77, "Pacific/Apia"), "2011-06-01", "mwl"),
        (ufuq.Place(-36.85, 174.76, "UTC"), "2027-01-01", "isna"),
    ],
)
def test_a_timetable_in_json_is_its_days_in_json(place, first, method):
    days = days_at(place, first, 365, method)
    singly = [json.loads(ufuq.format_day(day, "json"), object_pairs_hook=list) for day in days]
    assert json.loads(written(days, "json"), object_pairs_hook=list) == singly


def test_json_may_mix_places_and_calendars():
    days = days_at(MAKKAH, "2024-03-11", 1) + days_at(CAIRO, "2024-03-11", 1, "morocco")
    found = [(d["place"]["tz"], d["hijri"]["month"]) for d in json.loads(written(days, "json"))]
    assert found == [("Asia/Riyadh", 9), ("Africa/Cairo", 8)]  # Morocco began a day later


def test_csv_holds_enough_to_rebuild_every_instant_in_tromso(arctic_year):
    rows = csv_rows(arctic_year)
    assert list(rows[0])[:7] == ["date", *SIX]
    for row, day in zip(rows, arctic_year, strict=True):
        shifts = dict(each.split(":") for each in row["other_day"].split())
        for event in SIX:
            clock = datetime.fromisoformat(f"{row['date']}T{row[event]}")
            clock += timedelta(int(shifts.get(event, 0)))
            assert clock == getattr(day, event).replace(tzinfo=None)
        of_imsak = {"imsak": day.estimated["fajr"]} if "fajr" in day.estimated else {}
        rules = dict(each.split(":") for each in row["estimated"].split())
        assert rules == day.estimated | of_imsak


def test_text_and_html_show_every_time_and_mark_in_tromso(arctic_year):
    lines = [line for line in written(arctic_year, "text").splitlines() if line.startswith("2027")]
    rows = [row for row in Page(arctic_year).rows if row[0] != "Day"]
    for line, row, day in zip(lines, rows, arctic_year, strict=True):
        cells = []
        for event in SIX:
            moment = getattr(day, event)
            other_day = {-1: "-1", 0: "", 1: "+1"}[(moment.date() - day.date).days]
            cells.append(f"{moment:%H:%M}{'*' * (event in day.estimated)}{other_day}")
        has_fasts = day.date.month in (2, 3)
        assert row[3 + has_fasts :] == cells
        assert re.search(re.escape("".join(cells)) + r"\D*$", line.replace(" ", ""))
        assert row[0] == f"{day.date:%A}"


def test_icalendar_has_each_prayer_at_its_instant(arctic_year):
    summer = arctic_year[120:150]
    found = events(summer, alarm_minutes=10)
    wanted = [(day, event) for day in summer for event in SIX if event != "sunrise"]
    for event, (day, name) in zip(found, wanted, strict=True):
        assert event.decoded("DTSTART") == getattr(day, name)
        assert event["SUMMARY"] == name.title() + " (estimated)" * (name in day.estimated)
        assert event.walk("VALARM")[0].decoded("TRIGGER") == timedelta(minutes=-10)
    assert not events(summer[:1])[0].walk("VALARM")


def test_a_prayer_keeps_its_uid_whatever_the_range_and_settings():
    def uids(*where, **layout):
        return [str(event["UID"]) for event in events(days_at(*where), **layout)]

    february = uids(CAIRO, "2027-02-01", 28)
    assert len(set(february)) == 7 * 5 + 21 * 6  # Ramadan begins on the 8th
    assert uids(CAIRO, "2027-02-27", 20, "egypt", language="ar")[:12] == february[-12:]
    assert not set(uids(MAKKAH, "2027-02-01", 28)) & set(february)


def test_a_feed_does_not_give_away_its_coordinates():
    home = ufuq.Place(33.5312, -5.1147, "Africa/Casablanca")
    feed = written(days_at(home, "2027-05-01", 2, "morocco"), "ics").replace("\r\n ", "")
    assert not re.search(r"33\.?53|5\.11", feed)


def test_a_uid_tells_mosques_apart_but_cannot_be_searched_for_an_address():
    def uid(latitude, longitude, **layout):
        place = ufuq.Place(latitude, longitude, "Europe/London")
        return events(days_at(place, "2027-05-01", 1), **layout)[0]["UID"]

    assert uid(51.52, -0.07) == uid(51.61, -0.3) != uid(52.48, -1.9)
    assert uid(51.52, -0.07, title="One") != uid(51.52, -0.07, title="Another")


def test_a_feed_with_no_event_is_refused():
    method = ufuq.get_method("egypt", jumuah="13:00")
    with pytest.raises(ufuq.UfuqError, match="needs an event"):
        written(days_at(CAIRO, "2027-01-02", 3, method), "ics", columns=["jumuah"])
    with pytest.raises(ufuq.UfuqError, match="needs an event"):
        ufuq.main_days_ical([])


def test_whatever_has_fasts_has_imsak():
    year = days_at(CAIRO, "2027-01-01", 365, "egypt")
    fasts = [day for day in year if date(2027, 2, 8) <= day.date <= date(2027, 3, 8)]
    imsaks = [each.decoded("DTSTART") for each in events(year) if "Imsak" in each["SUMMARY"]]
    assert imsaks == [day.imsak for day in fasts]
    assert [row["imsak"] for row in csv_rows(year)] == [f"{day.imsak:%H:%M}" for day in year]
    months = written(year, "text").split("\nDate")[1:], written(year, "html").split("<table")[1:]
    for pages in months:
        assert ["Imsak" in page for page in pages] == [month in (2, 3) for month in range(1, 13)]
        assert f"{fasts[0].imsak:%H:%M}" in pages[1]
        assert ("Eid al-Fitr" in pages[2], "Eid al-Adha" in pages[4]) == (True, True)


def test_a_feed_made_later_or_after_an_announcement_is_the_newer_one():
    def version(method="mwl", **layout):
        event = events(days_at(CAIRO, "2027-03-09", 1, method), columns=["isha"], **layout)[0]
        return event["UID"], event["SEQUENCE"], event.decoded("DTSTAMP")

    announced = ufuq.get_calendar("umm_al_qura").with_announcements({(1448, 10): date(2027, 3, 10)})
    versions = [
        version(),
        version(revised=datetime(2027, 1, 2, tzinfo=timezone.utc)),
        version(ufuq.get_method("mwl", calendar=announced)),
    ]
    for (uid, sequence, stamp), (next_uid, next_sequence, next_stamp) in pairwise(versions):
        assert (uid == next_uid, sequence < next_sequence, stamp < next_stamp) == (True,) * 3


def test_a_csv_tells_excel_that_it_is_utf_8_when_that_matters():
    days = days_at(CAIRO, "2027-02-08", 1)
    assert written(days, "csv", title="مسجد النور").encode().startswith(b"\xef\xbb\xbfdate,")
    assert written(days, "csv", title="Al-Nur").encode().startswith(b"date,")


def test_makkahs_ramadan_is_one_page_with_imsak_and_the_longer_isha():
    ramadan = days_at(MAKKAH, "2024-03-11", 30, "umm_al_qura")  # as printed for 1445
    page = Page(ramadan)
    assert [tag for tag, _ in page.tags].count("table") == 1
    assert "Ramadan 1445 AH March – April 2024" in page.text
    assert page.rows[0][3:5] == ["Imsak Suhoor ends", "Fajr"]
    assert page.rows[1][:3] == ["Monday", "11 March", "1 Ramadan"]
    assert [row[-1].endswith("†") for row in page.rows[1:]] == [True] * 29 + [False]
    for format in ("text", "html"):
        assert "Isha is 30 minutes later on the nights of Ramadan" in written(ramadan, format)
    assert [row["ramadan_isha"] for row in csv_rows(ramadan[-2:])] == ["true", "false"]


def test_hijri_dates_follow_the_chosen_calendar():
    eid = days_at(MAKKAH, "2025-03-30", 1)
    assert csv_rows(eid)[0]["hijri"] == "1446-10-01"
    assert csv_rows(eid, calendar="tabular")[0]["hijri"] == "1446-09-30"


def test_berlins_change_of_clock_is_on_the_day_itself():
    march = days_at(BERLIN, "2021-03-26", 4)
    assert [row["utc_offset"][3:] for row in csv_rows(march)] == ["+01:00"] * 2 + ["+02:00"] * 2
    for format in ("text", "html"):
        assert "Clocks change on Sunday 28 March 2021, to UTC+02:00" in written(march, format)


def test_the_arabic_page_runs_right_to_left_and_needs_nothing_else(arctic_year):
    page = Page(arctic_year, language="ar")
    assert page.tags[0] == ("html", {"lang": "ar", "dir": "rtl"})
    assert page.rows[0][3:] == ["الفجر", "الشروق", "الظهر", "العصر", "المغرب", "العشاء"]
    assert not [tag for tag, names in page.tags if tag == "script" or {"src", "href"} & set(names)]
    assert "url(" not in page.text


def test_an_imsak_before_an_estimated_fajr_is_marked_too():
    days = days_at(REYKJAVIK, "2024-06-21", 1)
    assert Page(days, columns=["imsak", "dhuhr"]).rows[1][3].endswith("*")
    assert csv_rows(days, columns=["imsak", "dhuhr"])[0]["estimated"] == "imsak:local_relative"


def test_the_heading_says_how_a_fitted_method_works():
    method = ufuq.Method(
        name="london", fajr_minutes=98, isha_angle=15, seasonal_minutes={"fajr": (2, -9)}
    )
    assert ufuq.format_day(days_at(BERLIN, "2027-02-08", 1, method)[0]).splitlines()[1] == (
        "london: Fajr 98 min before sunrise, Isha 15°, Asr at 1 shadow, with seasonal corrections"
    )


@pytest.mark.parametrize("rule", RULE_NAMES[1:])
def test_every_rule_is_explained_and_named(rule):
    assert re.fullmatch(f"estimated .* \\(?{rule}\\)?", estimate_in_words(rule, Wording("en")))


@pytest.mark.parametrize("tag", ufuq.language_names())
def test_every_format_speaks_every_language(tag):
    language, days = ufuq.get_language(tag), days_at(TROMSO, "2027-03-20", 12, "observed")
    dhuhr = language.numerals(f"{days[0].dhuhr:%H:%M}")
    page = Page(days, language=tag)
    assert page.tags[0] == ("html", {"lang": tag, "dir": language.direction})
    assert page.rows[1][0] == language.weekdays[5]
    assert dhuhr in page.rows[1]
    for text in (page.text, written(days, "text", language=tag)):
        assert language.long_date(date(2027, 3, 28)) in text  # when the clocks change
        assert language.hijri_months[9] in text
        assert language.phrases["learned_isha"] in text
    assert dhuhr in ufuq.format_day(days[0], language=tag)
    assert language.prayers["asr"] in [event["SUMMARY"] for event in events(days, language=tag)]
    for format in ("csv", "json"):
        assert written(days, format, language=tag) == written(days, format)


def test_the_words_of_a_language_file_stay_text(tmp_path):
    def marked(value):
        if isinstance(value, dict):
            return {key: marked(each) for key, each in value.items()}
        return [marked(each) for each in value] if isinstance(value, list) else f"<i>{value}"

    fields = ufuq.get_language("en").to_dict()
    kept = {key: fields[key] for key in ("format", "version", "tag", "direction", "digits")}
    (tmp_path / "l.json").write_text(json.dumps(marked(fields) | kept))
    language = ufuq.load_language(tmp_path / "l.json")
    for days in (
        days_at(TROMSO, "2027-03-20", 90, "observed"),
        days_at(CAIRO, "2027-02-20", 9, "morocco"),
    ):
        assert Page(days, language=language, title="x").tags == Page(days, title="x").tags


def test_a_learned_isha_says_how_little_it_rests_on():
    days = days_at(CAIRO, "2027-05-08", 1, "observed")
    assert "rests on few observations" in ufuq.format_day(days[0])
    assert "rests on few observations" in events(days)[-1]["DESCRIPTION"]
    assert "rests on" not in ufuq.format_day(days[0], columns=["fajr"])


def test_a_preset_says_whether_it_was_checked_and_a_changed_one_makes_no_claim():
    def text(method):
        return ufuq.format_day(days_at(CAIRO, "2027-05-08", 1, method)[0])

    for method in map(ufuq.get_method, ufuq.method_names()):
        if method.basis != "learned":
            assert ("Checked against" in text(method)) == (method.name == "egypt")
            assert ("Not checked against" in text(method)) == (method.name != "egypt")
    lagos = ufuq.Place(6.45, 3.39, "Africa/Lagos")
    for method in ("egypt", ufuq.method_for_country("EG")):
        assert "Not checked against" in ufuq.format_day(days_at(lagos, "2027-05-08", 1, method)[0])
    assert "hecked" not in text(ufuq.get_method("egypt", fajr_angle=12))


def test_the_twelve_hour_clock_at_noon_and_midnight():
    day = days_at(REYKJAVIK, "2024-06-21", 1, ufuq.get_method("mwl", offsets={"dhuhr": -60}))[0]
    lines = ufuq.format_day(day, clock=12).splitlines()
    assert f"Dhuhr    12:{day.dhuhr:%M} pm" in lines
    assert f"Maghrib  12:{day.maghrib:%M} am +1" in lines


def test_unrounded_times_keep_their_seconds():
    days = days_at(CAIRO, "2027-02-08", 1, ufuq.get_method("egypt", rounding="none"))
    for format in ("text", "csv", "html"):
        assert f"{days[0].maghrib:%H:%M:%S}" in written(days, format)


def test_a_learned_time_shows_its_interval_in_minutes():
    (day,) = days_at(CAIRO, "2027-02-08", 1, "observed")
    early, late = ((end - day.fajr) // timedelta(minutes=1) for end in day.fajr_interval)
    assert early < 0 < late
    assert f"({early} to +{late} minutes)" in ufuq.format_day(day)
    for format in ("text", "html"):
        assert f"{early}/+{late}" in written([day], format)
    assert csv_rows([day])[0]["fajr_early"] == f"{day.fajr_interval[0]:%H:%M}"


@pytest.mark.parametrize("preset", ["mwl", "observed"])
def test_a_time_that_does_not_occur_is_shown_as_absent(preset):
    days = days_at(TROMSO, "2027-06-21", 1, ufuq.get_method(preset, high_latitude="none"))
    every = {"columns": ("imsak", *SIX, "ishraq", "duha", "sunset", "midnight", "last_third")}
    assert json.loads(written(days, "json"))[0]["isha"] is None
    assert csv_rows(days)[0]["isha"] == ""
    assert [event["SUMMARY"] for event in events(days)] == ["Dhuhr", "Asr"]
    assert Page(days).rows[1][-1] == "—"
    assert "— does not occur" in ufuq.format_day(days[0], **every)


@pytest.mark.parametrize(
    "name", ["<script>x</script>&amp;", "=1+1", '@A1;"+cmd', "a,b;c {0} {name}", "-2"]
)
def test_names_stay_text(name):
    days = days_at(CAIRO, "2027-05-08", 1, ufuq.get_method("egypt", name=name, title=name))
    page = Page(days, title=name)
    assert page.text.count(name) == 3
    assert page.tags == Page(days_at(CAIRO, "2027-05-08", 1), title="x").tags
    for separator in ",;":
        for row in csv.reader(io.StringIO(written(days, "csv", title=name)), delimiter=separator):
            assert not [cell for cell in row if cell.startswith(("=", "+", "-", "@"))]
    assert csv_rows(days)[0]["method"].replace("'", "") == name


@pytest.mark.parametrize("format", FORMATS)
def test_control_characters_in_a_title_go_nowhere(format):
    days = days_at(CAIRO, "2027-02-08", 1)
    plain = written(days, format, title="a  b [2J c?")
    assert written(days, format, title="a\r\nb\x1b[2J\x00c\udcff") == plain


@pytest.mark.parametrize("format", FORMATS)
def test_memory_does_not_grow_with_the_range(format):
    def peak_bytes(last):
        days = ufuq.timetable(BERLIN, date(2027, 1, 1), last, "mwl")
        tracemalloc.start()
        for _ in ufuq.format_timetable(days, format):
            pass
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    peak_bytes(date(2027, 1, 1))  # imports
    assert peak_bytes(date(2028, 12, 31)) < peak_bytes(date(2027, 4, 30)) + 60_000


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"format": "pdf"}, "unknown format"),
        ({"columns": ["zuhr"]}, "did you mean dhuhr"),
        ({"columns": "fajr"}, "a list of names"),
        ({"language": "xx"}, "unknown language"),
        ({"clock": 13}, "12 or 24"),
        ({"title": "x" * 201}, "at most 200"),
        ({"alarm_minutes": 5}, "only the format ics"),
        ({"format": "ics", "alarm_minutes": -5}, "from 0 to 1440"),
        ({"format": "ics", "alarm_minutes": 0.5}, "whole number"),
        ({"days": []}, "no days"),
        ({"days": ["2027-02-08"]}, "results of prayer_times"),
    ],
)
def test_bad_arguments_are_refused_before_any_output(arguments, message):
    with pytest.raises(ufuq.UfuqError, match=message):
        ufuq.format_timetable(**{"days": days_at(CAIRO, "2027-02-08", 1), **arguments})


def test_one_heading_never_covers_two_places():
    with pytest.raises(ufuq.UfuqError, match="one place and method"):
        written(days_at(CAIRO, "2027-02-08", 1) + days_at(MAKKAH, "2027-02-09", 1), "html")


def test_days_out_of_order_are_refused_in_a_header_and_kept_on_a_display():
    first, second, third, fourth = days_at(CAIRO, "2027-02-08", 4)
    with pytest.raises(ufuq.UfuqError, match="in order"):
        written([first, third, second, fourth], "header")
    in_order = written([first, second, third, fourth], "display").splitlines()
    backwards = written([fourth, third, second, first], "display").splitlines()
    assert sorted(backwards) == sorted(in_order)
