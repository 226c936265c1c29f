"""Reads the words, numbers, times and dates of a mosque's settings, in any case of letters."""

from ..civil import DAYS_IN_4_YEARS, DAYS_IN_100_YEARS, DAYS_IN_400_YEARS, MARCH_2000_DAY

NOTHING = -1
DAY_MINUTES = 1440
HALF_DAY_MINUTES = 720
LEAP_YEAR = 2000  # whose days are numbered 0 to 365, and stand for the dates of every year
_DAYS_BEFORE = (0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335, 366)  # each of its months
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
    first_code: its first character, in lower case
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
    """The character there, or NOTHING past the end."""
    return ord(cursor.text[at]) if at < cursor.size else NOTHING


def next_code(cursor: Cursor) -> int:
    """The first character of the next word or number, in lower case. It is then at `word_at`."""
    at = cursor.at
    if cursor.looked_from != at:
        cursor.looked_from = at
        code = NOTHING
        while at < cursor.size:
            code = ord(cursor.text[at])
            if code != _SPACE and code != _COMMA:
                break
            at += 1
            code = NOTHING
        cursor.word_at = at
        cursor.first_code = code + LOWER_CASE_BIT if _CAPITAL_A <= code <= _CAPITAL_Z else code
    return cursor.first_code


def is_finished(cursor: Cursor) -> bool:
    """Whether nothing is left to read."""
    return next_code(cursor) == NOTHING


def take_words(cursor: Cursor, words: str) -> bool:
    """Take exactly those words, or that sign. They are given in lower case."""
    code = cursor.first_code if cursor.looked_from == cursor.at else next_code(cursor)
    if code != ord(words[0]):
        return False
    at = cursor.word_at + 1
    for index in range(1, len(words)):
        code = ord(words[index])
        found = ord(cursor.text[at]) if at < cursor.size else 0
        if found != code and (code == _SPACE or found != code - LOWER_CASE_BIT):
            return False
        at += 1
        while code == _SPACE and code_at(cursor, at) in (_SPACE, _COMMA):
            at += 1
    if code >= _SMALL_A and _is_letter_at(cursor, at):
        return False
    cursor.at = at
    return True


def take_name(cursor: Cursor, names: "tuple[str, ...]") -> int:
    """Take a name, or its first three or more letters. Gives its index, or NOTHING."""
    first = next_code(cursor)
    start = cursor.word_at
    for index in range(len(names)):
        name = names[index]
        if ord(name[0]) != first:
            continue
        letters = 1
        most = min(len(name), cursor.size - start)
        while letters < most:
            if ord(cursor.text[start + letters]) | LOWER_CASE_BIT != ord(name[letters]):
                break
            letters += 1
        if letters >= SHORTEST_NAME and not _is_letter_at(cursor, start + letters):
            cursor.at = start + letters
            return index
    return NOTHING


def _is_letter_at(cursor: Cursor, at: int) -> bool:
    return at < cursor.size and _SMALL_A <= ord(cursor.text[at]) | LOWER_CASE_BIT <= _SMALL_Z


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
    while True:
        start = cursor.at
        take_words(cursor, "and")
        weekday = take_name(cursor, WEEKDAY_NAMES)
        if weekday == NOTHING:
            cursor.at = start
            return weekdays
        weekdays |= 1 << weekday


def take_date(cursor: Cursor) -> int:
    """A date such as 15 Mar as its day in LEAP_YEAR, or NOTHING."""
    start = cursor.at
    day_of_month = take_number(cursor)
    month = take_name(cursor, MONTH_NAMES)
    if month != NOTHING and 1 <= day_of_month <= _DAYS_BEFORE[month + 1] - _DAYS_BEFORE[month]:
        return _DAYS_BEFORE[month] + day_of_month - 1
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
