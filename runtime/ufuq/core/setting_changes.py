"""Changes to a method: what is kept, and what only made sense with a setting's old value."""

from .method.checks import FOREIGN_SHAFAQ
from .method.fields import NO_SLOT, store_number, store_text, stored_number, stored_text
from .method.record import ALL_AMPLITUDES, CUSTOM, FITTED, Method
from .method.table import (
    DEFINING,
    MOST_SETTINGS,
    NUMBERS,
    PARTS,
    SETTINGS,
    SINGLE,
    TEXT,
    has_part,
    setting_row,
)
from .settings import AS_NOTHING, Draft, finish

TYPE_CHECKING = False

if TYPE_CHECKING:
    Displacement = tuple[str, str]
    """A setting that a new value of another drops, unless it is given too.

    changed: the setting with the new value
    dropped: the one that goes back to its default
    """

DISPLACEMENTS: "tuple[Displacement, ...]" = (
    ("fajr_angle", "fajr_minutes"),
    ("fajr_angle", "fajr_angle_before"),
    ("fajr_minutes", "fajr_angle"),
    ("fajr_minutes", "fajr_angle_before"),
    ("isha_angle", "isha_minutes"),
    ("isha_angle", "isha_angle_beyond"),
    ("isha_angle", "ramadan_isha_minutes"),
    ("isha_minutes", "isha_angle"),
    ("isha_minutes", "isha_angle_beyond"),
    ("twilight_model", "fajr_angle"),
    ("twilight_model", "fajr_angle_before"),
    ("twilight_model", "isha_angle"),
    ("twilight_model", "isha_angle_beyond"),
    ("high_latitude", "cap_short_nights"),
)
# What says whose method it is. A defining change drops these, and an authority's name with them.
_CREDENTIALS = ("title", "source", "checked", "basis")


def finish_changes(draft: Draft, base: Method) -> int:
    """`finish`, taking from `base` each setting that was neither given nor displaced."""
    if draft.method.shafaq != 0 and base.shafaq == 0:
        return FOREIGN_SHAFAQ
    dropped = [0] * MOST_SETTINGS
    for row in range(len(SETTINGS)):
        key, _, traits, _ = SETTINGS[row]
        if draft.given[row] == 0 or not _differs(draft.method, base, row):
            continue
        for changed, displaced in DISPLACEMENTS:
            if changed == key and draft.given[row] != AS_NOTHING:
                dropped[setting_row(displaced)] = 1
        if traits & DEFINING != 0:
            for credential in _CREDENTIALS:
                dropped[setting_row(credential)] = 1
            if base.basis not in (CUSTOM, FITTED):
                dropped[setting_row("name")] = 1
    for row in range(len(SETTINGS)):
        if draft.given[row] == 0 and dropped[row] == 0:
            _copy(base, draft.method, row)
    draft.method.follows_school = base.follows_school
    draft.method.follows_calendar = base.follows_calendar
    return finish(draft)


def _differs(method: Method, other: Method, row: int) -> bool:
    key, parts, _, values = SETTINGS[row]
    kind, _, _, _ = values
    if kind == TEXT:
        return stored_text(method, key) != stored_text(other, key)
    if parts == SINGLE:
        return stored_number(method, key, NO_SLOT) != stored_number(other, key, NO_SLOT)
    for slot in range(ALL_AMPLITUDES if kind == NUMBERS else PARTS):
        is_used = kind == NUMBERS or has_part(parts, slot)
        if is_used and stored_number(method, key, slot) != stored_number(other, key, slot):
            return True
    return False


def _copy(source: Method, target: Method, row: int) -> None:
    key, parts, _, values = SETTINGS[row]
    kind, _, _, _ = values
    if kind == TEXT:
        store_text(target, key, stored_text(source, key))
    elif parts == SINGLE:
        store_number(target, key, NO_SLOT, stored_number(source, key, NO_SLOT))
    elif kind != NUMBERS:
        for part in range(PARTS):
            if has_part(parts, part):
                store_number(target, key, part, stored_number(source, key, part))
    elif source.harmonics > 0:
        for slot in range(ALL_AMPLITUDES):
            store_number(target, key, slot, stored_number(source, key, slot))
