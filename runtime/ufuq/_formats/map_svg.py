"""A crescent map as one self-contained SVG picture."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from math import ceil, floor

from .._crescent.map import CrescentMap
from ..models.land import COASTLINES
from .directions import degrees_words
from .map_cities import WIDEST_WITH_CITIES_DEG, city_marks
from .map_layers import HATCHED, Layer, layer_of

_WIDTH, _LEFT, _TOP = 1160, 56, 64
_MAX_FRAME_WIDTH, _MAX_FRAME_HEIGHT = 1080, 600
_LEGEND_ROW, _LEGEND_CHARACTER = 24, 7.4
_GRID_STEPS_DEG = (0.001, 0.01, 0.05, 0.1, 0.5, 1, 2, 5, 10, 15, 30)
_HATCH_STROKES = ("M0 8L8 0", "M0 0L8 8", "M3 4h2", "M0 4h8M4 0v8")
_HATCH_GROUNDS = ("#e6e6e6", "#c4c4c4", "#f4f4f4", "#ffffff")


class _Frame:
    """The box of the map in degrees, and its size on the page. East carries on past 180°."""

    def __init__(self, chart: CrescentMap) -> None:
        half = chart.step / 2
        self.west = max(chart.longitudes[0] - half, -180.0)
        self.east = chart.longitudes[0] + chart.step * len(chart.longitudes) - half
        if chart.longitudes[-1] >= chart.longitudes[0]:
            self.east = min(self.east, 180.0)
        self.south = max(chart.latitudes[0] - half, -90.0)
        self.north = min(chart.latitudes[-1] + half, 90.0)
        across, up = self.east - self.west, self.north - self.south
        self.scale = min(_MAX_FRAME_WIDTH / across, _MAX_FRAME_HEIGHT / up)
        self.width, self.height = across * self.scale, up * self.scale

    def x(self, longitude: float) -> float:
        return round((longitude - self.west) * self.scale, 1)

    def y(self, latitude: float) -> float:
        return round((self.north - latitude) * self.scale, 1)


def map_svg(chart: CrescentMap, show: str = "probability") -> str:
    """The SVG text of a map. `show` is `probability`, `optics` or the name of a criterion."""
    layer, frame = layer_of(chart, show), _Frame(chart)
    runs_of = _runs_by_label(layer.rows)
    legend, legend_end = _legend(layer, runs_of, _TOP + round(frame.height) + 40)
    title = escape(layer.title)
    evening = f"Evening of {chart.date} at each place, in cells of {chart.step:g}°."
    size = f'width="{frame.width:.1f}" height="{frame.height:.1f}"'
    height = legend_end + 34
    cities = []
    if frame.east - frame.west <= WIDEST_WITH_CITIES_DEG:
        cities = list(city_marks(frame.west, frame.x, frame.y, frame.width, frame.height))
    credit = "Coastlines from Natural Earth." + " Cities from GeoNames (CC BY 4.0)." * bool(cities)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" role="img" '
        f'width="{_WIDTH}" height="{height}" font-family="sans-serif" font-size="13" fill="#222">',
        f"<title>{title}. {evening}</title>",
        *_hatchings(),
        f'<rect width="{_WIDTH}" height="{height}" fill="#fff"/>',
        f'<text x="{_LEFT}" y="28" font-size="19" font-weight="bold">{title}</text>',
        f'<text x="{_LEFT}" y="49">{evening}</text>',
        f'<svg x="{_LEFT}" y="{_TOP}" {size}>',
        *_cells(chart, frame, layer, runs_of),
        *_coastlines(frame),
        *cities,
        "</svg>",
        f'<g transform="translate({_LEFT} {_TOP})">',
        *_graticule(frame),
        f'<rect {size} fill="none" stroke="#222"/>',
        "</g>",
        *legend,
        f'<text x="{_LEFT}" y="{legend_end + 18}" font-size="11" fill="#555">'
        "A forecast supports a sighting; it does not replace one. "
        f"Made with ufuq. {credit}</text>",
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _hatchings() -> Iterator[str]:
    yield "<defs>"
    for name, stroke, ground in zip(HATCHED, _HATCH_STROKES, _HATCH_GROUNDS, strict=True):
        yield (
            f'<pattern id="{name}" width="8" height="8" patternUnits="userSpaceOnUse">'
            f'<rect width="8" height="8" fill="{ground}"/>'
            f'<path d="{stroke}" stroke="#999" stroke-width="0.7"/></pattern>'
        )
    yield "</defs>"


def _runs_by_label(rows: Iterable[list[str]]) -> dict[str, list[tuple[int, int, int]]]:
    """Each label's runs of cells, as row, first column and length."""
    runs = defaultdict(list)
    for row, labels in enumerate(rows):
        column = 0
        for label, cells in groupby(labels):
            length = len(list(cells))
            runs[label].append((row, column, length))
            column += length
    return runs


def _cells(
    chart: CrescentMap, frame: _Frame, layer: Layer, runs_of: dict[str, list[tuple[int, int, int]]]
) -> Iterator[str]:
    step = chart.step
    west, south = chart.longitudes[0] - step / 2, chart.latitudes[0] - step / 2
    for label, runs in runs_of.items():
        path = ""
        for row, column, length in runs:
            left, right = frame.x(west + step * column), frame.x(west + step * (column + length))
            bottom, top = frame.y(south + step * row), frame.y(south + step * (row + 1))
            path += f"M{left:g} {top:g}H{right:g}V{bottom:g}H{left:g}z"
        yield (
            f'<path fill="{layer.fills[label]}" shape-rendering="crispEdges" d="{path}">'
            f"<title>{escape(label)}</title></path>"
        )


def _coastlines(frame: _Frame) -> Iterator[str]:
    path = ""
    for ring in COASTLINES:
        longitudes, latitudes = zip(*ring, strict=True)
        if max(latitudes) < frame.south or min(latitudes) > frame.north:
            continue
        # Antarctica is closed through the pole along a meridian, which is no coast.
        coast = ring[:-3] if min(latitudes) == -90 else ring
        for turn in (-360, 0, 360):
            if max(longitudes) + turn > frame.west and min(longitudes) + turn < frame.east:
                path += "M" + " ".join(f"{frame.x(x + turn):g},{frame.y(y):g}" for x, y in coast)
    yield f'<defs><path id="coast" fill="none" stroke-linejoin="round" d="{path}"/></defs>'
    # The light edge keeps the line visible on the darkest shade.
    yield '<use href="#coast" stroke="#fff" stroke-opacity="0.65" stroke-width="2.2"/>'
    yield '<use href="#coast" stroke="#111" stroke-width="0.8"/>'


def _graticule(frame: _Frame) -> Iterator[str]:
    step = next((each for each in _GRID_STEPS_DEG if each * frame.scale >= 70), 30)
    line = '<path d="{}" stroke="#777" stroke-opacity="0.4" stroke-width="0.6"/>'
    for count in range(ceil(frame.west / step), floor(frame.east / step) + 1):
        longitude = round(count * step, 3)
        x, label = frame.x(longitude), degrees_words(180 - (180 - longitude) % 360, "E", "W")
        yield line.format(f"M{x:g} 0V{frame.height:.1f}")
        yield f'<text x="{x:g}" y="{frame.height + 17:.1f}" text-anchor="middle">{label}</text>'
    for count in range(ceil(frame.south / step), floor(frame.north / step) + 1):
        latitude = round(count * step, 3)
        y, label = frame.y(latitude), degrees_words(latitude, "N", "S")
        yield line.format(f"M0 {y:g}H{frame.width:.1f}")
        yield f'<text x="-6" y="{y + 4:g}" text-anchor="end">{label}</text>'


def _legend(layer: Layer, shown: Iterable[str], top: int) -> tuple[list[str], int]:
    """The whole scale and the hatchings in use, and the y at which they end."""
    lines, x, y = [], _LEFT, top
    for label, fill in layer.fills.items():
        if fill.startswith("#") or label in shown:
            width = round(44 + _LEGEND_CHARACTER * len(label))
            if x + width > _WIDTH:
                x, y = _LEFT, y + _LEGEND_ROW
            lines.append(
                f'<rect x="{x}" y="{y}" width="22" height="15" fill="{fill}" stroke="#555"/>'
                f'<text x="{x + 28}" y="{y + 12}">{escape(label)}</text>'
            )
            x += width
    return lines, y + _LEGEND_ROW
