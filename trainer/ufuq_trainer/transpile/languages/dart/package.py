"""The package for pub."""

from pathlib import Path

import ufuq

from ... import ir
from ...app_package import layer_files, with_names
from ...layers import NOTICE
from .api import DartApi
from .printer import ARITHMETIC, Dart

_LIBRARY = "lib/ufuq.dart"


def core_files(program: ir.Program, callers: dict[str, str] | None = None) -> dict[str, str]:
    return {"lib/src/core/arithmetic.dart": ARITHMETIC, **Dart(program).files(callers)}


def package_files(program: ir.Program) -> dict[str, str]:
    program = with_names(program)
    outer = {**layer_files("dart"), **DartApi(program).api_files()}
    parts = sorted(path.removeprefix("lib/") for path in outer if path.startswith("lib/src/"))
    outer[_LIBRARY] += "".join(("\n", *(f"part '{path}';\n" for path in parts)))
    core = core_files(program, outer)
    exports = [f"export '{path.removeprefix('lib/src/')}';" for path in sorted(core)]
    whole = (f"// {NOTICE}", "", "// The whole core, for the layer above it.", "", *exports, "")
    return {**core, "lib/src/core.dart": "\n".join(whole), **outer, "NOTICES": _notices()}


def _notices() -> str:
    """Flutter puts this file on an app's page of licences, and does not read NOTICE."""
    folder = Path(ufuq.__file__).parent
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in ("LICENSE", "NOTICE"))
