"""Applies a method's rules to a day, in order: sunrise and sunset, Asr, Fajr, Isha, Maghrib."""

from math import isnan

from ..layout import (
    DIYANET,
    FAJR,
    ISHA,
    LATITUDE_45,
    LOCAL_RELATIVE,
    MAGHRIB,
    NETHERLANDS,
    NONE,
    NORWAY,
    SUNRISE,
    WHITE_NIGHTS,
    with_rule,
)
from ..method.prepare import NEVER_S
from ..method.record import NEVER_DEG, Method, Twilight
from ..sky.sun import ABSENT, EVENING, HALF_DAY_S, MORNING, crossing_s
from .shapes import Edge, Night, borrowing_rule, is_smooth

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..method.record import Angles
    from ..sky.sun import Track
    from .shapes import Estimate, SolarTimes, Where

# A night this close to nothing cannot hold Maghrib, Isha, Fajr and sunrise in whole minutes.
_LEAST_HALF_NIGHT_S: "Final" = 240.0
_DIYANET_FROM_DEG: "Final" = 44.5
_DIYANET_TO_DEG: "Final" = 80.0  # beyond it, a winter dawn can come after its latest sunrise


def apply_rules(
    method: Method,
    where: "Where",
    elevation_m: float,
    track: "Track",
    angles: "Angles",
    real: "SolarTimes",
    with_offsets: bool,
) -> "SolarTimes":
    """The day that the method's rules make of the real events.

    In Python, a rule is imported when a day needs it, which keeps the others out of a small heap.
    """
    night = Night(where, elevation_m, track, angles, real)
    if (method.dawn.night_rule == DIYANET or method.dusk.night_rule == DIYANET) and (
        _DIYANET_FROM_DEG <= abs(night.latitude_deg) <= _DIYANET_TO_DEG
    ):
        from .diyanet import apply_diyanet

        apply_diyanet(method, night)
    if method.maghrib_angle != 0.0:
        night.maghrib = crossing_s(track, method.maghrib_angle, EVENING)

    limit_s = HALF_DAY_S - _LEAST_HALF_NIGHT_S - offset_margin_s(method, with_offsets)
    if method.polar_rule != NONE and not (
        -limit_s < night.sunrise and night.asr < night.sunset < limit_s
    ):
        from .polar import apply_polar_rule

        apply_polar_rule(method, night, limit_s)

    dawn = Edge(MORNING, night.fajr_deg, night.sunrise, night.fajr, night.sunrise_rule)
    dusk = Edge(EVENING, night.isha_deg, night.sunset, night.isha, night.sunset_rule)
    _define_twilight(method, method.dawn, night, dawn)
    _define_twilight(method, method.dusk, night, dusk)
    night.fajr, fajr_rule = _by_night_rule(method, method.dawn, night, dawn)
    night.isha, isha_rule = _by_night_rule(method, method.dusk, night, dusk)
    if fajr_rule != NONE or dawn.rule != NONE:
        night.rules = with_rule(night.rules, FAJR, fajr_rule if fajr_rule != NONE else dawn.rule)
    if isha_rule != NONE or dusk.rule != NONE:
        night.rules = with_rule(night.rules, ISHA, isha_rule if isha_rule != NONE else dusk.rule)

    if method.maghrib_angle != 0.0 and (isha_rule != NONE or not night.maghrib < night.isha):
        from .maghrib import keep_maghrib_before_isha

        is_eased = isha_rule != NONE and _follows_the_season(method.dusk, night.latitude_deg)
        keep_maghrib_before_isha(method, night, is_eased)
    return (
        night.noon,
        night.fajr,
        night.sunrise,
        night.asr,
        night.sunset,
        night.maghrib,
        night.isha,
        night.rules,
    )


def _define_twilight(method: Method, twilight: Twilight, night: Night, edge: Edge) -> None:
    """Fajr or Isha as the method defines it: by an interval, an angle or the Committee's curve."""
    if twilight.minutes != 0.0:
        from_s = night.maghrib if edge.side == EVENING else night.sunrise
        edge.twilight_s = from_s + edge.side * 60.0 * twilight.minutes
        edge.rule = edge.polar_rule
    elif edge.polar_rule != NONE and isnan(edge.twilight_s):
        edge.twilight_s = crossing_s(night.substitute, edge.angle_deg, edge.side)
        edge.rule = edge.polar_rule
    if method.shafaq != 0 and twilight.minutes == 0.0:
        from .committee import apply_curve

        apply_curve(method, night, edge)
    if isnan(edge.twilight_s):
        edge.rule = NONE


def _by_night_rule(method: Method, twilight: Twilight, night: Night, edge: Edge) -> "Estimate":
    """Fajr or Isha by its night rule. Beside a borrowed sunrise or sunset, it takes their name."""
    if twilight.night_rule == NONE:
        return edge.twilight_s, NONE
    if not _follows_the_season(twilight, night.latitude_deg):
        if (
            edge.side * edge.twilight_s < HALF_DAY_S
            and abs(night.latitude_deg) < twilight.cap_from_latitude
        ):
            return edge.twilight_s, NONE
        from .shares import by_share_of_night

        return by_share_of_night(method, twilight, night, edge)
    if edge.side * edge.twilight_s < twilight.summer_from_s or isnan(edge.horizon_s):
        return edge.twilight_s, NONE
    seconds, rule = _by_season(method, twilight, night, edge)
    borrowed = borrowing_rule(method, night)
    return seconds, borrowed if rule != NONE and borrowed != NONE else rule


def _by_season(method: Method, twilight: Twilight, night: Night, edge: Edge) -> "Estimate":
    """An authority's own time, if that is nearer to noon than the real one, or else `gradual`."""
    if twilight.night_rule == LOCAL_RELATIVE:
        from .league import league_twilight

        return league_twilight(method, twilight, night, edge)
    own_s = ABSENT
    if twilight.night_rule == WHITE_NIGHTS:
        from .tatarstan import tatarstan_s

        own_s = tatarstan_s(method, twilight, night, edge)
    elif twilight.night_rule == LATITUDE_45:
        from .belgium import belgium_s

        own_s = belgium_s(method, night, edge)
    elif twilight.night_rule == NORWAY:
        from .norway import norway_s

        own_s = norway_s(method, night, edge)
    elif twilight.night_rule == NETHERLANDS:
        from .netherlands import netherlands_s

        own_s = netherlands_s(night, edge)
    is_nearer = not edge.side * own_s >= edge.side * edge.twilight_s
    if twilight.minutes == 0.0 and edge.side * own_s < HALF_DAY_S and is_nearer:
        return own_s, twilight.night_rule
    from .gradual import gradual_twilight

    return gradual_twilight(method, twilight, night, edge, ABSENT)


def _follows_the_season(twilight: Twilight, latitude_deg: float) -> bool:
    """Whether the rule looks to other days. Under a cap, all such but Diyanet's are a share."""
    return twilight.summer_from_s != NEVER_S and (
        twilight.cap_from_latitude == NEVER_DEG
        or abs(latitude_deg) < twilight.cap_from_latitude
        or twilight.night_rule == DIYANET
    )


def offset_margin_s(method: Method, with_offsets: bool) -> float:
    """How far the adjustments, with the user's offsets or without, reach into the night."""
    left_out_s = 0.0 if with_offsets else 60.0
    fajr = method.offsets_s[FAJR] - left_out_s * method.offsets[FAJR]
    sunrise = method.offsets_s[SUNRISE] - left_out_s * method.offsets[SUNRISE]
    maghrib = method.offsets_s[MAGHRIB] - left_out_s * method.offsets[MAGHRIB]
    margin_s = max(-sunrise, maghrib, 0.0)
    # An eased Fajr can be at midnight, and its offset must not take it past Maghrib.
    return margin_s - fajr if fajr < 0.0 and is_smooth(method.dawn.night_rule) else margin_s
