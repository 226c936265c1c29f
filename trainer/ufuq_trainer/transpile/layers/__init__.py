"""The hand-written part of each language's package, as source files in that language."""

from pathlib import Path

import ufuq

from ...artifacts import GENERATED_NOTICE

_FOLDER = Path(__file__).parent
NOTICE = f"{GENERATED_NOTICE} Part of ufuq, under the MIT licence."
# For files that are copied into a project alone.
CREDITS = {
    "crescent": "The crescent models are fitted to reports by the observers of ICOP and others.",
    "twilight": "The twilight models rest on pray-calc-ml, (c) Aric Camarata, MIT licence.",
    "hijri": "The Umm al-Qura table is derived from hijridate, (c) Mohammed Alshehri, MIT licence.",
    "heights": "Heights are derived from GeoNames, CC BY 4.0, and from pvlib, BSD licence.",
}
SEE_NOTICE = "Keep ufuq's NOTICE file with any copy."


def layer_text(path: str) -> str:
    """The file at `path` under this folder, with ufuq's version in place of `@VERSION@`."""
    return (_FOLDER / path).read_text(encoding="utf-8").replace("@VERSION@", ufuq.__version__)


def layer_files(language: str) -> dict[str, str]:
    """A language's whole layer, with the notice in each file that can hold a comment."""
    files = {}
    for path in sorted(each for each in (_FOLDER / language).rglob("*") if each.is_file()):
        name = path.relative_to(_FOLDER / language).as_posix()
        comment = "#" if path.suffix == ".yaml" else "//"
        files[name] = f"{comment} {NOTICE}\n\n{layer_text(f'{language}/{name}')}"
    return files


def licence_files() -> dict[str, str]:
    folder = Path(ufuq.__file__).parent
    return {name: (folder / name).read_text(encoding="utf-8") for name in ("LICENSE", "NOTICE")}
