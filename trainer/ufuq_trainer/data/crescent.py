"""The five public files of crescent reports, as one table with the runtime's own geometry."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from ufuq.core.crescent import evening
from ufuq.core.sighting.weather import cloud_named, haze_named
from ufuq.core.sky.moon import nearest_lunation
from ufuq.toolkit import FEATURES, OPTICAL_AID_FEATURES, day_number, describe_evening

from .cleaning import Cleaned, joined
from .sources import data_file
from .terrain import ground_heights_m

ICOP_SOURCES = ("icop_2009_2020", "icop_2020_2023")
# Records chosen for being marginal, with no weather: they would bias the fit, but they test it.
KEPT_FOR_TESTING = "schaefer_odeh"
# What a source must give, and what stands in for the rest. `seen_with_aid` says whether
# binoculars or a telescope showed the crescent, and only in sources that also record failures.
REQUIRED = ["date", "latitude_deg", "longitude_deg", "seen_by_eye"]
OPTIONAL = dict.fromkeys(("country", "sky", "atmosphere", "seen_with_aid", "elevation_m"), np.nan)
OPTIONAL |= dict.fromkeys(OPTICAL_AID_FEATURES, 0.0)

_SKIES = {
    "clear": "clear",
    "partly_cloudy": "partly_cloudy",
    "totally_cloudy": "overcast",
    "rainy": "overcast",
}
_OUTCOMES = {"seen": 1.0, "not seen": 0.0}


def load_reports(data_dir: Path | None) -> pd.DataFrame:
    """Every evening on which someone looked for the new crescent by eye, one report a row.

    Identical rows may be different observers, so they stay.
    """
    return joined(load_sources(data_dir))


def load_sources(data_dir: Path | None) -> list[Cleaned]:
    """Each file's reports, with the number of rows that each rule dropped."""
    sources = []
    for name, read in READERS.items():
        raw = pd.read_csv(data_file(f"crescent/{name}.csv", data_dir), dtype=str)
        raw = raw.rename(columns=str.strip).apply(lambda column: column.str.strip())
        sources.append(with_geometry(read(Cleaned(name, raw))))
    return sources


def load_older_compilations(data_dir: Path | None) -> Cleaned | None:
    """Records of 1859-2020 from hilalpy's table. None without the extract, which has no URL."""
    path = data_dir and data_dir / "crescent" / "older_compilations.csv"
    if not path or not path.is_file():
        return None
    source = Cleaned("older_compilations", pd.read_csv(path))
    source = source.drop(source.rows["means"] != "NE", "not sought by eye")
    raw = source.rows
    rows = raw.assign(
        date=pd.to_datetime(raw["date"], format="%Y-%m-%d"),
        latitude_deg=raw["latitude"],
        longitude_deg=raw["longitude"],
        seen_by_eye=raw["seen"] == "yes",
    )
    return with_geometry(source.with_rows(rows))


def icop_evenings(reports: pd.DataFrame) -> pd.DataFrame:
    return reports[reports["source"].isin(ICOP_SOURCES)].reset_index(drop=True)


def follows_the_sun(reports: pd.DataFrame) -> pd.Series:
    """Which reports are of a Moon that is past the conjunction and sets after the Sun."""
    return (reports["lag_minutes"] > 0) & (reports["age_hours"] > 0)


def with_geometry(source: Cleaned) -> Cleaned:
    """The standard columns, `source`, `lunation` and every feature that a model can take."""
    given = source.rows
    rows = given.assign(**{name: value for name, value in OPTIONAL.items() if name not in given})
    rows = rows[[*REQUIRED, *OPTIONAL]].astype({"latitude_deg": float, "longitude_deg": float})
    ground_m = ground_heights_m(rows["latitude_deg"], rows["longitude_deg"])
    rows["elevation_m"] = rows["elevation_m"].astype(float).mask(pd.isna, ground_m)
    computed = pd.DataFrame(
        map(_features, rows.itertuples()), rows.index, ["lunation", *FEATURES], dtype=float
    ).drop(columns=list(rows), errors="ignore")
    rows = rows.join(computed).astype({"lunation": int, "seen_by_eye": int})
    source = source.with_rows(rows.assign(source=source.name))
    return source.drop(computed.isna().any(axis=1), "not near new Moon, or no sunset or moonset")


def _features(report: pd.Series) -> dict[str, float]:
    latitude, longitude = report.latitude_deg, report.longitude_deg
    day = day_number(report.date.date())
    cloud = cloud_named("clear" if pd.isna(report.sky) else report.sky)
    haze = haze_named("" if pd.isna(report.atmosphere) else report.atmosphere)
    geometry = evening(latitude, longitude, day)
    features = describe_evening(geometry, latitude, longitude, day, cloud, haze)
    return {"lunation": nearest_lunation(day, 0.0), **features}


def _icop_2009_2020(source: Cleaned) -> Cleaned:
    # This file writes False both for "not seen" and for "not tried".
    raw = source.rows
    return source.with_rows(
        raw.assign(
            date=pd.to_datetime(raw["date"], format="%Y-%m-%d"),
            latitude_deg=raw["lat"],
            longitude_deg=raw["long"],
            country=raw["country"].str.replace(" And ", " and "),
            sky=_snake_case(raw["x_sky"]).map(_SKIES),
            atmosphere=_snake_case(raw["x_atmosphere"]),
            seen_by_eye=raw["y_eye"] == "True",
            binoculars=(raw["y_bino"] == "True") * 1.0,
            telescope=(raw["y_tele"] == "True") * 1.0,
            camera=(raw["y_ccd"] == "True") * 1.0,
        )
    )


def _icop_2020_2023(source: Cleaned) -> Cleaned:
    source = source.drop(source.rows["Obs Time"] != "After sunset", "a morning or daytime report")
    source = source.drop(source.rows["V Eye"] == "not sought", "not sought by eye")
    raw = source.rows
    binoculars, telescope = raw["V Binocular"].map(_OUTCOMES), raw["V Telescope"].map(_OUTCOMES)
    return source.with_rows(
        raw.assign(
            date=pd.to_datetime(raw["Date"].str.split(n=1).str[1], format="%d %B %Y"),
            latitude_deg=raw["Latitude"],
            longitude_deg=raw["Longitude"],
            country=raw["Orig Location"].str.split(",").str[-1],
            sky=_snake_case(raw["Cloud Level"]).map(_SKIES),
            atmosphere=_snake_case(raw["Atmosphere"]),
            seen_by_eye=raw["V Eye"] == "seen",
            seen_with_aid=np.fmax(binoculars, telescope),
            binoculars=binoculars.fillna(0.0),
            telescope=telescope.fillna(0.0),
            camera=(raw["V CCD"] == "seen") * 1.0,
        )
    )


def _icouk(source: Cleaned) -> Cleaned:
    source = source.drop(~source.rows["Method"].str.contains("Naked-eye"), "not sought by eye")
    source = source.drop(
        (source.rows["Seen?"] == "Seen") & source.rows["Method"].str.contains("or_"),
        "seen, but perhaps only with optics",
    )
    raw = source.rows
    return source.with_rows(
        raw.assign(
            date=pd.to_datetime(raw["Date"], format="%d-%b-%y"),
            latitude_deg=raw["Lat"],
            longitude_deg=raw["Lon"],
            country="United Kingdom",
            sky=_snake_case(raw["Clouds"]).map(_SKIES),
            seen_by_eye=raw["Seen?"] == "Seen",
        )
    )


def _alrefay_2018(source: Cleaned) -> Cleaned:
    raw = source.rows
    return source.with_rows(
        raw.assign(
            date=pd.to_datetime(raw["Date"], format="%Y/%m/%d"),
            latitude_deg=raw["Lat."],
            longitude_deg=raw["Long."],
            country="Saudi Arabia",
            seen_by_eye=raw["Means"] == "N",
            seen_with_aid=raw["Means"].map({"T": 1.0, "Not_seen": 0.0}),
            telescope=(raw["Means"] == "T") * 1.0,
        )
    )


def _schaefer_odeh(source: Cleaned) -> Cleaned:
    raw = source.rows
    # Dates before 1900 are written day first. All are UTC, which may be the next day.
    year_first = raw["Sight Date Best Time"].str.replace(
        r"^(\d\d)-(\d\d)-(\d{4})", r"\3-\2-\1", regex=True
    )
    utc = pd.to_datetime(year_first, format="%Y-%m-%d  %H:%M:%S")
    local = utc + pd.to_timedelta(raw["Lon"].astype(float) / 15, unit="h")
    return source.with_rows(
        raw.assign(
            date=local.dt.normalize(),
            latitude_deg=raw["Lat"],
            longitude_deg=raw["Lon"],
            seen_by_eye=raw["SO"].isin(["V", "V(F)"]),
            binoculars=(raw["SO"] == "I(B)") * 1.0,
            telescope=(raw["SO"] == "I(T)") * 1.0,
        )
    )


def _snake_case(words: pd.Series) -> pd.Series:
    return words.str.lower().str.replace(" ", "_")


READERS: dict[str, Callable[[Cleaned], Cleaned]] = {
    "icop_2009_2020": _icop_2009_2020,
    "icop_2020_2023": _icop_2020_2023,
    "icouk": _icouk,
    "alrefay_2018": _alrefay_2018,
    "schaefer_odeh": _schaefer_odeh,
}
