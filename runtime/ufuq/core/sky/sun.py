"""Where the Sun is, and when it passes a given depression. Topocentric and airless.

The sine of the Sun's geocentric altitude at hour angle H is

    sin(latitude) sin(declination) + cos(latitude) cos(declination) cos H = a(H) + b(H) cos H.

The declination changes a little through the day, so `a` is taken as a quadratic in H and `b` as
a line. One evaluation of the Sun then serves every time of the day.
"""

from math import acos, asin, atan, cos, degrees, pi, sin, sqrt

from ..models.sun_series import sun_series

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    Passages = tuple[float, float]
    """When the Sun passes an altitude, in seconds from the transit.

    morning_s: on its way up
    evening_s: on its way down
    """

    Track = tuple[float, float, float, float, float, float]
    """One day's path of the Sun: a(H) = a0 + a1 H + a2 H², and b(H) = b0 + b1 H.

    a0: the middle of the daily swing in the altitude's sine, at transit
    a1: its change with each radian of hour angle
    a2: its change with the square of the hour angle
    b0: half of the daily swing, at transit
    b1: its change with each radian of hour angle
    seconds_per_radian: how long the hour angle takes to grow by a radian
    """

    SolarDay = tuple[float, float, Track]
    """The Sun on one day at one place.

    transit_s: when it crosses the meridian, in seconds from 00:00 UTC
    noon_shadow: the shadow then, in heights; absent unless the Sun's centre clears the horizon
    track: its path
    """

    SunPosition = tuple[float, float, float, float]
    """The Sun among the stars at an instant.

    longitude_rad: apparent ecliptic longitude
    distance_au: from the Earth
    obliquity_rad: the true tilt of the Earth's axis
    sidereal_rad: Greenwich apparent sidereal time
    """

ABSENT = float("nan")
TRANSIT: "Final" = 0  # where a `SolarDay` holds it
TRACK: "Final" = 2  # likewise
MORNING = -1.0  # a `side` of the day: the sign of its hour angles
EVENING = 1.0
PARALLAX_RAD = 4.2635e-05  # 8.794″ at one astronomical unit
TURN = 2 * pi
RADIANS_PER_DEGREE = pi / 180
HALF_DAY_S = 43200.0
LATEST_MIDNIGHT_S = 43220.0  # from the transit: a solar day is at most 30 s over 24 hours
SECONDS_PER_RADIAN = 86400 / TURN
MEAN_TURNS_PER_DAY = 1 / 365.2422  # also radians of longitude for each radian of hour angle
HALF_DAYS_DRIFT = 0.004  # the most that the declination moves the altitude's sine in twelve hours


def sun_position(day: int, seconds: float) -> "SunPosition":
    """The Sun at an instant."""
    fraction = seconds / 86400.0
    mean_sun, past_mean, nutation, _, obliquity, speed = sun_series(day, fraction)
    distance_au = sqrt(MEAN_TURNS_PER_DAY / speed)  # Kepler's second law; good to 0.0003 au
    sidereal = mean_sun + nutation * cos(obliquity) + TURN * fraction - pi
    return mean_sun + past_mean, distance_au, obliquity, sidereal


def sun_track(latitude_deg: float, longitude_deg: float, day: int) -> "SolarDay":
    """The day around the transit that is nearest to local mean noon."""
    mean_noon = 0.5 - longitude_deg / 360.0
    mean_sun, past_mean, nutation, sun_latitude, obliquity, speed = sun_series(day, mean_noon)
    sin_obliquity = sin(obliquity)
    cos_obliquity = cos(obliquity)
    sun_longitude = mean_sun + past_mean
    sine = sin(sun_longitude)
    cosine = cos(sun_longitude)

    # Right ascension less longitude (the reduction to the equator), free of any wrap-around.
    lean = (cos_obliquity - 1.0) * sine
    reduction = atan(lean * cosine / (1.0 + lean * sine))
    mean_noon_to_transit = past_mean + reduction - nutation * cos_obliquity

    # Rates are per radian of hour angle.
    sin_dec = sin_obliquity * sine
    sin_dec_rate = sin_obliquity * cosine * speed
    sin_dec += sin_dec_rate * mean_noon_to_transit + sun_latitude * cos_obliquity
    cos_dec_squared = 1.0 - sin_dec * sin_dec
    cos_dec = sqrt(cos_dec_squared)
    ascension_lead = speed * cos_obliquity / cos_dec_squared - MEAN_TURNS_PER_DAY
    seconds_per_radian = SECONDS_PER_RADIAN * (1.0 + ascension_lead)

    latitude = latitude_deg * RADIANS_PER_DEGREE
    sin_lat = sin(latitude)
    cos_lat = cos(latitude)
    a0 = sin_lat * sin_dec
    b0 = cos_lat * cos_dec
    cross = cos_lat * sin_dec
    b1 = -cross * sin_dec_rate / cos_dec
    # b's own curve only matters near midnight, where cos H is -1, so it joins a's.
    a2 = 0.5 * (cos_lat * sin_dec_rate * sin_dec_rate - (a0 + cross * sin_dec) * speed * speed)
    height = a0 + b0 - PARALLAX_RAD
    return (
        mean_noon * 86400.0 + mean_noon_to_transit * seconds_per_radian,
        abs(sin_lat * cos_dec - cross) / height if height > 0.0 else ABSENT,
        (a0, sin_lat * sin_dec_rate, a2, b0, b1, seconds_per_radian),
    )


def altitude_sine(depression_deg: float) -> float:
    """The sine of the geocentric altitude at which an observer sees that depression."""
    sine = sin(depression_deg * RADIANS_PER_DEGREE)
    return PARALLAX_RAD * (1.0 - sine * sine) - sine


def shadow_sine(shadow: float) -> float:
    """The sine of the geocentric altitude at which a shadow is that many heights long."""
    sine = 1.0 / sqrt(1.0 + shadow * shadow)
    return sine + PARALLAX_RAD * (1.0 - sine * sine)


def passage_s(track: "Track", sine: float, side: float) -> float:
    """Seconds from transit until the Sun passes an altitude, given by its sine; absent if never.

    `side` is `MORNING`, which gives a negative time, or `EVENING`.
    """
    a0, a1, a2, b0, b1, seconds_per_radian = track
    excess = sine - a0
    cosine = excess / b0
    # Within 15 minutes of noon or midnight (cos² 3.6° is 0.996) the path is too flat to guess on.
    if cosine * cosine < 0.996:
        size = acos(cosine)
        guess = side * size
        cosine = (excess - guess * (a1 + guess * a2)) / (b0 + guess * b1)
        if cosine * cosine < 0.996:
            # Further corrections would shrink as this one did, so their sum is known.
            divisor = 2.0 - acos(cosine) / size
            if 0.996 < divisor < 1.004:  # only a small correction shrinks evenly
                return guess / divisor * seconds_per_radian
    elif abs(excess) > b0 + HALF_DAYS_DRIFT:
        return ABSENT
    return _grazing_hour_angle(track, sine, side) * seconds_per_radian


def both_passages_s(track: "Track", sine: float) -> "Passages":
    """`passage_s` for the morning and for the evening, which share their first guess."""
    a0, a1, a2, b0, b1, seconds_per_radian = track
    excess = sine - a0
    cosine = excess / b0
    if cosine * cosine < 0.996:
        size = acos(cosine)
        excess -= size * size * a2
        a1 *= size
        b1 *= size
        rising = (excess + a1) / (b0 - b1)
        setting = (excess - a1) / (b0 + b1)
        if rising * rising < 0.996 and setting * setting < 0.996:
            morning = acos(rising) / size - 2.0
            evening = 2.0 - acos(setting) / size
            if -1.004 < morning < -0.996 and 0.996 < evening < 1.004:
                guess_s = size * seconds_per_radian
                return guess_s / morning, guess_s / evening
    return passage_s(track, sine, MORNING), passage_s(track, sine, EVENING)


def crossing_s(track: "Track", depression_deg: float, side: float) -> float:
    """`passage_s` for a depression below the horizon."""
    return passage_s(track, altitude_sine(depression_deg), side)


def _grazing_hour_angle(track: "Track", sin_altitude: float, side: float) -> float:
    """Newton's method within a bracket, where the Sun's path is too flat for the closed form."""
    a0, a1, a2, b0, b1, _ = track
    above = 0.0
    below = side * pi
    highest = a0 + b0
    lowest = a0 - b0 + below * (a1 - b1 + below * a2)
    if not lowest < sin_altitude < highest:
        return ABSENT
    angle = side * acos(2.0 * (sin_altitude - lowest) / (highest - lowest) - 1.0)
    for _ in range(24):  # halving alone would by then have reached 0.003 s
        cosine = cos(angle)
        swing = b0 + angle * b1
        excess = a0 + angle * (a1 + angle * a2) + swing * cosine - sin_altitude
        if excess > 0.0:
            above = angle
        else:
            below = angle
        slope = a1 + 2.0 * angle * a2 + b1 * cosine - swing * sin(angle)
        step = excess / slope if slope != 0.0 else pi
        if step * step < 1e-8:  # 1.4 s, so the error that is left is far smaller
            return angle - step
        angle -= step
        if not side * above < side * angle < side * below:
            angle = 0.5 * (above + below)
    return angle


def hour_angle_at(track: "Track", from_transit_s: float) -> float:
    """The Sun's hour angle, in radians."""
    _, _, _, _, _, seconds_per_radian = track
    return from_transit_s / seconds_per_radian


def sin_altitude_at(track: "Track", hour_angle: float) -> float:
    """The sine of the geocentric altitude."""
    a0, a1, a2, b0, b1, _ = track
    swing = b0 + hour_angle * b1
    return a0 + hour_angle * (a1 + hour_angle * a2) + swing * cos(hour_angle)


def adjacent_track(track: "Track", side: float) -> "Track":
    """The track of the day before (`MORNING`) or after, without evaluating the Sun again."""
    a0, a1, a2, b0, b1, seconds_per_radian = track
    turn = side * TURN
    a0 += turn * (a1 + turn * a2)
    return a0, a1 + 2.0 * turn * a2, a2, b0 + turn * b1, b1, seconds_per_radian


def held_track(track: "Track", hour_angle: float) -> "Track":
    """The track of a Sun that keeps, all day, the declination it has at one hour angle."""
    a0, a1, a2, b0, b1, seconds_per_radian = track
    a0 += hour_angle * (a1 + hour_angle * a2)
    b0 += hour_angle * b1
    return a0, 0.0, 0.0, b0, 0.0, seconds_per_radian


def depression_at_deg(track: "Track", hour_angle: float) -> float:
    """How far the Sun is below the horizon at an hour angle."""
    sine = sin_altitude_at(track, hour_angle)
    return -degrees(asin(max(-1.0, min(1.0, sine - PARALLAX_RAD * (1.0 - sine * sine)))))


def sun_depression_deg(
    latitude_deg: float, longitude_deg: float, day: int, seconds: float
) -> float:
    """How far the Sun is below the horizon at an instant."""
    later_days = int((seconds + 240.0 * longitude_deg) // 86400.0)
    transit_s, _, track = sun_track(latitude_deg, longitude_deg, day + later_days)
    from_transit_s = seconds - 86400.0 * later_days - transit_s
    return depression_at_deg(track, hour_angle_at(track, from_transit_s))
