"""The preset that a table resembles, whose settings are tried first."""

from collections.abc import Mapping

import numpy as np

from ufuq import Method, get_method, method_names
from ufuq.core.method.prepare import rounding_bias_s
from ufuq.toolkit import for_time

from ..arrays import Floats, Mask
from . import likelihood
from .curves import Curves, Settings
from .printed import EVENTS

# Sunrise and Maghrib vary with a town's height, and Asr with the school.
_TELLING_EVENTS = ("fajr", "dhuhr", "isha")
_NIGHT_SETTINGS = (
    "high_latitude",
    "cap_short_nights",
    "night_minutes",
    "night_share",
    "midsummer_night_share",
)
_NEAR_MIN = 1.25
_NEAR_SHARE = 0.9


def resembled_preset(
    curves: Curves, minutes: Mapping[str, Floats], rows: Mapping[str, Mask]
) -> Method | None:
    """The closest of the presets that come within about a minute of the table, if any does."""
    costs = {}
    for preset in map(get_method, method_names()):
        # A preset with harmonics is one town's table, and says nothing of another's.
        if preset.twilight_model is None and "fajr" not in preset.seasonal_minutes:
            curve = curves(preset.settings)
            errors = {
                event: (minutes[event] - curve[event] - rounding_minutes(preset, event))[chosen]
                for event, chosen in rows.items()
                if chosen.any()
            }
            telling = [np.abs(errors[event]) for event in _TELLING_EVENTS if event in errors]
            if len(telling) > 1 and all(np.mean(e <= _NEAR_MIN) >= _NEAR_SHARE for e in telling):
                costs[preset] = sum(float(likelihood.cost(each)) for each in errors.values())
    return min(costs, key=costs.__getitem__, default=None)


def rounding_minutes(method: Method, event: str) -> float:
    """What an event's rounding adds on average: half a minute for "up"."""
    return round(rounding_bias_s(method.numbers, EVENTS.index(event)) / 60 - 0.5, 2)


def whole_day_settings(preset: Method | None) -> Settings:
    """Diyanet's rule for the north moves sunrise and Maghrib too, so it is settled before them."""
    is_whole_day = preset is not None and preset.high_latitude == "diyanet"
    return {"high_latitude": dict.fromkeys(("fajr", "isha"), "diyanet")} if is_whole_day else {}


def settings_for(preset: Method, event: str, latitude: float) -> tuple[Settings, Settings]:
    """The preset's settings for one event: its own, and those that it shares."""
    given = preset.settings

    def picked(*keys: str) -> Settings:
        return {key: given[key] for key in keys if key in given}

    if event in ("fajr", "isha"):
        own = picked(f"{event}_angle", f"{event}_minutes")
        if event == "isha" and preset.isha_angle_beyond:
            from_deg, far_deg = preset.isha_angle_beyond
            own = {"isha_angle": far_deg} if abs(latitude) >= from_deg else own
        for key, rule in picked(*_NIGHT_SETTINGS).items():
            if (value := for_time(rule, event, None)) is not None:
                own[key] = {event: value}
        return own, picked("shafaq")
    if event in ("sunrise", "maghrib"):
        own = picked("maghrib_angle") if event == "maghrib" else {}
        return own, picked("horizon_angle", "hold_declination")
    return {}, {}
