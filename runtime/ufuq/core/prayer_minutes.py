"""The usual day in whole minutes, which an interpreter turns into its own times a fifth faster."""

from math import floor

from .layout import NONE
from .prayer import EARLIEST_NEXT_DAWN_S, solar_seconds

TYPE_CHECKING = False

if TYPE_CHECKING:
    from .method.record import Method

    DayMinutes = tuple[int, int, int, int, int, int, int]
    """The six times, in minutes from 00:00 UTC on the solar day.

    fajr: its start
    sunrise: Fajr's end
    dhuhr: its start
    asr: its start
    maghrib: its start
    isha: its start
    rules: which rule estimated each time; see `layout.rule_of`
    """

UNUSUAL: "DayMinutes" = (0, 0, 0, 0, 0, 0, NONE)


def usual_minutes(
    method: "Method", latitude_deg: float, longitude_deg: float, day: int, elevation_m: float
) -> "DayMinutes":
    """`prayer_seconds` for a method that rounds and has no seasons, if the times are in order.

    If they are not, that function must part them.
    """
    noon, fajr, sunrise, asr, _, maghrib, isha, rules = solar_seconds(
        method, latitude_deg, longitude_deg, day, elevation_m
    )
    to_fajr, to_sunrise, to_dhuhr, to_asr, to_maghrib, to_isha = method.shifts_s
    if not fajr < sunrise < asr < maghrib < isha < EARLIEST_NEXT_DAWN_S + to_fajr - to_isha:
        return UNUSUAL
    return (
        floor((fajr + (noon + to_fajr)) / 60.0),
        floor((sunrise + (noon + to_sunrise)) / 60.0),
        floor((noon + to_dhuhr) / 60.0),
        floor((asr + (noon + to_asr)) / 60.0),
        floor((maghrib + (noon + to_maghrib)) / 60.0),
        floor((isha + (noon + to_isha)) / 60.0),
        rules,
    )
