"""Congregations that have no column of their own on each day: Jumu'ahs, and those in a note."""

from dataclasses import replace

import numpy as np

from ufuq import UfuqError
from ufuq.core.events import MOST_JUMUAHS

from ...data.user_table.text import words
from ..printed import JUMUAHS, PRAYERS, Printed
from .cells import clocks_in, minutes_after, times_of
from .headings import CONGREGATION, JUMUAH, mentions, recognise

# Words by which a line of text gives more than a plain list of times.
_QUALIFIERS = "summer winter bst gmt dst daylight from until adhan athan azan bayan talk eid"


def add_jumuahs(printed: Printed, columns: list[list[list[str]]], remarks: list[str]) -> None:
    """From their own columns or Dhuhr's, or else from a line of text such as "Jumu'ah 1:15"."""
    slots = []
    for column in columns:
        for at in range(max(map(len, column))):
            slots.append(["".join(clocks[at : at + 1]) for clocks in column])
    if not slots:
        lines = [
            each for each in dict.fromkeys(remarks) if mentions(each, JUMUAH) and clocks_in(each)
        ]
        clocks = list(dict.fromkeys(clock for line in lines for clock in clocks_in(line)))
        is_plain = not any(mentions(line, _QUALIFIERS) for line in lines)
        if clocks and is_plain and len(clocks) <= MOST_JUMUAHS:
            slots = [[clock] * len(printed.dates) for clock in clocks]
            printed.notes.append(f"Jumu'ah was read from {' and '.join(lines)!r:.100}.")
        elif clocks:
            printed.warnings.append(
                f"Jumu'ah's times could not be told from {lines[0]!r:.80}: add them to the method."
            )
    slots = [cells for at, cells in enumerate(slots) if cells not in slots[:at]]
    if len(slots) > MOST_JUMUAHS:
        raise UfuqError(
            f"{printed.path} has over {MOST_JUMUAHS} Jumu'ahs: leave some out with "
            '--column "ignore=HEADING"'
        )
    for name, cells in zip(JUMUAHS, slots, strict=False):
        printed.held[name] = times_of("Jumu'ah", cells)


def add_stated(printed: Printed, remarks: list[str]) -> None:
    """From a line such as "Maghrib jamaat is 5 minutes after sunset", where no column says."""
    for line in dict.fromkeys(remarks):
        names = {recognise(word).name for word in words(line)} & {*PRAYERS}
        missing = sorted(name for name in names if f"{name}_iqamah" not in printed.held)
        if not missing or not mentions(line, CONGREGATION) or mentions(line, JUMUAH):
            continue
        numbers = [word for word in words(line) if word.isdecimal()]
        if len(names) == len(numbers) == 1 and np.isfinite(minutes_after(line)):
            empty = times_of(line, [""] * len(printed.dates))
            after = np.full(len(printed.dates), minutes_after(line))
            printed.held[f"{missing[0]}_iqamah"] = replace(empty, after=after)
            printed.notes.append(f"An iqamah was read from {line!r:.80}.")
        elif clocks_in(line) or np.isfinite(minutes_after(line)):
            printed.warnings.append(
                f"The iqamah in {line!r:.80} has no dates, and was not read: give it a column, or "
                "add its rule to the method."
            )
