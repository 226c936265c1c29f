"""A timetable for a calendar app: one event for each prayer and each congregation."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from hashlib import sha256

from ..._errors import UfuqError, checked_number
from ..._prayer.day import PrayerTimes
from ..ical import ical_calendar, ical_event, revision_of
from .events import moment_of, rule_behind
from .headings import calendar_note, whereabouts
from .layout import Layout
from .notes import (
    doubt_in_words,
    estimate_in_words,
    interval_in_words,
    learned_isha_in_words,
    ramadan_isha_in_words,
)
from .page import Page
from .ramadan import fast_chance
from .settings import method_in_words

MOST_ALARM_MINUTES = 24 * 60


def timetable_ical(
    days: Iterable[PrayerTimes], layout: Layout, alarm_minutes: int | None, revised: datetime | None
) -> Iterator[str]:
    if alarm_minutes is not None:
        minutes = checked_number("an alarm's minutes", alarm_minutes, 0, MOST_ALARM_MINUTES)
        if not minutes.is_integer():
            raise UfuqError(f"an alarm's minutes must be a whole number, not {minutes:g}")
        alarm_minutes = int(minutes)
    revised = revision_of(layout.calendar, revised)
    wording, place = layout.wording, _feed_tag(layout)
    events = (
        ical_event(
            f"{name}-{place}",
            summary,
            moment,
            description=description,
            alarm_minutes=alarm_minutes,
            revised=revised,
        )
        for name, summary, moment, description in _events(days, layout)
    )
    # A feed is often shared, so it does not say where its maker lives.
    title = f"{wording.phrases['prayer_times']}: {layout.title or layout.place.tz}"
    about = [method_in_words(layout.first, wording), calendar_note(layout)]
    if layout.method.uses_height:
        about.append(whereabouts(layout).partition(", ")[2])
    return ical_calendar(title, events, "\n".join(about))


def _feed_tag(layout: Layout) -> str:
    """Tells feeds apart by what they show anyway: a hash of a finer position can be searched for.

    The method is not part of it: a timetable imported with other settings replaces the old one.
    """
    place = layout.place
    shown = f"{round(place.latitude)} {round(place.longitude)} {place.tz} {layout.title}"
    return sha256(shown.encode()).hexdigest()[:16]


def _events(
    days: Iterable[PrayerTimes], layout: Layout
) -> Iterator[tuple[str, str, datetime, str]]:
    """The name, summary, time and description of each."""
    wording = layout.wording
    names = {event: wording.name(event) for event in (*layout.columns_in_ramadan, "jumuah")}
    learned_isha = learned_isha_in_words(layout)
    for day in days:
        about_the_day, is_in_doubt = _about_the_day(day, layout)
        estimated, date, page = day.estimated, day.date.isoformat(), Page([day], layout)
        moments = [(event, event, moment_of(day, event)) for event in page.columns]
        if layout.shows_jumuah:
            moments += [(f"jumuah_{n}", "jumuah", each) for n, each in enumerate(day.jumuah, 1)]
        for name, event, moment in moments:
            if moment is None:
                continue
            summary, meal, lines = names[event], page.meal_at(event), [about_the_day]
            remarks = [meal] if meal else []
            if meal and is_in_doubt:
                remarks.append(wording.phrases["if_ramadan"])
            if estimated and (rule := rule_behind(estimated, event, day.method)):
                remarks.append(wording.phrases["estimate"])
                lines.append(estimate_in_words(rule, wording))
            if event == "isha" and day.ramadan_isha:
                lines.append(ramadan_isha_in_words(layout))
            if layout.has_intervals:
                lines += [interval_in_words(day, event, layout), learned_isha * (event == "isha")]
            if remarks:
                summary += f" ({wording.phrases['comma'].join(remarks)})"
            yield f"{date}-{name}", summary, moment, "\n".join(filter(None, lines))


def _about_the_day(day: PrayerTimes, layout: Layout) -> tuple[str, bool]:
    """Its Hijri date and how sure its fast is, and whether that depends on the Moon."""
    wording, hijri = layout.wording, layout.hijri(day.date)
    chance, announced = fast_chance(day.date, hijri), layout.calendar.last_announced
    lines = [wording.hijri_date(hijri)]
    if 0 < chance < 1:
        lines.append(doubt_in_words(day, chance, wording))
    if chance > 0 and (announced is None or announced <= day.date):
        lines.append(wording.phrases["predicted_ramadan"])
    return "\n".join(lines), 0 < chance < 1
