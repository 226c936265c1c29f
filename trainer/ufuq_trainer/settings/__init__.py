"""A method's settings, each declared once in `rows`, and the build step that writes them out."""

from collections.abc import Sequence
from pathlib import Path

from ..artifacts import GENERATED_NOTICE, Artifacts
from .keywords import attributes_module, keywords_stub, settings_page
from .kinds import Setting
from .record import record_module
from .rows import SETTINGS
from .tables import fields_module, table_module


def generate(data_dir: Path | None) -> Artifacts:
    return Artifacts(files_for(SETTINGS), {"settings": len(SETTINGS)})


def files_for(settings: Sequence[Setting]) -> dict[str, str]:
    code = {
        "core/method/record.py": record_module(settings),
        "core/method/table.py": table_module(settings),
        "core/method/fields.py": fields_module(settings),
        "_prayer/attributes.py": attributes_module(settings),
        "_prayer/keywords.pyi": keywords_stub(settings),
    }
    return {
        **{f"runtime/ufuq/{path}": f"# {GENERATED_NOTICE}\n{text}" for path, text in code.items()},
        "docs/reference/settings.md": f"<!-- {GENERATED_NOTICE} -->\n{settings_page(settings)}",
    }
