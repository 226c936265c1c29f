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
    """

    __slots__ = ("at", "size", "text")

    def __init__(self, text: str, size: int) -> None:
        self.text = text
        self.size = size
        self.at = 0


def code_at(cursor: Cursor, at: int) -> int:
    """The character there in lower case, or NOTHING past the end."""
    if at >= cursor.size:
        return NOTHING
    code = ord(cursor.text[at])
    return code + LOWER_CASE_BIT if ord("A") <= code <= ord("Z") else code


def is_letter(code: int) -> bool:
    """Whether a code from `code_at` is a letter."""
    return ord("a") <= code <= ord("z")


def after_gaps(cursor: Cursor, start: int) -> int:
    """The first place from `start` on that is no space or comma."""
    at = start
    while code_at(cursor, at) in (ord(" "), ord(",")):
        at += 1
    return at


def is_finished(cursor: Cursor) -> bool:
    """Whether nothing is left to read."""
    return after_gaps(cursor, cursor.at) >= cursor.size


def take_words(cursor: Cursor, words: str) -> bool:
    """Take exactly those words or signs, which are given in lower case."""
    at = after_gaps(cursor, cursor.at)
    code = NOTHING
    for index in range(len(words)):
        code = ord(words[index])
        if code_at(cursor, at) != code:
            return False
        at = after_gaps(cursor, at) if code == ord(" ") else at + 1
    if is_letter(code) and is_letter(code_at(cursor, at)):
        return False
    cursor.at = at
    return True


def take_name(cursor: Cursor, name: str) -> bool:
    """Take a name, or its first three or more letters."""
    start = after_gaps(cursor, cursor.at)
    letters = 0
    while letters < len(name) and code_at(cursor, start + letters) == ord(name[letters]):
        letters += 1
    if letters < SHORTEST_NAME or is_letter(code_at(cursor, start + letters)):
        return False
    cursor.at = start + letters
    return True


def take_digits(cursor: Cursor) -> int:
    """The number that starts at the very next character, or NOTHING."""
    number = NOTHING
    for _ in range(MOST_DIGITS):
        digit = code_at(cursor, cursor.at) - ord("0")
        if not 0 <= digit <= 9:
            break
        number = 10 * max(number, 0) + digit
        cursor.at += 1
    return number


def take_number(cursor: Cursor) -> int:
    """A whole number, or NOTHING."""
    cursor.at = after_gaps(cursor, cursor.at)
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
        is_in_month = 1 <= day_of_month <= days_in_month(LEAP_YEAR, month)
        if is_in_month and take_name(cursor, MONTH_NAMES[month - 1]):
            return day_of_date(LEAP_YEAR, month, day_of_month)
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
