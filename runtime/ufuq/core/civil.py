"""The Gregorian calendar, on days counted from 2000-01-01."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    CivilDate = tuple[int, int, int]
    """A date of the Gregorian calendar.

    year: in full
    month: 1 to 12
    day: of the month, from 1
    """

YEAR = 0  # where a `CivilDate` holds it

MONDAY = 0
THURSDAY = 3
FRIDAY = 4
SATURDAY = 5
SUNDAY = 6

DAYS_IN_400_YEARS = 146097
DAYS_IN_100_YEARS = 36524
DAYS_IN_4_YEARS = 1461
# Counted from March, a year ends with its leap day, and every five months hold 153 days.
DAYS_IN_5_MONTHS = 153
MARCH_2000_DAY = 60


def is_leap_year(year: int) -> bool:
    """Whether February has 29 days."""
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def days_in_month(year: int, month: int) -> int:
    """The length of a month."""
    if month == 2:
        return 29 if is_leap_year(year) else 28
    return 30 if month in (4, 6, 9, 11) else 31


def day_of_date(year: int, month: int, day_of_month: int) -> int:
    """Days from 2000-01-01 to a date."""
    years = year - 2000 if month > 2 else year - 2001
    since_march = (DAYS_IN_5_MONTHS * ((month + 9) % 12) + 2) // 5
    leap_days = years // 4 - years // 100 + years // 400
    return MARCH_2000_DAY + 365 * years + leap_days + since_march + day_of_month - 1


def civil_date(day: int) -> "CivilDate":
    """The inverse of `day_of_date`."""
    cycles = (day - MARCH_2000_DAY) // DAYS_IN_400_YEARS
    rest = day - MARCH_2000_DAY - cycles * DAYS_IN_400_YEARS
    centuries = min(rest // DAYS_IN_100_YEARS, 3)
    rest -= centuries * DAYS_IN_100_YEARS
    years = (4 * rest + 3) // DAYS_IN_4_YEARS
    rest -= DAYS_IN_4_YEARS * years // 4
    months = (5 * rest + 2) // DAYS_IN_5_MONTHS
    year = 2000 + 400 * cycles + 100 * centuries + years + months // 10
    return year, (months + 2) % 12 + 1, rest - (DAYS_IN_5_MONTHS * months + 2) // 5 + 1


def weekday(day: int) -> int:
    """0 on Monday to 6 on Sunday."""
    return (day + SATURDAY) % 7


def day_of_year(day: int) -> int:
    """1 on 1 January."""
    rest = (day - 366) % DAYS_IN_400_YEARS  # from 2001, which starts a 400-year cycle
    rest = (rest - DAYS_IN_100_YEARS * min(rest // DAYS_IN_100_YEARS, 3)) % DAYS_IN_4_YEARS
    return rest - 365 * min(rest // 365, 3) + 1
