"""Methods: the presets, a country's, changes to one, and their form in JSON."""

import ufuq
from ufuq.core.models.presets import PRESET_NAMES

from ....settings.rows import SETTINGS
from ..rows import Call, Enum, Field, Getter, Member, View
from . import jvm, settings, six_times

_TITLE = "The authority's name in a language, or in English if there is no translation."
_EVENTS = "events: set[Event] | None = None"

_METHOD_MEMBERS: tuple[Member, ...] = (
    Field(
        "name: str",
        "record.name",
        'The preset\'s name, or "custom" once a setting that defines it is changed.',
    ),
    Field("title: str", "record.title", "The authority's name in full; empty if there is none."),
    Getter("basis: Basis", "_basis_of(record.basis)", "What it rests on."),
    Getter(
        "calendar: Calendar",
        "core.calendar_of(record)",
        "The calendar of its Hijri dates and of its Ramadan.",
    ),
    Getter("settings: Json", "settings_json(record)", "Every setting that has a value, by name."),
    Call(
        "title_in(language: str) -> str",
        "core.title_word(_language_of(language), record.title)",
        _TITLE,
        labels="_",
    ),
    Call(
        "applies(setting: Setting) -> bool",
        "core.setting_applies(record, setting)",
        "Whether a setting has any effect on it, so that a screen should offer it.",
        labels="_",
        without="javascript",
    ),
    Call(
        "applies(setting: str) -> bool",
        """
        row = core.setting_row(snake_case(setting))
        if row == core.lookup.NOT_FOUND:
            raise ValueError(f"unknown setting {setting}")
        return core.setting_applies(record, row)
        """,
        "Whether a setting has any effect on it, so that a screen should offer it.",
        only="javascript",
    ),
    Call(
        "replace(changes: Json) -> Method",
        "changed_record(record, changes)",
        "The method with settings changed, by name. An object replaces all of a setting's parts.",
        labels="_",
        named={"swift": "replacing", "javascript": "_replace"},
    ),
    Call(
        "changed(changes: Json) -> Method",
        "partly_changed_record(record, changes)",
        "The method with settings changed. An object changes only the parts that it names.",
        only="javascript",
        named={"javascript": "with"},
    ),
    Call(
        "times(place: Place, date: Date) -> PrayerTimes",
        "prayer_times(place, date, self)",
        "The times of a date at a place.",
        labels="at on",
        without="javascript",
    ),
    Call(
        f"upcoming(place: Place, now: Moment, {_EVENTS}) -> Upcoming",
        "upcoming(place, now, self, events)",
        "The events after `now`, in order: the five prayers, unless others are chosen.",
        without="javascript swift",
    ),
    *settings.MEMBERS,
    *jvm.METHOD_MEMBERS,
    Call(
        "_times_of(place: Place, date: Date, day: core.day.Day) -> PrayerTimes",
        "PrayerTimes(place, date, self, day)",
    ),
    Call(six_times.FAULT_MESSAGE, "core.day_fault_message(fault)"),
    Call(six_times.OFFSET, "utc_offset_s(place, day, seconds)"),
    Getter("_json: Json", "method_json(record)"),
    Getter("_text: str", "json_text(_json)"),
)

ROWS = (
    Enum(
        "Preset",
        "The methods that come with ufuq.",
        {name: f"{ufuq.get_method(name).title}." for name in PRESET_NAMES},
        (
            Getter("method: Method", "_described(core.presets.preset(self))", "Its settings."),
            Call('title(language: str = "en") -> str', "method.title_in(language)", _TITLE),
        ),
        without="javascript",
    ),
    Enum("MethodName", "The methods that come with ufuq.", PRESET_NAMES, only="javascript"),
    Enum(
        "Setting",
        "The settings of a method.",
        {each.key: f"{each.doc}." for each in SETTINGS},
        without="javascript",
    ),
    View(
        "Method",
        "How an authority turns the Sun's path into clock times. It never changes.",
        "record: core.Method",
        _METHOD_MEMBERS,
        same="_text",
        shown="name",
        named={"swift": "PrayerMethod"},
    ),
    Call(
        "_described(preset: core.Method) -> Method",
        """
        record = preset
        core.describe_preset(record)
        return record
        """,
    ),
    Call(
        "method_names() -> list[str]",
        "[name for name in core.PRESET_NAMES]",
        "The names of all presets.",
    ),
    Call(
        "setting_names() -> list[str]",
        "[camel_case(core.setting_key(row)) for row in range(core.SETTING_COUNT)]",
        "The names of all settings.",
        only="javascript",
    ),
    Call(
        "_method_named(name: str) -> Method",
        """
        for known in core.PRESET_NAMES:
            if known == name:
                return _described(core.presets.preset(name))
        names = ""
        for known in core.PRESET_NAMES:
            names = f"{names} {known}"
        raise ValueError(f"unknown method {name}; there are{names}")
        """,
    ),
    Call(
        "get_method(name: str, changes: Json | None = None) -> Method",
        """
        method = _method_named(name)
        return method if changes is None else method.replace(changes)
        """,
        "A preset by name, with any settings changed.",
        labels="_ _",
        without="javascript",
    ),
    Call(
        "custom_method(settings: Json) -> Method",
        "custom_record(settings)",
        "A method from one's own settings.",
        labels="_",
        without="java kotlin",
    ),
    Call(
        "method_from_json(text: str) -> Method",
        "record_of_file(text)",
        "The method in the text of a saved file, of any version.",
        labels="_",
        without="javascript java kotlin",
    ),
    Call(
        "_check_country(country: str)",
        """
        if not core.is_country(country):
            raise ValueError(f"unknown country {country}; give its ISO 3166 code, such as ID")
        """,
    ),
    Call(
        "method_for_country(country: str) -> Method",
        """
        _check_country(country)
        return _described(core.country_method(country))
        """,
        "The method to start from in a country, by its ISO 3166 code.",
        labels="_",
    ),
    Call(
        "method_for_place(place: Place, country: str | None = None) -> Method",
        """
        if country is None:
            found = core.locate.locate(place.latitude, place.longitude)
            zone = core.zone_table.NO_ZONE
            # A device can be slow to name its zone, which matters only at sea or near a border.
            if found.zone == zone or found.second != zone:
                zone = core.find_zone(zone_name(place))
            return _described(core.place_method(place.latitude, place.longitude, zone))
        _check_country(country)
        return _described(core.region_method(country, place.latitude, place.longitude))
        """,
        "The method of the place's region. Near a border its named zone, or `country`, decides.",
        labels="_",
    ),
)
