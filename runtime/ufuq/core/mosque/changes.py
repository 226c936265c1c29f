"""Reads the texts of a method's mosque, once `settings` has merged any changes to them."""

from ..method.fields import stored_number, stored_text
from ..method.lookup import has_trait, part_name, setting_key, setting_kind, word_of_code
from ..method.record import FITTED
from ..method.table import IN_FILES_ONLY, INFLUENCES, OF_MOSQUE, PART_COUNTS, SETTING_COUNT, WORD
from .columns import NO_COLUMN, column_named
from .record import START_COLUMNS, set_mosque

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..method.parsed_mosque import Mosque
    from ..method.record import Method
    from ..settings import Draft

    MosqueFault = tuple[int, str, str, str]
    """What is wrong with one of a mosque's texts. The mosque's `fault_at` says where in it.

    fault: its place in `MOSQUE_FAULTS`, or 0
    key: the setting's name
    part: its key in a nested object, or empty
    text: the text
    """

_FAULT = 0  # in a `MosqueFault`


def finish_mosque(draft: "Draft", mosque: "Mosque") -> "MosqueFault":
    """Fill a new mosque from a finished draft whose method `has_mosque`."""
    found = read_mosque(draft.method, mosque)
    if found[_FAULT] == 0 and draft.version == 2 and draft.method.basis == FITTED:
        from .old_edits import drop_contradicted_columns

        drop_contradicted_columns(draft.method, mosque)
    return found


def read_mosque(method: "Method", mosque: "Mosque") -> "MosqueFault":
    """Fill a new mosque from a method's texts."""
    for row in range(SETTING_COUNT):
        if not has_trait(row, OF_MOSQUE) or has_trait(row, IN_FILES_ONLY):
            continue
        key = setting_key(row)
        for part in range(PART_COUNTS[row]):
            text = stored_text(method, row, part)
            if setting_kind(row) == WORD:
                text = word_of_code(key, int(stored_number(method, row, part)))
            fault = 0 if text == "" else set_mosque(mosque, key, part_name(row, part), text)
            if fault != 0:
                return fault, key, part_name(row, part), text
    return 0, "", "", ""


# Only for the C and JavaScript layers, until they feed a mosque through the draft.
def contradicted_columns(key: str, time: str) -> int:
    hiding = 0
    for row, part, columns, _ in INFLUENCES:
        if setting_key(row) == key and (time == "" or part_name(row, part) == time):
            hiding |= columns
    return hiding


def changed_columns(base: "Method", changed: "Method") -> int:
    hiding = 0
    for row, part, columns, _ in INFLUENCES:
        if stored_number(base, row, part) != stored_number(changed, row, part):
            hiding |= columns
    return hiding


def is_kept(columns: int, key: str, name: str) -> bool:
    if key == "seasons":
        columns -= columns & START_COLUMNS
    elif key != "table":
        return True
    column = column_named(name)
    return column == NO_COLUMN or columns >> column & 1 == 0


def forget_columns(mosque: "Mosque", columns: int) -> None:
    for column in range(len(mosque.table.days)):
        if columns >> column & 1 != 0:
            mosque.table.days[column] = 0
            mosque.judged -= mosque.judged & 1 << column & (1 << 17) - 1 - START_COLUMNS


def clear_setting(mosque: "Mosque", key: str) -> None:
    columns = contradicted_columns(key, "")
    forget_columns(mosque, (1 << 17) - 1 if key == "table" else columns)
    for column in range(len(mosque.table.days)):
        if columns >> column & 1 != 0:
            mosque.rules.end_clause[column] = mosque.rules.first_clause[column]
