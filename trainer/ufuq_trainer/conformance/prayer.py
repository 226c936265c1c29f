"""Cases of prayer times, the next prayer, the qibla and each country's defaults."""

import random
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import product
from string import ascii_uppercase
from typing import Any

import ufuq
from ufuq.toolkit import choices

from ..artifacts import SEED
from .cases import Case, any_date, anywhere, fields, located, place_of

TIMES = (
    *("imsak", "fajr", "sunrise", "ishraq", "duha", "dhuhr", "asr"),
    *("sunset", "maghrib", "isha", "midnight", "last_third"),
)
POLAR_RULES = ("none", "nearest_day", "nearest_latitude", "makkah")

# Latitude, longitude, hours ahead of UTC and date.
HARD_DAYS = {
    "Makkah, the eve of Ramadan": (21.42, 39.83, 3, "2027-02-07"),
    "Makkah, the eve of Eid": (21.42, 39.83, 3, "2027-03-08"),
    "Kuala Lumpur, the Sun to the north": (3.14, 101.69, 8, "2025-06-21"),
    "Apia, across the date line": (-13.83, -171.77, 13, "2026-03-01"),
    "Kathmandu, an offset in quarter hours": (27.72, 85.32, 5.75, "2028-02-29"),
    "Berlin, a very short night": (52.52, 13.4, 2, "2019-05-16"),
    "Kazan, no true night": (55.79, 49.12, 3, "2024-06-21"),
    "Reykjavik, sunset after midnight": (64.15, -21.94, 0, "2024-06-21"),
    "Tromsø, the midnight Sun": (69.65, 18.96, 2, "2026-06-21"),
    "Tromsø, no shadow for Asr": (69.65, 18.96, 1, "2026-01-19"),
    "McMurdo, the polar night": (-77.85, 166.67, 12, "2027-06-21"),
}
VARIATIONS: list[tuple[str, dict[str, Any]]] = [
    ("umm_al_qura", {"offsets": {"isha": -10}}),
    ("mwl", {"asr_factor": 2, "cap_short_nights": True}),
    ("mwl", {"high_latitude": "none"}),
    ("tehran", {"high_latitude": "middle_of_night", "midnight": "sunset_to_sunrise"}),
    ("moonsighting_committee", {"shafaq": "abyad"}),
    ("observed", {"high_latitude": "seventh_of_night"}),
    *(("isna", {"high_latitude": "nearest_day", "polar": rule}) for rule in POLAR_RULES),
]
# Days that are hard for one method: a place and date as above, the preset and its changes.
HARD_CASES: dict[str, tuple[tuple[float, float, float, str], str, dict[str, Any]]] = {
    "Helsinki, Imsak before the dawn": ((60.17, 24.94, 3, "2027-04-21"), "mwl", {}),
    "Helsinki, Imsak after the last dawn": ((60.17, 24.94, 3, "2027-04-23"), "mwl", {}),
    "Tromsø, Imsak before the dawn": ((69.65, 18.96, 2, "2027-04-01"), "norway", {}),
    "Moscow, Imsak before the dawn": ((55.76, 37.62, 3, "2027-05-03"), "moscow", {}),
    "Rotterdam, the League's rule": ((51.92, 4.48, 2, "2027-06-26"), "mwl", {}),
    "Rotterdam, a kilometre north": ((51.93, 4.48, 2, "2027-06-26"), "mwl", {}),
    "Rovaniemi, near the League's limit": ((66.5, 25.73, 3, "2027-04-10"), "mwl", {}),
    "Sodankylä, after the last sunset": ((67.42, 26.59, 3, "2027-06-02"), "mwl", {}),
    "Newcastle, south of 55°": ((54.99, -1.61, 1, "2027-06-21"), "britain", {}),
    "Newcastle, north of 55°": ((55.01, -1.61, 1, "2027-06-21"), "britain", {}),
    "Newcastle, the Committee's step": (
        (55.01, -1.61, 1, "2027-06-21"),
        "moonsighting_committee",
        {},
    ),
    "Murmansk, an offset that leaves Imsak alone": (
        (68.97, 33.08, 3, "2027-07-19"),
        "moscow",
        {"offsets": {"maghrib": 10}},
    ),
}
# Values to try for each setting.
SETTINGS: dict[str, list[Any]] = {
    "fajr_angle": [12, 15.5, 18, 20],
    "fajr_minutes": [80, 100],
    "fajr_angle_before": [["2009-01-01", 19], ["2035-06-01", 16]],
    "isha_angle": [12, 15, 17.5],
    "isha_minutes": [75, 90],
    "maghrib_angle": [3.5, 4.5],
    "twilight_model": [*choices("twilight_model")],
    "dawn_margin": [0, 1.5],
    "shafaq": ["general", "ahmer", "abyad"],
    "asr_factor": [1, 2],
    "horizon_angle": [0, 1.1],
    "height_above_horizon_m": [40, 600],
    "elevation_dip": [0.02, 0.0347],
    "elevation_dip_from_m": [100, 400],
    "hold_declination": [True, False],
    "adjustments": [{"dhuhr": 2.5, "maghrib": 3}, {"fajr": -2, "sunrise": -7, "isha": 1}],
    "offsets": [{"isha": -10, "asr": 4}, {"fajr": 5, "sunrise": -1, "maghrib": 2}],
    "seasonal_minutes": [{"fajr": [3, -2], "isha": [1, 0.5, -2, 4]}, {"dhuhr": [0.5, 1]}],
    "rounding": ["safe", "nearest", "up", "down", {"fajr": "down", "imsak": "up", "asr": "up"}],
    "high_latitude": [*choices("high_latitude"), {"fajr": "seventh_of_night"}],
    "night_share": [{"fajr": 0.2, "isha": 0.15}],
    "midsummer_night_share": [{"isha": 0.25}],
    "isha_angle_beyond": [[48, 15]],
    "dip_on_twilight": [True],
    "summer_adjustments": [{"fajr": -4, "isha": 6}],
    "cap_short_nights": [True, 48, {"isha": True}, {"fajr": 55}],
    "cap_phase_in": [0.5, 8],
    "night_minutes": [{"fajr": 100, "isha": 80}],
    "polar": [*choices("polar")],
    "midnight": ["sunset_to_sunrise", "sunset_to_fajr"],
    "ramadan_isha_minutes": [15, 30],
    "calendar": ["tabular", "country_ma", "mabims"],
    "imsak_minutes": [0, 18],
    "ishraq_angle": [2, 4],
    "duha_angle": [6, 20],
}
DAYS_PER_PRESET = 4
SETTINGS_CASES = 500
MOMENTS = 300
QIBLAS = 100
KAABA = (21.4225, 39.8262)


def preset_cases() -> Iterator[Case]:
    for about, (latitude, longitude, hours, on) in HARD_DAYS.items():
        where = located(latitude, longitude, hours, date.fromisoformat(on))
        for name, changes in VARIATIONS:
            yield {"about": about, **_day_case(where, 0, name, changes, fine=False)}
    for about, ((latitude, longitude, hours, on), name, changes) in HARD_CASES.items():
        where = located(latitude, longitude, hours, date.fromisoformat(on))
        yield {"about": about, **_day_case(where, 0, name, changes, fine=False)}
    draw = random.Random(SEED)
    for name in ufuq.method_names():
        for _ in range(DAYS_PER_PRESET):
            where = anywhere(draw, 65, any_date(draw))
            yield _day_case(where, draw.choice((0, 300, 1500)), name, {}, fine=False)


def settings_cases() -> Iterator[Case]:
    """Every setting, from pole to pole, with the intervals too."""
    for index in range(SETTINGS_CASES):
        draw = random.Random(SEED + index)  # a new preset or setting disturbs no other case
        where = anywhere(draw, 90, any_date(draw))
        if index % 2:  # where nights are short
            where["latitude"] = round(draw.uniform(46, 72) * draw.choice((1, 1, -1)), 2)
        name, changes = _any_method(draw)
        case = _day_case(where, draw.choice((0, 300, 1500)), name, changes, fine=True)
        method = ufuq.get_method(name, **changes).replace(rounding="none")
        day = ufuq.prayer_times(place_of(where, case["elevation_m"]), where["date"], method)
        case["unrounded"] |= fields(day, ("disliked", "fajr_interval", "isha_interval"))
        yield case


def moment_cases() -> Iterator[Case]:
    """The prayers on each side of a moment, which is often a prayer's own."""
    for index in range(MOMENTS):
        draw = random.Random(SEED + index)
        where = anywhere(draw, 80, any_date(draw))
        if index % 10 == 0:
            where = located(where["latitude"], -171.77, 13, where["date"])
        name, changes = draw.choice(VARIATIONS)
        place, method = place_of(where), ufuq.get_method(name, **changes)
        now = datetime.combine(where.pop("date"), time(), place.tz)
        now += timedelta(seconds=draw.randrange(86400))
        if index % 3 == 0:
            now = ufuq.next_prayer(place, now, method).time - timedelta(seconds=draw.randrange(2))
        case = {**where, "now": now, "method": name, "changes": changes}
        for side, find in (("next", ufuq.next_prayer), ("current", ufuq.current_prayer)):
            prayer = find(place, now, method)
            case[side] = fields(prayer, ("name", "time", "estimated"))
            case[side]["day"] = fields(prayer.day, ("date",))
        hijri = ufuq.hijri_at(place, now, "tabular", "maghrib")
        yield {**case, "tabular_date_from_sunset": fields(hijri, ("year", "month", "day"))}


def qibla_cases() -> Iterator[Case]:
    draw = random.Random(SEED)
    points = [KAABA, (-KAABA[0], round(KAABA[1] - 180, 4)), (90, 0), (-90, 100), (0, 180)]
    for _ in range(QIBLAS):
        points.append((round(draw.uniform(-90, 90), 2), round(draw.uniform(-180, 180), 2)))
    for latitude, longitude in points:
        found = fields(
            ufuq.qibla(ufuq.Place(latitude, longitude, "UTC")), ("bearing", "distance_km")
        )
        yield {"latitude": latitude, "longitude": longitude, **found}


def country_cases() -> Iterator[Case]:
    for code in country_codes():
        yield {
            "country": code,
            "method": fields(ufuq.method_for_country(code), ("name", "basis", "asr_factor")),
            "calendar": fields(ufuq.calendar_for_country(code), ("name", "basis", "follows")),
        }


def country_codes() -> Iterator[str]:
    for code in map("".join, product(ascii_uppercase, repeat=2)):
        try:
            ufuq.method_for_country(code)
        except ufuq.UfuqError:
            continue
        yield code


def _any_method(draw: random.Random) -> tuple[str, dict[str, Any]]:
    """A preset with up to six changes that agree with each other."""
    while True:
        name = draw.choice([name for name, _ in VARIATIONS] + ["diyanet", "jakim", "morocco"])
        keys = draw.sample(list(SETTINGS), draw.randrange(7))
        changes = {key: draw.choice(SETTINGS[key]) for key in keys}
        try:
            ufuq.get_method(name, **changes)
        except ufuq.UfuqError:
            continue
        return name, changes


def _day_case(where: Case, elevation_m: int, name: str, changes: Case, fine: bool) -> Case:
    method = ufuq.get_method(name, **changes)
    place, on = place_of(where, elevation_m), where["date"]
    rounded = ufuq.prayer_times(place, on, method)
    unrounded = ufuq.prayer_times(place, on, method.replace(rounding="none"))
    return {
        **where,
        "elevation_m": elevation_m,
        "method": name,
        "changes": changes,
        "rounded": fields(rounded, TIMES, fine=False),
        "unrounded": fields(unrounded, TIMES, fine),
        **fields(rounded, ("estimated", "ramadan_isha")),
    }
