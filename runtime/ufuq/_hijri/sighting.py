"""Calendars by predicted sighting at a list of places."""

from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta
from itertools import islice
from math import nan
from typing import TypeVar

from .._dates import date_of
from .._errors import UfuqError, checked_choice, checked_number
from .._place import Place
from ..core import calendars, crescent, criteria
from ..core.hijri import tabular_start
from ..core.months.evening_tests import NEVER, far_margin, margin_at
from ..core.months.margins import EVENINGS, conjunction_day
from ..core.sighting.weather import TYPICAL_HAZE
from .calendar import Calendar

Answer = TypeVar("Answer")

LEARNED = "learned"
_FIRST_MONTHS_GIVEN = 9
# A start rests on the months before it. A date line that moved longer ago no longer matters.
_MONTHS_OF_MEMORY = 120


class SightingCalendar(Calendar):
    """A month begins on the evening when the crescent should be seen from any of `places`.

    `criterion` is "learned" or the name of a published criterion, such as "odeh". For "learned",
    the chance of a sighting under a clear sky must reach `threshold` at one place, by eye or with
    `optical_aid`, and `model` is as for `crescent`.
    """

    def __init__(
        self,
        places: Iterable[Place],
        criterion: str = LEARNED,
        threshold: float | None = None,
        optical_aid: bool = False,
        model: object = None,
        name: str = "sighting",
    ) -> None:
        self.places = _checked_places(places)
        self.criterion = checked_choice("criterion", criterion, (LEARNED, *criteria.NAMES))
        if not isinstance(name, str):
            raise UfuqError(f"a calendar's name must be text, not {name!r:.80}")
        if criterion == LEARNED:
            limits = calendars.LEAST_THRESHOLD, calendars.MOST_THRESHOLD
            threshold = checked_number(
                "threshold", 0.5 if threshold is None else threshold, *limits
            )
        elif threshold is not None or optical_aid or model is not None:
            raise UfuqError(
                f"threshold, optical_aid and model belong to the learned criterion, not {criterion}"
            )
        self.threshold, self.optical_aid, self.model = threshold, bool(optical_aid), model
        self._chance_by_model = None
        if model is not None:
            from .._crescent.forecast import chance_by

            self._chance_by_model = chance_by(model)
        self._margins: dict[int, list[float]] = {}
        super().__init__(name, self._record_on(0))

    @property
    def description(self) -> str:
        passes = f"the {self.criterion} criterion is met"
        if self.threshold is not None:
            passes = f"the learned chance of a sighting reaches {self.threshold:.0%}"
        where = "one place" if len(self.places) == 1 else f"any of {len(self.places)} places"
        return f"A month begins when {passes} at {where}."

    def _settings(self) -> tuple[object, ...]:
        return self.places, self.criterion, self.threshold, self.optical_aid, self.model, self.name

    def _record_on(self, day: int) -> calendars.HijriCalendar:
        """The core's calendar, with the places on the side of the date line that they then were."""
        lookouts = tuple(
            (place.latitude, place.longitude, _days_ahead(place, day)) for place in self.places
        )
        if self.threshold is None:
            return calendars.sighting_calendar(lookouts, criteria.criterion_named(self.criterion))
        return calendars.sighting_calendar(
            lookouts, calendars.LEARNED, self.threshold, self.optical_aid
        )

    def _ask(self, index: int, question: Callable[[calendars.HijriCalendar], Answer]) -> Answer:
        record = self._record_on(tabular_start(index + 1))
        earlier = self._record_on(tabular_start(index - _MONTHS_OF_MEMORY))
        if self.model is None and record.lookouts == earlier.lookouts:
            return question(record)
        # The core knows neither a caller's model nor a zone's history, so it is given the margins.
        months = _FIRST_MONTHS_GIVEN
        while True:
            record.given_index = index - months
            record.given_margins = tuple(
                margin
                for each in range(record.given_index, index + 1)
                for margin in self._margins_of(each)
            )
            try:
                return question(record)
            except ValueError:  # it had to look further back
                if record.given_index < 0:
                    raise
                months *= 2

    def _margins_of(self, index: int) -> list[float]:
        if index not in self._margins:
            first = conjunction_day(index) - 1
            self._margins[index] = [
                max(self._margin(place, day - _days_ahead(place, day)) for place in self.places)
                for day in range(first, first + EVENINGS)
            ]
        return self._margins[index]

    def _margin(self, place: Place, day: int) -> float:
        where = place.latitude, place.longitude, day
        if self._chance_by_model is None:
            return margin_at(self._record.test, *where) - self._record.threshold
        sky = crescent.evening(*where)
        if sky[crescent.REASON] == crescent.FAR_FROM_NEW_MOON:
            return far_margin(sky, day)
        if not crescent.has_crescent(sky[crescent.REASON]):
            return NEVER
        chance = self._chance_by_model(sky, *where, 0.0, TYPICAL_HAZE, nan, self.optical_aid)
        return chance - self._record.threshold


def _checked_places(places: Iterable[Place]) -> tuple[Place, ...]:
    most = calendars.MOST_LOOKOUTS
    listed = tuple(islice(places, most + 1)) if isinstance(places, Iterable) else ()
    if not listed or not all(isinstance(place, Place) for place in listed):
        raise UfuqError(f"places must be a list of one Place or more, not {places!r:.80}")
    if len(listed) > most:
        raise UfuqError(f"a sighting calendar takes at most {most:,} places")
    return listed


def _days_ahead(place: Place, day: int) -> int:
    """The civil date less the solar day. They differ where the date line bends, as at Samoa."""
    offset = datetime.combine(date_of(day), time(12), place.tz).utcoffset() or timedelta()
    return round(offset / timedelta(days=1) - place.longitude / 360.0)
