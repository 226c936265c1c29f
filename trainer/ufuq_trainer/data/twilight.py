"""Observations of dawn and dusk as one tidy table.

Columns: event, date (local), moment (UTC), latitude, longitude, elevation_m, day_of_year (local),
angle_deg, source, study, verdict, instrument, definition, is_campaign, cloudy, sky (an index into
SKIES) and scored.
"""

import re
from datetime import datetime, timedelta, timezone
from pathlib import Path

import numpy as np
import pandas as pd

from ufuq import UfuqError
from ufuq.core.sky.sun import sun_depression_deg
from ufuq.toolkit import day_and_seconds

from .cleaning import Cleaned, joined
from .sources import data_file
from .twilight_provenance import (
    DEFINITION_BY_INSTRUMENT,
    SYNTHESISED,
    TIMETABLE,
    UNCLEAR,
    provenance_of,
)
from .user_table import ELEVATION, LATITUDE, LONGITUDE, read_table

DAWN, WHITE_DUSK, RED_DUSK = "fajr", "white", "red"
ANGLE_FILES = ("twilight/fajr_angles.csv", "twilight/isha_angles.csv")
BLACKBURN_FILE = "twilight/blackburn_raw.csv"
FILES = (*ANGLE_FILES, BLACKBURN_FILE)
SKIES = ("dark", "somewhat dark", "somewhat bright", "bright")
MAX_ANGLE_DEG = 40.0

# Basthoni's classes of zenith brightness, in magnitudes per square arcsecond.
_SKY_LIMITS = (21.3, 20.2, 19.1)
_CLOUD = re.compile(r"(?<!no )(?<!without )cloud(?!less|.free)|overcast", re.IGNORECASE)
_DUSK = re.compile(r"\b(?:(?P<red>ahm[ae]r|red twilight)|white|abyad)\b", re.IGNORECASE)
_ANGLE_COLUMNS = {
    "utc_dt": (),
    "lat": LATITUDE,
    "lng": LONGITUDE,
    "elevation_m": ELEVATION,
    "fajr_angle": (),
    "isha_angle": (),
    "source": (),
    "notes": (),
}


def read_public(data_dir: Path | None) -> list[Cleaned]:
    """Each public file with all its rows, but for clock errors and copies of another file's."""
    tables = [read_angles(data_file(name, data_dir), name) for name in ANGLE_FILES]
    return [*tables, _read_blackburn(data_file(BLACKBURN_FILE, data_dir))]


def load_observations(data_dir: Path | None) -> pd.DataFrame:
    """Every real observation in the public files, once."""
    return joined(map(real_observations, read_public(data_dir)))


def read_angles(
    path: Path, name: str, date_order: str | None = None, sheet: str | None = None
) -> Cleaned:
    """A file in the layout of fajr_angles.csv or isha_angles.csv."""
    table = read_table(path, _ANGLE_COLUMNS, ("utc_dt", "lat", "lng", "source"), sheet=sheet)
    is_dawn = "fajr_angle" in table
    if is_dawn == ("isha_angle" in table):
        raise UfuqError(f"{path} needs one column of angles: either fajr_angle or isha_angle")
    notes = table["notes"].cells
    if "" in (sources := table["source"].cells):
        raise table["source"].error(sources.index(""), "")
    rows = pd.DataFrame(
        {
            "event": DAWN if is_dawn else list(map(dusk_named_in, notes)),
            "moment": pd.to_datetime(table["utc_dt"].datetimes(date_order), utc=True),
            "latitude": table["lat"].latitudes(),
            "longitude": table["lng"].longitudes(),
            "elevation_m": table["elevation_m"].numbers(-500, 9000, blank=0.0),
            "angle_deg": table["fajr_angle" if is_dawn else "isha_angle"].numbers(0, MAX_ANGLE_DEG),
            "source": sources,
            "notes": notes,
        }
    )
    cleaned = Cleaned(name, _described(rows))
    return cleaned.drop(_clock_errors(cleaned.rows), "a clock error in a repeated timetable")


def holds_angles(path: Path, sheet: str | None) -> bool:
    """Whether a file has a column of angles, where a log of sightings has clock times."""
    try:
        read_table(path, {"fajr_angle": (), "isha_angle": ()}, sheet=sheet)
    except UfuqError:
        return False
    return True


def angles_of_log(sightings: pd.DataFrame, name: str) -> dict[str, Cleaned]:
    """A table for each event in a log. Each site is a source."""
    sites = zip(sightings.latitude, sightings.longitude, strict=True)
    rows = sightings.assign(
        moment=pd.to_datetime(sightings.moment, utc=True),
        elevation_m=0.0,
        source=[f"{latitude:.1f}°, {longitude:.1f}°" for latitude, longitude in sites],
        notes="",
    )
    return {event: Cleaned(name, _described(each)) for event, each in rows.groupby("event")}


def real_observations(table: Cleaned) -> Cleaned:
    """Without the rows that are not observations, and with each observation once."""
    table = table.drop(table.rows.verdict == SYNTHESISED, "computed back from a paper's mean angle")
    table = table.drop(table.rows.verdict == UNCLEAR, "not a reading of that night's first light")
    table = table.drop(table.rows.notes.str.contains("weather: damaged"), "a damaged recording")
    rows = table.rows
    repeated = _calendar_days(rows).duplicated() & (rows.verdict == TIMETABLE)
    table = table.drop(repeated, "the same yearly timetable in another year")
    return table.drop(_repeated_nights(table.rows), "a night that the study already lists")


def _described(rows: pd.DataFrame) -> pd.DataFrame:
    """Add what follows from each row's moment, source and notes."""
    provenance = pd.DataFrame(map(provenance_of, rows.source), index=rows.index)
    local = solar_dates(rows).dt
    cloudy = rows.notes.map(mentions_cloud)
    sky = rows.notes.map(_sky_named_in)
    return rows.assign(
        date=local.date,
        day_of_year=local.day_of_year,
        angle_deg=list(map(_stated_angle, rows.notes, provenance.stated_angle, rows.angle_deg)),
        study=provenance.study,
        verdict=provenance.verdict,
        instrument=provenance.instrument,
        definition=provenance.instrument.map(DEFINITION_BY_INSTRUMENT),
        is_campaign=False,
        cloudy=cloudy,
        sky=sky,
        # Basthoni sought out poor skies to measure them: those rows train, and do not test.
        scored=(provenance.study != "Basthoni") | (~cloudy & (sky == 0)),
    )


def solar_dates(rows: pd.DataFrame) -> pd.Series:
    """The day of local mean time to which each dawn or dusk belongs, whatever clock noted it."""
    # Six hours towards noon keeps a dusk just after midnight on the evening's date.
    hours = rows.longitude / 15 + np.where(rows.event == DAWN, 6, -6)
    return (rows.moment + pd.to_timedelta(hours, unit="h")).dt.normalize()


def depression_deg(latitude: float, longitude: float, moment: datetime) -> float:
    return sun_depression_deg(latitude, longitude, *day_and_seconds(moment))


def dusk_named_in(notes: str) -> str:
    """Red where the notes say so before they mention the white."""
    named = _DUSK.search(notes)
    return RED_DUSK if named and named["red"] else WHITE_DUSK


def mentions_cloud(notes: str) -> bool:
    return bool(_CLOUD.search(notes))


def _read_blackburn(path: Path) -> Cleaned:
    raw = pd.read_csv(path)
    clock = pd.to_datetime(raw.date_local + " " + raw.time_local)
    moments = (clock - raw.utc_offset * timedelta(hours=1)).dt.tz_localize(timezone.utc)
    rows = pd.DataFrame(
        {
            "event": raw.notes.map(dusk_named_in).where(raw.prayer == "isha", DAWN),
            "moment": moments,
            "latitude": raw.lat,
            "longitude": raw.lng,
            "elevation_m": raw.elevation_m,
            "angle_deg": list(map(depression_deg, raw.lat, raw.lng, moments)),
            "source": raw.source,
            "notes": raw.notes,
        }
    )
    table = Cleaned(BLACKBURN_FILE, _described(rows))
    return table.drop(rows.event != RED_DUSK, "dawn or white twilight, which the other files hold")


def _sky_named_in(notes: str) -> int:
    """A sky that the notes do not describe counts as dark."""
    if measured := re.search(r"MPSAS=(\d+\.?\d*)", notes):
        return sum(float(measured[1]) < limit for limit in _SKY_LIMITS)
    named = re.search(r"; ((?:somewhat )?(?:dark|bright)) \(", notes)
    return SKIES.index(named[1]) if named else 0


def _stated_angle(notes: str, prefix: str, recomputed_deg: float) -> float:
    stated = prefix and re.search(prefix + r"(\d+\.?\d*)", notes)
    return float(stated[1]) if stated else recomputed_deg


def _calendar_days(rows: pd.DataFrame) -> pd.Series:
    return rows.study + " " + (rows.moment.dt.month * 100 + rows.moment.dt.day).astype(str)


def _clock_errors(rows: pd.DataFrame) -> pd.Series:
    """Rows of a timetable whose UTC time is not the one that other years give that day."""
    minute = rows.moment.dt.hour * 60 + rows.moment.dt.minute
    usual = minute.groupby(_calendar_days(rows)).transform("median")
    return (rows.verdict == TIMETABLE) & ((minute - usual).abs() > 5)


def _repeated_nights(rows: pd.DataFrame) -> pd.Series:
    """A team's papers repeat nights, at times with other coordinates but the same clock time.

    The latest paper, which sorts last, keeps the night.
    """
    rows, order = rows.sort_values("source", ascending=False, kind="stable"), rows.index
    at_site = rows[["study", "event", "date", "latitude", "longitude"]]
    repeated = at_site.round({"latitude": 2, "longitude": 2}).duplicated()
    # Meters run at many sites at once, and Basthoni's times are placeholders.
    by_one_camera = rows.duplicated(["study", "event", "moment"]) & (rows.instrument == "camera")
    return (repeated | by_one_camera).reindex(order)
