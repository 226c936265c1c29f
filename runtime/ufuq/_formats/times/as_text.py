"""Prayer times for a terminal."""

from ..columns import aligned
from .events import CONGREGATIONS, PRAYER_OF_IQAMAH, TIMES
from .headings import calendar_note, months_of, whereabouts
from .notes import Notes, interval_in_words, learned_isha_in_words
from .page import Page, pages
from .settings import evidence_in_words, method_in_words
from .wording import utc_offset

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from datetime import datetime

    from ..._prayer.day import PrayerTimes
    from .layout import Layout
    from .wording import Wording


def day_text(day: "PrayerTimes", layout: "Layout") -> str:
    """One time to a line. The disliked intervals follow when every time is asked for."""
    wording, notes, hijri = layout.wording, Notes(layout), layout.hijri(day.date)
    page, rows = Page([day], layout), []
    for event, (moment, marks) in zip(page.columns, notes.marked(day, page.columns), strict=True):
        if moment is not None or event not in CONGREGATIONS:
            remarks = filter(None, (page.meal_at(event), interval_in_words(day, event, layout)))
            remark = wording.phrases["comma"].join(remarks)
            rows.append([wording.name(event), _cell(moment, marks, wording), remark])
    for moment in day.jumuah if layout.shows_jumuah else ():
        cell = _cell(moment, notes.marks(day, "jumuah", moment), wording)
        rows.append([wording.name("jumuah"), cell, ""])
    dates = (
        f"{wording.language.long_date(day.date)} ({utc_offset(day.dhuhr)}), "
        f"{wording.hijri_date(hijri)} ({layout.calendar.name}) {notes.date_mark(day, hijri)}"
    )
    lines = [*_heading(layout), dates.rstrip(), *filter(None, [page.main_day(day)])]
    lines += ["", *aligned(rows)]
    if set(layout.columns) >= set(TIMES):
        spans = [
            [wording.phrases[f"disliked_{name}"], " – ".join(_cell(e, "", wording) for e in span)]
            for name, span in day.disliked.items()
        ]
        lines += ["", wording.phrases["disliked"], *aligned(spans)]
    closing = _paragraph(*_footnotes(notes), learned_isha_in_words(layout), _evidence(layout))
    return _joined([*lines, *closing])


def timetable_text(days: "Iterable[PrayerTimes]", layout: "Layout") -> "Iterator[str]":
    """A table for each month."""
    wording, notes = layout.wording, Notes(layout)
    yield _joined([*_heading(layout), calendar_note(layout)])
    for page in pages(days, layout):
        rows = [[*row, ""] for row in _column_headings(page, layout)]
        rows += [[*_row(day, page.columns, layout, notes), page.main_day(day)] for day in page.days]
        months = " / ".join(months_of(page.days, layout))
        yield _joined(["", months, *aligned(rows), *_paragraph(*_footnotes(notes))])
    intervals = wording.phrases["interval_note"] if layout.has_intervals else ""
    yield _joined(_paragraph(intervals, learned_isha_in_words(layout), _evidence(layout)))


def _heading(layout: "Layout") -> list[str]:
    where = ", ".join(filter(None, (layout.title, whereabouts(layout))))
    return [where, method_in_words(layout.first, layout.wording)]


def _evidence(layout: "Layout") -> str:
    return evidence_in_words(layout.first, layout.wording)


def _column_headings(page: Page, layout: "Layout") -> list[list[str]]:
    """A second row names the iqamahs and the meals, if there are any."""
    wording = layout.wording
    names = [wording.phrases["date"], "", wording.phrases["hijri"]]
    under = ["", "", ""]
    for event in (*page.columns, *(["jumuah"] if layout.shows_jumuah else [])):
        names.append(wording.name(PRAYER_OF_IQAMAH.get(event, event)))
        under.append(wording.name("iqamah") if event in PRAYER_OF_IQAMAH else page.meal_at(event))
    return [names, under] if any(under) else [names]


def _row(day: "PrayerTimes", columns: "Sequence[str]", layout: "Layout", notes: Notes) -> list[str]:
    wording, hijri = layout.wording, layout.hijri(day.date)
    notes.clock_changed(day)
    cells = [_cell(moment, marks, wording) for moment, marks in notes.marked(day, columns)]
    if layout.has_intervals:
        for index, event in enumerate(columns):
            if minutes := layout.interval_minutes(day, event):
                cells[index] += " ({}/{})".format(*map(wording.signed, minutes))
    if layout.shows_jumuah:
        each = (_cell(moment, notes.marks(day, "jumuah", moment), wording) for moment in day.jumuah)
        cells.append(wording.phrases["comma"].join(each))
    return [
        wording.numerals(day.date.isoformat()),
        wording.language.short_weekdays[day.date.weekday()],
        f"{wording.numerals(hijri.isoformat())} {notes.date_mark(day, hijri)}".rstrip(),
        *cells,
    ]


def _cell(moment: "datetime | None", marks: str, wording: "Wording") -> str:
    if moment is None:
        return marks
    text = wording.full_clock(moment)
    if text[1] == ":":
        text = " " + text
    # A space keeps 00:04 +1 from reading as an offset from UTC.
    return f"{text} {marks}" if marks else text


def _footnotes(notes: Notes) -> list[str]:
    return [f"{mark} {sentence}".lstrip() for mark, sentence in notes.take()]


def _paragraph(*lines: str) -> list[str]:
    """The lines that are not empty, after an empty one."""
    return ["", *filter(None, lines)] if any(lines) else []


def _joined(lines: list[str]) -> str:
    return "\n".join([*lines, ""])
