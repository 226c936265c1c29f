"""The columns of a mosque's timetable, and what can be wrong with its settings."""

from ..events import COLUMNS, EVENT_NAMES, FAJR_IQAMAH, JUMUAH

NO_COLUMN = -1
COLUMN_NAMES = EVENT_NAMES[:COLUMNS]
# For each column, the one of the six times that it belongs to.
PRAYER_OF = (0, 1, 2, 3, 4, 5, 0, 0, 2, 3, 4, 5, 2, 2, 2, 2, 5)

UNKNOWN_SETTING = 1
UNKNOWN_PRAYER = 2
UNKNOWN_COLUMN = 3
UNKNOWN_WORDS = 4
NO_TIME_GIVEN = 5
BAD_CLOCK = 6
WRONG_HOUR = 7
BAD_MINUTES = 8
BAD_STEP = 9
BAD_DAYS = 10
BAD_DATE = 11
WRONG_ANCHOR = 12
SAID_TWICE = 13
BAD_JUMUAHS = 14
TOO_MANY_CLAUSES = 15
BAD_TABLE = 16
BAD_OTHER_YEARS = 17
BAD_ELSEWHERE = 18
BAD_PLACE = 19
ANOTHER_PLACE = 20
TOO_LONG = 21
LIMITS_CROSS = 22
MOSQUE_FAULTS = (
    "",
    "not a setting of a mosque",
    "an iqamah is for fajr, dhuhr, asr, maghrib or isha",
    "not a column of a timetable",
    "these words are no part of a rule",
    "each clause needs a time, such as 13:30, 10 min after, or none",
    "a clock time is written like 13:30 or 1:30 pm",
    "that time is in the wrong half of the day for the prayer",
    "write up to 300 minutes, as in 10 min after or 30 min before sunrise",
    "round up or down to 5, 10, 15, 20, 30 or 60",
    "name weekdays, as in Saturday and Sunday, or days up to the 28th, as in days 1 and 15",
    "dates are written like 1 Feb to 15 Mar",
    "only Fajr counts back from sunrise, and only Taraweeh counts from the iqamah",
    "a clause says the same kind of thing twice; part clauses with a semicolon",
    "only Jumu'ah has several times: up to 4, in order",
    "the rules have more than 192 clauses",
    "the table's text is damaged; fit the timetable again",
    "other_years is cautious, repeat or rule",
    "elsewhere is refuse, rule or table",
    "a place is written as latitude and longitude, like 43.65, -79.38",
    "the method was fitted for a place over 25 km away; set elsewhere to rule to use it here",
    "the text is longer than 2,000 characters, or 200,000 for a table",
    "the time of 'not before' is later than that of 'not after'",
)


def column_named(name: str) -> int:
    """The column of that name, or NO_COLUMN."""
    for column in range(COLUMNS):
        if COLUMN_NAMES[column] == name:
            return column
    return NO_COLUMN


def iqamah_column(prayer: str) -> int:
    """The column of a prayer's iqamah, or NO_COLUMN."""
    for column in range(FAJR_IQAMAH, JUMUAH):
        if COLUMN_NAMES[PRAYER_OF[column]] == prayer:
            return column
    return NO_COLUMN
