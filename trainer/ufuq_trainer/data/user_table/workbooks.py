"""The cells of an XLSX, XLS or ODS workbook as text.

Each format has a library that reads it without filling in the empty cells, or else a limit on
those. All three are slow to import, and most files are CSV.
"""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple
from zipfile import ZipFile

from ufuq import UfuqError

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MAX_UNPACKED_BYTES = 64_000_000
MAX_ODS_CELLS = 5_000_000
_LAST_SPREADSHEET_ROW = 1_048_576


class Worksheet(NamedTuple):
    title: str
    is_visible: bool
    values: Iterable[Sequence[object]]

    def rows(self, most_columns: int) -> Iterator[tuple[int, Iterator[str]]]:
        """The number and the cells of each row that has any."""
        for number, values in filter(itemgetter(1), enumerate(self.values, 1)):
            values = values[:most_columns]
            if values.count(None) + values.count("") < len(values):
                yield number, map(_text, values)


def worksheets(name: str, content: bytes) -> list[Worksheet]:
    """`name` is the file's, for messages."""
    if content.startswith(OLE):
        return _xls_sheets(content)
    archive = ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise UfuqError(f"{name} unpacks to more than {MAX_UNPACKED_BYTES:,} bytes")
    if "content.xml" not in archive.namelist():
        return _xlsx_sheets(content)
    if _ods_cells(archive.read("content.xml")) > MAX_ODS_CELLS:
        raise UfuqError(f"{name} has a sheet that spans more than {MAX_ODS_CELLS:,} cells")
    return _ods_sheets(content)


def _xlsx_sheets(content: bytes) -> list[Worksheet]:
    from openpyxl import load_workbook

    def values(sheet: Any) -> Iterable[Sequence[object]]:
        sheet.reset_dimensions()  # the stated ones are often wrong
        return islice(sheet.values, _LAST_SPREADSHEET_ROW)

    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    return [Worksheet(e.title, e.sheet_state == "visible", values(e)) for e in book.worksheets]


def _xls_sheets(content: bytes) -> list[Worksheet]:
    import xlrd

    book = xlrd.open_workbook(file_contents=content, ragged_rows=True, logfile=io.StringIO())

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return moment.time() if cell.value < 1 else moment
        return None if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    return [
        Worksheet(e.name, not e.visibility, (list(map(value, row)) for row in e.get_rows()))
        for e in book.sheets()
    ]


def _ods_sheets(content: bytes) -> list[Worksheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))

    def values(name: str) -> Iterator[Sequence[object]]:
        yield from book.get_sheet_by_name(name).iter_rows()

    return [
        Worksheet(each.name, each.visible == SheetVisibleEnum.Visible, values(each.name))
        for each in book.sheets_metadata
    ]


def _ods_cells(content: bytes) -> int:
    """The size of the largest sheet's grid. A few bytes can repeat a cell millions of times."""

    def count(element: bytes, text: bytes) -> int:
        tags = re.findall(rb"<table:%s\b[^<>]*" % element, text)
        return sum(int([*re.findall(rb'-repeated="(\d{1,9})"', tag), 1][0]) for tag in tags)

    def up_to_last_value(text: bytes) -> bytes:
        return text[: text.find(b">", text.rindex(b"value-type"))] if b"value-type" in text else b""

    return max(
        count(b"table-row", sheet)
        * max(count(b"table-cell", up_to_last_value(e + b">")) for e in sheet.split(b"table-row"))
        for sheet in map(up_to_last_value, content.split(b"<table:table "))
    )


def _text(value: object) -> str:
    if isinstance(value, timedelta):
        value = (datetime.min + value % timedelta(days=1)).time()
    if isinstance(value, time):
        return _text(datetime.combine(datetime.min, value))[11:] or "00:00:00"
    if isinstance(value, datetime):
        # Spreadsheets keep days in floating point, so 05:30 can come back as 05:29:59.999.
        moment = (value + timedelta(milliseconds=500)).replace(microsecond=0)
        return moment.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"  # as a spreadsheet shows it: 5, and not 5.0
    return "" if value is None else str(value)
