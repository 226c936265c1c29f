"""Finds the cheapest settings for a set of columns, from noon outwards."""

from collections.abc import Callable, Mapping

import numpy as np

from ..arrays import Floats, Mask
from .candidates import Candidate, Target, cheapest
from .curves import Curves, Settings, merged
from .daylight import asr_candidates, dhuhr_candidates, horizon_candidates, is_too_early
from .twilight import twilight_candidates

# Later stages lean on earlier ones: an interval counts from Maghrib, a night rule from sunset.
_STAGES: tuple[tuple[tuple[str, ...], Callable[[Target], list[Candidate]]], ...] = (
    (("dhuhr",), dhuhr_candidates),
    (("sunrise", "maghrib"), horizon_candidates),
    (("asr",), asr_candidates),
    (("fajr", "isha"), twilight_candidates),
)
_RULE_MISSES = 0.15
_NEGLIGIBLE_MIN = 0.035
_NEAR_HALF_MIN = 0.2
_KNOWN_ANGLE_PRICE = -3.0


def search(
    curves: Curves, minutes: Mapping[str, Floats], rows: Mapping[str, Mask], known: Settings
) -> Settings:
    """The keywords of the method that best explains each event's `minutes` on its `rows`.

    `known` are the settings of a preset that the table resembles, whose angles are preferred.
    """

    def choose(targets: list[Target], options: list[list[Candidate]]) -> list[Candidate]:
        for target, candidates in zip(targets, options, strict=True):
            if (key := f"{target.event}_angle") in known:
                candidates.append(target.tried({key: known[key]}, {}, _KNOWN_ANGLE_PRICE))
        return _best_together(targets, options)

    return _search(curves, minutes, rows, choose)[0]


def plain_cost(curves: Curves, minutes: Mapping[str, Floats]) -> float:
    """What the best method without harmonics costs."""
    rows = {event: np.isfinite(each) for event, each in minutes.items()}
    whole_minutes = {event: np.round(each) for event, each in minutes.items()}
    return _search(curves, whole_minutes, rows, lambda _, options: _cheapest_agreeing(options))[1]


def _search(
    curves: Curves,
    minutes: Mapping[str, Floats],
    rows: Mapping[str, Mask],
    choose: Callable[[list[Target], list[list[Candidate]]], list[Candidate]],
) -> tuple[Settings, float]:
    offsets: list[float] = []
    cost = 0.0
    settled: Settings = {}
    for events, candidates_for in _STAGES:
        # Tables often add one margin to every time, which sunrise has in reverse.
        usual = {e: [-each if e == "sunrise" else each for each in offsets] for e in events}
        targets = [
            Target(event, minutes[event], rows[event], curves, settled, usual[event])
            for event in events
            if event in rows and rows[event].any()
        ]
        options = list(map(candidates_for, targets))
        for target, chosen in zip(targets, choose(targets, options), strict=True):
            settled = merged(settled, _settings_of(target.event, chosen, settled))
            offsets.append(chosen.offset)
            cost += chosen.cost
    return settled, cost


def _best_together(targets: list[Target], options: list[list[Candidate]]) -> list[Candidate]:
    """One candidate for each target, such that their shared settings agree."""
    first = _cheapest_in_time(targets, options)
    for target, candidates, choice in zip(targets, options, first, strict=True):
        if target.needs_seasons(choice):
            candidates += map(target.with_seasons, _seasonal_bases(target, candidates, choice))
    return [
        chosen if chosen.harmonics else target.with_offset(chosen, step=0.01)
        for target, chosen in zip(targets, _cheapest_in_time(targets, options), strict=True)
    ]


def _seasonal_bases(
    target: Target, candidates: list[Candidate], best: Candidate
) -> list[Candidate]:
    """Harmonics may suit the nearest curve or an interval better."""

    def is_sound(candidate: Candidate) -> bool:
        # A rule brings corners of its own, which harmonics cannot take out again.
        has_rule = not {"high_latitude", "shafaq"}.isdisjoint(candidate.settings)
        return not has_rule or target.share_missed(candidate, by_minutes=2.5) < _RULE_MISSES

    sound = [each for each in candidates if is_sound(each)]
    agreeing = [each for each in sound if each.shared in ({}, best.shared)]
    bases = [cheapest(agreeing), min(agreeing, key=target.distance)] if agreeing else []
    bases += [each for each in sound if each.shared is None]
    return list({repr(base.settings): base for base in bases}.values())


def _cheapest_in_time(targets: list[Target], options: list[list[Candidate]]) -> list[Candidate]:
    """Strikes candidates from `options` until the cheapest start nothing too early."""
    while targets:
        # A stage's last event is Dhuhr, Maghrib, or a sunrise whose horizon Maghrib will share.
        chosen = _cheapest_agreeing(options)[-1]
        if not is_too_early(targets[-1], chosen):
            break
        options[-1].remove(chosen)
    return _cheapest_agreeing(options)


def _cheapest_agreeing(options: list[list[Candidate]]) -> list[Candidate]:
    shared = [each.shared or {} for candidates in options for each in candidates]
    teams = (
        [[each for each in candidates if each.shared in (None, common)] for candidates in options]
        for common in shared
    )
    choices = [list(map(cheapest, team)) for team in teams if all(team)]
    return min(choices, key=lambda choice: sum(each.cost for each in choice), default=[])


def _settings_of(event: str, chosen: Candidate, settled: Settings) -> Settings:
    """Rounding up is rounding to the nearest after half a minute more: say whichever is plainer."""
    settings, offset = chosen.settings, chosen.offset
    if (interval := f"{event}_minutes") in settings and abs(offset) > 1:
        settings[interval] += int(offset) if event == "isha" else -int(offset)
        offset -= int(offset)
    rounding = "nearest"
    if abs(offset % 1 - 0.5) < _NEAR_HALF_MIN:
        rounding = settled.get("rounding", {}).get("dhuhr", "nearest")
        if rounding == "nearest" or event == "sunrise" or abs(offset) < 1:
            rounding = "up" if offset > 0 else "down"
        offset -= 0.5 if rounding == "up" else -0.5
    adjustment = round(offset, 0 if abs(offset - round(offset)) < _NEGLIGIBLE_MIN else 2)
    settings["rounding"] = {event: rounding}
    if adjustment:
        settings["adjustments"] = {event: adjustment}
    if chosen.harmonics:
        settings["seasonal_minutes"] = {event: chosen.harmonics}
    return settings
