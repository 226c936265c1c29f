"""A timetable to print and pin up: one self-contained page for each month."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from html import escape
from itertools import groupby

from ..._prayer.day import PrayerTimes
from ...core.civil import FRIDAY
from .events import CONGREGATIONS, PRAYER_OF_IQAMAH, PRAYERS
from .headings import calendar_note, months_of, whereabouts
from .layout import Layout
from .notes import Notes, learned_isha_in_words
from .page import Page, pages
from .page_style import ORNAMENT, STYLE
from .settings import evidence_in_words, method_settings, method_title
from .wording import Wording

_CHARACTERS_IN_A_HEADLINE = 30
_DAYS_THAT_FILL_A_PAGE = 24
_COLUMNS_THAT_SHORTEN_WEEKDAYS = 9
_CHARACTERS_IN_AN_INTERVAL = 5
# The characters in a row's times from which the type is made smaller, step by step.
_SIZES = {"packed": 70, "crowded": 61, "busy": 45}


def timetable_html(days: Iterable[PrayerTimes], layout: Layout) -> Iterator[str]:
    notes, sources = Notes(layout), _sources(layout)
    for number, page in enumerate(pages(days, layout)):
        if number == 0:
            yield _head(page, layout)
        yield _sheet(page, layout, notes, sources)
    yield "</body>\n</html>\n"


def _head(first_page: Page, layout: Layout) -> str:
    language = layout.wording.language
    title = [language.phrases["prayer_times"], layout.title]
    if layout.is_one_page:
        title.append(months_of(first_page.days, layout)[0])
    return (
        f'<!DOCTYPE html>\n<html lang="{language.tag}" dir="{language.direction}">\n<head>\n'
        '<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(' · '.join(filter(None, title)))}</title>\n"
        f"<style>\n{STYLE}</style>\n</head>\n<body>\n"
    )


def _sheet(page: Page, layout: Layout, notes: Notes, sources: str) -> str:
    days, columns = page.days, page.columns
    classes = ["sheet", "full"] if len(days) >= _DAYS_THAT_FILL_A_PAGE else ["sheet"]
    time_characters = max(len(layout.wording.clock(days[0].dhuhr)), len("00:00"))
    characters = len(columns) * time_characters
    characters += 2 * _CHARACTERS_IN_AN_INTERVAL if layout.has_intervals else 0
    classes += [size for size, least in _SIZES.items() if characters >= least]
    rows = "".join(_rows(page, layout, notes))
    jumuah = _jumuah(days, layout.wording, notes) if layout.shows_jumuah else ""
    # On a phone, an iqamah goes under its start.
    across = time_characters * len(_by_prayer(columns))
    return (
        f'<section class="{" ".join(classes)}">\n{_header(days, layout)}'
        f'<table style="--across: {across}">\n<thead>{_column_headings(page, layout)}</thead>\n'
        f"<tbody>\n{rows}</tbody>\n</table>\n{jumuah}"
        f"<footer>\n{_footnotes(layout, notes)}{sources}</footer>\n</section>\n"
    )


def _header(page: list[PrayerTimes], layout: Layout) -> str:
    months, other_months = map(escape, months_of(page, layout))
    kind = escape(layout.wording.phrases["prayer_times"])
    heading = f"<h1>{kind}"
    if layout.title:
        size = ' class="long"' if len(layout.title) > _CHARACTERS_IN_A_HEADLINE else ""
        heading = f'<p class="kind">{kind}</p><h1 dir="auto"{size}>{escape(layout.title)}'
    return (
        f"<header>{ORNAMENT}<div>{heading}</h1>"
        f"<h2>{months} <span>{other_months}</span></h2></div>{ORNAMENT}</header>\n"
    )


def _column_headings(page: Page, layout: Layout) -> str:
    """A prayer and its iqamah share a heading, with a second row to tell them apart."""
    wording, columns = layout.wording, page.columns
    span = ' rowspan="2"' if any(event in PRAYER_OF_IQAMAH for event in columns) else ""
    upper = [
        f'<th scope="col" class="label"{span}>{escape(wording.phrases[label])}</th>'
        for label in ("day", "date", "hijri")
    ]
    lower = []
    for name, events in _by_prayer(columns):
        text = escape(wording.name(name))
        if meal := page.meal_at(name):
            text += f" <small>{escape(meal)}</small>"
        if events == [name]:
            upper.append(f'<th scope="col"{span}>{text}</th>')
            continue
        upper.append(f'<th scope="col" colspan="{len(events)}">{text}</th>')
        for event in events:
            kind = wording.phrases["begins"] if event == name else wording.name("iqamah")
            lower.append(f'<th scope="col">{escape(kind)}</th>')
    return "".join(f"<tr>{''.join(row)}</tr>" for row in (upper, lower) if row)


def _by_prayer(columns: Iterable[str]) -> list[tuple[str, list[str]]]:
    """The columns, with an iqamah grouped with the start beside it."""
    groups = groupby(columns, lambda event: PRAYER_OF_IQAMAH.get(event, event))
    return [(name, list(events)) for name, events in groups]


def _rows(page: Page, layout: Layout, notes: Notes) -> Iterator[str]:
    wording, language, columns = layout.wording, layout.wording.language, page.columns
    is_roomy = len(columns) < _COLUMNS_THAT_SHORTEN_WEEKDAYS
    weekdays = tuple(map(escape, language.weekdays if is_roomy else language.short_weekdays))
    times = "".join(
        f"<td{_class_of(event, page, len(events) == 2)}>{{}}</td>"
        for _, events in _by_prayer(columns)
        for event in events
    )
    for day in page.days:
        on, hijri, is_first = day.date, layout.hijri(day.date), day is page.days[0]
        doubt = notes.date_mark(day, hijri)
        classes = "friday " if on.weekday() == FRIDAY else ""
        classes += "clock-change " if notes.clock_changed(day) else ""
        classes += "in-doubt" if doubt else ""
        # A month is named where it begins.
        month = hijri_month = ""
        if is_first or on.day == 1:
            month = f" <small>{escape(language.months_in_dates[on.month - 1])}</small>"
        if is_first or hijri.day == 1:
            hijri_month = f" <small>{escape(language.hijri_months[hijri.month - 1])}</small>"
        if main_day := page.main_day(day):
            hijri_month = f' <small class="main-day">{escape(main_day)}</small>'
        cells = [_time(moment, marks, wording) for moment, marks in notes.marked(day, columns)]
        if layout.has_intervals:
            for index, event in enumerate(columns):
                if minutes := layout.interval_minutes(day, event):
                    spread = wording.numerals("{:+}/{:+}".format(*minutes))
                    cells[index] += f' <small dir="ltr">{spread}</small>'
        opening = f'<tr class="{classes.strip()}">' if classes else "<tr>"
        yield (
            f'{opening}<td class="label">{weekdays[on.weekday()]}</td><td class="label">'
            f'<time datetime="{on.isoformat()}">{wording.numerals(str(on.day))}</time>{month}</td>'
            f'<td class="label hijri"><b>{wording.numerals(str(hijri.day))}</b>'
            f"{doubt and f' <mark>{doubt}</mark>'}{hijri_month}</td>"
            f"{times.format(*cells)}</tr>\n"
        )


def _class_of(event: str, page: Page, is_paired: bool) -> str:
    """The times that people come for are the boldest."""
    names = []
    if event in CONGREGATIONS:
        names = ["congregation"]
    elif page.meal_at(event):
        names = ["prayer", "meal"]
    elif event in PRAYERS and f"{event}_iqamah" not in page.columns:
        names = ["prayer"]
    names += ["paired"] if is_paired else []
    return f' class="{" ".join(names)}"' if names else ""


def _time(moment: datetime | None, marks: str, wording: Wording) -> str:
    if moment is None:
        return marks
    text = wording.clock(moment)
    return f'{text}<sup dir="ltr">{marks}</sup>' if marks else text


def _jumuah(page: list[PrayerTimes], wording: Wording, notes: Notes) -> str:
    """A band under the table, which names the Fridays only if their times differ."""

    def times(day: PrayerTimes) -> str:
        each = (_time(moment, notes.marks(day, "jumuah", moment), wording) for moment in day.jumuah)
        return " · ".join(f'<b dir="ltr">{text}</b>' for text in each)

    runs = [(text, list(days)) for text, days in groupby((d for d in page if d.jumuah), times)]
    if not runs:
        return ""
    is_always = len(runs) == 1 and all(d.jumuah for d in page if d.date.weekday() == FRIDAY)
    parts = []
    for text, days in runs:
        ends = dict.fromkeys(wording.day_and_month(day.date) for day in (days[0], days[-1]))
        when = "" if is_always else f"<small>{escape(' – '.join(ends))}</small> "
        parts.append(f"<span>{when}{text}</span>")
    name = escape(wording.name("jumuah"))
    return f'<p class="jumuah"><strong>{name}</strong> {" ".join(parts)}</p>\n'


def _footnotes(layout: Layout, notes: Notes) -> str:
    # A mark stands apart from its sentence, or right-to-left text would turn +1 into 1+.
    lines = [
        f'<b dir="ltr">{mark}</b> {escape(sentence)}' if mark else escape(sentence)
        for mark, sentence in notes.take()
    ]
    if layout.has_intervals:
        learned = (layout.wording.phrases["interval_note"], learned_isha_in_words(layout))
        lines.append(escape(" · ".join(filter(None, learned))))
    return "".join(f'<p class="note">{line}</p>\n' for line in lines)


def _sources(layout: Layout) -> str:
    """The method, the place and the calendar."""
    wording, method = layout.wording, layout.method
    settings = method_settings(layout.first, wording)
    about = " · ".join(filter(None, (settings, evidence_in_words(layout.first, wording))))
    return (
        f"<p><bdi>{escape(method_title(method, wording))}</bdi>: {escape(about)}</p>\n"
        f'<p><span dir="ltr">{escape(whereabouts(layout))}</span> · '
        f"{escape(calendar_note(layout))}</p>\n"
    )
