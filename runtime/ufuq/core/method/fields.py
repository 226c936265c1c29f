"""Which field of a method holds each setting. Nothing here checks a value.

All but texts pass as numbers: a flag as 0 or 1, a word as its code, a date as its day. A `slot` is
`NO_SLOT` for a single value, and otherwise its part, or its place in `seasonal_minutes`.
"""

from ..layout import FAJR
from .record import Method, Twilight
from .table import ANGLE_PART

NO_SLOT = -1


def stored_text(method: Method, key: str) -> str:
    """The value of a setting that is a text."""
    if key == "name":
        return method.name
    if key == "title":
        return method.title
    if key == "source":
        return method.source
    if key == "checked":
        return method.checked
    return method.calendar


def store_text(method: Method, key: str, value: str) -> None:
    """The inverse of `stored_text`."""
    if key == "name":
        method.name = value
    elif key == "title":
        method.title = value
    elif key == "source":
        method.source = value
    elif key == "checked":
        method.checked = value
    elif key == "calendar":
        method.calendar = value


def stored_number(method: Method, key: str, slot: int) -> float:
    """The value of any other setting."""
    if slot == NO_SLOT:
        return _single(method, key)
    if key == "adjustments":
        return method.adjustments[slot]
    if key == "summer_adjustments":
        return method.summer_adjustments[slot]
    if key == "offsets":
        return method.offsets[slot]
    if key == "seasonal_minutes":
        return method.seasonal_minutes[slot]
    if key == "rounding":
        return float(method.rounding[slot])
    if key == "fajr_angle_before":
        return method.earlier_fajr_angle if slot == ANGLE_PART else float(method.fajr_change_day)
    if key == "isha_angle_beyond":
        return method.far_isha_angle if slot == ANGLE_PART else method.far_isha_latitude
    if slot == FAJR:
        return _of_twilight(method.dawn, key)
    return _of_twilight(method.dusk, key)


def store_number(method: Method, key: str, slot: int, value: float) -> None:
    """The inverse of `stored_number`."""
    if slot == NO_SLOT:
        _store_single(method, key, value)
    elif key == "adjustments":
        method.adjustments[slot] = value
    elif key == "summer_adjustments":
        method.summer_adjustments[slot] = value
    elif key == "offsets":
        method.offsets[slot] = value
    elif key == "seasonal_minutes":
        method.seasonal_minutes[slot] = value
    elif key == "rounding":
        method.rounding[slot] = int(value)
    elif key == "fajr_angle_before" and slot == ANGLE_PART:
        method.earlier_fajr_angle = value
    elif key == "fajr_angle_before":
        method.fajr_change_day = int(value)
    elif key == "isha_angle_beyond" and slot == ANGLE_PART:
        method.far_isha_angle = value
    elif key == "isha_angle_beyond":
        method.far_isha_latitude = value
    elif slot == FAJR:
        _store_in_twilight(method.dawn, key, value)
    else:
        _store_in_twilight(method.dusk, key, value)


def _single(method: Method, key: str) -> float:
    if key == "basis":
        return float(method.basis)
    if key == "fajr_angle":
        return method.dawn.angle
    if key == "fajr_minutes":
        return method.dawn.minutes
    if key == "isha_angle":
        return method.dusk.angle
    if key == "isha_minutes":
        return method.dusk.minutes
    if key == "maghrib_angle":
        return method.maghrib_angle
    if key == "twilight_model":
        return float(method.twilight_model)
    if key == "dawn_margin":
        return method.dawn_margin
    if key == "shafaq":
        return float(method.shafaq)
    if key == "asr_factor":
        return method.asr_factor
    if key == "horizon_angle":
        return method.horizon_angle
    if key == "height_above_horizon_m":
        return method.height_above_horizon_m
    if key == "elevation_dip":
        return method.elevation_dip
    if key == "elevation_dip_from_m":
        return method.elevation_dip_from_m
    if key == "dip_on_twilight":
        return 1.0 if method.dip_on_twilight else 0.0
    if key == "hold_declination":
        return 1.0 if method.hold_declination else 0.0
    if key == "polar":
        return float(method.polar)
    if key == "midnight":
        return float(method.midnight)
    if key == "ramadan_isha_minutes":
        return method.ramadan_isha_minutes
    if key == "imsak_minutes":
        return method.imsak_minutes
    if key == "ishraq_angle":
        return method.ishraq_angle
    return method.duha_angle


def _store_single(method: Method, key: str, value: float) -> None:
    if key == "basis":
        method.basis = int(value)
    elif key == "fajr_angle":
        method.dawn.angle = value
    elif key == "fajr_minutes":
        method.dawn.minutes = value
    elif key == "isha_angle":
        method.dusk.angle = value
    elif key == "isha_minutes":
        method.dusk.minutes = value
    elif key == "maghrib_angle":
        method.maghrib_angle = value
    elif key == "twilight_model":
        method.twilight_model = int(value)
    elif key == "dawn_margin":
        method.dawn_margin = value
    elif key == "shafaq":
        method.shafaq = int(value)
    elif key == "asr_factor":
        method.asr_factor = value
    elif key == "horizon_angle":
        method.horizon_angle = value
    elif key == "height_above_horizon_m":
        method.height_above_horizon_m = value
    elif key == "elevation_dip":
        method.elevation_dip = value
    elif key == "elevation_dip_from_m":
        method.elevation_dip_from_m = value
    elif key == "dip_on_twilight":
        method.dip_on_twilight = value != 0.0
    elif key == "hold_declination":
        method.hold_declination = value != 0.0
    elif key == "polar":
        method.polar = int(value)
    elif key == "midnight":
        method.midnight = int(value)
    elif key == "ramadan_isha_minutes":
        method.ramadan_isha_minutes = value
    elif key == "imsak_minutes":
        method.imsak_minutes = value
    elif key == "ishraq_angle":
        method.ishraq_angle = value
    elif key == "duha_angle":
        method.duha_angle = value


def _of_twilight(twilight: Twilight, key: str) -> float:
    if key == "high_latitude":
        return float(twilight.night_rule)
    if key == "cap_short_nights":
        return twilight.cap_from_latitude
    if key == "night_minutes":
        return twilight.night_minutes
    if key == "night_share":
        return twilight.night_share
    return twilight.midsummer_night_share


def _store_in_twilight(twilight: Twilight, key: str, value: float) -> None:
    if key == "high_latitude":
        twilight.night_rule = int(value)
    elif key == "cap_short_nights":
        twilight.cap_from_latitude = value
    elif key == "night_minutes":
        twilight.night_minutes = value
    elif key == "night_share":
        twilight.night_share = value
    elif key == "midsummer_night_share":
        twilight.midsummer_night_share = value
