"""The rows of the public API, by part. A part uses only those before it."""

from collections.abc import Mapping, Sequence

from ..rows import Row
from . import hijri, jvm, layer, methods, moon, names, places, records, settings, six_times, times

_PARTS = (layer, names, places, six_times, records, hijri, moon, times, settings, methods, jvm)
TABLE: Mapping[str, Sequence[Row]] = {
    part.__name__.rpartition(".")[2]: part.ROWS for part in _PARTS
}
