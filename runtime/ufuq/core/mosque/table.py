"""A timetable's own times, read in place from one short text for each column.

A text is "2026-01-01 16 ", which gives the first day and the days in a block, and then the blocks.
A block is two characters for its earliest time and one for each day's minutes after that.
Times count from 00:00 UTC of the solar day, so a table follows the clock changes of any year.
"""

from math import ceil, floor, isnan

from ..civil import YEAR, civil_date, day_of_date, days_in_month, is_leap_year
from .columns import BAD_TABLE
from .words import DATES_IN_YEAR, Cursor, date_in_year, take_number, take_words

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..method.parsed_mosque import OwnTable

    FourRows = tuple[float, float, float, float]
    """A column's minutes from 00:00 UTC on four days in a row; NaN in a gap.

    first: two rows before a moment
    before: the row before it
    after: the row after it
    last: the row after that
    """

HEAD_SIZE = 14
BASE_SIZE = 2
# Digits leave out the two characters that JSON and most languages would have to escape.
GAP = 35  # "#", for a day without a time
ZERO = 36  # "$"
BACKSLASH = 92
LAST_DIGIT = 126
BASE_RADIX = 56  # the digits before the backslash
EARLIEST_MINUTES = -840  # well before any dawn at 180° east
BIAS_MINUTES = ZERO * BASE_RADIX + ZERO + ZERO - EARLIEST_MINUTES

NO_TIME = float("nan")
LEAP_DATE = 59  # 29 February, as `date_in_year` numbers it
SEASONS_YEAR_DAYS = 365.2422  # after which the Sun is back where it was
LONGEST_GAP_DAYS = 16  # across which the Sun's times run straight to within a minute
NEAR_DAYS = 0.8  # leap years put a date up to three quarters of a day from its usual Sun
UNSURE_MINUTES = 0.3  # rounding alone puts this in the pace; it would make a flat column waver
HAIR_MINUTES = 0.001  # keeps a float's last digit from costing a whole minute


def read_column(table: "OwnTable", column: int, cursor: Cursor) -> int:
    """Check a column's text and keep it. Returns a fault."""
    year = take_number(cursor)
    month = take_number(cursor) if take_words(cursor, "-") else 0
    day_of_month = take_number(cursor) if take_words(cursor, "-") else 0
    block_days = take_number(cursor)
    if not (1 <= year <= 9999 and 1 <= month <= 12 and 1 <= block_days <= 99):
        return BAD_TABLE
    if not 1 <= day_of_month <= days_in_month(year, month) or cursor.at != HEAD_SIZE - 1:
        return BAD_TABLE
    block_size = BASE_SIZE + block_days
    if cursor.size <= HEAD_SIZE or (cursor.size - HEAD_SIZE) % block_size != 0:
        return BAD_TABLE
    text = cursor.text
    for number in range((cursor.size - HEAD_SIZE) // block_size):
        block = HEAD_SIZE + number * block_size
        if not (ZERO <= ord(text[block]) < BACKSLASH and ZERO <= ord(text[block + 1]) < BACKSLASH):
            return BAD_TABLE
        for at in range(block + BASE_SIZE, block + block_size):
            code = ord(text[at])
            if not GAP <= code < BACKSLASH and not BACKSLASH < code <= LAST_DIGIT:
                return BAD_TABLE
    table.texts[column] = cursor.text
    table.first_day[column] = day_of_date(year, month, day_of_month)
    padding = 0
    while padding < block_days and ord(cursor.text[cursor.size - 1 - padding]) == GAP:
        padding += 1
    table.days[column] = (cursor.size - HEAD_SIZE) // block_size * block_days - padding
    table.block_days[column] = block_days
    table.from_day = min(table.from_day, table.first_day[column])
    table.until_day = max(table.until_day, table.first_day[column] + table.days[column])
    return 0


def printed_s(table: "OwnTable", column: int, day: int) -> float:
    """The table's time on a day, in seconds from 00:00 UTC; NaN if it has none."""
    row = day - table.first_day[column]
    if not 0 <= row < table.days[column]:
        return NO_TIME
    text = table.texts[column]
    block_days = table.block_days[column]
    block = HEAD_SIZE + row // block_days * (BASE_SIZE + block_days)
    code = ord(text[block + BASE_SIZE + row % block_days])
    if code == GAP:
        return NO_TIME
    if code > BACKSLASH:
        code -= 1
    return 60.0 * (ord(text[block]) * BASE_RADIX + ord(text[block + 1]) + code - BIAS_MINUTES)


def same_date(table: "OwnTable", day: int) -> int:
    """The last day up to the table's end that has the date of `day`; itself on 29 February."""
    date = date_in_year(day)
    last = table.until_day - 1
    found = last - (date_in_year(last) - date) % DATES_IN_YEAR
    # That counted a 29 February, which the months between may not have had.
    found = found if date_in_year(found) == date else found + 1
    return day if date == LEAP_DATE else found


def repeated_s(table: "OwnTable", column: int, day: int, is_deadline: bool) -> float:
    """The time on the same date of the table's latest year that has it, or NaN."""
    _, month, day_of_month = civil_date(day)
    first_day = table.first_day[column]
    year = civil_date(first_day + table.days[column])[YEAR]
    while day_of_date(year, month, day_of_month) >= first_day:
        same_day = day_of_date(year, month, day_of_month)
        if month == 2 and day_of_month == 29 and not is_leap_year(year):
            minutes = _on_line_minutes(table, column, same_day - 1, 0.5)
            seconds = NO_TIME if isnan(minutes) else _safe_s(minutes, is_deadline)
        else:
            seconds = printed_s(table, column, same_day)
        if not isnan(seconds):
            return seconds
        year -= 1
    return NO_TIME


def same_season_s(table: "OwnTable", column: int, day: int, is_deadline: bool) -> float:
    """The table's time when the Sun was where it is on `day`, rounded to the safe side; or NaN.

    A year is not a whole number of days, so that moment falls between two of the table's rows.
    Each is carried to it at the pace of the rows around them, and the safer holds.
    """
    first_day = table.first_day[column]
    days = table.days[column]
    row = days - (first_day + days - day) % SEASONS_YEAR_DAYS
    while row >= -1.0:
        whole = floor(row)
        share = row - whole
        first, before, after, last = _rows_around(table, column, whole)
        pace = (last - first) / 3.0
        minutes = before + pace * share
        other = after - pace * (1.0 - share)
        if isnan(minutes + other):
            minutes = _on_line_minutes(table, column, first_day + whole, share)
        elif share > NEAR_DAYS or (share > 1.0 - NEAR_DAYS and (other < minutes) == is_deadline):
            minutes = other
        if before == after and abs(minutes - before) < UNSURE_MINUTES:
            return 60.0 * before
        if not isnan(minutes):
            return _safe_s(minutes, is_deadline)
        row -= SEASONS_YEAR_DAYS
    return NO_TIME


def _rows_around(table: "OwnTable", column: int, row: int) -> "FourRows":
    block_days = table.block_days[column]
    if 0 <= row < table.days[column] and 0 < row % block_days < block_days - 2:
        # Usually they are the low digits of one block, which are quick to read together.
        text = table.texts[column]
        block = HEAD_SIZE + row // block_days * (BASE_SIZE + block_days)
        base = float(ord(text[block]) * BASE_RADIX + ord(text[block + 1]) - BIAS_MINUTES)
        at = block + BASE_SIZE + row % block_days
        first = ord(text[at - 1])
        before = ord(text[at])
        after = ord(text[at + 1])
        last = ord(text[at + 2])
        is_plain = GAP < first < BACKSLASH and GAP < before < BACKSLASH
        if is_plain and GAP < after < BACKSLASH and GAP < last < BACKSLASH:
            return base + first, base + before, base + after, base + last
    day = table.first_day[column] + row
    return (
        printed_s(table, column, day - 1) / 60.0,
        printed_s(table, column, day) / 60.0,
        printed_s(table, column, day + 1) / 60.0,
        printed_s(table, column, day + 2) / 60.0,
    )


def _safe_s(minutes: float, is_deadline: bool) -> float:
    return 60.0 * (floor(minutes + HAIR_MINUTES) if is_deadline else ceil(minutes - HAIR_MINUTES))


def _on_line_minutes(table: "OwnTable", column: int, day: int, share: float) -> float:
    """The time a share of a day after `day`, on the line through the two nearest rows."""
    before = _nearest_row(table, column, day, -1)
    after = _nearest_row(table, column, day + 1, 1)
    # Less than a day past either end of the rows, their line is carried on.
    if before == day and isnan(printed_s(table, column, after)):
        after = _nearest_row(table, column, day - 1, -1)
    elif after == day + 1 and isnan(printed_s(table, column, before)):
        before = _nearest_row(table, column, day + 2, 1)
    before_s = printed_s(table, column, before)
    after_s = printed_s(table, column, after)
    if isnan(before_s + after_s) or abs(after - before) > LONGEST_GAP_DAYS:
        return NO_TIME
    return (before_s + (after_s - before_s) * (day - before + share) / (after - before)) / 60.0


def _nearest_row(table: "OwnTable", column: int, start: int, direction: int) -> int:
    """The first day from `start` that has a time, or one without where the search gave up."""
    day = start
    for _ in range(LONGEST_GAP_DAYS):
        is_inside = 0 <= day - table.first_day[column] < table.days[column]
        if not is_inside or not isnan(printed_s(table, column, day)):
            break
        day += direction
    return day
