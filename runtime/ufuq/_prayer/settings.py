"""Passes a method's keywords to the core by name, and reads them back."""

from datetime import date

from .._dates import checked_date, date_of
from .._errors import UfuqError, unknown_name
from ..core import settings as setters
from ..core.layout import FAJR
from ..core.method import table
from ..core.method.checks import UNKNOWN_PART, fault_message
from ..core.method.fields import NO_SLOT, stored_number, stored_text
from ..core.method.record import Method as CoreMethod
from ..core.method.values import NO_VALUE, entry_at, entry_count
from ..core.setting_changes import finish_changes

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    Settings = dict[str, Any]

SETTING_NAMES = tuple(key for key, _, _, _ in table.SETTINGS)
_ROWS = {key: row for row, key in enumerate(SETTING_NAMES)}
_DEFAULTS = CoreMethod()
_LONGEST_LIST = 100  # more than any setting takes


def choices(key: str) -> tuple[str, ...]:
    """The words that a setting takes."""
    return tuple(word for setting, word, _ in table.CHOICES if setting == key)


def for_time(setting: "Any", time: str, default: "Any") -> "Any":
    """The value for one time, of a setting that is one value or a mapping of times to values."""
    return setting.get(time, default) if hasattr(setting, "get") else setting


def built(
    settings: "Mapping[str, object]",
    base: CoreMethod | None = None,
    version: int = setters.FILE_VERSION,
) -> CoreMethod:
    """The core's method for these settings, with any others from `base`."""
    draft = setters.Draft()
    _raise_for(setters.start_file(draft, version))
    for key, value in settings.items():
        if not hasattr(value, "items"):
            _give(draft, key, "", value)
            continue
        parts = list(value.items())
        if not parts:
            _check(setters.set_empty(draft, key), key, "", value)
        for part, each in parts:
            if not (isinstance(part, str) and part):
                _check(UNKNOWN_PART, key, part, each)
            _give(draft, key, part, each)
    _raise_for(setters.finish(draft) if base is None else finish_changes(draft, base))
    return draft.method


def _raise_for(fault: int) -> None:
    if fault:
        raise UfuqError(fault_message(fault))


def _give(draft: setters.Draft, key: str, part: str, value: "Any") -> None:
    _, parts, _, (kind, _, _, _) = table.SETTINGS[_ROWS[key]]
    takes_list = kind == table.NUMBERS or (table.has_part(parts, table.ANGLE_PART) and not part)
    if value is None and not part:
        _check(setters.set_null(draft, key), key, part, value)
    elif takes_list and (items := _items(value)) is not None:
        if not items:
            _check(0 if part else setters.set_empty(draft, key), key, part, value)
        for item in items:
            _check(_set(draft, key, part, item), key, part, value)
    else:
        _check(_set(draft, key, part, value), key, part, value)


def _items(value: "Any") -> "list[Any] | None":
    if isinstance(value, str | bytes | set | frozenset) or hasattr(value, "items"):
        return None
    try:
        return list(value) if len(value) <= _LONGEST_LIST else None
    except TypeError:
        return None


def _set(draft: setters.Draft, key: str, part: str, value: "Any") -> int:
    if isinstance(value, date) and key == "fajr_angle_before":
        value = checked_date(value).isoformat()
    if isinstance(value, bool):
        return setters.set_flag(draft, key, part, value)
    if isinstance(value, str) and (value.isprintable() or not any(map(_is_control, value))):
        return setters.set_text(draft, key, part, str(value))
    try:
        number = float(value) if hasattr(value, "__float__") else float("nan")
    except (OverflowError, TypeError, ValueError):
        number = float("nan")  # which no setting takes
    return setters.set_number(draft, key, part, number)


def _is_control(character: str) -> bool:
    """Narrower than `isprintable`, which refuses Persian's joiners and no-break spaces."""
    return (
        character < " "
        or "\x7f" <= character <= "\x9f"
        or character in "\u2028\u2029"
        or "\ud800" <= character <= "\udfff"
    )


def _check(fault: int, key: str, part: str, value: object) -> None:
    if not fault:
        return
    _, parts, _, (kind, _, _, _) = table.SETTINGS[_ROWS[key]]
    if fault == UNKNOWN_PART:
        known = [name for each, name in enumerate(table.PART_NAMES) if table.has_part(parts, each)]
        raise unknown_name(f"time in {key}", part, known)
    name = f"{key}[{part:.80}]" if part and parts else key
    if kind == table.WORD and (parts or not part):
        words = [
            word for word in choices(key) if not (key == "rounding" and part and word == "none")
        ]
        raise unknown_name(name, value, words)
    if kind == table.NUMBER and not parts and not hasattr(value, "__float__"):
        raise UfuqError(f"{name} must be a number, not {shown(value)}")
    raise UfuqError(f"{name} {fault_message(fault)}, not {shown(value)}")


def shown(value: object) -> str:
    """A value that was refused, short enough for a message."""
    try:
        return f"{value:g}" if isinstance(value, float) else f"{value!r:.80}"
    except (RecursionError, ValueError):  # nested too deeply, or an integer of too many digits
        return f"this {type(value).__name__}"


def json_value(method: CoreMethod, key: str) -> "Any":
    """A setting as JSON holds it; None if it has its default."""
    row = _ROWS[key]
    parts: Settings = {}
    for place in range(entry_count(method, row)):
        _, part, kind, number, text = entry_at(method, _DEFAULTS, row, place)
        if kind == table.NUMBERS:
            parts.setdefault(part, []).append(number)
        elif kind == table.DATE:
            parts[part] = date_of(int(number)).isoformat()
        elif kind != NO_VALUE:
            by_kind = {table.TEXT: text, table.FLAG: bool(number), table.WHOLE_NUMBER: int(number)}
            parts[part] = by_kind.get(kind, number)
    return parts.get("", parts or None)


def keyword_value(method: CoreMethod, key: str) -> "Any":
    """A setting as `Method`'s keyword takes it; None if it has its default."""
    value = json_value(method, key)
    if not isinstance(value, dict):
        return value
    if "date" in value:
        return date.fromisoformat(value["date"]), value["angle"]
    if "latitude" in value:
        return value["latitude"], value["angle"]
    return {part: tuple(each) if isinstance(each, list) else each for part, each in value.items()}


def default_value(key: str) -> "Any":
    """What a setting is when it is not given."""
    _, parts, traits, (kind, _, _, _) = table.SETTINGS[_ROWS[key]]
    if traits & table.OPTIONAL:
        return None
    if kind == table.TEXT:
        return stored_text(_DEFAULTS, key)
    if parts and not traits & table.SHARED:
        return {}
    number = stored_number(_DEFAULTS, key, FAJR if parts else NO_SLOT)
    if kind == table.WORD:
        return table.word_of_code(key, int(number))
    if kind in (table.FLAG, table.FLAG_OR_NUMBER):
        return False
    return int(number) if kind == table.WHOLE_NUMBER else number
