"""One evening's crescent as text and as JSON."""

from collections.abc import Iterator
from datetime import datetime

from .._crescent.result import Crescent, Geometry
from .._crescent.verdicts import Verdict
from .crescent_words import (
    CRITERION_TITLES,
    REASON_WORDS,
    ZONE_WORDS,
    clock_words,
    percent_words,
    weather_words,
)
from .directions import compass_point, position_words
from .json_text import attributes, json_text

_JSON_KEYS = (
    *("place", "date", "sky", "atmosphere", "reason", "probability", "probability_with_optics"),
    *("sunset", "moonset", "best_time", "conjunction", "age_hours", "lag_minutes"),
    *("yallop_q", "yallop_zone", "odeh_v", "odeh_zone"),
)
_GEOMETRY_ROWS = (
    ("Moon's altitude", "{0.moon_altitude_deg:.2f}°"),
    ("Moon's azimuth", "{0.moon_azimuth_deg:.2f}°"),
    ("Sun's altitude", "{0.sun_altitude_deg:.2f}°"),
    ("Sun's azimuth", "{0.sun_azimuth_deg:.2f}°"),
    ("ARCV", "{0.arcv_deg:.2f}°"),
    ("ARCL", "{0.arcl_deg:.2f}°"),
    ("DAZ", "{0.daz_deg:.2f}°"),
    ("Width", "{0.width_arcmin:.2f}′"),
    ("Illumination", "{0.illumination:.2%}"),
)
_HORNS = (
    *("up", "up and to the right", "to the right", "down and to the right"),
    *("down", "down and to the left", "to the left", "up and to the left"),
)
_MARGINS = {"q": "{:+.3f} q", "V": "{:+.2f} V", "degrees": "{:+.2f}°", "minutes": "{:+.1f} min"}


def crescent_fields(moon: Crescent) -> dict[str, object]:
    fields = attributes(moon, _JSON_KEYS)
    for name in "viewing", "at_sunset", "at_best_time":
        part = getattr(moon, name)
        fields[name] = part and part._asdict()
    fields["criteria"] = {name: verdict._asdict() for name, verdict in moon.criteria.items()}
    return fields


def crescent_json(moon: Crescent) -> str:
    return json_text(crescent_fields(moon))


def crescent_text(moon: Crescent, later: Crescent | None = None) -> str:
    """`later` is the next evening to look, if that is worth a line."""
    sections = (
        _forecast(moon, later),
        _viewing(moon),
        _times(moon),
        _geometry(moon),
        _criteria(moon),
    )
    return "\n\n".join(text for lines in sections if (text := "\n".join(lines))) + "\n"


def _forecast(moon: Crescent, later: Crescent | None) -> Iterator[str]:
    place = moon.place
    yield f"Crescent on the evening of {moon.date} at {position_words(place)} ({place.tz})"
    if moon.reason == "far_from_new_moon":
        yield "Far from new Moon: there is no new crescent to forecast."
    elif moon.reason in (None, "no_moonset"):
        yield f"Chance of a sighting: {_chances(moon)} ({weather_words(moon.sky, moon.atmosphere)})"
    else:
        yield f"No sighting is possible: {REASON_WORDS[moon.reason]}."
    if later:
        yield f"Next evening to look: {later.date}, with {_chances(later)}"


def _chances(moon: Crescent) -> str:
    aided = percent_words(moon.probability_with_optics)
    return f"{percent_words(moon.probability)} by eye, {aided} with optics"


def _viewing(moon: Crescent) -> Iterator[str]:
    if (viewing := moon.viewing) is None:
        return
    start, end, altitude, azimuth, from_sunset, horns = viewing
    yield f"Look from {clock_words(start)} to {clock_words(end)}. At {clock_words(moon.best_time)}:"
    side = f"{abs(from_sunset):.1f}° to the {'right' if from_sunset > 0 else 'left'} of"
    yield f"  the Moon is {altitude:.1f}° above the horizon, with refraction"
    point = compass_point(azimuth)
    yield f"  face {azimuth:.0f}° from true north ({point}), {side} where the Sun set"
    direction = _HORNS[round(horns / 45.0) % len(_HORNS)]
    yield f"  the horns point {direction}, towards {round(horns / 30.0) % 12 or 12} o'clock"


def _times(moon: Crescent) -> Iterator[str]:
    age, lag = moon.age_hours, moon.lag_minutes
    yield f"Conjunction  {_clock(moon.conjunction)}"
    yield f"Sunset       {_clock(moon.sunset)}" + ("" if age is None else f"  age {age:.1f} h")
    if moon.reason in (None, "no_moonset"):
        yield f"Best time    {_clock(moon.best_time)}"
    if moon.sunset:
        yield f"Moonset      {_clock(moon.moonset)}" + (
            "" if lag is None else f"  lag {lag:.1f} min"
        )


def _clock(moment: datetime | None) -> str:
    return clock_words(moment, "%Y-%m-%d %H:%M")


def _geometry(moon: Crescent) -> Iterator[str]:
    best = moon.at_best_time if moon.reason in (None, "no_moonset") else None
    columns: dict[str, Geometry] = {
        title: each for title, each in (("sunset", moon.at_sunset), ("best time", best)) if each
    }
    if columns:
        yield f"{'Airless, at':15}" + "".join(f"{title:>11}" for title in columns)
        for label, layout in _GEOMETRY_ROWS:
            yield f"{label:15}" + "".join(f"{layout.format(each):>11}" for each in columns.values())


def _criteria(moon: Crescent) -> Iterator[str]:
    if moon.yallop_q is None:
        return
    values = {"yallop": f" (q = {moon.yallop_q:.3f})", "odeh": f" (V = {moon.odeh_v:.2f})"}
    yield f"{'Criterion':15}{'Verdict':8}{'Margin':>12}"
    for name, verdict in moon.criteria.items():
        margin = "" if verdict.margin is None else _MARGINS[verdict.unit].format(verdict.margin)
        met = "met" if verdict.visible else "not met"
        remark = _remark(name, verdict) + values.get(name, "")
        yield f"{CRITERION_TITLES[name]:15}{met:8}{margin:>12}  {remark}".rstrip()


def _remark(name: str, verdict: Verdict) -> str:
    if verdict.zone:
        return f"{verdict.zone}: {ZONE_WORDS[name][verdict.zone]}"
    return REASON_WORDS[verdict.reason] if verdict.reason and verdict.margin is None else ""
