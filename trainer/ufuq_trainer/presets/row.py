"""What a preset's row holds."""

from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import Any


class Read(Enum):
    """Which of a table's rows a preset's settings were read from. The others are held out."""

    NOTHING = "nothing"
    ALTERNATE_MONTHS = "the first of its months, the third, and so on"
    EVERYTHING = "everything"


@dataclass(frozen=True)
class Table:
    """A printed table in the data folder: `place,lat,lon,tz,date` and the six clock times."""

    file: str
    title: str
    read: Read | tuple[str, ...]
    """Or the towns that were read."""
    town: str | None = None
    """The one town that is this authority's, in a file that several share."""
    not_towns: tuple[str, ...] = ()
    """Or the towns that are another's."""
    country: str | None = None
    """Likewise the one country, in a file that has such a column."""
    is_superseded: bool = False
    """Whether the authority has since changed its rule, so that the preset should not match."""
    unscored: tuple[str, ...] = ()
    """Columns that print something other than the start of a time."""
    wrong_clock: tuple[date, date] | None = None
    """The first and last days on which the table's clock was not the country's."""


@dataclass(frozen=True)
class Region:
    """A part of a country: GeoNames' divisions of the first level, or the land around towns."""

    name: str
    country: str
    codes: tuple[str, ...] = ()
    towns: tuple[str, ...] = ()


class Preset:
    """A named method, the countries that start from it, and its evidence.

    `settings` are keywords of `ufuq.Method`. A country in `national_in` has this as its own
    authority's method. `home` is the country of a body that is one of several there; it gives the
    calendar. `regions` start from it whatever their country does. `checked_in` lists the countries
    whose tables these are, if that is not just its home. `adhan` is adhanpy's name for the method,
    if it has one. `spot_check` describes a table that is not in the data folder, of which the tests
    hold a few days.
    """

    def __init__(
        self,
        title: str,
        basis: str,
        source: str,
        *,
        national_in: str = "",
        customary_in: str = "",
        home: str = "",
        regions: tuple[Region, ...] = (),
        checked_in: str | None = None,
        tables: tuple[Table, ...] = (),
        spot_check: str = "",
        adhan: str | None = None,
        **settings: Any,
    ) -> None:
        self.national_in = national_in.split()
        self.customary_in = customary_in.split()
        self.home = self.national_in[0] if self.national_in else home
        self.regions = regions
        self.checked_in = (self.home if checked_in is None else checked_in).split()
        self.tables = tables
        self.adhan = adhan
        current = (table for table in tables if not (table.country or table.is_superseded))
        checked = "; ".join(table.title for table in current) or spot_check
        self.keywords = {
            "title": title,
            "basis": basis,
            "source": source,
            "checked": checked,
            **settings,
        }
