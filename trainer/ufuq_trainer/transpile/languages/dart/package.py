"""The package for pub."""

import re
from pathlib import Path

import ufuq

from ... import ir
from ...app_package import layer_files, with_names
from ...layers import NOTICE
from .api import DartApi
from .linked import LinkedDart
from .printer import ARITHMETIC, Dart

_LIBRARY = "lib/ufuq.dart"
_ARITHMETIC = {"lib/src/core/arithmetic.dart": ARITHMETIC}


def core_files(program: ir.Program) -> dict[str, str]:
    return _ARITHMETIC | Dart(program).files()


def package_files(program: ir.Program) -> dict[str, str]:
    program = with_names(program)
    api = DartApi(program)
    outer = layer_files("dart") | api.api_files()
    parts = sorted(path.removeprefix("lib/") for path in outer if path.startswith("lib/src/"))
    outer[_LIBRARY] += "".join(("\n", *(f"part '{path}';\n" for path in parts)))
    named = {path: " ".join(re.findall(r"core\.(\w+)", text)) for path, text in outer.items()}
    words = set(" ".join(named.values()).split())
    entries = (each for each, name in api.names.items() if name in words)
    core = _ARITHMETIC | LinkedDart(program, entries).files(named)
    exports = [f"export '{path.removeprefix('lib/src/')}';" for path in sorted(core)]
    whole = (f"// {NOTICE}", "", "// The whole core, for the layer above it.", "", *exports, "")
    return {**core, "lib/src/core.dart": "\n".join(whole), **outer, "NOTICES": _notices()}


def _notices() -> str:
    """Flutter puts this file on an app's page of licences, and does not read NOTICE."""
    folder = Path(ufuq.__file__).parent
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in ("LICENSE", "NOTICE"))
