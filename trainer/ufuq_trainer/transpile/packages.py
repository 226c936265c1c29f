"""The build step that writes the whole core in each language, as a package of that language."""

import pkgutil
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from ..artifacts import Artifacts
from . import languages
from .layers import licence_files
from .reader import read_core

LANGUAGES = tuple(module.name for module in pkgutil.iter_modules(languages.__path__))
# The languages whose ecosystem has a formatter, with the command that rewrites a package.
# Where one is not installed, the package is the same program with another layout.
FORMATTERS = {
    "dart": ("dart", "--suppress-analytics", "format"),
    "go": ("gofmt", "-w"),
    "java": ("prettier-java", "--log-level=error", "--write"),
    "javascript": ("prettier", "--log-level=error", "--write"),
    "rust": ("rustfmt", "--edition", "2021"),
    "swift": ("with-swift", "swift-format", "format", "--in-place", "--recursive"),
}
FORMATTED_PATHS = {"java": ("ufuq",), "javascript": ("src", "cjs"), "rust": ("src/lib.rs",)}


def generate(data_dir: Path | None) -> Artifacts:
    program = read_core()
    files: dict[str, str] = {}
    for language in LANGUAGES:
        module = import_module(f"{languages.__name__}.{language}")
        # Some package managers install from a git URL only what the repository's root describes.
        files |= getattr(module, "root_files", dict)()
        paths = FORMATTED_PATHS.get(language, (".",))
        package = formatted(module.package_files(program), language, paths) | licence_files()
        files |= {f"generated/{language}/{path}": text for path, text in package.items()}
    return Artifacts(files, {"modules": [module.name for module in program.modules]})


def formatted(package: dict[str, str], language: str, paths: Iterable[str]) -> dict[str, str]:
    if language not in FORMATTERS or not shutil.which(FORMATTERS[language][0]):
        return package
    command = [*FORMATTERS[language], *paths]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, text in package.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return {path: (folder / path).read_text(encoding="utf-8") for path in package}
