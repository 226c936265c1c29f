"""The display and the sheet on a screen, in a real browser with a moved clock."""

import json
import re
from datetime import datetime
from html import escape, unescape

import pytest

import ufuq
from support.chromium import open_page
from support.command_line import output_of, refusal_of
from support.formats import days_at, written

TORONTO = ufuq.Place(43.65, -79.38, "America/Toronto")
MOSQUE = ufuq.get_method(
    "isna",
    iqamah=dict.fromkeys(("fajr", "asr", "maghrib", "isha"), "10 min after")
    | {"dhuhr": "13:00; 14:00 in summer time"},
    jumuah="13:30 and 14:15",
    taraweeh="15 min after iqamah",
)
SCRIPT = "</script><img src=x onerror=alert(1)>"
# Each frame has a size and a clock of its own, and reports what it shows a few seconds later.
REPORTER = """<script>
var startMs = Date.now(), realNow = Date.now;
Date.now = function () { return realNow() - startMs + %d; };
setTimeout(function () {
  var page = document.documentElement, ends = [].map.call(document.querySelectorAll("td"),
    function (cell) { return cell.scrollWidth - cell.clientWidth; });
  parent.document.getElementById("%s").textContent = JSON.stringify({
    text: document.body.innerText, images: document.images.length,
    wider: Math.max(page.scrollWidth - innerWidth, Math.max.apply(null, ends)),
    taller: page.scrollHeight - innerHeight });
}, 3200);
</script>"""
PHONE, TELEVISION = (375, 700), (1920, 1080)


def seen(frames, folder):
    """For each page, moment and size: what is shown, three seconds on, on a device in Tokyo."""
    html = ""
    for number, (page, moment, (width, height)) in enumerate(frames):
        now_ms = 1000 * datetime.fromisoformat(moment).timestamp()
        source = escape(page.replace("<head>", "<head>" + REPORTER % (now_ms, number), 1))
        html += f'<iframe width={width} height={height} srcdoc="{source}"></iframe>'
        html += f'<pre id="{number}"></pre>'
    options = "--dump-dom", "--virtual-time-budget=5000", "--hide-scrollbars"
    dom = open_page(f'<meta charset="utf-8">{html}', folder, *options, zone="Asia/Tokyo")
    reports = [json.loads(unescape(text)) for text in re.findall(r'<pre id="\d+">(.*?)</pre>', dom)]
    assert len(reports) == len(frames)
    return [report | {"text": " ".join(report["text"].split())} for report in reports]


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    page = written(
        days_at(TORONTO, "2027-02-01", 60, MOSQUE), "display", title=SCRIPT, notice=SCRIPT
    )
    moments = {
        "friday": "2027-02-12T12:45:00-05:00",
        "midnight": "2027-03-08T23:59:58-05:00",
        "clock change": "2027-03-14T01:59:58-05:00",
        "over": "2027-04-01T23:59:58-04:00",
        "reset": "1970-01-01T12:00:00-05:00",
    }
    frames = [(page, moment, TELEVISION) for moment in moments.values()]
    return dict(zip(moments, seen(frames, tmp_path_factory.mktemp("display")), strict=True))


def test_it_shows_the_mosques_day_on_the_mosques_clock(shown):
    text, day = shown["friday"]["text"], days_at(TORONTO, "2027-02-12", 1, MOSQUE)[0]
    assert "12:45:03 Friday 12 February 2027 5 Ramadan 1448 AH" in text
    assert f"Imsak {day.imsak:%H:%M} Fajr {day.fajr:%H:%M} {day.iqamah['fajr']:%H:%M}" in text
    assert f"Maghrib {day.maghrib:%H:%M} {day.iqamah['maghrib']:%H:%M}" in text
    assert "Next: Jumu'ah 13:30 0:44:57 Jumu'ah 13:30 · 14:15" in text


def test_it_turns_over_at_midnight_and_follows_a_change_of_the_clock(shown):
    assert (
        "00:00:01 Tuesday 9 March 2027 1 Shawwal 1448 AH Eid al-Fitr" in shown["midnight"]["text"]
    )
    assert "Imsak" not in shown["midnight"]["text"]
    assert "03:00:01 Sunday 14 March 2027" in shown["clock change"]["text"]


@pytest.mark.parametrize("when", ["over", "reset"])
def test_it_says_when_it_has_no_times(shown, when):
    assert "from Monday 1 February 2027 to Thursday 1 April 2027" in shown[when]["text"]
    assert "Maghrib" not in shown[when]["text"]


def test_a_name_and_a_notice_stay_text(shown):
    assert (shown["friday"]["text"].count(SCRIPT), shown["friday"]["images"]) == (2, 0)


def test_every_language_fits_a_television_and_a_phone(tmp_path):
    days, long = days_at(TORONTO, "2027-02-12", 2, MOSQUE), "Welcome to the mosque. " * 8
    frames = [
        (written(days, "display", language=tag, clock=12, title=words, notice=words), now, size)
        for tag in ufuq.language_names()
        for now in ["2027-02-12T12:35:00-05:00"]
        for words, size in (("Masjid", TELEVISION), (long, TELEVISION), (long, PHONE))
    ]
    for (page, _, size), report in zip(frames, seen(frames, tmp_path), strict=True):
        assert report["wider"] <= 0, (page[:40], size)
        assert size == PHONE or report["taller"] <= 0, page[:40]


def test_a_mosques_sheet_fits_a_phone(tmp_path):
    days = days_at(TORONTO, "2027-03-01", 31, MOSQUE)
    pages = [written(days, "html", language=tag) for tag in ("en", "ar", "ru", "bn")]
    reports = seen([(page, "2027-03-01T12:00:00+00:00", PHONE) for page in pages], tmp_path)
    assert [report["wider"] for report in reports] == [0] * len(pages)
    assert "Eid al-Fitr" in reports[0]["text"]


def test_the_command_writes_ten_years_with_nothing_from_the_network():
    line = "times --lat 43.65 --lon -79.38 --tz America/Toronto --method isna --date 2027-01-02"
    page = output_of(f"{line} --format display")
    first, last = map(int, re.search(r"FIRST = (\d+), LAST = (\d+)", page).groups())
    assert last - first >= 3653
    assert not re.search(r"https?:|src=|url\(", page)
    assert "--format display" in refusal_of(f"{line} --notice Hello")
