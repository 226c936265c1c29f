"""A whole day, and the events before and after a moment."""

from ufuq.core.events import EVENT_NAMES
from ufuq.core.layout import RULE_NAMES

from ..rows import Call, Enum, Field, Getter, Member, View
from . import jvm, six_times

_OTHER_TIMES = {
    "imsak": "When to stop eating.",
    "ishraq": "The Sun is a spear's length up, and prayer is allowed again.",
    "duha": "The start of the forenoon prayer.",
    "sunset": "The Sun's setting, without Maghrib's angle or offsets.",
    "first_third": "The end of the coming night's first third.",
    "midnight": "The middle of the coming night.",
    "last_third": "The start of the coming night's last third.",
}
_DISLIKED = {
    "sunrise": ("sunrise", "ishraq"),
    "noon": ("zenith", "dhuhr"),
    "sunset": ("yellowing", "sunset"),
}
_ABOUT_DISLIKED = (
    "The intervals in which voluntary prayer is disliked: at sunrise, noon and sunset."
)
_ABOUT_ENDS = "When each prayer's time runs out."
_ABOUT_NAME = 'The same, as "dhuhr", "last_third", "isha_iqamah" or "jumuah_2".'
_ABOUT_NEXT = "The first of the five prayers, or of the events in `include`, to start after `now`."
_ABOUT_UPCOMING = (
    "The events after `now`, in order, each worked out when it is asked for. They are the five"
    " prayers, unless others are chosen."
)
# Times are given to the millisecond, and an event has begun at the time that it was given.
_FROM_NOW = (
    "place.latitude, place.longitude, place.elevation_m, now.utc_day, now.utc_seconds + 5e-4"
)


def _seconds(event: str) -> str:
    module = "layout" if EVENT_NAMES.index(event) < EVENT_NAMES.index("imsak") else "events"
    return f"self._seconds(core.{module}.{event.upper()})"


def _between(start: str, end: str) -> str:
    return f"(place, day.solar_day, {_seconds(start)}, {_seconds(end)})"


def _disliked(line: str) -> str:
    """`line` has the `{name}` and the `{span}` of each."""
    lines = (line.format(name=name, span=_between(*ends)) for name, ends in _DISLIKED.items())
    return "\n".join(("found: dict[str, Span] = {}", *lines, "return found"))


def _ends(test: str) -> str:
    return f"""
    {{
        core.TIME_NAMES[time]: (place, day.solar_day, self._end_s(time))
        for time in range(core.layout.TIMES)
        if {test}
    }}
    """


_DAY_MEMBERS: tuple[Member, ...] = (
    *six_times.MEMBERS,
    Field("method: Method", doc="Whose times they are."),
    # `known` is the day itself, or a copy in a language where reading must not change it.
    Call(
        "_seconds(event: int) -> float",
        """
        known = day
        return core.event_s(known, method.record, event)
        """,
    ),
    Call(
        "_rule(event: int) -> int",
        """
        known = day
        return core.event_rule(known, method.record, event)
        """,
    ),
    Call(
        "_end_s(event: int) -> float",
        """
        known = day
        return core.prayer_end_s(known, method.record, event)
        """,
    ),
    *(
        Getter(f"{name}: Time", f"place, day.solar_day, {_seconds(name)}", doc)
        for name, doc in _OTHER_TIMES.items()
    ),
    Call(
        "time(event: Event) -> Instant | None",
        "place, day.solar_day, self._seconds(event)",
        "The time of any event, if the day has it.",
        labels="of",
        without="javascript",
        named={"kotlin": "get"},
    ),
    Getter(
        "disliked: dict[str, Span]",
        _disliked("found['{name}'] = {span}"),
        _ABOUT_DISLIKED,
        only="javascript",
    ),
    Getter(
        "disliked: dict[str, Span]",
        _disliked("{name}: Span | None = {span}\nif {name} is not None: found['{name}'] = {name}"),
        _ABOUT_DISLIKED,
        without="javascript",
    ),
    Getter(
        "fajr_interval: Span | None",
        _between("fajr_early", "fajr_late"),
        "The earliest and latest plausible dawn, for a learned method.",
    ),
    Getter(
        "isha_interval: Span | None",
        _between("isha_early", "isha_late"),
        "The earliest and latest plausible dusk, for a learned method.",
    ),
    Getter(
        "ends: dict[str, Time]",
        _ends("time != core.layout.SUNRISE"),
        _ABOUT_ENDS,
        only="javascript",
    ),
    Getter(
        "ends: dict[str, Instant]",
        _ends("not isnan(self._end_s(time))"),
        _ABOUT_ENDS,
        without="javascript",
    ),
    Getter(
        "hijri: HijriDate",
        "core.hijri_of(day, method.record)",
        "The date in the daytime, by the method's calendar.",
    ),
    Getter(
        "iqamah: dict[str, Instant]",
        """
        found: dict[str, Instant] = {}
        event = core.events.FAJR_IQAMAH
        for time in range(core.layout.TIMES):
            if time != core.layout.SUNRISE:
                seconds = self._seconds(event)
                if not isnan(seconds):
                    found[core.TIME_NAMES[time]] = place, day.solar_day, seconds
                event = event + 1
        return found
        """,
        "The congregation's time for each prayer that has one in the method.",
    ),
    Getter(
        "jumuah: list[Instant]",
        """
        [
            (place, day.solar_day, self._seconds(event))
            for event in range(core.events.JUMUAH, core.events.TARAWEEH)
            if not isnan(self._seconds(event))
        ]
        """,
        "The method's Friday congregations; empty on other days.",
    ),
    Getter(
        "taraweeh: Instant | None",
        f"place, day.solar_day, {_seconds('taraweeh')}",
        "The method's Taraweeh, on a night of Ramadan.",
    ),
    Getter(
        "estimated: dict[str, str]",
        """
        {
            core.EVENT_NAMES[event]: core.RULE_NAMES[self._rule(event)]
            for event in range(core.events.COLUMNS)
            if core.events.MARKED >> event & 1 != 0 and self._rule(event) != core.layout.NONE
        }
        """,
        six_times.ESTIMATED,
    ),
    *jvm.DAY_MEMBERS,
)

_PRAYER_MEMBERS = (
    Field("name: Event", "event", "Which event it is.", only="javascript"),
    Field("event: Event", doc="Which event it is.", without="javascript"),
    Field("name: str", "event", _ABOUT_NAME, only="java"),
    Getter("name: str", "event", _ABOUT_NAME, without="javascript java"),
    Field("time: Instant", doc="When it starts."),
    Field("day: PrayerTimes", doc="The day that it belongs to."),
    Getter(
        "is_friday: bool",
        "core.is_friday(known)",
        "Whether its day is a Friday, on which Dhuhr is the Friday prayer.",
    ),
    Getter(
        "_rule: int",
        """
        copy = known
        return core.event_rule(copy, day.method.record, event)
        """,
    ),
    Getter(
        "rule: Rule | None",
        "None if _rule == core.layout.NONE else _rule",
        "The rule that supplied the time, if one did.",
        without="javascript",
    ),
    Getter(
        "estimated: str | None",
        "None if _rule == core.layout.NONE else core.RULE_NAMES[_rule]",
        "The name of the rule that supplied the time, if one did.",
    ),
    Getter(
        "_end_s: float",
        """
        copy = known
        return core.prayer_end_s(copy, day.method.record, event)
        """,
    ),
    Getter(
        "end: Instant | None",
        "day.place, known.solar_day, _end_s",
        "When its time runs out; absent for an event that is not a prayer.",
    ),
    Call(
        "is_due(now: Moment) -> bool",
        """
        now_s = 86400.0 * (now.utc_day - known.solar_day) + now.utc_seconds + 5e-4
        return seconds <= now_s and now_s < _end_s
        """,
        "Whether `now` is from its start until its end.",
        without="swift",
    ),
)

ROWS = (
    Enum(
        "Event",
        "Anything that has a time in a day.",
        EVENT_NAMES,
        (
            Call(
                'title(language: str = "en") -> str',
                "prayer_name(self, language)",
                "Its name in a language, or in English if there are no words in that one.",
                without="javascript",
            ),
        ),
        named={"javascript": "EventName"},
    ),
    Enum("Rule", "What supplied a time that does not occur.", RULE_NAMES, without="javascript"),
    Enum(
        "OtherEvent",
        "What `next_prayer` can include besides the prayers; an iqamah is any congregation.",
        ("sunrise", "imsak", "iqamah"),
        only="swift dart",
    ),
    View(
        "PrayerTimes",
        f"A whole day. All but the six times are worked out when read. {six_times.ABOUT_TIMES}",
        "place: Place, date: Date, method: Method, day: core.day.Day",
        _DAY_MEMBERS,
        same="place date method",
        remade_by="prayer_times",
    ),
    View(
        "Prayer",
        "One prayer, or another event that was asked for.",
        "event: Event, time: Instant, day: PrayerTimes, known: core.day.Day, seconds: float",
        _PRAYER_MEMBERS,
        same="event day",
        shown="event",
    ),
    Call(
        "_advance(search: core.Search, place: Place, method: Method)",
        """
        while not core.timeline.advance(search, method.record):
            _settle(search.next_day, place, method)
        """,
    ),
    Call(
        "_found(search: core.Search, place: Place, method: Method) -> Prayer",
        """
        day = core.found_day(search)
        times = method._times_of(place, day.civil_day, day)
        time: Instant = place, day.solar_day, search.seconds
        return Prayer(search.event, time, times, day, search.seconds)
        """,
    ),
    Call(
        "_first(search: core.Search, place: Place, method: Method) -> Prayer",
        """
        _advance(search, place, method)
        check(search.fault, core.day_fault_message)
        if search.event == core.events.NO_EVENT:
            raise ValueError(core.check_message(core.BAD_DAY))
        return _found(search, place, method)
        """,
    ),
    Call(
        "_kinds_named(name: str) -> int",
        """
        kinds = core.kinds_named(name)
        if kinds == 0:
            raise ValueError(f"unknown event {name}; give a time of a day, or iqamah")
        return kinds
        """,
    ),
    *(
        Call(
            f"next_prayer(place: Place, now: Moment, method: Method, *, include: {kind} = [])"
            " -> Prayer",
            f"""
            kinds = core.events.PRAYERS
            for each in include:
                kinds = kinds | _kinds_named({name})
            search = core.search_after({_FROM_NOW}, kinds)
            return _first(search, place, method)
            """,
            _ABOUT_NEXT,
            labels="_ after",
            only=languages,
        )
        for kind, name, languages in (
            ("list[str]", "snake_case(each)", "javascript"),
            ("list[str]", "each", "java"),
            ("set[OtherEvent]", "each", "swift dart"),
            ("set[Event]", "each", "java kotlin"),
        )
    ),
    Call(
        "current_prayer(place: Place, now: Moment, method: Method) -> Prayer",
        f"""
        search = core.search_before({_FROM_NOW})
        return _first(search, place, method)
        """,
        "The last prayer that started at or before `now`. Its time may have run out: see `is_due`.",
        labels="_ at",
    ),
    Call(
        "hijri_at(place: Place, now: Moment, method: Method) -> HijriDate",
        f"""
        search = core.search_hijri_day({_FROM_NOW})
        return core.hijri_of(_first(search, place, method).known, method.record)
        """,
        "The Hijri date at a moment, by the method's calendar. It changes at the method's Maghrib.",
        labels="_ _",
    ),
    View(
        "Upcoming",
        "Events in order, each worked out when it is asked for.",
        "place: Place, method: Method, from_day: int, from_s: float, kinds: int",
        (
            Call(
                "_start() -> core.Search",
                "core.search_after("
                "place.latitude, place.longitude, place.elevation_m, from_day, from_s, kinds)",
            ),
            Call(
                "_step(search: core.Search) -> Prayer | None",
                """
                _advance(search, place, method)
                if search.event == core.events.NO_EVENT:
                    return None
                return _found(search, place, method)
                """,
            ),
        ),
        yields="Prayer",
    ),
    *(
        Call(
            f"upcoming(place: Place, now: Moment, method: Method, events: {kind} | None = None)"
            " -> Upcoming",
            f"""
            kinds = core.events.PRAYERS
            if events is not None:
                kinds = 0
                chosen: {kind} = events
                for each in chosen:
                    kinds = kinds | _kinds_named({name})
            # So that bad input is refused here, and not in the middle of a loop.
            search = core.search_after({_FROM_NOW})
            _first(search, place, method)
            return Upcoming(place, method, search.from_day, search.from_s, kinds)
            """,
            _ABOUT_UPCOMING,
            labels="_ after method _",
            only=languages,
        )
        for kind, name, languages in (
            ("list[str]", "snake_case(each)", "javascript"),
            ("set[Event]", "each", "java kotlin swift dart"),
        )
    ),
)
