"""What the names in the table stand for."""

import ast

from ufuq import UfuqError

from .. import ir
from . import model

_SCALARS = {each.value: each for each in (ir.INT, ir.FLOAT, ir.BOOL, ir.STR)}


class TableError(UfuqError):
    pass


class Scope:
    def __init__(self, core: ir.Program) -> None:
        self._core: dict[str, list[ir.Definition]] = {}
        for each in core.definitions:
            self._core.setdefault(each.name, []).append(each)
        self._generics: dict[tuple[str, tuple[ir.Type, ...]], model.Generic] = {}
        self.kinds: dict[str, model.Kind] = {}
        self.calls: dict[str, model.Function] = {}
        self.members: dict[tuple[ir.Type | None, str], ir.Field | model.Function] = {}
        self.makers: dict[model.Struct, model.Function] = {}
        # Those whose fields are their sources, which need no call to make them.
        self.made_plainly: set[model.Struct] = set()

    def of_core(self, node: ast.expr) -> ir.Definition | None:
        """The definition, if the node is `core.name` or `core.module.name`."""
        start, *path = ast.unparse(node).split(".")
        if start != "core" or not path or not all(map(str.isidentifier, path)):
            return None
        ending = "." + ".".join(path)
        found = [
            d for d in self._core.get(path[-1], ()) if f".{d.module}.{d.name}".endswith(ending)
        ]
        if len(found) != 1:
            raise TableError(f"the core has {len(found)} definitions of {ending[1:]}")
        return found[0]

    def generic(self, name: str, *of: ir.Type) -> model.Generic:
        return self._generics.setdefault((name, of), model.Generic("", name, of=of))

    def kind(self, node: ast.expr) -> ir.Type:
        match node:
            case ast.Name(name) if name in _SCALARS:
                return _SCALARS[name]
            case ast.Name(name) if name in self.kinds:
                return self.kinds[name]
            case ast.BinOp(inner, ast.BitOr(), ast.Constant(None)):
                return self.generic("optional", self.kind(inner))
            case ast.Subscript(ast.Name("list" | "set" | "dict" as name), inner):
                parts = inner.elts if isinstance(inner, ast.Tuple) else [inner]
                return self.generic(name, *map(self.kind, parts))
        found = self.of_core(node)
        if not isinstance(found, ir.Shape | ir.Record):
            raise TableError(f"{ast.unparse(node)} is not a kind")
        return found
