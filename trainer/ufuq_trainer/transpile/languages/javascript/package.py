"""The npm package: ES modules with their types, the same as CommonJS, and `package.json`."""

import json
from collections.abc import Iterable

import ufuq
from ufuq.core.models.presets import PRESET_NAMES

from ... import ir
from ...layers import CREDITS, NOTICE, layer_files
from ...layout import spelled
from ...reader import with_names
from .api import JavaScriptApi
from .commonjs import as_commonjs
from .declarations import Declarations
from .presets import Presets
from .printer import ARITHMETIC, JavaScript

_ENTRIES = ("index", "methods", *(f"methods/{spelled(name, 'camel')}" for name in PRESET_NAMES))
_OF_LAYER = {
    "clock": "clockAt",
    "lookups": "calendarFromJSON, getCalendar, getMethod, methodFromJSON",
}
# By the end of a module's path. Every call uses `given.js`.
_CREDITS = {
    "given": "ufuq, MIT licence. See its NOTICE file.",
    "core/names": "Names of months are from Unicode CLDR, (c) Unicode, Inc., Unicode License v3.",
    "models/crescent": CREDITS["crescent"],
    "models/twilight": CREDITS["twilight"],
    "models/umm_al_qura": CREDITS["hijri"],
    "models/heights": CREDITS["heights"],
    "models/zone_map": "The map of zones is derived from GeoNames, CC BY 4.0.",
}


def core_files(program: ir.Program) -> dict[str, str]:
    return {"src/core/arithmetic.js": ARITHMETIC, **JavaScript(program).files()}


def package_files(program: ir.Program) -> dict[str, str]:
    presets, program = Presets(program), with_names(program)
    layer = layer_files("javascript")
    types = layer.pop("src/layer.d.ts")
    api, declarations = JavaScriptApi(program, layer), Declarations(program, layer)
    printer = JavaScript(program, presets.linked_calls, api.names)
    outer = {at: f"// {NOTICE}\n\n{text}" for at, text in presets.files(printer).items()}
    outer |= {**layer, **api.modules(), "src/index.js": _index(api)}
    sources = {"src/core/arithmetic.js": ARITHMETIC, **printer.files(outer), **outer}
    sources["src/index.d.ts"] = types + declarations.text(declarations.lines())
    scripts = {at.removeprefix("src/"): text for at, text in sources.items() if at.endswith(".js")}
    heads = {at: _credited(f"/{at}", f"// {NOTICE}\n") for at in scripts}
    common = as_commonjs(scripts, [f"{each}.js" for each in _ENTRIES], heads)
    common |= {at.removeprefix("src/"): text for at, text in sources.items() if at.endswith(".ts")}
    return {
        **{path: _credited(path, text) for path, text in sources.items()},
        **{f"cjs/{path}": text for path, text in common.items()},
        ".prettierrc": '{ "printWidth": 100 }\n',
        "cjs/package.json": '{ "type": "commonjs" }\n',
        "package.json": _manifest("."),
    }


def root_files() -> dict[str, str]:
    return {"package.json": _manifest("./generated/javascript")}


def _index(api: JavaScriptApi) -> str:
    sources = dict(_OF_LAYER)
    for part in dict.fromkeys(each.module for each in api.api.calls):
        public = (each for each in api.api.calls if each.module == part and each.is_public)
        if names := ", ".join(sorted(map(api.name_of, public))):
            sources[f"api/{part}"] = names
    about = "// Offline prayer times, crescent visibility and Hijri dates. See `index.d.ts`."
    return api.file([about], [f'export {{ {sources[at]} }} from "./{at}.js";' for at in sources])


def _credited(path: str, text: str) -> str:
    """Minifiers keep only the comments that begin `/*!`."""
    module = path.partition(".")[0]
    credit = next((text for end, text in _CREDITS.items() if module.endswith(f"/{end}")), "")
    return text.replace("\n", f"\n/*! {credit} */\n", 1) if credit else text


def _manifest(folder: str) -> str:
    def conditions(entry: str) -> dict[str, object]:
        esm, cjs = (
            {"types": f"{folder}/{kind}/{entry}.d.ts", "default": f"{folder}/{kind}/{entry}.js"}
            for kind in ("src", "cjs")
        )
        return {"react-native": cjs, "import": esm, "default": cjs}

    def inside(names: Iterable[str]) -> list[str]:
        return [f"{folder}/{name}".removeprefix("./") for name in names]

    fields = {
        "name": "ufuq",
        "version": ufuq.__version__,
        "description": "Offline prayer times, crescent visibility and Hijri dates",
        "license": "MIT",
        "sideEffects": False,
        "main": f"{folder}/cjs/index.js",
        "module": f"{folder}/src/index.js",
        "types": f"{folder}/src/index.d.ts",
        "exports": {
            ".": conditions("index"),
            "./methods": conditions("methods"),
            "./methods/*": conditions("methods/*"),
            "./package.json": "./package.json",
        },
        # For a Metro before 0.79, and a TypeScript before 4.7, which ignore `exports`.
        "react-native": {f"./{each}": f"{folder}/cjs/{each}.js" for each in _ENTRIES[1:]},
        "typesVersions": {
            "*": {each: inside([f"src/{each}.d.ts"]) for each in ("methods", "methods/*")}
        },
        "files": inside(("package.json", "src", "cjs", "NOTICE")),
    }
    return json.dumps(fields | {"type": "module"} if folder == "." else fields, indent=2) + "\n"
