"""Writes a method as the core's own source, for the presets and for vendored methods."""

from ..core.method.record import Method as CoreMethod
from ..core.method.record import Twilight
from .attributes import PREPARED_FIELDS

TEXT_FIELDS = ("title", "source", "checked")


def assignments(method: CoreMethod) -> list[tuple[str, object]]:
    """The fields to set on a new record, as paths such as `dawn.angle`, before `prepare`."""
    return _changed(method, CoreMethod())


def _changed(record: CoreMethod | Twilight, new: CoreMethod | Twilight) -> list[tuple[str, object]]:
    changed: list[tuple[str, object]] = []
    settings = {field for field in dir(record) if field[0] != "_"} - set(PREPARED_FIELDS)
    fields = sorted(settings, key=lambda field: (field != "name", field))
    for field in fields:
        value, default = getattr(record, field), getattr(new, field)
        if isinstance(value, Twilight):
            changed += [(f"{field}.{path}", each) for path, each in _changed(value, default)]
        elif isinstance(value, list):
            changed += [(f"{field}[{slot}]", each) for slot, each in enumerate(value) if each]
        elif value != default:
            changed.append((field, value))
    return changed
