"""The night rules that follow a summer's course: `gradual`, and the League's `local_relative`.

See `prayer_rules` for the conventions.
"""

from math import acos, cos, isnan, pi, sin, sqrt

from ..layout import (
    FAJR,
    GRADUAL,
    ISHA,
    LOCAL_RELATIVE,
    MAGHRIB,
    NONE,
    SUNRISE,
    TWILIGHT_ANGLE,
    WHITE_NIGHTS,
    rule_of,
    with_rule,
)
from ..method.angles import angle_share
from ..method.record import Method, Twilight
from ..sky.sun import ABSENT, HALF_DAY_S, LATEST_MIDNIGHT_S, SECONDS_PER_RADIAN, TURN, altitude_sine
from .easing import FASTEST_SINE_PER_DAY, STEP_S, eased_s, gap_of, today_at
from .season import RADIANS_PER_DAY, midnight_turn

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..method.record import Angles
    from ..sky.sun import Track
    from .easing import Gap, Today
    from .polar import Where
    from .rules import SolarTimes
    from .season import Summer
    from .shares import Estimate

# The Muslim World League's ruling of 2009, as ICOP reports it.
LEAGUE_LIMIT_DEG: "Final" = 66.6
_LEAGUE_FASTEST: "Final" = 10.0 / 1440.0 * 2.0 * pi  # ten minutes a day, in radians of hour angle
# Three-point Gauss-Legendre rule on 0 to 1, after putting u² for the variable, which smooths the
# square root with which twilight lengthens: each u², and each weight times 2u.
_QUADRATURE: "tuple[tuple[float, float], ...]" = (
    (0.012702, 0.062612),
    (0.25, 0.444444),
    (0.787298, 0.492944),
)
# The Sun is slower by twice the eccentricity at aphelion, two weeks from June's solstice.
_JUNE_SLOWNESS: "Final" = 0.0326


def summer_night(
    method: Method,
    where: "Where",
    elevation_m: float,
    track: "Track",
    angles: "Angles",
    times: "SolarTimes",
    fajr_moves: bool,
    isha_moves: bool,
) -> "SolarTimes":
    """`times`, with Fajr, Isha or both by the method's rule."""
    noon, fajr, sunrise, asr, sunset, maghrib, isha, rules = times
    dawn_rule = method.dawn.night_rule
    dusk_rule = method.dusk.night_rule
    if dawn_rule == LOCAL_RELATIVE and dusk_rule == LOCAL_RELATIVE and _is_slow(track, fajr, isha):
        return times
    latitude_deg, _, _ = where
    fajr_deg, isha_deg, horizon_deg = angles
    today = today_at(method, where, elevation_m, noon)
    league_share = ABSENT
    if LOCAL_RELATIVE in (dawn_rule, dusk_rule) and abs(latitude_deg) <= LEAGUE_LIMIT_DEG:
        _, _, _, _, _, _, summer = today
        league_share = _league_share(summer, latitude_deg, isha_deg, horizon_deg)
    polar_rule = NONE if rules == 0 else _polar_rule(method, rules)
    last_night, night, next_night = _nights_s(sunrise, sunset, polar_rule != NONE)
    own_fajr = ABSENT
    own_isha = ABSENT
    if dawn_rule >= WHITE_NIGHTS or dusk_rule >= WHITE_NIGHTS:
        from .own_rules import own_times_s

        own_fajr, own_isha = own_times_s(method, today, track, angles, times, night)
    # The sine of the Sun's altitude at last midnight and at the next is `lowest` ∓ `drift`.
    a0, a1, _, b0, b1, _ = track
    lowest = a0 - b0
    drift = pi * (a1 - b1)

    if fajr_moves:
        rule = dawn_rule
        if own_fajr > -HALF_DAY_S and not own_fajr <= fajr:
            fajr = own_fajr
        else:
            fajr, rule = _eased_twilight(
                method,
                method.dawn,
                today,
                fajr_deg,
                -1.0,
                fajr,
                sunrise,
                last_night,
                lowest - drift,
                league_share,
            )
        if rule != NONE:
            rules = with_rule(rules, FAJR, polar_rule if polar_rule != NONE else rule)
    if isha_moves:
        rule = dusk_rule
        if own_isha < HALF_DAY_S and not own_isha >= isha:
            isha = own_isha
        else:
            isha, rule = _eased_twilight(
                method,
                method.dusk,
                today,
                isha_deg,
                1.0,
                isha,
                sunset,
                next_night,
                lowest + drift,
                league_share,
            )
        if rule != NONE:
            rules = with_rule(rules, ISHA, polar_rule if polar_rule != NONE else rule)
            if method.maghrib_angle != 0.0 and method.dusk.minutes == 0.0:
                from .maghrib import late_maghrib

                if not maghrib < LATEST_MIDNIGHT_S:
                    rules = with_rule(rules, MAGHRIB, rule_of(rules, ISHA))
                maghrib, isha = late_maghrib(method, today, isha_deg, sunset, maghrib, isha)
    return noon, fajr, sunrise, asr, sunset, maghrib, isha, rules


def _nights_s(sunrise: float, sunset: float, is_borrowed: bool) -> tuple[float, float, float]:
    """The lengths of last night, of the night that today's own times imply, and of the next."""
    if not is_borrowed and abs(sunset + sunrise) < 600.0 < sunset:
        # As the days lengthen, sunset is further from the transit than sunrise was.
        night = 86400.0 - sunset + sunrise
        growth = (sunset + sunrise) * 86400.0 / (sunset - sunrise)
        return night + growth, night, night - growth
    # Beside a polar day or night, each half of the day has to speak for itself.
    last_night = 86400.0 + 2.0 * sunrise
    next_night = 86400.0 - 2.0 * sunset
    return last_night, last_night if last_night < next_night else next_night, next_night


def _is_slow(track: "Track", fajr: float, isha: float) -> bool:
    """Whether both twilights occur, and surely move less than the League allows."""
    if not (fajr > -HALF_DAY_S and isha < HALF_DAY_S):
        return False
    _, a1, _, b0, b1, _ = track
    furthest = (isha if isha > -fajr else -fajr) / SECONDS_PER_RADIAN
    return TURN * abs(a1 - b1) < 0.7 * _LEAGUE_FASTEST * b0 * sin(furthest)


def _polar_rule(method: Method, rules: int) -> int:
    """The rule that supplied sunrise or sunset, and so names the twilights too."""
    rule = rule_of(rules, SUNRISE)
    return rule if rule != NONE or method.maghrib_angle != 0.0 else rule_of(rules, MAGHRIB)


def _eased_twilight(
    method: Method,
    twilight: Twilight,
    today: "Today",
    angle_deg: float,
    side: float,
    real: float,
    horizon_s: float,
    night: float,
    lowest_sine: float,
    league_share: float,
) -> "Estimate":
    """Fajr or Isha by the League's rule or the gradual one, and the rule unless `real` stands."""
    is_league = twilight.night_rule == LOCAL_RELATIVE and league_share > 0.0
    is_interval = twilight.minutes != 0.0 or method.shafaq != 0
    occurs = side * real < LATEST_MIDNIGHT_S
    if occurs and (is_interval or not is_league or method.twilight_model != 0):
        return real, NONE
    gap_s = night * (league_share if is_league else angle_share(angle_deg))
    estimate = horizon_s + side * gap_s
    rule = LOCAL_RELATIVE if is_league else TWILIGHT_ANGLE
    if is_interval:
        # An interval that passes midnight turns back by as much.
        turned = 2.0 * HALF_DAY_S - side * real
        return (side * turned, GRADUAL) if turned > side * estimate else (estimate, rule)
    sine = altitude_sine(angle_deg)
    lack = lowest_sine - sine
    if lack * STEP_S > FASTEST_SINE_PER_DAY * (0.5 * night - gap_s + 3.0 * STEP_S):
        return estimate, rule  # the last real time and the first are too many days away

    gap = gap_of(method, today, sine, side, HALF_DAY_S)
    if method.twilight_model != 0:
        from .learned import learned_eased_s

        time = learned_eased_s(method, today, gap, lack, estimate)
        return time, rule if is_league or time == estimate else GRADUAL
    if not is_league:
        time = eased_s(method, today, gap, estimate)
        return time, rule if time == estimate else GRADUAL
    time = _league_s(method, today, gap, real if occurs else ABSENT, estimate)
    return time, NONE if time == real else rule


def _league_s(method: Method, today: "Today", gap: "Gap", real: float, estimate: float) -> float:
    """The League's time, whose gap also takes in the days when the real one moves too fast."""
    _, _, _, _, _, date, summer = today
    sine, side, _, last, first, turn = gap
    # A day's change is its rate half a day nearer to the settled days.
    early = _unsettled_days(summer, turn) - 0.5
    if early > 0.0:
        last -= early
        first += early
    if not isnan(real) and not last < date < first:
        return real
    widened: Gap = (sine, side, HALF_DAY_S, last, first, turn)
    return eased_s(method, today, widened, estimate, early <= 0.5)


def _unsettled_days(summer: "Summer", turn: float) -> float:
    """For how long before it fails at `turn` a twilight moves faster than the League allows.

    At t days before, its hour angle from midnight is √(2 c t), where c is the declination's rate
    over cos latitude cos declination. That changes by r a day when t = c / 2r².
    """
    _, _, _, _, cos_latitude, sin_obliquity = summer
    sin_dec = sin_obliquity * cos(turn)
    rate = sin_obliquity * sin(turn) * RADIANS_PER_DAY / ((1.0 - sin_dec * sin_dec) * cos_latitude)
    return rate / (2.0 * _LEAGUE_FASTEST * _LEAGUE_FASTEST)


def _league_share(
    summer: "Summer", latitude_deg: float, isha_deg: float, horizon_deg: float
) -> float:
    """The year's mean share of the night from sunset to Isha, on the days when Isha is settled."""
    _, _, _, sin_latitude, cos_latitude, sin_obliquity = summer
    isha_sine = altitude_sine(isha_deg)
    horizon_sine = altitude_sine(horizon_deg)
    start = midnight_turn(summer, isha_sine)
    start += _unsettled_days(summer, start) * RADIANS_PER_DAY
    slowness = _JUNE_SLOWNESS if latitude_deg > 0.0 else -_JUNE_SLOWNESS
    total = 0.0
    days = 0.0
    for along, weight in _QUADRATURE:
        cos_turn = cos(start + (pi - start) * along)
        sin_dec = sin_obliquity * cos_turn
        mean = sin_latitude * sin_dec
        swing = cos_latitude * sqrt(1.0 - sin_dec * sin_dec)
        # The cosines of the hour angles from midnight.
        at_sunset = (mean - horizon_sine) / swing
        at_isha = (mean - isha_sine) / swing
        if at_sunset > -1.0 and at_isha < 1.0:
            share_of_days = weight * (1.0 + slowness * cos_turn)
            total += share_of_days * (1.0 - acos(at_isha) / acos(at_sunset))
            days += share_of_days
    return 0.5 * total / days if days > 0.0 else ABSENT
