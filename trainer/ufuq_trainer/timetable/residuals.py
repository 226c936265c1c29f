"""Where a method and its table differ: scores, misprints and stretches that do not follow."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Mask
from .candidates import local_median, spikes
from .printed import EVENTS

# Printed minus computed, in minutes, by event; NaN where the table prints nothing.
Residuals = dict[str, Floats]

MISSED_MIN = 2.5
_GROSS_SLIP_MIN = 9
_OTHER_PRAYER_MIN = 30
_OTHER_DAY_MIN = 4
_SOLAR_EVENTS = ("sunrise", "dhuhr", "maghrib")


@dataclass(frozen=True)
class Score:
    """The shares of printed times that a method reproduces."""

    times: int
    exact: float
    within_1_minute: float
    within_2_minutes: float
    worst_minutes: float


def score(errors: Floats) -> Score:
    distance = np.round(np.abs(errors[np.isfinite(errors)]))
    if not len(distance):
        return Score(0, np.nan, np.nan, np.nan, np.nan)
    exact, one, two = (float(np.mean(distance <= minutes)) for minutes in (0, 1, 2))
    return Score(len(distance), exact, one, two, float(distance.max()))


def is_poor(errors: Floats) -> bool:
    """Whether a rule is over two minutes from more than a tenth of a column."""
    return score(errors).within_2_minutes < 0.9


def scores(residuals: Residuals) -> dict[str, Score]:
    """By event, and together under "all"."""
    by_event = {event: score(errors) for event, errors in residuals.items()}
    return by_event | {"all": score(np.concatenate(list(residuals.values())))}


def out_of_order(minutes: dict[str, Floats], residuals: Residuals, event: str) -> Mask:
    """Times on the wrong side of another in their row, where the method blames this one.

    A slip that was copied down a column does not stand out from its neighbours.
    """
    error = np.abs(residuals[event])
    found = np.zeros(len(error), bool)
    for other in minutes.keys() - {event}:
        side = np.sign(EVENTS.index(other) - EVENTS.index(event))
        is_crossed = side * (minutes[other] - minutes[event]) < 0
        found |= is_crossed & (error > np.abs(residuals[other]) + _OTHER_PRAYER_MIN)
    return found


def misdated_rows(residuals: Residuals) -> Mask:
    """Rows in which most times, or two of sunrise, noon and sunset, are another day's."""
    is_off = {
        event: np.abs(errors) > _OTHER_DAY_MIN + 3 * np.nanmedian(np.abs(errors))
        for event, errors in residuals.items()
    }
    printed = np.isfinite(list(residuals.values())).sum(axis=0)
    is_most = np.sum(list(is_off.values()), axis=0) >= np.maximum(2, 0.75 * printed)
    solar = np.sum([is_off.get(each, False & is_most) for each in _SOLAR_EVENTS], axis=0)
    found: Mask = is_most | (solar >= 2)
    return found


def misprints(errors: Floats, minutes: Floats) -> Mask:
    """Times that differ from the method and from their neighbours alike."""
    known = np.isfinite(errors)
    errors, minutes = errors[known], minutes[known]
    # In a column that is nearly exact, two minutes already stand out.
    least = 2 if score(errors).exact >= 0.85 else 3
    # Where the method misses the neighbours too, it can vouch only against a gross slip.
    is_followed = np.abs(local_median(errors)) <= 2
    stands_out = spikes(errors, least) & (np.abs(errors) >= least) & is_followed
    stands_out |= spikes(errors, _GROSS_SLIP_MIN) & spikes(minutes, _GROSS_SLIP_MIN)
    # A table may make a leap on another night than the method does.
    into, out_of = np.diff(minutes, prepend=np.nan), np.diff(minutes, append=np.nan)
    is_leap = (np.abs(into + out_of) >= _GROSS_SLIP_MIN) & ~spikes(minutes, 1)
    is_leap &= np.abs(into + out_of) > 4 * np.median(np.abs(np.diff(minutes, append=0)))
    found = np.zeros(len(known), bool)
    found[known] = stands_out & ~is_leap
    return found
