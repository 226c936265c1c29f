"""What Java and Kotlin have besides: values as text, and the calls that Java has released."""

from ..rows import Call, Layer

_BOTH = "java kotlin"

# Of `Method`, `Calendar`, `PrayerTimes` and `Crescent`.
METHOD_MEMBERS = (
    Call("to_json() -> str", "_text", "The text of a method file.", only=_BOTH),
    Call("to_map() -> Json", "method_json(record)", "What a method file holds.", only="java"),
    *(
        Call(signature, body, doc, is_static=True, only=languages)
        for signature, body, doc, languages in (
            (
                "from_json(text: str) -> Method",
                "record_of_file(text)",
                "The method in the text of a saved file, of any version.",
                _BOTH,
            ),
            (
                "from_map(json: Json) -> Method",
                "record_of_file(json_text(json))",
                "The method in a file that is already parsed.",
                "java",
            ),
            (
                "custom(settings: Json) -> Method",
                "custom_record(settings)",
                "A method from one's own settings.",
                _BOTH,
            ),
        )
    ),
)
CALENDAR_MEMBERS = (
    Call("to_json() -> str", "_text", "Its name in JSON, with any announcements.", only=_BOTH),
    Call(
        "from_json(text: str) -> Calendar",
        "calendar_of_file(text)",
        "The calendar in the text of `to_json`, or of a file of announcements.",
        is_static=True,
        only=_BOTH,
    ),
)
DAY_MEMBERS = (
    Call("to_json() -> str", "times_text(self)", "Its place, date and method.", only=_BOTH),
    Call(
        "from_json(text: str) -> PrayerTimes",
        "times_of_text(text)",
        "The day in the text of `to_json`, worked out again.",
        is_static=True,
        only=_BOTH,
    ),
)
CRESCENT_MEMBERS = (
    Call(
        "in_weather(sky: str, atmosphere: str | None) -> Crescent",
        """
        new_cloud = core.cloud_named(sky)
        new_haze = core.haze_named(atmosphere or "")
        check(core.check_weather(new_cloud, new_haze), core.WEATHER_FAULTS)
        return Crescent(place, date, day, evening, new_cloud, new_haze)
        """,
        'The same evening in other weather, by the keys of `Sky` and `Atmosphere`, such as "hazy".',
        only="java",
    ),
)

ROWS = (
    Layer("times_text(times: PrayerTimes) -> str", "What it is made from, in JSON.", only=_BOTH),
    Layer("times_of_text(text: str) -> PrayerTimes", "Its inverse.", refuses=True, only=_BOTH),
    Call(
        "to_gregorian(year: int, month: int, day: int, calendar: Calendar) -> Date",
        "_civil_day(calendar.record, HijriDate.of(year, month, day), False)",
        "The inverse of `to_hijri`.",
        only="java",
    ),
)
