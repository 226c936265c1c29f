"""Days that need more than the Sun, each as a multiple of an ordinary day."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import islice

from inputs import Request, any_date, request, rng
from prayer_jobs import our_day
from timing import Row, best_us

import ufuq

MOSQUE = ufuq.get_method(
    "isna",
    iqamah={
        "fajr": "20 min after, rounded up to 15",
        "dhuhr": "13:30",
        "asr": "10 min after, rounded up to 15",
        "maghrib": "5 min after",
        "isha": "10 min after, rounded up to 5",
    },
    jumuah="13:15",
)


def anywhere() -> Request:
    return request(any_date())


def northern_summer() -> Request:
    """From 49° to 64°, within seven weeks of midsummer."""
    wanted = request(
        date(rng.randrange(1980, 2060), 6, 21) + timedelta(rng.randint(-49, 49)), 49, 64
    )
    place = wanted.place
    return replace(wanted, place=ufuq.Place(abs(place.latitude), place.longitude, place.tz))


def in_morocco() -> Request:
    place = ufuq.Place(rng.uniform(30, 35), rng.uniform(-9, -3), "Africa/Casablanca")
    return replace(anywhere(), place=place)


def these_years() -> Request:
    return request(date(2025, 1, 1) + timedelta(rng.randrange(3650)))


def with_iqamah(wanted: Request) -> object:
    day = ufuq.prayer_times(wanted.place, wanted.on, MOSQUE)
    return day.fajr, day.sunrise, day.dhuhr, day.asr, day.maghrib, day.isha, day.iqamah


def with_hijri(wanted: Request) -> object:
    day = ufuq.prayer_times(wanted.place, wanted.on, "jakim")
    return day.fajr, day.sunrise, day.dhuhr, day.asr, day.maghrib, day.isha, day.hijri


def with_extras(wanted: Request, *names: str) -> object:
    day = ufuq.prayer_times(wanted.place, wanted.on, "mwl")
    return [getattr(day, name) for name in names]


def next_prayer(wanted: Request) -> object:
    return ufuq.next_prayer(wanted.place, wanted.noon, "mwl").time


def three_weeks_of(names: tuple[str, ...], wanted: Request) -> object:
    events = ufuq.upcoming(wanted.place, wanted.noon, "mwl", names)
    return [event.time for event in islice(events, 21 * len(names))]


def at_any_hour() -> Request:
    wanted = anywhere()
    return replace(wanted, noon=wanted.noon + timedelta(hours=rng.uniform(-12, 12)))


JOBS: dict[str, tuple[Callable[[], Request], Callable[[Request], object]]] = {
    "A northern summer day, `mwl`": (northern_summer, our_day),
    "A northern summer day, `karachi`": (northern_summer, lambda each: our_day(each, "karachi")),
    "A northern summer day, `diyanet`": (northern_summer, lambda each: our_day(each, "diyanet")),
    "A northern summer day, `norway`": (northern_summer, lambda each: our_day(each, "norway")),
    "A northern summer day, `observed`": (northern_summer, lambda each: our_day(each, "observed")),
    "A day with a looked-up height": (in_morocco, lambda each: our_day(each, "morocco")),
    "A day with five iqamahs": (anywhere, with_iqamah),
    "A day with Imsak": (anywhere, lambda each: with_extras(each, "imsak")),
    "A day with the last third": (anywhere, lambda each: with_extras(each, "last_third")),
    "A day with both, and Duha": (
        anywhere,
        lambda each: with_extras(each, "imsak", "last_third", "duha"),
    ),
    "A national preset's day with its Hijri date": (these_years, with_hijri),
    "The next prayer, at any hour": (at_any_hour, next_prayer),
}


def row(name: str, make: Callable[[], Request], job: Callable[[Request], object]) -> Row:
    ordinary, special = best_us(
        lambda: [(anywhere(), make()) for _ in range(300)],
        lambda pair: our_day(pair[0]),
        lambda pair: job(pair[1]),
    )
    return Row(f"{name}: {special / ordinary:.1f} ordinary days", special, goal="at most 4")


def rows() -> Iterator[Row]:
    for name, (make, job) in JOBS.items():
        yield row(name, make, job)
    for names in ("fajr", "dhuhr", "asr", "maghrib", "isha"), ("fajr", "maghrib", "last_third"):
        ordinary, time_us = best_us(
            lambda: [at_any_hour() for _ in range(30)], our_day, partial(three_weeks_of, names)
        )
        cost = f"{time_us / ordinary / 21:.1f} ordinary days"
        yield Row(f"A day of `upcoming` {', '.join(names)}: {cost}", time_us / 21, goal="at most 4")
    changed, stored = best_us(
        lambda: [rng.randint(1, 60) for _ in range(100)],
        lambda minutes: ufuq.get_method("mwl", offsets={"isha": minutes}),
        lambda _: ufuq.Method.from_dict(MOSQUE.to_dict()),
    )
    yield Row("A preset with a change", changed)
    yield Row("A mosque's method to a dict and back", stored)
