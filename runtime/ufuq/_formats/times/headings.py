"""What a timetable says of its place, its months and its calendar."""

from ..._hijri.registry import UMM_AL_QURA
from ...core.calendars import COUNTRY_PREFIX
from ..cells import one_line

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..._prayer.day import PrayerTimes
    from .layout import Layout


def whereabouts(layout: "Layout") -> str:
    """Coordinates and zone, and the height if it was given or the method depends on it."""
    place, used_m = layout.place, layout.first.elevation_m
    latitude = f"{abs(place.latitude):.4f}".rstrip("0").rstrip(".")
    longitude = f"{abs(place.longitude):.4f}".rstrip("0").rstrip(".")
    parts = [
        f"{latitude}°{'S' if place.latitude < 0 else 'N'} "
        f"{longitude}°{'W' if place.longitude < 0 else 'E'}"
    ]
    if used_m or layout.method.uses_height:
        is_looked_up = used_m and not place.has_elevation
        source = f" ({layout.wording.phrases['looked_up']})" if is_looked_up else ""
        parts.append(f"{used_m:g} m{source}")
    return ", ".join([*parts, one_line(str(place.tz))])


def months_of(page: "Sequence[PrayerTimes]", layout: "Layout") -> tuple[str, str]:
    """The civil and the Hijri months that a page covers; first the one it lies within."""
    language = layout.wording.language
    first, last = page[0].date, page[-1].date
    civil = _span(*((language.months[each.month - 1], each.year) for each in (first, last)))
    start, end = layout.hijri(first), layout.hijri(last)
    if layout.is_ramadan and len(page) > 1:
        # Its ends may hold days that the calendar gives to the months on either side.
        start = end = layout.hijri(page[len(page) // 2].date)
        is_hijri_month = True
    else:
        is_hijri_month = start.month == end.month and (first.month != last.month or start.day == 1)
    hijri = _span(*((language.hijri_months[each.month - 1], each.year) for each in (start, end)))
    civil, hijri = language.numerals(civil), language.numerals(f"{hijri} {language.era}")
    return (hijri, civil) if is_hijri_month else (civil, hijri)


def calendar_note(layout: "Layout") -> str:
    """Whose Hijri dates these are."""
    say, name = layout.wording.say, one_line(layout.calendar.name)
    if name.startswith(COUNTRY_PREFIX) and len(name) == len(COUNTRY_PREFIX) + 2:
        whose = say("for_country", code=name[len(COUNTRY_PREFIX) :].upper())
    else:
        whose = say("by_umm_al_qura" if name == UMM_AL_QURA.name else "by_calendar", name=name)
    return say("calendar", whose=whose)


def _span(first: tuple[str, int], last: tuple[str, int]) -> str:
    if first == last:
        return f"{first[0]} {first[1]}"
    first_year = "" if first[1] == last[1] else f" {first[1]}"
    return f"{first[0]}{first_year} – {last[0]} {last[1]}"
