"""Builds a method from settings that are given by name, as JSON gives them.

Make a `Draft`, and call one setter for each value. Its `part` is the key within a nested object,
or empty. Pass a list one item at a time. Then call `finish`, or `setting_changes.finish_changes` to
keep the rest
of another method, and take `draft.method`. Each call gives a fault for `fault_message`, or 0.
"""

from math import isnan

from .civil import day_of_date, days_in_month
from .layout import DIYANET, NEAREST_LATITUDE, TIMES, TWILIGHT_ANGLE
from .method.checks import (
    BAD_VALUE,
    HALF_A_FAJR_CHANGE,
    HALF_A_FAR_ISHA,
    NEEDS_PARTS,
    NO_FAULT,
    TAKES_ONE_VALUE,
    UNKNOWN_PART,
    UNKNOWN_SETTING,
    UNKNOWN_VERSION,
    UNPAIRED_HARMONIC,
    check_method,
)
from .method.fields import NO_SLOT, store_number, store_text
from .method.record import AMPLITUDES, NEVER_DEG, UNROUNDED, UNSET, Method, has_night_rule, prepare
from .method.table import (
    ANGLE_PART,
    DATE_AND_ANGLE,
    DATE_PART,
    FLAG,
    FLAG_OR_NUMBER,
    LATITUDE_AND_ANGLE,
    LATITUDE_PART,
    MOST_SETTINGS,
    NOT_FOUND,
    NUMBER,
    NUMBERS,
    OPTIONAL,
    PART_NAMES,
    PARTS,
    SETTINGS,
    SHARED,
    SINGLE,
    TEXT,
    WHOLE_NUMBER,
    WORD,
    code_of_word,
    has_part,
    setting_row,
)
from .sky.sun import ABSENT
from .twilight.codes import OBSERVED, OBSERVED_RED, OBSERVED_RED_V1, OBSERVED_V1

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

FILE_VERSION: "Final" = 2

# Beside the bits of its parts, how a setting was given.
AS_A_WHOLE: "Final" = 2048
AS_NOTHING: "Final" = 4096  # null, or an empty object


class Draft:
    """A method that is being put together.

    method: the result, once the draft is finished
    given: for each row of `SETTINGS`, the bits of the parts that were given
    amplitudes: how many of its `seasonal_minutes` each time has so far
    version: of the file that is being read
    """

    __slots__ = ("amplitudes", "given", "method", "version")

    def __init__(self) -> None:
        self.method: Method = Method()
        self.given: list[int] = [0] * MOST_SETTINGS
        self.amplitudes: list[int] = [0] * TIMES
        self.version: int = FILE_VERSION


def start_file(draft: Draft, version: int) -> int:
    """Take the defaults that a method file of that version relied on. Call it before any setter."""
    if not 1 <= version <= FILE_VERSION:
        return UNKNOWN_VERSION
    draft.version = version
    if version == 1:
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
    row = setting_row(key)
    if row == NOT_FOUND:
        return UNKNOWN_SETTING
    _, _, traits, _ = SETTINGS[row]
    return _set_nothing(draft, row, traits & OPTIONAL != 0)


def set_empty(draft: Draft, key: str) -> int:
    """Give each part of a setting its default: this is for an empty object."""
    row = setting_row(key)
    if row == NOT_FOUND:
        return UNKNOWN_SETTING
    _, parts, traits, _ = SETTINGS[row]
    return _set_nothing(draft, row, parts != SINGLE and traits & OPTIONAL == 0)


def was_given(draft: Draft, key: str) -> bool:
    return draft.given[setting_row(key)] != 0


def finish(draft: Draft) -> int:
    """Check the settings together, and make `draft.method` ready for use."""
    for count in draft.amplitudes:
        if count % 2 == 1:
            return UNPAIRED_HARMONIC
    if draft.given[setting_row("fajr_angle_before")] not in (0, AS_NOTHING, DATE_AND_ANGLE):
        return HALF_A_FAJR_CHANGE
    if draft.given[setting_row("isha_angle_beyond")] not in (0, AS_NOTHING, LATITUDE_AND_ANGLE):
        return HALF_A_FAR_ISHA
    # Only a plain "none" turns the polar rule off too.
    by_time = 0 < draft.given[setting_row("high_latitude")] < AS_A_WHOLE
    if by_time and draft.method.polar == UNSET and not has_night_rule(draft.method):
        draft.method.polar = NEAREST_LATITUDE
    if was_given(draft, "calendar"):
        draft.method.follows_calendar = False
    if was_given(draft, "asr_factor"):
        draft.method.follows_school = False
    if draft.version == 1:
        _upgrade(draft.method)
    prepare(draft.method)
    return check_method(draft.method)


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


def _set_nothing(draft: Draft, row: int, is_allowed: bool) -> int:
    if not is_allowed:
        return BAD_VALUE + row
    if draft.given[row] != 0:
        return TAKES_ONE_VALUE
    draft.given[row] = AS_NOTHING
    return NO_FAULT


def _set(draft: Draft, key: str, part_name: str, given_kind: int, number: float, text: str) -> int:
    row = setting_row(key)
    if row == NOT_FOUND:
        return UNKNOWN_SETTING
    _, parts, traits, values = SETTINGS[row]
    kind, _, _, _ = values
    part = NO_SLOT
    if len(part_name) > 0:
        part = _part_named(parts, part_name)
        if part == NOT_FOUND:
            return UNKNOWN_PART if parts != SINGLE else BAD_VALUE + row
    elif has_part(parts, ANGLE_PART):
        # The two parts may come as a list, with the angle last.
        part = DATE_PART if parts == DATE_AND_ANGLE else LATITUDE_PART
        if has_part(draft.given[row], part):
            part = ANGLE_PART
    elif parts != SINGLE and traits & SHARED == 0:
        return NEEDS_PARTS

    bit = AS_A_WHOLE if part == NO_SLOT else 1 << part
    clashes = draft.given[row] if part == NO_SLOT else draft.given[row] // AS_A_WHOLE
    if clashes != 0 or (draft.given[row] & bit != 0 and kind != NUMBERS):
        return TAKES_ONE_VALUE
    draft.given[row] |= bit

    if kind == TEXT:
        if given_kind != TEXT or not _is_one_line(text, row):
            return BAD_VALUE + row
        store_text(draft.method, key, text)
        return NO_FAULT
    value = _as_stored(row, part, given_kind, number, text)
    if isnan(value):
        return BAD_VALUE + row
    if kind == NUMBERS:
        if draft.amplitudes[part] == AMPLITUDES:
            return BAD_VALUE + row
        store_number(draft.method, key, part * AMPLITUDES + draft.amplitudes[part], value)
        draft.amplitudes[part] += 1
    elif part != NO_SLOT or parts == SINGLE:
        store_number(draft.method, key, part, value)
    else:
        for each in range(PARTS):
            if has_part(parts, each):
                store_number(draft.method, key, each, value)
    return NO_FAULT


def _part_named(parts: int, name: str) -> int:
    for part in range(PARTS):
        if has_part(parts, part) and PART_NAMES[part] == name:
            return part
    return NOT_FOUND


def _as_stored(row: int, part: int, given_kind: int, number: float, text: str) -> float:
    """A value as the method holds it; absent if the setting does not take it."""
    key, _, _, values = SETTINGS[row]
    kind, least, greatest, _ = values
    if part == DATE_PART:
        return _day_written(text)
    if part == LATITUDE_PART:
        least = 0.0
        greatest = 90.0
    if kind == WORD:
        code = code_of_word(key, text)
        # A day is in whole minutes, or none of it is.
        is_partly_unrounded = key == "rounding" and code == UNROUNDED and part != NO_SLOT
        return ABSENT if code == NOT_FOUND or is_partly_unrounded else float(code)
    if given_kind == FLAG and kind == FLAG_OR_NUMBER:
        return 0.0 if number != 0.0 else NEVER_DEG
    if given_kind != (FLAG if kind == FLAG else NUMBER) or not least <= number <= greatest:
        return ABSENT
    return ABSENT if kind == WHOLE_NUMBER and number % 1.0 != 0.0 else number


def _is_one_line(text: str, row: int) -> bool:
    _, _, _, values = SETTINGS[row]
    _, _, longest, _ = values
    if len(text) > longest:
        return False
    for index in range(len(text)):
        if 0 <= ord(text[index]) < 32 or ord(text[index]) == 127:
            return False
    return True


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
