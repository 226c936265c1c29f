"""What the rules work on. Times are seconds from the transit, and absent if they do not occur."""

from ..layout import (
    GRADUAL,
    LATITUDE_45,
    LOCAL_RELATIVE,
    MAGHRIB,
    NETHERLANDS,
    NIGHT_SHARE,
    NONE,
    NORWAY,
    SUNRISE,
    WHITE_NIGHTS,
    rule_of,
)
from ..method.record import Method

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    from ..method.record import Angles
    from ..sky.sun import Track

    Where = tuple[float, float, int]
    """A place and a solar day.

    latitude_deg: north positive
    longitude_deg: east positive
    day: from 2000-01-01
    """

    SolarTimes = tuple[float, float, float, float, float, float, float, int]
    """A day before offsets and rounding.

    noon: the transit itself, in seconds from 00:00 UTC
    fajr: negative
    sunrise: negative
    asr: by the method's school
    sunset: at the method's horizon
    maghrib: sunset, or the method's angle
    isha: by angle or by interval
    rules: which rule estimated each time; see `layout.rule_of`
    """

    Estimate = tuple[float, int]
    """A time and what supplied it.

    seconds: from the transit
    rule: the rule's code, or `NONE` if the time stands as it was
    """

DAY: "Final" = 2  # where a `Where` holds it
NOON: "Final" = 0  # where `SolarTimes` hold it
SOLAR_RULES: "Final" = 7  # likewise
# Where a `Track` has the middle and half the height of the daily swing in the altitude's sine.
MIDDLE: "Final" = 0
SWING: "Final" = 3
MOST_SHARE: "Final" = 0.45  # of the night, for one twilight: short of its middle
# A Maghrib at its own angle can outlast a rule's share of a short night. Isha then follows it by
# this part of that share.
LEAST_AFTER_MAGHRIB: "Final" = 0.25


class Night:
    """A day as the rules fill it in, with the fields of `Where`, `Angles` and `SolarTimes`.

    track: its own Sun
    substitute: the Sun that a polar rule borrowed, or else its own
    sunrise_rule: the polar rule that supplied sunrise, or `NONE`
    sunset_rule: likewise
    league_share: the League's share of the night for both twilights; 0.0 until one needs it
    """

    __slots__ = (
        *("latitude_deg", "longitude_deg", "day", "elevation_m", "track", "substitute"),
        *("fajr_deg", "isha_deg", "horizon_deg", "sunrise_rule", "sunset_rule", "league_share"),
        *("noon", "fajr", "sunrise", "asr", "sunset", "maghrib", "isha", "rules"),
    )

    def __init__(
        self,
        where: "Where",
        elevation_m: float,
        track: "Track",
        angles: "Angles",
        real: "SolarTimes",
    ) -> None:
        self.latitude_deg, self.longitude_deg, self.day = where
        self.fajr_deg, self.isha_deg, self.horizon_deg = angles
        (
            self.noon,
            self.fajr,
            self.sunrise,
            self.asr,
            self.sunset,
            self.maghrib,
            self.isha,
            self.rules,
        ) = real
        self.elevation_m: float = elevation_m
        self.track: Track = track
        self.substitute: Track = track
        self.sunrise_rule: int = NONE
        self.sunset_rule: int = NONE
        self.league_share: float = 0.0


class Edge:
    """One end of the night: Fajr's or Isha's.

    side: `MORNING` or `EVENING`. A time multiplied by it is a distance from the transit
    angle_deg: the Sun's depression at that twilight
    horizon_s: sunrise or sunset
    twilight_s: Fajr or Isha, as it stands
    rule: the rule that last moved it, or `NONE`
    polar_rule: the polar rule that supplied `horizon_s`, or `NONE`
    """

    __slots__ = ("angle_deg", "horizon_s", "polar_rule", "rule", "side", "twilight_s")

    def __init__(
        self, side: float, angle_deg: float, horizon_s: float, twilight_s: float, polar_rule: int
    ) -> None:
        self.side: float = side
        self.angle_deg: float = angle_deg
        self.horizon_s: float = horizon_s
        self.twilight_s: float = twilight_s
        self.rule: int = NONE
        self.polar_rule: int = polar_rule


def angle_share(angle_deg: float) -> float:
    """A sixtieth of the night for each degree."""
    return angle_deg / 60.0 if angle_deg < 60.0 * MOST_SHARE else MOST_SHARE


def is_smooth(night_rule: int) -> bool:
    """Whether a night rule is one of those that ease or cap, and so do not jump."""
    return night_rule in (
        GRADUAL,
        LOCAL_RELATIVE,
        NIGHT_SHARE,
        WHITE_NIGHTS,
        LATITUDE_45,
        NORWAY,
        NETHERLANDS,
    )


def borrowing_rule(method: Method, night: Night) -> int:
    """The rule that supplied sunrise or sunset, or `NONE`."""
    if night.rules == 0:
        return NONE
    rule = rule_of(night.rules, SUNRISE)
    return rule if rule != NONE or method.maghrib_angle != 0.0 else rule_of(night.rules, MAGHRIB)


def between(least: float, value: float, most: float) -> float:
    return least if value < least else most if value > most else value
