"""Answers the conformance vectors' questions from the core alone. See `support.questions`."""

from math import isnan

from ufuq.core import calendar_dates as dates
from ufuq.core import calendars, criteria, layout, settings, timeline
from ufuq.core.calendar_forecast import month_chances
from ufuq.core.calendars import HijriCalendar
from ufuq.core.civil import civil_date
from ufuq.core.countries import country_method
from ufuq.core.crescent import BEST_S, REASON_NAMES, SUNSET_S, evening, nearest_conjunction
from ufuq.core.crescent_chance import sighting_chance
from ufuq.core.method.record import Method
from ufuq.core.models.presets import preset
from ufuq.core.months.codes import BASIS_NAMES
from ufuq.core.prayer import prayer_seconds
from ufuq.core.prayer_extras import extra_seconds
from ufuq.core.qibla import qibla_deg_and_km
from ufuq.core.setting_changes import finish_changes
from ufuq.core.sighting.weather import cloud_named, haze_named
from ufuq.core.sky.geometry import view
from ufuq.core.sky.moon import age_hours
from ufuq.core.solar_day import civil_day_of, solar_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ufuq.core.prayer import DayTimes

JOB, NAME, FIRST_SETTING_TEXT = range(3)
LATITUDE, LONGITUDE, OFFSET_S, ELEVATION_M, DAY, SECONDS, FIRST_SETTING_NUMBER = range(7)
NUMBER, TEXT, FLAG = range(3)
ABSENT = float("nan")


class Reply:
    __slots__ = ("count", "numbers")

    def __init__(self) -> None:
        self.count = 0
        self.numbers = [0.0] * 100


def answer(texts: tuple[str, ...], numbers: tuple[float, ...], results: list[float]) -> int:
    out = Reply()
    job = texts[JOB]
    if job == "day":
        _day(_method(texts, numbers), numbers, out)
    elif job == "moment":
        method = _method(texts, numbers)
        _prayer(method, numbers, timeline.FORWARD, out)
        _prayer(method, numbers, timeline.BACKWARD, out)
    elif job == "qibla":
        for value in qibla_deg_and_km(numbers[LATITUDE], numbers[LONGITUDE]):
            _put(out, value)
    elif job == "country":
        _country(texts[NAME], out)
    elif job == "crescent":
        _crescent(cloud_named(texts[1]), haze_named(texts[2]), numbers, out)
    else:
        _calendar(job, calendars.calendar_named(texts[NAME]), numbers, out)
    for at in range(out.count):
        results[at] = out.numbers[at]
    return out.count


def _put(out: Reply, value: float) -> None:
    out.numbers[out.count] = value
    out.count += 1


def _put_text(out: Reply, text: str) -> None:
    digest = 0
    for at in range(len(text)):
        digest = (digest * 31 + ord(text[at])) % 1000003
    _put(out, digest)


def _put_rule(out: Reply, times: "DayTimes", time: int) -> None:
    rule = layout.rule_of(times[layout.RULES], time)
    _put_text(out, "" if rule == layout.NONE else layout.RULE_NAMES[rule])


def _put_date(out: Reply, day: int) -> None:
    year, month, day_of_month = civil_date(day)
    _put(out, 10000 * year + 100 * month + day_of_month)


def _method(texts: tuple[str, ...], numbers: tuple[float, ...]) -> Method:
    draft = settings.Draft()
    fault = 0
    for each in range((len(texts) - FIRST_SETTING_TEXT) // 3):
        key, part = texts[FIRST_SETTING_TEXT + 3 * each], texts[FIRST_SETTING_TEXT + 3 * each + 1]
        kind = int(numbers[FIRST_SETTING_NUMBER + 2 * each])
        number = numbers[FIRST_SETTING_NUMBER + 2 * each + 1]
        if part != "" and not settings.was_given(draft, key):
            fault += settings.start_object(draft, key, "")
        if kind == TEXT:
            fault += settings.set_text(draft, key, part, texts[FIRST_SETTING_TEXT + 3 * each + 2])
        elif kind == FLAG:
            fault += settings.set_flag(draft, key, part, number != 0.0)
        else:
            fault += settings.set_number(draft, key, part, number)
    if fault + finish_changes(draft, preset(texts[NAME])) != 0:
        raise ValueError("the settings were refused")
    return draft.method


def _solar_day(numbers: tuple[float, ...]) -> int:
    offset_s = numbers[OFFSET_S]
    return solar_day(numbers[LONGITUDE], int(numbers[DAY]), offset_s, offset_s, offset_s)


def _is_ramadan_isha(method: Method, numbers: tuple[float, ...], day: int) -> bool:
    return method.ramadan_isha_minutes != 0.0 and dates.is_ramadan_evening(
        calendars.calendar_named(method.calendar),
        civil_day_of(numbers[LONGITUDE], day, numbers[OFFSET_S]),
    )


def _times(method: Method, numbers: tuple[float, ...], day: int) -> "DayTimes":
    latitude, longitude, height = numbers[LATITUDE], numbers[LONGITUDE], numbers[ELEVATION_M]
    in_ramadan = _is_ramadan_isha(method, numbers, day)
    return prayer_seconds(method, latitude, longitude, day, height, in_ramadan)


def _day(method: Method, numbers: tuple[float, ...], out: Reply) -> None:
    day = _solar_day(numbers)
    times = _times(method, numbers, day)
    for time in range(layout.TIMES):
        _put(out, 86400.0 * day + timeline.time_of(times, time))
        _put_rule(out, times, time)
    _put(out, int(_is_ramadan_isha(method, numbers, day)))
    latitude, longitude, height = numbers[LATITUDE], numbers[LONGITUDE], numbers[ELEVATION_M]
    for seconds in extra_seconds(method, latitude, longitude, day, height):
        _put(out, 86400.0 * day + seconds)


def _prayer(method: Method, numbers: tuple[float, ...], direction: int, out: Reply) -> None:
    now_day, now_s = int(numbers[DAY]), numbers[SECONDS]
    day = timeline.first_day_to_search(numbers[LONGITUDE], now_day, now_s, direction)
    while True:
        times = _times(method, numbers, day)
        seconds = now_s + 86400.0 * (now_day - day)
        found = timeline.prayer_before(times, seconds)
        if direction == timeline.FORWARD:
            found = timeline.event_after(times, seconds, False, ())
        if found != timeline.NO_EVENT:
            break
        day += direction
    _put_text(out, layout.TIME_NAMES[found])
    _put(out, 86400.0 * day + timeline.time_of(times, found))
    _put_rule(out, times, found)
    _put_date(out, civil_day_of(numbers[LONGITUDE], day, numbers[OFFSET_S]))


def _country(code: str, out: Reply) -> None:
    method = country_method(code)
    _put_text(out, method.name)
    _put(out, method.asr_factor)
    _put_text(out, BASIS_NAMES[calendars.calendar_basis(calendars.calendar_of_country(code))])


def _calendar(job: str, calendar: HijriCalendar, numbers: tuple[float, ...], out: Reply) -> None:
    if job == "hijri":
        for part in dates.hijri_date(calendar, int(numbers[0])):
            _put(out, part)
    elif job == "year":
        _put_date(out, dates.first_day(calendar, int(numbers[0]), 1))
        for month in range(1, 13):
            _put(out, dates.month_length(calendar, int(numbers[0]), month))
    elif len(numbers) == 2:
        _forecast(calendar, numbers, out)
    else:
        one = calendars.announcement(calendar, int(numbers[2]), int(numbers[3]), int(numbers[4]))
        _forecast(calendars.with_announcements(calendar, (one,)), numbers, out)


def _forecast(calendar: HijriCalendar, numbers: tuple[float, ...], out: Reply) -> None:
    forecast = month_chances(calendar, int(numbers[0]), int(numbers[1]))
    _put_date(out, forecast.first_day)
    _put(out, forecast.probability)
    _put(out, int(forecast.predicted))
    for chance in forecast.chances:
        _put(out, chance)


def _crescent(cloud: float, haze: float, numbers: tuple[float, ...], out: Reply) -> None:
    latitude, longitude, day = numbers[LATITUDE], numbers[LONGITUDE], _solar_day(numbers)
    tonight = evening(latitude, longitude, day)
    reason, sunset_s, moonset_s, best_s, lag_minutes, yallop_q, odeh_v, _, _, _, _, _ = tonight
    new_day, new_s = nearest_conjunction(longitude, day, tonight)
    _put_text(out, REASON_NAMES[reason])
    for seconds in (sunset_s, moonset_s, best_s, new_s + 86400.0 * (new_day - day)):
        _put(out, 86400.0 * day + seconds)
    age = ABSENT if isnan(sunset_s) else age_hours(day, sunset_s)
    for value in (age, lag_minutes, yallop_q, odeh_v):
        _put(out, value)
    height = numbers[ELEVATION_M]
    for aided in (False, True):
        _put(out, sighting_chance(tonight, latitude, longitude, day, cloud, haze, height, aided))
    for criterion in range(len(criteria.NAMES)):
        judged, visible, margin, zone, _ = criteria.verdict(
            criterion, latitude, longitude, day, tonight
        )
        _put(out, int(visible) if judged else ABSENT)
        _put(out, margin)
        _put_text(out, "" if zone == criteria.NO_ZONE else criteria.ZONE_NAMES[zone])
    for seconds in (tonight[SUNSET_S], tonight[BEST_S]):
        if not isnan(seconds):
            for value in view(latitude, longitude, day, seconds):
                _put(out, value)
