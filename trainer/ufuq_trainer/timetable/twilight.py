"""The ways in which tables compute Fajr and Isha."""

import math
from functools import cache

import numpy as np

from ufuq import get_method, method_names
from ufuq.toolkit import choices

from ..arrays import Floats
from .candidates import Candidate, Target, cheapest
from .curves import DEFAULT_ANGLES, Settings

_ANGLES_DEG = (7.0, 23.0)
_COARSE_ANGLES_DEG = (9.0, 12.0, 13.5, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0)
_INTERVAL_MIN = (20, 240)
_NIGHT_SHARES = (0.2, 0.45)
_RULE_PRICE = 4.0
_RULES_TO_REFINE = 2
_ROWS_TO_PICK_AN_ANGLE = 40
# A rule, and whether it also caps the short nights on which twilight does end.
_NIGHT_RULES = (
    ("twilight_angle", False),
    ("twilight_angle", True),
    ("seventh_of_night", False),
    ("seventh_of_night", True),
    ("middle_of_night", False),
    ("middle_of_night", True),
    ("nearest_day", False),
    ("local_relative", False),
    ("latitude_45", False),
    ("norway", False),
    ("night_share", True),
    ("white_nights", False),
    ("fixed_minutes", False),
    ("fixed_minutes", True),
)
_SHORTEST_NIGHTS = 9
_NEVER_REACHED_DEG = 30.0


def twilight_candidates(target: Target) -> list[Candidate]:
    """The best of each kind: an angle, an interval, and if those fail, angles with night rules."""
    usual = _angles(target, {}, 0.0, _usual_angles(target.event))
    plain = _refined(target, cheapest(usual))
    found = [plain, min(usual, key=target.distance), _interval(target)]
    if target.share_missed(cheapest(found), by_minutes=1.0) > 0.005:
        found += _moonsighting_committee(target)
        sample, angle = target.sample(_ROWS_TO_PICK_AN_ANGLE), plain.own[f"{target.event}_angle"]
        picked = (cheapest(_angles(sample, e, _RULE_PRICE, (angle,))) for e in _night_rules(target))
        ruled = [target.tried(each.own, {}, each.price) for each in picked]
        ruled.sort(key=lambda candidate: candidate.cost)
        found += [_refined(target, candidate) for candidate in ruled[:_RULES_TO_REFINE]]
    return found


@cache
def _usual_angles(event: str) -> tuple[float, ...]:
    angles = {getattr(get_method(name), f"{event}_angle") for name in method_names()}
    return tuple(sorted(angles - {None}))


def _angle_price(event: str, angle: float) -> float:
    if angle in _usual_angles(event):
        # A table of summer nights may not show its angle at all.
        tie_break = 0.01 * abs(angle - DEFAULT_ANGLES[event])
        return tie_break + (0.0 if angle % 0.5 == 0 else 1.5)
    return 2.0 if angle % 0.5 == 0 else 4.5 if angle == round(angle, 1) else 6.5


def _angles(
    target: Target, rule: Settings, price: float, also: tuple[float, ...]
) -> list[Candidate]:
    key = f"{target.event}_angle"
    return [
        target.tried(rule | {key: angle}, {}, price + _angle_price(target.event, angle))
        for angle in sorted({*_COARSE_ANGLES_DEG, *also})
    ]


def _refined(target: Target, candidate: Candidate) -> Candidate:
    """Walks the angle downhill in ever smaller steps, and then a fixed rule's minutes."""
    event, key = target.event, f"{target.event}_angle"
    rule_price = candidate.price - _angle_price(event, candidate.own[key])
    for step, reach in ((0.5, 3), (0.1, 4), (0.02, 4)):
        centre = round(candidate.own[key] / step)
        angles = [round(step * n, 2) for n in range(centre - reach, centre + reach + 1)]
        trials = [
            target.tried(candidate.own | {key: angle}, {}, rule_price + _angle_price(event, angle))
            for angle in angles
            if _ANGLES_DEG[0] <= angle <= _ANGLES_DEG[1]
        ]
        if "night_minutes" in candidate.own:
            own, minutes = candidate.own, candidate.own["night_minutes"][event]
            trials += [
                target.tried(own | {"night_minutes": {event: minutes + n}}, {}, candidate.price)
                for n in (-3, -2, -1, 1, 2, 3)
            ]
        candidate = cheapest([candidate, *trials])
    return candidate


def _gaps(target: Target, settled: Settings) -> tuple[Floats, Floats]:
    """The minutes from Fajr to sunrise or from Maghrib to Isha, and the length of each day."""
    sun = target.curves(settled)
    gaps = sun["sunrise"] - target.minutes
    if target.event == "isha":
        gaps = target.minutes - sun["maghrib"]
    return gaps[target.rows], (sun["maghrib"] - sun["sunrise"])[target.rows]


def _interval(target: Target) -> Candidate:
    gap = float(np.clip(np.median(_gaps(target, target.settled)[0]), *_INTERVAL_MIN))
    trials = [
        target.tried({f"{target.event}_minutes": minutes}, None, _interval_price(minutes))
        for minutes in (math.floor(gap), math.ceil(gap))
    ]
    return cheapest(trials)


def _interval_price(minutes: int) -> float:
    return 0.5 if minutes in (90, 120) else 5.5 if minutes % 5 else 4.0 if minutes % 15 else 2.5


def _night_rules(target: Target) -> list[Settings]:
    event = target.event
    gaps, daylight = _gaps(target, target.settled | {"adjustments": {}})
    shortest = np.argsort(daylight)[-_SHORTEST_NIGHTS:]
    in_summer = np.median(gaps[shortest])
    share = np.median(gaps[shortest] / np.maximum(1440 - daylight[shortest], 1))
    rules = []
    for name, capped in _NIGHT_RULES:
        rule: Settings = {"high_latitude": {event: name}}
        if capped:
            rule["cap_short_nights"] = {event: True}
        if name == "night_share":
            rule["night_share"] = {event: round(float(np.clip(share, *_NIGHT_SHARES)), 2)}
        if name in ("fixed_minutes", "white_nights"):
            rule["night_minutes"] = {event: round(float(np.clip(in_summer, *_INTERVAL_MIN)))}
        rules.append(rule)
    return rules


def _moonsighting_committee(target: Target) -> list[Candidate]:
    """Its seasonal curves with the limits that Adhan gives them, or alone, as AlAdhan has them."""
    event, preset = target.event, get_method("moonsighting_committee")
    limited = {
        f"{event}_angle": getattr(preset, f"{event}_angle"),
        "high_latitude": {event: preset.high_latitude},
        "cap_short_nights": {event: preset.cap_short_nights},
    }
    alone = {f"{event}_angle": _NEVER_REACHED_DEG}
    return [
        cheapest(
            [
                target.tried(own, {"shafaq": shafaq}, price + (shafaq != preset.shafaq))
                for own, price in ((limited, 1.5), (alone, 3.0))
            ]
        )
        for shafaq in choices("shafaq")
    ]
