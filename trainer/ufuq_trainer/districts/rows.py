"""The authorities that publish by district, by the name of their preset.

To add one, give it a row here and a choice of the setting `districts`, and name that in its preset.
"""

from dataclasses import dataclass
from enum import Enum, auto

_FOLDER = "more_authorities"


class Point(Enum):
    """Where a district's times are worked out."""

    OWN = auto()
    """At the user's place. For a few towns' tables, whose minutes also suit the land around."""
    FITTED = auto()
    """At the point that its table fits best."""
    SHARED = auto()
    """At one town, from whose printed times the others are so many minutes."""


@dataclass(frozen=True)
class Publisher:
    """How an authority's districts are read, fitted and mapped.

    A district reaches `reach_km` from its towns, and the map has at most `leaves` pieces.
    """

    reach_km: float
    leaves: int
    tables: tuple[str, ...] = ()
    """Printed times, by `place` with `lat`, `lon` and `tz`, or by `zone`."""
    only: tuple[str, ...] = ()
    """The places to take from them, if not all."""
    unfollowed: tuple[str, ...] = ()
    """The times that the preset does not take from them."""
    zone_towns: str = ""
    """The towns of each `zone`."""
    zone_clock: str = ""
    point: Point = Point.OWN
    shared_town: str = ""
    is_monthly: bool = False
    units: str = ""
    """In place of tables, the point and the angles of each district."""
    reported: tuple[tuple[float, float, tuple[int, ...]], ...] = ()
    """For a town without a table, its latitude, longitude and six minutes."""

    @property
    def files(self) -> list[str]:
        return [name for name in (*self.tables, self.zone_towns, self.units) if name]


PUBLISHERS = {
    "jakim": Publisher(
        50,
        500,
        (f"{_FOLDER}/malaysia_zones.csv",),
        zone_towns=f"{_FOLDER}/malaysia_towns.csv",
        zone_clock="Asia/Kuala_Lumpur",
        point=Point.FITTED,
    ),
    "kemenag": Publisher(30, 1000, units=f"{_FOLDER}/kemenag_units.csv"),
    "bosnia": Publisher(
        25,
        250,
        (f"{_FOLDER}/bosnia.csv", f"{_FOLDER}/sandzak.csv"),
        point=Point.SHARED,
        shared_town="Sarajevo",
        is_monthly=True,
    ),
    # Its differences were rounded up, so they suit the land around a town as well.
    "algeria": Publisher(
        40, 250, ("authorities/algeria.csv", f"{_FOLDER}/algeria.csv"), is_monthly=True
    ),
    "dagestan": Publisher(90, 25, (f"{_FOLDER}/dagestan.csv",)),
    "bangladesh": Publisher(25, 16, ("authorities/bangladesh.csv", f"{_FOLDER}/bangladesh.csv")),
    "pakistan": Publisher(25, 20, (f"{_FOLDER}/pakistan.csv",)),
    "yemen": Publisher(
        35,
        10,
        (f"{_FOLDER}/yemen.csv",),
        only=("Lahij (Sanaa authority)", "Taiz (Sanaa authority)"),
    ),
    "turkmenistan": Publisher(
        120,
        16,
        (f"{_FOLDER}/turkmenistan.csv",),
        only=("Ashgabat", "Turkmenabat"),
        unfollowed=("fajr",),
    ),
    # The towns whose Maghrib is later than their height gives. The reported one is Chefchaouen.
    "morocco": Publisher(
        10,
        35,
        (f"{_FOLDER}/morocco.csv",),
        only=("Akka", "Arbaoua", "Azrou", "Tetouan"),
        reported=((35.17, -5.26, (0, 0, 0, 0, 3, 0)),),
    ),
}
