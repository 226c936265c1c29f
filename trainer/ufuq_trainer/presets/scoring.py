"""Scores each preset against its printed tables, from coordinates and a zone alone."""

import csv
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import cache
from pathlib import Path
from typing import Any

from adhanpy.calculation import CalculationMethod, CalculationParameters
from adhanpy.calculation.Madhab import Madhab
from adhanpy.PrayerTimes import PrayerTimes

import ufuq
from ufuq.core.layout import TIME_NAMES

from .countries import country_row
from .row import Preset, Read, Table
from .rows import PRESETS

DAY_MINUTES = 1440


@dataclass(frozen=True)
class PrintedDay:
    town: str
    place: ufuq.Place
    on: date
    times: dict[str, datetime]
    held_out: bool


@dataclass
class Misses:
    """Computed less printed minutes, one for each printed time; None where there was no answer."""

    by_time: dict[str, list[int | None]] = field(default_factory=dict)

    def add(self, misses: Mapping[str, int | None]) -> None:
        for name, miss in misses.items():
            self.by_time.setdefault(name, []).append(miss)

    @property
    def minutes(self) -> list[int | None]:
        return [miss for misses in self.by_time.values() for miss in misses]

    @property
    def early_maghrib_share(self) -> float:
        misses = self.by_time["maghrib"]
        return sum(miss is not None and miss < 0 for miss in misses) / len(misses)

    def share_within(self, limit: int) -> float:
        close = sum(miss is not None and abs(miss) <= limit for miss in self.minutes)
        return close / len(self.minutes)


@dataclass(frozen=True)
class Score:
    """One table's held-out rows, or all of them where none is held out."""

    preset: str
    table: Table
    held_out: str
    """The towns or months, in words; empty if the rows are those that were read."""
    ours: Misses
    adhanpy: Misses
    by_town: dict[str, Misses]


def score_presets(data_dir: Path) -> list[Score]:
    return [score(name, table, data_dir) for name, row in PRESETS.items() for table in row.tables]


def score(preset: str, table: Table, data_dir: Path) -> Score:
    days = list(printed_days(table, data_dir))
    held_out = _held_out_words(table, days)
    method = _as_used(preset)
    peer = _adhanpy(PRESETS[preset], method)
    result = Score(preset, table, held_out, Misses(), Misses(), {})
    for day in days:
        if day.held_out or not held_out:
            misses = _misses(day, ufuq.prayer_times(day.place, day.on, method))
            result.ours.add(misses)
            result.by_town.setdefault(day.town, Misses()).add(misses)
            result.adhanpy.add(_misses(day, peer(day)))
    return result


def printed_days(table: Table, data_dir: Path) -> Iterator[PrintedDay]:
    path = data_dir / table.file
    if not path.is_file():
        raise ufuq.UfuqError(f"{path} is missing: the printed tables cannot be downloaded")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [
            row
            for row in csv.DictReader(file, restval="", skipinitialspace=True)
            if any(row.values()) and _is_of(table, row)
        ]
    if not rows:
        raise ufuq.UfuqError(f"{path} has no rows")
    try:
        read_months = sorted({row["date"][:7] for row in rows})[::2]
        for row in rows:
            on = date.fromisoformat(row["date"])
            if table.wrong_clock and table.wrong_clock[0] <= on <= table.wrong_clock[1]:
                continue
            place = _place(row["lat"], row["lon"], row["tz"])
            times = {
                name: datetime.combine(on, time.fromisoformat(row[name]), place.tz)
                for name in TIME_NAMES
                if row[name] and name not in table.unscored
            }
            if isinstance(table.read, tuple):
                held_out = row["place"] not in table.read
            elif table.read is Read.ALTERNATE_MONTHS:
                held_out = row["date"][:7] not in read_months
            else:
                held_out = table.read is Read.NOTHING
            yield PrintedDay(row["place"], place, on, times, held_out)
    except KeyError as error:
        header = ",".join(("place,lat,lon,tz,date", *TIME_NAMES))
        raise ufuq.UfuqError(
            f"{path} has no column {error}: its first line must name {header}, with commas"
        ) from None
    except (TypeError, ValueError) as error:
        raise ufuq.UfuqError(f"{path} has a row that cannot be read: {error}") from None


def _is_of(table: Table, row: Mapping[str, str]) -> bool:
    town, country = row.get("place"), row.get("country")
    return table.town in (None, town) and town not in table.not_towns and table.country == country


@cache
def _place(latitude: str, longitude: str, zone: str) -> ufuq.Place:
    return ufuq.Place(float(latitude), float(longitude), zone)


def _as_used(preset: str) -> ufuq.Method:
    """The preset, with the Asr school of the countries whose table it is scored on."""
    row = PRESETS[preset]
    countries = row.national_in or row.customary_in
    if not countries:
        return ufuq.get_method(preset)
    return ufuq.get_method(preset, asr_factor=country_row(countries[0]).asr_factor)


def _held_out_words(table: Table, days: list[PrintedDay]) -> str:
    towns = sorted({day.town for day in days if day.held_out})
    if not towns:
        return ""
    if table.read is Read.NOTHING:
        return "All"
    if table.read is Read.ALTERNATE_MONTHS:
        return "Other months"
    return ", ".join(towns) if len(towns) <= 4 else f"{len(towns)} other towns"


def _misses(day: PrintedDay, computed: Any) -> dict[str, int | None]:
    misses: dict[str, int | None] = {}
    for name, printed in day.times.items():
        moment = getattr(computed, name, None)
        if moment is None:
            misses[name] = None
        else:
            # A table prints a time past midnight under the date of its day.
            minutes = round((moment.timestamp() - printed.timestamp()) / 60)
            misses[name] = (minutes + DAY_MINUTES // 2) % DAY_MINUTES - DAY_MINUTES // 2
    return misses


def _adhanpy(row: Preset, method: ufuq.Method) -> Callable[[PrintedDay], Any]:
    """adhanpy with its own preset, or else with the authority's angles and school."""

    def times_of(day: PrintedDay) -> Any:
        isha_angle = method.isha_angle
        if method.isha_angle_beyond and abs(day.place.latitude) >= method.isha_angle_beyond[0]:
            isha_angle = method.isha_angle_beyond[1]
        if row.adhan:
            parameters = CalculationParameters(CalculationMethod[row.adhan])
        elif method.isha_minutes:
            parameters = CalculationParameters(
                fajr_angle=method.fajr_angle, isha_interval=round(method.isha_minutes)
            )
        else:
            parameters = CalculationParameters(fajr_angle=method.fajr_angle, isha_angle=isha_angle)
        parameters.madhab = Madhab.HANAFI if method.asr_factor == 2 else Madhab.SHAFI
        coordinates = (day.place.latitude, day.place.longitude)
        try:
            return PrayerTimes(coordinates, datetime.combine(day.on, time()), None, parameters)
        except RuntimeError:  # its answer to a polar day
            return None

    return times_of


def markdown(scores: list[Score]) -> str:
    """The table of docs/evidence/authorities.md: held-out scores first."""
    lines = [
        "| Preset | Table | Held out | Times | Exact | Within a minute | Early Maghrib "
        "| adhanpy within a minute |",
        "|---|---|---|--:|--:|--:|--:|--:|",
    ]
    for each in sorted(scores, key=lambda each: (not each.held_out, each.preset)):
        shares = (
            each.ours.share_within(0),
            each.ours.share_within(1),
            each.ours.early_maghrib_share,
        )
        cells = (
            f"`{each.preset}`",
            each.table.title,
            each.held_out or "None",
            f"{len(each.ours.minutes):,}",
            *(f"{share:.1%}" for share in (*shares, each.adhanpy.share_within(1))),
        )
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"
