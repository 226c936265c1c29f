"""The rows of a map, for a fraction of the work of one `evening` a cell."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from math import isnan, nan
from typing import TYPE_CHECKING, NamedTuple

from ..core import crescent as core
from ..core import criteria
from ..core.crescent_chance import has_waxing_moon, seasonal_day, sighting_chance
from ..core.sighting.contrast import aerosol_mag, contrast_mag, season_of, white_night_mag
from ..core.sighting.empirical import odeh_v
from ..core.sighting.gates import geometric_gate
from ..core.sky.horizon import site, sunset_s
from ..core.sky.paths import PATH_S, moon_path, sun_path
from ..core.visibility import (
    TYPICAL_ELEVATION_M,
    eye_chance_by_contrast,
    usual_contrast_mag,
    with_optics,
)
from .sampling import Values, sample_along

if TYPE_CHECKING:
    from ..core.crescent import Evening
    from ..core.sky.paths import SkyPath
    from .forecast import Chance

# What is interpolated for a forecast, after the reason, and how far each may bend over a span.
_FORECAST_LIMITS = {
    1: 0.002,  # q
    2: 0.02,  # V
    3: 0.02,  # the arc of vision
    4: 0.02,  # the elongation
    5: 0.03,  # the contrast
    6: 0.03,  # the usual contrast
}
_MARGIN_LIMITS = {criteria.YALLOP: 0.002, criteria.WUJUDUL_HILAL: 0.1}
_MARGIN_LIMIT_DEG = 0.01
# About the most that interpolation moves V or an arc, and a contrast.
_DOUBT_DEG, _DOUBT_MAG = 0.008, 0.004
_LEAST_STEP = 0.009  # smaller steps of the probability are left where they fall
_PATH_SPACING_S = 900.0
# Nearer the poles the Moon skims the horizon, and a shared path would move its setting.
_SHARED_PATHS_WITHIN_DEG = 60.0
# Far from new Moon and this high, a Moon is past every split of the trees.
_PLAIN_ARCV_DEG, _PLAIN_V, _PLAIN_MAG = 10.0, 80.0, 20.0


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
            reasons, q, v, answers = zip(*map(exactly, self._longitudes), strict=True)
            return Row(reasons, q, v, list(answers))

        aerosol = aerosol_mag(latitude, self._season, TYPICAL_ELEVATION_M, self._haze)
        cells = self._sample(partial(self._inputs, latitude, aerosol), _FORECAST_LIMITS)
        chance_of = self._chance_of_inputs(latitude, optical_aid)
        chances = [chance_of(cell, 0.0) for cell in cells]
        # Interpolation may have put a cell on the wrong side of a split: push it towards the step.
        steps = [
            (west, west + 1) if before < after else (west + 1, west)
            for west, (before, after) in enumerate(pairwise(chances))
            if abs(after - before) > _LEAST_STEP
        ]
        for lower, higher in steps:
            for column, push in (lower, 1.0), (higher, -1.0):
                if abs(chance_of(cells[column], push) - chances[column]) > _LEAST_STEP:
                    *_, chances[column] = exactly(self._longitudes[column])
        reasons, q, v, *_ = zip(*cells, strict=True)
        return Row(reasons, q, v, chances)

    def margins(self, latitude: float, criterion: int) -> list[Values]:
        """Each cell's reason and margin."""

        def judged(longitude: float) -> Values:
            evening = self._evening(latitude, longitude)
            _, margin = criteria.judge(criterion, latitude, longitude, self._day, evening)
            return evening[core.REASON], margin

        return self._sample(judged, {1: _MARGIN_LIMITS.get(criterion, _MARGIN_LIMIT_DEG)})

    def _inputs(self, latitude: float, aerosol: float, longitude: float) -> Values:
        """The reason and the values of `_FORECAST_LIMITS`, which are all smooth along a row."""
        evening = self._evening(latitude, longitude)
        reason, _, _, _, _, q, v, arcv, arcl, _, width, _ = evening
        if not has_waxing_moon(evening, self._day):
            return reason, q, v, 0.0, 0.0, 0.0, 0.0
        if reason == core.FAR_FROM_NEW_MOON:
            v = odeh_v(arcv, width)
            if arcv > _PLAIN_ARCV_DEG and v > _PLAIN_V:
                return reason, q, _PLAIN_V, _PLAIN_ARCV_DEG, 90.0, _PLAIN_MAG, _PLAIN_MAG
        contrast = contrast_mag(max(arcv, 0.0), max(arcl, 1.0), aerosol, TYPICAL_ELEVATION_M)
        usual = usual_contrast_mag(max(v, -5.0), self._haze)
        return reason, q, v, arcv, arcl, contrast, usual

    def _chance_of_inputs(
        self, latitude: float, optical_aid: bool
    ) -> Callable[[Values, float], float]:
        cloud, haze, season = self._cloud, self._haze, self._season
        # The shipped model has no observers of its own to add.
        lost = white_night_mag(latitude, season)

        def chance(inputs: Values, push: float) -> float:
            _, _, v, arcv, arcl, contrast, usual = inputs
            if push:
                by_deg, by_mag = push * _DOUBT_DEG, push * _DOUBT_MAG
                v, arcv, arcl = v + by_deg, arcv + by_deg, arcl + by_deg
                contrast, usual = contrast + by_mag, usual + by_mag
            opening = geometric_gate(arcl, arcv)
            if not opening:
                return 0.0
            by_eye = eye_chance_by_contrast(contrast, usual, lost, cloud, haze)
            if optical_aid:
                return opening * with_optics(by_eye, v, cloud, haze, latitude, season)
            return opening * by_eye

        return chance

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
