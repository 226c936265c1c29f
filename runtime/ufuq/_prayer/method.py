"""A prayer method: its settings, and its stored form."""

from .._errors import UfuqError, unknown_name
from ..core.method.record import Method as CoreMethod
from ..core.method.record import needs_height
from .mosque_defaults import MOSQUE_DEFAULTS as MOSQUE_DEFAULTS

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Mapping
    from datetime import date
    from os import PathLike
    from typing import Any

    from .._hijri.calendar import Calendar
    from .keywords import MethodSettings, Unpack
    from .mosque import MosquePart

FILE_KIND = "ufuq-method"

read_only: "Any" = type(type.__dict__)  # types.MappingProxyType


class Method:
    """How an authority turns the Sun's path into clock times. Immutable.

    The attributes below are the keywords; docs/reference/methods.md explains each. Angles are
    degrees below the horizon, except for Ishraq and Duha, which are above it.
    """

    name: str
    title: str
    source: str
    checked: str
    basis: str
    fajr_angle: float | None
    fajr_minutes: float | None
    fajr_angle_before: "tuple[date, float] | None"
    isha_angle: float | None
    isha_minutes: float | None
    isha_angle_beyond: tuple[float, float] | None
    maghrib_angle: float | None
    twilight_model: str | None
    dawn_margin: float | None
    shafaq: str | None
    asr_factor: int
    horizon_angle: float
    height_above_horizon_m: float
    elevation_dip: float
    elevation_dip_from_m: float
    dip_on_twilight: bool
    hold_declination: bool
    adjustments: "Mapping[str, float]"
    summer_adjustments: "Mapping[str, float]"
    offsets: "Mapping[str, float]"
    seasonal_minutes: "Mapping[str, tuple[float, ...]]"
    rounding: "str | Mapping[str, str]"
    high_latitude: "str | Mapping[str, str]"
    cap_short_nights: "bool | float | Mapping[str, bool | float]"
    night_minutes: "Mapping[str, float]"
    night_share: "Mapping[str, float]"
    midsummer_night_share: "Mapping[str, float]"
    polar: str | None
    midnight: str
    ramadan_isha_minutes: float
    calendar: "str | Calendar"
    imsak_minutes: float
    ishraq_angle: float
    duha_angle: float
    iqamah: "Mapping[str, str]"
    jumuah: str | None
    taraweeh: str | None
    other_years: str
    fitted_at: str | None
    elsewhere: str
    seasons: "Mapping[str, str]"
    table: "Mapping[str, str]"

    numbers: CoreMethod
    """The record that the core takes. It must not be changed."""
    _mosque: "MosquePart | None"
    """Its congregations and its table, if it has any of those settings."""
    _is_plain: bool
    """Whether a day is that record's solar times, shifted alike all year and rounded."""
    _lacks_texts: bool
    """Whether it is a preset whose title and source have yet to be loaded."""

    def __init__(self, /, **settings: "Unpack[MethodSettings]") -> None:
        self._build(settings)

    def _build(
        self, given: "Mapping[str, Any]", base: "Method | None" = None, version: int | None = None
    ) -> "Method":
        from ..core.settings import FILE_VERSION
        from .settings import built

        for key in given:
            if key not in KEYWORDS:
                raise unknown_name("method setting", key, KEYWORDS)
        settings = {key: value for key, value in given.items() if key not in MOSQUE_DEFAULTS}
        calendar = vars(base).get("calendar") if base else None
        if "calendar" in settings and _is_a_countrys(settings["calendar"]):
            calendar = settings["calendar"]
        elif "calendar" in settings:
            from .._hijri.registry import get_calendar, is_named

            calendar = get_calendar(settings["calendar"])
            if isinstance(settings["calendar"], str):
                calendar = settings["calendar"]
            else:
                # The core holds only a name, so any other calendar stays on this side.
                settings["calendar"] = calendar.name if is_named(calendar) else ""
        numbers = built(settings, base._described() if base else None, version or FILE_VERSION)
        return self._hold(numbers, calendar, _mosque_of(given, base))

    def _hold(
        self,
        numbers: CoreMethod,
        calendar: "str | Calendar | None",
        mosque: "MosquePart | None",
        lacks_texts: bool = False,
    ) -> "Method":
        vars(self).update(
            numbers=numbers,
            name=numbers.name,
            calendar=calendar or numbers.calendar,
            _mosque=mosque,
            _is_plain=numbers.rounds
            and not (
                mosque
                or numbers.has_seasons
                or numbers.ramadan_isha_minutes
                or needs_height(numbers)
            ),
            _lacks_texts=lacks_texts,
        )
        return self

    def _described(self) -> CoreMethod:
        if self._lacks_texts:
            from ..core.models.preset_texts import describe_preset

            describe_preset(self.numbers)
            vars(self)["_lacks_texts"] = False
        return self.numbers

    @property
    def settings(self) -> "dict[str, Any]":
        """The keywords that rebuild this method: those that differ from the defaults."""
        values = ((key, getattr(self, key)) for key in KEYWORDS)
        return {
            key: dict(value) if hasattr(value, "items") else value
            for key, value in values
            if value != getattr(Method, key)
        }

    @property
    def uses_height(self) -> bool:
        """Whether the times depend on a place's height above sea level."""
        return needs_height(self.numbers) or self.twilight_model in ("full14", "medium9_elevation")

    def replace(self, /, **changes: "Unpack[MethodSettings]") -> "Method":
        """A copy with some settings changed."""
        return object.__new__(Method)._build(changes, self)

    def to_dict(self) -> "dict[str, Any]":
        """Plain JSON values that `from_dict` takes: what a method file holds."""
        from ..core.settings import FILE_VERSION
        from .settings import SETTING_NAMES, json_value

        values = {key: json_value(self._described(), key) for key in SETTING_NAMES}
        if not isinstance(self.calendar, str):
            from .._hijri.stored import calendar_to_json

            values["calendar"] = calendar_to_json(self.calendar)
        fields = {key: value for key, value in values.items() if value is not None}
        fields |= {key: each for key, each in self.settings.items() if key in MOSQUE_DEFAULTS}
        return {"format": FILE_KIND, "version": FILE_VERSION, **fields}

    @classmethod
    def from_dict(cls, values: "Mapping[str, Any]") -> "Method":
        """The method that `to_dict` gave these values for, in this release or an earlier one."""
        from ..core.settings import FILE_VERSION
        from .settings import shown

        if not hasattr(values, "items") or values.get("format") != FILE_KIND:
            raise UfuqError(f'this is not a {FILE_KIND} file: it lacks "format": "{FILE_KIND}"')
        settings = dict(values)
        del settings["format"]
        version: Any = settings.pop("version", None)
        if isinstance(version, bool) or version not in range(1, FILE_VERSION + 1):
            raise UfuqError(
                f"it has format version {shown(version)}; this ufuq reads 1 to {FILE_VERSION}"
            )
        if isinstance(settings.get("calendar"), dict):
            from .._hijri.stored import calendar_from_json

            settings["calendar"] = calendar_from_json(settings["calendar"])
        return object.__new__(cls)._build(settings, None, int(version))

    def save(self, path: "str | PathLike[str]") -> None:
        """Write a small JSON file that `load_method` reads."""
        from .._files import write_stored

        fields = self.to_dict()
        write_stored(path, fields.pop("format"), fields.pop("version"), fields)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Method cannot be changed; use replace()")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("a Method cannot be changed; use replace()")

    def __reduce__(self) -> tuple[object, ...]:
        follows = self.numbers.follows_school, self.numbers.follows_calendar
        return _unpickled, (self.settings, *follows)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Method) and self._values() == other._values())

    def _values(self) -> "list[object]":
        """The settings, with a calendar that has a name of its own given by that name."""
        calendar = self.numbers.calendar or self.calendar
        return [calendar if key == "calendar" else getattr(self, key) for key in KEYWORDS]

    def __hash__(self) -> int:
        return hash((self.name, self.numbers.angles_deg, self.numbers.shifts_s))

    def __repr__(self) -> str:
        unshown = ("title", "source", "checked", "table")
        shown = {key: each for key, each in self.settings.items() if key not in unshown}
        return f"Method({', '.join(f'{key}={value!r}' for key, value in shown.items())})"


class _Setting:
    """Reads one setting from a method's record on first use. On the class, it is the default."""

    def __init__(self, key: str) -> None:
        self.key = key

    def __get__(self, method: Method | None, owner: type) -> "Any":
        from .settings import default_value, keyword_value

        if self.key in MOSQUE_DEFAULTS:
            own = method._mosque.settings if method and method._mosque else {}
            value = own.get(self.key, MOSQUE_DEFAULTS[self.key])
        else:
            value = None if method is None else keyword_value(method._described(), self.key)
            value = default_value(self.key) if value is None else value
        value = read_only(value) if isinstance(value, dict) else value
        if method is not None:
            vars(method)[self.key] = value
        return value


KEYWORDS = tuple(key for key in Method.__annotations__ if key != "numbers" and key[0] != "_")
for _key in KEYWORDS:
    setattr(Method, _key, _Setting(_key))


def _mosque_of(given: "Mapping[str, Any]", base: Method | None) -> "MosquePart | None":
    own = {key: value for key, value in given.items() if key in MOSQUE_DEFAULTS}
    if not own and not (base and base._mosque):
        return None
    from .mosque import MosquePart, displaced

    mosque = MosquePart(
        displaced(base._mosque.settings, base, given) if base and base._mosque else own
    )
    return mosque if mosque.settings else None


def _is_a_countrys(calendar: object) -> bool:
    """Tells the commonest names without loading the calendars, which a day may never need."""
    from .._countries import COUNTRY_CODES

    if not isinstance(calendar, str) or not (calendar.islower() and calendar.isascii()):
        return False
    return calendar.startswith("country_") and calendar[8:].upper() in COUNTRY_CODES


def method_of_preset(numbers: CoreMethod) -> Method:
    """The method for a record from the core's presets or countries."""
    return object.__new__(Method)._hold(numbers, None, None, True)


def load_method(path: "str | PathLike[str]") -> Method:
    """Read a file written by `Method.save` or by one of the trainer's fitting commands."""
    from .._files import read_json

    values: Any = read_json(path, FILE_KIND)
    try:
        return Method.from_dict(values)
    except UfuqError as error:
        raise UfuqError(f"{path}: {error}") from None


def _unpickled(settings: "dict[str, Any]", follows_school: bool, follows_calendar: bool) -> Method:
    method = Method(**settings)
    method.numbers.follows_school = follows_school
    method.numbers.follows_calendar = follows_calendar
    return method
