"""From the bytes of a text file or a workbook to numbered rows of text, within limits of size."""

import csv
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ufuq import UfuqError
from ufuq.toolkit import read_limited, unknown_name

from .text import cleaned, is_value
from .workbooks import OLE, ZIP, Worksheet, worksheets

MAX_FILE_BYTES = 32_000_000
MAX_ROWS = 200_000
MAX_COLUMNS = 256
MAX_CELLS, _CELLS_A_ROW = 1_000_000, 25  # a reader that takes more rows takes more cells
MAX_SHEETS = 100
MAX_CELL_CHARACTERS = 2_000
MAX_ROWS_ABOVE_HEADER = 50
_SEPARATORS = (",", ";", "\t", "|", "؛", "،", " ")
_LONE_QUOTE = re.compile(r'(?<=[,;\t])"(?= *(?:[,;\t\r\n]|$))')
_OTHER_FORMATS = {
    "a picture": ".png .jpg .jpeg .gif .webp .heic .tif .tiff .bmp .svg",
    "a word processor's document": ".doc .docx .odt .rtf .pages",
    "a presentation": ".ppt .pptx .odp .key",
    "a PDF": ".pdf",
    "a Numbers spreadsheet": ".numbers",
    "an iCalendar feed": ".ics",
    "a database": ".db .sqlite .sqlite3 .sql .mdb",
    "a script": ".js .ts .php .py",
    "an archive": ".zip .gz .rar .7z",
}


class Row(NamedTuple):
    """`width` counts the empty cells at the end of the row too."""

    where: str
    cells: list[str]
    width: int

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


class Sheet(NamedTuple):
    """The rows of a worksheet that are not empty, or of a text file, which has a separator."""

    name: str
    separator: str
    rows: list[Row]


def read_sheets(
    path: Path, sheet: str | None, max_rows: int, split: Callable[[str], list[Sheet]]
) -> list[Sheet]:
    """A workbook's visible sheets or the one named, or what `split` makes of a text."""
    content = read_limited(path, MAX_FILE_BYTES)
    kinds = [kind for kind, ends in _OTHER_FORMATS.items() if path.suffix.lower() in ends.split()]
    # Websites often give a page the name of a spreadsheet.
    if kinds or re.match(rb"(\xef\xbb\xbf)?\s*<[!?a-zA-Z]", content):
        raise UfuqError(
            f"{path} is {[*kinds, 'HTML or XML'][0]}, which is not read: put its table in a "
            "spreadsheet, and save that as CSV or .xlsx"
        )
    try:
        if content.startswith((ZIP, OLE)):
            sheets = _workbook_sheets(path, content, sheet, max_rows)
        else:
            sheets = split(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise UfuqError(
            f'{path} is neither UTF-8 text nor a workbook: save it as "CSV UTF-8" or .xlsx'
        ) from None
    if not any(each.rows for each in sheets):
        raise UfuqError(f"{path} is empty")
    return [each for each in sheets if each.rows]


def split_text(path: Path, text: str, max_rows: int, score: Callable[[list[Row]], int]) -> Sheet:
    """Split by the separator that gives the first rows the best score."""

    def trial(separator: str) -> int:
        top = _text_rows(path, text[:100_000], separator, is_strict=False)
        return score(list(islice(top, 2 * MAX_ROWS_ABOVE_HEADER)) or [Row("", [], 0)])

    separator = max(_SEPARATORS, key=trial)
    return Sheet("", separator, at_most(path, _text_rows(path, text, separator), max_rows))


def row_of(where: str, cells: Iterable[str]) -> Row:
    texts = [cleaned(cell[:MAX_CELL_CHARACTERS]) for cell in islice(cells, MAX_COLUMNS)]
    width = len(texts)
    while texts and not texts[-1]:
        texts.pop()
    return Row(where, texts, width)


def at_most(path: Path, rows: Iterable[Row], max_rows: int, read_before: int = 0) -> list[Row]:
    """The rows that are not empty. A file is refused as soon as it passes a limit."""
    kept, cells, most_cells = [], 0, max(MAX_CELLS, max_rows * _CELLS_A_ROW)
    for row in (row for row in rows if row.cells):
        kept.append(row)
        cells += len(row.cells)
        if read_before + len(kept) > max_rows:
            raise UfuqError(f"{path} has more than the limit of {max_rows:,} rows")
        if cells > most_cells:
            raise UfuqError(f"{path} has more than the limit of {most_cells:,} cells")
    return kept


def lines_of(text: str) -> Iterator[str]:
    """Each line with its ending. `StringIO` would first copy the text at four bytes a character."""
    return (each[0] for each in re.finditer(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n", text))


def _text_rows(path: Path, text: str, separator: str, is_strict: bool = True) -> Iterator[Row]:
    # Before Python 3.11 the csv module refuses a NUL.
    lines = (_with_dittos_quoted(line.replace("\0", "")) for line in lines_of(text))
    reader, number = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if is_strict and reader.line_num > number:
                inside = (cell.split(separator)[1:] for cell in cells)
                if any(sum(map(is_value, map(str.strip, each))) > 1 for each in inside):
                    raise UfuqError(f"{path}, line {number}: a quotation mark is left open")
            if any(cells) and (row := row_of(f"line {number}", cells)).cells:
                yield row
            number = reader.line_num + 1
    except csv.Error as error:
        raise UfuqError(f"{path}, line {number}: {error}; is a quotation mark open?") from error


def _with_dittos_quoted(line: str) -> str:
    """A ditto mark typed into a CSV file by hand would open a quotation."""
    if '"' not in line:
        return line
    quoted, count = _LONE_QUOTE.subn('""""', line)
    return quoted if count == line.count('"') else line


def _workbook_sheets(path: Path, content: bytes, wanted: str | None, max_rows: int) -> list[Sheet]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            pages = worksheets(str(path), content)
            if len(pages) > MAX_SHEETS:
                raise UfuqError(f"{path} has more than the limit of {MAX_SHEETS} sheets")
            chosen = [each for each in pages if each.is_visible]
            if wanted is not None:
                chosen = [each for each in pages if each.title.casefold() == wanted.casefold()]
                if not chosen:
                    raise unknown_name("sheet", wanted, [each.title for each in pages])
            sheets: list[Sheet] = []
            for each in chosen:
                read_before = sum(len(sheet.rows) for sheet in sheets)
                rows = at_most(path, _worksheet_rows(each), max_rows, read_before)
                sheets.append(Sheet(cleaned(each.title), "", rows))
            return sheets
    except (UfuqError, KeyboardInterrupt):
        raise
    except BaseException as error:  # openpyxl has no error type of its own, and calamine can panic
        problem = f"is not a readable XLSX, XLS or ODS workbook: {error!s:.120}"
        raise UfuqError(f"{path} {problem}") from error


def _worksheet_rows(worksheet: Worksheet) -> Iterator[Row]:
    for number, cells in worksheet.rows(MAX_COLUMNS):
        yield row_of(f"row {number} of {worksheet.title!r}", cells)._replace(width=MAX_COLUMNS)
