"""The rows of the public API, by part. A part uses only those before it."""

from collections.abc import Mapping, Sequence

from ..rows import Row
from . import hijri, layer, methods, moon, names, places, records, settings, six_times, times

TABLE: Mapping[str, Sequence[Row]] = {
    part.__name__.rpartition(".")[2]: part.ROWS
    for part in (layer, names, places, six_times, records, hijri, moon, times, settings, methods)
}
