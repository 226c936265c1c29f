"""Congregations that a line of text gives for the rows of its sheet, where no column does."""

import numpy as np

from ...data.user_table.text import words
from ..printed import JUMUAHS, PRAYERS, Printed
from .cells import clocks_in, interval_in, times_of
from .headings import CONGREGATION, JUMUAH, mentions, recognise

# Words by which a line of text gives more than a plain list of times.
_QUALIFIERS = "summer winter bst gmt dst daylight from until adhan athan azan bayan talk eid"


def add_remarks(printed: Printed, remarks: list[list[str]]) -> None:
    """`remarks` has, for each row, the lines of text on its sheet."""
    sheets = {id(lines): lines for lines in remarks}
    if "jumuah" not in printed.congregations:
        clocks = {key: _jumuahs(printed, lines) for key, lines in sheets.items()}
        for at, name in enumerate(JUMUAHS[: max(map(len, clocks.values()))]):
            cells = ["".join(clocks[id(lines)][at : at + 1]) for lines in remarks]
            printed.congregations[name] = times_of("Jumu'ah", cells)
    missing = {prayer for prayer in PRAYERS if f"{prayer}_iqamah" not in printed.congregations}
    for line in dict.fromkeys(line for lines in sheets.values() for line in lines):
        names = {recognise(word).name for word in words(line)} & {*PRAYERS}
        if not names & missing or not mentions(line, CONGREGATION):
            continue
        numbers = [word for word in words(line) if word.isdecimal()]
        if len(names) == len(numbers) == 1 and np.isfinite(minutes := interval_in(line)):
            empty = times_of(line, [""] * len(remarks))
            times = printed.congregations.setdefault(f"{min(names)}_iqamah", empty)
            times.after[[line in lines for lines in remarks]] = minutes
            printed.notes.append(f"An iqamah was read from {line!r:.80}.")
        elif numbers:
            printed.warnings.append(
                f"The iqamah in {line!r:.80} was not read: give it a column, or add its rule to "
                "the method."
            )
    printed.notes[:] = dict.fromkeys(printed.notes)
    printed.warnings[:] = dict.fromkeys(printed.warnings)


def _jumuahs(printed: Printed, remarks: list[str]) -> list[str]:
    """From a line such as "Jumu'ah 1:15". Lines that differ only in their times are for seasons."""
    lines = [each for each in dict.fromkeys(remarks) if mentions(each, JUMUAH) and clocks_in(each)]
    clocks = list(dict.fromkeys(clock for line in lines for clock in clocks_in(line)))
    wordings = {line.replace(clocks_in(line)[0], "") for line in lines}
    is_plain = len(wordings) == len(lines) and not mentions(" ".join(lines), _QUALIFIERS)
    if clocks and is_plain and len(clocks) <= len(JUMUAHS):
        printed.notes.append(f"Jumu'ah was read from {' and '.join(lines)!r:.100}.")
        return clocks
    if clocks:
        printed.warnings.append(f"Jumu'ah's times could not be told from {lines[0]!r:.80}.")
    return []
