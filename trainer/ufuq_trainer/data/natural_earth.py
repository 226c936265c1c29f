"""Natural Earth's outlines (public domain), from the TopoJSON files of world-atlas."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapely


def outlines(
    path: Path, layer: str
) -> Iterator[tuple[dict[str, Any], list[list[shapely.Polygon]]]]:
    """Each feature with its polygons. A polygon is its outer ring and then its holes.

    A ring that crosses the date line carries on past 180°.
    """
    topology = json.loads(path.read_bytes())
    scale, origin = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(steps, axis=0) * scale + origin for steps in topology["arcs"]]

    def shape(ring: list[int]) -> shapely.Polygon:
        points = np.vstack([arcs[index] if index >= 0 else arcs[~index][::-1] for index in ring])
        points[:, 0] = np.unwrap(points[:, 0], period=360)
        if abs(points[-1, 0] - points[0, 0]) > 180:  # Antarctica closes round the pole
            points = np.vstack([points, [points[-1, 0], -90], [points[0, 0], -90]])
        return shapely.Polygon(points if len(points) > 2 else None)

    for feature in topology["objects"][layer]["geometries"]:
        polygons = feature["arcs"] if feature["type"] == "MultiPolygon" else [feature["arcs"]]
        yield feature, [[shape(ring) for ring in polygon] for polygon in polygons]
