"""Builds a method from settings that are given by name, as JSON gives them.

Make a `Draft`, and call one setter for each value. Its `part` is the key within a nested object,
or empty. Then call `finish`, or `setting_changes.finish_changes` to keep the rest of another
method, and take `draft.method`. Each call gives a fault for `fault_message`, or 0.
"""

from math import isnan

from .civil import day_of_date, days_in_month
from .layout import DIYANET, NEAREST_LATITUDE, TIMES, TWILIGHT_ANGLE
from .method.characters import is_one_line
from .method.checks import (
    BAD_VALUE,
    HALF_A_FAJR_CHANGE,
    HALF_A_FAR_ISHA,
    NEEDS_PARTS,
    NO_FAULT,
    NOT_A_METHOD_FILE,
    TAKES_ONE_VALUE,
    UNKNOWN_PART,
    UNKNOWN_SETTING,
    UNKNOWN_VERSION,
    UNPAIRED_HARMONIC,
    check_method,
)
from .method.fields import store_number, store_text
from .method.lookup import (
    NOT_FOUND,
    code_of_word,
    greatest_value,
    has_parts,
    has_trait,
    least_value,
    part_name,
    part_named,
    setting_key,
    setting_kind,
    setting_row,
)
from .method.prepare import has_night_rule, prepare
from .method.record import AMPLITUDES, NEVER_DEG, NO_ROUNDING, UNSET, Method
from .method.table import (
    FLAG,
    FLAG_OR_NUMBER,
    NEWEST_FILE_VERSION,
    NUMBER,
    NUMBERS,
    OF_MOSQUE,
    OPTIONAL,
    PAIR,
    PART_COUNTS,
    SETTING_COUNT,
    SHARED,
    TEXT,
    WHOLE_NUMBER,
    WORD,
)
from .method.values import FILE_FORMAT, is_default
from .sky.sun import ABSENT
from .twilight.codes import OBSERVED, OBSERVED_RED, OBSERVED_RED_V1, OBSERVED_V1

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

# Above the bits of its parts, how a setting was given as a whole.
AS_ONE_VALUE: "Final" = 1 << 26
AS_NULL: "Final" = 1 << 27
_AS_OBJECT: "Final" = 1 << 28
_AS_LIST: "Final" = 1 << 29
_BOTH_PARTS: "Final" = 3
_ALL_PARTS: "Final" = -2  # in place of a part's number


class Draft:
    """A method that is being put together.

    method: the result, once the draft is finished
    given: for each row of `SETTINGS`, the bits of the parts that were given
    amplitudes: how many of its `seasonal_minutes` each time has so far
    version: of the file that is being read; 0 if the settings come from a call
    row: of the setting that was named last
    """

    __slots__ = ("amplitudes", "given", "method", "row", "version")

    def __init__(self) -> None:
        self.method: Method = Method()
        self.given: list[int] = [0] * SETTING_COUNT
        self.amplitudes: list[int] = [0] * TIMES
        self.version: int = 0
        self.row: int = 0


def open_file(draft: Draft, file_format: str, version: float) -> int:
    """Take a method file's "format" and "version". Call it before any setter."""
    if file_format != FILE_FORMAT:
        return NOT_A_METHOD_FILE
    if not 1.0 <= version <= NEWEST_FILE_VERSION or version % 1.0 != 0.0:
        return UNKNOWN_VERSION
    draft.version = int(version)
    if draft.version == 1:
        draft.method.dawn.night_rule = TWILIGHT_ANGLE
        draft.method.dusk.night_rule = TWILIGHT_ANGLE
    return NO_FAULT


def set_number(draft: Draft, key: str, part: str, number: float) -> int:
    return _set(draft, key, part, NUMBER, number, "")


def set_text(draft: Draft, key: str, part: str, text: str) -> int:
    return _set(draft, key, part, TEXT, 0.0, text)


def set_flag(draft: Draft, key: str, part: str, flag: bool) -> int:
    return _set(draft, key, part, FLAG, 1.0 if flag else 0.0, "")


def set_null(draft: Draft, key: str) -> int:
    """Leave an optional setting out, whatever the method that is being changed has for it."""
    return clear_part(draft, key, "")


def clear_part(draft: Draft, key: str, part: str) -> int:
    """Put one part of a setting back to its default. Without a part, this is `set_null`."""
    row = _row_of(draft, key)
    if row == NOT_FOUND:
        return UNKNOWN_SETTING
    if part == "":
        return _mark_whole(draft, row, AS_NULL) if has_trait(row, OPTIONAL) else BAD_VALUE + row
    # In an object, a part that is not wanted is left out, and null is a mistake for a number.
    is_in_object = draft.given[row] & _AS_OBJECT != 0
    if has_trait(row, PAIR) or (is_in_object and setting_kind(row) != TEXT):
        return BAD_VALUE + row
    return _mark_part(draft, row, part_named(row, part))


def start_object(draft: Draft, key: str, part: str) -> int:
    """Say that the parts that follow are all that a setting has: the others get their defaults."""
    row = _row_of(draft, key)
    if row == NOT_FOUND:
        return UNKNOWN_SETTING
    return _mark_whole(draft, row, _AS_OBJECT) if has_parts(row) and part == "" else BAD_VALUE + row


def start_list(draft: Draft, key: str, part: str) -> int:
    """Say that the values that follow are a list's items."""
    row = _row_of(draft, key)
    if row == NOT_FOUND:
        return UNKNOWN_SETTING
    is_numbers = setting_kind(row) == NUMBERS
    if part != "":
        return _mark_part(draft, row, part_named(row, part)) if is_numbers else BAD_VALUE + row
    if is_numbers or has_trait(row, PAIR):
        return _mark_whole(draft, row, _AS_LIST)
    return NEEDS_PARTS if has_parts(row) and not has_trait(row, SHARED) else BAD_VALUE + row


def was_given(draft: Draft, key: str) -> bool:
    return draft.given[setting_row(key)] != 0


def finish(draft: Draft) -> int:
    """Check the settings together, and make `draft.method` ready for use.

    If it `has_mosque`, `mosque.changes.finish_mosque` comes next.
    """
    for count in draft.amplitudes:
        if count % 2 == 1:
            return UNPAIRED_HARMONIC
    if _lacks_half(draft, "fajr_angle_before"):
        return HALF_A_FAJR_CHANGE
    if _lacks_half(draft, "isha_angle_beyond"):
        return HALF_A_FAR_ISHA
    # Only a plain "none" turns the polar rule off too.
    by_time = draft.given[setting_row("high_latitude")] & _BOTH_PARTS != 0
    if by_time and draft.method.polar == UNSET and not has_night_rule(draft.method):
        draft.method.polar = NEAREST_LATITUDE
    if was_given(draft, "calendar"):
        draft.method.follows_calendar = False
    if was_given(draft, "asr_factor"):
        draft.method.follows_school = False
    if draft.version == 1:
        _upgrade(draft.method)
    draft.method.has_mosque = _has_mosque_settings(draft)
    if draft.method.has_mosque:
        from .method.table_checks import update_table_checks

        update_table_checks(draft.method, draft.version != 0)
    prepare(draft.method)
    return check_method(draft.method)


def _lacks_half(draft: Draft, key: str) -> bool:
    given = draft.given[setting_row(key)]
    return given not in (0, AS_NULL) and given & _BOTH_PARTS != _BOTH_PARTS


def _has_mosque_settings(draft: Draft) -> bool:
    for row in range(SETTING_COUNT):
        if (draft.given[row] != 0 or draft.method.has_mosque) and has_trait(row, OF_MOSQUE):
            for part in range(PART_COUNTS[row]):
                if not is_default(draft.method, row, part):
                    return True
    return False


def _upgrade(method: Method) -> None:
    """Say in today's words what a version 1 file meant."""
    if method.twilight_model == OBSERVED:
        method.twilight_model = OBSERVED_V1
    elif method.twilight_model == OBSERVED_RED:
        method.twilight_model = OBSERVED_RED_V1
    # Diyanet's rule for Europe has its own Isha angle, which such a file could not state.
    if method.dusk.night_rule == DIYANET and method.dusk.angle == 17.0:
        method.far_isha_latitude = 44.5
        method.far_isha_angle = 16.0


def _row_of(draft: Draft, key: str) -> int:
    """`setting_row`, searching on from the last setting: a file has them in the table's order."""
    row = draft.row
    while setting_key(row) != key:
        row = (row + 1) % SETTING_COUNT
        if row == draft.row:
            return NOT_FOUND
    draft.row = row
    return row


def _mark_whole(draft: Draft, row: int, way: int) -> int:
    if draft.given[row] != 0:
        return TAKES_ONE_VALUE
    draft.given[row] = way
    return NO_FAULT


def _mark_part(draft: Draft, row: int, part: int) -> int:
    if part == NOT_FOUND:
        return UNKNOWN_PART if has_parts(row) else BAD_VALUE + row
    if draft.given[row] & (1 << part | AS_ONE_VALUE | AS_NULL) != 0:
        return TAKES_ONE_VALUE
    draft.given[row] |= 1 << part
    return NO_FAULT


def _set(draft: Draft, key: str, name: str, given_kind: int, number: float, text: str) -> int:
    row = _row_of(draft, key)
    if row == NOT_FOUND:
        return UNKNOWN_SETTING
    part = _ALL_PARTS
    if name != "" or draft.given[row] & _AS_OBJECT != 0:
        part = part_named(row, name)
    elif has_trait(row, PAIR):
        part = draft.given[row] & 1  # the two may come in turn, without their names
    elif has_parts(row) and not has_trait(row, SHARED):
        return NEEDS_PARTS
    kind = setting_kind(row)
    if kind != NUMBERS or part < 0 or draft.given[row] >> part & 1 == 0:
        is_whole = part == _ALL_PARTS
        fault = _mark_whole(draft, row, AS_ONE_VALUE) if is_whole else _mark_part(draft, row, part)
        if fault != NO_FAULT:
            return fault
    if kind == TEXT:
        is_stored = given_kind == TEXT and _store_text(draft, row, max(part, 0), text)
        return NO_FAULT if is_stored else BAD_VALUE + row
    value = _as_stored(row, part, kind, given_kind, number, text)
    if isnan(value) or (kind == NUMBERS and draft.amplitudes[part] == AMPLITUDES):
        return BAD_VALUE + row
    if kind == NUMBERS:
        store_number(draft.method, row, part * AMPLITUDES + draft.amplitudes[part], value)
        draft.amplitudes[part] += 1
    elif part != _ALL_PARTS:
        store_number(draft.method, row, part, value)
    else:
        for each in range(PART_COUNTS[row]):
            store_number(draft.method, row, each, value)
    return NO_FAULT


def _store_text(draft: Draft, row: int, part: int, text: str) -> bool:
    longest = int(greatest_value(row))
    if not has_trait(row, OF_MOSQUE):
        store_text(draft.method, row, part, text)
        return is_one_line(text, longest, draft.version != 0)
    # `finish_mosque` reads these. A blank one is left out, but blank seasons mean "never seen".
    if len(text) > longest or not _is_blank(text):
        store_text(draft.method, row, part, text)
    elif setting_key(row) == "seasons":
        store_text(draft.method, row, part, " ")
    return True


def _is_blank(text: str) -> bool:
    size = len(text)
    at = 0
    while at < size and ord(text[at]) <= ord(" "):
        at += 1
    return at == size


def _as_stored(row: int, part: int, kind: int, given_kind: int, number: float, text: str) -> float:
    """A value as the method stores it; absent if the setting does not take it."""
    if kind == WORD:
        key = setting_key(row)
        code = code_of_word(key, text)
        # A day is in whole minutes, or none of it is.
        is_partly_unrounded = key == "rounding" and code == NO_ROUNDING and part != _ALL_PARTS
        return ABSENT if code == NOT_FOUND or is_partly_unrounded else float(code)
    if part == 0 and has_trait(row, PAIR):
        if part_name(row, part) == "date":
            return _day_written(text)
        return number if given_kind == NUMBER and 0.0 <= number <= 90.0 else ABSENT
    if given_kind == FLAG and kind == FLAG_OR_NUMBER:
        return 0.0 if number != 0.0 else NEVER_DEG
    if given_kind != (FLAG if kind == FLAG else NUMBER):
        return ABSENT
    is_taken = least_value(row) <= number <= greatest_value(row)
    return number if is_taken and (kind != WHOLE_NUMBER or number % 1.0 == 0.0) else ABSENT


def _day_written(text: str) -> float:
    """The day of a date such as 2008-12-29; absent for any other text."""
    if len(text) != 10:
        return ABSENT
    digits = 0
    for index in range(10):
        character = ord(text[index])
        if index in (4, 7):
            if character != 45:  # a hyphen
                return ABSENT
        elif 48 <= character <= 57:
            digits = 10 * digits + character - 48
        else:
            return ABSENT
    year = digits // 10000
    month = digits // 100 % 100
    day = digits % 100
    if year < 1 or not 1 <= month <= 12 or not 1 <= day <= days_in_month(year, month):
        return ABSENT
    return float(day_of_date(year, month, day))
