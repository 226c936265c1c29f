"""What a place's clock may be. Every package reads a zone's text and checks an offset by these."""

from .letters import capital_at

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..clock import Clock

    ZoneText = tuple[int, bool, int]
    """What a zone's text is.

    fault: 0, or the index in `CLOCK_REFUSALS` of why it is refused
    is_fixed: whether it is UTC or an offset from it; if not, it is a name or a rule to look up
    offset_s: ahead of UTC, if it is fixed
    """

ZONE_IS_ABBREVIATED = 1
OFFSET_IS_MISWRITTEN = 2
OFFSET_HAS_WRONG_SIGN = 3
OFFSET_HAS_WRONG_UNIT = 4
BEFORE_ZONE_TABLE = 5
CLOCK_REFUSALS = (
    "",
    "an abbreviation can mean several clocks, or one for part of the year; "
    "name the zone, such as Europe/London or America/New_York",
    "write an offset from UTC like UTC+05:30, of at most 14 hours",
    "the offset from UTC or the longitude has the wrong sign; "
    "east is positive, except in a POSIX rule",
    "no clock at this longitude has that offset from UTC; check its unit",
    "ufuq's table of zones starts in 2021",
)

# The zone database's names of three letters, but for EST and MST, which have no summer time.
SHORT_NAMES = "UTC GMT UCT CET EET MET WET HST PRC ROC ROK "
NAMES_OF_UTC = 2  # the first of them
MINUS_SIGN = 0x2212

HOUR_S = 3600
# How far a clock is ahead of the Sun: from Vardø's -1.1 hours to Kashgar's 3.1, with room to spare.
MOST_BEHIND_SUN_S = 5400.0
MOST_AHEAD_OF_SUN_S = 12960.0
# West of Greenwich no clock is further behind, so -60 minutes in Lagos or Madrid is a slip.
SUSPECT_BEHIND_SUN_S = 2160.0
ANTARCTIC_DEG = -60.0  # a station keeps the clock of whoever supplies it


def read_zone(text: str) -> "ZoneText":
    """Reads "UTC", "GMT+05:30", "UTC-3" or "+0545", east being positive. Refuses "BST"."""
    size = len(text)
    letters = 0
    capitals = 0
    while letters < size and ord("A") <= capital_at(text, letters) <= ord("Z"):
        capitals += 1 if ord(text[letters]) <= ord("Z") else 0
        letters += 1
    name = _short_name(text) if letters == 3 else -1
    is_utc = 0 <= name < NAMES_OF_UTC
    if letters == size:
        is_abbreviated = name < 0 and (size == 3 or 3 < capitals == size <= 5)
        return ZONE_IS_ABBREVIATED if is_abbreviated else 0, is_utc, 0
    sign = ord(text[letters])
    if (letters > 0 and not is_utc) or sign not in (ord("+"), ord("-"), MINUS_SIGN):
        return 0, False, 0
    minutes = _offset_minutes(text, letters + 1)
    if minutes < 0:
        return OFFSET_IS_MISWRITTEN, False, 0
    return 0, True, 60 * (minutes if sign == ord("+") else -minutes)


def check_fixed_clock(latitude_deg: float, longitude_deg: float, offset_s: float) -> int:
    """A fault if a fixed offset, or a POSIX rule's standard one, is a slip for the place; or 0.

    Any other clock is allowed anywhere, as a named zone is.
    """
    if offset_s == 0.0 or latitude_deg < ANTARCTIC_DEG:
        return 0
    ahead_s = _ahead_of_sun_s(longitude_deg, offset_s)
    is_mean_time = abs(ahead_s) <= 60.0
    is_near = -MOST_BEHIND_SUN_S <= ahead_s <= MOST_AHEAD_OF_SUN_S
    # Hours given as minutes, or minutes as seconds, come to less than a quarter of an hour.
    if offset_s % 900.0 != 0.0 and not is_mean_time and (abs(offset_s) < 900.0 or not is_near):
        return OFFSET_HAS_WRONG_UNIT
    if is_near and (offset_s > 0.0 or ahead_s >= -SUSPECT_BEHIND_SUN_S):
        return 0
    opposite_s = _ahead_of_sun_s(longitude_deg, -offset_s)
    return OFFSET_HAS_WRONG_SIGN if -MOST_BEHIND_SUN_S <= opposite_s <= MOST_AHEAD_OF_SUN_S else 0


def check_clock(latitude_deg: float, longitude_deg: float, clock: "Clock") -> int:
    """`check_fixed_clock` for a clock that was read from a POSIX rule or an offset."""
    standard_offset_s, _, _, _, _ = clock
    return check_fixed_clock(latitude_deg, longitude_deg, float(standard_offset_s))


def _ahead_of_sun_s(longitude_deg: float, offset_s: float) -> float:
    is_past_date_line = longitude_deg < -140.0 and offset_s >= 12 * HOUR_S  # as Samoa is
    return offset_s - 240.0 * (longitude_deg + 360.0 if is_past_date_line else longitude_deg)


def _short_name(text: str) -> int:
    """Which of `SHORT_NAMES` the text starts with, in either case, or -1."""
    for name in range(len(SHORT_NAMES) // 4):
        same = 0
        while same < 3 and capital_at(text, same) == ord(SHORT_NAMES[4 * name + same]):
            same += 1
        if same == 3:
            return name
    return -1


def _offset_minutes(text: str, first: int) -> int:
    """Reads the rest of the text as H, HH, HMM, HHMM, H:MM or HH:MM. Negative if it is none."""
    size = len(text)
    number = 0
    digits = 0
    for at in range(first, size):
        code = ord(text[at])
        if ord("0") <= code <= ord("9") and digits < 4:
            number = 10 * number + code - ord("0")
            digits += 1
        elif code != ord(":") or at == first or at != size - 3:
            return -1
    if digits <= 2:
        number *= 100
    is_real = digits > 0 and number < 1500 and number % 100 < 60
    return number // 100 * 60 + number % 100 if is_real else -1
