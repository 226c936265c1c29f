"""Reads a method's settings back, as the JSON values that would build it again."""

from .fields import default_text, stored_number, stored_text
from .lookup import has_parts, has_trait, part_name, setting_key, setting_kind, word_of_code
from .record import AMPLITUDES, NEVER_DEG, Method
from .table import (
    DATE,
    DEFAULT_NUMBERS,
    FLAG,
    FLAG_OR_NUMBER,
    IN_FILES_ONLY,
    NUMBER,
    NUMBERS,
    PAIR,
    PART_COUNTS,
    SETTING_COUNT,
    SHARED,
    SINCE_VERSIONS,
    TEXT,
    UNSET_BY_DEFAULT,
    WHOLE_NUMBER,
    WORD,
)

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

FILE_FORMAT: "Final" = "ufuq-method"
_OLDEST_WRITTEN_VERSION: "Final" = 2
# These two stand before the first setting.
_FORMAT_ROW: "Final" = -2
_VERSION_ROW: "Final" = -1


class Entries:
    """Goes through a method's values, one for each call of `next_entry`.

    is_whole: whether to give every value that is set, each part by its name. Otherwise they are a
        method file's: its format, its version, and then what differs from the defaults
    row: the setting that is being read
    end_row: the one to stop at
    slot: the next of its values
    key: the setting's name
    part: the value's key in a nested object; empty if it is the setting's whole value
    kind: `NUMBER`, `WHOLE_NUMBER`, `TEXT`, `FLAG`, `DATE`, or `NUMBERS` for the next item of a list
    number: the number, 0 or 1 for a flag, or a date's day
    text: the text
    """

    __slots__ = ("end_row", "is_whole", "key", "kind", "number", "part", "row", "slot", "text")

    def __init__(self, is_whole: bool) -> None:
        self.is_whole = is_whole
        self.row: int = _FORMAT_ROW
        self.end_row: int = SETTING_COUNT
        self.slot = 0
        self.key = ""
        self.part = ""
        self.kind = 0
        self.number = 0.0
        self.text = ""


def setting_entries(row: int, is_whole: bool) -> Entries:
    """The values of one setting."""
    entries = Entries(is_whole)
    entries.row = row
    entries.end_row = row + 1
    return entries


def next_entry(entries: Entries, method: Method) -> bool:
    """Move on to the next value. False if there is none."""
    if entries.row < 0 and not entries.is_whole:
        _read_heading(entries, method)
        entries.row += 1
        return True
    entries.row = max(entries.row, 0)
    while entries.row < entries.end_row:
        row = entries.row
        is_one = not entries.is_whole and has_trait(row, SHARED) and _are_parts_equal(method, row)
        slots = 1 if is_one else _slot_count(method, row)
        while entries.slot < slots:
            slot = entries.slot
            entries.slot += 1
            if _is_listed(method, row, slot, entries.is_whole):
                _read_value(entries, method, slot, has_parts(row) and not is_one)
                return True
        entries.row += 1
        entries.slot = 0
    return False


def _slot_count(method: Method, row: int) -> int:
    """How many of a setting's slots can be in use."""
    if setting_kind(row) != NUMBERS:
        return PART_COUNTS[row]
    return PART_COUNTS[row] * AMPLITUDES if method.harmonics > 0 else 0


def is_default(method: Method, row: int, slot: int) -> bool:
    """Whether a slot has the value of a new method's."""
    if setting_kind(row) == TEXT:
        return stored_text(method, row, slot) == default_text(row)
    return stored_number(method, row, slot) == DEFAULT_NUMBERS[row]


def _read_heading(entries: Entries, method: Method) -> None:
    is_version = entries.row == _VERSION_ROW
    entries.key = "version" if is_version else "format"
    entries.kind = WHOLE_NUMBER if is_version else TEXT
    entries.number = float(_file_version(method)) if is_version else 0.0
    entries.text = "" if is_version else FILE_FORMAT


def _file_version(method: Method) -> int:
    """The oldest that has all of the method's settings, so that earlier releases open the file."""
    version = _OLDEST_WRITTEN_VERSION
    for row in range(SETTING_COUNT):
        for slot in range(PART_COUNTS[row] if SINCE_VERSIONS[row] > version else 0):
            if not is_default(method, row, slot):
                version = SINCE_VERSIONS[row]
    return version


def _is_listed(method: Method, row: int, slot: int, is_whole: bool) -> bool:
    if is_whole and has_trait(row, IN_FILES_ONLY):
        return False
    if is_whole and not has_trait(row, UNSET_BY_DEFAULT):
        return True
    if setting_kind(row) == NUMBERS:
        return _has_amplitude(method, row, slot)
    # A calendar that was chosen is written, or a country's would replace it on reading.
    if not method.follows_calendar and setting_key(row) == "calendar":
        return True
    # A date or a latitude counts only when its angle is set.
    return not is_default(method, row, 1 if has_trait(row, PAIR) else slot)


def _read_value(entries: Entries, method: Method, slot: int, is_by_part: bool) -> None:
    row = entries.row
    kind = setting_kind(row)
    entries.key = setting_key(row)
    entries.part = ""
    if is_by_part:
        entries.part = part_name(row, slot // AMPLITUDES if kind == NUMBERS else slot)
    entries.kind = DATE if entries.part == "date" else kind
    entries.number = stored_number(method, row, slot)
    entries.text = stored_text(method, row, slot)
    if kind == WORD:
        entries.kind = TEXT
        entries.text = word_of_code(entries.key, int(entries.number))
    elif kind == FLAG_OR_NUMBER and entries.number in (0.0, NEVER_DEG):
        entries.kind = FLAG
        entries.number = 1.0 if entries.number == 0.0 else 0.0
    elif kind == FLAG_OR_NUMBER:
        entries.kind = NUMBER


def _are_parts_equal(method: Method, row: int) -> bool:
    for part in range(1, PART_COUNTS[row]):
        if stored_number(method, row, part) != stored_number(method, row, 0):
            return False
    return True


def _has_amplitude(method: Method, row: int, slot: int) -> bool:
    """Whether a slot's harmonic, or a later one of the same time, is in use."""
    for later in range(slot - slot % 2, slot - slot % AMPLITUDES + 2 * method.harmonics):
        if stored_number(method, row, later) != 0.0:
            return True
    return False
