"""One evening's crescent at one place."""

from datetime import date, datetime
from math import isnan
from typing import NamedTuple

from .._anchor import civil_date_of, transit_day
from .._dates import instant
from .._place import Place
from ..core import crescent as core
from ..core import criteria
from ..core.crescent_chance import sighting_chance
from ..core.sky import moon
from ..core.sky.geometry import view
from .forecast import chance_by, height_of
from .verdicts import REASONS, Verdict, finite_or_none, named_verdict
from .weather import weather_levels


class Geometry(NamedTuple):
    """The Moon beside the Sun at one instant: airless, and topocentric unless named otherwise.

    Azimuths run from north through east. ARCV is the Moon's altitude less the Sun's, ARCL the
    elongation, and DAZ the Sun's azimuth less the Moon's. Illumination is from 0 to 1.
    """

    moon_altitude_deg: float
    moon_azimuth_deg: float
    sun_altitude_deg: float
    sun_azimuth_deg: float
    arcv_deg: float
    arcl_deg: float
    daz_deg: float
    width_arcmin: float
    illumination: float
    semidiameter_arcmin: float
    geocentric_altitude_deg: float
    geocentric_arcv_deg: float
    geocentric_arcl_deg: float


class Viewing(NamedTuple):
    """When to look for the crescent, and where it is at the best time.

    The altitude includes refraction. The azimuth runs from true north through east.
    `from_sunset_deg` is measured along the horizon from where the Sun set, positive to the right.
    `horns_deg` is where the horns point: 0 straight up, 90 to the right and -90 to the left.
    """

    start: datetime
    end: datetime
    altitude_deg: float
    azimuth_deg: float
    from_sunset_deg: float
    horns_deg: float


class Crescent:
    """The result of `crescent`. Each attribute is worked out when read; absent ones are None."""

    __slots__ = ("_chance", "_day", "_evening", "_inputs", "_question")

    def __init__(
        self, place: Place, on: date, sky: str, atmosphere: str | None, model: object
    ) -> None:
        self._question = place, on, sky, atmosphere, model
        cloud, haze = weather_levels(sky, atmosphere)
        self._chance = sighting_chance if model is None else chance_by(model)
        self._day = day = transit_day(place, on)
        latitude, longitude = place.latitude, place.longitude
        self._evening = evening = core.evening(latitude, longitude, day)
        self._inputs = evening, latitude, longitude, day, cloud, haze, height_of(place)

    @property
    def place(self) -> Place:
        return self._question[0]

    @property
    def date(self) -> date:
        return self._question[1]

    @property
    def sky(self) -> str:
        return self._question[2]

    @property
    def atmosphere(self) -> str | None:
        return self._question[3]

    @property
    def reason(self) -> str | None:
        """Why this is no ordinary crescent evening, if it is not.

        The first that applies of `no_sunset`, `far_from_new_moon`, `sunset_before_conjunction`,
        `moonset_before_sunset` and `no_moonset`.
        """
        return REASONS[self._evening[core.REASON]]

    @property
    def probability(self) -> float:
        """The chance, from 0 to 1, that one observer sees the crescent with the eye alone."""
        evening, latitude, longitude, day, cloud, haze, height = self._inputs
        return self._chance(evening, latitude, longitude, day, cloud, haze, height, False)

    @property
    def probability_with_optics(self) -> float:
        """The same chance with binoculars or a telescope at hand."""
        return self._chance(*self._inputs, True)

    @property
    def sunset(self) -> datetime | None:
        return self._time(core.SUNSET_S)

    @property
    def moonset(self) -> datetime | None:
        """The next setting if the Moon is up at sunset, and otherwise the last one."""
        return self._time(core.MOONSET_S)

    @property
    def best_time(self) -> datetime | None:
        """Sunset plus 4/9 of the lag: sunset if the Moon is down, an hour on if it never sets."""
        return self._time(core.BEST_S)

    @property
    def conjunction(self) -> datetime:
        """The nearest geocentric new Moon, which may be yet to come."""
        day, seconds = core.nearest_conjunction(self.place.longitude, self._day, self._evening)
        return instant(day, seconds, self.place.tz)

    @property
    def age_hours(self) -> float | None:
        """From `conjunction` to sunset; negative before it."""
        seconds = self._evening[core.SUNSET_S]
        return None if isnan(seconds) else moon.age_hours(self._day, seconds)

    @property
    def lag_minutes(self) -> float | None:
        """From sunset to moonset; negative if the Moon sets first."""
        return finite_or_none(self._evening[core.LAG_MINUTES])

    @property
    def at_sunset(self) -> Geometry | None:
        return self._geometry(core.SUNSET_S)

    @property
    def at_best_time(self) -> Geometry | None:
        return self._geometry(core.BEST_S)

    @property
    def viewing(self) -> Viewing | None:
        """How to look, if there is a young Moon above the horizon at sunset."""
        from ..core.sighting.observing import viewing_guide

        place, day = self.place, self._day
        start_s, end_s, *angles = viewing_guide(place.latitude, place.longitude, day, self._evening)
        if isnan(start_s):
            return None
        return Viewing(instant(day, start_s, place.tz), instant(day, end_s, place.tz), *angles)

    @property
    def yallop_q(self) -> float | None:
        """Yallop's test value, from geocentric arcs at the best time."""
        return finite_or_none(self._evening[core.YALLOP_Q])

    @property
    def yallop_zone(self) -> str | None:
        """From A, easily visible, to F, not visible."""
        return self._verdict(criteria.YALLOP).zone

    @property
    def odeh_v(self) -> float | None:
        """Odeh's test value, from topocentric arcs at the best time."""
        return finite_or_none(self._evening[core.ODEH_V])

    @property
    def odeh_zone(self) -> str | None:
        """From A, visible by eye, to D, not visible."""
        return self._verdict(criteria.ODEH).zone

    @property
    def criteria(self) -> dict[str, Verdict]:
        """Each published criterion's verdict, by name."""
        return {name: self._verdict(number) for number, name in enumerate(criteria.NAMES)}

    def _time(self, field: int) -> datetime | None:
        seconds = self._evening[field]
        return None if isnan(seconds) else instant(self._day, seconds, self.place.tz)

    def _geometry(self, field: int) -> Geometry | None:
        seconds, place = self._evening[field], self.place
        if isnan(seconds):
            return None
        return Geometry(*view(place.latitude, place.longitude, self._day, seconds))

    def _verdict(self, number: int) -> Verdict:
        place, evening = self.place, self._evening
        verdict = criteria.verdict(number, place.latitude, place.longitude, self._day, evening)
        return named_verdict(number, verdict)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Crescent) and self._question == other._question

    def __hash__(self) -> int:
        return hash(self._question[:4])

    def __reduce__(self) -> tuple[object, ...]:
        return Crescent, self._question

    def __repr__(self) -> str:
        reason = f", {self.reason}" if self.reason else ""
        where = f"{self.place.latitude}, {self.place.longitude}"
        return f"<Crescent of {self.date} at {where}: probability {self.probability:.2f}{reason}>"


def crescent(
    place: Place,
    date: date,
    *,
    sky: str = "clear",
    atmosphere: str | None = None,
    model: object = None,
) -> Crescent:
    """The crescent on the evening of `date` at `place`.

    `sky` is `clear`, `partly_cloudy` or `overcast`. `atmosphere` is `superb`, `clear`, `hazy` or
    `very_hazy`, or None for a typical one. `model` replaces the shipped forecast with your own.
    """
    return Crescent(place, date, sky, atmosphere, model)


def next_crescent(
    place: Place,
    date: date,
    *,
    sky: str = "clear",
    atmosphere: str | None = None,
    model: object = None,
) -> Crescent:
    """The first evening, from `date` on, on which a new crescent may first be seen at `place`.

    The evening is chosen for a clear sky by the shipped model; the other arguments are those of
    `crescent`, and change only its probabilities.
    """
    from ..core.sighting.observing import next_evening_to_look

    first = transit_day(place, date)
    day = next_evening_to_look(place.latitude, place.longitude, first)
    return Crescent(place, civil_date_of(place, day), sky, atmosphere, model)
