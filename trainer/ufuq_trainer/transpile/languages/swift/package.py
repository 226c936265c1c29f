"""The package for SwiftPM, and the manifest by which it installs from the repository's URL."""

import re
from pathlib import Path

from ... import ir
from ...layers import NOTICE, layer_files
from ...reader import with_names
from .api import SwiftApi
from .printer import NAMESPACE, Swift
from .small import LAYER_FILES, SmallApi, optimized_for_size

_MANIFEST = """// swift-tools-version:5.9
// {notice}

import PackageDescription

let package = Package(
    name: "Ufuq",
    products: [
        .library(name: "Ufuq", targets: ["Ufuq"]),
        .library(name: "UfuqSmall", targets: ["UfuqSmall"]),
    ],
    targets: [
        .target(name: "Ufuq", path: "{folder}Sources/Ufuq"),
        .target(name: "UfuqSmall", path: "{folder}Sources/UfuqSmall"),
    ]
)
"""
_LAYOUT = """{
  "version": 1,
  "indentation": { "spaces": 4 },
  "lineLength": 100
}
"""


def core_files(program: ir.Program, callers: dict[str, str] | None = None) -> dict[str, str]:
    return {"Sources/Ufuq/Core/Core.swift": NAMESPACE, **Swift(program).files(callers)}


def package_files(program: ir.Program) -> dict[str, str]:
    layer = layer_files("swift")
    small_layer = {path: text for path, text in layer.items() if Path(path).stem in LAYER_FILES}
    small = _library(SmallApi(), small_layer)
    return {
        **_library(SwiftApi(with_names(program)), layer),
        **{
            path.replace("/Ufuq/", "/UfuqSmall/"): optimized_for_size(text)
            for path, text in small.items()
        },
        "Package.swift": _MANIFEST.format(notice=NOTICE, folder=""),
        ".swift-format": _LAYOUT,
    }


def root_files() -> dict[str, str]:
    return {"Package.swift": _MANIFEST.format(notice=NOTICE, folder="generated/swift/")}


def _library(api: SwiftApi, layer: dict[str, str]) -> dict[str, str]:
    outer = layer | {f"Sources/Ufuq/{path}": text for path, text in api.api_files().items()}
    named = {path: " ".join(re.findall(r"Core\.(\w+)", text)) for path, text in outer.items()}
    return core_files(api.program, named) | outer
