"""A calendar as plain JSON values, as a saved method holds it.

It is a name, or {"calendar": ..., "first_days": {...}} for announcements over a name or over a
sighting calendar, which is {"places": [...], "criterion": ...}.
"""

from datetime import timedelta, timezone

from .._errors import UfuqError
from .._place import Place
from ..core.base.clock_checks import read_zone
from .calendar import AnnouncedCalendar, Calendar, ShiftedCalendar, is_named, unadjusted
from .registry import get_calendar

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any

_SIGHTING_KEYS = ("places", "criterion", "threshold", "optical_aid", "name", "shift_days")
_PLACE_KEYS = ("latitude", "longitude", "tz", "elevation_m")


def calendar_to_json(calendar: str | Calendar) -> "str | dict[str, Any]":
    """What `calendar_from_json` turns back into an equal calendar."""
    chosen = get_calendar(calendar)
    if is_named(chosen):
        return chosen.name
    if isinstance(chosen, AnnouncedCalendar):
        base = calendar_to_json(chosen.base)
        return {"calendar": base, "first_days": chosen._first_days_as_text()}
    from .sighting import SightingCalendar

    own = unadjusted(chosen)
    if not isinstance(own, SightingCalendar) or own.model is not None:
        raise UfuqError(f"calendar {own.name} has a crescent model of its own, so cannot be stored")
    fields: dict[str, Any] = {
        "places": [_place_to_json(place) for place in own.places],
        "criterion": own.criterion,
        "name": own.name,
    }
    if own.threshold is not None:
        fields.update(threshold=own.threshold, optical_aid=own.optical_aid)
    if isinstance(chosen, ShiftedCalendar):
        fields["shift_days"] = chosen.days
    return fields


def calendar_from_json(value: object) -> Calendar:
    """The calendar that `calendar_to_json` wrote."""
    if not isinstance(value, dict) or "places" in value:
        return _unannounced(value)
    from .announcements import parsed_first_days

    _refuse_unknown(value, ("calendar", "first_days"))
    if "calendar" not in value:
        raise UfuqError('a calendar is a name, or an object with "calendar" or "places"')
    first_days = parsed_first_days(value.get("first_days"))
    return AnnouncedCalendar(_unannounced(value["calendar"]), first_days)


def _unannounced(value: "Any") -> Calendar:
    if not isinstance(value, dict):
        return get_calendar(value)
    from .sighting import SightingCalendar

    _refuse_unknown(value, _SIGHTING_KEYS)
    settings = dict(value)
    places, shift_days = settings.pop("places", None), settings.pop("shift_days", 0)
    if not isinstance(places, list):
        raise UfuqError(f'"places" must be a list, not {places!r:.80}')
    if not isinstance(settings.get("optical_aid", False), bool):
        raise UfuqError('"optical_aid" must be true or false')
    return SightingCalendar(map(_place_from_json, places), **settings).shifted(shift_days)


def _place_to_json(place: Place) -> "dict[str, Any]":
    zone = str(place.tz)
    if isinstance(place.tz, timezone):
        zone = str(timezone(place.tz.utcoffset(None) or timedelta()))  # drops a name of its own
    fields = {"latitude": place.latitude, "longitude": place.longitude, "tz": zone}
    if place.has_elevation:
        fields["elevation_m"] = place.elevation_m
    try:
        _place_from_json(fields)
    except UfuqError:
        raise UfuqError(f"the zone {place.tz!r:.80} has no name, so cannot be stored") from None
    return fields


def _place_from_json(value: object) -> Place:
    if not isinstance(value, dict) or not {"latitude", "longitude", "tz"} <= value.keys():
        raise UfuqError(f'a place needs "latitude", "longitude" and "tz", not {value!r:.80}')
    _refuse_unknown(value, _PLACE_KEYS)
    try:
        return Place(**value)
    except UfuqError:
        if (zone := _named_alike(value["tz"])) is None:
            raise
        return Place(value["latitude"], value["longitude"], zone, value.get("elevation_m"))


def _named_alike(tz: object) -> str | None:
    """A named zone for a stored clock that a new place may not have. Only its date matters."""
    if tz in ("EST", "MST"):
        return "Etc/GMT+5" if tz == "EST" else "Etc/GMT+7"
    _, is_fixed, offset_s = read_zone(tz if isinstance(tz, str) else "")
    return f"Etc/GMT{min(max(round(-offset_s / 3600), -14), 12):+}" if is_fixed else None


def _refuse_unknown(fields: "dict[Any, Any]", known: tuple[str, ...]) -> None:
    for key in fields:
        if key not in known:
            raise UfuqError(f"unknown key {key!r:.80} in a calendar")
