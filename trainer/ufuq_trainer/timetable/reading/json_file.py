"""A timetable in JSON as sheets, one for each list of days: any nesting of months and days."""

import json
import re
from collections.abc import Iterator
from datetime import datetime, timezone
from itertools import islice
from pathlib import Path
from typing import Any

from ufuq import UfuqError

from ...data.user_table.calendar_words import months_in_title
from ...data.user_table.dates import split_time
from ...data.user_table.grid import MAX_COLUMNS, Sheet, row_of
from ..printed import EVENTS, MAX_ROWS, MIN_DAYS, PRAYERS
from .cells import is_time, minutes_after
from .headings import NOT_TIMES, mentions, recognise

MAX_DEPTH, MAX_VALUES = 20, 1_000_000
_MOST_TIMES_OF_A_DAY = 12
_UNIX_SECONDS = re.compile(r"[1-4]\d{9}")
_NAMES_BY_COUNT = {len(PRAYERS): PRAYERS, len(EVENTS): EVENTS}

_Keys = tuple[str, ...]
_Cells = dict[str, str]


def is_json(text: str) -> bool:
    return bool(re.search(r'\A\s*(\{\s*["}]|\[\s*[\[{"\]])|\{\s*"[^"]*"\s*:', text[:1000]))


def json_sheets(path: Path, text: str) -> list[Sheet]:
    if text.count(",") >= MAX_VALUES:
        raise UfuqError(f"{path} has more than the limit of {MAX_VALUES:,} values")
    titles: list[str] = []
    try:
        days = list(islice(_days(json.loads(text), (), {}, titles), MAX_ROWS + 1))
    except RecursionError:
        raise UfuqError(f"{path} is nested more than {MAX_DEPTH} deep") from None
    except ValueError as error:
        raise UfuqError(f"{path} is not valid JSON: {error}") from None
    if len(days) > MAX_ROWS:
        raise UfuqError(f"{path} has more than the limit of {MAX_ROWS:,} rows")
    if not days:
        raise UfuqError(f"{path} has no list of days with clock times such as 05:30")
    lists: dict[str, list[tuple[str, _Cells]]] = {}
    for keys, cells in days:
        name = " ".join(key for key in keys if not _is_of_date(key))
        lists.setdefault(name, []).append(("/" + "/".join(keys), _dated(keys, cells)))
    sheets = []
    for name, rows in lists.items():
        headings = list(dict.fromkeys(key for _, cells in rows for key in cells))[:MAX_COLUMNS]
        top = [*(row_of("the top", [each]) for each in titles[:20]), row_of("the keys", headings)]
        body = [row_of(where, (cells.get(key, "") for key in headings)) for where, cells in rows]
        sheets.append(Sheet(name, "", top + body))
    return sheets


def _days(
    node: Any, keys: _Keys, above: _Cells, titles: list[str]
) -> Iterator[tuple[_Keys, _Cells]]:
    """Each day's cells, with the keys that lead to it. What belongs to no day is a title."""
    if len(keys) > MAX_DEPTH:
        raise RecursionError
    if _is_by_column(node):
        rows = zip(*(_children(each).values() for each in node.values()), strict=True)
        node = [dict(zip(node, row, strict=True)) for row in rows]
    children = _children(node)
    if keys and _is_of_date(keys[-1]) and not _holds_days(node):
        if isinstance(node, list) and all(_is_timely(_text(each)) for each in node):
            node = dict(zip(_NAMES_BY_COUNT.get(len(node), children), node, strict=True))
        cells = _cells(node)
        if any(_is_timely(cell) for key, cell in cells.items() if key not in NOT_TIMES):
            yield keys, above | cells
            return
    plain = {key: text for key, child in children.items() if (text := _text(child))}
    titles += [" ".join((*keys[-1:], key, text)) for key, text in islice(plain.items(), 20)]
    names = ((recognise(key).name, text) for key, text in plain.items())
    above = above | {name: text for name, text in names if name in ("year", "month", "place")}
    for key, child in children.items():
        if key not in plain:
            yield from _days(child, (*keys, key), above, titles)


def _children(node: Any) -> dict[str, Any]:
    if isinstance(node, list):
        return {str(number): child for number, child in enumerate(node, 1)}
    return node if isinstance(node, dict) else {}


def _text(node: Any) -> str:
    """A plain value, or a time given as its hour and minute. Otherwise nothing."""
    if isinstance(node, dict):
        parts = {key.lower().removesuffix("s"): value for key, value in node.items()}
        node = [parts.get("hour"), parts.get("minute")]
    if isinstance(node, list):
        is_clock = len(node) == 2 and all(str(each).isdecimal() for each in node)
        return f"{node[0]}:{node[1]:0>2}" if is_clock else ""
    return "" if node is None or isinstance(node, bool) else str(node)


def _is_timely(cell: str) -> bool:
    return is_time(cell) or minutes_after(cell) >= 0


def _is_of_date(key: str) -> bool:
    return key[:1].isdigit() or bool(months_in_title(key))


def _is_by_column(node: Any) -> bool:
    if not isinstance(node, dict) or len(node) < 3 or any(map(_is_of_date, node)):
        return False
    columns = list(map(_children, node.values()))
    is_alike = len(set(map(len, columns))) == 1 and len(columns[0]) >= MIN_DAYS
    return is_alike and all(_is_of_date(k) and _text(v) for k, v in columns[0].items())


def _holds_days(node: Any) -> bool:
    """Whether it is a month or a year, and not one day."""
    children = _children(node)
    inner = [each for key, each in children.items() if _is_of_date(key) and not _text(each)]
    # A day may list its prayers, each with a name and a time or two.
    if len(inner) > _MOST_TIMES_OF_A_DAY or any(len(_children(e)) >= len(PRAYERS) for e in inner):
        return True
    return any(_holds_days(each) for each in children.values() if not _text(each))


def _cells(day: Any) -> _Cells:
    """A day's values, each under the keys that lead to it."""
    cells: _Cells = {}
    for keys, value in _leaves(day, ()):
        heading, cell = " ".join(keys), _text(value)
        name = recognise(keys[-1].removesuffix("_range")).name
        if mentions(heading, "hijri meta"):
            continue
        if name in NOT_TIMES:
            cells.setdefault(name, cell)
        elif recognise(heading).name and _UNIX_SECONDS.fullmatch(cell):
            cells[heading] = datetime.fromtimestamp(int(cell), timezone.utc).isoformat()
        elif recognise(heading).name or keys[0].isdecimal() or not isinstance(value, int | float):
            heading = f"#{heading}" if heading.isdecimal() else heading
            cells[heading] = cell if is_time(cell) else split_time(cell)[1] or cell
    return cells


def _leaves(node: Any, keys: _Keys) -> Iterator[tuple[_Keys, Any]]:
    if keys and _text(node):
        yield keys, node
        return
    for key, child in _children(node).items():
        name = child.get("name", key) if isinstance(child, dict) and key.isdecimal() else key
        yield from _leaves(child, (*keys, str(name)))


def _dated(keys: _Keys, cells: _Cells) -> _Cells:
    """With the year, month and day under which it was filed, where it has none of its own."""
    *outer, day = filter(_is_of_date, keys)
    filed = {"year" if re.fullmatch(r"\d{4}", key) else "month": key for key in outer}
    is_day = not day.isdecimal() or int(day) <= 31
    # Without a heading, this is the last choice for the day.
    return filed | cells | {"#": day * is_day}
