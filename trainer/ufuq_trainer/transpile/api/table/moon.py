"""The crescent on one evening, and the Moon's phase."""

from ufuq.core.sighting.weather import ATMOSPHERE_NAMES, SKY_NAMES

from ..rows import Call, Enum, Field, Getter, Value, View
from . import jvm

_HERE = "place.latitude, place.longitude, day"
_WEATHER = "*, sky: Sky = 'clear', atmosphere: Atmosphere | None = None"
_REASON = 'Why this is no ordinary crescent evening, such as "moonset_before_sunset".'


def _chance(name: str, optical_aid: bool, doc: str) -> Getter:
    arguments = f"evening, {_HERE}, cloud, haze, place.elevation_m, {optical_aid}"
    return Getter(f"{name}: float", f"core.sighting_chance({arguments})", doc)


def _geometry(name: str, seconds: str, doc: str) -> Getter:
    body = f"None if isnan({seconds}) else core.geometry.view({_HERE}, {seconds})"
    return Getter(f"{name}: Geometry | None", body, doc)


_CRESCENT_MEMBERS = (
    Field("place: Place", doc="Where it is looked for."),
    Field("date: Date", doc="On the place's clock."),
    _chance("probability", False, "The chance, from 0 to 1, that one observer sees it by eye."),
    _chance("probability_with_optics", True, "The same, with binoculars or a telescope at hand."),
    Getter("reason: str | None", "core.crescent.REASON_NAMES[evening.reason]", _REASON),
    Getter(
        "sunset: Instant | None",
        "place, day, evening.sunset_s",
        "The Sun's upper limb at the horizon.",
    ),
    Getter(
        "moonset: Instant | None",
        "place, day, evening.moonset_s",
        "The next setting if the Moon is up at sunset, and otherwise the last.",
    ),
    Getter("best_time: Instant | None", "place, day, evening.best_s", "The best time to look."),
    Getter(
        "conjunction: Instant",
        """
        found = core.nearest_conjunction(place.longitude, day, evening)
        return place, found.day, found.seconds
        """,
        "The nearest new Moon, which may be yet to come.",
    ),
    Getter(
        "age_hours: float | None",
        "None if isnan(evening.sunset_s) else core.age_hours(day, evening.sunset_s)",
        "From the conjunction to sunset.",
    ),
    Getter("lag_minutes: float | None", "evening.lag_minutes", "From sunset to moonset."),
    Getter("yallop_q: float | None", "evening.yallop_q", "Yallop's test value."),
    Getter("odeh_v: float | None", "evening.odeh_v", "Odeh's test value."),
    _geometry("at_sunset", "evening.sunset_s", "Where the Moon and the Sun stand at sunset."),
    _geometry("at_best_time", "evening.best_s", "Where they stand at the best time."),
    Getter(
        "viewing: Viewing | None",
        f"""
        guide = core.viewing_guide({_HERE}, evening)
        return None if isnan(guide.start_s) else Viewing(place, day, guide)
        """,
        "How to look, if there is a young Moon above the horizon at sunset.",
    ),
    Getter(
        "criteria: dict[str, Verdict]",
        f"""
        {{
            core.criteria.NAMES[each]: Verdict(each, core.criteria.verdict(each, {_HERE}, evening))
            for each in range(len(core.criteria.NAMES))
        }}
        """,
        "Each published criterion's verdict, by name.",
    ),
    *jvm.CRESCENT_MEMBERS,
)

ROWS = (
    Enum("Sky", "How cloudy it is.", SKY_NAMES),
    Enum("Atmosphere", "How hazy it is.", ATMOSPHERE_NAMES),
    Value(
        "Geometry",
        "The Moon beside the Sun: airless, and topocentric unless named otherwise.",
        "view: core.geometry.View",
    ),
    Value(
        "Verdict",
        "What one published criterion says of one evening.",
        "criterion: int, found: core.criteria.Verdict",
        (
            Field(
                "visible: bool | None",
                "found.visible if found.judged else None",
                "Absent if there is nothing to judge: no sunset, or far from new Moon.",
            ),
            Field(
                "margin: float | None",
                "found.margin",
                "How far the evening is above the limit, in `unit`; absent if `reason` decides.",
            ),
            Field("unit: str", "core.criteria.UNITS[criterion]", "Of the margin."),
            Field(
                "zone: str | None",
                "None if found.zone == core.criteria.NO_ZONE"
                " else core.criteria.ZONE_NAMES[found.zone]",
                "A letter, for the criteria that have zones.",
            ),
            Field("reason: str | None", "core.crescent.REASON_NAMES[found.reason]", _REASON),
        ),
    ),
    Value(
        "Viewing",
        "When to look for the crescent, and where it is at the best time.",
        "place: Place, day: int, guide: core.ViewingGuide",
        (
            Field("start: Instant", "(place, day, guide.start_s)", "When to start looking."),
            Field("end: Instant", "(place, day, guide.end_s)", "When to stop."),
            Field("altitude_deg: float", "guide.altitude_deg", "With refraction."),
            Field("azimuth_deg: float", "guide.azimuth_deg", "From true north through east."),
            Field(
                "from_sunset_deg: float",
                "guide.from_sunset_deg",
                "Along the horizon from where the Sun set, positive to the right.",
            ),
            Field(
                "horns_deg: float",
                "guide.horns_deg",
                "Where the horns point: 0 straight up, 90 to the right.",
            ),
        ),
    ),
    View(
        "Crescent",
        "The crescent on one evening. Each part is worked out when it is read.",
        "place: Place, date: Date, day: int, evening: core.Evening, cloud: float, haze: float",
        _CRESCENT_MEMBERS,
        same="place date cloud haze",
        named={"java": "CrescentEvening"},
    ),
    Value(
        "MoonPhase",
        "The Moon's phase at a moment.",
        "found: core.MoonPhase",
        (
            Field(
                "name: str",
                "core.PHASE_NAMES[found.phase]",
                'Such as "waxing_crescent" or "full_moon".',
            ),
            Field("illumination: float", "found.illumination", "The lit share, from 0 to 1."),
            Field(
                "angle_deg: float",
                "found.angle_deg",
                "The Moon's longitude less the Sun's: 0 when new, and 180 when full.",
            ),
            Field("age_days: float", "found.age_days", "Since the last new Moon."),
        ),
    ),
    Call(
        f"crescent(place: Place, date: Date, {_WEATHER}) -> Crescent",
        f"""
        day = _solar_day(place, date)
        haze = core.TYPICAL_HAZE if atmosphere is None else core.haze_named(atmosphere)
        evening = core.crescent.evening({_HERE})
        return Crescent(place, date, day, evening, core.cloud_named(sky), haze)
        """,
        "The crescent on the evening of a date. An atmosphere that is left out is a typical one.",
        labels="_ on",
    ),
    Call(
        f"next_crescent(place: Place, date: Date, {_WEATHER}) -> Crescent",
        """
        day = core.next_evening_to_look(place.latitude, place.longitude, _solar_day(place, date))
        civil_day = core.civil_day_of(place.longitude, day, _noon_offset_s(place, day))
        return crescent(place, civil_day, sky, atmosphere)
        """,
        "The first evening, from `date` on, on which a new crescent may first be seen.",
        labels="_ from",
    ),
    Call(
        "moon_phase(now: Moment) -> MoonPhase",
        "core.moon_phase_at(now.utc_day, now.utc_seconds)",
        "The Moon's phase at a moment.",
        labels="at",
    ),
)
