"""Draws questions for the packages: from pole to pole, over four centuries, and at the edges."""

import json
from datetime import date, datetime, time, timedelta, timezone
from functools import cache

import ufuq
from support.app_answers import EPOCH, Question, Where
from support.tools import ROOT
from ufuq.core.events import EVENT_NAMES
from ufuq.core.mosque import table as mosque_table
from ufuq.toolkit import ALPHA_3_CODES, COUNTRY_CODES
from ufuq_trainer.conformance.prayer import SETTINGS

# A longitude, and the POSIX rule that has held since 2012.
STEADY_ZONES = {
    "Europe/Berlin": (13.4, "CET-1CEST,M3.5.0,M10.5.0/3"),
    "Europe/Dublin": (-6.3, "IST-1GMT0,M10.5.0,M3.5.0/1"),
    "America/Toronto": (-79.4, "EST5EDT,M3.2.0,M11.1.0"),
    "Australia/Lord_Howe": (159.1, "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0"),
    "Pacific/Chatham": (-176.5, "<+1245>-12:45<+1345>,M9.5.0/2:45,M4.1.0/3:45"),
}
# Days to ask around: crossings of the date line, mean times, and changes that hosts have missed.
EVENTFUL_ZONES = [
    ("Pacific/Apia", -171.8, date(2011, 12, 30)),
    ("Pacific/Kiritimati", -157.4, date(1994, 12, 31)),
    ("Pacific/Kwajalein", 167.7, date(1993, 8, 21)),
    ("Africa/Monrovia", -10.8, date(1971, 6, 1)),
    ("Europe/Paris", 2.3, date(1905, 6, 1)),
    ("America/Vancouver", -123.1, date(2027, 1, 15)),
    ("Africa/Casablanca", -7.6, date(2027, 6, 1)),
    ("Asia/Tehran", 51.4, date(2030, 6, 1)),
]
LANGUAGES = [*ufuq.language_names(), "en-US", "TR_tr", "in_ID", "es", "sw-KE", "fil", "x"]
BORDER_TOWNS = [
    (12.11, 15.04, "Africa/Ndjamena"),
    (17.97, 102.6, "Asia/Vientiane"),
    (47.56, 7.59, "Europe/Zurich"),
    (55.79, 49.12, "Europe/Moscow"),
    (42.33, -83.05, "America/Toronto"),
]
CONGREGATIONS = {
    "iqamah": {
        "fajr": "30 min before sunrise, rounded down to 15, changing on Sunday",
        "dhuhr": "13:00; 13:45 in summer time",
        "isha": "5 min after, rounded up to 15; 20 min after in Ramadan",
    },
    "jumuah": "12:45 and 13:30",
    "taraweeh": "15 min after iqamah",
}
MOSQUE_CHANGES = {
    "iqamah": [{"isha": "10 min after"}, {}, CONGREGATIONS["iqamah"]],
    "jumuah": [None, "13:15"],
    "other_years": ["repeat", "rule"],
    "elsewhere": ["rule", "table"],
}
TORONTO = Where(43.65, -79.38, "", "America/Toronto", STEADY_ZONES["America/Toronto"][1])
OWN_CALENDARS = [
    {"calendar": "country_pk+1", "first_days": {"1448-09": "2027-02-08", "1448-10": "2027-03-10"}},
    {"calendar": "umm_al_qura", "first_days": {"1448-09": "2027-02-09"}},
    "uk_sighting-1",
]
RELEASED_FILES = [
    json.dumps(json.loads(path.read_bytes()))
    for path in sorted((ROOT / "tests" / "runtime" / "released").glob("*.json"))
]


def any_question(draw, knows_history):
    """`draw` is a `random.Random`. A package that does not know history has no zone database."""
    where, on = _place_and_date(draw, knows_history)
    verb = draw.choice(["day"] * 9 + ["moment"] * 4 + ["crescent"] * 3 + ["stored", "calendar"] * 2)
    verb = draw.choice([verb] * 16 + ["upcoming"] * 2 + ["about", "grid", "position"])
    if draw.random() < 0.04:
        return _about_names(draw)
    if verb == "grid":
        return _about_a_month(draw, on)
    if verb == "position":
        return _about_a_position(draw)
    if verb == "calendar":
        return _about_a_calendar(draw, on)
    if verb == "crescent":
        return _about_the_crescent(draw, where, on)
    source, changes = _method(draw)
    if source == mosques_file() and draw.random() < 0.9:
        where, on = (
            TORONTO,
            date(draw.choice((2027, 2027, 2031)), 1, 20) + timedelta(draw.randrange(70)),
        )
    question = Question(verb, where, on, source, changes)
    if verb == "about":
        return question._replace(more=(draw.choice(LANGUAGES),))
    return _at_a_moment(draw, question) if verb in ("moment", "upcoming") else question


@cache
def mosques_file():
    """A method with congregations, and two months of a table that strays from its rule."""
    first, place = date(2027, 2, 1), TORONTO.place()
    days = list(ufuq.timetable(place, first, date(2027, 3, 31), "isna"))

    def column(name, later_minutes):
        text = f"{first} 01 "
        for row, day in enumerate(days):
            midnight = datetime.combine(day.date, time(), timezone.utc)
            minutes = (
                (getattr(day, name) - midnight) // timedelta(minutes=1) + later_minutes + row % 3
            )
            digits = *divmod(minutes - mosque_table.EARLIEST_MINUTES, mosque_table.BASE_RADIX), 0
            text += "".join(chr(mosque_table.ZERO + digit) for digit in digits)
        return text

    table = {name: column(name, -3) for name in ("fajr", "asr", "imsak")}
    table |= {"isha": column("isha", 2), "isha_iqamah": column("isha", 25)}
    method = ufuq.get_method(
        "isna",
        **CONGREGATIONS,
        title='"مسجد" \U0001f54c \\',
        table=table,
        seasons=dict.fromkeys(("fajr", "isha", "isha_iqamah", "jumuah"), "1 Feb to 10 Mar"),
        fitted_at="43.65, -79.38",
    )
    return json.dumps(method.to_dict(), ensure_ascii=False)


def _place_and_date(draw, knows_history):
    latitude = draw.choice(
        [draw.uniform(-90, 90)] * 12 + [draw.uniform(46, 70)] * 7 + [90.0, -90.0]
    )
    height_m = draw.choice(["", "", 0.0, draw.uniform(-400, 3000)])
    kind = draw.random()
    if kind < 0.15 and knows_history:
        zone, longitude, on = draw.choice(EVENTFUL_ZONES)
        return Where(latitude, longitude, height_m, zone), on + timedelta(draw.randrange(-2, 3))
    if kind < 0.35:
        zone, (longitude, rule) = draw.choice(list(STEADY_ZONES.items()))
        on = date(draw.randrange(2013, 2200), draw.choice([3, 4, 9, 10]), 1)
        on += timedelta(7 * draw.randrange(6) + 6 - on.weekday() + draw.randrange(-1, 2))
        return Where(latitude, longitude, height_m, zone, rule), on
    longitude = draw.uniform(-180, 180)
    if kind < 0.42:  # where heights are looked up
        latitude, longitude = draw.uniform(30, 35), draw.uniform(-8, -3)
    hours = round(longitude / 15) + draw.choice([0, 0, 1, -0.75, 24 if longitude < -150 else 0])
    hours = draw.choice([hours] * 19 + [0])
    on = date(1800, 1, 3) + timedelta(draw.randrange(146_450))
    return Where(latitude, longitude, height_m, offset_s=round(3600 * hours)), on


def _method(draw):
    presets, countries = ufuq.method_names(), COUNTRY_CODES + ALPHA_3_CODES
    source = draw.choice(draw.choice([presets] * 5 + [countries, RELEASED_FILES, [mosques_file()]]))
    choices = SETTINGS | MOSQUE_CHANGES if source == mosques_file() else SETTINGS
    keys = draw.sample(list(choices), draw.randrange(5))
    changes = {key: draw.choice(choices[key]) for key in keys}
    calendar = {"calendar": draw.choice(OWN_CALENDARS)}
    changes |= draw.choice([{}] * 4 + [{"rounding": "none"}] * 4 + [CONGREGATIONS] * 2 + [calendar])
    return source, json.dumps(changes) if changes else ""


def _at_a_moment(draw, question):
    """Often a prayer's own moment, or the second before it."""
    now = datetime.combine(question.when, time(), timezone.utc) + timedelta(
        0, draw.randrange(86400)
    )
    if not question.changes and question.source in ufuq.method_names() and draw.random() < 0.7:
        prayer = ufuq.next_prayer(question.where.place(), now, question.source)
        now = prayer.time.astimezone(timezone.utc) - timedelta(0, draw.randrange(2))
    events = draw.sample(["sunrise", "imsak", "iqamah"], draw.randrange(4))
    if question.verb == "upcoming":
        events = draw.sample(EVENT_NAMES, draw.choice((0, 2, 5, 20)))
    return question._replace(when=(now - EPOCH) // timedelta(0, 1), more=tuple(events))


def _about_a_calendar(draw, on):
    countries = [f"country_{code.lower()}" for code in COUNTRY_CODES]
    calendar = draw.choice(draw.choice([ufuq.calendar_names()] * 2 + [countries, OWN_CALENDARS]))
    if draw.random() < 0.6:  # about the start of a month
        on = ufuq.to_gregorian(draw.choice((1448, on.year - 580)), draw.randrange(1, 13), 1)
        on += timedelta(draw.randrange(-1, 3))
    shift, announces = draw.choice([0, 0, 0, 1, -2]), ("announced",) * draw.randrange(2)
    return Question("calendar", Where(), on, json.dumps(calendar), str(shift), announces)


def _about_a_month(draw, on):
    on = draw.choice([on, date(2027, 1, 1) + timedelta(draw.randrange(365))])
    calendar = draw.choice(["umm_al_qura", "tabular-1", "country_ma"])
    days, months = draw.choice((1, -30, 400, 999_999_999)), draw.choice((1, -1, 14, -(2**31)))
    more = str(days), str(months), *("optional",) * draw.randrange(2)
    return Question("grid", Where(), on, calendar, str(draw.randrange(7)), more)


def _about_a_position(draw):
    latitude, longitude, zone = draw.choice(BORDER_TOWNS)
    reach = draw.choice((0.1, 0.1, 30))
    where = Where(latitude + draw.uniform(-reach, reach), longitude + draw.uniform(-reach, reach))
    on = date(2014, 6, 1) + timedelta(draw.randrange(9600))
    if draw.random() < 0.5:
        where = where._replace(zone=draw.choice(("", zone)))
        source = draw.choice(("place", "place", "place:rus", "place:XY"))
        return Question("about", where, on, source, "", ("en",))
    return Question("position", where, on, draw.choice(("", zone, "UTC", "Asia/Tokyo")))


def _about_names(draw):
    language = draw.choice(LANGUAGES)
    on = date(draw.randrange(1440, 1480), draw.randrange(1, 13), 1)
    if draw.random() < 0.3:
        return Question("main_days", Where(), on, draw.choice(ufuq.calendar_names()), language)
    key = draw.choice([*ufuq.get_language("en").prayers, *EVENT_NAMES, "tea"])
    return Question("names", Where(), on, key, language)


def _about_the_crescent(draw, where, on):
    verb = draw.choice(["crescent"] * 5 + ["next_crescent"])
    if not where.zone and 1800 < on.year < 2200 and draw.random() < 0.9:
        new_moon = ufuq.moon_phase(datetime.combine(on, time(), timezone.utc)).next_new_moon
        on = new_moon.date() + timedelta(draw.choice((0, 1, 1, 2)))
        if draw.random() < 0.3:
            where = _on_the_threshold(where, on)
    sky = draw.choice(["clear", "clear", "partly_cloudy", "overcast"])
    return Question(verb, where, on, sky, draw.choice(["", "superb", "clear", "hazy", "very_hazy"]))


def _on_the_threshold(where, on):
    """Moved to within ten metres of where the chance first leaves zero, going towards a pole."""

    def is_possible(latitude):
        return ufuq.crescent(where._replace(latitude=latitude).place(), on).probability > 0

    near, far = 0.0, 89.0 if where.latitude > 0 else -89.0
    while abs(far - near) > 1e-4:
        middle = (near + far) / 2
        near, far = (middle, far) if is_possible(middle) else (near, middle)
    return where._replace(latitude=near)
