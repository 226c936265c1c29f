"""The package for pub."""

import re

from ... import ir
from ...layers import NOTICE, layer_files, licence_files
from ...reader import with_names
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
    # Flutter puts this file on an app's page of licences, and does not read NOTICE.
    notices = {"NOTICES": "\n".join(licence_files().values())}
    return {**core, "lib/src/core.dart": "\n".join(whole), **outer, **notices}
