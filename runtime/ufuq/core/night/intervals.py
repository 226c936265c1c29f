"""The intervals in which observers see a dawn and a dusk, in seconds from the transit."""

from math import isnan

from ..layout import MAKKAH, SUNRISE, rule_of
from ..method.angles import angles_deg
from ..method.record import Method
from ..sky.sun import ABSENT, EVENING, HALF_DAY_S, MORNING, TRACK, crossing_s, sun_track

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..sky.sun import Track
    from .shapes import SolarTimes, Where

    TwilightSpan = tuple[float, float]
    """The ends of the interval in which observers see a dawn or a dusk.

    shallow_s: the end that is nearer to noon
    deep_s: the end that is nearer to midnight
    """

    TwilightSpans = tuple[TwilightSpan, TwilightSpan]
    """Both of a day's intervals.

    dawn: Fajr's
    dusk: Isha's
    """

_NO_TRACK: "Track" = (ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, ABSENT)


def twilight_spans(
    method: Method, where: "Where", elevation_m: float, today: "SolarTimes"
) -> "TwilightSpans":
    """The intervals of a learned method, or the dawn's alone for one with a `dawn_margin`."""
    latitude_deg, longitude_deg, day = where
    _, fajr, sunrise, _, sunset, _, isha, rules = today
    fajr_deg, isha_deg, _ = angles_deg(method, latitude_deg, day, elevation_m)
    shallower_deg = method.dawn_margin
    deeper_deg = method.dawn_margin
    is_borrowed = rule_of(rules, SUNRISE) == MAKKAH
    sky = _NO_TRACK if is_borrowed else sun_track(latitude_deg, longitude_deg, day)[TRACK]
    dusk: TwilightSpan = (ABSENT, ABSENT)
    if method.twilight_model != 0:
        from ..twilight.learned import interval_deg

        shallower_deg, fajr_deeper_deg, isha_shallower_deg, isha_deeper_deg = interval_deg(
            method.twilight_model, latitude_deg, day, fajr_deg, isha_deg
        )
        deeper_deg = deeper_deg if deeper_deg != 0.0 else fajr_deeper_deg
        dusk = _span(
            sky, isha_deg - isha_shallower_deg, isha_deg + isha_deeper_deg, EVENING, isha, sunset
        )
    return _span(sky, fajr_deg - shallower_deg, fajr_deg + deeper_deg, MORNING, fajr, sunrise), dusk


def _span(
    track: "Track", shallow_deg: float, deep_deg: float, side: float, time: float, horizon_s: float
) -> "TwilightSpan":
    """A twilight's interval, which always encloses `time`."""
    # Distances from the transit, so that one comparison serves both sides.
    shallow = side * crossing_s(track, shallow_deg, side)
    deep = side * crossing_s(track, deep_deg, side)
    horizon = side * horizon_s
    shown = side * time
    if isnan(deep) and not isnan(shallow):
        deep = HALF_DAY_S  # the night gets dark enough for some observers, at any hour of it
    elif isnan(deep):
        # No real twilight at all: spread the estimate as the angles are spread.
        seconds_per_deg = (shown - horizon) * 2.0 / (shallow_deg + deep_deg)
        shallow = horizon + seconds_per_deg * shallow_deg
        deep = horizon + seconds_per_deg * deep_deg
        deep = HALF_DAY_S if deep > HALF_DAY_S else deep
    elif not shallow > horizon:
        shallow = horizon
    return side * (shown if shown < shallow else shallow), side * (shown if shown > deep else deep)
