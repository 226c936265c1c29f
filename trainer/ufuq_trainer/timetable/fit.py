"""From a printed timetable to a method, with the evidence for it."""

from dataclasses import dataclass

import numpy as np

from ufuq import Calendar, Method, UfuqError, method_for_place

from ..arrays import Floats, Mask
from .clock import event_minutes, instants, ordinary_days
from .congregations.learning import Congregations, with_congregations
from .curves import Curves, Settings, method_of, published_minutes
from .dating import dated_by_the_sun
from .own_table import followed_dates, seen_dates, with_own_times
from .presets import nearest_preset
from .printed import EVENTS, HALF_YEAR_DAYS, Printed, minutes_between
from .ramadan import ramadan_nights, ramadan_rows, steps_in_ramadan, with_edges
from .residuals import Residuals, is_poor, misdated_rows, misprints, out_of_order, scores
from .search import search
from .seasons import fold_numbers

# More days than this add time and nothing else.
MAX_SEARCHED_DAYS = 1100
HELD_OUT_ONE_IN = 5
_FAR_MIN, _NEAR_MIN, _PRESET_ALLOWANCE_MIN = 10.0, 0.6, 0.02
_MIN_DAYS_TO_HOLD_OUT = 10
# The Ishas in use, from the latest.
_ASSUMED_ISHAS: tuple[Settings, ...] = (
    {},
    {"isha_angle": 15.0},
    {"isha_angle": 12.0},
    {"isha_angle": None, "isha_minutes": 60},
)
_UMM_AL_QURA = {"fajr_angle": 18.5, "isha_minutes": 90, "ramadan_isha_minutes": 30}


@dataclass(frozen=True)
class Fit:
    """`method` is `rule` with the table's own times and its congregations.

    `residuals` are the rule's, and `held_out` a separate fit's on days that it was not shown.
    """

    printed: Printed
    rule: Method
    congregations: Congregations
    misprints: dict[str, Mask]
    days: Floats
    residuals: Residuals
    held_out: Residuals
    ramadan: Mask
    # Minutes by which an event's times in Ramadan differ, where the method cannot follow.
    ramadan_steps: dict[str, int]
    warnings: list[str]

    @property
    def method(self) -> Method:
        return self.congregations.method


def fit_timetable(
    printed: Printed,
    name: str = "fitted",
    calendar: str | Calendar | None = None,
    other_years: str | None = None,
) -> Fit:
    """By default other years follow an exact rule, repeat a year with none, or are cautious."""
    printed = dated_by_the_sun(printed.in_whole_minutes())
    place, dates = printed.place, printed.dates
    curves = Curves(place, dates)
    found = instants(printed, curves)
    calendar = calendar or method_for_place(place).calendar
    days, ramadan = curves.days, ramadan_nights(dates, calendar)
    fitter = _Fitter(printed, found.minutes, curves, ramadan, calendar)
    method, steps = fitter.method_for(np.ones(len(dates), bool))
    source = (
        f"fitted to {', '.join(found.minutes)} on {len(dates)} days, {dates[0]} to {dates[-1]}, "
        f"at {place.latitude:g}, {place.longitude:g} in {place.tz}"
    )
    rule = method.replace(name=name, source=source, basis="fitted")
    residuals = fitter.residuals(rule)
    if (astray := misdated_rows(residuals) & ordinary_days(curves)).any():
        problem = "the times do not suit the Sun on that date; see --date-order and --first-day"
        raise printed.refusal(astray, problem)
    slips, followed = {}, {}
    for event, errors in residuals.items():
        moves = event in steps
        by_ramadan = ramadan_rows(event, days, ramadan, errors, rule.ramadan_isha_minutes, moves)
        slips[event] = misprints(errors, found.minutes[event]) & ~by_ramadan
        slips[event] |= out_of_order(found.minutes, residuals, event)
        # Ramadan comes to every season, so a step that the rule lacks leaves none that is sure.
        followed[event] = followed_dates(dates, errors, slips[event] | by_ramadan) & (not moves)
    method = with_own_times(rule, printed, curves, found.minutes, residuals, slips, followed)
    # Many rules give a few weeks exactly, but a preset does not do so by chance.
    is_exact = len(dates) >= (_MIN_DAYS_TO_HOLD_OUT if fitter.is_preset else HALF_YEAR_DAYS)
    is_exact = is_exact and scores(residuals)["all"].exact == 1 and fitter.gives_imsak(rule)
    misses = any(is_poor(errors) for event, errors in residuals.items() if event not in steps)
    # Repeating gives up the caution for Fajr and Maghrib, so it must serve for the whole year.
    is_perpetual = misses and seen_dates(dates, np.ones(len(dates), bool)).all()
    usual = "rule" if is_exact else "repeat" if is_perpetual else "cautious"
    method = method.replace(other_years=other_years or usual)
    held_out: Residuals = {}
    if len(dates) >= _MIN_DAYS_TO_HOLD_OUT:
        hidden = fold_numbers(days, HELD_OUT_ONE_IN) == HELD_OUT_ONE_IN // 2
        blind = fitter.residuals(fitter.method_for(~hidden)[0])
        held_out = {event: errors[hidden] for event, errors in blind.items()}
    mosque = with_congregations(printed, method, found.clock_shifts)
    warnings = printed.warnings + found.warnings
    return Fit(printed, rule, mosque, slips, days, residuals, held_out, ramadan, steps, warnings)


class _Fitter:
    """Fits any subset of one table's rows, sharing the computed curves between the fits."""

    def __init__(
        self,
        printed: Printed,
        minutes: dict[str, Floats],
        everywhere: Curves,
        ramadan: Mask,
        calendar: str | Calendar,
    ) -> None:
        self._printed, self._minutes, self._everywhere = printed, minutes, everywhere
        self._ramadan, self._calendar, self.is_preset = ramadan, calendar, False
        self._sample, self._curves = everywhere.sample(MAX_SEARCHED_DAYS)

    def residuals(self, method: Method) -> Residuals:
        computed = published_minutes(self._printed.place, self._printed.dates, method)
        return {event: minutes - computed[event] for event, minutes in self._minutes.items()}

    def method_for(self, rows: Mask) -> tuple[Method, dict[str, int]]:
        """The method for those rows, and the steps in Ramadan that it does not make."""

        def cost(method: Method) -> float:
            errors = np.array(list(self.residuals(method).values()))[:, rows]
            return float(np.nanmean(np.minimum(np.abs(errors), _FAR_MIN)))

        nearest = nearest_preset(self._everywhere, self._minutes, rows, self._calendar)
        preset = self._built(nearest)
        distance = cost(preset) if nearest else np.inf
        self.is_preset = distance == 0
        if self.is_preset:
            return preset, {}
        searched, steps = self._searched(rows, preset.settings if distance < _NEAR_MIN else {})
        is_as_near = distance <= cost(searched) + _PRESET_ALLOWANCE_MIN and not steps
        return preset if is_as_near else searched, steps

    def _searched(self, rows: Mask, known: Settings) -> tuple[Method, dict[str, int]]:
        days, sun = self._everywhere.days, self._everywhere({})
        usable = {event: rows & np.isfinite(each) for event, each in self._minutes.items()}
        apart = with_edges(days, self._ramadan)
        stepping = []
        for event, minutes in self._minutes.items():
            from_sun = minutes - sun[{"fajr": "sunrise", "isha": "maghrib"}.get(event, event)]
            if (usable[event] & ~apart).any() and steps_in_ramadan(
                days[rows], from_sun[rows], self._ramadan[rows]
            ):
                stepping.append(event)
                usable[event] &= ~apart
        settings = search(
            self._curves,
            {event: each[self._sample] for event, each in self._minutes.items()},
            {event: each[self._sample] for event, each in usable.items()},
            known,
        )
        method = self._built(settings)
        steps = {}
        for event in stepping:
            errors = self.residuals(method)[event][rows & self._ramadan]
            steps[event] = round(float(np.nanmedian(errors)))
        if self._is_ramadan_isha(steps.get("isha", 0), rows):
            settings |= {"ramadan_isha_minutes": steps.pop("isha")}
        elif apart[rows].all() or not self._ramadan[rows].any():
            # A table that is all in Ramadan, or all outside it, shows half of Umm al-Qura's rule.
            shown = 18.5, 120 if self._ramadan[rows].mean() > 0.5 else 90
            if (settings.get("fajr_angle"), settings.get("isha_minutes")) == shown:
                settings |= _UMM_AL_QURA
        return self._built(settings), {event: step for event, step in steps.items() if step}

    def _is_ramadan_isha(self, minutes: int, rows: Mask) -> bool:
        # One or two late rows may as well be misprints, unless they are late by the usual amount.
        enough = (rows & self._ramadan).sum() >= 3
        return 0 < minutes <= 120 and (enough or minutes == _UMM_AL_QURA["ramadan_isha_minutes"])

    def _assumed_isha(self) -> Settings:
        """Where only its iqamah is printed, an Isha that has begun by then."""
        iqamah = self._printed.congregations.get("isha_iqamah")
        if "isha" in self._minutes or not iqamah or not iqamah.count:
            return {}
        minutes = event_minutes(self._printed, "isha", iqamah, self._everywhere({})["dhuhr"])
        for settings in _ASSUMED_ISHAS:
            # A minute is left for rounding.
            if np.sum(minutes < self._everywhere(settings)["isha"] + 1) <= iqamah.count // 100:
                return settings
        return {}

    def gives_imsak(self, method: Method) -> bool:
        """Whether its Imsak is as far before its Fajr as the table's, if that has one."""
        printed = self._printed
        if not printed.imsak:
            return True
        given = published_minutes(printed.place, printed.dates, method, ("imsak", "fajr"))
        gaps = minutes_between(printed.imsak, printed.times["fajr"])
        return not np.nan_to_num(given["fajr"] - given["imsak"] - gaps).any()

    def _built(self, settings: Settings) -> Method:
        try:
            method = method_of(settings | {"calendar": self._calendar} | self._assumed_isha())
        except UfuqError as error:
            raise UfuqError(f"no method fits the times in {self._printed.path}: {error}") from None
        if self._printed.imsak_minutes is None or (
            self._printed.imsak and self.gives_imsak(method)
        ):
            return method
        rounding = method.rounding
        rounding = dict.fromkeys(EVENTS, rounding) if isinstance(rounding, str) else dict(rounding)
        rounding["imsak"] = rounding.get("fajr", "up")
        return method.replace(imsak_minutes=self._printed.imsak_minutes, rounding=rounding)
