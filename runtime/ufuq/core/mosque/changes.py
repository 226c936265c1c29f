"""Reads the texts of a method's mosque, once `settings` has merged any changes to them."""

from ..events import COLUMNS, FAJR_IQAMAH, JUMUAH
from ..method.record import FITTED
from .columns import COLUMN_NAMES, PRAYER_OF
from .record import set_mosque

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
_NOTHING_WRONG: "MosqueFault" = (0, "", "", "")


def finish_mosque(draft: "Draft", mosque: "Mosque") -> "MosqueFault":
    """Fill a new mosque from a finished draft whose method `has_mosque`."""
    found = read_mosque(draft.method, mosque)
    if found[_FAULT] == 0 and draft.version == 2 and draft.method.basis == FITTED:
        from .old_edits import drop_contradicted_columns

        drop_contradicted_columns(draft.method, mosque)
    return found


def read_mosque(method: "Method", mosque: "Mosque") -> "MosqueFault":
    """Fill a new mosque from a method's texts."""
    found = _read(mosque, _NOTHING_WRONG, "fitted_at", "", method.fitted_at)
    for column in range(FAJR_IQAMAH, JUMUAH):
        prayer = COLUMN_NAMES[PRAYER_OF[column]]
        found = _read(mosque, found, "iqamah", prayer, method.iqamah[column - FAJR_IQAMAH])
    found = _read(mosque, found, "jumuah", "", method.jumuah)
    found = _read(mosque, found, "taraweeh", "", method.taraweeh)
    for column in range(COLUMNS):
        found = _read(mosque, found, "seasons", COLUMN_NAMES[column], method.seasons[column])
        found = _read(mosque, found, "table", COLUMN_NAMES[column], method.table[column])
    return found


def _read(mosque: "Mosque", found: "MosqueFault", key: str, part: str, text: str) -> "MosqueFault":
    """Read one more text, unless a fault has been found."""
    if found[_FAULT] != 0 or text == "":
        return found
    return set_mosque(mosque, key, part, text), key, part, text
