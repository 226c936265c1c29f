"""A PDF's pages as sheets: its ruled tables, or else its text as it is laid out."""

import io
import logging
import re
from contextlib import closing
from pathlib import Path
from typing import Any

from ufuq import UfuqError
from ufuq.toolkit import read_limited

from ...data.user_table.grid import MAX_FILE_BYTES, MAX_SHEETS, Row, Sheet, row_of
from .cells import clocks_in
from .spaced_text import LEAST_TIMES, spaced_sheet

# A table may only shade every other row, or rule only its edges.
_RULED_SHARE = 0.9
# Laying out a character takes 60 µs and 2 kB. A year's timetable has about 30,000.
MAX_CHARACTERS = 200_000
_TIME = re.compile(r"\d\s?[:.h]\s?\d")
_NO_LETTER = re.compile(r"\(cid:\d+\)")


def pdf_sheets(path: Path, pages: str | None) -> list[Sheet]:
    """`pages` is such as "3" or "2-13"."""
    # Both are slow to import.
    import pdfplumber
    import pypdfium2

    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of fonts and colours
    if not (span := re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", pages or f"1-{MAX_SHEETS}")):
        raise UfuqError("for a PDF, --sheet gives the pages to read, such as 3 or 2-13")
    content = read_limited(path, MAX_FILE_BYTES)
    wanted = range(int(span[1]), int(span[2] or span[1]) + 1)
    try:
        with closing(pypdfium2.PdfDocument(content)) as document:
            chosen = _pages_with_times(path, document, wanted)
        with pdfplumber.open(io.BytesIO(content), pages=chosen) as document:
            return [_sheet(path, page) for page in document.pages]
    except UfuqError:
        raise
    except Exception as error:  # there are many error types, for damage and for passwords
        raise UfuqError(f"{path} is a damaged or locked PDF: {error!r:.120}") from error


def _pages_with_times(path: Path, document: Any, wanted: range) -> list[int]:
    """By PDFium's plain text, which is some forty times as quick as the layout."""
    if len(document) > MAX_SHEETS:
        raise UfuqError(f"{path} has more than the limit of {MAX_SHEETS} pages")
    found, characters = [], 0
    for number in (each for each in range(1, len(document) + 1) if each in wanted):
        with closing(document[number - 1]) as page:
            text = page.get_textpage().get_text_bounded()
        if _TIME.search(text):
            found.append(number)
            characters += len(text)
    if characters > MAX_CHARACTERS:
        raise UfuqError(
            f"{path} has more than the limit of {MAX_CHARACTERS:,} characters on its pages of "
            "times: choose fewer, as in --sheet 2-13"
        )
    if not found:
        raise UfuqError(f"{path} has no times on those pages: a scan or a picture cannot be read")
    return found


def _sheet(path: Path, whole: Any) -> Sheet:
    page, name = whole.dedupe_chars(), f"page {whole.page_number}"
    text = _NO_LETTER.sub("", page.extract_text(layout=True, x_density=4))
    # Times are counted, not lines: a cell that spans several days has a line of text to itself.
    times = sum(n for line in text.split("\n") if (n := len(clocks_in(line))) >= LEAST_TIMES)
    placed: list[tuple[float, list[Row]]] = []
    ruled_times, outside = 0, page
    # A page break cuts a table where it has no rule, and a cell that is left open would be lost.
    ends = sorted(edge[end] for edge in page.vertical_edges for end in ("top", "bottom"))
    for table in page.find_tables({"explicit_horizontal_lines": ends[:1] + ends[-1:]}):
        cells = [[_NO_LETTER.sub("", cell or "") for cell in row] for row in table.extract()]
        if days := list(filter(_is_whole_day, cells)):
            rows = [row_of(f"row {n} of {name}", row) for n, row in enumerate(cells, 1)]
            placed.append((table.bbox[1], rows))
            ruled_times += sum(len(clocks_in(cell)) for day in days for cell in day)
            outside = outside.outside_bbox(table.bbox, strict=False)
    for line in outside.extract_text_lines():
        placed.append((line["top"], [row_of(name, [_NO_LETTER.sub("", line["text"])])]))
    whole.close()
    if ruled_times < _RULED_SHARE * times:
        return spaced_sheet(path, [(name, line) for line in text.split("\n")])
    placed.sort(key=lambda each: each[0])
    return Sheet("", "", [row for _, rows in placed for row in rows if row.cells])


def _is_whole_day(cells: list[str]) -> bool:
    """Whether the rules have parted a row's times, and taken in its date."""
    counts = [len(clocks_in(cell)) for cell in cells]
    is_dated = any(re.search(r"\d", c) for c, n in zip(cells, counts, strict=True) if not n)
    return is_dated and counts.count(1) >= LEAST_TIMES > max(counts)
