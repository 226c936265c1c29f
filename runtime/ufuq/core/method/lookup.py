"""Finds settings, their parts and their choices in `table`."""

from .table import CHOICES, DEMANDS, PART_NAMES, SETTING_COUNT, SETTINGS

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

NOT_FOUND: "Final" = -1
# The fields of a setting.
_KEY: "Final" = 0
_PARTS: "Final" = 1
_TRAITS: "Final" = 2
_KIND: "Final" = 3
_LEAST: "Final" = 4
_GREATEST: "Final" = 5


def setting_row(key: str) -> int:
    """Where a setting is in `SETTINGS`, or `NOT_FOUND`."""
    for row in range(SETTING_COUNT):
        if SETTINGS[row][_KEY] == key:
            return row
    return NOT_FOUND


def setting_key(row: int) -> str:
    """The inverse of `setting_row`."""
    return SETTINGS[row][_KEY]


def setting_kind(row: int) -> int:
    """`NUMBER`, `TEXT` and so on."""
    return SETTINGS[row][_KIND]


def least_value(row: int) -> float:
    """The smallest number that a setting takes."""
    return SETTINGS[row][_LEAST]


def greatest_value(row: int) -> float:
    """The largest number that a setting takes, or the length of its longest text."""
    return SETTINGS[row][_GREATEST]


def setting_demand(row: int) -> str:
    """The words that follow a setting's name when it is given a value that it does not take."""
    return DEMANDS[row]


def has_trait(row: int, trait: int) -> bool:
    """Whether a setting is `OPTIONAL`, `DEFINING` and so on."""
    return SETTINGS[row][_TRAITS] & trait != 0


def has_parts(row: int) -> bool:
    """Whether a setting has several values, each under a name."""
    return SETTINGS[row][_PARTS] != 0


def part_name(row: int, part: int) -> str:
    """The name of a setting's first part, second part and so on; empty past the last."""
    parts = SETTINGS[row][_PARTS]
    earlier = 0
    for bit in range(len(PART_NAMES)):
        if parts >> bit & 1 != 0:
            if earlier == part:
                return PART_NAMES[bit]
            earlier += 1
    return ""


def part_named(row: int, name: str) -> int:
    """The inverse of `part_name`, or `NOT_FOUND`."""
    parts = SETTINGS[row][_PARTS]
    earlier = 0
    for bit in range(len(PART_NAMES)):
        if parts >> bit & 1 != 0:
            if PART_NAMES[bit] == name:
                return earlier
            earlier += 1
    return NOT_FOUND


def code_of_word(key: str, word: str) -> int:
    """What a method stores for one of a setting's choices, or `NOT_FOUND`."""
    for setting, name, code in CHOICES:
        if setting == key and name == word:
            return code
    return NOT_FOUND


def word_of_code(key: str, code: int) -> str:
    """The inverse of `code_of_word`; empty if there is none."""
    for setting, word, each in CHOICES:
        if setting == key and each == code:
            return word
    return ""
