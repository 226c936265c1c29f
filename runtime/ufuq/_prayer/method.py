"""A prayer method: its settings, and its stored form."""

from .._errors import UfuqError, unknown_name
from ..core.method.prepare import has_districts, needs_height, needs_the_date
from ..core.method.record import Method as CoreMethod
from .attributes import DEFAULTS, SettingAttributes

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Mapping
    from os import PathLike
    from typing import Any

    from .._hijri.calendar import Calendar
    from ..core.settings import Draft
    from .keywords import MethodSettings, Unpack

KEYWORDS = tuple(DEFAULTS)

read_only: "Any" = type(type.__dict__)  # types.MappingProxyType


class Method(SettingAttributes):
    """How an authority turns the Sun's path into clock times. Immutable.

    Its attributes are its keywords; docs/reference/settings.md explains each.
    """

    numbers: CoreMethod
    """The record that the core takes. It must not be changed."""
    _is_plain: bool
    """Whether the core's `usual_minutes` gives its six times."""
    _is_usual: bool
    """Whether they are whole minutes that need neither a mosque nor a calendar."""
    _lacks_texts: bool
    """Whether it is a preset whose title and source have yet to be loaded."""

    def __init__(self, /, **settings: "Unpack[MethodSettings]") -> None:
        self._build(settings)

    def _build(
        self, given: "Mapping[str, Any]", base: "Method | None" = None, file: "Draft | None" = None
    ) -> "Method":
        from ..core.method.lookup import NOT_FOUND, setting_row
        from ..core.setting_changes import finish_changes
        from ..core.settings import Draft, finish
        from .settings import give, parsed_mosque, raise_for

        draft = file or Draft()
        calendar = vars(base).get("calendar") if base else None
        for key, value in given.items():
            if key not in DEFAULTS and (not file or setting_row(key) == NOT_FOUND):
                raise unknown_name("method setting", key, KEYWORDS)
            if key == "calendar":
                calendar, value = value, _calendar_name(value)
            give(draft, key, value)
        raise_for(finish_changes(draft, base._described()) if base else finish(draft))
        if draft.method.has_mosque and not draft.method.mosque:
            draft.method.mosque = (parsed_mosque(draft),)
        return self._take_record(draft.method, calendar)

    def _take_record(
        self,
        numbers: CoreMethod,
        calendar: "str | Calendar | None",
        lacks_texts: bool = False,
    ) -> "Method":
        is_usual = numbers.rounds and not needs_the_date(numbers)
        is_plain = is_usual and not (
            numbers.has_seasons or needs_height(numbers) or has_districts(numbers)
        )
        vars(self).update(
            numbers=numbers,
            name=numbers.name,
            calendar=calendar or numbers.calendar,
            _is_plain=is_plain,
            _is_usual=is_usual,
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
            if value != DEFAULTS[key]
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
        from .settings import file_values

        values = file_values(self._described())
        if not isinstance(self.calendar, str):
            from .._hijri.stored import calendar_to_json

            values["calendar"] = calendar_to_json(self.calendar)
        return values

    @classmethod
    def from_dict(cls, values: "Mapping[str, Any]") -> "Method":
        """The method that `to_dict` gave these values for, in this release or an earlier one."""
        from .settings import opened_file

        settings = dict(values) if hasattr(values, "items") else {}
        draft = opened_file(settings.pop("format", None), settings.pop("version", None))
        if isinstance(settings.get("calendar"), dict):
            from .._hijri.stored import calendar_from_json

            settings["calendar"] = calendar_from_json(settings["calendar"])
        return object.__new__(cls)._build(settings, file=draft)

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
        from .settings import keyword_value

        value = None if method is None else keyword_value(method._described(), self.key)
        value = DEFAULTS[self.key] if value is None else value
        value = read_only(value) if isinstance(value, dict) else value
        if method is not None:
            vars(method)[self.key] = value
        return value


for _key in KEYWORDS:
    setattr(Method, _key, _Setting(_key))


def _calendar_name(calendar: "str | Calendar") -> str:
    """The core stores only a name, which is empty for a calendar that has none of its own."""
    if isinstance(calendar, str) and _is_a_countrys(calendar):
        return calendar
    from .._hijri.registry import get_calendar, is_named

    found = get_calendar(calendar)
    return calendar if isinstance(calendar, str) else found.name if is_named(found) else ""


def _is_a_countrys(calendar: str) -> bool:
    """Tells the commonest names without loading the calendars, which a day may never need."""
    from .._countries import COUNTRY_CODES

    if not (calendar.islower() and calendar.isascii()):
        return False
    return calendar.startswith("country_") and calendar[8:].upper() in COUNTRY_CODES


def method_of_preset(numbers: CoreMethod) -> Method:
    """The method for a record from the core's presets or countries."""
    return object.__new__(Method)._take_record(numbers, None, True)


def load_method(path: "str | PathLike[str]") -> Method:
    """Read a file written by `Method.save` or by one of the trainer's fitting commands."""
    from .._files import read_json

    values: Any = read_json(path)
    try:
        return Method.from_dict(values)
    except UfuqError as error:
        raise UfuqError(f"{path}: {error}") from None


def _unpickled(settings: "dict[str, Any]", follows_school: bool, follows_calendar: bool) -> Method:
    from ..core.method.table import NEWEST_FILE_VERSION
    from ..core.method.values import FILE_FORMAT
    from .settings import opened_file

    draft = opened_file(FILE_FORMAT, NEWEST_FILE_VERSION)
    method = object.__new__(Method)._build(settings, file=draft)
    method.numbers.follows_school = follows_school
    method.numbers.follows_calendar = follows_calendar
    return method
