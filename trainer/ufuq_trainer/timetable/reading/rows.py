"""Which rows of a file belong to the timetable, and where that timetable is for."""

from collections import Counter
from datetime import date

from ufuq import Place, UfuqError, locate
from ufuq.toolkit import parse_zone, unknown_name

from ...data.user_table import Column, Table
from ...data.user_table.text import folded
from ..ramadan import is_all_ramadan
from .page import Page

_SAME_PLACE_DEG = 0.1


def rows_of_place(table: Table, name: str | None, place: Place | None) -> list[int]:
    """Every row, unless the file holds several places: then those of the one named or located."""
    names = table["place"].cells
    if name is not None:
        rows = [index for index, each in enumerate(names) if folded(each) == folded(name)]
        if not rows:
            raise unknown_name("place", name, filter(None, names))
        return rows
    # A name on a single row is a slip of the pen, not another place.
    if sum(count > 1 for count in Counter(map(folded, filter(None, names))).values()) < 2:
        return list(range(len(table)))
    if place and "lat" in table and "lon" in table:
        points = zip(table["lat"].latitudes(), table["lon"].longitudes(), strict=True)
        away = [max(abs(lat - place.latitude), abs(lon - place.longitude)) for lat, lon in points]
        if (nearest := min(away)) <= _SAME_PLACE_DEG:
            return [index for index, each in enumerate(away) if each == nearest]
    listed = ", ".join(dict.fromkeys(filter(None, names)))
    raise UfuqError(f"{table.path} holds several places ({listed:.300}): choose one with --place")


def stated_place(table: Table, row: int, tz: str | None) -> Place:
    """The place that the file's own columns give. `tz` overrides its zone."""
    if "lat" not in table or "lon" not in table:
        raise UfuqError("say where the timetable is for: give --lat and --lon, or --city")
    position = table["lat"].latitudes()[row], table["lon"].longitudes()[row]
    found = locate(*position)
    if not (zone := tz or table["tz"].cells[row] or (not found.others and found.zone)):
        raise UfuqError("the place is at sea or near a border: give its time zone with --tz")
    return Place(*position, parse_zone(zone))


def joined_by_date(
    page: Page, dated: dict[int, date], columns: list[Column], notes: list[str]
) -> dict[int, list[str]]:
    """In order of date, each day's first row and its cells, with those of its other rows.

    A year's timetable may have a sheet for Ramadan as well, which then holds for its days.
    """
    spans = ([row for row in table if row in dated] for table in page.tables)
    ramadan = {row for rows in spans if is_all_ramadan([dated[e] for e in rows]) for row in rows}
    days: dict[date, tuple[int, list[str]]] = {}
    clashes, replaced = [], []
    for row in sorted(dated, key=lambda each: (dated[each], each not in ramadan)):
        own = [column.cells[row] for column in columns]
        first, cells = days.setdefault(dated[row], (row, own))
        if first in ramadan and row not in ramadan:
            replaced += [row] * any(a and b and a != b for a, b in zip(cells, own, strict=True))
        elif any(a and b and a != b for a, b in zip(cells, own, strict=True)):
            clashes.append((first, row))
        cells[:] = [a or b for a, b in zip(cells, own, strict=True)]
    for first, row in clashes[:1]:
        raise page.error(
            row,
            f"{dated[row]} appears twice with different times, here and on {page.locations[first]}"
            f" ({len(clashes)} dates do). Correct a mistyped date, or pass --skip {dated[row]}. "
            "Of several timetables choose one with --sheet or --place; put 'iqamah' in the name of "
            "a sheet or file of congregations, and a prayer's name before a row of its times",
        )
    if replaced:
        notes.append(f"The sheet for Ramadan was read where it differs, on {len(replaced)} days.")
    return dict(days.values())
