"""What the user says about a file where the file itself does not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date


@dataclass(frozen=True)
class Layout:
    """`columns` maps a heading, or a column's number, to what it holds.

    `year`, `month` and `first_day` are those of the first row. Weekdays repeat every few years,
    and `this_year` picks among those. `skip` has the first and last dates of runs to leave out.
    """

    columns: Mapping[str, str] = field(default_factory=dict)
    date_order: str | None = None
    sheet: str | None = None
    year: int | None = None
    month: int | None = None
    first_day: date | None = None
    skip: Sequence[tuple[date, date]] = ()
    place_name: str | None = None
    tz: str | None = None
    calendar: str = "umm_al_qura"
    this_year: int = field(default_factory=lambda: date.today().year)
