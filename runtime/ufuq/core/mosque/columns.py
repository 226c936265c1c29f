"""The columns of a mosque's timetable, and what can be wrong with its settings."""

from ..events import COLUMNS, EVENT_NAMES, FAJR_IQAMAH, JUMUAH, NO_EVENT

COLUMN_NAMES = EVENT_NAMES[:COLUMNS]
# For each column, the one of the six times that it belongs to.
PRAYER_OF = (0, 1, 2, 3, 4, 5, 0, 0, 2, 3, 4, 5, 2, 2, 2, 2, 5)

UNKNOWN_WORDS = 1
NO_TIME_GIVEN = 2
BAD_CLOCK = 3
WRONG_HOUR = 4
BAD_MINUTES = 5
BAD_STEP = 6
BAD_DAYS = 7
BAD_DATE = 8
WRONG_ANCHOR = 9
SAID_TWICE = 10
BAD_JUMUAHS = 11
TOO_MANY_CLAUSES = 12
BAD_TABLE = 13
BAD_PLACE = 14
TOO_LONG = 15
LIMITS_CROSS = 16
MOSQUE_FAULTS = (
    "",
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
    "a place is written as latitude and longitude, like 43.65, -79.38",
    "the text is longer than 2,000 characters, or 200,000 for a table",
    "the time of 'not before' is later than that of 'not after'",
)


def column_named(name: str) -> int:
    """The column of that name, or `NO_EVENT`."""
    for column in range(COLUMNS):
        if COLUMN_NAMES[column] == name:
            return column
    return NO_EVENT


def iqamah_column(prayer: str) -> int:
    """The column of a prayer's iqamah, or `NO_EVENT`."""
    for column in range(FAJR_IQAMAH, JUMUAH):
        if COLUMN_NAMES[PRAYER_OF[column]] == prayer:
            return column
    return NO_EVENT
