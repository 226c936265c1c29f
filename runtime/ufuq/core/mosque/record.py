"""Reads a mosque's settings, and says where and when its fit applies."""

from math import cos, isnan, sin

from ..events import COLUMNS, CONGREGATIONS, FAJR_IQAMAH, IMSAK, JUMUAH
from ..method.parsed_mosque import DATES_PER_WORD, WORDS_PER_YEAR, Mosque
from ..sky.sun import RADIANS_PER_DEGREE
from .columns import BAD_DATE, BAD_PLACE, TOO_LONG, column_named, iqamah_column
from .rules import read_rule
from .table import read_column
from .words import (
    DATES_IN_YEAR,
    NOTHING,
    Cursor,
    date_in_year,
    is_finished,
    take_date,
    take_decimal,
    take_words,
)

LONGEST_TEXT = 2000
LONGEST_TABLE = 200000

# 25 km of the Earth's 6,371 km radius: a city's width, and about a minute of the Sun's time.
SAME_CITY_RAD = 25.0 / 6371.0
START_COLUMNS = (1 << FAJR_IQAMAH) - 1  # the bits of the six times and Imsak


def set_mosque(mosque: Mosque, key: str, column: str, text: str) -> int:
    """Read the text of a setting. `column` is the key inside it, or "". Returns a fault."""
    cursor = Cursor(text, len(text))
    fault = TOO_LONG
    if cursor.size <= (LONGEST_TABLE if key == "table" else LONGEST_TEXT):
        fault = _read_setting(mosque, key, column, cursor)
    mosque.fault_at = cursor.at
    return fault


def is_elsewhere(mosque: Mosque, latitude_deg: float, longitude_deg: float) -> bool:
    """Whether the place is over 25 km from the one that was fitted."""
    is_same = latitude_deg == mosque.latitude_deg and longitude_deg == mosque.longitude_deg
    if is_same or isnan(mosque.latitude_deg):
        return False
    north = (latitude_deg - mosque.latitude_deg) * RADIANS_PER_DEGREE
    east = 2.0 * sin(0.5 * (longitude_deg - mosque.longitude_deg) * RADIANS_PER_DEGREE)
    east *= cos(latitude_deg * RADIANS_PER_DEGREE)
    return north * north + east * east > SAME_CITY_RAD * SAME_CITY_RAD


def unseen_columns(mosque: Mosque, day: int, columns: int) -> int:
    """Of the bits of some columns, those that the fit has no evidence for in that day's season."""
    unseen = columns & mosque.judged
    unseen -= unseen & mosque.seen_all_year
    if unseen == 0:
        return 0
    date = date_in_year(day)
    word = date // DATES_PER_WORD
    bit = 1 << date % DATES_PER_WORD
    for column in range(COLUMNS):
        if unseen >> column & 1 != 0 and mosque.seen[column * WORDS_PER_YEAR + word] & bit != 0:
            unseen -= 1 << column
    return unseen


def _read_setting(mosque: Mosque, key: str, name: str, cursor: Cursor) -> int:
    if key in ("table", "seasons", "fitted_at"):
        mosque.is_fitted = True
    if key == "fitted_at":
        return _read_place(mosque, cursor)
    if key == "seasons":
        fault = _read_seasons(mosque, column_named(name), cursor)
        if fault == 0 and name == "fajr":
            cursor.at = 0
            return _read_seasons(mosque, IMSAK, cursor)  # it was seen wherever Fajr was
        return fault
    if key == "table":
        column = column_named(name)
        mosque.congregations |= 1 << column & CONGREGATIONS
        return read_column(mosque.table, column, cursor)
    column = iqamah_column(name) if key == "iqamah" else column_named(key)
    while True:
        mosque.congregations |= 1 << column
        fault = read_rule(mosque.rules, column, cursor)
        column += 1
        # Each Jumu'ah reads the same text.
        if fault != 0 or not JUMUAH < column < JUMUAH + mosque.rules.jumuahs:
            return fault
        cursor.at = 0


def _read_place(mosque: Mosque, cursor: Cursor) -> int:
    latitude_deg = take_decimal(cursor)
    longitude_deg = take_decimal(cursor)
    if not (abs(latitude_deg) <= 90.0 and abs(longitude_deg) <= 180.0 and is_finished(cursor)):
        return BAD_PLACE
    mosque.latitude_deg = latitude_deg
    mosque.longitude_deg = longitude_deg
    return 0


def _read_seasons(mosque: Mosque, column: int, cursor: Cursor) -> int:
    """Reads "16 Jan to 16 Mar, 1 Jun to 30 Jun"."""
    mosque.judged |= 1 << column | START_COLUMNS
    if cursor.text == "1 Jan to 31 Dec":  # the usual text needs no reading
        mosque.seen_all_year |= 1 << column
        return 0
    while not is_finished(cursor):
        first = take_date(cursor)
        last = take_date(cursor) if take_words(cursor, "to") else NOTHING
        if NOTHING in (first, last):
            return BAD_DATE
        _mark_seen(mosque, column, first, last)
    return 0


def _mark_seen(mosque: Mosque, column: int, first: int, last: int) -> None:
    dates = (last - first) % DATES_IN_YEAR + 1
    if dates == DATES_IN_YEAR:
        mosque.seen_all_year |= 1 << column
        return
    date = first
    while dates > 0:
        bit = date % DATES_PER_WORD
        count = min(dates, DATES_PER_WORD - bit, DATES_IN_YEAR - date)
        word = (1 << count) - 1 << bit
        mosque.seen[column * WORDS_PER_YEAR + date // DATES_PER_WORD] |= word
        date = (date + count) % DATES_IN_YEAR
        dates -= count
