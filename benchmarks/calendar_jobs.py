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
    for country in COUNTRIES:
        yield from announced_rows(country)


def announced_rows(country: str) -> Iterator[Row]:
    """Each input makes its calendar anew, as an app does when it starts."""
    calendar = ufuq.calendar_for_country(country)

    def any_announcement() -> tuple[int, date]:
        year = rng.randrange(1440, 1470)
        return year, calendar.first_day(year, 9) + timedelta(rng.randrange(2))

    def date_after(announcement: tuple[int, date], days: int) -> object:
        year, first = announcement
        announced = calendar.with_announcements({(year, 9): first})
        return ufuq.to_hijri(first + timedelta(days + rng.randrange(29)), announced)

    ordinary, *timings = best_us(
        lambda: [any_announcement() for _ in range(100)],
        lambda each: ufuq.prayer_times(CAIRO, each[1], "mwl").isha,
        *(partial(date_after, days=days) for days in (0, 30, 150)),
        rounds=5,
    )
    costs = "; ".join(f"{time_us / ordinary:.0f}" for time_us in timings)
    job = f"An announcement in {country}, and a date in that month; the next; five on"
    yield Row(f"{job}: {costs} ordinary days", max(timings), goal="at most 30")
