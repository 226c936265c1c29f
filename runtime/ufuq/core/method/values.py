"""Reads a method's settings back, as the JSON values that would build it again.

For each row of `SETTINGS` and each of its `entry_count` places, `entry_at` gives one value, or
`NO_VALUE` where the setting has its default.
"""

from .fields import NO_SLOT, stored_number, stored_text
from .record import AMPLITUDES, NEVER_DEG, Method
from .table import (
    ANGLE_PART,
    DATE,
    DATE_PART,
    FLAG,
    FLAG_OR_NUMBER,
    NUMBER,
    NUMBERS,
    PART_NAMES,
    PARTS,
    SETTINGS,
    SHARED,
    SINGLE,
    TEXT,
    WORD,
    has_part,
    word_of_code,
)

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    Entry = tuple[str, str, int, float, str]
    """One value of a setting.

    key: the setting's name
    part: its key in a nested object; empty if it is the setting's whole value
    kind: `NO_VALUE`, `NUMBER`, `WHOLE_NUMBER`, `TEXT`, `FLAG`, `DATE`, or `NUMBERS` for the next
        item of a list
    number: the number, 0 or 1 for a flag, or a date's day
    text: the text
    """

NO_VALUE: "Final" = 0
_NO_ENTRY: "Entry" = ("", "", NO_VALUE, 0.0, "")


def entry_count(method: Method, row: int) -> int:
    """How many places a setting has."""
    key, parts, traits, values = SETTINGS[row]
    kind, _, _, _ = values
    if kind == NUMBERS:
        return len(method.seasonal_minutes) if method.harmonics > 0 else 0
    if parts == SINGLE or (traits & SHARED != 0 and _is_shared(method, key, parts)):
        return 1
    return PARTS


def entry_at(method: Method, defaults: Method, row: int, place: int) -> "Entry":
    """The value in one of a setting's places. `defaults` is a new `Method`."""
    key, parts, _, values = SETTINGS[row]
    kind, _, _, _ = values
    if kind == TEXT:
        text = stored_text(method, key)
        # A calendar that was chosen is written, or a country's would replace it on reading.
        is_chosen = key == "calendar" and not method.follows_calendar
        is_default = text == stored_text(defaults, key) and not is_chosen
        return _NO_ENTRY if is_default else (key, "", TEXT, 0.0, text)
    if kind == NUMBERS:
        if not _has_amplitude(method, place):
            return _NO_ENTRY
        return key, PART_NAMES[place // AMPLITUDES], NUMBERS, method.seasonal_minutes[place], ""
    if parts != SINGLE and not has_part(parts, place):
        return _NO_ENTRY
    slot = NO_SLOT if parts == SINGLE else place
    # A date or a latitude counts only when its angle is set.
    telling = ANGLE_PART if has_part(parts, ANGLE_PART) else slot
    if stored_number(method, key, telling) == stored_number(defaults, key, telling):
        return _NO_ENTRY
    part = "" if entry_count(method, row) == 1 else PART_NAMES[place]
    number = stored_number(method, key, slot)
    if kind == WORD:
        return key, part, TEXT, 0.0, word_of_code(key, int(number))
    if kind == FLAG_OR_NUMBER:
        if number in (0.0, NEVER_DEG):
            return key, part, FLAG, 1.0 if number == 0.0 else 0.0, ""
        kind = NUMBER
    return key, part, DATE if slot == DATE_PART else kind, number, ""


def _is_shared(method: Method, key: str, parts: int) -> bool:
    """Whether every part has the value of Fajr's, which is the first."""
    for part in range(1, PARTS):
        if has_part(parts, part) and stored_number(method, key, part) != stored_number(
            method, key, 0
        ):
            return False
    return True


def _has_amplitude(method: Method, slot: int) -> bool:
    """Whether a slot's harmonic, or a later one of the same time, is in use."""
    for later in range(slot - slot % 2, slot - slot % AMPLITUDES + AMPLITUDES):
        if method.seasonal_minutes[later] != 0.0:
            return True
    return False
