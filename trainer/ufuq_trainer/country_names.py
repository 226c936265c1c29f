"""Build step: the countries' names in ufuq's languages, so that none is taken for a town abroad."""

from pathlib import Path

from babel import Locale

from ufuq import language_names
from ufuq.toolkit import COUNTRY_CODES

from .artifacts import GENERATED_NOTICE, Artifacts

PATH = "runtime/ufuq/models/country_names.py"


def generate(data_dir: Path | None) -> Artifacts:
    tables = [Locale(tag).territories for tag in language_names()]
    lines = "".join(
        "|".join([code, *dict.fromkeys(table[code] for table in tables if code in table)]) + "\n"
        for code in COUNTRY_CODES
    )
    source = (
        '"""Each country\'s code, and its names in the shipped languages.\n\n'
        "From Unicode CLDR (https://cldr.unicode.org), under the Unicode License.\n\n"
        f'{GENERATED_NOTICE}\n"""\n\nCOUNTRY_NAMES = """\\\n{lines}"""\n'
    )
    return Artifacts({PATH: source})
