"""Assembles a package for apps: the translated core and names, under the language's own layer."""

from pathlib import Path

import ufuq

from . import ir, layers, names
from .reader import read_program

# What begins a comment, by a file's suffix. Other files cannot hold the notice.
_COMMENTS = {
    **dict.fromkeys((".js", ".ts", ".java", ".kt", ".kts", ".dart", ".swift"), "//"),
    ".yaml": "#",
}


def with_names(program: ir.Program) -> ir.Program:
    """The core, and the names of things in each human language."""
    return ir.Program([*program.modules, *read_program([names.__name__]).modules])


def layer_files(language: str) -> dict[str, str]:
    """The language's own layer."""
    files = {}
    folder = Path(layers.__file__).parent / language
    for path in sorted(each for each in folder.rglob("*") if each.is_file()):
        text = path.read_text(encoding="utf-8").replace("@VERSION@", ufuq.__version__)
        files[path.relative_to(folder).as_posix()] = _with_notice(text, path.suffix)
    return files


def _with_notice(text: str, suffix: str) -> str:
    if suffix not in _COMMENTS:
        return text
    notice = f"{_COMMENTS[suffix]} {layers.NOTICE}\n"
    if text.startswith("// swift-tools-version"):  # which must be the first line
        return text.replace("\n", f"\n{notice}", 1)
    return f"{notice}\n{text}"
