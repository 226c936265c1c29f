"""The names of skies and atmospheres, and the numbers that the crescent's models take for them."""

from ..sky.sun import ABSENT

# A name's place in its table is its level of cloud, or of haze. The words are ICOP's.
SKY_NAMES = ("clear", "partly_cloudy", "overcast")
ATMOSPHERE_NAMES = ("superb", "clear", "hazy", "very_hazy")
TYPICAL_HAZE = 1.5  # observers report "clear" and "hazy" about equally often

BAD_SKY = 1
BAD_ATMOSPHERE = 2
WEATHER_FAULTS = (
    "",
    "the sky must be clear, partly_cloudy or overcast (cloud from 0 to 2)",
    "the atmosphere must be superb, clear, hazy or very_hazy (haze from 0 to 3)",
)


def cloud_named(sky: str) -> float:
    """The level of cloud for one of SKY_NAMES; NaN for any other name."""
    return _level_named(SKY_NAMES, sky)


def haze_named(atmosphere: str) -> float:
    """The level of haze for one of ATMOSPHERE_NAMES, or a typical one for ""; otherwise NaN."""
    return TYPICAL_HAZE if atmosphere == "" else _level_named(ATMOSPHERE_NAMES, atmosphere)


def check_weather(cloud: float, haze: float) -> int:
    """0, or the index in WEATHER_FAULTS of what is wrong."""
    if not 0.0 <= cloud <= float(len(SKY_NAMES) - 1):
        return BAD_SKY
    if not 0.0 <= haze <= float(len(ATMOSPHERE_NAMES) - 1):
        return BAD_ATMOSPHERE
    return 0


def _level_named(names: tuple[str, ...], name: str) -> float:
    for level in range(len(names)):
        if names[level] == name:
            return float(level)
    return ABSENT
