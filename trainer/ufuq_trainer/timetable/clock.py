"""From printed clock times to instants: the half of the day, and the table's own clock changes."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

import numpy as np

from ufuq import Place, UfuqError

from ..arrays import Floats, Mask
from .curves import Curves
from .printed import Printed, Times, nearest_reading
from .wording import date_ranges

# The middle of the twelve hours in which each event falls, in minutes from transit.
_USUAL_MINUTES = {
    "fajr": -450,
    "sunrise": -360,
    "dhuhr": 0,
    "asr": 240,
    "maghrib": 360,
    "isha": 450,
}
# Margins, mountains and wide zones move a time less than this; a wrong clock moves it more.
LARGEST_MARGIN_MIN = 25
_LARGEST_ZONE_GAP_MIN = 300
# No table prints a day much shorter than the real one.
_LARGEST_DEFICIT_MIN = 10


@dataclass(frozen=True)
class Instants:
    """Minutes after 00:00 UTC of each row's date, and what had to be put right to get them."""

    minutes: dict[str, Floats]
    clock_shifts: Floats
    warnings: list[str]


def instants(printed: Printed, curves: Curves) -> Instants:
    sun = curves({})
    from_noon = np.median(np.abs(sun["dhuhr"] + noon_offsets(printed.place, printed.dates) - 720))
    if from_noon > _LARGEST_ZONE_GAP_MIN:
        # Half a world away, times without am or pm would fit again.
        raise _elsewhere(printed, from_noon)
    minutes, warnings = utc_minutes(printed, sun["dhuhr"]), []
    is_ordinary = ordinary_days(curves)
    real = {
        event: np.where(is_ordinary | (event == "dhuhr"), e, np.nan) for event, e in sun.items()
    }
    shifts = _clock_shifts(printed, minutes, real)
    if shifts.any():
        warnings.append(
            f"On {date_ranges(printed.dates, shifts != 0)} the table's clock is an hour from that "
            f"of {printed.place.tz}. Those rows were put right; the method follows the zone."
        )
    minutes = {event: each - shifts for event, each in minutes.items()}
    _check_order(printed, minutes, sun)
    _check_length_of_day(printed, minutes, real)
    return Instants(minutes, shifts, warnings)


def ordinary_days(curves: Curves) -> Mask:
    """With under five hours of day or night, a table may replace sunrise and sunset."""
    sun = curves({"polar": "none"})
    is_ordinary: Mask = np.abs(sun["maghrib"] - sun["sunrise"] - 720) < 7 * 60
    return is_ordinary


def utc_minutes(printed: Printed, transits: Floats) -> dict[str, Floats]:
    """Each column by the zone's clock, in the half of the day that suits its event."""
    return {
        event: event_minutes(printed, event, times, transits)
        for event, times in printed.times.items()
    }


def _utc_offset_minutes(place: Place, day: date, clock_minutes: float) -> float:
    moment = datetime.combine(day, time(), place.tz) + timedelta(minutes=clock_minutes)
    return (moment.utcoffset() or timedelta()).total_seconds() / 60


def noon_offsets(place: Place, dates: list[date]) -> Floats:
    return np.array([_utc_offset_minutes(place, day, 720) for day in dates])


def event_minutes(printed: Printed, event: str, times: Times, transits: Floats) -> Floats:
    """A column of times at or after an event, in minutes after 00:00 UTC."""
    usual_clock = transits + _USUAL_MINUTES[event] + noon_offsets(printed.place, printed.dates)
    clock = nearest_reading(times, usual_clock, is_noon=event == "dhuhr")
    offsets = [
        _utc_offset_minutes(printed.place, day, each)
        for day, each in zip(printed.dates, np.nan_to_num(clock), strict=True)
    ]
    result: Floats = clock - offsets
    return result


def _clock_shifts(printed: Printed, minutes: dict[str, Floats], sun: dict[str, Floats]) -> Floats:
    """By how much each row's clock is ahead of the zone's: an hour either way, or nothing."""
    anchors = [event for event in ("sunrise", "dhuhr", "maghrib") if event in minutes]
    if not anchors:
        return np.zeros(len(printed.dates))
    ahead = np.array([minutes[event] - sun[event] for event in anchors])
    typical = np.nanmedian(np.where(np.isnan(ahead).all(axis=0), 0.0, ahead), axis=0)
    agreeing = (np.abs(ahead - typical) < LARGEST_MARGIN_MIN).sum(axis=0)
    is_shifted: Mask = (np.abs(np.abs(typical) - 60) < LARGEST_MARGIN_MIN) & (
        agreeing >= np.clip(np.isfinite(ahead).sum(axis=0), 1, 2)
    )
    shifts: Floats = np.where(is_shifted, np.sign(typical) * 60, 0.0)
    place, first = printed.place, printed.dates[0]
    zone_uses = noon_offsets(place, [first + timedelta(n) for n in range(-366, 732, 14)])
    is_foreign = is_shifted & ~np.isin(noon_offsets(place, printed.dates) + shifts, zone_uses)
    is_astray = is_foreign | (np.abs(typical - shifts) > LARGEST_MARGIN_MIN)
    if is_shifted.all() or is_astray.mean() > 0.3:
        gap = np.median(np.abs(typical[is_astray | is_shifted]))
        raise _elsewhere(printed, gap)
    return shifts


def _check_order(printed: Printed, minutes: dict[str, Floats], sun: dict[str, Floats]) -> None:
    """Refuse a column whose times mostly fall in another part of the day."""
    midnight = sun["dhuhr"] + 720
    parts = {
        "fajr": ("before sunrise", midnight - 1440 - 120, sun["sunrise"]),
        "asr": ("in the afternoon", sun["dhuhr"], sun["maghrib"]),
        "isha": ("after sunset", sun["maghrib"], midnight + 120),
    }
    for event, (part, start, end) in parts.items():
        if event in minutes:
            outside = (minutes[event] < start) | (minutes[event] > end)
            if 2 * outside.sum() > printed.times[event].count:
                raise UfuqError(
                    f"most times under {printed.times[event].heading!r} in {printed.path} are not "
                    f"{part}, so they cannot be {event}: check the headings, --lon and --tz"
                )


def _check_length_of_day(
    printed: Printed, minutes: dict[str, Floats], sun: dict[str, Floats]
) -> None:
    """Harmonics could hide a wrong latitude, and the method would fail at the right one."""
    sides = [(event, side) for event, side in (("sunrise", -1), ("maghrib", 1)) if event in minutes]
    longer = np.ravel([side * (minutes[event] - sun[event]) for event, side in sides])
    if np.isfinite(longer).any():
        low, middle, high = np.nanpercentile(longer, (15, 50, 85))
        if middle > LARGEST_MARGIN_MIN or (low < -_LARGEST_DEFICIT_MIN and abs(high) > 5):
            raise _elsewhere(printed, max(-low, high))


def _elsewhere(printed: Printed, minutes: float) -> UfuqError:
    place = printed.place
    return UfuqError(
        f"the times in {printed.path} are about {minutes:.0f} minutes from the Sun's at latitude "
        f"{place.latitude:g}, longitude {place.longitude:g} in {place.tz}: check --lat and --lon "
        "(south and west are negative), --tz, and the dates"
    )
