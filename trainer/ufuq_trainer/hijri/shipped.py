"""The build step that fits the countries' limits, and writes every calendar's row and rule."""

import textwrap
from collections.abc import Iterable
from importlib import metadata
from itertools import product
from pathlib import Path

import pooch

from ufuq.core.hijri import month_index
from ufuq.core.months import codes
from ufuq.toolkit import ALPHA_3_CODES, AMERICAN_MAINLAND, COUNTRY_CODES

from ..artifacts import GENERATED_NOTICE, MODELS, Artifacts, bytes_source
from .announced import EXTRACTS, account, for_fitting, load_announced
from .fit import STRAY_STEP, Fit, fit_practices
from .practices import LOCAL_ALTERNATIVES, NAMED, PRACTICES, Practice, Rule, Site, practice_and_tie

_CAVEAT = "Its dates are predictions until announced."
_NO_SLIPS = (1.0, 0.0, 0.0)


def generate(data_dir: Path | None) -> Artifacts:
    missing = [
        name for name in EXTRACTS.values() if data_dir is None or not (data_dir / name).is_file()
    ]
    if data_dir is None or missing:
        return Artifacts({}, kept=f"it needs {', '.join(missing)}, which cannot be downloaded")
    months = load_announced(data_dir)
    fit = fit_practices(for_fitting(months))
    files = {
        f"{MODELS}/country_codes.py": _codes_source(),
        f"{MODELS}/alpha_3_codes.py": _alpha_3_source(),
        f"{MODELS}/practices.py": _practices_source(),
        f"{MODELS}/practice_rules.py": _rules_source(fit),
        f"{MODELS}/practice_words.py": _words_source(),
        f"{MODELS}/west_coast.py": _coast_source(),
    }
    manifest = {
        "data": {name: pooch.file_hash(data_dir / name) for name in EXTRACTS.values()},
        "holidays": metadata.version("holidays"),
        "records": account(months).summary(),
        "practices": len(PRACTICES),
    }
    return Artifacts(files, manifest)


def module_source(summary: str, shapes: str, *parts: str) -> str:
    """A generated module of the core, which imports `shapes` for its annotations."""
    imports = f"TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from ..months.codes import {shapes}\n"
    head = f'# {GENERATED_NOTICE}\n"""{summary}"""\n'
    return "\n".join([head, *([imports] if shapes else []), *parts])


def _table_source(name: str, shape: str, rows: Iterable[tuple[object, str]]) -> str:
    """Rows, each with a comment."""
    lines = "".join(f"    {row!r},{f'  # {note}' if note else ''}\n" for row, note in rows)
    return f'{name}: "tuple[{shape}, ...]" = (\n{lines})\n'


def _doubt(practice: Practice) -> int:
    if practice.kind:
        return codes.FITTED_DOUBT
    return codes.OBSERVER_DOUBT if practice.rule.test == codes.CHANCE_BY_EYE else codes.NO_DOUBT


def _practices_source() -> str:
    rows = [
        ((name, each.basis, each.way, _doubt(each), each.pattern, each.epoch), "")
        for name, each in PRACTICES.items()
    ]
    ties = [practice_and_tie(code) for code in COUNTRY_CODES]
    return module_source(
        "The named calendars, then the countries that decide their own months.",
        "LocalAlternative, Practice",
        f"NAMED_PRACTICES = {len(NAMED)}\n" + _table_source("PRACTICES", "Practice", rows),
        "# For each country, its row of PRACTICES, and its tie to that.\n"
        + bytes_source("COUNTRY_PRACTICES", bytes(list(PRACTICES).index(each) for each, _ in ties))
        + bytes_source("COUNTRY_TIES", bytes(tie for _, tie in ties)),
        _table_source(
            "LOCAL_ALTERNATIVES",
            "LocalAlternative",
            [(pair, "") for pair in LOCAL_ALTERNATIVES.items()],
        ),
    )


def _codes_source() -> str:
    source = f"COUNTRY_COUNT = {len(COUNTRY_CODES)}\nCOUNTRY_CODES = {_run(COUNTRY_CODES)}"
    return module_source("Each country's two letters, run together.", "", source)


def _alpha_3_source() -> str:
    source = f"ALPHA_3_CODES = {_run(ALPHA_3_CODES)}"
    return module_source("Each country's three letters, in the order of its two.", "", source)


def _run(codes: tuple[str, ...]) -> str:
    letters = "".join(f'    "{line}"\n' for line in textwrap.wrap("".join(codes), 120))
    return f"(\n{letters})\n"


def _rules_source(fit: Fit) -> str:
    rules: list[tuple[str, Rule]] = [(name, each.rule) for name, each in PRACTICES.items()]
    fitted = {name: tuple(row) for name, *row in fit.settings.itertuples()}
    firsts: dict[tuple[Site, ...], int] = {}
    lookouts: list[tuple[object, str]] = []
    rows = []
    for name, rule in rules:  # grows by each earlier rule
        if rule.sites not in firsts:
            firsts[rule.sites] = len(lookouts)
            lookouts += [((*site, 0), name) for site in rule.sites]
        earlier = 0
        if rule.earlier is not None:
            earlier = len(rules)
            rules.append((name, rule.earlier))
        places = firsts[rule.sites], len(rule.sites)
        limits = fitted[name][:2] if rule.has_fitted_limits else (rule.limit, rule.limit)
        era = month_index(*rule.since), earlier
        rows.append(((rule.test, *places, *limits, rule.hajj_from_makkah, *era), name))
    slips = [(fitted[name][2:] if name in fitted else _NO_SLIPS, name) for name in PRACTICES]
    strays = (
        fit.strays.reindex([*product(COUNTRY_CODES, (False, True))], fill_value=0.0) / STRAY_STEP
    )
    return module_source(
        "For each row of PRACTICES, its test of the sky and how far its authority strays from it.",
        "Lookout, SkyRule, Slips",
        "# Rules that were replaced come last.\n" + _table_source("SKY_RULES", "SkyRule", rows),
        _table_source("LOOKOUTS", "Lookout", lookouts),
        _table_source("SLIPS", "Slips", slips),
        f"STRAY_STEP = {STRAY_STEP}\n"
        "# For each country, in those steps: its chances of starting an ordinary month a day\n"
        "# before the country that it follows, and a day after; then the same for the feasts.\n"
        + bytes_source("STRAYS", bytes(strays.round().astype(int).to_numpy().ravel().tolist())),
    )


def _words_source() -> str:
    texts = [
        (f"{each.description} {_CAVEAT}" if each.kind else each.description, name)
        for name, each in PRACTICES.items()
    ]
    summary = "For each row of PRACTICES, how its months are decided."
    return module_source(summary, "", _table_source("DESCRIPTIONS", "str", texts))


def _coast_source() -> str:
    westmost = {round(point[1]): point for point in sorted(AMERICAN_MAINLAND, reverse=True)}
    rows = [((latitude, longitude, 0), "") for longitude, latitude in westmost.values()]
    summary = (
        "The American mainland's westmost point, with the last sunset, at each degree of latitude."
        "\n\nFrom Natural Earth 1:110m (public domain).\n"
    )
    return module_source(summary, "Lookout", _table_source("WEST_COAST", "Lookout", rows))
