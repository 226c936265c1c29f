"""The night rules that need only today: a share of the night, minutes, or the nearest day."""

from ..civil import day_of_year
from ..layout import (
    FIXED_MINUTES,
    MIDDLE_OF_NIGHT,
    NEAREST_DAY,
    NIGHT_SHARE,
    NONE,
    SEVENTH_OF_NIGHT,
    TWILIGHT_ANGLE,
)
from ..method.record import Method, Twilight
from ..sky.sun import EVENING, HALF_DAY_S, MORNING, TURN, adjacent_track, crossing_s, hour_angle_at
from .shapes import LEAST_AFTER_MAGHRIB, Edge, Night, angle_share, between

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..sky.sun import Track
    from .shapes import Estimate

_MID_JUNE = 167  # its day of the year


def by_share_of_night(method: Method, twilight: Twilight, night: Night, edge: Edge) -> "Estimate":
    """The rule's time, unless a twilight occurs that is nearer to noon."""
    side = edge.side
    time, rule = _ruled(method, twilight, night, edge)
    if side * edge.twilight_s < HALF_DAY_S:
        if side * edge.twilight_s <= side * time:
            return edge.twilight_s, NONE
        past_cap_deg = abs(night.latitude_deg) - twilight.cap_from_latitude
        if past_cap_deg < method.cap_phase_in:
            time = edge.twilight_s + (time - edge.twilight_s) * past_cap_deg / method.cap_phase_in
    soonest_isha = night.maghrib + LEAST_AFTER_MAGHRIB * (time - night.sunset)
    if side == EVENING and time < soonest_isha:
        time = soonest_isha
    return time, rule if edge.polar_rule == NONE else edge.polar_rule


def _ruled(method: Method, twilight: Twilight, night: Night, edge: Edge) -> "Estimate":
    """The time that a rule gives, and the rule: `twilight_angle` if the chosen one has none."""
    rule = twilight.night_rule
    side = edge.side
    horizon_s = edge.horizon_s
    track = night.track if edge.polar_rule == NONE else night.substitute
    length_s = _night_s(track, night.horizon_deg, side, horizon_s)
    if rule == NEAREST_DAY:
        from .nearest_day import nearest_day

        is_found, _, other = nearest_day(night, edge.angle_deg, 600.0)
        time = crossing_s(other, edge.angle_deg, side)
        if is_found and side * time > side * horizon_s:
            return time, rule
    elif rule == NIGHT_SHARE:
        # The authorities that use it measure the night on the day's own sunrise and sunset.
        other_s = crossing_s(track, night.horizon_deg, -side)
        daylight_s = side * (horizon_s - other_s)
        if not abs(horizon_s + other_s) < 600.0:
            daylight_s = 2.0 * side * horizon_s
        return horizon_s + side * (86400.0 - daylight_s) * _share_today(twilight, night), rule
    elif rule == FIXED_MINUTES:
        if side * horizon_s + 60.0 * twilight.night_minutes < HALF_DAY_S:
            return horizon_s + side * 60.0 * twilight.night_minutes, rule
    elif rule == MIDDLE_OF_NIGHT:
        # Near a pole a night can be lopsided; its middle stays close to solar midnight.
        return side * min(side * horizon_s + length_s / 2.0, HALF_DAY_S + 180.0), rule
    elif rule == SEVENTH_OF_NIGHT:
        if method.shafaq != 0 and side == MORNING:
            # The Moonsighting Committee measures both sevenths on the coming night.
            sunset = crossing_s(track, night.horizon_deg, EVENING)
            coming_s = _night_s(track, night.horizon_deg, EVENING, sunset)
            length_s = coming_s if abs(coming_s - length_s) < 0.5 * length_s else length_s
        return horizon_s + side * length_s / 7.0, rule
    return horizon_s + side * length_s * angle_share(edge.angle_deg), TWILIGHT_ANGLE


def _share_today(twilight: Twilight, night: Night) -> float:
    """A share that is whole through June, grows through May and shrinks through July."""
    if twilight.midsummer_night_share == 0.0:
        return twilight.night_share
    northern_day = night.day if night.latitude_deg >= 0.0 else night.day - 183
    along = between(0.0, (46 - abs(day_of_year(northern_day) - _MID_JUNE)) / 31.0, 1.0)
    return twilight.night_share + along * (twilight.midsummer_night_share - twilight.night_share)


def _night_s(track: "Track", horizon_deg: float, side: float, horizon_s: float) -> float:
    """From sunset to sunrise, for the night on that side of the day."""
    mirrored = 2.0 * (HALF_DAY_S - side * horizon_s)
    far_horizon_s = crossing_s(adjacent_track(track, side), horizon_deg, -side)
    length_s = TURN / hour_angle_at(track, 1.0) + side * (far_horizon_s - horizon_s)
    # Beside a polar day or night, the other event is missing or is not the one that the day uses.
    return length_s if abs(length_s - mirrored) < 0.1 * mirrored else mirrored
