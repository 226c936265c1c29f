"""Every setting of a method: its name, and the values that it takes."""

from ..layout import (
    DIYANET,
    FIXED_MINUTES,
    GRADUAL,
    LATITUDE_45,
    LOCAL_RELATIVE,
    MAKKAH,
    MIDDLE_OF_NIGHT,
    NEAREST_DAY,
    NEAREST_LATITUDE,
    NIGHT_SHARE,
    NONE,
    NORWAY,
    SEVENTH_OF_NIGHT,
    TWILIGHT_ANGLE,
    WHITE_NIGHTS,
)
from ..twilight.codes import (
    FULL14,
    MEDIUM9,
    MEDIUM9_ELEVATION,
    OBSERVED,
    OBSERVED_RED,
    OBSERVED_RED_V1,
    OBSERVED_V1,
)
from .record import (
    CUSTOM,
    CUSTOMARY,
    DOWN,
    FITTED,
    LEARNED,
    NATIONAL,
    NEAREST,
    ORGANISATION,
    SAFE,
    SUNSET_TO_FAJR,
    SUNSET_TO_SUNRISE,
    UNROUNDED,
    UP,
)

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    Values = tuple[int, float, float, str]
    """What a setting takes.

    kind: `NUMBER`, `TEXT` and so on
    least: the smallest number
    greatest: the largest number, or the longest text
    demand: the words that follow the setting's name when it is given anything else
    """

    Setting = tuple[str, int, int, Values]
    """One setting.

    key: its name
    parts: a bit for each of `PART_NAMES` that has a value of its own; none for a single value
    traits: `OPTIONAL`, `DEFINING` and `SHARED`, summed
    values: what it takes
    """

    Choice = tuple[str, str, int]
    """One of the words that a setting takes.

    key: the setting's name
    word: the word
    code: what the method stores for it
    """

# Kinds of value.
NUMBER: "Final" = 1
TEXT: "Final" = 2
FLAG: "Final" = 3
WORD: "Final" = 4  # one of `CHOICES`
WHOLE_NUMBER: "Final" = 5
FLAG_OR_NUMBER: "Final" = 6
NUMBERS: "Final" = 7  # a list
DATE: "Final" = 8

# Traits.
PLAIN: "Final" = 0
OPTIONAL: "Final" = 1  # may be null
DEFINING: "Final" = 2  # with another value, a method is no longer its authority's
SHARED: "Final" = 4  # one value may stand for all of its parts

# The keys of a setting that has several values. The six times come first, in their own order.
PART_NAMES = (
    "fajr",
    "sunrise",
    "dhuhr",
    "asr",
    "maghrib",
    "isha",
    "imsak",
    "midnight",
    "date",
    "latitude",
    "angle",
)
PARTS: "Final" = 11
DATE_PART: "Final" = 8
LATITUDE_PART: "Final" = 9
ANGLE_PART: "Final" = 10

SINGLE: "Final" = 0
TWILIGHTS: "Final" = 0b100001
SIX_TIMES: "Final" = 0b111111
WITH_IMSAK: "Final" = 0b1111111
WITH_MIDNIGHT: "Final" = 0b11111111
DATE_AND_ANGLE: "Final" = 0b10100000000
LATITUDE_AND_ANGLE: "Final" = 0b11000000000

_LINE: "Values" = (TEXT, 0.0, 2000.0, "must be one line of at most 2000 characters")
_FLAG: "Values" = (FLAG, 0.0, 1.0, "must be true or false")
_WORD: "Values" = (WORD, 0.0, 0.0, "must be the name of one of its choices")
_DEPRESSION: "Values" = (NUMBER, 5.0, 30.0, "must be from 5 to 30")
_INTERVAL: "Values" = (NUMBER, 10.0, 300.0, "must be from 10 to 300")
_OFFSET: "Values" = (NUMBER, -180.0, 180.0, "must be from -180 to 180")
_DELAY: "Values" = (NUMBER, 0.0, 120.0, "must be from 0 to 120")
_SHARE: "Values" = (NUMBER, 0.05, 0.5, "must be from 0.05 to 0.5")
_SCHOOL: "Values" = (WHOLE_NUMBER, 1.0, 2.0, "must be 1, or 2 for the Hanafi school")
# 0 and 1 would be read as latitudes, where false and true were meant.
_CAP: "Values" = (FLAG_OR_NUMBER, 2.0, 90.0, "must be true, false or a latitude from 2 to 90")
_HARMONICS: "Values" = (
    NUMBERS,
    -180.0,
    180.0,
    "must list a sine and a cosine, from -180 to 180, for up to 12 harmonics",
)
_DATED: "Values" = (NUMBER, 5.0, 30.0, "must be a date and an angle from 5 to 30")
_PLACED: "Values" = (NUMBER, 5.0, 30.0, "must be a latitude and an angle from 5 to 30")

SETTINGS: "tuple[Setting, ...]" = (
    ("name", SINGLE, PLAIN, _LINE),
    ("title", SINGLE, PLAIN, _LINE),
    ("source", SINGLE, PLAIN, _LINE),
    ("checked", SINGLE, PLAIN, _LINE),
    ("basis", SINGLE, PLAIN, _WORD),
    ("fajr_angle", SINGLE, OPTIONAL + DEFINING, _DEPRESSION),
    ("fajr_minutes", SINGLE, OPTIONAL + DEFINING, _INTERVAL),
    ("fajr_angle_before", DATE_AND_ANGLE, OPTIONAL + DEFINING, _DATED),
    ("isha_angle", SINGLE, OPTIONAL + DEFINING, _DEPRESSION),
    ("isha_minutes", SINGLE, OPTIONAL + DEFINING, _INTERVAL),
    ("isha_angle_beyond", LATITUDE_AND_ANGLE, OPTIONAL + DEFINING, _PLACED),
    ("maghrib_angle", SINGLE, OPTIONAL + DEFINING, (NUMBER, 1.0, 10.0, "must be from 1 to 10")),
    ("twilight_model", SINGLE, OPTIONAL + DEFINING, _WORD),
    ("dawn_margin", SINGLE, OPTIONAL, (NUMBER, 0.0, 10.0, "must be from 0 to 10")),
    ("shafaq", SINGLE, OPTIONAL, _WORD),
    ("asr_factor", SINGLE, PLAIN, _SCHOOL),
    ("horizon_angle", SINGLE, DEFINING, (NUMBER, -1.0, 4.0, "must be from -1 to 4")),
    ("height_above_horizon_m", SINGLE, PLAIN, (NUMBER, 0.0, 9000.0, "must be from 0 to 9000")),
    ("elevation_dip", SINGLE, DEFINING, (NUMBER, 0.0, 0.1, "must be from 0 to 0.1")),
    (
        "elevation_dip_from_m",
        SINGLE,
        DEFINING,
        (NUMBER, -500.0, 9000.0, "must be from -500 to 9000"),
    ),
    ("dip_on_twilight", SINGLE, DEFINING, _FLAG),
    ("hold_declination", SINGLE, DEFINING, _FLAG),
    ("adjustments", SIX_TIMES, DEFINING, _OFFSET),
    ("summer_adjustments", SIX_TIMES, DEFINING, _OFFSET),
    ("offsets", WITH_MIDNIGHT, PLAIN, _OFFSET),
    ("seasonal_minutes", SIX_TIMES, DEFINING, _HARMONICS),
    ("rounding", WITH_IMSAK, SHARED, _WORD),
    ("high_latitude", TWILIGHTS, SHARED, _WORD),
    ("cap_short_nights", TWILIGHTS, SHARED, _CAP),
    ("night_minutes", TWILIGHTS, PLAIN, _INTERVAL),
    ("night_share", TWILIGHTS, PLAIN, _SHARE),
    ("midsummer_night_share", TWILIGHTS, PLAIN, _SHARE),
    ("polar", SINGLE, OPTIONAL, _WORD),
    ("midnight", SINGLE, PLAIN, _WORD),
    ("ramadan_isha_minutes", SINGLE, PLAIN, _DELAY),
    ("calendar", SINGLE, PLAIN, _LINE),
    ("imsak_minutes", SINGLE, PLAIN, _DELAY),
    ("ishraq_angle", SINGLE, PLAIN, (NUMBER, 1.0, 20.0, "must be from 1 to 20")),
    ("duha_angle", SINGLE, PLAIN, (NUMBER, 1.0, 45.0, "must be from 1 to 45")),
)
MOST_SETTINGS: "Final" = 48

CHOICES: "tuple[Choice, ...]" = (
    ("basis", "national", NATIONAL),
    ("basis", "customary", CUSTOMARY),
    ("basis", "organisation", ORGANISATION),
    ("basis", "learned", LEARNED),
    ("basis", "fitted", FITTED),
    ("basis", "custom", CUSTOM),
    ("twilight_model", "observed", OBSERVED),
    ("twilight_model", "medium9", MEDIUM9),
    ("twilight_model", "full14", FULL14),
    ("twilight_model", "observed_red", OBSERVED_RED),
    ("twilight_model", "medium9_elevation", MEDIUM9_ELEVATION),
    ("twilight_model", "observed_v1", OBSERVED_V1),
    ("twilight_model", "observed_red_v1", OBSERVED_RED_V1),
    ("shafaq", "general", 1),
    ("shafaq", "ahmer", 2),
    ("shafaq", "abyad", 3),
    ("rounding", "safe", SAFE),
    ("rounding", "nearest", NEAREST),
    ("rounding", "up", UP),
    ("rounding", "down", DOWN),
    ("rounding", "none", UNROUNDED),
    ("high_latitude", "none", NONE),
    ("high_latitude", "gradual", GRADUAL),
    ("high_latitude", "twilight_angle", TWILIGHT_ANGLE),
    ("high_latitude", "middle_of_night", MIDDLE_OF_NIGHT),
    ("high_latitude", "seventh_of_night", SEVENTH_OF_NIGHT),
    ("high_latitude", "fixed_minutes", FIXED_MINUTES),
    ("high_latitude", "diyanet", DIYANET),
    ("high_latitude", "nearest_day", NEAREST_DAY),
    ("high_latitude", "local_relative", LOCAL_RELATIVE),
    ("high_latitude", "night_share", NIGHT_SHARE),
    ("high_latitude", "white_nights", WHITE_NIGHTS),
    ("high_latitude", "latitude_45", LATITUDE_45),
    ("high_latitude", "norway", NORWAY),
    ("polar", "none", NONE),
    ("polar", "gradual", GRADUAL),
    ("polar", "nearest_day", NEAREST_DAY),
    ("polar", "nearest_latitude", NEAREST_LATITUDE),
    ("polar", "makkah", MAKKAH),
    ("midnight", "sunset_to_sunrise", SUNSET_TO_SUNRISE),
    ("midnight", "sunset_to_fajr", SUNSET_TO_FAJR),
)

NOT_FOUND: "Final" = -1


def setting_row(key: str) -> int:
    """Where a setting is in `SETTINGS`, or `NOT_FOUND`."""
    for row, setting in enumerate(SETTINGS):
        name, _, _, _ = setting
        if name == key:
            return row
    return NOT_FOUND


def has_part(parts: int, part: int) -> bool:
    """Whether a part is among those that a setting's bits name."""
    return (parts >> part) & 1 == 1


def code_of_word(key: str, word: str) -> int:
    """What a method stores for one of a setting's choices, or `NOT_FOUND`."""
    for setting, name, code in CHOICES:
        if setting == key and name == word:
            return code
    return NOT_FOUND


def word_of_code(key: str, code: int) -> str:
    """The inverse of `code_of_word`; empty if there is none."""
    for setting, word, each in CHOICES:
        if setting == key and each == code:
            return word
    return ""
