"""Evaluates a slowly changing function along a parallel, at few of its points."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from ..core.sky.sun import ABSENT

Values = tuple[float, ...]

# The Moon moves under 3° against the Sun while the evening crosses this much longitude.
MAX_SPAN_DEG = 60.0


def sample_along(
    function: Callable[[float], Values], longitudes: Sequence[float], limits: Mapping[int, float]
) -> list[Values]:
    """`function` at evenly spaced longitudes, interpolated wherever it is nearly straight.

    A span is halved until its ends and middle agree in field 0, which names the kind of evening,
    and each field in `limits` strays from the chord by no more than its limit at the middle. A
    parabola then fills the span, with far less error than that. Other fields are NaN there.
    """

    def after(first: int, start: Values, last: int, end: Values) -> list[Values]:
        if last - first == 1:
            return [end]
        middle = (first + last) // 2
        centre = function(longitudes[middle])
        share = (middle - first) / (last - first)
        if longitudes[last] - longitudes[first] <= MAX_SPAN_DEG and _is_straight(
            start, centre, end, share, limits
        ):
            return _parabola(start, centre, end, share, last - first, limits)
        return after(first, start, middle, centre) + after(middle, centre, last, end)

    start = function(longitudes[0])
    if len(longitudes) == 1:
        return [start]
    return [start, *after(0, start, len(longitudes) - 1, function(longitudes[-1]))]


def fill_plateaus(
    function: Callable[[Values], float], cells: Sequence[Values], limit: float
) -> list[float]:
    """`function` of each cell, with a straight line across any span where it changes by little.

    A span is halved until its ends and middle agree in field 0 and are within `limit`.
    """
    last = len(cells) - 1
    values = [function(cells[0])] * last + [function(cells[last])]
    spans = [(0, last)] if last > 1 else []
    for first, last in spans:  # which grows as they are halved
        middle = (first + last) // 2
        start, end = values[first], values[last]
        values[middle] = centre = function(cells[middle])
        is_flat = abs(centre - start) + abs(end - centre) < limit
        if is_flat and cells[first][0] == cells[middle][0] == cells[last][0]:
            rise = (end - start) / (last - first)
            values[first:last] = [start + rise * step for step in range(last - first)]
            continue
        if middle - first > 1:
            spans.append((first, middle))
        if last - middle > 1:
            spans.append((middle, last))
    return values


def _is_straight(
    start: Values, centre: Values, end: Values, share: float, limits: Mapping[int, float]
) -> bool:
    if not start[0] == centre[0] == end[0]:
        return False
    for field, limit in limits.items():
        a, b, c = start[field], centre[field], end[field]
        absent_throughout = a != a and b != b and c != c
        if not (abs(a + (c - a) * share - b) <= limit or a == b == c or absent_throughout):
            return False
    return True


def _parabola(
    start: Values, centre: Values, end: Values, share: float, steps: int, fields: Iterable[int]
) -> list[Values]:
    """The points after `start`, up to `end`. `centre` lies `share` of the way."""
    along = [step / steps for step in range(1, steps)]
    columns = [[ABSENT] * len(along)] * len(start)
    for field in (0, *fields):
        a, b, c = start[field], centre[field], end[field]
        if a == b == c:
            columns[field] = [a] * len(along)
        else:
            bend = (c - a - (b - a) / share) / (1.0 - share)
            slope = c - a - bend
            columns[field] = [a + x * (slope + x * bend) for x in along]
    return [*zip(*columns, strict=True), end]
