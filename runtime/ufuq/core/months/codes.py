"""The shapes and codes in which the generated tables describe calendars.

A practice is one way of deciding months: a named calendar, or that of a country which decides for
itself. A margin says by how much an evening passes a test of the sky; it passes from zero up.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Practice = tuple[str, int, int, int, int, int]
    """One way of deciding months.

    name: the calendar's name, or the country's code
    basis: an index of BASIS_NAMES
    way: how first days are found, from BY_UMM_AL_QURA to BY_CHANCE
    doubt: where a forecast's chances come from, from NO_DOUBT to FITTED_DOUBT
    pattern: of a tabular calendar's leap years
    epoch: a tabular calendar's first day
    """
    LocalAlternative = tuple[str, str]
    """The calendar of a country's communities that sight locally.

    country: its code
    calendar: that calendar's name
    """
    Lookout = tuple[float, float, int]
    """A place from which the crescent is sought.

    latitude_deg: north positive
    longitude_deg: east positive
    days_ahead: its civil date less its solar day; 0 except where the date line bends, as at Samoa
    """
    SkyRule = tuple[int, int, int, float, float, bool, int, int]
    """The test of the sky by which a practice ends its months.

    test: a published criterion's number, or one of the tests below
    first_lookout: where its places begin in LOOKOUTS
    lookouts: how many places it has; passing at any one is enough
    feast_limit: taken from the test's margin for Ramadan, Shawwal and Dhu al-Hijjah
    ordinary_limit: the same for the other months
    hajj_from_makkah: whether Dhu al-Hijjah starts as in Umm al-Qura
    since_index: the first month that this rule decided
    earlier_rule: the row of SKY_RULES that applied before then
    """
    Slips = tuple[float, float, float]
    """How far an authority's announcements stray from its rule.

    spread: the margin that multiplies the odds of starting the month by e
    early: how often it starts a month however far the rule is from being met
    late: how often it does not, however plain the crescent
    """
    Announcement = tuple[int, int]
    """A month's declared start.

    index: the month
    day: its first day, before any shift of the calendar
    """

OWN_RULE = 0
LOCAL_SIGHTING = 1
FOLLOWS = 2
BASIS_NAMES = ("own_rule", "local_sighting", "follows")

# Ways to a first day.
BY_UMM_AL_QURA = 0
BY_ARITHMETIC = 1
BY_RULE = 2  # a month has 29 days if its 29th evening passes the test, and otherwise 30
BY_CHANCE = 3  # a month starts on the first day by which it is as likely as not to have begun

NOT_ANNOUNCED = -1  # in place of a month's index

# Sources of a forecast's chances.
NO_DOUBT = 0  # the calendar is its own authority
OBSERVER_DOUBT = 1  # one observer's chance of a sighting
FITTED_DOUBT = 2  # the Slips fitted to past announcements

# A country's tie to its practice.
DECIDES = 0
FOLLOWS_CLOSELY = 1
FOLLOWS_BY_CUSTOM = 2
ASSUMED_TO_FOLLOW = 3

# Tests at the lookouts. Numbers below these are the published criteria.
CHANCE_BY_EYE = 100  # the learned chance of a sighting under a clear sky
CHANCE_WITH_OPTICS = 101
ODEH_VALUE = 102  # Odeh's V
MOON_UP = 103  # the lesser of the Moon's age and its lag, in degrees at 4 minutes each
TOPOCENTRIC_MABIMS = 104  # MABIMS 2021 with the elongation as an observer has it
OLD_MABIMS = 105  # before 2021: altitude 2 and elongation 3 degrees, or an age of 8 hours
OLD_INDONESIAN = 106  # the same, but the age stood in for the elongation alone
MOON_UP_8_MINUTES = 107  # the Australian Imams have accepted a lag of 11 minutes and refused 6
MOON_UP_6_HOURS_OLD = 108  # MOON_UP, for a Moon that a witness could claim
CLAIMED_ODEH_VALUE = 109  # ODEH_VALUE, also for a Moon that witnesses claim and cannot have seen
# Tests with no lookouts of their own.
AS_UMM_AL_QURA = 200  # the printed calendar's verdict, with the size of its rule's margin
ISTANBUL_2016 = 201  # the congress's rule, with the geocentric altitude
DIYANET_2016 = 202  # the same with the topocentric altitude, and without Alaska
ANYWHERE_ON_EARTH = 203  # the congress's limits at any sunset of the date, on land or sea
