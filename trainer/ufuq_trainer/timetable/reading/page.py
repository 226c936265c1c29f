"""Every table in a user's files as one run of rows, with their columns joined by meaning."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ufuq import UfuqError

from ...data.user_table import Table
from ...data.user_table.grid import MAX_COLUMNS, Row, Sheet, read_sheets, split_text
from ...data.user_table.text import folded
from ..printed import MAX_ROWS, PRAYERS
from .calendar_columns import Headed, with_calendar_named
from .cells import YEAR, is_time
from .header import Block, Header, blocks, headings, side_by_side
from .headings import CHOSEN, CONGREGATION, IQAMAH, NOT_TIMES, Match, mentions
from .json_file import is_json, json_sheets
from .pdf_file import pdf_sheets
from .reshaping import day_by_row
from .spaced_text import is_spaced, spaced_sheets

_ROUND = re.compile(r"\+\d+|\d+\D\d[05](?!\d).*|")
_ROUND_SHARE, _ROUND_COLUMNS = 0.7, 3
_MOST_TITLES, _MOST_CHARACTERS = 50, 16_000_000


class Part(NamedTuple):
    """Rows under one header or title. `remarks` is all the text of their sheet."""

    rows: range
    titles: list[str]
    remarks: list[str]
    is_of_iqamahs: bool


@dataclass
class Page(Table):
    """`named` has the columns of dates and places, the likeliest first, and `others` the rest."""

    parts: list[Part] = field(default_factory=list)
    tables: list[range] = field(default_factory=list)
    others: list[Headed] = field(default_factory=list)

    def cells(self, name: str) -> list[str]:
        """Each row's first cell of that meaning."""
        columns = [each.cells for each in self.named.get(name, [])] or [[""] * len(self)]
        return [next(filter(None, row), "") for row in zip(*columns, strict=True)]


def read_page(paths: Sequence[Path], sheet_name: str | None, chosen: Mapping[str, str]) -> Page:
    """`chosen` maps headings to names."""
    page = Page(paths[0])
    found: dict[object, Headed] = {}
    for path in paths:
        header: Header = ()
        sheets = _sheets(path, sheet_name)
        for sheet in (half for each in sheets for half in side_by_side(day_by_row(path, each))):
            page.separator = sheet.separator
            names = [path.stem] * (len(paths) > 1) + [sheet.name]
            if len(paths) > 1:
                rows = [row._replace(where=f"{row.where} of {path.name}") for row in sheet.rows]
                sheet = sheet._replace(rows=rows)
            is_said = len(paths) * len(sheets) > 1 and mentions(" ".join(names), CONGREGATION)
            for own, table in _tables(page, sheet, names):
                header = own or header  # a PDF's table may run on without its header
                _add_table(page, found, header, table, chosen, is_said)
    if not page:
        raise UfuqError(f"{paths[0]} has no rows of a date and its clock times, such as 05:30")
    for wanted, name in chosen.items():
        if not any(each.match == Match(name, CHOSEN) for each in found.values()):
            seen = ", ".join(each.column.heading for each in found.values())
            raise UfuqError(f"{paths[0]} has no column {wanted!r}; its headings are {seen:.300}")
    for headed in found.values():
        headed.column.cells += [""] * (len(page) - len(headed.column.cells))
    page.others = [each for each in found.values() if each.match.name not in NOT_TIMES]
    for _, (name, _), column in sorted(found.values(), key=lambda each: each.match.rank):
        if name in NOT_TIMES:
            page.named.setdefault(name, []).append(column)
    return page


def _sheets(path: Path, name: str | None) -> list[Sheet]:
    def count_times(rows: list[Row]) -> int:
        # The year in a title would pass for a time, and make a space the separator.
        return sum(is_time(c) and not YEAR.fullmatch(c) for row in rows for c in row.cells)

    def split(text: str) -> list[Sheet]:
        if is_json(text):
            return [each for each in json_sheets(path, text) if name in (None, each.name)]
        if len(text) > _MOST_CHARACTERS:
            raise UfuqError(f"{path} has more than the limit of {_MOST_CHARACTERS:,} characters")
        if is_spaced(text):
            return spaced_sheets(path, text)
        return [split_text(path, text, MAX_ROWS, count_times)]

    is_pdf = path.suffix.lower() == ".pdf"
    sheets = pdf_sheets(path, name) if is_pdf else read_sheets(path, name, MAX_ROWS, split)
    return [each for each in sheets if each.rows]


_Table = list[tuple[Block, Part]]


def _tables(page: Page, sheet: Sheet, titles: list[str]) -> list[tuple[Header, _Table]]:
    """The blocks under each header: a printed table repeats it, or a title, for every month."""
    tables: list[tuple[Header, _Table]] = []
    remarks: list[str] = []
    for block in blocks(sheet):
        remarks += [row.text for row in block.lines]
        titles += [row.text for row in (*block.lines, *filter(None, block.header))]
        for row in block.lines if tables and not block.header else ():
            page.skip(row)
        if block.header or any(is_time(cell) for row in block.rows for cell in row.cells):
            if block.header or not tables:
                tables.append((block.header, []))
            tables[-1][1].append((block, Part(range(0), titles[-_MOST_TITLES:], remarks, False)))
            titles = []
    return tables


def _add_table(
    page: Page,
    found: dict[object, Headed],
    header: Header,
    table: _Table,
    chosen: Mapping[str, str],
    is_said: bool,
) -> None:
    rows = [row for block, _ in table for row in block.rows]

    def columns(kind: str) -> Iterator[Headed]:
        width = max(len(row.cells) for row in rows)
        for at, (text, match) in enumerate(headings(header, width, chosen, kind)):
            yield Headed(at + 1, match, page.column(text, [row.cell(at) for row in rows]))

    if page.parts and not mentions(" ".join(page.parts[0].titles), CONGREGATION):
        is_said |= any(mentions(row.text, CONGREGATION) for row in table[0][0].lines[-1:])
    is_of_iqamahs = _is_of_iqamahs(list(columns("")), is_said)
    if is_of_iqamahs and page.parts:
        chosen = {heading: name for heading, name in chosen.items() if name not in PRAYERS}
    top = len(page)
    for block, part in table:
        span = range(len(page), len(page) + len(block.rows))
        page.parts.append(part._replace(rows=span, is_of_iqamahs=is_of_iqamahs))
        for row in block.rows:
            page.add(row, max((each.width for each in header if each), default=MAX_COLUMNS))
    page.tables.append(range(top, len(page)))
    repeats: Counter[object] = Counter()
    for number, match, column in with_calendar_named(list(columns(IQAMAH * is_of_iqamahs))):
        meaning = match if match.name else folded(column.heading)
        repeats[meaning] += 1
        new = Headed(number, match, page.column(column.heading, []))
        cells = found.setdefault((meaning, repeats[meaning]), new).column.cells
        cells += [""] * (top - len(cells)) + column.cells
    if len(found) > MAX_COLUMNS:
        raise UfuqError(f"{page.path} has more than {MAX_COLUMNS} different headings")


def _is_of_iqamahs(columns: list[Headed], is_said: bool) -> bool:
    """Whether a table has each prayer once and no sunrise, and such a title or round times."""
    names = [each.match.name for each in columns if each.match.name.split("_")[0] in PRAYERS]
    is_mixed = len(set(names)) < len(names) or len({IQAMAH in each for each in names}) > 1
    if is_mixed or any(each.match.name in ("sunrise", "imsak") for each in columns):
        return False
    prayers = [column.cells for _, (name, _), column in columns if name.split("_")[0] in PRAYERS]
    shares = [sum(bool(_ROUND.fullmatch(c)) for c in cells) / len(cells) for cells in prayers]
    return is_said or sum(share > _ROUND_SHARE for share in shares) >= _ROUND_COLUMNS
