"""The angles that the Moon's motion depends on, and the periodic terms to choose from."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ..arrays import Floats

# The Earth's orbit grows rounder by this share a century, which weakens the terms in `s`.
ECCENTRICITY_LOSS = 0.002516
MAX_ORDER = 5


@dataclass(frozen=True)
class Angle:
    """A mean angle as a polynomial in degrees and centuries from 2000-01-01 12:00 TT."""

    meaning: str
    at_epoch: float
    rate: float
    acceleration: float = 0.0

    def radians(self, centuries: Floats) -> Floats:
        return np.radians(self.at_epoch + (self.rate + self.acceleration * centuries) * centuries)


# The mean angles of the ELP-2000 lunar theory. They are not fitted: 150 years of DE421 would pin
# their accelerations too loosely for 1800-2200.
ANGLES = {
    "w": Angle("the Moon's mean longitude", 218.3164477, 481267.88123421, -0.0015786),
    "d": Angle("its mean elongation from the Sun", 297.8501921, 445267.1114034, -0.0018819),
    "m": Angle("its mean anomaly", 134.9633964, 477198.8675055, 0.0087414),
    "f": Angle("its mean distance from its node", 93.2720950, 483202.0175233, -0.0036539),
    "s": Angle("the Sun's mean anomaly", 357.5291092, 35999.0502909),
    "g": Angle("the 273-year swing that Venus causes", 119.75, 131.849),
    "v": Angle("Venus's lead on the Earth", 81.513344, 22518.442819),
    "j": Angle("the Earth's lead on Jupiter", 66.114938, 32964.467196),
}


@dataclass(frozen=True)
class Term:
    """The sine or cosine of a sum of whole multiples of angles; with none, the constant 1."""

    function: str
    multiples: tuple[tuple[str, int], ...]

    @property
    def weakens(self) -> bool:
        return any(name == "s" for name, _ in self.multiples)

    def values(self, angles: dict[str, Floats], centuries: Floats) -> Floats:
        phase = sum((count * angles[name] for name, count in self.multiples), 0 * centuries)
        wave: Floats = getattr(np, self.function)(phase)
        return wave * (1 - ECCENTRICITY_LOSS * centuries) if self.weakens else wave


def term(function: str, **multiples: int) -> Term:
    """A term with its positive multiples first, as it is written."""
    used = [(name, count) for name, count in multiples.items() if count]
    return Term(function, tuple(sorted(used, key=lambda each: each[1] < 0)))


def solar_terms(function: str, node_angle: str, node_multiples: tuple[int, ...]) -> list[Term]:
    """The low-order terms that the Sun's pull gives rise to, each once."""
    return [
        term(function, **{node_angle: node}, d=d, m=m, s=s)
        for node, d, m, s in product(node_multiples, range(-4, 7), range(-4, 5), range(-2, 3))
        if (node, d, m, s) > (0, 0, 0, 0) and node + abs(d) // 2 + abs(m) + abs(s) <= MAX_ORDER
    ]


def longitude_terms() -> list[Term]:
    nutation_and_flattening = [
        *(term("sin", w=1, f=-1, m=count) for count in (-1, 0, 1)),
        term("sin", w=2, d=-2),
    ]
    planetary = [
        *(term("sin", g=1, m=count) for count in (-1, 0, 1)),
        *(term("sin", **{planet: count}) for planet in "vj" for count in (1, 2)),
        *(term("sin", d=2, m=-1, **{planet: count}) for planet in "vj" for count in (-3, -2, 2)),
    ]
    return [term("cos"), *solar_terms("sin", "f", (0, 2)), *nutation_and_flattening, *planetary]


def latitude_terms(function: str) -> list[Term]:
    """Terms in `u`, the true distance from the node, do the work of twice as many in `f` alone."""
    flattening = [term("sin", w=1), term("cos", w=1)]
    return [*solar_terms(function, "u", (1, 3)), *solar_terms(function, "f", (1, 3)), *flattening]


def even_terms() -> list[Term]:
    """For the parallax and the speed in longitude."""
    return [term("cos"), *solar_terms("cos", "f", (0, 2))]
