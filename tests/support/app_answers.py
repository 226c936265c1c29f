"""The line protocol of the packages for apps, and Python's own answers in it.

A question is one line of fields parted by tabs, as `Question` lists them. Its answer is one line of
words: times are Unix seconds, what is absent is "-", and a map is its keys and values in order.
A refusal is "refused" and the message. The drivers in `drivers/` answer the same questions.
"""

import json
import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta, timezone
from itertools import islice
from typing import NamedTuple

import ufuq
from ufuq._hijri.stored import calendar_from_json
from ufuq.core.method.fields import setting_applies
from ufuq_trainer.settings.rows import SETTINGS

EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
TIMES = (
    *("fajr", "sunrise", "dhuhr", "asr", "maghrib", "isha", "imsak", "ishraq", "duha", "sunset"),
    *("first_third", "midnight", "last_third"),
)
OPTIONAL_DAYS = ("mawlid", "isra_and_miraj", "mid_shaban", "last_ten_nights")
TIME_TOLERANCE_S = 0.001
CHANCE_TOLERANCE = 1e-9
OTHER_TOLERANCE = 1e-6


class Chance(float):
    pass


class Where(NamedTuple):
    """A zone is a name, with its POSIX rule if that holds on the date, or else a fixed offset."""

    latitude: float = 0.0
    longitude: float = 0.0
    elevation_m: float | str = ""
    zone: str = ""
    rule: str = ""
    offset_s: int = 0

    def place(self):
        tz = self.zone or timezone(timedelta(seconds=self.offset_s))
        height = None if self.elevation_m == "" else self.elevation_m
        return ufuq.Place(self.latitude, self.longitude, tz, height)


class Question(NamedTuple):
    """`source` and `changes` are a method's, or what the verb's function below takes them for.

    A method's source is a file's text, a preset's name, a country's code in capitals, or "place"
    for the place's own, which may name a country, as "place:TD".
    """

    verb: str
    where: Where
    when: date | int
    source: str
    changes: str = ""
    more: tuple[str, ...] = ()

    def line(self):
        fields = self.verb, *self.where, self.when, self.source, self.changes, *self.more
        return "\t".join(map(str, fields)) + "\n"

    def method(self):
        if self.source.startswith("{"):
            base = ufuq.Method.from_dict(json.loads(self.source))
        elif self.source.startswith("place"):
            base = ufuq.method_for_place(self.where.place(), self.source[len("place:") :] or None)
        else:
            by_name = ufuq.method_for_country if self.source.isupper() else ufuq.get_method
            base = by_name(self.source)
        changes = json.loads(self.changes or "{}")
        if "calendar" in changes:
            changes["calendar"] = calendar_from_json(changes["calendar"])
        return base.replace(**changes) if self.changes else base


def difference(question, words):
    """How a package's answer differs from Python's, or None."""
    try:
        wanted = list(_flat(_VERBS[question.verb](question)))
    except ufuq.UfuqError as error:
        return None if words[0] == "refused" else f"Python refuses: {error}"
    wanted = wanted or [""]
    if words[0] != "refused" and question.verb == "stored":
        is_equal = ufuq.Method.from_dict(json.loads(words[0])) == question.method()
        return None if is_equal else f"{words[0]} is not {question.method().to_dict()}"
    for position, (word, value) in enumerate(zip(words, wanted, strict=False)):
        if not _agrees(word, value):
            return f"word {position} is {word}, not {value}, in {words}"
    return None if len(words) == len(wanted) else f"{words} is not {wanted}"


def _agrees(word, value):
    if isinstance(value, datetime):
        value, tolerance = (value - EPOCH).total_seconds(), TIME_TOLERANCE_S
    elif isinstance(value, float):
        tolerance = CHANCE_TOLERANCE if isinstance(value, Chance) else OTHER_TOLERANCE
    else:
        return word == (
            "-" if value is None else json.dumps(value) if type(value) is bool else str(value)
        )
    try:
        return abs(float(word) - value) <= tolerance
    except ValueError:
        return False


def _flat(value):
    if isinstance(value, ufuq.HijriDate):
        yield f"{value.year:04}-{value.month:02}-{value.day:02}"
    elif isinstance(value, Mapping):
        yield from _flat(sorted(value.items()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _flat(each)
    else:
        yield value


def _day(question):
    day = ufuq.prayer_times(question.where.place(), question.when, question.method())
    spans = *day.disliked.values(), day.fajr_interval, day.isha_interval
    return [
        [getattr(day, name) for name in TIMES],
        [span if span and all(span) else None for span in spans],
        [day.ends, day.estimated, day.ramadan_isha, float(day.elevation_m), day.hijri],
        [day.iqamah, day.jumuah, day.taraweeh],
    ]


def _moment(question):
    """`more` has the events to include."""
    place, method = question.where.place(), question.method()
    now = EPOCH + timedelta(seconds=question.when)
    prayers = (
        ufuq.next_prayer(place, now, method, question.more),
        ufuq.current_prayer(place, now, method),
    )
    clock, moon, qibla = now.astimezone(place.tz), ufuq.moon_phase(now), ufuq.qibla(place)
    return [
        [(p.name, p.time, p.day.date, p.estimated, p.end, p.is_due(now)) for p in prayers],
        ufuq.hijri_at(place, now, method.calendar, "maghrib", method),
        [clock.date(), clock.utcoffset().total_seconds()],
        [moon.name, moon.illumination, moon.angle_deg, moon.age_days],
        [qibla.bearing, qibla.distance_km],
    ]


def _calendar(question):
    """A calendar in JSON and its shift. With `more`, the month is announced to start that day."""
    on = question.when
    calendar = calendar_from_json(json.loads(question.source)).shifted(int(question.changes))
    first = ufuq.to_hijri(on, calendar)
    month = first.year, first.month
    calendar = calendar.with_announcements({month: on}) if question.more else calendar
    hijri, forecast = ufuq.to_hijri(on, calendar), ufuq.month_forecast(*month, calendar)
    return [
        [calendar.basis, calendar.follows, calendar.predicted, hijri, hijri.to_gregorian()],
        [calendar.first_day(*month), calendar.month_length(*month), forecast.first_day],
        [Chance(forecast.probability), forecast.predicted],
        {day: Chance(chance) for day, chance in forecast.candidates.items()},
    ]


def _main_days(question):
    """A calendar's name and a language. The date's year is taken for a Hijri one."""
    days = ufuq.main_days(
        question.when.year, question.source, _language(question.changes), include=OPTIONAL_DAYS
    )
    return [(day.title, day.date, day.hijri, day.days) for day in days]


def _names(question):
    """A time's key and a language. The date's month is taken for a Hijri one."""
    language = _language(question.changes)
    return [
        ufuq.prayer_name(question.source, language),
        language.hijri_months[question.when.month - 1],
    ]


def _language(tag):
    """An app gives English for a well-formed tag that it has no words for."""
    primary = re.match(r"[a-z]{2,3}(?=[-_.]|$)", tag.lower())
    is_lacking = primary and primary[0] not in (*ufuq.language_names(), "in")
    return ufuq.get_language("en" if is_lacking else tag)


def _upcoming(question):
    """The next twelve events. `more` has their kinds, or nothing for the five prayers."""
    now = EPOCH + timedelta(seconds=question.when)
    kinds = [question.more] if question.more else []
    events = ufuq.upcoming(question.where.place(), now, question.method(), *kinds)
    return [(each.name, each.time, each.day.date, each.is_friday) for each in islice(events, 12)]


def _about(question):
    """A method's title in the language of `more`, its basis, and whether each setting applies."""
    method, language = question.method(), _language(*question.more)
    applies = [setting_applies(method.numbers, row) for row in range(len(SETTINGS))]
    keys = sorted(each.key for each, does in zip(SETTINGS, applies, strict=True) if does)
    return [method.name, language.method_titles.get(method.title, method.title), method.basis, keys]


def _grid(question):
    """A calendar's name and the first weekday, 0 for Monday, for the date's Hijri month.

    `more` has a number of days and of months to add, and then "optional" to mark those main days.
    """
    calendar, (days, months, *optional) = question.source, question.more
    hijri = ufuq.to_hijri(question.when, calendar)
    grid = ufuq.month_grid(hijri.year, hijri.month, calendar, int(question.changes), bool(optional))
    return [
        [hijri + timedelta(int(days)), hijri.add_months(int(months)), hijri.weekday()],
        [ufuq.fasting(question.when, calendar), len(grid), grid],
    ]


def _position(question):
    """Where the place is, with `source` as the name of a zone, and its compass on the date."""
    latitude, longitude, *_ = question.where
    found = ufuq.locate(latitude, longitude, question.source or None)
    return [
        [found.country, found.zone, [(each.country, each.zone) for each in found.others]],
        ufuq.country_of_zone(question.source),
        ufuq.magnetic_declination(latitude, longitude, question.when),
        ufuq.compass_qibla(question.where.place(), question.when),
    ]


def _crescent(question):
    """The sky and the atmosphere."""
    weather = {"sky": question.source, "atmosphere": question.changes or None}
    c = getattr(ufuq, question.verb)(question.where.place(), question.when, **weather)
    return [
        [c.date, Chance(c.probability), Chance(c.probability_with_optics), c.reason],
        [c.sunset, c.moonset, c.best_time, c.conjunction, c.age_hours, c.lag_minutes],
        [c.yallop_q, c.odeh_v, c.at_sunset, c.at_best_time, c.viewing, c.criteria],
    ]


_VERBS = {
    "day": _day,
    "moment": _moment,
    "stored": lambda question: [question.method()],
    "calendar": _calendar,
    "main_days": _main_days,
    "names": _names,
    "upcoming": _upcoming,
    "about": _about,
    "grid": _grid,
    "position": _position,
    "crescent": _crescent,
    "next_crescent": _crescent,
}
