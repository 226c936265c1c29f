"""The `observed` model that version 1 method files were fitted against.

Their angles are shifts of this shape, so it must never be refitted.
"""

from .features import QUARTER_TURN_RAD, band_share, season_wave

V1_EQUATOR_DEG = 17.545
V1_WHITE_OFFSET_DEG = -0.225
V1_RED_OFFSET_DEG = -4.072
V1_SHALLOW_MARGIN_DEG = 2.588
V1_DEEP_MARGIN_DEG = 2.843


def v1_fajr_deg(latitude_deg: float, day_of_year: float) -> float:
    """The Sun's depression at first light."""
    return (
        V1_EQUATOR_DEG
        - 2.693 * band_share(latitude_deg, 10.0)
        - 1.355 * band_share(latitude_deg, 30.0)
        - 0.021 * season_wave(latitude_deg, day_of_year, 1.0, 0.0)
        - 0.069 * season_wave(latitude_deg, day_of_year, 1.0, QUARTER_TURN_RAD)
        + 0.114 * season_wave(latitude_deg, day_of_year, 2.0, 0.0)
        - 0.117 * season_wave(latitude_deg, day_of_year, 2.0, QUARTER_TURN_RAD)
    )
