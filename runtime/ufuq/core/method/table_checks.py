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


def drop_edited_columns(method: Method) -> None:
    """Drop each column whose `table_checks` no longer fits the settings."""
    for column in range(COLUMNS):
        if method.table_checks[column] != 0:
            error = (_checksum(method, column) - method.table_checks[column]) % _MODULUS
            if _ROUNDING_ERROR < error < _MODULUS - _ROUNDING_ERROR:
                drop_column(method, column)


def drop_column(method: Method, column: int) -> None:
    """Forget a column's printed times. A congregation's new rule holds all year, unmarked."""
    method.table[column] = ""
    method.table_checks[column] = 0
    if column >= FAJR_IQAMAH:
        method.seasons[column] = ""


def set_table_checks(method: Method) -> None:
    """Give a checksum to each column that has something to drop."""
    for column in range(COLUMNS):
        has_seasons = column >= FAJR_IQAMAH and method.seasons[column] != ""
        is_kept = has_seasons or method.table[column] != ""
        method.table_checks[column] = _checksum(method, column) if is_kept else 0


def _checksum(method: Method, column: int) -> int:
    """From 1 to `_MODULUS`. A setting at its default adds nothing."""
    total = 0
    for row, part, columns, weight in INFLUENCES:
        if columns >> column & 1 != 0:
            value = _as_number(method, row, part)
            whole = floor(value)
            total += whole % _MODULUS * weight % _MODULUS + floor((value - whole) * weight + 0.5)
    return total % _MODULUS + 1


def _as_number(method: Method, row: int, part: int) -> float:
    if setting_kind(row) == TEXT:
        return _hashed(stored_text(method, row, part))
    value = stored_number(method, row, part)
    if setting_kind(row) == WORD and value != DEFAULT_NUMBERS[row]:
        # A word's code may change between releases.
        return _hashed(word_of_code(setting_key(row), int(value)))
    return value - DEFAULT_NUMBERS[row]


def _hashed(text: str) -> float:
    total = 0
    for index in range(len(text)):
        total = (total * 251 + ord(text[index])) % 65521
    return float(total)
