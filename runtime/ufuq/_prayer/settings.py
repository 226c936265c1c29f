"""Passes a method's keywords to the core by name, and reads them back."""

from datetime import date

from .._dates import checked_date, date_of
from .._errors import UfuqError, unknown_name
from ..core import settings as setters
from ..core.method import table
from ..core.method.checks import UNKNOWN_PART, UNKNOWN_VERSION, fault_message
from ..core.method.lookup import has_parts, has_trait, part_name, setting_kind, setting_row
from ..core.method.values import Entries, next_entry, setting_entries

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any

    from ..core.method.parsed_mosque import Mosque
    from ..core.method.record import Method as CoreMethod

_LONGEST_LIST = 100  # more than any setting takes


def choices(key: str) -> tuple[str, ...]:
    """The words that a setting takes."""
    return tuple(word for setting, word, _ in table.CHOICES if setting == key)


def for_time(setting: "Any", time: str, default: "Any") -> "Any":
    """The value for one time, of a setting that is one value or a mapping of times to values."""
    return setting.get(time, default) if hasattr(setting, "get") else setting


def raise_for(fault: int) -> None:
    """Raise for a fault of a whole method."""
    if fault:
        raise UfuqError(fault_message(fault))


def opened_file(file_format: object, version: object) -> setters.Draft:
    """A draft for the settings of a file with this heading."""
    draft = setters.Draft()
    number = 0.0 if isinstance(version, bool) else _as_number(version)
    fault = setters.open_file(draft, file_format if isinstance(file_format, str) else "", number)
    if fault == UNKNOWN_VERSION:
        raise UfuqError(f"it has format version {_shown(version)}; {fault_message(fault)}")
    raise_for(fault)
    return draft


def parsed_mosque(draft: setters.Draft) -> "Mosque":
    """The rules and the table of a finished draft."""
    from ..core.method.parsed_mosque import Mosque
    from ..core.mosque import columns as faults
    from ..core.mosque.changes import finish_mosque

    mosque = Mosque()
    fault, key, part, text = finish_mosque(draft, mosque)
    if not fault:
        return mosque
    setting = f"{key}[{part!r}]" if part else key
    rest = text[mosque.fault_at :].strip(" ,")
    is_in_words = faults.UNKNOWN_WORDS <= fault <= faults.BAD_DATE or fault == faults.SAID_TWICE
    where = f" at {rest!r:.60}" if rest and is_in_words else f" {text!r:.60}"
    raise UfuqError(f"{setting}{where}: {faults.MOSQUE_FAULTS[fault]}")


def give(draft: setters.Draft, key: str, value: "Any", part: "Any" = "") -> None:
    """Pass a setting's value to the core, which decides whether it takes that."""
    if not isinstance(part, str):
        fault = UNKNOWN_PART
    elif type(value) is float:
        fault = setters.set_number(draft, key, part, value)
    elif isinstance(value, str):
        fault = setters.set_text(draft, key, part, _whole_characters(value, draft))
    elif hasattr(value, "items"):
        fault = setters.start_object(draft, key, part)
        for name, each in () if fault else value.items():
            give(draft, key, each, name)
    elif (items := _items(value)) is not None:
        fault = setters.start_list(draft, key, part)
        for item in () if fault else items:
            give(draft, key, item, part)
    elif value is None:
        fault = setters.clear_part(draft, key, part)
    elif isinstance(value, bool):
        fault = setters.set_flag(draft, key, part, value)
    elif isinstance(value, date) and has_trait(setting_row(key), table.PAIR):
        fault = setters.set_text(draft, key, part, checked_date(value).isoformat())
    else:
        fault = setters.set_number(draft, key, part, _as_number(value))
    if fault:
        raise _refusal(fault, key, part, value)


def _items(value: "Any") -> "list[Any] | None":
    if isinstance(value, (int, bytes, set, frozenset)):
        return None
    try:
        return list(value) if len(value) <= _LONGEST_LIST else None
    except (OverflowError, TypeError):
        return None


def _whole_characters(text: str, draft: setters.Draft) -> str:
    """JavaScript can store half of a surrogate pair, which could not be printed or saved."""
    if text.isascii():
        return str(text)
    errors = "replace" if draft.version else "surrogatepass"
    return text.encode("utf-16", "surrogatepass").decode("utf-16", errors)


def _as_number(value: "Any") -> float:
    """NaN, which no setting takes, for anything else."""
    try:
        return float(value) if hasattr(value, "__float__") else float("nan")
    except (OverflowError, TypeError, ValueError):
        return float("nan")


def _refusal(fault: int, key: str, part: str, value: object) -> UfuqError:
    row = setting_row(key)
    kind, by_part = setting_kind(row), has_parts(row)
    if fault == UNKNOWN_PART:
        known = [part_name(row, each) for each in range(table.PART_COUNTS[row])]
        return unknown_name(f"time in {key}", part, known)
    name = f"{key}[{part:.80}]" if part and by_part else key
    if kind == table.WORD:
        words = [
            word for word in choices(key) if not (key == "rounding" and part and word == "none")
        ]
        return unknown_name(name, value, words)
    if kind == table.NUMBER and not by_part and not hasattr(value, "__float__"):
        return UfuqError(f"{name} must be a number, not {_shown(value)}")
    return UfuqError(f"{name} {fault_message(fault)}, not {_shown(value)}")


def _shown(value: object) -> str:
    """A value that was refused, short enough for a message."""
    try:
        return f"{value:g}" if isinstance(value, float) else f"{value!r:.80}"
    except (RecursionError, ValueError):  # nested too deeply, or an integer of too many digits
        return f"this {type(value).__name__}"


def file_values(method: "CoreMethod") -> "dict[str, Any]":
    """What the method's file holds."""
    return _json_values(method, Entries(False))


def keyword_value(method: "CoreMethod", key: str) -> "Any":
    """A setting as `Method`'s keyword takes it; None if it has its default."""
    value = _json_values(method, setting_entries(setting_row(key), False)).get(key)
    if not isinstance(value, dict):
        return value
    if "date" in value:
        return date.fromisoformat(value["date"]), value["angle"]
    if "latitude" in value:
        return value["latitude"], value["angle"]
    return {part: tuple(each) if isinstance(each, list) else each for part, each in value.items()}


def _json_values(method: "CoreMethod", entry: Entries) -> "dict[str, Any]":
    values: dict[str, Any] = {}
    while next_entry(entry, method):
        holder = values.setdefault(entry.key, {}) if entry.part else values
        name, number = entry.part or entry.key, entry.number
        if entry.kind == table.NUMBERS:
            holder.setdefault(name, []).append(number)
        elif entry.kind == table.DATE:
            holder[name] = date_of(int(number)).isoformat()
        else:
            plain = {table.FLAG: bool(number), table.WHOLE_NUMBER: int(number)}
            holder[name] = entry.text if entry.kind == table.TEXT else plain.get(entry.kind, number)
    return values
