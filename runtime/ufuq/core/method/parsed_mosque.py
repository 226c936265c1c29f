"""A mosque's settings in the form that a day reads. `mosque.record.set_mosque` fills one in."""

from ..events import COLUMNS

TYPE_CHECKING = False

if TYPE_CHECKING:
    Coverage = tuple[int, int, int]
    """The days that a clause covers.

    conditions: the bits of the weekdays, months and clocks on which it does
    first_date: its first date, from 0 to 365
    more_dates: how many follow that, perhaps past the New Year
    """

    Timing = tuple[int, int, int, int, int, int]
    """The time that a clause gives.

    anchor: what its minutes count from
    minutes: how many
    step_minutes: what the time is rounded to; up if positive, down if negative
    least_minutes: the earliest that it may be, from midnight
    most_minutes: the latest
    changes: when the time changes
    """

    Clause = tuple[Coverage, Timing]
    """One clause of a rule, such as "13:45 in summer time".

    coverage: its days
    timing: its time on them
    """

MOST_CLAUSES = 192
NO_CLAUSE: "Clause" = ((0, 0, 0), (0, 0, 0, 0, 0, 0))
BEYOND_ALL_DAYS = 10000000
DATES_PER_WORD = 29
WORDS_PER_YEAR = 13

# The choices of `other_years`: what a day outside the table gets.
CAUTIOUS = 0
REPEAT = 1
RULE_ALONE = 2

# The choices of `elsewhere`: what a place in another city gets.
REFUSE = 0
USE_RULE = 1
USE_TABLE = 2


class Rules:
    """All of a mosque's rules for its congregations.

    items: the clauses, one rule's after another's
    clauses: how many there are
    first_clause: for each column, where its clauses begin
    end_clause: for each column, where they end
    jumuahs: the most times that a clause lists
    asks_ramadan: whether any clause depends on Ramadan, as Taraweeh does
    asks_summer_time: whether any depends on the clock's season
    dated: the bits of the columns that have a clause for only some dates, or for a season
    """

    __slots__ = (
        "asks_ramadan",
        "asks_summer_time",
        "clauses",
        "dated",
        "end_clause",
        "first_clause",
        "items",
        "jumuahs",
    )

    def __init__(self) -> None:
        self.items: list[Clause] = [NO_CLAUSE] * MOST_CLAUSES
        self.clauses = 0
        self.first_clause = [0] * COLUMNS
        self.end_clause = [0] * COLUMNS
        self.jumuahs = 1
        self.asks_ramadan = False
        self.asks_summer_time = False
        self.dated = 0


class OwnTable:
    """The columns that a method keeps of its timetable.

    texts: each column's text, which is borrowed
    first_day: each column's first day
    days: how many days each has, gaps included; 0 if the column is not kept
    block_days: the days in each of its blocks
    from_day: the first day of any column
    until_day: the day after the last time of any column
    """

    __slots__ = ("block_days", "days", "first_day", "from_day", "texts", "until_day")

    def __init__(self) -> None:
        self.texts = [""] * COLUMNS
        self.first_day = [0] * COLUMNS
        self.days = [0] * COLUMNS
        self.block_days = [0] * COLUMNS
        self.from_day = BEYOND_ALL_DAYS
        self.until_day = -BEYOND_ALL_DAYS


class Mosque:
    """What a mosque adds to a method: its congregations, its own table, and what a fit rests on.

    rules: the rules for its congregations
    table: its own times
    congregations: the bits of the columns for which it has a rule or printed times
    is_fitted: whether it has a table, seasons or a place, and so can change the six times
    seen: for each column, `WORDS_PER_YEAR` words of the bits of the dates that the fit saw
    judged: the bits of the columns that are marked where they were not seen
    seen_all_year: the bits of the columns that were seen on every date
    latitude_deg: of the place that was fitted; NaN if there is none
    longitude_deg: likewise
    fault_at: how much of the last text was understood
    """

    __slots__ = (
        "congregations",
        "fault_at",
        "is_fitted",
        "judged",
        "latitude_deg",
        "longitude_deg",
        "rules",
        "seen",
        "seen_all_year",
        "table",
    )

    def __init__(self) -> None:
        self.rules = Rules()
        self.table = OwnTable()
        self.congregations = 0
        self.is_fitted = False
        self.seen = [0] * (COLUMNS * WORDS_PER_YEAR)
        self.judged = 0
        self.seen_all_year = 0
        self.latitude_deg = float("nan")
        self.longitude_deg = float("nan")
        self.fault_at = 0
