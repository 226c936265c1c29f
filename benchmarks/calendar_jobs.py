"""Country calendars, forecasts and Ramadan's days, warm and from a cold start."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from inputs import any_date, rng
from timing import Row, best_us, in_fresh_process_us

import ufuq

# One that sights, one with a regional rule, one with a worldwide rule and one that follows.
COUNTRIES = ("MA", "ID", "TR", "GB")
CAIRO = ufuq.Place(30.04, 31.24, "Africa/Cairo")
FROM_COLD = {
    "A country's date in the present years, first call": "ufuq.to_hijri(date(2027, 2, 8), {})",
    "A month's forecast, first call": "ufuq.month_forecast(1448, 9, {})",
    "Ramadan's likely days, first call": "ufuq.ramadan_days(1448, {})",
}


def any_dates() -> list[date]:
    return [any_date() for _ in range(1000)]


def rows() -> Iterator[Row]:
    for job, statement in FROM_COLD.items():
        programs = [
            (
                "import ufuq\nfrom datetime import date",
                statement.format(f"'country_{code.lower()}'"),
            )
            for code in COUNTRIES
        ]
        yield Row(f"{job}, slowest of four", max(in_fresh_process_us(*programs, rounds=7)))
    calendars = [ufuq.calendar_for_country(code) for code in COUNTRIES]
    (ours,) = best_us(
        lambda: [
            (date(1930, 1, 1) + timedelta(rng.randrange(31_000)), each) for each in calendars * 50
        ],
        lambda pair: ufuq.to_hijri(*pair),
    )
    yield Row("A country's date from 1930 to 2015", ours, goal="20 ordinary days")
    shifted = ufuq.get_calendar("umm_al_qura").shifted(1)
    (ours,) = best_us(any_dates, lambda on: ufuq.to_hijri(on, shifted) - timedelta(0))
    yield Row("A shifted Hijri date, and a sum", ours)
    yield from announced_rows()


def announced_rows() -> Iterator[Row]:
    """Each input makes its calendar anew, as an app does when it starts."""

    def any_announcement() -> tuple[ufuq.Calendar, int, date]:
        calendar, year = ufuq.calendar_for_country(rng.choice(COUNTRIES)), rng.randrange(1440, 1470)
        return calendar, year, calendar.first_day(year, 9) + timedelta(rng.randrange(2))

    def date_after(announcement: tuple[ufuq.Calendar, int, date], days: int) -> object:
        calendar, year, first = announcement
        announced = calendar.with_announcements({(year, 9): first})
        return ufuq.to_hijri(first + timedelta(days + rng.randrange(29)), announced)

    spans = {"in the announced month": 0, "a month later": 30, "five months later": 150}
    ordinary, *timings = best_us(
        lambda: [any_announcement() for _ in range(40)],
        lambda each: ufuq.prayer_times(CAIRO, each[2], "egypt").isha,
        *(partial(date_after, days=days) for days in spans.values()),
        rounds=5,
    )
    for when, time_us in zip(spans, timings, strict=True):
        cost = f"{time_us / ordinary:.0f} ordinary days"
        yield Row(f"An announcement, and a date {when}: {cost}", time_us, goal="at most 30")
