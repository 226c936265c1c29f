"""A page for a mosque's television or website. It holds the times, and works none out."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta, tzinfo
from html import escape

from ..._prayer.day import PrayerTimes
from .display_script import SCRIPT
from .display_style import STYLE
from .events import PRAYER_OF_IQAMAH, moment_of, rule_behind
from .layout import Layout
from .page import Page
from .page_style import ORNAMENT
from .settings import method_title

_UNIX_EPOCH = date(1970, 1, 1)
_DAY_S = 86400
_CHARACTERS_IN_A_TITLE_LINE = 38
_CHARACTERS_IN_A_NOTICE_LINE = 70
_COMPACT = json.JSONEncoder(separators=(",", ":"))
_PHRASES = ("long_date", "am", "pm", "begins", "estimate", "next", "no_times")


def timetable_display(days: Iterable[PrayerTimes], layout: Layout, notice: str) -> Iterator[str]:
    yield _top(layout, notice)
    yield f"<script>\nvar WORDS = {_literal(_words(layout))};\nvar DAYS = {{\n"
    first = last = _unix_day(layout.first.date)
    for day in days:
        unix_day = _unix_day(day.date)
        first, last = min(first, unix_day), max(last, unix_day)
        yield f"{unix_day}:{_literal(_row(day, layout))},\n"
    changes = _clock_changes(layout.place.tz, range(first - 1, last + 3))
    yield (
        f"}};\nvar FIRST = {first}, LAST = {last};\nvar CLOCK = {_literal(changes)};\n"
        f"{SCRIPT}</script>\n</body>\n</html>\n"
    )


def _top(layout: Layout, notice: str) -> str:
    language = layout.wording.language
    title = escape(layout.title or language.phrases["prayer_times"])
    title_size = ' class="long"' * (len(layout.title) > _CHARACTERS_IN_A_TITLE_LINE)
    notice_size = ' class="long"' * (len(notice) > _CHARACTERS_IN_A_NOTICE_LINE)
    notice = notice and f'<p id="notice" dir="auto"{notice_size}>{escape(notice)}</p>\n'
    return (
        f'<!DOCTYPE html>\n<html lang="{language.tag}" dir="{language.direction}">\n<head>\n'
        '<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n"
        f'<header>{ORNAMENT}<h1 dir="auto"{title_size}>{title}</h1>{ORNAMENT}</header>\n'
        '<main><section id="now"><p id="clock" dir="ltr"></p><p id="date"></p><p id="hijri"></p>'
        '<p id="main-day"></p><div id="coming"><p id="next"></p><p id="countdown" dir="ltr"></p>'
        '</div><p id="jumuah"></p></section>\n<table id="times"></table><p id="run-out"></p>'
        f"</main>\n{notice}"
        f"<footer><bdi>{escape(method_title(layout.method, layout.wording))}</bdi> "
        '<span id="marks"></span></footer>\n'
    )


def _words(layout: Layout) -> dict[str, object]:
    wording, language = layout.wording, layout.wording.language
    events = (*layout.columns_in_ramadan, "jumuah")
    return {
        "events": [
            {"key": event, "name": wording.name(event), "of": PRAYER_OF_IQAMAH.get(event)}
            for event in events
        ],
        "iqamah": wording.name("iqamah"),
        "digits": language.digits,
        "twelveHours": wording.twelve_hours,
        "weekdays": language.weekdays,
        "months": language.months_in_dates,
        "hijriMonths": language.hijri_months,
        "era": language.era,
        **{name: language.phrases[name] for name in _PHRASES},
    }


def _row(day: PrayerTimes, layout: Layout) -> list[object]:
    """The Hijri date, the main day, and then each time that occurs, as the script reads them."""
    page, hijri, estimated = Page([day], layout), layout.hijri(day.date), day.estimated
    moments = [(event, moment_of(day, event)) for event in page.columns]
    moments += [("jumuah", moment) for moment in day.jumuah if layout.shows_jumuah]
    events, start_s = (*layout.columns_in_ramadan, "jumuah"), _DAY_S * _unix_day(day.date)
    times = [
        [events.index(event), round(moment.timestamp()) - start_s]
        + ([1] if estimated and rule_behind(estimated, event, day.method) else [])
        for event, moment in moments
        if moment is not None
    ]
    return [hijri.year, hijri.month, hijri.day, page.main_day(day), times]


def _clock_changes(tz: tzinfo, days: range) -> list[tuple[int, int]]:
    """The Unix time from which each offset from UTC holds. The first holds before it, too."""
    epoch = datetime(1970, 1, 1, tzinfo=tz)

    def offset_s(unix_s: int) -> int:
        offset = tz.fromutc(epoch + timedelta(0, unix_s)).utcoffset()
        return round(offset.total_seconds()) if offset else 0

    changes = [(_DAY_S * days[0], offset_s(_DAY_S * days[0]))]
    for day in days[1:]:
        before_s, after_s = _DAY_S * (day - 1), _DAY_S * day
        if (new_s := offset_s(after_s)) != changes[-1][1]:
            seconds = range(before_s, after_s + 1)
            at = bisect_left(seconds, True, key=lambda each: offset_s(each) == new_s)
            changes.append((seconds[at], new_s))
    return changes


def _unix_day(on: date) -> int:
    return (on - _UNIX_EPOCH).days


def _literal(value: object) -> str:
    """JSON that cannot end the script that it stands in."""
    return _COMPACT.encode(value).replace("<", "\\u003c")
