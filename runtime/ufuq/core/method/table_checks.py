"""Notices that a setting was edited in a file, so that a mosque's table does not hide the edit.

A file has a checksum for each column, of the settings that the column depends on. A number counts
in proportion to its value, so that a device with 32-bit floats gets almost the same sum.
"""

from math import floor

from ..events import COLUMNS, FAJR_IQAMAH
from .fields import stored_number, stored_text
from .lookup import setting_key, setting_kind, word_of_code
from .record import Method
from .table import DEFAULT_NUMBERS, INFLUENCES, TEXT, WORD

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

_MODULUS: "Final" = 65536
_ROUNDING_ERROR: "Final" = 3


def update_table_checks(method: Method, is_from_file: bool) -> None:
    """Drop each column whose checksum in a file no longer fits, and give the others theirs."""
    sums = [0] * COLUMNS
    is_summed = False
    for column in range(COLUMNS):
        stored = method.table_checks[column]
        method.table_checks[column] = 0
        if method.table[column] == "" and (column < FAJR_IQAMAH or method.seasons[column] == ""):
            continue
        if not is_summed:
            _add_settings(method, sums)
            is_summed = True
        method.table_checks[column] = sums[column] % _MODULUS + 1
        error = (method.table_checks[column] - stored) % _MODULUS
        if is_from_file and stored != 0 and _ROUNDING_ERROR < error < _MODULUS - _ROUNDING_ERROR:
            drop_column(method, column)


def drop_column(method: Method, column: int) -> None:
    """Forget a column's printed times. A congregation's new rule holds all year, unmarked."""
    method.table[column] = ""
    method.table_checks[column] = 0
    if column >= FAJR_IQAMAH:
        method.seasons[column] = ""


def _add_settings(method: Method, sums: list[int]) -> None:
    """Add each setting to the sums of the columns that depend on it. A default adds nothing."""
    for row, part, columns, weight in INFLUENCES:
        value = _as_number(method, row, part)
        if value != 0.0:
            whole = floor(value)
            term = whole % _MODULUS * weight % _MODULUS + floor((value - whole) * weight + 0.5)
            for column in range(COLUMNS):
                if columns >> column & 1 != 0:
                    sums[column] += term


def _as_number(method: Method, row: int, part: int) -> float:
    kind = setting_kind(row)
    if kind == TEXT:
        return _hashed(stored_text(method, row, part))
    value = stored_number(method, row, part)
    if kind == WORD and value != DEFAULT_NUMBERS[row]:
        # A word's code may change between releases.
        return _hashed(word_of_code(setting_key(row), int(value)))
    return value - DEFAULT_NUMBERS[row]


def _hashed(text: str) -> float:
    total = 0
    for index in range(len(text)):
        total = (total * 251 + ord(text[index])) % 65521
    return float(total)
