"""Changes to a method: what is kept, and what only made sense with a setting's old value."""

from .method.checks import FOREIGN_SHAFAQ
from .method.fields import store_number, store_text, stored_number, stored_text
from .method.lookup import has_trait, setting_kind, setting_row
from .method.record import AMPLITUDES, CUSTOM, FITTED, Method
from .method.table import (
    DEFAULT_NUMBERS,
    DEFINING,
    DISPLACEMENTS,
    INFLUENCES,
    NUMBERS,
    OF_MOSQUE,
    PAIR,
    PART_COUNTS,
    SETTING_COUNT,
    TEXT,
)
from .method.values import is_default
from .settings import AS_NULL, AS_ONE_VALUE, Draft, finish, was_given

# What says whose method it is. A defining change drops these, and an authority's name with them.
_CREDENTIALS = ("title", "source", "checked", "basis")
_ALL_PART_BITS = AS_ONE_VALUE - 1


def finish_changes(draft: Draft, base: Method) -> int:
    """`finish`, taking from `base` each part of a setting that was neither given nor displaced."""
    if draft.method.shafaq != 0 and base.shafaq == 0:
        return FOREIGN_SHAFAQ
    dropped = [0] * SETTING_COUNT
    for row in range(SETTING_COUNT):
        if draft.given[row] != 0 and _is_changed(draft, base, row):
            _displace(draft, base, row, dropped)
    for row in range(SETTING_COUNT):
        given = draft.given[row]
        if given < AS_ONE_VALUE and (base.has_mosque or not has_trait(row, OF_MOSQUE)):
            _copy(base, draft.method, row, given | dropped[row])
        # One half of a pair may be changed alone, if the method has the other.
        is_half = 0 < given < AS_ONE_VALUE and has_trait(row, PAIR)
        if is_half and dropped[row] == 0 and not is_default(base, row, 1):
            draft.given[row] = _ALL_PART_BITS
    draft.method.follows_school = base.follows_school
    draft.method.follows_calendar = base.follows_calendar
    draft.method.is_checked_here = base.is_checked_here
    draft.method.has_mosque = base.has_mosque
    if not was_given(draft, "calendar"):
        draft.method.own_calendar = base.own_calendar
    if base.has_mosque:
        _drop_hiding_columns(draft, base)
        if _has_same_mosque(draft.method, base):
            draft.method.mosque = base.mosque
    return finish(draft)


def _has_same_mosque(method: Method, base: Method) -> bool:
    for row in range(SETTING_COUNT):
        for part in range(PART_COUNTS[row] if has_trait(row, OF_MOSQUE) else 0):
            if _differs(method, base, row, part):
                return False
    return True


def _given_parts(draft: Draft, row: int) -> int:
    return _ALL_PART_BITS if draft.given[row] >= AS_ONE_VALUE else draft.given[row]


def _is_changed(draft: Draft, base: Method, row: int) -> bool:
    for part in range(PART_COUNTS[row]):
        if _given_parts(draft, row) >> part & 1 != 0 and _differs(draft.method, base, row, part):
            return True
    return False


def _displace(draft: Draft, base: Method, row: int, dropped: list[int]) -> None:
    """Mark in `dropped` the parts that a setting's new value displaces."""
    for changed, displaced in DISPLACEMENTS:
        if changed == row and draft.given[row] != AS_NULL:
            dropped[displaced] |= _given_parts(draft, row)
    if has_trait(row, DEFINING):
        for credential in _CREDENTIALS:
            dropped[setting_row(credential)] = _ALL_PART_BITS
        if base.basis not in (CUSTOM, FITTED):
            dropped[setting_row("name")] = _ALL_PART_BITS


def _drop_hiding_columns(draft: Draft, base: Method) -> None:
    """Drop the columns of a mosque's table that would hide a change, unless they were given too."""
    from .method.table_checks import drop_column

    hiding = 0
    for row, part, columns, _ in INFLUENCES:
        if _differs(draft.method, base, row, part):
            hiding |= columns
    given_table = _given_parts(draft, setting_row("table"))
    given_seasons = _given_parts(draft, setting_row("seasons"))
    for column in range(len(base.table)):
        if hiding >> column & 1 != 0:
            table = draft.method.table[column]
            seasons = draft.method.seasons[column]
            drop_column(draft.method, column)
            if given_table >> column & 1 != 0:
                draft.method.table[column] = table
            if given_seasons >> column & 1 != 0:
                draft.method.seasons[column] = seasons


def _differs(method: Method, other: Method, row: int, part: int) -> bool:
    if setting_kind(row) == TEXT:
        return stored_text(method, row, part) != stored_text(other, row, part)
    width = AMPLITUDES if setting_kind(row) == NUMBERS else 1
    for slot in range(part * width, (part + 1) * width):
        if stored_number(method, row, slot) != stored_number(other, row, slot):
            return True
    return False


def _copy(source: Method, target: Method, row: int, spared_parts: int) -> None:
    """Copy a setting's other parts, for which the target still has its defaults."""
    kind = setting_kind(row)
    for part in range(PART_COUNTS[row]):
        if spared_parts >> part & 1 != 0:
            continue
        if kind == TEXT:
            store_text(target, row, part, stored_text(source, row, part))
        elif kind == NUMBERS:
            for slot in range(part * AMPLITUDES, part * AMPLITUDES + 2 * source.harmonics):
                store_number(target, row, slot, stored_number(source, row, slot))
        else:
            value = stored_number(source, row, part)
            if value != DEFAULT_NUMBERS[row]:
                store_number(target, row, part, value)
