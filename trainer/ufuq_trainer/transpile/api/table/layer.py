"""What each language's hand-written layer has: its dates, its zones and its JSON."""

from ..rows import Layer, Native

_AT = "place: Place, day: int, seconds: float"
_BETWEEN = "place: Place, day: int, start_s: float, end_s: float"
_CHANGES = "base: core.Method, changes: Json"

ROWS = (
    Native("Date", "A Gregorian date."),
    Native("Moment", "An instant that a user gives."),
    Native("Instant", "An instant that is given back, on the place's clock if the type has one."),
    Native("Time", "An `Instant` that is absent only if a user has turned off the rule for it."),
    Native("Span", "Two instants: a start and an end."),
    Native("Place", "Checked coordinates, a clock, and perhaps a height."),
    Native("Point", "A `Place` whose clock is not read."),
    Native("Json", "JSON's values as the language holds them, such as settings by name."),
    Layer("day_of(date: Date) -> int", "Days from 2000-01-01.", refuses=True),
    Layer("date_of(day: int) -> Date", "The inverse of `day_of`."),
    Layer("utc_day(now: Moment) -> int", "It has passed `check_day`.", refuses=True),
    Layer("utc_seconds(now: Moment) -> float", "From 00:00 UTC of its day."),
    Layer(f"instant({_AT}) -> Instant", "`seconds` after 00:00 UTC of `day`."),
    Layer(f"instant_or_null({_AT}) -> Instant | None", "None for NaN."),
    Layer(f"time_of_day({_AT}) -> Time", "NaN is absent."),
    Layer(f"span_of_day({_BETWEEN}) -> Span", "Either end is absent only as a `Time` is."),
    Layer(f"span_or_null({_BETWEEN}) -> Span | None", "None if either is NaN."),
    Layer("number_or_null(number: float) -> float | None", "None unless it is finite."),
    Layer("text_or_null(text: str) -> str | None", "None if it is empty."),
    Layer("text_from(text: str, at: int) -> str", "At most 60 characters from the core's index."),
    Layer("latitude(place: Point) -> float", "Degrees north."),
    Layer("longitude(place: Point) -> float", "Degrees east."),
    Layer("elevation_m(place: Place) -> float", "NaN if none was given."),
    Layer(f"utc_offset_s({_AT}) -> float", "How far the place's clock is then ahead of UTC."),
    Layer(
        "rough_offset_s(place: Place, day: int) -> float",
        "The offset on a day to within 3 hours, in whole minutes, if that is quick; or NaN.",
    ),
    Layer("zone_name(place: Place) -> str", "The IANA name of its zone, or an empty text."),
    Layer(f"changed_record({_CHANGES}) -> core.Method", "With settings changed.", refuses=True),
    Layer(
        f"partly_changed_record({_CHANGES}) -> core.Method",
        "The same, but an object changes only the parts that it names.",
        refuses=True,
        only="javascript",
    ),
    Layer("custom_record(settings: Json) -> core.Method", "Of settings alone.", refuses=True),
    Layer("record_of_file(text: str) -> core.Method", "Of a method file's text.", refuses=True),
    Layer("method_json(record: core.Method) -> Json", "What a method file holds."),
    Layer(
        "calendar_of_file(text: str) -> core.HijriCalendar",
        "Of the text of `calendar_json`, or of a file of announcements.",
        refuses=True,
    ),
    Layer("calendar_json(record: core.HijriCalendar) -> Json", "Its name, or an object."),
    Layer(f"host_offset_s({_AT}) -> float", "With no table of zones.", only="javascript"),
    Layer("camel_case(name: str) -> str", "Of a name in snake case.", only="javascript"),
    Layer("snake_case(name: str) -> str", "Of a name in camel case.", only="javascript"),
    Layer("settings_json(record: core.Method) -> Json", "Every one that is set, in camel case."),
    Layer("json_text(json: Json) -> str", "The same text for equal values."),
)
