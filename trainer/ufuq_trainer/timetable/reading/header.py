"""Finds a sheet's rows of data and the header above them by their shape, in any language."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from statistics import median
from typing import NamedTuple

from ...data.user_table.grid import MAX_COLUMNS, MAX_ROWS_ABOVE_HEADER, Row, Sheet, row_of
from ...data.user_table.table import SUMMARIES
from ...data.user_table.text import folded, is_value
from .cells import DITTO_MARKS, is_time
from .headings import CHOSEN, IGNORE, IQAMAH, LEAST_COLUMNS, UNCHOSEN, Match, chosen_as, recognise

# The rows above, of and below the columns' names; nothing if a block has no header.
Header = tuple[Row | None, ...]


class Block(NamedTuple):
    """A run of data under its header and other lines of text."""

    lines: list[Row]
    header: Header
    rows: list[Row]


def blocks(sheet: Sheet) -> Iterator[Block]:
    """The last has no data, and holds the footnotes."""
    counts = [sum(is_value(c) or c in DITTO_MARKS for c in row.cells if c) for row in sheet.rows]
    usual = round(median([count for count in counts if count > 1] or [1]))

    def is_data(index: int) -> bool:
        filled = [cell for cell in sheet.rows[index].cells if cell]
        is_full = 2 * counts[index] >= usual or sum(map(is_time, filled)) > LEAST_COLUMNS
        return is_full and len(filled) > 1 and folded(filled[0]) not in SUMMARIES

    text: list[Row] = []
    for holds_data, group in groupby(range(len(counts)), is_data):
        indexes = list(group)
        rows = [sheet.rows[index] for index in indexes]
        if holds_data:
            header = _header(text[-MAX_ROWS_ABOVE_HEADER:], usual, indexes[0] == len(text))
            yield Block([row for row in text if row not in header], header, rows)
        text = [] if holds_data else rows
    yield Block(text, (), [])


def _header(text: list[Row], usual: int, is_first: bool) -> Header:
    def score(row: Row) -> tuple[int, int]:
        names = {recognise(cell).name for cell in row.cells if cell and not is_time(cell)}
        return len(names - {""}), sum(map(bool, row.cells))

    def labels(row: Row | None) -> Row | None:
        return row if row and len(row.cells) > 1 and not any(map(is_time, row.cells)) else None

    main = max(filter(labels, reversed(text)), key=score, default=None)
    known, filled = score(main) if main else (0, 0)
    # Further down, a line of unknown words is a note or a damaged day.
    if not main or not (known >= LEAST_COLUMNS or (is_first and (known > 1 or 2 * filled > usual))):
        return ()
    at = text.index(main)
    return labels([None, *text][at]), main, labels([*text, None][at + 1])


def headings(
    header: Header, width: int, chosen: Mapping[str, str], kind: str = ""
) -> Iterator[tuple[str, Match]]:
    """Each column's heading and meaning. A merged cell has its text in its first column only."""
    group = spanning = ""
    for position in range(width):
        over, own, under = (row.cell(position) if row else "" for row in header or [None] * 3)
        group, spanning = over or group, own or spanning
        context = f"{group} {under} {kind}"
        texts = [own] if own else [under and f"{spanning} {under}", under, over]
        if own and recognise(own).name in ("", IQAMAH):
            texts = [f"{group} {own}", own, under]
        elif not own and recognise(under).name not in ("", IQAMAH):
            texts = [under]
        matches = [(recognise(text, context), text) for text in texts if text]
        match, text = next((each for each in matches if each[0].name), (Match(), own or under))
        if match.name in chosen.values() and match.name not in (IGNORE, "jumuah"):
            match = Match(match.name, UNCHOSEN)
        if name := chosen_as(chosen, own or spanning * bool(under), context, position):
            match = Match(name, CHOSEN)
        yield (text if under in text else f"{text} {under}").strip(), match


def side_by_side(sheet: Sheet) -> list[Sheet]:
    """A sheet for each table, where the first heading comes round again over other dates."""
    _, header, rows = next(blocks(sheet))
    width = max((len(row.cells) for row in rows), default=0)
    keys = [match.name or folded(text) for text, match in headings(header, width, {})]
    starts = [at for at, key in enumerate(keys) if key][:1]
    for at, key in enumerate(keys[: 1 - LEAST_COLUMNS]):
        is_repeat = starts and key == keys[starts[0]] and at - starts[-1] >= LEAST_COLUMNS
        if is_repeat and not any(is_time(row.cell(at)) for row in rows[:1]):
            starts.append(at)
    spans = list(zip([0, *starts[1:]], [*starts[1:], MAX_COLUMNS], strict=True))
    return [_cut(sheet, *span) for span in spans] if spans[1:] else [sheet]


def _cut(sheet: Sheet, start: int, end: int) -> Sheet:
    rows = (row_of(row.where, row.cells[start:end]) for row in sheet.rows)
    return sheet._replace(rows=[row._replace(width=end - start) for row in rows if row.cells])
