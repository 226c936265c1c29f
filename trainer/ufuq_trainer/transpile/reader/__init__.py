"""Reads the core's subset of Python, which docs/architecture.md describes, as a typed program."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path

from .. import ir
from .definitions import Reader
from .source import SubsetError

CORE = "ufuq.core"
NAMES = "ufuq_trainer.transpile.names"

__all__ = ["CORE", "SubsetError", "core_modules", "read_core", "read_program", "with_names"]


def read_program(names: Iterable[str], sources: Mapping[str, str] | None = None) -> ir.Program:
    """The named modules or definitions, and all that they reach.

    `sources` holds the text of modules that cannot be imported. SubsetError lists every line
    that is outside the subset.
    """
    return Reader(sources or {}).program(names)


def read_core() -> ir.Program:
    return read_program(core_modules())


def with_names(core: ir.Program) -> ir.Program:
    """The core, and the names of things in each human language."""
    return ir.Program([*core.modules, *read_program([NAMES]).modules])


def core_modules() -> list[str]:
    folder = Path(import_module(CORE).__path__[0])
    paths = sorted(path for path in folder.rglob("*.py") if path.stem != "__init__")
    return [".".join((CORE, *path.relative_to(folder).with_suffix("").parts)) for path in paths]
