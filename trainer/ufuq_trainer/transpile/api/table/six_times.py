"""A day's six times. In JavaScript, this part is all that a small bundle needs."""

from ..rows import Call, Field, Getter, Member, View

_SIX = {
    "fajr": "Dawn.",
    "sunrise": "The end of Fajr's time.",
    "dhuhr": "Just after the Sun's transit.",
    "asr": "By the method's school.",
    "maghrib": "Sunset, or the method's angle.",
    "isha": "Nightfall, which can be after midnight.",
}
_ROWS_OF_SIX = [
    (f"{name}: Time", f"(place, day.solar_day, day.times.{name})", doc)
    for name, doc in _SIX.items()
]
ABOUT_TIMES = (
    "A time can fall on the day before or after `date`. It is absent only if the event does not"
    ' occur and you have set the method\'s rule for that to "none".'
)
MEMBERS: tuple[Member, ...] = (
    Field("place: Place", doc="Where the times are for."),
    Field("date: Date", doc="On the place's clock."),
    # In JavaScript they are an object's own properties, so that it prints and spreads with them.
    *(Field(*each, only="javascript") for each in _ROWS_OF_SIX),
    *(Getter(*each, without="javascript") for each in _ROWS_OF_SIX),
    Getter(
        "ramadan_isha: bool",
        "day.ramadan_isha",
        "Whether Isha includes the method's extra minutes for the nights of Ramadan.",
    ),
    Getter("elevation_m: float", "day.elevation_m", "The height that was used."),
)
# A lone preset has these in a smaller form.
FAULT_MESSAGE = "_fault_message(fault: int) -> str"
OFFSET = "_offset_s(place: Place, day: int, seconds: float) -> float"
ESTIMATED = "Each time that a rule supplied, with the rule's name."

ROWS = (
    View(
        "SixTimes",
        f"A day's six times. {ABOUT_TIMES}",
        "place: Place, date: Date, method: LonePreset, day: core.day.Day",
        (
            *MEMBERS,
            Field("method: LonePreset", doc="Whose times they are."),
            Getter(
                "estimated: dict[str, str]",
                """
                {
                    core.TIME_NAMES[time]: core.RULE_NAMES[core.rule_of(day.times.rules, time)]
                    for time in range(core.layout.TIMES)
                    if core.rule_of(day.times.rules, time) != core.layout.NONE
                }
                """,
                ESTIMATED,
            ),
        ),
        only="javascript",
    ),
    View(
        "LonePreset",
        'A preset from "ufuq/methods". It gives the six times alone, and so makes a small bundle.',
        "record: core.Method",
        (
            Field("name: str", "record.name", "The preset's name."),
            Call(
                "_times_of(place: Place, date: Date, day: core.day.Day) -> SixTimes",
                "SixTimes(place, date, self, day)",
            ),
            Call(FAULT_MESSAGE, "core.check_message(fault)"),
            Call(OFFSET, "host_offset_s(place, day, seconds)"),
        ),
        only="javascript",
    ),
    Call(
        "_settle(day: core.day.Day, place: Place, method: Method)",
        """
        while day.asked_day != core.day.NO_DAY:
            offset_s = rough_offset_s(place, day.asked_day)
            if not core.is_rough_offset_enough(day, method.record, offset_s):
                offset_s = method._offset_s(place, day.asked_day, day.noon_s)
            core.tell_offset(day, method.record, offset_s)
        """,
        "Answers all that a day asks of the place's clock.",
    ),
    Call(
        "prayer_times(place: Place, date: Date, method: Method) -> PrayerTimes",
        """
        day = core.start_day(place.latitude, place.longitude, place.elevation_m, date)
        _settle(day, place, method)
        if day.fault != 0:
            raise ValueError(method._fault_message(day.fault))
        return method._times_of(place, date, day)
        """,
        "The times of a date at a place.",
        labels="_ on",
    ),
)
