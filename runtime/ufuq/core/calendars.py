"""The calendar record, and the ways to get one: by name, by country, or from one's own places."""

from .base.checks import FIRST_DAY, LAST_DAY
from .base.country_codes import NO_COUNTRY, country_row, country_row_at
from .hijri import month_index, within_reach
from .models.practices import (
    COUNTRY_PRACTICES,
    COUNTRY_TIES,
    LOCAL_ALTERNATIVES,
    NAMED_PRACTICES,
    PRACTICES,
)
from .months.codes import (
    BY_ARITHMETIC,
    BY_RULE,
    CHANCE_BY_EYE,
    CHANCE_WITH_OPTICS,
    DECIDES,
    FOLLOWS,
    LOCAL_SIGHTING,
    NO_DOUBT,
    OBSERVER_DOUBT,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from .months.codes import Announcement, Lookout

    DayRange = tuple[int, int]
    """The days that a calendar covers.

    first: the first of them
    last: the last of them
    """

COUNTRY_PREFIX = "country_"
NO_PRACTICE = -1
LEARNED = -1  # in place of a published criterion's number
MOST_SHIFT_DAYS = 2
MOST_LOOKOUTS = 1000
LEAST_THRESHOLD = 0.01
MOST_THRESHOLD = 0.99
_LAST_TABULAR_DAY = 2921939  # 9999-12-31
# The fields of a row of PRACTICES.
_NAME: "Final" = 0
_BASIS: "Final" = 1
_WAY: "Final" = 2
_DOUBT: "Final" = 3
_EPOCH: "Final" = 5

UNKNOWN_CALENDAR = 1
UNKNOWN_COUNTRY = 2
SHIFT_TOO_LARGE = 3
NO_SUCH_MONTH = 4
OUTSIDE_CALENDAR = 5
NO_SUCH_DAY = 6
ANNOUNCED_TOO_FAR = 7
ANNOUNCED_OUT_OF_ORDER = 8
ANNOUNCED_APART = 9
BAD_LOOKOUTS = 10
BAD_THRESHOLD = 11
CALENDAR_FAULTS = (
    "",
    "unknown calendar",
    "unknown country; give its ISO 3166 code, such as ID, GB or MAR",
    "a calendar can be shifted by at most 2 days either way",
    "a Hijri month is from 1 to 12",
    "the date is outside the calendar: 1800 to 2200, or for a tabular one 1 AH to the year 9999",
    "that month has no such day",
    "an announced first day is more than 3 days from the calendar's own",
    "announced months must be in order, and each given once",
    "months of 29 or 30 days cannot join two of the announced first days",
    "a sighting calendar takes 1 to 1,000 places, each with a latitude and a longitude in range",
    "threshold must be from 0.01 to 0.99",
)


class HijriCalendar:
    """A Hijri calendar, from `calendar_named`, `calendar_of_country` or `sighting_calendar`.

    practice: its row of PRACTICES, or NO_PRACTICE if it has lookouts of its own
    way: how its first days are found
    doubt: where a forecast's chances come from; NO_DOUBT unless its dates are predictions
    tie: whether its country decides, or how closely it follows the one that does
    country: the row of the country that it was asked for by, or NO_COUNTRY
    shift_days: added to every Hijri date, so that months start this much earlier
    announced: declared first days, in order
    lookouts: its own places
    test: the test at its own places
    threshold: the limit of that test
    given_index: the first month of `given_margins`
    given_margins: a layer's own margins, in place of the test: EVENINGS of them for each month
    """

    __slots__ = (
        "announced",
        "country",
        "doubt",
        "given_index",
        "given_margins",
        "lookouts",
        "practice",
        "shift_days",
        "test",
        "threshold",
        "tie",
        "way",
    )

    def __init__(self, practice: int, way: int, doubt: int, tie: int) -> None:
        self.practice: int = practice
        self.way: int = way
        self.doubt: int = doubt
        self.tie: int = tie
        self.country: int = NO_COUNTRY
        self.shift_days: int = 0
        self.announced: tuple[Announcement, ...] = ()
        self.lookouts: tuple[Lookout, ...] = ()
        self.test: int = 0
        self.threshold: float = 0.0
        self.given_index: int = 0
        self.given_margins: tuple[float, ...] = ()


def check_calendar_name(name: str) -> int:
    """The fault, if `calendar_named` does not know the name."""
    shift_days = shift_in_name(name)
    if abs(shift_days) > MOST_SHIFT_DAYS:
        return SHIFT_TOO_LARGE
    length = len(name) if shift_days == 0 else len(name) - 2
    if _names_a_country(name, length):
        return UNKNOWN_COUNTRY if country_row_at(name, len(COUNTRY_PREFIX)) < 0 else 0
    return UNKNOWN_CALENDAR if _named_row(name, length) < 0 else 0


def calendar_named(name: str) -> HijriCalendar:
    """A calendar such as "umm_al_qura" or "country_ma". A suffix such as "+1" shifts it."""
    if check_calendar_name(name) != 0:
        raise ValueError("unknown calendar")
    shift_days = shift_in_name(name)
    length = len(name) if shift_days == 0 else len(name) - 2
    if _names_a_country(name, length):
        return shifted(_of_country_row(country_row_at(name, len(COUNTRY_PREFIX))), shift_days)
    return shifted(_of_practice(_named_row(name, length), DECIDES), shift_days)


def shift_in_name(name: str) -> int:
    """The days in a name's last two characters, if they are a sign and a digit; otherwise 0."""
    if len(name) < 2:
        return 0
    sign = ord(name[len(name) - 2])
    days = ord(name[len(name) - 1]) - ord("0")
    if not 1 <= days <= 9:
        return 0
    if sign == ord("+"):
        return days
    return -days if sign == ord("-") else 0


def calendar_name_at(row: int) -> str:
    """The names of the calendars that are not countries', for each row below NAMED_PRACTICES."""
    return PRACTICES[row][_NAME]


def check_country(code: str) -> int:
    """The fault, if the text is not a country's ISO 3166 code in either case."""
    return 0 if country_row(code) >= 0 else UNKNOWN_COUNTRY


def calendar_of_country(code: str) -> HijriCalendar:
    """The calendar that predicts the first days which a country announces."""
    if check_country(code) != 0:
        raise ValueError("unknown country")
    return _of_country_row(country_row(code))


def local_alternative(code: str) -> str:
    """The calendar of a country's communities that sight locally, if it has such; otherwise ""."""
    for country, name in LOCAL_ALTERNATIVES:
        if country_row(country) == country_row(code):
            return name
    return ""


def check_sighting(lookouts: "tuple[Lookout, ...]", criterion: int, threshold: float) -> int:
    """The fault, if `sighting_calendar` cannot take these."""
    if not 1 <= len(lookouts) <= MOST_LOOKOUTS:
        return BAD_LOOKOUTS
    for latitude_deg, longitude_deg, days_ahead in lookouts:
        if not (abs(latitude_deg) <= 90.0 and abs(longitude_deg) <= 180.0 and abs(days_ahead) <= 1):
            return BAD_LOOKOUTS
    if criterion == LEARNED and not LEAST_THRESHOLD <= threshold <= MOST_THRESHOLD:
        return BAD_THRESHOLD
    return 0


def sighting_calendar(
    lookouts: "tuple[Lookout, ...]",
    criterion: int = LEARNED,
    threshold: float = 0.5,
    optical_aid: bool = False,
) -> HijriCalendar:
    """A month begins on the evening when the crescent should be seen from any of the lookouts.

    `criterion` is a published one's number. With LEARNED, one observer's chance must reach
    `threshold`.
    """
    calendar = HijriCalendar(NO_PRACTICE, BY_RULE, NO_DOUBT, DECIDES)
    calendar.lookouts = lookouts
    calendar.test = criterion
    if criterion == LEARNED:
        calendar.doubt = OBSERVER_DOUBT
        calendar.test = CHANCE_WITH_OPTICS if optical_aid else CHANCE_BY_EYE
        calendar.threshold = threshold
    return calendar


def check_shift(calendar: HijriCalendar, days: int) -> int:
    """The fault, if this shift and any before it come to more than MOST_SHIFT_DAYS."""
    return SHIFT_TOO_LARGE if abs(calendar.shift_days + days) > MOST_SHIFT_DAYS else 0


def shifted(calendar: HijriCalendar, days: int) -> HijriCalendar:
    """The calendar with every date, announced ones too, further on: by 1, the 1st is the 2nd."""
    moved = with_announcements(calendar, calendar.announced)
    moved.shift_days += days
    return moved


def announcement(calendar: HijriCalendar, year: int, month: int, day: int) -> "Announcement":
    """The declaration that a month of this calendar starts on `day`."""
    return month_index(year, month), day + calendar.shift_days


def with_announcements(
    calendar: HijriCalendar, announced: "tuple[Announcement, ...]"
) -> HijriCalendar:
    """The calendar with these announcements, in order of month, in place of any that it had."""
    copy = HijriCalendar(calendar.practice, calendar.way, calendar.doubt, calendar.tie)
    copy.country = calendar.country
    copy.shift_days = calendar.shift_days
    copy.announced = announced
    copy.lookouts = calendar.lookouts
    copy.test = calendar.test
    copy.threshold = calendar.threshold
    copy.given_index = calendar.given_index
    copy.given_margins = calendar.given_margins
    return copy


def allowed_start(calendar: HijriCalendar, index: int, day: int) -> int:
    """The start nearest to `day` that the announcements on either side allow, before any shift."""
    count = len(calendar.announced)
    after = 0  # bisected to the first announcement of this month or a later one
    beyond = count
    while after < beyond:
        middle = (after + beyond) // 2
        announced_index, _ = calendar.announced[middle]
        if announced_index < index:
            after = middle + 1
        else:
            beyond = middle
    if after > 0:
        day = within_reach(index, day, calendar.announced[after - 1])
    return within_reach(index, day, calendar.announced[after]) if after < count else day


def calendar_basis(calendar: HijriCalendar) -> int:
    """How its months are decided: an index of BASIS_NAMES."""
    if calendar.practice == NO_PRACTICE:
        return LOCAL_SIGHTING
    return PRACTICES[calendar.practice][_BASIS] if calendar.tie == DECIDES else FOLLOWS


def leader_of(calendar: HijriCalendar) -> str:
    """The code of the country whose dates it follows, or ""."""
    return "" if calendar.tie == DECIDES else calendar_name_at(calendar.practice)


def is_predicted(calendar: HijriCalendar) -> bool:
    """Whether its dates wait for a sighting or an announcement, unlike a table's or a rule's."""
    return calendar.doubt != NO_DOUBT


def day_range(calendar: HijriCalendar) -> "DayRange":
    """1800 to 2200, or for a tabular calendar 1 AH to the year 9999."""
    if calendar.way != BY_ARITHMETIC:
        return FIRST_DAY, LAST_DAY
    return PRACTICES[calendar.practice][_EPOCH] - calendar.shift_days, _LAST_TABULAR_DAY


def _of_practice(row: int, tie: int) -> HijriCalendar:
    return HijriCalendar(row, PRACTICES[row][_WAY], PRACTICES[row][_DOUBT], tie)


def _of_country_row(row: int) -> HijriCalendar:
    calendar = _of_practice(COUNTRY_PRACTICES[row], COUNTRY_TIES[row])
    calendar.country = row
    return calendar


def _named_row(name: str, length: int) -> int:
    """The practice that the first `length` characters name, or -1."""
    for row in range(NAMED_PRACTICES):
        known = calendar_name_at(row)
        if len(known) == length and _begins_with(name, known):
            return row
    return -1


def _names_a_country(name: str, length: int) -> bool:
    letters = len(COUNTRY_PREFIX)
    return (
        length == letters + 2
        and _begins_with(name, COUNTRY_PREFIX)
        and min(ord(name[letters]), ord(name[letters + 1])) >= ord("a")
    )


def _begins_with(text: str, prefix: str) -> bool:
    """`text` is at least as long as `prefix`."""
    matched = 0
    while matched < len(prefix) and ord(text[matched]) == ord(prefix[matched]):
        matched += 1
    return matched == len(prefix)
