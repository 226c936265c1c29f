"""The rows of a map, for a fraction of the work of one `evening` a cell."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from math import isnan, nan
from typing import TYPE_CHECKING, NamedTuple

from ..core import crescent as core
from ..core import criteria
from ..core.crescent_chance import has_waxing_moon, seasonal_day, sighting_chance
from ..core.sighting.contrast import season_of
from ..core.sighting.empirical import odeh_v
from ..core.sighting.gates import geometric_gate
from ..core.sky.horizon import site, sunset_s
from ..core.sky.paths import PATH_S, moon_path, sun_path
from ..core.visibility import TYPICAL_ELEVATION_M, eye_chance, with_optics
from .sampling import Values, fill_plateaus, sample_along

if TYPE_CHECKING:
    from ..core.crescent import Evening
    from ..core.sky.paths import SkyPath
    from .custom import Chance

# What is interpolated for a forecast, after the reason, and how far each may bend over a span.
_FORECAST_LIMITS = {
    1: 0.002,  # q
    2: 0.02,  # V
    3: 0.02,  # the arc of vision
    4: 0.02,  # the elongation
}
_MARGIN_LIMITS = {criteria.YALLOP: 0.002, criteria.WUJUDUL_HILAL: 0.1}
_MARGIN_LIMIT_DEG = 0.01
_DOUBT_DEG = 0.008  # about the most that interpolation moves V or an arc
_LEAST_STEP = 0.006  # smaller steps of the probability are left where they fall
_PLATEAU = 0.004  # between cells whose probabilities are this near, the model is not asked
_PATH_SPACING_S = 900.0
# Nearer the poles the Moon skims the horizon, and a shared path would move its setting.
_SHARED_PATHS_WITHIN_DEG = 60.0
# Far from new Moon and this high, a Moon is plain whatever its phase.
_PLAIN_ARCV_DEG, _PLAIN_V, _PLAIN_ARCL_DEG = 20.0, 80.0, 90.0


class Row(NamedTuple):
    """The cells of one parallel. q and V mean nothing where the reason says that there are none."""

    reasons: Values
    yallop_q: Values
    odeh_v: Values
    chances: list[float]


class MapRows:
    """Computes any parallel of one evening at the given longitudes."""

    def __init__(self, day: int, longitudes: list[float], cloud: float, haze: float) -> None:
        self._day, self._longitudes, self._cloud, self._haze = day, longitudes, cloud, haze
        self._season = season_of(seasonal_day(day))
        self._paths: dict[int, tuple[SkyPath, SkyPath]] = {}

    def forecast(self, latitude: float, chance: "Chance", optical_aid: bool) -> Row:
        """A caller's own model is given exact evenings."""

        def exactly(longitude: float) -> tuple[float, float, float, float]:
            where = latitude, longitude, self._day
            evening = core.evening(*where)
            answer = chance(evening, *where, self._cloud, self._haze, nan, optical_aid)
            return evening[core.REASON], evening[core.YALLOP_Q], evening[core.ODEH_V], answer

        if chance is not sighting_chance:
            reasons, all_q, all_v, answers = zip(*map(exactly, self._longitudes), strict=True)
            return Row(reasons, all_q, all_v, list(answers))

        cells = self._sample(partial(self._inputs, latitude), _FORECAST_LIMITS)
        chance_of = self._chance_along(latitude, optical_aid)
        chances = fill_plateaus(chance_of, cells, _PLATEAU)
        # Interpolation may have put a cell on the wrong side of a split: push it towards the step.
        steps = [
            (west, west + 1) if before < after else (west + 1, west)
            for west, (before, after) in enumerate(pairwise(chances))
            if abs(after - before) > _LEAST_STEP
        ]
        for lower, higher in steps:
            for column, push in (lower, _DOUBT_DEG), (higher, -_DOUBT_DEG):
                reason, q, v, arcv, arcl = cells[column]
                pushed = chance_of((reason, q, v + push, arcv + push, arcl + push))
                if abs(pushed - chances[column]) > _LEAST_STEP:
                    *_, chances[column] = exactly(self._longitudes[column])
        reasons, all_q, all_v, *_ = zip(*cells, strict=True)
        return Row(reasons, all_q, all_v, chances)

    def margins(self, latitude: float, criterion: int) -> list[Values]:
        """Each cell's reason and margin."""

        def judged(longitude: float) -> Values:
            evening = self._evening(latitude, longitude)
            _, margin = criteria.judge(criterion, latitude, longitude, self._day, evening)
            return evening[core.REASON], margin

        return self._sample(judged, {1: _MARGIN_LIMITS.get(criterion, _MARGIN_LIMIT_DEG)})

    def _inputs(self, latitude: float, longitude: float) -> Values:
        """The reason and the values of `_FORECAST_LIMITS`, which are all smooth along a row."""
        evening = self._evening(latitude, longitude)
        reason, q, v = evening[core.REASON], evening[core.YALLOP_Q], evening[core.ODEH_V]
        arcv, arcl = evening[core.ARCV_DEG], evening[core.ARCL_DEG]
        if not has_waxing_moon(evening, self._day):
            return reason, q, v, 0.0, 0.0
        if reason == core.FAR_FROM_NEW_MOON:
            v = odeh_v(arcv, evening[core.WIDTH_ARCMIN])
            if arcv > _PLAIN_ARCV_DEG and v > _PLAIN_V:
                return reason, q, _PLAIN_V, _PLAIN_ARCV_DEG, _PLAIN_ARCL_DEG
        return reason, q, v, arcv, arcl

    def _chance_along(self, latitude: float, optical_aid: bool) -> Callable[[Values], float]:
        """The chance on a parallel, from `_inputs`."""
        cloud, haze, season, height = self._cloud, self._haze, self._season, TYPICAL_ELEVATION_M

        def chance_of(inputs: Values) -> float:
            _, _, v, arcv, arcl = inputs
            opening = geometric_gate(arcl, arcv)
            if not opening:
                return 0.0
            # The shipped model takes no account of longitude.
            chance = eye_chance(v, arcl, arcv, cloud, haze, latitude, 0.0, season, height)
            if optical_aid:
                chance = with_optics(chance, v, cloud, haze, latitude, season)
            return opening * chance

        return chance_of

    def _evening(self, latitude: float, longitude: float) -> "Evening":
        """`core.evening`, on paths that the whole map shares."""
        day = self._day
        if abs(latitude) > _SHARED_PATHS_WITHIN_DEG:
            return core.evening(latitude, longitude, day)
        sunset = sunset_s(latitude, longitude, day)
        if isnan(sunset):
            return core.evening_without_sunset()
        slot = round(core.path_instant_s(day, sunset) / _PATH_SPACING_S)
        if slot not in self._paths:
            sun = sun_path(day, slot * _PATH_SPACING_S)
            self._paths[slot] = sun, moon_path(day, sun[PATH_S], sun)
        return core.evening_along(site(latitude, longitude), day, sunset, *self._paths[slot])

    def _sample(
        self, function: Callable[[float], Values], limits: Mapping[int, float]
    ) -> list[Values]:
        # The evening of one date ends at the date line, so no span may cross it.
        first = self._longitudes[0]
        before_line = [longitude for longitude in self._longitudes if longitude >= first]
        beyond_line = self._longitudes[len(before_line) :]
        row = sample_along(function, before_line, limits)
        return row + sample_along(function, beyond_line, limits) if beyond_line else row
