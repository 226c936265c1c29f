"""The options that choose a prayer method and change its settings."""

import os
from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from .._errors import UfuqError
from .._hijri.registry import get_calendar
from .._place import Place
from .._prayer.countries import adopt_country
from .._prayer.method import Method, load_method
from .._prayer.presets import get_method, method_names
from .._prayer.settings import choices
from .calendar_options import add_calendar_options, calendar_from_options
from .options import names_a_file, note

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any

    from .place_options import Location

# Each is the `Method` keyword of the same name.
_NUMBERS = {
    "fajr_angle": ("DEG", "the Sun's depression at Fajr"),
    "isha_angle": ("DEG", "the Sun's depression at Isha"),
    "isha_minutes": ("N", "Isha this long after Maghrib"),
    "maghrib_angle": ("DEG", "the Sun's depression at Maghrib"),
    "asr_factor": ("{1,2}", "shadow lengths at Asr; 2 is Hanafi"),
    "imsak_minutes": ("N", "Imsak this long before Fajr"),
    "ramadan_isha_minutes": ("N", "delay Isha on the nights of Ramadan"),
    "height_above_horizon_m": ("M", "as on a tower or a peak; not height above sea level"),
}
_CHOICES = {
    "high_latitude": "for a Fajr or Isha that does not occur",
    "polar": "for a day without sunrise or sunset",
    "rounding": "to the minute (safe is prayers up, deadlines down)",
    "midnight": "the night that midnight halves",
    "shafaq": "the Moonsighting Committee's kind of dusk",
}
_MOSQUE = {
    "jumuah": ("RULE", 'such as "12:45 and 13:30; 14:00 in summer time"'),
    "taraweeh": ("RULE", 'such as "15 min after iqamah"'),
    "other_years": ("HOW", "beyond a mosque's own table: cautious, repeat or rule"),
    "elsewhere": ("HOW", "use a fitted method far from its mosque, by its rule or its table"),
}


def add_method_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("method (default: the usual one at the place)")
    group.add_argument("--method", metavar="NAME|FILE", help="see `ufuq methods`")
    for name, (metavar, meaning) in _NUMBERS.items():
        group.add_argument(flag_of(name), type=float, metavar=metavar, help=meaning)
    for name, meaning in _CHOICES.items():
        rules = ", ".join(choices(name))
        group.add_argument(flag_of(name), metavar="RULE", help=f"{meaning}: {rules}")
    group.add_argument(
        "--cap-short-nights",
        action=BooleanOptionalAction,
        help="let the --high-latitude rule also move a Fajr or Isha that does occur",
    )
    group.add_argument(
        "--offset",
        action="append",
        metavar="TIME=MIN",
        help="add minutes, such as maghrib=3,imsak=-5; may be repeated",
    )
    add_calendar_options(group)
    group = parser.add_argument_group("mosque")
    group.add_argument(
        "--iqamah",
        action="append",
        metavar="PRAYER=RULE",
        help='such as dhuhr=13:30 or "isha=10 min after, rounded up to 15"; may be repeated',
    )
    for name, (metavar, meaning) in _MOSQUE.items():
        group.add_argument(flag_of(name), metavar=metavar, help=meaning)


def flag_of(setting: str) -> str:
    return "--offset" if setting == "offsets" else "--" + setting.replace("_", "-")


def base_method(options: Namespace, named: Method | None, location: "Location") -> Method:
    """The method that the other options change."""
    place, country, _ = location
    if named is not None:
        return named if country is None else adopt_country(named, country)
    dusk: dict[str, Any] = _given(options, "isha_angle", "isha_minutes")
    if country is None and options.fajr_angle is not None and dusk:
        return Method(fajr_angle=options.fajr_angle, **dusk)
    from .._prayer.regions import method_for_place

    if country is not None:
        return method_for_place(place, country)
    from .._locate import locate

    # Only a zone that the user named may settle a border.
    found = locate(place.latitude, place.longitude, None if options.tz is None else place.tz)
    countries = [each.country for each in (found, *found.others) if each.country]
    methods = {code: method_for_place(place, code) for code in countries}
    if len(set(map(_what_decides, methods.values()))) != 1:
        ways = [f"--country {code} for {each.name}" for code, each in methods.items()]
        raise UfuqError(
            f"this position is {'near a border' if methods else 'at sea'}: add "
            + ", or ".join([*ways, "--method NAME (`ufuq methods` lists them)"])
        )
    method = methods[countries[0]]
    note(f"Using {method.name}, the usual method here in {countries[0]}; --method gives another.")
    return method


def _what_decides(method: Method) -> tuple[object, ...]:
    """Two countries may have one preset, one school and one way of deciding months."""
    return method.name, method.asr_factor, get_calendar(method.calendar).description


def offer_country(options: Namespace, method: Method, place: Place) -> None:
    """Coordinates name no country, so say so where the place's would change Asr or the fasts."""
    from .._locate import locate

    found = locate(place.latitude, place.longitude, place.tz)
    if found.others or (country := found.country) is None:
        return
    local = adopt_country(method, country)
    if local.numbers.asr_factor > method.numbers.asr_factor:
        note(f"Asr is at one shadow. Add --country {country} for the Hanafi Asr usual there.")
    elif options.ramadan is not None and local.calendar != method.calendar:
        note(f"Ramadan's dates are by {method.calendar}. Add --country {country} for its own.")


def changes_from(options: Namespace, base: Method) -> "dict[str, Any]":
    """The keywords for `base.replace`."""
    changes = _given(options, *_NUMBERS, *_CHOICES, *_MOSQUE, "cap_short_nights")
    if options.offset:
        offsets = changes["offsets"] = dict(base.offsets)
        pairs = ",".join(options.offset).split(",")
        for time, minutes in _by_time("--offset", pairs, "isha=-10").items():
            try:
                offsets[time] = offsets.get(time, 0.0) + float(minutes)
            except ValueError:
                raise UfuqError(f"--offset takes minutes, not {minutes!r:.80}") from None
    if options.iqamah:
        changes["iqamah"] = {**base.iqamah, **_by_time("--iqamah", options.iqamah, "dhuhr=13:30")}
    if options.calendar is not None or options.hijri_shift:
        changes["calendar"] = calendar_from_options(options, get_calendar(base.calendar))
    return changes


def method_named(text: str) -> Method:
    """A preset by its name in any case, or else the method in a file."""
    name = text.lower().replace("-", "_")
    if name not in method_names() and (names_a_file(text) or os.path.isfile(text)):
        return load_method(text)
    return get_method(name)


def _given(options: Namespace, *names: str) -> "dict[str, Any]":
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def _by_time(flag: str, pairs: list[str], example: str) -> dict[str, str]:
    values: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        time = name.strip().lower()
        if not equals:
            raise UfuqError(f"{flag} is written like {example}, not {pair!r:.80}")
        if time in values:
            raise UfuqError(f"{flag} names {time} twice")
        values[time] = value.strip()
    return values
