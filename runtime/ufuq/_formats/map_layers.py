"""What a crescent map shows: each cell sorted into a class of the legend."""

from bisect import bisect
from collections.abc import Iterable
from typing import NamedTuple

from .._crescent.map import CrescentMap
from .._errors import checked_choice
from .crescent_words import CRITERION_TITLES, REASON_WORDS, ZONE_WORDS, weather_words

LAYERS = ("probability", "optics", *CRITERION_TITLES)

# From ColorBrewer's YlGnBu (Cynthia Brewer). Each is darker than the last, so the order
# survives any colour blindness, and a grey print.
SHADES = ("#ffffd9", "#c7e9b4", "#7fcdbb", "#41b6c4", "#1d7fb8", "#253494")
_PROBABILITY_STEPS = (0.05, 0.2, 0.4, 0.6, 0.8)
_PROBABILITY_LABELS = ("under 5%", "5–20%", "20–40%", "40–60%", "60–80%", "over 80%")
# These cells are hatched instead: no shade of the scale applies to them.
HATCHED = ("moonset_before_sunset", "sunset_before_conjunction", "far_from_new_moon", "no_sunset")


class Layer(NamedTuple):
    """`rows` hold a key of `fills` for each cell, from the south. The keys are the labels."""

    title: str
    fills: dict[str, str]
    rows: Iterable[list[str]]


def layer_of(chart: CrescentMap, show: str) -> Layer:
    if checked_choice("map layer", show, LAYERS) == "probability":
        return _probability_layer(chart, chart.probability, "by eye")
    if show == "optics":
        return _probability_layer(chart, chart.probability_with_optics, "with optics")
    if show in ZONE_WORDS:
        names = {zone: f"{zone}: {words}" for zone, words in ZONE_WORDS[show].items()}
    else:
        names = {"yes": "met", "no": "not met"}
    rows = (
        [
            _hatched(each.reason) or names[each.zone or ("yes" if each.visible else "no")]
            for each in row
        ]
        for row in chart.verdicts(show)
    )
    title = f"Crescent criterion: {CRITERION_TITLES[show]}"
    return Layer(title, _fills(list(names.values())[::-1]), rows)


def _probability_layer(chart: CrescentMap, grid: list[list[float]], how: str) -> Layer:
    rows = (
        [
            _hatched(reason) or _PROBABILITY_LABELS[bisect(_PROBABILITY_STEPS, chance)]
            for chance, reason in zip(chances, reasons, strict=True)
        ]
        for chances, reasons in zip(grid, chart.reason, strict=True)
    )
    title = f"Chance of seeing the crescent {how} ({weather_words(chart.sky, chart.atmosphere)})"
    return Layer(title, _fills(list(_PROBABILITY_LABELS)), rows)


def _hatched(reason: str | None) -> str | None:
    return REASON_WORDS[reason] if reason in HATCHED else None


def _fills(worst_first: list[str]) -> dict[str, str]:
    """Shades spread over the labels, best first, and then the hatchings."""
    darkest = len(SHADES) - (1 if len(worst_first) > 3 else 2)
    shaded = [
        (label, SHADES[round(rank * darkest / (len(worst_first) - 1))])
        for rank, label in enumerate(worst_first)
    ]
    return dict(shaded[::-1]) | {REASON_WORDS[reason]: f"url(#{reason})" for reason in HATCHED}
