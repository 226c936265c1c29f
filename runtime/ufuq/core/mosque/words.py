"""Reads the words, numbers, times and dates of a mosque's settings, in any case of letters."""

from ..civil import (
    DAYS_IN_4_YEARS,
    DAYS_IN_100_YEARS,
    DAYS_IN_400_YEARS,
    MARCH_2000_DAY,
    day_of_date,
    days_in_month,
)

NOTHING = -1
DAY_MINUTES = 1440
HALF_DAY_MINUTES = 720
LEAP_YEAR = 2000  # whose days are numbered 0 to 365, and stand for the dates of every year
DATES_IN_YEAR = 366
LOWER_CASE_BIT = 32
MOST_DIGITS = 8  # fit a small integer
FINEST_DECIMAL = 1e12
SHORTEST_NAME = 3
_SPACE = 32
_COMMA = 44
_ZERO = 48
_CAPITAL_A = 65
_CAPITAL_Z = 90
_SMALL_A = 97
_SMALL_Z = 122
WEEKDAY_NAMES = (
    "mondays",
    "tuesdays",
    "wednesdays",
    "thursdays",
    "fridays",
    "saturdays",
    "sundays",
)
MONTH_NAMES = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)


class Cursor:
    """A place in a text. Each `take_` function moves it on only if it finds what it looks for.

    text: what is being read
    size: its length
    at: the next character to read
    looked_from: the `at` for which the next two were found; most words are tried there in vain
    word_at: where the next word starts
    first_code: its first character, as `code_at` gives it
    """

    __slots__ = ("at", "first_code", "looked_from", "size", "text", "word_at")

    def __init__(self, text: str, size: int) -> None:
        self.text = text
        self.size = size
        self.at = 0
        self.looked_from = NOTHING
        self.word_at = 0
        self.first_code = NOTHING


def code_at(cursor: Cursor, at: int) -> int:
    """The character there in lower case, or NOTHING past the end."""
    if at >= cursor.size:
        return NOTHING
    code = ord(cursor.text[at])
    return code + LOWER_CASE_BIT if _CAPITAL_A <= code <= _CAPITAL_Z else code


def is_letter(code: int) -> bool:
    """Whether a code from `code_at` is a letter."""
    return _SMALL_A <= code <= _SMALL_Z


def next_code(cursor: Cursor) -> int:
    """The first character of the next word or number, which then starts at `word_at`."""
    if cursor.looked_from != cursor.at:
        at = cursor.at
        code = code_at(cursor, at)
        while code in (_SPACE, _COMMA):
            at += 1
            code = code_at(cursor, at)
        cursor.looked_from = cursor.at
        cursor.word_at = at
        cursor.first_code = code
    return cursor.first_code


def is_finished(cursor: Cursor) -> bool:
    """Whether nothing is left to read."""
    return next_code(cursor) == NOTHING


def take_words(cursor: Cursor, words: str) -> bool:
    """Take exactly those words or signs, which are given in lower case."""
    code = cursor.first_code if cursor.looked_from == cursor.at else next_code(cursor)
    if code != ord(words[0]):
        return False
    at = cursor.word_at + 1
    for index in range(1, len(words)):
        code = ord(words[index])
        if code_at(cursor, at) != code:
            return False
        at += 1
        while code == _SPACE and code_at(cursor, at) in (_SPACE, _COMMA):
            at += 1
    if is_letter(code) and is_letter(code_at(cursor, at)):
        return False
    cursor.at = at
    return True


def take_name(cursor: Cursor, name: str) -> bool:
    """Take a name, or its first three or more letters."""
    if next_code(cursor) != ord(name[0]):
        return False
    start = cursor.word_at
    letters = 1
    while letters < len(name) and code_at(cursor, start + letters) == ord(name[letters]):
        letters += 1
    if letters < SHORTEST_NAME or is_letter(code_at(cursor, start + letters)):
        return False
    cursor.at = start + letters
    return True


def take_digits(cursor: Cursor) -> int:
    """The number that starts at the very next character, or NOTHING."""
    start = cursor.at
    at = start
    number = 0
    while at < cursor.size and at < start + MOST_DIGITS:
        digit = ord(cursor.text[at]) - _ZERO
        if not 0 <= digit <= 9:
            break
        number = 10 * number + digit
        at += 1
    cursor.at = at
    return NOTHING if at == start else number


def take_number(cursor: Cursor) -> int:
    """A whole number, or NOTHING."""
    next_code(cursor)
    cursor.at = cursor.word_at
    return take_digits(cursor)


def take_decimal(cursor: Cursor) -> float:
    """A number such as -79.38, or NaN."""
    sign = -1.0 if take_words(cursor, "-") else 1.0
    whole = take_number(cursor)
    if whole == NOTHING:
        return float("nan")
    number = float(whole)
    scale = 1.0
    if code_at(cursor, cursor.at) == ord("."):
        cursor.at += 1
        while ord("0") <= code_at(cursor, cursor.at) <= ord("9"):
            if scale < FINEST_DECIMAL:
                scale *= 10.0
                number = 10.0 * number + (code_at(cursor, cursor.at) - ord("0"))
            cursor.at += 1
    return sign * number / scale


def take_weekdays(cursor: Cursor) -> int:
    """A list of weekdays as bits, Monday lowest; 0 if there is none."""
    weekdays = 0
    before = NOTHING
    while weekdays != before:
        before = weekdays
        start = cursor.at
        take_words(cursor, "and")
        for weekday in range(len(WEEKDAY_NAMES)):
            if weekdays == before and take_name(cursor, WEEKDAY_NAMES[weekday]):
                weekdays |= 1 << weekday
        if weekdays == before:
            cursor.at = start
    return weekdays


def take_date(cursor: Cursor) -> int:
    """A date such as 15 Mar as its day in LEAP_YEAR, or NOTHING."""
    start = cursor.at
    day_of_month = take_number(cursor)
    for month in range(1, 13):
        if take_name(cursor, MONTH_NAMES[month - 1]):
            if 1 <= day_of_month <= days_in_month(LEAP_YEAR, month):
                return day_of_date(LEAP_YEAR, month, day_of_month)
            break
    cursor.at = start
    return NOTHING


def date_in_year(day: int) -> int:
    """A day's date as `take_date` numbers it."""
    # Counted from March, each span of years ends with its leap day.
    rest = (day - MARCH_2000_DAY) % DAYS_IN_400_YEARS
    if rest == DAYS_IN_400_YEARS - 1:
        return MARCH_2000_DAY - 1
    rest = rest % DAYS_IN_100_YEARS % DAYS_IN_4_YEARS
    since_march = 365 if rest == DAYS_IN_4_YEARS - 1 else rest % 365
    return (since_march + MARCH_2000_DAY) % DATES_IN_YEAR
