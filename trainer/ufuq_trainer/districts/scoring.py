"""Scores the districts on days that they were not fitted to."""

from pathlib import Path

import numpy as np

from ufuq.core.layout import MAGHRIB

from ..arrays import Floats
from .fitting import fit_districts, misses, printed_days
from .rows import PUBLISHERS

SCORED = ("jakim", "bosnia", "algeria", "dagestan")  # the others' tables are too short
ONE_DAY_IN = 4


def held_out_misses(name: str, data_dir: Path) -> Floats:
    """Computed less printed minutes on every fourth row, after a fit to the other rows."""
    publisher = PUBLISHERS[name]
    days = printed_days(publisher, data_dir)
    is_held_out = days.groupby("place").cumcount() % ONE_DAY_IN == 1
    is_held_out &= days.place != publisher.shared_town  # the preset itself was fitted to it
    held_out = days[is_held_out]
    fitted = fit_districts(name, data_dir, days[~is_held_out])
    found = [misses(each, held_out[held_out.place == each.name], name) for each in fitted]
    return np.concatenate(found)


def markdown(data_dir: Path) -> str:
    """The districts' table in docs/evidence/authorities.md."""
    lines = [
        "| Preset | Times | Exact | Within a minute | Early Maghrib |",
        "|---|--:|--:|--:|--:|",
    ]
    for name in SCORED:
        found = held_out_misses(name, data_dir)
        sizes = np.abs(found[~np.isnan(found)])
        shares = np.mean(sizes == 0), np.mean(sizes <= 1), np.mean(found[:, MAGHRIB] < 0)
        lines.append(f"| `{name}` | {len(sizes):,} | {' | '.join(f'{s:.1%}' for s in shares)} |")
    return "\n".join(lines) + "\n"
