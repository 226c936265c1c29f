"""Hijri calendars, their dates, forecasts, main days and fasts."""

from ufuq.core.months.days import FAST_REASON_NAMES, FAST_RULING_NAMES

from ..rows import Call, Enum, Field, Getter, Value, View
from . import jvm

_CALENDAR = "calendar: Calendar | None = None"
_BEYOND_DAYS = 4_000_000  # more than any calendar covers, and far from overflow
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_BY_DEFAULT = ' A calendar that is left out is "umm_al_qura".'

_CALENDAR_MEMBERS = (
    Field("name: str", "_calendar_name(record)", 'With any shift: "umm_al_qura+1".'),
    Getter(
        "basis: str",
        "core.months.codes.BASIS_NAMES[core.calendar_basis(record)]",
        '"own_rule", "local_sighting" or "follows".',
    ),
    Getter(
        "follows: str | None",
        "core.leader_of(record)",
        "The code of the country whose dates it follows.",
    ),
    Getter(
        "predicted: bool",
        "core.is_predicted(record)",
        "Whether its dates wait for a sighting or an announcement.",
    ),
    Call(
        "first_day(year: int, month: int) -> Date",
        """
        _check_month(record, year, month)
        return core.calendar_dates.first_day(record, year, month)
        """,
        "The first daytime of a month, which begins at the sunset before.",
    ),
    Call(
        "month_length(year: int, month: int) -> int",
        """
        _check_month(record, year, month)
        return core.month_length(record, year, month)
        """,
        "The number of days in a month.",
    ),
    Call(
        "shifted(days: int) -> Calendar",
        """
        check(core.check_shift(record, days), core.CALENDAR_FAULTS, days)
        return core.calendars.shifted(record, days)
        """,
        "The calendar with every date up to two days further on: by 1, the 1st becomes the 2nd.",
        labels="by",
    ),
    Call(
        "with_announcement(year: int, month: int, first_day: Date) -> Calendar",
        """
        added = _announcement_of(record, year, month, first_day)
        months: list[core.Announcement] = []
        for each in record.announced:
            if each.index < added.index:
                months.append(each)
        months.append(added)
        for each in record.announced:
            if each.index > added.index:
                months.append(each)
        return _announcing(record, months)
        """,
        "The calendar with a month's first day declared. Its neighbours move if they must.",
    ),
    *jvm.CALENDAR_MEMBERS,
    Getter("_json: Json", "calendar_json(record)"),
    Getter("_text: str", "json_text(_json)"),
)

ROWS = (
    Enum("Weekday", "A day of the week.", _WEEKDAYS),
    Enum("FastRuling", "Whether a day must, may or may not be fasted.", FAST_RULING_NAMES),
    Enum("FastReason", "Why a day is or is not fasted.", FAST_REASON_NAMES),
    View(
        "Calendar",
        "A way of deciding the Hijri months. It never changes.",
        "record: core.HijriCalendar",
        _CALENDAR_MEMBERS,
        same="_text",
        shown="name",
        named=dict.fromkeys(("java", "kotlin", "swift", "dart"), "HijriCalendar"),
    ),
    Value(
        "HijriDate",
        "A date of a Hijri calendar.",
        "found: core.HijriDay",
        shown='f"{year:4}-{month:2}-{day:2}"',
    ),
    Value(
        "MonthForecast",
        "When a month will start, and how sure that is.",
        "year: int, month: int, found: core.MonthChances",
        (
            Field("year: int", doc="After the Hijra."),
            Field("month: int", doc="From 1, Muharram, to 12."),
            Field("first_day: Date", "found.first_day", "The calendar's own day, the likeliest."),
            Field("probability: float", "found.probability", "The chance of that day."),
            Field(
                "candidates: list[Candidate]",
                "_candidates(found)",
                "Each possible first day, in order. Their chances add up to 1.",
                only="javascript swift",
            ),
            Field(
                "candidates: dict[Date, float]",
                "_candidates(found)",
                "The chance of each possible first day, in order. They add up to 1.",
                without="javascript swift",
            ),
            Field(
                "predicted: bool",
                "found.predicted",
                "False where nothing is left to chance: a table, a bare rule or an announcement.",
            ),
        ),
    ),
    Value(
        "Candidate",
        "A day on which a month may start.",
        "date: Date, probability: float",
        (Field("date: Date", doc="The day."), Field("probability: float", doc="Its chance.")),
        only="javascript swift",
    ),
    Call(
        "_candidates(month: core.MonthChances) -> list[Candidate]",
        """
        [
            Candidate(month.first_day + at - core.MOST_DAYS_OFF, month.chances[at])
            for at in range(len(month.chances))
            if month.chances[at] > 0.0
        ]
        """,
        only="javascript swift",
    ),
    Call(
        "_candidates(month: core.MonthChances) -> dict[Date, float]",
        """
        {
            month.first_day + at - core.MOST_DAYS_OFF: month.chances[at]
            for at in range(len(month.chances))
            if month.chances[at] > 0.0
        }
        """,
        without="javascript swift",
    ),
    Value(
        "MainDay",
        "An occasion of the Hijri year.",
        "year: int, occasion: core.Occasion, found: core.OccasionDays",
        (
            Field(
                "name: str",
                "occasion.name",
                'Such as "eid_al_fitr"; `main_day_name` gives its title.',
            ),
            Field("date: Date", "found.day", "Its first daytime."),
            Field(
                "hijri: HijriDate",
                "HijriDate.of(year, occasion.month, occasion.day_of_month)",
                "The same day, in the Hijri calendar.",
            ),
            Field("days: int", "found.days", "How many days it lasts."),
            Field(
                "optional: bool",
                "occasion.optional",
                "Whether communities differ about it, so that an app shows it only by choice.",
            ),
        ),
    ),
    Value(
        "Fasting",
        "Whether a day is fasted.",
        "found: core.Fasting",
        (
            Field("ruling: FastRuling", "found.ruling", "Whether it must, may or may not be."),
            Field("reason: FastReason", "found.reason", "The weightiest, if there are several."),
        ),
    ),
    Value(
        "CalendarDay",
        "A cell of `month_grid`.",
        "day: int, hijri: HijriDate, occasion: int",
        (
            Field("date: Date", "day", "The date that shares its daytime."),
            Field("hijri: HijriDate", doc="Its date in the calendar."),
            Field(
                "main_day: str | None",
                "None if occasion == core.NO_OCCASION else core.OCCASIONS[occasion].name",
                "The name of the main day that it is in.",
            ),
            Field("fasting: Fasting | None", "_fasting_on(hijri, day)", "Its fast, if any."),
        ),
    ),
    Call(
        "_record_of(calendar: Calendar | None) -> core.HijriCalendar",
        'core.calendar_named("umm_al_qura") if calendar is None else calendar.record',
    ),
    Call(
        "_hijri_of(record: core.HijriCalendar, day: int) -> HijriDate",
        """
        fault = core.check_calendar_day(record, day)
        if fault != 0:
            date = core.civil_date(day)
            raise ValueError(f"{core.CALENDAR_FAULTS[fault]}: {date.year}-{date.month}-{date.day}")
        return core.hijri_date(record, day)
        """,
    ),
    Call(
        "_civil_day(record: core.HijriCalendar, date: HijriDate, lenient: bool) -> int",
        """
        check(
            core.check_hijri_date(record, date.year, date.month, date.day, lenient),
            core.CALENDAR_FAULTS,
            f"{date.year}-{date.month}-{date.day}",
        )
        return core.calendar_dates.civil_day(record, date.year, date.month, date.day)
        """,
    ),
    Call(
        "_fasting_on(hijri: HijriDate, day: int) -> Fasting | None",
        """
        found = core.fasting_on(hijri.month, hijri.day, day)
        return None if found.ruling == core.NO_FAST else found
        """,
    ),
    Call(
        "get_calendar(name: str) -> Calendar",
        "_calendar_record(name)",
        'One of `calendar_names`, or a country\'s, such as "country_ma".',
        labels="_",
        named={"javascript": "_calendar_named"},
    ),
    Call(
        "calendar_names() -> list[str]",
        "[core.calendar_name_at(row) for row in range(core.NAMED_PRACTICES)]",
        "The calendars that are not countries'.",
    ),
    Call(
        "calendar_for_country(country: str) -> Calendar",
        """
        check(core.check_country(country), core.CALENDAR_FAULTS, country)
        return core.calendar_of_country(country)
        """,
        "The calendar that predicts a country's own first days, by its ISO 3166 code.",
        labels="_",
    ),
    Call(
        "calendar_from_json(text: str) -> Calendar",
        "calendar_of_file(text)",
        "The calendar that was stored as this text, or that of a file of announcements.",
        labels="_",
        without="javascript java kotlin",
    ),
    Call(
        f"to_hijri(date: Date, {_CALENDAR}) -> HijriDate",
        "_hijri_of(_record_of(calendar), date)",
        "The Hijri date in the daytime of a date." + _BY_DEFAULT,
        labels="_",
    ),
    Call(
        f"to_gregorian(date: HijriDate, {_CALENDAR}, *, lenient: bool = False) -> Date",
        "_civil_day(_record_of(calendar), date, lenient)",
        "The inverse of `to_hijri`. `lenient` lets the 30th of a short month run on into the next.",
        labels="_",
    ),
    Call(
        f"add_days(date: HijriDate, days: int, {_CALENDAR}) -> HijriDate",
        f"""
        record = _record_of(calendar)
        added = max(-{_BEYOND_DAYS}, min(days, {_BEYOND_DAYS}))
        return _hijri_of(record, _civil_day(record, date, False) + added)
        """,
        "The Hijri date so many days later, or earlier.",
        labels="_ _",
    ),
    Call(
        f"add_months(date: HijriDate, months: int, {_CALENDAR}) -> HijriDate",
        """
        record = _record_of(calendar)
        _civil_day(record, date, False)
        check(
            core.check_months_later(record, date.year, date.month, months),
            core.CALENDAR_FAULTS,
            f"{months} months on",
        )
        return core.months_later(record, date.year, date.month, date.day, months)
        """,
        "The same day of another month, or that month's last day if it is too short.",
        labels="_ _",
    ),
    Call(
        f"weekday(date: HijriDate, {_CALENDAR}) -> Weekday",
        "core.civil.weekday(_civil_day(_record_of(calendar), date, False))",
        "The weekday of a Hijri date's daytime.",
        labels="of",
    ),
    Call(
        f"fasting(date: Date, {_CALENDAR}) -> Fasting | None",
        "_fasting_on(_hijri_of(_record_of(calendar), date), date)",
        "Whether a Gregorian date must, may or may not be fasted; absent on an ordinary day.",
        labels="on",
    ),
    Call(
        f"month_grid(year: int, month: int, {_CALENDAR}, *, first_weekday: Weekday = 'monday',"
        " optional_days: bool = False) -> list[list[CalendarDay | None]]",
        """
        record = _record_of(calendar)
        _check_month(record, year, month)
        grid = core.month_grid(record, year, month, first_weekday)
        weeks: list[list[CalendarDay | None]] = []
        for week in range(grid.weeks):
            cells: list[CalendarDay | None] = []
            for column in range(7):
                day = core.grid_day_of_month(grid, week, column)
                occasion = core.occasion_on(month, day, optional_days)
                hijri = HijriDate.of(year, month, day)
                cells.append(
                    None if day == 0 else CalendarDay(grid.first_day + day - 1, hijri, occasion)
                )
            weeks.append(cells)
        return weeks
        """,
        "A Hijri month in weeks of seven cells, which are absent outside it. `optional_days` also"
        " marks the main days about which communities differ.",
    ),
    Call(
        f"month_forecast(year: int, month: int, {_CALENDAR}) -> MonthForecast",
        """
        record = _record_of(calendar)
        _check_month(record, year, month)
        return MonthForecast(year, month, core.month_chances(record, year, month))
        """,
        "The chance of each day on which a month may start.",
    ),
    Call(
        f"main_days(year: int, {_CALENDAR}) -> list[MainDay]",
        """
        record = _record_of(calendar)
        check(core.check_main_days(record, year), core.CALENDAR_FAULTS, year)
        return [
            MainDay(year, occasion, core.occasion_days(record, year, occasion))
            for occasion in core.OCCASIONS
        ]
        """,
        "The occasions of a Hijri year, in order.",
    ),
)
