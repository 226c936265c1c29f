"""Changes to a mosque's method. A table's column that would hide a change is dropped."""

from ..events import COLUMNS, IMSAK, JUMUAH, MOST_JUMUAHS, TARAWEEH
from ..layout import ASR, FAJR, ISHA, MAGHRIB, SUNRISE
from ..method.fields import NO_SLOT, stored_number
from ..method.parsed_mosque import CAUTIOUS, REFUSE
from ..method.table import NUMBERS, PART_NAMES, PARTS, SETTINGS, SINGLE, TEXT, has_part
from .columns import NO_COLUMN, column_named, iqamah_column
from .record import START_COLUMNS

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..method.parsed_mosque import Mosque, Rules
    from ..method.record import Method

ALL_COLUMNS = (1 << COLUMNS) - 1
IQAMAH_COLUMNS = (1 << JUMUAH) - 1 - START_COLUMNS
NIGHT_SETTINGS = (
    "twilight_model",
    "high_latitude",
    "cap_short_nights",
    "night_minutes",
    "night_share",
    "midsummer_night_share",
)


def contradicted_columns(key: str, time: str) -> int:
    """The bits of the table's columns that would hide a change to a setting.

    `time` is the key inside the setting, or "" for all of it.
    """
    dawn = 1 << FAJR | 1 << IMSAK
    twilights = dawn | 1 << ISHA
    if key in ("fajr_angle", "fajr_minutes", "fajr_angle_before"):
        return dawn
    if key in ("isha_angle", "isha_angle_beyond", "isha_minutes", "ramadan_isha_minutes", "shafaq"):
        return 1 << ISHA
    if key in ("imsak_minutes", "dawn_margin"):
        return 1 << IMSAK
    if key in NIGHT_SETTINGS:
        return twilights if time == "" else dawn if time == "fajr" else 1 << ISHA
    if key in ("horizon_angle", "height_above_horizon_m", "elevation_dip"):
        return 1 << SUNRISE | 1 << MAGHRIB
    if key == "maghrib_angle":
        return 1 << MAGHRIB
    if key == "asr_factor":
        return 1 << ASR
    if key == "jumuah":
        return (1 << MOST_JUMUAHS) - 1 << JUMUAH
    if key == "taraweeh":
        return 1 << TARAWEEH
    column = NO_COLUMN
    if key == "iqamah":
        if time == "":
            return IQAMAH_COLUMNS
        column = iqamah_column(time)
    elif key in ("adjustments", "summer_adjustments"):
        column = column_named(time)
    return 0 if column == NO_COLUMN else dawn if column == FAJR else 1 << column


def changed_columns(base: "Method", changed: "Method") -> int:
    """The bits of the columns that the differences between two methods contradict."""
    columns = 0
    for key, parts, _, values in SETTINGS:
        kind, _, _, _ = values
        if kind in (TEXT, NUMBERS):
            continue
        if parts == SINGLE:
            if stored_number(base, key, NO_SLOT) != stored_number(changed, key, NO_SLOT):
                columns |= contradicted_columns(key, "")
            continue
        for part in range(PARTS):
            is_used = has_part(parts, part)
            if is_used and stored_number(base, key, part) != stored_number(changed, key, part):
                columns |= contradicted_columns(key, PART_NAMES[part])
    return columns


def is_kept(columns: int, key: str, name: str) -> bool:
    """For a layer that stores the texts: whether one outlives a change that contradicts `columns`.

    A changed rule for a congregation is the user's own word, so its seasons go too.
    """
    if key == "seasons":
        columns -= columns & START_COLUMNS
    elif key != "table":
        return True
    column = column_named(name)
    return column == NO_COLUMN or columns >> column & 1 == 0


def forget_columns(mosque: "Mosque", columns: int) -> None:
    """For a layer that keeps only the record: drop what `is_kept` would."""
    for column in range(COLUMNS):
        if columns >> column & 1 != 0:
            mosque.table.days[column] = 0
    mosque.judged &= ALL_COLUMNS - columns | START_COLUMNS


def clear_setting(mosque: "Mosque", key: str) -> None:
    """Put one of MOSQUE_SETTINGS back to its default, and drop the columns that it contradicts."""
    if key in ("iqamah", "jumuah", "taraweeh"):
        columns = contradicted_columns(key, "")
        forget_columns(mosque, columns)
        _clear_rules(mosque.rules, columns)
    elif key == "table":
        for column in range(COLUMNS):
            mosque.table.days[column] = 0
    elif key == "seasons":
        mosque.judged = 0
        mosque.seen_all_year = 0
        for word in range(len(mosque.seen)):
            mosque.seen[word] = 0
    elif key == "other_years":
        mosque.other_years = CAUTIOUS
    elif key == "elsewhere":
        mosque.elsewhere = REFUSE
    elif key == "fitted_at":
        mosque.latitude_deg = float("nan")


def _clear_rules(rules: "Rules", columns: int) -> None:
    rules.clauses = 0
    for column in range(COLUMNS):
        if columns >> column & 1 != 0:
            rules.first_clause[column] = 0
            rules.end_clause[column] = 0
        rules.clauses = max(rules.clauses, rules.end_clause[column])
