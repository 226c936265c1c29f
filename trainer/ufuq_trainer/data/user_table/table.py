"""The rows under a header, as named columns."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ufuq import UfuqError

from .column import Column
from .grid import MAX_ROWS, MAX_ROWS_ABOVE_HEADER, Row, Sheet, read_sheets, split_text
from .text import folded, is_value

DATE = ("gregorian date", "local date", "tarikh", "tanggal", "tarih", "datum", "fecha", "التاريخ")
LATITUDE = ("latitude", "lat", "lintang", "enlem", "خط العرض")
LONGITUDE = ("longitude", "lon", "lng", "long", "bujur", "boylam", "خط الطول")
ELEVATION = ("elevation_m", "elevation", "elev", "altitude", "height", "ketinggian", "الارتفاع")
ZONE = ("tz", "time zone", "zone")

MAX_ROWS_OF_TEXT = 1_000
SUMMARIES = {"total", "totals", "grandtotal", "sum", "average", "mean", "jumlah", "toplam"}
_UNIT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[ _](deg|degrees|m|metres|meters)$", re.IGNORECASE)

# From a heading to its meaning and a rank. Of several with one meaning, the lowest rank is read.
Recogniser = Callable[[str], tuple[str, int] | None]


@dataclass
class Table:
    """A file's rows of data: where each is, the columns by meaning, and the rows passed over."""

    path: Path
    separator: str = ""
    locations: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    named: dict[str, list[Column]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.locations)

    def __contains__(self, name: str) -> bool:
        return name in self.named

    def __getitem__(self, name: str) -> Column:
        """The one column of that meaning; all blank if the file has none."""
        first, *others = self.named.get(name) or [self.column(name, [""] * len(self))]
        for other in others:
            if other.cells != first.cells:
                raise UfuqError(
                    f"{self.path} has two columns for {name}, {first.heading!r:.60} and "
                    f"{other.heading!r:.60}: remove or rename one"
                )
        return first

    def column(self, heading: str, cells: list[str]) -> Column:
        return Column(heading, cells, self.error, self.separator)

    def error(self, index: int, message: str) -> UfuqError:
        return UfuqError(f"{self.path}, {self.locations[index]}: {message}")

    def add(self, row: Row, width: int) -> None:
        """Count a row of data, which must not be wider than its header."""
        self.locations.append(row.where)
        if len(row.cells) > width:
            problem = f"a value that contains {self.separator!r} needs quotation marks"
            raise self.error(-1, f"{len(row.cells)} values under {width} headings; {problem}")

    def skip(self, row: Row) -> None:
        self.skipped.append(f"{row.where}: {row.text!r:.60}")
        if len(self.skipped) >= MAX_ROWS_OF_TEXT:
            problem = f"over {MAX_ROWS_OF_TEXT:,} rows hold no number, date or time"
            raise UfuqError(f"{self.path}, {row.where}: {problem} under the known headings")


def by_alias(aliases: Mapping[str, Iterable[str]]) -> Recogniser:
    """Recognises each key by itself or by one of its aliases, the earliest preferred."""
    known: dict[str, tuple[str, int]] = {}
    for name, others in aliases.items():
        for rank, alias in enumerate((name, *others)):
            known.setdefault(folded(alias), (name, rank))
    return lambda heading: known.get(folded(heading)) or known.get(folded(_UNIT.sub("", heading)))


def read_table(
    path: str | Path,
    columns: Mapping[str, Iterable[str]],
    required: Collection[str] = (),
    *,
    chosen: Mapping[str, str] | None = None,
    sheet: str | None = None,
    max_rows: int = MAX_ROWS,
) -> Table:
    """Read the known columns of a CSV file or a workbook.

    `columns` gives each one's other headings, and `chosen` the only heading of some.
    """
    path, chosen = Path(path), chosen or {}
    own = {folded(heading): (name, 0) for name, heading in chosen.items()}
    usual = by_alias({name: others for name, others in columns.items() if name not in chosen})

    def recognise(cell: str) -> tuple[str, int] | None:
        return own.get(folded(cell)) or own.get(folded(_UNIT.sub("", cell))) or usual(cell)

    def positions(row: Row) -> dict[str, list[int]]:
        found = [(match, at) for at, cell in enumerate(row.cells) if (match := recognise(cell))]
        best = {match[0]: match for match, _ in sorted(found, reverse=True)}
        return {name: [at for each, at in found if each == match] for name, match in best.items()}

    def header_of(rows: list[Row]) -> Row:
        return max(rows[: MAX_ROWS_ABOVE_HEADER + 1], key=lambda row: len(positions(row)))

    def split(text: str) -> list[Sheet]:
        return [split_text(path, text, max_rows, lambda rows: len(positions(header_of(rows))))]

    headed = [(each, header_of(each.rows)) for each in read_sheets(path, sheet, max_rows, split)]
    usable = [pair for pair in headed if {*required} <= {*positions(pair[1])} != set()]
    if not usable:
        header = header_of([header for _, header in headed])
        missing = ", ".join(name for name in required if name not in positions(header))
        problem = f"no column for {missing}" if missing else "no header with known column names"
        raise UfuqError(f"{path} has {problem}; {header.where} reads {header.text!r:.200}")
    (first, header), *others = usable
    if others:
        names = ", ".join(repr(each.name) for each, _ in usable)
        raise UfuqError(f"{path} has such a table on several sheets ({names}): choose with --sheet")
    table, known = Table(path, first.separator), positions(header)
    for name, places in known.items():
        table.named[name] = [table.column(header.cells[at], []) for at in places]
    for row in first.rows[first.rows.index(header) + 1 :]:
        filled = [cell for cell in row.cells if cell]
        has_value = any(is_value(row.cell(places[0])) for places in known.values())
        if has_value and len(filled) >= min(2, len(known)) and folded(filled[0]) not in SUMMARIES:
            table.add(row, header.width)
            for name, places in known.items():
                for column, at in zip(table.named[name], places, strict=False):
                    column.cells.append(row.cell(at))
        elif {name: len(places) for name, places in positions(row).items()} == {
            name: len(places) for name, places in known.items()
        }:
            header, known = row, positions(row)  # repeated on each printed page
        else:
            table.skip(row)
    if not table:
        raise UfuqError(f"{path} has a header but no rows of data")
    return table
