"""Build step: the zone tables, from the IANA database in `tzdata`."""

from pathlib import Path

import tzdata

from ufuq.core.models import zones as shipped

from ..artifacts import Artifacts
from . import kept_summer, recent, table


def generate(data_dir: Path | None) -> Artifacts:
    release = tzdata.IANA_VERSION
    if release < shipped.ZONE_RELEASE:
        return Artifacts({}, kept=f"tzdata {release} is older than {shipped.ZONE_RELEASE}")
    table.check_older_rules()
    changed = recent.changed_zones()
    files = recent.files(changed) | table.files(list(changed)) | kept_summer.files()
    return Artifacts(files, {"release": release, "zones": len(changed)})
