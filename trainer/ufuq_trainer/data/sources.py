"""The public files that the models are fitted to, pinned by commit and checksum."""

from dataclasses import dataclass
from pathlib import Path

import pooch

from ufuq import UfuqError


@dataclass(frozen=True)
class Source:
    url: str
    sha256: str
    licence: str
    credit: str


def _crescent(path: str, sha256: str, observers: str) -> Source:
    return Source(
        "https://raw.githubusercontent.com/EmmaAlexander/mphys-moon/"
        f"84f75cae022852899e4b31817d6e59e60bced44e/Data/{path}",
        sha256,
        "the compilation is under the MIT licence",
        f"{observers}; compiled by E. Cross, N. Power and E. Alexander",
    )


def _twilight(path: str, sha256: str) -> Source:
    return Source(
        "https://raw.githubusercontent.com/acamarata/pray-calc-ml/"
        f"6abc976bb98f22b1f167ed6eb6c927213e10666b/data/{path}",
        sha256,
        "the compilation is under the MIT licence",
        "the studies named in each row; compiled by Aric Camarata",
    )


SOURCES = {
    "crescent/icop_2009_2020.csv": _crescent(
        "ICOP/icop_ahmed_2020_rich_sighting_data.csv",
        "ecd5268353fb7ba8b66de09fd18eb4d0d6750578ef95f4565a6d19132dde37a1",
        "Islamic Crescents Observation Project observers, collected by Tafseer Ahmed",
    ),
    "crescent/icop_2020_2023.csv": _crescent(
        "ICOP23/icop2023_sighting_data.csv",
        "374487a0ce819d46928f47c6b77b6487fc77ca29c68a26a90577d1514462e89e",
        "Islamic Crescents Observation Project observers",
    ),
    "crescent/icouk.csv": _crescent(
        "ICOUK/icouk_sighting_data.csv",
        "531d12ba4ac7b0015eb308385fab550e416f636c8277245573d0f64cbb716bc7",
        "Islamic Crescents Observation for the UK",
    ),
    "crescent/alrefay_2018.csv": _crescent(
        "Alrefay/alrefay_2018_sighting_data.csv",
        "2f74a188795a7a2c45d6c1139a017fb04fc16618333d4b35128870248a3ac003",
        "Alrefay et al. 2018",
    ),
    "crescent/schaefer_odeh.csv": _crescent(
        "Schaefer-Odeh/schaefer_odeh_allawi_2022_sighting_data.csv",
        "d5e8f7e22a09c111f196b9e2ea3a9ba5dbf34a232856007f3a5435ee977da28b",
        "Schaefer and Odeh, as listed by Allawi 2022",
    ),
    "twilight/fajr_angles.csv": _twilight(
        "processed/fajr_angles.csv",
        "72b615be673cf525f4d3c15f998f2b9010157d20269bc8eeee2ee94addd3c051",
    ),
    "twilight/isha_angles.csv": _twilight(
        "processed/isha_angles.csv",
        "51d92c40059a048d3109acb7da7a6eba6a459b648c3f2d58ba5aa35845946253",
    ),
    "twilight/blackburn_raw.csv": _twilight(
        "raw/raw_sightings/shaukat_2015_blackburn_uk.csv",
        "78296d86823f330c4d13bfca086e8968b50fcc6dd9a7464a9a54836596800269",
    ),
    "geo/land-110m.json": Source(
        "https://cdn.jsdelivr.net/npm/world-atlas@2.0.2/land-110m.json",
        "ead5f68119c49a9250902e7da303bcb209341bbb8fefe7369a439b48b704658a",
        "ISC; the outline is public domain",
        "Natural Earth, as packaged in world-atlas 2.0.2",
    ),
    "geo/countries-10m.json": Source(
        "https://cdn.jsdelivr.net/npm/world-atlas@2.0.2/countries-10m.json",
        "3bc6f1d367a9bcec479841bae0e76092f512838411d0cef124e92eec4db45f79",
        "ISC; the outlines are public domain",
        "Natural Earth, as packaged in world-atlas 2.0.2",
    ),
}


def checksum(name: str) -> str:
    """The SHA-256 that `data_file` holds the file to."""
    return SOURCES[name].sha256


def data_file(name: str, data_dir: Path | None) -> Path:
    """The verified file: from `data_dir` if it is there, else from the user's cache.

    Only without a `data_dir` is it downloaded.
    """
    path = _cached(name) if data_dir is None else data_dir / name
    if data_dir is None or (not path.is_file() and _cached(name).is_file()):
        return _downloaded(name)
    if not path.is_file():
        raise UfuqError(
            f"{path} is missing. Save {SOURCES[name].url} there, "
            "or leave out --data and UFUQ_DATA to download it"
        )
    if pooch.file_hash(path) != checksum(name):
        raise UfuqError(f"{path} is not the pinned file: its SHA-256 should be {checksum(name)}")
    return path


def _cached(name: str) -> Path:
    return Path(pooch.os_cache("ufuq"), name)


def _downloaded(name: str) -> Path:
    url, path = SOURCES[name].url, _cached(name)
    try:
        pooch.retrieve(url, f"sha256:{checksum(name)}", path.name, path.parent)
    except OSError as error:
        raise UfuqError(
            f"cannot download {url} ({error}). With a local copy, pass --data DIR"
        ) from error
    except ValueError as error:
        raise UfuqError(
            f"{url} did not give the pinned file: its SHA-256 should be {checksum(name)}"
        ) from error
    return path
