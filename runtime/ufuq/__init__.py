"""Offline prayer times, crescent visibility and Hijri dates."""

__version__ = "0.3.0"

TYPE_CHECKING = False  # importing `typing` would cost more than the rest of the start-up

if TYPE_CHECKING:
    from ._compass import compass_qibla as compass_qibla
    from ._compass import magnetic_declination as magnetic_declination
    from ._crescent.credibility import claim_credibility as claim_credibility
    from ._crescent.custom import load_crescent_model as load_crescent_model
    from ._crescent.map import CrescentMap as CrescentMap
    from ._crescent.map import MapCell as MapCell
    from ._crescent.map import crescent_map as crescent_map
    from ._crescent.phase import MoonPhase as MoonPhase
    from ._crescent.phase import moon_phase as moon_phase
    from ._crescent.result import Crescent as Crescent
    from ._crescent.result import Geometry as Geometry
    from ._crescent.result import Viewing as Viewing
    from ._crescent.result import crescent as crescent
    from ._crescent.result import next_crescent as next_crescent
    from ._crescent.verdicts import Verdict as Verdict
    from ._errors import UfuqError as UfuqError
    from ._formats.hijri import main_days_ical as main_days_ical
    from ._formats.map_svg import map_svg as map_svg
    from ._formats.times import format_day as format_day
    from ._formats.times import format_timetable as format_timetable
    from ._hijri.announcements import load_calendar as load_calendar
    from ._hijri.calendar import AnnouncedCalendar as AnnouncedCalendar
    from ._hijri.calendar import Calendar as Calendar
    from ._hijri.dates import HijriDate as HijriDate
    from ._hijri.dates import to_gregorian as to_gregorian
    from ._hijri.dates import to_hijri as to_hijri
    from ._hijri.forecast import MonthForecast as MonthForecast
    from ._hijri.forecast import RamadanDay as RamadanDay
    from ._hijri.forecast import month_forecast as month_forecast
    from ._hijri.forecast import ramadan_days as ramadan_days
    from ._hijri.grid import CalendarDay as CalendarDay
    from ._hijri.grid import Fasting as Fasting
    from ._hijri.grid import fasting as fasting
    from ._hijri.grid import month_grid as month_grid
    from ._hijri.main_days import MainDay as MainDay
    from ._hijri.main_days import main_days as main_days
    from ._hijri.parsing import parse_hijri as parse_hijri
    from ._hijri.registry import calendar_for_country as calendar_for_country
    from ._hijri.registry import calendar_names as calendar_names
    from ._hijri.registry import get_calendar as get_calendar
    from ._hijri.sighting import SightingCalendar as SightingCalendar
    from ._hijri.tabular import TabularCalendar as TabularCalendar
    from ._hijri_at import hijri_at as hijri_at
    from ._language import Language as Language
    from ._language import get_language as get_language
    from ._language import language_names as language_names
    from ._language import load_language as load_language
    from ._language import prayer_name as prayer_name
    from ._locate import Location as Location
    from ._locate import country_of_zone as country_of_zone
    from ._locate import locate as locate
    from ._place import Place as Place
    from ._prayer.countries import method_for_country as method_for_country
    from ._prayer.day import PrayerTimes as PrayerTimes
    from ._prayer.direction import Qibla as Qibla
    from ._prayer.direction import qibla as qibla
    from ._prayer.method import Method as Method
    from ._prayer.method import load_method as load_method
    from ._prayer.presets import get_method as get_method
    from ._prayer.presets import method_names as method_names
    from ._prayer.regions import method_for_place as method_for_place
    from ._prayer.timeline import Prayer as Prayer
    from ._prayer.timeline import current_prayer as current_prayer
    from ._prayer.timeline import next_prayer as next_prayer
    from ._prayer.timeline import timetable as timetable
    from ._prayer.timeline import upcoming as upcoming
    from ._prayer.times import prayer_times as prayer_times
    from ._twilight import twilight_angle as twilight_angle
    from ._twilight import twilight_interval as twilight_interval

# Each name is imported on first use, so a program pays only for the features that it calls.
_MODULE_OF = {
    "compass_qibla": "_compass",
    "magnetic_declination": "_compass",
    "claim_credibility": "_crescent.credibility",
    "load_crescent_model": "_crescent.custom",
    "CrescentMap": "_crescent.map",
    "MapCell": "_crescent.map",
    "crescent_map": "_crescent.map",
    "MoonPhase": "_crescent.phase",
    "moon_phase": "_crescent.phase",
    "Crescent": "_crescent.result",
    "Geometry": "_crescent.result",
    "Viewing": "_crescent.result",
    "crescent": "_crescent.result",
    "next_crescent": "_crescent.result",
    "Verdict": "_crescent.verdicts",
    "UfuqError": "_errors",
    "main_days_ical": "_formats.hijri",
    "map_svg": "_formats.map_svg",
    "format_day": "_formats.times",
    "format_timetable": "_formats.times",
    "AnnouncedCalendar": "_hijri.calendar",
    "load_calendar": "_hijri.announcements",
    "Calendar": "_hijri.calendar",
    "HijriDate": "_hijri.dates",
    "to_gregorian": "_hijri.dates",
    "to_hijri": "_hijri.dates",
    "MonthForecast": "_hijri.forecast",
    "RamadanDay": "_hijri.forecast",
    "month_forecast": "_hijri.forecast",
    "ramadan_days": "_hijri.forecast",
    "CalendarDay": "_hijri.grid",
    "Fasting": "_hijri.grid",
    "fasting": "_hijri.grid",
    "month_grid": "_hijri.grid",
    "MainDay": "_hijri.main_days",
    "main_days": "_hijri.main_days",
    "parse_hijri": "_hijri.parsing",
    "calendar_for_country": "_hijri.registry",
    "calendar_names": "_hijri.registry",
    "get_calendar": "_hijri.registry",
    "SightingCalendar": "_hijri.sighting",
    "TabularCalendar": "_hijri.tabular",
    "hijri_at": "_hijri_at",
    "Language": "_language",
    "get_language": "_language",
    "language_names": "_language",
    "load_language": "_language",
    "prayer_name": "_language",
    "Location": "_locate",
    "country_of_zone": "_locate",
    "locate": "_locate",
    "Place": "_place",
    "method_for_country": "_prayer.countries",
    "method_for_place": "_prayer.regions",
    "PrayerTimes": "_prayer.day",
    "Qibla": "_prayer.direction",
    "qibla": "_prayer.direction",
    "Method": "_prayer.method",
    "load_method": "_prayer.method",
    "get_method": "_prayer.presets",
    "method_names": "_prayer.presets",
    "Prayer": "_prayer.timeline",
    "current_prayer": "_prayer.timeline",
    "next_prayer": "_prayer.timeline",
    "timetable": "_prayer.timeline",
    "upcoming": "_prayer.timeline",
    "prayer_times": "_prayer.times",
    "twilight_angle": "_twilight",
    "twilight_interval": "_twilight",
}

__all__ = list(_MODULE_OF)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = __import__(_MODULE_OF[name], globals(), fromlist=(name,), level=1)
        value = globals()[name] = getattr(module, name)
        return value
