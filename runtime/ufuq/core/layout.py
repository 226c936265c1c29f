"""The codes of the times and of the rules that estimate them."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

FAJR: "Final" = 0
SUNRISE: "Final" = 1
DHUHR: "Final" = 2
ASR: "Final" = 3
MAGHRIB: "Final" = 4
ISHA: "Final" = 5
RULES: "Final" = 6  # where a day's times hold their packed rules
TIMES: "Final" = 6  # how many there are
TIME_NAMES = ("fajr", "sunrise", "dhuhr", "asr", "maghrib", "isha")

NONE: "Final" = 0
# Night rules, for a Fajr or Isha that does not occur.
TWILIGHT_ANGLE: "Final" = 1
MIDDLE_OF_NIGHT: "Final" = 2
SEVENTH_OF_NIGHT: "Final" = 3
FIXED_MINUTES: "Final" = 4
DIYANET: "Final" = 5
NEAREST_DAY: "Final" = 6  # also a polar rule
# Polar rules, for a day with no sunrise or no sunset.
NEAREST_LATITUDE: "Final" = 7
MAKKAH: "Final" = 8
# Rules that are reported but never chosen.
SEASONAL: "Final" = 9
MIDWAY: "Final" = 10
KEEP_ORDER: "Final" = 11
EXTRAPOLATED: "Final" = 12
# More night rules. With these and Diyanet's, the polar rules are eased.
GRADUAL: "Final" = 13
LOCAL_RELATIVE: "Final" = 14
NIGHT_SHARE: "Final" = 15
WHITE_NIGHTS: "Final" = 16
LATITUDE_45: "Final" = 17
NORWAY: "Final" = 18
NETHERLANDS: "Final" = 19
RULE_NAMES = (
    "none",
    "twilight_angle",
    "middle_of_night",
    "seventh_of_night",
    "fixed_minutes",
    "diyanet",
    "nearest_day",
    "nearest_latitude",
    "makkah",
    "seasonal",
    "midway",
    "keep_order",
    "extrapolated",
    "gradual",
    "local_relative",
    "night_share",
    "white_nights",
    "latitude_45",
    "norway",
    "netherlands",
)

RULE_BITS: "Final" = 5  # six of them fill a small device's integer
RULE_MASK: "Final" = 31


def rule_of(rules: int, time: int) -> int:
    """The code of the rule that supplied one of the six times. `rules` packs all six."""
    return (rules >> (RULE_BITS * time)) & RULE_MASK


def with_rule(rules: int, time: int, rule: int) -> int:
    """`rules`, with the rule of one time replaced."""
    shift = RULE_BITS * time
    return rules - (rule_of(rules, time) << shift) + (rule << shift)
