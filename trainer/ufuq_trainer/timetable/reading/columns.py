"""Accounts for each column of times: it is read, or said to be passed over, or the fit stops."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ufuq import UfuqError

from ...data.user_table import Column
from ...data.user_table.text import is_blank
from ..printed import EVENTS, JUMUAHS, MIN_DAYS, PRAYERS, Printed, minutes_between
from .by_the_sun import Sky, Source, name_by_the_sun
from .calendar_columns import Headed
from .cells import (
    clocks_in,
    congregation_times,
    is_empty,
    is_time,
    minutes_after,
    start_times,
    times_of,
)
from .headings import CHOSEN, IGNORE, IQAMAH, JUMUAH, mentions, recognise

_STARTS = (*EVENTS, "imsak", "sabah")
_LATEST_MAGHRIB_MIN, _LATEST_MAGHRIB_IQAMAH_MIN = 12, 50
_NAMES = f"{', '.join(EVENTS)}, imsak, fajr_iqamah to isha_iqamah, jumuah or taraweeh"


def holds_times(headed: Headed) -> bool:
    """Whether a column is one of times, by its heading or its cells."""
    cells = [cell for cell in headed.column.cells if not is_empty(cell)]
    timely = [c for c in cells if is_time(c) or minutes_after(c) > 0 or len(clocks_in(c)) > 1]
    # A year, a town's height or a row's number could be a time without its colon.
    is_number = all(map(str.isdecimal, timely))
    is_number = is_number and (
        len(set(timely)) < 3 or all(int(b) == int(a) + 1 for a, b in pairwise(timely))
    )
    return bool(headed.match.name) or (len(timely) >= max(2, len(cells) / 2) and not is_number)


def read_columns(printed: Printed, columns: list[Headed]) -> None:
    """Fill in the times and congregations of `printed`."""
    sources = _sources(printed, columns)
    sky = Sky(printed, sources)
    for event in _STARTS:
        _tell_twins_apart(printed, event, sources, sky)
    unknown = [each for each in sources if not each.name]
    name_by_the_sun(sources, sky)
    _check_named(printed, sources, sky)
    if unknown:
        found = ", ".join(f"{_label(each, sources)} is {each.name}" for each in unknown)
        printed.notes.append(f"By the Sun, {found}.")
    jumuahs = []
    for name in dict.fromkeys(each.name for each in sources if each.name != IGNORE):
        rivals = sorted((e for e in sources if e.name == name), key=lambda each: each.rank)
        best = [each for each in rivals if each.rank == rivals[0].rank]
        printed.notes += [
            f'Passed over a second column for {name}; --column "{name}={_label(each, sources)}" '
            "reads it."
            for each in rivals[len(best) :]
        ]
        if name in _STARTS:
            times = printed.times[name] = start_times(column := _joined(name, best, sources))
            pairs = zip(times.minutes, column.cells, strict=True)
            _list_unread(printed, name, column, (np.isnan(m) and not is_blank(c) for m, c in pairs))
        else:
            own = [e.column for e in best] if name == "jumuah" else [_joined(name, best, sources)]
            jumuahs += [_add_congregation(printed, name, column) for column in own]
    _add_jumuahs(printed, jumuahs)
    # Maghrib is prayed as it begins, so many tables print it once, among the congregations.
    iqamah = printed.congregations.get("maghrib_iqamah")
    is_smooth = iqamah and 2 * iqamah.count > len(printed.dates) and not sky.sign("maghrib", iqamah)
    is_start = iqamah and is_smooth and sky.lateness("maghrib", iqamah) < _LATEST_MAGHRIB_MIN
    if iqamah and is_start and printed.times and "maghrib" not in printed.times:
        printed.times["maghrib"] = iqamah
        printed.notes.append(f"{iqamah.heading!r} was read as Maghrib's start and its iqamah.")


def _sources(printed: Printed, columns: list[Headed]) -> list[Source]:
    sources, unused = [], {}
    for number, (name, rank), column in columns:
        filled = [cell for cell in column.cells if not is_empty(cell)]
        if IQAMAH in name and all(cell.isdecimal() and len(cell) < 3 for cell in filled):
            column = replace(column, cells=["+" * cell.isdecimal() + cell for cell in column.cells])
        times = start_times(column) if name in _STARTS else congregation_times(column)[0]
        has_times = times.count >= min(MIN_DAYS, len(column.cells) / 2)
        has_times |= name not in _STARTS and (times.count > 0 or any(map(clocks_in, filled)))
        if name == IGNORE:
            if rank != CHOSEN and times.count:
                printed.notes.append(f"Passed over the column {column.heading!r:.40}.")
        elif has_times or any(minutes_after(cell) >= 0 for cell in column.cells):
            sources.append(Source(number, name, rank, column, times))
        elif filled:
            unused[name] = column, filled
    # An empty column is no loss, but one full of something other than times is.
    for name in unused.keys() - {each.name for each in sources}:
        column, filled = unused[name]
        cell = next((each for each in filled if not is_time(each)), filled[0])
        if len(filled) > MIN_DAYS and name in _STARTS:
            raise column.error(column.cells.index(cell), "is not a clock time such as 05:30")
        printed.warnings.append(f"{column.heading!r:.40} was not read: {cell!r:.40} is no time.")
    return sources


def _tell_twins_apart(printed: Printed, event: str, sources: list[Source], sky: Sky) -> None:
    """Rename the columns under a prayer's plain name that say when it is held."""
    own = [each for each in sources if each.name == event]
    if any(each.rank == CHOSEN for each in own):
        return
    signs = {each: sky.sign(event, each.times) if event in PRAYERS else "" for each in own}
    iqamahs = [each for each in own if signs[each]]
    if iqamahs == own != []:
        printed.warnings.append(
            f"{own[0].column.heading!r} {signs[own[0]]}, so it was read as the congregation's "
            f'time. If the prayer does begin then, pass --column "{event}={own[0].number}".'
        )
    own = [each for each in own if each not in iqamahs]
    twins = [each for each in own if each.rank == min(other.rank for other in own)]
    gaps = {each: np.nan_to_num(minutes_between(twins[0].times, each.times)) for each in twins}
    twins.sort(key=lambda each: np.median(gaps[each]))
    for twin in twins[1:]:
        if event == "asr" and sky.is_hanafi_twin(twins[0].times, twin.times):
            twin.rank += 1
        elif event in PRAYERS and np.isfinite(twins[0].times.minutes + twin.times.minutes).any():
            iqamahs.append(twin)
            printed.notes.append(f"Of two columns for {event}, the earlier is its start.")
    is_headed = any(each.name == f"{event}_iqamah" for each in sources)
    for source in iqamahs:
        source.name, source.rank = f"{event}_iqamah", int(is_headed)


def _label(source: Source, sources: list[Source]) -> str:
    """What `--column` can call it."""
    heading = source.column.heading
    is_unique = [each.column.heading for each in sources].count(heading) == 1
    is_plain = any(map(str.isalpha, heading)) and '"' not in heading
    return heading[:60] if is_unique and is_plain else str(source.number)


def _check_named(printed: Printed, sources: list[Source], sky: Sky) -> None:
    for source in sources:
        label = _label(source, sources)
        if source.name in ("", IQAMAH):
            name = f"{source.part}_iqamah" if source.part in PRAYERS else "NAME"
            first = next(cell for cell in source.column.cells if not is_empty(cell))
            raise UfuqError(
                f"neither its heading nor the Sun says what column {label!r} of {printed.path}, "
                f'which begins {first:.30}, holds. Pass --column "ignore={label}" to leave it out, '
                f'or --column "{name}={label}"; a name is {_NAMES}'
            )
        # Where a table prints Maghrib once, Isha's start can slide under the next heading.
        is_maghribs = source.name == "maghrib_iqamah" and source.rank != CHOSEN
        late = sky.lateness("maghrib", source.times) if is_maghribs and source.times.count else 0
        if late > _LATEST_MAGHRIB_IQAMAH_MIN:
            raise UfuqError(
                f"column {label!r} of {printed.path} is {late:.0f} minutes after sunset, too late "
                f'for Maghrib. Pass --column "isha={label}", "ignore={label}" or '
                f'"maghrib_iqamah={label}"'
            )


def _joined(name: str, rivals: list[Source], sources: list[Source]) -> Column:
    """Columns of one meaning, such as those of two pages, as one. They must not disagree."""
    rows = [[*filter(None, row)] for row in zip(*(e.column.cells for e in rivals), strict=True)]
    for index in (index for index, row in enumerate(rows) if len(set(row)) > 1):
        labels = [_label(each, sources) for each in rivals]
        raise rivals[0].column.row_error(
            index,
            f"columns {' and '.join(labels)} give different times for {name}: pass --column "
            f'"ignore={labels[-1]}", or give timetables that stand side by side their own dates',
        )
    return replace(rivals[0].column, cells=["".join(row[:1]) for row in rows])


def _add_congregation(printed: Printed, name: str, column: Column) -> list[list[str]]:
    """Returns each row's Jumu'ahs, which may stand in Dhuhr's column."""
    times, jumuahs = congregation_times(column)
    # "10 min after Maghrib" under Isha does not count from Isha.
    foreign = {*PRAYERS} - {name.partition("_")[0]} if name != "taraweeh" else set()
    times.after[[recognise(cell).name in foreign for cell in column.cells]] = np.nan
    if name == "jumuah":
        jumuahs = [
            several or [cell] * is_time(cell)
            for several, cell in zip(jumuahs, column.cells, strict=True)
        ]
        times.after[:] = np.nan
    elif name != "dhuhr_iqamah":
        jumuahs = [[] for _ in jumuahs]
    is_read = np.isfinite(times.minutes) | np.isfinite(times.after)
    unread = [
        not (read or others or is_empty(cell) or mentions(cell, JUMUAH))
        for read, others, cell in zip(is_read, jumuahs, column.cells, strict=True)
    ]
    _list_unread(printed, name, column, unread)
    if name != "jumuah":
        printed.congregations[name], printed.voids[name] = times, np.array(unread)
    return jumuahs


def _add_jumuahs(printed: Printed, columns: list[list[list[str]]]) -> None:
    slots = [
        tuple("".join(clocks[at : at + 1]) for clocks in column)
        for column in columns
        for at in range(max(map(len, column)))
    ]
    if len(set(slots)) > len(JUMUAHS):
        problem = (
            f'has over {len(JUMUAHS)} Jumu\'ahs: leave some out with --column "ignore=HEADING"'
        )
        raise UfuqError(f"{printed.path} {problem}")
    for name, cells in zip(JUMUAHS, dict.fromkeys(slots), strict=False):
        printed.congregations[name] = times_of("Jumu'ah", list(cells))


def _list_unread(printed: Printed, name: str, column: Column, unread: Iterable[bool]) -> None:
    printed.unreadable += [
        f"{where}: {name} {cell!r:.30} is not a time"
        for where, cell, is_unread in zip(printed.locations, column.cells, unread, strict=True)
        if is_unread
    ]
