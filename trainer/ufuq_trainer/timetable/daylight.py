"""The ways in which tables compute sunrise, Dhuhr, Asr and Maghrib."""

import numpy as np

from .candidates import Candidate, Target, cheapest
from .curves import Settings, merged

_UNUSUAL_PRICE = 4.0
# Kemenag's horizon is 1°; towns in the mountains reach 2.5°.
_HORIZON_PRICES = {tenths / 10: _UNUSUAL_PRICE for tenths in (0, 3, 5, *range(6, 31))} | {1.0: 1.5}
_MAGHRIB_ANGLE_PRICES = {3.0: 4.0, 3.5: 4.0, 3.75: 4.0, 4.0: 0.0, 4.5: 0.0, 5.0: 4.0, 6.0: 4.0}
_LATE_MAGHRIB_MIN, _TOLERANCE_MIN = 8.0, 0.05
_REAL_SUN: Settings = {"polar": "none"}


def dhuhr_candidates(target: Target) -> list[Candidate]:
    return [target.tried({}, None, 0.0)]


def asr_candidates(target: Target) -> list[Candidate]:
    return [target.tried({"asr_factor": factor}, None, 0.0) for factor in (1, 2)]


def horizon_candidates(target: Target) -> list[Candidate]:
    """For sunrise or Maghrib, which share a horizon."""
    skies: list[tuple[Settings, float]] = [({}, 0.0), ({"hold_declination": True}, _UNUSUAL_PRICE)]
    if np.isnan(target.curves({"polar": "none"})[target.event]).any():
        skies += [({"polar": rule}, 1.0) for rule in ("nearest_day", "makkah")]
    # The two events pay for what they share between them.
    found = [target.tried({}, sky, price / 2) for sky, price in skies]
    found += [
        target.tried({}, {"horizon_angle": angle}, price / 2)
        for angle, price in _HORIZON_PRICES.items()
    ]
    if target.event == "maghrib" and found[0].offset > _LATE_MAGHRIB_MIN:
        angles = _MAGHRIB_ANGLE_PRICES.items()
        found.append(cheapest([target.tried({"maghrib_angle": a}, {}, p) for a, p in angles]))
    return found


def is_too_early(target: Target, candidate: Candidate) -> bool:
    """Whether on some day of the year it is further ahead of the Sun than the table ever is.

    A high horizon, an offset and harmonics can cancel on a short table's days and not on others.
    """
    # The Sun's own time plus the table's typical offset is no earlier than the table.
    is_plain = not (candidate.settings or candidate.harmonics)
    if is_plain or target.event not in ("dhuhr", "sunrise", "maghrib"):
        return False
    event, settings, allowed = target.event, candidate.settings, 0.0
    if event == "sunrise":
        event = "maghrib"  # which the table does not print, and which shares the horizon
    else:
        late = target.errors(Candidate(_REAL_SUN, None, 0.0))
        allowed = np.nanmin(late[~target.spikes(late)], initial=0.0) - candidate.offset
        if candidate.harmonics:
            settings = merged(settings, {"seasonal_minutes": {event: candidate.harmonics}})
    year = target.curves.whole_year
    return bool(np.any(year(settings)[event] - year(_REAL_SUN)[event] < allowed - _TOLERANCE_MIN))
