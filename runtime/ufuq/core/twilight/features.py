"""What the fitted twilight model knows of a place and a day."""

from math import pi, sin

YEAR_DAYS = 365.25
DAY_RAD = 2.0 * pi / YEAR_DAYS
QUARTER_TURN_RAD = 0.5 * pi


def band_share(latitude_deg: float, start_deg: float) -> float:
    """How much of the ten degrees from `start_deg` lies between the equator and the place."""
    share = (abs(latitude_deg) - start_deg) / 10.0
    return 0.0 if share < 0.0 else 1.0 if share > 1.0 else share


def season_wave(latitude_deg: float, day_of_year: float, cycles: float, lead_rad: float) -> float:
    """A harmonic that grows from the equator to 50 degrees, half a year later in the south."""
    days = day_of_year + 0.5 * YEAR_DAYS if latitude_deg < 0.0 else day_of_year
    strength = abs(latitude_deg) / 50.0 if -50.0 < latitude_deg < 50.0 else 1.0
    return strength * sin(cycles * days * DAY_RAD + lead_rad)
