"""Prayer times through the API."""

import tracemalloc
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from adhanpy.calculation import CalculationMethod
from adhanpy.PrayerTimes import PrayerTimes
from inputs import Request, any_date, request
from pyIslam.praytimes import Prayer, PrayerConf
from timing import Row, best_us

import ufuq

PYISLAM_MWL = 2


def our_day(wanted: Request, method: str = "mwl") -> object:
    day = ufuq.prayer_times(wanted.place, wanted.on, method)
    return day.fajr, day.sunrise, day.dhuhr, day.asr, day.maghrib, day.isha


def pyislam_settings(wanted: Request) -> PrayerConf:
    place = wanted.place
    return PrayerConf(place.longitude, place.latitude, wanted.offset_hours, PYISLAM_MWL)


def pyislam_day(settings: PrayerConf, on: date) -> object:
    day = Prayer(settings, on)
    return (
        day.fajr_time(),
        day.sherook_time(),
        day.dohr_time(),
        day.asr_time(),
        day.maghreb_time(),
        day.ishaa_time(),
    )


def adhanpy_day(wanted: Request) -> object:
    place = wanted.place
    method = CalculationMethod.MUSLIM_WORLD_LEAGUE
    day = PrayerTimes((place.latitude, place.longitude), wanted.noon, method, time_zone=place.tz)
    return day.fajr, day.sunrise, day.dhuhr, day.asr, day.maghrib, day.isha


def our_timetable(wanted: Request, days: int) -> None:
    for day in ufuq.timetable(wanted.place, wanted.on, wanted.on + timedelta(days - 1), "mwl"):
        _ = day.fajr, day.sunrise, day.dhuhr, day.asr, day.maghrib, day.isha


def formatted_year(wanted: Request, format: str) -> str:
    days = ufuq.timetable(wanted.place, wanted.on, wanted.on + timedelta(364), "mwl")
    return "".join(ufuq.format_timetable(days, format))


def pyislam_year(wanted: Request) -> None:
    settings, first = pyislam_settings(wanted), wanted.on.toordinal()
    for ordinal in range(first, first + 365):
        pyislam_day(settings, date.fromordinal(ordinal))


def requests(count: int, *latitudes_deg: float) -> list[Request]:
    return [request(any_date(), *latitudes_deg) for _ in range(count)]


def rows() -> Iterator[Row]:
    # As our Place is built beforehand, so are pyIslam's settings.
    day, pyislam, adhanpy, *learned = best_us(
        lambda: [(each, pyislam_settings(each)) for each in requests(500)],
        lambda pair: our_day(pair[0]),
        lambda pair: pyislam_day(pair[1], pair[0].on),
        lambda pair: adhanpy_day(pair[0]),
        lambda pair: our_day(pair[0], "observed"),
        lambda pair: our_day(pair[0], "full14"),
        lambda pair: our_day(pair[0], "umm_al_qura"),
        rounds=30,
    )
    yield Row("One day, six datetimes", day, "pyIslam", pyislam, "2×")
    yield Row("One day, six datetimes", day, "adhanpy", adhanpy, "about 10×")
    year, pyislam = best_us(lambda: requests(2), partial(our_timetable, days=365), pyislam_year)
    yield Row("A year's timetable", year, "pyIslam", pyislam, "2×")

    (polar,) = best_us(lambda: requests(500, 67, 90), our_day)
    dearer = zip(("`observed`", "`full14`", "`umm_al_qura`"), learned, strict=True)
    for job, time_us in (("beyond the polar circles", polar), *dearer):
        yield Row(f"One day, {job}: {time_us / day:.1f} ordinary days", time_us, goal="at most 4")

    (century,) = best_us(lambda: requests(1), partial(our_timetable, days=36_500), rounds=3)
    peak_kb = [peak_bytes(days) / 1000 for days in (365, 36_500)]
    yield Row(
        f"100 years: {century / year:.0f} times a year, in {peak_kb[1]:.1f} kB "
        f"against {peak_kb[0]:.1f} kB",
        century,
        goal="linear time, constant memory",
    )
    upcoming, qibla, angle = best_us(
        lambda: requests(300),
        lambda each: ufuq.next_prayer(each.place, each.noon, "mwl"),
        lambda each: ufuq.qibla(each.place),
        lambda each: ufuq.twilight_angle("fajr", each.place, each.on),
    )
    yield Row("Next prayer", upcoming)
    yield Row("Qibla", qibla)
    yield Row("A learned angle", angle)
    formats = ("text", "csv", "json", "ics", "html")
    timings = best_us(
        lambda: requests(1), *(partial(formatted_year, format=each) for each in formats), rounds=5
    )
    for name, time_us in zip(formats, timings, strict=True):
        yield Row(f"A year as {name}", time_us)


def peak_bytes(days: int) -> int:
    (wanted,) = requests(1)
    tracemalloc.start()
    our_timetable(wanted, days)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
